"""A clear line between bodies of which one or both are meshes, by descending through boxes round their triangles.

If nothing joins two boxes, nothing joins what is in them. Otherwise the points of the meshes that are nearest to the
ends of the boxes' line are tried, and then the larger box is halved.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from crestline.geometry.intervisibility.obstacles import corners_of_faces
from crestline.geometry.intervisibility.shapes import Point, Upright
from crestline.geometry.intervisibility.tolerances import FINEST_BUNDLE, MARGIN
from crestline.geometry.primitives.lattice import Floats

Segment: TypeAlias = tuple[Point, Point]


@dataclass(frozen=True)
class _BodyPart:
    """Some triangles and the box round them, or a convex body, which has no triangles."""

    bound: Upright
    faces: Floats | None = None
    size: float = 0

    @classmethod
    def of(cls, body: Upright) -> "_BodyPart":
        if body.mesh is None:
            return cls(body)
        return cls.round_faces(corners_of_faces(body.mesh) + np.array([body.x, body.y, body.z], float))

    @classmethod
    def round_faces(cls, faces: Floats) -> "_BodyPart":
        least, most = faces.min(axis=(0, 1)), faces.max(axis=(0, 1))
        x, y, _ = (round(value) for value in (least + most) / 2)
        east, north, up = (round(value) + MARGIN for value in (most - least) / 2)
        corners = ((east, north), (-east, north), (-east, -north), (east, -north))
        box = Upright(x, y, round(least[2]) - MARGIN, 2 * up, corners=corners)
        return cls(box, faces, (most - least).max())

    def nearest(self, point: Point) -> Upright:
        """The middle of the triangle that is nearest to a point, or the whole of a convex body."""
        if self.faces is None:
            return self.bound
        middles = self.faces.mean(axis=1)
        x, y, z = (round(value) for value in middles[np.linalg.norm(middles - point, axis=1).argmin()])
        return Upright(x, y, z)

    def halves(self, point: Point) -> list["_BodyPart"]:
        """The half that is nearer to a point comes last."""
        assert self.faces is not None
        faces = self.faces if len(self.faces) > 1 else _bisected(self.faces[0])
        middles = faces.mean(axis=1)
        order = middles[:, np.ptp(middles, axis=0).argmax()].argsort()
        halves = sorted(np.array_split(order, 2), key=lambda half: -np.linalg.norm(middles[half] - point, axis=1).min())
        return [self.round_faces(faces[half]) for half in halves]


def bound_of(body: Upright) -> Upright:
    """A convex body that holds this one."""
    return _BodyPart.of(body).bound


def line_between_meshes(
    observer: Upright, target: Upright, join: Callable[[Upright, Upright], Segment | None]
) -> Segment | None:
    """`join` finds a clear line between two convex bodies."""
    waiting = [(_BodyPart.of(observer), _BodyPart.of(target))]
    while waiting:
        near, far = waiting.pop()
        between_boxes = join(near.bound, far.bound)
        if between_boxes is None:
            continue
        start, end = between_boxes
        if line := join(near.nearest(start), far.nearest(end)):
            return line
        if max(near.size, far.size) <= FINEST_BUNDLE:
            continue
        if near.size > far.size:
            waiting += [(half, far) for half in near.halves(start)]
        else:
            waiting += [(near, half) for half in far.halves(end)]
    return None


def _bisected(triangle: Floats) -> Floats:
    longest = np.linalg.norm(np.roll(triangle, -1, axis=0) - triangle, axis=1).argmax()
    start, end, apex = np.roll(triangle, -longest, axis=0)
    middle = (start + end) / 2
    return np.array([[start, middle, apex], [middle, end, apex]])

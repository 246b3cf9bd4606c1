"""A subdivision with a cost model: all that one kind of traveller needs to know about the ground."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
import shapely

from crestline.geometry.paths.cost_model import NO_POOL, Rate, Sums, after_credit, after_entering, cost_model_of
from crestline.geometry.paths.frontier import Records
from crestline.geometry.paths.subdivision import NO_SIDE, OUTSIDE, Subdivision
from crestline.geometry.primitives.lattice import WELD, Bools, Floats, Ints, Shape

FOOTHOLD = np.dtype(
    [
        ("corner", np.int64),  # The first corner of the triangle.
        ("x", np.float64),  # A point just inside it.
        ("y", np.float64),
        ("cost", np.float64),  # The sums on entering it.
        ("used", np.float64),
    ],
    align=True,
)
"""One triangle by which a path may leave its start or reach its goal. A point on an outline has several."""

_NUDGE = 0.01
"""Steps by which a point on a triangle's side is moved into the triangle."""


class Outset(NamedTuple):
    """Where a search may set out from."""

    points: Floats
    """N × 2."""
    costs: Floats | float = 0.0
    """What it has cost to get to each."""
    paid: float = 0.0
    """What has been paid towards the climb or toll on setting out."""


class PinchJaw(NamedTuple):
    """One of the barriers that meet at a pinch."""

    bearing: float
    """A direction from the pinch into the barrier, in radians anticlockwise from east."""
    face: int


class Pinch(NamedTuple):
    """A point at which barriers touch, with open ground on two sides. No path may pass between them."""

    x: float
    y: float
    jaws: list[PinchJaw]


class WeightedMesh:
    """It shares its subdivision, so making one costs only a pass over the faces and the sides."""

    def __init__(self, subdivision: Subdivision, rates: Sequence[Rate]) -> None:
        self.subdivision = subdivision
        self.cost_model = cost_model_of(rates)
        self.passable: Bools = np.isfinite(self.cost_model.pace)
        """By face."""
        self.sloping = [rate.is_sloping for rate in rates]
        """By face."""
        self.least_pace = float(self.cost_model.pace.min())
        left, right = subdivision.faces_beside_sides()
        changes_zone = self.cost_model.zone[left] != self.cost_model.zone[right]
        self.bending: Bools = self.passable[left] & self.passable[right] & changes_zone
        """By side: whether a cheapest path may change direction as it crosses."""

    def level_at(self, point: Floats) -> int:
        """A point on an outline is at the lower level, unless it is on a ramp."""
        faces = self.subdivision.faces_near(point)
        ramps = [face for face in faces if self.cost_model.ramp[face]]
        levels = self.cost_model.level
        return int(levels[ramps].max() if ramps else levels[faces].min())

    def entry_sums(self, point: Floats, face: int) -> Sums:
        """What it costs to set out from a point into a face that it touches."""
        return after_entering(self.cost_model, self.level_at(point), NO_POOL, face, Sums(0.0, 0.0))

    def footholds(self, points: Floats, costs: Floats | float = 0.0, paid: float = 0.0) -> Records:
        """A FOOTHOLD for each passable triangle at some points, each of which may have cost something to get to.

        `paid` goes towards the climb or toll on setting out. It is added to every sum, so that none is negative.
        """
        points = points.reshape(-1, 2)
        costs = np.broadcast_to(costs, len(points))
        owners, footholds = self.touching(points)
        is_flat = not self.cost_model.level.any()
        levels = {owner: 0 if is_flat else self.level_at(points[owner]) for owner in set(owners.tolist())}
        for owner, foothold in zip(owners.tolist(), footholds, strict=True):
            face = self.subdivision.mesh.face[foothold["corner"]]
            sums = after_credit(after_entering(self.cost_model, levels[owner], NO_POOL, face, Sums(0.0, 0.0)), paid)
            foothold["cost"] = sums.cost + costs[owner] + paid
            foothold["used"] = sums.used + costs[owner] + paid
        return footholds

    def touching(self, points: Floats) -> tuple[Ints, Records]:
        """Pairs of one of N × 2 points and a FOOTHOLD, with no sums, for each passable triangle at it."""
        owners, triangles = self._passable_triangles(points)
        order = np.lexsort((triangles, owners))
        owners, triangles = owners[order], triangles[order]
        footholds = np.zeros(len(owners), FOOTHOLD)
        footholds["corner"] = 3 * triangles
        if len(owners):
            corners = self.subdivision.starts.reshape(-1, 3, 2)[triangles]
            footholds["x"], footholds["y"] = _just_inside(corners, points[owners]).T
        return owners, footholds

    def are_open(self, points: Floats) -> Bools:
        """Whether a traveller could be at each of N × 2 points."""
        return np.bincount(self._passable_triangles(points)[0], minlength=len(points)) > 0

    def _passable_triangles(self, points: Floats) -> tuple[Ints, Ints]:
        owners, triangles = self.subdivision.triangles_near_each(points.reshape(-1, 2))
        is_passable = self.passable[self.subdivision.mesh.face[3 * triangles]]
        return owners[is_passable], triangles[is_passable]

    @cached_property
    def barred(self) -> Shape:
        """The faces that cannot be entered, as one shape."""
        return self.subdivision.shape_of(np.flatnonzero(~self.passable[:OUTSIDE]))

    def pinches_near(self, point: tuple[float, float]) -> list[Pinch]:
        """The pinches that are within rounding of a point."""
        x, _ = point
        first = bisect_left(self._pinches, x - 2 * WELD, key=lambda pinch: pinch.x)
        stop = bisect_right(self._pinches, x + 2 * WELD, key=lambda pinch: pinch.x)
        return [pinch for pinch in self._pinches[first:stop] if math.dist((pinch.x, pinch.y), point) <= 2 * WELD]

    @cached_property
    def _pinches(self) -> list[Pinch]:
        """Every pinch, from west to east. It is a point from which more than one side runs along a barrier."""
        subdivision = self.subdivision
        left, right = subdivision.faces_beside_sides()
        along_barrier = self.passable[left] & ~self.passable[right]
        sides_from_point = np.bincount(subdivision.point_of[along_barrier], minlength=len(left))
        starts_at_pinch = sides_from_point[subdivision.point_of] > 1
        jaws_at: dict[tuple[float, float], list[PinchJaw]] = {}
        for side in np.flatnonzero(along_barrier & starts_at_pinch).tolist():
            x, y = subdivision.starts[side]
            jaws_at.setdefault((x, y), []).append(_jaw_beside(subdivision, side))
        return [Pinch(x, y, jaws) for (x, y), jaws in sorted(jaws_at.items())]


def _jaw_beside(subdivision: Subdivision, side: int) -> PinchJaw:
    """The barrier on the right of a side, as it is seen from the side's start."""
    start = subdivision.starts[side]
    along = subdivision.ends[side] - start
    twin = subdivision.mesh.twin[side]
    if twin == NO_SIDE:
        east, north = along
        return PinchJaw(math.atan2(-east, north), OUTSIDE)
    far_corner = twin - twin % 3 + (twin + 2) % 3
    to_far_corner = subdivision.starts[far_corner] - start
    east, north = along / np.hypot(*along) + to_far_corner / np.hypot(*to_far_corner)  # This bisects the angle.
    return PinchJaw(math.atan2(north, east), int(subdivision.mesh.face[twin]))


def _just_inside(corners: Floats, points: Floats) -> Floats:
    """The point of each triangle that is nearest a given one, moved a little towards the triangle's middle."""
    triangles = shapely.polygons(corners)
    nearest = shapely.get_coordinates(shapely.shortest_line(triangles, shapely.points(points)))[::2]
    inward = corners.mean(axis=1) - nearest
    return np.asarray(nearest + inward * _NUDGE / np.maximum(np.hypot(*inward.T), 1)[:, None])

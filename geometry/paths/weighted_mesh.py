"""A subdivision with a tariff: all that one kind of traveller needs to know."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cached_property

import numpy as np
import shapely

from crestline.geometry.paths.cost_model import Rate, entered, tariff_of
from crestline.geometry.paths.subdivision import OUTSIDE, Subdivision
from crestline.geometry.primitives.lattice import WELD, Bools, Floats, Shape

Pinch = tuple[tuple[float, float], list[tuple[float, int]]]
"""A point, and for each barrier that meets there a bearing into it and its face."""

_NUDGE = 0.01
"""Steps by which a point on a triangle's side is moved into the triangle."""


class WeightedMesh:
    def __init__(self, plan: Subdivision, rates: Sequence[Rate]) -> None:
        self.plan = plan
        self.tariff = tariff_of(rates)
        self.passable: Bools = np.isfinite(self.tariff.pace)
        self.least_pace = float(self.tariff.pace.min())
        own, other = plan.mesh.face[:-1], plan.mesh.face[plan.mesh.twin]
        zone = self.tariff.zone
        self.bending: Bools = self.passable[own] & self.passable[other] & (zone[own] != zone[other])
        """By side: whether a cheapest path may change direction as it crosses."""

    def level_at(self, point: Floats) -> int:
        """A point on an outline is at the lower level, unless it is on a ramp."""
        faces, tariff = self.plan.faces_near(point), self.tariff
        ramps = [face for face in faces if tariff.ramp[face]]
        return int(tariff.level[ramps].max() if ramps else tariff.level[faces].min())

    def footholds(self, point: Floats) -> Floats:
        """For each passable triangle at a point: its first corner, x and y just inside it, and the sums on entering."""
        rows, level = [], self.level_at(point)
        for corner in (3 * self.plan.triangles_near(point)).tolist():
            face = self.plan.mesh.face[corner]
            if self.passable[face]:
                inside = _just_inside(self.plan.starts[corner : corner + 3], point)
                rows.append((corner, *inside, *entered(self.tariff, level, 0, face, 0.0, 0.0)))
        return np.array(rows, np.float64).reshape(-1, 5)

    @cached_property
    def barred(self) -> Shape:
        """The faces that cannot be entered, as one shape."""
        return shapely.union_all(self.plan.faces[~self.passable[:-1]])

    def pinches_near(self, point: tuple[float, float]) -> list[Pinch]:
        """Where barriers touch, with open ground on two sides, to within rounding of a point."""
        first = bisect_left(self._pinches, point[0] - 2 * WELD, key=lambda pinch: pinch[0][0])
        stop = bisect_right(self._pinches, point[0] + 2 * WELD, key=lambda pinch: pinch[0][0])
        return [pinch for pinch in self._pinches[first:stop] if math.dist(pinch[0], point) <= 2 * WELD]

    @cached_property
    def _pinches(self) -> list[Pinch]:
        plan, mesh = self.plan, self.plan.mesh
        last_open = self.passable[mesh.face[:-1]] & ~self.passable[mesh.face[mesh.twin]]
        pinched = np.bincount(plan.point_of[last_open], minlength=len(mesh.x)) > 1
        found: dict[tuple[float, float], list[tuple[float, int]]] = {}
        for side in np.flatnonzero(last_open & pinched[plan.point_of]).tolist():
            point, along, twin = plan.starts[side], plan.ends[side] - plan.starts[side], mesh.twin[side]
            if twin < 0:
                into = np.array([along[1], -along[0]])
            else:
                other = plan.starts[twin - twin % 3 + (twin + 2) % 3] - point
                into = along / np.hypot(*along) + other / np.hypot(*other)
            face = OUTSIDE if twin < 0 else int(mesh.face[twin])
            found.setdefault((point[0], point[1]), []).append((math.atan2(into[1], into[0]), face))
        return sorted(found.items())


def _just_inside(corners: Floats, point: Floats) -> Floats:
    triangle = shapely.polygons(corners)
    nearest = shapely.get_coordinates(shapely.shortest_line(triangle, shapely.points(point)))[0]
    inward = corners.mean(axis=0) - nearest
    return np.asarray(nearest + inward * _NUDGE / max(np.hypot(*inward), 1))

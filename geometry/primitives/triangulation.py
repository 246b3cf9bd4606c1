"""A constrained Delaunay triangulation of a polygon on the lattice, to which points and lines can be added.

GEOS makes the first triangles. They are then kept Delaunay by Lawson's flips. Which side of a line a point is on is
decided in integers, so no triangle is ever turned over.

Four corners on one circle, as in a rectangle, can be cut either way. So the circles are very slightly oval, along a
direction that the caller turns with the shape, and the same triangles come out whichever edge of the table is north.
"""

import cmath
import math
from collections.abc import Callable, Iterable
from typing import TypeAlias

import numpy as np
import shapely

from crestline.geometry.backend.integers import cross
from crestline.geometry.primitives.lattice import WELD, Ints, Shape

Corner: TypeAlias = tuple[int, int]
Side: TypeAlias = tuple[Corner, Corner]

_OVALNESS = 0.002
_ASKEW = cmath.rect(1, 0.3)
"""The ovals lie at an odd angle to the caller's direction, which may be a line of symmetry."""
_ROUNDING = 1e-12


def turn(a: Corner, b: Corner, c: Corner) -> int:
    """Twice the area of a triangle, which is positive if its corners run anticlockwise."""
    return cross(b[0] - a[0], b[1] - a[1], c[0] - a[0], c[1] - a[1])


def middle_of(a: Corner, b: Corner) -> Corner:
    return (a[0] + b[0]) // 2, (a[1] + b[1]) // 2


def triangles_in(shapes: Shape) -> tuple[Ints, Ints]:
    """N × 3 × 2 corners of triangles that fill an array of shapes, anticlockwise; and the shape that each is from."""
    triangles, owners = shapely.get_parts(shapely.constrained_delaunay_triangles(shapes), return_index=True)
    corners = np.rint(shapely.get_coordinates(triangles)).astype(np.int64).reshape(-1, 4, 2)[:, :3]
    areas = doubled_areas(corners)
    corners[areas < 0] = corners[areas < 0, ::-1]
    return corners[areas != 0], owners[areas != 0]


def doubled_areas(corners: Ints) -> Ints:
    """Twice the signed area in plan of each of some triangles."""
    one, other = corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]
    return one[:, 0] * other[:, 1] - one[:, 1] * other[:, 0]


class DelaunayMesh:
    """`apex` maps each side to the third corner of the triangle on its left."""

    def __init__(self, polygon: Shape, direction: complex) -> None:
        self._axis = direction / abs(direction) * _ASKEW
        self._fixed: set[Side] = set()
        self.apex: dict[Side, Corner] = {}
        for triangle in triangles_in(np.array([polygon]))[0].tolist():
            self._add(*map(tuple, triangle))
        self.make_delaunay(self.inner_sides())

    @property
    def triangles(self) -> list[tuple[Corner, Corner, Corner]]:
        return [(a, b, c) for (a, b), c in self.apex.items() if a < b and a < c]

    def outer_sides(self) -> list[Side]:
        return [(a, b) for a, b in self.apex if (b, a) not in self.apex]

    def inner_sides(self) -> list[Side]:
        """Those that may be flipped or split, once each, shortest first."""
        sides = [(a, b) for a, b in self.apex if a < b and self.is_inner(a, b)]
        return sorted(sides, key=lambda side: self._squared_length(*side))

    def is_inner(self, a: Corner, b: Corner) -> bool:
        """Whether a side has a triangle on each hand, and is not part of a line that was added."""
        return (a, b) in self.apex and (b, a) in self.apex and (a, b) not in self._fixed

    def can_flip(self, a: Corner, b: Corner) -> bool:
        if not self.is_inner(a, b):
            return False
        left, right = self.apex[a, b], self.apex[b, a]
        return turn(a, right, left) > 0 and turn(b, left, right) > 0

    def flip(self, a: Corner, b: Corner) -> list[Side]:
        """Replace a side with the other diagonal of its two triangles. Returns the four sides round them."""
        left, right = self.apex.pop((a, b)), self.apex.pop((b, a))
        self._add(a, right, left)
        self._add(b, left, right)
        return [(a, right), (right, b), (b, left), (left, a)]

    def make_delaunay(self, sides: Iterable[Side], may_join: Callable[[Corner, Corner], bool] | None = None) -> None:
        """Flip some sides, and then their neighbours, until no triangle's circle holds a corner of the next."""
        waiting = list(sides)
        while waiting:
            a, b = waiting.pop()
            if not self.can_flip(a, b):
                continue
            left, right = self.apex[a, b], self.apex[b, a]
            if self._circle_holds(a, b, left, right) and (may_join is None or may_join(left, right)):
                waiting += self.flip(a, b)

    def split(self, a: Corner, b: Corner, point: Corner) -> list[Side]:
        """Lead a side through a point on or beside it. Returns the sides round the point, or none if it cannot."""
        halves = [(start, end, self.apex[start, end]) for start, end in ((a, b), (b, a)) if (start, end) in self.apex]
        around = [side for start, end, apex in halves for side in ((end, apex), (apex, start))]
        if any(turn(*side, point) <= 0 for side in around):
            return []
        for start, end, _ in halves:
            del self.apex[start, end]
        for side in around:
            self._add(*side, point)
        return around

    def add_point(self, point: Corner) -> None:
        """Make a point a corner. The search starts from the newest triangles, which suits the points of a line."""
        for (a, b), c in reversed(self.apex.items()):
            if turn(a, b, point) >= 0 and turn(b, c, point) > 0 and turn(c, a, point) > 0:
                break
        else:
            return
        if turn(a, b, point) == 0:
            self.make_delaunay(self.split(a, b, point))
            return
        around = [(a, b), (b, c), (c, a)]
        for side in around:
            self._add(*side, point)
        self.make_delaunay(around)

    def add_line(self, a: Corner, b: Corner) -> list[Corner]:
        """Make sides of the line between two corners, halving it until they appear. Returns the corners added."""
        if (a, b) in self.apex:
            self._fixed |= {(a, b), (b, a)}
            return []
        if math.dist(a, b) < WELD:
            return []
        middle = middle_of(a, b)
        self.add_point(middle)
        return [middle, *self.add_line(a, middle), *self.add_line(middle, b)]

    def _add(self, a: Corner, b: Corner, c: Corner) -> None:
        self.apex[a, b], self.apex[b, c], self.apex[c, a] = c, a, b

    def _squared_length(self, a: Corner, b: Corner) -> float:
        east, north = b[0] - a[0], b[1] - a[1]
        return east**2 + north**2 + _OVALNESS * (east * self._axis.real + north * self._axis.imag) ** 2

    def _circle_holds(self, a: Corner, b: Corner, c: Corner, point: Corner) -> bool:
        terms = [self._squared_length(p, point) * turn(point, q, r) for p, q, r in ((a, b, c), (b, c, a), (c, a, b))]
        return sum(terms) > _ROUNDING * sum(map(abs, terms))

"""Covering a polygon with convex ones."""

from typing import TypeAlias

import numpy as np
import shapely

from crestline.geometry.backend.integers import cross
from crestline.geometry.primitives.lattice import Ints, Shape

_Corner: TypeAlias = tuple[int, int]
_Edge: TypeAlias = tuple[_Corner, _Corner]


def convex_cover(shape: Shape) -> list[Ints]:
    """The corners, anticlockwise, of convex polygons whose union is the shape. They may overlap.

    Each is grown from a triangle that is not yet covered, by taking in its neighbours for as long as it stays convex.

    >>> len(convex_cover(shapely.Polygon([(0, 0), (9, 0), (9, 1), (1, 1), (1, 9), (0, 9)])))
    2
    """
    triangles = shapely.orient_polygons(shapely.get_parts(shapely.constrained_delaunay_triangles(shape)))
    corners = np.rint(shapely.get_coordinates(triangles)).astype(np.int64).reshape(-1, 4, 2)
    rings = [[(x, y) for x, y in triangle[:3]] for triangle in corners.tolist()]
    apexes = {(ring[at - 2], ring[at - 1]): ring[at] for ring in rings for at in range(3)}
    covered: set[_Edge] = set()
    return [np.array(_grown(ring, apexes, covered)) for ring in rings if (ring[0], ring[1]) not in covered]


def _grown(ring: list[_Corner], apexes: dict[_Edge, _Corner], covered: set[_Edge]) -> list[_Corner]:
    """Grow a ring in place, and note the edges of the triangles that it takes in."""
    at = 0
    while at < len(ring):
        before, start, end, after = (ring[(at + step) % len(ring)] for step in (-1, 0, 1, 2))
        apex = apexes.get((end, start))
        if apex is None or apex in ring or _turns_right(before, start, apex) or _turns_right(apex, end, after):
            at += 1
        else:
            ring.insert(at + 1, apex)
            covered.update([(end, start), (start, apex), (apex, end)])
    return ring


def _turns_right(first: _Corner, second: _Corner, third: _Corner) -> bool:
    return cross(second[0] - first[0], second[1] - first[1], third[0] - second[0], third[1] - second[1]) < 0

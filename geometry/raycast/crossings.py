"""The places along a line where it meets an edge, as exact fractions of its length, in order.

A crossing is never turned into a point, which would round it. Two crossings are compared by cross-multiplying.
"""

from typing import NamedTuple

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.backend.integers import compare_products, cross
from crestline.geometry.index.counted_lists import slots
from crestline.geometry.index.nearby import first_gap
from crestline.geometry.index.scene import LEFT_HAND, edge_from
from crestline.geometry.primitives.lattice import Ints
from crestline.geometry.primitives.lines import Line
from crestline.geometry.raycast.touching import Direction

PART, WHOLE, EDGE = range(3)
"""The first columns of a crossing: its place, and the edge that is crossed."""
_LEFTWARD_X, _LEFTWARD_Y = 3, 4
"""The edge's direction, taken towards the line's left."""
_SIDES_REACHED = 5
"""Bits for the sides of the line that the edge reaches. An edge that ends on the line reaches only one."""
_LEFT_BIT, _RIGHT_BIT = 1, 2

ON_MESH = -1
"""Stands for the edge in a crossing of a mesh triangle's side or corner."""
MESH_ARC = 3
"""In such a crossing, the first column of the arc that the triangle takes up."""


class Place(NamedTuple):
    """A fraction of a line's length, from its start. `whole` is positive."""

    part: int
    whole: int


@inlined
def compare_places(one: Place, other: Place) -> int:
    """−1, 0 or 1, as one place is before, at or after another."""
    return compare_products(one.part, other.whole, other.part, one.whole)


@inlined
def fraction(place: Place) -> float:
    return place.part / place.whole


@inlined
def place_of(crossings: Ints, crossing: int) -> Place:
    return Place(crossings[crossing, PART], crossings[crossing, WHOLE])


@inlined
def leftward(crossings: Ints, crossing: int) -> Direction:
    return crossings[crossing, _LEFTWARD_X], crossings[crossing, _LEFTWARD_Y]


@inlined
def reaches(crossings: Ints, crossing: int, hand: int) -> bool:
    """Whether a line shifted to one hand would cross the edge too."""
    return bool(crossings[crossing, _SIDES_REACHED] & (_LEFT_BIT if hand == LEFT_HAND else _RIGHT_BIT))


@inner
def add_edge_crossings(edges: Ints, near: Ints, line: Line, crossings: Ints, count: int) -> int:
    """Add a crossing wherever a near edge meets the line in plan, strictly between its ends. Returns the new count."""
    for slot in slots(near):
        edge = near[slot]
        start_x, start_y, end_x, end_y = edge_from(edges, edge, line.x, line.y)
        start_offset = cross(line.ux, line.uy, start_x, start_y)
        end_offset = cross(line.ux, line.uy, end_x, end_y)
        leftmost, rightmost = max(start_offset, end_offset), min(start_offset, end_offset)
        if leftmost == rightmost or rightmost > 0 or leftmost < 0:
            continue
        sign = 1 if end_offset > start_offset else -1
        part, whole = sign * cross(start_x, start_y, end_x, end_y), leftmost - rightmost
        if not 0 < part < whole:
            continue
        crossings[count, PART], crossings[count, WHOLE] = part, whole
        crossings[count, EDGE] = edge
        crossings[count, _LEFTWARD_X] = sign * (end_x - start_x)
        crossings[count, _LEFTWARD_Y] = sign * (end_y - start_y)
        crossings[count, _SIDES_REACHED] = (_LEFT_BIT if leftmost > 0 else 0) | (_RIGHT_BIT if rightmost < 0 else 0)
        count += 1
    return count


@inner
def sort_crossings(crossings: Ints, count: int) -> None:
    """Shell sort along the line. At one place, meshes come first, then edges as a line shifted left would meet them."""
    gap = first_gap(count)
    while gap:
        for row in range(gap, count):
            while row >= gap and _comes_after(crossings, row - gap, row):
                _swap(crossings, row - gap, row)
                row -= gap
        gap //= 3


@inlined
def _swap(rows: Ints, one: int, other: int) -> None:
    for field in range(rows.shape[1]):
        rows[one, field], rows[other, field] = rows[other, field], rows[one, field]


@inner
def _comes_after(crossings: Ints, one: int, other: int) -> bool:
    order = compare_places(place_of(crossings, one), place_of(crossings, other))
    if order != 0:
        return order > 0
    if crossings[one, EDGE] == ON_MESH or crossings[other, EDGE] == ON_MESH:
        return bool(crossings[one, EDGE] > crossings[other, EDGE])
    first, second = leftward(crossings, one), leftward(crossings, other)
    return cross(first[0], first[1], second[0], second[1]) > 0

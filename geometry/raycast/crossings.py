"""The places along a line where it meets an edge, as exact fractions of its length, in order."""

from crestline.geometry.backend.compiling import inner
from crestline.geometry.backend.integers import compare_products, cross
from crestline.geometry.primitives.lattice import Ints
from crestline.geometry.raycast.touching import Line

PART, WHOLE, EDGE, WAY_X, WAY_Y = range(5)
"""The columns of a stop: the fraction, the edge, and the edge's direction towards the line's left.

A stop at a mesh has ON_MESH for its edge, and then the five columns of an arc.
"""
ON_MESH = -1
HANDS = 5
"""The column with the sides that the edge reaches."""
LEFT, RIGHT = 1, 2


@inner
def add_edge_stops(edges: Ints, near: Ints, line: Line, stops: Ints, count: int) -> int:
    """Add a stop wherever a near edge meets the line in plan, strictly between its ends. Returns the new count."""
    for place in range(1, near[0] + 1):
        edge = near[place]
        cx, cy = edges[edge, 0] - line.x, edges[edge, 1] - line.y
        dx, dy = edges[edge, 2] - line.x, edges[edge, 3] - line.y
        first, second = cross(line.ux, line.uy, cx, cy), cross(line.ux, line.uy, dx, dy)
        if first == second or min(first, second) > 0 or max(first, second) < 0:
            continue
        sign = 1 if second > first else -1
        part, whole = sign * cross(cx, cy, dx, dy), sign * (second - first)
        if 0 < part < whole:
            stops[count, PART], stops[count, WHOLE], stops[count, EDGE] = part, whole, edge
            stops[count, WAY_X], stops[count, WAY_Y] = sign * (dx - cx), sign * (dy - cy)
            stops[count, HANDS] = (LEFT if max(first, second) > 0 else 0) | (RIGHT if min(first, second) < 0 else 0)
            count += 1
    return count


@inner
def sort_stops(stops: Ints, count: int) -> None:
    """Along the line; and at one place, in the order that a line shifted left would cross them."""
    gap = 1
    while gap < count // 9:
        gap = 3 * gap + 1
    while gap:
        for row in range(gap, count):
            while row >= gap and _later(stops, row - gap, row):
                for field in range(stops.shape[1]):
                    stops[row, field], stops[row - gap, field] = stops[row - gap, field], stops[row, field]
                row -= gap
        gap //= 3


@inner
def _later(stops: Ints, one: int, other: int) -> bool:
    order = compare_products(stops[one, PART], stops[other, WHOLE], stops[other, PART], stops[one, WHOLE])
    if order != 0:
        return order > 0
    if stops[one, EDGE] == ON_MESH or stops[other, EDGE] == ON_MESH:
        return bool(stops[one, EDGE] > stops[other, EDGE])
    return cross(stops[one, WAY_X], stops[one, WAY_Y], stops[other, WAY_X], stops[other, WAY_Y]) > 0

"""Grant's crest: troops on opposite sides of a hilltop do not see each other unless one is cresting it.

In plan, S is the summit and F the point of the line AB nearest to it, or any point where AB crosses a ridge.
"""

import math
from typing import NamedTuple

from crestline.geometry.backend.compiling import inner
from crestline.geometry.backend.integers import compare_products, cross
from crestline.geometry.index.scene import Scene, edge_from, footing
from crestline.geometry.primitives.bodies import LOWER, X, Y, Z, within_reach
from crestline.geometry.primitives.lattice import Ints
from crestline.geometry.primitives.lines import Line

SUMMIT_X, SUMMIT_Y, SUMMIT_Z, PLATEAU, EXTENT, FIRST_EDGE, END_EDGE, FIRST_RIDGE, END_RIDGE, HILL = range(10)
"""A crest's row: the summit; its top contour's height, radius about the summit and edges; its ridge; and its hill."""
CREST_COLUMNS = HILL + 1


class Crests(NamedTuple):
    """A row for each crest, the points of all the ridges, and how near a figure must be to be cresting."""

    rows: Ints
    ridges: Ints
    reach: int


@inner
def first_crest(
    scene: Scene, crests: Crests, observer: Ints, target: Ints, containing_regions: Ints
) -> tuple[int, float]:
    """The first crest that blocks two figures and the fraction of the way at which it does; or −1 and infinity."""
    x, y, z = observer[X], observer[Y], observer[Z]
    feet = Line(x, y, z, target[X] - x, target[Y] - y, target[Z] - z)
    squared = feet.ux * feet.ux + feet.uy * feet.uy
    length = math.sqrt(squared)
    rows, ridges = crests.rows, crests.ridges
    found, first = -1, math.inf
    for crest in range(len(rows)):
        sx, sy = rows[crest, SUMMIT_X] - x, rows[crest, SUMMIT_Y] - y
        along, extent = sx * feet.ux + sy * feet.uy, rows[crest, EXTENT] * length
        if (abs(cross(feet.ux, feet.uy, sx, sy)) > extent) | (abs(along - squared / 2) > extent + squared / 2):
            continue
        side = 0
        for point in range(rows[crest, FIRST_RIDGE] - 1, rows[crest, END_RIDGE]):
            if point < rows[crest, FIRST_RIDGE]:
                part, whole = (along, squared) if along > sx * sx + sy * sy else (0, 1)
            else:
                part, whole, side = _ridge_crossing(ridges, point, feet, side)
            if (
                0 < part < whole
                and part < first * whole
                and _blocks(scene, crests, crest, feet, part, whole, observer, target, containing_regions)
            ):
                found, first = crest, part / whole
    return found, first


@inner
def _ridge_crossing(ridges: Ints, point: int, feet: Line, side: int) -> tuple[int, int, int]:
    """Where a ridge, last seen on one `side`, crosses the line on its way to a point; and its side now.

    A ridge that touches the line and turns back, or ends on it, does not cross it.
    """
    dx, dy = ridges[point, 0] - feet.x, ridges[point, 1] - feet.y
    now = cross(feet.ux, feet.uy, dx, dy)
    if now == 0:
        return 0, 1, side
    sign = 1 if now > 0 else -1
    if side != -sign:
        return 0, 1, sign
    cx, cy = ridges[point - 1, 0] - feet.x, ridges[point - 1, 1] - feet.y
    return sign * cross(cx, cy, dx, dy), sign * (now - cross(feet.ux, feet.uy, cx, cy)), sign


@inner
def _blocks(
    scene: Scene,
    crests: Crests,
    crest: int,
    feet: Line,
    part: int,
    whole: int,
    observer: Ints,
    target: Ints,
    containing_regions: Ints,
) -> bool:
    """Whether the feet's line passes below the summit at F, F is on the top contour, and neither figure is cresting."""
    row = crests.rows[crest]
    passes_below_summit = compare_products(feet.uz, part, row[SUMMIT_Z] - feet.z, whole) < 0
    if not passes_below_summit or not _on_top(scene, row, feet, part, whole, containing_regions):
        return False
    for end in range(2):
        figure = target if end else observer
        near = figure[Z] >= row[PLATEAU] and within_reach(figure, LOWER, feet, part, whole, crests.reach)
        if near and _on_top(scene, row, feet, end, 1, containing_regions):
            return False
    return True


@inner
def _on_top(scene: Scene, row: Ints, line: Line, part: int, whole: int, containing_regions: Ints) -> bool:
    """Whether a point along a line is on a top contour. Its outline counts only where no lower ground is beside it."""
    edges = scene.edges
    x, y = line.x + round(line.ux * (part / whole)), line.y + round(line.uy * (part / whole))
    on_lattice = (
        compare_products(line.ux, part, x - line.x, whole) == 0 == compare_products(line.uy, part, y - line.y, whole)
    )
    inside = False
    for edge in range(row[FIRST_EDGE], row[END_EDGE]):
        cx, cy, dx, dy = edge_from(edges, edge, line.x, line.y)
        first, second = cross(line.ux, line.uy, cx, cy), cross(line.ux, line.uy, dx, dy)
        if min(first, second) > 0 or max(first, second) < 0:
            continue
        if first == second:
            order, touches = 0, _between(line, part, whole, cx, cy, dx, dy)
        else:
            order = compare_products(cross(cx, cy, dx, dy), whole, part, second - first) * (1 if second > first else -1)
            touches = order == 0
        if touches:
            return (on_lattice or first == second) and footing(scene, x, y, False, containing_regions) >= row[PLATEAU]
        inside ^= order < 0 and (first > 0) != (second > 0)
    return inside


@inner
def _between(line: Line, part: int, whole: int, cx: int, cy: int, dx: int, dy: int) -> bool:
    """Whether a point along a line is between two others on it, which are given from its start."""
    squared = line.ux * line.ux + line.uy * line.uy
    first = compare_products(cx * line.ux + cy * line.uy, whole, part, squared)
    return first * compare_products(dx * line.ux + dy * line.uy, whole, part, squared) <= 0

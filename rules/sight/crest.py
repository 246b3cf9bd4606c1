"""Grant's crest: troops on opposite sides of a hilltop do not see each other unless one is cresting it.

                      ^  the summit's height
         A . . . . . .|. .
         |      ______F______ . . B         A is off the top contour, so it counts from its top.
    _____|_____|                  |___      B is on it, so it counts from its feet.

A hill's crest is its ridge if it has one, and otherwise its summit. The crest blocks when all of these hold:

1. A and B are on opposite sides. Either AB crosses the ridge, at F; or every point S of the crest makes the angle ASB
   more than a right angle, and F is the point of AB nearest the summit. Either way, F is on the top contour.
2. The line between the heights that they count from passes below the summit's height at F.
3. Neither is cresting: standing on the top contour with some of its footprint within reach of the crest, or of F.

F is kept as a fraction of the way from A to B, so every test is exact. A tie never blocks.
"""

import math
from typing import NamedTuple

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.backend.integers import compare_products, cross
from crestline.geometry.index.scene import Scene, edge_from, footing
from crestline.geometry.primitives.bodies import HEIGHT, LOWER, X, Y, Z, box_corner, outer_radius, within_reach
from crestline.geometry.primitives.lattice import Ints
from crestline.geometry.primitives.lines import Line

HILL, SUMMIT_X, SUMMIT_Y, SUMMIT_Z = range(4)
"""A crest's row starts with its hill's number among the features, and its summit."""
PLATEAU, EXTENT, FIRST_EDGE, END_EDGE = range(4, 8)
"""The top contour: its height, its radius about the summit, and its edges in the scene."""
FIRST_STOP, END_STOP, FIRST_CORNER, END_CORNER = range(8, 12)
"""The crest's own rows of `Crests.walks` and of `Crests.corners`."""
CREST_COLUMNS = 12

IS_JOINED = 2
"""A stop of a walk is x, y, and whether a stretch of ridge leads to it from the stop before."""

NO_CREST = -1


class Crests(NamedTuple):
    """All the crests of a table."""

    rows: Ints
    walks: Ints
    """Each crest as a walk out and back along every branch, so that a fork needs no case of its own."""
    corners: Ints
    """The corners of each crest's convex hull."""
    reach: int
    """How near a figure must be to be cresting."""


class _Fraction(NamedTuple):
    """A point that is `part / whole` of the way along a line."""

    part: int
    whole: int


class _Ends(NamedTuple):
    """Two figures as one hill counts them. `line` joins the heights that they count from."""

    observer: Ints
    target: Ints
    observer_is_on_top: bool
    target_is_on_top: bool
    line: Line


class _Block(NamedTuple):
    """The fraction of the way at which a crest blocks, and how much taller the target must be to show over it."""

    along: float
    shortfall: float


_START = _Fraction(0, 1)
_NO_BLOCK = _Block(math.inf, 0.0)


@inner
def first_crest(
    scene: Scene, crests: Crests, observer: Ints, target: Ints, containing_regions: Ints
) -> tuple[int, float]:
    """The first crest that blocks two figures, and the fraction of the way to it; or `NO_CREST` and infinity."""
    found = NO_CREST
    first = math.inf
    for crest in range(len(crests.rows)):
        if _passes_near(crests.rows, crest, observer, target):
            along = _block_by(scene, crests, crests.rows[crest], observer, target, containing_regions).along
            if along < first:
                found = crest
                first = along
    return found, first


@inner
def rise_over_crests(scene: Scene, crests: Crests, observer: Ints, target: Ints, containing_regions: Ints) -> float:
    """How much taller a target must be to show over every crest, or infinity. This is a measure, and is in floats."""
    rise = 0.0
    for crest in range(len(crests.rows)):
        if _passes_near(crests.rows, crest, observer, target):
            block = _block_by(scene, crests, crests.rows[crest], observer, target, containing_regions)
            rise = max(rise, block.shortfall)
    return rise


@inlined
def _passes_near(rows: Ints, crest: int, observer: Ints, target: Ints) -> bool:
    """A quick test that spares most crests: whether a line comes within the top contour's radius of the summit."""
    ux, uy = target[X] - observer[X], target[Y] - observer[Y]
    sx, sy = rows[crest, SUMMIT_X] - observer[X], rows[crest, SUMMIT_Y] - observer[Y]
    length_squared = ux * ux + uy * uy
    # These four distances are multiplied by the line's length.
    radius = rows[crest, EXTENT] * math.sqrt(length_squared)
    half_length = length_squared / 2
    aside = cross(ux, uy, sx, sy)
    past_middle = sx * ux + sy * uy - half_length
    return bool((abs(aside) < radius) & (abs(past_middle) < radius + half_length))


@inner
def _block_by(
    scene: Scene, crests: Crests, row: Ints, observer: Ints, target: Ints, containing_regions: Ints
) -> _Block:
    """The whole rule, for one crest. Where a crossing of the ridge blocks, that is the place given."""
    ends = _ends_on(scene, row, observer, target, containing_regions)
    along = math.inf
    shortfall = 0.0
    side = 0
    for stop in range(row[FIRST_STOP], row[END_STOP]):
        crossing, side = _ridge_crossing(crests.walks, stop, ends.line, side)
        if _is_between_ends(crossing) and _blocks_at(scene, crests, row, ends, crossing, containing_regions):
            along = min(along, crossing.part / crossing.whole)
            shortfall = max(shortfall, _shortfall_at(row, ends, crossing))

    nearest = _nearest_point(ends.line, row[SUMMIT_X], row[SUMMIT_Y])
    is_opposite = _is_between_ends(nearest) and _all_angles_are_obtuse(crests.corners, row, ends.line)
    if is_opposite and _blocks_at(scene, crests, row, ends, nearest, containing_regions):
        if along == math.inf:
            along = nearest.part / nearest.whole
        shortfall = max(shortfall, _shortfall_at(row, ends, nearest))

    if along == math.inf:
        return _NO_BLOCK
    if ends.observer_is_on_top and is_near_crest(crests, row, observer):
        return _NO_BLOCK
    if ends.target_is_on_top and is_near_crest(crests, row, target):
        return _NO_BLOCK
    return _Block(along, shortfall)


@inlined
def _ends_on(scene: Scene, row: Ints, observer: Ints, target: Ints, containing_regions: Ints) -> _Ends:
    observer_is_on_top = stands_on_top(scene, row, observer, containing_regions)
    target_is_on_top = stands_on_top(scene, row, target, containing_regions)
    start = counted_height(observer, observer_is_on_top)
    end = counted_height(target, target_is_on_top)
    line = Line(observer[X], observer[Y], start, target[X] - observer[X], target[Y] - observer[Y], end - start)
    return _Ends(observer, target, observer_is_on_top, target_is_on_top, line)


@inlined
def counted_height(figure: Ints, is_on_top: bool) -> int:
    """A figure counts from its feet on the top contour, and otherwise from its top."""
    return int(figure[Z] if is_on_top else figure[Z] + figure[HEIGHT])


@inlined
def stands_on_top(scene: Scene, row: Ints, figure: Ints, containing_regions: Ints) -> bool:
    """Whether a figure stands on a top contour, or on something that does."""
    east, north = figure[X] - row[SUMMIT_X], figure[Y] - row[SUMMIT_Y]
    if figure[Z] < row[PLATEAU] or max(abs(east), abs(north)) > row[EXTENT]:
        return False
    any_line_from_it = Line(figure[X], figure[Y], 0, 1, 0, 0)
    return _is_on_top(scene, row, any_line_from_it, _START, containing_regions)


@inlined
def _is_between_ends(point: _Fraction) -> bool:
    return 0 < point.part < point.whole


@inlined
def _nearest_point(line: Line, x: int, y: int) -> _Fraction:
    """The point of a line that is nearest to a place in plan. It may be one of the ends."""
    whole = max(line.ux * line.ux + line.uy * line.uy, 1)
    part = (x - line.x) * line.ux + (y - line.y) * line.uy
    return _Fraction(min(max(part, 0), whole), whole)


@inlined
def _all_angles_are_obtuse(corners: Ints, row: Ints, line: Line) -> bool:
    """The points S that make ASB obtuse fill the disc on AB. That is convex, so the hull's corners speak for all."""
    obtuse = 0
    for corner in range(row[FIRST_CORNER], row[END_CORNER]):
        sx, sy = corners[corner, X] - line.x, corners[corner, Y] - line.y
        obtuse += sx * line.ux + sy * line.uy > sx * sx + sy * sy
    return bool(obtuse == row[END_CORNER] - row[FIRST_CORNER])


@inlined
def _ridge_crossing(walks: Ints, stop: int, line: Line, side: int) -> tuple[_Fraction, int]:
    """Where a walk that was last on one `side` of a line crosses it to reach a stop, or `_START`; and its side now.

    A ridge that touches the line and turns back, or ends on it, does not cross it.
    """
    dx, dy = walks[stop, X] - line.x, walks[stop, Y] - line.y
    now = cross(line.ux, line.uy, dx, dy)
    new_side = int(now > 0) - int(now < 0)
    if not walks[stop, IS_JOINED]:
        return _START, new_side
    if new_side == 0:
        return _START, side
    if new_side != -side:
        return _START, new_side
    cx, cy = walks[stop - 1, X] - line.x, walks[stop - 1, Y] - line.y
    before = cross(line.ux, line.uy, cx, cy)
    if before > 0:  # The walk takes this stretch the other way too, and once is enough.
        return _START, new_side
    return _Fraction(new_side * cross(cx, cy, dx, dy), new_side * (now - before)), new_side


@inner
def _blocks_at(
    scene: Scene, crests: Crests, row: Ints, ends: _Ends, point: _Fraction, containing_regions: Ints
) -> bool:
    """The tests that depend on F: the line is below the summit there, it is on the top, and neither end crests it."""
    line = ends.line
    if compare_products(line.uz, point.part, row[SUMMIT_Z] - line.z, point.whole) >= 0:
        return False
    if ends.observer_is_on_top and within_reach(ends.observer, LOWER, line, point.part, point.whole, crests.reach):
        return False
    if ends.target_is_on_top and within_reach(ends.target, LOWER, line, point.part, point.whole, crests.reach):
        return False
    return _is_on_top(scene, row, line, point, containing_regions)


@inlined
def _shortfall_at(row: Ints, ends: _Ends, point: _Fraction) -> float:
    """How much taller the target must be for the line to reach the summit's height at F."""
    if ends.target_is_on_top:
        return math.inf
    return float((row[SUMMIT_Z] - ends.line.z) * (point.whole / point.part) - ends.line.uz)


@inner
def is_near_crest(crests: Crests, row: Ints, figure: Ints) -> bool:
    """Whether some of a figure's footprint is within reach of a crest."""
    walks = crests.walks
    surely_too_far = outer_radius(figure) + crests.reach + 2  # Rounding moves the nearest point by under a step.
    for stop in range(row[FIRST_STOP], row[END_STOP]):
        previous = stop - walks[stop, IS_JOINED]
        x, y = walks[stop, X], walks[stop, Y]
        stretch = Line(x, y, 0, walks[previous, X] - x, walks[previous, Y] - y, 0)
        east, north = _rounded(stretch, _nearest_point(stretch, figure[X], figure[Y]))
        may_be_near = math.hypot(x + east - figure[X], y + north - figure[Y]) < surely_too_far
        if may_be_near and _is_near_stretch(figure, stretch, crests.reach):
            return True
    return False


@inner
def _is_near_stretch(figure: Ints, stretch: Line, reach: int) -> bool:
    """A stretch that misses a footprint comes nearest to it at an end, or abreast of its centre or of a corner.

    Only the start is tried here, since the walk also takes the stretch the other way.
    """
    abreast = _nearest_point(stretch, figure[X], figure[Y])
    if within_reach(figure, LOWER, stretch, abreast.part, abreast.whole, reach):
        return True
    for corner in range(4):
        east, north = box_corner(figure, LOWER, corner)
        abreast = _nearest_point(stretch, figure[X] + east, figure[Y] + north)
        if within_reach(figure, LOWER, stretch, abreast.part, abreast.whole, reach):
            return True
        if _crosses_diagonal(figure, east, north, stretch):
            return True
    return within_reach(figure, LOWER, stretch, _START.part, _START.whole, reach)


@inlined
def _crosses_diagonal(figure: Ints, east: int, north: int, stretch: Line) -> bool:
    """Whether a stretch crosses the diagonal of a footprint that ends at a corner, which is given from the centre."""
    x, y = stretch.x - figure[X], stretch.y - figure[Y]
    start_side = cross(east, north, x, y)
    end_side = cross(east, north, x + stretch.ux, y + stretch.uy)
    ends_straddle = min(start_side, end_side) < 0 < max(start_side, end_side)
    corners_straddle = abs(cross(stretch.ux, stretch.uy, x, y)) < abs(cross(stretch.ux, stretch.uy, east, north))
    return ends_straddle and corners_straddle


@inner
def _is_on_top(scene: Scene, row: Ints, line: Line, point: _Fraction, containing_regions: Ints) -> bool:
    """Whether a point of a line is on a top contour, by counting the edges that cross the line behind the point."""
    is_inside = False
    for edge in range(row[FIRST_EDGE], row[END_EDGE]):
        cx, cy, dx, dy = edge_from(scene.edges, edge, line.x, line.y)
        start_side = cross(line.ux, line.uy, cx, cy)
        end_side = cross(line.ux, line.uy, dx, dy)
        if min(start_side, end_side) > 0 or max(start_side, end_side) < 0:
            continue
        if start_side == end_side:
            if _order_along(line, cx, cy, point) * _order_along(line, dx, dy, point) <= 0:
                return _has_no_drop(scene, row, line, point, containing_regions)
            continue
        sign = 1 if end_side > start_side else -1
        order = sign * compare_products(cross(cx, cy, dx, dy), point.whole, point.part, end_side - start_side)
        if order == 0:
            return _is_on_lattice(line, point) and _has_no_drop(scene, row, line, point, containing_regions)
        if order < 0 and (start_side > 0) != (end_side > 0):
            is_inside = not is_inside
    return is_inside


@inlined
def _order_along(line: Line, east: int, north: int, point: _Fraction) -> int:
    """−1, 0 or 1, as a place on a line, given from its start, is before a point, at it or beyond it."""
    length_squared = line.ux * line.ux + line.uy * line.uy
    return compare_products(east * line.ux + north * line.uy, point.whole, point.part, length_squared)


@inlined
def _rounded(line: Line, point: _Fraction) -> tuple[int, int]:
    """The lattice point nearest to a point of a line, from the line's start."""
    along = point.part / point.whole
    return round(line.ux * along), round(line.uy * along)


@inlined
def _is_on_lattice(line: Line, point: _Fraction) -> bool:
    east, north = _rounded(line, point)
    east_is_exact = compare_products(line.ux, point.part, east, point.whole) == 0
    return east_is_exact and compare_products(line.uy, point.part, north, point.whole) == 0


@inner
def _has_no_drop(scene: Scene, row: Ints, line: Line, point: _Fraction, containing_regions: Ints) -> bool:
    """A point of the outline is on the top contour only where no lower ground is beside it."""
    east, north = _rounded(line, point)
    return bool(footing(scene, line.x + east, line.y + north, False, containing_regions) >= row[PLATEAU])

"""Whether a line is clear: a floating-point filter first, and the exact trace whenever the filter is unsure.

A line that starts and ends in the open can only be blocked by going through a wall, which is a face between two
different columns. So the filter finds what each end is in, and then tries the walls in the grid cells along the line:
sixteen at a time in float32 to drop those that are plainly no matter, and the rest one by one in float64.

Every comparison carries a bound on its error. BLOCKED and OPEN are given only when the exact trace would agree, and
anything nearer a tie than the bound is UNSURE. The cost is that of the walls near the line.
"""

import math
from typing import NamedTuple

import numpy as np

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.backend.simd import WIDTH, Lanes, at_most, greater, lesser, load, lowest_bit, spread
from crestline.geometry.index.columns import column
from crestline.geometry.index.counted_lists import slots
from crestline.geometry.index.filter_index import (
    CEILING,
    COARSE_FIELDS,
    FLOOR,
    HIGHEST_QUANTUM,
    QUANTUM_SHIFT,
    WALL_ANY,
    WALL_END_X,
    WALL_END_Y,
    WALL_FLOATING,
    WALL_LEFT_OBSCURANT,
    WALL_RIGHT_OBSCURANT,
    WALL_SOLID,
    WALL_START_X,
    WALL_START_Y,
    FilterIndex,
)
from crestline.geometry.index.grid import cell_of, cells_met, rows_met
from crestline.geometry.index.movables import may_meet_movable
from crestline.geometry.index.scene import BODY, DECK, LEFT_HAND, ROLE, SHELL, TOP, Scene, locate
from crestline.geometry.index.workspace import IGNORED, Workspace
from crestline.geometry.primitives.lattice import DOUBT, Floats, Ints
from crestline.geometry.primitives.lines import Line, is_upright
from crestline.geometry.raycast.exact_trace import SOLID, trace
from crestline.geometry.raycast.obscurants import ABSENT, BLOCKED, OPEN, UNSURE, Depths, filter_stretch
from crestline.geometry.raycast.probes import is_buried
from crestline.geometry.raycast.relief_filter import OVER_EVERYTHING, filter_reliefs

_IN_OBSCURANT = UNSURE + 1
"""A further verdict. Of an end: it is in an obscurant. Of a wall: it ends one, near enough to an end to see out."""
_COARSE_SLACK = 1024.0
"""Steps of slack for float32, which holds a coordinate to within 64."""
_NOT_FOUND = -1.0
_ALMOST_HALF = 0.49


class _LineLanes(NamedTuple):
    """A line, with each value repeated in every lane. `east`, `north` and `rise` are per step of distance in plan."""

    x: Lanes
    y: Lanes
    z: Lanes
    east: Lanes
    north: Lanes
    rise: Lanes
    length: Lanes


class _WallCrossing(NamedTuple):
    verdict: int
    along: float


@inlined
def is_clear(scene: Scene, index: FilterIndex, work: Workspace, line: Line, depth: int) -> bool:
    """The verdict on a line between points on the table. No region may be marked, unless it moves."""
    return not is_buried(index, line, depth) and passes(scene, index, work, line, depth)


@inlined
def passes(scene: Scene, index: FilterIndex, work: Workspace, line: Line, depth: int) -> bool:
    """The same verdict, for a caller that has already tried `is_buried`."""
    verdict = filter_line(scene, index, work, line, depth)
    if verdict == UNSURE:
        return trace(scene, work, line, Depths(depth, ABSENT)).verdict < SOLID
    return verdict == OPEN


@inlined
def filter_line(scene: Scene, index: FilterIndex, work: Workspace, line: Line, depth: int) -> int:
    """BLOCKED, OPEN or UNSURE, from the columns at a line's ends and the walls that it crosses."""
    by_reliefs = filter_reliefs(scene, index.reliefs, line, depth) if len(index.reliefs.edges) else OPEN
    if by_reliefs == BLOCKED:
        return BLOCKED
    if by_reliefs == OVER_EVERYTHING:
        return UNSURE if is_near_movable(scene, index, work, line) else OPEN
    backwards = Line(line.x + line.ux, line.y + line.uy, line.z + line.uz, -line.ux, -line.uy, -line.uz)
    at_start = _filter_start(scene, index, work, line)
    at_end = _filter_start(scene, index, work, backwards)
    if min(at_start, at_end) == BLOCKED:
        return BLOCKED
    if is_upright(line) or not index.complete:
        return UNSURE
    length = math.sqrt(float(line.ux) * float(line.ux) + float(line.uy) * float(line.uy))
    depth_share = depth / length
    has_obscured_end = max(at_start, at_end) == _IN_OBSCURANT
    is_unsure = at_start == UNSURE or at_end == UNSURE or (has_obscured_end and depth_share > _ALMOST_HALF)
    is_unsure = is_unsure or by_reliefs == UNSURE
    way_out = way_in = _NOT_FOUND  # Where the line leaves the obscurant at its start, and enters the one at its end.

    lanes = _in_lanes(line, length, has_obscured_end)
    first_row, end_row = rows_met(index.grid, float(line.y), float(line.y) + float(line.uy), 0.0)
    next_walls = _walls_in_row(index, first_row, line)
    for row in range(first_row, end_row):
        wall, end_wall = next_walls
        # Looking a row ahead hides the wait for its memory behind this row's branches.
        next_walls = _walls_in_row(index, min(row + 1, end_row - 1), line)
        while True:
            in_this_row = (1 << min(end_wall - wall, WIDTH)) - 1
            candidates = _walls_that_may_matter(index.coarse, wall, lanes) & in_this_row
            while candidates:
                candidate = index.walls[wall + lowest_bit(candidates)]
                candidates &= candidates - 1
                verdict, along = _cross_wall(candidate, line, depth_share, has_obscured_end)
                if verdict == BLOCKED:
                    return BLOCKED
                if verdict == UNSURE:
                    is_unsure = True
                elif verdict == _IN_OBSCURANT and along < 0.5:
                    is_unsure = is_unsure or way_out not in (_NOT_FOUND, along)
                    way_out = along
                elif verdict == _IN_OBSCURANT:
                    is_unsure = is_unsure or way_in not in (_NOT_FOUND, along)
                    way_in = along
            wall += WIDTH
            if wall >= end_wall:
                break

    # An end in an obscurant must have exactly one way out of it, and an end in the open none.
    start_agrees = (at_start == _IN_OBSCURANT) == (way_out >= 0)
    end_agrees = (at_end == _IN_OBSCURANT) == (way_in >= 0)
    if is_unsure or not (start_agrees and end_agrees):
        return UNSURE
    return UNSURE if is_near_movable(scene, index, work, line) else OPEN


@inlined
def first_movable(scene: Scene, index: FilterIndex) -> int:
    """The first of the regions that the rasters and walls know nothing of. Those alone may be ignored."""
    return len(scene.regions) - len(index.cylinders)


@inlined
def is_near_movable(scene: Scene, index: FilterIndex, work: Workspace, line: Line) -> bool:
    if len(index.cylinders) == 0:
        return False
    return may_meet_movable(index.cylinders, work.modes, first_movable(scene, index), line)


@inlined
def _in_lanes(line: Line, length: float, has_obscured_end: bool) -> _LineLanes:
    rise = line.uz / length
    # With an end in an obscurant, even the walls that the line passes over matter, so it is taken to be under them all.
    lowest_start = -math.inf if has_obscured_end else line.z - _COARSE_SLACK * abs(rise)
    return _LineLanes(
        spread(float(line.x)),
        spread(float(line.y)),
        spread(lowest_start),
        spread(line.ux / length),
        spread(line.uy / length),
        spread(rise),
        spread(length),
    )


@inlined
def _walls_in_row(index: FilterIndex, row: int, line: Line) -> tuple[int, int]:
    """The first wall in the cells of one row that a line meets, and the one after the last."""
    x, y = float(line.x), float(line.y)
    first_cell, end_cell = cells_met(index.grid, row, x, y, x + line.ux, y + line.uy, 0.0)
    return index.starts[np.uint64(first_cell)], index.starts[np.uint64(end_cell)]


@inlined
def _walls_that_may_matter(coarse: Lanes, first: int, line: _LineLanes) -> int:
    """A bit for each of sixteen walls, unless it is plainly to one side of the line, beyond its ends or under it."""
    stride = len(coarse) // COARSE_FIELDS
    start_x = load(coarse, first + WALL_START_X * stride) - line.x
    start_y = load(coarse, first + WALL_START_Y * stride) - line.y
    end_x = load(coarse, first + WALL_END_X * stride) - line.x
    end_y = load(coarse, first + WALL_END_Y * stride) - line.y
    top = load(coarse, first + WALL_ANY * stride)

    start_across = line.east * start_y - line.north * start_x
    end_across = line.east * end_y - line.north * end_x
    start_along = line.east * start_x + line.north * start_y
    end_along = line.east * end_x + line.north * end_y

    zero = spread(0.0)
    to_one_side = greater(lesser(start_across, end_across), zero - greater(start_across, end_across))
    beyond_an_end = greater(lesser(start_along, end_along) - line.length, zero - greater(start_along, end_along))
    under_the_line = line.z + lesser(start_along * line.rise, end_along * line.rise) - top
    return at_most(greater(greater(to_one_side, beyond_an_end), under_the_line), spread(_COARSE_SLACK))


@inner
def _cross_wall(wall: Floats, line: Line, depth_share: float, has_obscured_end: bool) -> _WallCrossing:
    """What one wall does to a line, and at what fraction of its length."""
    start_x, start_y = wall[WALL_START_X] - line.x, wall[WALL_START_Y] - line.y
    end_x, end_y = wall[WALL_END_X] - line.x, wall[WALL_END_Y] - line.y
    start_offset = line.ux * start_y - line.uy * start_x
    end_offset = line.ux * end_y - line.uy * end_x
    offset_error = DOUBT * (abs(line.ux) + abs(line.uy))
    if min(start_offset, end_offset) > offset_error or max(start_offset, end_offset) < -offset_error:
        return _WallCrossing(OPEN, 0.0)
    if min(abs(start_offset), abs(end_offset)) <= offset_error:
        return _WallCrossing(UNSURE, 0.0)

    wall_x, wall_y = end_x - start_x, end_y - start_y
    along = (start_x * wall_y - start_y * wall_x) / (end_offset - start_offset)
    error = (offset_error + DOUBT * (abs(wall_x) + abs(wall_y))) / abs(end_offset - start_offset)
    from_nearer_end = min(along, 1 - along)
    if from_nearer_end < -error:
        return _WallCrossing(OPEN, along)

    height = line.z + along * line.uz
    height_error = error * abs(line.uz) + DOUBT
    lowest, highest = height - height_error, height + height_error
    # What a stretch of obscurant would do, if it ran from the nearer end to this wall.
    by_depth = filter_stretch(True, from_nearer_end, error, depth_share)
    if lowest > wall[WALL_ANY]:
        return _WallCrossing(UNSURE if has_obscured_end and by_depth != BLOCKED else OPEN, along)

    # The line's start is on the wall's left when the wall runs from the line's right to its left.
    nearer_end_is_on_left = (end_offset > start_offset) == (along < 0.5)
    near_obscurant = wall[WALL_LEFT_OBSCURANT if nearer_end_is_on_left else WALL_RIGHT_OBSCURANT]
    far_obscurant = wall[WALL_RIGHT_OBSCURANT if nearer_end_is_on_left else WALL_LEFT_OBSCURANT]
    blocking_top = max(wall[WALL_SOLID], near_obscurant, far_obscurant) if by_depth == BLOCKED else wall[WALL_SOLID]
    is_between_ends = from_nearer_end > error
    if is_between_ends and highest < blocking_top:
        return _WallCrossing(BLOCKED, along)
    clears_the_rest = lowest > max(wall[WALL_SOLID], wall[WALL_FLOATING], far_obscurant)
    is_way_out = is_between_ends and by_depth == OPEN and clears_the_rest and highest < near_obscurant
    return _WallCrossing(_IN_OBSCURANT if is_way_out else UNSURE, along)


@inlined
def _filter_start(scene: Scene, index: FilterIndex, work: Workspace, line: Line) -> int:
    """What the start of a line is in. The rasters know, unless it is near an edge."""
    cell = np.uint64(cell_of(index.fine, line.x, line.y))
    height = line.z >> QUANTUM_SHIFT
    if min(height, HIGHEST_QUANTUM - 1) >= index.rasters[CEILING, cell]:
        return OPEN
    if height < index.rasters[FLOOR, cell]:
        return BLOCKED
    return _locate_start(scene, work.modes, work.containing_regions[0], line)


@inner
def _locate_start(scene: Scene, modes: Ints, containing: Ints, line: Line) -> int:
    if is_upright(line):
        return UNSURE
    locate(scene, line.x, line.y, line.ux, line.uy, LEFT_HAND, containing)
    lowest = min(line.z, line.z + line.uz)
    for slot in slots(containing):
        if modes[containing[slot]] == IGNORED:
            continue
        region = scene.regions[containing[slot]]
        # A slab or a mesh can be entered from above or below, with no wall to tell of it.
        if region[ROLE] in (DECK, BODY, SHELL) and region[TOP] > 0 and region[TOP] >= lowest:
            return UNSURE
    heights = column(scene.regions, modes, containing)
    if line.z >= max(heights.solid, heights.obscurant):
        return OPEN
    return _IN_OBSCURANT if line.z > heights.solid else UNSURE

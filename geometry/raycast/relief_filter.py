"""The float filter's test of slopes, roofs and whatever else is a relief.

A line whose ends are above every relief meets one only by passing under an edge; see `index.relief_edges`.

1. Probes of a coarse raster of ceilings find the part of the line that comes near anything. Most often none does.
2. The edges along that part are tried sixteen at a time in float32, and those that are left one by one in float64.
3. An end under a canopy is followed out of it, edge by edge.

OPEN means that the line touches no relief, but for an obscurant that it may see out of. BLOCKED means that the exact
trace would find it blocked by one.
"""

import math
from typing import NamedTuple

import numpy as np

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.backend.simd import WIDTH, at_most, greater, lesser, load, lowest_bit, spread
from crestline.geometry.index.grid import Grid, cells_met, rows_met
from crestline.geometry.index.relief_edges import (
    COARSE_EDGE_FIELDS,
    EDGE_END_X,
    EDGE_END_Y,
    EDGE_END_Z,
    EDGE_RELIEF,
    EDGE_ROLE,
    EDGE_START_X,
    EDGE_START_Y,
    EDGE_START_Z,
    RIGHT_GRADIENT,
    ReliefEdges,
)
from crestline.geometry.index.relief_heights import IN_DOUBT, NO_RELIEF, relief_round
from crestline.geometry.index.scene import OBSCURANT, ROLE, Scene
from crestline.geometry.primitives.lattice import DOUBT, Floats
from crestline.geometry.primitives.lines import Line, is_upright
from crestline.geometry.raycast.obscurants import BLOCKED, OPEN, UNSURE

OVER_EVERYTHING = -1
"""A further verdict: the line is above all the terrain, level or not."""

_COARSE_SLACK = 1024.0
"""Steps of slack for float32, which holds a coordinate to within 64."""
_FIXED_POINT = 16
_ALMOST_HALF = 0.49
_MISSED, _OVER, _UNDER, _NEAR = range(4)
"""How a line passes an edge."""


class _EdgePassing(NamedTuple):
    how: int
    along: float
    error: float
    leaves_left: bool


@inlined
def filter_reliefs(scene: Scene, reliefs: ReliefEdges, line: Line, depth: int) -> int:
    """BLOCKED, OPEN, UNSURE or `OVER_EVERYTHING`. An obscurant may be seen into by `depth`."""
    first, last = _part_under_ceilings(scene, reliefs, line)
    if first >= last:
        return OVER_EVERYTHING
    if is_upright(line):
        return UNSURE
    length = math.sqrt(float(line.ux) * float(line.ux) + float(line.uy) * float(line.uy))
    depth_share = depth / length
    verdict, is_under_near_start, is_under_near_end = _pass_edges(reliefs, line, length, depth_share, first, last)
    if verdict == OPEN and first <= 0:
        verdict = _filter_start(scene, reliefs, line, depth_share, is_under_near_start)
    if verdict == OPEN and last >= 1:
        backwards = Line(line.x + line.ux, line.y + line.uy, line.z + line.uz, -line.ux, -line.uy, -line.uz)
        verdict = _filter_start(scene, reliefs, backwards, depth_share, is_under_near_end)
    is_stray = (is_under_near_start and first > 0) or (is_under_near_end and last < 1)
    return UNSURE if verdict == OPEN and is_stray else verdict


@inlined
def _part_under_ceilings(scene: Scene, reliefs: ReliefEdges, line: Line) -> tuple[float, float]:
    """The fractions of its length outside which a line is above all the terrain. They are equal if all of it is."""
    end_x, end_y = line.x + line.ux, line.y + line.uy
    if min(line.x, line.y, end_x, end_y) < 0 or max(line.x, end_x) > scene.width or max(line.y, end_y) > scene.height:
        return 0.0, 1.0
    # Each probe is in the middle of a stretch that is no longer than a cell.
    probes = (max(abs(line.ux), abs(line.uy)) >> reliefs.ceiling_grid.shift) + 1
    share = float(1 << _FIXED_POINT) / probes
    east, north, rise = int(line.ux * share), int(line.uy * share), int(line.uz * share)
    x = (line.x << _FIXED_POINT) + east // 2
    y = (line.y << _FIXED_POINT) + north // 2
    lowest = (line.z << _FIXED_POINT) + min(rise, 0)
    first, end = 0, probes
    while first < end and _is_over_ceiling(reliefs, x + first * east, y + first * north, lowest + first * rise):
        first += 1
    x, y, lowest = x - east, y - north, lowest - rise
    while first < end and _is_over_ceiling(reliefs, x + end * east, y + end * north, lowest + end * rise):
        end -= 1
    return first / probes, end / probes


@inlined
def _is_over_ceiling(reliefs: ReliefEdges, x: int, y: int, z: int) -> bool:
    """The point is in fixed-point steps."""
    shift = reliefs.ceiling_grid.shift + _FIXED_POINT
    cell = (y >> shift) * reliefs.ceiling_grid.columns + (x >> shift)
    return z >> _FIXED_POINT > int(reliefs.ceilings[np.uint64(cell)])


@inlined
def _edges_in_row(reliefs: ReliefEdges, row: int, line: Line, first: float, last: float) -> tuple[int, int]:
    """The first edge in the cells of one row that part of a line meets, and the one after the last."""
    start_x, start_y = line.x + first * line.ux, line.y + first * line.uy
    end_x, end_y = line.x + last * line.ux, line.y + last * line.uy
    first_cell, end_cell = cells_met(reliefs.grid, row, start_x, start_y, end_x, end_y, 0.0)
    return reliefs.starts[np.uint64(first_cell)], reliefs.starts[np.uint64(end_cell)]


@inlined
def _rows_of(grid: Grid, line: Line, first: float, last: float) -> range:
    first_row, end_row = rows_met(grid, line.y + first * line.uy, line.y + last * line.uy, 0.0)
    return range(first_row, end_row)


@inner
def _pass_edges(
    reliefs: ReliefEdges, line: Line, length: float, depth_share: float, first: float, last: float
) -> tuple[int, bool, bool]:
    """The verdict of the edges; and whether the line is under an obscurant's, near enough to each end to see out."""
    coarse = reliefs.coarse
    stride = len(coarse) // COARSE_EDGE_FIELDS
    origin_x, origin_y = spread(float(line.x)), spread(float(line.y))
    east, north, rise = spread(line.ux / length), spread(line.uy / length), spread(line.uz / length)
    lowest_start = spread(line.z - _COARSE_SLACK * abs(line.uz / length))
    zero, far_end = spread(0.0), spread(length)

    verdict = OPEN
    is_under_near_start = is_under_near_end = False
    for row in _rows_of(reliefs.grid, line, first, last):
        edge, end_edge = _edges_in_row(reliefs, row, line, first, last)
        while edge < end_edge:
            start_x = load(coarse, edge + EDGE_START_X * stride) - origin_x
            start_y = load(coarse, edge + EDGE_START_Y * stride) - origin_y
            end_x = load(coarse, edge + EDGE_END_X * stride) - origin_x
            end_y = load(coarse, edge + EDGE_END_Y * stride) - origin_y
            start_across, end_across = east * start_y - north * start_x, east * end_y - north * end_x
            start_along, end_along = east * start_x + north * start_y, east * end_x + north * end_y
            over_start = lowest_start + start_along * rise - load(coarse, edge + EDGE_START_Z * stride)
            over_end = lowest_start + end_along * rise - load(coarse, edge + EDGE_END_Z * stride)

            to_one_side = greater(lesser(start_across, end_across), zero - greater(start_across, end_across))
            beyond_an_end = greater(lesser(start_along, end_along) - far_end, zero - greater(start_along, end_along))
            away = greater(greater(to_one_side, beyond_an_end), lesser(over_start, over_end))
            candidates = at_most(away, spread(_COARSE_SLACK)) & ((1 << min(end_edge - edge, WIDTH)) - 1)
            while candidates:
                candidate = reliefs.edges[edge + lowest_bit(candidates)]
                candidates &= candidates - 1
                how, along, error, _ = _pass_edge(candidate, line)
                past_depth = min(along, 1 - along) - depth_share
                if how == _UNDER and (candidate[EDGE_ROLE] != OBSCURANT or past_depth > error):
                    return BLOCKED, False, False
                if how == _NEAR or (how == _UNDER and past_depth >= -error):
                    verdict = UNSURE
                elif how == _UNDER and along < 0.5:
                    is_under_near_start = True
                elif how == _UNDER:
                    is_under_near_end = True
            edge += WIDTH
    return verdict, is_under_near_start, is_under_near_end


@inner
def _filter_start(scene: Scene, reliefs: ReliefEdges, line: Line, depth_share: float, is_under_edge: bool) -> int:
    """OPEN if a line starts above every relief, or in one obscurant that it leaves for good soon enough."""
    relief = relief_round(scene.triangles, scene.nodes, line.x, line.y, line.z)
    if relief == NO_RELIEF:
        return UNSURE if is_under_edge else OPEN
    if relief == IN_DOUBT or scene.regions[relief, ROLE] != OBSCURANT or depth_share > _ALMOST_HALF:
        return UNSURE
    last_under = 0.0
    out_by = math.inf
    for row in _rows_of(reliefs.grid, line, 0.0, depth_share):
        first_edge, end_edge = _edges_in_row(reliefs, row, line, 0.0, depth_share)
        for number in range(first_edge, end_edge):
            edge = reliefs.edges[number]
            if edge[EDGE_ROLE] != OBSCURANT:
                continue
            how, along, error, leaves_left = _pass_edge(edge, line)
            if how == _NEAR:
                return UNSURE
            if how == _MISSED or along + error >= depth_share or (how == _OVER and edge[EDGE_RELIEF] != relief):
                continue
            is_outline = math.isnan(edge[RIGHT_GRADIENT])
            if how == _UNDER and (edge[EDGE_RELIEF] != relief or (is_outline and not leaves_left)):
                return UNSURE
            if how == _UNDER:
                last_under = max(last_under, along)
            if how == _OVER or is_outline:
                out_by = min(out_by, along)
    return OPEN if last_under <= out_by < math.inf else UNSURE


@inner
def _pass_edge(edge: Floats, line: Line) -> _EdgePassing:
    """`_UNDER` is only between the corners of the edge, and between the ends of the line."""
    start_x, start_y = edge[EDGE_START_X] - line.x, edge[EDGE_START_Y] - line.y
    end_x, end_y = edge[EDGE_END_X] - line.x, edge[EDGE_END_Y] - line.y
    start_offset = line.ux * start_y - line.uy * start_x
    end_offset = line.ux * end_y - line.uy * end_x
    offset_error = DOUBT * (abs(line.ux) + abs(line.uy))
    if min(start_offset, end_offset) > offset_error or max(start_offset, end_offset) < -offset_error:
        return _EdgePassing(_MISSED, 0.0, 0.0, False)
    width = math.fabs(end_offset - start_offset)
    if width <= 2 * offset_error:
        return _EdgePassing(_NEAR, 0.0, 0.0, False)

    edge_x, edge_y = end_x - start_x, end_y - start_y
    along = (start_x * edge_y - start_y * edge_x) / (end_offset - start_offset)
    error = (offset_error + DOUBT * (abs(edge_x) + abs(edge_y))) / width
    from_nearer_end = min(along, 1 - along)
    edge_rise = edge[EDGE_END_Z] - edge[EDGE_START_Z]
    top = edge[EDGE_START_Z] + edge_rise * start_offset / (start_offset - end_offset)
    clearance = line.z + along * line.uz - top
    play = error * (abs(line.uz) + abs(edge_rise)) + DOUBT
    is_between_corners = min(abs(start_offset), abs(end_offset)) > offset_error
    how = _NEAR
    if from_nearer_end < -error:
        how = _MISSED
    elif clearance > play:
        how = _OVER
    elif clearance < -play and is_between_corners and from_nearer_end > error:
        how = _UNDER
    return _EdgePassing(how, along, error, bool(end_offset > start_offset))

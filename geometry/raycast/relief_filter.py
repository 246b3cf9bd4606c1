"""The float filter's test of slopes, roofs and whatever else is a relief.

A line whose ends are above every relief meets one only by passing under an edge; see `index.relief_edges`. The edges
near the line are tried sixteen at a time in float32, and those that are left one by one in float64.

OPEN means that the line touches no relief, and BLOCKED that the exact trace would find it blocked by one.
"""

import math

import numpy as np

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.backend.simd import WIDTH, at_most, greater, lesser, load, lowest_bit, spread
from crestline.geometry.index.filter_index import CEILING, HIGHEST_QUANTUM, QUANTUM_SHIFT, FilterIndex
from crestline.geometry.index.grid import cell_of, cells_met, rows_met
from crestline.geometry.index.relief_edges import (
    COARSE_EDGE_FIELDS,
    EDGE_END_X,
    EDGE_END_Y,
    EDGE_END_Z,
    EDGE_ROLE,
    EDGE_START_X,
    EDGE_START_Y,
    EDGE_START_Z,
)
from crestline.geometry.index.relief_heights import EVERY_RELIEF
from crestline.geometry.index.scene import OBSCURANT, Scene, relief_top
from crestline.geometry.primitives.lattice import DOUBT, Floats
from crestline.geometry.primitives.lines import Line
from crestline.geometry.raycast.obscurants import BLOCKED, OPEN, UNSURE

_COARSE_SLACK = 1024.0
"""Steps of slack for float32, which holds a coordinate to within 64."""


@inner
def filter_reliefs(scene: Scene, index: FilterIndex, line: Line, length: float, depth_share: float) -> int:
    """BLOCKED, OPEN or UNSURE, for a line of some length in plan. An obscurant may be seen into by a share of that."""
    grid, starts, edges, coarse = index.reliefs
    stride = len(coarse) // COARSE_EDGE_FIELDS
    x, y = float(line.x), float(line.y)
    origin_x, origin_y = spread(x), spread(y)
    east, north, rise = spread(line.ux / length), spread(line.uy / length), spread(line.uz / length)
    lowest_start = spread(line.z - _COARSE_SLACK * abs(line.uz / length))
    zero, far_end = spread(0.0), spread(length)

    verdict = OPEN
    first_row, end_row = rows_met(grid, y, y + line.uy, 0.0)
    for row in range(first_row, end_row):
        first_cell, end_cell = cells_met(grid, row, x, y, x + line.ux, y + line.uy, 0.0)
        first, end = starts[np.uint64(first_cell)], starts[np.uint64(end_cell)]
        while first < end:
            start_x = load(coarse, first + EDGE_START_X * stride) - origin_x
            start_y = load(coarse, first + EDGE_START_Y * stride) - origin_y
            end_x = load(coarse, first + EDGE_END_X * stride) - origin_x
            end_y = load(coarse, first + EDGE_END_Y * stride) - origin_y
            start_across, end_across = east * start_y - north * start_x, east * end_y - north * end_x
            start_along, end_along = east * start_x + north * start_y, east * end_x + north * end_y
            over_start = lowest_start + start_along * rise - load(coarse, first + EDGE_START_Z * stride)
            over_end = lowest_start + end_along * rise - load(coarse, first + EDGE_END_Z * stride)

            to_one_side = greater(lesser(start_across, end_across), zero - greater(start_across, end_across))
            beyond_an_end = greater(lesser(start_along, end_along) - far_end, zero - greater(start_along, end_along))
            away = greater(greater(to_one_side, beyond_an_end), lesser(over_start, over_end))
            candidates = at_most(away, spread(_COARSE_SLACK)) & ((1 << min(end - first, WIDTH)) - 1)
            while candidates:
                by_edge = _pass_edge(edges[first + lowest_bit(candidates)], line, depth_share)
                if by_edge == BLOCKED:
                    return BLOCKED
                verdict = max(verdict, by_edge)
                candidates &= candidates - 1
            first += WIDTH

    starts_above = _is_above_reliefs(scene, index, line.x, line.y, line.z)
    ends_above = _is_above_reliefs(scene, index, line.x + line.ux, line.y + line.uy, line.z + line.uz)
    return verdict if starts_above and ends_above else UNSURE


@inlined
def _is_above_reliefs(scene: Scene, index: FilterIndex, x: int, y: int, z: int) -> bool:
    ceiling = index.rasters[CEILING, np.uint64(cell_of(index.fine, x, y))]
    if min(z >> QUANTUM_SHIFT, HIGHEST_QUANTUM - 1) >= ceiling:
        return True
    top = relief_top(scene, EVERY_RELIEF, x, y)
    return z > top or top == 0


@inner
def _pass_edge(edge: Floats, line: Line, depth_share: float) -> int:
    start_x, start_y = edge[EDGE_START_X] - line.x, edge[EDGE_START_Y] - line.y
    end_x, end_y = edge[EDGE_END_X] - line.x, edge[EDGE_END_Y] - line.y
    start_offset = line.ux * start_y - line.uy * start_x
    end_offset = line.ux * end_y - line.uy * end_x
    offset_error = DOUBT * (abs(line.ux) + abs(line.uy))
    if min(start_offset, end_offset) > offset_error or max(start_offset, end_offset) < -offset_error:
        return OPEN
    width = math.fabs(end_offset - start_offset)
    if width <= 2 * offset_error:
        return UNSURE

    edge_x, edge_y = end_x - start_x, end_y - start_y
    along = (start_x * edge_y - start_y * edge_x) / (end_offset - start_offset)
    error = (offset_error + DOUBT * (abs(edge_x) + abs(edge_y))) / width
    from_nearer_end = min(along, 1 - along)
    edge_rise = edge[EDGE_END_Z] - edge[EDGE_START_Z]
    top = edge[EDGE_START_Z] + edge_rise * start_offset / (start_offset - end_offset)
    clearance = line.z + along * line.uz - top
    play = error * (abs(line.uz) + abs(edge_rise)) + DOUBT
    if from_nearer_end < -error or clearance > play:
        return OPEN
    may_be_seen_into = depth_share if edge[EDGE_ROLE] == OBSCURANT else 0.0
    is_between_corners = min(abs(start_offset), abs(end_offset)) > offset_error
    return (
        BLOCKED if is_between_corners and clearance < -play and from_nearer_end > may_be_seen_into + error else UNSURE
    )

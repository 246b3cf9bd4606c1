"""A uniform grid of square cells, and which of them a segment meets."""

import math
from typing import NamedTuple

import numpy as np

from crestline.geometry.backend.compiling import inner, kernel
from crestline.geometry.primitives.lattice import Floats, Ints

_MOST_CELLS = 1 << 21
_MOST_ACROSS = 4096
_SLACK = 1.0
"""Steps by which a segment is fattened, so that rounding never loses a cell."""


class Grid(NamedTuple):
    """Cells of 2**shift steps a side from the origin. Those on the border reach outward for ever."""

    shift: int
    columns: int
    rows: int


def grid_for(width: int, height: int, segments: Floats, per_cell: float = 1.0) -> Grid:
    """A grid with about `per_cell` segments to a cell, but coarse enough that long segments do not swamp it."""
    length = float(np.hypot(segments[:, 2] - segments[:, 0], segments[:, 3] - segments[:, 1]).sum())
    cells = min(max(len(segments) / per_cell, 1), _MOST_CELLS)
    side_by_count = math.sqrt(width * height / cells)
    side_by_length = length / (16 * len(segments) + _MOST_CELLS)
    side = max(side_by_count, side_by_length, max(width, height) / _MOST_ACROSS)
    shift = max(round(math.log2(max(side, 1))), 12)
    return Grid(shift, (width >> shift) + 1, (height >> shift) + 1)


@inner
def column_of(grid: Grid, x: float) -> int:
    return min(max(int(x) >> grid.shift, 0), grid.columns - 1)


@inner
def row_of(grid: Grid, y: float) -> int:
    return min(max(int(y) >> grid.shift, 0), grid.rows - 1)


@inner
def cell_of(grid: Grid, x: float, y: float) -> int:
    return row_of(grid, y) * grid.columns + column_of(grid, x)


@inner
def rows_met(grid: Grid, ay: float, by: float, spread: float = 0.0) -> tuple[int, int]:
    """The first row within `spread` of a segment, and the one after its last."""
    return row_of(grid, min(ay, by) - spread - _SLACK), row_of(grid, max(ay, by) + spread + _SLACK) + 1


@inner
def cells_met(grid: Grid, row: int, ax: float, ay: float, bx: float, by: float, spread: float = 0.0) -> tuple[int, int]:
    """The first cell of one row within `spread` of a segment, and the one after its last."""
    slack = spread + _SLACK
    west, east = ax, bx
    if ay != by:
        south, north = min(ay, by), max(ay, by)
        if row > 0:
            south = max(south, min(north, (row << grid.shift) - slack))
        if row < grid.rows - 1:
            north = min(north, max(south, ((row + 1) << grid.shift) + slack))
        run = (bx - ax) / (by - ay)
        west, east = ax + (south - ay) * run, ax + (north - ay) * run
    first, last = column_of(grid, min(west, east) - slack), column_of(grid, max(west, east) + slack)
    return row * grid.columns + first, row * grid.columns + last + 1


@kernel
def file_segments(grid: Grid, segments: Floats) -> tuple[Ints, Ints]:
    """Cell c holds the segments `filed[starts[c]:starts[c + 1]]`. Returns `starts` and `filed`.

    This is a counting sort: one pass counts each cell's segments, and a second files them.
    """
    starts = np.zeros(grid.columns * grid.rows + 2, np.int64)
    filed = starts
    for counting in (True, False):
        for number in range(len(segments)):
            ax, ay, bx, by = segments[number]
            first_row, end_row = rows_met(grid, ay, by, 0.0)
            for row in range(first_row, end_row):
                first, end = cells_met(grid, row, ax, ay, bx, by, 0.0)
                for cell in range(first, end):
                    if counting:
                        starts[cell + 2] += 1
                    else:
                        filed[starts[cell + 1]] = number
                        starts[cell + 1] += 1
        if counting:
            for cell in range(1, len(starts)):
                starts[cell] += starts[cell - 1]
            filed = np.zeros(starts[-1], np.int64)
    return starts, filed

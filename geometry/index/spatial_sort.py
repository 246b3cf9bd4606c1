"""Putting many lines in order of place, so that on a large table each finds its terrain in the processor's cache."""

import math

import numpy as np

from crestline.geometry.backend.compiling import kernel
from crestline.geometry.index.grid import Grid, cell_of
from crestline.geometry.primitives.lattice import HIGHEST, Floats, Ints

_TILES = 512


def by_place(starts: Floats, ends: Floats, steps: float, width: int, height: int) -> tuple[Ints, Floats, Floats]:
    """The rows of two N × 3 arrays, then the arrays themselves, in order of the tile that each line's middle is in."""
    shift = max(math.ceil(math.log2(width * height / _TILES) / 2), 0)
    dealt = np.empty(len(starts), np.int64), np.empty_like(starts), np.empty_like(ends)
    _deal(Grid(shift, (width >> shift) + 1, (height >> shift) + 1), steps, starts, ends, *dealt)
    return dealt


@kernel
def _deal(tiles: Grid, steps: float, starts: Floats, ends: Floats, rows: Ints, firsts: Floats, lasts: Floats) -> None:
    """A counting sort of the lines by tile, into `rows`, `firsts` and `lasts`."""
    tile = np.zeros(len(rows), np.uint32)
    places = np.zeros(tiles.columns * tiles.rows + 1, np.int64)
    for row in range(len(rows)):
        x, y = (starts[row, 0] + ends[row, 0]) * steps / 2, (starts[row, 1] + ends[row, 1]) * steps / 2
        if abs(x) <= HIGHEST and abs(y) <= HIGHEST:
            tile[row] = cell_of(tiles, x, y)
        places[tile[row] + 1] += 1
    for number in range(1, len(places)):
        places[number] += places[number - 1]
    for row in range(len(rows)):
        place = places[tile[row]]
        places[tile[row]] = place + 1
        rows[place] = row
        for axis in range(3):
            firsts[place, axis], lasts[place, axis] = starts[row, axis], ends[row, axis]

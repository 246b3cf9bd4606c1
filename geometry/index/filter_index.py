"""The float filter's data: rasters of least and greatest height, and the faces filed by cell."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from crestline.geometry.backend.compiling import inner, kernel
from crestline.geometry.backend.simd import WIDTH, Lanes
from crestline.geometry.index.faces import (
    ENCLOSURE_TOP,
    FIRM_TOP,
    HARD_TOP,
    LOOSE_TOP,
    OBSCURANT_TOP,
    SOLID_TOP,
    Faces,
    describe,
)
from crestline.geometry.index.grid import Grid, cells_met, file_segments, grid_for, rows_met
from crestline.geometry.index.scene import Scene, locate
from crestline.geometry.index.workspace import Workspace
from crestline.geometry.primitives.lattice import Floats, Ints

OPAQUE, FLOOR, CEILING = range(3)
"""The rasters. Over a whole cell: solid or obscurant reaches this high; hard solid does; nothing is higher."""
QUANTUM_SHIFT = 10
"""Raster heights are in units of 2**10 steps, about 0.004 in."""
HIGHEST_QUANTUM = 0xFFFF
WALL_ANY, WALL_SOLID, WALL_FLOATING, WALL_OBSCURANT = 4, 5, 6, 7
"""A wall after its ends: the top of anything on either side, of solids and of what floats; then each side's
obscurant."""

_RASTER_CELLS = 1 << 22
_FINEST_SHIFT = 16
_WALLS_PER_CELL = 8


class FilterIndex(NamedTuple):
    """`walls` holds a copy of each face for each cell that it meets, so that a row of cells is one run of memory.

    `coarse` is its first five columns as float32, one after another, each with some padding.
    """

    fine: Grid
    rasters: NDArray[np.uint16]
    grid: Grid
    starts: Ints
    walls: Floats
    coarse: Lanes
    complete: bool


def make_filter_index(scene: Scene, work: Workspace, faces: Faces, columns: Floats) -> FilterIndex:
    shift = max(math.ceil(math.log2(max(scene.width * scene.height / _RASTER_CELLS, 1)) / 2), _FINEST_SHIFT)
    fine = Grid(shift, (scene.width >> shift) + 1, (scene.height >> shift) + 1)
    tops = columns.max(axis=1, initial=0)
    heights = tops.max(axis=1), tops[:, SOLID_TOP], tops[:, LOOSE_TOP], columns[:, :, OBSCURANT_TOP]
    walls = np.column_stack([faces.ends, *heights])
    walls = walls[(columns[:, 0] != columns[:, 1]).any(axis=1)]
    grid = grid_for(scene.width, scene.height, walls, _WALLS_PER_CELL)
    starts, filed = file_segments(grid, np.ascontiguousarray(walls[:, :4]))
    rasters = _rasters(scene, work, fine, faces.ends, columns)
    if not faces.complete:
        rasters[:CEILING], rasters[CEILING] = 0, HIGHEST_QUANTUM
    walls = walls[filed]
    coarse = np.pad(walls[:, :5].T, ((0, 0), (0, WIDTH))).astype(np.float32).ravel()
    return FilterIndex(fine, rasters, grid, starts, walls, coarse, faces.complete)


@inner
def _quantised(row: Floats) -> tuple[int, int, int]:
    ceiling = int(max(row[SOLID_TOP], row[OBSCURANT_TOP], row[ENCLOSURE_TOP], row[LOOSE_TOP]))
    return (
        min(int(max(row[SOLID_TOP], row[OBSCURANT_TOP])) >> QUANTUM_SHIFT, HIGHEST_QUANTUM - 1),
        min(int(row[HARD_TOP]) >> QUANTUM_SHIFT, HIGHEST_QUANTUM - 1),
        min(-(-ceiling >> QUANTUM_SHIFT), HIGHEST_QUANTUM),
    )


@kernel
def _rasters(scene: Scene, work: Workspace, fine: Grid, ends: Floats, columns: Floats) -> NDArray[np.uint16]:
    rasters = np.zeros((3, fine.columns * fine.rows), np.uint16)
    crossed = np.zeros(fine.columns * fine.rows, np.bool_)
    for face in range(len(ends)):
        left, right = _quantised(columns[face, 0]), _quantised(columns[face, 1])
        first_row, end_row = rows_met(fine, ends[face, 1], ends[face, 3], 0.0)
        for row in range(first_row, end_row):
            first, end = cells_met(fine, row, ends[face, 0], ends[face, 1], ends[face, 2], ends[face, 3], 0.0)
            for cell in range(first, end):
                for raster in (OPAQUE, FLOOR):
                    least = min(left[raster], right[raster])
                    rasters[raster, cell] = min(rasters[raster, cell], least) if crossed[cell] else least
                rasters[CEILING, cell] = max(rasters[CEILING, cell], left[CEILING], right[CEILING])
                crossed[cell] = True
    heights, plain = np.zeros(FIRM_TOP + 1), (0, 0, 0)
    for cell in range(len(crossed)):
        if not crossed[cell]:
            if cell % fine.columns == 0 or crossed[cell - 1]:
                x, y = (cell % fine.columns) << fine.shift, (cell // fine.columns) << fine.shift
                locate(scene, x, y, 1, 0, 1, work.containing_regions[0])
                describe(scene.regions, work.modes, work.containing_regions[0], heights)
                plain = _quantised(heights)
            rasters[OPAQUE, cell], rasters[FLOOR, cell], rasters[CEILING, cell] = plain
    return rasters

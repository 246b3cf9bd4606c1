"""The float filter's data: rasters of least and greatest height, and the faces filed by cell.

Raster heights are rounded the safe way: least heights down, and greatest heights up.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from crestline.geometry.backend.compiling import inner, kernel
from crestline.geometry.backend.simd import WIDTH, Lanes
from crestline.geometry.index.bvh import RELIEF
from crestline.geometry.index.faces import (
    COLUMN_FIELDS,
    ENCLOSURE_TOP,
    HARD_TOP,
    LEFT_SIDE,
    LOOSE_TOP,
    OBSCURANT_TOP,
    RIGHT_SIDE,
    SOLID_TOP,
    Faces,
    describe,
    face_columns,
)
from crestline.geometry.index.grid import Grid, cells_met, file_segments, grid_for, rows_met
from crestline.geometry.index.movables import CYLINDER_COLUMNS
from crestline.geometry.index.relief_edges import NO_RELIEF_EDGES, ReliefEdges, filed_edges, height_bounds, tops_of
from crestline.geometry.index.scene import BOUNDS, LEFT_HAND, ROLE, Scene, locate
from crestline.geometry.index.workspace import IGNORED, Workspace
from crestline.geometry.primitives.lattice import HIGHEST, Floats, Ints

OPAQUE, FLOOR, CEILING = range(3)
"""The rasters. Over a whole cell: a solid or an obscurant reaches this high; a hard solid does; nothing is higher."""
QUANTUM_SHIFT = 10
"""Raster heights are in units of 2**10 steps, about 0.004 in."""
HIGHEST_QUANTUM = 0xFFFF

WALL_START_X, WALL_START_Y, WALL_END_X, WALL_END_Y = range(4)
"""A wall is a face whose two sides differ. Its row begins with its ends."""
WALL_ANY, WALL_SOLID, WALL_FLOATING = 4, 5, 6
"""The highest top on either side: of anything, of the solids, and of the slabs and meshes."""
WALL_LEFT_OBSCURANT, WALL_RIGHT_OBSCURANT = 7, 8
COARSE_FIELDS = WALL_ANY + 1

_RASTER_CELLS = 1 << 22
_FINEST_SHIFT = 16
_WALLS_PER_CELL = 8


class FilterIndex(NamedTuple):
    fine: Grid
    """The grid of the rasters."""
    rasters: NDArray[np.uint16]
    grid: Grid
    """The grid that the walls are filed in."""
    starts: Ints
    """Where each cell's walls begin."""
    walls: Floats
    """A copy of each wall for each cell that it meets, so that a row of cells is one run of memory."""
    coarse: Lanes
    """The first `COARSE_FIELDS` columns of `walls` as float32, one column after another, each padded."""
    complete: bool
    cylinders: Floats
    """Bounds on the scene's last regions, which move. The other fields know nothing of those. See `movables`."""
    reliefs: ReliefEdges = NO_RELIEF_EDGES
    """The rasters allow for the reliefs, but the walls do not."""


class _CellHeights(NamedTuple):
    opaque: int
    floor: int
    ceiling: int


def make_filter_index(scene: Scene, work: Workspace, faces: Faces, columns: Floats) -> FilterIndex:
    index = level_filter_index(scene, work, faces, columns)
    if not scene.triangles[:, RELIEF].any():
        return index
    tops = tops_of(scene)
    opaque, hard, highest = (heights / (1 << QUANTUM_SHIFT) for heights in height_bounds(index.fine, tops))
    for raster, quanta in ((OPAQUE, opaque), (FLOOR, hard)):
        index.rasters[raster] = np.maximum(index.rasters[raster], np.minimum(quanta, HIGHEST_QUANTUM - 1))
    index.rasters[CEILING] = np.maximum(index.rasters[CEILING], np.minimum(np.ceil(highest), HIGHEST_QUANTUM))
    quanta = index.rasters[CEILING].astype(np.float64)
    ceilings = np.where(quanta == HIGHEST_QUANTUM, 2 * HIGHEST, quanta * (1 << QUANTUM_SHIFT))
    return index._replace(reliefs=filed_edges(scene, tops, index.fine, ceilings))


def level_filter_index(scene: Scene, work: Workspace, faces: Faces, columns: Floats) -> FilterIndex:
    """The filter's data for all but the reliefs."""
    if len(bounds := np.flatnonzero(scene.regions[:, ROLE] == BOUNDS)):
        work = work._replace(modes=np.zeros_like(work.modes))
        work.modes[bounds] = IGNORED
        columns = face_columns(scene.regions, work.modes, faces)
    fine = _raster_grid(scene)
    rasters = _rasters(scene, work, fine, faces.ends, columns)
    if not faces.complete:
        rasters[OPAQUE] = rasters[FLOOR] = 0
        rasters[CEILING] = HIGHEST_QUANTUM
    walls = _walls(faces, columns)
    grid = grid_for(scene.width, scene.height, walls, _WALLS_PER_CELL)
    starts, filed = file_segments(grid, np.ascontiguousarray(walls[:, :WALL_ANY]))
    walls = walls[filed]
    coarse = np.pad(walls[:, :COARSE_FIELDS].T, ((0, 0), (0, WIDTH))).astype(np.float32).ravel()
    return FilterIndex(fine, rasters, grid, starts, walls, coarse, faces.complete, np.zeros((0, CYLINDER_COLUMNS)))


def _raster_grid(scene: Scene) -> Grid:
    cell_area = max(scene.width * scene.height / _RASTER_CELLS, 1)
    shift = max(math.ceil(math.log2(cell_area) / 2), _FINEST_SHIFT)
    return Grid(shift, (scene.width >> shift) + 1, (scene.height >> shift) + 1)


def _walls(faces: Faces, columns: Floats) -> Floats:
    higher_side = columns.max(axis=1, initial=0)
    tops = higher_side.max(axis=1), higher_side[:, SOLID_TOP], higher_side[:, LOOSE_TOP]
    rows = np.column_stack([faces.ends, *tops, columns[:, :, OBSCURANT_TOP]])
    sides_differ = (columns[:, LEFT_SIDE] != columns[:, RIGHT_SIDE]).any(axis=1)
    walls: Floats = rows[sides_differ]
    return walls


@inner
def _quantised(column: Floats) -> _CellHeights:
    opaque = int(max(column[SOLID_TOP], column[OBSCURANT_TOP]))
    ceiling = int(max(column[SOLID_TOP], column[OBSCURANT_TOP], column[ENCLOSURE_TOP], column[LOOSE_TOP]))
    return _CellHeights(
        min(opaque >> QUANTUM_SHIFT, HIGHEST_QUANTUM - 1),
        min(int(column[HARD_TOP]) >> QUANTUM_SHIFT, HIGHEST_QUANTUM - 1),
        min(-(-ceiling >> QUANTUM_SHIFT), HIGHEST_QUANTUM),
    )


@kernel
def _rasters(scene: Scene, work: Workspace, fine: Grid, ends: Floats, columns: Floats) -> NDArray[np.uint16]:
    """A cell that faces cross takes the bounds of their columns. Any other has one column, like the cell before it."""
    rasters = np.zeros((3, fine.columns * fine.rows), np.uint16)
    is_crossed = np.zeros(fine.columns * fine.rows, np.bool_)
    for face in range(len(ends)):
        left, right = _quantised(columns[face, LEFT_SIDE]), _quantised(columns[face, RIGHT_SIDE])
        start_x, start_y, end_x, end_y = ends[face]
        first_row, end_row = rows_met(fine, start_y, end_y, 0.0)
        for row in range(first_row, end_row):
            first_cell, end_cell = cells_met(fine, row, start_x, start_y, end_x, end_y, 0.0)
            for cell in range(first_cell, end_cell):
                for raster in (OPAQUE, FLOOR):
                    least = min(left[raster], right[raster])
                    rasters[raster, cell] = min(rasters[raster, cell], least) if is_crossed[cell] else least
                rasters[CEILING, cell] = max(rasters[CEILING, cell], left.ceiling, right.ceiling)
                is_crossed[cell] = True

    containing = work.containing_regions[0]
    column = np.zeros(COLUMN_FIELDS)
    heights = _CellHeights(0, 0, 0)
    for cell in range(len(is_crossed)):
        if is_crossed[cell]:
            continue
        if cell % fine.columns == 0 or is_crossed[cell - 1]:
            x, y = (cell % fine.columns) << fine.shift, (cell // fine.columns) << fine.shift
            locate(scene, x, y, 1, 0, LEFT_HAND, containing)
            describe(scene.regions, work.modes, containing, column)
            heights = _quantised(column)
        rasters[OPAQUE, cell], rasters[FLOOR, cell], rasters[CEILING, cell] = heights
    return rasters

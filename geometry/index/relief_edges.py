"""The edges of the reliefs that a line could pass under, and the reliefs' least and greatest heights in a raster.

Along a line, a relief's height is straight between its edges. So a line whose ends are above a relief goes into it
only if it passes under an edge: one on the outline, or one where the surface bends downwards. Edges in a hollow can
therefore be left out, but for those of an obscurant, which a line may be inside. All the hills are taken as one relief.
"""

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from crestline.geometry.backend.compiling import inlined, kernel
from crestline.geometry.backend.simd import WIDTH, Lanes
from crestline.geometry.index.bvh import MESH_REGION, RELIEF, RELIEF_TOP
from crestline.geometry.index.grid import Grid, cells_met, file_segments, grid_for, rows_met
from crestline.geometry.index.relief_heights import THE_GROUND
from crestline.geometry.index.scene import GROUND, OBSCURANT, ROLE, SOFT, Scene
from crestline.geometry.index.triangles import twin_sides
from crestline.geometry.primitives.lattice import Bools, Floats, Ints

EDGE_START_X, EDGE_START_Y, EDGE_END_X, EDGE_END_Y, EDGE_START_Z, EDGE_END_Z = range(6)
"""The first columns of an edge."""
COARSE_EDGE_FIELDS = 6
EDGE_ROLE = 6
"""That of its region."""
LEFT_GRADIENT, RIGHT_GRADIENT = 7, 9
"""The rise for each step east and north, of the triangle on each hand. On an outline, the right one is not a number."""
EDGE_RELIEF = 11
EDGE_COLUMNS = 12

_EDGES_PER_CELL = 5
_NEARLY_STRAIGHT = 1e-9


class ReliefEdges(NamedTuple):
    """Edges filed by cell, as the walls of `FilterIndex` are."""

    grid: Grid
    starts: Ints
    edges: Floats
    coarse: Lanes
    ceiling_grid: Grid
    ceilings: NDArray[np.int32]
    """For each cell of that grid, a height above all the terrain within half a cell of it."""


class ReliefTops(NamedTuple):
    """The triangles on top of a scene's reliefs, those of each relief together."""

    corners: Ints
    gradients: Floats
    reliefs: Ints
    """The region of each, or `THE_GROUND`."""
    regions: Ints
    """Its row of the scene's regions."""
    twins: Ints
    """See `twin_sides`. A twin is in the same relief."""


class HeightBounds(NamedTuple):
    """For each cell of a raster: what any relief fills throughout, what a hard one does, and the highest of all."""

    opaque: Floats
    hard: Floats
    highest: Floats


def tops_of(scene: Scene) -> ReliefTops:
    rows = scene.triangles[scene.triangles[:, RELIEF] == RELIEF_TOP]
    regions = scene.regions[rows[:, MESH_REGION]]
    reliefs = np.where(regions[:, ROLE] == GROUND, THE_GROUND, rows[:, MESH_REGION])
    order = np.argsort(reliefs, kind="stable")
    corners, reliefs = rows[order, :MESH_REGION].reshape(-1, 3, 3), reliefs[order]
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    twins = twin_sides(np.dstack([corners, np.repeat(reliefs, 3).reshape(-1, 3)]))
    return ReliefTops(corners, -normals[:, :2] / normals[:, 2:], reliefs, regions[order], twins)


def edges_of(tops: ReliefTops) -> Floats:
    """Each edge that is on an outline or not in a hollow, once; and all of an obscurant's."""
    twins = tops.twins.ravel()
    sides = np.flatnonzero(twins < np.arange(len(twins)))
    starts = tops.corners.reshape(-1, 3)[sides]
    ends = np.roll(tops.corners, -1, axis=1).reshape(-1, 3)[sides]
    left = tops.gradients[sides // 3]
    right = np.where(twins[sides, None] < 0, np.nan, tops.gradients[twins[sides] // 3])
    leftwards = (ends - starts)[:, [1, 0]] * (-1, 1)
    steepening = ((left - right) * leftwards).sum(axis=1)
    is_in_hollow = steepening > _NEARLY_STRAIGHT * ((np.abs(left) + np.abs(right)) * np.abs(leftwards)).sum(axis=1)
    columns = [starts[:, :2], ends[:, :2], starts[:, 2], ends[:, 2], tops.regions[sides // 3, ROLE], left, right]
    edges = np.column_stack([*columns, tops.reliefs[sides // 3]])
    return np.ascontiguousarray(edges[~is_in_hollow | (edges[:, EDGE_ROLE] == OBSCURANT)])


def filed_edges(scene: Scene, tops: ReliefTops, fine: Grid, highest: Floats) -> ReliefEdges:
    """`highest` is the greatest height in each cell of a fine raster."""
    edges = edges_of(tops)
    grid = grid_for(scene.width, scene.height, edges, _EDGES_PER_CELL)
    starts, filed = file_segments(grid, np.ascontiguousarray(edges[:, :EDGE_START_Z]))
    edges = edges[filed]
    coarse = np.pad(edges[:, :COARSE_EDGE_FIELDS].T, ((0, 0), (0, WIDTH))).astype(np.float32).ravel()
    return ReliefEdges(grid, starts, edges, coarse, *_ceilings(fine, highest))


def _ceilings(fine: Grid, highest: Floats) -> tuple[Grid, NDArray[np.int32]]:
    """Each cell is four of the fine ones across. Their own slack of a step covers the rounding of a probe's place."""
    grid = Grid(fine.shift + 2, (fine.columns + 3) // 4, (fine.rows + 3) // 4)
    heights = np.pad(highest.reshape(fine.rows, fine.columns), (2, 5))
    for axis, count in ((0, grid.rows), (1, grid.columns)):
        heights = sliding_window_view(heights, 8, axis).take(4 * np.arange(count), axis).max(axis=2)
    return grid, (np.ceil(heights).ravel() + 1).astype(np.int32)


NO_RELIEF_EDGES = ReliefEdges(
    grid=Grid(30, 1, 1),
    starts=np.zeros(3, np.int64),
    edges=np.zeros((0, EDGE_COLUMNS)),
    coarse=np.zeros(0, np.float32),
    ceiling_grid=Grid(30, 1, 1),
    ceilings=np.zeros(1, np.int32),
)


def height_bounds(fine: Grid, tops: ReliefTops) -> HeightBounds:
    bounds = HeightBounds(*np.zeros((3, fine.columns * fine.rows)))
    is_hard = (tops.regions[:, ROLE] != OBSCURANT) & (tops.regions[:, SOFT] == 0)
    _fill_bounds(fine, tops.corners, tops.gradients, tops.reliefs, tops.twins, is_hard, bounds)
    return bounds


@kernel
def _fill_bounds(
    fine: Grid, corners: Ints, gradients: Floats, reliefs: Ints, twins: Ints, is_hard: Bools, bounds: HeightBounds
) -> None:
    """A relief covers every cell that its triangles meet and its outline does not."""
    lowest = np.full(len(bounds.highest), np.inf)
    met = np.empty(len(lowest), np.int64)
    met_count = 0
    for number in range(len(corners)):
        triangle = corners[number]
        south = min(triangle[0, 1], triangle[1, 1], triangle[2, 1])
        north = max(triangle[0, 1], triangle[1, 1], triangle[2, 1])
        first_row, end_row = rows_met(fine, float(south), float(north), 0.0)
        for row in range(first_row, end_row):
            spans = _span_of(fine, row, triangle, 0), _span_of(fine, row, triangle, 1), _span_of(fine, row, triangle, 2)
            for cell in range(min(spans[0][0], spans[1][0], spans[2][0]), max(spans[0][1], spans[1][1], spans[2][1])):
                low, high = _heights_over(fine, row, cell - row * fine.columns, triangle, gradients[number])
                for side in range(3):
                    if twins[number, side] < 0 and spans[side][0] <= cell < spans[side][1]:
                        low = 0.0
                if lowest[cell] == np.inf:
                    met[met_count] = cell
                    met_count += 1
                lowest[cell] = min(lowest[cell], low)
                bounds.highest[cell] = max(bounds.highest[cell], high)

        if number == len(corners) - 1 or reliefs[number + 1] != reliefs[number]:
            for cell in met[:met_count]:
                bounds.opaque[cell] = max(bounds.opaque[cell], lowest[cell])
                if is_hard[number]:
                    bounds.hard[cell] = max(bounds.hard[cell], lowest[cell])
                lowest[cell] = np.inf
            met_count = 0


@inlined
def _span_of(fine: Grid, row: int, triangle: Ints, side: int) -> tuple[int, int]:
    """The first cell of a row that a side meets, and the one after its last. The span is backwards if it meets none."""
    start, end = triangle[side], triangle[(side + 1) % 3]
    first_row, end_row = rows_met(fine, float(start[1]), float(end[1]), 0.0)
    if not first_row <= row < end_row:
        return fine.columns * fine.rows, 0
    return cells_met(fine, row, float(start[0]), float(start[1]), float(end[0]), float(end[1]), 0.0)


@inlined
def _heights_over(fine: Grid, row: int, column: int, triangle: Ints, gradient: Floats) -> tuple[float, float]:
    """Bounds on a triangle's height within a cell, with a step to spare. A cell on the border has no outer side."""
    low = float(min(triangle[0, 2], triangle[1, 2], triangle[2, 2]))
    high = float(max(triangle[0, 2], triangle[1, 2], triangle[2, 2]))
    if 0 < row < fine.rows - 1 and 0 < column < fine.columns - 1:
        half = float(1 << (fine.shift - 1))
        east, north = (2 * column + 1) * half - triangle[0, 0], (2 * row + 1) * half - triangle[0, 1]
        middle = triangle[0, 2] + gradient[0] * east + gradient[1] * north
        play = (abs(gradient[0]) + abs(gradient[1])) * (half + 1)
        low, high = min(max(low, middle - play), high), max(min(high, middle + play), low)
    return max(low - 1, 0.0), high + 1

"""What moves, such as a body or a cloud: laying it over a scene without building that scene's index again.

The problem. An index takes many times longer to build than a question takes to answer, and a game moves something
between any two questions.

The method. For the exact kernels, the moving regions are appended to a copy of the scene's arrays and filed in the grid
that it already has. They then see one scene, and cannot tell what moves from what does not. The float filter keeps the
rasters and walls of the scene beneath, with a list of upright cylinders that bound the moving regions. What it proves
blocked is still blocked, and it is unsure of any other line that comes near a cylinder.

The cost is that of copying the scene's edges and cells, and of filing the moving edges.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import shapely

from crestline.geometry.backend.compiling import inlined, inner, kernel
from crestline.geometry.backend.integers import cross
from crestline.geometry.index.bvh import MESH_REGION, TRIANGLE_COLUMNS
from crestline.geometry.index.grid import Grid, column_of, row_of
from crestline.geometry.index.regions import Region, Role
from crestline.geometry.index.scene import (
    ANCHOR_X,
    ANCHOR_Y,
    BOTTOM,
    CAN_ENCLOSE,
    DRAPED,
    END_X,
    END_Y,
    FIRST_EDGE,
    FIRST_MEMBER,
    OWNER,
    REGION,
    ROLE,
    START_X,
    START_Y,
    THING,
    TOP,
    Scene,
    edge_from,
)
from crestline.geometry.index.workspace import IGNORED
from crestline.geometry.primitives.lattice import HIGHEST, LOWEST, Floats, Ints
from crestline.geometry.primitives.lines import Line

_EDGE_COUNT = THING
"""A movable's region has the columns of a scene's, except that the last is the number of its edges."""
CENTRE_X, CENTRE_Y, RADIUS, _LOW, _HIGH = range(5)
"""The first columns of a bounding cylinder."""
FIRST_OWN_EDGE, END_OWN_EDGE = 5, 6
"""The scene's edges that are those of its region."""
CYLINDER_COLUMNS = 7
_SLACK = 4.0
"""Steps by which a cylinder is grown, to cover all rounding."""
_MOST_CYLINDERS = 1024
"""Trying more than these would cost more than the exact trace, which has a grid."""
_NO_TRIANGLES = np.zeros((0, TRIANGLE_COLUMNS), np.int64)


@dataclass(frozen=True, eq=False)
class Movable:
    """The solid regions of one thing, about its own origin. `edges` holds those of each region in turn."""

    regions: Ints
    edges: Ints
    triangles: Ints
    """Those of its first region, if that is a shell or has a relief."""

    @classmethod
    def of_region(cls, region: Region) -> "Movable":
        """One region, whose shape is a polygon."""
        rings = shapely.get_rings(shapely.orient_polygons(region.shape))
        edges = np.concatenate([_edges_round(shapely.get_coordinates(ring)) for ring in rings])
        row = [region.role, 0, region.top, region.bottom, region.soft, region.can_enclose, len(edges)]
        return cls(np.array([row], np.int64), edges, _NO_TRIANGLES if region.triangles is None else region.triangles)

    @classmethod
    def of_prisms(cls, prisms: Sequence[tuple[Floats, int, int]]) -> "Movable":
        """A body of convex upright prisms, each given as its corners anticlockwise, its bottom and its top.

        Each must stand on the one before, and within its outline.
        """
        edges = [_edges_round(corners) for corners, _, _ in prisms]
        rows = [
            [Role.BODY, 0, top, bottom, False, True, len(own)]
            for (_, bottom, top), own in zip(prisms, edges, strict=True)
        ]
        return cls(np.array(rows, np.int64), np.concatenate(edges), _NO_TRIANGLES)


def _edges_round(corners: Floats) -> Ints:
    edges = np.concatenate([corners, np.concatenate([corners[1:], corners[:1]])], axis=1).astype(np.int64)
    with_length: Ints = edges[(edges[:, :END_X] != edges[:, END_X:]).any(axis=1)]
    return with_length


class MovableStack(NamedTuple):
    """Some movables, end to end."""

    regions: Ints
    edges: Ints
    region_counts: Ints
    meshes: dict[int, Ints]
    """The triangles of each that has any, by its number."""


def stacked(movables: Sequence[Movable]) -> MovableStack:
    """There must be at least one."""
    return MovableStack(
        np.concatenate([movable.regions for movable in movables]),
        np.concatenate([movable.edges for movable in movables]),
        np.array([len(movable.regions) for movable in movables]),
        {number: movable.triangles for number, movable in enumerate(movables) if len(movable.triangles)},
    )


def placed_triangles(stack: MovableStack, places: Ints, first_region: int) -> list[Ints]:
    """The triangles of each mesh in a stack, in their places and with their regions' numbers in the scene."""
    first_regions = first_region + np.cumsum(stack.region_counts) - stack.region_counts
    placed = []
    for number, own in stack.meshes.items():
        triangles = own.copy()
        triangles[:, :MESH_REGION] += np.tile(places[number], 3)
        triangles[:, MESH_REGION] = first_regions[number]
        placed.append(triangles)
    return placed


@kernel
def append_movables(
    scene: Scene, own_regions: Ints, own_edges: Ints, region_counts: Ints, places: Ints, owners: Ints
) -> tuple[Ints, Ints, Floats]:
    """The scene's regions and edges with a stack's after them, and the cylinder round each new region."""
    region, edge = len(scene.regions), len(scene.edges)
    regions = np.empty((region + len(own_regions), THING + 1), np.int64)
    edges = np.empty((edge + len(own_edges), REGION + 1), np.int64)
    cylinders = np.empty((len(own_regions), CYLINDER_COLUMNS))
    _copy_rows(scene.regions, regions)
    _copy_rows(scene.edges, edges)
    for movable in range(len(region_counts)):
        x, y, z = places[movable]
        first_region = region
        for _ in range(region_counts[movable]):
            own = own_regions[region - len(scene.regions)]
            for column in range(CAN_ENCLOSE + 1):
                regions[region, column] = own[column]
            regions[region, OWNER] = owners[movable]
            regions[region, THING] = first_region
            regions[region, BOTTOM] += z
            regions[region, TOP] += z
            first_edge = edge
            for _ in range(own[_EDGE_COUNT]):
                moved = edge_from(own_edges, edge - len(scene.edges), -x, -y)
                edges[edge, START_X], edges[edge, START_Y], edges[edge, END_X], edges[edge, END_Y] = moved
                edges[edge, REGION] = region
                edge += 1
            cylinder = cylinders[region - len(scene.regions)]
            _bound(regions[region], edges[first_edge:edge], cylinder)
            cylinder[FIRST_OWN_EDGE], cylinder[END_OWN_EDGE] = first_edge, edge
            region += 1
    return regions, edges, cylinders


@inlined
def _copy_rows(rows: Ints, copy: Ints) -> None:
    for row in range(len(rows)):
        for column in range(rows.shape[1]):
            copy[row, column] = rows[row, column]


@inlined
def _bound(region: Ints, edges: Ints, cylinder: Floats) -> None:
    west, south, east, north = _box_round(edges)
    x, y = (west + east) / 2, (south + north) / 2
    squared_radius = 0.0
    for edge in range(len(edges)):
        squared_radius = max(squared_radius, (edges[edge, START_X] - x) ** 2 + (edges[edge, START_Y] - y) ** 2)
    follows_ground = region[ROLE] == DRAPED
    cylinder[CENTRE_X], cylinder[CENTRE_Y] = x, y
    cylinder[RADIUS] = math.sqrt(squared_radius) + _SLACK
    cylinder[_LOW] = LOWEST if follows_ground else region[BOTTOM] - _SLACK
    cylinder[_HIGH] = math.inf if follows_ground else region[TOP] + _SLACK


@inlined
def _box_round(edges: Ints) -> tuple[int, int, int, int]:
    """West, south, east and north of some closed rings."""
    if len(edges) == 0:
        return 0, 0, 0, 0
    west = east = edges[0, START_X]
    south = north = edges[0, START_Y]
    for edge in range(len(edges)):
        west, east = min(west, edges[edge, START_X]), max(east, edges[edge, START_X])
        south, north = min(south, edges[edge, START_Y]), max(north, edges[edge, START_Y])
    return west, south, east, north


class Filing(NamedTuple):
    """The arrays of a `Scene` that go by cell."""

    cells: Ints
    filed: Ints
    members: Ints
    is_sound: bool
    """If not, a new edge passes through an anchor, and the scene must be filed afresh."""


@kernel
def file_movables(scene: Scene, edges: Ints) -> Filing:
    """File the edges that follow the scene's own, keeping its grid and its anchors.

    This is a counting sort. While it runs, each cell's row says where its lists end, and they are filled backwards.
    """
    cells = np.zeros_like(scene.cells)
    if not _file_all(scene, edges, cells, scene.filed, scene.members, True):
        return Filing(scene.cells, scene.filed, scene.members, False)
    filed = np.empty(len(scene.filed) + cells[:, FIRST_EDGE].sum(), np.int64)
    members = np.empty(scene.cells[-1, FIRST_MEMBER] + cells[:, FIRST_MEMBER].sum(), np.int64)
    for cell in range(len(cells)):
        cells[cell, ANCHOR_X], cells[cell, ANCHOR_Y] = scene.cells[cell, ANCHOR_X], scene.cells[cell, ANCHOR_Y]
    _spread_out(scene.cells, scene.filed, cells, filed, FIRST_EDGE)
    _spread_out(scene.cells, scene.members, cells, members, FIRST_MEMBER)
    _file_all(scene, edges, cells, filed, members, False)
    return Filing(cells, filed, members, True)


@inner
def _spread_out(old_cells: Ints, old_items: Ints, cells: Ints, items: Ints, column: int) -> None:
    """Copy each cell's list, leaving room before it for the items counted in `cells`, which then says where it is."""
    room = 0
    for cell in range(len(cells) - 1):
        room += cells[cell, column]
        cells[cell, column] = old_cells[cell, column] + room
        for slot in range(old_cells[cell, column], old_cells[cell + 1, column]):
            items[slot + room] = old_items[slot]
    cells[-1, column] = old_cells[-1, column] + room


@inner
def _file_all(scene: Scene, edges: Ints, cells: Ints, filed: Ints, members: Ints, is_counting: bool) -> bool:
    """Put each new edge in the cells that its box meets, and each new region in those whose anchors it contains."""
    first_edge = len(scene.edges)
    for edge in range(len(scene.edges), len(edges)):
        start_x, start_y, end_x, end_y, region = edges[edge]
        box = min(start_x, end_x), min(start_y, end_y), max(start_x, end_x), max(start_y, end_y)
        rows, columns = _cells_round(scene.grid, box)
        for row in rows:
            for column in columns:
                _file(cells, row * scene.grid.columns + column, FIRST_EDGE, filed, edge, is_counting)
        if edge + 1 < len(edges) and edges[edge + 1, REGION] == region:
            continue

        outline = edges[first_edge : edge + 1]
        first_edge = edge + 1
        west, south, east, north = _box_round(outline)
        rows, columns = _cells_round(scene.grid, (west, south, east, north))
        for row in rows:
            for column in columns:
                cell = row * scene.grid.columns + column
                x, y = scene.cells[cell, ANCHOR_X], scene.cells[cell, ANCHOR_Y]
                side = _side_of(outline, x, y) if west <= x <= east and south <= y <= north else -1
                if side == 0:
                    return False
                if side > 0:
                    _file(cells, cell, FIRST_MEMBER, members, region, is_counting)
    return True


@inlined
def _cells_round(grid: Grid, box: tuple[int, int, int, int]) -> tuple[range, range]:
    """The rows and the columns within a step of a box."""
    west, south, east, north = box
    rows = range(row_of(grid, south - 1), row_of(grid, north + 1) + 1)
    return rows, range(column_of(grid, west - 1), column_of(grid, east + 1) + 1)


@inlined
def _file(cells: Ints, cell: int, column: int, items: Ints, item: int, is_counting: bool) -> None:
    if is_counting:
        cells[cell, column] += 1
    else:
        cells[cell, column] -= 1
        items[cells[cell, column]] = item


@inlined
def _side_of(outline: Ints, x: int, y: int) -> int:
    """1 if a point is inside an outline, −1 if outside, and 0 if on it. It counts the crossings due east."""
    side = -1
    for edge in range(len(outline)):
        start_x, start_y, end_x, end_y = edge_from(outline, edge, x, y)
        turn = cross(start_x, start_y, end_x, end_y)
        if turn == 0 and start_x * end_x + start_y * end_y <= 0:
            return 0
        if (start_y > 0) != (end_y > 0) and (turn > 0) == (end_y > 0):
            side = -side
    return side


def boxes_round(cylinders: Floats) -> Floats:
    """The west, south, east, north and top of a box round each cylinder."""
    centres, radii = cylinders[:, :RADIUS], cylinders[:, RADIUS, None]
    return np.column_stack([centres - radii, centres + radii, np.minimum(cylinders[:, _HIGH], HIGHEST)])


@inner
def may_meet_movable(cylinders: Floats, modes: Ints, first_region: int, line: Line) -> bool:
    """Whether a line comes into the cylinder of a region that is not ignored. `first_region` is that of the first."""
    if len(cylinders) > _MOST_CYLINDERS:
        return True
    length = math.sqrt(float(line.ux) ** 2 + float(line.uy) ** 2)
    east, north = (line.ux / length, line.uy / length) if length else (1.0, 0.0)
    for number in range(len(cylinders)):
        x, y = cylinders[number, CENTRE_X] - line.x, cylinders[number, CENTRE_Y] - line.y
        radius = cylinders[number, RADIUS]
        if abs(east * y - north * x) > radius:
            continue
        along = east * x + north * y
        if along < -radius or along > length + radius or modes[first_region + number] == IGNORED:
            continue
        enter = (along - radius) / length if along > radius else 0.0
        leave = (along + radius) / length if along + radius < length else 1.0
        rises = enter * line.uz, leave * line.uz
        if line.z + min(rises) <= cylinders[number, _HIGH] and line.z + max(rises) >= cylinders[number, _LOW]:
            return True
    return False

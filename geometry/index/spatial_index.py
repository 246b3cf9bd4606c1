"""The spatial index: regions, made ready for the kernels."""

import operator
import threading
from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np
import shapely

from crestline.geometry.index.bvh import MESH_REGION, TRIANGLE_COLUMNS, build_tree
from crestline.geometry.index.faces import Faces, cut_faces, distinct_columns, face_columns
from crestline.geometry.index.filter_index import FilterIndex, make_filter_index
from crestline.geometry.index.grid import file_segments, grid_for
from crestline.geometry.index.movables import MovableStack, append_movables, file_movables, placed_triangles
from crestline.geometry.index.regions import Region
from crestline.geometry.index.scene import GROUND, REGION, ROLE, THING, Scene, anchor_cells, footings
from crestline.geometry.index.things import things_of
from crestline.geometry.index.workspace import Capacity, Workspace, capacity_for, new_workspace
from crestline.geometry.primitives.lattice import Floats, Ints

_MOST_MOVING_EDGES_TO_A_CELL = 8
"""With more, the scene's grid is too coarse for what is laid over it. That scene is small, so all is filed afresh."""


class _Scratch(threading.local):
    """One thread's workspace, and what it has room for."""

    work: Workspace
    capacity = Capacity(0, 0, 0, 0, -1)


class Index:
    """Regions over a table top of `width` by `height`. Everything is in lattice steps."""

    def __init__(self, regions: Sequence[Region], width: int, height: int) -> None:
        fields = [(r.role, r.owner, r.top, r.bottom, r.soft, r.can_enclose) for r in regions]
        rows = np.column_stack([np.array(fields, np.int64).reshape(-1, THING), things_of(regions)])
        self.__setstate__(_filed_afresh(width, height, rows, _edges(regions), *build_tree(_triangles(regions))))

    def __getstate__(self) -> Scene:
        return self.scene

    def __setstate__(self, scene: Scene) -> None:
        self.scene = scene
        self._capacity = capacity_for(scene)
        self._scratch = _Scratch()

    def with_movables(self, stack: MovableStack, places: Ints, owners: Ints) -> "Index":
        """This index with some movables laid over it, each with its origin at one of N × 3 places."""
        return _OverlaidIndex(self, stack, places, owners)

    def work(self, facets: int = 0) -> Workspace:
        """This thread's scratch arrays, with room for the facets of a body's mesh."""
        scratch = self._scratch
        if scratch.capacity.facets < facets or any(map(operator.lt, scratch.capacity, self._capacity)):
            scratch.capacity = Capacity(*map(max, scratch.capacity, self._capacity._replace(facets=facets)))
            scratch.work = new_workspace(scratch.capacity)
        return scratch.work

    @cached_property
    def has_slopes(self) -> bool:
        """Whether any of the ground is a relief, so that it is not level between the faces."""
        return bool((self.scene.regions[self.scene.triangles[:, MESH_REGION], ROLE] == GROUND).any())

    @cached_property
    def faces(self) -> Faces:
        return cut_faces(self.scene, self.work())

    @cached_property
    def columns(self) -> Floats:
        """The columns either side of each face, when no region is an enclosure or ignored."""
        return face_columns(self.scene.regions, self.work().modes, self.faces)

    @cached_property
    def kinds(self) -> tuple[Ints, Floats]:
        """Each face's two columns, as rows among the different ones; and those rows."""
        return distinct_columns(self.columns)

    @cached_property
    def filter_index(self) -> FilterIndex:
        return make_filter_index(self.scene, self.work(), self.faces, self.columns)

    def ground_heights(self, points: Ints) -> Ints:
        """The ground at each of N × 2 points."""
        return footings(self.scene, np.ascontiguousarray(points), False)

    def standing_heights(self, points: Ints) -> Ints:
        """The same, or a deck where there is one."""
        return footings(self.scene, np.ascontiguousarray(points), True)


class _OverlaidIndex(Index):
    """It shares the filter's data and the workspaces of the index beneath. Only a viewshed needs faces of its own."""

    def __init__(self, beneath: Index, stack: MovableStack, places: Ints, owners: Ints) -> None:
        scene = beneath.scene
        regions, edges, self._cylinders = append_movables(
            scene, stack.regions, stack.edges, stack.region_counts, places, owners
        )
        tree = scene.triangles, scene.nodes
        if stack.meshes:
            tree = build_tree(np.concatenate([scene.triangles, *placed_triangles(stack, places, len(scene.regions))]))
        keeps_grid = len(stack.edges) <= _MOST_MOVING_EDGES_TO_A_CELL * len(scene.cells)
        if keeps_grid and (filing := file_movables(scene, edges)).is_sound:
            by_cell = filing.cells, filing.filed, filing.members
            self.scene = Scene(scene.width, scene.height, scene.grid, regions, edges, *by_cell, *tree)
        else:
            self.scene = _filed_afresh(scene.width, scene.height, regions, edges, *tree)
        deepest = beneath._capacity.deepest + len(stack.regions) + len(stack.edges)
        self._capacity = Capacity(len(edges), len(regions), len(self.scene.triangles), deepest)
        self._scratch = beneath._scratch
        self._beneath = beneath

    def __reduce__(self) -> tuple[Callable[..., object], tuple[type[Index]], Scene]:
        return Index.__new__, (Index,), self.scene

    @cached_property
    def filter_index(self) -> FilterIndex:
        beneath = self._beneath.filter_index
        return beneath._replace(cylinders=np.concatenate([beneath.cylinders, self._cylinders]))


def _filed_afresh(width: int, height: int, regions: Ints, edges: Ints, triangles: Ints, nodes: Ints) -> Scene:
    segments = np.ascontiguousarray(edges[:, :REGION], np.float64)
    grid = grid_for(width, height, segments)
    starts, filed = file_segments(grid, segments)
    cells, members = anchor_cells(grid, edges, starts, filed, len(regions))
    return Scene(width, height, grid, regions, edges, cells, filed, members, triangles, nodes)


def _edges(regions: Sequence[Region]) -> Ints:
    """Every edge of every region, with the region on its left."""
    shapes = shapely.orient_polygons(np.array([region.shape for region in regions], dtype=object))
    polygons, region_of = shapely.get_parts(shapes, return_index=True)
    rings, polygon_of = shapely.get_rings(polygons, return_index=True)
    corners, ring_of = shapely.get_coordinates(rings, return_index=True)
    starts = np.flatnonzero((ring_of[:-1] == ring_of[1:]) & (corners[:-1] != corners[1:]).any(axis=1))
    columns = [corners[starts], corners[starts + 1], region_of[polygon_of[ring_of[starts]]]]
    return np.ascontiguousarray(np.rint(np.column_stack(columns)), np.int64)


def _triangles(regions: Sequence[Region]) -> Ints:
    meshes = [(number, region.triangles) for number, region in enumerate(regions) if region.triangles is not None]
    triangles = np.concatenate([np.zeros((0, TRIANGLE_COLUMNS), np.int64), *(rows for _, rows in meshes)])
    triangles[:, MESH_REGION] = np.repeat([number for number, _ in meshes], [len(rows) for _, rows in meshes])
    return triangles

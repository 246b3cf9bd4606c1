"""The spatial index: regions, made ready for the kernels."""

import threading
from collections.abc import Sequence
from functools import cached_property

import numpy as np
import shapely

from crestline.geometry.index.bvh import MESH_REGION, TRIANGLE_COLUMNS, build_tree
from crestline.geometry.index.faces import Faces, cut_faces, distinct_columns, face_columns
from crestline.geometry.index.filter_index import FilterIndex, make_filter_index
from crestline.geometry.index.grid import file_segments, grid_for
from crestline.geometry.index.regions import Region
from crestline.geometry.index.scene import REGION, THING, Scene, anchor_cells, footings
from crestline.geometry.index.things import things_of
from crestline.geometry.index.workspace import Workspace, new_workspace
from crestline.geometry.primitives.lattice import Floats, Ints


class _Scratch(threading.local):
    """One thread's workspace, and the number of facets that it has room for."""

    work: Workspace
    facets = -1


class Index:
    """Regions over a table top of `width` by `height`. Everything is in lattice steps."""

    def __init__(self, regions: Sequence[Region], width: int, height: int) -> None:
        fields = [(r.role, r.owner, r.top, r.bottom, r.soft, r.can_enclose) for r in regions]
        rows = np.column_stack([np.array(fields, np.int64).reshape(-1, THING), things_of(regions)])
        edges = _edges(regions)
        segments = np.ascontiguousarray(edges[:, :REGION], np.float64)
        grid = grid_for(width, height, segments)
        starts, filed = file_segments(grid, segments)
        cells, members = anchor_cells(grid, edges, starts, filed, len(rows))
        triangles, nodes = build_tree(_triangles(regions))
        self.scene = Scene(width, height, grid, rows, edges, cells, filed, members, triangles, nodes)
        self._scratch = _Scratch()

    def __getstate__(self) -> Scene:
        return self.scene

    def __setstate__(self, scene: Scene) -> None:
        self.scene = scene
        self._scratch = _Scratch()

    def work(self, facets: int = 0) -> Workspace:
        """This thread's scratch arrays, with room for the facets of a body's mesh."""
        scratch = self._scratch
        if scratch.facets < facets:
            scratch.work = new_workspace(self.scene, facets)
            scratch.facets = facets
        return scratch.work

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

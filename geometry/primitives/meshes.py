"""A triangle mesh with its corners on the lattice."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
import shapely

from crestline.geometry.index.bvh import CLOSED, TRIANGLE_COLUMNS, build_tree
from crestline.geometry.index.regions import Region, Role
from crestline.geometry.primitives.lattice import Ints, Shape

if TYPE_CHECKING:
    from trimesh import Trimesh

_MARGIN = 4
"""Steps between a mesh and its box, so that a line that touches one is inside the other."""


@dataclass(frozen=True, eq=False)
class Mesh:
    """A closed mesh is a solid. An open one blocks only by its faces."""

    vertices: Ints = field(repr=False)
    faces: Ints = field(repr=False)

    @cached_property
    def triangles(self) -> Ints:
        """The rows that the kernels take, without the triangles that have no area."""
        corners = self.vertices[self.faces]
        normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
        closed = self._is_closed()
        if closed and (normals * (corners[:, 0] - self.vertices.mean(axis=0))).sum() < 0:
            corners = corners[:, ::-1]
        rows = np.zeros((len(corners), TRIANGLE_COLUMNS), np.int64)
        rows[:, :9], rows[:, CLOSED] = corners.reshape(-1, 9), closed
        return np.compress(normals.any(axis=1), rows, axis=0)

    @cached_property
    def tree(self) -> tuple[Ints, Ints]:
        return build_tree(self.triangles)

    @cached_property
    def peak(self) -> list[int]:
        """The plan position of the highest corner, or of the most central of them."""
        highest = self.vertices[self.vertices[:, 2] == self.vertices[:, 2].max(), :2]
        return [int(value) for value in highest[np.hypot(*highest.T).argmin()]]

    @property
    def footprint(self) -> Shape:
        """The convex hull in plan, given some width if the mesh is a single upright sheet."""
        hull = shapely.convex_hull(shapely.linestrings(self.vertices[:, :2]))
        return hull if hull.area else shapely.set_precision(hull.buffer(_MARGIN, cap_style="square"), 1)

    def moved(self, x: int, y: int, z: int) -> "Mesh":
        return Mesh(self.vertices + np.array([x, y, z]), self.faces)

    def trimesh(self, steps: int) -> "Trimesh":
        """A new trimesh, in a unit of so many lattice steps."""
        import trimesh

        return trimesh.Trimesh(self.vertices / steps, self.faces.copy(), process=False)

    def region(self, owner: int) -> Region:
        (west, south, bottom), (east, north, top) = (
            self.vertices.min(axis=0) - _MARGIN,
            self.vertices.max(axis=0) + _MARGIN,
        )
        return Region(shapely.box(west, south, east, north), Role.SHELL, owner, top, bottom, triangles=self.triangles)

    def _is_closed(self) -> bool:
        """Whether every edge is run along as often one way as the other."""
        starts, ends = self.faces.ravel(), np.roll(self.faces, 1, axis=1).ravel()
        count = len(self.vertices)
        return bool(np.array_equal(np.sort(starts * count + ends), np.sort(ends * count + starts)))

"""Solids with a sloping top: a hill, a roof, or whatever lies on a slope. Lengths are in lattice steps."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
import shapely

from crestline.geometry.index.bvh import RELIEF, RELIEF_BENEATH, RELIEF_TOP
from crestline.geometry.index.regions import Region, Role
from crestline.geometry.index.triangles import twin_sides
from crestline.geometry.primitives.lattice import WELD, Floats, Ints, Shape
from crestline.geometry.primitives.meshes import Mesh
from crestline.geometry.primitives.outlines import areas
from crestline.geometry.primitives.prisms import Prism, joined, mesh_of, solid_of, trimesh_of
from crestline.geometry.primitives.triangulation import doubled_areas, triangles_in

if TYPE_CHECKING:
    from manifold3d import Manifold
    from trimesh import Trimesh

NO_TRIANGLES = np.zeros((0, 3, 3), np.int64)
_COSINE_OF_CREASE = 0.999


@dataclass(frozen=True, eq=False)
class Relief:
    """`tops` is N × 3 × 3 corners of triangles, which run anticlockwise in plan and do not overlap there.

    It reaches down to a level `floor`; or, if it has a `thickness`, by that much everywhere. One that `is_raised` has
    open air beneath it, as a lintel has.
    """

    tops: Ints = field(repr=False)
    floor: int = 0
    thickness: int | None = None
    is_raised: bool = False

    @cached_property
    def solid(self) -> Mesh:
        """Its true shape, closed."""
        return _closed(self.tops, self.floor, self.thickness)

    @cached_property
    def obstacle(self) -> Mesh:
        """The same, sunk into the ground that it lies on, so that rounding leaves no gap between the two."""
        return self.solid if self.is_raised or self.thickness is None else _closed(self.tops, self.floor, None)

    @property
    def bottoms(self) -> Ints:
        """The height of its underside at each corner."""
        heights = self.tops[..., 2]
        return np.full_like(heights, self.floor) if self.thickness is None else heights - self.thickness

    @property
    def rim(self) -> Ints:
        """N × 2 × 3 ends of the sides that only one triangle has. The relief is on their left."""
        return _sides_of(self.tops)[twin_sides(self.tops).ravel() < 0]

    @property
    def creases(self) -> Ints:
        """The same for the sides where two triangles meet at an angle that shows."""
        twins = twin_sides(self.tops).ravel()
        normals = np.cross(self.tops[:, 1] - self.tops[:, 0], self.tops[:, 2] - self.tops[:, 0]).astype(np.float64)
        normals = np.repeat(normals / np.linalg.norm(normals, axis=1, keepdims=True), 3, axis=0)
        is_bent = (normals * normals[twins]).sum(axis=1) < _COSINE_OF_CREASE
        return np.compress(is_bent & (twins > np.arange(len(twins))), _sides_of(self.tops), axis=0)

    @cached_property
    def triangles(self) -> Ints:
        """The rows that the kernels take. They are marked as those of a relief, which is solid under its top."""
        rows = self.obstacle.triangles.copy()
        faces_up = doubled_areas(rows[:, :9].reshape(-1, 3, 3)) > 0
        rows[:, RELIEF] = np.where(faces_up, RELIEF_TOP, RELIEF_BENEATH)
        return rows

    def bounds(self, owner: int) -> Region:
        """The box round it, which tells the filters for level things to keep away."""
        corners = self.tops.reshape(-1, 3)
        west, south, _ = corners.min(axis=0) - WELD
        east, north, top = corners.max(axis=0) + WELD
        return Region(shapely.box(west, south, east, north), Role.BOUNDS, owner, top, self.floor - WELD)


def _sides_of(triangles: Ints) -> Ints:
    return np.stack([triangles, np.roll(triangles, -1, axis=1)], axis=2).reshape(-1, 2, 3)


def _closed(tops: Ints, floor: int, thickness: int | None) -> Mesh:
    """A side that no other triangle shares gets an upright wall down to the underside, so the top may have cliffs."""
    vertices, numbers = np.unique(tops.reshape(-1, 3), axis=0, return_inverse=True)
    count = len(vertices)
    faces = numbers.reshape(-1, 3)
    is_free = twin_sides(tops) < 0
    starts, ends = faces[is_free], np.roll(faces, -1, axis=1)[is_free]
    walls = [np.column_stack([ends, starts, starts + count]), np.column_stack([ends, starts + count, ends + count])]
    feet = vertices * (1, 1, 0) + (0, 0, floor) if thickness is None else vertices - (0, 0, thickness)
    vertices, merged = np.unique(np.vstack([vertices, feet]), axis=0, return_inverse=True)
    faces = merged[np.vstack([faces, *walls, faces[:, ::-1] + count])]
    has_three_corners = (faces != np.roll(faces, 1, axis=1)).all(axis=1)
    return Mesh(vertices, faces[has_three_corners])


def mesh_with_reliefs(prisms: Sequence[Prism], reliefs: Sequence[Relief], steps: int) -> "Trimesh":
    """One closed solid, or an upward surface if nothing has any thickness. The prisms' unit is so many steps."""
    import trimesh

    if not reliefs:
        return mesh_of(prisms)
    if all(relief.thickness == 0 for relief in reliefs):
        corners = np.concatenate([relief.tops for relief in reliefs]).reshape(-1, 3) / steps
        return trimesh.Trimesh(corners, np.arange(len(corners)).reshape(-1, 3))
    return trimesh_of(solid_with_reliefs(prisms, reliefs, steps))


def solid_with_reliefs(prisms: Sequence[Prism], reliefs: Sequence[Relief], steps: int) -> "Manifold":
    """The union of those that have some thickness."""
    level = solid_of(prism for prism in prisms if prism.top > prism.bottom)
    sloping = [relief.solid.trimesh(steps) for relief in reliefs if relief.thickness != 0]
    return level + joined(sloping) if sloping else level


def level_triangles(shape: Shape, height: int) -> Ints:
    """N × 3 × 3 corners of triangles that fill a shape at one height."""
    corners, _ = triangles_in(np.array([shape]))
    return np.dstack([corners, np.full((len(corners), 3), height)])


def clipped(triangles: Ints, plans: Shape, shape: Shape) -> Ints:
    """The parts of some triangles that are over a shape. `plans` is an array of their polygons.

    A new corner is rounded to the lattice, and its height is rounded up.
    """
    shapely.prepare(shape)
    is_whole = shapely.covers(shape, plans)
    is_cut = ~is_whole & shapely.intersects(shape, plans)
    pieces = [areas(piece) for piece in shapely.intersection(plans[is_cut], shape, grid_size=1)]
    corners, owners = triangles_in(np.array(pieces, dtype=object))
    heights = np.ceil(_heights_in_plane(triangles[is_cut][owners], corners) - 1e-6).astype(np.int64)
    return _seamless(np.concatenate([triangles[is_whole], np.dstack([corners, heights])]))


def _heights_in_plane(triangles: Ints, points: Ints) -> Floats:
    """The height of each triangle's plane at some points of its own, kept within the triangle's heights."""
    first = triangles[:, :1]
    normals = np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0]).astype(np.float64)
    falls = ((points - first[..., :2]) * normals[:, None, :2]).sum(axis=2) / normals[:, 2:]
    lowest, highest = triangles[..., 2].min(axis=1), triangles[..., 2].max(axis=1)
    return np.asarray(np.clip(first[..., 2] - falls, lowest[:, None], highest[:, None]))


def _seamless(triangles: Ints) -> Ints:
    """Neighbours that rounded the height of a shared corner differently all take the greatest. A cliff is kept."""
    corners, numbers = np.unique(triangles.reshape(-1, 3), axis=0, return_inverse=True)
    gaps = np.diff(corners, axis=0)
    is_last = np.ones(len(corners), bool)
    is_last[:-1] = gaps[:, :2].any(axis=1) | (gaps[:, 2] > 4 * WELD)
    lasts = np.flatnonzero(is_last)
    return np.asarray(corners[lasts[np.searchsorted(lasts, numbers)]].reshape(-1, 3, 3))

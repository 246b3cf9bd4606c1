"""Upright prisms, and their triangle meshes."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import Floats, Shape

if TYPE_CHECKING:
    from manifold3d import Manifold
    from trimesh import Trimesh


@dataclass(frozen=True)
class Prism:
    """A plan shape between two heights. With equal heights it is a flat surface."""

    geometry: Shape
    bottom: float
    top: float


def mesh_of(prisms: Iterable[Prism]) -> "Trimesh":
    """One closed solid from prisms with some thickness, or an upward surface from flat ones."""
    import trimesh

    pieces = [prism for prism in prisms if not prism.geometry.is_empty]
    if all(prism.top == prism.bottom for prism in pieces):
        triangles = [triangle for prism in pieces for triangle in _flat_triangles(prism)]
        corners = np.array(triangles).reshape(-1, 3)
        return trimesh.Trimesh(corners, np.arange(len(corners)).reshape(-1, 3))
    return trimesh_of(solid_of(pieces))


def solid_of(prisms: Iterable[Prism]) -> "Manifold":
    """The union of prisms."""
    from manifold3d import CrossSection, Manifold, OpType

    solids = []
    for prism in prisms:
        rings = shapely.get_rings(shapely.get_parts(shapely.orient_polygons(prism.geometry)))
        section = CrossSection([shapely.get_coordinates(ring)[:-1] for ring in rings])
        # Setting the heights, and not adding a thickness to one, keeps stacked prisms exactly in touch.
        solids.append(section.extrude(1).warp_batch(partial(_between, prism.bottom, prism.top)))
    return Manifold.batch_boolean(solids, OpType.Add)


def joined(meshes: Iterable["Trimesh"]) -> "Manifold":
    """The union of closed meshes."""
    from manifold3d import Manifold, Mesh64, OpType

    solids = [Manifold(Mesh64(np.array(mesh.vertices), np.array(mesh.faces, np.uint64))) for mesh in meshes]
    return Manifold.batch_boolean(solids, OpType.Add)


def trimesh_of(solid: "Manifold") -> "Trimesh":
    import trimesh

    mesh = solid.to_mesh64()
    # Merging equal corners would open the mesh where two parts meet along an edge.
    return trimesh.Trimesh(np.array(mesh.vert_properties), np.array(mesh.tri_verts), process=False)


def _between(bottom: float, top: float, corners: Floats) -> Floats:
    """The corners of a prism of height 1, moved to two given heights."""
    heights = np.where(corners[:, 2] > 0, top, bottom)
    return np.column_stack([corners[:, :2], heights])


def _flat_triangles(prism: Prism) -> list[list[tuple[float, float, float]]]:
    triangles = shapely.orient_polygons(shapely.get_parts(shapely.constrained_delaunay_triangles(prism.geometry)))
    return [[(x, y, prism.top) for x, y in triangle.exterior.coords[:3]] for triangle in triangles]

"""A table as closed solids for printing, in millimetres with z up. The table top is at z = 0, on a base."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import cast

import numpy as np
import shapely
import trimesh

from crestline.geometry.primitives.lattice import HIGHEST
from crestline.geometry.primitives.prisms import Prism, joined, mesh_of, solid_of, trimesh_of
from crestline.geometry.primitives.reliefs import solid_with_reliefs
from crestline.terrain_models.document.scale import SCALES
from crestline.terrain_models.formats.models.triangles import SIGNATURE
from crestline.terrain_models.table.features import Feature, ModelFeature
from crestline.terrain_models.table.internals import scale_of, true_shape
from crestline.terrain_models.table.kinds import kind_named
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.units import Unit

BASE = 3.0
"""The thickness of the table top, in millimetres."""

_FINEST = 1e-5
"""Millimetres. A text format is not trusted to keep corners apart that are closer."""


@dataclass(frozen=True)
class Solid:
    """`thing` is the feature or unit, or None for the table top."""

    name: str
    thing: Feature | Unit | None
    mesh: trimesh.Trimesh


def solids(table: Table) -> Iterator[Solid]:
    """The base, then each feature that is solid, cut off at the table's edges, then each unit."""
    factor, top = scale_of(table).steps / SCALES["mm"].steps, shapely.box(0, 0, *table.size)
    within = solid_of([Prism(top, -1, HIGHEST / scale_of(table).steps)])

    def solid(name: str, thing: Feature | Unit | None, mesh: trimesh.Trimesh) -> Solid:
        return Solid(name, thing, trimesh.Trimesh(mesh.vertices * factor, mesh.faces, process=False))

    yield solid("table", None, mesh_of([Prism(top, -BASE / factor, 0)]))
    for feature in table.features:
        if kind_named(feature.kind).is_cloud:
            continue
        if isinstance(feature, ModelFeature):
            mesh = feature.mesh
        else:
            mesh = trimesh_of(solid_with_reliefs(*true_shape(feature), scale_of(table).steps) ^ within)
        if len(mesh.faces):
            yield solid(feature.name, feature, mesh)
    for unit in table.units:
        yield solid(unit.name, unit, unit.mesh)


def one_solid(table: Table) -> trimesh.Trimesh:
    """Everything joined into one. An imported model that is not closed is added as it is."""
    closed: list[trimesh.Trimesh] = []
    others: list[trimesh.Trimesh] = []
    for solid in solids(table):
        (closed if solid.mesh.is_watertight and solid.mesh.is_winding_consistent else others).append(solid.mesh)
    return cast(trimesh.Trimesh, trimesh.util.concatenate([with_corners_apart(trimesh_of(joined(closed))), *others]))


def encode_stl(table: Table) -> bytes:
    return bytes(trimesh.exchange.stl.export_stl(one_solid(table)))


def encode_obj(table: Table) -> bytes:
    header = f"{SIGNATURE}, in millimetres with z up"
    return str(one_solid(table).export(file_type="obj", include_normals=False, header=header)).encode()


def with_corners_apart(mesh: trimesh.Trimesh) -> trimesh.Trimesh:
    """Readers join corners that are equal in single precision, which opens a mesh where parts meet along an edge.

    So any such corners are moved apart by the least that single precision can hold on a table of this size.
    """
    corners = np.array(mesh.vertices)
    least = max(float(np.spacing(np.float32(np.abs(corners).max()))), _FINEST)
    nudges = np.random.default_rng(0)
    while True:
        read = np.round(corners.astype(np.float32).astype(np.float64) / _FINEST)
        repeats = np.setdiff1d(np.arange(len(corners)), np.unique(read, axis=0, return_index=True)[1])
        if not len(repeats):
            return trimesh.Trimesh(corners, mesh.faces, process=False)
        corners[repeats] += nudges.integers(-1, 2, (len(repeats), 3)) * least

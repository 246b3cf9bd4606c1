"""A table as trimesh and PyVista objects: a named part for each thing, in the table's own units, with z up."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

import shapely
import trimesh

from crestline.geometry.primitives.prisms import Prism, mesh_of
from crestline.terrain_models.formats.models.colouring import colourer
from crestline.terrain_models.table.table import Table

if TYPE_CHECKING:
    import pyvista


class _NamedMesh(NamedTuple):
    name: str
    kind: str
    mesh: trimesh.Trimesh
    colour: str


def as_trimesh(table: Table) -> trimesh.Scene:
    scene = trimesh.Scene(base_frame="crestline table")
    for name, kind, mesh, colour in _parts(table):
        mesh.visual = trimesh.visual.ColorVisuals(mesh, face_colors=list(bytes.fromhex(colour[1:])))
        mesh.metadata["kind"] = kind
        scene.add_geometry(mesh, node_name=name, geom_name=name)
    return scene


def as_pyvista(table: Table) -> "pyvista.MultiBlock":
    import pyvista

    blocks = pyvista.MultiBlock()
    for name, kind, mesh, colour in _parts(table):
        block = pyvista.PolyData.from_regular_faces(mesh.vertices, mesh.faces)
        block.user_dict = {"kind": kind, "colour": colour}
        blocks.append(block, name)
    return blocks


def _parts(table: Table) -> Iterator[_NamedMesh]:
    """The units, the features and the table top. A name that is already taken gets a number."""
    colour = colourer(table)
    parts = [_NamedMesh(unit.name, "unit", unit.mesh, colour(unit)) for unit in table.units]
    parts += [_NamedMesh(feature.name, feature.kind, feature.mesh, colour(feature)) for feature in table.features]
    parts += [_NamedMesh("table", "table", mesh_of([Prism(shapely.box(0, 0, *table.size), 0, 0)]), colour(None))]
    taken = {"crestline table"}
    for part in parts:
        if not len(part.mesh.faces):
            continue
        name, copies = part.name, 1
        while name in taken:
            copies += 1
            name = f"{part.name} ({copies})"
        taken.add(name)
        yield part._replace(name=name)

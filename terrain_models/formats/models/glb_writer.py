"""A table as binary glTF: a named, coloured node for each thing, in metres, with y up and north along −z."""

from functools import cache
from typing import Any

import numpy as np
import shapely
import trimesh
from trimesh.visual import TextureVisuals
from trimesh.visual.material import PBRMaterial

from crestline.geometry.primitives.lattice import Shape
from crestline.geometry.primitives.outlines import areas
from crestline.geometry.primitives.prisms import Prism, mesh_of
from crestline.geometry.primitives.reliefs import mesh_with_reliefs
from crestline.terrain_models import palette
from crestline.terrain_models.document.scale import SCALES
from crestline.terrain_models.formats.models.colouring import colourer
from crestline.terrain_models.formats.models.solids import BASE
from crestline.terrain_models.formats.models.triangles import SIGNATURE
from crestline.terrain_models.table.internals import scale_of, terrain_of
from crestline.terrain_models.table.kinds import bottom_up
from crestline.terrain_models.table.table import Table

_FLAT_KINDS = ["zone", *(kind.name for kind in bottom_up() if kind.look.is_flat or kind.is_bridge), "objective"]
_LIFT = 0.0001
"""Metres between one flat kind and the next, in that order, so that they do not flicker through each other."""

_OPACITIES = {"zone": 0.25} | {kind.name: 0.5 for kind in bottom_up() if kind.is_cloud}
_OBJECTIVE_METRES = 0.02
"""The radius of an objective's marker."""


def encode(table: Table) -> bytes:
    metres = scale_of(table).steps / SCALES["mm"].steps / 1000
    colour, material = colourer(table), cache(_material)
    scene = trimesh.Scene(base_frame="crestline table")
    taken = {scene.graph.base_frame}

    def add(name: str, mesh: trimesh.Trimesh, paint: str, kind: str, **facts: object) -> None:
        lift = _LIFT * (1 + _FLAT_KINDS.index(kind)) if kind in _FLAT_KINDS and not mesh.is_volume else 0
        corners = mesh.vertices[:, [0, 2, 1]] * (metres, metres, -metres) + (0, lift, 0)
        visual = TextureVisuals(material=material(paint, _OPACITIES.get(kind, 1.0)))  # type: ignore[no-untyped-call]
        node = trimesh.Trimesh(corners, mesh.faces, visual=visual, metadata={"kind": kind} | facts, process=False)
        name = name if name not in taken else f"{name} ({len(taken)})"
        taken.add(name)
        scene.add_geometry(node, node_name=name, geom_name=name)

    for unit in table.units:
        squad = {"squad": unit.squad} if unit.squad else {}
        add(unit.name, unit.mesh, colour(unit), "unit", type=unit.type, side=unit.side, **squad)
    for feature in table.features:
        if len((mesh := feature.mesh).faces):
            tags = {"tags": list(feature.tags)} if feature.tags else {}
            add(feature.name, mesh, colour(feature), feature.kind, **tags)
    for zone in table.zones:
        add(zone.name, _on_the_ground(table, zone.geometry), palette.sides_of(table)[zone.side], "zone", side=zone.side)
    for objective in table.objectives:
        marker = shapely.Point(objective.at).buffer(_OBJECTIVE_METRES / metres)
        add(objective.name, _on_the_ground(table, marker), palette.OBJECTIVE, "objective")
    add("table", mesh_of([Prism(shapely.box(0, 0, *table.size), -BASE / 1000 / metres, 0)]), colour(None), "table")
    content = trimesh.exchange.gltf.export_glb(scene, include_normals=False, tree_postprocessor=_sign)  # type: ignore[no-untyped-call]
    return bytes(content)


def _on_the_ground(table: Table, shape: Shape) -> trimesh.Trimesh:
    laid = terrain_of(table).ground.lay(areas(shape & shapely.box(0, 0, *table.size)), 0)
    return mesh_with_reliefs(*laid, scale_of(table).steps)


def _sign(tree: dict[str, Any]) -> None:
    tree["asset"]["generator"] = SIGNATURE


def _material(colour: str, opacity: float) -> PBRMaterial:
    """glTF's colours are linear, and ours are sRGB."""
    shown = np.array(list(bytes.fromhex(colour[1:]))) / 255
    linear = np.where(shown <= 0.04045, shown / 12.92, ((shown + 0.055) / 1.055) ** 2.4)
    return PBRMaterial(  # type: ignore[no-untyped-call]
        name=colour,
        baseColorFactor=np.append(linear, opacity),
        alphaMode="BLEND" if opacity < 1 else None,
        metallicFactor=0.0,
        roughnessFactor=0.9,
        doubleSided=True,
    )

"""A table as binary glTF: a named, coloured node for each thing, in metres, with y up and north along −z."""

from functools import cache
from typing import Any

import numpy as np
import shapely
import trimesh
from trimesh.visual import TextureVisuals
from trimesh.visual.material import PBRMaterial

from crestline.geometry.primitives.prisms import Prism, mesh_of
from crestline.terrain_models.document.scale import SCALES
from crestline.terrain_models.formats.models.colouring import colourer
from crestline.terrain_models.formats.models.solids import BASE
from crestline.terrain_models.formats.models.triangles import SIGNATURE
from crestline.terrain_models.table.features import Feature
from crestline.terrain_models.table.internals import scale_of
from crestline.terrain_models.table.kinds import bottom_up
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.units import Unit

_FLAT_KINDS = [kind.name for kind in bottom_up() if kind.look.is_flat or kind.is_bridge]
_LIFT = 0.0001
"""Metres between one flat kind and the next, in that order, so that they do not flicker through each other."""


def encode(table: Table) -> bytes:
    metres = scale_of(table).steps / SCALES["mm"].steps / 1000
    colour, material = colourer(table), cache(_material)
    scene = trimesh.Scene(base_frame="crestline table")
    taken = {scene.graph.base_frame}

    def add(name: str, mesh: trimesh.Trimesh, thing: Feature | Unit | None, extras: dict[str, str | None]) -> None:
        lift = 0.0
        if isinstance(thing, Feature) and thing.kind in _FLAT_KINDS and not mesh.is_volume:
            lift = _LIFT * (1 + _FLAT_KINDS.index(thing.kind))
        corners = mesh.vertices[:, [0, 2, 1]] * (metres, metres, -metres) + (0, lift, 0)
        visual = TextureVisuals(material=material(colour(thing)))  # type: ignore[no-untyped-call]
        node = trimesh.Trimesh(corners, mesh.faces, visual=visual, metadata=extras, process=False)
        name = name if name not in taken else f"{name} ({len(taken)})"
        taken.add(name)
        scene.add_geometry(node, node_name=name, geom_name=name)

    for unit in table.units:
        add(unit.name, unit.mesh, unit, {"kind": "unit", "type": unit.type, "side": unit.side})
    for feature in table.features:
        if len((mesh := feature.mesh).faces):
            add(feature.name, mesh, feature, {"kind": feature.kind})
    add("table", mesh_of([Prism(shapely.box(0, 0, *table.size), -BASE / 1000 / metres, 0)]), None, {"kind": "table"})
    content = trimesh.exchange.gltf.export_glb(scene, include_normals=False, tree_postprocessor=_sign)  # type: ignore[no-untyped-call]
    return bytes(content)


def _sign(tree: dict[str, Any]) -> None:
    tree["asset"]["generator"] = SIGNATURE


def _material(colour: str) -> PBRMaterial:
    """glTF's colours are linear, and ours are sRGB."""
    shown = np.array(list(bytes.fromhex(colour[1:]))) / 255
    linear = np.where(shown <= 0.04045, shown / 12.92, ((shown + 0.055) / 1.055) ** 2.4)
    return PBRMaterial(  # type: ignore[no-untyped-call]
        name=colour, baseColorFactor=np.append(linear, 1.0), metallicFactor=0.0, roughnessFactor=0.9, doubleSided=True
    )

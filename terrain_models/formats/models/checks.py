"""Looking into a model before trimesh does, for what would swell past the limits or be dropped without a word."""

import io
import json
import zipfile
from collections.abc import Hashable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any
from xml.parsers import expat

from crestline.terrain_models.errors import FileError, LimitError
from crestline.terrain_models.formats.common.foreign import LARGEST_BYTES, damaged

TRIANGLES = 2_000_000
PARTS = 10_000

_UNREAD = ("KHR_draco_mesh_compression", "EXT_meshopt_compression", "EXT_mesh_gpu_instancing")
_STRIP, _FAN = 5, 6

Parts = Mapping[Any, tuple[int, Sequence[Any]]]
"""For each part of a scene, its own triangles and the parts that it holds. None is the scene itself."""


def check_count(path: Path, triangles: int) -> None:
    if triangles > TRIANGLES:
        raise LimitError(f"{path}: a model may have {TRIANGLES:,} triangles at most. Decimate it first.")


def check_glb(path: Path, content: bytes) -> None:
    declared, json_length = (int.from_bytes(content[at : at + 4], "little") for at in (8, 12))
    if declared > len(content) or len(content) < 20:
        raise damaged(path, f"it declares {declared:,} bytes and holds {len(content):,}")
    header = json.loads(content[20 : 20 + json_length])
    accessors, nodes = header.get("accessors", []), header.get("nodes", [])
    meshes = [mesh["primitives"] for mesh in header.get("meshes", [])]
    if feature := _unread_feature(header, [primitive for mesh in meshes for primitive in mesh]):
        raise FileError(f"{path}: the model uses {feature}, which is not read. Export it as a plain GLB or an STL.")
    views = sum(abs(view["byteLength"]) for view in header.get("bufferViews", []))
    if max(views, sum(abs(accessor["count"]) for accessor in accessors) * 4) > LARGEST_BYTES:
        raise LimitError(f"{path}: the model unpacks to over {LARGEST_BYTES // 10**6} MB. Decimate it first.")
    sizes = [sum(_triangles_in(primitive, accessors) for primitive in mesh) for mesh in meshes]
    parts: dict[int | None, Any] = {None: (0, header.get("scenes", [{}])[header.get("scene", 0)].get("nodes", []))}
    for number, node in enumerate(nodes):
        parts[number] = (sizes[node["mesh"]] if "mesh" in node else 0, node.get("children", []))
    held = [child for number, (_, children) in parts.items() if number is not None for child in children]
    if len(set(held)) < len(held):
        raise damaged(path, "a node has two parents")
    _check_scene(path, parts)


def _triangles_in(primitive: dict[str, Any], accessors: list[dict[str, Any]]) -> int:
    corners = int(accessors[primitive.get("indices", primitive["attributes"]["POSITION"])]["count"])
    return corners if primitive.get("mode") == _STRIP else corners // 3


def _unread_feature(header: dict[str, Any], primitives: list[dict[str, Any]]) -> str | None:
    if any(not buffer.get("uri", "data:").startswith("data:") for buffer in header.get("buffers", [])):
        return "a buffer in another file"
    if any(primitive.get("mode") == _FAN for primitive in primitives):
        return "triangle fans"
    positions = [header["accessors"][primitive["attributes"]["POSITION"]] for primitive in primitives]
    for packing in ("sparse", "normalized"):
        if any(accessor.get(packing) for accessor in positions):
            return f"{packing} positions"
    return next((name for name in _UNREAD if name in header.get("extensionsUsed", [])), None)


def check_3mf(path: Path, content: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        members = archive.infolist()
        if sum(member.file_size for member in members) > LARGEST_BYTES or len(members) > PARTS:
            raise LimitError(f"{path}: the model unpacks to over {LARGEST_BYTES // 10**6} MB. Decimate it first.")
        if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members):
            raise damaged(path, "it is packed by a method that 3MF does not allow")
        if not any(member.filename.lower().endswith(".model") for member in members):
            raise FileError(f"{path}: the file is mislabelled: it is a zip archive with no 3MF model in it. Unpack it.")
        census = _Census(path)
        for member in members:
            with archive.open(member) as file:
                census.read(member.filename.lower(), file.read(member.file_size + 1))
    _check_scene(path, {key: (census.triangles.get(key, 0), held) for key, held in census.held.items()})


class _Census:
    """Counts the triangles and components of each object in a 3MF archive."""

    def __init__(self, path: Path) -> None:
        self.path, self.member = path, ""
        self.current: Hashable = None
        self.triangles: dict[Hashable, int] = {}
        self.held: dict[Hashable, list[Hashable]] = {None: []}

    def read(self, member: str, content: bytes) -> None:
        if member.endswith((".model", ".rels")):
            self.member = member
            parser = expat.ParserCreate()
            parser.StartElementHandler, parser.StartDoctypeDeclHandler = self._element, self._doctype
            parser.Parse(content, True)

    def _doctype(self, *_: object) -> None:
        raise LimitError(f"{self.path}: it declares XML entities, which 3MF forbids. Export it again.")

    def _element(self, tag: str, keys: dict[str, str]) -> None:
        tag = tag.rpartition(":")[2]
        if tag == "triangle":
            self.triangles[self.current] = self.triangles.get(self.current, 0) + 1
        elif tag == "object":
            self.current = (self.member, keys["id"])
            self.held[self.current] = []
        elif tag in ("component", "item"):
            member = next((value for key, value in keys.items() if key.endswith(":path")), self.member)
            self.held[self.current if tag == "component" else None].append(
                (member.strip("/").lower(), keys["objectid"])
            )


def _check_scene(path: Path, parts: Parts) -> None:
    """Count every copy of every part. One that holds itself ends in a RecursionError, as too deeply nested."""

    @cache
    def totals(key: Hashable) -> tuple[int, int]:
        if key not in parts:
            raise damaged(path, f"its part {key} is missing")
        triangles, held = parts[key]
        below = [totals(part) for part in held]
        return triangles + sum(total[0] for total in below), 1 + sum(total[1] for total in below)

    triangles, copies = totals(None)
    check_count(path, triangles)
    if copies > PARTS:
        raise LimitError(f"{path}: a model may have {PARTS:,} parts at most. Join them into one mesh first.")

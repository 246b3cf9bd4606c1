"""A glTF file's JSON, and the numbers that its accessors point to, in a GLB or beside a `.gltf`."""

import base64
import struct
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import numpy as np
from numpy.typing import NDArray

from crestline.terrain_models.errors import FileError, LimitError
from crestline.terrain_models.formats.common.foreign import (
    LARGEST_BYTES,
    damaged,
    expect,
    parse_json,
    read_bytes,
)

Json = dict[str, Any]

_COMPONENTS = {5120: "<i1", 5121: "<u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
_WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}
_GLB_HEADER = struct.Struct("<4sII")
_CHUNK_HEADER = struct.Struct("<I4s")


class GltfFile:
    def __init__(self, path: Path, content: bytes) -> None:
        self._path = path
        self._buffers: dict[int, bytes] = {}
        self._unpacked = 0
        self._binary = b""
        if path.suffix.lower() == ".glb" or content.startswith(b"glTF"):
            content, self._binary = _chunks(path, content)
        self.header: Json = parse_json(path, content, "a glTF model")
        if not isinstance(self.header, dict) or "asset" not in self.header:
            raise FileError(f"{path}: the file is mislabelled: it is JSON, but not glTF. Correct its extension.")
        if not str(self.header["asset"].get("version", "2")).startswith("2"):
            raise _version_error(path)
        self._charge(4 * sum(abs(accessor["count"]) for accessor in self.header.get("accessors", [])))

    def item(self, kind: str, number: int) -> Json:
        """One of the `nodes`, `meshes` and so on."""
        items: list[Json] = self.header.get(kind, [])
        if not 0 <= number < len(items):
            raise damaged(self._path, f"number {number} of its {kind} is missing")
        return items[number]

    def numbers(self, number: int) -> NDArray[Any]:
        """An accessor's values, with a row for each element."""
        accessor = self.item("accessors", number)
        shape = accessor["count"], _WIDTHS[accessor["type"]]
        component = np.dtype(_COMPONENTS[accessor["componentType"]])
        values = self._viewed(accessor, shape, component) if "bufferView" in accessor else np.zeros(shape, component)
        if sparse := accessor.get("sparse"):
            index_type = np.dtype(_COMPONENTS[sparse["indices"]["componentType"]])
            rows = self._viewed(sparse["indices"], (sparse["count"], 1), index_type)[:, 0]
            values = values.copy()
            values[rows] = self._viewed(sparse["values"], (len(rows), shape[1]), component)
        if accessor.get("normalized") and component.kind != "f":
            return np.maximum(values / np.iinfo(component).max, -1)
        return values

    def _viewed(self, source: Json, shape: tuple[int, int], component: np.dtype[Any]) -> NDArray[Any]:
        view = self.item("bufferViews", source["bufferView"])
        start = view.get("byteOffset", 0)
        content = memoryview(self._buffer(view["buffer"]))[start : start + view["byteLength"]]
        strides = view.get("byteStride") or shape[1] * component.itemsize, component.itemsize
        return np.ndarray(shape, component, content, source.get("byteOffset", 0), strides)

    def _buffer(self, number: int) -> bytes:
        if number not in self._buffers:
            buffer = self.item("buffers", number)
            content = self._fetched(buffer["uri"]) if "uri" in buffer else self._binary
            if len(content) < buffer["byteLength"]:
                raise damaged(self._path, f"a buffer of {buffer['byteLength']:,} bytes holds {len(content):,}")
            self._charge(len(content))
            self._buffers[number] = content
        return self._buffers[number]

    def _fetched(self, uri: str) -> bytes:
        if uri.startswith("data:"):
            return base64.b64decode(uri.partition(",")[2])
        name = Path(unquote(uri))
        if ":" in uri or name.is_absolute() or ".." in name.parts:
            raise FileError(f"{self._path}: its shapes are in {uri[:80]}, outside its own folder. Export it as a GLB.")
        if not (self._path.parent / name).is_file():
            raise FileError(
                f"{self._path}: its shapes are in another file, {name}, which is missing. Put it beside the model."
            )
        return read_bytes(self._path.parent / name)

    def _charge(self, size: int) -> None:
        self._unpacked += size
        if self._unpacked > 2 * LARGEST_BYTES:
            raise LimitError(f"{self._path}: the model unpacks to over {LARGEST_BYTES // 10**6} MB. Decimate it first.")


def _chunks(path: Path, content: bytes) -> tuple[bytes, bytes]:
    """A GLB's JSON and its binary buffer."""
    expect(path, content, "a GLB model")
    _, version, length = _GLB_HEADER.unpack_from(content)
    if version != 2:
        raise _version_error(path)
    if length > len(content):
        raise damaged(path, f"it declares {length:,} bytes and holds {len(content):,}")
    chunks: dict[bytes, bytes] = {}
    start = _GLB_HEADER.size
    while start + _CHUNK_HEADER.size <= length and len(chunks) < 2:
        size, kind = _CHUNK_HEADER.unpack_from(content, start)
        start += _CHUNK_HEADER.size
        chunks.setdefault(kind, content[start : start + size])
        start += size
    return chunks[b"JSON"].rstrip(b"\0"), chunks.get(b"BIN\0", b"")


def _version_error(path: Path) -> FileError:
    return FileError(f"{path}: only version 2 of glTF is read. Export it again in that version.")

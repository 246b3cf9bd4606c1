"""Tiled's maps and tilesets, in XML or JSON, as grids of tile numbers and the words that describe each tile."""

import base64
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any
from xml.etree.ElementTree import Element

import numpy as np

from crestline.geometry.primitives.lattice import Floats, Ints
from crestline.terrain_models.errors import FileError, LimitError
from crestline.terrain_models.formats.common.foreign import damaged, identify, is_on, parse_json, parse_xml, read_bytes
from crestline.terrain_models.formats.common.job import Document, ImportJob

CELLS = 5_000_000
"""In all of a map's layers."""

_WITHOUT_FLAGS = 0x0FFF_FFFF
"""The top four bits of a tile's number only flip and turn its picture."""

_LAYERS = {"layer": "tilelayer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}


@dataclass(frozen=True)
class Layer:
    """`cells` has a row of column, row and tile number for each cell that is not empty."""

    name: str
    cells: Ints


def read_document(path: Path, content: bytes, kind: str) -> Document:
    """A "map" or a "tileset", in the shape of Tiled's JSON whichever way it was saved."""
    wanted = f"a Tiled {kind}"
    if identify(content) == "JSON":
        data = parse_json(path, content, wanted)
        if isinstance(data, dict) and data.get("type", kind) == kind and (kind != "map" or "layers" in data):
            return data
    elif (root := parse_xml(path, content, wanted)).tag == kind:
        return _as_json(root)
    raise FileError(f"{path}: the file is mislabelled: it is {identify(content)}, but not {wanted}. Check its name.")


def _as_json(element: Element) -> Document:
    data: Document = dict(element.attrib)
    data["layers"] = [_as_json(child) | {"type": _LAYERS[child.tag]} for child in element if child.tag in _LAYERS]
    for key, search in {"tilesets": "tileset", "tiles": "tile", "objects": "object"}.items():
        data[key] = [_as_json(child) for child in element.iterfind(search)]
    data["properties"] = [
        {"name": child.get("name"), "value": _as_json(child)["properties"] or child.get("value", child.text)}
        for child in element.iterfind("properties/property")
    ]
    if (image := element.find("image")) is not None:
        data["image"] = image.get("source", "")
    if (cells := element.find("data")) is not None:
        data |= cells.attrib | {"data": _listed(cells)}
        if chunks := [chunk.attrib | {"data": _listed(chunk)} for chunk in cells.iterfind("chunk")]:
            data["chunks"] = chunks
    return data


def _listed(cells: Element) -> Any:
    return [tile.get("gid", 0) for tile in cells.iterfind("tile")] or (cells.text or "").strip()


def tile_layers(job: ImportJob, tiled: Document) -> list[Layer]:
    """The visible layers of tiles, lowest first."""
    layers, total = [], 0
    for layer, offset in _flattened(job, tiled, np.zeros(2)):
        blocks = []
        for block in layer.get("chunks", [layer] if layer.get("data") or not is_on(tiled.get("infinite")) else []):
            width, height = int(block["width"]), int(block["height"])
            if (total := total + abs(width * height)) > CELLS:
                raise LimitError(f"{job.path}: its layers unpack to over {CELLS:,} cells. Crop the map in Tiled.")
            numbers = _numbers(job, layer, block["data"], abs(width * height)).reshape(height, width)
            rows, columns = np.nonzero(numbers)
            corner = (int(block["x"]), int(block["y"])) if "chunks" in layer else (0, 0)
            blocks.append(np.column_stack([columns + corner[0], rows + corner[1], numbers[rows, columns]]))
        cells = np.concatenate([np.empty((0, 3), np.int64), *blocks])
        name = str(layer.get("name", ""))
        layers.append(Layer(name, _shifted(job, tiled, name, cells, offset) if offset.any() else cells))
    return layers


def _shifted(job: ImportJob, tiled: Document, name: str, cells: Ints, offset: Floats) -> Ints:
    """Each tile in the hex over which it is drawn, when its layer is moved by so many pixels."""
    if not (np.abs(offset) < 1e7).all():
        raise damaged(job.path, f"the offset of the layer {name!r} is not a number of pixels")
    # Here the first axis runs along a line of hexes, and the second from line to line.
    axes = [1, 0] if tiled.get("staggeraxis") == "x" else [0, 1]
    along, across = np.array([tiled["tilewidth"], tiled["tileheight"]], np.float64)[axes]
    pitch = np.array([along, (across + float(tiled.get("hexsidelength", 0))) / 2])
    shifted_parity = int(tiled.get("staggerindex", "odd") == "odd")

    def stagger(lines: Floats) -> Floats:
        return np.where(lines % 2 == shifted_parity, 0.5, 0.0)

    places = cells[:, axes].astype(np.float64)
    places[:, 0] += stagger(places[:, 1])
    places += offset[axes] / pitch
    lines: Floats = np.floor(places[:, 1:]) + np.array([0.0, 1.0])
    steps = np.rint(places[:, :1] - stagger(lines))
    gaps = np.hypot((steps + stagger(lines) - places[:, :1]) * pitch[0], (lines - places[:, 1:]) * pitch[1])
    nearest = np.arange(len(cells)), gaps.argmin(axis=1)
    moved = cells.copy()
    moved[:, axes] = np.column_stack([steps[nearest], lines[nearest]])
    job.assume(f"The layer {name!r} has an offset, so each of its tiles is in the hex over which it is drawn.")
    if is_on(tiled.get("infinite")):
        return moved
    is_on_map = ((moved[:, :2] >= 0) & (moved[:, :2] < (int(tiled["width"]), int(tiled["height"])))).all(axis=1)
    if not is_on_map.all():
        job.leave_out(f"Part of the layer {name!r}", "its offset moves it off the map")
    return moved[is_on_map]


def _flattened(job: ImportJob, group: Document, group_offset: Floats) -> Iterator[tuple[Document, Floats]]:
    """Each layer of tiles, with its offset in pixels."""
    for layer in group["layers"]:
        label = f"The layer {layer.get('name', '')!r}"
        offset = group_offset + np.array([layer.get("offsetx", 0), layer.get("offsety", 0)], np.float64)
        if not is_on(layer.get("visible", True)) or float(layer.get("opacity", 1)) == 0:
            job.leave_out(label, "hidden")
        elif layer["type"] == "group":
            yield from _flattened(job, layer, offset)
        elif layer["type"] == "tilelayer":
            yield layer, offset
        else:
            job.leave_out(label, "only layers of tiles are read, not objects or pictures")


def _numbers(job: ImportJob, layer: Document, data: Any, count: int) -> Ints:
    if layer.get("encoding") == "base64":
        packed, method = base64.b64decode(data), layer.get("compression")
        if method in ("zlib", "gzip"):
            packed = zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(packed, 4 * count + 4)
        elif method:
            raise FileError(f"{job.path}: {method} compression is not read. In Map Properties, choose CSV or zlib.")
        if len(packed) > 4 * count:
            raise LimitError(
                f"{job.path}: a layer swells past the {count:,} cells it declares. Save it again in Tiled."
            )
        numbers = np.frombuffer(packed[: len(packed) // 4 * 4], "<u4").astype(np.int64)
    else:
        numbers = np.array(
            [int(n) for n in (data.replace(",", " ").split() if isinstance(data, str) else data)], np.int64
        )
    if len(numbers) != count:
        raise damaged(job.path, f"the layer {layer.get('name')!r} declares {count:,} cells and holds {len(numbers):,}")
    return numbers & _WITHOUT_FLAGS


def tile_descriptions(job: ImportJob, tiled: Document) -> dict[int, list[str]]:
    """For each tile number, what might name its terrain, the most telling first."""
    described = {}
    for reference in tiled.get("tilesets", []):
        tileset = _tileset(job, reference)
        tiles = tileset.get("tiles", [])
        for tile in [{"id": key} | value for key, value in tiles.items()] if isinstance(tiles, dict) else tiles:
            picture = PurePosixPath(str(tile.get("image", "")).replace("\\", "/")).stem
            words = [tile.get("class") or tile.get("type"), *_texts(tile.get("properties")), picture]
            described[int(reference["firstgid"]) + int(tile["id"])] = [str(word) for word in words if word]
    return described


def _tileset(job: ImportJob, reference: Document) -> Document:
    if "source" not in reference:
        return reference
    source = str(reference["source"]).replace("\\", "/")
    path = job.path.parent / source
    # A name that starts with two slashes is on another computer.
    if source.startswith("//") or path.suffix.lower() not in (".tsx", ".tsj", ".json", ".xml") or not path.is_file():
        job.leave_out(f"The tileset {source!r}", "not found from the map's folder, so its tiles have no names")
        return {}
    return read_document(path, read_bytes(path), "tileset")


def _texts(value: Any, name: str = "") -> Iterator[str]:
    """The words in properties however deeply nested, and the names of those that are switched on."""
    if isinstance(value, list):
        for item in sorted(value, key=lambda item: str(item.get("name")).lower() != "terrain"):
            yield from _texts(item.get("value"), str(item.get("name")))
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from _texts(item, key)
    elif value is True or value == "true":
        yield name
    elif isinstance(value, str) and value != "false" and any(map(str.isalpha, value)):
        yield value

"""Which reader takes which file, and which options each one heeds."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from numpy.typing import ArrayLike

from crestline.terrain_models.document.documents import moved
from crestline.terrain_models.errors import FileError
from crestline.terrain_models.formats.common.foreign import blaming, identify, parse_json, read_bytes
from crestline.terrain_models.formats.common.job import Document, ImportJob
from crestline.terrain_models.formats.common.options import Options
from crestline.terrain_models.formats.common.reimport import adopt_units
from crestline.terrain_models.formats.elevation.ground import ground_table
from crestline.terrain_models.formats.elevation.heightmaps import SUFFIXES as PICTURES
from crestline.terrain_models.formats.elevation.heightmaps import read_picture, read_tile_folder
from crestline.terrain_models.formats.elevation.rasters import Raster, read_array, read_esri, read_geotiff
from crestline.terrain_models.formats.elevation.srtm import read_hgt
from crestline.terrain_models.formats.geojson.reader import read_geojson, read_osm
from crestline.terrain_models.formats.layouts.library import LayoutLibrary, usual_name
from crestline.terrain_models.formats.layouts.reader import layout_table, read_layout
from crestline.terrain_models.formats.models import triangles as models
from crestline.terrain_models.formats.models.reader import model_table
from crestline.terrain_models.formats.svg.reader import read_svg
from crestline.terrain_models.formats.tiled.reader import read_tiled
from crestline.terrain_models.formats.uvtt.foundry import is_foundry_scene, read_foundry
from crestline.terrain_models.formats.uvtt.reader import read_uvtt
from crestline.terrain_models.table.internals import document_of
from crestline.terrain_models.table.table import Table


@dataclass(frozen=True)
class Format:
    name: str
    suffixes: tuple[str, ...]
    read: Callable[[ImportJob, bytes], Document]
    options: tuple[str, ...]


def _ground(read: Callable[[ImportJob, bytes], Raster]) -> Callable[[ImportJob, bytes], Document]:
    return lambda job, content: ground_table(job, read(job, content))


_SIZED = ("size", "units")
_MAPPED = (*_SIZED, "feet_per_inch", "centre", "crop", "step", "height_unit", "profile")
_GRID = (*_MAPPED, "smooth", "nodata")

GEOJSON = Format("GeoJSON", (".geojson",), read_geojson, (*_MAPPED, "scale", "coordinates", "level_key"))
UVTT = Format("Universal VTT", (".dd2vtt", ".df2vtt", ".uvtt"), read_uvtt, (*_SIZED, "scale"))
FOUNDRY = Format("Foundry scene", (), read_foundry, UVTT.options)
TILED = Format("Tiled", (".tmx", ".tmj"), read_tiled, ("tiles",))
LAYOUT = Format("40kdc layout", (), read_layout, ("units", "layout"))
TILE_FOLDER = Format("map tiles", (), _ground(lambda job, _: read_tile_folder(job)), (*_GRID, "encoding"))
FORMATS = (
    Format("GeoTIFF", (".tif", ".tiff"), _ground(read_geotiff), (*_GRID, "ground_width", "encoding")),
    Format("ESRI ASCII", (".asc",), _ground(read_esri), _GRID),
    Format("SRTM", (".hgt",), _ground(read_hgt), _GRID),
    Format("heightmap", PICTURES, _ground(read_picture), (*_GRID, "ground_width", "encoding", "heights", "tile")),
    Format("SVG", (".svg",), read_svg, (*_SIZED, "scale")),
    GEOJSON,
    Format("OpenStreetMap", (".osm",), read_osm, _MAPPED),
    UVTT,
    TILED,
    Format("3D model", models.SUFFIXES, lambda job, _: model_table(job), (*_SIZED, "scale", "centre", "up", "as_unit")),
)

_KIN = {
    "GeoJSON": ".shp .gpkg .kml .kmz .pbf .gpx .topojson",
    "GeoTIFF": ".dem .img .xyz",
    "plain SVG": ".svgz .ai .eps .pdf .dxf",
    "GLB": ".fbx .blend .dae .ply",
}
"""Formats that are not read, by the one that their programs can also write."""


def read_map(job: ImportJob, load: Callable[[Path], Table]) -> tuple[str, Document]:
    """The name of a file's format, and the table file that it makes. `load` opens one that is a table already."""
    content = b"" if os.path.isdir(job.path) else read_bytes(job.path)  # noqa: PTH112
    form = _format_of(job, content) or Format("Crestline table", (), lambda *_: _copy(job, load(job.path)), ())
    job.refuse(f"{form.name} files", *(name for name in Options.model_fields if name not in form.options))
    with blaming(job.path):
        document = form.read(job, content)
    return form.name, _without_empty_lists(document)


def read_given_heights(job: ImportJob, heights: ArrayLike) -> tuple[str, Document]:
    """The same for an array of heights."""
    job.refuse("an array", *(name for name in Options.model_fields if name not in (*_GRID, "ground_width")))
    with blaming(job.path):
        return "array", _without_empty_lists(ground_table(job, read_array(job, heights)))


def read_given_layout(job: ImportJob, library: LayoutLibrary) -> tuple[str, Document]:
    """The same for a layout whose files are already in hand."""
    with blaming(job.path):
        return LAYOUT.name, _without_empty_lists(layout_table(job, library))


def _without_empty_lists(document: Document) -> Document:
    return {key: value for key, value in document.items() if value not in ([], {})}


def _copy(job: ImportJob, table: Table) -> Document:
    adopt_units(job, document_of(table))
    return moved(table.to_dict(), job.path.resolve().parent, job.folder)


def _format_of(job: ImportJob, content: bytes) -> Format | None:
    """None is a table file."""
    suffix = job.path.suffix.lower()
    if not content:
        return TILE_FOLDER
    if suffix == ".toml":
        return None
    if suffix == ".json":
        data = parse_json(job.path, content, "a JSON map")
        if usual_name(data):
            return LAYOUT
        if is_foundry_scene(data):
            return FOUNDRY
        keys = data.keys() if isinstance(data, dict) else ()
        return UVTT if "resolution" in keys else TILED if "layers" in keys else None if "format" in keys else GEOJSON
    if suffix in (".tsx", ".tsj"):
        raise FileError(f"{job.path}: this is a tileset. Import the Tiled map that uses it.")
    if suffix in (".txt", ".grd") and identify(content) == "an ESRI ASCII grid":
        suffix = ".asc"
    if suffix in (".xml", "") and b"<osm " in content[:2000]:  # As the Overpass download is named.
        suffix = ".osm"
    for form in FORMATS:
        if suffix in form.suffixes:
            return form
    known = ", ".join(suffix for form in FORMATS for suffix in form.suffixes)
    way = next((f" Convert it to {to} first." for to, kin in _KIN.items() if suffix in kin.split()), "")
    raise FileError(
        f"{job.path}: {identify(content) or 'a file'} with that extension is not imported.{way} Give one of: {known}."
    )

"""Grids of heights from pictures: grey heightmaps, and Terrarium and Terrain-RGB map tiles."""

import io
import itertools
import json
import math
import re
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from crestline.terrain_models.document.scale import SCALES
from crestline.terrain_models.errors import FileError, LimitError, QuestionError
from crestline.terrain_models.formats.common.foreign import blaming, damaged, expect, read_bytes
from crestline.terrain_models.formats.common.frames import RULES_FEET_PER_INCH
from crestline.terrain_models.formats.common.job import Document, ImportJob
from crestline.terrain_models.formats.common.options import FOOT, options_from
from crestline.terrain_models.formats.common.roundtrip_metadata import MARK
from crestline.terrain_models.formats.elevation.projection_files import beside
from crestline.terrain_models.formats.elevation.rasters import Heights, Raster, check_cells, north_up
from crestline.terrain_models.formats.elevation.steps import USUAL_STEP
from crestline.terrain_models.limits import GRID_CELLS

SUFFIXES = (".png", ".webp")

Tile = tuple[int, int, int]
"""A web map tile's zoom, column and row."""

_FOLDER_FILES = 100_000
_SIDECARS = (".tfw", ".pgw", ".wld", ".prj")
_ENCODINGS = {"terrarium": (1 / 256, -32768), "terrain-rgb": (0.1, -10_000)}
"""Metres for each count of the 24-bit colour, and the height of black."""

_EARTH = (-11_000, 9_000)
_EQUATOR = 2 * math.pi * 6_378_137
_UNSCALED_FEET = 6.5 * 50
"""The relief given to a grey picture that states none: six contours."""


def read_picture(job: ImportJob, content: bytes) -> Raster:
    pixels, facts = _pixels(job, job.path, content)
    if pixels.ndim == 2 and MARK in facts and job.options.heights is None:
        return _exported(job, pixels, json.loads(facts[MARK]))
    is_grey = pixels.ndim == 2 or bool((pixels[..., :2] == pixels[..., 1:3]).all())
    if job.options.encoding == "grey" or (is_grey and job.options.encoding is None):
        heights = _from_grey(job, pixels, facts.get("transparency") if pixels.ndim == 2 else None)
    else:
        heights = from_colours(job, pixels)
    if job.options.tile is not None:
        zoom, column, row = map(int, job.options.tile.split("/"))
        if max(column, row) >= 2**zoom:
            raise QuestionError(f"--tile {job.options.tile}: at zoom {zoom}, X and Y are under {2**zoom}. Give Z/X/Y.")
        return _on_tiles(heights, (zoom, column, row), 1, 1)
    if not is_grey and job.options.ground_width is None and (tile := _tile_in_name(job.path)):
        job.assume(f"From its name, it is the web map tile {'/'.join(map(str, tile))} (--tile Z/X/Y).")
        return _on_tiles(heights, tile, 1, 1)
    return unplaced(job, heights)


def read_tile_folder(job: ImportJob) -> Raster:
    """A folder of web map tiles, joined. Of several zooms the closest is used, and a missing tile is no data."""
    paths = itertools.islice(job.path.rglob("*"), _FOLDER_FILES)
    # macOS writes a hidden `._` twin beside each file on some drives, and in archives.
    pictures = (path for path in paths if path.suffix.lower() in SUFFIXES and not path.name.startswith("."))
    found = {tile: path for path in pictures if (tile := _tile_in_name(path))}
    if not found:
        raise FileError(
            f"{job.path}: this folder has no tiles named like 14/8192/5461.png. Give a file, or such tiles."
        )
    zoom = max(found)[0]
    for other in sorted({tile[0] for tile in found} - {zoom}):
        job.leave_out(f"Zoom {other}", "the closest zoom is used")
    places = np.array(sorted(tile[1:] for tile in found if tile[0] == zoom))
    (west, north), (across, down) = places.min(axis=0).tolist(), (np.ptp(places, axis=0) + 1).tolist()
    joined = None
    for column, row in places.tolist():
        path = found[zoom, column, row]
        with blaming(path):
            heights = from_colours(job, _pixels(job, path, read_bytes(path))[0])
            rows, columns = heights.shape
            if joined is None:
                check_cells(job, across * columns, down * rows)
                joined = np.full((down, rows, across, columns), np.nan, np.float32)
            joined[row - north, :, column - west] = heights
    assert joined is not None
    job.assume(f"Its {len(places):,} pictures are web map tiles at zoom {zoom}.")
    return _on_tiles(joined.reshape(down * rows, -1), (zoom, west, north), across, down)


def _pixels(job: ImportJob, path: Path, content: bytes) -> tuple[NDArray[Any], dict[Any, Any]]:
    """A picture as one band or as four, and the notes that it carries."""
    from PIL import Image, UnidentifiedImageError

    expect(path, content, "a PNG picture", "a WebP picture")
    try:
        picture = Image.open(io.BytesIO(content), formats=["PNG", "WEBP"])
    except Image.DecompressionBombError:
        raise LimitError(f"{path}: it unpacks to over {GRID_CELLS:,} cells. Crop or shrink it first.") from None
    except UnidentifiedImageError:
        raise damaged(path, "its header cannot be read") from None
    one_band = picture.mode in ("1", "L", "I", "I;16")
    check_cells(job, *picture.size, 1 if one_band else 3)
    return np.asarray(picture if one_band else picture.convert("RGBA")), picture.info


def _exported(job: ImportJob, pixels: NDArray[Any], stated: Document) -> Raster:
    """A heightmap that Crestline wrote says how large its table was, and how high its contours."""
    job.assume("It is a heightmap that Crestline exported, and comes back at its own size and step.")
    if job.base is None and job.options.size is None:
        job.units = SCALES[stated["units"]].name
        job.options = job.options.model_copy(update={"size": options_from({"size": stated["size"]}).size})
    levels = pixels * np.float32(stated["top"] / stated["step"] / 65_535)
    job.options = job.options.model_copy(update={"step": job.options.step or USUAL_STEP})
    if job.options.profile is None and stated.get("profile") == "sloped":
        job.options = job.options.model_copy(update={"profile": "sloped"})
    if job.options.profile == "sloped":
        inches = SCALES[stated["units"]].to_inches(stated["step"])
        return unplaced(job, levels * np.float32(inches * USUAL_STEP))
    # Half a step more puts each contour halfway up its riser, where smoothing does not move it.
    return unplaced(job, (levels + np.float32(0.5)) * np.float32(USUAL_STEP))


def _from_grey(job: ImportJob, pixels: NDArray[Any], transparent: int | None) -> Heights:
    grey = (pixels if pixels.ndim == 2 else pixels[..., 0]).astype(np.float32)
    white = 255 if pixels.dtype.itemsize == 1 else 65_535
    if pixels.ndim == 3:
        grey[pixels[..., 3] == 0] = np.nan
    grey[np.isin(grey, [value for value in (transparent, job.options.nodata) if value is not None])] = np.nan
    if job.options.height_unit:
        return grey * np.float32(FOOT if job.options.height_unit == "ft" else 1)
    if job.options.heights is not None:
        low, high = job.options.heights
        return grey * np.float32((high - low) / white) + np.float32(low)
    job.assume(
        f"A grey picture has no heights of its own: its lightest place is {_UNSCALED_FEET:g} ft above its darkest "
        "(--heights BLACK,WHITE)."
    )
    grey -= np.nanmin(grey)
    return grey * np.float32(_UNSCALED_FEET * FOOT / max(float(np.nanmax(grey)), 1))


def from_colours(job: ImportJob, pixels: NDArray[np.uint8]) -> Heights:
    """Heights from a tile's colours. The two encodings' ranges do not overlap on Earth, which tells them apart."""
    if pixels.ndim == 2:
        raise QuestionError(f"{job.path}: a grey picture is not a terrarium or terrain-rgb tile. Import it as grey.")
    counts = (pixels[..., 0].astype(np.float32) * 256 + pixels[..., 1]) * 256 + pixels[..., 2]
    counts[(counts == 0) | (pixels[..., 3] == 0 if pixels.shape[2] > 3 else False)] = np.nan
    for name in [job.options.encoding] if job.options.encoding in _ENCODINGS else _ENCODINGS:
        gain, black = _ENCODINGS[str(name)]
        heights = counts * np.float32(gain) + np.float32(black)
        unearthly = (heights < _EARTH[0]) | (heights > _EARTH[1])
        if unearthly.mean() < 0.02:
            if job.options.encoding is None:
                job.assume(f"Its colours are heights in the {name} encoding (--encoding).")
            heights[unearthly | (heights == job.options.nodata)] = np.nan
            return heights
    raise FileError(
        f"{job.path}: its colours are not heights in the {job.options.encoding or 'terrarium or terrain-rgb'} "
        "encoding. It may be a photograph or a shaded map: use the elevation data that it was made from."
    )


def _tile_in_name(path: Path) -> Tile | None:
    found = re.search(r"(?<!\d)(\d{1,2})[-_/](\d{1,8})[-_/](\d{1,8})(?:@\dx)?\.\w+$", path.absolute().as_posix())
    zoom, column, row = map(int, found.groups()) if found else (0, 1, 1)
    return (zoom, column, row) if zoom <= 24 and max(column, row) < 2**zoom else None


def _on_tiles(heights: Heights, first: Tile, across: int, down: int) -> Raster:
    """A block of tiles, from the one in its north-west."""
    zoom, column, row = first
    side, (rows, columns) = _EQUATOR / 2**zoom, heights.shape
    west, north = column * side - _EQUATOR / 2, _EQUATOR / 2 - row * side
    return Raster(heights, north_up(west, north, across * side / columns, down * side / rows), "EPSG:3857")


def unplaced(job: ImportJob, heights: Heights) -> Raster:
    """A grid that is nowhere in particular. Its coordinates are metres from its south-west corner."""
    rows, columns = heights.shape
    for suffix in _SIDECARS:
        if other := beside(job.path, suffix):
            job.leave_out(other.name, "files beside a picture are not read; save it as a GeoTIFF to keep its place")
    if job.options.ground_width is None:
        inches = job.fit((columns, rows)) / job.inch
        if job.size is not None:
            inches = max(job.size[0] / columns, job.size[1] / rows) / job.inch
        cell = inches * (job.options.feet_per_inch or RULES_FEET_PER_INCH) * FOOT
        job.assume(f"It does not say how much ground it covers: {cell * columns:,.0f} m across (--ground-width).")
    else:
        cell = job.options.ground_width / columns
    return Raster(heights, north_up(0, rows * cell, cell, cell), located=False)

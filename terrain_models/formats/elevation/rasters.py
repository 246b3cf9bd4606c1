"""Grids of heights from GeoTIFF and ESRI ASCII files, and from a caller's array."""

import re
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from crestline.geometry.primitives.lattice import Floats
from crestline.terrain_models import limits
from crestline.terrain_models.errors import FileError, LimitError
from crestline.terrain_models.formats.common.foreign import damaged, decoded, expect, need
from crestline.terrain_models.formats.common.frames import DEGREES
from crestline.terrain_models.formats.common.job import ImportJob
from crestline.terrain_models.formats.elevation.projection_files import Projection, on_earth_or_local, projection_of
from crestline.terrain_models.formats.elevation.vertical_units import height_unit

Heights = NDArray[np.float32]

_VOIDS = (-999, -9999, -32767, -32768, 32767, 65535)
"""Values that mean no data, whatever a file declares."""

_HIGHEST_METRES = 30_000
_ESRI_KEY = re.compile(
    r"\s*(ncols|nrows|[xy]ll(?:corner|center|centre)|cellsize|d[xy]|nodata(?:_value)?|byteorder)[ \t]+(\S+)", re.I
)
_NOT_A_NUMBER = re.compile(r"(?<!\S)(?![-+]?(?:(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?|nan|inf)(?!\S))\S{1,20}", re.I)


@dataclass(frozen=True)
class Raster:
    """Heights in metres, NaN where unknown. `place` is the 2 × 3 matrix from (column, row, 1) to the `crs`."""

    heights: Heights
    place: Floats
    crs: str | None = None
    located: bool = True


def north_up(west: float, north: float, across: float, down: float) -> Floats:
    """The `place` of a grid whose first row is its northern one, from the outer corner and the cell size."""
    return np.array([[across, 0, west], [0, -down, north]], np.float64)


def check_cells(job: ImportJob, columns: int, rows: int, bands: int = 1) -> None:
    if columns * rows * bands > limits.GRID_CELLS:
        raise LimitError(
            f"{job.path}: it unpacks to {columns:,} × {rows:,} cells{f' of {bands} values' if bands > 1 else ''}, "
            f"and the limit is {limits.GRID_CELLS:,} values. Crop or shrink it first."
        )
    if min(columns, rows) < 2:
        raise FileError(f"{job.path}: a grid of {columns} × {rows} cells holds no ground. Export a larger piece.")


def read_array(job: ImportJob, array: ArrayLike) -> Raster:
    """Rows of real heights, the first of them the northern one. NaN and masked cells are unknown."""
    from crestline.terrain_models.formats.elevation.heightmaps import unplaced

    try:
        values = np.ma.filled(np.ma.asarray(array).astype(np.float32, casting="same_kind"), np.nan)
    except (TypeError, ValueError):
        values = np.empty(0, np.float32)
    if values.ndim != 2:
        raise FileError(f"{job.path}: it is not rows of numbers, all of one length. Give a grid of heights.")
    check_cells(job, values.shape[1], values.shape[0])
    job.assume("Its first row is the northern one.")
    return unplaced(job, in_metres(job, np.array(values), None, None))


def read_esri(job: ImportJob, content: bytes) -> Raster:
    expect(job.path, content, "an ESRI ASCII grid", None)
    text = decoded(content)
    header, at = {}, 0
    while line := _ESRI_KEY.match(text, at):
        header[line[1].lower().replace("centre", "center").removesuffix("_value")], at = line[2], line.end()
    if not {"ncols", "nrows"} <= header.keys():
        raise FileError(
            f"{job.path}: the file is mislabelled or truncated: it has no ncols and nrows. Export it again."
        )
    if comma := re.search(r"\S{0,20},\S{0,20}", text[text.find(",") - 20 :] if text.find(",") > 20 else text[:40]):
        raise FileError(f"{job.path}: {comma[0]!r} has a comma. Export it with decimal points and spaces.")
    columns, rows = int(header["ncols"]), int(header["nrows"])
    check_cells(job, columns, rows)
    try:
        values = np.fromstring(text[at:], np.float64, sep=" ")
    except ValueError:
        values = np.empty(0)
    if len(values) != columns * rows:
        if word := _NOT_A_NUMBER.search(text, at):
            line_number = text.count("\n", 0, word.start()) + 1
            raise damaged(job.path, f"line {line_number} has {word[0]!r}, which is neither a key nor a height")
        raise damaged(job.path, f"it declares {columns * rows:,} heights and holds {len(values):,}")
    across, down = (float(header.get(key) or header["cellsize"]) for key in ("dx", "dy"))
    if not (across > 0 and down > 0):
        raise damaged(job.path, "its cellsize is not above zero")
    west, south = (
        float(header[f"{axis}llcenter"]) - cell / 2 if f"{axis}llcenter" in header else float(header[f"{axis}llcorner"])
        for axis, cell in (("x", across), ("y", down))
    )
    values[values == float(header.get("nodata", "nan"))] = np.nan
    projection = projection_of(job)
    if projection is None:
        like_degrees = across < 0.05 and abs(west) <= 360 and abs(south) <= 90
        job.assume(f"With no .prj file to say, its coordinates are {'degrees' if like_degrees else 'metres'}.")
        projection = Projection(DEGREES if like_degrees else None)
    heights = in_metres(job, values.astype(np.float32).reshape(rows, columns), projection.height_unit, projection.crs)
    return Raster(heights, north_up(west, south + rows * down, across, down) * projection.scale, projection.crs)


def read_geotiff(job: ImportJob, content: bytes) -> Raster:
    expect(job.path, content, "a TIFF picture")
    need("gis", "GeoTIFF", "rasterio", "pyproj")
    import rasterio

    # From memory and with one driver, GDAL can follow no link to another file or to a server.
    with rasterio.Env(GTIFF_REPORT_COMPD_CS=True), rasterio.MemoryFile(content) as memory:
        try:
            with memory.open(driver="GTiff") as file:
                return _geotiff(job, file)
        except rasterio.RasterioIOError:
            raise damaged(job.path, "its directory or some of its rows cannot be read") from None


def _geotiff(job: ImportJob, file: Any) -> Raster:
    from crestline.terrain_models.formats.elevation.heightmaps import from_colours, unplaced

    check_cells(job, file.width, file.height, file.count)
    block_rows, block_columns = file.block_shapes[0]
    check_cells(job, max(block_columns, 2), max(block_rows, 2), file.count)
    crs, scale, local_unit = on_earth_or_local(file.crs.to_wkt()) if file.crs else Projection(None)
    _refuse_palette(job, file)
    if file.count >= 3 and file.dtypes[0] == "uint8":
        heights = from_colours(job, np.moveaxis(file.read(), 0, -1))
    else:
        if file.count > 1:
            job.leave_out(f"{file.count - 1} of its {file.count} bands", "the first is taken as the heights")
        values = file.read(1, out_dtype=np.float32)
        values[file.read_masks(1) == 0] = np.nan
        heights = in_metres(job, values, file.units[0] or local_unit, crs, file.scales[0], file.offsets[0])
    if file.transform.is_identity:
        return unplaced(job, heights)
    if not file.crs:
        job.assume("It names no coordinate system, so its coordinates are metres.")
    return Raster(heights, np.array(file.transform[:6]).reshape(2, 3) * scale, crs)


def _refuse_palette(job: ImportJob, file: Any) -> None:
    """A palette's numbers are colours, unless it is the plain run of greys or the user says that they are heights."""
    if file.colorinterp[0].name != "palette" or job.options.height_unit:
        return
    if any(colour[:3] != (number,) * 3 for number, colour in file.colormap(1).items()):
        raise FileError(
            f"{job.path}: it is a picture with a palette, so its values are colours and not heights. Use the elevation "
            "data that it was made from; or give --height-unit if the values are heights after all."
        )


def in_metres(
    job: ImportJob, values: Heights, unit: str | None, crs: str | None, gain: float = 1, offset: float = 0
) -> Heights:
    voids = _VOIDS if job.options.nodata is None else (*_VOIDS, job.options.nodata)
    values[np.isin(values, np.array(voids, np.float32))] = np.nan
    _doubt_the_floor(job, values)
    factor = height_unit(job, unit, crs).metres
    values *= gain * factor
    values += offset * factor
    values[~(np.abs(values) < _HIGHEST_METRES)] = np.nan
    return values


def _doubt_the_floor(job: ImportJob, values: Heights) -> None:
    """One value far below all the rest may be the sea under a cliff, or a gap that the file does not declare."""
    low, high = np.fmin.reduce(values, axis=None), np.fmax.reduce(values, axis=None)
    rest = values.min(where=values > low, initial=high)
    if 0 < high - rest < rest - low and low > -_HIGHEST_METRES:
        job.advice.append(
            f"Some cells are at {low:g}, and the rest start at {rest:g}. If those have no data, give --nodata {low:g}."
        )

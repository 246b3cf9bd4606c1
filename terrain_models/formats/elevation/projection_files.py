"""The `.prj` file beside an ESRI grid: well-known text, or the keyword lines that ArcInfo wrote before it."""

import re
import tempfile
from pathlib import Path
from typing import NamedTuple

from crestline.terrain_models.errors import FileError
from crestline.terrain_models.formats.common.foreign import decoded, need, read_bytes
from crestline.terrain_models.formats.common.job import ImportJob
from crestline.terrain_models.formats.elevation.vertical_units import unit_named

_ONE_CELL = "ncols 1\nnrows 1\nxllcorner 0\nyllcorner 0\ncellsize 1\n0\n"


class Projection(NamedTuple):
    """`scale` takes the grid's coordinates to those of the `crs`, or to metres if there is none."""

    crs: str | None
    scale: float = 1
    height_unit: str | None = None


def beside(path: Path, suffix: str) -> Path | None:
    """The file of the same name with another extension, in any letter case."""
    wanted = (path.stem + suffix).casefold()
    likely = [path.with_suffix(suffix), path.with_suffix(suffix.upper())]
    found = next((other for other in likely if other.is_file()), None)
    return found or next((other for other in path.parent.iterdir() if other.name.casefold() == wanted), None)


def projection_of(job: ImportJob) -> Projection | None:
    path = beside(job.path, ".prj")
    if path is None:
        return None
    need("gis", "a .prj file", "pyproj", "rasterio")
    text = decoded(read_bytes(path)).strip()
    projection = _well_known_text(text) if "[" in text[:40] else _keyword_lines(text)
    if projection is None:
        raise FileError(
            f"{path}: it does not describe a coordinate system. Export it again, or remove it if the grid is in metres."
        )
    if projection.crs is None:
        job.assume(f"{path.name} gives the unit of its coordinates, but no place on Earth.")
    else:
        job.assume(f"Its coordinate system is the one in {path.name}.")
    return projection


def _well_known_text(text: str) -> Projection | None:
    import pyproj

    try:
        return on_earth_or_local(pyproj.CRS(text).to_wkt())
    except pyproj.exceptions.CRSError:
        return None


def on_earth_or_local(wkt: str) -> Projection:
    """A local system, such as a building site's, says only what unit it is in."""
    from pyproj import CRS

    crs = CRS(wkt)
    if crs.is_geographic or crs.is_projected:
        return Projection(wkt)
    axis = crs.axis_info[0]
    return Projection(None, 1 if crs.is_vertical else axis.unit_conversion_factor, axis.unit_name)


def _keyword_lines(text: str) -> Projection | None:
    """GDAL knows these projections, but reads them only from beside a grid, and passes over `Zunits`."""
    import rasterio

    values = {key.lower(): value.strip() for key, value in re.findall(r"^\s*([A-Za-z]+)[ \t]+(.+)", text, re.MULTILINE)}
    if "projection" not in values:
        return None
    heights = values.get("zunits") if values.get("zunits", "NO").upper() != "NO" else None
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "grid.asc").write_text(_ONE_CELL, encoding="ascii")
        Path(folder, "grid.prj").write_text(text, encoding="utf-8")
        with rasterio.open(Path(folder, "grid.asc"), driver="AAIGrid") as grid:
            if grid.crs and (grid.crs.is_geographic or grid.crs.is_projected):
                return Projection(grid.crs.to_wkt(), grid.transform.a, heights)
    unit = unit_named(values.get("units", "metres"))
    return Projection(None, unit.metres, heights or unit.name) if unit else None

"""The features of a GeoJSON file, and what kind of coordinates they are in."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import Floats, Shape
from crestline.terrain_models import limits
from crestline.terrain_models.document.spelling import caseless
from crestline.terrain_models.errors import FileError
from crestline.terrain_models.formats.common.entries import check_corners
from crestline.terrain_models.formats.common.frames import DEGREES
from crestline.terrain_models.formats.common.job import ImportJob
from crestline.terrain_models.formats.geojson.osm_tags import WORD_KEYS

GEOMETRIES = ("Point", "MultiPoint", "LineString", "MultiLineString", "Polygon", "MultiPolygon", "GeometryCollection")


@dataclass(frozen=True)
class MapFeature:
    """`tags` are its properties. `height` is its third coordinate, if that is the same all along it."""

    label: str
    tags: dict[str, Any]
    shape: Shape
    height: float | None


def features_in(job: ImportJob, data: Any) -> list[MapFeature]:
    kind = data.get("type") if isinstance(data, dict) else None
    if kind not in ("FeatureCollection", "Feature", *GEOMETRIES):
        raise FileError(f"{job.path}: {_what_else(data)}")
    listed = data["features"] if kind == "FeatureCollection" else [data if kind == "Feature" else {"geometry": data}]
    found = [feature for number, item in enumerate(listed, 1) for feature in _features(job, number, item)]
    check_corners(job, int(shapely.get_num_coordinates([feature.shape for feature in found]).sum()))
    return found


def _what_else(data: Any) -> str:
    keys = data.keys() if isinstance(data, dict) else ()
    if "elements" in keys:
        return "this is Overpass JSON, which is not read. Export the same query as GeoJSON or as OSM XML."
    if "arcs" in keys:
        return "this is TopoJSON, which is not read. Convert it to GeoJSON first."
    return "it is JSON, but not GeoJSON or any other map that is read. Check that it is the right file."


def _features(job: ImportJob, number: int, item: dict[str, Any]) -> Iterator[MapFeature]:
    tags = dict(item.get("properties") or {})
    if isinstance(tags.get("tags"), dict):  # As osmtogeojson nests them.
        tags |= tags.pop("tags")
    if isinstance(tags.get("other_tags"), str):  # As GDAL packs them.
        tags |= dict(re.findall(r'"([^"]*)"=>"([^"]*)"', tags.pop("other_tags")))
    if re.fullmatch(r"(node|way|relation)/\d+", str(item.get("id", tags.get("id")))):
        tags.setdefault("@id", item.get("id", tags.get("id")))
    tags = tidied(tags)
    label = repr(tags["name"]) if tags.get("name") else f"Feature {number}"
    try:
        shapes = [shape for shape in _shapes(item.get("geometry")) if not shape.is_empty]
    except (ValueError, TypeError, LookupError, AttributeError, shapely.errors.ShapelyError) as error:
        raise FileError(
            f"{job.path}: the geometry of feature {number} is damaged ({error}). Export it again."
        ) from None
    if not shapes:
        job.leave_out(label, "it has no coordinates")
    for shape in shapes:
        points = shapely.get_coordinates(shape, include_z=True)
        if not (np.abs(points[:, :2]) < 1e10).all():
            raise FileError(f"{job.path}: feature {number} has a coordinate that is not a number. Export it again.")
        level = float(points[0, 2]) if (points[:, 2] == points[0, 2]).all() else None
        yield MapFeature(label, tags, shapely.force_2d(shape), level)


def tidied(tags: dict[str, Any]) -> dict[str, Any]:
    """Shapefiles and spreadsheets capitalise keys and words, and leave blanks where there is no value."""
    tags = {caseless(key): value for key, value in tags.items() if value not in (None, "")}
    return tags | {key: caseless(str(tags[key])) for key in WORD_KEYS if key in tags}


def _shapes(geometry: dict[str, Any] | None) -> Iterator[Shape]:
    if geometry is None:
        return
    if geometry["type"] == "GeometryCollection":
        for part in geometry["geometries"]:
            yield from _shapes(part)
    elif geometry["coordinates"]:
        yield shapely.geometry.shape(geometry | {"coordinates": _three_at_most(geometry["coordinates"])})


def _three_at_most(coordinates: Any) -> Any:
    """Positions without their measures, and lists without their empty parts."""
    if not any(isinstance(part, list) for part in coordinates):
        return coordinates[:3]
    return [_three_at_most(part) for part in coordinates if part]


def declared_crs(data: dict[str, Any]) -> str | None:
    """The system in a `crs` member, which the standard has dropped but GIS programs still write."""
    name = str(((data.get("crs") or {}).get("properties") or {}).get("name"))
    code = re.search(r"EPSG:+(?:[\d.]+:)?(\d+)$", name)
    return f"EPSG:{code[1]}" if code else DEGREES if name.endswith("CRS84") else None


def guess_coordinates(job: ImportJob, points: Floats, named_by_kind: bool) -> str:
    """Longitudes and latitudes look like places on a table, but for their small span and their many decimals."""
    span = np.ptp(points, axis=0)
    if not (np.abs(points) <= (180, 90)).all():
        return "table" if np.abs(points).max() <= 2 * limits.SIDE_INCHES * job.inch else "metres"
    precise = (np.abs(points * 1e4 - np.round(points * 1e4)) > 1e-4).mean() > 0.5
    small, far_off = 0 < span.max() < 1, (points.max(axis=0) < 0).any()
    return "geographic" if small or far_off or (precise and span.min() < 6 and not named_by_kind) else "table"

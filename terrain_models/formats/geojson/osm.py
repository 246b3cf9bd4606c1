"""OpenStreetMap's tags as kinds of terrain."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import shapely
from shapely.ops import substring

from crestline.terrain_models.formats.common.entries import DrawnShape
from crestline.terrain_models.formats.common.job import ImportJob
from crestline.terrain_models.formats.common.options import FOOT
from crestline.terrain_models.table.kinds import KINDS, Kind, Look

_KIND_OF = {tag: kind.name for kind in KINDS.values() for tag in kind.map_tags}
"""The kinds that one tag is enough to tell. Buildings, roads and crossings are told by several, in `kinds_of`."""

_ROADS = {kind.name for kind in KINDS.values() if kind.is_road}
_CROSSINGS = {kind.name for kind in KINDS.values() if kind.is_bridge or kind.is_ford}
_WATERWAYS = {kind.name for kind in KINDS.values() if kind.is_strip and kind.look is Look.WATER}
_FOOTWAYS = ("footway", "path", "steps", "cycleway", "bridleway", "corridor", "platform")
_UNBUILT = ("no", "proposed", "construction", "abandoned", "razed")
_TELLING = (
    "tunnel highway railway natural landuse waterway barrier amenity leisure power man_made boundary place route "
    "historic tourism shop aeroway indoor military public_transport"
)
"""Keys that say what an OpenStreetMap feature is, so that a number on it is no contour's height."""

WORD_KEYS = (*_TELLING.split(), "kind", "building", "bridge", "ford", "water", "landcover", "area")
"""Keys whose values are words from a list, in which letter case means nothing."""


def kinds_of(tags: Mapping[str, Any]) -> list[str]:
    """What a feature is. A road may also be a bridge or a ford."""
    if _says(tags, "tunnel") and not (tags["tunnel"] == "culvert" and "waterway" in tags):
        return []
    if _says(tags, "building") or _says(tags, "building:part"):
        return ["bridge" if tags.get("building") == "bridge" else "building"]
    is_road = _says(tags, "highway") and tags["highway"] not in (*_FOOTWAYS, "ford")
    crossing = ["bridge"] if _says(tags, "bridge") or tags.get("man_made") == "bridge" else []
    crossing += ["ford"] if _says(tags, "ford") or tags.get("highway") == "ford" else []
    if is_road or (crossing and "waterway" not in tags):
        return ["road"] * is_road + crossing
    if tags.get("natural") == "water" and (kind := _KIND_OF.get(f"waterway={tags.get('water')}")):
        return [kind]
    return [_KIND_OF[tag] for tag in (f"{key}={value}" for key, value in tags.items()) if tag in _KIND_OF][:1]


def _says(tags: Mapping[str, Any], key: str) -> bool:
    return bool(tags.get(key)) and str(tags[key]).lower() not in _UNBUILT


def telling_tag(tags: Mapping[str, Any]) -> str | None:
    return next((f"{key}={tags[key]}" for key in _TELLING.split() if tags.get(key)), None)


def real_keys(job: ImportJob, kind: str, tags: Mapping[str, Any], metres: float) -> dict[str, float]:
    """The width of a feature on the real map, at so many `metres` to the table's unit, and a footbridge's class."""
    if _has_usual_height(KINDS[kind]):
        *others, last = [tall.plural for tall in KINDS.values() if _has_usual_height(tall)]
        tall = f"{', '.join(others)} and {last}".capitalize()
        job.assume(f"{tall} get their usual heights, which suit the models and not the map.")
    map_width = KINDS[kind].map_width
    if map_width is None:
        return {}
    job.assume("Roads and water are as wide as on the ground, but a road is at least 0.5 in and a river 1 in.")
    tagged = re.fullmatch(r"(\d{1,4}(?:\.\d+)?) ?(m|ft|')?", str(tags.get("width")))
    width = float(tagged[1]) * (FOOT if tagged[2] in ("ft", "'") else 1) if tagged else map_width.usual_metres
    on_foot = {"class": 5} if KINDS[kind].is_bridge and tags.get("highway") in _FOOTWAYS else {}
    return {"width": job.rounded(max(width / metres, map_width.least_inches * job.inch))} | on_foot


def _has_usual_height(kind: Kind) -> bool:
    return bool(kind.height) and not kind.is_bridge


def spanning(job: ImportJob, figures: Sequence[DrawnShape]) -> list[DrawnShape]:
    """The figures, with each bridge and ford long enough for the water as it is modelled. A point follows its road."""
    if not any(figure.kind in _CROSSINGS and not figure.exact for figure in figures):
        return list(figures)
    wet = [figure for figure in figures if figure.kind in _WATERWAYS and not figure.shape.area]
    water = shapely.union_all([figure.shape.buffer(_width(job, figure) / 2 + job.inch / 20) for figure in wet])
    shapely.prepare(water)
    roads = [figure.shape for figure in figures if figure.kind in _ROADS and not figure.shape.area]
    ways = shapely.STRtree(
        shapely.get_parts(shapely.line_merge(shapely.multilinestrings(shapely.get_parts(roads)))) if roads else []
    )
    return [
        _spanned(job, figure, water, ways) if figure.kind in _CROSSINGS and not figure.exact else figure
        for figure in figures
    ]


def _width(job: ImportJob, figure: DrawnShape) -> float:
    return float(figure.keys.get("width", KINDS[figure.kind].width * job.inch))


def _spanned(job: ImportJob, figure: DrawnShape, water: Any, ways: Any) -> DrawnShape:
    line, width = figure.shape, _width(job, figure)
    if line.geom_type == "Point" and len(near := ways.query(line, predicate="dwithin", distance=width / 2)):
        road = ways.geometries[near[0]]
        along = road.project(line)
        line = substring(road, max(along - width / 4, 0), along + width / 4)
    if line.geom_type != "LineString" or not line.length:
        return figure
    points = shapely.get_coordinates(shapely.remove_repeated_points(line))
    for end, before in ((0, 1), (-1, -2)):
        way = (points[end] - points[before]) / np.hypot(*(points[end] - points[before]))
        onward = points[end] + way * np.linspace(0, 6 * job.inch, 121)[:, None]
        dry = ~shapely.intersects_xy(water, *onward.T)
        if dry.any() and not dry[0]:
            points[end] = onward[dry.argmax()]
            job.assume("Bridges and fords are lengthened to reach both banks.")
    return replace(figure, shape=shapely.LineString(points))

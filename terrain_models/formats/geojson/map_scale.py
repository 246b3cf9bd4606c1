"""Fitting a real map to the models: roads and water wide enough to see, and crossings long enough to span them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import shapely
from shapely.ops import substring

from crestline.geometry.primitives.lattice import Shape
from crestline.terrain_models.formats.common.entries import DrawnShape
from crestline.terrain_models.formats.common.job import ImportJob
from crestline.terrain_models.formats.geojson.osm_tags import Tags, metres_in
from crestline.terrain_models.table.kinds import KINDS, Kind, Look

ROADS = {kind.name for kind in KINDS.values() if kind.is_road}
WATERWAYS = {kind.name for kind in KINDS.values() if kind.is_strip and kind.look is Look.WATER}
_CROSSINGS = {kind.name for kind in KINDS.values() if kind.is_bridge or kind.is_ford}

FOOTBRIDGE = {"class": 5}


def real_keys(job: ImportJob, kind: str, tags: Tags, metres: float) -> dict[str, float]:
    """The width of a feature on the real map, at so many `metres` to the table's unit."""
    if _has_usual_height(KINDS[kind]):
        *others, last = [tall.plural for tall in KINDS.values() if _has_usual_height(tall)]
        tall = f"{', '.join(others)} and {last}".capitalize()
        job.assume(f"{tall} get their usual heights, which suit the models and not the map.")
    map_width = KINDS[kind].map_width
    if map_width is None:
        return {}
    job.assume("Roads and water are as wide as on the ground, but a road is at least 0.5 in and a river 1 in.")
    tagged = tags.get("width", tags.get("est_width"))
    width = metres_in(tagged)
    if tagged is not None and width is None:
        job.leave_out(f"width={tagged}", "not a length that can be read, so the usual width is used")
    return {"width": job.rounded(max((width or map_width.usual_metres) / metres, map_width.least_inches * job.inch))}


def _has_usual_height(kind: Kind) -> bool:
    return bool(kind.height) and not kind.is_bridge


def spanning(job: ImportJob, figures: Sequence[DrawnShape], footways: Sequence[Shape]) -> list[DrawnShape]:
    """The figures, with each bridge and ford long enough for the water as it is modelled. A point follows its way."""
    if not any(figure.kind in _CROSSINGS and not figure.exact for figure in figures):
        return list(figures)
    wet = [figure for figure in figures if figure.kind in WATERWAYS and not figure.shape.area]
    water = shapely.union_all([figure.shape.buffer(width_of(job, figure) / 2 + job.inch / 20) for figure in wet])
    shapely.prepare(water)
    roads = [figure.shape for figure in figures if figure.kind in ROADS and not figure.shape.area]
    road_index, footway_index = _index_of(roads), _index_of(footways)

    def spanned(figure: DrawnShape) -> DrawnShape:
        figure = _along(job, figure, road_index)
        if figure.shape.geom_type == "Point":
            walked = _along(job, figure, footway_index)
            figure = replace(walked, kind="bridge", keys=walked.keys | FOOTBRIDGE)
        return _to_the_banks(job, figure, water)

    return [spanned(figure) if figure.kind in _CROSSINGS and not figure.exact else figure for figure in figures]


def _index_of(ways: Sequence[Shape]) -> Any:
    lines = [line for line in shapely.get_parts(ways) if line.geom_type == "LineString"]
    return shapely.STRtree(shapely.get_parts(shapely.line_merge(shapely.MultiLineString(lines))))


def width_of(job: ImportJob, figure: DrawnShape) -> float:
    return float(figure.keys.get("width", KINDS[figure.kind].width * job.inch))


def _along(job: ImportJob, figure: DrawnShape, ways: Any) -> DrawnShape:
    """A crossing that is only a point, as a short stretch of the way that it is on."""
    point, width = figure.shape, width_of(job, figure)
    if point.geom_type != "Point" or not len(near := ways.query_nearest(point, max_distance=width / 2)):
        return figure
    way = ways.geometries[near[0]]
    along = way.project(point)
    return replace(figure, shape=substring(way, max(along - width / 4, 0), along + width / 4))


def _to_the_banks(job: ImportJob, figure: DrawnShape, water: Shape) -> DrawnShape:
    line = figure.shape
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

"""GeoJSON: contours, features named by OpenStreetMap's tags or by a `kind`, and tables that Crestline exported."""

import itertools
import math
import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import Floats, Shape
from crestline.terrain_models import limits
from crestline.terrain_models.document.reading import NEXT_POINT
from crestline.terrain_models.errors import FileError, QuestionError
from crestline.terrain_models.formats.common import reimport, roundtrip_metadata
from crestline.terrain_models.formats.common.entries import DrawnShape, check_corners, entries
from crestline.terrain_models.formats.common.foreign import parse_json
from crestline.terrain_models.formats.common.frames import DEGREES, Frame, corners_of, frame_for
from crestline.terrain_models.formats.common.job import Document, ImportJob, as_name
from crestline.terrain_models.formats.common.vocabulary import SETTINGS, keys_for, read_label
from crestline.terrain_models.formats.geojson import osm
from crestline.terrain_models.formats.geojson.contour_features import contour_hills, number_in, split_contours
from crestline.terrain_models.formats.geojson.features import MapFeature, declared_crs, features_in, guess_coordinates
from crestline.terrain_models.table.internals import document_of
from crestline.terrain_models.table.kinds import KINDS

_KIND_KEYS = ("kind", "terrain", "type", "layer")
_COORDINATES = {"table": "places on the table", "geographic": "longitudes and latitudes", "metres": "metres on a grid"}
_STRAIGHT_INCHES = 0.02
"""Corners of a real map that bend a line by less than this are dropped."""


def read_geojson(job: ImportJob, content: bytes) -> Document:
    _count_positions(job, content)
    data = parse_json(job.path, content, "GeoJSON")
    features = features_in(job, data)
    if (heading := data.get(roundtrip_metadata.MARK)) is not None:
        if "question" in heading:
            raise FileError(f"{job.path}: this is the answer to a question, and holds no terrain. Export the table.")
        job.refuse("a table that Crestline exported", "scale", "feet_per_inch", "centre", "crop", "step", "coordinates")
        reimport.adopt_units(job, heading)
        figures = (
            [] if roundtrip_metadata.is_board(heading) else [f for feature in features for f in _returned(job, feature)]
        )
        return reimport.restored(job, heading, figures, job.size or heading.get("size", ()))
    if not features:
        raise FileError(f"{job.path}: it holds no features with coordinates. Check the export.")
    return _from_map(job, data, features)


def _count_positions(job: ImportJob, content: bytes) -> None:
    """Refuse too many sooner than parsing would. One of our exports holds each position twice."""
    copies = 2 if f'"{roundtrip_metadata.MARK}"'.encode() in content else 1
    found = itertools.islice(re.finditer(NEXT_POINT.encode(), content), copies * (limits.VERTICES + 1))
    check_corners(job, sum(1 for _ in found) // copies)


def _from_map(job: ImportJob, data: Document, features: list[MapFeature]) -> Document:
    unknown = [feature for feature in features if _kinds(feature) in ([], ["hill"])]
    contours, others = split_contours(job, unknown, len(features))
    others += [feature for feature in features if _kinds(feature) not in ([], ["hill"])]
    wanted = [feature for _, feature in contours] + [feature for feature in others if _kinds(feature)]
    points = shapely.get_coordinates([feature.shape for feature in wanted or features])
    frame = _frame(job, data, points, any("kind" in feature.tags for feature in features))
    document = frame.heading(job) if frame else job.heading(job.size or _table_round(job, points))
    figures = [figure for feature in others for figure in _figures(job, feature, frame)]
    if frame:
        document |= entries(job, osm.spanning(job, figures), document["size"], overhang=0)
    else:
        document |= entries(job, figures, document["size"])
    if contours:
        corners = shapely.get_coordinates([feature.shape for _, feature in contours])
        bounds = shapely.box(*_bounds(corners, frame.plane.crs if frame else None))
        border = _placed(job, bounds.segmentize(bounds.length / 200), frame) if frame and bounds.area else None
        placed = [(value, _placed(job, feature.shape, frame)) for value, feature in contours]
        hills, settings = contour_hills(job, placed, border, document["size"], contours.in_metres)
        document["hill"] += hills
        document["settings"] = document.get("settings", {}) | settings
    return document


def _frame(job: ImportJob, data: Document, points: Floats, named_by_kind: bool) -> Frame | None:
    """How the real world is laid on the table, or None if the coordinates are the table's own."""
    crs, kind = declared_crs(data), job.options.coordinates
    if kind is None and crs not in (None, DEGREES):
        job.assume(f"Its coordinates are in {crs}, as it says.")
    else:
        if kind is None:
            kind = guess_coordinates(job, points, named_by_kind)  # type: ignore[assignment]
            job.assume(f"Its coordinates are {_COORDINATES[str(kind)]} (--coordinates).")
        if kind == "table":
            job.refuse("table coordinates", "feet_per_inch", "centre", "crop")
            return None
        crs = DEGREES if kind == "geographic" else None
    job.refuse("real coordinates", "scale")
    if crs == DEGREES and not (np.abs(points) <= (360, 90)).all():
        raise QuestionError(
            f"{job.path}: a latitude is beyond 90°. GeoJSON gives the longitude first; see --coordinates."
        )
    if job.base is not None and "location" not in document_of(job.base):
        job.assume("The table has no `location`, so the map is fitted to it.")
    low, high = _bounds(points, crs).reshape(2, 2)
    spare = np.maximum((high - low).max() / 10 - (high - low), 0) / 2
    return frame_for(job, crs, corners_of((*(low - spare), *(high + spare))))


def _bounds(points: Floats, crs: str | None) -> Floats:
    """West, south, east and north. A map that lies across the 180th meridian runs on past it."""
    xs, ys = points.T
    if crs == DEGREES and np.ptp(xs) > 180 > np.ptp(xs % 360):
        xs = xs % 360
    return np.array([xs.min(), ys.min(), xs.max(), ys.max()])


def _table_round(job: ImportJob, points: Floats) -> list[float]:
    unit = {"in": 6, "cm": 10, "mm": 100}[job.units]
    size = [max(math.ceil(side / unit - 1e-6), 1) * unit for side in points.max(axis=0) * (job.options.scale or 1)]
    job.assume(f"The table is {size[0]} × {size[1]} {job.units}, to hold it all (--size, --units).")
    return size


def _placed(job: ImportJob, shape: Shape, frame: Frame | None) -> Shape:
    shape = shapely.transform(shape, frame.to_table if frame else lambda points: points * (job.options.scale or 1))
    if not np.isfinite(shapely.get_coordinates(shape)).all():
        raise FileError(f"{job.path}: a feature is outside its coordinate system. Check the export, and --coordinates.")
    return shape


def _kinds(feature: MapFeature) -> list[str]:
    labels = (read_label(feature.tags[key]) for key in _KIND_KEYS if isinstance(feature.tags.get(key), str))
    if feature.tags.get("kind") in (*KINDS, "unit"):
        return [feature.tags["kind"]]
    return osm.kinds_of(feature.tags) or [label.kind for label in labels if label.sure and label.kind][:1]


def _figures(job: ImportJob, feature: MapFeature, frame: Frame | None) -> Sequence[DrawnShape]:
    kinds = [kind for kind in _kinds(feature) if kind != "mesh"]
    if not kinds:
        job.leave_out(osm.telling_tag(feature.tags) or feature.label, "no kind of terrain matches its properties")
        return []
    shape = _placed(job, feature.shape, frame)
    if frame and kinds != ["building"]:
        shape = shape.simplify(_STRAIGHT_INCHES * job.inch)
    return [_figure(job, kind, replace(feature, shape=shape), frame) for kind in kinds]


def _figure(job: ImportJob, kind: str, feature: MapFeature, frame: Frame | None) -> DrawnShape:
    tags, shape = feature.tags, feature.shape
    keys: Document = {"name": as_name(tags["name"])} if tags.get("name") else {}
    if kind == "unit":
        keys |= {key: tags[key] for key in ("type", "side", "facing") if key in tags}
        return DrawnShape(kind, feature.label, shape, keys | {"at": job.rounded(shape.centroid.coords[0])}, exact=True)
    # OpenStreetMap's closed way round a field or a roundabout is a line, although converters make it a polygon.
    if KINDS[kind].may_enclose and shape.area and "kind" not in tags and tags.get("area") != "yes":
        shape = shape.boundary
    if frame is None:
        given = {key: tags[key] for key in SETTINGS if key in tags}
    else:
        given = {} if KINDS[kind].is_strip and shape.area else osm.real_keys(job, kind, tags, frame.metres)
    keys |= keys_for(job, kind, feature.label, given)
    return DrawnShape(kind, feature.label, shape, keys, number_in(tags.get("level")))


def _returned(job: ImportJob, feature: MapFeature) -> Sequence[DrawnShape]:
    kind = feature.tags.get("kind")
    if feature.tags.get(roundtrip_metadata.MARK) == roundtrip_metadata.DECORATION:
        return []
    if kind in roundtrip_metadata.LISTS and feature.tags.keys() & {"at", "path", "outline", "contours"}:
        keys = {key: value for key, value in feature.tags.items() if key in roundtrip_metadata.known_keys(kind)}
        return [reimport.carried_figure(job, keys, feature.shape, feature.label)]
    return _figures(job, feature, None)

"""GeoJSON and OSM XML: contours, features named by their tags or by a `kind`, and tables that Crestline exported."""

import itertools
import math
import re
from collections.abc import Callable, Iterator, Sequence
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
from crestline.terrain_models.formats.geojson import map_scale, osm_tags
from crestline.terrain_models.formats.geojson.contour_features import contour_hills, number_in, split_contours
from crestline.terrain_models.formats.geojson.features import MapFeature, declared_crs, features_in, guess_coordinates
from crestline.terrain_models.formats.geojson.gaps import Gaps, with_gaps
from crestline.terrain_models.formats.geojson.osm_xml import read_osm_xml
from crestline.terrain_models.table.internals import document_of
from crestline.terrain_models.table.kinds import KINDS

_KIND_KEYS = ("kind", "terrain")
_LOOSE_KIND_KEYS = ("type", "layer")
"""These mean other things in OpenStreetMap."""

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
    return _from_map(job, features, declared_crs(data))


def read_osm(job: ImportJob, content: bytes) -> Document:
    features, bounds = read_osm_xml(job, content)
    return _from_map(job, features, DEGREES, coordinates="geographic", bounds=bounds)


def _count_positions(job: ImportJob, content: bytes) -> None:
    """Refuse too many sooner than parsing would. One of our exports holds each position twice."""
    copies = 2 if f'"{roundtrip_metadata.MARK}"'.encode() in content else 1
    found = itertools.islice(re.finditer(NEXT_POINT.encode(), content), copies * (limits.VERTICES + 1))
    check_corners(job, sum(1 for _ in found) // copies)


def _from_map(
    job: ImportJob,
    features: list[MapFeature],
    crs: str | None,
    coordinates: str | None = None,
    bounds: Floats | None = None,
) -> Document:
    """`bounds` are the corners of the part that was exported, beyond which the features may run."""
    features = _without_bridge_outlines(job, features)
    unknown = [feature for feature in features if _kinds(feature) in ([], ["hill"])]
    contours, others = split_contours(job, unknown, len(features))
    others += [feature for feature in features if _kinds(feature) not in ([], ["hill"])]
    wanted = [feature for _, feature in contours] + [feature for feature in others if _kinds(feature)]
    points = shapely.get_coordinates([feature.shape for feature in wanted or features]) if bounds is None else bounds
    has_kinds = any("kind" in feature.tags for feature in features)
    frame = _frame(job, crs, coordinates or job.options.coordinates, points, has_kinds)
    document = frame.heading(job) if frame else job.heading(job.size or _table_round(job, points))
    figures = [figure for feature in others for figure in _figures(job, feature, frame)]
    figures = with_gaps(job, figures, _gaps(job, others, frame))
    if frame:
        footways = _shapes_where(job, others, frame, osm_tags.is_footway)
        document |= entries(job, map_scale.spanning(job, figures, footways), document["size"], overhang=0)
    else:
        document |= entries(job, figures, document["size"])
    if contours:
        corners = shapely.get_coordinates([feature.shape for _, feature in contours])
        box = shapely.box(*_bounds(corners, frame.plane.crs if frame else None))
        border = _placed(job, box.segmentize(box.length / 200), frame) if frame and box.area else None
        placed = [(value, _placed(job, feature.shape, frame)) for value, feature in contours]
        hills, settings = contour_hills(job, placed, border, document["size"], contours.in_metres)
        document["hill"] += hills
        document["settings"] = document.get("settings", {}) | settings
    return document


def _without_bridge_outlines(job: ImportJob, features: list[MapFeature]) -> list[MapFeature]:
    """The ways across a bridge say what it bears, so its outline is only needed if it has none."""
    ways = shapely.STRtree([each.shape for each in features if "bridge" in each.tags and not each.shape.area])
    kept = []
    for feature in features:
        is_outline = feature.tags.get("man_made") == "bridge" and feature.shape.area
        if is_outline and len(ways.query(feature.shape, predicate="intersects")):
            job.leave_out("man_made=bridge", "only an outline; the way across it is read instead")
        else:
            kept.append(feature)
    return kept


def _gaps(job: ImportJob, features: list[MapFeature], frame: Frame | None) -> Gaps:
    gates = [feature for feature in features if osm_tags.is_gate(feature.tags)]
    return Gaps(
        gates=_shapes_where(job, gates, frame, lambda tags: not osm_tags.is_for_walkers(tags)),
        foot_gates=_shapes_where(job, gates, frame, osm_tags.is_for_walkers),
        hidden_water=[
            *_shapes_where(job, features, frame, osm_tags.is_hidden_water),
            *(_placed(job, crossing, frame) for crossing in _untagged_culverts(features)),
        ],
        passages=_shapes_where(job, features, frame, osm_tags.is_passage),
    )


def _untagged_culverts(features: list[MapFeature]) -> Iterator[Shape]:
    """Where a road that is no bridge crosses water on another layer."""
    roads = [feature for feature in features if osm_tags.kinds_of(feature.tags) == ["road"]]
    index = shapely.STRtree([road.shape for road in roads])
    for water in (feature for feature in features if "waterway" in feature.tags and not feature.shape.area):
        for number in index.query(water.shape, predicate="crosses"):
            if osm_tags.layer_of(roads[number].tags) != osm_tags.layer_of(water.tags):
                yield from shapely.get_parts(roads[number].shape & water.shape)


def _shapes_where(
    job: ImportJob, features: list[MapFeature], frame: Frame | None, is_wanted: Callable[[osm_tags.Tags], bool]
) -> list[Shape]:
    return [_placed(job, feature.shape, frame) for feature in features if is_wanted(feature.tags)]


def _frame(job: ImportJob, crs: str | None, kind: str | None, points: Floats, named_by_kind: bool) -> Frame | None:
    """How the real world is laid on the table, or None if the coordinates are the table's own."""
    if kind is None and crs not in (None, DEGREES):
        job.assume(f"Its coordinates are in {crs}, as it says.")
    else:
        if kind is None:
            kind = guess_coordinates(job, points, named_by_kind)
            job.assume(f"Its coordinates are {_COORDINATES[kind]} (--coordinates).")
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
    keys = _KIND_KEYS if osm_tags.telling_tag(feature.tags) else _KIND_KEYS + _LOOSE_KIND_KEYS
    labels = (read_label(feature.tags[key]) for key in keys if isinstance(feature.tags.get(key), str))
    if feature.tags.get("kind") in (*KINDS, "unit"):
        return [feature.tags["kind"]]
    return osm_tags.kinds_of(feature.tags) or [label.kind for label in labels if label.sure and label.kind][:1]


def _figures(job: ImportJob, feature: MapFeature, frame: Frame | None) -> Sequence[DrawnShape]:
    kinds = [kind for kind in _kinds(feature) if kind != "mesh"]
    if not kinds:
        if not osm_tags.is_gate(feature.tags):
            reason = osm_tags.why_left_out(feature.tags, is_point=not feature.shape.length)
            job.leave_out(as_name(osm_tags.telling_tag(feature.tags) or feature.label), reason)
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
    is_filled = "kind" in tags or (tags.get("area") == "yes" and len(_kinds(feature)) == 1)
    if KINDS[kind].may_enclose and shape.area and not is_filled:
        shape = shape.boundary
    if frame is None:
        given = {key: tags[key] for key in SETTINGS if key in tags}
    else:
        given = {} if KINDS[kind].is_strip and shape.area else map_scale.real_keys(job, kind, tags, frame.metres)
    if KINDS[kind].is_bridge and osm_tags.is_for_walkers(tags):
        job.assume("Footbridges, stepping stones and the fords of footpaths are bridges of class 5.")
        given = map_scale.FOOTBRIDGE | given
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

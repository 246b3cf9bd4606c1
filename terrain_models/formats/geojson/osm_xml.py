"""OSM XML, as the site's Export button, JOSM and Overpass write it: nodes, ways and multipolygons as features."""

from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import Floats, Shape
from crestline.terrain_models.errors import FileError
from crestline.terrain_models.formats.common.entries import check_corners
from crestline.terrain_models.formats.common.foreign import parse_xml
from crestline.terrain_models.formats.common.job import ImportJob, as_name
from crestline.terrain_models.formats.geojson.features import MapFeature, tidied
from crestline.terrain_models.formats.geojson.osm_tags import kinds_of, telling_tag
from crestline.terrain_models.table.kinds import KINDS

Place = tuple[float, float]

_AREA_TAGS = {("area", "yes"), ("natural", "water"), ("waterway", "riverbank"), ("man_made", "bridge")}
"""These make a closed way an area even if its kind is drawn along a line."""


def read_osm_xml(job: ImportJob, content: bytes) -> tuple[list[MapFeature], Floats | None]:
    """The features, and the corners of the box that was exported if the file gives one."""
    root = parse_xml(job.path, content, "an OpenStreetMap file")
    if root.tag != "osm":
        raise FileError(f"{job.path}: it is XML, but not an OpenStreetMap export: its root is <{root.tag[:40]}>.")
    for remark in root.findall("remark"):
        raise FileError(f"{job.path}: the download is incomplete ({as_name(remark.text)}). Export a smaller area.")
    features = list(_OsmMap(job, root).features())
    if not features:
        raise FileError(f"{job.path}: it holds no tagged features with coordinates. Export an area with its nodes.")
    check_corners(job, int(shapely.get_num_coordinates([feature.shape for feature in features]).sum()))
    boxes = root.findall("bounds")
    corners = [(box.attrib[f"{end}lon"], box.attrib[f"{end}lat"]) for box in boxes for end in ("min", "max")]
    return features, np.array(corners, np.float64) if corners else None


class _OsmMap:
    def __init__(self, job: ImportJob, root: Element) -> None:
        self._job = job
        live = [each for each in root if each.get("action") != "delete" and each.get("visible") != "false"]
        self._nodes = {each.get("id"): each for each in live if each.tag == "node" and "lat" in each.attrib}
        self._ways = {each.get("id"): each for each in live if each.tag == "way"}
        self._relations = [each for each in live if each.tag == "relation"]

    def features(self) -> Iterator[MapFeature]:
        absorbed: set[Element] = set()
        for relation in self._relations:
            if _tags(relation).get("type") == "multipolygon":
                yield from self._multipolygon(relation, absorbed)
        for way in self._ways.values():
            if way not in absorbed and _tags(way):
                yield from self._way(way)
        for node in self._nodes.values():
            if telling_tag(_tags(node)):
                yield _feature(node, _tags(node), shapely.Point(_place(node)))

    def _way(self, way: Element) -> Iterator[MapFeature]:
        tags, runs = _tags(way), self._runs(way)
        is_whole = len(runs) == 1 and len(runs[0]) == len(way.findall("nd"))
        if not is_whole:
            self._job.leave_out(f"Part of {_label(way, tags)}", "some of its nodes are not in the file")
        for run in runs:
            is_area = len(run) > 3 and run[0] == run[-1] and _is_area(tags)
            yield _feature(way, tags, shapely.Polygon(run) if is_area else shapely.LineString(run))

    def _runs(self, way: Element) -> list[list[Place]]:
        """The stretches of a way whose nodes are in the file."""
        runs: list[list[Place]] = [[]]
        for reference in way.findall("nd"):
            node = reference if "lat" in reference.attrib else self._nodes.get(reference.get("ref"))
            if node is None:
                runs.append([])
            else:
                runs[-1].append(_place(node))
        return [run for run in runs if len(run) > 1]

    def _multipolygon(self, relation: Element, absorbed: set[Element]) -> Iterator[MapFeature]:
        """Its ways are joined into rings, and each ring inside another is a hole or an island in turn."""
        members = [member for member in relation.findall("member") if member.get("type") == "way"]
        ways = {member: self._ways.get(member.get("ref"), member) for member in members}
        outer = [way for member, way in ways.items() if member.get("role") != "inner"]
        tags = _tags(relation)
        if not telling_tag(tags) and outer:  # Older data has the tags on the outer ways.
            tags = _tags(outer[0]) | tags
        kinds = kinds_of(tags)
        absorbed.update(way for way in outer if kinds and kinds_of(_tags(way)) == kinds)

        outer_rings, is_whole = self._rings(outer)
        inner_rings, _ = self._rings([way for way in ways.values() if way not in outer])
        if kinds and not is_whole:
            self._job.leave_out(_label(relation, tags), "its outline is not all in the file; export a larger area")
        land = shapely.union_all(outer_rings)
        area = shapely.Polygon()
        for ring in (*outer_rings, *(ring for ring in inner_rings if land.covers(ring.representative_point()))):
            area ^= ring
        if area.area:
            yield _feature(relation, tags, area)

    def _rings(self, ways: list[Element]) -> tuple[list[Shape], bool]:
        """The closed rings that some ways make, filled; and whether every way is in one."""
        runs = [self._runs(way) for way in ways]
        lines = [shapely.LineString(run) for each in runs for run in each]
        open_lines = shapely.MultiLineString([line for line in lines if not line.is_closed])
        joined = [line for line in lines if line.is_closed] + list(shapely.get_parts(shapely.line_merge(open_lines)))
        rings = [line for line in joined if line.is_closed and len(line.coords) > 3]
        filled = [shapely.make_valid(shapely.Polygon(ring), method="structure", keep_collapsed=False) for ring in rings]
        return filled, all(runs) and len(rings) == len(joined)


def _tags(element: Element) -> dict[str, Any]:
    return tidied({tag.get("k", ""): tag.get("v") for tag in element.findall("tag")})


def _place(node: Element) -> Place:
    longitude, latitude = float(node.attrib["lon"]), float(node.attrib["lat"])
    if not (abs(longitude) <= 180 and abs(latitude) <= 90):
        raise ValueError(f"node {node.get('id')} is nowhere on Earth")
    return longitude, latitude


def _is_area(tags: dict[str, Any]) -> bool:
    if tags.get("area") == "no":
        return False
    return bool(_AREA_TAGS & set(tags.items())) or any(not KINDS[kind].is_strip for kind in kinds_of(tags))


def _label(element: Element, tags: dict[str, Any]) -> str:
    return repr(tags["name"]) if "name" in tags else f"{element.tag} {element.get('id')}"


def _feature(element: Element, tags: dict[str, Any], shape: Shape) -> MapFeature:
    return MapFeature(_label(element, tags), tags | {"@id": f"{element.tag}/{element.get('id')}"}, shape, None)

"""The ground cut along a line of sight, as plain data for the sheet and the page.

A point of a profile is (distance in plan from the observer, height above the table top), in the table's units.
"""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import Floats, Shape
from crestline.geometry.primitives.prisms import Prism
from crestline.geometry.primitives.reliefs import Relief
from crestline.rules.core.results import asked_of
from crestline.rules.sight.result import XYZ, Sighting
from crestline.rules.sight.settings import SightRules
from crestline.terrain_models.table.features import XY, Feature, Hill, ModelFeature
from crestline.terrain_models.table.hills import crest_shape
from crestline.terrain_models.table.internals import scale_of, terrain_of, true_shape
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.terrain import Terrain
from crestline.viewer.overlays.marks import crested_hills
from crestline.viewer.overlays.squads import ends_of

DZ = tuple[float, float]

_MESH_COLUMNS = 240
_SAME_PLACE = 1e-5
"""A share of the line's length that no picture could show."""


@dataclass(frozen=True)
class CrossSection:
    """A rectangle of the cut. Water and roads have no thickness. A unit gives its whole outline, seen from the side.

    What slopes is a trapezoid: `bottom` and `top` are at its start, and each has a rise from there to its end.
    """

    name: str
    kind: str
    start: float
    end: float
    bottom: float
    top: float
    bottom_rise: float = 0.0
    top_rise: float = 0.0

    @property
    def corners(self) -> list[DZ]:
        """Anticlockwise from the start of its bottom."""
        at_end = [(self.end, self.bottom + self.bottom_rise), (self.end, self.top + self.top_rise)]
        return [(self.start, self.bottom), *at_end, (self.start, self.top)]


@dataclass(frozen=True)
class ProfilePoint:
    name: str
    kind: str
    at: DZ


@dataclass(frozen=True)
class CrestLine:
    """The line that a hill's crest is judged by: from an end's feet on its top contour, and otherwise from its top."""

    name: str
    line: tuple[DZ, DZ]
    label: str


@dataclass(frozen=True)
class Profile:
    """`line` runs from the eye to the target's top, or to the part that is seen if the top is not."""

    length: float
    margin: float
    """How far the cut runs on past each end."""
    line: tuple[DZ, DZ]
    feet: tuple[float | None, float | None]
    """The height at which each end stands. A bare point has none."""
    sections: tuple[CrossSection, ...]
    crests: tuple[ProfilePoint, ...]
    """The crests between the ends, at the summit's height, whether or not they block."""
    crest_line: CrestLine | None
    """For the crest that blocks; or, if the target is seen, for the one that its line clears by least."""
    blocker: ProfilePoint | None


class _CrestEnd(NamedTuple):
    """An end that the crest rule applies to."""

    at: XY
    feet: float
    top: float


class _Cut:
    """The upright plane through two points. Through one point, it runs east."""

    def __init__(self, eye: XYZ, end: XYZ, margin: float) -> None:
        self.origin = np.array(eye[:2])
        self.length = math.dist(eye[:2], end[:2])
        self.way = (end[:2] - self.origin) / self.length if self.length else np.array([1.0, 0.0])
        self.margin = margin
        self.between = shapely.LineString([eye[:2], end[:2]])
        before, after = self.origin - self.way * self.margin, end[:2] + self.way * self.margin
        self.trace = shapely.LineString([before, eye[:2], end[:2], after])

    def distances(self, points: Any) -> Floats:
        return np.asarray((np.asarray(points)[..., :2] - self.origin) @ self.way)

    def stretches(self, shape: Shape, edges: bool = True) -> Iterator[tuple[float, float]]:
        """Where the cut is in a shape. Without `edges`, running along its outline does not count."""
        if not self.trace.intersects(shape):
            return
        inside = self.trace.intersection(shape)
        inside = inside if edges else inside.difference(shape.boundary)
        for part in shapely.get_parts(shapely.line_merge(inside)):
            distances = self.distances(shapely.get_coordinates(part))
            yield float(distances.min()), float(distances.max())


_PLANS: WeakKeyDictionary[Terrain, shapely.STRtree] = WeakKeyDictionary()


def profile_of(result: Sighting, margin: float | None = None) -> Profile:
    """The profile of a ruling on a free table."""
    table = asked_of(result).table
    eye, end = result.line[0], result.seen_at or result.line[1]
    cut = _Cut(eye, end, margin or max(scale_of(table).from_inches(3), 0.07 * result.range))
    ends = list(zip(ends_of(result), result.nearest_pair or (result.observer, result.target), result.line, strict=True))
    stands = [_stand(table, cut, *parts) for parts in ends]
    blocker = result.blocker
    names = {given for given, _, _ in ends if isinstance(given, str)}
    others = [u for u in table.units if blocker and blocker.kind == "unit" and u.name == blocker.name not in names]
    sections = [
        *_terrain(table, cut, edges=not result.visible),
        *(_side_view(unit.name, prism, cut) for unit in others for prism in unit.prisms),
        *(section for _, body in stands for section in body),
    ]
    stop = None
    if blocker:
        stop = ProfilePoint(blocker.name, blocker.kind, (float(cut.distances(blocker.at)), blocker.at[2]))
    troops = [
        _CrestEnd(point[:2], feet, max((part.top for part in body), default=point[2]))
        for point, (feet, body) in zip(result.line, stands, strict=True)
        if feet is not None
    ]
    crests = list(_crests(table, cut, troops, stop)) if len(troops) == 2 else []
    return Profile(
        length=cut.length,
        margin=cut.margin,
        line=((0.0, eye[2]), (cut.length, end[2])),
        feet=(stands[0][0], stands[1][0]),
        sections=tuple(sections),
        crests=tuple(crest for crest, _ in crests),
        crest_line=_line_that_decided(crests, stop),
        blocker=stop,
    )


def _stand(table: Table, cut: _Cut, given: Any, name: str, point: XYZ) -> tuple[float | None, list[CrossSection]]:
    """The height of an end's feet, and its body."""
    if isinstance(given, str):
        unit = table.unit(given)
        return unit.z, [_side_view(unit.name, prism, cut) for prism in unit.prisms]
    if isinstance(given, Mapping):
        return point[2] - float(given["height"]), []
    if len(given) == 3:
        return None, []
    place = scale_of(table).snap_all([point[:2]]).astype(np.int64)
    feet = int(terrain_of(table).index.standing_heights(place)[0]) / scale_of(table).steps
    width, _, height = table.rules.unit_types[table.rules.section(SightRules).stand_in].size
    return feet, [_side_view(name, Prism(shapely.Point(point[:2]).buffer(width / 2), feet, feet + height), cut)]


def _side_view(name: str, prism: Prism, cut: _Cut) -> CrossSection:
    distances = cut.distances(shapely.get_coordinates(prism.geometry))
    return CrossSection(name, "unit", float(distances.min()), float(distances.max()), prism.bottom, prism.top)


def _terrain(table: Table, cut: _Cut, edges: bool) -> Iterator[CrossSection]:
    terrain = terrain_of(table)
    if terrain not in _PLANS:
        _PLANS[terrain] = shapely.STRtree([feature.geometry for feature in table.features])
    for number in sorted(_PLANS[terrain].query(cut.trace, "intersects")):
        feature = table.features[number]
        if isinstance(feature, ModelFeature):
            yield from _mesh_sections(feature, cut)
            continue
        prisms, reliefs = true_shape(feature)
        for prism in prisms:
            for start, end in cut.stretches(prism.geometry, edges):
                yield CrossSection(feature.name, feature.kind, start, end, prism.bottom, prism.top)
        for relief in reliefs:
            yield from _relief_sections(feature, relief, scale_of(table).steps, cut)


def _relief_sections(feature: Feature, relief: Relief, steps: int, cut: _Cut) -> Iterator[CrossSection]:
    """A trapezoid under each triangle. A cut along a side is taken just to the left of it."""
    tops = relief.tops / steps
    offsets = (tops[..., :2] - cut.origin) @ (-cut.way[1], cut.way[0]) - 0.1 / steps
    points = np.dstack([cut.distances(tops), relief.bottoms / steps, tops[..., 2]])
    next_offsets, next_points = np.roll(offsets, -1, axis=1), np.roll(points, -1, axis=1)
    is_cut = (offsets > 0) != (next_offsets > 0)
    shares = offsets[is_cut] / (offsets - next_offsets)[is_cut]
    ends = (points[is_cut] + shares[:, None] * (next_points - points)[is_cut]).reshape(-1, 2, 3)
    for near, far in sorted(map(sorted, ends.tolist())):
        start, end = max(near[0], -cut.margin), min(far[0], cut.length + cut.margin)
        if end - start > _SAME_PLACE * cut.length:
            bottoms, heights = (np.interp([start, end], (near[0], far[0]), (near[n], far[n])).tolist() for n in (1, 2))
            rises = bottoms[1] - bottoms[0], heights[1] - heights[0]
            yield CrossSection(feature.name, feature.kind, start, end, bottoms[0], heights[0], *rises)


def _mesh_sections(feature: Feature, cut: _Cut) -> Iterator[CrossSection]:
    """A mesh's cut, as narrow columns between the faces met going in and coming out."""
    from trimesh.intersections import mesh_plane

    lines = mesh_plane(feature.mesh, (-cut.way[1], cut.way[0], 0), (*cut.origin, 0))  # type: ignore[no-untyped-call]
    if not len(lines):
        return
    (d0, d1), (z0, z1) = cut.distances(lines).T, lines[..., 2].T
    sides = np.linspace(min(d0.min(), d1.min()), max(d0.max(), d1.max()), _MESH_COLUMNS + 1).tolist()
    for start, end in pairwise(sides):
        middle = (start + end) / 2
        met = (d0 < middle) != (d1 < middle)
        heights = np.sort(z0[met] + (z1 - z0)[met] * (middle - d0[met]) / (d1 - d0)[met]).tolist()
        faces = [0.0] * (len(heights) % 2) + heights
        for bottom, top in zip(faces[::2], faces[1::2], strict=True):
            yield CrossSection(feature.name, feature.kind, start, end, bottom, top)


def _crests(
    table: Table, cut: _Cut, ends: list[_CrestEnd], stop: ProfilePoint | None
) -> Iterator[tuple[ProfilePoint, CrestLine]]:
    """Each place where a crest is between the ends, with its hill's line. The ruling's own place is always one."""
    for hill in crested_hills(table):
        top = hill.contours[-1]
        if not top.geometry.intersects(cut.between):
            continue
        height = top.top + table.rules.settings["summit_height"]
        crests = [
            ProfilePoint(hill.name, "crest", (distance, height))
            for distance in _distances_to_crest(hill, cut, ends)
            if 0 < distance < cut.length and top.geometry.intersects(cut.between.interpolate(distance))
        ]
        if stop and (stop.name, stop.kind) == (hill.name, "crest"):
            crests = [stop, *(crest for crest in crests if abs(crest.at[0] - stop.at[0]) > cut.length * _SAME_PLACE)]
        line = _crest_line(hill, cut, ends)
        yield from ((crest, line) for crest in crests)


def _distances_to_crest(hill: Hill, cut: _Cut, ends: list[_CrestEnd]) -> list[float]:
    """Where the cut crosses the ridge; or else where it is nearest the summit, if the ends are on opposite sides."""
    crest = crest_shape(hill)
    crossings = [part for part in shapely.get_parts(cut.between.intersection(crest)) if part.geom_type == "Point"]
    if distances := cut.distances(shapely.get_coordinates(crossings)).tolist():
        return sorted(distances)
    observer, target = ends
    points = shapely.get_coordinates(crest)
    are_opposite = (np.vecdot(points - observer.at, points - target.at) < 0).all()
    return [float(cut.distances(hill.summit))] if are_opposite else []


def _crest_line(hill: Hill, cut: _Cut, ends: list[_CrestEnd]) -> CrestLine:
    top = hill.contours[-1]
    heights, words = [], []
    for end in ends:
        is_on_top = end.feet >= top.top - cut.length * _SAME_PLACE and shapely.intersects_xy(top.geometry, *end.at)
        heights.append(end.feet if is_on_top else end.top)
        words.append("feet" if is_on_top else "top")
    return CrestLine(hill.name, ((0.0, heights[0]), (cut.length, heights[1])), " to ".join(words))


def _line_that_decided(crests: list[tuple[ProfilePoint, CrestLine]], stop: ProfilePoint | None) -> CrestLine | None:
    """A crest that is above its line and does not block is being crested, so its line decides nothing."""
    if stop:
        return next((line for crest, line in crests if crest == stop), None)
    gaps = {line: math.inf for _, line in crests}
    for crest, line in crests:
        distance, height = crest.at
        gaps[line] = min(gaps[line], float(np.interp(distance, *np.transpose(line.line))) - height)
    return min((line for line, gap in gaps.items() if gap >= 0), key=gaps.__getitem__, default=None)

"""The crests as occluders: just what each one hides from an observer, for the sweeps that measure.

F, the point at which the crest rule is judged, lies on a stretch of ridge, or on the circle whose diameter joins the
observer to the summit. Each of these is cut where it meets the top contour's outline, and the parts on the top become
occluders. The ground within reach of a crest is an exempt area, since a post there is cresting.
"""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely

from crestline.geometry.backend.compiling import inlined, inner, kernel
from crestline.geometry.index.nearby import KEY, sort_pairs
from crestline.geometry.index.scene import REGION, Scene
from crestline.geometry.primitives.bodies import X, Y
from crestline.geometry.primitives.lattice import DOUBT, Floats, Ints
from crestline.geometry.viewshed.kinetic import CLOCK, Bound, Clock, lesser, value_at
from crestline.geometry.viewshed.occluders import EXEMPT_EDGE, EXEMPTION, OCCLUDER, ROUND, STRAIGHT
from crestline.geometry.viewshed.quarters import Quarter, compass, facing, tan_azimuths_of
from crestline.geometry.viewshed.records import Records
from crestline.rules.sight import crest
from crestline.rules.sight.crest import Crests, counted_height, is_near_crest, stands_on_top
from crestline.rules.sight.crest_shadows import CrestView, from_footprint, in_quarter, inside_by

NO_EXEMPT_EDGES = np.zeros((0, 5))
_CREST = 4
"""An edge of an exempt area is a row of its two ends, and the number of its crest."""
_CHORDS_IN_RIGHT_ANGLE = 24
"""The round ends of an exempt area stray from the true circle by about a two-thousandth of the reach."""
_REACH_STEPS = 512
_HALVINGS = 44


class _Foot(NamedTuple):
    """Where F lies on the rays from `first` to `last`, as in an `OCCLUDER`."""

    form: int
    first: float
    last: float
    bound: Bound


def exemptions_of(crests: Crests) -> Records:
    """The ground that is within reach of the stretch that leads to each stop of the crests' walks."""
    stops = crests.walks
    previous = stops[np.arange(len(stops)) - stops[:, crest.IS_JOINED]]
    rows = np.column_stack([previous[:, :2], stops[:, :2], np.full(len(stops), crests.reach)])
    return np.ascontiguousarray(rows, np.float64).view(EXEMPTION).ravel()


def exempt_edges_of(crests: Crests) -> Floats:
    """The edges of the ground that is within reach of each crest."""
    edges = [NO_EXEMPT_EDGES]
    for number, row in enumerate(crests.rows):
        walk = crests.walks[row[crest.FIRST_STOP] : row[crest.END_STOP]]
        outline = _outline_within_reach(walk.tobytes(), crests.reach)
        edges.append(np.column_stack([outline, np.full(len(outline), number)]))
    return np.concatenate(edges)


@lru_cache(maxsize=1024)
def _outline_within_reach(walk: bytes, reach: int) -> Floats:
    """Each stretch is grown alone, because shapely would smooth a whole ridge before growing it."""
    stops = np.frombuffer(walk, np.int64).reshape(-1, 3)
    previous = stops[np.arange(len(stops)) - stops[:, crest.IS_JOINED]]
    stretches = list(set(shapely.normalize(shapely.linestrings(np.stack([previous, stops], axis=1)[:, :, :2]))))
    area = shapely.union_all(shapely.buffer(stretches, reach, quad_segs=_CHORDS_IN_RIGHT_ANGLE))
    corners, ring_of = shapely.get_coordinates(shapely.get_rings(shapely.get_parts(area)), return_index=True)
    edges: Floats = np.column_stack([corners[:-1], corners[1:]])[ring_of[:-1] == ring_of[1:]]
    return edges


def occluders_of(
    scene: Scene, crests: Crests, exempt_edges: Floats, observer: Ints, quarter: Quarter, containing_regions: Ints
) -> Records:
    """The occluders in one quarter of an observer's view."""
    occluders = np.zeros(256 + len(exempt_edges), OCCLUDER)
    count = _find_occluders(scene, crests, exempt_edges, observer, quarter, containing_regions, occluders)
    if count > len(occluders):
        occluders = np.zeros(count, OCCLUDER)
        _find_occluders(scene, crests, exempt_edges, observer, quarter, containing_regions, occluders)
    return occluders[:count]


@kernel
def _find_occluders(
    scene: Scene,
    crests: Crests,
    exempt_edges: Floats,
    observer: Ints,
    quarter: Quarter,
    containing_regions: Ints,
    occluders: Records,
) -> int:
    """Count the occluders, and list them in `occluders` if they fit."""
    cuts = np.empty((2 * len(scene.edges) + _REACH_STEPS + 3, 2))
    clock = np.zeros(1, CLOCK)
    has_occluders = np.zeros(len(crests.rows), np.bool_)
    count = 0
    for number in range(len(crests.rows)):
        row = crests.rows[number]
        offset, depth = in_quarter(quarter, row[crest.SUMMIT_X], row[crest.SUMMIT_Y])
        if depth + 1.5 * row[crest.EXTENT] < abs(offset):  # The whole top is outside the quarter.
            continue
        is_on_top = stands_on_top(scene, row, observer, containing_regions)
        if is_on_top and is_near_crest(crests, row, observer):
            continue
        view = CrestView(crests, row, quarter, observer, is_on_top)
        count_before = count
        count = _add_foot(
            scene.edges, view, _Foot(ROUND, -1.0, 1.0, Bound(depth, offset)), cuts, clock[0], occluders, count
        )
        for stop in range(row[crest.FIRST_STOP], row[crest.END_STOP]):
            if crests.walks[stop, crest.IS_JOINED]:
                start, end = crests.walks[stop - 1], crests.walks[stop]
                stretch = _straight_foot(quarter, float(start[X]), float(start[Y]), float(end[X]), float(end[Y]))
                # A walk takes each stretch both ways, and once is enough.
                if (start[X], start[Y]) < (end[X], end[Y]):
                    count = _add_foot(scene.edges, view, stretch, cuts, clock[0], occluders, count)
        has_occluders[number] = count > count_before

    for edge in exempt_edges:
        number = int(edge[_CREST])
        if has_occluders[number]:
            foot = _straight_foot(quarter, edge[0], edge[1], edge[2], edge[3])
            if foot.first < foot.last:
                occluder = occluders[min(count, len(occluders) - 1)]
                occluder.form = EXEMPT_EDGE
                occluder.first_tan_azimuth, occluder.last_tan_azimuth = foot.first, foot.last
                occluder.ahead, occluder.growth = foot.bound
                occluder.region = scene.edges[crests.rows[number, crest.FIRST_EDGE], REGION]
                count += 1
    return count


@inner
def _straight_foot(quarter: Quarter, start_x: float, start_y: float, end_x: float, end_y: float) -> _Foot:
    """A segment, as the eye sees it. It has no rays if it is outside the quarter, or points at the eye."""
    start_offset, start_depth = facing(quarter, start_x - quarter.x, start_y - quarter.y)
    end_offset, end_depth = facing(quarter, end_x - quarter.x, end_y - quarter.y)
    turn = start_offset * end_depth - start_depth * end_offset
    if turn == 0:
        return _Foot(STRAIGHT, 0.0, 0.0, Bound(0.0, 0.0))
    first, last = tan_azimuths_of(start_offset, start_depth, end_offset, end_depth)
    return _Foot(STRAIGHT, first, last, Bound((start_offset - end_offset) / turn, (end_depth - start_depth) / turn))


@inner
def _add_foot(
    edges: Ints, view: CrestView, foot: _Foot, cuts: Floats, clock: Clock, occluders: Records, count: int
) -> int:
    """Add an occluder for each part of a foot on which F counts. `cuts` is scratch. Returns the new count."""
    if foot.first >= foot.last:
        return count
    cuts[0, KEY] = foot.first
    cuts[1, KEY] = foot.last
    cut_count = _add_cuts_by_outline(edges, view, foot, cuts, 2)
    if foot.form == ROUND and view.observer_is_on_top:
        cut_count = _add_cuts_by_reach(view, foot, cuts, cut_count)
    sort_pairs(cuts, cut_count)
    for cut in range(cut_count - 1):
        first, last = cuts[cut, KEY], cuts[cut + 1, KEY]
        middle = (first + last) / 2
        if first == last or _is_at_observer(view, foot, middle):
            continue
        east, north = _f_on(view, foot, middle)
        if inside_by(edges, view.row, view.quarter.x + east, view.quarter.y + north) > DOUBT:
            count = _add_occluders(edges, view, foot, first, last, clock, occluders, count)
    return count


@inlined
def _f_on(view: CrestView, foot: _Foot, ray: float) -> tuple[float, float]:
    """F, from the observer."""
    value = value_at(foot.bound, ray)
    depth = value / (1 + ray * ray) if foot.form == ROUND else 1 / value
    return compass(view.quarter, ray * depth, depth)


@inner
def _is_at_observer(view: CrestView, foot: _Foot, ray: float) -> bool:
    """Whether F is behind the observer, or so near that the observer crests it."""
    if value_at(foot.bound, ray) <= 0:
        return True
    east, north = _f_on(view, foot, ray)
    return view.observer_is_on_top and from_footprint(view.observer, east, north) <= view.crests.reach


@inlined
def _add_cuts_by_outline(edges: Ints, view: CrestView, foot: _Foot, cuts: Floats, count: int) -> int:
    """Add the rays on which F is on the top contour's outline. For a round foot, they solve a quadratic."""
    ahead, growth = foot.bound
    if foot.form == ROUND and abs(ahead) < abs(growth):  # The circle passes through the eye.
        cuts[count, KEY] = -ahead / growth
        count += 1
    for number in range(view.row[crest.FIRST_EDGE], view.row[crest.END_EDGE]):
        ends = edges[number]
        edge = _straight_foot(view.quarter, float(ends[0]), float(ends[1]), float(ends[2]), float(ends[3]))
        if edge.first == edge.last:  # If it points at the eye, it lies along the ray through each end.
            for x, y in ((ends[0], ends[1]), (ends[2], ends[3])):
                offset, depth = in_quarter(view.quarter, x, y)
                if foot.first * depth < offset < foot.last * depth:
                    cuts[count, KEY] = offset / depth
                    count += 1
        first = max(edge.first, foot.first)
        last = min(edge.last, foot.last)
        if first >= last:
            continue
        if foot.form == ROUND:
            square = growth * edge.bound.growth - 1
            linear = growth * edge.bound.ahead + ahead * edge.bound.growth
            roots = _roots(square, linear, ahead * edge.bound.ahead - 1)
        else:
            roots = _roots(0.0, growth - edge.bound.growth, ahead - edge.bound.ahead)
        for root in roots:
            # A crossing at a corner must not slip between the two edges that meet there.
            if first - 1e-9 <= root <= last + 1e-9 and foot.first < root < foot.last:
                cuts[count, KEY] = root
                count += 1
    return count


@inlined
def _roots(square: float, linear: float, constant: float) -> tuple[float, float]:
    """The roots of a quadratic, in the form that loses no precision. One that does not exist is infinite."""
    discriminant = linear * linear - 4 * square * constant
    if discriminant < 0:
        return math.inf, math.inf
    half = -(linear + math.copysign(math.sqrt(discriminant), linear)) / 2
    return half / square if square else math.inf, constant / half if half else math.inf


@inlined
def _add_cuts_by_reach(view: CrestView, foot: _Foot, cuts: Floats, count: int) -> int:
    """Add the rays on which F comes within the observer's reach, or leaves it. They are found by bisection."""
    width = (foot.last - foot.first) / _REACH_STEPS
    was_near = _is_at_observer(view, foot, foot.first)
    for step in range(_REACH_STEPS):
        low = foot.first + step * width
        high = low + width
        if _is_at_observer(view, foot, high) == was_near:
            continue
        for _ in range(_HALVINGS):
            middle = (low + high) / 2
            if _is_at_observer(view, foot, middle) == was_near:
                low = middle
            else:
                high = middle
        cuts[count, KEY] = high
        count += 1
        was_near = not was_near
    return count


@inlined
def _add_occluders(
    edges: Ints, view: CrestView, foot: _Foot, first: float, last: float, clock: Clock, occluders: Records, count: int
) -> int:
    """Add the occluders between two rays: one for each straight piece of their limit."""
    clock.until = first
    while clock.until < last:
        clock.now = clock.until
        clock.until = last
        limit = _obtuse_limit(view, clock) if foot.form == ROUND else foot.bound
        if max(value_at(limit, clock.now), value_at(limit, clock.until)) <= 0:
            continue
        occluder = occluders[min(count, len(occluders) - 1)]
        occluder.form = foot.form
        occluder.first_tan_azimuth, occluder.last_tan_azimuth = clock.now, clock.until
        occluder.ahead, occluder.growth = foot.bound
        occluder.limit_ahead, occluder.limit_growth = limit
        occluder.origin = counted_height(view.observer, view.observer_is_on_top)
        occluder.top = view.row[crest.SUMMIT_Z]
        occluder.region = edges[view.row[crest.FIRST_EDGE], REGION]
        # Whatever is within reach of a point of the ridge is exempt already.
        occluder.first_exemption = view.row[crest.FIRST_STOP]
        occluder.end_exemption = view.row[crest.END_STOP]
        occluder.reach = view.crests.reach if foot.form == ROUND else 0
        count += 1
    return count


@inlined
def _obtuse_limit(view: CrestView, clock: Clock) -> Bound:
    """The line beyond which a post makes an obtuse angle with the observer at every point of the crest."""
    limit = Bound(1.0, 0.0)
    for corner in view.crests.corners[view.row[crest.FIRST_CORNER] : view.row[crest.END_CORNER]]:
        offset, depth = in_quarter(view.quarter, corner[X], corner[Y])
        distance_squared = max(offset * offset + depth * depth, 1.0)
        limit = lesser(clock, limit, Bound(depth / distance_squared, offset / distance_squared))
    return limit

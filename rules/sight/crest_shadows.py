"""The crests as screens for the sweep: bounds on what each one hides, in thin wedges of the observer's view.

Every ray from the observer has its own F for the summit, and one for each stretch of ridge that it crosses. The locus
of F is a circle in the first case, and the stretch itself in the second. Each locus is halved until F is surely on or
off the top contour, and then until its wedge is thin enough for the depth of F to be nearly the same right across it.

Nothing is decided here. Wherever the bounds differ, the cell is put to the crest rule itself. Depths, offsets and
`tan_azimuth` are those of `geometry.viewshed.quarters`.
"""

import math
from typing import NamedTuple

import numpy as np

from crestline.geometry.backend.compiling import inlined, inner, kernel
from crestline.geometry.index.scene import Scene
from crestline.geometry.primitives.bodies import LOWER, RADIUS, X, Y, box_corner, is_round
from crestline.geometry.primitives.lattice import Ints
from crestline.geometry.raycast.margins import distance_to_segment
from crestline.geometry.viewshed.quarters import MARGIN, WIDEST_TAN_AZIMUTH, Quarter, compass, facing, tan_azimuths_of
from crestline.geometry.viewshed.records import Record, Records, record_type
from crestline.geometry.viewshed.shadows import SCREEN
from crestline.geometry.viewshed.spans import Interval
from crestline.rules.sight.crest import (
    END_CORNER,
    END_EDGE,
    END_STOP,
    EXTENT,
    FIRST_CORNER,
    FIRST_EDGE,
    FIRST_STOP,
    IS_JOINED,
    PLATEAU,
    SUMMIT_X,
    SUMMIT_Y,
    SUMMIT_Z,
    Crests,
    counted_height,
    is_near_crest,
    stands_on_top,
)

_WIDEST, _NARROWEST = 1 / 160, 1 / 2048
"""The widths of a screen where F surely counts, and where it may not."""
_NEARLY_HALF = 0.4993
"""An exact half would put the edge of a screen along a row of cells."""
_MOST_HALVINGS = 32
_TINY = 1e-18

_NEVER, _IN_DOUBT, _SURELY = range(3)
"""Whether F counts on the rays of a wedge. It does if it is on the top contour and the observer does not crest it."""
_WAITING = record_type(first=float, last=float, counts=int)
"""A wedge that is yet to be looked at."""
_NO_STOP = -1


class CrestView(NamedTuple):
    """One crest, as an observer sees it in one quarter."""

    crests: Crests
    row: Ints
    quarter: Quarter
    observer: Ints
    observer_is_on_top: bool


class _Locus(NamedTuple):
    """Where F lies, on the rays from `first` to `last`. Each ray has the value `ahead + growth × tan_azimuth`.

    On the stretch of ridge that leads to `stop`, that value is F's inverse depth. The summit has `_NO_STOP`, and there
    it is F's depth × (1 + tan_azimuth²).
    """

    stop: int
    first: float
    last: float
    ahead: float
    growth: float


def screens_of(scene: Scene, crests: Crests, observer: Ints, quarter: Quarter, containing_regions: Ints) -> Records:
    """The screens that the crests make in one quarter of an observer's view."""
    screens = np.empty(2048, SCREEN)
    count = _find_screens(scene, crests, observer, quarter, containing_regions, screens)
    if count > len(screens):
        screens = np.empty(count, SCREEN)
        _find_screens(scene, crests, observer, quarter, containing_regions, screens)
    return screens[:count]


@kernel
def _find_screens(
    scene: Scene, crests: Crests, observer: Ints, quarter: Quarter, containing_regions: Ints, screens: Records
) -> int:
    """Count the screens, and list them in `screens` if they fit."""
    waiting = np.empty(_MOST_HALVINGS, _WAITING)
    count = 0
    for crest in range(len(crests.rows)):
        row = crests.rows[crest]
        offset, depth = in_quarter(quarter, row[SUMMIT_X], row[SUMMIT_Y])
        if depth + 1.5 * row[EXTENT] < abs(offset):  # The whole top is outside the quarter.
            continue
        is_on_top = stands_on_top(scene, row, observer, containing_regions)
        if is_on_top and is_near_crest(crests, row, observer):
            continue
        view = CrestView(crests, row, quarter, observer, is_on_top)
        summit = _Locus(_NO_STOP, -WIDEST_TAN_AZIMUTH, WIDEST_TAN_AZIMUTH, depth, offset)
        count = _add_locus(scene.edges, view, summit, waiting, screens, count)
        for stop in range(row[FIRST_STOP], row[END_STOP]):
            if crests.walks[stop, IS_JOINED]:
                stretch = _stretch_locus(quarter, crests.walks, stop)
                count = _add_locus(scene.edges, view, stretch, waiting, screens, count)
                count = _add_doubtful_ray(quarter, crests.walks[stop], screens, count)
    return count


@inlined
def in_quarter(quarter: Quarter, x: int, y: int) -> tuple[float, float]:
    """The offset and depth of a place."""
    return facing(quarter, float(x - quarter.x), float(y - quarter.y))


@inlined
def _stretch_locus(quarter: Quarter, walks: Ints, stop: int) -> _Locus:
    """A walk takes each stretch both ways. Only the way that runs anticlockwise round the observer has any rays."""
    start, end = walks[stop - 1], walks[stop]
    cx, cy = start[X] - quarter.x, start[Y] - quarter.y
    dx, dy = end[X] - quarter.x, end[Y] - quarter.y
    turn = cx * dy - cy * dx
    if turn <= 0:
        return _Locus(stop, 0.0, 0.0, 0.0, 0.0)
    start_offset, start_depth = in_quarter(quarter, start[X], start[Y])
    end_offset, end_depth = in_quarter(quarter, end[X], end[Y])
    first, last = tan_azimuths_of(start_offset, start_depth, end_offset, end_depth)
    growth, ahead = facing(quarter, (dy - cy) / turn, (cx - dx) / turn)
    return _Locus(stop, first, last, ahead, growth)


@inlined
def _add_doubtful_ray(quarter: Quarter, stop: Ints, screens: Records, count: int) -> int:
    """A ray through a corner of a ridge may only touch it. A screen of no width leaves that ray's cells unsure."""
    offset, depth = in_quarter(quarter, stop[X], stop[Y])
    if abs(offset) >= depth * WIDEST_TAN_AZIMUTH:
        return count
    screen = screens[min(count, len(screens) - 1)]
    screen.first_tan_azimuth = offset / depth
    screen.last_tan_azimuth = offset / depth
    return count + 1


@inner
def _add_locus(edges: Ints, view: CrestView, locus: _Locus, waiting: Records, screens: Records, count: int) -> int:
    """Add the screens of one locus, and return the new count. `waiting` is scratch, for a stack of wedges."""
    if locus.first >= locus.last:
        return count
    stacked = _push(waiting, 0, locus.first, locus.last, _IN_DOUBT)
    while stacked:
        stacked -= 1
        rays = Interval(waiting[stacked].first, waiting[stacked].last)
        counts = waiting[stacked].counts
        depth = _depth_of_f(locus, rays)
        opposite_from = _depth_of_obtuse_angles(view, rays, depth) if locus.stop == _NO_STOP else depth
        if depth.most <= 0 or opposite_from.least == math.inf:
            continue
        if counts == _IN_DOUBT:
            counts = _whether_f_counts(edges, view, rays, depth)
        if counts == _NEVER:
            continue
        width = rays.most - rays.least
        if width > (_WIDEST if counts == _SURELY else _NARROWEST):
            middle = rays.least + width * _NEARLY_HALF
            stacked = _push(waiting, stacked, rays.least, middle, counts)
            stacked = _push(waiting, stacked, middle, rays.most, counts)
            continue
        screen = screens[min(count, len(screens) - 1)]
        _set_what_may_be_hidden(screen, view, rays, depth, opposite_from)
        if counts == _SURELY:
            _set_what_is_hidden(screen, edges, view, locus, rays, depth, opposite_from)
        count += 1
    return count


@inlined
def _push(waiting: Records, stacked: int, first: float, last: float, counts: int) -> int:
    waiting[stacked].first = first
    waiting[stacked].last = last
    waiting[stacked].counts = counts
    return stacked + 1


@inlined
def _linear_over(at_zero: float, growth: float, x: Interval) -> Interval:
    """Bounds on `at_zero + growth × x`."""
    one = at_zero + growth * x.least
    other = at_zero + growth * x.most
    return Interval(min(one, other), max(one, other))


@inlined
def _secant_squared(rays: Interval) -> Interval:
    """Bounds on the square of the distance that a ray runs for each step of depth."""
    straightest = max(rays.least, -rays.most, 0.0)
    widest = max(-rays.least, rays.most)
    return Interval(1 + straightest * straightest, 1 + widest * widest)


@inlined
def _depth_of_f(locus: _Locus, rays: Interval) -> Interval:
    """Bounds on F's depth where it is ahead of the observer. Both are 0 if it never is."""
    value = _linear_over(locus.ahead, locus.growth, rays)
    if value.most <= 0:
        return Interval(0.0, 0.0)
    least = max(value.least, _TINY)
    if locus.stop != _NO_STOP:
        return Interval(1 / value.most, 1 / least)
    secant_squared = _secant_squared(rays)
    return Interval(least / secant_squared.most, value.most / secant_squared.least)


@inlined
def _depth_of_obtuse_angles(view: CrestView, rays: Interval, depth_of_f: Interval) -> Interval:
    """Bounds on the depth beyond which a post is past F, and makes an obtuse angle at every point of the crest."""
    least, most = depth_of_f
    corners = view.crests.corners
    for corner in range(view.row[FIRST_CORNER], view.row[END_CORNER]):
        offset, depth = in_quarter(view.quarter, corners[corner, X], corners[corner, Y])
        along = _linear_over(depth, offset, rays)
        if along.most <= 0:
            return Interval(math.inf, math.inf)
        distance_squared = offset * offset + depth * depth
        least = max(least, distance_squared / along.most)
        most = max(most, distance_squared / max(along.least, _TINY))
    return Interval(least, most)


@inlined
def _whether_f_counts(edges: Ints, view: CrestView, rays: Interval, depth: Interval) -> int:
    """It is judged at the middle of the wedge, and every other F of the wedge is within `play` of there."""
    middle_depth = (depth.least + depth.most) / 2
    east, north = compass(view.quarter, middle_depth * (rays.least + rays.most) / 2, middle_depth)
    play_along = (depth.most - depth.least) * math.sqrt(_secant_squared(rays).most) / 2
    play_across = depth.most * (rays.most - rays.least) / 2
    play = play_along + play_across + MARGIN

    on_top_by = inside_by(edges, view.row, view.quarter.x + east, view.quarter.y + north)
    out_of_reach_by = math.inf
    if view.observer_is_on_top:
        out_of_reach_by = from_footprint(view.observer, east, north) - view.crests.reach
    margin = min(on_top_by, out_of_reach_by)
    if margin < -play:
        return _NEVER
    return _SURELY if margin > play else _IN_DOUBT


@inlined
def _set_what_may_be_hidden(
    screen: Record, view: CrestView, rays: Interval, depth_of_f: Interval, opposite_from: Interval
) -> None:
    """Fill in a screen that surely hides nothing."""
    row = view.row
    screen.first_tan_azimuth = rays.least
    screen.last_tan_azimuth = rays.most
    screen.origin = counted_height(view.observer, view.observer_is_on_top)
    rise = row[SUMMIT_Z] - screen.origin
    screen.least_slope = min(rise / depth_of_f.least, rise / depth_of_f.most)
    screen.most_slope = max(rise / depth_of_f.least, rise / depth_of_f.most)
    screen.may_hide_from = screen.may_hide_high_from = opposite_from.least
    screen.hides_from = screen.hides_high_from = math.inf

    _, summit_depth = in_quarter(view.quarter, row[SUMMIT_X], row[SUMMIT_Y])
    screen.high_ground = row[PLATEAU]
    screen.goes_by_feet_to = 0.0
    screen.may_go_by_feet_to = summit_depth + row[EXTENT]


@inlined
def _set_what_is_hidden(
    screen: Record,
    edges: Ints,
    view: CrestView,
    locus: _Locus,
    rays: Interval,
    depth_of_f: Interval,
    opposite_from: Interval,
) -> None:
    """Tighten a screen whose F surely counts. A post that stands on the top goes by its feet, and may be cresting."""
    far_side = _depth_of_far_side(edges, view, rays, depth_of_f)
    screen.hides_from = opposite_from.most
    screen.goes_by_feet_to = far_side.least
    screen.may_go_by_feet_to = far_side.most

    walks, reach = view.crests.walks, view.crests.reach
    secant_squared = _secant_squared(rays)
    crests_to = depth_of_f.least + reach / math.sqrt(secant_squared.most)
    may_crest_to = depth_of_f.most + reach / math.sqrt(secant_squared.least)

    middle = (rays.least + rays.most) / 2
    stray = far_side.most * (rays.most - middle) + MARGIN  # How far a post on the top may be from the middle ray.
    if locus.stop != _NO_STOP and reach > stray:
        start, end = walks[locus.stop - 1], walks[locus.stop]
        crests_to = max(crests_to, _leaves_stretch(view.quarter, middle, start, end, reach - stray))
    for stop in range(view.row[FIRST_STOP], view.row[END_STOP]):
        start, end = walks[stop - walks[stop, IS_JOINED]], walks[stop]
        may_crest_to = max(may_crest_to, _leaves_stretch(view.quarter, middle, start, end, reach + stray))
    screen.may_hide_high_from = max(opposite_from.least, min(crests_to, far_side.least))
    screen.hides_high_from = max(opposite_from.most, min(may_crest_to, far_side.most))


@inner
def _depth_of_far_side(edges: Ints, view: CrestView, rays: Interval, depth_of_f: Interval) -> Interval:
    """A post beyond F is on the top contour up to the least of these depths, and is off it beyond the greatest."""
    quarter, row = view.quarter, view.row
    least, most = math.inf, 0.0
    for edge in range(row[FIRST_EDGE], row[END_EDGE]):
        start_offset, start_depth = in_quarter(quarter, edges[edge, 0], edges[edge, 1])
        end_offset, end_depth = in_quarter(quarter, edges[edge, 2], edges[edge, 3])
        after_first = _part_above_zero(start_offset - rays.least * start_depth, end_offset - rays.least * end_depth)
        before_last = _part_above_zero(rays.most * start_depth - start_offset, rays.most * end_depth - end_offset)
        in_wedge = Interval(max(after_first.least, before_last.least), min(after_first.most, before_last.most))
        if in_wedge.least <= in_wedge.most:
            depth = _linear_over(start_depth, end_depth - start_depth, in_wedge)
            if depth.most >= depth_of_f.least:
                least = min(least, depth.least)
                most = max(most, depth.most)
    return Interval(least, most)


@inlined
def _part_above_zero(at_start: float, at_end: float) -> Interval:
    """The fractions of an edge over which a linear measure is at least 0, give or take `MARGIN`. It may be empty."""
    if max(at_start, at_end) < -MARGIN:
        return Interval(1.0, 0.0)
    if min(at_start, at_end) >= -MARGIN:
        return Interval(0.0, 1.0)
    crossing = (at_start + MARGIN) / (at_start - at_end)
    return Interval(crossing, 1.0) if at_start < at_end else Interval(0.0, crossing)


@inner
def _leaves_stretch(quarter: Quarter, tan_azimuth: float, start: Ints, end: Ints, reach: float) -> float:
    """The greatest depth at which a ray is within reach of a stretch, or 0.

    The ray leaves by the circle round one end, or else by a side that is parallel to the stretch.
    """
    secant = math.sqrt(1 + tan_azimuth * tan_azimuth)
    start_along, start_aside = _from_ray(quarter, tan_azimuth, secant, start)
    end_along, end_aside = _from_ray(quarter, tan_azimuth, secant, end)
    furthest = 0.0
    for along, aside in ((start_along, start_aside), (end_along, end_aside)):
        if abs(aside) <= reach:
            furthest = max(furthest, along + math.sqrt(reach * reach - aside * aside))

    run, drift = end_along - start_along, end_aside - start_aside
    if drift != 0:
        length = math.hypot(run, drift)
        # The far side is the stretch, moved `reach` along the normal that points away from the eye.
        side_along = start_along + reach * abs(drift) / length
        side_aside = start_aside - reach * math.copysign(1.0, drift) * run / length
        share = -side_aside / drift
        if 0 <= share <= 1:
            furthest = max(furthest, side_along + share * run)
    return furthest / secant


@inlined
def _from_ray(quarter: Quarter, tan_azimuth: float, secant: float, place: Ints) -> tuple[float, float]:
    """How far a place is along a ray, and to one side of it."""
    offset, depth = in_quarter(quarter, place[X], place[Y])
    return (depth + offset * tan_azimuth) / secant, (offset - depth * tan_azimuth) / secant


@inner
def inside_by(edges: Ints, row: Ints, x: float, y: float) -> float:
    """How far a point is inside a top contour; negative outside it. Far outside, this is only a bound."""
    beyond_extent = math.sqrt((x - row[SUMMIT_X]) ** 2 + (y - row[SUMMIT_Y]) ** 2) - float(row[EXTENT])
    if beyond_extent > row[EXTENT] / 4:
        return -beyond_extent
    distance = math.inf
    is_inside = False
    for edge in range(row[FIRST_EDGE], row[END_EDGE]):
        cx, cy = edges[edge, 0] - x, edges[edge, 1] - y
        dx, dy = edges[edge, 2] - x, edges[edge, 3] - y
        distance = min(distance, distance_to_segment(cx, cy, dx, dy))
        passes_to_the_east = ((cy > 0) != (dy > 0)) & ((cx * dy > cy * dx) == (dy > cy))
        is_inside ^= passes_to_the_east
    return distance if is_inside else -distance


@inner
def from_footprint(figure: Ints, x: float, y: float) -> float:
    """The distance to a figure's footprint from a point that is given from its centre; negative inside it."""
    if is_round(figure) or figure[LOWER] == figure[LOWER + 1] == 0:
        return math.sqrt(x * x + y * y) - float(figure[RADIUS])
    distance = math.inf
    is_inside = True
    for side in range(4):
        px, py = box_corner(figure, LOWER, side)
        qx, qy = box_corner(figure, LOWER, side + 1)
        distance = min(distance, distance_to_segment(px - x, py - y, qx - x, qy - y))
        is_inside = is_inside and (px - x) * (qy - y) > (py - y) * (qx - x)
    return -distance if is_inside else distance

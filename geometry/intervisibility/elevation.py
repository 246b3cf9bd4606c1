"""The problem in one upright plane: is there a line from one rectangle to another that is in no shadow?

Only the part of a line between the bodies matters. A rising line leaves the observer by its side or its top, and enters
the target by its side or its underside, which makes four cases, and four more for falling lines.

The lines of one slope differ only in their intercept, and each shadow covers an interval of intercepts. If a chain of
shadows covers all that join the bodies, it goes on doing so until a slope at which one of its links parts. The sweep
jumps to that slope and looks for another chain, until it finds a gap or runs out of slopes.
"""

import math
from typing import NamedTuple

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.intervisibility.pieces import Record, Records
from crestline.geometry.intervisibility.shadows import (
    NO_EDGE,
    BodySection,
    Bundle,
    PlanePoint,
    PlaneWindow,
    cast_screens,
    cast_shadows,
    cut_prisms,
    shares_between,
)
from crestline.geometry.intervisibility.shafts import Shaft
from crestline.geometry.intervisibility.tolerances import MARGIN, STEEPEST


class PlaneSegment(NamedTuple):
    is_found: bool
    start: float
    start_z: float
    end: float
    end_z: float


class _Gate(NamedTuple):
    """A side or an end of a body. The lines through it pass above one point and below another."""

    low: PlanePoint
    high: PlanePoint


@inner
def open_segment(shaft: Shaft, count: int, bundle: Bundle, observer: BodySection, target: BodySection) -> PlaneSegment:
    """For a single line in plan, a clear segment over it. For a wider bundle, none is found only if none exists."""
    cuts = cut_prisms(shaft, count, bundle)
    for up in (1.0, -1.0):
        near, far = _mirrored(observer, up), _mirrored(target, up)
        for by_top in (False, True):
            for by_underside in (False, True):
                if not _is_possible(near, far, by_top, by_underside):
                    continue
                # The extra step lets a shadow cover a level line that runs along the edge of the window.
                window = PlaneWindow(
                    near.first_enter if by_top else near.last_leave,
                    far.last_leave if by_underside else far.first_enter,
                    near.top - 1 if by_top else -math.inf,
                    far.bottom + 1 if by_underside else math.inf,
                    up,
                    near,
                    far,
                )
                shadows = cast_shadows(shaft, count, cuts, bundle, window)
                shadows = cast_screens(shaft, shadows, cuts, bundle, window)
                way_out, way_in = _gates(near, far, by_top, by_underside)
                slope, intercept = _sweep(shaft.shadows[:shadows], way_out, way_in)
                if not math.isnan(slope):
                    start, start_z = _point_in(way_out, slope, intercept)
                    end, end_z = _point_in(way_in, slope, intercept)
                    return PlaneSegment(True, start, start_z * up, end, end_z * up)
    return PlaneSegment(False, 0.0, 0.0, 0.0, 0.0)


@inner
def _mirrored(body: BodySection, up: float) -> BodySection:
    bottom, top = (body.bottom, body.top) if up > 0 else (-body.top, -body.bottom)
    return BodySection(body.first_enter, body.last_enter, body.first_leave, body.last_leave, bottom, top)


@inlined
def _is_possible(near: BodySection, far: BodySection, by_top: bool, by_underside: bool) -> bool:
    """Whether a rising line can leave one body and then enter the other in this way."""
    if far.top < near.bottom or near.first_enter > far.last_leave:
        return False
    if by_top and by_underside:
        return near.top <= far.bottom
    if by_top:
        return near.top < far.top
    if by_underside:
        return near.bottom < far.bottom
    return near.first_leave <= far.last_enter


@inner
def _gates(near: BodySection, far: BodySection, by_top: bool, by_underside: bool) -> tuple[_Gate, _Gate]:
    if by_top:
        way_out = _gate(near.first_enter, near.last_leave, near.top, near.top)
    else:
        highest = min(near.top, far.bottom) if by_underside else near.top
        way_out = _gate(near.first_leave, near.last_leave, near.bottom, highest)
    if by_underside:
        return way_out, _gate(far.first_enter, far.last_leave, far.bottom, far.bottom)
    lowest = max(far.bottom, near.top) if by_top else far.bottom
    return way_out, _gate(far.first_enter, far.last_enter, lowest, far.top)


@inner
def _gate(first: float, last: float, bottom: float, top: float) -> _Gate:
    return _Gate(PlanePoint(last, bottom, NO_EDGE), PlanePoint(first, top, NO_EDGE))


@inner
def _point_in(gate: _Gate, slope: float, intercept: float) -> tuple[float, float]:
    place = gate.low.place
    if slope > 0:
        place = min(max((gate.high.z - intercept) / slope, gate.high.place), gate.low.place)
    return place, min(max(intercept + slope * place, gate.low.z), gate.high.z)


@inlined
def _intercept(point: PlanePoint, slope: float) -> float:
    return point.z - slope * point.place


@inlined
def _low_of(shadow: Record) -> PlanePoint:
    return PlanePoint(shadow["low_place"], shadow["low_z"], shadow["low_edge"])


@inlined
def _high_of(shadow: Record) -> PlanePoint:
    return PlanePoint(shadow["high_place"], shadow["high_z"], shadow["high_edge"])


@inner
def _sweep(shadows: Records, way_out: _Gate, way_in: _Gate) -> tuple[float, float]:
    """The slope and intercept of a line through two gates that is in no shadow, or NaN."""
    slope, steepest = 0.0, STEEPEST
    for low, high in ((way_out.low, way_in.high), (way_in.low, way_out.high)):
        slope, steepest = shares_between(high.z - low.z, low.place - high.place, 0.0, math.inf, slope, steepest)
    length = abs(way_in.low.place - way_out.high.place) + abs(way_in.high.z - way_out.low.z) + MARGIN
    least_turn = MARGIN / 8 / length
    while slope <= steepest:
        low = way_out.low if _intercept(way_out.low, slope) > _intercept(way_in.low, slope) else way_in.low
        high = way_out.high if _intercept(way_out.high, slope) < _intercept(way_in.high, slope) else way_in.high
        intercept, covered_until = _gap_or_chain(shadows, low, high, slope)
        if not math.isnan(intercept):
            return slope, intercept
        slope = max(slope, covered_until) + least_turn * (1 + slope * slope)
    return math.nan, math.nan


@inner
def _gap_or_chain(shadows: Records, low: PlanePoint, high: PlanePoint, slope: float) -> tuple[float, float]:
    """An intercept between two points' that is in no shadow; or else NaN, and the slope up to which there is none."""
    covered_until = math.inf
    reached = low
    while True:
        level = _intercept(reached, slope)
        best_level = level
        best = -1
        next_shadow = _intercept(high, slope)
        for number in range(len(shadows)):
            begins, ends = _low_of(shadows[number]), _intercept(_high_of(shadows[number]), slope)
            if ends <= best_level:
                continue
            if _intercept(begins, slope) <= level or _share_an_edge(begins, reached):
                best_level = ends
                best = number
            else:
                next_shadow = min(next_shadow, _intercept(begins, slope))
        if best < 0:
            return (level + next_shadow) / 2, slope
        if not _share_an_edge(_low_of(shadows[best]), reached):
            covered_until = min(covered_until, _overtakes_at(_low_of(shadows[best]), reached))
        reached = _high_of(shadows[best])
        if best_level >= _intercept(high, slope):
            return math.nan, min(covered_until, _overtakes_at(high, reached))


@inlined
def _share_an_edge(first: PlanePoint, second: PlanePoint) -> bool:
    """No line passes between two triangles that share an edge, however uncertain the place of that edge is."""
    return first.edge != NO_EDGE and first.edge == second.edge


@inner
def _overtakes_at(lower: PlanePoint, higher: PlanePoint) -> float:
    """The slope beyond which the lower of two points' intercepts becomes the higher."""
    if lower.place >= higher.place:
        return math.inf
    return (higher.z - lower.z) / (higher.place - lower.place)

"""The least height that shows in each cell of one quarter, from the horizon of a kinetic sweep.

                                  . '|  the least height
                          _ . '      |
                  . ' |  |           |
    eye   . '         |  |           |
    ------------------+--+-----------+---
                      wall          cell

The horizon before each span is one level edge for all the rays of a sector. So most cells cost a few multiplications.
A cell is raised further by the obscurants round either end of its line, and by the occluders before it.

This measures in floats and gives no ruling. A cell is left pending, for `heights` to measure alone, if it is on a
face or on the ray through a corner, or if its line meets something that floats.
"""

import math
from typing import NamedTuple

import numpy as np

from crestline.geometry.backend.compiling import inlined, inner, kernel
from crestline.geometry.index.counted_lists import contains
from crestline.geometry.index.scene import Scene
from crestline.geometry.primitives.lattice import DOUBT, Bools, Floats
from crestline.geometry.raycast.margins import distance_to_segment
from crestline.geometry.viewshed.bands import straight_down
from crestline.geometry.viewshed.kinetic import CLOCK, SAME_RAY, Bound, Clock, greater, scaled, secant, value_at
from crestline.geometry.viewshed.obscurant_shadows import ObscurantLayer, holds, over_thicket_passed
from crestline.geometry.viewshed.obscurant_slopes import CellRay, over_end_thickets
from crestline.geometry.viewshed.occluders import ROUND, foot_of
from crestline.geometry.viewshed.quarters import Quarter, cell_number, compass
from crestline.geometry.viewshed.records import Record, Records, record_type
from crestline.geometry.viewshed.rotational_sweep import (
    SweepState,
    active_occluder,
    enter_wedge,
    far_face,
    near_face,
    occluder_count,
    span_count,
)
from crestline.geometry.viewshed.spans import Viewpoint

_HORIZON = record_type(ahead=float, growth=float, is_simple=int, meets_floating=int)
"""The slope that a line must reach to end in a span. It is simple if no obscurant or floating thing can raise it."""
_LINE = record_type(depth=float, inverse_depth=float, next_place=int)
"""A line of cells, and the next of them that the ray will meet."""

_TIE = 1e-9
"""Rays this close in `tan_azimuth`, and inverse depths that differ by this share, may be equal."""
_STEEPEST = 1e3
_PENDING = -math.inf
"""In place of a slope, for a cell that the sweep cannot measure."""


class HeightGrid(NamedTuple):
    """The cells of a quarter, at their places on the lattice, and the whole grid's answers."""

    depths: Floats
    """Of each line."""
    offsets: Floats
    """Of each place."""
    steps: float
    """The lattice steps in one unit of `heights`."""
    is_pending: Bools
    heights: Floats


@kernel
def measure_quarter(
    scene: Scene, state: SweepState, view: Viewpoint, quarter: Quarter, exemptions: Records, grid: HeightGrid
) -> None:
    """Fill in the height of the pending cells that the sweep can measure. `exemptions` has the type `EXEMPTION`."""
    lines = np.zeros(quarter.lines, _LINE)
    for number in range(quarter.lines):
        lines[number].depth = grid.depths[number]
        lines[number].inverse_depth = 1 / grid.depths[number]
        lines[number].next_place = np.searchsorted(grid.offsets, -grid.depths[number])
    horizons = np.empty(len(state.spans), _HORIZON)
    clock = np.zeros(1, CLOCK)[0]
    clock.until = clock.last = -1.0
    while clock.until + SAME_RAY < 1:
        clock.now = clock.until
        if clock.now + SAME_RAY >= clock.last:
            clock.first = clock.now
            clock.last = enter_wedge(scene, quarter, state, clock.now)
        clock.until = clock.last
        _find_horizons(clock, state, view, horizons)
        _measure_sector(clock, state, view, quarter, exemptions, grid, horizons, lines)


@inner
def _find_horizons(clock: Clock, state: SweepState, view: Viewpoint, horizons: Records) -> None:
    spans = state.spans
    obscurants = ObscurantLayer(spans, False, float(view.depths.obscurant), view.eye)
    enclosures = ObscurantLayer(spans, True, float(view.depths.enclosure), view.eye)
    eye_is_in_layer = holds(obscurants, 0) or holds(enclosures, 0)
    meets_floating = False
    horizon = straight_down()
    for number in range(span_count(state)):
        horizon = over_thicket_passed(clock, obscurants, number, horizon)
        horizon = over_thicket_passed(clock, enclosures, number, horizon)
        solid_rise = spans[number].solid - view.eye
        if solid_rise >= 0:
            horizon = greater(clock, horizon, scaled(near_face(spans, number), solid_rise))
        meets_floating = meets_floating or spans[number].something_floats != 0
        ends_in_layer = holds(obscurants, number) or holds(enclosures, number)
        horizons[number].ahead, horizons[number].growth = horizon
        horizons[number].meets_floating = meets_floating
        horizons[number].is_simple = not (eye_is_in_layer or ends_in_layer or meets_floating)
        if solid_rise < 0:
            horizon = greater(clock, horizon, scaled(far_face(spans, number), solid_rise))


@inner
def _measure_sector(
    clock: Clock,
    state: SweepState,
    view: Viewpoint,
    quarter: Quarter,
    exemptions: Records,
    grid: HeightGrid,
    horizons: Records,
    lines: Records,
) -> None:
    """Take each line's cells up to the ray on which the clock stopped."""
    first, last = clock.now, clock.until
    spans = state.spans
    span = 0
    for number in range(quarter.lines):
        line = lines[number]
        furthest_offset = last * line.depth
        place = line.next_place
        while place < quarter.places and grid.offsets[np.uint64(place)] < furthest_offset:
            cell = np.uint64(cell_number(quarter, number, place))
            ray = grid.offsets[np.uint64(place)] * line.inverse_depth
            place += 1
            if not (grid.is_pending[cell] and first + _TIE < ray < last - _TIE):
                continue
            while span and _gap_to(near_face(spans, span), ray, line) < 0:
                span -= 1
            while _gap_to(far_face(spans, span), ray, line) > 0:
                span += 1
            if _is_on(near_face(spans, span), ray, line) or _is_on(far_face(spans, span), ray, line):
                continue
            cell_ray = CellRay(ray, line.inverse_depth, span)
            slope = _least_slope(state, view, quarter, exemptions, horizons[span], cell_ray)
            if slope != _PENDING:
                rise = max(view.eye + slope * line.depth - spans[span].ground, 0.0)
                grid.heights[cell] = (np.floor(rise + DOUBT) + 1) / grid.steps
                grid.is_pending[cell] = False
        line.next_place = place


@inlined
def _gap_to(face: Bound, ray: float, line: Record) -> float:
    """It is above zero if a face is nearer than a line's cell."""
    return value_at(face, ray) - float(line.inverse_depth)


@inlined
def _is_on(face: Bound, ray: float, line: Record) -> bool:
    return abs(_gap_to(face, ray, line)) <= _TIE * (abs(face.ahead) + abs(face.growth))


@inlined
def _least_slope(
    state: SweepState, view: Viewpoint, quarter: Quarter, exemptions: Records, horizon: Record, cell: CellRay
) -> float:
    """The least slope at which a post shows in a cell. It may be infinite, or `_PENDING`."""
    span = state.spans[cell.span]
    over_own_column = (max(span.ground, span.solid, span.enclosure) - view.eye) * cell.inverse_depth
    slope: float = max(horizon.ahead + horizon.growth * cell.tan_azimuth, over_own_column)
    if slope > _STEEPEST:
        return _PENDING
    for number in range(occluder_count(state)):
        occluder = active_occluder(state, number)
        over_occluder = _over_occluder(state, view, quarter, exemptions, occluder, cell, slope)
        if math.isinf(over_occluder):
            return over_occluder
        slope = over_occluder
    if horizon.is_simple:
        return slope
    slope = over_end_thickets(state.spans, view, cell, slope)
    if slope > _STEEPEST or (horizon.meets_floating and _may_meet_floating(state.spans, view.eye, cell, slope)):
        return _PENDING
    return slope


@inlined
def _over_occluder(
    state: SweepState,
    view: Viewpoint,
    quarter: Quarter,
    exemptions: Records,
    occluder: Record,
    cell: CellRay,
    slope: float,
) -> float:
    """A slope raised until an occluder does not hide the post. It may be infinite, or `_PENDING`."""
    limit = occluder.limit_ahead + occluder.limit_growth * cell.tan_azimuth
    if limit < cell.inverse_depth * (1 - _TIE):
        return slope
    foot = foot_of(occluder, cell.tan_azimuth)
    if min(limit, foot) < cell.inverse_depth * (1 + _TIE):
        return slope if foot < cell.inverse_depth * (1 - _TIE) else _PENDING
    span = state.spans[cell.span]
    occluded_slope = (occluder.top - occluder.origin) * foot
    if not contains(state.region_lists[span.regions_at :], occluder.region):
        return max(slope, float(occluded_slope + (occluder.origin - view.eye) * cell.inverse_depth))

    # The post goes by its feet, so it is hidden at every height or at none.
    depth = 1 / cell.inverse_depth
    hidden_by = occluder.origin + occluded_slope * depth - span.ground
    if occluder.form == ROUND:
        hidden_by = min(hidden_by, (depth - 1 / foot) * secant(cell.tan_azimuth) - occluder.reach)
    if hidden_by > -DOUBT:
        east, north = compass(quarter, cell.tan_azimuth * depth, depth)
        hidden_by = min(hidden_by, _outside_exemptions_by(exemptions, occluder, quarter.x + east, quarter.y + north))
    if abs(hidden_by) <= DOUBT:
        return _PENDING
    return math.inf if hidden_by > 0 else slope


@inner
def _outside_exemptions_by(exemptions: Records, occluder: Record, x: float, y: float) -> float:
    least = math.inf
    for area in exemptions[occluder.first_exemption : occluder.end_exemption]:
        distance = distance_to_segment(area.start_x - x, area.start_y - y, area.end_x - x, area.end_y - y)
        least = min(least, distance - area.radius)
    return least


@inner
def _may_meet_floating(spans: Records, eye: float, cell: CellRay, slope: float) -> bool:
    """Whether a line comes within two steps of the heights between which things float, in any span that it crosses."""
    for number in range(cell.span + 1):
        span = spans[number]
        if span.something_floats:
            at_near = eye + slope / value_at(near_face(spans, number), cell.tan_azimuth)
            at_far = eye + slope / max(value_at(far_face(spans, number), cell.tan_azimuth), cell.inverse_depth)
            if max(at_near, at_far) > span.floats_from - 2 and min(at_near, at_far) < span.floats_to + 2:
                return True
    return False

"""Shadows that a horizon cannot describe, and the holes that they make in a run of seen lines.

Something that floats, such as a bridge's deck, blocks a band of slopes and can be seen under. A screen is the
caller's own: it hides posts by a rule of its own, whatever the eye sees. Both are known only within bounds, so the
lines that may be seen lose what is surely hidden, and the lines that are surely seen lose all that may be.
"""

import math

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.primitives.lattice import Ints
from crestline.geometry.viewshed.quarters import MARGIN, Quarter, lines_between
from crestline.geometry.viewshed.records import Record, Records, record_type
from crestline.geometry.viewshed.runs import LineRun, add_run
from crestline.geometry.viewshed.spans import Interval, SpanHeights, Viewpoint, Wedge, WedgeArrays, slopes_to

SCREEN = record_type(
    first_tan_azimuth=float,
    last_tan_azimuth=float,
    origin=float,
    least_slope=float,
    most_slope=float,
    may_hide_from=float,
    hides_from=float,
    high_ground=float,
    may_hide_high_from=float,
    hides_high_from=float,
    goes_by_feet_to=float,
    may_go_by_feet_to=float,
)
"""Between two rays, a screen hides the posts beyond some depth whose tops are below some slope.

The slope starts from the height `origin` at the eye. Posts that stand as high as `high_ground` have depths of their
own, and up to some depth they are hidden if only their feet are below the slope.
"""

BAND = record_type(surely_from=float, surely_to=float, maybe_from=float, maybe_to=float)
"""The slopes that something floating surely blocks, and those that it may."""

HOLE = record_type(first=int, end=int)
"""A run of lines in shadow."""

_NEARLY_ONE = 1.000001
"""Bounds that cross by less than this ratio may have been crossed by rounding."""


@inner
def drop_ended_screens(screens: Records, count: int, start: float) -> int:
    """Drop the screens that end by the ray `start`, and return how many are left."""
    kept = 0
    for number in range(count):
        if screens[number].last_tan_azimuth > start:
            screens[kept] = screens[number]
            kept += 1
    return kept


@inner
def set_band(band: Record, heights: SpanHeights, eye: float, near: Interval, far: Interval) -> None:
    """Set a band to the shadow of what floats between two faces, for the posts beyond them."""
    firm_bottom = heights.firm_bottom - eye
    firm_top = heights.firm_top - eye
    band.surely_from = min(slopes_to(firm_bottom, near).most, slopes_to(firm_bottom, far).most)
    band.surely_to = max(slopes_to(firm_top, near).least, slopes_to(firm_top, far).least)

    loose_bottom = heights.loose_bottom - eye
    loose_top = heights.loose_top - eye
    band.maybe_from = min(slopes_to(loose_bottom, near).least, slopes_to(loose_bottom, far).least)
    band.maybe_to = max(slopes_to(loose_top, near).most, slopes_to(loose_top, far).most)
    _empty_flat_slabs(band, heights)


@inner
def set_band_within(band: Record, heights: SpanHeights, eye: float, near: Interval, post_top: float) -> None:
    """The same for the posts in its own span. A line to one must stay over or under the slab from `near` on."""
    set_band(band, heights, eye, near, near)
    if post_top > heights.firm_bottom:
        band.surely_from = -math.inf
    if post_top < heights.firm_top:
        band.surely_to = math.inf
    if post_top >= heights.loose_bottom:
        band.maybe_from = -math.inf
    if post_top <= heights.loose_top:
        band.maybe_to = math.inf
    _empty_flat_slabs(band, heights)


@inlined
def _empty_flat_slabs(band: Record, heights: SpanHeights) -> None:
    """A slab of no thickness blocks nothing."""
    if heights.firm_bottom >= heights.firm_top:
        band.surely_from, band.surely_to = math.inf, -math.inf
    if heights.loose_bottom >= heights.loose_top:
        band.maybe_from, band.maybe_to = math.inf, -math.inf


@inner
def where_slope_is_between(rise: float, low: float, high: float, inclusive: bool) -> Interval:
    """The inverse depths at which something `rise` above the eye is at a slope from `low` to `high`."""
    if rise > 0:
        return Interval(low / rise, high / rise)
    if rise < 0:
        return Interval(high / rise, low / rise)
    everywhere = low <= 0 <= high if inclusive else low < 0 < high
    return Interval(0.0, math.inf) if everywhere else Interval(math.inf, 0.0)


@inner
def lines_within(quarter: Quarter, inverse_depth: Interval, generous: bool, line_limit: int) -> LineRun:
    """The lines in a range of inverse depth. Those within `MARGIN` of its ends count only if `generous`."""
    if inverse_depth.most <= 0 or inverse_depth.least > inverse_depth.most * _NEARLY_ONE:
        return LineRun(0, 0)
    margin = MARGIN if generous else -MARGIN
    near = 1 / inverse_depth.most - margin
    far = 1 / max(inverse_depth.least, 1e-30) + margin
    return lines_between(quarter, near, far, line_limit)


@inlined
def find_holes(
    quarter: Quarter, view: Viewpoint, wedge: Wedge, arrays: WedgeArrays, band_count: int, ground: float, sure: bool
) -> int:
    """Fill `arrays.holes` with the lines that are in shadow: if `sure`, only those that surely are. Returns the count.

    The posts stand at the height `ground`.
    """
    top = ground + view.post_height
    count = 0
    for number in range(band_count):
        band = arrays.bands[number]
        low, high = (band.surely_from, band.surely_to) if sure else (band.maybe_from, band.maybe_to)
        shadow = where_slope_is_between(top - view.eye, low, high, not sure)
        count = _add_hole(arrays.holes, count, lines_within(quarter, shadow, not sure, wedge.line_count))
    for number in range(wedge.screen_count):
        screen = arrays.screens[number]
        is_high = ground >= screen.high_ground
        shadow = _shadow_of_screen(screen, top, is_high, sure)
        count = _add_hole(arrays.holes, count, lines_within(quarter, shadow, not sure, wedge.line_count))
        if is_high:
            to_depth = screen.goes_by_feet_to if sure else screen.may_go_by_feet_to
            shadow = _shadow_of_screen(screen, ground, is_high, sure)
            shadow = Interval(max(shadow.least, 1 / max(to_depth, 1.0)), shadow.most)
            count = _add_hole(arrays.holes, count, lines_within(quarter, shadow, not sure, wedge.line_count))
    return count


@inlined
def _shadow_of_screen(screen: Record, height: float, is_high: bool, sure: bool) -> Interval:
    """The inverse depths at which a screen hides, or may hide, a point at some height."""
    if sure:
        slope = screen.least_slope
        from_depth = screen.hides_high_from if is_high else screen.hides_from
    else:
        slope = screen.most_slope
        from_depth = screen.may_hide_high_from if is_high else screen.may_hide_from
    below = where_slope_is_between(height - screen.origin, -math.inf, slope, False)
    return Interval(below.least, min(below.most, 1 / from_depth))


@inlined
def _add_hole(holes: Records, count: int, lines: LineRun) -> int:
    holes[count].first = lines.first
    holes[count].end = lines.end
    return count + (lines.first < lines.end)


@inlined
def add_run_less_holes(runs: Ints, lines: LineRun, holes: Records, hole_count: int) -> None:
    """Add the parts of a run that are in no hole. The holes may overlap, and are in no order."""
    first = lines.first
    while first < lines.end:
        tried = first
        next_hole = lines.end
        for number in range(hole_count):
            hole = holes[number]
            if hole.first <= first < hole.end:
                first = hole.end
            elif first < hole.first:
                next_hole = min(next_hole, hole.first)
        if first == tried:
            add_run(runs, LineRun(first, next_hole))
            first = next_hole

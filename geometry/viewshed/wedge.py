"""The sweep's first filter: which lines of cells are seen across the whole of one wedge, and which may be.

The method is a running horizon, in interval arithmetic. Walking out from the eye, the horizon is the steepest slope
to anything passed so far, and a post shows if the slope to its top is no less.

                                  . '  horizon
                          _ . '      |
                  . ' |  |     |     |
    eye   . '         |  |     |     |
    ------------------+--+-----+-----+----
                      wall  hidden  seen

Slopes are per step of depth, so something `rise` above the eye is at the slope `rise × inverse_depth`. The posts of a
span all have the same rise, so those that show fill one range of inverse depth, found by one division. Every quantity
is an `Interval` over the wedge's rays. The least horizon gives the lines that may be seen, and the most gives those
that surely are.

The cost is a few operations for each span, however many cells it holds, and a few more for each shadow over it.

The guarantee is that no post outside `maybe_seen` is visible, and that every post in `surely_seen` is. This module
only bounds the rule of `raycast.obscurants`, since it measures no single line's stretch. It is a filter, and answers
"unsure" by putting a line in the first set and not the second.
"""

import math
from typing import NamedTuple

from crestline.geometry.backend.compiling import inlined
from crestline.geometry.viewshed.quarters import MARGIN, Quarter, lines_between
from crestline.geometry.viewshed.runs import add_run, clear_runs
from crestline.geometry.viewshed.shadows import (
    add_run_less_holes,
    find_holes,
    lines_within,
    set_band,
    set_band_within,
    where_slope_is_between,
)
from crestline.geometry.viewshed.spans import (
    Interval,
    SpanHeights,
    Viewpoint,
    Wedge,
    WedgeArrays,
    heights_of,
    slopes_to,
)

_ROUNDING = 1e-9
"""The share by which a depth allowed is widened, and the length that keeps it above zero."""


class _Span(NamedTuple):
    """The inverse depths of a span's two faces, what stands in it, and the height of its posts' tops."""

    near: Interval
    far: Interval
    heights: SpanHeights
    post_top: float


class _EyeStretch(NamedTuple):
    """The obscurant or enclosure round the eye: whether lines may still be in it, and whether they surely are."""

    maybe: bool
    surely: bool
    top: float
    allowed: Interval
    """The depth that a stretch in this layer may cover."""


class _Thicket(NamedTuple):
    """Neighbouring spans that all hold an obscurant, up to the span in hand. With none, `highest_top` is 0."""

    start: Interval
    lowest_top: float
    highest_top: float
    horizon_before: Interval
    """The horizon of the obscurants that were left behind before it."""


class _Showing(NamedTuple):
    """A post shows if its top is not under `horizon`, and it stands no deeper than `deepest`."""

    horizon: Interval
    deepest: Interval


@inlined
def survey_wedge(quarter: Quarter, view: Viewpoint, wedge: Wedge, arrays: WedgeArrays) -> None:
    """Fill `arrays.maybe_seen` and `arrays.surely_seen`, walking the spans from the eye outward."""
    clear_runs(arrays.maybe_seen)
    clear_runs(arrays.surely_seen)
    at_eye = heights_of(arrays, 0)
    eye_obscurant = _eye_stretch(view.eye, at_eye.obscurant, view.depths.obscurant, wedge)
    eye_enclosure = _eye_stretch(view.eye, at_eye.enclosure, view.depths.enclosure, wedge)

    # Obscurants have a horizon of their own, because a post may be seen inside the last of them.
    solid_horizon = obscurant_horizon = Interval(-math.inf, -math.inf)
    thicket = _no_thicket(obscurant_horizon)
    was_enclosed = False
    ground_before = 0.0
    band_count = 0

    for number in range(wedge.span_count):
        span = _span_at(arrays, number, view)
        heights = span.heights
        is_enclosed = heights.enclosure > 0
        drops_from_thicket = thicket.highest_top > 0 and heights.ground < ground_before
        if is_enclosed or was_enclosed or drops_from_thicket:
            _doubt_surface(quarter, wedge, arrays, span)
        was_enclosed = is_enclosed
        ground_before = heights.ground

        # Pass the near face.
        eye_obscurant = _continued(eye_obscurant, heights.obscurant, heights.solid)
        eye_enclosure = _continued(eye_enclosure, heights.enclosure, heights.solid)
        solid_horizon = _over_solids(solid_horizon, view.eye, span, span.near, eye_enclosure)
        showing = _at_any_depth(_higher(solid_horizon, obscurant_horizon))
        if heights.obscurant > heights.solid:
            thicket = _extended(thicket, span)
            obscurant_horizon = _over_obscurant(obscurant_horizon, view.eye, span, span.near, eye_obscurant)
            if span.post_top > heights.obscurant:
                showing = _at_any_depth(_higher(solid_horizon, obscurant_horizon))
            else:
                showing = _in_thicket(view.eye, span, thicket, eye_obscurant, solid_horizon, showing.horizon)
        else:
            thicket = _no_thicket(obscurant_horizon)

        # Judge the span's own posts.
        something_floats = heights.loose_top > 0
        if something_floats:
            set_band_within(arrays.bands[band_count], heights, view.eye, span.near, span.post_top)
            band_count += 1
        if _may_show(view.eye, span, showing):
            _add_seen_lines(quarter, view, wedge, arrays, span, showing, band_count, False)
            _add_seen_lines(quarter, view, wedge, arrays, span, showing, band_count, True)

        # Pass the far face.
        if something_floats:
            set_band(arrays.bands[band_count - 1], heights, view.eye, span.near, span.far)
        solid_horizon = _over_solids(solid_horizon, view.eye, span, span.far, eye_enclosure)
        if heights.obscurant > heights.solid:
            obscurant_horizon = _over_obscurant(obscurant_horizon, view.eye, span, span.far, eye_obscurant)

        steepest_post_beyond = max((view.highest_post_top - view.eye) * span.far.most, 0.0)
        if max(solid_horizon.least, thicket.horizon_before.least) > steepest_post_beyond and not is_enclosed:
            return


@inlined
def _span_at(arrays: WedgeArrays, number: int, view: Viewpoint) -> _Span:
    near = arrays.spans[number]
    far = arrays.spans[number + 1]
    heights = heights_of(arrays, number)
    return _Span(
        near=Interval(near.least, near.most),
        far=Interval(far.least, far.most),
        heights=heights,
        post_top=heights.ground + view.post_height,
    )


# The horizon


@inlined
def _higher(one: Interval, other: Interval) -> Interval:
    return Interval(max(one.least, other.least), max(one.most, other.most))


@inlined
def _over_solids(horizon: Interval, eye: float, span: _Span, face: Interval, eye_enclosure: _EyeStretch) -> Interval:
    """A horizon raised to pass over a span's solids, and any enclosure, at one of its faces."""
    horizon = _higher(horizon, slopes_to(span.heights.solid - eye, face))
    if span.heights.enclosure > span.heights.solid:
        horizon = _higher(horizon, _slopes_blocked(span.heights.enclosure - eye, face, span.far, eye_enclosure))
    return horizon


@inlined
def _over_obscurant(horizon: Interval, eye: float, span: _Span, face: Interval, eye_obscurant: _EyeStretch) -> Interval:
    """A horizon raised to pass over a span's obscurant at one of its faces."""
    return _higher(horizon, _slopes_blocked(span.heights.obscurant - eye, face, span.far, eye_obscurant))


@inlined
def _slopes_blocked(rise: float, face: Interval, far: Interval, stretch: _EyeStretch) -> Interval:
    """The slope under which an obscurant or enclosure blocks lines at a face of a span that ends at `far`.

    Away from the eye it blocks like a solid. Round the eye, only the part beyond the depth allowed does.
    """
    as_solid = slopes_to(rise, face)
    allowed = stretch.allowed
    past_allowance = Interval(min(face.least, 1 / allowed.most), min(face.most, 1 / allowed.least))
    from_inside = slopes_to(rise, past_allowance)
    least, most = as_solid
    if stretch.maybe:
        surely_too_long = far.most * allowed.most < 1
        least = from_inside.least if surely_too_long else -math.inf
    if stretch.surely:
        maybe_too_long = far.least * allowed.least < 1
        most = from_inside.most if maybe_too_long else -math.inf
    return Interval(least, most)


# The stretch at the eye's end of a line


@inlined
def _eye_stretch(eye: float, top: float, length_allowed: int, wedge: Wedge) -> _EyeStretch:
    """The stretch as it starts. The more a ray slants, the less depth it covers in the length allowed."""
    straightest = max(wedge.first_tan_azimuth, -wedge.last_tan_azimuth, 0.0)
    most_slanting = max(-wedge.first_tan_azimuth, wedge.last_tan_azimuth)
    least_cosine = (1 - _ROUNDING) / math.sqrt(1 + most_slanting * most_slanting)
    most_cosine = (1 + _ROUNDING) / math.sqrt(1 + straightest * straightest)
    allowed = Interval(length_allowed * least_cosine + _ROUNDING, length_allowed * most_cosine + _ROUNDING)
    is_inside = top >= eye
    return _EyeStretch(is_inside, is_inside, top, allowed)


@inlined
def _continued(stretch: _EyeStretch, top: float, solid_top: float) -> _EyeStretch:
    """The stretch in the next span. It may go on while its layer does, and surely does while the top stays level."""
    maybe = stretch.maybe and top > solid_top
    surely = stretch.surely and top == stretch.top
    return _EyeStretch(maybe, surely, stretch.top, stretch.allowed)


# The stretch at the post's end of a line


@inlined
def _no_thicket(obscurant_horizon: Interval) -> _Thicket:
    return _Thicket(Interval(0.0, 0.0), 0.0, 0.0, obscurant_horizon)


@inlined
def _extended(thicket: _Thicket, span: _Span) -> _Thicket:
    top = span.heights.obscurant
    if thicket.highest_top == 0:
        return _Thicket(span.near, top, top, thicket.horizon_before)
    return _Thicket(thicket.start, min(thicket.lowest_top, top), max(thicket.highest_top, top), thicket.horizon_before)


@inlined
def _in_thicket(
    eye: float, span: _Span, thicket: _Thicket, eye_obscurant: _EyeStretch, solid_horizon: Interval, horizon: Interval
) -> _Showing:
    """What shows of posts whose tops are in an obscurant. `horizon` is that of everything before their span."""
    allowed = eye_obscurant.allowed
    into_thicket = _deepest_seen(eye, span.post_top, thicket.lowest_top, thicket.start, allowed)
    into_span = _deepest_seen(eye, span.post_top, span.heights.obscurant, span.near, allowed)
    most_depth = min(into_thicket.most, into_span.most)
    before_thicket = _higher(solid_horizon, thicket.horizon_before)

    is_one_stretch = thicket.lowest_top == thicket.highest_top or max(eye, span.post_top) < thicket.lowest_top
    if is_one_stretch:
        return _Showing(before_thicket, Interval(into_thicket.least, most_depth))

    # A line may leave an uneven thicket and enter it again. It is sure only if it passes over all the earlier spans,
    # and the eye is outside.
    least_depth = 0.0 if eye_obscurant.maybe else into_span.least
    return _Showing(Interval(before_thicket.least, horizon.most), Interval(least_depth, most_depth))


@inlined
def _deepest_seen(eye: float, post_top: float, top: float, start: Interval, allowed: Interval) -> Interval:
    """The depth up to which posts are seen in an obscurant with a level top, which starts at a face."""
    if post_top > top or (post_top == top and eye >= top):
        return Interval(math.inf, math.inf)
    through_face = Interval(1 / start.most + allowed.least, 1 / start.least + allowed.most)
    if eye <= top:
        return through_face
    # From above, a line may enter through the top. A fixed share of its length is then inside.
    whole_over_inside = (eye - post_top) / (top - post_top)
    through_top = Interval(whole_over_inside * allowed.least, whole_over_inside * allowed.most)
    return _higher(through_face, through_top)


# The lines of cells


@inlined
def _at_any_depth(horizon: Interval) -> _Showing:
    return _Showing(horizon, Interval(math.inf, math.inf))


@inlined
def _may_show(eye: float, span: _Span, showing: _Showing) -> bool:
    """A quick test that spares most spans any division."""
    if span.post_top < max(span.heights.solid, span.heights.enclosure):
        return False
    rise = span.post_top - eye
    return max(rise * span.near.most, rise * span.far.least) >= showing.horizon.least


@inlined
def _add_seen_lines(
    quarter: Quarter,
    view: Viewpoint,
    wedge: Wedge,
    arrays: WedgeArrays,
    span: _Span,
    showing: _Showing,
    band_count: int,
    surely: bool,
) -> None:
    """Add a span's lines to those that are surely seen, by the worst of each bound; or else to those that may be."""
    if surely:
        runs = arrays.surely_seen
        horizon = showing.horizon.most
        deepest = showing.deepest.least
        in_span = Interval(span.far.most, span.near.least)
    else:
        runs = arrays.maybe_seen
        horizon = showing.horizon.least
        deepest = showing.deepest.most
        in_span = Interval(span.far.least, span.near.most)
    if deepest == 0:
        return

    top_rise = span.post_top - view.eye
    over_horizon = where_slope_is_between(top_rise, horizon, math.inf, True)
    seen = Interval(max(over_horizon.least, in_span.least, 1 / deepest), min(over_horizon.most, in_span.most))
    lines = lines_within(quarter, seen, not surely, wedge.line_count)
    if lines.first < lines.end:
        hole_count = find_holes(quarter, view, wedge, arrays, band_count, span.heights.ground, not surely)
        add_run_less_holes(runs, lines, arrays.holes, hole_count)


@inlined
def _doubt_surface(quarter: Quarter, wedge: Wedge, arrays: WedgeArrays, span: _Span) -> None:
    """Some posts on a span's near face, or level with its top, are seen although those on both sides are not.

    One that ends on an enclosure's wall or top may be seen through it, as if it were an obscurant. One at the foot of
    a wooded step stands on the lower ground, and yet its line ends in the wood.
    """
    ends_on_top = span.post_top == span.heights.enclosure
    furthest = span.far.least if ends_on_top else span.near.least
    lines = lines_between(quarter, 1 / span.near.most - MARGIN, 1 / furthest + MARGIN, wedge.line_count)
    add_run(arrays.maybe_seen, lines)

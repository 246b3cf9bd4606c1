"""The bands that an obscurant or an enclosure hides: the rule of `raycast.obscurants`, for all of a span's posts.

A thicket is a run of neighbouring spans that all hold the layer. Each span has a near and a far top corner, and a line
is inside the thicket at a corner if its slope is under that corner's.

                 2-----3
         0-----1 |     | 4-----5        corners, numbered from the eye
    eye  |     | |     | |     |

A post is hidden in three ways. Its line is inside at one corner, and outside both before and after it. Or the line is
inside from the eye for more than the depth allowed. Or it is inside for more than that depth before the post. The
first gives straight edges, and the others give arcs.
"""

from typing import NamedTuple

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.viewshed.bands import (
    DepthBand,
    before,
    beyond,
    hide,
    not_under,
    over,
    straight_down,
    straight_up,
    under,
)
from crestline.geometry.viewshed.kinetic import (
    Bound,
    Clock,
    chord,
    further_by,
    greater,
    is_less,
    lesser,
    scaled,
    secant,
)
from crestline.geometry.viewshed.records import Records
from crestline.geometry.viewshed.rotational_sweep import far_face, near_face

_LEAST_DEPTH = 1e-9
"""Stands for a depth of nothing, and can be inverted."""


class ObscurantLayer(NamedTuple):
    """The obscurants or the enclosures of a wedge, as an eye at some height meets them."""

    spans: Records
    is_enclosure: bool
    depth_allowed: float
    eye: float


class Posts(NamedTuple):
    """The posts of one span that may yet be seen, and the height of their tops above the eye."""

    span: int
    band: DepthBand
    rise: float


class _Run(NamedTuple):
    """The first and last span of a thicket. It is cut short at the posts' own span."""

    first: int
    last: int


@inlined
def holds(layer: ObscurantLayer, span: int) -> bool:
    return bool(top_of(layer, span) > layer.spans[span].solid)


@inlined
def top_of(layer: ObscurantLayer, span: int) -> float:
    return float(layer.spans[span].enclosure if layer.is_enclosure else layer.spans[span].obscurant)


@inlined
def _slope_to(layer: ObscurantLayer, span: int, inverse_depth: Bound) -> Bound:
    """The slope from the eye to the top of a span's layer, at some place."""
    return scaled(inverse_depth, top_of(layer, span) - layer.eye)


@inlined
def first_span_of_thicket(layer: ObscurantLayer, last: int) -> int:
    first = last
    while first > 0 and holds(layer, first - 1):
        first -= 1
    return first


@inlined
def over_thicket_passed(clock: Clock, layer: ObscurantLayer, span: int, horizon: Bound) -> Bound:
    """A horizon raised over any thicket that ends where a span starts. Unless the eye is in it, it is as a solid."""
    if span == 0 or holds(layer, span) or not holds(layer, span - 1):
        return horizon
    first = first_span_of_thicket(layer, span - 1)
    if first > 0:
        for passed in range(first, span):
            is_above_eye = top_of(layer, passed) > layer.eye
            steepest_at = near_face(layer.spans, passed) if is_above_eye else far_face(layer.spans, passed)
            horizon = greater(clock, horizon, _slope_to(layer, passed, steepest_at))
    return horizon


@inner
def hide_by_thickets(clock: Clock, layer: ObscurantLayer, posts: Posts, hidden: Records, count: int) -> int:
    """Add the bands that are hidden by the thicket round the eye, and by that round the posts. Returns the count."""
    is_one_thicket = False
    if holds(layer, 0):
        last = 0
        while last < posts.span and holds(layer, last + 1):
            last += 1
        is_one_thicket = last == posts.span
        count = _hide_by_middle_stretches(clock, layer, _Run(0, last), posts, hidden, count)
        count = _hide_by_eye_stretch(clock, layer, _Run(0, last), posts, hidden, count)
    if holds(layer, posts.span):
        run = _Run(first_span_of_thicket(layer, posts.span), posts.span)
        if not is_one_thicket:
            count = _hide_by_middle_stretches(clock, layer, run, posts, hidden, count)
        if _ends_inside(layer, posts):
            count = _hide_by_post_stretch(clock, layer, run, posts, hidden, count)
    return count


@inlined
def _ends_inside(layer: ObscurantLayer, posts: Posts) -> bool:
    """A line that ends level with the top is inside if it comes from below."""
    top_rise = top_of(layer, posts.span) - layer.eye
    return posts.rise < top_rise or (posts.rise == top_rise and top_rise > 0)


@inlined
def _corner_slope(layer: ObscurantLayer, posts: Posts, corner: int) -> Bound:
    """Corner 2n is the near one of span n. The posts themselves take the place of the far corner of their span."""
    span = corner >> 1
    if corner == 2 * posts.span + 1:
        return straight_up() if _ends_inside(layer, posts) else straight_down()
    return _slope_to(layer, span, near_face(layer.spans, span + (corner & 1)))


@inner
def _lowest_corner(clock: Clock, layer: ObscurantLayer, posts: Posts, first: int, end: int) -> Bound:
    lowest = straight_up()
    for corner in range(first, end):
        lowest = lesser(clock, lowest, _corner_slope(layer, posts, corner))
    return lowest


@inner
def _hide_by_middle_stretches(
    clock: Clock, layer: ObscurantLayer, run: _Run, posts: Posts, hidden: Records, count: int
) -> int:
    lowest_after = straight_up() if run.last == posts.span else straight_down()
    for corner in range(2 * run.last + 1, 2 * run.first - 1, -1):
        slope = _corner_slope(layer, posts, corner)
        if is_less(clock, lowest_after, slope):
            lowest_before = straight_down() if run.first else _lowest_corner(clock, layer, posts, 0, corner)
            outside_at_both = not_under(clock, posts.band, posts.rise, greater(clock, lowest_before, lowest_after))
            count = hide(clock, hidden, count, under(clock, outside_at_both, posts.rise, slope))
        else:
            lowest_after = slope
    return count


@inlined
def _circle(clock: Clock, layer: ObscurantLayer) -> Bound:
    """The places that are just the depth allowed from the eye."""
    radius = max(layer.depth_allowed, _LEAST_DEPTH)
    return chord(clock, secant(clock.first) / radius, secant(clock.last) / radius)


@inlined
def _hide_by_eye_stretch(
    clock: Clock, layer: ObscurantLayer, run: _Run, posts: Posts, hidden: Records, count: int
) -> int:
    circle = _circle(clock, layer)
    for span in range(run.last + 1):
        if is_less(clock, far_face(layer.spans, span), circle):
            lowest = _lowest_corner(clock, layer, posts, 0, 2 * span + 1)
            lowest = lesser(clock, lowest, _slope_to(layer, span, circle))
            return hide(clock, hidden, count, under(clock, beyond(clock, posts.band, circle), posts.rise, lowest))
    return count


@inlined
def _hide_by_post_stretch(
    clock: Clock, layer: ObscurantLayer, run: _Run, posts: Posts, hidden: Records, count: int
) -> int:
    """Each span in turn is taken to hold the point that is the depth allowed before the post."""
    circle = _circle(clock, layer)
    inside_after = posts.band
    for span in range(run.last, run.first - 1, -1):
        if span < run.last:
            lowest = _lowest_corner(clock, layer, posts, 2 * span + 1, 2 * span + 3)
            inside_after = under(clock, inside_after, posts.rise, lowest)
            further = further_by(clock, far_face(layer.spans, span), layer.depth_allowed)
            inside_after = before(clock, inside_after, further)
        band = beyond(clock, inside_after, further_by(clock, near_face(layer.spans, span), layer.depth_allowed))

        # The line is under the top at that point if it climbs more in the depth allowed than the post stands out.
        stands_out_by = posts.rise - (top_of(layer, span) - layer.eye)
        count = hide(clock, hidden, count, over(clock, band, posts.rise, scaled(circle, stands_out_by)))
    return count

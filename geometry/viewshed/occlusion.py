"""The bands that slabs and occluders hide among the posts of one span."""

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.index.columns import is_slab
from crestline.geometry.index.counted_lists import contains, slots
from crestline.geometry.index.scene import BOTTOM, BOUNDS, ROLE, SHELL, TOP
from crestline.geometry.index.workspace import IGNORED
from crestline.geometry.viewshed.bands import DepthBand, before, beyond, hide, is_empty, over, under
from crestline.geometry.viewshed.kinetic import Bound, Clock, chord, further_by, scaled
from crestline.geometry.viewshed.obscurant_shadows import Posts
from crestline.geometry.viewshed.occluders import EXEMPT_EDGE, ROUND, foot_of
from crestline.geometry.viewshed.records import Record, Records
from crestline.geometry.viewshed.rotational_sweep import (
    INTO_SLAB,
    SweepState,
    active_occluder,
    far_face,
    has_slab,
    near_face,
    occluder_count,
)


@inner
def hide_by_slabs(
    clock: Clock, state: SweepState, eye: float, boxes_block: bool, posts: Posts, hidden: Records, count: int
) -> int:
    """Add a band for each slab up to the posts' span. The box round a mesh counts as a slab if `boxes_block`."""
    for span in range(posts.span + 1):
        if not state.spans[span].something_floats:
            continue
        listed = state.region_lists[state.spans[span].regions_at :]
        for slot in slots(listed):
            region = listed[slot]
            is_box = state.regions[region, ROLE] in (SHELL, BOUNDS) and state.modes[region] != IGNORED
            if not (is_slab(state.regions, state.modes, region) or (is_box and boxes_block)):
                continue
            # A box is grown by a step, since a flat mesh has a box of no thickness.
            bottom = float(state.regions[region, BOTTOM] - int(is_box)) - eye
            top = float(state.regions[region, TOP] + int(is_box)) - eye
            if posts.rise == bottom == 0 and _has_top_beside(state, span, posts.span, eye):
                return hide(clock, hidden, count, posts.band)
            count = hide(clock, hidden, count, _shadow_of_slab(clock, state.spans, span, bottom, top, posts))
    return count


@inlined
def _shadow_of_slab(clock: Clock, spans: Records, span: int, bottom: float, top: float, posts: Posts) -> DepthBand:
    """A line is blocked if it is somewhere over the slab's bottom, and somewhere under its top."""
    near = near_face(spans, span)
    band = posts.band
    if span < posts.span:
        far = far_face(spans, span)
        band = over(clock, band, posts.rise, scaled(far if bottom > 0 else near, bottom))
        return under(clock, band, posts.rise, scaled(near if top > 0 else far, top))
    if posts.rise <= bottom:
        band = over(clock, band, posts.rise, scaled(near, bottom))
    if posts.rise >= top:
        band = under(clock, band, posts.rise, scaled(near, top))
    return band


@inner
def _has_top_beside(state: SweepState, span: int, last_span: int, height: float) -> bool:
    """Whether anything in or next to a span rises to just some height. A level line cannot pass such a seam."""
    is_in_obscurant = state.spans[span].obscurant == height + INTO_SLAB
    for number in range(max(span - 1, 0), min(span + 1, last_span) + 1):
        neighbour = state.spans[number]
        if height in (neighbour.solid, neighbour.enclosure) or has_slab(state, neighbour, TOP, height):
            return True
        if neighbour.obscurant == height and not is_in_obscurant:
            return True
    return False


@inner
def hide_by_occluders(
    clock: Clock, state: SweepState, post_height: float, posts: Posts, hidden: Records, count: int
) -> int:
    """Add the bands that the occluders hide. Returns the new count."""
    span = state.spans[posts.span]
    for number in range(occluder_count(state)):
        occluder = active_occluder(state, number)
        if occluder.form == EXEMPT_EDGE:
            continue
        band = beyond(clock, posts.band, Bound(occluder.limit_ahead, occluder.limit_growth))
        if is_empty(clock, band):
            continue
        foot = _foot_bound(clock, occluder)
        is_in_region = contains(state.region_lists[span.regions_at :], occluder.region)
        height = span.ground if is_in_region else span.ground + post_height
        band = under(
            clock, beyond(clock, band, foot), height - occluder.origin, scaled(foot, occluder.top - occluder.origin)
        )
        if is_in_region:
            if occluder.reach > 0:
                band = beyond(clock, band, further_by(clock, foot, occluder.reach))
            count = _hide_unless_exempt(clock, state, occluder.region, band, hidden, count)
        else:
            count = hide(clock, hidden, count, band)
    return count


@inlined
def _foot_bound(clock: Clock, occluder: Record) -> Bound:
    if occluder.form == ROUND:
        return chord(clock, foot_of(occluder, clock.first), foot_of(occluder, clock.last))
    return Bound(occluder.ahead, occluder.growth)


@inlined
def _hide_unless_exempt(
    clock: Clock, state: SweepState, region: int, band: DepthBand, hidden: Records, count: int
) -> int:
    """The far end of a ray is outside every exempt area, so their edges are taken from there inward."""
    rest = band
    is_exempt = False
    for number in range(occluder_count(state) - 1, -1, -1):
        edge = active_occluder(state, number)
        if edge.form != EXEMPT_EDGE or edge.region != region:
            continue
        bound = Bound(edge.ahead, edge.growth)
        if is_exempt:
            rest = before(clock, rest, bound)
        else:
            count = hide(clock, hidden, count, beyond(clock, rest, bound))
        is_exempt = not is_exempt
    return count if is_exempt else hide(clock, hidden, count, rest)

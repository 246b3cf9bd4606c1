r"""The ground on which posts are seen in one quarter, as trapezoids, by a kinetic sweep. No grid is involved.

      \#####|        /
       \####|#######/       A sector is the rays from one event to the next. In it, what is seen is a few bands,
        \   |######/        each between two straight lines. An event is a corner, or a ray on which two of
         \##|#####/         the lines that were compared change places.
           eye

Each span's posts are cut down by the running horizon, and then by the bands that thickets, slabs and occluders hide.

For n faces the cost is a sort of 2n events, and a step for each face across each sector. Straight edges are right but
for rounding, however thin the gap between them. An arc is drawn as chords, each across `_ARC_STEP` at most.
"""

import math
from typing import NamedTuple

import numpy as np

from crestline.geometry.backend.compiling import inlined, inner, kernel
from crestline.geometry.index.scene import Scene
from crestline.geometry.viewshed.bands import (
    HIDDEN_BAND,
    DepthBand,
    before,
    first_seen,
    is_empty,
    not_under,
    straight_down,
)
from crestline.geometry.viewshed.kinetic import CLOCK, SAME_RAY, Bound, Clock, greater, is_less, scaled
from crestline.geometry.viewshed.obscurant_shadows import (
    ObscurantLayer,
    Posts,
    hide_by_thickets,
    holds,
    over_thicket_passed,
)
from crestline.geometry.viewshed.occluders import ROUND
from crestline.geometry.viewshed.occlusion import hide_by_occluders, hide_by_slabs
from crestline.geometry.viewshed.quarters import Quarter, facing
from crestline.geometry.viewshed.records import Records, record_type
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

SECTOR = record_type(first_tan_azimuth=float, last_tan_azimuth=float, first_side=int, end_side=int)
"""Some rays, and their rows among the sides."""
SIDE = record_type(ahead=float, growth=float)
"""The inverse depth of a trapezoid's near or far side. They come in pairs, from the eye outward."""

_ARC_STEP = 1 / 128
"""In `tan_azimuth`. A chord this wide strays from a circle round the eye by 8 millionths of its radius."""


class Trapezoids(NamedTuple):
    sectors: Records
    sides: Records


class _Extent(NamedTuple):
    """The table in a quarter's coordinates: how far it goes ahead of the eye, and to each side."""

    ahead: float
    left: float
    right: float


@kernel
def seen_trapezoids(
    scene: Scene, state: SweepState, view: Viewpoint, quarter: Quarter, boxes_block: bool
) -> Trapezoids:
    """Meshes block nothing, unless `boxes_block`: then the whole box round each does."""
    clock = np.zeros(1, CLOCK)
    hidden = np.empty(8 * (len(state.spans) + len(state.regions) + len(state.occluders)), HIDDEN_BAND)
    sectors = np.empty(1024, SECTOR)
    sides = np.empty(4 * len(hidden), SIDE)
    clock[0].until = clock[0].last = -1.0
    count = 0
    while True:
        count = _turn_while_room(scene, state, view, quarter, boxes_block, clock[0], hidden, sectors, sides, count)
        if clock[0].until >= 1:
            return Trapezoids(sectors[:count], sides[: sectors[count - 1].end_side])
        sectors = np.concatenate((sectors, sectors))
        sides = np.concatenate((sides, sides))


@inner
def _turn_while_room(
    scene: Scene,
    state: SweepState,
    view: Viewpoint,
    quarter: Quarter,
    boxes_block: bool,
    clock: Clock,
    hidden: Records,
    sectors: Records,
    sides: Records,
    count: int,
) -> int:
    """Add sectors from where the clock stopped, until the quarter ends or an array is full. Returns their count."""
    extent = _extent_of(scene, quarter)
    while clock.until < 1:
        used = sectors[count - 1].end_side if count else 0
        if count == len(sectors) or used + 2 * len(hidden) > len(sides):
            break
        clock.now = clock.until
        if clock.now + SAME_RAY >= clock.last:
            _start_wedge(scene, quarter, state, clock)
        clock.until = clock.last
        end = _add_seen_bands(clock, state, view, extent, boxes_block, hidden, sides, used)
        if clock.until + SAME_RAY >= 1:
            clock.until = 1.0

        if not (count and _are_same_sides(sides, sectors[count - 1].first_side, used, end)):
            sectors[count].first_tan_azimuth = clock.now
            sectors[count].first_side = used
            sectors[count].end_side = end
            count += 1
        sectors[count - 1].last_tan_azimuth = clock.until
    return count


@inlined
def _extent_of(scene: Scene, quarter: Quarter) -> _Extent:
    left, one_end = facing(quarter, -float(quarter.x), -float(quarter.y))
    right, other_end = facing(quarter, float(scene.width - quarter.x), float(scene.height - quarter.y))
    return _Extent(max(one_end, other_end), left, right)


@inlined
def _start_wedge(scene: Scene, quarter: Quarter, state: SweepState, clock: Clock) -> None:
    """A wedge ends at a corner, or straight ahead, or after one step if it may hold an arc."""
    corner = enter_wedge(scene, quarter, state, clock.now)
    may_curve = False
    for span in state.spans[: span_count(state)]:
        may_curve = may_curve or max(span.obscurant, span.enclosure) > span.solid
    for number in range(occluder_count(state)):
        may_curve = may_curve or active_occluder(state, number).form == ROUND
    step = _ARC_STEP if may_curve else 1.0
    clock.first = clock.now
    clock.last = min(corner, (math.floor((clock.now + SAME_RAY) / step) + 1) * step)


@inlined
def _are_same_sides(sides: Records, first: int, middle: int, end: int) -> bool:
    """Whether the sides from `first` to `middle` are those from there to `end`."""
    count = middle - first
    if end - middle != count:
        return False
    for side in range(first, middle):
        if sides[side].ahead != sides[side + count].ahead or sides[side].growth != sides[side + count].growth:
            return False
    return True


@inlined
def _add_seen_bands(
    clock: Clock,
    state: SweepState,
    view: Viewpoint,
    extent: _Extent,
    boxes_block: bool,
    hidden: Records,
    sides: Records,
    first_side: int,
) -> int:
    """Walk the spans from the eye outward, adding the sides of what is seen. Returns the end of the sides."""
    aside = extent.left if clock.first + clock.last < 0 else extent.right
    if extent.ahead == 0 or aside == 0:
        return first_side
    table_edge = greater(clock, Bound(1 / extent.ahead, 0.0), Bound(0.0, 1 / aside))
    spans = state.spans
    obscurants = ObscurantLayer(spans, False, float(view.depths.obscurant), view.eye)
    enclosures = ObscurantLayer(spans, True, float(view.depths.enclosure), view.eye)
    steepest_rise = max(view.highest_post_top - view.eye, 0.0)
    horizon = straight_down()
    something_floats = False
    end = first_side
    for number in range(span_count(state)):
        span = spans[number]
        near = near_face(spans, number)
        far = far_face(spans, number)
        if not is_less(clock, table_edge, near) or is_less(clock, scaled(near, steepest_rise), horizon):
            break
        horizon = over_thicket_passed(clock, obscurants, number, horizon)
        horizon = over_thicket_passed(clock, enclosures, number, horizon)
        something_floats = something_floats or span.something_floats != 0

        # A solid above the eye is steepest at its near face, and one below the eye at its far face.
        solid_rise = span.solid - view.eye
        if solid_rise >= 0:
            horizon = greater(clock, horizon, scaled(near, solid_rise))
        post_top = span.ground + view.post_height
        band = not_under(clock, DepthBand(near, far), post_top - view.eye, horizon)
        if solid_rise < 0:
            horizon = greater(clock, horizon, scaled(far, solid_rise))
        if post_top < max(span.solid, span.enclosure) or is_empty(clock, band):
            continue

        posts = Posts(number, before(clock, band, table_edge), post_top - view.eye)
        count = 0
        if holds(obscurants, 0) or holds(obscurants, number):
            count = hide_by_thickets(clock, obscurants, posts, hidden, count)
        if holds(enclosures, 0) or holds(enclosures, number):
            count = hide_by_thickets(clock, enclosures, posts, hidden, count)
        if something_floats:
            count = hide_by_slabs(clock, state, view.eye, boxes_block, posts, hidden, count)
        if occluder_count(state):
            count = hide_by_occluders(clock, state, view.post_height, posts, hidden, count)
        end = _add_band_less_hidden(clock, posts.band, hidden, count, sides, first_side, end)
    return end


@inlined
def _add_band_less_hidden(
    clock: Clock, band: DepthBand, hidden: Records, count: int, sides: Records, first_side: int, end: int
) -> int:
    """A part that starts where the sector's last one ended is joined to it. Returns the new end of the sides."""
    seen = first_seen(clock, band, hidden, count) if count else band
    while not is_empty(clock, seen):
        if end == first_side or is_less(clock, seen.near, Bound(sides[end - 1].ahead, sides[end - 1].growth)):
            if end == len(sides):
                raise MemoryError("too many shadows lie along one line")
            sides[end].ahead, sides[end].growth = seen.near
            end += 2
        sides[end - 1].ahead, sides[end - 1].growth = seen.far
        if count == 0:
            break
        seen = first_seen(clock, DepthBand(seen.far, band.far), hidden, count)
    return end

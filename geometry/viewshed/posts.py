"""The sweep's second filter: the cells that a wedge's bounds leave in doubt, taken one at a time.

The line to a post's top is followed through the wedge's spans, which are already in order, so it costs one division
for each face and no search. It is followed in floats, with a bound on each error, and `filter_stretch` judges its
stretches in obscurants. A near-tie is left unsure, and so is a line that meets an enclosure or anything that floats.
"""

import math
from typing import NamedTuple

import numpy as np

from crestline.geometry.backend.compiling import inlined
from crestline.geometry.primitives.lattice import DOUBT
from crestline.geometry.raycast.obscurants import BLOCKED, OPEN, UNSURE, filter_stretch
from crestline.geometry.viewshed.canvas import SCREENED, Cells
from crestline.geometry.viewshed.chains import face_at, inverse_depth_at
from crestline.geometry.viewshed.quarters import MARGIN, Quarter, cell_number, depth_of, place_of
from crestline.geometry.viewshed.records import Record, Records
from crestline.geometry.viewshed.runs import run_at, run_count
from crestline.geometry.viewshed.spans import OUT_OF_ORDER, Viewpoint, Wedge, WedgeArrays, heights_of

_ON_A_FACE = -1
_OUTSIDE = -1.0


class _Post(NamedTuple):
    """Where a post stands in the quarter."""

    offset: float
    depth: float
    tan_azimuth: float
    inverse_depth: float


class _Mark(NamedTuple):
    """A place on the line from the eye to a post's top, as a fraction of the way, with its error."""

    along: float
    error: float


class _LinePoint(NamedTuple):
    """Such a place, and the line's height there, which is right to within `play`."""

    mark: _Mark
    height: float
    play: float


@inlined
def settle_wedge(quarter: Quarter, view: Viewpoint, wedge: Wedge, arrays: WedgeArrays, cells: Cells) -> None:
    """Paint the wedge's cells in each line that may be seen, but is not surely seen."""
    screened_from = math.inf
    for number in range(wedge.screen_count):
        screened_from = min(screened_from, arrays.screens[number].may_hide_from - MARGIN)

    sure_count = run_count(arrays.surely_seen)
    next_sure = 0
    for number in range(run_count(arrays.maybe_seen)):
        line, end = run_at(arrays.maybe_seen, number)
        while line < end:
            if next_sure < sure_count and run_at(arrays.surely_seen, next_sure).first <= line:
                line = max(line, run_at(arrays.surely_seen, next_sure).end)
                next_sure += 1
            else:
                _settle_line(quarter, view, wedge, arrays, cells, line, screened_from)
                line += 1


@inlined
def _settle_line(
    quarter: Quarter, view: Viewpoint, wedge: Wedge, arrays: WedgeArrays, cells: Cells, line: int, screened_from: float
) -> None:
    depth = depth_of(quarter, line)
    first_side = place_of(quarter, wedge.first_tan_azimuth, depth)
    last_side = place_of(quarter, wedge.last_tan_azimuth, depth)
    slack = MARGIN * quarter.cells_per_step
    first_place = max(math.ceil(first_side - slack), 0)
    end_place = min(math.floor(last_side + slack) + 1, quarter.places)
    for place in range(first_place, end_place):
        verdict = UNSURE
        is_well_inside = first_side + slack < place < last_side - slack
        if is_well_inside and wedge.span_count != OUT_OF_ORDER:
            offset = quarter.first_offset + place * quarter.pitch
            inverse_depth = 1 / depth
            verdict = _filter_post(view, wedge, arrays, _Post(offset, depth, offset * inverse_depth, inverse_depth))
        if verdict == OPEN and depth >= screened_from:
            verdict = SCREENED
        if verdict != BLOCKED:
            cells[np.uint64(cell_number(quarter, line, place))] = verdict


@inlined
def _filter_post(view: Viewpoint, wedge: Wedge, arrays: WedgeArrays, post: _Post) -> int:
    """BLOCKED, OPEN or UNSURE, for the line from the eye to a post's top."""
    post_span = _span_holding(arrays, wedge.span_count, post)
    if post_span == _ON_A_FACE:
        return UNSURE
    rise = heights_of(arrays, post_span).ground + view.post_height - view.eye
    near = _LinePoint(_Mark(0.0, 0.0), view.eye, 0.0)
    entered = _Mark(_OUTSIDE, 0.0)
    for span in range(post_span + 1):
        if span < post_span:
            far = _crossing(arrays.faces, arrays.spans[span + 1], post, view.eye, rise)
        else:
            far = _LinePoint(_Mark(1.0, 0.0), view.eye + rise, 0.0)

        heights = heights_of(arrays, span)
        if min(near.height + near.play, far.height + far.play) < heights.solid:
            return BLOCKED
        lowest = min(near.height - near.play, far.height - far.play)
        if lowest < heights.solid or max(heights.enclosure, heights.loose_top) > 0:
            return UNSURE

        may_enter_obscurant = heights.obscurant > heights.solid and lowest <= heights.obscurant
        if entered.along != _OUTSIDE or may_enter_obscurant:
            verdict, entered = _pass_obscurant(view, post, rise, heights.obscurant, near, far, entered)
            if verdict != OPEN:
                return verdict
        near = far
    return OPEN if entered.along == _OUTSIDE else _judge_stretch(view, post, entered, near.mark)


@inlined
def _span_holding(arrays: WedgeArrays, span_count: int, post: _Post) -> int:
    """The span that a post stands in, or `_ON_A_FACE` if it is too near one to tell."""
    for behind in range(1, span_count):
        span = arrays.spans[behind]
        gap = _start_of(arrays.faces, span, post) - post.inverse_depth
        if abs(gap) <= _gap_error(span, post):
            return _ON_A_FACE
        if gap < 0:
            return behind - 1
    return span_count - 1


@inlined
def _start_of(faces: Records, span: Record, post: _Post) -> float:
    """The inverse depth at which the ray to a post enters a span."""
    return inverse_depth_at(faces[face_at(faces, span.face, post.tan_azimuth)], post.tan_azimuth)


@inlined
def _gap_error(span: Record, post: _Post) -> float:
    """The error in the difference between a face's inverse depth and a post's, which may stray by `MARGIN`."""
    stray = MARGIN * post.inverse_depth
    return float(span.error + stray * (span.steepest + post.inverse_depth))


@inlined
def _crossing(faces: Records, span: Record, post: _Post, eye: float, rise: float) -> _LinePoint:
    """Where the line to a post crosses into a span."""
    face_depth = 1 / _start_of(faces, span, post)
    along = post.inverse_depth * face_depth
    error = 2 * _gap_error(span, post) * face_depth
    return _LinePoint(_Mark(along, error), eye + rise * along, abs(rise) * error + DOUBT)


@inlined
def _pass_obscurant(
    view: Viewpoint, post: _Post, rise: float, top: float, near: _LinePoint, far: _LinePoint, entered: _Mark
) -> tuple[int, _Mark]:
    """Follow a line across one span, whose obscurant reaches `top`. `entered` is where its unfinished stretch began.

    Returns the verdict on any stretch that ends here, and the new `entered`.
    """
    outside = _Mark(_OUTSIDE, 0.0)
    if abs(near.height - top) <= near.play or abs(far.height - top) <= far.play:
        return UNSURE, outside
    starts_inside = near.height < top
    ends_inside = far.height < top

    if entered.along != _OUTSIDE and not starts_inside:
        verdict = _judge_stretch(view, post, entered, near.mark)
        if verdict != OPEN:
            return verdict, outside
        entered = outside
    if entered.along == _OUTSIDE and starts_inside:
        entered = near.mark
    if starts_inside == ends_inside:
        return OPEN, entered

    through_top = _Mark((top - view.eye) / rise, 0.0)
    if ends_inside:
        return OPEN, through_top
    return _judge_stretch(view, post, entered, through_top), outside


@inlined
def _judge_stretch(view: Viewpoint, post: _Post, start: _Mark, end: _Mark) -> int:
    line_length = math.sqrt(post.offset * post.offset + post.depth * post.depth)
    touches_an_end = start.along <= 0 or end.along >= 1
    length = (end.along - start.along) * line_length
    error = (start.error + end.error) * line_length + MARGIN
    return filter_stretch(touches_an_end, length, error, float(view.depths.obscurant))

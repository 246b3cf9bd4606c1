"""The cells that a wedge leaves in doubt, taken one at a time against its faces. Only near-ties are left after this."""

import math

import numpy as np

from crestline.geometry.backend.compiling import inlined
from crestline.geometry.index.faces import ENCLOSURE_TOP, GROUND_TOP, LOOSE_TOP, OBSCURANT_TOP, SOLID_TOP
from crestline.geometry.primitives.lattice import DOUBT, Floats
from crestline.geometry.viewshed.canvas import HIDDEN, MARGIN, SCREENED, SURE, UNSURE, Cells, Quarter
from crestline.geometry.viewshed.wedge import (
    AT_ZERO,
    BEST,
    BLUR,
    COLUMN,
    GROWTH,
    MAY_HIDE_FROM,
    WORST,
    Pair,
    Posts,
    Wedge,
)


@inlined
def settle_wedge(
    quarter: Quarter, posts: Posts, wedge: Wedge, count: int, screens: int, leans: Pair, cells: Cells
) -> None:
    """Paint the wedge's cells in each line that may be seen, but is not surely."""
    maybe, surely, place = wedge.runs[BEST], wedge.runs[WORST], 1
    screened_from = math.inf
    for screen in range(screens):
        screened_from = min(screened_from, wedge.screens[screen, MAY_HIDE_FROM] - MARGIN)
    per_step = quarter.per_step
    slack, aside = MARGIN * per_step, quarter.first_offset * per_step
    for run in range(1, maybe[0], 2):
        line = maybe[run]
        while line < maybe[run + 1]:
            if place < surely[0] and surely[place] <= line:
                line, place = max(line, surely[place + 1]), place + 2
                continue
            depth = quarter.first_depth + line * quarter.pitch
            first, last = leans[0] * depth * per_step - aside, leans[1] * depth * per_step - aside
            for cell in range(max(math.ceil(first - slack), 0), min(math.floor(last + slack) + 1, quarter.places)):
                paint = UNSURE
                if count and first + slack < cell < last - slack:
                    offset = quarter.first_offset + cell * quarter.pitch
                    paint = _post(wedge.spans, wedge.columns, count, posts, offset, depth)
                if paint != HIDDEN:
                    at = np.uint64(quarter.origin + line * quarter.line_stride + cell * quarter.place_stride)
                    cells[at] = SCREENED if paint == SURE and depth >= screened_from else paint
            line += 1


@inlined
def _post(spans: Floats, columns: Floats, count: int, posts: Posts, offset: float, depth: float) -> int:
    """HIDDEN, SURE or UNSURE. Places on the line to the post's top are fractions of the way, each with its error."""
    inverse_depth = 1 / depth
    lean, stray = offset * inverse_depth, MARGIN * inverse_depth
    last = 0
    while last + 1 < count:
        gap = spans[last + 1, AT_ZERO] + spans[last + 1, GROWTH] * lean - inverse_depth
        if abs(gap) <= _blur(spans, last + 1, stray, inverse_depth):
            return UNSURE
        if gap < 0:
            break
        last += 1
    rise = columns[int(spans[last, COLUMN]), GROUND_TOP] + posts.height - posts.eye
    near = near_error = entered_error = 0.0
    entered = -1.0
    for span in range(last + 1):
        row, far, far_error = int(spans[span, COLUMN]), 1.0, 0.0
        if span < last:
            away = 1 / (spans[span + 1, AT_ZERO] + spans[span + 1, GROWTH] * lean)
            far, far_error = inverse_depth * away, 2 * _blur(spans, span + 1, stray, inverse_depth) * away
        near_height, near_play = posts.eye + rise * near, abs(rise) * near_error + DOUBT * (span > 0)
        far_height, far_play = posts.eye + rise * far, abs(rise) * far_error + DOUBT * (span < last)
        solid, obscurant = columns[row, SOLID_TOP], columns[row, OBSCURANT_TOP]
        if min(near_height + near_play, far_height + far_play) < solid:
            return HIDDEN
        lowest = min(near_height - near_play, far_height - far_play)
        if lowest < solid or max(columns[row, ENCLOSURE_TOP], columns[row, LOOSE_TOP]) > 0:
            return UNSURE
        if entered >= 0 or (obscurant > solid and lowest <= obscurant):
            if abs(near_height - obscurant) <= near_play or abs(far_height - obscurant) <= far_play:
                return UNSURE
            length, verdict = math.sqrt(offset * offset + depth * depth), SURE
            if entered >= 0 and near_height > obscurant:
                verdict, entered = (
                    _stretch(entered, near, entered_error + near_error, length, posts.obscurant_depth),
                    -1.0,
                )
            if entered < 0 and min(near_height, far_height) < obscurant:
                entered, entered_error = (
                    (near, near_error) if near_height < obscurant else ((obscurant - posts.eye) / rise, 0.0)
                )
            if verdict == SURE and entered >= 0 and (far_height > obscurant or span == last):
                left = (obscurant - posts.eye) / rise if far_height > obscurant else 1.0
                verdict, entered = _stretch(entered, left, entered_error, length, posts.obscurant_depth), -1.0
            if verdict != SURE:
                return verdict
        near, near_error = far, far_error
    return SURE


@inlined
def _blur(spans: Floats, span: int, stray: float, inverse_depth: float) -> float:
    """The error in the difference between a face's inverse_depth and a post's, when the post may stray by this lean."""
    return float(spans[span, BLUR] + stray * (abs(spans[span, GROWTH]) + inverse_depth))


@inlined
def _stretch(start: float, end: float, error: float, length: float, allowed: float) -> int:
    """A stretch in an obscurant must touch an end of the line, and be short enough."""
    excess, play = (end - start) * length - allowed, error * length + MARGIN
    if (start > 0 and end < 1) or excess > play:
        return HIDDEN
    return SURE if excess < -play else UNSURE

"""One wedge of the sweep: the lines of cells that are surely seen across the whole of it, and those that may be.

No corner lies inside a wedge, so the same faces cross all of it, in the same order. A face is known by its
inverse_depth,
1 / depth, which is linear in the lean; and a height h above the eye at inverse_depth w has the slope h × w. Every
quantity
is carried as a pair: its best and its worst case over the wedge.
"""

import math
from typing import NamedTuple

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.index.faces import (
    ENCLOSURE_TOP,
    FIRM_BOTTOM,
    FIRM_TOP,
    GROUND_TOP,
    LOOSE_BOTTOM,
    LOOSE_TOP,
    OBSCURANT_TOP,
    SOLID_TOP,
)
from crestline.geometry.primitives.lattice import Floats, Ints
from crestline.geometry.viewshed.canvas import MARGIN, Quarter, add_run, lines_between

AT_EYE = 1e9
"""The inverse_depth of the eye itself."""
FIRST_LEAN, LAST_LEAN, MAY_HIDE_FROM, HIDES_FROM, LEAST_SLOPE, MOST_SLOPE = range(6)
"""A screen hides the posts beyond some depth whose feet are below some slope from the eye's feet."""
BEST, WORST = 0, 1
AT_ZERO, GROWTH, BLUR, COLUMN, LEAST, MOST = range(6)
"""A span. The face where it starts has a inverse_depth at no lean and per unit of lean, with an error; then come
the span's
row of `columns`, and that face's least and most inverse_depth over the wedge."""

Pair = tuple[float, float]


class Posts(NamedTuple):
    """The heights of the eye and of its feet; of a post, and the highest post's top; and the depths seen into."""

    eye: float
    feet: float
    height: float
    highest: float
    obscurant_depth: float
    enclosure_depth: float


class Wedge(NamedTuple):
    """The spans between its faces, from the eye outward; the screens across it; and scratch."""

    spans: Floats
    columns: Floats
    screens: Floats
    bands: Floats
    holes: Ints
    runs: Ints


@inlined
def survey_wedge(
    quarter: Quarter, posts: Posts, wedge: Wedge, count: int, screens: int, leans: Pair, limit: int
) -> None:
    """Fill `wedge.runs`: row BEST with the lines that may be seen, and row WORST with those that surely are."""
    spans, columns, bands = wedge.spans, wedge.columns, wedge.bands
    wedge.runs[BEST, 0] = wedge.runs[WORST, 0] = 0
    least, most = 0.0 if leans[0] < 0 < leans[1] else min(abs(leans[0]), abs(leans[1])), max(-leans[0], leans[1])
    shrink = (1.000000001 / math.sqrt(1 + least * least), 0.999999999 / math.sqrt(1 + most * most))
    obscurant_depth = (posts.obscurant_depth * shrink[0] + 1e-9, posts.obscurant_depth * shrink[1] + 1e-9)
    enclosure_depth = (posts.enclosure_depth * shrink[0] + 1e-9, posts.enclosure_depth * shrink[1] + 1e-9)
    solids = obscurants = earlier_obscurants = run_start = (-math.inf, -math.inf)
    own = int(spans[0, COLUMN])
    own_obscurant, own_enclosure = columns[own, OBSCURANT_TOP], columns[own, ENCLOSURE_TOP]
    in_obscurant, in_enclosure = (
        (own_obscurant >= posts.eye, own_obscurant >= posts.eye),
        (own_enclosure >= posts.eye, own_enclosure >= posts.eye),
    )
    lowest_top = highest_top = last_enclosure = 0.0
    band_count = 0
    for span in range(count):
        near, far = (spans[span, LEAST], spans[span, MOST]), (spans[span + 1, LEAST], spans[span + 1, MOST])
        row = int(spans[span, COLUMN])
        solid, obscurant, enclosure = columns[row, SOLID_TOP], columns[row, OBSCURANT_TOP], columns[row, ENCLOSURE_TOP]
        top = columns[row, GROUND_TOP] + posts.height
        if (
            enclosure > 0 or last_enclosure > 0
        ):  # A post that ends on an enclosure's wall or top is seen as if the enclosure were an obscurant.
            beyond = far[0] if top == enclosure else near[0]
            first, end = lines_between(quarter, 1 / near[1] - MARGIN, 1 / beyond + MARGIN, limit)
            add_run(wedge.runs[BEST], first, end)
        in_enclosure, last_enclosure = (
            (in_enclosure[0] and enclosure > solid, in_enclosure[1] and enclosure == own_enclosure),
            enclosure,
        )
        in_obscurant = (in_obscurant[0] and obscurant > solid, in_obscurant[1] and obscurant == own_obscurant)
        solids = _raised(solids, solid - posts.eye, near)
        if enclosure > solid:
            solids = _raised_by_porous(solids, enclosure - posts.eye, near, far, in_enclosure, enclosure_depth)

        horizon, bound = _higher(solids, obscurants), (math.inf, math.inf)
        if obscurant <= solid:
            highest_top, earlier_obscurants = 0.0, obscurants
        else:
            if highest_top == 0:
                lowest_top, run_start = obscurant, near
            lowest_top, highest_top = min(lowest_top, obscurant), max(highest_top, obscurant)
            obscurants = _raised_by_porous(obscurants, obscurant - posts.eye, near, far, in_obscurant, obscurant_depth)
            if top > obscurant:
                horizon = _higher(solids, obscurants)
            else:
                in_run = _seen_into(posts.eye, top, lowest_top, run_start, obscurant_depth)
                in_span = _seen_into(posts.eye, top, obscurant, near, obscurant_depth)
                unbroken = lowest_top == highest_top or max(posts.eye, top) < lowest_top
                over_earlier = _higher(solids, earlier_obscurants)
                horizon = (over_earlier[0], over_earlier[1] if unbroken else horizon[1])
                bound = (min(in_run[0], in_span[0]), in_run[1] if unbroken else 0.0 if in_obscurant[0] else in_span[1])

        floating = columns[row, LOOSE_TOP] > 0
        if floating:
            _set_band(bands[band_count], columns[row], posts.eye, near, near, top)
        rise = top - posts.eye
        if top >= max(solid, enclosure) and max(rise * near[1], rise * far[0]) >= horizon[0]:
            for case in (BEST, WORST):
                nearest, furthest = (near[1], far[0]) if case == BEST else (near[0], far[1])
                low, high = _inverse_depth_between(rise, horizon[case], math.inf, True)
                low, high = max(low, furthest, 1 / bound[case]), min(high, nearest)
                feet = columns[row, GROUND_TOP] - posts.feet
                _add_runs(quarter, wedge, case, low, high, rise, feet, band_count + floating, screens, limit)
        if floating:
            _set_band(bands[band_count], columns[row], posts.eye, near, far, math.nan)
            band_count += 1

        solids = _raised(solids, solid - posts.eye, far)
        if enclosure > solid:
            solids = _raised_by_porous(solids, enclosure - posts.eye, far, far, in_enclosure, enclosure_depth)
        if obscurant > solid:
            obscurants = _raised_by_porous(obscurants, obscurant - posts.eye, far, far, in_obscurant, obscurant_depth)
        if max(solids[0], earlier_obscurants[0]) > max((posts.highest - posts.eye) * far[1], 0.0) and enclosure == 0:
            return


@inner
def _higher(one: Pair, other: Pair) -> Pair:
    return max(one[0], other[0]), max(one[1], other[1])


@inner
def _raised(horizon: Pair, rise: float, face: Pair) -> Pair:
    one, other = rise * face[0], rise * face[1]
    return max(horizon[0], min(one, other)), max(horizon[1], max(one, other))


@inner
def _raised_by_porous(
    horizon: Pair, rise: float, face: Pair, far: Pair, inside: tuple[bool, bool], depth: Pair
) -> Pair:
    """The same for an obscurant or enclosure. While the eye may be, or surely is, inside it, only what is past
    `depth` counts."""
    plain = _raised(horizon, rise, face)
    beyond = _raised(horizon, rise, (min(face[0], 1 / depth[0]), min(face[1], 1 / depth[1])))
    best = plain[0] if not inside[0] else beyond[0] if far[1] * depth[0] < 1 else horizon[0]
    return best, plain[1] if not inside[1] else beyond[1] if far[0] * depth[1] < 1 else horizon[1]


@inner
def _seen_into(eye: float, top: float, obscurant: float, start: Pair, depth: Pair) -> Pair:
    """How deep a post may stand in a level obscurant that starts at a face. From above, lines enter through its top."""
    if top > obscurant or (top == obscurant and eye >= obscurant):
        return math.inf, math.inf
    stretch = (eye - top) / (obscurant - top) if eye > obscurant else 0.0
    return max(1 / start[0] + depth[0], stretch * depth[0]), max(1 / start[1] + depth[1], stretch * depth[1])


@inner
def _set_band(band: Floats, column: Floats, eye: float, near: Pair, far: Pair, top: float) -> None:
    """The slopes that something floating surely blocks, then those that it may. `top` is that of a post beside it."""
    for case in (BEST, WORST):
        bottom = column[FIRM_BOTTOM if case == BEST else LOOSE_BOTTOM]
        roof = column[FIRM_TOP if case == BEST else LOOSE_TOP]
        lows = _raised(_raised((-math.inf, -math.inf), eye - bottom, near), eye - bottom, far)
        highs = _raised(_raised((-math.inf, -math.inf), roof - eye, near), roof - eye, far)
        low = -math.inf if top > bottom or (case == WORST and top == bottom) else -lows[case]
        high = math.inf if top < roof or (case == WORST and top == roof) else highs[case]
        band[2 * case], band[2 * case + 1] = (low, high) if bottom < roof else (math.inf, -math.inf)


@inner
def _inverse_depth_between(rise: float, low: float, high: float, closed: bool) -> Pair:
    """The range of inverse_depth over which a height has a slope between two others."""
    if rise == 0:
        return (0.0, math.inf) if (low <= 0 <= high if closed else low < 0 < high) else (math.inf, 0.0)
    return (low / rise, high / rise) if rise > 0 else (high / rise, low / rise)


@inner
def _lines_of(quarter: Quarter, low: float, high: float, generous: bool, limit: int) -> tuple[int, int]:
    margin = MARGIN if generous else -MARGIN
    if high <= 0 or low > high * 1.000001:
        return 0, 0
    return lines_between(quarter, 1 / high - margin, 1 / max(low, 1e-30) + margin, limit)


@inlined
def _add_runs(
    quarter: Quarter,
    wedge: Wedge,
    case: int,
    low: float,
    high: float,
    rise: float,
    feet: float,
    bands: int,
    screens: int,
    limit: int,
) -> None:
    """Add the lines in a range of inverse_depth, less those behind floating things and screens."""
    first, end = _lines_of(quarter, low, high, case == BEST, limit)
    holes, count = wedge.holes, 0
    for number in range(bands + screens if first < end else 0):
        if number < bands:
            band = wedge.bands[number]
            low, high = _inverse_depth_between(rise, band[2 * case], band[2 * case + 1], case == WORST)
        else:
            screen = wedge.screens[number - bands]
            low, high = _inverse_depth_between(
                feet, -math.inf, screen[LEAST_SLOPE if case == BEST else MOST_SLOPE], False
            )
            high = min(high, 1 / screen[HIDES_FROM if case == BEST else MAY_HIDE_FROM])
        holes[count, 0], holes[count, 1] = _lines_of(quarter, low, high, case == WORST, limit)
        count += holes[count, 0] < holes[count, 1]
    while first < end:
        start, stop = first, end
        for hole in range(count):
            if holes[hole, 0] <= first < holes[hole, 1]:
                first = holes[hole, 1]
            elif first < holes[hole, 0]:
                stop = min(stop, holes[hole, 0])
        if first == start:
            add_run(wedge.runs[case], first, stop)
            first = stop

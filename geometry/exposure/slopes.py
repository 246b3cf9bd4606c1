"""The critical slopes of a slice: those at which the fate of a ray can change.

They are kept in `cuts`, one to a row. The first two rows are the least and greatest slopes that meet the body, and a
slope outside them is dropped. Each function adds to the `count` rows so far, and returns the new count. A needless
cut costs one more ray and changes nothing, so it is not worth testing whether a crossing really happens.
"""

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.exposure.facets import LEAST, MOST
from crestline.geometry.exposure.rays import Rectangle, rectangle_of
from crestline.geometry.primitives.lattice import Floats
from crestline.geometry.raycast.obscurants import Depths
from crestline.geometry.raycast.relief_sections import top_at
from crestline.geometry.raycast.sections import FACET, FAR, FOLIAGE, HIGH, LOW, NEAR, SHELTER, SLOPING, STUFF

SLOPE = 0
"""The only column of `cuts` that is used."""
_LEAST_ROW, _MOST_ROW = range(2)


@inner
def start_cuts(cuts: Floats, least: float, most: float) -> int:
    cuts[_LEAST_ROW, SLOPE] = least
    cuts[_MOST_ROW, SLOPE] = most
    return 2


@inner
def cut_at_part(cuts: Floats, count: int, part: Rectangle, deck: float) -> int:
    """Cut at the corners of one part of the body, and where its sides pass the height of the deck."""
    for height in (part.low, deck, part.high):
        count = _cut_towards(cuts, count, part.near, height)
        count = _cut_towards(cuts, count, part.far, height)
    return count


@inner
def cut_at_spans(cuts: Floats, count: int, spans: Floats, span_count: int) -> int:
    """Cut at both ends of each span of slopes."""
    for span in range(span_count):
        count = _cut_at(cuts, count, spans[span, LEAST])
        count = _cut_at(cuts, count, spans[span, MOST])
    return count


@inner
def cut_at_piece(
    cuts: Floats, count: int, pieces: Floats, piece: int, lower: Rectangle, upper: Rectangle, depths: Depths
) -> int:
    """Cut at a piece's corners, where it crosses the body's outline, and where the depth allowed in it runs out."""
    box = rectangle_of(pieces, piece)
    stuff = pieces[piece, STUFF]
    count = _cut_towards(cuts, count, box.near, box.low)
    count = _cut_towards(cuts, count, box.far, box.high)
    if stuff == FACET:  # A facet has only those two ends.
        return count
    if stuff >= SLOPING:
        return _cut_at_trapezoid(cuts, count, pieces[piece], lower, upper, _depth_allowed(stuff - SLOPING, depths))
    count = _cut_towards(cuts, count, box.near, box.high)
    count = _cut_towards(cuts, count, box.far, box.low)

    depth = _depth_allowed(stuff, depths)
    if depth > 0:  # This ray leaves by the top just as its depth from the eye runs out.
        count = _cut_towards(cuts, count, float(depth), box.high)
    for part in (lower, upper):
        if part.near < part.far and box.far + depth >= part.near:
            count = _cut_at_crossings(cuts, count, box, part, depth)
    return count


@inner
def _cut_at_trapezoid(cuts: Floats, count: int, piece: Floats, lower: Rectangle, upper: Rectangle, depth: int) -> int:
    """Cut where its top crosses the body's outline, and at the rays that run just `depth` in it from either end."""
    count = _cut_on_top(cuts, count, piece, float(depth))
    for part in (lower, upper):
        if part.near >= part.far or piece[FAR] + depth < part.near:
            continue
        for side in (part.near, part.far):
            count = _cut_on_top(cuts, count, piece, side)
            count = _cut_on_top(cuts, count, piece, side - depth)
        for level in (part.low, part.high):
            if min(piece[LOW], piece[HIGH]) < level < max(piece[LOW], piece[HIGH]):
                share = (level - piece[LOW]) / (piece[HIGH] - piece[LOW])
                count = _cut_towards(cuts, count, piece[NEAR] + share * (piece[FAR] - piece[NEAR]), level)
            count = _cut_towards(cuts, count, piece[NEAR] + depth, level)
    return count


@inlined
def _cut_on_top(cuts: Floats, count: int, piece: Floats, distance: float) -> int:
    if not piece[NEAR] < distance < piece[FAR]:
        return count
    return _cut_towards(cuts, count, distance, top_at(piece, distance))


@inlined
def _depth_allowed(stuff: float, depths: Depths) -> int:
    obscurant_depth, enclosure_depth = depths
    if stuff == FOLIAGE:
        return obscurant_depth
    return enclosure_depth if stuff == SHELTER else 0


@inlined
def _cut_at_crossings(cuts: Floats, count: int, box: Rectangle, part: Rectangle, depth: int) -> int:
    """Cut where a piece's outline crosses a part's, and at the rays that run just `depth` from one to the other."""
    for side in (part.near, part.far):
        count = _cut_towards(cuts, count, side, box.high)
        count = _cut_towards(cuts, count, side, box.low)
        if depth > 0:  # From the piece's top to the part's side.
            count = _cut_towards(cuts, count, side - depth, box.high)
    for level in (part.low, part.high):
        count = _cut_towards(cuts, count, box.near, level)
        count = _cut_towards(cuts, count, box.far, level)
        if depth > 0:  # From the piece's near side, and from its top, to the part's base or top.
            count = _cut_towards(cuts, count, box.near + depth, level)
            count = _cut_towards(cuts, count, float(depth), level - box.high)
    return count


@inlined
def _cut_towards(cuts: Floats, count: int, distance: float, height: float) -> int:
    """Cut along the ray that rises `height` in `distance`. An upright ray is never between the limits."""
    if distance == 0:
        return count
    return _cut_at(cuts, count, height / distance)


@inlined
def _cut_at(cuts: Floats, count: int, slope: float) -> int:
    if cuts[_LEAST_ROW, SLOPE] < slope < cuts[_MOST_ROW, SLOPE] and count < len(cuts):
        cuts[count, SLOPE] = slope
        return count + 1
    return count

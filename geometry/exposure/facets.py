"""The slopes that the facets in a slice cover.

A mesh may leave thousands of facets in one slice. Seen from the eye they overlap into a few spans of slope, found by
sorting the facets and merging neighbours. Only the ends of those spans need a cut.
"""

from crestline.geometry.backend.compiling import inner
from crestline.geometry.exposure.rays import AT_EYE, THINNEST, rectangle_of
from crestline.geometry.index.nearby import sort_pairs
from crestline.geometry.primitives.lattice import DOUBT, Floats
from crestline.geometry.raycast.sections import FACET, FAR, STUFF, add_piece

LEAST, MOST = range(2)
"""The columns of a span of slopes."""


@inner
def slope_spans(pieces: Floats, first: int, end: int, spans: Floats) -> int:
    """Fill `spans` with the separate spans that the facets from `first` up to `end` cover. Returns their number."""
    facet_count = end - first
    for number in range(facet_count):
        facet = rectangle_of(pieces, first + number)
        to_near_end = facet.low / max(facet.near, AT_EYE)
        to_far_end = facet.high / facet.far
        spans[number, LEAST] = min(to_near_end, to_far_end)
        spans[number, MOST] = max(to_near_end, to_far_end)
    sort_pairs(spans, facet_count)

    count = 0
    for number in range(facet_count):
        last = count - 1
        if count and spans[number, LEAST] <= spans[last, MOST] + THINNEST:
            spans[last, MOST] = max(spans[last, MOST], spans[number, MOST])
        else:
            spans[count, LEAST] = spans[number, LEAST]
            spans[count, MOST] = spans[number, MOST]
            count += 1
    return count


@inner
def merge_near_facets(pieces: Floats, count: int, body_at: float, spans: Floats) -> int:
    """Replace the facets wholly nearer than the body by upright ones that hide the same slopes.

    The other pieces keep their order. Returns the new count.
    """
    kept = 0
    for piece in range(count):
        is_near_facet = pieces[piece, STUFF] == FACET and pieces[piece, FAR] < body_at - DOUBT
        if not is_near_facet:
            _swap(pieces, kept, piece)
            kept += 1

    halfway = body_at / 2
    for span in range(slope_spans(pieces, kept, count, spans)):
        low = spans[span, LEAST] * halfway
        high = spans[span, MOST] * halfway
        kept = add_piece(pieces, kept, halfway, halfway, low, high, FACET)
    return kept


@inner
def _swap(pieces: Floats, one: int, other: int) -> None:
    for column in range(pieces.shape[1]):
        pieces[one, column], pieces[other, column] = pieces[other, column], pieces[one, column]

"""What lies across one wedge: its faces from the eye outward, and the spans between them.

             face        face      face
    eye  ------|-----------|---------|-------- ...      Each span has one column of heights throughout.
        span 0    span 1     span 2     span 3

No event lies inside a wedge, so the same chains of faces cross all of it, in the same order.
"""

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
from crestline.geometry.raycast.obscurants import Depths
from crestline.geometry.viewshed.chains import face_at, inverse_depth_at
from crestline.geometry.viewshed.events import END_OF_CHAIN
from crestline.geometry.viewshed.records import Records, record_type

ACTIVE_FACE = record_type(face=int, inverse_depth=float)
"""One of the faces in view that the sweep is now crossing, with the key that they are sorted by."""

SPAN = record_type(face=int, steepest=float, error=float, least=float, most=float, column=int)
"""The first face in the wedge of the chain where a span starts; the greatest `growth` and `error` of its faces there;
its least and most inverse depth; and the span's column."""

OUT_OF_ORDER = 0
"""The number of spans when rounding has left the order of the faces in doubt. The wedge's cells are then all unsure."""

_AT_EYE = 1e9
_AT_INFINITY = 1e-18
"""Inverse depths that stand for the two ends of a ray, and can still be multiplied and inverted."""


class Viewpoint(NamedTuple):
    """Who looks, and at what. Heights are above the table top, except that a post's is above its ground."""

    eye: float
    post_height: float
    highest_post_top: float
    depths: Depths


class Wedge(NamedTuple):
    """The rays between two values of `tan_azimuth`, and how many spans, screens and grid lines they cross."""

    first_tan_azimuth: float
    last_tan_azimuth: float
    span_count: int
    screen_count: int
    line_count: int


class WedgeArrays(NamedTuple):
    """The arrays that every wedge of a sweep uses in turn."""

    faces: Records
    columns: Floats
    spans: Records
    screens: Records
    bands: Records
    holes: Records
    maybe_seen: Ints
    """The runs of lines in which some of the wedge may be seen."""
    surely_seen: Ints
    """The runs of lines in which all of it is."""


class Interval(NamedTuple):
    """Bounds on a quantity over all the rays of a wedge."""

    least: float
    most: float


class SpanHeights(NamedTuple):
    """The tops of what stands in a span, or 0. All that floats is in the loose slab, and the firm slab is solid."""

    ground: float
    solid: float
    obscurant: float
    enclosure: float
    loose_bottom: float
    loose_top: float
    firm_bottom: float
    firm_top: float


@inlined
def heights_of(arrays: WedgeArrays, span: int) -> SpanHeights:
    column = arrays.columns[arrays.spans[span].column]
    return SpanHeights(
        ground=column[GROUND_TOP],
        solid=column[SOLID_TOP],
        obscurant=column[OBSCURANT_TOP],
        enclosure=column[ENCLOSURE_TOP],
        loose_bottom=column[LOOSE_BOTTOM],
        loose_top=column[LOOSE_TOP],
        firm_bottom=column[FIRM_BOTTOM],
        firm_top=column[FIRM_TOP],
    )


@inlined
def slopes_to(rise: float, inverse_depth: Interval) -> Interval:
    """The slopes from the eye to something that is `rise` above it."""
    one = rise * inverse_depth.least
    other = rise * inverse_depth.most
    return Interval(min(one, other), max(one, other))


@inlined
def insert_by_depth(active: Records, count: int, face: int, inverse_depth: float) -> None:
    """One step of an insertion sort, nearest first. The faces across a ray are nearly in order from the ray before."""
    slot = count
    while slot and active[slot - 1].inverse_depth < inverse_depth:
        active[slot] = active[slot - 1]
        slot -= 1
    active[slot].face = face
    active[slot].inverse_depth = inverse_depth


@inner
def sort_active_chains(faces: Records, active: Records, count: int, start: float, middle: float) -> int:
    """Drop the chains that end by the ray `start`, and return how many are left, in order along the ray `middle`."""
    kept = 0
    for place in range(count):
        face = face_at(faces, active[place].face, start)
        if faces[face].last_tan_azimuth > start:
            insert_by_depth(active, kept, face, inverse_depth_at(faces[face_at(faces, face, middle)], middle))
            kept += 1
    return kept


@inner
def make_spans(faces: Records, active: Records, count: int, columns: Floats, spans: Records) -> int:
    """Give each span its face and column. Returns their number, or `OUT_OF_ORDER`. The last column is the eye's.

    The order is checked, not trusted: the column before each face must be the one behind the face before it.
    """
    eye_column = len(columns) - 1
    if count and not _same_heights(columns, faces[active[0].face].near_column, eye_column):
        return OUT_OF_ORDER
    spans[0].least = spans[0].most = _AT_EYE
    spans[0].column = eye_column
    for place in range(count):
        face = faces[active[place].face]
        if place and face.near_column != spans[place].column:
            return OUT_OF_ORDER
        behind = spans[place + 1]
        behind.face = active[place].face
        behind.column = face.far_column
    spans[count + 1].least = spans[count + 1].most = _AT_INFINITY
    return count + 1


@inlined
def _same_heights(columns: Floats, one: int, other: int) -> bool:
    differences = 0
    for height in range(columns.shape[1]):
        differences += columns[one, height] != columns[other, height]
    return differences == 0


@inlined
def bound_chains(faces: Records, spans: Records, wedge: Wedge) -> None:
    """Find each chain's least and most inverse depth. Those are at the wedge's two sides, or at a corner."""
    for number in range(1, wedge.span_count):
        span = spans[number]
        span.face = face_at(faces, span.face, wedge.first_tan_azimuth)
        face = faces[span.face]
        least = most = inverse_depth_at(face, wedge.first_tan_azimuth)
        error = steepest = 0.0
        while True:
            at_end = inverse_depth_at(face, min(face.last_tan_azimuth, wedge.last_tan_azimuth))
            least = min(least, at_end)
            most = max(most, at_end)
            error = max(error, face.error)
            steepest = max(steepest, abs(face.growth))
            if face.last_tan_azimuth >= wedge.last_tan_azimuth or face.next == END_OF_CHAIN:
                break
            face = faces[face.next]

        # A corner was found on the face before it, and the face after it may start that error away.
        span.error = 2 * error
        span.steepest = steepest
        span.least = max(least - span.error, _AT_INFINITY)
        span.most = most + span.error

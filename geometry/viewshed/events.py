"""The sweep's events: the rays at which each face and screen comes into view, and goes out of it.

A face is straight, so its inverse depth, 1 ÷ depth, is linear in `tan_azimuth`. That is how the sweep knows a face.
"""

import math

import numpy as np

from crestline.geometry.backend.compiling import inlined, inner, kernel
from crestline.geometry.backend.integers import cross
from crestline.geometry.index.faces import LEFT_SIDE, RIGHT_SIDE, Faces
from crestline.geometry.index.nearby import KEY, VALUE, sort_pairs
from crestline.geometry.index.scene import END_X, END_Y, START_X, START_Y, edge_from
from crestline.geometry.primitives.lattice import Floats, Ints
from crestline.geometry.viewshed.quarters import MARGIN, WIDEST_TAN_AZIMUTH, Quarter, facing, tan_azimuths_of
from crestline.geometry.viewshed.records import Records, record_type

FACE_IN_VIEW = record_type(
    first_tan_azimuth=float,
    last_tan_azimuth=float,
    ahead=float,
    growth=float,
    error=float,
    near_column=int,
    far_column=int,
    next=int,
)
"""A face's inverse depth is `ahead + growth × tan_azimuth`, to within `error`. It has a column on each side.

`next` is for `chains`.
"""
END_OF_CHAIN = -1

TAN_AZIMUTH, ARRIVAL = KEY, VALUE
"""An event is a pair for `sort_pairs`: its ray, and what arrives there. Screens are numbered after the faces.

Where one of them ends, the arrival is negative: see `departing`.
"""

_RELATIVE_ERROR = 1e-13
"""Some hundreds of times the rounding in an inverse depth."""


@inlined
def departing(arrival: int) -> int:
    """The number of what ends at an event, from its negative arrival; and the other way round."""
    return -1 - arrival


@inner
def find_faces_in_view(edges: Ints, faces: Faces, sides: Ints, quarter: Quarter, in_view: Records) -> tuple[int, bool]:
    """Fill `in_view` with the faces in a quarter. Returns their number, and whether an edge passes through the eye."""
    count = 0
    eye_is_on_edge = False
    for face in range(len(sides)):
        left_column, right_column = sides[face, LEFT_SIDE], sides[face, RIGHT_SIDE]
        ends = faces.ends[face]
        start_offset, start_depth = facing(quarter, ends[START_X] - quarter.x, ends[START_Y] - quarter.y)
        end_offset, end_depth = facing(quarter, ends[END_X] - quarter.x, ends[END_Y] - quarter.y)
        start_side = start_depth * WIDEST_TAN_AZIMUTH + MARGIN
        end_side = end_depth * WIDEST_TAN_AZIMUTH + MARGIN
        is_off_left = (start_offset < -start_side) & (end_offset < -end_side)
        is_off_right = (start_offset > start_side) & (end_offset > end_side)
        if is_off_left | is_off_right | (left_column == right_column):
            continue

        # A face's own ends are rounded, so its line is taken from the edge that it was cut from.
        start_x, start_y, end_x, end_y = edge_from(edges, faces.edges[face], quarter.x, quarter.y)
        turn = cross(start_x, start_y, end_x, end_y)
        if turn == 0:
            if start_x * end_x + start_y * end_y <= 0:
                eye_is_on_edge = True
            continue

        first, last = tan_azimuths_of(start_offset, start_depth, end_offset, end_depth)
        if first >= WIDEST_TAN_AZIMUTH:
            continue

        growth, ahead = facing(quarter, (end_y - start_y) / turn, (start_x - end_x) / turn)
        eye_is_on_left = turn > 0
        found = in_view[count]
        found.first_tan_azimuth = first
        found.last_tan_azimuth = last
        found.ahead = ahead
        found.growth = growth
        found.error = _RELATIVE_ERROR * (abs(ahead) + abs(growth))
        found.near_column = left_column if eye_is_on_left else right_column
        found.far_column = right_column if eye_is_on_left else left_column
        found.next = END_OF_CHAIN
        count += 1
    return count, eye_is_on_edge


@kernel
def events_in_order(faces: Records, screens: Records) -> Floats:
    """The arrival and departure of each face and screen, from the first ray to the last, and then one at infinity."""
    events = np.empty((2 * (len(faces) + len(screens)), 2))
    for number in range(len(faces)):
        _set_events(events, number, faces[number].first_tan_azimuth, faces[number].last_tan_azimuth)
    for number in range(len(screens)):
        _set_events(events, len(faces) + number, screens[number].first_tan_azimuth, screens[number].last_tan_azimuth)
    ordered = np.empty((len(events) + 1, 2))
    _bucket_sort(events, np.zeros(len(events) + 3, np.int64), ordered)
    ordered[len(events), TAN_AZIMUTH] = math.inf
    return ordered


@inner
def _set_events(events: Floats, number: int, first: float, last: float) -> None:
    events[2 * number, TAN_AZIMUTH] = first
    events[2 * number, ARRIVAL] = number
    events[2 * number + 1, TAN_AZIMUTH] = last
    events[2 * number + 1, ARRIVAL] = departing(number)


@inner
def _bucket_sort(events: Floats, starts: Ints, ordered: Floats) -> None:
    """Deal the events into a bucket for each, which leaves little to sort. `starts` is scratch, and must be zeros."""
    count = len(events)
    for event in range(count):
        starts[_bucket_of(events[event, TAN_AZIMUTH], count) + 2] += 1
    for bucket in range(1, len(starts)):
        starts[bucket] += starts[bucket - 1]

    # Each bucket's start is now one entry late. Dealing advances it to the start of the next bucket.
    for event in range(count):
        cursor = _bucket_of(events[event, TAN_AZIMUTH], count) + 1
        ordered[starts[cursor], TAN_AZIMUTH] = events[event, TAN_AZIMUTH]
        ordered[starts[cursor], ARRIVAL] = events[event, ARRIVAL]
        starts[cursor] += 1
    for bucket in range(count + 1):
        size = starts[bucket + 1] - starts[bucket]
        if size > 1:
            sort_pairs(ordered[starts[bucket] :], size)


@inner
def _bucket_of(tan_azimuth: float, last_bucket: int) -> int:
    return int((tan_azimuth / WIDEST_TAN_AZIMUTH + 1) / 2 * last_bucket)

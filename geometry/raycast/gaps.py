"""Gaps in plan between segments and footprints. They are measured in floats, in lattice steps."""

import math

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.backend.integers import cross
from crestline.geometry.index.scene import Segment
from crestline.geometry.primitives import bodies
from crestline.geometry.primitives.lattice import Ints
from crestline.geometry.raycast.margins import distance_to_segment


@inlined
def gap_to_point(segment: Segment, x: int, y: int) -> float:
    start_x, start_y, end_x, end_y = segment
    return distance_to_segment(float(start_x - x), float(start_y - y), float(end_x - x), float(end_y - y))


@inlined
def is_on_left(segment: Segment, x: int, y: int) -> bool:
    """Whether a point is strictly to the left of a segment's line. For an edge, that is the side of its region."""
    east, north = segment.end_x - segment.start_x, segment.end_y - segment.start_y
    return bool(cross(east, north, x - segment.start_x, y - segment.start_y) > 0)


@inlined
def _straddles(segment: Segment, other: Segment) -> bool:
    return is_on_left(other, segment.start_x, segment.start_y) != is_on_left(other, segment.end_x, segment.end_y)


@inner
def gap_between(one: Segment, other: Segment) -> float:
    if _straddles(one, other) and _straddles(other, one):
        return 0.0
    to_one = min(gap_to_point(one, other.start_x, other.start_y), gap_to_point(one, other.end_x, other.end_y))
    to_other = min(gap_to_point(other, one.start_x, one.start_y), gap_to_point(other, one.end_x, one.end_y))
    return min(to_one, to_other)


@inner
def gap_to_footprint(body: Ints, segment: Segment) -> float:
    """The gap between a segment and a body's footprint, or 0 if they meet. The segment is given from its centre."""
    if bodies.is_round(body):
        return max(gap_to_point(segment, 0, 0) - body[bodies.RADIUS], 0.0)
    gap = math.inf
    starts_inside = True
    for number in range(4):
        start_x, start_y = bodies.box_corner(body, bodies.LOWER, number)
        end_x, end_y = bodies.box_corner(body, bodies.LOWER, number + 1)
        side = Segment(start_x, start_y, end_x, end_y)
        gap = min(gap, gap_between(side, segment))
        starts_inside = starts_inside and is_on_left(side, segment.start_x, segment.start_y)
    return 0.0 if starts_inside else gap

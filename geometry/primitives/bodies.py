"""A body to be looked at: an upright cylinder, a box that may have another on top, or a mesh.

         +----+        HEIGHT           1 +---------+ 0      A box is kept as its corners 0 and 1, measured
      +--+----+--+     LOWER_HEIGHT       |    o    |        from the centre. Corners 2 and 3 are opposite them,
      +----------+     the base, at Z   2 +---------+ 3      so a box stays symmetrical when it is rounded.

A body is one row of integers in lattice steps, so that a kernel can take many in one array. Its *parts* are the lower
and the upper box, and a `box` argument is `LOWER` or `UPPER`. A cylinder is a true circle in plan, whichever is given.

Each question here takes a fixed time. `within_reach` is exact; `chord` measures in floats; and `tie_point` rounds to a
lattice point that is never outside the body.
"""

import math
from typing import NamedTuple

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.backend.integers import cross, wide
from crestline.geometry.primitives.lattice import Ints
from crestline.geometry.primitives.lines import Line

X, Y, Z, HEIGHT, LOWER_HEIGHT, RADIUS = range(6)
"""The centre of its base, its height, the height of the lower box, and its radius, which is 0 unless it is round."""
LOWER, UPPER = 6, 10
"""Where each box starts. It takes four columns: x and y of corner 0, then of corner 1."""
PEAK = 14
"""Two columns: x and y of its highest point, from the centre."""
FIRST_TRIANGLE, END_TRIANGLE, FIRST_NODE, END_NODE = range(16, 20)
"""Its mesh, if it has one, with the centre of its base as origin. The lower box then only bounds it."""
BODY_COLUMNS = 20

TIE_POINTS = 12
"""`tie_point` numbers three sets of four points, one on each side."""
_CORNERS, _MIDDLES, _NEAREST = range(3)


class Chord(NamedTuple):
    """The distances at which a ray enters and leaves something. If it misses, `enter` is the greater."""

    enter: float
    leave: float


_MISS = Chord(1.0, 0.0)


class _BoxSide(NamedTuple):
    """From the corner (x, y) to the corner (x + ux, y + uy), with the box on its left."""

    x: int
    y: int
    ux: int
    uy: int


@inner
def is_round(body: Ints) -> bool:
    return bool(body[RADIUS] != 0)


@inner
def has_upper(body: Ints) -> bool:
    return bool(body[LOWER_HEIGHT] < body[HEIGHT])


@inner
def has_mesh(body: Ints) -> bool:
    return bool(body[END_NODE] > body[FIRST_NODE])


@inner
def box_corner(body: Ints, box: int, number: int) -> tuple[int, int]:
    """A corner of a box, from the centre. The numbers run anticlockwise, and 4 is 0 again."""
    column = box + 2 * (number & 1)
    sign = -1 if number & 2 else 1
    return sign * body[column], sign * body[column + 1]


@inlined
def _box_side(body: Ints, box: int, number: int) -> _BoxSide:
    x, y = box_corner(body, box, number)
    next_x, next_y = box_corner(body, box, number + 1)
    return _BoxSide(x, y, next_x - x, next_y - y)


@inner
def outer_radius(body: Ints) -> float:
    """The radius of the circle about the centre that holds the body in plan."""
    first_x, first_y = box_corner(body, LOWER, 0)
    second_x, second_y = box_corner(body, LOWER, 1)
    to_furthest_corner = math.sqrt(max(first_x**2 + first_y**2, second_x**2 + second_y**2))
    return max(float(body[RADIUS]), to_furthest_corner)


@inner
def chord(body: Ints, box: int, x: float, y: float, east: float, north: float) -> Chord:
    """Where a ray is in a part's plan. It starts at (x, y) from the centre, and runs along a unit vector."""
    if is_round(body):
        return _chord_of_circle(float(body[RADIUS]), x, y, east, north)
    return _chord_of_box(body, box, x, y, east, north)


@inlined
def _chord_of_circle(radius: float, x: float, y: float, east: float, north: float) -> Chord:
    to_middle = -(x * east + y * north)
    off_centre = x * north - y * east
    half_squared = radius**2 - off_centre * off_centre
    if half_squared <= 0:
        return _MISS
    half = math.sqrt(half_squared)
    return Chord(max(to_middle - half, 0.0), to_middle + half)


@inlined
def _chord_of_box(body: Ints, box: int, x: float, y: float, east: float, north: float) -> Chord:
    """Cyrus-Beck clipping: each side that the ray comes in by puts off its entry, and each other hastens its exit."""
    enter = 0.0
    leave = math.inf
    for number in range(4):
        side = _box_side(body, box, number)
        starts_inside_by = side.ux * (y - side.y) - side.uy * (x - side.x)
        heads_inward_by = side.ux * north - side.uy * east
        if heads_inward_by > 0:
            enter = max(enter, -starts_inside_by / heads_inward_by)
        elif heads_inward_by < 0:
            leave = min(leave, -starts_inside_by / heads_inward_by)
        elif starts_inside_by <= 0:
            return _MISS
    return Chord(enter, leave)


@inner
def within_reach(body: Ints, box: int, line: Line, part: int, whole: int, reach: int) -> bool:
    """Whether the point `part / whole` of the way along a line is within `reach` of a part's plan. It is exact.

    Every length is multiplied by `whole`, which makes the point's coordinates integers, and is compared as a square.
    """
    x = wide(line.x - body[X]) * whole + wide(line.ux) * part
    y = wide(line.y - body[Y]) * whole + wide(line.uy) * part
    limit = wide(whole) * (reach + body[RADIUS])
    limit_squared = limit * limit
    if is_round(body) or not _has_area(body, box):
        return bool(x * x + y * y <= limit_squared)

    is_inside = True
    for number in range(4):
        side = _box_side(body, box, number)
        dx = x - wide(side.x) * whole
        dy = y - wide(side.y) * whole
        is_near_corner = dx * dx + dy * dy <= limit_squared

        # These two distances are also multiplied by the side's length.
        to_the_left = dy * side.ux - dx * side.uy
        along = dx * side.ux + dy * side.uy
        length_squared = side.ux * side.ux + side.uy * side.uy
        is_abreast = along >= 0 and along <= wide(length_squared) * whole
        is_near_side = is_abreast and to_the_left * to_the_left <= limit_squared * length_squared
        if is_near_corner or is_near_side:
            return True
        is_inside = is_inside and to_the_left >= 0
    return is_inside


@inlined
def _has_area(body: Ints, box: int) -> bool:
    first_x, first_y = box_corner(body, box, 0)
    second_x, second_y = box_corner(body, box, 1)
    return cross(first_x, first_y, second_x, second_y) != 0


@inner
def tie_point(body: Ints, box: int, number: int, x: int, y: int) -> tuple[int, int]:
    """One of the points of a part's plan that a line from an eye at (x, y) could reach while seeing none of its area.

    On a box they are the corners, the middles of the sides, and the point of each side that is nearest to the eye.
    On a cylinder they are the nearest, furthest and outermost points, and those due north, south, east and west.
    """
    eye_x, eye_y = x - body[X], y - body[Y]
    which_set, side = number >> 2, number & 3
    if is_round(body):
        point_x, point_y = _tie_point_of_circle(body[RADIUS], which_set, side, eye_x, eye_y)
    else:
        point_x, point_y = _tie_point_of_side(_box_side(body, box, side), which_set, eye_x, eye_y)
    return body[X] + point_x, body[Y] + point_y


@inlined
def _tie_point_of_circle(radius: int, which_set: int, quarter_turns: int, eye_x: int, eye_y: int) -> tuple[int, int]:
    if which_set == _MIDDLES:
        east, north = 1.0, 0.0
    else:
        distance = max(math.hypot(eye_x, eye_y), 1.0)
        east, north = eye_x / distance, eye_y / distance
    for _ in range(quarter_turns):
        east, north = -north, east
    x, y = round(east * radius), round(north * radius)
    if x * x + y * y > radius**2:  # Rounding put it outside, so round towards the centre instead.
        return int(east * radius), int(north * radius)
    return x, y


@inlined
def _tie_point_of_side(side: _BoxSide, which_set: int, eye_x: int, eye_y: int) -> tuple[int, int]:
    if which_set == _CORNERS:
        along = 0.0
    elif which_set == _MIDDLES:
        along = 0.5
    else:
        length_squared = max(side.ux * side.ux + side.uy * side.uy, 1)
        abreast_of_eye = ((eye_x - side.x) * side.ux + (eye_y - side.y) * side.uy) / length_squared
        along = min(max(abreast_of_eye, 0.0), 1.0)
    dx, dy = round(along * side.ux), round(along * side.uy)
    if cross(side.ux, side.uy, dx, dy) < 0:  # Rounding put it outside, so the centre stands in for it.
        return 0, 0
    return side.x + dx, side.y + dy

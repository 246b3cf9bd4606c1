"""The test that a proving line must pass: it touches no opaque piece. It is made in integers, and errs only one way.

A line that passes is certainly clear, down a seam too, since touching fails. One that comes within `ROUNDING` steps of
a prism may fail although it is clear. Against a triangle, a line with width is its middle and its two edges.
"""

import math

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.backend.integers import compare_products, cross, wide
from crestline.geometry.intervisibility.pieces import HEIGHT, PRISM, SLOPE, Record, corner_at, next_row
from crestline.geometry.intervisibility.screens import overdrawn_allowance
from crestline.geometry.intervisibility.shafts import OPAQUE, Shaft
from crestline.geometry.intervisibility.shapes import Point
from crestline.geometry.intervisibility.tolerances import ROUNDING
from crestline.geometry.primitives.lattice import Ints
from crestline.geometry.primitives.lines import Line, is_upright


@inner
def line_between(start: Point, end: Point) -> Line:
    return Line(start[0], start[1], start[2], end[0] - start[0], end[1] - start[1], end[2] - start[2])


@inner
def is_proved_clear(shaft: Shaft, count: int, line: Line) -> bool:
    for number in shaft.nearby[:count]:
        piece = shaft.pieces[number]
        if shaft.roles[piece["owner"]] == OPAQUE and touches(shaft.corners, piece, line, shaft.half_width):
            return False
    return overdrawn_allowance(shaft, count, line, 0.0) < 0


@inner
def touches(corners: Ints, piece: Record, line: Line, half_width: int) -> bool:
    if not _touches_prism(corners, piece, line, piece["radius"] + half_width + ROUNDING):
        return False
    if piece["kind"] == PRISM:
        return True
    scale = 0.0 if is_upright(line) else half_width / math.hypot(line.ux, line.uy)
    east, north = round(-line.uy * scale), round(line.ux * scale)
    for side in range(-1, 2):
        edge = Line(line.x + side * east, line.y + side * north, line.z, line.ux, line.uy, line.uz)
        if _touches_triangle(corners, piece, edge):
            return True
    return False


@inner
def _touches_prism(corners: Ints, piece: Record, line: Line, limit: int) -> bool:
    """Whether the part of a line that is level with a piece comes within a limit of its polygon."""
    end_z = line.z + line.uz
    if min(line.z, end_z) > piece["top"] or max(line.z, end_z) < piece["bottom"]:
        return False
    start = (line.x, line.y)
    end = (line.x + line.ux, line.y + line.uy)
    if line.uz != 0:
        start = _at_height(line, min(max(line.z, piece["bottom"]), piece["top"]))
        end = _at_height(line, min(max(end_z, piece["bottom"]), piece["top"]))
    for row in range(piece["first"], piece["end"]):
        first, second = corner_at(corners, piece, row), corner_at(corners, piece, next_row(piece, row))
        if _is_near(first, start, end, limit) or _is_near(start, first, second, limit):
            return True
        if _is_near(end, first, second, limit):
            return True
        parts_the_ends = _turn(first, second, start) * _turn(first, second, end) < 0
        if parts_the_ends and _turn(start, end, first) * _turn(start, end, second) < 0:
            return True
    return _holds(corners, piece, start)


@inlined
def _at_height(line: Line, z: int) -> tuple[int, int]:
    return line.x + line.ux * (z - line.z) // line.uz, line.y + line.uy * (z - line.z) // line.uz


@inner
def _turn(start: tuple[int, int], end: tuple[int, int], point: tuple[int, int]) -> int:
    area = cross(end[0] - start[0], end[1] - start[1], point[0] - start[0], point[1] - start[1])
    return int(area > 0) - int(area < 0)


@inner
def _is_near(point: tuple[int, int], start: tuple[int, int], end: tuple[int, int], limit: int) -> bool:
    """Whether a point is within a limit of a segment."""
    east, north = end[0] - start[0], end[1] - start[1]
    x, y = point[0] - start[0], point[1] - start[1]
    along = x * east + y * north
    length_squared = east * east + north * north
    if along <= 0:
        return x * x + y * y <= limit * limit
    if along >= length_squared:
        return (x - east) * (x - east) + (y - north) * (y - north) <= limit * limit
    left = cross(east, north, x, y)
    return compare_products(left, left, limit * limit, length_squared) <= 0


@inner
def _holds(corners: Ints, piece: Record, point: tuple[int, int]) -> bool:
    """Whether a piece's polygon has some area and holds a point. A triangle's corners may run either way round."""
    is_left_of_some = is_right_of_some = False
    for row in range(piece["first"], piece["end"]):
        turn = _turn(corner_at(corners, piece, row), corner_at(corners, piece, next_row(piece, row)), point)
        is_left_of_some = is_left_of_some or turn > 0
        is_right_of_some = is_right_of_some or turn < 0
    return is_left_of_some != is_right_of_some


@inner
def vertex_at(corners: Ints, piece: Record, number: int) -> Point:
    row = piece["first"] + number
    x, y = corner_at(corners, piece, row)
    return x, y, corners[row, HEIGHT]


@inner
def _touches_triangle(corners: Ints, piece: Record, line: Line) -> bool:
    """A line in the triangle's own plane is taken to touch it."""
    a, b, c = vertex_at(corners, piece, 0), vertex_at(corners, piece, 1), vertex_at(corners, piece, 2)
    start = (line.x, line.y, line.z)
    end = (line.x + line.ux, line.y + line.uy, line.z + line.uz)
    start_side = _orientation(a, b, c, start)
    starts_below_slope = piece["kind"] == SLOPE and start_side < 0 and line.z >= piece["bottom"]
    if starts_below_slope and _holds(corners, piece, (line.x, line.y)):
        return True
    if start_side * _orientation(a, b, c, end) > 0:
        return False
    turns = (_orientation(start, end, a, b), _orientation(start, end, b, c), _orientation(start, end, c, a))
    return min(turns) >= 0 or max(turns) <= 0


@inner
def _orientation(a: Point, b: Point, c: Point, point: Point) -> int:
    """1 if a, b and c run anticlockwise as seen from a point, −1 if clockwise, and 0 if all four are in one plane."""
    ab, ac, out = line_between(a, b), line_between(a, c), line_between(a, point)
    volume = (
        wide(cross(ab.uy, ab.uz, ac.uy, ac.uz)) * out.ux
        + wide(cross(ab.uz, ab.ux, ac.uz, ac.ux)) * out.uy
        + wide(cross(ab.ux, ab.uy, ac.ux, ac.uy)) * out.uz
    )
    return int(volume > 0) - int(volume < 0)

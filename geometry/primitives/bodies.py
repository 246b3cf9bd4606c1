"""A body to be looked at, as one row of integers: an upright cylinder, a box with another on top, or a mesh."""

import math

from crestline.geometry.backend.compiling import inner
from crestline.geometry.backend.integers import cross, wide
from crestline.geometry.primitives.lattice import Ints
from crestline.geometry.raycast.touching import Line

X, Y, Z, HEIGHT, LOWER_HEIGHT, RADIUS = range(6)
"""Its centre and base, its height, that of the lower box, and its radius if it is a cylinder."""
LOWER, UPPER = 6, 10
"""Two neighbouring corners of each box, anticlockwise, from the centre. The other two are opposite them."""
PEAK = 14
"""Its highest point, from the centre."""
FIRST_TRIANGLE, END_TRIANGLE, FIRST_NODE, END_NODE = range(16, 20)
"""Its mesh, if it has one, with the centre of its base as origin. The lower box then only bounds it."""
BODY_COLUMNS = 20


@inner
def box_corner(body: Ints, box: int, number: int) -> tuple[int, int]:
    sign, field = 1 - (number & 2), box + 2 * (number & 1)
    return sign * body[field], sign * body[field + 1]


@inner
def has_upper(body: Ints) -> bool:
    return bool(body[LOWER_HEIGHT] < body[HEIGHT])


@inner
def has_mesh(body: Ints) -> bool:
    return bool(body[END_NODE] > body[FIRST_NODE])


@inner
def outer_radius(body: Ints) -> float:
    corners = math.sqrt(max(body[LOWER] ** 2 + body[LOWER + 1] ** 2, body[LOWER + 2] ** 2 + body[LOWER + 3] ** 2))
    return max(float(body[RADIUS]), corners)


@inner
def chord(body: Ints, box: int, x: float, y: float, east: float, north: float) -> tuple[float, float]:
    """Where a ray from (x, y), relative to the centre, enters and leaves a part in plan. Backwards if it misses."""
    if body[RADIUS]:
        middle, off = -(x * east + y * north), x * north - y * east
        squared = float(body[RADIUS]) ** 2 - off * off
        return (max(middle - math.sqrt(squared), 0.0), middle + math.sqrt(squared)) if squared > 0 else (1.0, 0.0)
    near, far = 0.0, math.inf
    for side in range(4):
        (px, py), (qx, qy) = box_corner(body, box, side), box_corner(body, box, side + 1)
        inside, inward = (qx - px) * (y - py) - (qy - py) * (x - px), (qx - px) * north - (qy - py) * east
        if inward > 0:
            near = max(near, -inside / inward)
        elif inward < 0:
            far = min(far, -inside / inward)
        elif inside <= 0:
            return 1.0, 0.0
    return near, far


@inner
def within_reach(body: Ints, box: int, line: Line, part: int, whole: int, reach: int) -> bool:
    """Exactly: whether the point a fraction along a line is within `reach` of a part's plan."""
    x = wide(line.x - body[X]) * whole + wide(line.ux) * part
    y = wide(line.y - body[Y]) * whole + wide(line.uy) * part
    limit = wide(whole) * (reach + body[RADIUS])
    if body[RADIUS] or cross(body[box], body[box + 1], body[box + 2], body[box + 3]) == 0:
        return bool(x * x + y * y <= limit * limit)
    inside = True
    for side in range(4):
        (px, py), (qx, qy) = box_corner(body, box, side), box_corner(body, box, side + 1)
        ex, ey, dx, dy = qx - px, qy - py, x - wide(px) * whole, y - wide(py) * whole
        left, along, squared = dy * ex - dx * ey, dx * ex + dy * ey, ex * ex + ey * ey
        inside = inside and left >= 0
        beside = along >= 0 and along <= wide(squared) * whole and left * left <= limit * limit * squared
        if beside or dx * dx + dy * dy <= limit * limit:
            return True
    return inside


TIE_POINTS = 12


@inner
def tie_point(body: Ints, box: int, number: int, x: int, y: int) -> tuple[int, int]:
    """One of the points of a part's plan that a line from (x, y) could reach while seeing none of its area.

    They are its corners, the middles of its sides and the points nearest to the eye; on a cylinder, the nearest,
    furthest and outermost points. One that rounds to outside the part is replaced by the centre.
    """
    x, y, side, sort = x - body[X], y - body[Y], number & 3, number >> 2
    if body[RADIUS]:
        distance = max(math.hypot(x, y), 1.0)
        east, north = (1.0, 0.0) if sort & 1 else (x / distance, y / distance)
        for _ in range(side):
            east, north = -north, east
        px, py = round(east * body[RADIUS]), round(north * body[RADIUS])
        if px * px + py * py > body[RADIUS] ** 2:
            px, py = int(east * body[RADIUS]), int(north * body[RADIUS])
        return body[X] + px, body[Y] + py
    (px, py), (qx, qy) = box_corner(body, box, side), box_corner(body, box, side + 1)
    ex, ey = qx - px, qy - py
    along = 0.5 * sort if sort < 2 else min(max(((x - px) * ex + (y - py) * ey) / max(ex * ex + ey * ey, 1), 0.0), 1.0)
    dx, dy = round(along * ex), round(along * ey)
    return (body[X] + px + dx, body[Y] + py + dy) if cross(ex, ey, dx, dy) >= 0 else (body[X], body[Y])

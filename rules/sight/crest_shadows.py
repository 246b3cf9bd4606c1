"""The crests as screens for the sweep: bounds on what each hides, for thin ranges of `tan_azimuth`.

Nothing is decided here. Wherever the bounds differ, the cell is put to the crest rule itself.
"""

import math

import numpy as np

from crestline.geometry.backend.compiling import inner, kernel
from crestline.geometry.primitives.bodies import LOWER, RADIUS, Z, box_corner
from crestline.geometry.primitives.lattice import Floats, Ints
from crestline.geometry.raycast.margins import distance_to_segment
from crestline.geometry.viewshed.quarters import MARGIN, WIDEST_TAN_AZIMUTH, Quarter, compass, facing, tan_azimuths_of
from crestline.rules.sight.crest import (
    END_EDGE,
    END_RIDGE,
    EXTENT,
    FIRST_EDGE,
    FIRST_RIDGE,
    PLATEAU,
    SUMMIT_X,
    SUMMIT_Y,
    SUMMIT_Z,
    Crests,
)

_WIDEST, _NARROWEST = 1 / 160, 1 / 2048
_NEARLY_HALF = 0.4993
"""An exact half would put the edge of a screen along a row of cells."""


def screens_of(edges: Ints, crests: Crests, observer: Ints, quarter: Quarter) -> Floats:
    """The screens that the crests make in one quarter of an observer's view."""
    room = 2048
    while True:
        screens = np.empty((room, 6))
        count = _screens(edges, crests, observer, quarter, screens)
        if count >= 0:
            return screens[:count]
        room *= 8


@kernel
def _screens(edges: Ints, crests: Crests, observer: Ints, quarter: Quarter, screens: Floats) -> int:
    """Fill `screens` and return their number, or −1 if there is no room.

    Each summit and stretch of ridge is halved until F is surely on or off the top contour, then until it is thin.
    """
    waiting, count = np.empty((64, 3)), 0
    for crest in range(len(crests.rows)):
        row = crests.rows[crest]
        sv, su = facing(quarter, float(row[SUMMIT_X] - quarter.x), float(row[SUMMIT_Y] - quarter.y))
        if su + 1.5 * row[EXTENT] < abs(sv):
            continue
        footing = (
            _inside_by(edges, row, float(quarter.x), float(quarter.y)) if observer[Z] >= row[PLATEAU] else -math.inf
        )
        for point in range(row[FIRST_RIDGE], max(row[END_RIDGE], row[FIRST_RIDGE] + 1)):
            ridge = point > row[FIRST_RIDGE]
            first, last, at_zero, growth = -WIDEST_TAN_AZIMUTH, WIDEST_TAN_AZIMUTH, su, sv
            if ridge:
                first, last, at_zero, growth = _ridge_in_view(quarter, crests.ridges[point - 1], crests.ridges[point])
            waiting[0, 0], waiting[0, 1], waiting[0, 2] = first, last, 0.0
            depth = int(first < last)
            while depth:
                depth -= 1
                first, last, inside = waiting[depth, 0], waiting[depth, 1], waiting[depth, 2]
                one, other = at_zero + growth * first, at_zero + growth * last
                low, high = max(min(one, other), 1e-18), max(one, other)
                shortest, longest = 1 + max(first, -last, 0.0) ** 2, 1 + max(-first, last) ** 2
                near, far = (1 / high, 1 / low) if ridge else (low / longest, high / shortest)
                if high <= 0:
                    continue
                if inside == 0:
                    x, y = compass(quarter, (first + last) * (near + far) / 4, (near + far) / 2)
                    play = (far - near) * math.sqrt(longest) / 2 + far * (last - first) / 2 + MARGIN
                    margin = _inside_by(edges, row, quarter.x + x, quarter.y + y)
                    beyond_reach = _from_footprint(observer, x, y) - crests.reach if footing > -MARGIN else math.inf
                    if margin < -play or (footing > MARGIN and beyond_reach < -play):
                        continue
                    inside = margin - play if margin > play and beyond_reach > play else 0.0
                if last - first > (_WIDEST if inside else _NARROWEST):
                    middle = first + (last - first) * _NEARLY_HALF
                    waiting[depth, 1], waiting[depth, 2] = middle, inside
                    waiting[depth + 1, 0], waiting[depth + 1, 1], waiting[depth + 1, 2] = middle, last, inside
                    depth += 2
                    continue
                if count == len(screens):
                    return -1
                past = (near, far) if ridge else ((sv * sv + su * su) / high, (sv * sv + su * su) / low)
                may_hide = max(past[0], near + min(crests.reach, inside) / math.sqrt(longest))
                hides = max(past[1], far + crests.reach / math.sqrt(shortest)) if inside else math.inf
                rise = row[SUMMIT_Z] - observer[Z]
                fields = (first, last, may_hide, hides, min(rise / near, rise / far), max(rise / near, rise / far))
                for field in range(6):
                    screens[count, field] = fields[field]
                count += 1
    return count


@inner
def _ridge_in_view(quarter: Quarter, start: Ints, end: Ints) -> tuple[float, float, float, float]:
    """The range of `tan_azimuth` that a stretch of ridge covers, and its inverse depth at 0 and growth from there."""
    cx, cy, dx, dy = start[0] - quarter.x, start[1] - quarter.y, end[0] - quarter.x, end[1] - quarter.y
    turn = cx * dy - cy * dx
    if turn == 0:
        return 1.0, 1.0, 0.0, 0.0
    (v0, u0), (v1, u1) = facing(quarter, float(cx), float(cy)), facing(quarter, float(dx), float(dy))
    first, last = tan_azimuths_of(v0, u0, v1, u1)
    growth, at_zero = facing(quarter, (dy - cy) / turn, (cx - dx) / turn)
    return first, last, at_zero, growth


@inner
def _inside_by(edges: Ints, row: Ints, x: float, y: float) -> float:
    """How far a point is inside a top contour; negative outside it."""
    beyond = math.sqrt((x - row[SUMMIT_X]) ** 2 + (y - row[SUMMIT_Y]) ** 2) - float(row[EXTENT])
    if beyond > row[EXTENT] / 4:
        return -beyond
    distance, inside = math.inf, False
    for edge in range(row[FIRST_EDGE], row[END_EDGE]):
        cx, cy, dx, dy = edges[edge, 0] - x, edges[edge, 1] - y, edges[edge, 2] - x, edges[edge, 3] - y
        distance = min(distance, distance_to_segment(cx, cy, dx, dy))
        inside ^= ((cy > 0) != (dy > 0)) & ((cx * dy > cy * dx) == (dy > cy))
    return distance if inside else -distance


@inner
def _from_footprint(figure: Ints, x: float, y: float) -> float:
    """The distance to a figure's footprint from a point given from its centre."""
    if figure[LOWER] == figure[LOWER + 1] == 0:
        return math.sqrt(x * x + y * y) - float(figure[RADIUS])
    distance, inside = math.inf, True
    for side in range(4):
        (px, py), (qx, qy) = box_corner(figure, LOWER, side), box_corner(figure, LOWER, side + 1)
        distance = min(distance, distance_to_segment(px - x, py - y, qx - x, qy - y))
        inside = inside and (px - x) * (qy - y) >= (py - y) * (qx - x)
    return -distance if inside else distance

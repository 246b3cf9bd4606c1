r"""The fan of lines from a point of one base to the whole near side of another, and what it crosses.

             ____----+.
     ___----   ##    | \       The fan is cut into narrow triangles, and each piece is clipped to each of them.
o<------------ ## ---+  )      Distances are measured from what is left of the piece itself, so the width of the
     ---____         | /       lines decides what is crossed, but brings nothing nearer.
             ----____+'
"""

import math
from typing import NamedTuple, TypeAlias

import numpy as np

from crestline.geometry.backend.compiling import inlined, inner, kernel
from crestline.geometry.backend.integers import cross
from crestline.geometry.intervisibility.obstacles import Obstacles
from crestline.geometry.intervisibility.pieces import (
    EAST,
    NORTH,
    PRISM,
    SLOPE,
    PieceArrays,
    PlanLine,
    Record,
    corner_at,
    in_line_terms,
    next_row,
)
from crestline.geometry.intervisibility.proof import line_between, vertex_at
from crestline.geometry.intervisibility.shapes import Upright
from crestline.geometry.intervisibility.tolerances import MARGIN, ROUNDING
from crestline.geometry.primitives.lattice import Bools, Floats, Ints

_SECTORS = 8
_CLIPS = 12
"""More than the times that a piece is clipped, each of which may add a corner."""
_BISECTIONS = 24
_ROUND_CORNERS = 64


_TO_SHOOTER, _TO_TARGET, _FROM_BOTH = range(3)

_Bases: TypeAlias = tuple[PieceArrays, PieceArrays]
"""The shooter's and the target's."""


class Fans(NamedTuple):
    """Each array has a row for each point, and a column for each obstacle. Distances are from the crossed parts."""

    to_shooter: Floats
    """The least distance to the shooter's base, or infinity."""
    to_target: Floats
    from_both: Floats
    """The greatest distance to the nearer of the bases, or minus infinity."""

    @property
    def crossed(self) -> Bools:
        return np.isfinite(self.to_target)


class Thresholds(NamedTuple):
    """What the distances will be compared with. Measuring stops once it can change no such comparison."""

    least_to_target: float = -math.inf
    most_to_target: float = math.inf
    most_from_both: float = math.inf


_EXACT = Thresholds()


class _Ramp(NamedTuple):
    """A linear function of a place in plan."""

    east: float
    north: float
    at_origin: float


class _FanSector(NamedTuple):
    """A triangle from the apex to the right and left ends of a stretch of the target's rim."""

    apex: tuple[float, float]
    right: tuple[float, float]
    left: tuple[float, float]


class _SectorBounds(NamedTuple):
    """A widened sector is where none of these is negative. All but `far_side` rise by at most one in a step."""

    right: _Ramp
    left: _Ramp
    far_side: _Ramp
    near_end: _Ramp
    far_end: _Ramp


def base_points(shooter: Upright, target: Upright, count: int = 16) -> Floats:
    """Points round the shooter's rim, starting nearest to the target, and last the two outermost as the target looks.

    Those two are where the outer tangents of the bases touch it, from which the most is seen round a corner.
    """
    centre = np.array([shooter.x, shooter.y], float)
    east, north = target.x - shooter.x, target.y - shooter.y
    bearing = math.atan2(north, east)
    wider_by = shooter.reach - target.reach
    to_tangent = math.acos(min(max(wider_by / max(math.hypot(east, north), 1), -1), 1))
    turns = [*(step * math.tau / count for step in range(count)), to_tangent, -to_tangent]
    directions = np.array([(math.cos(bearing + turn), math.sin(bearing + turn)) for turn in turns])
    if not shooter.corners:
        return np.asarray(centre + shooter.radius * directions)
    corners = np.array(shooter.corners, float)
    sides = np.roll(corners, -1, axis=0) - corners
    normals = sides[:, ::-1] * (1, -1)
    shares_of_rim = (directions[:count] @ normals.T / (normals * corners).sum(axis=1)).max(axis=1)
    outermost = corners[(directions[count:] @ corners.T).argmax(axis=1)]
    return np.asarray(centre + np.vstack([directions[:count] / shares_of_rim[:, None], outermost]))


def fans(
    obstacles: Obstacles,
    shooter: Upright,
    target: Upright,
    points: Floats,
    counts: Bools,
    width: int = 0,
    in_plan: bool = True,
    thresholds: Thresholds = _EXACT,
) -> Fans:
    """What the fan from each point crosses.

    In plan, a piece counts unless it is wholly below both bases or wholly above both bodies. Otherwise the lines run
    from just above one base to just above the other, and distances are in three dimensions. With `thresholds`, a
    distance is only sure to be on the right side of each, and `to_shooter` may be too great.
    """
    points = np.ascontiguousarray(points, float)
    bases = shooter.piece, target.piece
    found = _measure_fans(obstacles.pieces, counts, bases, points, int(width), bool(in_plan), thresholds)
    return Fans(found[:, :, _TO_SHOOTER], found[:, :, _TO_TARGET], found[:, :, _FROM_BOTH])


@kernel
def _measure_fans(
    pieces: PieceArrays, counts: Bools, bases: _Bases, points: Floats, width: int, in_plan: bool, thresholds: Thresholds
) -> Floats:
    found = np.full((len(points), len(counts), 3), math.inf)
    chosen = np.empty(len(pieces.records), np.int64)
    chosen = chosen[: _choose(pieces, counts, bases, width, np.zeros(len(counts), np.bool_), chosen)]
    may_be_close = np.empty(len(pieces.records), np.bool_)
    most_corners = _ROUND_CORNERS
    for number in chosen:
        piece = pieces.records[number]
        may_be_close[number] = _least_gap(pieces.corners, piece, bases[1].records[0]) <= thresholds.most_to_target
        most_corners = max(most_corners, piece["end"] - piece["first"])
    polygons = np.empty((2, most_corners + _CLIPS, 2))
    rim = np.empty((_SECTORS + 1, 2))
    for row in range(len(points)):
        for owner in range(len(counts)):
            found[row, owner, _FROM_BOTH] = -math.inf
        apex = points[row, 0], points[row, 1]
        _find_near_side(bases[1], apex, rim)
        for step in range(_SECTORS):
            sector = _FanSector(apex, (rim[step, 0], rim[step, 1]), (rim[step + 1, 0], rim[step + 1, 1]))
            if sector.right == sector.left and step > 0:
                continue
            bounds = _bounds_of(sector, width / 2 - ROUNDING)
            height = _height_over(sector, bases)
            for number in chosen:
                piece = pieces.records[number]
                owner = piece["owner"]
                to_target, from_both = found[row, owner, _TO_TARGET], found[row, owner, _FROM_BOTH]
                is_settled = _is_settled(to_target, from_both, may_be_close[number], thresholds)
                if is_settled or _is_outside(piece, bounds):
                    continue
                size = _clip_to_sector(polygons, pieces.corners, piece, bounds)
                if size and not in_plan:
                    size = _clip_to_heights(polygons, size, pieces.corners, piece, height)
                if size:
                    _measure(polygons[0, :size], bases, height, in_plan, thresholds, found[row, owner])
    return found


@inner
def _choose(pieces: PieceArrays, counts: Bools, bases: _Bases, width: int, is_near: Bools, chosen: Ints) -> int:
    """List the pieces, at the bodies' heights, of the obstacles that count and are near the way. Returns how many."""
    shooter, target = bases[0].records[0], bases[1].records[0]
    way = _plan_line((shooter["x"], shooter["y"]), (target["x"], target["y"]))
    reach = max(shooter["reach"], target["reach"]) + width + MARGIN
    for number in range(len(pieces.records)):
        piece = pieces.records[number]
        if counts[piece["owner"]] and math.sqrt(_gap_squared(way, piece["x"], piece["y"])) <= piece["reach"] + reach:
            is_near[piece["owner"]] = True
    bottom, top = min(shooter["bottom"], target["bottom"]), max(shooter["top"], target["top"])
    count = 0
    for number in range(len(pieces.records)):
        piece = pieces.records[number]
        if is_near[piece["owner"]] and piece["top"] > bottom and piece["bottom"] < top:
            chosen[count] = number
            count += 1
    return count


@inner
def _least_gap(corners: Ints, piece: Record, base: Record) -> float:
    """Less than the distance from any part of a piece to a base."""
    if piece["kind"] == PRISM:
        to_centre = _level_distance(corners, piece, float(base["x"]), float(base["y"]))
    else:
        to_centre = math.hypot(piece["x"] - base["x"], piece["y"] - base["y"]) - piece["reach"]
    return float(to_centre - base["reach"] - MARGIN)


@inlined
def _is_settled(to_target: float, from_both: float, may_be_close: bool, thresholds: Thresholds) -> bool:
    """Whether no more of a piece could carry its obstacle's distances across a threshold."""
    return from_both > thresholds.most_from_both and (to_target <= thresholds.least_to_target or not may_be_close)


@inner
def _find_near_side(target: PieceArrays, apex: tuple[float, float], rim: Floats) -> None:
    """Fill in places along the side of the target's base that a point sees, from right to left."""
    base, corners = target.records[0], target.corners
    east, north = apex[0] - base["x"], apex[1] - base["y"]
    if len(corners) == 1:
        half_arc = math.acos(min(base["radius"] / max(math.hypot(east, north), 1.0), 1.0))
        bearing = math.atan2(north, east)
        for step in range(_SECTORS + 1):
            angle = bearing + half_arc * (1 - 2 * step / _SECTORS)
            rim[step, 0] = base["x"] + base["radius"] * math.cos(angle)
            rim[step, 1] = base["y"] + base["radius"] * math.sin(angle)
        return
    right = left = 0
    least, most = math.inf, -math.inf
    for row in range(len(corners)):
        to_x, to_y = corners[row, EAST] - east, corners[row, NORTH] - north
        leftness = math.atan2(north * to_x - east * to_y, -east * to_x - north * to_y)
        if leftness < least:
            right, least = row, leftness
        if leftness > most:
            left, most = row, leftness
    for step in range(_SECTORS + 1):
        from_left = round((right - left) % len(corners) * (1 - step / _SECTORS))
        rim[step, 0], rim[step, 1] = corner_at(corners, base, (left + from_left) % len(corners))


@inner
def _height_over(sector: _FanSector, bases: _Bases) -> _Ramp:
    """The height of the lines, which run from just above one base to just above the other."""
    start_z, end_z = bases[0].records[0]["bottom"] + MARGIN, bases[1].records[0]["bottom"] + MARGIN
    progress, rise = _progress(sector), end_z - start_z
    return _Ramp(progress.east * rise, progress.north * rise, progress.at_origin * rise + start_z)


@inner
def _value(ramp: _Ramp, x: float, y: float) -> float:
    return ramp.east * x + ramp.north * y + ramp.at_origin


@inner
def _difference(first: _Ramp, second: _Ramp) -> _Ramp:
    return _Ramp(first.east - second.east, first.north - second.north, first.at_origin - second.at_origin)


@inner
def _left_of(start: tuple[float, float], end: tuple[float, float], extra: float) -> _Ramp:
    """The distance to the left of a line, plus a little."""
    length = max(math.hypot(end[0] - start[0], end[1] - start[1]), 1.0)
    east, north = (start[1] - end[1]) / length, (end[0] - start[0]) / length
    return _Ramp(east, north, extra - east * start[0] - north * start[1])


@inner
def _progress(sector: _FanSector) -> _Ramp:
    """0 at the apex, and 1 along the far side."""
    apex, right, left = sector
    east, north = left[1] - right[1], right[0] - left[0]
    if right == left:
        east, north = right[0] - apex[0], right[1] - apex[1]
    whole = max(east * (right[0] - apex[0]) + north * (right[1] - apex[1]), 1.0)
    return _Ramp(east / whole, north / whole, -(east * apex[0] + north * apex[1]) / whole)


@inner
def _load(polygon: Floats, corners: Ints, piece: Record) -> int:
    """Copy a piece's outline. Returns its number of corners."""
    if piece["radius"]:
        for at in range(_ROUND_CORNERS):
            angle = at * 2 * math.pi / _ROUND_CORNERS
            polygon[at, 0] = piece["x"] + piece["radius"] * math.cos(angle)
            polygon[at, 1] = piece["y"] + piece["radius"] * math.sin(angle)
        return _ROUND_CORNERS
    for row in range(piece["first"], piece["end"]):
        polygon[row - piece["first"], 0], polygon[row - piece["first"], 1] = corner_at(corners, piece, row)
    return int(piece["end"] - piece["first"])


@inner
def _clip(polygons: Floats, size: int, ramp: _Ramp) -> int:
    """Keep the part of the first polygon where a ramp is not negative, by Sutherland and Hodgman's method."""
    polygon, kept = polygons[0], polygons[1]
    count = 0
    for at in range(size):
        x, y = polygon[at, 0], polygon[at, 1]
        following = at + 1 if at + 1 < size else 0
        next_x, next_y = polygon[following, 0], polygon[following, 1]
        here, there = _value(ramp, x, y), _value(ramp, next_x, next_y)
        if here >= 0 and count < len(kept):
            kept[count, 0], kept[count, 1] = x, y
            count += 1
        if (here >= 0) != (there >= 0) and count < len(kept):
            share = here / (here - there)
            kept[count, 0], kept[count, 1] = x + share * (next_x - x), y + share * (next_y - y)
            count += 1
    for at in range(count):
        polygon[at, 0], polygon[at, 1] = kept[at, 0], kept[at, 1]
    return count


@inner
def _bounds_of(sector: _FanSector, extra: float) -> _SectorBounds:
    """The bounds of a sector that is widened on each side."""
    apex, right, left = sector
    far_side = _difference(_Ramp(0.0, 0.0, 1.0), _progress(sector))
    # A far side that is seen nearly edge on does not close the widened sector, so both ends are also cut square.
    ahead = _left_of(apex, (apex[0] + right[1] - apex[1], apex[1] - right[0] + apex[0]), 0.0)
    furthest = max(_value(ahead, right[0], right[1]), _value(ahead, left[0], left[1]))
    far_end = _difference(_Ramp(0.0, 0.0, furthest), ahead)
    return _SectorBounds(_left_of(apex, right, extra), _left_of(left, apex, extra), far_side, ahead, far_end)


@inlined
def _is_outside(piece: Record, bounds: _SectorBounds) -> bool:
    """Whether the circle round a piece is wholly beyond one of a sector's bounds."""
    x, y = piece["x"], piece["y"]
    within_sides = min(_value(bounds.right, x, y), _value(bounds.left, x, y))
    within_ends = min(_value(bounds.near_end, x, y), _value(bounds.far_end, x, y))
    return bool(min(within_sides, within_ends) < -piece["reach"] - ROUNDING)


@inner
def _clip_to_sector(polygons: Floats, corners: Ints, piece: Record, bounds: _SectorBounds) -> int:
    """Make the first polygon the part of a piece that is in a sector. Returns its number of corners."""
    size = _load(polygons[0], corners, piece)
    for bound in bounds:
        if size:
            size = _clip(polygons, size, bound)
    return size


@inner
def _clip_to_heights(polygons: Floats, size: int, corners: Ints, piece: Record, height: _Ramp) -> int:
    """Keep the part of the polygon over which lines at this height are in the piece."""
    bottom, top = _Ramp(0.0, 0.0, float(piece["bottom"])), _Ramp(0.0, 0.0, float(piece["top"]))
    size = _clip(polygons, size, _difference(height, bottom))
    size = _clip(polygons, size, _difference(top, height))
    if piece["kind"] == PRISM:
        return size
    a, b, c = vertex_at(corners, piece, 0), vertex_at(corners, piece, 1), vertex_at(corners, piece, 2)
    ab, ac = line_between(a, b), line_between(a, c)
    area = cross(ab.ux, ab.uy, ac.ux, ac.uy)
    if area == 0:
        return size
    east, north = cross(ab.uz, ab.uy, ac.uz, ac.uy) / area, cross(ab.ux, ab.uz, ac.ux, ac.uz) / area
    surface = _Ramp(east, north, a[2] - east * a[0] - north * a[1])
    size = _clip(polygons, size, _difference(surface, height))
    if piece["kind"] == SLOPE:
        return size
    return _clip(polygons, size, _difference(height, _Ramp(east, north, surface.at_origin - 1)))


@inner
def _measure(
    polygon: Floats, bases: _Bases, height: _Ramp, in_plan: bool, thresholds: Thresholds, found: Floats
) -> None:
    """Take in a crossed part. Each distance is convex, so along a side the nearer is greatest at an end or a tie."""
    for at in range(len(polygon)):
        following = polygon[(at + 1) % len(polygon)]
        x, y = polygon[at, 0], polygon[at, 1]
        side = PlanLine(x, y, following[0] - x, following[1] - y)
        to_shooter, to_target = _distances(bases, height, in_plan, side, 0.0)
        found[_FROM_BOTH] = max(found[_FROM_BOTH], min(to_shooter, to_target))
        for which in (_TO_SHOOTER, _TO_TARGET):
            found[which] = min(found[which], _least_along(bases[which], height, in_plan, side))
        if found[_FROM_BOTH] > thresholds.most_from_both:
            continue

        starts_nearer_shooter = to_shooter < to_target
        to_shooter, to_target = _distances(bases, height, in_plan, side, 1.0)
        if (to_shooter < to_target) == starts_nearer_shooter:
            continue
        before, after = 0.0, 1.0
        for _ in range(_BISECTIONS):
            middle = (before + after) / 2
            to_shooter, to_target = _distances(bases, height, in_plan, side, middle)
            before, after = (middle, after) if (to_shooter < to_target) == starts_nearer_shooter else (before, middle)
        found[_FROM_BOTH] = max(found[_FROM_BOTH], min(to_shooter, to_target))


@inner
def _least_along(body: PieceArrays, height: _Ramp, in_plan: bool, side: PlanLine) -> float:
    """The least distance from a side to a base, tried at its start and where it is nearest to each of the corners."""
    base = body.records[0]
    rise = 0.0 if in_plan else height.east * side.east + height.north * side.north
    least = _distance(body, height, in_plan, side.x, side.y)
    for row in range(base["first"], base["end"]):
        x, y = corner_at(body.corners, base, row)
        along, _ = in_line_terms(side, x, y)
        along += rise * (base["bottom"] - _value(height, side.x, side.y))
        share = along / max(side.east**2 + side.north**2 + rise**2, 1.0)
        if 0 < share < 1:
            x, y = side.x + share * side.east, side.y + share * side.north
            least = min(least, _distance(body, height, in_plan, x, y))
    return least


@inner
def _distances(bases: _Bases, height: _Ramp, in_plan: bool, side: PlanLine, share: float) -> tuple[float, float]:
    x, y = side.x + share * side.east, side.y + share * side.north
    to_shooter = _distance(bases[0], height, in_plan, x, y)
    return to_shooter, _distance(bases[1], height, in_plan, x, y)


@inlined
def _distance(body: PieceArrays, height: _Ramp, in_plan: bool, x: float, y: float) -> float:
    """From the point of the fan over (x, y) to a base."""
    base = body.records[0]
    level = _level_distance(body.corners, base, x, y)
    return level if in_plan else math.hypot(level, _value(height, x, y) - MARGIN - base["bottom"])


@inner
def _level_distance(corners: Ints, prism: Record, x: float, y: float) -> float:
    least_squared = math.inf
    is_inside = prism["end"] - prism["first"] > 2
    for row in range(prism["first"], prism["end"]):
        edge = _plan_line(corner_at(corners, prism, row), corner_at(corners, prism, next_row(prism, row)))
        least_squared = min(least_squared, _gap_squared(edge, x, y))
        is_inside = is_inside and in_line_terms(edge, x, y)[1] >= 0
    return 0.0 if is_inside else float(max(math.sqrt(least_squared) - prism["radius"], 0.0))


@inlined
def _plan_line(start: tuple[int, int], end: tuple[int, int]) -> PlanLine:
    return PlanLine(float(start[0]), float(start[1]), float(end[0] - start[0]), float(end[1] - start[1]))


@inlined
def _gap_squared(segment: PlanLine, x: float, y: float) -> float:
    along, _ = in_line_terms(segment, x, y)
    share = min(max(along / max(segment.east**2 + segment.north**2, 1.0), 0.0), 1.0)
    return (segment.x + share * segment.east - x) ** 2 + (segment.y + share * segment.north - y) ** 2

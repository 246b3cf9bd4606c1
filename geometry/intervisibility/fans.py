r"""The fan of lines from a point of one base to the whole near side of another, and what it crosses.

             ____----+.
     ___----   ##    | \       The fan is cut into narrow triangles, and each piece is clipped to each of them.
o<------------ ## ---+  )      Distances are measured from what is left of the piece itself, so the width of the
     ---____         | /       lines decides what is crossed, but brings nothing nearer.
             ----____+'
"""

import math
from typing import NamedTuple

import numpy as np

from crestline.geometry.backend.compiling import inner, kernel
from crestline.geometry.backend.integers import cross
from crestline.geometry.intervisibility.obstacles import Obstacles
from crestline.geometry.intervisibility.pieces import (
    PRISM,
    SLOPE,
    PieceArrays,
    PlanLine,
    Record,
    corner_at,
    in_line_terms,
    joined_pieces,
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


class Fans(NamedTuple):
    """Each array has a row for each point, and a column for each obstacle. Distances are from the crossed parts."""

    crossed: Bools
    to_shooter: Floats
    """The least distance to the shooter's base, or infinity."""
    to_target: Floats
    from_both: Floats
    """The greatest distance to the nearer of the bases, or minus infinity."""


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


def base_points(shooter: Upright, target: Upright, count: int = 16) -> Floats:
    """Points round the shooter's rim, starting nearest to the target, and last the two outermost as the target looks.

    Those two are where the outer tangents of the bases touch it, from which the most is seen round a corner.
    """
    centre = np.array([shooter.x, shooter.y], float)
    east, north = target.x - shooter.x, target.y - shooter.y
    bearing = math.atan2(north, east)
    wider_by = int(shooter.piece.records["reach"][0] - target.piece.records["reach"][0])
    to_tangent = math.acos(min(max(wider_by / max(math.hypot(east, north), 1), -1), 1))
    turns = np.append(np.arange(count) * math.tau / count, [to_tangent, -to_tangent])
    directions = np.column_stack([np.cos(bearing + turns), np.sin(bearing + turns)])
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
) -> Fans:
    """What the fan from each point crosses.

    In plan, a piece counts unless it is wholly below both bases or wholly above both bodies. Otherwise the lines run
    from just above one base to just above the other, and distances are in three dimensions.
    """
    is_near = np.zeros(len(obstacles), bool)
    is_near[obstacles.near(shooter, target, width)] = True
    pieces = obstacles.pieces.records
    is_level = (pieces["top"] > min(shooter.z, target.z)) & (
        pieces["bottom"] < max(shooter.z + shooter.height, target.z + target.height)
    )
    chosen = np.flatnonzero((counts & is_near)[pieces["owner"]] & is_level)
    points = np.ascontiguousarray(points, float)
    found = np.full((len(points), len(obstacles), 3), (math.inf, math.inf, -math.inf))
    most_corners = max(int((pieces["end"] - pieces["first"]).max(initial=0)), _ROUND_CORNERS)
    polygons = np.empty((2, most_corners + _CLIPS, 2))
    bases = joined_pieces([shooter.piece, target.piece], [0, 1])
    rims = _near_sides(target, points)
    _measure_fans(obstacles.pieces, chosen, bases, points, rims, width / 2, in_plan, polygons, found)
    to_shooter, to_target, from_both = np.moveaxis(found, 2, 0)
    return Fans(np.isfinite(to_target), to_shooter, to_target, from_both)


def _near_sides(target: Upright, points: Floats) -> Floats:
    """For each point, places along the side of the target's base that it sees, from right to left."""
    centre = np.array([target.x, target.y], float)
    east, north = (points - centre).T
    shares = np.linspace(1, -1, _SECTORS + 1)
    if not target.corners:
        half_arc = np.arccos(np.minimum(target.radius / np.maximum(np.hypot(east, north), 1), 1))
        angles = np.arctan2(north, east)[:, None] + half_arc[:, None] * shares
        return np.asarray(centre + target.radius * np.stack([np.cos(angles), np.sin(angles)], axis=2))
    corners = np.array(target.corners, float)
    to_x, to_y = corners[:, 0] - east[:, None], corners[:, 1] - north[:, None]
    east, north = east[:, None], north[:, None]
    leftness = np.arctan2(north * to_x - east * to_y, -east * to_x - north * to_y)
    right, left = leftness.argmin(axis=1)[:, None], leftness.argmax(axis=1)[:, None]
    steps = np.rint((right - left) % len(corners) * (shares + 1) / 2).astype(np.int64)
    return np.asarray(centre + corners[(left + steps) % len(corners)])


@kernel
def _measure_fans(
    pieces: PieceArrays,
    chosen: Ints,
    bases: PieceArrays,
    points: Floats,
    rims: Floats,
    half_width: float,
    in_plan: bool,
    polygons: Floats,
    found: Floats,
) -> None:
    start_z, end_z = bases.records[0]["bottom"] + MARGIN, bases.records[1]["bottom"] + MARGIN
    for row in range(len(points)):
        for step in range(_SECTORS):
            right, left = rims[row, step], rims[row, step + 1]
            sector = _FanSector((points[row, 0], points[row, 1]), (right[0], right[1]), (left[0], left[1]))
            if sector.right == sector.left and step > 0:
                continue
            progress = _progress(sector)
            rise = end_z - start_z
            height = _Ramp(progress.east * rise, progress.north * rise, progress.at_origin * rise + start_z)
            for number in chosen:
                piece = pieces.records[number]
                size = _load(polygons[0], pieces.corners, piece)
                size = _clip_to_sector(polygons, size, sector, half_width - ROUNDING)
                if size and not in_plan:
                    size = _clip_to_heights(polygons, size, pieces.corners, piece, height)
                _measure(polygons[0, :size], bases, height, in_plan, found[row, piece["owner"]])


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
        next_x, next_y = polygon[(at + 1) % size, 0], polygon[(at + 1) % size, 1]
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
def _clip_to_sector(polygons: Floats, size: int, sector: _FanSector, extra: float) -> int:
    """Keep the part of the polygon that is in a sector, widened on each side."""
    apex, right, left = sector
    size = _clip(polygons, size, _left_of(apex, right, extra))
    size = _clip(polygons, size, _left_of(left, apex, extra))
    size = _clip(polygons, size, _difference(_Ramp(0.0, 0.0, 1.0), _progress(sector)))
    # A far side that is seen nearly edge on does not close the widened sector, so both ends are also cut square.
    ahead = _left_of(apex, (apex[0] + right[1] - apex[1], apex[1] - right[0] + apex[0]), 0.0)
    furthest = max(_value(ahead, right[0], right[1]), _value(ahead, left[0], left[1]))
    size = _clip(polygons, size, ahead)
    return _clip(polygons, size, _difference(_Ramp(0.0, 0.0, furthest), ahead))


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
def _measure(polygon: Floats, bases: PieceArrays, height: _Ramp, in_plan: bool, found: Floats) -> None:
    """Take in a crossed part. Each distance is convex, so along a side the nearer is greatest at an end or a tie."""
    for at in range(len(polygon)):
        following = polygon[(at + 1) % len(polygon)]
        x, y = polygon[at, 0], polygon[at, 1]
        side = PlanLine(x, y, following[0] - x, following[1] - y)
        to_shooter, to_target = _distances(bases, height, in_plan, side, 0.0)
        found[2] = max(found[2], min(to_shooter, to_target))
        for which in range(2):
            found[which] = min(found[which], _least_along(bases, which, height, in_plan, side))

        starts_nearer_shooter = to_shooter < to_target
        to_shooter, to_target = _distances(bases, height, in_plan, side, 1.0)
        if (to_shooter < to_target) == starts_nearer_shooter:
            continue
        before, after = 0.0, 1.0
        for _ in range(_BISECTIONS):
            middle = (before + after) / 2
            to_shooter, to_target = _distances(bases, height, in_plan, side, middle)
            before, after = (middle, after) if (to_shooter < to_target) == starts_nearer_shooter else (before, middle)
        found[2] = max(found[2], min(to_shooter, to_target))


@inner
def _least_along(bases: PieceArrays, which: int, height: _Ramp, in_plan: bool, side: PlanLine) -> float:
    """The least distance from a side to a base, tried at its start and where it is nearest to each of the corners."""
    base = bases.records[which]
    rise = 0.0 if in_plan else height.east * side.east + height.north * side.north
    least = _distance(bases.corners, base, height, in_plan, side.x, side.y)
    for row in range(base["first"], base["end"]):
        x, y = corner_at(bases.corners, base, row)
        along, _ = in_line_terms(side, x, y)
        along += rise * (base["bottom"] - _value(height, side.x, side.y))
        share = along / max(side.east**2 + side.north**2 + rise**2, 1.0)
        if 0 < share < 1:
            x, y = side.x + share * side.east, side.y + share * side.north
            least = min(least, _distance(bases.corners, base, height, in_plan, x, y))
    return least


@inner
def _distances(bases: PieceArrays, height: _Ramp, in_plan: bool, side: PlanLine, share: float) -> tuple[float, float]:
    x, y = side.x + share * side.east, side.y + share * side.north
    to_shooter = _distance(bases.corners, bases.records[0], height, in_plan, x, y)
    return to_shooter, _distance(bases.corners, bases.records[1], height, in_plan, x, y)


@inner
def _distance(corners: Ints, base: Record, height: _Ramp, in_plan: bool, x: float, y: float) -> float:
    """From the point of the fan over (x, y) to a base."""
    least_squared = math.inf
    is_inside = base["end"] - base["first"] > 2
    for row in range(base["first"], base["end"]):
        start, end = corner_at(corners, base, row), corner_at(corners, base, next_row(base, row))
        edge = PlanLine(float(start[0]), float(start[1]), float(end[0] - start[0]), float(end[1] - start[1]))
        along, left = in_line_terms(edge, x, y)
        share = min(max(along / max(edge.east**2 + edge.north**2, 1.0), 0.0), 1.0)
        least_squared = min(
            least_squared, (edge.x + share * edge.east - x) ** 2 + (edge.y + share * edge.north - y) ** 2
        )
        is_inside = is_inside and left >= 0
    level = 0.0 if is_inside else max(math.sqrt(least_squared) - base["radius"], 0.0)
    return level if in_plan else math.hypot(level, _value(height, x, y) - MARGIN - base["bottom"])

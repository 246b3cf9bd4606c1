"""The shaft between two bodies: the pieces that may be in it, and the kernels' working space."""

import math
from typing import NamedTuple

import numpy as np

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.intervisibility.pieces import PieceArrays, PlanLine, Record, Records, in_line_terms, side_of
from crestline.geometry.intervisibility.tolerances import MARGIN
from crestline.geometry.primitives.lattice import Floats, Ints

IGNORED, OPAQUE = -2, -1
"""An obstacle's role for one pair of bodies. Any other is the number of the allowance that it draws on."""

_PLACES = ("enter", "leave", "left_enter", "left_leave", "right_enter", "right_leave")
CUT = np.dtype([*((field, float) for field in (*_PLACES, "bottom", "top")), ("role", np.int64)])
"""A prism that every line of a bundle has entered by one place, and that none leaves before another."""

_POINTS = ("low_place", "low_z", "high_place", "high_z")
SHADOW = np.dtype([*((field, float) for field in _POINTS), ("low_edge", np.int64), ("high_edge", np.int64)])
"""The lines in an upright plane that pass above one point and below another. Either may be on an edge of a mesh."""

_SHADOWS_OF_A_PIECE = 12
"""A slope casts four, on each of the three lines that stand for a line with width."""

_DEEPEST = 128
"""Room for a depth-first search. Each of two lengths under 2**30 is halved fewer than 30 times."""


class Shaft(NamedTuple):
    pieces: Records
    corners: Ints
    half_width: int
    roles: Ints
    """For each obstacle."""
    allowances: Floats
    nearby: Ints
    """Numbers of pieces. A `count` argument says how many of the first are still of interest."""
    cuts: Records
    shadows: Records
    bundles: Floats


class BodyPair(NamedTuple):
    corners: Ints
    observer: Record
    target: Record


def new_shaft(pieces: PieceArrays, width: int, obstacles: int, allowances: int) -> Shaft:
    """Working space for one thread. The roles and allowances are yet to be filled in."""
    size = len(pieces.records)
    return Shaft(
        pieces.records,
        pieces.corners,
        half_width=int(width + 1) // 2,
        roles=np.empty(obstacles, np.int64),
        allowances=np.empty(allowances),
        nearby=np.empty(size, np.int64),
        cuts=np.empty(size, CUT),
        shadows=np.empty(size * _SHADOWS_OF_A_PIECE, SHADOW),
        bundles=np.empty((_DEEPEST, 5)),
    )


@inner
def axis_of(pair: BodyPair) -> PlanLine:
    """From the observer's centre towards the target's, with a direction of length 1."""
    x, y = float(pair.observer["x"]), float(pair.observer["y"])
    east, north = pair.target["x"] - x, pair.target["y"] - y
    length = math.hypot(east, north)
    if length == 0:
        return PlanLine(x, y, 1.0, 0.0)
    return PlanLine(x, y, east / length, north / length)


@inlined
def shifted(line: PlanLine, left: float) -> PlanLine:
    """A line moved sideways by a multiple of the length of its direction."""
    return PlanLine(line.x - left * line.north, line.y + left * line.east, line.east, line.north)


@inlined
def grown_radius(shaft: Shaft, piece: Record) -> float:
    """A piece's radius as the search takes it. Screens have no margin, so that an allowance includes its own value."""
    margin = MARGIN if shaft.roles[piece["owner"]] == OPAQUE else 0
    return float(piece["radius"] + shaft.half_width + margin)


@inner
def gather(shaft: Shaft, pair: BodyPair) -> int:
    """List the pieces that count and that meet a box round both bodies. Returns how many there are."""
    axis = axis_of(pair)
    length, _ = in_line_terms(axis, pair.target["x"], pair.target["y"])
    reach = float(max(pair.observer["reach"], pair.target["reach"]))
    bottom = min(pair.observer["bottom"], pair.target["bottom"])
    top = max(pair.observer["top"], pair.target["top"])
    count = 0
    for number in range(len(shaft.pieces)):
        piece = shaft.pieces[number]
        if shaft.roles[piece["owner"]] == IGNORED or piece["top"] <= bottom or piece["bottom"] >= top:
            continue
        along, left = in_line_terms(axis, piece["x"], piece["y"])
        both_reaches = reach + piece["reach"] + shaft.half_width + MARGIN
        if abs(left) > both_reaches or along < -both_reaches or along > length + both_reaches:
            continue
        shaft.nearby[count] = number
        count += 1
    return keep_between(shaft, count, shifted(axis, reach), shifted(axis, -reach))


@inner
def keep_between(shaft: Shaft, count: int, left: PlanLine, right: PlanLine) -> int:
    """Bring to the front the pieces that reach between two lines. None is lost, so an earlier count stays good."""
    kept = 0
    for at in range(count):
        number = shaft.nearby[at]
        piece = shaft.pieces[number]
        radius = grown_radius(shaft, piece)
        if side_of(shaft.corners, piece, radius, left) <= 0 <= side_of(shaft.corners, piece, radius, right):
            shaft.nearby[at] = shaft.nearby[kept]
            shaft.nearby[kept] = number
            kept += 1
    return kept


@inlined
def set_cut(cut: Record, enter: float, leave: float, piece: Record, role: int) -> None:
    cut["enter"] = enter
    cut["leave"] = leave
    cut["bottom"] = piece["bottom"]
    cut["top"] = piece["top"]
    cut["role"] = role

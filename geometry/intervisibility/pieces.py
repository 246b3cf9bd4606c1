"""The convex pieces that bodies and obstacles are made of, and what a line in plan meets of one.

In plan, a piece is everything within a radius of a convex polygon. So a round base is one corner with a radius, and
growing a piece by half the width of a line only adds to its radius.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.primitives.bodies import Chord
from crestline.geometry.primitives.lattice import Ints

Record: TypeAlias = np.void
Records: TypeAlias = NDArray[np.void]

PRISM, FACE, SLOPE = range(3)
"""The kinds of piece: an upright prism, a triangle, and a triangle that is solid down to the piece's bottom."""

_FIELDS = ("x", "y", "reach", "radius", "bottom", "top", "first", "end", "owner", "kind")
PIECE = np.dtype([(field, np.int64) for field in _FIELDS])
"""A piece lies within `reach` of (x, y). Its corners are the rows from `first` to `end`, measured from there."""

EAST, NORTH, HEIGHT, EDGE = range(4)
"""The columns of a corner. Only a triangle's has a height, and a number for the edge that starts at it."""


class PieceArrays(NamedTuple):
    records: Records
    corners: Ints


class PlanLine(NamedTuple):
    """The points (x, y) + u × (east, north). Places along it are values of u."""

    x: float
    y: float
    east: float
    north: float


def prism_piece(x: int, y: int, corners: Ints, radius: int, bottom: int, top: int) -> PieceArrays:
    reach = math.ceil(np.hypot(*corners.T).max()) + radius
    record = np.array([(x, y, reach, radius, bottom, top, 0, len(corners), 0, PRISM)], PIECE)
    return PieceArrays(record, np.hstack([corners, np.zeros_like(corners)]))


def joined_pieces(parts: Sequence[PieceArrays], first_owners: Sequence[int]) -> PieceArrays:
    """Several sets of pieces as one, with a number added to the owners in each."""
    if not parts:
        return PieceArrays(np.zeros(0, PIECE), np.zeros((0, 4), np.int64))
    # Joining bytes is many times quicker than `concatenate`, which compares the fields of every part.
    records = np.frombuffer(bytearray().join(part.records.tobytes() for part in parts), PIECE)
    sizes = records["end"] - records["first"]
    records["end"] = sizes.cumsum()
    records["first"] = records["end"] - sizes
    records["owner"] += np.repeat(first_owners, [len(part.records) for part in parts])
    return PieceArrays(records, np.concatenate([part.corners for part in parts]))


@inlined
def corner_at(corners: Ints, piece: Record, row: int) -> tuple[int, int]:
    return piece["x"] + corners[row, EAST], piece["y"] + corners[row, NORTH]


@inlined
def next_row(piece: Record, row: int) -> int:
    return row + 1 if row + 1 < piece["end"] else int(piece["first"])


@inlined
def in_line_terms(line: PlanLine, x: float, y: float) -> tuple[float, float]:
    """How far a point is along a line, and to the left of it. Both are multiplied by the length of its direction."""
    east, north = x - line.x, y - line.y
    return east * line.east + north * line.north, north * line.east - east * line.north


@inner
def furthest_point(corners: Ints, piece: Record, radius: float, east: float, north: float) -> tuple[float, float]:
    """The point of a piece that is furthest along a unit vector."""
    best_row = piece["first"]
    best = -math.inf
    for row in range(piece["first"], piece["end"]):
        along = corners[row, EAST] * east + corners[row, NORTH] * north
        if along > best:
            best = along
            best_row = row
    x, y = corner_at(corners, piece, best_row)
    return x + radius * east, y + radius * north


@inner
def side_of(corners: Ints, piece: Record, radius: float, line: PlanLine) -> int:
    """1 if a piece is wholly to the left of a line, −1 if it is wholly to the right, and otherwise 0."""
    limit = radius * math.sqrt(line.east**2 + line.north**2)
    least = math.inf
    most = -math.inf
    for row in range(piece["first"], piece["end"]):
        x, y = corner_at(corners, piece, row)
        _, left = in_line_terms(line, x, y)
        least = min(least, left)
        most = max(most, left)
    return int(least > limit) - int(most < -limit)


@inner
def chord_of(corners: Ints, piece: Record, radius: float, line: PlanLine) -> Chord:
    """Where a line is within a radius of a piece's polygon: in a disc at a corner, or in a band along an edge."""
    length_squared = line.east**2 + line.north**2
    limit = radius * math.sqrt(length_squared)
    enter = math.inf
    leave = -math.inf
    x, y = corner_at(corners, piece, piece["end"] - 1)
    last_along, last_left = in_line_terms(line, x, y)
    for row in range(piece["first"], piece["end"]):
        x, y = corner_at(corners, piece, row)
        along, left = in_line_terms(line, x, y)
        if abs(left) <= limit:
            half = math.sqrt(limit * limit - left * left)
            enter = min(enter, along - half)
            leave = max(leave, along + half)
        if left != last_left and min(left, last_left) <= limit and max(left, last_left) >= -limit:
            forward, sideways = along - last_along, left - last_left
            scale = limit / math.sqrt(forward**2 + sideways**2)
            for shift in (scale, -scale):
                share = (shift * forward - last_left) / sideways
                if 0 <= share <= 1:
                    place = last_along + share * forward + shift * sideways
                    enter = min(enter, place)
                    leave = max(leave, place)
        last_along, last_left = along, left
    return Chord(enter / length_squared, leave / length_squared)

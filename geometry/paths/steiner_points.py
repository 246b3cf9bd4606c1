"""Steiner points: the extra points along a side at which a search may bend a path.

They are set close together near some foci, such as the ends of the path, and further apart away from them. A path
that must bend a little to one side of the ideal place loses least when its legs are long.
"""

from typing import NamedTuple

import numpy as np

from crestline.geometry.backend.compiling import inlined, inner, kernel
from crestline.geometry.paths.subdivision import NO_SIDE, Triangulation, corner_point, side_vector
from crestline.geometry.paths.vectors import Vec2, distance, norm, point_along
from crestline.geometry.primitives.lattice import Bools, Floats, Ints


class SteinerPoints(NamedTuple):
    """Side n has the points from `first[n]` up to `first[n + 1]`, in order. A path enters its triangle by them."""

    first: Ints
    share: Floats
    """By point: how far along its side it is, from 0 to 1."""


class Spacing(NamedTuple):
    """Points are `least` apart at a focus, and `growth` further apart for each step from it, up to `most`."""

    least: float
    growth: float
    most: float = np.inf


def steiner_points_on(mesh: Triangulation, sides: Bools, foci: Floats, spacing: Spacing) -> SteinerPoints:
    """Points on the chosen sides, closest together at the N × 2 foci."""
    in_floats = Spacing(*map(float, spacing))  # A whole number would have the kernel compiled a second time.
    return SteinerPoints(*_count_and_place(mesh, sides, np.ascontiguousarray(foci), in_floats))


@inlined
def has_points(points: SteinerPoints, side: int) -> bool:
    return bool(side != NO_SIDE and points.first[side] < points.first[side + 1])


@inner
def first_point_from(points: SteinerPoints, side: int, share: float) -> int:
    """The first point on a side that is at or beyond a share of its length, by binary search."""
    first = points.first[side]
    stop = points.first[side + 1]
    while first < stop:
        middle = (first + stop) // 2
        if points.share[middle] < share:
            first = middle + 1
        else:
            stop = middle
    return int(first)


@kernel
def _count_and_place(mesh: Triangulation, sides: Bools, foci: Floats, spacing: Spacing) -> tuple[Ints, Floats]:
    first = np.empty(len(sides) + 1, np.int64)
    count = _place(mesh, sides, foci, spacing, SteinerPoints(first, np.empty(0, np.float64)))
    share = np.empty(count, np.float64)
    _place(mesh, sides, foci, spacing, SteinerPoints(first, share))
    return first, share


@inner
def _place(mesh: Triangulation, sides: Bools, foci: Floats, spacing: Spacing, points: SteinerPoints) -> int:
    """Write as many of the points as there is room for, and return how many there are in all."""
    count = 0
    for side in range(len(sides)):
        points.first[side] = count
        if not sides[side]:
            continue
        start = corner_point(mesh, side)
        edge = side_vector(mesh, side)
        length = norm(edge)
        share = 0.0
        while True:
            gap = _gap_at(point_along(start, edge, share), foci, spacing) / length
            if share + gap >= 1:
                break
            halfway_to_end = (share + 1) / 2  # This keeps the last point from crowding the corner.
            share = min(share + gap, halfway_to_end)
            if count < len(points.share):
                points.share[count] = share
            count += 1
    points.first[len(sides)] = count
    return count


@inlined
def _gap_at(point: Vec2, foci: Floats, spacing: Spacing) -> float:
    nearest = np.inf
    for focus in range(len(foci)):
        nearest = min(nearest, distance(point, Vec2(foci[focus, 0], foci[focus, 1])))
    return min(spacing.least + spacing.growth * nearest, spacing.most)

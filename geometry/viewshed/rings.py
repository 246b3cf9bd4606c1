"""Joining the trapezoids of four quarters into polygons.

On the ray between two sectors, the ends of their sides are merged in order of depth. Each pair then encloses a part of
the ray that is seen from just one sector, which is an edge of the outline, usually of no length. So every side has a
neighbour at each end, and the rings close whatever the rounding. Corners that do not turn are then dropped.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely

from crestline.geometry.backend.compiling import inlined, inner, kernel
from crestline.geometry.primitives.lattice import Floats, Ints, Shape
from crestline.geometry.viewshed.quarters import EAST, NORTH, SOUTH, WEST, Quarter, compass
from crestline.geometry.viewshed.records import Records
from crestline.geometry.viewshed.trapezoids import Trapezoids

HAIR = 2e-3
"""Steps: under a hundred-millionth of an inch. A corner this near a straight line, or a lattice line, is on it."""

_CLOCKWISE = (NORTH, EAST, SOUTH, WEST)
_EAST, _NORTH, _DEPTH = range(3)
"""The columns for an end of a side. Side n has the ends 2n and 2n + 1, in clockwise order."""
_NO_RING = -1


class _TracedRings(NamedTuple):
    """Corners from the eye; where each ring's start; and for each ring its area, and a number for its polygon."""

    corners: Floats
    starts: Ints
    areas: Floats
    polygons: Ints


def region_of(parts: Sequence[tuple[Quarter, Trapezoids]], steps: float) -> Shape:
    """The valid polygons that the trapezoids round an eye make up, at `steps` to the unit."""
    ends = np.empty((2 * sum(len(found.sides) for _, found in parts), 3))
    sizes = []
    used = 0
    for quarter, found in sorted(parts, key=lambda part: _CLOCKWISE.index(part[0].direction)):
        sizes.append(_place_ends(quarter, found.sectors, found.sides, ends[used:]))
        used += 2 * len(found.sides)
    rings = _trace_rings(ends, np.cumsum(np.concatenate([[0], *sizes])))

    corner_counts = np.diff(rings.starts)
    kept = np.flatnonzero(corner_counts)
    if len(kept) == 0:
        return shapely.MultiPolygon()
    eye = parts[0][0].x, parts[0][0].y
    outlines = shapely.linearrings(
        (rings.corners + eye) / steps, indices=np.repeat(range(len(kept)), corner_counts[kept])
    )
    shells_first = np.lexsort((-rings.areas[kept], rings.polygons[kept]))
    _, polygon_of = np.unique(rings.polygons[kept][shells_first], return_inverse=True)
    region = shapely.multipolygons(shapely.polygons(outlines[shells_first], indices=polygon_of))
    if region.is_valid:
        return region
    # A ring touches itself where two parts meet at a point.
    return as_polygons(shapely.make_valid(region, method="structure", keep_collapsed=False))


def as_polygons(shape: Shape) -> Shape:
    """The parts of a shape that have area, as one multipolygon."""
    parts = shapely.get_parts(shapely.get_parts(shape))
    return shapely.MultiPolygon(list(parts[shapely.area(parts) > 0]))


@kernel
def _place_ends(quarter: Quarter, sectors: Records, sides: Records, ends: Floats) -> Ints:
    """Fill in the ends of a quarter's sides, taking its sectors clockwise. Returns how many sides each then has."""
    is_mirrored = quarter.direction in (EAST, SOUTH)
    sizes = np.empty(len(sectors), np.int64)
    end = 0
    for number in range(len(sectors)):
        sector = sectors[len(sectors) - 1 - number if is_mirrored else number]
        first, last = sector.first_tan_azimuth, sector.last_tan_azimuth
        sizes[number] = sector.end_side - sector.first_side
        for side in sides[sector.first_side : sector.end_side]:
            for ray in (last, first) if is_mirrored else (first, last):
                depth = 1 / (side.ahead + side.growth * ray)
                east, north = compass(quarter, ray * depth, depth)
                ends[end, _EAST], ends[end, _NORTH] = _settled(east), _settled(north)
                ends[end, _DEPTH] = depth
                end += 1
    return sizes


@inlined
def _settled(coordinate: float) -> float:
    """So that a corner of the terrain comes out just as it was given."""
    whole = float(np.rint(coordinate))
    return whole if abs(coordinate - whole) < HAIR else coordinate


@kernel
def _trace_rings(ends: Floats, sector_starts: Ints) -> _TracedRings:
    side_count = len(ends) // 2
    neighbours = np.empty(len(ends), np.int64)
    sector_count = len(sector_starts) - 1
    for sector in range(sector_count):
        following = (sector + 1) % sector_count
        leaving = sector_starts[sector], sector_starts[sector + 1]
        arriving = sector_starts[following], sector_starts[following + 1]
        _pair_ends(ends, leaving, arriving, neighbours)

    ring_of = np.full(side_count, _NO_RING)
    corners = np.empty((len(ends), 2))
    starts = np.zeros(side_count + 1, np.int64)
    areas = np.empty(side_count)
    count = 0
    for side in range(side_count):
        if ring_of[side] == _NO_RING:
            ring = corners[starts[count] :]
            size = _follow_ring(ends, neighbours, side, count, ring_of, ring)
            areas[count] = _area_of(ring, size)
            starts[count + 1] = starts[count] + size
            count += 1

    # The two sides of a trapezoid belong to one polygon, and that ties each hole to its shell: a union-find.
    polygons = np.arange(count)
    for near_side in range(0, side_count, 2):
        polygons[_root(polygons, ring_of[near_side])] = _root(polygons, ring_of[near_side + 1])
    for number in range(count):
        polygons[number] = _root(polygons, number)
    return _TracedRings(corners[: starts[count]], starts[: count + 1], areas[:count], polygons)


@inner
def _pair_ends(ends: Floats, leaving: tuple[int, int], arriving: tuple[int, int], neighbours: Ints) -> None:
    """Pair off the last ends of one range of sides and the first ends of another, from the eye outward."""
    old, old_end = leaving
    new, new_end = arriving
    waiting = -1
    while old < old_end or new < new_end:
        if new == new_end or (old < old_end and ends[2 * old + 1, _DEPTH] <= ends[2 * new, _DEPTH]):
            end = 2 * old + 1
            old += 1
        else:
            end = 2 * new
            new += 1
        if waiting < 0:
            waiting = end
        else:
            neighbours[waiting] = end
            neighbours[end] = waiting
            waiting = -1


@inner
def _follow_ring(ends: Floats, neighbours: Ints, side: int, number: int, ring_of: Ints, ring: Floats) -> int:
    """Fill `ring` with the corners of the ring that a side is on. Returns how many, or 0 if it encloses nothing."""
    size = 0
    end = 2 * side
    while ring_of[end >> 1] == _NO_RING:
        ring_of[end >> 1] = number
        for reached in (end, end ^ 1):
            ring[size, _EAST], ring[size, _NORTH] = ends[reached, _EAST], ends[reached, _NORTH]
            while size >= 2 and _is_straight(ring, size - 2, size - 1, size):
                ring[size - 1, _EAST], ring[size - 1, _NORTH] = ring[size, _EAST], ring[size, _NORTH]
                size -= 1
            size += 1
        end = neighbours[end ^ 1]

    first = 0
    while size - first >= 3:
        if _is_straight(ring, size - 2, size - 1, first):
            size -= 1
        elif _is_straight(ring, size - 1, first, first + 1):
            first += 1
        else:
            for corner in range(first, size):
                ring[corner - first, _EAST], ring[corner - first, _NORTH] = ring[corner, _EAST], ring[corner, _NORTH]
            return size - first
    return 0


@inlined
def _is_straight(ring: Floats, one: int, middle: int, other: int) -> bool:
    """Whether three corners are in line. A spike that goes out and back is too."""
    ax, ay = ring[one, _EAST] - ring[middle, _EAST], ring[one, _NORTH] - ring[middle, _NORTH]
    bx, by = ring[other, _EAST] - ring[middle, _EAST], ring[other, _NORTH] - ring[middle, _NORTH]
    longer_arm = math.sqrt(max(ax * ax + ay * ay, bx * bx + by * by))
    return bool(abs(ax * by - ay * bx) <= HAIR * longer_arm)


@inlined
def _area_of(ring: Floats, size: int) -> float:
    twice = 0.0
    for corner in range(size):
        previous = corner - 1 if corner else size - 1
        twice += ring[previous, _EAST] * ring[corner, _NORTH] - ring[previous, _NORTH] * ring[corner, _EAST]
    return abs(twice) / 2


@inlined
def _root(parents: Ints, member: int) -> int:
    while parents[member] != member:
        parents[member] = parents[parents[member]]
        member = parents[member]
    return member

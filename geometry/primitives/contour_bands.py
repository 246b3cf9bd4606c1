r"""The slope between one contour and the next, as triangles.

      low  o-----------o-----------o                  The band is triangulated between its lower outline and whatever
           | \       /   \       / |                  is a step higher: the next outlines, and any summit or ridge.
           |   \   /       \   /   |
      high +-----#-----------#-----+

In a spur, a valley or a saddle, that leaves sides which join two corners of one height, and so false terraces. Such a
side is flipped if that makes the ground no steeper than it must be, so a convex top is a cone. Any other is split, and
its middle gets a height by its distances from the two outlines. So every height lies between the band's own two.

Where the outlines run together the band has no width, and the ground has a cliff. Lengths are in lattice steps.
"""

import math
from collections.abc import Sequence
from functools import cache
from itertools import pairwise, product
from typing import NamedTuple

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import WELD, Bools, Floats, Ints, Shape
from crestline.geometry.primitives.triangulation import Corner, DelaunayMesh, Side, middle_of, turn

_STEEPENING = 1.5
"""How much steeper than the shortest way between the outlines a flip may leave a triangle."""
_ON_OUTLINE = 1.0
"""A corner where two outlines cross is rounded, so it is only this near to each."""


class ContourBand(NamedTuple):
    polygon: Shape
    upper: Shape
    """The outlines of the next level."""
    crests: Sequence[Shape]
    """Points and lines within the polygon, which are as high as those."""
    direction: complex
    """Any that turns with the table."""


def band_triangles(band: ContourBand, low: int, high: int, table_size: tuple[int, int]) -> Ints:
    """N × 3 × 3 corners, anticlockwise. A band with nothing higher, or nothing lower, is level."""
    surface = _BandSurface(band, table_size)
    shares = surface.shares
    corners = [[(*p, low + round(shares[p] * (high - low))) for p in triangle] for triangle in surface.mesh.triangles]
    return np.array(corners, np.int64).reshape(-1, 3, 3)


class _BandSurface:
    """`shares` has how far up the step each corner is, from 0 to 1."""

    def __init__(self, band: ContourBand, table_size: tuple[int, int]) -> None:
        self.mesh = DelaunayMesh(band.polygon, band.direction)
        outline = self.mesh.outer_sides()
        ends = np.array(outline, np.float64).reshape(-1, 2, 2)
        is_upper = shapely.dwithin(band.upper, shapely.points(ends.mean(axis=1)), _ON_OUTLINE)
        ends_are_high = shapely.dwithin(band.upper, shapely.points(ends), _ON_OUTLINE)
        is_upper &= ends_are_high.all(axis=1)
        self.shares = {start: float(is_high) for (start, _), is_high in zip(outline, ends_are_high[:, 0], strict=True)}
        for crest in band.crests:
            self._add_crest([(round(x), round(y)) for x, y in crest.coords])

        is_cut = _is_cut_by_table_edge(outline, ends, is_upper, self.shares, table_size)
        if (is_upper | is_cut).all() and not is_upper.all():
            is_cut[:] = False
        high_corners = [corner for corner, share in self.shares.items() if share]
        if is_upper.all() or not high_corners:
            return
        self._lows = shapely.STRtree(shapely.linestrings(ends[~is_upper & ~is_cut]))
        highs = [*shapely.linestrings(ends[is_upper]), *shapely.points(high_corners), *band.crests]
        self._highs = shapely.STRtree(highs)

        cut_sides = [side for side, cut in zip(outline, is_cut, strict=True) if cut]
        feet = {corner for side, cut in zip(outline, is_cut, strict=True) if not cut for corner in side}
        self._interpolate([start for start, _ in cut_sides if start not in feet and not self.shares[start]])
        spanning = ends_are_high.all(axis=1) & ~is_upper
        self._interpolate([self._split_outline(*outline[number]) for number in np.flatnonzero(spanning)])
        self._flip_level_sides()
        self._split_level_sides()

    def _add_crest(self, corners: list[Corner]) -> None:
        for corner in corners:
            self.mesh.add_point(corner)
        added = [corner for a, b in pairwise(corners) for corner in self.mesh.add_line(a, b)]
        self.shares |= dict.fromkeys([*corners, *added], 1.0)

    def _split_outline(self, a: Corner, b: Corner) -> Corner:
        """Halve a side of the lower outline whose ends are both high. Rounding outwards leaves no crack beside it."""
        x, y = middle_of(a, b)
        outside = (point for point in product((x, x + 1), (y, y + 1)) if turn(a, b, point) <= 0)
        middle = max(outside, key=lambda point: turn(a, b, point))
        self.mesh.make_delaunay(self.mesh.split(a, b, middle))
        return middle

    def _interpolate(self, corners: list[Corner]) -> None:
        if corners:
            to_low, to_high = _distances(self._lows, corners), _distances(self._highs, corners)
            self.shares |= zip(corners, (to_low / np.maximum(to_low + to_high, 1)).tolist(), strict=True)

    def _is_level(self, a: Corner, b: Corner) -> bool:
        return self.shares[a] == self.shares[b] and self.shares[a] in (0, 1)

    def _flip_level_sides(self) -> None:
        """Fan out from a corner of the other height, into the flat triangles that it faces squarely enough."""
        mesh, shares = self.mesh, self.shares

        @cache
        def least_run(apex: Corner) -> float:
            return float(_distances(self._lows if shares[apex] else self._highs, [apex])[0]) / _STEEPENING

        waiting = mesh.inner_sides()
        while waiting:
            a, b = waiting.pop()
            if not (self._is_level(a, b) and mesh.can_flip(a, b)):
                continue
            flat, apex = sorted((mesh.apex[a, b], mesh.apex[b, a]), key=lambda corner: shares[corner] != shares[a])
            if shares[flat] != shares[a] or shares[apex] != 1 - shares[a]:
                continue
            if min(abs(turn(end, flat, apex)) / math.dist(end, flat) for end in (a, b)) >= least_run(apex):
                waiting += mesh.flip(a, b)

    def _split_level_sides(self) -> None:
        middles: list[Corner] = []
        disturbed: list[Side] = []
        for a, b in [side for side in self.mesh.inner_sides() if self._is_level(*side)]:
            middle = middle_of(a, b)
            if around := self.mesh.split(a, b, middle):
                middles.append(middle)
                disturbed += [*around, *((start, middle) for start, _ in around)]
        self._interpolate(middles)
        self.mesh.make_delaunay(disturbed, may_join=lambda a, b: not self._is_level(a, b))


def _distances(shapes: shapely.STRtree, corners: list[Corner]) -> Floats:
    _, distances = shapes.query_nearest(shapely.points(corners), return_distance=True, all_matches=False)
    return np.asarray(distances)


def _is_cut_by_table_edge(
    outline: list[Side], ends: Floats, is_upper: Bools, shares: dict[Corner, float], table_size: tuple[int, int]
) -> Bools:
    """The sides that run up to a higher contour on or beyond the table's edge. There the hill is cut, not ended."""
    is_beyond = np.dstack([ends <= WELD, ends >= np.subtract(table_size, WELD)])
    is_on_edge = (is_beyond[:, 0] & is_beyond[:, 1]).any(axis=1)
    waiting = set(np.flatnonzero(is_on_edge & ~is_upper).tolist())
    reached = {corner for corner, share in shares.items() if share}
    is_cut = np.zeros(len(outline), bool)
    while joined := [number for number in waiting if reached.intersection(outline[number])]:
        is_cut[joined] = True
        reached.update(*(outline[number] for number in joined))
        waiting.difference_update(joined)
    return is_cut

"""The surface of the sloped hills, all merged, as triangles on the lattice. Shapes are in lattice steps.

The outline of level n is at the height of n − 1 steps. Each band between one level's outlines and the next is filled by
`contour_bands`. Where a stepped contour is higher than a slope, the slope is hidden inside it.
"""

import math
import pickle
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from shapely.ops import nearest_points

from crestline.geometry.primitives.contour_bands import ContourBand, band_triangles
from crestline.geometry.primitives.lattice import WELD, Floats, Ints, Shape
from crestline.geometry.primitives.medial_axis import half_width
from crestline.geometry.primitives.outlines import areas
from crestline.geometry.primitives.reliefs import NO_TRIANGLES, clipped

_DEFAULT_RIDGE_INSET = 0.25
"""A ridge that nobody drew keeps this share of its top's half-width from the outline, so that it ends in no cliff."""


class HillPlan(NamedTuple):
    """A hill's contours from its first `level` up, and its crest."""

    level: int
    contours: Sequence[Shape]
    is_sloped: bool
    summit: Floats | None
    ridges: Sequence[Floats]
    has_own_ridge: bool


class Slopes:
    """`triangles` is N × 3 × 3 corners, anticlockwise. Each has its level in `levels`, and its hill in `hills`."""

    def __init__(self, hills: Sequence[HillPlan], step: int, table_size: tuple[int, int]) -> None:
        self._plans = hills
        self._polygons: list[tuple[int, Shape]] = []
        triangles, levels = [NO_TRIANGLES], []
        for level in sorted({level for hill in hills if hill.is_sloped for level in _levels_of(hill)}):
            for band in self._bands(level):
                own = band_triangles(band, (level - 1) * step, level * step, table_size)
                if own[..., 2].any():
                    self._polygons.append((level, band.polygon))
                    triangles.append(own)
                    levels += [level] * len(own)
        self.triangles = np.concatenate(triangles)
        self.levels = np.array(levels, np.int64)
        self._covered: dict[int, Shape] = {}
        self._tree = shapely.STRtree(shapely.polygons(self.triangles[..., :2].astype(np.float64)))
        self.hills = self._owners()

    def over(self, shape: Shape, above_level: int = 0, up_to_level: float = math.inf) -> Ints:
        """The triangles of some levels, cut to a shape."""
        near = np.sort(self._tree.query(shape))
        near = near[(above_level < self.levels[near]) & (self.levels[near] <= up_to_level)]
        return clipped(self.triangles[near], self._tree.geometries[near], shape) if len(near) else NO_TRIANGLES

    def plan(self, above_level: int = 0) -> Shape:
        """What the triangles of the higher levels cover."""
        if above_level not in self._covered:
            self._covered[above_level] = _merged([polygon for level, polygon in self._polygons if level > above_level])
        return self._covered[above_level]

    def _bands(self, level: int) -> Iterator[ContourBand]:
        here = [(hill, _contour(hill, level)) for hill in self._plans if hill.is_sloped and level in _levels_of(hill)]
        upper = _merged([_contour(hill, level + 1) for hill in self._plans if level + 1 in _levels_of(hill)])
        outlines = upper.boundary
        shapely.prepare(outlines)
        between = shapely.difference(_merged([contour for _, contour in here]), upper, grid_size=1)
        for polygon in shapely.get_parts(areas(between)):
            if polygon.is_empty:
                continue
            hills = [hill for hill, contour in here if contour.intersects(polygon)] or [here[0][0]]
            crests = [part for hill in hills if level == _levels_of(hill)[-1] for part in _crest_within(hill, polygon)]
            start, end = shapely.get_coordinates(hills[0].contours[0])[:2]
            yield ContourBand(polygon, outlines, _noded(crests), complex(*(end - start)))

    def _owners(self) -> Ints:
        """Each triangle belongs to the hill whose contour of its level it is deepest in."""
        owners = np.zeros(len(self.triangles), np.int64)
        depths = np.full(len(self.triangles), -np.inf)
        centres = shapely.points(self.triangles[..., :2].mean(axis=1))
        for number, hill in enumerate(self._plans):
            for level in _levels_of(hill) if hill.is_sloped else ():
                contour = _contour(hill, level)
                near = self._tree.query(contour)
                near = near[self.levels[near] == level]
                depth = shapely.distance(contour.boundary, centres[near])
                depth[~shapely.intersects(contour, centres[near])] *= -1
                is_deeper = depth > depths[near]
                owners[near[is_deeper]] = number
                depths[near[is_deeper]] = depth[is_deeper]
        return owners


@dataclass(frozen=True)
class _SlopeRequest:
    """Equal when the hills are the same. Their `plans` hold arrays and shapes, so `key` stands for those."""

    key: bytes
    step: int
    table_size: tuple[int, int]
    plans: Sequence[HillPlan] = field(compare=False)


def slopes_of(hills: Sequence[HillPlan], step: int, table_size: tuple[int, int]) -> Slopes:
    """The last few are kept, so that changing a wall does not cut the hills into triangles again."""
    return _slopes_for(_SlopeRequest(pickle.dumps(hills), step, table_size, hills))


@lru_cache(maxsize=4)
def _slopes_for(request: _SlopeRequest) -> Slopes:
    return Slopes(request.plans, request.step, request.table_size)


def _levels_of(hill: HillPlan) -> range:
    return range(hill.level, hill.level + len(hill.contours))


def _contour(hill: HillPlan, level: int) -> Shape:
    return hill.contours[level - hill.level]


def _merged(shapes: Sequence[Shape]) -> Shape:
    return areas(shapely.union_all(shapes, grid_size=1)) if shapes else shapely.MultiPolygon()


def _crest_within(hill: HillPlan, band: Shape) -> list[Shape]:
    """As much of a hill's ridge as is in a band, or else its summit. Either is kept just inside the outline."""
    if hill.summit is None:
        return []
    top = hill.contours[-1]
    inside = shapely.intersection(band, top).buffer(-WELD, join_style="mitre")
    if hill.ridges:
        inset = 0.0 if hill.has_own_ridge else _DEFAULT_RIDGE_INSET * half_width(top)
        ridges = shapely.MultiLineString(list(hill.ridges)).intersection(top.buffer(-inset)).intersection(inside)
        if ridges.length > WELD:
            return [part for part in shapely.get_parts(ridges) if part.length]
    summit = shapely.Point(hill.summit)
    return [nearest_points(inside, summit)[0]] if shapely.dwithin(inside, summit, 4 * WELD) else []


def _noded(crests: Sequence[Shape]) -> list[Shape]:
    """Crests on the lattice, with a corner wherever two of them cross."""
    return [part for part in shapely.get_parts(shapely.union_all(crests, grid_size=1)) if not part.is_empty]

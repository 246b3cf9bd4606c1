"""The height of the ground: all the hills' contours, merged level by level, and the surface of the slopes."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import Ints, Shape
from crestline.geometry.primitives.outlines import areas, overlap
from crestline.geometry.primitives.prisms import Prism
from crestline.geometry.primitives.reliefs import NO_TRIANGLES, Relief, level_triangles
from crestline.terrain_models.document.scale import Scale
from crestline.terrain_models.table.slopes import Slopes


@dataclass(frozen=True)
class Contour:
    """One step of a hill. Level 1 stands on the table top."""

    level: int
    bottom: float
    top: float
    geometry: Shape = field(repr=False)


class TrueShape(NamedTuple):
    """What is level, as prisms in the table's units; and what slopes, as reliefs in lattice steps."""

    prisms: tuple[Prism, ...] = ()
    reliefs: tuple[Relief, ...] = ()


class Ground:
    """Areas of ground, in the table's units. For the height at a point, ask the table.

    `contours` are those of the stepped hills. Triangles are N × 3 × 3 corners in lattice steps, anticlockwise.
    """

    def __init__(
        self, contours: Sequence[Contour], scale: Scale, sloped: Sequence[Contour] = (), slopes: Slopes | None = None
    ) -> None:
        self.scale = scale
        self.slopes = slopes
        self._contours = tuple(contours)
        self._sloped = tuple(sloped)
        self._on_lattice = [scale.to_lattice(contour.geometry) for contour in contours]
        self._tree = shapely.STRtree([contour.geometry for contour in contours])

    @cached_property
    def levels(self) -> tuple[Contour, ...]:
        """One merged contour for each level, lowest first, of all the hills."""
        return _merged(self._contours + self._sloped)

    @cached_property
    def terraces(self) -> tuple[Contour, ...]:
        """The same, of the stepped hills alone."""
        return _merged(self._contours) if self._sloped else self.levels

    @cached_property
    def sloped_levels(self) -> tuple[Contour, ...]:
        """The same, of the sloped hills alone. Each outline is at the height of its `bottom`."""
        return _merged(self._sloped)

    def beneath(self, shape: Shape) -> list[Contour]:
        """The stepped contours that share some area with a shape. On the lattice, a touch stays a touch."""
        near, snapped = sorted(self._tree.query(shape)), self.scale.to_lattice(shape)
        return [self._contours[index] for index in near if overlap(snapped, self._on_lattice[index])]

    def highest_beneath(self, shape: Shape) -> float:
        on_slopes = int(self.slopes_under(shape)[..., 2].max(initial=0)) / self.scale.steps
        return max([on_slopes, *(contour.top for contour in self.beneath(shape))])

    def slopes_under(self, shape: Shape) -> Ints:
        """The triangles of the slopes, cut to a shape. Some may be hidden inside a stepped hill."""
        return NO_TRIANGLES if self.slopes is None else self.slopes.over(self.scale.to_lattice(shape))

    def is_sloping(self, shape: Shape) -> bool:
        """Whether a shape shares some area with a slope."""
        return self.slopes is not None and bool(overlap(self.slopes.plan(), self.scale.to_lattice(shape)))

    def surface(self, shape: Shape) -> Ints:
        """The ground under a shape as triangles, level or not."""
        triangles = [NO_TRIANGLES]
        level_of = {contour.top: contour.level for contour in self.terraces}
        for terrace in self._on_terraces(shape, 0):
            piece = areas(shapely.make_valid(self.scale.to_lattice(terrace.geometry)))
            if self.slopes is not None:
                level = level_of.get(terrace.top, 0)
                triangles.append(self.slopes.over(piece, level))
                piece = areas(shapely.difference(piece, self.slopes.plan(level), grid_size=1))
            triangles.append(level_triangles(piece, self.scale.snap(terrace.top)))
        return np.concatenate(triangles)

    def lay(self, shape: Shape, height: float) -> TrueShape:
        """A shape laid over the ground and raised by `height`. If any of it is on a slope, it is one relief."""
        if not self.is_sloping(shape):
            return TrueShape(prisms=self._on_terraces(shape, height))
        rise = self.scale.snap(height)
        return TrueShape(reliefs=(Relief(self.surface(shape) + np.array([0, 0, rise]), thickness=rise),))

    def drape(self, shape: Shape, height: float) -> tuple[Prism, ...]:
        """The same as prisms: one for each level, or on a slope the least that holds each triangle."""
        return self.prisms_round(self.lay(shape, height))

    def prisms_round(self, shape: TrueShape) -> tuple[Prism, ...]:
        prisms = list(shape.prisms)
        for relief in shape.reliefs:
            tops, bottoms = relief.tops / self.scale.steps, relief.bottoms / self.scale.steps
            heights = bottoms.min(axis=1).tolist(), tops[..., 2].max(axis=1).tolist()
            prisms += map(Prism, shapely.polygons(tops[..., :2]), *heights)
        return tuple(prisms)

    def _on_terraces(self, shape: Shape, height: float) -> tuple[Prism, ...]:
        pieces = []
        for contour in reversed(_merged(self.beneath(shape))):
            pieces.append(Prism(areas(shape.intersection(contour.geometry)), contour.top, contour.top + height))
            shape = areas(shape.difference(contour.geometry))
        pieces.append(Prism(shape, 0.0, height))
        return tuple(piece for piece in reversed(pieces) if not piece.geometry.is_empty)


def _merged(contours: Sequence[Contour]) -> tuple[Contour, ...]:
    by_level: dict[int, list[Contour]] = {}
    for contour in contours:
        by_level.setdefault(contour.level, []).append(contour)
    return tuple(
        Contour(level, same[0].bottom, same[0].top, shapely.union_all([contour.geometry for contour in same]))
        for level, same in sorted(by_level.items())
    )

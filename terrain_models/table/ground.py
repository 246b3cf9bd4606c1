"""The height of the ground: all the hills' contours, merged level by level."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import shapely

from crestline.geometry.primitives.lattice import Shape
from crestline.geometry.primitives.outlines import areas, overlap
from crestline.geometry.primitives.prisms import Prism
from crestline.terrain_models.document.scale import Scale


@dataclass(frozen=True)
class Contour:
    """One step of a hill. Level 1 stands on the table top."""

    level: int
    bottom: float
    top: float
    geometry: Shape = field(repr=False)


class Ground:
    """Areas of ground, in the table's units. For the height at a point, ask the table."""

    def __init__(self, contours: Sequence[Contour], scale: Scale) -> None:
        self._contours, self._scale = tuple(contours), scale
        self._on_lattice = [scale.to_lattice(contour.geometry) for contour in contours]
        self._tree = shapely.STRtree([contour.geometry for contour in contours])

    @cached_property
    def levels(self) -> tuple[Contour, ...]:
        """One merged contour for each level, lowest first."""
        return _merged(self._contours)

    def beneath(self, shape: Shape) -> list[Contour]:
        """The contours that share some area with a shape. On the lattice, a corner that only touches stays a touch."""
        near, snapped = sorted(self._tree.query(shape)), self._scale.to_lattice(shape)
        return [self._contours[index] for index in near if overlap(snapped, self._on_lattice[index])]

    def drape(self, shape: Shape, height: float) -> tuple[Prism, ...]:
        """A shape laid over the ground and raised by `height`, in one piece for each level."""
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

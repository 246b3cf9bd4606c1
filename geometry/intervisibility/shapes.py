"""The bodies that see and are seen."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Self, TypeAlias

import numpy as np
import shapely

from crestline.geometry.intervisibility.pieces import PieceArrays, prism_piece
from crestline.geometry.primitives.lattice import Floats, Shape
from crestline.geometry.primitives.meshes import Mesh
from crestline.geometry.primitives.outlines import box_corners, oval_corners

Point: TypeAlias = tuple[int, int, int]


@dataclass(frozen=True)
class Upright:
    """A convex base drawn up to a height, or a mesh on such a base. With neither size nor height, it is a point."""

    x: int
    y: int
    z: int
    height: int = 0
    radius: int = 0
    corners: tuple[tuple[int, int], ...] = ()
    """Anticlockwise, from the centre. A round base has none."""
    mesh: Mesh | None = None
    """With the centre of the base as its origin."""

    @classmethod
    def round(cls, x: int, y: int, z: int, height: int, diameter: float) -> Self:
        return cls(x, y, z, height, radius=round(diameter / 2))

    @classmethod
    def oval(cls, x: int, y: int, z: int, height: int, across: float, along: float, facing: float) -> Self:
        if across == along:
            return cls.round(x, y, z, height, across)
        return cls(x, y, z, height, corners=_as_tuples(oval_corners(across, along, facing)))

    @classmethod
    def box(cls, x: int, y: int, z: int, height: int, across: float, along: float, facing: float) -> Self:
        return cls(x, y, z, height, corners=_as_tuples(box_corners(across, along, facing)))

    def moved_to(self, x: int, y: int, z: int) -> Self:
        return type(self)(x, y, z, self.height, self.radius, self.corners, self.mesh)

    @cached_property
    def core(self) -> Shape:
        """The base is everything within `radius` of this point or polygon."""
        if self.corners:
            return shapely.Polygon(np.add(self.corners, (self.x, self.y)))
        return shapely.Point(self.x, self.y)

    @cached_property
    def footprint(self) -> Shape:
        """The base as a polygon, which for a round one is slightly too small."""
        return self.core.buffer(self.radius, quad_segs=64) if self.radius else self.core

    @cached_property
    def piece(self) -> PieceArrays:
        """The base drawn up to the height, as the kernels take it."""
        records, corners = _piece_at_origin(self.corners, self.radius)
        records = records.copy()
        records["x"], records["y"] = self.x, self.y
        records["bottom"], records["top"] = self.z, self.z + self.height
        return PieceArrays(records, corners)

    @cached_property
    def reach(self) -> int:
        """The base lies within this distance of its centre."""
        return int(self.piece.records["reach"][0])


@lru_cache(maxsize=256)
def _piece_at_origin(corners: tuple[tuple[int, int], ...], radius: int) -> PieceArrays:
    """Kept, since a search puts one base in thousands of places."""
    return prism_piece(0, 0, np.array(corners or [(0, 0)], np.int64), radius, 0, 0)


def _as_tuples(corners: Floats) -> tuple[tuple[int, int], ...]:
    return tuple((x, y) for x, y in corners.astype(np.int64).tolist())

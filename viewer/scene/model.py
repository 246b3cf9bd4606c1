"""A table's scenery as coloured triangles, lines and labels. Lengths are in the table's units."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import ArrayLike
from shapely.affinity import translate

from crestline.geometry.primitives.lattice import Floats, Shape
from crestline.geometry.primitives.outlines import areas
from crestline.terrain_models import palette
from crestline.terrain_models.table.internals import scale_of
from crestline.terrain_models.table.table import Table
from crestline.viewer.style.captions import shortened

FILM = 0.012
"""Inches between things that are painted on the ground one over another."""

_SHADOW_CAST = (0.4, 0.25)


@dataclass(frozen=True)
class Finish:
    """How a surface looks."""

    colour: str
    opacity: float = 1.0
    lit: bool = True


@dataclass(frozen=True)
class Stroke:
    """`width` is in pixels of a picture 1,600 wide."""

    colour: str
    width: float


@dataclass(frozen=True)
class Label:
    """A tag is white on its colour. Anything else names a place, and gives way to tags."""

    text: str
    at: tuple[float, float, float]
    colour: str
    tag: bool


class SceneModel:
    """`inch` is one inch in the table's units, for sizing decoration. `top` is the table top in plan.

    The units named in `featured` are labelled even in a squad. A cutaway shows the models that a floor would hide.
    """

    def __init__(self, table: Table, featured: Iterable[str] = (), is_cutaway: bool = False) -> None:
        self.featured, self.is_cutaway = frozenset(featured), is_cutaway
        self.inch = scale_of(table).from_inches(1)
        self.top = shapely.box(0, 0, *table.size)
        self.sides = palette.sides_of(table)
        self.surfaces: dict[Finish, list[Floats]] = defaultdict(list)
        self.strokes: dict[Stroke, list[Floats]] = defaultdict(list)
        self.labels: list[Label] = []

    def triangles(self, corners: ArrayLike, colour: str, opacity: float = 1.0, lit: bool = True) -> None:
        """Add N × 3 × 3 corners."""
        if len(triangles := np.reshape(corners, (-1, 3, 3)).astype(float)):
            self.surfaces[Finish(colour, opacity, lit)].append(triangles)

    def flat(self, shape: Shape, z: float, colour: str, opacity: float = 1.0, lit: bool = True) -> None:
        pieces = shapely.get_parts(shapely.constrained_delaunay_triangles(areas(shape)))
        corners = shapely.get_coordinates(shapely.orient_polygons(pieces)).reshape(-1, 4, 2)[:, :3]
        self.triangles(at_height(corners, z), colour, opacity, lit)

    def upright(self, shape: Shape, bottom: float, top: float, colour: str, opacity: float = 1.0) -> None:
        """The sides of a prism."""
        for ring in rings_of(shape):
            low, high = at_height(ring, bottom), at_height(ring, top)
            self.triangles(np.stack([low[:-1], low[1:], high[1:], low[:-1], high[1:], high[:-1]], 1), colour, opacity)

    def prism(self, shape: Shape, bottom: float, top: float, colour: str, sides: str | None = None) -> None:
        """A solid whose top is `colour`, as its sides are unless they are given one."""
        self.flat(shape, top, colour)
        self.upright(shape, bottom, top, sides or colour)

    def shadow(self, shape: Shape, z: float, heights: tuple[float, float]) -> None:
        """What a prism, standing between two heights above level `z`, casts on it."""
        near, far = np.outer(heights, _SHADOW_CAST)
        rough = shape.simplify(self.inch / 20)
        edges = [np.stack([ring[:-1], ring[1:]], 1) for ring in rings_of(rough)]
        swept = [shapely.convex_hull(shapely.linestrings(np.hstack([ends + near, ends + far]))) for ends in edges]
        cast = areas(shapely.union_all(np.hstack([translate(rough, *near), *swept])))
        self.flat(cast.intersection(self.top), z + 0.07 * self.inch, palette.INK, 0.2, lit=False)

    def line(self, points: ArrayLike, colour: str, width: float = 1.5) -> None:
        """A line through N × 3 points."""
        corners = np.asarray(points, float)
        self.segments(np.stack([corners[:-1], corners[1:]], 1), colour, width)

    def segments(self, ends: Floats, colour: str, width: float) -> None:
        """Add N × 2 × 3 ends."""
        if len(ends):
            self.strokes[Stroke(colour, width)].append(ends)

    def outline(self, shape: Shape, z: float, colour: str, width: float = 1.0) -> None:
        for ring in rings_of(shape):
            self.line(at_height(ring, z), colour, width)

    def label(self, text: str, at: ArrayLike, colour: str = palette.INK, tag: bool = True) -> None:
        if text:
            x, y, z = np.asarray(at, float).tolist()
            self.labels.append(Label(shortened(text), (x, y, z), colour, tag))


def rings_of(shape: Shape) -> list[Floats]:
    """The closed rings of a shape's polygons, each with the inside on its left."""
    rings = shapely.get_rings(shapely.get_parts(shapely.orient_polygons(areas(shape))))
    return [shapely.get_coordinates(ring) for ring in rings]


def at_height(points: ArrayLike, z: float) -> Floats:
    """Points in plan, raised to one height."""
    return np.insert(np.asarray(points, float), 2, z, axis=-1)

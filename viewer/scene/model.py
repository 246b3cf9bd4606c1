"""A table's scenery as coloured triangles, lines and labels. Lengths are in the table's units."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

import numpy as np
import shapely
from numpy.typing import ArrayLike, NDArray

from crestline.geometry.primitives.lattice import Floats, Shape
from crestline.geometry.primitives.outlines import areas
from crestline.terrain_models import palette
from crestline.terrain_models.table.internals import scale_of
from crestline.terrain_models.table.table import Table
from crestline.viewer.style.captions import shortened

FILM = 0.012
"""Inches between things that are painted on the ground one over another."""

Texture = Literal["ground", "water", "daylight"]
"""A picture of the whole table from above, which multiplies a surface's colour and takes the place of the lamps."""


@dataclass(frozen=True)
class Finish:
    """How a surface looks."""

    colour: str
    opacity: float = 1.0
    lit: bool = True
    texture: Texture | None = None


@dataclass(frozen=True)
class Stroke:
    """`width` is in pixels of a picture 1,600 wide. A line that `is_cased` has a white edge, and labels keep off it."""

    colour: str
    width: float
    is_cased: bool = False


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
    `figures` holds the corners of each unit's body, which labels keep off. The textures cover `textured_size`.
    """

    def __init__(self, table: Table, featured: Iterable[str] = (), is_cutaway: bool = False) -> None:
        self.featured, self.is_cutaway = frozenset(featured), is_cutaway
        self.inch = scale_of(table).from_inches(1)
        self.top = shapely.box(0, 0, *table.size)
        self.sides = palette.sides_of(table)
        self.surfaces: dict[Finish, list[Floats]] = defaultdict(list)
        self.strokes: dict[Stroke, list[Floats]] = defaultdict(list)
        self.labels: list[Label] = []
        self.elevations: list[tuple[str, Floats]] = []
        self.figures: list[Floats] = []
        self.textures: dict[Texture, NDArray[np.uint8]] = {}
        self.textured_size = table.size

    def triangles(
        self, corners: ArrayLike, colour: str, opacity: float = 1.0, lit: bool = True, texture: Texture | None = None
    ) -> None:
        """Add N × 3 × 3 corners."""
        if len(triangles := np.reshape(corners, (-1, 3, 3)).astype(float)):
            self.surfaces[Finish(colour, opacity, lit and not texture, texture)].append(triangles)

    def flat(
        self,
        shape: Shape,
        z: float,
        colour: str,
        opacity: float = 1.0,
        lit: bool = True,
        texture: Texture | None = None,
    ) -> None:
        pieces = shapely.get_parts(shapely.constrained_delaunay_triangles(areas(shape)))
        corners = shapely.get_coordinates(shapely.orient_polygons(pieces)).reshape(-1, 4, 2)[:, :3]
        self.triangles(at_height(corners, z), colour, opacity, lit, texture)

    def upright(self, shape: Shape, bottom: float, top: float, colour: str, opacity: float = 1.0) -> None:
        """The sides of a prism."""
        for ring in rings_of(shape):
            low, high = at_height(ring, bottom), at_height(ring, top)
            self.triangles(walls_between(sides_of(low), sides_of(high)), colour, opacity)

    def prism(self, shape: Shape, bottom: float, top: float, colour: str, sides: str | None = None) -> None:
        """A solid whose top is `colour`, as its sides are unless they are given one."""
        self.flat(shape, top, colour)
        self.upright(shape, bottom, top, sides or colour)

    def line(self, points: ArrayLike, colour: str, width: float = 1.5, is_cased: bool = False) -> None:
        """A line through N × 3 points."""
        self.segments(sides_of(np.asarray(points, float)), colour, width, is_cased)

    def segments(self, ends: Floats, colour: str, width: float, is_cased: bool = False) -> None:
        """Add N × 2 × 3 ends."""
        if len(ends):
            self.strokes[Stroke(colour, width, is_cased)].append(ends)

    def outline(self, shape: Shape, z: float, colour: str, width: float = 1.0) -> None:
        for ring in rings_of(shape):
            self.line(at_height(ring, z), colour, width)

    def label(self, text: str, at: ArrayLike, colour: str = palette.INK, tag: bool = True) -> None:
        if text:
            x, y, z = np.asarray(at, float).tolist()
            self.labels.append(Label(shortened(text), (x, y, z), colour, tag))

    def elevation(self, words: str, places: Floats) -> None:
        """Label a contour at whichever of N × 3 places has room."""
        self.elevations.append((words, places))

    def clear_labels(self) -> None:
        self.labels.clear()
        self.elevations.clear()


def rings_of(shape: Shape) -> list[Floats]:
    """The closed rings of a shape's polygons, each with the inside on its left."""
    rings = shapely.get_rings(shapely.get_parts(shapely.orient_polygons(areas(shape))))
    return [shapely.get_coordinates(ring) for ring in rings]


def sides_of(points: Floats) -> Floats:
    """The ends of each segment of a line."""
    return np.stack([points[:-1], points[1:]], 1)


def walls_between(lows: Floats, highs: Floats) -> Floats:
    """Triangles between two sets of N × 2 × 3 segments."""
    return np.stack([lows[:, 0], lows[:, 1], highs[:, 1], lows[:, 0], highs[:, 1], highs[:, 0]], 1)


def at_height(points: ArrayLike, z: float) -> Floats:
    """Points in plan, raised to one height."""
    return np.insert(np.asarray(points, float), 2, z, axis=-1)

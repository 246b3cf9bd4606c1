"""Sloped hills and pitched roofs in 3D, and a way to model anything flat so that it lies on the slopes."""

import numpy as np
import shapely
from numpy.typing import ArrayLike

from crestline.geometry.primitives.lattice import Floats, Shape
from crestline.geometry.primitives.outlines import areas
from crestline.geometry.primitives.reliefs import Relief
from crestline.terrain_models import palette
from crestline.terrain_models.palette import darker
from crestline.terrain_models.table.internals import scale_of, terrain_of
from crestline.terrain_models.table.table import Table
from crestline.viewer.scene.model import FILM, SceneModel


class DrapedModel(SceneModel):
    """Adds to another model, with every height taken from the ground beneath."""

    def __init__(self, table: Table, model: SceneModel) -> None:
        vars(self).update(vars(model))
        self._model = model
        self._table = table
        self._steps = scale_of(table).steps

    def triangles(self, corners: ArrayLike, colour: str, opacity: float = 1.0, lit: bool = True) -> None:
        """Each corner is raised by itself, which suits what is small."""
        points = np.reshape(corners, (-1, 3)).astype(float)
        places = np.rint(points[:, :2] * self._steps).astype(np.int64)
        points[:, 2] += terrain_of(self._table).index.ground_heights(places) / self._steps
        self._model.triangles(points, colour, opacity, lit)

    def flat(self, shape: Shape, z: float, colour: str, opacity: float = 1.0, lit: bool = True) -> None:
        self._model.triangles(self._under(shape).tops / self._steps + (0, 0, z), colour, opacity, lit)

    def upright(self, shape: Shape, bottom: float, top: float, colour: str, opacity: float = 1.0) -> None:
        rim = self._under(shape).rim / self._steps
        self._model.triangles(
            _walls_between(rim + np.array([0, 0, bottom]), rim + np.array([0, 0, top])), colour, opacity
        )

    def outline(self, shape: Shape, z: float, colour: str, width: float = 1.0) -> None:
        self._model.segments(self._under(shape).rim / self._steps + (0, 0, z), colour, width)

    def _under(self, shape: Shape) -> Relief:
        return Relief(terrain_of(self._table).ground.surface(areas(shape)))


def grounded(table: Table, model: SceneModel, shape: Shape) -> list[tuple[SceneModel, Shape, float]]:
    """Where to model a shape that lies on the ground: a model, a piece of the shape, and its height there."""
    ground = terrain_of(table).ground
    if ground.is_sloping(shape):
        return [(DrapedModel(table, model), shape, 0.0)]
    return [(model, piece.geometry, piece.top) for piece in ground.drape(shape, 0)]


def model_slopes(table: Table, model: SceneModel, colours: dict[int, str]) -> None:
    """The sloped hills, with their contours, and their cliffs down to the table top. `colours` has each level's."""
    slopes, scale = terrain_of(table).ground.slopes, scale_of(table)
    if slopes is None:
        return
    top = scale.to_lattice(shapely.box(0, 0, *table.size))
    for level, colour in colours.items():
        band = Relief(slopes.over(top, level - 1, level))
        rim = band.rim / scale.steps
        model.triangles(band.tops / scale.steps, colour)
        is_level = rim[:, 0, 2] == rim[:, 1, 2]
        model.segments(rim[is_level] + (0, 0, FILM * model.inch), darker(colour, 0.25), 0.8)
    rim = Relief(slopes.over(top)).rim / scale.steps
    model.triangles(_walls_between(rim * (1, 1, 0), rim), palette.EARTH)


def model_roof(model: SceneModel, roof: Relief, steps: int, colour: str) -> None:
    rim = roof.rim / steps
    model.triangles(roof.tops / steps, colour)
    model.triangles(_walls_between(rim * (1, 1, 0) + (0, 0, roof.floor / steps), rim), palette.PLASTER)
    model.segments(np.concatenate([rim, roof.creases / steps]), darker(colour), 1.0)


def model_block(model: SceneModel, block: Relief, steps: int, colour: str) -> None:
    """Part of a wall with openings."""
    model.triangles(block.solid.vertices[block.solid.faces] / steps, colour)


def _walls_between(lows: Floats, highs: Floats) -> Floats:
    """Triangles between two sets of N × 2 × 3 segments."""
    return np.stack([lows[:, 0], lows[:, 1], highs[:, 1], lows[:, 0], highs[:, 1], highs[:, 0]], 1)

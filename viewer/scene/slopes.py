"""Modelling what lies on the ground, over steps and slopes alike; and pitched roofs."""

import numpy as np
import shapely
from numpy.typing import ArrayLike

from crestline.geometry.primitives.lattice import Shape
from crestline.geometry.primitives.outlines import areas
from crestline.geometry.primitives.reliefs import Relief
from crestline.terrain_models import palette
from crestline.terrain_models.palette import darker
from crestline.terrain_models.table.internals import scale_of, terrain_of
from crestline.terrain_models.table.table import Table
from crestline.viewer.scene.model import FILM, SceneModel, Texture, at_height, sides_of, walls_between


class DrapedModel(SceneModel):
    """Adds to another model, with every height taken from the ground beneath."""

    def __init__(self, table: Table, model: SceneModel) -> None:
        vars(self).update(vars(model))
        self._model = model
        self._table = table
        self._steps = scale_of(table).steps

    def triangles(
        self, corners: ArrayLike, colour: str, opacity: float = 1.0, lit: bool = True, texture: Texture | None = None
    ) -> None:
        """Each corner is raised by itself, which suits what is small."""
        points = np.reshape(corners, (-1, 3)).astype(float)
        places = np.rint(points[:, :2] * self._steps).astype(np.int64)
        points[:, 2] += terrain_of(self._table).index.ground_heights(places) / self._steps
        self._model.triangles(points, colour, opacity, lit, texture)

    def flat(
        self,
        shape: Shape,
        z: float,
        colour: str,
        opacity: float = 1.0,
        lit: bool = True,
        texture: Texture | None = None,
    ) -> None:
        self._model.triangles(self._under(shape).tops / self._steps + (0, 0, z), colour, opacity, lit, texture)

    def upright(self, shape: Shape, bottom: float, top: float, colour: str, opacity: float = 1.0) -> None:
        rim = self._under(shape).rim / self._steps
        self._model.triangles(
            walls_between(rim + np.array([0, 0, bottom]), rim + np.array([0, 0, top])), colour, opacity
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


def paint_ground(
    table: Table,
    model: SceneModel,
    shape: Shape,
    films: float,
    colour: str,
    opacity: float = 1.0,
    texture: Texture | None = "daylight",
) -> None:
    """Paint a shape so many films above the ground. The paint runs down the face of each step, so it is never cut."""
    shape, lift = areas(shape.intersection(model.top)), films * FILM * model.inch
    if shape.is_empty:
        return
    for surface, patch, z in grounded(table, model, shape):
        surface.flat(patch, z + lift, colour, opacity, lit=False, texture=texture)
    for step in terrain_of(table).ground.beneath(shape):
        edges = shapely.get_parts(step.geometry.buffer(lift, join_style="mitre").boundary.intersection(shape))
        for edge in edges[shapely.length(edges) > 0]:
            low, high = (sides_of(at_height(edge.coords, z + lift)) for z in (step.bottom, step.top))
            model.triangles(walls_between(low, high), darker(colour, 0.1), opacity, lit=False)


def model_roof(model: SceneModel, roof: Relief, steps: int, colour: str) -> None:
    rim = roof.rim / steps
    model.triangles(roof.tops / steps, colour)
    model.triangles(walls_between(rim * (1, 1, 0) + (0, 0, roof.floor / steps), rim), palette.PLASTER)
    model.segments(np.concatenate([rim, roof.creases / steps]), darker(colour), 1.0)


def model_block(model: SceneModel, block: Relief, steps: int, colour: str) -> None:
    """Part of a wall with openings."""
    model.triangles(block.solid.vertices[block.solid.faces] / steps, colour)

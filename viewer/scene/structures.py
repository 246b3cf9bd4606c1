"""Walls, floors and smoke in 3D, and the zones and objectives that are painted on the table."""

import numpy as np
import shapely

from crestline.geometry.primitives.prisms import Prism
from crestline.terrain_models import palette
from crestline.terrain_models.palette import darker, lighter
from crestline.terrain_models.table.internals import terrain_of
from crestline.terrain_models.table.table import Table
from crestline.viewer.scene.model import FILM, SceneModel, at_height
from crestline.viewer.scene.shapes import ball, copies, turned
from crestline.viewer.scene.slopes import DrapedModel, paint_ground
from crestline.viewer.style.scatter import scattered, spaced_for

_MOST_PUFFS = 60
_PUFF_INCHES = 0.9
_OBJECTIVE_INCHES = 0.8
"""The radius of an objective's marker."""


def model_masonry(model: SceneModel, block: Prism, colour: str, is_pierced: bool) -> None:
    """A wall with openings comes in many blocks, whose edges would show as seams."""
    model.prism(block.geometry, block.bottom, block.top, lighter(colour, 0.1), colour)
    if is_pierced:
        model.flat(block.geometry, block.bottom, darker(colour, 0.2))
    else:
        model.outline(block.geometry, block.top, darker(colour))


def model_floor(table: Table, model: SceneModel, slab: Prism, colour: str) -> None:
    """In a cutaway, a floor is seen through if a model stands beneath it."""
    hides_a_model = model.is_cutaway and any(
        unit.z < slab.bottom and unit.geometry.intersects(slab.geometry) for unit in table.units
    )
    # A floor may be flush with the top or the face of a wall, and would flicker through it.
    shape, top = slab.geometry.buffer(-FILM * model.inch, join_style="mitre"), slab.top + FILM * model.inch
    model.flat(shape, top, colour, opacity=0.35 if hides_a_model else 1)
    model.upright(shape, slab.bottom, top, darker(colour, 0.25))
    model.outline(shape, top, darker(colour, 0.45))
    if not hides_a_model:
        model.flat(shape, slab.bottom, darker(colour, 0.25))


def model_cloud(model: SceneModel, cloud: Prism, colour: str) -> None:
    """Puffs that a model shows through, inside a faint skin that shows how much of the cloud counts."""
    shape, height = cloud.geometry, cloud.top - cloud.bottom
    model.upright(shape, cloud.bottom, cloud.top, colour, opacity=0.25)
    model.flat(shape, cloud.top, colour, opacity=0.25)
    model.outline(shape, cloud.bottom + 5 * FILM * model.inch, lighter(colour, 0.6))
    spacing = spaced_for(shape.area, _PUFF_INCHES * model.inch, _MOST_PUFFS)
    places = np.vstack([scattered(shape.buffer(-spacing / 2), spacing), shape.point_on_surface().coords])
    room = np.minimum(shapely.distance(shape.boundary, shapely.points(places)), spacing)
    vary = np.random.default_rng(0)
    for share in (0.2, 0.5, 0.8):
        radii = room * vary.uniform(0.75, 1, len(places))
        sizes = np.column_stack([radii, radii, np.minimum(radii, 0.2 * height)])
        puffs = copies(ball(), at_height(places, cloud.bottom + share * height), sizes)
        model.triangles(puffs, lighter(colour, 0.6), opacity=0.3)


def model_markers(table: Table, model: SceneModel) -> None:
    film = FILM * model.inch
    for zone in table.zones:
        shape = zone.geometry.intersection(model.top)
        border = shape.difference(shape.buffer(-0.15 * model.inch, join_style="mitre"))
        paint_ground(table, model, shape, 0.4, model.sides[zone.side], 0.16)
        paint_ground(table, model, border, 4.8, model.sides[zone.side], 0.7)
    for objective in table.objectives:
        is_sloping = terrain_of(table).ground.is_sloping(shapely.Point(objective.at).buffer(model.inch))
        surface = DrapedModel(table, model) if is_sloping else model
        foot = (*objective.at, 0 if is_sloping else table.ground_height(*objective.at))
        for share, rise, colour in ((1, 7, palette.INK), (0.88, 8, palette.OBJECTIVE), (0.3, 9, palette.INK)):
            radius = share * _OBJECTIVE_INCHES * model.inch
            surface.triangles(copies(turned([(radius, 0), (radius, rise * film)], 24), foot, (1, 1, 1)), colour)

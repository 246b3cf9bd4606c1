"""Putting a 3D picture together: the model, the camera and the labels."""

import math
from dataclasses import replace
from numbers import Real

import numpy as np
import shapely

from crestline.geometry.primitives.outlines import heading
from crestline.rules.core.questions import ask
from crestline.rules.core.results import Result
from crestline.rules.sight.result import Sighting
from crestline.terrain_models.errors import QuestionError, nearest
from crestline.terrain_models.table.features import Wall
from crestline.terrain_models.table.internals import terrain_of
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.units import Unit
from crestline.viewer.overlays.marks import (
    Mark,
    Pin,
    Polyline,
    extent_of,
    import_all,
    marks_of,
    table_shown,
    units_named,
)
from crestline.viewer.overlays.squads import ends_of
from crestline.viewer.plan.windows import window_around
from crestline.viewer.scene.camera import XYZ, Camera, overlooking, through_eyes
from crestline.viewer.scene.draping import model_marks
from crestline.viewer.scene.ground import model_crests, model_table_shadow
from crestline.viewer.scene.model import SceneModel, at_height
from crestline.viewer.scene.terrain import model_terrain
from crestline.viewer.scene.units import model_units

_CAMERAS = {"angle": (12.0, 42.0), "above": (0.0, 90.0)}
"""The bearing and the dip of each."""

_TALL_INCHES, _DIP_OVER_WALLS = 4, 58.0
"""Where walls are taller than this, the camera looks down more steeply, to see the models behind them."""


def compose(
    table: Table,
    result: Result | None,
    camera: str,
    eyes: str | None,
    bearing: float | None,
    aspect: float,
    crests: bool = False,
) -> tuple[SceneModel, Camera]:
    if not isinstance(camera, str) or camera not in _CAMERAS:
        raise QuestionError(f"There is no camera {camera!r}. {nearest(camera, _CAMERAS)}")
    if bearing is not None and not (isinstance(bearing, Real) and math.isfinite(bearing)):
        raise QuestionError(f"The bearing {bearing!r} is not a number. Give degrees clockwise from north.")
    if eyes is not None and camera == "above":
        raise QuestionError("A picture is taken from above or through a unit's eyes, not both. Drop one of them.")
    marks = marks_of(result) if result else []
    table = table_shown(result) if result else table
    looker = None if eyes is None else table.unit(eyes)
    import_all("crestline.viewer.sheets")
    model = SceneModel(table, [unit.name for unit in units_named(result)] if result else [], is_cutaway=not looker)
    model_terrain(table, model)
    if crests:
        model_crests(table, model)
    model_units(table, model, _out_of_sight(table, looker) if looker else set())
    if looker:
        return model, _look_out(table, model, looker, result, marks, bearing)
    model_table_shadow(table, model)
    window = shapely.box(*window_around(table, extent_of(marks), aspect))
    span = math.sqrt(window.area)
    model_marks(table, model, marks, span / 150)
    corners = shapely.get_coordinates(window.buffer(span / 80, join_style="mitre"))
    raised = [label.at for label in model.labels if window.intersects(shapely.Point(label.at))]
    tall_walls = [wall for wall in table.features if isinstance(wall, Wall) and wall.height > _TALL_INCHES * model.inch]
    raised += [(x, y, wall.height) for wall in tall_walls for x, y in shapely.get_coordinates(wall.geometry & window)]
    for level in terrain_of(table).ground.levels:
        raised += [(x, y, level.top) for x, y in shapely.get_coordinates((level.geometry & window).convex_hull)]
    points = np.concatenate(
        [at_height(corners, -span / 50), at_height(corners, span / 40), np.reshape(raised, (-1, 3))]
    )
    usual, dip = _CAMERAS[camera]
    if tall_walls:
        dip = max(dip, _DIP_OVER_WALLS)
    return model, overlooking(table, points, usual if bearing is None else bearing, dip, aspect)


def scenery_of(table: Table, crests: bool = False) -> SceneModel:
    """The terrain alone, for a window in which the models move."""
    model = SceneModel(table, is_cutaway=True)
    model_terrain(table, model)
    if crests:
        model_crests(table, model)
    return model


def _out_of_sight(table: Table, looker: Unit) -> set[str]:
    """The looker, and the units that the rules hide from it. Behind a crest or in a wood, their models could show."""
    others = (unit.name for unit in table.units if unit is not looker)
    return {looker.name, *(name for name in others if not ask("sight", table, looker.name, name).visible)}


def _look_out(
    table: Table, model: SceneModel, looker: Unit, result: Result | None, marks: list[Mark], bearing: float | None
) -> Camera:
    """Places are not named, since they may be hidden; and a pin at the eye would fill the view."""
    eye = (*looker.at, looker.z + looker.eye)
    if isinstance(result, Sighting) and result.visible and ends_of(result)[0] == looker.name:
        eye = result.line[0]  # A rule set may let any part of a model look, and its head may be behind a wall.
    model.labels = [label for label in model.labels if label.tag]
    model.elevations.clear()
    shown = [_off_the_eye(mark, eye, looker.eye / 4) for mark in marks if not _is_at(mark, eye)]
    model_marks(table, model, shown, model.inch / 14)
    if (
        bearing is None
        and isinstance(result, Sighting)
        and result.observer in (looker.name, looker.squad)
        and result.line[1] != eye
    ):
        return through_eyes(table, eye, result.line[1])
    east, north = heading(looker.facing if bearing is None else bearing)
    ahead = 20 * model.inch
    return through_eyes(table, eye, (eye[0] + east * ahead, eye[1] + north * ahead, eye[2] - ahead / 40))


def _is_at(mark: Mark, eye: XYZ) -> bool:
    return isinstance(mark, Pin) and math.dist(mark.at[:2], eye[:2]) < 1e-6


def _off_the_eye(mark: Mark, eye: XYZ, drop: float) -> Mark:
    """A line from the eye is seen end on, so it is drawn from a little below and to the right."""
    if (
        isinstance(mark, Polyline)
        and len(mark.points)
        and len(mark.points[0]) == 3
        and np.allclose(mark.points[0], eye)
    ):
        way = math.atan2(mark.points[-1][0] - eye[0], mark.points[-1][1] - eye[1])
        start = eye[0] + drop * math.cos(way), eye[1] - drop * math.sin(way), eye[2] - drop / 2
        return replace(mark, points=[start, *mark.points[1:]])
    return mark

"""A result's marks, laid on the modelled ground."""

from collections.abc import Iterable

import numpy as np
import shapely
from numpy.typing import ArrayLike

from crestline.geometry.primitives.lattice import Floats
from crestline.geometry.primitives.outlines import areas
from crestline.terrain_models.palette import AREA_TONES, TONES, darker
from crestline.terrain_models.table.features import Bridge
from crestline.terrain_models.table.internals import scale_of, terrain_of
from crestline.terrain_models.table.table import Table
from crestline.viewer.overlays.marks import Area, Mark, Pin, Polyline
from crestline.viewer.scene.model import FILM, SceneModel
from crestline.viewer.scene.shapes import ball, copies
from crestline.viewer.scene.slopes import grounded, paint_ground

_MOST_SAMPLES = 4000


def model_marks(table: Table, model: SceneModel, marks: Iterable[Mark], size: float) -> None:
    """`size` is that of a pin's head, and sets the length of dashes."""
    for number, mark in enumerate(marks):
        if isinstance(mark, Area):
            _area(table, model, mark, 8.5 + min(number, 20) / 2)
        elif isinstance(mark, Polyline):
            _line(table, model, mark, size)
        else:
            _pin(table, model, mark, size)


def _area(table: Table, model: SceneModel, area: Area, films: float) -> None:
    shape = areas(area.geometry.intersection(shapely.box(0, 0, *table.size)))
    if shape.is_empty:
        return
    colour, opacity = AREA_TONES[area.tone], min(1, area.strength * 1.2)
    if area.z is None:
        paint_ground(table, model, shape, films, colour, opacity, texture=None)
    decks = (feature for feature in table.features if isinstance(feature, Bridge) and feature.top)
    raised = [(shape & deck.geometry, deck.top) for deck in decks] if area.z is None else [(shape, area.z)]
    lift = films * FILM * model.inch
    for patch, z in raised:
        model.flat(patch, z + lift, colour, opacity, lit=False)
    patches = grounded(table, model, shape) if area.z is None else []
    for surface, patch, z in [*patches, *((model, patch, z) for patch, z in raised)]:
        surface.outline(patch, z + lift, darker(colour, 0.3), 1.4)
    if area.label:
        largest = max(shapely.get_parts(shape), key=lambda part: part.area)
        model.label(area.label, _on_ground(table, largest.representative_point().coords)[0], darker(colour, 0.15))


def _line(table: Table, model: SceneModel, line: Polyline, size: float) -> None:
    if len(line.points) < 2:
        return
    corners = np.array(line.points, float)
    run = np.concatenate([[0], np.linalg.norm(np.diff(corners, axis=0), axis=1).cumsum()])
    samples = np.union1d(run, np.linspace(0, run[-1], min(int(3 * run[-1] / size) + 2, _MOST_SAMPLES)))
    points = np.column_stack([np.interp(samples, run, column) for column in corners.T])
    if points.shape[1] == 2:
        points = _on_ground(table, points) + np.array([0, 0, 20 * FILM * model.inch])
    for dash in [points[n : n + 7] for n in range(0, len(points), 11)] if line.dashed else [points]:
        model.line(dash, TONES[line.tone], 3 if line.dashed else 4.5, is_cased=True)
    model.label(line.label, points[len(points) // 2], TONES[line.tone])


def _pin(table: Table, model: SceneModel, pin: Pin, size: float) -> None:
    foot = _on_ground(table, [pin.at[:2]])[0]
    head = np.array(pin.at, float) if len(pin.at) == 3 else foot + np.array([0, 0, size])
    model.line([foot, head], TONES[pin.tone])
    model.triangles(copies(ball(), head, (size, size, size)), TONES[pin.tone])
    model.label(pin.label, head, TONES[pin.tone])


def _on_ground(table: Table, places: ArrayLike) -> Floats:
    points = np.asarray(places, float)
    lattice = scale_of(table).snap_all(np.clip(points, 0, table.size)).astype(np.int64)
    return np.column_stack([points, terrain_of(table).index.standing_heights(lattice) / scale_of(table).steps])

"""The marks of questions about the whole table: dead ground is shaded, and what is seen stays bright."""

import math
from collections.abc import Sequence

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import Shape
from crestline.geometry.viewshed.outlining import outline
from crestline.rules.core.results import asked_of
from crestline.rules.sight.hull_down import HullDown
from crestline.rules.sight.model_grids import model_grid
from crestline.rules.sight.result import XYZ
from crestline.rules.sight.viewshed import DeadGround, LeastHeight, Viewshed
from crestline.terrain_models.table.internals import scale_of, squads_of, units_by_name
from crestline.terrain_models.table.table import Table
from crestline.viewer.overlays.marks import Area, Mark, Pin, marks

DEAD = 0.5
"""The strength of the shade over dead ground."""

MODEL_IN_SIGHT = 0.36
"""The strength of the tint where a model is seen. It must stand out from where the model has no room, left bare."""

_SLIVER = 0.2
"""Half the width of the narrowest patch that is drawn, as a share of a cell."""


@marks.register
def _viewshed(result: Viewshed) -> list[Mark]:
    table = asked_of(result).table
    dead = shapely.box(0, 0, *table.size).difference(result.polygon)
    if result.model is not None:
        return [
            Area(_unseen(result), "shade", "Unseen", DEAD),
            Area(result.polygon, "clear", "In sight", MODEL_IN_SIGHT),
            *eye_pin(table, result.observer, result.eye),
        ]
    return [
        Area(dead, "shade", "Dead ground", DEAD),
        Area(result.polygon, "clear", "In sight", 0.08),
        *eye_pin(table, result.observer, result.eye),
    ]


@marks.register
def _dead_ground(result: DeadGround) -> list[Mark]:
    dead = Area(result.polygon, "shade", "Dead ground" if result.model is None else "Unseen", DEAD)
    return [dead, *_eye_pins(asked_of(result).table, result.observers, result.eyes)]


def _unseen(result: Viewshed) -> Shape:
    """Where the model has room and is not seen. The two outlines are found apart, and slivers between them dropped."""
    table = asked_of(result).table
    no_room = model_grid(table, result.cell, None, result.model).region_without_room()
    rest = shapely.box(0, 0, *table.size).difference(result.polygon).difference(no_room)
    return rest.buffer(-result.cell * _SLIVER, join_style="mitre").buffer(result.cell * _SLIVER, join_style="mitre")


@marks.register
def _hull_down(result: HullDown) -> list[Mark]:
    place = nearest_place(result)
    return [
        Area(result.polygon, "warning", strength=0.7),
        *([Pin(place, "warning", "Nearest hull-down place")] if place else []),
        *_eye_pins(asked_of(result).table, result.enemies, result.eyes),
    ]


@marks.register
def _least_height(result: LeastHeight) -> list[Mark]:
    """Darker where more is hidden."""
    table, heights = asked_of(result).table, result.heights
    inch = scale_of(table).from_inches(1)
    bands = {
        f"Hides under {scale_of(table).say(inch)}": (heights > 0) & (heights <= inch),
        f"Hides {scale_of(table).say(inch)} or more": (heights > inch) & np.isfinite(heights),
        "Hides any height": np.isinf(heights),
    }
    areas = [
        Area(outline(cells, result.cell, table.size), "shade", words, strength)
        for (words, cells), strength in zip(bands.items(), (0.2, 0.42, 0.64), strict=True)
    ]
    return [*areas, *eye_pin(table, result.observer, result.eye)]


def eye_pin(table: Table, name: str, eye: XYZ) -> list[Pin]:
    """A pin for an observer that no unit marks."""
    is_marked = name in units_by_name(table) or name in squads_of(table)
    return [] if is_marked else [Pin(eye, "info", "Observer")]


def _eye_pins(table: Table, names: Sequence[str], eyes: Sequence[XYZ]) -> list[Pin]:
    """Many, such as a zone's lookouts, are plain dark dots, so that they hide little and do not pass for units."""
    pins = [pin for name, eye in zip(names, eyes, strict=True) for pin in eye_pin(table, name, eye)]
    return pins if len(pins) == 1 else [Pin(pin.at, "shade") for pin in pins]


def nearest_place(result: HullDown) -> tuple[float, float] | None:
    """The centre of the hull-down cell nearest to the tank."""
    at = asked_of(result).table.unit(result.unit).at
    centres = (np.argwhere(result.hull_down)[:, ::-1] + 0.5) * result.cell
    return min(((x, y) for x, y in centres.tolist()), key=lambda place: math.dist(place, at), default=None)

"""The marks of questions about the whole table: dead ground is shaded, and what is seen stays bright."""

import math

import numpy as np
import shapely

from crestline.geometry.viewshed.outlining import outline
from crestline.rules.core.results import asked_of
from crestline.rules.sight.hull_down import HullDown
from crestline.rules.sight.result import XYZ
from crestline.rules.sight.viewshed import DeadGround, LeastHeight, Viewshed
from crestline.terrain_models.table.internals import scale_of, units_by_name
from crestline.terrain_models.table.table import Table
from crestline.viewer.overlays.marks import Area, Mark, Pin, marks

DEAD = 0.5
"""The strength of the shade over dead ground."""


@marks.register
def _viewshed(result: Viewshed) -> list[Mark]:
    table = asked_of(result).table
    dead = shapely.box(0, 0, *table.size).difference(result.polygon)
    return [
        Area(dead, "shade", "Dead ground", DEAD),
        Area(result.polygon, "clear", "In sight", 0.08),
        *eye_pin(table, result.observer, result.eye),
    ]


@marks.register
def _dead_ground(result: DeadGround) -> list[Mark]:
    return [Area(result.polygon, "shade", "Dead ground", DEAD)]


@marks.register
def _hull_down(result: HullDown) -> list[Mark]:
    place = nearest_place(result)
    return [
        Area(result.polygon, "warning", strength=0.7),
        *([Pin(place, "warning", "Nearest hull-down place")] if place else []),
        *eye_pin(asked_of(result).table, result.enemy, result.eye),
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


def eye_pin(table: Table, name: str, eye: XYZ) -> list[Mark]:
    """A pin for an observer that no unit marks."""
    return [] if name in units_by_name(table) else [Pin(eye, "info", "Observer")]


def nearest_place(result: HullDown) -> tuple[float, float] | None:
    """The centre of the hull-down cell nearest to the tank."""
    at = asked_of(result).table.unit(result.unit).at
    centres = (np.argwhere(result.hull_down)[:, ::-1] + 0.5) * result.cell
    return min(((x, y) for x, y in centres.tolist()), key=lambda place: math.dist(place, at), default=None)

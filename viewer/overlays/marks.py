"""What a result adds to a picture, said once for the plan, the 3D scene, the page and GeoJSON."""

import importlib
import pkgutil
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import singledispatch
from typing import Literal

import shapely

from crestline.geometry.primitives.lattice import Shape
from crestline.rules.core.results import Result, asked_of
from crestline.terrain_models.table.features import Hill
from crestline.terrain_models.table.internals import units_by_name
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.units import Unit

Tone = Literal["clear", "blocked", "warning", "info", "shade"]
"""What a mark means. Each kind of picture chooses the colours."""


@dataclass(frozen=True)
class Area:
    """A patch of ground. `strength` is its opacity."""

    geometry: Shape
    tone: Tone
    label: str = ""
    strength: float = 0.35


@dataclass(frozen=True)
class Polyline:
    """Through points of three numbers it runs straight; through points of two it follows the ground."""

    points: Sequence[Sequence[float]]
    tone: Tone
    label: str = ""
    dashed: bool = False


@dataclass(frozen=True)
class Pin:
    """A marked point: in the air with three numbers, on the ground with two."""

    at: Sequence[float]
    tone: Tone
    label: str = ""


Mark = Area | Polyline | Pin


@singledispatch
def marks(result: Result) -> list[Mark]:
    """Each module of `viewer.overlays` registers the marks of its results here."""
    return []


def marks_of(result: Result) -> list[Mark]:
    """The marks that show a result on its table."""
    import_all("crestline.viewer.overlays")
    return marks(result)


@singledispatch
def table_shown(result: Result) -> Table:
    """The table that a result is drawn on. Register one for a result that keeps some units secret."""
    return asked_of(result).table


def import_all(package: str) -> None:
    """Import every module of a package, so that each registers what it draws."""
    for module in pkgutil.iter_modules(importlib.import_module(package).__path__):
        importlib.import_module(f"{package}.{module.name}")


def extent_of(marks: Iterable[Mark]) -> Shape:
    """The marks in plan, as one collection."""
    return shapely.GeometryCollection([_in_plan(mark) for mark in marks])


def _in_plan(mark: Mark) -> Shape:
    if isinstance(mark, Area):
        return mark.geometry
    return shapely.MultiPoint([point[:2] for point in (mark.points if isinstance(mark, Polyline) else [mark.at])])


def units_named(result: Result) -> list[Unit]:
    """The units that a question names, which its pictures pick out."""
    known = units_by_name(asked_of(result).table)
    return [known[value] for value in asked_of(result).arguments.values() if isinstance(value, str) and value in known]


def crested_hills(table: Table) -> list[Hill]:
    """The hills whose crests count under the table's rules."""
    if table.rules.settings.get("crest") != "summit":
        return []
    return [hill for hill in table.features if isinstance(hill, Hill) and hill.summit is not None]

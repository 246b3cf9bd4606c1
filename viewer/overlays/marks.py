"""What a result adds to a picture, said once for the plan, the 3D scene, the page and GeoJSON."""

import importlib
import pkgutil
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import singledispatch
from typing import Literal

import shapely

from crestline.geometry.primitives.lattice import Shape
from crestline.rules.core.results import Result, asked_of
from crestline.rules.sight.settings import SightRules
from crestline.terrain_models.document.spelling import named
from crestline.terrain_models.table.features import Hill
from crestline.terrain_models.table.internals import squads_of, units_by_name
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.units import Unit

Tone = Literal["clear", "blocked", "warning", "info", "shade"]
"""What a mark means. Each kind of picture chooses the colours."""


@dataclass(frozen=True)
class Area:
    """A patch of ground, or of a floor at the height `z`. `strength` is its opacity."""

    geometry: Shape
    tone: Tone
    label: str = ""
    strength: float = 0.35
    z: float | None = None


@dataclass(frozen=True)
class Polyline:
    """Through points of three numbers it runs straight; through points of two it follows the ground."""

    points: Sequence[Sequence[float]]
    tone: Tone
    label: str = ""
    dashed: bool = False

    @property
    def is_ring(self) -> bool:
        return len(self.points) > 2 and tuple(self.points[0]) == tuple(self.points[-1])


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


def units_asked_about(result: Result) -> list[Unit]:
    """The same, with the models of each squad that it names."""
    squads = squads_of(asked_of(result).table)
    names = (named(value, squads) for value in asked_of(result).arguments.values() if isinstance(value, str))
    return [*units_named(result), *(unit for name in names if name for unit in squads[name])]


def without_labels(marks: Iterable[Mark], kind: type[Mark]) -> list[Mark]:
    """The marks, less the labels on one kind of them, which a key makes needless."""
    return [replace(mark, label="") if isinstance(mark, kind) else mark for mark in marks]


def is_searched(table: Table) -> bool:
    """Whether sight is found by a search between bodies, as in a skirmish game, and not by a bare line from the eye."""
    return type(table) is Table and not table.rules.section(SightRules).is_bare_eye_line


def crested_hills(table: Table) -> list[Hill]:
    """The hills whose crests count under the table's rules."""
    if table.rules.settings.get("crest") != "summit":
        return []
    hills = (hill for hill in table.features if isinstance(hill, Hill))
    return [hill for hill in hills if hill.summit is not None and hill.profile == "stepped"]

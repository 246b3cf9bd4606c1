"""Reading the ends of a line, in each form that a question may give them, into figures for the kernels."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias, TypeGuard

import numpy as np

from crestline.geometry.index.spatial_index import Index
from crestline.geometry.primitives import bodies
from crestline.geometry.primitives.lattice import LOWEST, TALLEST, Ints
from crestline.rules.core.arguments import is_number, refuse
from crestline.rules.sight import figures
from crestline.rules.sight.result import XYZ
from crestline.rules.sight.settings import SightRules
from crestline.terrain_models.document.scale import Scale
from crestline.terrain_models.document.schema import UnitEntry
from crestline.terrain_models.errors import QuestionError, RulesError
from crestline.terrain_models.table.internals import body_parts, keeps_height, scale_of, terrain_of, unit_numbers
from crestline.terrain_models.table.placing import off_table, place
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.units import Unit

End: TypeAlias = str | Sequence[float] | Mapping[str, Any]
"""A unit's name; (x, y) for a rifleman there; (x, y, z) for a bare point; or {"at": (x, y), "height": h} for a post."""

_END_FORMS = 'Give a unit\'s name, (x, y), (x, y, z) or {"at": (x, y), "height": h}.'
_LARGEST_NUMBER = 1e12
"""Far beyond any table, and small enough to be turned into lattice steps without overflow."""


@dataclass(frozen=True)
class Figure:
    """One end of a line: its name in a ruling, its row for the kernels, and its unit unless it is a point or post."""

    name: str
    row: Ints
    unit: Unit | None = None

    def eye(self, scale: Scale) -> XYZ:
        """Where it looks from, in the table's units."""
        row = self.row.tolist()
        z = row[bodies.Z] + row[figures.EYE]
        return row[bodies.X] / scale.steps, row[bodies.Y] / scale.steps, z / scale.steps

    def top(self, scale: Scale) -> XYZ:
        """Its highest point, in the table's units."""
        row = self.row.tolist()
        x, y = row[bodies.X] + row[bodies.PEAK], row[bodies.Y] + row[bodies.PEAK + 1]
        z = row[bodies.Z] + row[bodies.HEIGHT]
        return x / scale.steps, y / scale.steps, z / scale.steps


class MeshColumns(NamedTuple):
    """The last columns of the body of a unit that has a mesh: its peak, and its place among all the units' meshes."""

    peak_x: int
    peak_y: int
    first_triangle: int
    end_triangle: int
    first_node: int
    end_node: int


class EndReader:
    """Checks the ends given for one table. A `role` is the name that an error gives to the argument at fault."""

    def __init__(self, table: Table, index: Index, meshes: Mapping[int, MeshColumns]) -> None:
        self._table = table
        self._scale = scale_of(table)
        self._index = index
        self._meshes = meshes
        self._size = [self._scale.snap(side) for side in table.size]
        self._unit_numbers = unit_numbers(table)
        self._named_figures: dict[str, Figure] = {}

    def figure(self, end: End, role: str) -> Figure:
        """An end in any of its forms."""
        if isinstance(end, str):
            return self._named_unit(end)
        if isinstance(end, Mapping):
            return self._post(end, role)
        at = self._place(end, role, sizes=(2, 3))
        if len(at) == 2:
            return self._standard_figure(*at)
        return self._bare_point(at, role)

    def point(self, given: object, role: str) -> tuple[int, int, int]:
        """A bare point, where no other form of end will do, in lattice steps."""
        if not _is_list(given) or len(given) != 3 or not all(map(_is_modest_number, given)):
            raise self._error(role, f"{given!r:.80} is not a bare point. Give (x, y, z).")
        x, y, z = self._place(given, role, sizes=(3,))
        return self._scale.snap(x), self._scale.snap(y), self.height(z, f"{role}'s z", LOWEST)

    def height(self, value: object, role: str, least: int = 0) -> int:
        """A height from a question, in lattice steps."""
        steps = self._scale.steps
        if not _is_modest_number(value) or not least <= float(value) * steps <= TALLEST:
            allowed = f"from {least / steps:g} to {TALLEST / steps:g}"
            raise self._error(role, f"{value!r} is no height. Give a number {allowed}.")
        return self._scale.snap(float(value))

    def _named_unit(self, name: str) -> Figure:
        if name not in self._named_figures:
            unit = self._table.unit(name)
            row = self._unit_row(unit, self._unit_numbers[unit.name])
            self._named_figures[name] = Figure(unit.name, row, unit)
        return self._named_figures[name]

    def _post(self, end: Mapping[str, object], role: str) -> Figure:
        if end.keys() != {"at", "height"}:
            raise self._error(role, f"a post has the keys 'at' and 'height', not {list(end)}. {_END_FORMS}")
        x, y = self._place(end["at"], role, sizes=(2,))
        height = self.height(end["height"], f"{role}'s height")
        row = figures.post_row(height)
        row[figures.PLAN] = self._scale.snap(x), self._scale.snap(y)
        row[bodies.Z] = self._index.ground_heights(row[None, figures.PLAN])[0]
        return Figure(f"the {self._scale.say(height / self._scale.steps)} post at ({x:g}, {y:g})", row)

    def _bare_point(self, at: tuple[float, ...], role: str) -> Figure:
        x, y, z = at
        row = figures.post_row(0)
        row[figures.PLAN] = self._scale.snap(x), self._scale.snap(y)
        row[bodies.Z] = self.height(z, f"{role}'s z", LOWEST)
        row[figures.SORT] = figures.POINT
        row[figures.PLACED] = True
        return Figure(f"the point ({x:g}, {y:g}, {z:g})", row)

    def _standard_figure(self, x: float, y: float) -> Figure:
        rules, scale = self._table.rules, self._scale
        stand_in = rules.section(SightRules).stand_in
        if stand_in not in rules.unit_types:
            raise RulesError(
                f"(x, y) means a model of the type {stand_in!r}, which {rules.name} lacks. Give a post instead."
            )
        name = f"the {stand_in} at ({x:g}, {y:g})"
        snapped = scale.snap(x) / scale.steps, scale.snap(y) / scale.steps
        entry = UnitEntry.model_construct(type=stand_in, at=snapped)
        unit = place(name, name, entry, terrain_of(self._table), rules, None, may_perch=False)
        return Figure(unit.name, self._unit_row(unit, figures.NO_OWNER), unit)

    def _unit_row(self, unit: Unit, number: int) -> Ints:
        """The row of a unit, given its number on the table or `NO_OWNER`."""
        snap = self._scale.snap
        width, _, height = unit.size
        row = figures.post_row(snap(height))
        row[figures.PLAN] = snap(unit.at[0]), snap(unit.at[1])
        row[bodies.Z] = snap(unit.z)
        row[bodies.LOWER_HEIGHT] = snap(unit.hull_height or height)
        if unit.is_round:
            row[bodies.RADIUS] = max(snap(width / 2), 1)
        else:
            for box, (corners, _, _) in zip((bodies.LOWER, bodies.UPPER), body_parts(unit), strict=False):
                row[box : box + 4] = corners[:2].ravel()
        if number in self._meshes:
            row[bodies.PEAK : bodies.BODY_COLUMNS] = self._meshes[number]

        row[figures.EYE] = snap(unit.eye)
        row[figures.SORT] = figures.UNIT
        row[figures.OWNER] = number
        row[figures.PLACED] = keeps_height(unit)
        return row

    def _place(self, given: object, role: str, sizes: tuple[int, ...]) -> tuple[float, ...]:
        """The coordinates of a place on the table, of which there must be one of the numbers in `sizes`."""
        if not _is_list(given) or len(given) not in sizes or not all(map(_is_modest_number, given)):
            raise self._error(role, f"{given!r:.80} is not a place. {_END_FORMS}")
        at = tuple(map(float, given))
        for value, side in zip(at, self._size, strict=False):
            if not 0 <= round(value * self._scale.steps) <= side:
                raise self._error(role, off_table(at, self._table.size, self._scale.name))
        return at

    def _error(self, role: str, fault: str) -> QuestionError:
        return refuse(self._table, f"{role}: {fault}")


def _is_list(given: object) -> TypeGuard[Sequence[float]]:
    """Whether something has the form of a list of coordinates. Its items are still to be checked."""
    if isinstance(given, np.ndarray):
        return given.ndim == 1
    return isinstance(given, Sequence) and not isinstance(given, bytes)


def _is_modest_number(value: Any) -> TypeGuard[float]:
    return is_number(value) and -_LARGEST_NUMBER < value < _LARGEST_NUMBER

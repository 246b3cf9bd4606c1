"""Checking what a question of fire is given."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import cast

import numpy as np

from crestline.geometry.primitives.distances import within
from crestline.rules.core.arguments import is_number, refuse
from crestline.rules.policies.squads import units_called
from crestline.rules.sight.ends import End
from crestline.terrain_models.document.spelling import named
from crestline.terrain_models.errors import nearest, shown
from crestline.terrain_models.table.features import XY
from crestline.terrain_models.table.internals import scale_of, units_by_name
from crestline.terrain_models.table.placing import off_table
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.units import Unit

FURTHEST = 1e7
"""No coordinate is greater, even that of a gun off the table."""


@dataclass(frozen=True)
class FirePosition:
    """A unit or a point, in plan. `end` is how to give it to `sight`."""

    name: str
    at: XY
    steps: tuple[int, int]
    end: End
    unit: Unit | None = None


def spot(table: Table, role: str, given: End, *, on_table: bool = True) -> FirePosition:
    """A unit's name or a point, checked. `role` is the argument's name."""
    scale = scale_of(table)
    if isinstance(given, str):
        unit = table.unit(given)
        return FirePosition(unit.name, unit.at, (scale.snap(unit.at[0]), scale.snap(unit.at[1])), unit.name, unit)
    point = given["at"] if isinstance(given, Mapping) and given.keys() == {"at", "height"} else given
    point = point.tolist() if isinstance(point, np.ndarray) else point
    if not isinstance(point, list | tuple) or len(point) not in (2, 3) or not all(map(_is_coordinate, point)):
        raise refuse(table, f"{role}: {shown(given)} is neither a unit nor a point. Give a name, or finite (x, y).")
    point = tuple(map(float, point))  # A narrow NumPy number would overflow in lattice steps.
    x, y = scale.snap(point[0]), scale.snap(point[1])
    at = (x / scale.steps, y / scale.steps)
    if on_table and not is_on_table(table, at):
        raise refuse(table, f"{role}: {off_table(at, table.size, scale.name)}")
    if isinstance(given, Mapping):
        height = given["height"]
        post = {"at": point, "height": height.item() if isinstance(height, np.generic) else height}
        return FirePosition(scale.place(x, y), at, (x, y), post)
    return FirePosition(scale.place(x, y), at, (x, y), point)


def is_on_table(table: Table, at: XY) -> bool:
    return 0 <= at[0] <= table.size[0] and 0 <= at[1] <= table.size[1]


def is_within(table: Table, first: XY, second: XY, limit: float) -> bool:
    """Whether two points are no further apart than a limit. Exactly the limit is within it, at any bearing."""
    snap = scale_of(table).snap
    return within(snap(second[0]) - snap(first[0]), snap(second[1]) - snap(first[1]), snap(limit))


def whole(table: Table, role: str, given: object, least: int, most: int) -> int:
    """A whole number between two limits."""
    if not is_number(given) or given not in range(least, most + 1):
        raise refuse(table, f"{role}: {shown(given)} will not do. Give a whole number from {least} to {most:,}.")
    return int(cast(float, given))


def known_side(table: Table, side: str) -> str:
    found = named(side, sides := _sides(table))
    if found is None:
        raise refuse(table, f"side: no unit is on the side {shown(side)}. {nearest(side, sides)}")
    return found


def group(table: Table, role: str, given: str | Sequence[str]) -> list[Unit]:
    """Some units, by their names. A name that is no unit's may be a side's or a squad's, and means all of its units."""
    names = [given] if isinstance(given, str) else given
    if not isinstance(names, list | tuple) or not names:
        raise refuse(table, f"{role}: give a list of units' names, or a side.")
    units: dict[str, Unit] = {}
    for name in names:
        side = None if named(name, units_by_name(table)) else named(name, _sides(table))
        for unit in [unit for unit in table.units if unit.side == side] if side else units_called(table, name):
            if unit.name in units:
                raise refuse(table, f"{role}: {unit.name!r} is given twice. Name each unit once.")
            units[unit.name] = unit
    return list(units.values())


def _sides(table: Table) -> list[str]:
    return list(dict.fromkeys(unit.side for unit in table.units if unit.side is not None))


def _is_coordinate(value: object) -> bool:
    return is_number(value) and abs(float(cast(float, value))) <= FURTHEST

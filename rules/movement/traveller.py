"""A unit about to move, and the checking of what it is asked to do."""

from collections.abc import Iterable, Mapping
from typing import cast

import numpy as np

from crestline.geometry.primitives.lattice import Floats
from crestline.rules.core.arguments import is_number
from crestline.rules.movement.crowd import Bystander, bystander, enemies_of
from crestline.rules.movement.going import Mover
from crestline.rules.movement.result import XY
from crestline.rules.movement.settings import Gait, MovementRules
from crestline.terrain_models.boards.names import HEX_ON_TABLE, is_hex_name
from crestline.terrain_models.errors import QuestionError, RulesError
from crestline.terrain_models.table.features import Bridge
from crestline.terrain_models.table.internals import origin_of, scale_of, terrain_of, units_by_name
from crestline.terrain_models.table.placing import off_table
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.units import Unit

_GAITS: dict[str, Gait] = {"infantry": "infantry", "cavalry": "cavalry", "gun": "gun"}


class Traveller:
    """`start` and every point passed to a method are in lattice steps."""

    def __init__(self, table: Table, name: str) -> None:
        self.table, self.unit, self.scale = table, table.unit(name), scale_of(table)
        self.start = self.scale.snap_all(self.unit.at)
        with origin_of(table).blamed():
            mover = _mover(table, self.unit)
        self.rules = mover.rules
        self.mover = mover
        others = [unit for unit in table.units if unit is not self.unit and self.rules.units_obstruct]
        hostile = set(enemies_of(table, name))
        self.enemies = tuple(bystander(unit, self.scale.steps) for unit in others if unit.name in hostile)
        self.friends = tuple(bystander(unit, self.scale.steps) for unit in others if unit.name not in hostile)
        """Both are empty unless units obstruct. A unit with no side is nobody's enemy."""

    def starts_level_with(self, other: Bystander) -> bool:
        return other.is_level_with(self.unit.z, self.mover.height)

    def to_be_touched(self, place: object) -> Bystander | None:
        """The unit that a place names, if the mover is to stop in contact with it."""
        if not isinstance(place, str):
            return None
        name = self.table.unit(place).name
        return next((other for other in (*self.enemies, *self.friends) if other.name == name), None)

    def point(self, value: object, what: str) -> Floats:
        """A place given by the caller, as (x, y) or a unit's name."""
        table = self.table
        if isinstance(value, str):
            if is_hex_name(value) and value not in units_by_name(table):
                raise self.fault(f"{what}: {HEX_ON_TABLE.format(value)}")
            return self.scale.snap_all(table.unit(value).at)
        pair = as_list(value)
        if pair is None or len(pair) != 2 or not all(map(is_number, pair)):
            raise self.fault(f"{what}: {value!r:.80} is not a point. Give two finite numbers, x and y.")
        x, y = cast(list[float], pair)
        at = (float(x), float(y))
        snapped = self.scale.snap_all(np.clip(at, -1e9, 1e9))
        if (snapped < 0).any() or (snapped > self.scale.snap_all(table.size)).any():
            raise self.fault(f"{what}: {off_table(at, table.size, table.length_unit)}")
        return snapped

    def check_switches(self, **switches: object) -> None:
        for name, value in switches.items():
            if not isinstance(value, bool | np.bool_):
                raise self.fault(f"{name}: {value!r:.80} is not a switch. Give true or false.")

    def fault(self, message: str) -> QuestionError:
        return QuestionError(f"{origin_of(self.table).label}: {message}")

    def on_table(self, point: Floats | XY) -> XY:
        """A point as results give it: on the lattice, in the table's units."""
        return round(point[0]) / self.scale.steps, round(point[1]) / self.scale.steps


def as_list(value: object) -> list[object] | None:
    """The items of a list, tuple, array or iterator; None for anything else."""
    if isinstance(value, str | bytes | Mapping | set | frozenset):
        return None
    try:
        return list(cast(Iterable[object], value))
    except TypeError:
        return None


def _mover(table: Table, unit: Unit) -> Mover:
    profile, rules, snap = unit.profile, table.rules.section(MovementRules), scale_of(table).snap
    gait = _GAITS.get(profile.category, "vehicle")
    bridge_class = profile.bridge_class or (5 if gait in ("infantry", "cavalry") else None)
    needed = {"road": profile.road, "cross_country": profile.cross_country}
    if any(isinstance(feature, Bridge) for feature in table.features):
        needed["bridge_class"] = bridge_class
    for key in (key for key, value in needed.items() if value is None):
        raise RulesError(f"{unit.name}: its type has no `{key}`, which moving needs. Add one to unit_type.{unit.type}.")
    return Mover(
        gait=gait,
        swims=bool(profile.amphibious),
        road=snap(profile.road or 0),
        cross_country=snap(profile.cross_country or 0),
        bridge_class=bridge_class or 1,
        radius=snap(unit.size[1]) / 2 if rules.takes_room else 0.0,
        height=unit.size[2],
        contour_height=terrain_of(table).contour_height,
        rules=rules,
    )

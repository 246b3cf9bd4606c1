"""A unit about to move, and the checking of what it is asked to do."""

import math
from collections.abc import Iterable, Mapping, Sequence, Sized
from typing import NamedTuple, cast

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import INCH, Floats
from crestline.rules.core.arguments import is_number
from crestline.rules.movement.crowd import Bystander, bystander, enemies_of
from crestline.rules.movement.going import Mover
from crestline.rules.movement.headroom import Headroom
from crestline.rules.movement.hillsides import hillsides_of
from crestline.rules.movement.result import XY
from crestline.rules.movement.settings import Gait, MovementRules
from crestline.rules.movement.storeys import KERB, Storey, architecture_of, storey_at
from crestline.rules.movement.surfaces import SAME_HEIGHT, is_solid
from crestline.rules.policies.squads import units_called
from crestline.terrain_models.document.spelling import folded
from crestline.terrain_models.errors import QuestionError, RulesError
from crestline.terrain_models.table.features import Bridge, Building, Floor, ModelFeature, Wall
from crestline.terrain_models.table.internals import origin_of, scale_of, terrain_of, units_by_name
from crestline.terrain_models.table.perching import perch
from crestline.terrain_models.table.placing import off_table
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.units import Unit

_GAITS: dict[str, Gait] = {"infantry": "infantry", "cavalry": "cavalry", "gun": "gun"}

_NEAR_HEIGHT = INCH / 20
"""A `z` that is within this of a surface means that surface."""


class Waypoint(NamedTuple):
    """A point in lattice steps. Unless it `has_height`, the mover is on whichever storey it gets there by."""

    point: Floats
    storey: Storey | None = None
    has_height: bool = False


class Traveller:
    """`start` and every point passed to a method are in lattice steps. `places` are those that it is asked to go to."""

    def __init__(self, table: Table, name: str, places: Sequence[object] = ()) -> None:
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

        tags = set(map(folded, self.unit.tags))
        self.climbs = mover.gait in self.rules.climbers or not tags.isdisjoint(map(folded, self.rules.climber_tags))
        self.crosses_hurdles = True
        """Turned off to look for a way round, when a way across them leaves nowhere to stop."""
        self._passes_walls = not tags.isdisjoint(map(folded, self.rules.wall_passing_tags))
        self.step = max(self.rules.step_over, KERB / self.scale.steps) + SAME_HEIGHT
        """The height that it goes up or down without being a climber."""
        self._architecture = architecture_of(terrain_of(table))
        self.storeys = self._architecture.floors_and_roofs if self._uses_roofs(places) else self._architecture.floors
        self.storey = self.storey_under(self.unit)

    def _uses_roofs(self, places: Sequence[object]) -> bool:
        """Whether roofs are storeys. If not, `footing` still keeps a unit on one that it is high enough for."""
        if not self.climbs:
            return False
        if self._architecture.floors or any(_is_triple(place) or self._is_on_roof(place) for place in places):
            return True
        building = next((feature for feature in self.table.features if isinstance(feature, Building)), None)
        return building is not None and not self.mover.may_enter(building)

    def _is_on_roof(self, place: object) -> bool:
        other = units_by_name(self.table).get(place) if isinstance(place, str) else None
        if other is None or not other.z or not self.rules.units_obstruct:
            return False
        return self.storey_under(other, self._architecture.floors_and_roofs) is not None

    def storey_under(self, unit: Unit, storeys: Sequence[Storey] | None = None) -> Storey | None:
        storeys = self.storeys if storeys is None else storeys
        return storey_at(storeys, self.scale.snap_all(unit.at), unit.z, _NEAR_HEIGHT / self.scale.steps)

    def headroom(self, storey: Storey | None) -> Headroom | None:
        """None if every feature bars it, or does not, over the whole of its plan."""
        step_over = self.rules.step_over if self.crosses_hurdles else 0.0
        passes_walls = self._passes_walls and self.crosses_hurdles
        if not (storey or step_over or passes_walls or self._architecture.varies_with_height):
            return None
        entered = [f for f in self.table.features if is_solid(f) and self.mover.may_enter(f)]
        if storey is None:
            entered += [
                f for f in self.table.features if is_solid(f) and not isinstance(f, Wall | Floor | ModelFeature)
            ]
            entered += self._printed_hills_under_it()
        whole = frozenset(map(id, entered))
        return Headroom(storey, self.mover.height, step_over, passes_walls, self.rules.sheer_walls, whole)

    def _printed_hills_under_it(self) -> list[ModelFeature]:
        if self.storey or self.scale.snap(self.unit.z - self.table.ground_height(*self.unit.at)) <= KERB:
            return []
        return [model for model in self._architecture.models if model.geometry.intersects(shapely.Point(self.unit.at))]

    def meant(self, place: object) -> object:
        """A place as the caller gave it, but a squad's name becomes that of its nearest model."""
        if not isinstance(place, str):
            return place
        models = units_called(self.table, place)
        others = [model for model in models if model is not self.unit] or models
        return min(others, key=lambda model: math.dist((*model.at, model.z), (*self.unit.at, self.unit.z))).name

    def starts_level_with(self, other: Bystander) -> bool:
        return other.is_level_with(self.unit.z, self.mover.height)

    def to_be_touched(self, place: object) -> Bystander | None:
        """The unit that a place names, if the mover is to stop in contact with it."""
        if not isinstance(place, str):
            return None
        name = self.table.unit(place).name
        return next((other for other in (*self.enemies, *self.friends) if other.name == name), None)

    def waypoint(self, value: object, what: str) -> Waypoint:
        """A place given by the caller, as (x, y), (x, y, z) or a unit's name."""
        table = self.table
        if isinstance(value, str):
            other = table.unit(value)
            return Waypoint(self.scale.snap_all(other.at), self.storey_under(other), bool(self.storeys))
        numbers = as_list(value)
        if numbers is None or len(numbers) not in (2, 3) or not all(map(is_number, numbers)):
            raise self.fault(
                f"{what}: {value!r:.80} is not a point. Give two finite numbers, x and y, and z if it is on a floor."
            )
        x, y, *z = cast(list[float], numbers)
        at = (float(x), float(y))
        snapped = self.scale.snap_all(np.clip(at, -1e9, 1e9))
        if (snapped < 0).any() or (snapped > self.scale.snap_all(table.size)).any():
            raise self.fault(f"{what}: {off_table(at, table.size, table.length_unit)}")
        return Waypoint(snapped, self._storey_meant(snapped, float(z[0]), what), True) if z else Waypoint(snapped)

    def _storey_meant(self, point: Floats, z: float, what: str) -> Storey | None:
        terrain, steps = terrain_of(self.table), self.scale.steps
        if storey := storey_at(self.storeys, point, z, _NEAR_HEIGHT / steps):
            return storey
        (ground,) = terrain.index.ground_heights(point[None].astype(np.int64)).tolist()
        heights = {ground / steps, perch(terrain, self.on_table(point), ground) / steps}
        if any(abs(z - height) <= _NEAR_HEIGHT / steps for height in heights):
            return None
        if storey := storey_at(self._architecture.floors_and_roofs, point, z, _NEAR_HEIGHT / steps):
            roof = storey.surface_near(point).feature
            raise self.fault(f"{what}: {self.unit.name} cannot climb onto {roof.name}. Leave out the height.")
        heights |= {storey.height_at(point) for storey in self.storeys if storey.holds(point)}
        choices = " or ".join(f"{round(height, 2):g}" for height in sorted(heights))
        raise self.fault(
            f"{what}: there is nothing to stand on at {self.scale.place(*point)} at a height of {z:g}. Give {choices}."
        )

    def check_switches(self, **switches: object) -> None:
        for name, value in switches.items():
            if not isinstance(value, bool | np.bool_):
                raise self.fault(f"{name}: {value!r:.80} is not a switch. Give true or false.")

    def fault(self, message: str) -> QuestionError:
        return QuestionError(f"{origin_of(self.table).label}: {message}")

    def as_given(self, waypoint: Waypoint) -> tuple[float, ...]:
        """A waypoint as results give it, which `waypoint` reads back."""
        at = self.on_table(waypoint.point)
        if not waypoint.has_height:
            return at
        return (*at, waypoint.storey.height_at(waypoint.point) if waypoint.storey else self.table.ground_height(*at))

    def on_table(self, point: Floats | XY) -> XY:
        """A point as results give it: on the lattice, in the table's units."""
        return round(point[0]) / self.scale.steps, round(point[1]) / self.scale.steps


def _is_triple(value: object) -> bool:
    return not isinstance(value, str) and isinstance(value, Sized) and len(as_list(value) or ()) == 3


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
    hillsides = hillsides_of(terrain_of(table))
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
        terraces=hillsides.terraces_per_contour if hillsides else 1,
    )

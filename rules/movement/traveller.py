"""A unit about to move, and the checking of what it is asked to do."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import cast

import numpy as np

from crestline.geometry.paths.pricing import Priced, price
from crestline.geometry.paths.subdivision import OUTSIDE
from crestline.geometry.primitives.lattice import Floats
from crestline.rules.core.arguments import is_number
from crestline.rules.movement.going import Mover
from crestline.rules.movement.graph import Country, MovementGraph, graph_of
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
        self._graph = graph_of(table)
        here = [self._graph.patches[face] for face in self._graph.subdivision.faces_near(self.start)]
        bridges = [feature for patch in here for feature in patch.features if isinstance(feature, Bridge)]
        overhead = (b for b in bridges if b.base is not None and self.unit.z < b.base)
        beneath = frozenset(id(b) for b in overhead if all(b in p.features for p in here))
        sound = [patch for patch in here if mover.going(patch).rate.pace < math.inf]
        risked = frozenset(id(b) for b in bridges if mover.too_heavy_by(b) and all(b in p.features for p in sound))
        self.mover = replace(mover, risked=risked, beneath=beneath)
        self._check_standing()

    def country(self, weak_bridges: bool, graph: MovementGraph | None = None) -> Country:
        """The terrain with or without the bridges that are too weak. One that it starts on is always used."""
        mover = self.mover
        if weak_bridges:
            weak = (id(f) for f in self.table.features if isinstance(f, Bridge) and mover.too_heavy_by(f))
            mover = replace(mover, risked=frozenset(weak))
        return (graph or self._graph).country(mover)

    def price(self, points: Floats) -> tuple[Country, Priced]:
        """A path risks a weak bridge only if it must: not by passing along its side, or under it."""
        mover = self.mover
        while True:
            country = self._graph.country(mover)
            priced = price(country.weighted_mesh, points)
            barriers = (country.goings[face].feature for face in priced.stopped_by if face != OUTSIDE)
            weak = {id(f) for f in barriers if isinstance(f, Bridge) and not mover.is_refused_by(f)} - mover.risked
            if not weak:
                return country, priced
            mover = replace(mover, risked=mover.risked | weak)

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

    def _check_standing(self) -> None:
        country, faces = self.country(weak_bridges=True), self._graph.subdivision.faces_near(self.start)
        if country.weighted_mesh.passable[faces].any():
            return
        feature, unit = country.goings[faces[0]].feature, self.unit
        where = "on open ground"
        if feature:
            where = f"{'on' if isinstance(feature, Bridge) else 'in'} {feature.name}"
        raise self.fault(
            f"{unit.name} stands {where} at {self.scale.place(*self.start)}, where its type, {unit.type}, cannot move. "
            "Put it somewhere else, or change its type."
        )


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
        height=unit.size[2],
        contour_height=terrain_of(table).contour_height,
        rules=rules,
    )

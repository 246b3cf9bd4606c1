"""How one unit fares on a patch of ground, given everything that lies on it."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from crestline.geometry.paths.cost_model import Rate
from crestline.rules.movement.settings import Gait, MovementRules, Speed
from crestline.terrain_models.table.features import Bridge, Feature
from crestline.terrain_models.table.kinds import kind_named


@dataclass(frozen=True)
class Patch:
    """What lies on one face of the plan. `hill` owns the contour that gives the `level`."""

    features: tuple[Feature, ...]
    level: int
    hill: Feature | None
    watched: bool
    ends: frozenset[int]
    """The `id` of each bridge that has one of its ends here."""


@dataclass(frozen=True)
class Going:
    """`feature` is what sets the rate, or bars the way; None on open ground."""

    feature: Feature | None
    rate: Rate

    @property
    def kind(self) -> str:
        return self.feature.kind if self.feature else "open"


@dataclass(frozen=True)
class Mover:
    """All that the going depends on. Speeds are lattice steps a move, and heights are in the table's units."""

    gait: Gait
    swims: bool
    road: int
    cross_country: int
    bridge_class: int
    height: float
    contour_height: float
    rules: MovementRules = field(compare=False)
    risked: frozenset[int] = frozenset()
    """The `id` of each bridge that it will use although too heavy."""
    beneath: frozenset[int] = frozenset()
    """The `id` of each bridge that it starts under."""

    def too_heavy_by(self, bridge: Bridge) -> int:
        return max(bridge.bridge_class - self.bridge_class, 0)

    def is_refused_by(self, bridge: Bridge) -> bool:
        return self.too_heavy_by(bridge) > 0 and bridge.bridge_class >= self.rules.footbridge_class

    def going(self, patch: Patch) -> Going:
        bridges = [f for f in patch.features if isinstance(f, Bridge) and id(f) not in self.beneath]
        ground = self._on_ground(patch)
        bridge = min(bridges, key=lambda bridge: bridge.bridge_class, default=None)
        if bridge is None:
            return ground
        if self.is_refused_by(bridge):
            wet = ground.kind in self.rules.water and ground.rate.pace == math.inf
            return replace(ground, feature=bridge) if wet else ground
        if self.too_heavy_by(bridge) and id(bridge) not in self.risked:
            passes_under = ground.rate.pace < math.inf and self._fits_under(patch, bridge)
            return ground if passes_under else Going(bridge, Rate(math.inf, patch.level))
        return self._on_bridge(patch, bridge)

    def _fits_under(self, patch: Patch, bridge: Bridge) -> bool:
        """The way beneath is from side to side: whoever comes by an end means to cross."""
        underside = bridge.top if bridge.base is None else bridge.base
        return id(bridge) not in patch.ends and underside - patch.level * self.contour_height >= self.height

    def _on_bridge(self, patch: Patch, bridge: Bridge) -> Going:
        """A deck with a base spans everything. One that lies flush is still barred by what is built on it."""
        spanned = (*self.rules.water, *self.rules.roads_cross)
        for feature in patch.features if bridge.base is None else ():
            if feature.kind not in spanned and self._share(feature) == 0:
                return Going(feature, Rate(math.inf, patch.level))
        deck = math.floor(bridge.top / self.contour_height + 1e-9)
        pace = _pace(self._speed(self.rules.bridge_speed))
        return Going(bridge, Rate(pace, max(deck, patch.level), self.rules.climb_moves, ramp=deck >= patch.level))

    def _on_ground(self, patch: Patch) -> Going:
        rules = self.rules
        first = {feature.kind: feature for feature in reversed(patch.features)}
        water = [first[kind] for kind in rules.water if kind in first]
        road = next((feature for feature in patch.features if kind_named(feature.kind).is_road), None)
        ford = next((feature for feature in patch.features if water and kind_named(feature.kind).is_ford), None)
        cancelled = (*(rules.roads_cross if road else ()), *(rules.water if ford else ()))
        there = [feature for feature in patch.features if feature.kind not in cancelled]
        water = [feature for feature in water if feature.kind not in cancelled]
        slowest = min(there, key=self._share, default=None)
        rate = Rate(math.inf, patch.level, rules.climb_moves)
        if slowest and self._share(slowest) == 0:
            return Going(slowest, rate)
        for feature in (*water[:1], *(() if water else there)):
            if toll := self._listed(rules.crossing, feature, 0.0):
                pace = _pace(self.cross_country * self._share(feature))
                return Going(
                    feature, rate._replace(pace=pace, toll=toll, pool=list(rules.crossing).index(feature.kind) + 1)
                )
        hindering = [feature for feature in there if self._share(feature) != 1]
        if chosen := min(hindering, key=self._share, default=water[0] if water else None):
            return Going(chosen, rate._replace(pace=_pace(self.cross_country * self._share(chosen))))
        speed = self._speed(rules.ford_speed) if ford else self.road if road else self.cross_country
        return Going(ford or road, rate._replace(pace=_pace(speed)))

    def _share(self, feature: Feature) -> float:
        return self._listed(self.rules.speed, feature, 1.0)

    def _listed(self, values: Mapping[str, Mapping[Gait, float]], feature: Feature, otherwise: float) -> float:
        listed = values.get(feature.kind, {})
        gaits: Sequence[Gait] = ("amphibian", self.gait) if self.swims else (self.gait,)
        return next((listed[gait] for gait in gaits if gait in listed), otherwise)

    def _speed(self, which: Speed) -> int:
        return self.road if which == "road" else self.cross_country


def _pace(speed: float) -> float:
    return 1 / speed if speed else math.inf

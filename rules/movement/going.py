"""How one unit fares on a patch of ground, given everything that lies on it."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from crestline.geometry.paths.cost_model import Rate
from crestline.rules.movement.settings import SHEER_KIND, Gait, MovementRules, Speed
from crestline.rules.movement.surfaces import SAME_HEIGHT, Surface, surface_of
from crestline.terrain_models.table.features import Bridge, Feature, Floor
from crestline.terrain_models.table.kinds import kind_named


@dataclass(frozen=True)
class Obstacle:
    """What bars ground that a point could cross. It does so only for a mover between `bottom` and `top`."""

    cause: Literal["margin", "gap", "cliff", "unit", "edge"]
    name: str
    kind: str
    other: str | None = None
    """What is on the far side of a gap."""
    bottom: float = -math.inf
    top: float = math.inf


@dataclass(frozen=True)
class Patch:
    """What lies on one face of the plan. `hill` owns the contour that gives the `level`.

    That is counted in contours. On a slope it is the level of the upper edge of a terrace, and so may be a fraction.
    """

    features: tuple[Feature, ...]
    level: float
    hill: Feature | None
    watched: bool
    ends: tuple[Bridge, ...]
    """The bridges that have one of their ends here."""
    rims: tuple[Bridge, ...]
    """The raised bridges whose outline this lies just inside."""
    obstacles: tuple[Obstacle, ...]
    is_way_out: bool
    """Whether a mover that starts without room may cross this to get clear."""
    platform: Surface | None = None
    """On an upper storey, the floor or roof that is here."""
    is_sloping: bool = False

    def has(self, feature: Feature) -> bool:
        return any(own is feature for own in self.features)


@dataclass(frozen=True)
class Going:
    """`feature` is what sets the rate, or bars the way; None on open ground."""

    feature: Feature | None
    rate: Rate
    surface: Surface | None = None
    """What the mover stands on, if that is above the ground."""
    obstacle: Obstacle | None = None

    @property
    def kind(self) -> str:
        if self.surface:
            return self.surface.going
        return self.feature.kind if self.feature else "open"

    @property
    def is_barred(self) -> bool:
        return self.rate.pace == math.inf


@dataclass(frozen=True)
class Mover:
    """All that the going depends on. Speeds are lattice steps a move, and heights are in the table's units."""

    gait: Gait
    swims: bool
    road: int
    cross_country: int
    bridge_class: int
    radius: float
    """In lattice steps. It is 0 for a mover that takes no room."""
    height: float
    contour_height: float
    rules: MovementRules = field(compare=False)
    terraces: int = 1
    """The levels of a `Rate` to each contour's height. There are several if any hill slopes."""
    risked: frozenset[int] = frozenset()
    """The `id` of each bridge that it will use although too heavy."""
    beneath: frozenset[int] = frozenset()
    """The `id` of each bridge that it is under."""
    aloft: frozenset[int] = frozenset()
    """The `id` of each roof or printed model that it is on."""
    railed: frozenset[int] = frozenset()
    """The `id` of each bridge at which it may not change between the deck and the ground beneath."""
    leaving: frozenset[int] = frozenset()
    """The `id` of each barrier that it starts in, and may cross on its way out."""
    upstairs: float | None = None
    """The height of the storey that it is on, unless that is the ground."""
    is_climbing: bool = False
    """Whether it is between the edge of that storey and the foot of a climb, and so needs nothing under it."""

    @property
    def heeds_cliffs(self) -> bool:
        """With both settings off the mover is a bare point, which only the going stops."""
        return self.gait in self.rules.cliffs_bar and (self.rules.takes_room or self.rules.units_obstruct)

    @property
    def top_speed(self) -> float:
        shares = (share for listed in self.rules.speed.values() for share in listed.values())
        return max(self.road, self.cross_country * max([1, *shares]))

    def may_enter(self, feature: Feature) -> bool:
        return self._share(feature) > 0

    def feet(self, patch: Patch, going: Going) -> float:
        """The height at which it stands, taking a printed model at its highest."""
        if self.upstairs is not None:
            return self.upstairs
        return going.surface.top if going.surface else patch.level * self.contour_height

    def span(self, patch: Patch, going: Going) -> tuple[float, float]:
        """The lowest that its feet may be on a patch, and the highest that its top may be."""
        feet, surface = self.feet(patch, going), going.surface
        if surface:
            return surface.lowest, feet + surface.pitch + self.height
        return feet - patch.is_sloping * self.contour_height / self.terraces, feet + self.height

    def too_heavy_by(self, bridge: Bridge) -> int:
        return max(bridge.bridge_class - self.bridge_class, 0)

    def is_refused_by(self, bridge: Bridge) -> bool:
        return self.too_heavy_by(bridge) > 0 and bridge.bridge_class >= self.rules.footbridge_class

    def going(self, patch: Patch) -> Going:
        if patch.is_way_out:
            patch = replace(patch, features=tuple(f for f in patch.features if id(f) not in self.leaving))
        going = (self._aloft(patch) or self._over_terrain(patch)) if self.upstairs is None else self._on_storey(patch)
        if going.is_barred:
            return going
        barred = going.rate._replace(pace=math.inf)
        if rail := self._rail(patch):
            return Going(rail, barred)
        for obstacle in reversed(patch.obstacles):
            if self._is_stopped_by(obstacle, patch, going):
                return replace(going, rate=barred, obstacle=obstacle)
        return going

    def _is_stopped_by(self, obstacle: Obstacle, patch: Patch, going: Going) -> bool:
        feet = self.feet(patch, going)
        if obstacle.cause == "cliff":
            decks = [*patch.ends, *([going.feature] if isinstance(going.feature, Bridge) else [])]
            is_bridged = any(id(deck) not in self.beneath and not self.is_refused_by(deck) for deck in decks)
            return feet >= obstacle.bottom - SAME_HEIGHT and not is_bridged
        lowest, highest = self.span(patch, going)
        return not patch.is_way_out and lowest < obstacle.top and obstacle.bottom < highest

    def _rail(self, patch: Patch) -> Bridge | None:
        """The bridge that shuts this patch: its end to a mover beneath, or its open side to one on the deck."""
        for bridge in patch.rims:
            if id(bridge) in self.railed and (id(bridge) in self.beneath) != self.fits_under(patch, bridge):
                return bridge
        return None

    def _on_storey(self, patch: Patch) -> Going:
        """The only features on a storey's graph are those that bar the way."""
        if patch.features:
            return Going(patch.features[0], Rate(math.inf))
        if patch.platform is None and not self.is_climbing:
            return Going(None, Rate(math.inf), obstacle=Obstacle("edge", "the edge", "edge"))
        feature = patch.platform.feature if patch.platform else None
        return Going(feature, Rate(_pace(self.cross_country)), patch.platform)

    def _aloft(self, patch: Patch) -> Going | None:
        surfaces = [surface_of(feature) for feature in patch.features if id(feature) in self.aloft]
        surface = max(filter(None, surfaces), key=lambda surface: surface.top, default=None)
        if surface is None:
            return None
        level = max(self._level(surface.lowest), patch.level)
        return Going(surface.feature, self._rate(_pace(self.cross_country), level), surface)

    def _level(self, height: float) -> float:
        return math.floor((height + SAME_HEIGHT) / self.contour_height * self.terraces) / self.terraces

    def _rate(self, pace: float, level: float) -> Rate:
        return Rate(pace, round(level * self.terraces), self.rules.climb_moves / self.terraces)

    def _over_terrain(self, patch: Patch) -> Going:
        bridges = [f for f in patch.features if isinstance(f, Bridge) and id(f) not in self.beneath]
        ground = self._on_ground(patch)
        bridge = min(bridges, key=lambda bridge: bridge.bridge_class, default=None)
        if bridge is None:
            return ground
        if self.is_refused_by(bridge):
            wet = ground.kind in self.rules.water and ground.rate.pace == math.inf
            return replace(ground, feature=bridge) if wet else ground
        if self.too_heavy_by(bridge) and id(bridge) not in self.risked:
            passes_under = ground.rate.pace < math.inf and self.fits_under(patch, bridge)
            return ground if passes_under else Going(bridge, self._rate(math.inf, patch.level))
        return self._on_bridge(patch, bridge)

    def fits_under(self, patch: Patch, bridge: Bridge) -> bool:
        """The way beneath is from side to side: whoever comes by an end means to cross."""
        underside = bridge.top if bridge.base is None else bridge.base
        at_end = any(bridge is own for own in patch.ends)
        return not at_end and underside - patch.level * self.contour_height >= self.height

    def _on_bridge(self, patch: Patch, bridge: Bridge) -> Going:
        """A deck with a base spans everything. One that lies flush is still barred by what is built on it."""
        spanned = (*self.rules.water, *self.rules.roads_cross)
        for feature in patch.features if bridge.base is None else ():
            if feature.kind not in spanned and self._share(feature) == 0:
                return Going(feature, self._rate(math.inf, patch.level))
        deck = self._level(bridge.top)
        pace = _pace(self._speed(self.rules.bridge_speed))
        rate = self._rate(pace, max(deck, patch.level))._replace(ramp=deck >= patch.level)
        is_raised = bridge.top > patch.level * self.contour_height + SAME_HEIGHT
        return Going(bridge, rate, surface_of(bridge) if is_raised else None)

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
        rate = self._rate(math.inf, patch.level)._replace(is_sloping=patch.is_sloping)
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
        """A floor is among a patch's features only where it is too low to pass under."""
        if isinstance(feature, Floor) or (self.rules.sheer_walls and feature.kind == SHEER_KIND):
            return 0.0
        return self._listed(self.rules.speed, feature, 1.0)

    def _listed(self, values: Mapping[str, Mapping[Gait, float]], feature: Feature, otherwise: float) -> float:
        listed = values.get(feature.kind, {})
        gaits: Sequence[Gait] = ("amphibian", self.gait) if self.swims else (self.gait,)
        return next((listed[gait] for gait in gaits if gait in listed), otherwise)

    def _speed(self, which: Speed) -> int:
        return self.road if which == "road" else self.cross_country


def _pace(speed: float) -> float:
    return 1 / speed if speed else math.inf

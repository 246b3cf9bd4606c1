"""A table's terrain made ready for one policy: its pieces, and the obstacles that they put in a line's way.

A piece has an obstacle for its own shape, if it has any height, and one more for each screen that names it. Pieces are
numbered as the table's features are. Lengths are in lattice steps.
"""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import TypeAlias, TypeVar
from weakref import WeakKeyDictionary

import numpy as np
import shapely

from crestline.geometry.index.regions import Role
from crestline.geometry.intervisibility.obstacles import Obstacle, Obstacles
from crestline.geometry.primitives.lattice import WELD, Bools
from crestline.geometry.primitives.prisms import Prism
from crestline.rules.policies.pieces import TerrainPiece, pieces_of
from crestline.rules.policies.vocabulary import Clause, Condition, Screen, SightPolicy
from crestline.terrain_models.table.features import Feature, ModelFeature, Wall, standing_shape
from crestline.terrain_models.table.ground import TrueShape
from crestline.terrain_models.table.internals import feature_model, ground_of, source_of, true_shape
from crestline.terrain_models.table.kinds import kind_named
from crestline.terrain_models.table.terrain import Terrain

Numbers: TypeAlias = frozenset[int]
"""The numbers of some pieces."""

AnyClause = TypeVar("AnyClause", bound=Clause)

_POLICIES_KEPT = 4
_STOOD_ON = (Role.GROUND, Role.DECK, Role.SHELL)
"""The roles of what lifts a model that is set down on it."""


@dataclass(frozen=True)
class PlacedScreen:
    """A screen of the policy, with the number of the obstacle that it makes of each piece that it names."""

    name: str
    rule: Screen
    obstacles: dict[int, int]
    pieces: Numbers


class Scenery:
    def __init__(self, terrain: Terrain, policy: SightPolicy) -> None:
        self.policy = policy
        self.scale = terrain.scale
        self.slopes = terrain.ground.slopes
        self.pieces = pieces_of(terrain.features, policy, self.scale)
        self.owners: list[int] = []
        """The piece that each obstacle belongs to."""
        self._parts: list[Obstacle] = []
        self._named: dict[tuple[str | None, str | None], Numbers] = {}
        self._joined: dict[int, Numbers] = {}

        self.filled: set[int] = set()
        """The walls in which the policy fills some opening."""
        self.shapes: dict[int, int] = {}
        """The obstacle that is each piece's own shape, whether or not that is solid."""
        for number, piece in enumerate(self.pieces):
            feature = self._with_openings_filled(piece)
            if feature != piece.feature:
                self.filled.add(number)
            if parts := self._own_shape(feature):
                self.shapes[number] = self._add(number, parts)
        self.screens = [self._placed(name, rule) for name, rule in policy.screen.items() if rule.applies]
        self.obstacles = Obstacles.of(self._parts)
        self.solids: Bools = np.zeros(len(self.owners), bool)
        self.solids[[obstacle for number, obstacle in self.shapes.items() if self.pieces[number].is_solid]] = True

        self.is_uneven = any(kind_named(piece.feature.kind).role in _STOOD_ON for piece in self.pieces)
        self.enclosing = [number for number in self.shapes if _can_be_entered(self.pieces[number])]

        self.limits = sorted(self._possible(policy.range_limit), key=lambda named: named[1].seen_within)
        """The range limits that could apply on this terrain, shortest first."""
        self.clauses = {
            name: sorted(self._possible(effect.when), key=lambda named: -(named[1].value or 0))
            for name, effect in policy.effect.items()
        }
        """The same for each effect's clauses, those of greatest value first."""
        self.deciding_conditions = [condition for keys, condition in policy.conditions() if keys[0] != "effect"]
        """Those that help to decide who is visible."""
        self.fan_conditions = [condition for _, condition in policy.conditions() if condition.intervenes]

        stood_in = [self.terrain_of(each) for _, each in policy.conditions() if _asks_who_is_within(each)]
        self.places = sorted(frozenset().union(*stood_in, *(screen.pieces for screen in self.screens)))
        """The pieces of which the policy may ask who is within them."""
        self.place_outlines = [self.pieces[number].outline for number in self.places]
        self.place_edges = shapely.GeometryCollection([outline.boundary for outline in self.place_outlines])
        shapely.prepare([*self.place_outlines, self.place_edges])

    def named(self, phrase: str | None, excepting: str | None = None) -> Numbers:
        """The pieces that answer to one phrase and not to another."""
        if (phrase, excepting) not in self._named:
            found = (number for number, piece in enumerate(self.pieces) if phrase and piece.answers_to(phrase))
            self._named[phrase, excepting] = frozenset(found) - (self.named(excepting) if excepting else frozenset())
        return self._named[phrase, excepting]

    def terrain_of(self, condition: Condition) -> Numbers:
        return self.named(condition.terrain, condition.except_terrain)

    def joined_to(self, number: int) -> Numbers:
        """The pieces that make one feature with a piece: the parts of its entry, and any solid that it touches."""
        if number not in self._joined:
            self._joined[number] = frozenset(
                other for other, piece in enumerate(self.pieces) if _are_joined(self.pieces[number], piece)
            )
        return self._joined[number]

    def prisms_of(self, number: int) -> list[Prism]:
        """The prisms of a piece's own shape. A mesh has none, and those of a wall on a slope only bound it."""
        feature = self.pieces[number].feature
        if isinstance(feature, Wall) and true_shape(feature).reliefs:
            return [part for part in self._on_lattice(TrueShape(feature.prisms)) if isinstance(part, Prism)]
        parts = self._parts[self.shapes[number]] if number in self.shapes else ()
        return [part for part in parts if isinstance(part, Prism)]

    def _possible(self, clauses: Mapping[str, AnyClause]) -> Iterator[tuple[str, AnyClause]]:
        for name, clause in clauses.items():
            if clause.applies and (clause.terrain is None or self.terrain_of(clause)):
                yield name, clause

    def _add(self, owner: int, parts: Obstacle) -> int:
        self.owners.append(owner)
        self._parts.append(parts)
        return len(self.owners) - 1

    def _own_shape(self, feature: Feature) -> Obstacle:
        return [feature_model(feature)] if isinstance(feature, ModelFeature) else self._on_lattice(true_shape(feature))

    def _with_openings_filled(self, piece: TerrainPiece) -> Feature:
        """An opening that is open to the sky is a gap in the wall, and is left as it is."""
        wall, phrase, height = piece.feature, self.policy.fill_openings_in, self.policy.fill_openings_to
        if not (isinstance(wall, Wall) and phrase and height and piece.answers_to(phrase)):
            return wall
        openings = [
            replace(opening, sill=max(opening.sill, height)) if opening.top < wall.height else opening
            for opening in wall.openings
        ]
        return replace(wall, openings=tuple(openings))

    def _placed(self, name: str, rule: Screen) -> PlacedScreen:
        obstacles = {}
        for number in sorted(self.named(rule.terrain)):
            if not self.pieces[number].outline.is_empty:
                obstacles[number] = self._add(number, self._screen_shape(self.pieces[number], rule))
        return PlacedScreen(name, rule, obstacles, frozenset(obstacles))

    def _screen_shape(self, piece: TerrainPiece, rule: Screen) -> Obstacle:
        """What has no height of its own, such as an area, screens at any height unless the rule gives it one."""
        feature = piece.feature
        if rule.height == "any" or (rule.height == "own" and not feature.height):
            return [Prism(piece.outline, -math.inf, math.inf)]
        if rule.height == "own":
            return self._on_lattice(true_shape(feature))
        return self._on_lattice(ground_of(feature).lay(standing_shape(feature), rule.height))

    def _on_lattice(self, shape: TrueShape) -> Obstacle:
        snap, to_lattice = self.scale.snap, self.scale.to_lattice
        standing = (prism for prism in shape.prisms if prism.top > prism.bottom and not prism.geometry.is_empty)
        prisms = [Prism(to_lattice(prism.geometry), snap(prism.bottom), snap(prism.top)) for prism in standing]
        return [*prisms, *(relief.obstacle for relief in shape.reliefs if relief.thickness != 0)]


_sceneries: WeakKeyDictionary[Terrain, list[Scenery]] = WeakKeyDictionary()


def scenery_of(terrain: Terrain, policy: SightPolicy) -> Scenery:
    """The scenery is kept with the terrain, so that moving a model does not build it again."""
    kept = _sceneries.setdefault(terrain, [])
    for scenery in kept:
        if scenery.policy is policy or scenery.policy == policy:
            return scenery
    scenery = Scenery(terrain, policy)
    kept[:] = [scenery, *kept[: _POLICIES_KEPT - 1]]
    return scenery


def _asks_who_is_within(condition: Condition) -> bool:
    return bool({condition.observer, condition.target, condition.either} - {None, "on"})


def _can_be_entered(piece: TerrainPiece) -> bool:
    return piece.is_solid and kind_named(piece.feature.kind).role in (Role.BLOCK, Role.DRAPED)


def _are_joined(piece: TerrainPiece, other: TerrainPiece) -> bool:
    if source_of(piece.feature)[:2] == source_of(other.feature)[:2]:
        return True
    return other.is_solid and bool(shapely.dwithin(piece.outline, other.outline, WELD))

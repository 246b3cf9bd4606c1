"""The `[movement]` section of a rule set."""

import contextlib
import re
from fractions import Fraction
from typing import Annotated, Literal, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field

from crestline.terrain_models.document.values import Distance, Model, Tag
from crestline.terrain_models.errors import nearest
from crestline.terrain_models.table.kinds import KINDS, MESH
from crestline.terrain_models.table.ruleset import Section

T = TypeVar("T")

SHEER_KIND = "wall"
"""The kind of terrain that `sheer_walls` makes a barrier to everyone."""


def _fraction(value: object) -> object:
    """TOML cannot write two thirds, so "2/3" is taken as well."""
    if isinstance(value, str) and re.fullmatch(r"\s*\d{1,9}/\d{1,9}\s*", value):
        with contextlib.suppress(ZeroDivisionError):
            return float(Fraction(value))
    return value


def _terrain(kind: str) -> str:
    known = [known.name for known in (*KINDS.values(), MESH) if known.can_hinder]
    if kind not in known:
        raise ValueError(f"{kind!r} is not a kind of terrain that can hinder a unit. {nearest(kind, known)}")
    return kind


def _followers() -> list[tuple[str, str]]:
    """Each kind of terrain that goes as another by default, with that other."""
    return [(kind.name, kind.goes_as) for kind in KINDS.values() if kind.goes_as]


def _with_followers(kinds: tuple[str, ...]) -> tuple[str, ...]:
    """A list of kinds also holds those that go as one of them."""
    for follower, leader in _followers():
        if leader in kinds and follower not in kinds:
            kinds = (*kinds, follower)
    return kinds


def _with_default_rates(rates: dict[str, dict[str, float]]) -> dict[str, dict[str, float]]:
    """A kind takes the figures of the kind that it goes as, for each gait that the rule set does not give it."""
    rates = dict(rates)
    for follower, leader in _followers():
        if leader in rates:
            rates[follower] = rates[leader] | rates.get(follower, {})
    return rates


def _with_default_house_rules(house: tuple[str, ...]) -> tuple[str, ...]:
    """What is a house rule for one kind is a house rule for those that go as it."""
    for follower, leader in _followers():
        paths = [rule.split(".") for rule in house]
        taken = [".".join([path[0], follower, *path[2:]]) for path in paths if path[1:2] == [leader]]
        house = tuple(dict.fromkeys([*house, *taken]))
    return house


Amount = Annotated[float, Field(ge=0, le=1000), BeforeValidator(_fraction)]
Terrain = Annotated[str, AfterValidator(_terrain)]
Gait = Literal["infantry", "cavalry", "vehicle", "gun", "amphibian"]
TerrainList = Annotated[tuple[Terrain, ...], AfterValidator(_with_followers)]
Rates = Annotated[dict[Terrain, dict[Gait, Amount]], AfterValidator(_with_default_rates)]
Speed = Literal["cross-country", "road"]
Die = Annotated[tuple[T, ...], Field(min_length=6, max_length=6)]
Strain = Literal["no-harm", "strained", "turned-back", "collapse"]


class Overweight(Model):
    one_class: Die[Strain]
    more: Die[Strain]
    collapse: Die[Literal["crosses-late", "stays-back", "lost"]]


class MovementRules(Section):
    key = "movement"
    house: Annotated[tuple[str, ...], AfterValidator(_with_default_house_rules)] = ()
    climb_moves: Amount
    ford_speed: Speed
    bridge_speed: Speed
    small_drift: Distance
    large_drift: Distance
    drifts_in: TerrainList
    roads_cross: TerrainList
    water: TerrainList
    footbridge_class: Annotated[int, Field(ge=1)]
    takes_room: bool = True
    units_obstruct: bool = True
    cliff_contours: Annotated[int, Field(ge=1)] = 2
    cliffs_bar: tuple[Gait, ...] = ("vehicle", "gun")
    descent_moves: Amount = 0
    step_over: Distance = 0
    sheer_walls: bool = False
    climbers: tuple[Gait, ...] = ("infantry",)
    climber_tags: tuple[Tag, ...] = ()
    wall_passing_tags: tuple[Tag, ...] = ()
    speed: Rates
    crossing: Rates
    overweight: Overweight

    def tags_read(self) -> set[str]:
        return {*self.climber_tags, *self.wall_passing_tags}

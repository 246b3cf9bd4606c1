"""The keys in which a rule set's `[sight]` states its policy. docs/games.md explains them to those who write one."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from crestline.rules.policies.terms import choices, quorum
from crestline.terrain_models.document.values import Distance, Model
from crestline.terrain_models.errors import Keys
from crestline.terrain_models.table.ruleset import SettingPlaces


def _joined(value: object) -> object:
    """A list of words means any one of them."""
    if isinstance(value, list | tuple) and all(isinstance(word, str) for word in value):
        return " or ".join(value)
    return value


def _offers_something(phrase: str) -> str:
    if not choices(phrase):
        raise ValueError('this names nothing. Write a word or some, such as "ruin or wood"')
    return phrase


def _is_quorum(phrase: str) -> str:
    quorum(phrase)
    return phrase


Phrase = Annotated[str, BeforeValidator(_joined), AfterValidator(_offers_something)]
"""Alternatives, such as "infantry, beast or swarm"."""
SquadShare = Annotated[str, AfterValidator(_is_quorum)]
Standing = Literal["within", "wholly within", "on"]
Viewpoint = Literal["eye", "any part"]
Count = Annotated[int, Field(ge=0, le=1000)]


class Condition(Model):
    """Something that is true or false of an observer and a target. Every key that is given must hold."""

    observer_is: Phrase | None = None
    observer_is_not: Phrase | None = None
    target_is: Phrase | None = None
    target_is_not: Phrase | None = None
    either_is: Phrase | None = None
    target_alone: bool | None = None

    distance_over: Distance | None = None
    distance_up_to: Distance | None = None
    observer_up: Distance | None = None
    target_below: Distance | None = None
    target_on_ground: bool | None = None

    terrain: Phrase | None = None
    except_terrain: Phrase | None = None
    except_stood_on: Phrase | None = None
    observer: Standing | None = None
    target: Standing | None = None
    either: Standing | None = None
    margin: Distance | None = None
    masks: bool = False
    hides_over: Annotated[float, Field(ge=0, lt=1)] | None = None
    intervenes: bool = False
    near_target: Distance | None = None
    clear_of_both: Distance | None = None

    visible: bool | None = None
    with_effect: str | None = None
    without_effect: str | None = None
    one_piece_gives: tuple[str, ...] = ()

    observer_squad: SquadShare | None = None
    target_squad: SquadShare | None = None


class Clause(Condition):
    """A named condition. All of `also` must hold as well, each of its own terrain, and none of `unless`."""

    also: tuple[Condition, ...] = ()
    unless: tuple[Condition, ...] = ()
    applies: bool = True


class EffectClause(Clause):
    value: Annotated[int, Field(ge=1)] | None = None


class RangeLimit(Clause):
    seen_within: Distance


class EffectRule(Model):
    """A named outcome. It is true if any clause holds, or if they have values, the greatest of those that hold."""

    when: dict[str, EffectClause]
    target_squad: SquadShare | None = None
    between_squads: Literal["any", "all"] = "any"

    @property
    def is_number(self) -> bool:
        return any(clause.value is not None for clause in self.when.values())


class Screen(Model):
    """Terrain that affects a line by its footprint, where there need be nothing solid."""

    terrain: Phrase
    height: Distance | Literal["own", "any"] = "own"
    effect: Literal["blocks", "masks"] = "blocks"
    masks_those_within: bool = False
    depth_at_ends: Distance | Literal["any", "wood_depth"] | None = None
    depth_in_all: Distance | None = None
    waived: tuple[Condition, ...] = ()
    applies: bool = True


class SquadSight(Model):
    """How many of a squad's models one observer must see, for the squad to count as seen."""

    visible: SquadShare = "any"
    fully_visible: SquadShare = "all"


class CoherencyRule(Model):
    neighbour_within: Distance
    height_within: Distance | None = None
    neighbours: Count = 1
    large_squad: Count | None = None
    large_squad_neighbours: Count | None = None
    one_group: bool = False
    all_within: Distance | None = None


WOODS_AND_SMOKE = {
    "wood": Screen.model_construct(terrain="wood", depth_at_ends="wood_depth"),
    "smoke": Screen.model_construct(terrain="smoke"),
}
"""The screens of a rule set that names none, which are also those that the terrain's own index holds."""


class SightPolicy(Model):
    """Who sees whom, and what follows. The defaults are a bare line from the eye, which is all that format 1 had."""

    looks_from: Viewpoint = "eye"
    fully_visible_from: Viewpoint | None = None
    line_width: Distance = 0
    units_block: bool | Literal["all but own squad", "all but both squads"] = False
    distance: Literal["centres", "bases"] = "centres"
    stand_in: str = "rifleman"

    grades: tuple[str, ...] = ()
    areas_take_heaviest: bool = False
    counts_as: dict[str, Phrase] = Field(default_factory=dict)
    fill_openings_in: Phrase | None = None
    fill_openings_to: Distance | None = None

    screen: dict[str, Screen] = Field(default_factory=WOODS_AND_SMOKE.copy)
    one_line: bool = True
    range_limit: dict[str, RangeLimit] = Field(default_factory=dict)
    effect: dict[str, EffectRule] = Field(default_factory=dict)
    shooter_picks: Literal["best point", "centre"] = "best point"
    shooter_prefers: tuple[str, ...] = ()

    squad: SquadSight = SquadSight.model_construct()
    coherency: CoherencyRule | None = None
    settings: dict[str, str | tuple[str, ...]] = Field(default_factory=dict)

    @property
    def is_bare_eye_line(self) -> bool:
        """Whether the kernels of `rules.sight` give this policy's verdicts. They are far quicker than the search."""
        return self._is_bare_eye_line

    @cached_property
    def _is_bare_eye_line(self) -> bool:  # Pydantic would take a public cached property for one more setting.
        screens = sorted((screen for screen in self.screen.values() if screen.applies), key=lambda each: each.terrain)
        return (
            self.looks_from == "eye"
            and self.fully_visible_from in (None, "eye")
            and self.line_width == 0
            and isinstance(self.units_block, bool)
            and self.one_line
            and not (self.counts_as or self.fill_openings_in or self.range_limit)
            and [*map(dict, screens)] == [dict(WOODS_AND_SMOKE[name]) for name in sorted(WOODS_AND_SMOKE)]
            and all(condition.visible is None for _, condition in self.conditions())
        )

    def named_places(self) -> SettingPlaces:
        """The places that each of `settings` stands for."""
        listed = {name: [places] if isinstance(places, str) else places for name, places in self.settings.items()}
        return {name: [tuple(place.split(".")) for place in places] for name, places in listed.items()}

    def conditions(self) -> Iterator[tuple[Keys, Condition]]:
        """Every condition, with the keys that lead to it."""
        for name, screen in self.screen.items():
            for number, waiver in enumerate(screen.waived):
                yield ("screen", name, "waived", number), waiver
        for name, limit in self.range_limit.items():
            yield from _parts(("range_limit", name), limit)
        for name, effect in self.effect.items():
            for clause_name, clause in effect.when.items():
                yield from _parts(("effect", name, "when", clause_name), clause)


def _parts(keys: Keys, clause: Clause) -> Iterator[tuple[Keys, Condition]]:
    yield keys, clause
    for key, conditions in (("also", clause.also), ("unless", clause.unless)):
        for number, condition in enumerate(conditions):
            yield (*keys, key, number), condition


def preference(wish: str) -> tuple[str, bool]:
    """The effect that an item of `shooter_prefers` names, and whether the shooter wants it.

    >>> preference("not obscured")
    ('obscured', False)
    """
    return wish.removeprefix("not ").strip(), not wish.startswith("not ")

"""A rule set as a table holds it: checked, with the table's settings applied and lengths in the table's units."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, ClassVar, TypeVar, cast

from pydantic import BaseModel, Field

from crestline.terrain_models.document.normalise import fields_of
from crestline.terrain_models.document.schema import Heading, Profile
from crestline.terrain_models.document.values import Extent, Model, holds_length
from crestline.terrain_models.errors import RulesError
from crestline.terrain_models.table.units import UnitType

SECTIONS: dict[str, type["Section"]] = {}

SettingPlaces = dict[str, list[tuple[str, ...]]]
"""For each setting of a section, the keys that lead to each value that it sets."""


class Section(Model):
    """One `[key]` of a rule set. Defining a subclass makes it known.

    Its plain values (numbers, words, switches) are the settings that a table may override, so their names are unique
    within a rule set. `house` lists the keys whose values are ours and not the rules' authors'.
    """

    key: ClassVar[str]
    house: tuple[str, ...] = ()

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        SECTIONS[cls.key] = cls

    def setting_places(self) -> SettingPlaces:
        return {name: [(name,)] for name, value in self if isinstance(value, str | int | float | None)}

    def tags_read(self) -> set[str]:
        """The tags of terrain and of units that it gives a meaning to, as it spells them."""
        return set()


def value_at(part: Any, keys: Sequence[str]) -> Any:
    """What some keys lead to within a section. It is a `KeyError` if they lead nowhere."""
    for key in keys:
        part = (dict(part) if isinstance(part, Model | Mapping) else {})[key]
    return part


def key_and_kind(holder: object, name: str) -> tuple[str, Any]:
    """The key in a file, and the type, of one value of a model or of a table of words."""
    if not isinstance(holder, BaseModel):
        return name, str
    return next((key, field.kind) for key, field in fields_of(type(holder)).items() if field.name == name)


def setting_types(section: Section) -> dict[str, Any]:
    first_places = {name: places[0] for name, places in section.setting_places().items()}
    return {name: key_and_kind(value_at(section, way), last)[1] for name, (*way, last) in first_places.items()}


class Scales(Section):
    """The ground, contour and model scales, which are independent."""

    key = "scale"
    feet_per_inch: Annotated[float, Field(gt=0)]
    contour_height: Extent
    contour_feet: Annotated[float, Field(gt=0)]
    model_scale: Annotated[float, Field(ge=1, le=10_000)]
    hill_profile: Profile = "stepped"
    table_top_feet: Annotated[float, Field(ge=-1e10, le=1e10)] = 0


S = TypeVar("S", bound=Section)


@dataclass(frozen=True)
class RuleSet:
    """`settings` holds every setting in force, overridden or not.

    `_asked` is what the table said about its rules (`rules`, `settings` and `unit_type`), spelled cleanly.
    """

    name: str
    settings: Mapping[str, Any] = field(repr=False)
    unit_types: Mapping[str, UnitType] = field(repr=False)
    _sections: Mapping[str, Section] = field(repr=False)
    _asked: Mapping[str, Any] = field(default_factory=dict, repr=False, compare=False)

    def has(self, section: type[Section]) -> bool:
        return section.key in self._sections

    def section(self, section: type[S]) -> S:
        if not self.has(section):
            raise RulesError(
                f"The rule set {self.name!r} has no [{section.key}] section, which this needs. "
                "Choose a rule set that has one, or add it to your own."
            )
        return cast(S, self._sections[section.key])


def length_settings(rules: RuleSet) -> set[str]:
    """The names of the settings that are lengths, or may be."""
    kinds = (setting_types(section) for section in rules._sections.values())
    return {name for each in kinds for name, kind in each.items() if holds_length(kind)}


def tags_used(rules: RuleSet) -> set[str]:
    """Every tag that a rule set reads. Compare them when `folded`."""
    return {tag for section in rules._sections.values() for tag in section.tags_read()}


RuleFinder = Callable[[Heading, Path | None], RuleSet]
"""Gives the rule set that a file's heading asks for. Paths start from the folder; with None, no file may be read."""


def names_file(rules: str) -> bool:
    """Whether a table's `rules` is a path, and not the name of a built-in rule set."""
    return rules.lower().endswith((".toml", ".json")) or "/" in rules

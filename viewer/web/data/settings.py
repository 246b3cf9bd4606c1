"""How the page shows each setting of a rule set. Its words are in `settings.toml`, and the rest comes from its type."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

from crestline.terrain_models.document.values import holds_length
from crestline.terrain_models.table.internals import sections_of
from crestline.terrain_models.table.ruleset import RuleSet, Section, setting_types
from crestline.viewer.web.data.shapes import Data

SETTING_WORDS = Path(__file__).with_name("settings.toml")
OWN_TOPIC = "Other"
"""That of a setting which only the user's own rule set names."""


def settings_data(rules: RuleSet, length_unit: str) -> list[Data]:
    """Each setting's `name`, `topic`, `label`, `help`, `unit` and `choices`, and whether it `is_length`."""
    typed = {
        name: (section, kind)
        for section in sections_of(rules).values()
        for name, kind in setting_types(section).items()
    }
    order = [name for name in _words() if name in rules.settings] + sorted(rules.settings.keys() - _words().keys())
    return [_form(name, rules.settings[name], *typed[name], length_unit) for name in order]


def _form(name: str, value: Any, section: Section, kind: Any, length_unit: str) -> Data:
    is_length = holds_length(kind)
    choices = [] if is_length else list(_words_of(kind)) or _keys_picked_from(section, value)
    label = name.replace("_", " ").capitalize()
    unnamed = {"topic": OWN_TOPIC, "label": label, "help": "", "unit": length_unit if is_length else ""}
    return unnamed | _words().get(name, {}) | {"name": name, "choices": choices, "is_length": is_length}


@cache
def _words() -> dict[str, Data]:
    topics = tomllib.loads(SETTING_WORDS.read_text("utf-8"))
    return {name: words | {"topic": topic} for topic, settings in topics.items() for name, words in settings.items()}


def _words_of(kind: Any) -> Iterator[str | bool]:
    """The words and switches that a type allows."""
    if kind is bool:
        yield from (True, False)
    elif get_origin(kind) is Literal:
        yield from get_args(kind)
    else:
        for part in get_args(kind):
            yield from _words_of(part)


def _keys_picked_from(section: Section, value: Any) -> list[str]:
    """The keys of the section's list that a setting picks from, as `visibility` does from the ranges."""
    return next((list(each) for _, each in section if isinstance(each, Mapping) and value in each), [])

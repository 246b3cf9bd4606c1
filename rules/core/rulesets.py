"""Finding a rule set, following what it extends, and applying a table's settings and unit types."""

import difflib
import importlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel, create_model

from crestline.rules.core.catalogue import TypeEntry, at_model_scale, extended, tidy_types
from crestline.terrain_models.document.normalise import Tidier
from crestline.terrain_models.document.reading import parse, read_text
from crestline.terrain_models.document.scale import SCALES, Scale
from crestline.terrain_models.document.schema import Heading, TableFile
from crestline.terrain_models.document.spelling import folded, meant
from crestline.terrain_models.document.values import FileName, checked, tidied
from crestline.terrain_models.errors import CrestlineError, RulesError, located, nearest, shown
from crestline.terrain_models.table.kinds import KINDS
from crestline.terrain_models.table.origin import blame
from crestline.terrain_models.table.ruleset import (
    SECTIONS,
    RuleSet,
    Scales,
    Section,
    key_and_kind,
    names_file,
    value_at,
)
from crestline.terrain_models.table.units import UnitType

_DATA = Path(__file__).parents[1] / "data"
_INCHES = SCALES["in"]
_LONGEST_CHAIN = 20
_UNNAMED = "custom"
_SECTION_MODULES = (
    "crestline.terrain_models.table.ruleset",
    "crestline.terrain_models.boards.schema",
    "crestline.rules.boards.settings",
    "crestline.rules.sight.settings",
    "crestline.rules.fire.settings",
    "crestline.rules.movement.settings",
    "crestline.rules.fire.patterns",
)
"""Where a rule set's sections are defined, in the order in which their settings are listed."""


@dataclass(frozen=True)
class _Layer:
    """One rule-set file, spelled cleanly. It may give only part of a section."""

    label: str
    text: str
    data: Mapping[str, Any]


class _Home(NamedTuple):
    """Where a setting lives: its section, and the keys within that of each value that it sets."""

    section: str
    places: Sequence[tuple[str, ...]]


def built_in_names() -> list[str]:
    return sorted(folder.name for folder in _DATA.iterdir() if any(folder.glob("*.toml")))


def built_in_name(typed: str) -> str:
    name = meant(typed, built_in_names())
    if name is None:
        raise RulesError(f"rules: there is no rule set {shown(typed)}. {nearest(typed, built_in_names())}")
    return name


def built_in_text(name: str) -> str:
    """A built-in rule set as one file that can be copied. It is kept as a folder, with a file for each topic."""
    files = sorted((_DATA / built_in_name(name)).glob("*.toml"), key=lambda file: (file.stem != "about", file.stem))
    return "\n".join(file.read_text(encoding="utf-8") for file in files)


def find_rules(heading: Heading, folder: Path | None) -> RuleSet:
    """The rule set that a table asks for."""
    scale = SCALES[heading.units]
    source = heading.rules
    if isinstance(source, str) and not names_file(source):
        source = built_in_name(source)
    try:
        layers = _layers(source, folder, ()) if isinstance(source, str) else _layers_in_place(source, folder)
        sections, catalogue = _contents(layers, scale)
    except CrestlineError as error:
        raise located(error, "rules") from None
    name = layers[-1].data.get("name", Path(source).stem if isinstance(source, str) else _UNNAMED)
    if isinstance(heading, TableFile) and "hex_sight" in sections and "sight" not in sections:
        raise located(
            RulesError(f"rules: {name} is for hex boards, and this table has no [board]. Try grant."), "rules"
        )
    homes = {
        setting: _Home(key, places)
        for key, section in sections.items()
        for setting, places in section.setting_places().items()
    }
    settings = _apply(heading, sections, homes, scale, name)
    scales = sections.get(Scales.key)
    if isinstance(scales, Scales):
        catalogue = at_model_scale(catalogue, scales.model_scale, scale)
    own_types = tidy_types(heading.unit_type, scale)
    return RuleSet(
        name=name,
        settings={setting: value_at(sections[home.section], home.places[0]) for setting, home in homes.items()},
        unit_types=extended(catalogue, own_types, scale, scale),
        _sections=sections,
        _asked={
            "rules": source if isinstance(source, str) else layers[-1].data,
            "settings": settings,
            "unit_type": own_types,
        },
    )


def _section_keys() -> tuple[str, ...]:
    """Every section's key, in an order that does not depend on what the program has imported so far."""
    places = _import_sections()
    return tuple(sorted(SECTIONS, key=lambda key: places.get(SECTIONS[key].__module__, len(places))))


@cache
def _import_sections() -> dict[str, int]:
    """Each module of sections, now imported, and its place in the order."""
    return {importlib.import_module(module).__name__: place for place, module in enumerate(_SECTION_MODULES)}


def _layers(source: str, folder: Path | None, extended_by: tuple[Path, ...]) -> tuple[_Layer, ...]:
    """A rule set's file, after those of the sets that it extends."""
    if not names_file(source):
        return _built_in(built_in_name(source), _section_keys())
    if folder is None:
        raise RulesError(f"rules: this table may not name a file. {nearest('', built_in_names())}")
    path = folder / source
    text = read_text(path)
    if path.resolve() in extended_by or len(extended_by) > _LONGEST_CHAIN:
        raise RulesError(f"{source}: the rule set extends itself, or too many others. Remove an `extends`.")
    layer = _layer(source, text)
    if "extends" not in layer.data:
        return (layer,)
    try:
        return (*_layers(layer.data["extends"], path.resolve().parent, (*extended_by, path.resolve())), layer)
    except CrestlineError as error:
        raise blame(error, source, text, ("extends",)) from None


def _layers_in_place(keys: Mapping[str, Any], folder: Path | None) -> tuple[_Layer, ...]:
    """The same for a rule set whose keys are in the table itself."""
    layer = _tidied_layer("rules", "", keys)
    return (*_layers(layer.data["extends"], folder, ()), layer) if "extends" in layer.data else (layer,)


@cache
def _built_in(name: str, sections: tuple[str, ...]) -> tuple[_Layer, ...]:
    layer = _layer(name, built_in_text(name))
    return (*_built_in(layer.data["extends"], sections), layer) if "extends" in layer.data else (layer,)


def _layer(label: str, text: str) -> _Layer:
    return _tidied_layer(label, text, parse(text, label))


def _tidied_layer(label: str, text: str, typed: Mapping[str, Any]) -> _Layer:
    with _blamed([_Layer(label, text, typed)]):
        data = tidied(_file_model(_section_keys()), typed, Tidier(_INCHES, partial=True), RulesError)
    return _Layer(label, text, data)


@cache
def _file_model(sections: tuple[str, ...]) -> type[BaseModel]:
    """The keys of a rule-set file. It only guides tidying, so it is never built into a validator."""
    keys = {"name": str, "extends": FileName, "unit_type": dict[str, TypeEntry]} | {k: SECTIONS[k] for k in sections}
    fields: dict[str, Any] = {key: (kind, None) for key, kind in keys.items()}
    return create_model("RuleSetFile", __config__={"defer_build": True}, **fields)


@contextmanager
def _blamed(layers: Sequence[_Layer], *section: str) -> Iterator[None]:
    """Name in any error the last of the files that has something to say about its place."""
    try:
        yield
    except CrestlineError as error:
        keys = (*section, *error.keys)
        layer = max(reversed(layers), key=lambda layer: _depth(layer.data, keys))
        raise blame(error, layer.label, layer.text, keys) from None


def _depth(data: Any, keys: Sequence[str | int]) -> int:
    return 1 + _depth(data[keys[0]], keys[1:]) if keys and isinstance(data, Mapping) and keys[0] in data else 0


def _contents(layers: Sequence[_Layer], scale: Scale) -> tuple[dict[str, Section], dict[str, UnitType]]:
    data: dict[str, Any] = {}
    for layer in layers:
        data = _overlaid(data, layer.data)
    sections = {}
    for key in _section_keys():
        if key in data:
            with _blamed(layers, key):
                sections[key] = checked(SECTIONS[key], data[key], _INCHES, scale, RulesError, key)
    catalogue: dict[str, UnitType] = {}
    for layer in layers:
        with _blamed([layer]):
            catalogue = extended(catalogue, layer.data.get("unit_type", {}), _INCHES, scale)
    return sections, catalogue


def _overlaid(under: Mapping[str, Any], over: Mapping[str, Any]) -> dict[str, Any]:
    merged = dict(under)
    for typed, value in over.items():
        key = meant(typed, [key for key in under if isinstance(key, str)], (folded,)) or typed
        both = isinstance(value, Mapping) and isinstance(under.get(key), Mapping)
        merged[key] = _overlaid(under[key], value) if both else value
    return merged


def _apply(
    heading: Heading, sections: dict[str, Section], homes: Mapping[str, _Home], scale: Scale, rules: str
) -> dict[str, Any]:
    """Put a table's settings into their sections, and return them spelled cleanly."""
    clean: dict[str, Any] = {}
    for typed, value in heading.settings.items():
        name = meant(typed, homes)
        if name is None:
            fault = f"settings: {rules} has no setting {shown(typed)}. {nearest(typed, homes)}"
            raise located(RulesError(fault), "settings", typed)
        if name in clean:
            raise located(
                RulesError(f"settings: `{name}` is given twice, spelled in two ways. Keep one."), "settings", typed
            )
        key, places = homes[name]
        known_tags = sections[key].tags_read()
        changed = sections[key].model_dump(by_alias=True)
        try:
            for *way, last in places:
                file_key, kind = key_and_kind(value_at(sections[key], way), last)
                clean[name] = tidied(kind, value, Tidier(scale), RulesError, f"settings, {name}")
                value_at(changed, way)[file_key] = clean[name]
            sections[key] = checked(type(sections[key]), changed, scale, scale, RulesError, "settings")
            _refuse_misspelt_tags(name, sections[key].tags_read(), known_tags, heading)
        except RulesError as error:
            raise located(error, "settings", typed) from None
    return clean


def _refuse_misspelt_tags(setting: str, tags: set[str], known: set[str], heading: Heading) -> None:
    """A setting may bring in a new tag. One that nothing has, and that is nearly a known word, is a slip."""
    words = sorted({*map(folded, known), *KINDS})
    for tag in sorted(tags - known):
        close = difflib.get_close_matches(folded(tag), words, n=1)
        if close and folded(tag) not in words and folded(tag) not in _tags_on(heading):
            fault = f"settings, {setting}: nothing has the tag {shown(tag)}. Did you mean {shown(close[0])}?"
            raise RulesError(f"{fault} If the tag is your own, give it to something first.")


def _tags_on(heading: Heading) -> set[str]:
    entries = [entry for _, value in heading if isinstance(value, list) for entry in value]
    return {folded(tag) for entry in entries for tag in getattr(entry, "tags", ())}

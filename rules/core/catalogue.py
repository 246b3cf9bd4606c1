"""The catalogue of unit types: those of a rule set, and those that another rule set or a table adds or changes."""

from collections.abc import Mapping
from typing import Any

from crestline.terrain_models.document.normalise import Tidier
from crestline.terrain_models.document.scale import Scale
from crestline.terrain_models.document.spelling import folded, meant
from crestline.terrain_models.document.values import checked, tidied
from crestline.terrain_models.errors import RulesError, located, nearest, shown
from crestline.terrain_models.table.units import UnitType, ancestors_of, descended

CATALOGUE_SCALE = 76
"""Sizes in a rule set's catalogue are those of models at one to this."""


class TypeEntry(UnitType):
    """A `[unit_type.NAME]`. It starts from the type that it `extends`, or from the one whose name it has."""

    extends: str | None = None


def tidy_types(entries: Mapping[str, Any], scale: Scale) -> dict[str, Any]:
    """A table's own unit types, spelled cleanly."""
    tidier = Tidier(scale, partial=True)
    clean = tidied(dict[str, dict[str, TypeEntry]], {"unit_type": entries}, tidier, RulesError)["unit_type"]
    return {name: {key: value for key, value in entry.items() if value is not None} for name, entry in clean.items()}


def extended(
    known: Mapping[str, UnitType], entries: Mapping[str, Any], written: Scale, wanted: Scale
) -> dict[str, UnitType]:
    """`known`, with the types that some clean entries describe."""
    types = dict(known)
    spellings = {folded(name): name for name in known}
    for typed, entry in entries.items():
        name = spellings.setdefault(folded(typed), typed)
        try:
            types[name] = _profile(name, dict(entry), types, written, wanted)
        except RulesError as error:
            raise located(error, "unit_type", typed, *error.keys) from None
    return types


def at_model_scale(types: Mapping[str, UnitType], model_scale: float, scale: Scale) -> dict[str, UnitType]:
    return {name: _resized(profile, CATALOGUE_SCALE / model_scale, scale) for name, profile in types.items()}


def _profile(name: str, keys: dict[str, Any], types: Mapping[str, UnitType], written: Scale, wanted: Scale) -> UnitType:
    where = f"unit_type {shown(name)}"
    typed = keys.pop("extends", None) or (name if name in types else None)
    if typed is None:
        return checked(UnitType, keys, written, wanted, RulesError, where)
    parent = meant(typed, types)
    if parent is None:
        fault = f"{where}: there is no unit type {shown(typed)} above it to extend. {nearest(typed, types)}"
        raise located(RulesError(fault), "extends")
    given = checked(UnitType, {"size": [1, 1, 1]} | keys, written, wanted, RulesError, where)
    start = _resized(types[parent], given.size[2] / types[parent].size[2] if "size" in keys else 1, wanted)
    house = tuple(key for key in start.house if key not in keys)
    profile = start.model_copy(update={"house": house} | {key: getattr(given, key) for key in keys})
    if "tags" in keys:  # They replace all that it would inherit, the names of the types above it included.
        return descended(profile, ())
    return profile if parent == name else descended(profile, (parent, *ancestors_of(start)))


def _resized(profile: UnitType, factor: float, scale: Scale) -> UnitType:
    def resize(length: float | None) -> float | None:
        return length and max(scale.snap(length * factor), 1) / scale.steps

    if factor == 1:
        return profile
    size = tuple(resize(length) for length in profile.size)
    return profile.model_copy(
        update={"size": size, "hull_height": resize(profile.hull_height), "eye": resize(profile.eye)}
    )

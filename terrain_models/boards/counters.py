"""The units on a board."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from crestline.terrain_models.boards.atlas import Atlas
from crestline.terrain_models.boards.schema import (
    Category,
    CounterEntry,
    CounterType,
    Mobility,
    Morale,
    OwnCounterType,
    Weapon,
)
from crestline.terrain_models.document.scale import SCALES
from crestline.terrain_models.document.spelling import meant
from crestline.terrain_models.document.values import checked
from crestline.terrain_models.errors import TableError, nearest, shown


@dataclass(frozen=True, kw_only=True)
class Counter:
    """A unit in its hex, with its printed factors. `range` is in hexes. A factor that was not given is None."""

    name: str
    type: str | None
    side: str | None
    at: str
    facing: float
    attack: float | None
    weapon: Weapon | None
    range: int | None
    defence: float | None
    movement: float | None
    armoured: bool
    mobility: Mobility | None
    category: Category
    rifle: bool
    engineer: bool
    anti_aircraft: bool
    morale: Morale | None
    dispersed: bool
    paid: int = 0
    """The moves that it has already spent towards a step that costs more than its allowance."""
    _cell: int = field(repr=False)


def place(name: str, label: str, entry: CounterEntry, atlas: Atlas, types: Mapping[str, CounterType]) -> Counter:
    """A counter from its entry, whose own factors replace those of its type."""
    cell = atlas.find(entry.at, TableError, label)
    type_name = None if entry.type is None else _type_name(entry.type, types, label)
    factors = dict(_overlaid(CounterType() if type_name is None else types[type_name], entry))
    on_foot = factors["mobility"] == "foot" or (factors["mobility"] is None and not factors["armoured"])
    factors["category"] = factors["category"] or ("infantry" if on_foot else "vehicle")
    if factors["mobility"] is not None and on_foot == (factors["category"] == "vehicle"):
        raise TableError(
            f"{label}: its category, {factors['category']}, contradicts its mobility, {factors['mobility']}. "
            "Vehicles are truck, wheeled or tracked, and all else is foot."
        )
    return Counter(
        name=name,
        type=type_name,
        side=entry.side,
        at=atlas.names[cell],
        facing=entry.facing % 360,
        dispersed=entry.dispersed,
        paid=entry.paid,
        _cell=cell,
        **factors,
    )


def catalogue(known: Mapping[str, CounterType], own: Mapping[str, Any]) -> dict[str, CounterType]:
    """`known`, with a file's own types. Each starts from the type it `extends`, or from the one whose name it has."""
    types = dict(known)
    for name, keys in own.items():
        entry = checked(OwnCounterType, keys, SCALES["in"], SCALES["in"], TableError, f"unit_type, {name}")
        name = meant(name, types) or name
        parent = name if entry.extends is None else _type_name(entry.extends, types, f"unit_type, {name}")
        types[name] = _overlaid(types.get(parent, CounterType()), entry)
    return types


def _overlaid(under: CounterType, over: CounterType) -> CounterType:
    given = over.model_fields_set & CounterType.model_fields.keys()
    # A type's category follows from its mobility, so it must not outlive a change to that.
    stale = {"category": None} if over.mobility not in (None, under.mobility) else {}
    return under.model_copy(update=stale | {key: getattr(over, key) for key in given})


def _type_name(word: str, types: Mapping[str, CounterType], where: str) -> str:
    name = meant(word, types)
    if name is None:
        raise TableError(f"{where}: there is no unit type {shown(word)}. {nearest(word, types)}")
    return name

"""The squads that a clean document's units name."""

from typing import Any

from crestline.terrain_models.document.spelling import caseless
from crestline.terrain_models.errors import CrestlineError, TableError, located, shown


def check_squads(units: list[dict[str, Any]]) -> None:
    """Refuse a squad that has a unit's name, since either may stand in a question, or that is on two sides."""
    if not any("squad" in unit for unit in units):
        return
    names = [unit.get("name") or f"unit {number}" for number, unit in enumerate(units, 1)]
    unit_names = {caseless(name) for name in names}
    first_members: dict[str, int] = {}
    for number, unit in enumerate(units):
        squad = unit.get("squad")
        if not squad:
            continue
        if caseless(squad) in unit_names:
            raise _squad_error(units, number, f"{shown(squad)} is also the name of a unit. Rename one of them.")
        first = first_members.setdefault(squad, number)
        if unit.get("side") != units[first].get("side"):
            sides = f"{shown(names[first])} is {_on_side(units[first])}, and this unit is {_on_side(unit)}"
            remedy = "Give them one side, or give each side's squad its own name."
            raise _squad_error(units, number, f"{shown(squad)} is split between sides: {sides}. {remedy}")


def _on_side(unit: dict[str, Any]) -> str:
    return f"on side {shown(unit['side'])}" if unit.get("side") else "on no side"


def _squad_error(units: list[dict[str, Any]], number: int, fault: str) -> CrestlineError:
    name = units[number].get("name")
    return located(TableError(f"unit {shown(name) if name else number + 1}, squad: {fault}"), "unit", number, "squad")

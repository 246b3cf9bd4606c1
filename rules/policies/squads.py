"""Reading a squad's name where a unit's may stand."""

from crestline.terrain_models.document.spelling import named
from crestline.terrain_models.table.internals import squads_of, units_by_name, unknown_name
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.units import Unit


def squad_called(table: Table, end: object) -> tuple[str, tuple[Unit, ...]] | None:
    """The name and models of the squad that an end names. None if it is a unit, a place, or nothing on the table."""
    if not isinstance(end, str) or end in units_by_name(table):
        return None
    squads = squads_of(table)
    if name := named(end, squads):
        return name, squads[name]
    if squads and named(end, units_by_name(table)) is None:
        raise unknown_name(table, "no unit or squad is", end, {**squads, **units_by_name(table)})
    return None


def squad_named(table: Table, name: str) -> tuple[str, tuple[Unit, ...]]:
    """The same, where a model stands for its squad. A model that has none is a squad of one."""
    if squad := squad_called(table, name):
        return squad
    unit = table.unit(name)
    return (unit.name, (unit,)) if unit.squad is None else squad_named(table, unit.squad)


def units_called(table: Table, name: str) -> tuple[Unit, ...]:
    """A squad's models, or one unit."""
    squad = squad_called(table, name)
    return squad[1] if squad else (table.unit(name),)

"""`crestline turn`."""

import math
from typing import Annotated

import typer

from crestline.cli import options, playing
from crestline.rules.core.arguments import refuse
from crestline.rules.fire.arguments import spot
from crestline.terrain_models.table.table import Table


def command(
    table: playing.FileArgument,
    unit: playing.UnitArgument,
    facing: Annotated[str | None, typer.Argument(help="Degrees clockwise from north, or a compass point.")] = None,
    towards: Annotated[str | None, typer.Option(help="Face this instead: a unit's name, or x,y.")] = None,
) -> None:
    """Turn a unit where it stands, and save the file.

    \b
    Example:
      crestline turn my-table.toml Able NE
      crestline turn my-table.toml Able --towards Anton
    """
    if (facing is None) == (towards is None):
        raise typer.BadParameter("give either a facing or --towards.")
    opened = playing.open_file(table)
    name = playing.unit_name(opened, unit)
    changed = opened.change(name, facing=facing if towards is None else _bearing(opened, name, towards))
    playing.save(changed, table, f"{name} now faces {changed.unit(name).facing:g}°.")


def _bearing(table: Table, name: str, towards: str) -> float:
    """To a tenth of a degree."""
    x, y = table.unit(name).at
    target = spot(table, "towards", options.place(table, towards), on_table=False)
    if target.steps == spot(table, "unit", name).steps:
        raise refuse(table, f"towards: {target.name} is where {name} stands. Give somewhere else to face.")
    return round(math.degrees(math.atan2(target.at[0] - x, target.at[1] - y)) % 360, 1) % 360

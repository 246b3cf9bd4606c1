"""`crestline remove`."""

from typing import Annotated

import typer

from crestline.cli import playing
from crestline.rules.core.words import listed
from crestline.rules.policies.squads import units_called
from crestline.terrain_models.boards.board import Board
from crestline.terrain_models.boards.internals import counters_by_name
from crestline.terrain_models.table.internals import document_of, units_by_name, with_keys
from crestline.terrain_models.table.table import Table


def command(
    table: playing.FileArgument,
    units: Annotated[list[str], typer.Argument(help="The name of each unit or squad to take off.")],
) -> None:
    """Take units off the table, and save the file.

    \b
    Example:
      crestline remove my-table.toml Anton
    """
    opened = playing.open_file(table)
    names = list(dict.fromkeys(name for given in units for name in _names_meant(opened, given)))
    # They go all at once, because a unit with no name of its own is known by its place in the list.
    in_order = counters_by_name(opened) if isinstance(opened, Board) else units_by_name(opened)
    entries = zip(in_order, document_of(opened)["unit"], strict=True)
    left = [entry for name, entry in entries if name not in names]
    playing.save(with_keys(opened, unit=left or None), table, f"Removed {listed(names)}.")


def _names_meant(table: Table, given: str) -> list[str]:
    if isinstance(table, Board):
        return [playing.unit_name(table, given)]
    return [unit.name for unit in units_called(table, given)]

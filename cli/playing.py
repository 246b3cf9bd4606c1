"""What the commands that change a unit in a table's file share."""

from pathlib import Path
from typing import Annotated

import typer

from crestline.cli import options
from crestline.rules.core.words import counted
from crestline.terrain_models.boards.board import Board
from crestline.terrain_models.errors import FileError
from crestline.terrain_models.table.internals import document_as_read, document_of, scale_of, with_keys
from crestline.terrain_models.table.playing import PlannedMove
from crestline.terrain_models.table.table import Table

FileArgument = Annotated[
    str, typer.Argument(metavar="TABLE", help="A table file. It is changed, and keeps its comments.")
]
UnitArgument = Annotated[str, typer.Argument(help="The unit's name.")]
ApplyOption = Annotated[bool, typer.Option("--apply", help="Make the first move, and save the table's file.")]


def open_file(source: str, rules: str | None = None, settings: list[str] | None = None) -> Table:
    """A table that can be saved where it came from."""
    table = options.open_table(source, rules, settings)
    if not Path(source).is_file():
        raise FileError(
            f"{source}: a bundled example cannot be changed. Play on a copy: crestline export {source} -o {source}.toml"
        )
    return table


def unit_name(table: Table, name: str) -> str:
    """A unit's name as the file spells it. A feature's name is refused."""
    return (table.counter(name) if isinstance(table, Board) else table.unit(name)).name


def apply(table: Table, move: PlannedMove, file: str, as_json: bool) -> None:
    """Make a first move and save it. Rules and settings that were only being tried are not saved."""
    moved = table.after(move)
    filed = document_as_read(table)
    with_keys(moved, rules=filed.get("rules"), settings=filed.get("settings")).save(file)
    paid = f" It has paid {counted(round(move.paid, 2), 'move')} towards what lies ahead." if move.paid else ""
    news = f"{move.unit} has moved." if getattr(move, "models", ()) else whereabouts(moved, move.unit) + paid
    typer.echo(f"{news} Saved {file}.", err=as_json)  # With --json, the output must stay one JSON document.


def save(table: Table, file: str, news: str) -> None:
    table.save(file)
    typer.echo(f"{news} Saved {file}.")


def whereabouts(table: Table, name: str) -> str:
    """Where a unit now is, as a sentence."""
    if isinstance(table, Board):
        return f"{name} is now in {table.counter(name).at}."
    unit, scale = table.unit(name), scale_of(table)
    has_own_height = "z" in document_of(table)["unit"][table.units.index(unit)]
    height = f", {scale.say(unit.z)} above the table top" if has_own_height else ""
    return f"{name} is now at {scale.place(*scale.snap_all(unit.at))}{height}, facing {round(unit.facing, 1):g}°."

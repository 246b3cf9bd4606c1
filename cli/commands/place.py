"""`crestline place`."""

from typing import Annotated, Any

import typer

from crestline.cli import options, playing
from crestline.terrain_models.boards.board import Board
from crestline.terrain_models.errors import QuestionError
from crestline.terrain_models.table.table import Table


def command(
    table: playing.FileArgument,
    unit: playing.UnitArgument,
    at: Annotated[str, typer.Argument(help="x,y; or x,y,z for its feet on a roof or under a bridge; or a hex.")],
    facing: Annotated[str | None, typer.Option(help="Degrees clockwise from north, or a compass point.")] = None,
    unit_type: Annotated[str | None, typer.Option("--type", help="Bring on a new unit of this type.")] = None,
    side: Annotated[str | None, typer.Option(help="The unit's side.")] = None,
    squad: Annotated[str | None, typer.Option(help="The squad that it belongs to.")] = None,
    tags: Annotated[str | None, typer.Option(help="All its tags, with commas between. Give '' for none.")] = None,
) -> None:
    """Put a unit somewhere, or bring on a new one, and save the file.

    \b
    Example:
      crestline place my-table.toml Able 28,23 --facing NE
      crestline place my-table.toml Dog 2,30 --type jeep --side US
    """
    opened = playing.open_file(table)
    keys = _position(opened, at) | options.given(facing=facing, side=side, squad=squad)
    if tags is not None:
        keys["tags"] = [tag.strip() for tag in tags.split(",") if tag.strip()] or None
    if unit_type is None:
        changed = opened.change(playing.unit_name(opened, unit), **keys)
    else:
        changed = opened.add("unit", name=unit, type=unit_type, **keys)
    playing.save(changed, table, playing.whereabouts(changed, playing.unit_name(changed, unit)))


def _position(table: Table, text: str) -> dict[str, Any]:
    """The keys that put a unit in a place. A height that it had elsewhere is removed."""
    if isinstance(table, Board):
        return {"at": table.hex(text).name}
    lengths = [length.strip() for length in text.strip("()[] ").split(",")]
    if len(lengths) not in (2, 3):
        raise QuestionError(f"{text!r} is not a place on this table. Write it as 12,30, or as 12,30,2 with a height.")
    return {"at": lengths[:2], "z": lengths[2] if len(lengths) == 3 else None}

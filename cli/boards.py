"""What the commands that are only for hex boards share."""

from pathlib import Path

import typer

from crestline.cli import options
from crestline.terrain_models.boards.board import Board
from crestline.terrain_models.document.writing import write_whole
from crestline.terrain_models.errors import QuestionError
from crestline.terrain_models.table.internals import saved_text
from crestline.terrain_models.table.table import Table


def open_board(source: str, rules: str | None = None, settings: list[str] | None = None) -> Board:
    board = options.open_table(source, rules, settings)
    if not isinstance(board, Board):
        raise QuestionError(f"{source}: this is a free table, and the command is for hex boards. Give a [board] file.")
    return board


def write(table: Table, output: Path, force: bool) -> None:
    write_whole(output, saved_text(table, output).encode(), force=force)
    typer.echo(f"Wrote {output}.")

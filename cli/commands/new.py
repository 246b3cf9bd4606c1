"""`crestline new`."""

from pathlib import Path
from typing import Annotated

import typer

from crestline.cli import options
from crestline.cli.starter import starter_text
from crestline.terrain_models.document.writing import write_whole


def command(
    file: Annotated[Path | None, typer.Argument(help="The file to write.  [default: table.toml]")] = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="The same, as an option.")] = None,
    size: Annotated[str, typer.Option(metavar="W,D", help="The table's size.")] = "6ft,4ft",
    units: Annotated[str, typer.Option(help="What you measure in: in, cm or mm.")] = "in",
    force: options.ForceOption = False,
) -> None:
    """Write a commented starter table to make your own.

    \b
    Example:
      crestline new my-table.toml --size 180cm,120cm --units cm
    """
    if file and output:
        raise typer.BadParameter("name the file once, with or without -o.")
    path = file or output or Path("table.toml")
    write_whole(path, starter_text(path, options.parts(size), units).encode(), force=force)
    name = f'"{path}"' if " " in str(path) else path
    typer.echo(f"Wrote {path}. Edit it, then try:\n  crestline check {name}\n  crestline sight {name} Able Anton")

"""`crestline export`."""

from pathlib import Path
from typing import Annotated

import typer

from crestline.cli import options
from crestline.rules.core.words import counted
from crestline.viewer.exporting import export


def command(
    table: options.TableArgument,
    output: Annotated[Path, typer.Option("--output", "-o", help="The file to write.")],
    force: options.ForceOption = False,
    paper: Annotated[str, typer.Option(help="For a PDF: a4 or letter.")] = "a4",
    patterns: Annotated[bool, typer.Option(help="For a PDF: add the cutting patterns.")] = True,
    rules: options.RulesOption = None,
    settings: options.SetOption = None,
) -> None:
    """Write a table for another program, in the format that the file's extension names.

    \b
      .glb            a model with named, coloured parts, in metres, Y up
      .stl .3mf .obj  closed solids, in millimetres
      .geojson .svg   a drawing that imports back
      .uvtt .dd2vtt   a Universal VTT map, with its picture and walls
      .png            a 16-bit heightmap
      .pdf            a set-up sheet, and true-size cutting patterns
      .html           the table in 3D, as one page that needs no server
      .toml .json     a table file

    For a viewshed, reach or template as GeoJSON, give its own command --picture FILE.geojson.

    \b
    Example:
      crestline export abbey-ridge -o abbey-ridge.glb
    """
    opened = options.open_table(table, rules, settings)
    if patterns and output.suffix.lower() == ".pdf":
        from crestline.viewer.print.pdf import pattern_page_count

        if pages := pattern_page_count(opened, paper):
            typer.echo(f"The cutting patterns take {counted(pages, 'page')}. --no-patterns leaves them out.", err=True)
    export(opened, output, force=force, paper=paper, patterns=patterns)
    typer.echo(f"Wrote {output}.")

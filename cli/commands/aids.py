"""`crestline aids`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from crestline.cli import options
from crestline.viewer.print.aids import aids


def command(
    table: Annotated[
        str | None, typer.Argument(metavar="[TABLE]", help="Use this table's rule set and settings, not Grant's.")
    ] = None,
    output: Annotated[Path, typer.Option("--output", "-o", help="The PDF to write.")] = Path("aids.pdf"),
    paper: Annotated[str, typer.Option(help="a4 or letter.")] = "a4",
    rules: options.RulesOption = None,
    settings: options.SetOption = None,
    force: options.ForceOption = False,
) -> None:
    """Write the templates and the protractor at true size, to print and cut out.

    \b
    Example:
      crestline aids -o aids.pdf --paper letter
    """
    source: Any = {"format": 1, "size": [1, 1]} if table is None else table
    opened = options.open_table(source, rules, settings)
    pages = aids(opened, output, paper=paper, force=force)
    typer.echo(f"Wrote {output}: {pages} pages. Print it at 100%, and check the scale bar with a ruler.")

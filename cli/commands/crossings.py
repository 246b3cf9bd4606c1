"""`crestline crossings`."""

from typing import Annotated

import typer

from crestline.cli import options
from crestline.rules.sight.crossings import crossings


def command(
    table: options.TableArgument,
    start: Annotated[str, typer.Argument(help="A bare point, written x,y,z.")],
    end: Annotated[str, typer.Argument(help="Another.")],
    as_json: options.JsonOption = False,
    rules: options.RulesOption = None,
    settings: options.SetOption = None,
) -> None:
    """List what a line passes through, over and under.

    \b
    Example:
      crestline crossings abbey-ridge 10,10,1 60,40,1
    """
    opened = options.open_table(table, rules, settings)
    options.report(crossings(opened, options.place(opened, start), options.place(opened, end)), as_json)

"""`crestline hull-down`."""

from typing import Annotated

import typer

from crestline.cli import options
from crestline.cli.progress import progress_bar
from crestline.rules.sight.hull_down import hull_down


def command(
    table: options.TableArgument,
    unit: Annotated[str, typer.Argument(help="The tank that wants cover.")],
    enemy: Annotated[list[str], typer.Argument(help=f"One or more. A side, a squad or zone:NAME. {options.END_HELP}")],
    cell: options.CellOption = None,
    as_json: options.JsonOption = False,
    picture: options.PictureOption = None,
    render: options.RenderOption = None,
    rules: options.RulesOption = None,
    settings: options.SetOption = None,
) -> None:
    """Show where a tank would be hull-down to one enemy, or to several.

    \b
    Example:
      crestline hull-down abbey-ridge Baker Bruno --picture hull-down.png
      crestline hull-down abbey-ridge Baker Bruno Caesar
    """
    opened = options.open_table(table, rules, settings)
    with progress_bar("Looking"):
        result = hull_down(opened, unit, options.watchers(opened, enemy), **options.given(cell=cell))
    options.report(result, as_json, picture, render)

"""`crestline dead-ground`."""

from typing import Annotated

import typer

from crestline.cli import options
from crestline.cli.progress import progress_bar
from crestline.rules.sight.viewshed import dead_ground


def command(
    table: options.TableArgument,
    side: Annotated[list[str], typer.Argument(help="Who looks: a side, a squad or zone:NAME; or units and places.")],
    target_height: options.HeightOption = None,
    cell: options.CellOption = None,
    model: options.ModelOption = None,
    as_json: options.JsonOption = False,
    picture: options.PictureOption = None,
    render: options.RenderOption = None,
    rules: options.RulesOption = None,
    settings: options.SetOption = None,
) -> None:
    """Show how many of a side's units see each spot, and the ground that none sees.

    \b
    Example:
      crestline dead-ground abbey-ridge German --picture dead.png
      crestline dead-ground ruined-town Tern --model vehicle
      crestline dead-ground ruined-town zone:Red
    """
    opened = options.open_table(table, rules, settings)
    with progress_bar("Looking"):
        lookers = options.watchers(opened, side)
        result = dead_ground(opened, lookers, **options.given(target_height=target_height, cell=cell, model=model))
    options.report(result, as_json, picture, render)

"""`crestline viewshed`."""

from typing import Annotated

import typer

from crestline.cli import options
from crestline.cli.progress import progress_bar
from crestline.rules.sight.viewshed import viewshed


def command(
    table: options.TableArgument,
    observer: Annotated[str, typer.Argument(help=options.END_HELP)],
    target_height: options.HeightOption = None,
    cell: options.CellOption = None,
    model: options.ModelOption = None,
    as_json: options.JsonOption = False,
    picture: options.PictureOption = None,
    render: options.RenderOption = None,
    rules: options.RulesOption = None,
    settings: options.SetOption = None,
) -> None:
    """Show everything that an observer or a squad can see.

    \b
    Example:
      crestline viewshed abbey-ridge Able --picture view.png
      crestline viewshed pump-yard Flint --model round-40
    """
    opened = options.open_table(table, rules, settings)
    with progress_bar("Looking"):
        result = viewshed(
            opened,
            options.place(opened, observer),
            **options.given(target_height=target_height, cell=cell, model=model),
        )
    options.report(result, as_json, picture, render)

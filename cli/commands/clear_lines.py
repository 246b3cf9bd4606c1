"""`crestline clear-lines`."""

from typing import Annotated

import typer

from crestline.cli import options, pairs
from crestline.rules.sight.batch import clear_lines


def command(
    table: options.TableArgument,
    points: Annotated[list[str] | None, typer.Argument(help="Points written x,y,z, two for each line.")] = None,
    file: pairs.FileOption = None,
    ignore: Annotated[list[str] | None, typer.Option(help="A unit or squad that blocks nothing; repeatable.")] = None,
    as_json: options.JsonOption = False,
    rules: options.RulesOption = None,
    settings: options.SetOption = None,
) -> None:
    """Rule on many lines between bare points.

    \b
    Example:
      crestline clear-lines abbey-ridge 10,10,1 60,40,1 10,10,1 12,4,1
    """
    opened = options.open_table(table, rules, settings)
    starts, ends = pairs.read_pairs(points, file, 3)
    pairs.print_verdicts(clear_lines(opened, starts, ends, ignore=ignore), as_json, "clear", "blocked")

"""`crestline reach`."""

from typing import Annotated

import typer

from crestline.cli import options
from crestline.rules.movement.reaching import reach
from crestline.terrain_models.errors import QuestionError


def command(
    table: options.TableArgument,
    unit: Annotated[str, typer.Argument(help="The unit or squad that moves.")],
    count: Annotated[float | None, typer.Argument(metavar="[MOVES]", help="How many moves; 1 if left out.")] = None,
    moves: Annotated[float | None, typer.Option(help="The same, as an option.")] = None,
    weak_bridges: Annotated[bool, typer.Option("--weak-bridges", help="Allow bridges it is too heavy for.")] = False,
    as_json: options.JsonOption = False,
    picture: options.PictureOption = None,
    render: options.RenderOption = None,
    rules: options.RulesOption = None,
    settings: options.SetOption = None,
) -> None:
    """Show where a unit can get to, with a ring for each move.

    \b
    Example:
      crestline reach abbey-ridge Baker 3 --picture reach.png
    """
    given = {number for number in (count, moves) if number is not None} or {1}
    if len(given) > 1:
        raise QuestionError(f"The moves are given twice, as {count:g} and as --moves {moves:g}. Leave one out.")
    opened = options.open_table(table, rules, settings)
    result = reach(opened, unit, given.pop(), **({"weak_bridges": True} if weak_bridges else {}))
    options.report(result, as_json, picture, render)

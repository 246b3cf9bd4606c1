"""`crestline move`."""

from typing import Annotated

import typer

from crestline.cli import options, playing
from crestline.rules.movement.moving import move


def command(
    table: options.TableArgument,
    unit: Annotated[str, typer.Argument(help="The unit or squad that moves.")],
    path: Annotated[
        list[str], typer.Argument(help="The waypoints after the start: each x,y or x,y,z, a unit's name, or a hex.")
    ],
    sightings: Annotated[bool, typer.Option(help="Say where each enemy first sees it.")] = True,
    apply: playing.ApplyOption = False,
    as_json: options.JsonOption = False,
    picture: options.PictureOption = None,
    render: options.RenderOption = None,
    rules: options.RulesOption = None,
    settings: options.SetOption = None,
) -> None:
    """Price a path: its legs, its cost in moves, and where each move ends.

    \b
    Example:
      crestline move abbey-ridge Baker 54,38 66,38 76,38 78,58 --picture move.png
    """
    opened = (playing.open_file if apply else options.open_table)(table, rules, settings)
    waypoints = [options.place(opened, waypoint) for waypoint in path]
    result = move(opened, unit, waypoints, **({} if sightings else {"sightings": False}))
    options.report(result, as_json, picture, render)
    if apply:
        playing.apply(opened, result, table, as_json)

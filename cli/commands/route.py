"""`crestline route`."""

from typing import Annotated, Any

import typer

from crestline.cli import options, playing
from crestline.rules.movement.routing import route

_CAUTION = "Find a less exposed way: the moves to spend to avoid one move in the enemy's sight. Try 3."


def command(
    table: options.TableArgument,
    unit: Annotated[str, typer.Argument(help="The unit or squad that moves.")],
    to: Annotated[str, typer.Argument(help="Where it goes: x,y or x,y,z, a unit's or squad's name, or a hex.")],
    weak_bridges: Annotated[bool, typer.Option("--weak-bridges", help="Allow bridges it is too heavy for.")] = False,
    caution: Annotated[float, typer.Option(help=_CAUTION)] = 0.0,
    sightings: Annotated[bool, typer.Option("--sightings", help="Say where each enemy first sees it.")] = False,
    apply: playing.ApplyOption = False,
    as_json: options.JsonOption = False,
    picture: options.PictureOption = None,
    render: options.RenderOption = None,
    rules: options.RulesOption = None,
    settings: options.SetOption = None,
) -> None:
    """Find the quickest way to a place, or the least exposed.

    \b
    Example:
      crestline route abbey-ridge Able 100,40 --sightings --picture route.png
    """
    opened = (playing.open_file if apply else options.open_table)(table, rules, settings)
    choices: dict[str, Any] = {"weak_bridges": weak_bridges, "caution": caution, "sightings": sightings}
    given = {name: value for name, value in choices.items() if value}  # A hex board takes none of them.
    result = route(opened, unit, options.place(opened, to), **given)
    options.report(result, as_json, picture, render)
    if apply:
        playing.apply(opened, result, table, as_json)

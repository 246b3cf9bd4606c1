"""`crestline sees`."""

import json
import sys
from pathlib import Path
from typing import Annotated, Any

import numpy as np
import typer

from crestline.cli import options, pairs
from crestline.cli.progress import progress_bar
from crestline.rules.core.words import listed
from crestline.rules.sight.matrix import chosen
from crestline.rules.sight.sees import sees
from crestline.terrain_models.document.reading import decode, parse, read_text
from crestline.terrain_models.errors import FileError, QuestionError

_FILE_KEYS = {"at", "facing", "present"}


def command(
    table: options.TableArgument,
    points: Annotated[
        list[str] | None, typer.Argument(help="Points written x,y or x,y,z: one for each unit, placing after placing.")
    ] = None,
    file: Annotated[
        Path | None, typer.Option(help="Read at, facing and present from a JSON or TOML file; - is the input.")
    ] = None,
    observers: Annotated[list[str] | None, typer.Option(help="A unit or squad that looks; repeat for more.")] = None,
    targets: Annotated[
        list[str] | None, typer.Option(help="A unit or squad that is looked at; repeat for more.")
    ] = None,
    as_json: options.JsonOption = False,
    rules: options.RulesOption = None,
    settings: options.SetOption = None,
) -> None:
    """List who would see whom, in each of many placings of the units.

    \b
    Example:
      crestline sees abbey-ridge 10,10 12,4 3,3 4,4 5,5 6,6 7,7 60,40 61,41 62,42 63,43 64,44 65,45 66,46
    """
    opened = options.open_table(table, rules, settings)
    if bool(points) == bool(file):
        raise QuestionError("Give a point for each unit in order, each written x,y; or else a --file.")
    arrays = _from_file(file) if file else {"at": _from_points(points or [], len(opened.units))}
    with progress_bar("Looking"):
        visible = sees(opened, observers=observers, targets=targets, **arrays)
    if as_json:
        typer.echo(json.dumps(visible.tolist()))
        return
    lookers, looked_at = chosen(opened, observers, targets, None)
    for number, placing in enumerate(visible, 1):
        for observer, row in zip(lookers, placing, strict=True):
            seen = listed([looked_at[column] for column in np.flatnonzero(row).tolist()])
            typer.echo(f"Placing {number}: {observer} sees {seen or 'nobody'}.")


def _from_points(points: list[str], units: int) -> list[list[list[float]]]:
    if units == 0 or len(points) % units:
        raise QuestionError(f"The table has {units} units, and there are {len(points)} points. Give one for each.")
    places = [pairs.read_point(point, pairs.width_of(points)) for point in points]
    return [places[start : start + units] for start in range(0, len(places), units)]


def _from_file(file: Path) -> dict[str, Any]:
    label = "The input" if str(file) == "-" else str(file)
    arrays = parse(decode(sys.stdin.buffer.read(), label) if str(file) == "-" else read_text(file), label)
    if "at" not in arrays or arrays.keys() - _FILE_KEYS:
        raise FileError(
            f"{label}: these are not placings. Give the key `at`, and no others but `facing` and `present`."
        )
    return dict(arrays)

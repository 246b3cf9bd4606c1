"""`crestline can-see`."""

from typing import Annotated

import typer

from crestline.cli import options, pairs
from crestline.rules.sight.batch import can_see


def command(
    table: options.TableArgument,
    points: Annotated[list[str] | None, typer.Argument(help="Points written x,y or x,y,z, two for each line.")] = None,
    file: pairs.FileOption = None,
    eye: Annotated[float | None, typer.Option(help="The eye above the ground; 0.85 in if left out.")] = None,
    height: options.HeightOption = None,
    with_z: Annotated[bool, typer.Option("--with-z", help="The file's points have a z: that of the feet.")] = False,
    as_json: options.JsonOption = False,
    rules: options.RulesOption = None,
    settings: options.SetOption = None,
) -> None:
    """Rule on sight between many standing figures, crests included.

    \b
    Example:
      crestline can-see abbey-ridge 10,10 60,40 10,10 12,4
    """
    opened = options.open_table(table, rules, settings)
    observers, targets = pairs.read_pairs(points, file, 3 if with_z else pairs.width_of(points))
    pairs.print_verdicts(can_see(opened, observers, targets, eye, height), as_json, "visible", "hidden")

"""`crestline render`."""

import re
from pathlib import Path
from typing import Annotated

import typer

from crestline.cli import options, scene_options
from crestline.terrain_models.errors import QuestionError
from crestline.viewer.drawing import SIZE, render


def command(
    table: options.TableArgument,
    output: Annotated[Path, typer.Option("--output", "-o", help="The .png to write, or a .gif that goes once round.")],
    camera: scene_options.CameraOption = "angle",
    eyes: scene_options.EyesOption = None,
    bearing: scene_options.BearingOption = None,
    sight: scene_options.SightOption = None,
    size: Annotated[str, typer.Option(metavar="WIDTHxHEIGHT", help="In pixels.")] = f"{SIZE[0]}x{SIZE[1]}",
    labels: Annotated[bool, typer.Option(help="Name the units and places.")] = True,
    side: Annotated[str | None, typer.Option(help="Leave out the enemies that this side cannot see.")] = None,
    crests: scene_options.CrestsOption = False,
    rules: options.RulesOption = None,
    settings: options.SetOption = None,
) -> None:
    """Draw a table in 3D, with no window.

    \b
    Example:
      crestline render abbey-ridge -o table.png --sight Able Anton
    """
    if not (sides := re.fullmatch(r"(\d{1,9}) *[xX×,] *(\d{1,9})", size.strip())):
        raise QuestionError(f"--size {size}: write a width and a height in pixels, such as 1600x1000.")
    subject = scene_options.subject(options.open_table(table, rules, settings), sight)
    pixels = int(sides[1]), int(sides[2])
    render(
        subject, output, camera=camera, eyes=eyes, bearing=bearing, size=pixels, labels=labels, side=side, crests=crests
    )
    typer.echo(f"Wrote {output}")

"""The options that `view` and `render` share."""

from typing import Annotated, Literal

import typer

from crestline.cli import options
from crestline.rules.core.questions import ask
from crestline.rules.core.results import Result
from crestline.terrain_models.table.table import Table

CameraOption = Annotated[Literal["angle", "above"], typer.Option("--camera", help="Where to look from.")]
EyesOption = Annotated[str | None, typer.Option("--eyes", metavar="UNIT", help="Look through a unit's eyes.")]
BearingOption = Annotated[
    float | None, typer.Option("--bearing", help="The way to look, in degrees clockwise from north.")
]
CrestsOption = Annotated[bool, typer.Option("--crests", help="Show the crests of stepped hills as faint shapes.")]
SightOption = Annotated[
    tuple[str, str] | None, typer.Option("--sight", metavar="OBSERVER TARGET", help="Draw a line of sight.")
]


def subject(table: Table, sight: tuple[str, str] | None) -> Result | Table:
    """The table, or the ruling on it that --sight asks for."""
    return table if sight is None else ask("sight", table, *(options.place(table, end) for end in sight))

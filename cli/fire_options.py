"""What the commands about templates share."""

from typing import Annotated, Any

import typer

from crestline.cli import options
from crestline.terrain_models.table.table import Table

KindArgument = Annotated[
    str, typer.Argument(help="shell-burst, mortar, grenade, machine-gun, sub-machine-gun, or one of your own.")
]
FirerArgument = Annotated[str, typer.Argument(help="A unit's name, or x,y. A burst's firer may be off the table.")]
ObserverOption = Annotated[str | None, typer.Option(help="Who must see the aim point: a unit's name, or x,y.")]
GunsOption = Annotated[int | None, typer.Option(help="How many guns fire, each with its own die.")]
SideOption = Annotated[str | None, typer.Option(help="The firing side, if neither firer nor observer gives it.")]
CalibreOption = Annotated[float | None, typer.Option(help="Of the guns, in mm, for damage to bridges.")]


def optional_place(table: Table, text: str | None) -> Any:
    return None if text is None else options.place(table, text)

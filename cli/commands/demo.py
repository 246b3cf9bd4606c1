"""`crestline demo`."""

from pathlib import Path
from typing import Annotated

import typer

from crestline.rules.core.loading import load
from crestline.rules.sight.ruling import sight
from crestline.terrain_models.errors import FileError, SetupError
from crestline.viewer.drawing import picture, render
from crestline.viewer.sheets.command_line import repeat_command


def command(
    output: Annotated[Path, typer.Option("--output", "-o", help="The folder for the pictures.")] = Path(
        "crestline-demo"
    ),
) -> None:
    """Settle a dispute on the bundled battlefield, and draw it.

    \b
    Example:
      crestline demo
    """
    table = load("abbey-ridge")
    ruling = sight(table, "Able", "Anton", suggest=True)
    typer.echo(f"{table.name}, 9 × 7 ft. Can Able, a Sherman on Hill 60, see Anton?\n\n{ruling.text}\n")
    try:
        output.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileError(f"{output}: cannot be made a folder ({error.strerror}). Give another with -o.") from None
    picture(ruling, output / "ruling.png")
    typer.echo(f"Wrote {output / 'ruling.png'}: the ruling, with a plan and a side view")
    try:
        for subject, name, what in ((table, "battlefield.png", "the table"), (ruling, "line.png", "the line")):
            render(subject, output / name)
            typer.echo(f"Wrote {output / name}: {what} in 3D")
    except SetupError as error:
        typer.echo(f"The 3D pictures were left out. {error}")
    typer.echo(f"\nAsk it yourself:    {repeat_command(ruling)}\nStart your own:     crestline new my-table.toml")

"""`crestline rules`."""

from pathlib import Path
from typing import Annotated

import typer

from crestline.cli import options
from crestline.rules.core.rulesets import built_in_name, built_in_names, built_in_text
from crestline.terrain_models.document.writing import write_whole
from crestline.terrain_models.errors import FileError


def command(
    name: Annotated[str | None, typer.Argument(help="A built-in rule set. Leave it out to list them.")] = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="Write it to this .toml file.")] = None,
    force: options.ForceOption = False,
) -> None:
    """List the rule sets, or print one to copy and change.

    \b
    Example:
      crestline rules grant -o club.toml
    """
    if name is None and output is not None:
        raise typer.BadParameter(f"name the rule set to write: {', '.join(built_in_names())}.")
    if name is None:
        width = max(map(len, built_in_names()))
        for each in built_in_names():
            typer.echo(f"{each:{width}}  {built_in_text(each).splitlines()[0].removeprefix('# ')}")
    elif output is None:
        typer.echo(built_in_text(name), nl=False)
    elif output.suffix.lower() != ".toml":
        raise FileError(f"{output}: a rule set is written as TOML. Try {output.stem or 'club'}.toml.")
    else:
        write_whole(output, built_in_text(name).encode(), force=force)
        typer.echo(f'Wrote {built_in_name(name)} to {output}. Use it in a table with rules = "{output.as_posix()}".')

"""`crestline schema`."""

from pathlib import Path
from typing import Annotated

import typer

from crestline.cli import options
from crestline.terrain_models.document.writing import write_whole
from crestline.terrain_models.errors import FileError


def command(
    name: Annotated[str | None, typer.Argument(help="`table`, which is the default, or a question.")] = None,
    folder: Annotated[
        Path | None, typer.Option(help="Write NAME.json into this folder; with no NAME, every schema.")
    ] = None,
    force: options.ForceOption = False,
) -> None:
    """Print the JSON Schema of the table file, or of a question's result.

    \b
    Example:
      crestline schema sight
    """
    from crestline.server.schemas.documents import schema_names, schema_text

    if folder is None:
        typer.echo(schema_text(name or "table"), nl=False)
        return
    texts = {folder / f"{each}.json": schema_text(each) for each in ([name] if name else schema_names())}
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileError(f"{folder}: cannot be made ({error.strerror}). Choose another folder.") from None
    for path, text in texts.items():
        write_whole(path, text.encode(), force=force)
    typer.echo(f"Wrote {len(texts)} in {folder}.")

"""`crestline prepare`."""

import typer

from crestline.geometry.backend import background
from crestline.geometry.backend.cache import cache_root
from crestline.terrain_models.errors import SetupError


def command() -> None:
    """Compile the geometry now, so that no later question waits for it.

    \b
    Example:
      crestline prepare
    """
    from crestline.server.warming import compile_everything

    if cache_root() is None:
        raise SetupError("The cache folder cannot be written. Set CRESTLINE_CACHE to a folder that can.")
    if background.is_compiling():
        typer.echo("Another process is compiling the geometry. Waiting for it to finish.", err=True)
    with background.turn_to_compile(wait=True):
        compile_everything()
    typer.echo(f"The geometry is compiled, and kept in {cache_root()}.")

"""The entry point: finds the command, and turns bad input into a message and exit status 2."""

import gc
import importlib
import io
import pkgutil
import sys
from collections.abc import Sequence
from functools import cache
from typing import Annotated

import typer

from crestline import __version__
from crestline.cli import commands
from crestline.cli.briefing import with_briefing
from crestline.cli.grouping import GroupedCommands
from crestline.geometry.backend.cache import on_compile
from crestline.geometry.backend.tiers import has_missed_the_cache
from crestline.terrain_models.errors import CrestlineError

_OBJECTS_BETWEEN_COLLECTIONS = 200_000
"""Imports make many objects and no garbage, and at Python's usual threshold sifting them is much of a short run."""


def command_modules() -> dict[str, str]:
    """Each command's name, and the module that defines it."""
    names = (module.name for module in pkgutil.iter_modules(commands.__path__))
    return {name.rstrip("_").replace("_", "-"): f"{commands.__name__}.{name}" for name in names}


def build_app(only: str | None = None) -> typer.Typer:
    """All the commands; or, to start sooner, only the one named."""
    app = typer.Typer(
        cls=GroupedCommands,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    app.callback()(_options)
    modules = command_modules()
    for name in [only] if only in modules else modules:
        # Unknown options pass as arguments so that a point may start with a minus sign.
        register = app.command(name, context_settings={"ignore_unknown_options": True})
        register(with_briefing(importlib.import_module(modules[name]).command))
    return app


def main(arguments: Sequence[str] | None = None) -> None:
    """Run a command: the one given, or else the one that this process was started for."""
    if arguments is not None:
        _run(list(arguments))
        return
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        _run(sys.argv[1:])
    finally:
        if has_missed_the_cache():  # Only now, so that the compiler does not take a core from the answer.
            from crestline.server.warming import compile_in_background

            compile_in_background()
        gc.freeze()  # Python would sift every object once more on its way out.


def _run(arguments: list[str]) -> None:
    if _say_compiling not in on_compile:
        on_compile.append(_say_compiling)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # An old console cannot show every name.
            stream.reconfigure(errors="backslashreplace")
    try:
        build_app(arguments[0] if arguments else None)(arguments, prog_name="crestline")
    except CrestlineError as error:
        typer.echo(f"Error: {error}", err=True)
        sys.exit(2)
    except MemoryError:
        typer.echo("Error: this machine ran out of memory. Ask about a smaller table, or with a larger cell.", err=True)
        sys.exit(2)


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"crestline {__version__}")
        raise typer.Exit


def _options(
    _version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Print the version.")] = False,
) -> None:
    """Exact line of sight, fire and movement on wargame tables.

    \b
    Example:
      crestline demo
    """


@cache
def _say_compiling() -> None:
    typer.echo("Compiling the geometry for this machine. This happens once, and can take a few minutes.", err=True)

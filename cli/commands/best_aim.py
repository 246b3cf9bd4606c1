"""`crestline best-aim`."""

from typing import Annotated

import typer

from crestline.cli import fire_options, options
from crestline.rules.fire.aiming import best_aim


def command(
    table: options.TableArgument,
    kind: fire_options.KindArgument,
    firer: fire_options.FirerArgument,
    observer: fire_options.ObserverOption = None,
    guns: fire_options.GunsOption = None,
    side: fire_options.SideOption = None,
    calibre: fire_options.CalibreOption = None,
    seen_only: Annotated[bool, typer.Option("--seen-only", help="Count only the enemies that are seen.")] = False,
    as_json: options.JsonOption = False,
    picture: options.PictureOption = None,
    render: options.RenderOption = None,
    rules: options.RulesOption = None,
    settings: options.SetOption = None,
) -> None:
    """Find where a template does the most expected harm, less that to friends.

    \b
    Example:
      crestline best-aim abbey-ridge mortar Mortar --observer Baker
    """
    opened = options.open_table(table, rules, settings)
    source, watcher = options.place(opened, firer), fire_options.optional_place(opened, observer)
    result = best_aim(
        opened, kind, source, observer=watcher, guns=guns, side=side, calibre=calibre, seen_only=seen_only
    )
    options.report(result, as_json, picture, render)

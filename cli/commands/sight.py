"""`crestline sight`."""

from typing import Annotated

import typer

from crestline.cli import options
from crestline.geometry.backend.tiers import has_missed_the_cache
from crestline.rules.sight.ruling import sight


def command(
    table: options.TableArgument,
    observer: Annotated[str, typer.Argument(help=options.END_HELP)],
    target: Annotated[str, typer.Argument(help="The same for what is looked at.")],
    suggest: Annotated[bool, typer.Option(help="When blocked, look for the shortest step that gives sight.")] = True,
    as_json: options.JsonOption = False,
    picture: options.PictureOption = None,
    render: options.RenderOption = None,
    rules: options.RulesOption = None,
    settings: options.SetOption = None,
) -> None:
    """Rule on whether an observer sees a target, and say why.

    \b
    Example:
      crestline sight abbey-ridge Able Anton --picture ruling.png
    """
    opened = options.open_table(table, rules, settings)
    ends = options.place(opened, observer), options.place(opened, target)
    result = sight(opened, *ends)
    said = ""
    if suggest and not result.visible:
        if has_missed_the_cache() and not as_json:
            # Uncompiled, looking for the step can take far longer than the verdict, which need not wait for it.
            said = result.text
            typer.echo(said, nl=False)
        result = sight(opened, *ends, suggest=True)
    options.report(result, as_json, picture, render, result.text.removeprefix(said))

"""`crestline matrix`."""

from pathlib import Path
from typing import Annotated

import typer

from crestline.cli import options
from crestline.cli.progress import progress_bar
from crestline.rules.core.words import percent
from crestline.rules.policies.phrasing import spoken
from crestline.rules.sight.matrix import Matrix, matrix
from crestline.terrain_models.document.writing import write_whole


def command(
    table: options.TableArgument,
    observers: Annotated[list[str] | None, typer.Option(help="A unit or squad that looks; repeat for more.")] = None,
    targets: Annotated[
        list[str] | None, typer.Option(help="A unit or squad that is looked at; repeat for more.")
    ] = None,
    side: Annotated[str | None, typer.Option(help="Give only what this side can see.")] = None,
    csv: Annotated[Path | None, typer.Option(help="Write every pair to a CSV file; - prints it.")] = None,
    as_json: options.JsonOption = False,
    picture: options.PictureOption = None,
    render: options.RenderOption = None,
    rules: options.RulesOption = None,
    settings: options.SetOption = None,
) -> None:
    """List who sees whom, with exposure and cover.

    \b
    Example:
      crestline matrix abbey-ridge --side US --csv seen.csv
    """
    opened = options.open_table(table, rules, settings)
    with progress_bar("Looking"):
        result = matrix(opened, **options.given(observers=observers, targets=targets, side=side))
    printed = result.to_csv().rstrip().replace("\r\n", "\n") if str(csv) == "-" else _listing(result)
    options.report(result, as_json, picture, render, printed)
    if csv is not None and str(csv) != "-":
        write_whole(csv, result.to_csv().encode("utf-8-sig"))  # Without the mark, Excel misreads accents.


def _listing(result: Matrix) -> str:
    """A row for each pair with sight. It stays readable however many units there are."""
    rows = [("Observer", "Sees", "Exposure", "Effects" if result.effects else "Cover")]
    for row, observer in enumerate(result.observers):
        seen = [_cells(result, row, column) for column in result.visible[row].nonzero()[0]] or [("-", "", "")]
        rows += [(observer * (number == 0), *cells) for number, cells in enumerate(seen)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        f"{observer:{widths[0]}}  {target:{widths[1]}}  {share:>{widths[2]}}  {cover}".rstrip()
        for observer, target, share, cover in rows
    )


def _cells(result: Matrix, row: int, column: int) -> tuple[str, str, str]:
    """The target, its exposure, and its cover or else the effects that apply."""
    values = {spoken(name): array[row, column].item() for name, array in result.effects.items()}
    applying = [name if value is True else f"{name} {value}" for name, value in values.items() if value]
    notes = ", ".join(applying) if values else result.cover[row, column]
    return result.targets[column], percent(result.exposure[row, column]), notes

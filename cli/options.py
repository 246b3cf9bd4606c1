"""The arguments and options that commands share, and how their text becomes the library's arguments."""

import contextlib
import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from crestline.cli.briefing import briefed_side
from crestline.rules.core.loading import load
from crestline.rules.core.results import Result
from crestline.terrain_models.errors import QuestionError
from crestline.terrain_models.table.internals import units_by_name
from crestline.terrain_models.table.table import Table

END_HELP = "A unit's name; x,y for a rifleman; x,y,z for a bare point; x,y+h for a post; or a hex."

TableArgument = Annotated[str, typer.Argument(metavar="TABLE", help="A table file, or a bundled example's name.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
PictureOption = Annotated[Path | None, typer.Option("--picture", help="Draw the ruling: a .png, .svg or .pdf.")]
RenderOption = Annotated[Path | None, typer.Option("--render", help="Draw the ruling on the table in 3D: a .png.")]
RulesOption = Annotated[str | None, typer.Option("--rules", help="Try another rule set: a name or a file.")]
SetOption = Annotated[list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Override a setting.")]
CellOption = Annotated[float | None, typer.Option(help="The side of a cell of the grid.")]
HeightOption = Annotated[float | None, typer.Option(help="How tall the target is; 0.9 in if left out.")]
ModelOption = Annotated[str | None, typer.Option(help="A type of model, or a unit, to stand in each cell.")]
ForceOption = Annotated[bool, typer.Option("--force", help="Replace the output if it exists.")]


def open_table(source: str, rules: str | None = None, settings: list[str] | None = None) -> Table:
    table = load(source)
    if rules is not None:
        table = table.with_rules(rules)
    return table.with_settings(**dict(map(_setting, settings))) if settings else table


def place(table: Table, text: str) -> Any:
    """A unit's name or a hex as it is; `x,y` or `x,y,z` as a point; `x,y+h` as a post."""
    if "," not in text or text in units_by_name(table):
        return text
    point, plus, height = text.strip("()[] ").partition("+")
    try:
        at = tuple(float(number) for number in point.split(","))
        return {"at": at, "height": float(height)} if plus else at
    except ValueError:
        raise QuestionError(f"{text!r} is neither a unit nor a point. Write a point as 12,30 or 12,30,1.5.") from None


def watchers(table: Table, texts: Sequence[str]) -> Any:
    """One name or place as it is, and several as a list. `zone:Red` is a zone, even if Red has units."""
    each = [_watcher(table, text) for text in texts]
    return each[0] if len(each) == 1 else each


def _watcher(table: Table, text: str) -> Any:
    """The name of a side, a squad or a zone may have a comma in it, as a unit's may."""
    names = {name for unit in table.units for name in (unit.name, unit.side, unit.squad)}
    if text in names | {name for zone in table.zones for name in (zone.name, zone.side)}:
        return text
    return {"zone": text.removeprefix("zone:")} if text.startswith("zone:") else place(table, text)


def parts(text: str | None) -> Any:
    """The lengths in `72,48` or `6ftx4ft`, still as text."""
    return None if text is None else [part.strip() for part in re.split("[,x×]", text)]


def given(**keywords: Any) -> dict[str, Any]:
    """Only the options that were used, since not every kind of table takes them all."""
    return {name: value for name, value in keywords.items() if value is not None}


def report(
    result: Result, as_json: bool, picture: Path | None = None, render: Path | None = None, text: str | None = None
) -> None:
    """Print a result, then draw it as asked. A briefing changes only the pictures."""
    words = result.text if text is None else text
    typer.echo(json.dumps(result.to_dict(), allow_nan=False) if as_json else words)
    if picture is not None or render is not None:
        from crestline.viewer import drawing

        if picture is not None:
            drawing.picture(result, picture, side=briefed_side.get())
        if render is not None:
            drawing.render(result, render, side=briefed_side.get())


def _setting(text: str) -> tuple[str, Any]:
    key, equals, value = text.partition("=")
    if not equals:
        raise QuestionError(f"--set {text}: write a setting as KEY=VALUE, such as wood_depth=3.")
    with contextlib.suppress(ValueError):
        return key.strip(), json.loads(value)
    return key.strip(), value.strip()

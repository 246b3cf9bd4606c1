"""Importing a map or a model: reading it, laying it over a table, checking the result and writing it."""

import os
import textwrap
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from numpy.typing import ArrayLike

from crestline.rules.core.loading import _build, load
from crestline.rules.core.rulesets import find_rules
from crestline.rules.core.words import listed
from crestline.terrain_models.document.serialise import json_text, toml_text
from crestline.terrain_models.document.writing import as_path, refuse_existing, write_whole
from crestline.terrain_models.errors import FileError, QuestionError
from crestline.terrain_models.formats.common import roundtrip_metadata
from crestline.terrain_models.table.internals import document_of
from crestline.terrain_models.table.kinds import counted_kind
from crestline.terrain_models.table.origin import Origin
from crestline.terrain_models.table.table import Table

if TYPE_CHECKING:
    from crestline.terrain_models.formats.common.job import ImportJob
    from crestline.terrain_models.formats.layouts.library import LayoutLibrary

PathName = str | os.PathLike[str]


@dataclass(frozen=True, kw_only=True)
class Imported:
    """A new table, with what was `assumed` to make it, what was `left_out` and why, and any `advice`."""

    table: Table = field(repr=False)
    format: str
    assumed: tuple[str, ...]
    left_out: tuple[str, ...]
    advice: tuple[str, ...]
    text: str = field(repr=False)

    def __str__(self) -> str:
        return self.text

    def to_dict(self) -> dict[str, Any]:
        """The account and the table's file as plain data, which is what `--json` prints."""
        lists = {key: list(getattr(self, key)) for key in ("assumed", "left_out", "advice")}
        return {"text": self.text, "format": self.format, **lists, "table": self.table.to_dict()}


def import_file(
    file: PathName | ArrayLike,
    output: PathName | None = None,
    *,
    force: bool = False,
    onto: Table | PathName | None = None,
    size: Sequence[float | str] | None = None,
    units: str | None = None,
    scale: float | None = None,
    feet_per_inch: float | None = None,
    centre: Sequence[float] | None = None,
    crop: Sequence[float] | None = None,
    step: float | str | None = None,
    smooth: float | None = None,
    profile: str | None = None,
    ground_width: float | str | None = None,
    heights: Sequence[float | str] | None = None,
    height_unit: str | None = None,
    nodata: float | None = None,
    encoding: str | None = None,
    tile: str | None = None,
    coordinates: str | None = None,
    level_key: str | None = None,
    tiles: Mapping[Any, str | Sequence[str]] | PathName | None = None,
    up: str | None = None,
    as_unit: str | None = None,
    layout: str | None = None,
) -> Imported:
    """Make a table from real ground, a drawing, GeoJSON, a virtual tabletop's map, a layout or a 3D model.

    It is written to `output`, a .toml or .json file, if that is given. The options are those of `crestline import`.
    In place of a file, `file` may be a 2D array of real heights, with its first row to the north.
    """
    given = {name: value for name, value in locals().items() if name not in ("file", "output", "force", "onto")}
    from crestline.terrain_models.formats.common.job import ImportJob
    from crestline.terrain_models.formats.common.options import options_from
    from crestline.terrain_models.formats.common.overlay import overlaid
    from crestline.terrain_models.formats.readers import read_given_heights, read_map

    is_array = isinstance(file, list | tuple) or hasattr(file, "__array__")
    path = Path("heights") if is_array else as_path(file)
    target = None if output is None else as_path(output)
    if target is not None:
        _check_output(path, target, force)
    base = onto if onto is None or isinstance(onto, Table) else load(onto)
    job = ImportJob(path, options_from(given), (target.parent if target else Path.cwd()).resolve(), base)
    if base is not None:
        job.refuse("--onto, whose table has its own", "size", "units")
    name, document = read_given_heights(job, cast(ArrayLike, file)) if is_array else read_map(job, load)
    document = _with_climbs_by_the_inch(job, document) if base is None else overlaid(job, base, document)
    table = _build(document, Origin(str(path), job.folder, find_rules))
    imported = _imported(job, name, table)
    if target is not None:
        is_json = target.suffix.lower() == ".json"
        text = json_text(document) if is_json else _comments(imported.text.splitlines()) + toml_text(document)
        write_whole(target, text.encode(errors="replace"), force=force)
    return imported


def layout_names(files: Mapping[str, bytes]) -> dict[str, str]:
    """The name of each layout, by its id, in files that a stranger sent. They are given as bytes, by their names."""
    return _library(files).names()


def import_layout(files: Mapping[str, bytes], layout: str | None = None) -> Imported:
    """One of those layouts as a table. The files are told apart by what they hold, and no other file is opened."""
    from crestline.terrain_models.formats.common.job import ImportJob
    from crestline.terrain_models.formats.common.options import options_from
    from crestline.terrain_models.formats.readers import read_given_layout

    library = _library(files)
    job = ImportJob(library.layouts.path, options_from({"layout": layout}), Path())
    name, document = read_given_layout(job, library)
    return _imported(job, name, _build(document, Origin(str(job.path), None, find_rules)))


def _with_climbs_by_the_inch(job: "ImportJob", document: dict[str, Any]) -> dict[str, Any]:
    """Sloped ground has thin contours, and each must cost only its share of a climb."""
    settings = document.get("settings", {})
    if job.options.profile != "sloped" or "contour_height" not in settings:
        return document
    usual = load({"format": 1, "size": [1, 1]}).rules.settings["climb_moves"]
    return document | {"settings": settings | {"climb_moves": usual * settings["contour_height"] / job.inch}}


def _library(files: Mapping[str, bytes]) -> "LayoutLibrary":
    from crestline.terrain_models.formats.layouts.library import library_of

    return library_of({Path(name): content for name, content in files.items()})


def _imported(job: "ImportJob", name: str, table: Table) -> Imported:
    return Imported(
        table=table,
        format=name,
        assumed=tuple(job.assumed),
        left_out=tuple(job.left_out),
        advice=tuple(job.advice),
        text="\n".join(_account(job, name, table)),
    )


def _check_output(path: Path, target: Path, force: bool) -> None:
    if target.suffix.lower() not in (".toml", ".json"):
        raise FileError(f"{target}: a table file ends in .toml or .json. Change the output's name.")
    if os.path.realpath(path) == os.path.realpath(target):
        raise QuestionError(f"{target} is the file being imported. Choose another name for the output.")
    if not force:
        refuse_existing(target)


def _account(job: "ImportJob", name: str, table: Table) -> list[str]:
    """What was made, assumed and left out, as lines that are safe in a terminal and in a comment."""
    lines = [f"From {job.path.name} ({name}): {_contents(table)}."]
    for title, items in {"Assumed:": job.assumed, "Left out:": job.left_out, "Note:": job.advice}.items():
        lines += [title, *(f"- {item}" for item in items)] if items else []
    return ["".join(letter if letter.isprintable() else "?" for letter in line) for line in lines]


def _contents(table: Table) -> str:
    document = document_of(table)
    if roundtrip_metadata.is_board(document):
        boards = document["board"] if isinstance(document["board"], list) else [document["board"]]
        counts = sum(
            (Counter({k: len(v) for k, v in board.get("hexes", {}).items()}) for board in boards), Counter[str]()
        )
        marked = listed([f"{count:,} {kind}" for kind, count in counts.items()]) or "all clear"
        return f"a board of {sum(board['rows'] * board['columns'] for board in boards):,} hexes, {marked}"
    counts = Counter({kind: len(document[kind]) for kind in roundtrip_metadata.LISTS if document.get(kind)})
    things = [counted_kind(n, kind) for kind, n in counts.items()]
    return (
        f"a table of {table.size[0]:g} × {table.size[1]:g} {table.length_unit} with {listed(things) or 'nothing on it'}"
    )


def _comments(account: Sequence[str]) -> str:
    wrapped = (textwrap.fill(line, 110, initial_indent="# ", subsequent_indent="#   ") for line in account)
    return "\n".join(wrapped) + "\n\n"

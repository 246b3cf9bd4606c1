"""Choosing a format by a file's extension. Each writer is imported only when it is wanted."""

import os
import pkgutil
from collections.abc import Collection
from json import dumps
from pathlib import Path

from crestline.rules.core.results import Result, was_asked
from crestline.terrain_models.boards.board import Board
from crestline.terrain_models.document.writing import as_path, refuse_existing, write_whole
from crestline.terrain_models.errors import FileError, QuestionError, shown
from crestline.terrain_models.table.internals import saved_text
from crestline.terrain_models.table.table import Table
from crestline.viewer.drawing import PAGE_FORMS, picture_bytes

_GEOMETRY_WRITERS = {
    "glb": "terrain_models.formats.models.glb_writer:encode",
    "stl": "terrain_models.formats.models.solids:encode_stl",
    "3mf": "terrain_models.formats.models.threemf_writer:encode",
    "obj": "terrain_models.formats.models.solids:encode_obj",
    "png": "terrain_models.formats.elevation.writer:encode",
    "pdf": "viewer.print.pdf:encode",
}
"""These take a hex board as a free table."""

_TABLE_WRITERS = {
    "geojson": "terrain_models.formats.geojson.writer:encode",
    "svg": "terrain_models.formats.svg.writer:encode",
    **dict.fromkeys(("uvtt", "dd2vtt", "df2vtt"), "viewer.plan.vtt_map:encode"),
    "html": "viewer.web.offline:offline_page",
}
TABLE_FORMS = (*_GEOMETRY_WRITERS, *_TABLE_WRITERS, "toml", "json")
RESULT_FORMS = ("geojson", "json", *PAGE_FORMS)


def export(
    subject: Table | Result,
    path: str | os.PathLike[str],
    *,
    force: bool = False,
    paper: str = "a4",
    patterns: bool = True,
) -> None:
    """Write a table or a result in the format that the path's extension names, whole or not at all.

    A table becomes a model (.glb, .stl, .3mf, .obj), a drawing (.geojson, .svg), a Universal VTT map (.uvtt, .dd2vtt),
    a heightmap (.png), a page (.html), a table file (.toml, .json), or a .pdf: a set-up sheet and cutting `patterns`,
    on "a4" or "letter" `paper`. A result becomes .geojson, .json, or its picture (.png, .svg, .pdf).
    An existing file is replaced only with `force`.
    """
    file = as_path(path)
    if not isinstance(subject, Table) and not (isinstance(subject, Result) and was_asked(subject)):
        raise QuestionError(f"{shown(subject)} cannot be exported. Give a table, or the answer to a question.")
    form = _form(file, *((TABLE_FORMS, "table") if isinstance(subject, Table) else (RESULT_FORMS, "result")))
    if not force:
        refuse_existing(file)
    if isinstance(subject, Result):
        content = _result_bytes(subject, form)
    elif form in ("toml", "json"):
        content = saved_text(subject, file).encode()
    else:
        table = subject.to_table() if isinstance(subject, Board) and form in _GEOMETRY_WRITERS else subject
        writer = pkgutil.resolve_name(f"crestline.{(_GEOMETRY_WRITERS | _TABLE_WRITERS)[form]}")
        content = writer(table, paper, patterns) if form == "pdf" else writer(table)
    write_whole(file, content, force=force)


def _result_bytes(result: Result, form: str) -> bytes:
    if form == "json":
        return dumps(result.to_dict(), allow_nan=False).encode()
    if form == "geojson":
        from crestline.viewer.overlays.geojson import encode

        return encode(result)
    return picture_bytes(result, form)


def _form(file: Path, forms: Collection[str], what: str) -> str:
    form = file.suffix.lower().removeprefix(".")
    if form not in forms:
        raise FileError(
            f"{file}: a {what} cannot be exported in that form. End the name in one of .{', .'.join(forms)}."
        )
    return form

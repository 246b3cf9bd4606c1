"""Opening a table: its file, its rule set, and the class that suits it."""

import difflib
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from crestline.rules.core.rulesets import find_rules
from crestline.terrain_models.boards.board import Board
from crestline.terrain_models.document.documents import check_unit_count
from crestline.terrain_models.document.reading import parse, read_text
from crestline.terrain_models.document.spelling import meant
from crestline.terrain_models.document.writing import as_path
from crestline.terrain_models.errors import FileError, TableError, shown
from crestline.terrain_models.table.origin import Origin
from crestline.terrain_models.table.table import Table

EXAMPLES = Path(__file__).parents[2] / "examples"

TABLE_CLASSES: dict[str, type[Table]] = {"board": Board}
"""Other kinds of table, by the top-level key that marks them."""


def example_names() -> list[str]:
    return sorted(path.stem for path in EXAMPLES.glob("*.toml"))


def load(source: str | os.PathLike[str] | Mapping[str, Any]) -> Table:
    """Open a TOML or JSON table file, a bundled example by its name, or a mapping with the file's keys."""
    if isinstance(source, Mapping):
        return _build(source, Origin("table", Path.cwd(), find_rules))
    path = _found(as_path(source))
    text = read_text(path)
    origin = Origin(os.fspath(source), path.resolve().parent, find_rules, text)
    with origin.blamed():  # Counting headers refuses a host of units sooner than parsing them.
        check_unit_count(len(re.findall(r"\n\[\[unit\]\]", text)))
    return _build(parse(text, origin.label), origin)


def load_untrusted(document: Mapping[str, Any]) -> Table:
    """Open a table that came from a stranger. It may name no file."""
    if not isinstance(document, Mapping):
        raise TableError(f"table: {shown(document)} is not a table. Give its keys, starting with `format`.")
    return _build(document, Origin("table", None, find_rules))


def _found(path: Path) -> Path:
    """The file, or else the example of that name. These tests of a path never raise, unlike `Path`'s own."""
    example = meant(str(path), example_names()) if len(path.parts) == 1 else None
    if example and not os.path.isfile(path):  # noqa: PTH113
        return EXAMPLES / f"{example}.toml"
    if os.path.lexists(path):
        return path
    beside = os.listdir(path.parent) if os.access(path.parent, os.R_OK) and path.parent.is_dir() else []  # noqa: PTH208
    known = [str(path.parent / name) for name in beside if name.lower().endswith((".toml", ".json"))]
    names = {Path(name).stem.casefold(): name for name in [*example_names(), *known]}
    close = difflib.get_close_matches(path.stem.casefold(), names, n=1)
    remedy = f"Did you mean {names[close[0]]!r}?" if close else f"The examples are: {', '.join(example_names())}."
    raise FileError(f"{path}: there is no such file or bundled example. {remedy}")


def _build(document: Mapping[str, Any], origin: Origin) -> Table:
    marks = (meant(key, TABLE_CLASSES) for key in document)
    return next((TABLE_CLASSES[mark] for mark in marks if mark), Table)(document, origin)

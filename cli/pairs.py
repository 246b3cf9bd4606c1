"""Pairs of points for the batch commands, from the command line or a file."""

import csv
import json
import math
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from crestline.geometry.primitives.lattice import Bools, Floats
from crestline.terrain_models.document.reading import decode, read_text
from crestline.terrain_models.errors import FileError, QuestionError

FileOption = Annotated[
    Path | None, typer.Option("--file", help="Read a pair from each line of a file; - is the input.")
]

_WORD = re.compile(r"[^\s,;\"()\[\]]+")
_COMMENT = re.compile(r"\s*#(\s|$)")
"""With a space, since a spreadsheet's errors start with # too."""
_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?")


def read_pairs(points: list[str] | None, file: Path | None, width: int) -> tuple[Floats, Floats]:
    """The first and second point of each pair."""
    words, names = points or [], [f"{axis}{end}" for end in "12" for axis in "xyz"[:width]]
    if len(words) % 2 or bool(words) == bool(file):
        raise QuestionError(f"Give points two by two, each written {','.join('xyz'[:width])}; or else a --file.")
    if file is None:
        rows = [read_point(word, width) for word in words]
    else:
        label = "The input" if str(file) == "-" else str(file)
        text = decode(sys.stdin.buffer.read(), label) if str(file) == "-" else read_text(file)
        if not (rows := list(_rows(text, label, names))):
            raise FileError(f"{label}: it holds no pairs. Write one on each line, as {','.join(names)}.")
    pairs = np.array(rows).reshape(-1, 2, width)
    return pairs[:, 0], pairs[:, 1]


def print_verdicts(verdicts: Bools, as_json: bool, yes: str, no: str) -> None:
    typer.echo(json.dumps(verdicts.tolist()) if as_json else "\n".join(yes if each else no for each in verdicts))


def width_of(points: list[str] | None) -> int:
    """3 if the first of some points has a z, and otherwise 2."""
    return 3 if points and len(_WORD.findall(points[0])) == 3 else 2


def read_point(word: str, width: int) -> list[float]:
    numbers = _numbers(_WORD.findall(word))
    if len(numbers) != width:
        raise QuestionError(f"{word[:80]!r} is not a point. Write {width} numbers, as {','.join('xyz'[:width])}.")
    return numbers


def _rows(text: str, label: str, names: list[str]) -> Iterator[list[float]]:
    """Each line's numbers, in the order of `names`. A header may put those in any order, among other columns."""
    columns: list[int] = []
    delimiter, form, started = "", ",".join(names), False
    for number, line in enumerate(text.splitlines(), 1):
        cells = _WORD.findall(line)
        if not cells or _COMMENT.match(line):
            continue
        if not started and not any(map(_NUMBER.fullmatch, cells)):
            delimiter = max(",;\t", key=line.count) if re.search("[,;\t]", line) else " "
            header = _cells(line.lower(), delimiter)
            if set(names) <= set(header):
                columns = [header.index(name) for name in names]
            elif columns or set(names) & set(header) or sum(map(bool, header)) == len(names):
                raise FileError(f"{label}, line {number}: {line[:80]!r} is no header. Name the columns {form}.")
            continue
        if columns:
            row = _cells(line, delimiter)
            cells = [row[column] for column in columns if column < len(row)]
        numbers, started = _numbers(cells), True
        if len(numbers) != len(names):
            fault = f"{line[:80]!r} is not the {len(names)} numbers {form}"
            raise FileError(f"{label}, line {number}: {fault}. Give each, with a point for decimals.")
        yield numbers


def _cells(line: str, delimiter: str) -> list[str]:
    cells = (
        line.split() if delimiter == " " else next(csv.reader([line[: csv.field_size_limit()]], delimiter=delimiter))
    )
    return [cell.strip() for cell in cells]


def _numbers(cells: list[str]) -> list[float]:
    """All the cells as numbers; or none, if any is not one."""
    numbers = [float(cell) for cell in cells] if all(map(_NUMBER.fullmatch, cells)) else []
    return numbers if all(map(math.isfinite, numbers)) else []

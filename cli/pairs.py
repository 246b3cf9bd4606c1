"""Pairs of points for the batch commands, from the command line or a file."""

import json
import sys
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from crestline.cli.pairs_file import WORD, numbers_in, rows_in
from crestline.geometry.primitives.lattice import Bools, Floats
from crestline.terrain_models.document.reading import decode, read_text
from crestline.terrain_models.errors import FileError, QuestionError

FileOption = Annotated[
    Path | None, typer.Option("--file", help="Read a pair from each line of a file; - is the input.")
]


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
        if not (rows := list(rows_in(text, label, names))):
            raise FileError(f"{label}: it holds no pairs. Write one on each line, as {','.join(names)}.")
    pairs = np.array(rows).reshape(-1, 2, width)
    return pairs[:, 0], pairs[:, 1]


def print_verdicts(verdicts: Bools, as_json: bool, yes: str, no: str) -> None:
    typer.echo(json.dumps(verdicts.tolist()) if as_json else "\n".join(yes if each else no for each in verdicts))


def width_of(points: list[str] | None) -> int:
    """3 if the first of some points has a z, and otherwise 2."""
    return 3 if points and len(WORD.findall(points[0])) == 3 else 2


def read_point(word: str, width: int) -> list[float]:
    numbers = numbers_in(WORD.findall(word))
    if len(numbers) != width:
        raise QuestionError(f"{word[:80]!r} is not a point. Write {width} numbers, as {','.join('xyz'[:width])}.")
    return numbers

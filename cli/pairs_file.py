"""A file with a pair of points on each row: CSV with a header, or bare numbers as people type them."""

import csv
import io
import math
import re
from collections.abc import Iterator

from crestline.terrain_models.errors import FileError

WORD = re.compile(r"[^\s,;\"()\[\]]+")
_COMMENT = re.compile(r"\s*#(\s|$)")
"""With a space, since a spreadsheet's errors start with # too."""
_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?")


def numbers_in(cells: list[str]) -> list[float]:
    """All the cells as numbers; or none, if any is not one."""
    numbers = [float(cell) for cell in cells] if all(map(_NUMBER.fullmatch, cells)) else []
    return numbers if all(map(math.isfinite, numbers)) else []


def rows_in(text: str, label: str, names: list[str]) -> Iterator[list[float]]:
    """Each row's numbers, in the order of `names`. A header may put those in any order, among other columns."""
    lines = io.StringIO(text, newline="").readlines()
    has_started = False
    for number, line in enumerate(lines, 1):
        words = WORD.findall(line)
        if not words or _COMMENT.match(line):
            continue
        delimiter = max(",;\t", key=line.count) if re.search("[,;\t]", line) else " "
        cells = {word.lower() for word in words}
        if not has_started and cells >= set(names):
            yield from _under_header(lines, number, delimiter, label, names)
            return
        if has_started or any(map(_NUMBER.fullmatch, words)):
            has_started = True
            yield _checked(words, line, f"{label}, line {number}", names)
        elif cells & set(names) or sum(bool(cell.strip()) for cell in line.split(delimiter)) == len(names):
            raise FileError(
                f"{label}, line {number}: {line.strip()[:80]!r} is no header. Name the columns {','.join(names)}."
            )


def _under_header(lines: list[str], first: int, delimiter: str, label: str, names: list[str]) -> Iterator[list[float]]:
    """`first` is the header's line, counting from 1."""
    records = _records(lines, first, delimiter, label)
    _, cells = next(records)
    header = [cell.lower() for cell in cells]
    while header and not header[-1]:
        header.pop()
    if any(header.count(name) != 1 for name in names):
        raise FileError(f"{label}, line {first}: the header must have one column each of {','.join(names)}.")
    for number, cells in records:
        place, line = f"{label}, line {number}", delimiter.join(cells)
        if not any(cells) or _COMMENT.match(line):
            continue
        if any(cells[len(header) :]):
            raise FileError(
                f"{place}: it has more cells than the header's {len(header)}. If a comma is a decimal mark, "
                "write a point instead; if it is in a name, put the name in quotes."
            )
        wanted = [cells[column] for column in map(header.index, names) if column < len(cells)]
        yield _checked(wanted, line, place, names)


def _records(lines: list[str], first: int, delimiter: str, label: str) -> Iterator[tuple[int, list[str]]]:
    """The line on which each record starts, and its cells. A quoted cell may run over several lines."""
    rest = (line.strip() + "\n" for line in lines[first - 1 :]) if delimiter == " " else lines[first - 1 :]
    reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True)
    start = first
    try:
        for cells in reader:
            yield start, [cell.strip() for cell in cells]
            start = first + reader.line_num
    except csv.Error as error:
        raise FileError(f"{label}, line {start}: it is not well-formed CSV ({error}). Check its quotes.") from None


def _checked(cells: list[str], line: str, place: str, names: list[str]) -> list[float]:
    numbers = numbers_in(cells)
    if len(numbers) != len(names):
        fault = f"{line.strip()[:80]!r} is not the {len(names)} numbers {','.join(names)}"
        raise FileError(f"{place}: {fault}. Give each, with a point for decimals.")
    return numbers

"""Painting a quarter's cells as the sweep crosses them, and finding those that it left unsure.

Cells start out `BLOCKED`. Painting is lazy: a line is touched only when it passes from seen to hidden or back, and
is then filled from where it was left up to the ray in hand. So the cost is one write for each cell that is seen,
however many wedges there are. A cell whose centre is within `MARGIN` of such a ray is painted `UNSURE`.
"""

import math
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from crestline.geometry.backend.compiling import inlined, inner, kernel
from crestline.geometry.primitives.lattice import Ints
from crestline.geometry.raycast.obscurants import OPEN, UNSURE
from crestline.geometry.viewshed.quarters import MARGIN, Quarter, cell_number, depth_of, place_of
from crestline.geometry.viewshed.records import Records, record_type
from crestline.geometry.viewshed.runs import boundary_at, boundary_count, copy_runs

Cells: TypeAlias = NDArray[np.uint8]
"""A filter's verdict for each cell. Once only `BLOCKED` and `OPEN` are left, they read as false and true."""

SCREENED = OPEN | UNSURE
"""The verdict on a cell that is open unless a screen hides it."""

BRUSH = record_type(is_down=int, next_place=int)
"""How far a line has been painted, and whether it is seen from there on."""

_CELLS_IN_WORD = 8
_WORDS_IN_BLOCK = 8
_CELLS_IN_BLOCK = _CELLS_IN_WORD * _WORDS_IN_BLOCK
_UNSURE_IN_EVERY_BYTE = UNSURE * 0x0101010101010101
_NO_LINE = -1


class QuarterCanvas(NamedTuple):
    """The whole grid's cells, a `BRUSH` for each line of one quarter, and the runs of lines whose brushes are down."""

    cells: Cells
    brushes: Records
    being_painted: Ints


def blank_cells(count: int) -> Cells:
    """Blocked cells, with a few more if need be to fill the last block that `cells_in_doubt` reads."""
    blocks = math.ceil(count / _CELLS_IN_BLOCK)
    return np.zeros(blocks * _CELLS_IN_BLOCK, np.uint8)


@inlined
def repaint(quarter: Quarter, canvas: QuarterCanvas, seen: Ints, tan_azimuth: float) -> None:
    """From one ray on, paint the runs of lines in `seen` and no others.

    When the boundaries of the old and new runs are merged in order, each pair encloses lines that are in just one set.
    """
    before = canvas.being_painted
    old_count = boundary_count(before)
    new_count = boundary_count(seen)
    old = new = 0
    changed_from = _NO_LINE
    while old < old_count or new < new_count:
        if new == new_count or (old < old_count and boundary_at(before, old) <= boundary_at(seen, new)):
            boundary = boundary_at(before, old)
            old += 1
        else:
            boundary = boundary_at(seen, new)
            new += 1
        if changed_from == _NO_LINE:
            changed_from = boundary
            continue
        for line in range(changed_from, boundary):
            _paint_up_to(quarter, canvas, line, tan_azimuth)
            canvas.brushes[line].is_down ^= 1
        changed_from = _NO_LINE
    copy_runs(seen, before)


@inner
def doubt_ray(quarter: Quarter, canvas: QuarterCanvas, tan_azimuth: float) -> None:
    """Leave every cell that is on a ray to the exact trace."""
    first_place = place_of(quarter, tan_azimuth, quarter.first_depth)
    slack = MARGIN * quarter.cells_per_step
    for line in range(quarter.lines):
        place = first_place + tan_azimuth * line
        if abs(place - np.rint(place)) <= slack:
            _paint_up_to(quarter, canvas, line, tan_azimuth)


@inlined
def _paint_up_to(quarter: Quarter, canvas: QuarterCanvas, line: int, tan_azimuth: float) -> None:
    """Bring one line's brush up to a ray, and leave unsure the cells that are on the ray."""
    brush = canvas.brushes[line]
    ray_place = place_of(quarter, tan_azimuth, depth_of(quarter, line))
    slack = MARGIN * quarter.cells_per_step
    end = min(max(math.ceil(ray_place - slack), 0), quarter.places)
    if brush.is_down and brush.next_place < end:
        _paint_open(quarter, canvas.cells, line, brush.next_place, end)
    while end < quarter.places and end <= ray_place + slack:
        canvas.cells[cell_number(quarter, line, end)] = UNSURE
        end += 1
    brush.next_place = max(brush.next_place, end)


@inlined
def _paint_open(quarter: Quarter, cells: Cells, line: int, start: int, end: int) -> None:
    if quarter.place_stride == 1:  # A loop over a slice compiles to one block fill.
        neighbours = cells[cell_number(quarter, line, start) : cell_number(quarter, line, end)]
        for cell in range(len(neighbours)):
            neighbours[cell] = OPEN
    else:
        for place in range(start, end):
            cells[np.uint64(cell_number(quarter, line, place))] = OPEN


def cells_in_doubt(cells: Cells) -> Ints:
    """The numbers of the unsure and screened cells."""
    words = cells.view(np.int64)
    found = np.empty(1 << 12, np.int64)
    count = _find_doubts(words, found)
    if count > len(found):
        found = np.empty(count, np.int64)
        _find_doubts(words, found)
    return found[:count]


@kernel
def _find_doubts(words: Ints, found: Ints) -> int:
    """Count the cells that have the bit `UNSURE`, and list them in `found` if they fit. Most blocks have none."""
    cells = words.view(np.uint8)
    count = 0
    for block in range(len(cells) // _CELLS_IN_BLOCK):
        bits = 0
        for word in range(_WORDS_IN_BLOCK):
            bits |= words[np.uint64(block * _WORDS_IN_BLOCK + word)]
        if not bits & _UNSURE_IN_EVERY_BYTE:
            continue
        for cell in range(block * _CELLS_IN_BLOCK, (block + 1) * _CELLS_IN_BLOCK):
            if cells[np.uint64(cell)] & UNSURE:
                found[min(count, len(found) - 1)] = cell
                count += 1
    return count

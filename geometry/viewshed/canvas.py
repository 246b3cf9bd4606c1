"""A quarter of the grid as the eye faces it, and the painting of its cells as a sweep crosses them.

In a quarter, `depth` runs away from the eye along one axis of the table, and a ray is known by its `lean`: how far it
moves along the other axis for each step of depth, about −1 to 1. A line of the grid holds the cells at one depth.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from crestline.geometry.backend.compiling import inlined, inner, kernel
from crestline.geometry.primitives.lattice import Ints

Cells = NDArray[np.uint8]

HIDDEN, SURE, UNSURE, SCREENED = range(4)
"""What is painted. Unsure cells are left for the exact kernel; screened ones are seen unless a screen hides them."""
WIDEST_LEAN = 1 + 1 / 4099
"""Quarters overlap a little, so that the diagonals, which are often full of cells' centres, are not on their edges."""
MARGIN = 2.0
"""Steps by which a cell's centre, once snapped, may stray from where the sweep takes it to be."""
_BLOCK = 64


class Quarter(NamedTuple):
    """`line` 0 is at `first_depth`, and place 0 of each line is `first_offset` to the side of the eye."""

    number: int
    x: int
    y: int
    pitch: float
    per_step: float
    first_depth: float
    first_offset: float
    lines: int
    places: int
    origin: int
    line_stride: int
    place_stride: int


def quarters(x: int, y: int, pitch: float, rows: int, columns: int) -> list[Quarter]:
    """North, south, east and west of an eye, over a grid whose first centre is half a pitch from the origin."""
    found = []
    for number, sign in enumerate((1, -1, 1, -1)):
        along, across, lines, places = (y, x, rows, columns) if number < 2 else (x, y, columns, rows)
        line_stride, place_stride = (columns, 1) if number < 2 else (1, columns)
        position = (along + sign * MARGIN) / pitch - 0.5
        first = math.ceil(position) if sign > 0 else min(math.floor(position), lines - 1)
        depth, count = sign * ((first + 0.5) * pitch - along), lines - first if sign > 0 else first + 1
        strides = first * line_stride, sign * line_stride, place_stride
        found.append(
            Quarter(number, x, y, pitch, 1 / pitch, depth, pitch / 2 - across, max(count, 0), places, *strides)
        )
    return found


@inner
def facing(quarter: Quarter, east: float, north: float) -> tuple[float, float]:
    """A direction as an offset to the side and a depth. Mirror images are left so; nothing here depends on hand."""
    sign = 1 - 2 * (quarter.number & 1)
    return (east, sign * north) if quarter.number < 2 else (north, sign * east)


@inner
def compass(quarter: Quarter, offset: float, depth: float) -> tuple[float, float]:
    sign = 1 - 2 * (quarter.number & 1)
    return (offset, sign * depth) if quarter.number < 2 else (sign * depth, offset)


@inner
def leans_of(v0: float, u0: float, v1: float, u1: float) -> tuple[float, float]:
    """The least and greatest lean of a segment that does not point at the eye. Equal if it is not in the quarter."""
    if v0 * u1 > v1 * u0:
        v0, u0, v1, u1 = v1, u1, v0, u0
    starts_inside, ends_inside = abs(v0) < u0 * WIDEST_LEAN, abs(v1) < u1 * WIDEST_LEAN
    if not (starts_inside or ends_inside or (v0 < 0 < v1)):
        return WIDEST_LEAN, WIDEST_LEAN
    return v0 / u0 if starts_inside else -WIDEST_LEAN, v1 / u1 if ends_inside else WIDEST_LEAN


@inner
def lines_between(quarter: Quarter, near: float, far: float, limit: int) -> tuple[int, int]:
    """The lines whose depth is from `near` to `far`, up to a limit."""
    first, last = (near - quarter.first_depth) * quarter.per_step, (far - quarter.first_depth) * quarter.per_step
    return math.ceil(min(max(first, 0.0), float(limit))), math.floor(min(max(last, -1.0), limit - 1.0)) + 1


@inner
def add_run(runs: Ints, first: int, end: int) -> None:
    """`runs` is a count, then the first line and the end of each run in order. Runs that meet are joined."""
    if first < end:
        count = runs[0]
        while count and runs[count] >= first:
            first, end, count = min(first, runs[count - 1]), max(end, runs[count]), count - 2
        runs[0], runs[count + 1], runs[count + 2] = count + 2, first, end


@inlined
def repaint(quarter: Quarter, cells: Cells, state: Ints, before: Ints, after: Ints, lean: float) -> None:
    """At a ray, finish the lines that are in one list of runs and not the other, then make `before` equal `after`."""
    old = new = 1
    start = -1
    while old <= before[0] or new <= after[0]:
        if new > after[0] or (old <= before[0] and before[old] <= after[new]):
            line, old = before[old], old + 1
        else:
            line, new = after[new], new + 1
        if start >= 0:
            for changed in range(start, line):
                paint_to(quarter, cells, state, changed, lean)
                state[changed, 0] ^= SURE
        start = line if start < 0 else -1
    for place in range(after[0] + 1):
        before[place] = after[place]


@inlined
def paint_to(quarter: Quarter, cells: Cells, state: Ints, line: int, lean: float) -> None:
    """Paint one line up to a ray. `state` holds whether each line is being painted, and its first unpainted place."""
    place = (lean * (quarter.first_depth + line * quarter.pitch) - quarter.first_offset) * quarter.per_step
    slack = MARGIN * quarter.per_step
    end = min(max(math.ceil(place - slack), 0), quarter.places)
    start, base = state[line, 1], quarter.origin + line * quarter.line_stride
    if state[line, 0] and start < end:
        if quarter.place_stride == 1:
            run = cells[base + start : base + end]
            for cell in range(len(run)):
                run[cell] = SURE
        else:
            for cell in range(start, end):
                cells[np.uint64(base + cell * quarter.place_stride)] = SURE
    while end < quarter.places and end <= place + slack:
        cells[base + end * quarter.place_stride] = UNSURE
        end += 1
    state[line, 1] = max(start, end)


@inner
def doubt_ray(quarter: Quarter, cells: Cells, state: Ints, lean: float) -> None:
    """Leave every cell that is on a ray to the exact kernel."""
    first, slack = (lean * quarter.first_depth - quarter.first_offset) * quarter.per_step, MARGIN * quarter.per_step
    for line in range(quarter.lines):
        place = first + lean * line
        if abs(place - np.rint(place)) <= slack:
            paint_to(quarter, cells, state, line, lean)


def blank_cells(count: int) -> Cells:
    """Hidden cells, with a few more if need be to fill the last block that `cells_in_doubt` reads."""
    return np.zeros(-(-count // _BLOCK) * _BLOCK, np.uint8)


def cells_in_doubt(cells: Cells) -> Ints:
    """The numbers of the unsure and screened cells."""
    room = 1 << 12
    while (count := _find_doubts(cells.view(np.int64), found := np.empty(room, np.int64))) > room:
        room = count
    return found[:count]


@kernel
def _find_doubts(words: Ints, found: Ints) -> int:
    """Eight cells are read at once, and both kinds have the bit UNSURE."""
    count, cells = 0, words.view(np.uint8)
    for block in range(len(cells) // _BLOCK):
        bits = 0
        for word in range(_BLOCK // 8):
            bits |= words[np.uint64(block * (_BLOCK // 8) + word)]
        for cell in range(block * _BLOCK, (block + 1) * _BLOCK if bits & UNSURE * 0x0101010101010101 else 0):
            if cells[np.uint64(cell)] & UNSURE:
                found[min(count, len(found) - 1)] = cell
                count += 1
    return count

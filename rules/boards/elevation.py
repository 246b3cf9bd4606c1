"""The elevation table, applied along traced lines. Every ruling on sight between hexes comes through `_first_stop`."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from crestline.geometry.backend.compiling import inner, kernel
from crestline.geometry.hexes.tracing import ALONG, BETWEEN, detours, side_met, sides_met, step, way_out
from crestline.geometry.primitives.lattice import Ints

WOODS, TOWN, SLOPE, HILLTOP = range(4)
NEVER, ANY, OWN_HEX, NEAR_HALF, SECOND, EVERY_LEVEL = range(6)
"""When a kind of mark blocks. EVERY_LEVEL is for woods and towns on hilltops, whatever the table says."""

CLEAR = -1
_BITS = 5
"""A set of the sides met at one place takes this many bits. Sets for the four kinds are packed into one number."""
_SIDES = 2**_BITS - 1


class ElevationArrays(NamedTuple):
    """A board as the kernel reads it. Kinds are bits; four bits higher, the same kind blocks at every level."""

    stride: int
    levels: Ints
    marks: Ints
    """By cell and side."""
    implied: Ints
    """By cell: the marks that a hex is taken to have where a line enters and leaves it, unless the line ends in it."""
    conditions: Ints
    """By the two ends' levels, and kind."""
    touching_blocks: bool


STOP = np.dtype(
    [
        ("kind", np.int64),  # The kind of mark that blocks, or CLEAR.
        ("condition", np.int64),
        ("first", np.int64),  # The two hexes beside the side that it is on.
        ("second", np.int64),
        ("number", np.int64),  # That side's number along the line.
    ],
    align=True,
)
"""What stops one line."""


class _SideVerdict(NamedTuple):
    """What the elevation table says of the sides met at one place."""

    kind: int
    """The kind of mark that blocks, or CLEAR."""
    condition: int
    sides: int
    counted: int
    """The kinds of which one side has now been crossed, so that a second will block."""


def stops(arrays: ElevationArrays, start: int, ends: Ints) -> NDArray[np.void]:
    """A STOP for the line to each end."""
    found = np.empty(len(ends), STOP)
    _find_stops(arrays, start, ends, found)
    return found


@kernel
def _find_stops(arrays: ElevationArrays, start: int, ends: Ints, found: NDArray[np.void]) -> None:
    for line in range(len(ends)):
        kind, condition, cell, side, number = _first_stop(arrays, start, ends[line])
        stop = found[line]
        stop["kind"] = kind
        stop["condition"] = condition
        stop["first"], stop["second"] = cell, cell + step(side, arrays.stride)
        stop["number"] = number


@kernel
def sides_on_line(start: int, end: int, stride: int) -> list[tuple[int, int, int, int]]:
    """Each side that a line meets: its number along the line, the hex entered there, and the side's two hexes."""
    met = [(0, 0, 0, 0) for _ in range(0)]
    cell = start
    number = 0
    while cell != end:
        way, exit_side, next_cell = way_out(start, end, cell, stride)
        number += 1
        for which in range(sides_met(way)):
            owner, side = side_met(cell, exit_side, which, stride)
            met.append((number, next_cell, owner, owner + step(side, stride)))
        cell = next_cell
    return met


@inner
def _first_stop(arrays: ElevationArrays, start: int, end: int) -> tuple[int, int, int, int, int]:
    """The kind that blocks or CLEAR, the condition, a hex and its side, and that side's number along the line."""
    conditions = arrays.conditions[arrays.levels[start], arrays.levels[end]]
    start_is_low = arrays.levels[start] <= arrays.levels[end]
    end_is_low = arrays.levels[end] <= arrays.levels[start]
    halves_matter = NEAR_HALF in (conditions[WOODS], conditions[TOWN], conditions[SLOPE], conditions[HILLTOP])
    cell = start
    number = 0
    count = 0  # The hexsides on the whole line. They are counted only if that is needed.
    counted = 0
    while cell != end:
        way, exit_side, next_cell = way_out(start, end, cell, arrays.stride)
        number += 1
        if number == 1 and next_cell == end and way != ALONG:  # Neighbours always see each other.
            break
        met, high, own = _marks_met(arrays, start, end, cell, next_cell, way, exit_side, start_is_low, end_is_low)
        if met:
            if halves_matter and not count:
                count = _hexsides_between(start, end, arrays.stride)
            near = (start_is_low and 2 * number <= count + 1) or (end_is_low and 2 * number >= count + 1)
            one, other = (_SIDES, _SIDES) if arrays.touching_blocks else detours(way)
            first = _judged(conditions, met, high, own, near, one, counted)
            second = _judged(conditions, met, high, own, near, other, counted)
            # Where touching does not block, the line takes the kinder way round.
            kinder = second.kind == CLEAR and (first.kind != CLEAR or second.counted < first.counted)
            kind, condition, sides, counted = second if kinder else first
            if kind != CLEAR:
                owner, side = side_met(cell, exit_side, _foremost(sides, way), arrays.stride)
                return kind, condition, owner, side, number
        cell = next_cell
    return CLEAR, NEVER, start, 0, 0


@inner
def _hexsides_between(start: int, end: int, stride: int) -> int:
    """A corner passed through is one, and so is a side run along."""
    count = 0
    cell = start
    while cell != end:
        cell = way_out(start, end, cell, stride).next_cell
        count += 1
    return count


@inner
def _marks_met(
    arrays: ElevationArrays,
    start: int,
    end: int,
    cell: int,
    next_cell: int,
    way: int,
    exit_side: int,
    start_is_low: bool,
    end_is_low: bool,
) -> tuple[int, int, int]:
    """Of the sides met on one way out: by kind, those marked and those that block at every level; the low end's own."""
    met = high = own = 0
    # An unmarked hex that the line only brushes has no marks, but there is no way down the seam between two of them.
    # Where touching does not block the line is shifted, and may be shifted into one.
    flanks = (
        arrays.implied[cell + step(exit_side, arrays.stride)],
        arrays.implied[cell + step(exit_side + 1, arrays.stride)],
    )
    flanks_count = not arrays.touching_blocks or (way == ALONG and min(flanks) > 0)
    for which in range(sides_met(way)):
        owner, side = side_met(cell, exit_side, which, arrays.stride)
        kinds = arrays.marks[owner, side]
        for beside in (owner, owner + step(side, arrays.stride)):
            if beside in (start, end):
                own |= (start_is_low if beside == start else end_is_low) << which
            elif flanks_count or beside in (cell, next_cell):
                kinds |= arrays.implied[beside]
        if kinds:
            for kind in range(4):
                met |= (kinds >> kind & 1) << (_BITS * kind + which)
                high |= (kinds >> (kind + 4) & 1) << (_BITS * kind + which)
    return met, high, own


@inner
def _judged(conditions: Ints, met: int, high: int, own: int, near: bool, crossed: int, counted: int) -> _SideVerdict:
    """Apply the elevation table to the `crossed` sides of one way out."""
    for kind in range(4):
        sides = met >> (_BITS * kind) & crossed
        condition = conditions[kind]
        if condition == OWN_HEX:
            sides &= own
        if sides and (condition in (ANY, OWN_HEX) or (condition == NEAR_HALF and near)):
            return _SideVerdict(kind, condition, sides, counted)
        if sides and condition == SECOND:
            if counted >> kind & 1 or _are_several(sides, crossed):
                return _SideVerdict(kind, condition, sides, counted)
            counted |= 1 << kind
        if high >> (_BITS * kind) & crossed:
            return _SideVerdict(kind, EVERY_LEVEL, high >> (_BITS * kind) & crossed, counted)
    return _SideVerdict(CLEAR, NEVER, 0, counted)


@inner
def _are_several(sides: int, crossed: int) -> bool:
    """Sides that meet at a corner count once, and a side run along joins the corners at its ends."""
    if crossed != _SIDES:
        return sides & (sides - 1) != 0
    return sides & 0b00011 != 0 and sides & 0b00100 == 0 and sides & 0b11000 != 0


@inner
def _foremost(sides: int, way: int) -> int:
    """The side to name: the one run along, or else the first."""
    if way == ALONG and sides >> BETWEEN & 1:
        return BETWEEN
    which = 0
    while not sides >> which & 1:
        which += 1
    return which

"""The elevation table, applied along traced lines. Every ruling on sight between hexes comes through `_first_stop`."""

from typing import NamedTuple

import numpy as np

from crestline.geometry.backend.compiling import inner, kernel
from crestline.geometry.hexes.tracing import ALONG, detours, side_met, sides_met, step, way_out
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


@kernel
def stops(chart: ElevationArrays, start: int, ends: Ints) -> Ints:
    """For each end: the kind that blocks or CLEAR, the condition, the side's two hexes, and its number on the line."""
    found = np.empty((len(ends), 5), np.int64)
    for n in range(len(ends)):
        kind, condition, cell, side, number = _first_stop(chart, start, ends[n])
        found[n, 0], found[n, 1], found[n, 2] = kind, condition, cell
        found[n, 3], found[n, 4] = cell + step(side, chart.stride), number
    return found


@kernel
def sides_on_line(start: int, end: int, stride: int) -> list[tuple[int, int, int, int]]:
    """Each side that a line meets: its number along the line, the hex entered there, and the side's two hexes."""
    met = [(0, 0, 0, 0) for _ in range(0)]
    cell, number = start, 0
    while cell != end:
        way, index, after = way_out(start, end, cell, stride)
        number += 1
        for which in range(sides_met(way)):
            owner, side = side_met(cell, index, which, stride)
            met.append((number, after, owner, owner + step(side, stride)))
        cell = after
    return met


@inner
def _first_stop(chart: ElevationArrays, start: int, end: int) -> tuple[int, int, int, int, int]:
    conditions = chart.conditions[chart.levels[start], chart.levels[end]]
    start_is_low, end_is_low = chart.levels[start] <= chart.levels[end], chart.levels[end] <= chart.levels[start]
    halves_matter = NEAR_HALF in (conditions[WOODS], conditions[TOWN], conditions[SLOPE], conditions[HILLTOP])
    cell, number, count, counted = start, 0, 0, 0
    while cell != end:
        way, index, after = way_out(start, end, cell, chart.stride)
        number += 1
        if number == 1 and after == end and way != ALONG:  # Neighbours always see each other.
            break
        met, high, own = _marks_met(chart, start, end, cell, after, way, index, start_is_low, end_is_low)
        if met:
            if halves_matter and not count:
                count = _hexsides_between(start, end, chart.stride)
            near = (start_is_low and 2 * number <= count + 1) or (end_is_low and 2 * number >= count + 1)
            one, other = (_SIDES, _SIDES) if chart.touching_blocks else detours(way)
            first = _judged(conditions, met, high, own, near, one, counted)
            second = _judged(conditions, met, high, own, near, other, counted)
            # Where touching does not block, the line takes the kinder way round.
            kinder = second[0] == CLEAR and (first[0] != CLEAR or second[3] < first[3])
            kind, condition, sides, counted = second if kinder else first
            if kind != CLEAR:
                owner, side = side_met(cell, index, _foremost(sides, way), chart.stride)
                return kind, condition, owner, side, number
        cell = after
    return CLEAR, NEVER, start, 0, 0


@inner
def _hexsides_between(start: int, end: int, stride: int) -> int:
    """A corner passed through is one, and so is a side run along."""
    count, cell = 0, start
    while cell != end:
        cell = way_out(start, end, cell, stride)[2]
        count += 1
    return count


@inner
def _marks_met(
    chart: ElevationArrays,
    start: int,
    end: int,
    cell: int,
    after: int,
    way: int,
    index: int,
    start_is_low: bool,
    end_is_low: bool,
) -> tuple[int, int, int]:
    """Of the sides met on one way out: by kind, those marked and those that block at every level; the low end's own."""
    met = high = own = 0
    # An unmarked hex that the line only brushes has no marks, but there is no way down the seam between two of them.
    # Where touching does not block the line is shifted, and may be shifted into one.
    flanks = chart.implied[cell + step(index, chart.stride)], chart.implied[cell + step(index + 1, chart.stride)]
    flanks_count = not chart.touching_blocks or (way == ALONG and min(flanks) > 0)
    for which in range(sides_met(way)):
        owner, side = side_met(cell, index, which, chart.stride)
        kinds = chart.marks[owner, side]
        for beside in (owner, owner + step(side, chart.stride)):
            if beside in (start, end):
                own |= (start_is_low if beside == start else end_is_low) << which
            elif flanks_count or beside in (cell, after):
                kinds |= chart.implied[beside]
        if kinds:
            for kind in range(4):
                met |= (kinds >> kind & 1) << (_BITS * kind + which)
                high |= (kinds >> (kind + 4) & 1) << (_BITS * kind + which)
    return met, high, own


@inner
def _judged(
    conditions: Ints, met: int, high: int, own: int, near: bool, crossed: int, counted: int
) -> tuple[int, int, int, int]:
    """The kind that blocks, why, and on which sides; and the kinds of which one side has now been counted."""
    for kind in range(4):
        sides, condition = met >> (_BITS * kind) & crossed, conditions[kind]
        if condition == OWN_HEX:
            sides &= own
        if sides and (condition in (ANY, OWN_HEX) or (condition == NEAR_HALF and near)):
            return kind, condition, sides, counted
        if sides and condition == SECOND:
            if counted >> kind & 1 or _are_several(sides, crossed):
                return kind, condition, sides, counted
            counted |= 1 << kind
        if high >> (_BITS * kind) & crossed:
            return kind, EVERY_LEVEL, high >> (_BITS * kind) & crossed, counted
    return CLEAR, NEVER, 0, counted


@inner
def _are_several(sides: int, crossed: int) -> bool:
    """Sides that meet at a corner count once, and a side run along joins the corners at its ends."""
    if crossed != _SIDES:
        return sides & (sides - 1) != 0
    return sides & 0b00011 != 0 and sides & 0b00100 == 0 and sides & 0b11000 != 0


@inner
def _foremost(sides: int, way: int) -> int:
    """The side to name: the one run along, or else the first."""
    if way == ALONG and sides & 0b100:
        return 2
    which = 0
    while not sides >> which & 1:
        which += 1
    return which

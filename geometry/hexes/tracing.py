r"""The hexes and sides that the line between two hex centres meets: a supercover line, walked hex by hex.

In each hex, cross products say which hand of the line each corner is on. Going round the hex, the hand changes where
the line leaves. It leaves across a side, or else exactly through a corner, and may then run along a side. The sides
that it meets on one way out are numbered like this:

                 \   first   /
                  0         3
        this hex   >---2---<   the hex reached by running ALONG
                  1         4
                 /  second   \

Each hex takes at most seven cross products. They are of whole numbers, so a tie stays a tie, and the line meets the
same hexes and sides from either end.
"""

from typing import NamedTuple

from crestline.geometry.backend.compiling import inner
from crestline.geometry.hexes.grid import CORNERS, DIRECTIONS

ACROSS, INTO_FIRST, INTO_SECOND, ALONG = range(4)
"""The ways out of a hex: across side i; or through corner i, and then into the hex across side i, into the hex across
side i + 1, or along the side between those two."""

OWN_FIRST, OWN_SECOND, BETWEEN, FAR_FIRST, FAR_SECOND = range(5)
"""The sides in the sketch. A set of them is a number with one bit for each."""


class HexExit(NamedTuple):
    """How a line leaves a hex."""

    way: int
    side: int
    """The side that it crosses, or the side before the corner that it passes through."""
    next_cell: int


@inner
def step(side: int, stride: int) -> int:
    """What to add to a cell to cross a side."""
    line, along = DIRECTIONS[side % 6]
    return line * stride + along


@inner
def way_out(start: int, end: int, cell: int, stride: int) -> HexExit:
    """How the line from `start` to `end` leaves a hex that it is in."""
    line = _offset(start, end, stride)
    centre_hand = _cross(line, _offset(start, cell, stride))
    previous_hand = centre_hand + _cross(line, CORNERS[5])
    for side in range(6):
        corner_hand = centre_hand + _cross(line, CORNERS[side])
        if previous_hand < 0 < corner_hand:
            return HexExit(ACROSS, side, cell + step(side, stride))
        if previous_hand < 0 and corner_hand == 0:
            # The side that leads on from the corner points straight away from the centre, so it is on the other hand.
            if centre_hand < 0:
                return HexExit(INTO_FIRST, side, cell + step(side, stride))
            if centre_hand > 0:
                return HexExit(INTO_SECOND, side, cell + step(side + 1, stride))
            return HexExit(ALONG, side, cell + step(side, stride) + step(side + 1, stride))
        previous_hand = corner_hand
    return HexExit(ACROSS, 0, end)


@inner
def sides_met(way: int) -> int:
    """How many sides the line crosses, touches or runs along on one way out. They are the first in the sketch."""
    if way == ACROSS:
        return 1
    return 5 if way == ALONG else 3


@inner
def side_met(cell: int, exit_side: int, which: int, stride: int) -> tuple[int, int]:
    """One of the sides in the sketch, as a hex and that hex's number for it."""
    if which <= OWN_SECOND:
        return cell, (exit_side + which) % 6
    if which == FAR_SECOND:
        return cell + step(exit_side + 1, stride), exit_side
    first_hex = cell + step(exit_side, stride)
    if which == BETWEEN:
        return first_hex, (exit_side + 2) % 6
    return first_hex, (exit_side + 1) % 6


@inner
def detours(way: int) -> tuple[int, int]:
    """The sets of sides that the line would cross if it were shifted a little to one hand, and to the other."""
    if way == ACROSS:
        return 1 << OWN_FIRST, 1 << OWN_FIRST
    if way == INTO_FIRST:
        return 1 << OWN_FIRST, 1 << OWN_SECOND | 1 << BETWEEN
    if way == INTO_SECOND:
        return 1 << OWN_FIRST | 1 << BETWEEN, 1 << OWN_SECOND
    return 1 << OWN_FIRST | 1 << FAR_FIRST, 1 << OWN_SECOND | 1 << FAR_SECOND


@inner
def _offset(cell: int, other: int, stride: int) -> tuple[int, int]:
    """The (x, y) of one hex's centre from another's."""
    return other % stride - cell % stride, 3 * (other // stride - cell // stride)


@inner
def _cross(a: tuple[int, int], b: tuple[int, int]) -> int:
    a_x, a_y = a
    b_x, b_y = b
    return a_x * b_y - a_y * b_x

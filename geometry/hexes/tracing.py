"""Following the line between two hex centres, in whole numbers, so that a tie stays a tie."""

from crestline.geometry.backend.compiling import inner
from crestline.geometry.hexes.grid import CORNERS, DIRECTIONS

ACROSS, INTO_FIRST, INTO_SECOND, ALONG = range(4)
"""The ways out of a hex: across side i; or through corner i, and then into the hex across side i, into the hex across
side i + 1, or along the side between those two."""


@inner
def step(side: int, stride: int) -> int:
    """What to add to a cell to cross a side."""
    line, along = DIRECTIONS[side % 6]
    return line * stride + along


@inner
def way_out(start: int, end: int, cell: int, stride: int) -> tuple[int, int, int]:
    """How the line from `start` to `end` leaves a hex that it is in: the way, the side or corner, and the next hex."""
    dx, dy = end % stride - start % stride, 3 * (end // stride - start // stride)
    centre = dx * 3 * (cell // stride - start // stride) - dy * (cell % stride - start % stride)
    # Going round the hex, the corners change from one hand of the line to the other where it leaves.
    before = centre + dx * CORNERS[5][1] - dy * CORNERS[5][0]
    for index in range(6):
        corner = centre + dx * CORNERS[index][1] - dy * CORNERS[index][0]
        if before < 0 < corner:
            return ACROSS, index, cell + step(index, stride)
        if before < 0 and corner == 0:
            # The side that leads away from the corner ends twice as far from the centre, so `centre` gives its hand.
            if centre < 0:
                return INTO_FIRST, index, cell + step(index, stride)
            if centre > 0:
                return INTO_SECOND, index, cell + step(index + 1, stride)
            return ALONG, index, cell + step(index, stride) + step(index + 1, stride)
        before = corner
    return ACROSS, 0, end


@inner
def sides_met(way: int) -> int:
    """How many sides the line crosses, touches or runs along on one way out."""
    return 1 if way == ACROSS else 5 if way == ALONG else 3


@inner
def side_met(cell: int, index: int, which: int, stride: int) -> tuple[int, int]:
    """One of the sides met on a way out, as a hex and its side.

    0 and 1 are the hex's own, 2 leads away from the corner between them, and 3 and 4 meet the far end of 2.
    """
    if which < 2:
        return cell, (index + which) % 6
    if which == 4:
        return cell + step(index + 1, stride), index
    return cell + step(index, stride), (index + 4 - which) % 6


@inner
def detours(way: int) -> tuple[int, int]:
    """The sides that the line would cross if shifted a little to either hand, as bits numbered as in `side_met`."""
    if way == ACROSS:
        return 0b1, 0b1
    if way == INTO_FIRST:
        return 0b1, 0b110
    if way == INTO_SECOND:
        return 0b101, 0b10
    return 0b1001, 0b10010

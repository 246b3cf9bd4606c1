"""Comparing a distance with a limit, so that a tie stays a tie at every bearing. Lengths are in lattice steps."""

import math

SNAPPING = math.sqrt(2)
"""The most by which snapping two points to the lattice can change the way from one to the other."""


def within(east: int, north: int, limit: int) -> bool:
    """Whether two lattice points this far apart could be no further apart than the limit before they were snapped.

    Snapping changes each difference by less than a step, so a whole step beyond the limit along an axis is beyond it.

    >>> within(1000, 0, 1000), within(1001, 0, 1000), within(866, 501, 1000)
    (True, False, True)
    """
    if east == north == 0:
        return True
    least_east = max(abs(east) - 1, 0)
    least_north = max(abs(north) - 1, 0)
    return least_east**2 + least_north**2 < limit**2

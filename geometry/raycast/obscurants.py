"""The rule for what can be seen into but not through, stated here and nowhere else.

A stretch is an unbroken part of a line that lies in an obscurant or an enclosure.

    eye ====----------------==== target     clear, if neither stretch is longer than the depth allowed
    eye --------======---------- target     blocked: the stretch touches neither end

The rule set gives the depths. The exact trace measures stretches in integers. Filters measure them in floats, say
how far off they may be, and are told `UNSURE` when that could change the verdict.
"""

from typing import NamedTuple

from crestline.geometry.backend.compiling import inlined

BLOCKED, OPEN, UNSURE = range(3)
"""What a filter makes of a line or a stretch."""

ABSENT = -1
"""The depth of a layer that the line in hand cannot meet, so that it need not be walked."""


class Depths(NamedTuple):
    """How far a line may run from one of its ends in an obscurant, and in an enclosure. In lattice steps, in plan."""

    obscurant: int
    enclosure: int


@inlined
def stretch_blocks(touches_an_end: bool, is_too_long: bool) -> bool:
    """The rule itself. A stretch of exactly the depth allowed is not too long."""
    return is_too_long or not touches_an_end


@inlined
def filter_stretch(touches_an_end: bool, length: float, error: float, depth: float) -> int:
    """BLOCKED, OPEN or UNSURE, for a stretch whose length is known to within `error`.

    >>> [filter_stretch(True, length, 0.1, 2.0) for length in (1.0, 2.0, 3.0)] == [OPEN, UNSURE, BLOCKED]
    True
    """
    if stretch_blocks(touches_an_end, length - error > depth):
        return BLOCKED
    return UNSURE if stretch_blocks(touches_an_end, length + error >= depth) else OPEN

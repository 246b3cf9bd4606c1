"""The gap that is never missed, and how it is spent.

The line down the middle of a gap is half of `GAP` from each side. The search tries some line within half of
`FINEST_BUNDLE` of that one, and asks it to clear everything by `MARGIN`. Those two come to less than half of `GAP`.
"""

from crestline.geometry.primitives.lattice import INCH

GAP = INCH // 100

MARGIN = GAP // 10
"""The search grows obstacles by this much, which closes seams, and lets a line be rounded to the lattice."""

FINEST_BUNDLE = GAP // 2
"""A bundle of lines that is narrower than this at both ends is not divided."""

INSET = 2 * MARGIN
"""A surface is looked at this far inside its body, so that what the body rests on or touches does not hide it."""

ROUNDING = 2
"""More than a point moves in plan when it is rounded to the lattice."""

STEEPEST = 10_000.0
"""The slope that stands in for an upright line."""

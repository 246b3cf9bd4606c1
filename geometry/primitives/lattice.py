"""The lattice that every coordinate is snapped to, and the tolerances that go with it.

Whether a line passes a corner on the left, on the right or exactly through it is the sign of a cross product. In floats
that sign can depend on rounding. So coordinates are fixed-point: each is rounded once, on entry, to a whole number of
steps, and signs are then computed in integers. They are exact for the snapped table. Snapping moves a coordinate by
half a step at most.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Ints: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float64]
Bools: TypeAlias = NDArray[np.bool_]
Shape: TypeAlias = Any
"""A shapely geometry, or an array of them. Shapely ships no types, and its functions take and return either."""

INCH = 254_000
"""Lattice steps in an inch. It holds thousandths and sixteenths of an inch, and ten-thousandths of a millimetre."""

LOWEST = -1_000 * INCH
HIGHEST = 3_000 * INCH
"""Every coordinate lies between these, so a difference is under 2**30 and a cross product fits in 64 bits."""

TALLEST = HIGHEST // 2
"""The greatest height of a feature or an end, so that one on top of another is still in bounds."""

WELD = 4
"""Outlines this many steps apart are made to touch. Turning a table moves each corner by under one step."""

DOUBT = 0.01
"""A float result within this many steps of a tie is not trusted. Rounding itself stays under a millionth."""

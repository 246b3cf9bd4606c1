"""Sixteen float32 values worked on at once, which numba will not do itself on short runs.

These are the uncompiled forms, in numpy. `lowering_simd` has the compiled ones.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

WIDTH = 16
Lanes: TypeAlias = NDArray[np.float32]


def load(values: Lanes, start: int) -> Lanes:
    """Consecutive values of a flat array, which must not end before they do."""
    return values[start : start + WIDTH]


def spread(value: float) -> Lanes:
    return np.full(WIDTH, value, np.float32)


def lesser(a: Lanes, b: Lanes) -> Lanes:
    return np.where(a < b, a, b)


def greater(a: Lanes, b: Lanes) -> Lanes:
    return np.where(a > b, a, b)


def at_most(a: Lanes, b: Lanes) -> int:
    """A bit for each lane in which a ≤ b.

    >>> at_most(np.arange(16, dtype=np.float32), spread(2))
    7
    """
    return sum(1 << int(lane) for lane in np.flatnonzero(a <= b))


def lowest_bit(bits: int) -> int:
    return (int(bits) & -int(bits)).bit_length() - 1

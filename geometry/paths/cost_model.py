"""What each face costs, and the one account of it that pricing and searching share.

A traveller carries two sums. `cost` is what it has paid. `used` is what it would have paid without tolls: a toll
is paid on entering a pool and covers the travel within it, until `used` catches up. Outside pools they are equal.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numba.extending import register_jitable

from crestline.geometry.primitives.lattice import Floats, Ints

TIE = 1e-10
"""Costs this close are equal."""


class Rate(NamedTuple):
    """The terms of one face."""

    pace: float
    """The cost of a lattice step; infinite where there is no way."""
    level: int = 0
    rise: float = 0.0
    """The cost of each level gained on entering."""
    pool: int = 0
    """Neighbouring faces with the same number, other than 0, share one toll."""
    toll: float = 0.0
    ramp: bool = False
    """Entering gains its level without a rise."""


class CostModel(NamedTuple):
    """Rates as arrays by face. A cheapest path does not bend on the outline between two faces of one `zone`."""

    pace: Floats
    level: Ints
    rise: Floats
    pool: Ints
    toll: Floats
    ramp: Ints
    zone: Ints


def tariff_of(rates: Sequence[Rate]) -> CostModel:
    """The tariff for one rate a face. There is no way outside them."""
    rates = [*rates, Rate(np.inf)]
    zones: dict[tuple[float, int, bool], int] = {}
    zone = [zones.setdefault((rate.pace, rate.pool, rate.ramp), len(zones)) for rate in rates]
    pace, level, rise, pool, toll, ramp = np.array(rates, np.float64).T.copy()
    return CostModel(
        pace, level.astype(np.int64), rise, pool.astype(np.int64), toll, ramp.astype(np.int64), np.array(zone)
    )


@register_jitable(_nrt=False)  # type: ignore[untyped-decorator]
def levels_gained(tariff: CostModel, level: int, face: int) -> int:
    return 0 if tariff.ramp[face] else max(tariff.level[face] - level, 0)


@register_jitable(_nrt=False)  # type: ignore[untyped-decorator]
def entered(tariff: CostModel, level: int, pool: int, face: int, cost: float, used: float) -> tuple[float, float]:
    """`cost` and `used` after stepping into a face from a level and a pool."""
    climb = levels_gained(tariff, level, face) * tariff.rise[face]
    if pool != 0 and pool == tariff.pool[face]:
        return cost + climb, used + climb
    return cost + climb + tariff.toll[face], cost + climb

"""What each face costs. Pricing and searching both use this one account, so they agree.

A traveller pays for three things: each step, at the pace of the face that it is in; each level that it gains; and a
toll on entering a pool. A pool is a set of faces, such as a stream, that takes a fixed time to cross. Its toll also
covers the travel within it, so crossing costs the toll or the travel, whichever is greater.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from crestline.geometry.backend.compiling import inlined
from crestline.geometry.primitives.lattice import Floats, Ints

TIE = 1e-10
"""Costs this close are equal."""

_PAID_OFF = 1e-6
"""What was paid has been rounded on its way through a file, by less than this."""

NO_POOL = 0


class Rate(NamedTuple):
    """The terms of one face."""

    pace: float
    """The cost of a lattice step. It is infinite where there is no way."""
    level: int = 0
    rise: float = 0.0
    """The cost of each level gained on entering."""
    pool: int = NO_POOL
    """Neighbouring faces in the same pool share one toll."""
    toll: float = 0.0
    ramp: bool = False
    """Whether entering gains the face's level without paying for a rise."""
    is_sloping: bool = False
    """Whether the face is a terrace that stands for a slope. Only pricing reads this."""


class Sums(NamedTuple):
    """The two running totals that a traveller carries. Outside pools they are equal."""

    cost: float
    """What it has paid."""
    used: float
    """What it would have paid without the toll of the pool that it is in. Travel is free until this reaches `cost`."""


class CostModel(NamedTuple):
    """The fields of `Rate`, as arrays by face."""

    pace: Floats
    level: Ints
    rise: Floats
    pool: Ints
    toll: Floats
    ramp: Ints
    zone: Ints
    """Faces that are alike in pace, pool and ramp share a zone. A cheapest path crosses between them unbent."""


def cost_model_of(rates: Sequence[Rate]) -> CostModel:
    """The cost model with one rate for each face, and a last entry that bars the ground outside them."""
    rates = [*rates, Rate(np.inf)]
    zones: dict[tuple[float, int, bool], int] = {}
    zone = [zones.setdefault((rate.pace, rate.pool, rate.ramp), len(zones)) for rate in rates]
    pace, level, rise, pool, toll, ramp, _ = np.array(rates, np.float64).T.copy()
    return CostModel(
        pace=pace,
        level=level.astype(np.int64),
        rise=rise,
        pool=pool.astype(np.int64),
        toll=toll,
        ramp=ramp.astype(np.int64),
        zone=np.array(zone),
    )


def after_credit(sums: Sums, paid: float) -> Sums:
    """The sums on entering a path's first face, for a traveller that has already paid something towards that.

    Time spent waiting on a toll is travel in hand. Once the toll is paid off, that travel has been made.
    """
    if paid >= sums.cost - _PAID_OFF:
        return Sums(0.0, 0.0)
    return Sums(sums.cost - paid, sums.used - paid)


@inlined
def levels_gained(cost_model: CostModel, from_level: int, face: int) -> int:
    """How many levels must be climbed to step into a face."""
    return 0 if cost_model.ramp[face] else max(cost_model.level[face] - from_level, 0)


@inlined
def climb_cost(cost_model: CostModel, from_level: int, face: int) -> float:
    """What the climb into a face costs."""
    cost: float = levels_gained(cost_model, from_level, face) * cost_model.rise[face]
    return cost


@inlined
def after_entering(cost_model: CostModel, from_level: int, from_pool: int, face: int, sums: Sums) -> Sums:
    """The sums after stepping into a face. Whatever was left of another pool's toll is lost."""
    climb = climb_cost(cost_model, from_level, face)
    if from_pool != NO_POOL and from_pool == cost_model.pool[face]:
        return Sums(sums.cost + climb, sums.used + climb)
    return Sums(sums.cost + climb + cost_model.toll[face], sums.cost + climb)

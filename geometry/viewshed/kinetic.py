"""Comparing straight lines while a ray turns, by the method of kinetic data structures.

A straight line in plan has an inverse depth that is linear in `tan_azimuth`, and so is the slope from the eye to a
level edge above it. Two such bounds change places on one ray at most. Each comparison here answers for the ray in
hand, and stops the `Clock` where the answer would change. So whatever is worked out from the answers holds for every
ray up to the clock's `until`, however thin a gap it leaves.

A curve takes part as its chord across the wedge in hand.
"""

import math
from typing import NamedTuple, TypeAlias

from crestline.geometry.backend.compiling import inlined
from crestline.geometry.viewshed.records import Record, record_type

CLOCK = record_type(first=float, last=float, now=float, until=float)
"""The wedge's first and last ray, the ray in hand, and the ray up to which every answer so far holds."""
Clock: TypeAlias = Record

SAME_RAY = 1e-11
"""Rays this close in `tan_azimuth` are taken to be one."""
_SAME_BOUND = 1e-12
"""Bounds that differ by less than this share are equal, but for rounding."""


class Bound(NamedTuple):
    """An inverse depth or a slope, which is `ahead + growth × tan_azimuth`."""

    ahead: float
    growth: float


@inlined
def value_at(bound: Bound, tan_azimuth: float) -> float:
    return bound.ahead + bound.growth * tan_azimuth


@inlined
def scaled(bound: Bound, factor: float) -> Bound:
    return Bound(bound.ahead * factor, bound.growth * factor)


@inlined
def is_less(clock: Clock, one: Bound, other: Bound) -> bool:
    """Whether one bound is below another, just after the ray in hand."""
    gap = Bound(other.ahead - one.ahead, other.growth - one.growth)
    gap_now = value_at(gap, clock.now + SAME_RAY)
    gap_later = value_at(gap, clock.until)
    rounding = _SAME_BOUND * (abs(one.ahead) + abs(one.growth))
    if abs(gap_now) <= rounding:
        return gap_later > rounding
    if gap_now * gap_later < 0 and abs(gap_later) > rounding:
        clock.until = max(-gap.ahead / gap.growth, clock.now + SAME_RAY)
    return gap_now > 0


@inlined
def lesser(clock: Clock, one: Bound, other: Bound) -> Bound:
    return other if is_less(clock, other, one) else one


@inlined
def greater(clock: Clock, one: Bound, other: Bound) -> Bound:
    return other if is_less(clock, one, other) else one


@inlined
def chord(clock: Clock, at_first: float, at_last: float) -> Bound:
    """The straight bound that has these values on the wedge's first and last ray."""
    growth = (at_last - at_first) / (clock.last - clock.first)
    return Bound(at_first - growth * clock.first, growth)


@inlined
def secant(tan_azimuth: float) -> float:
    """How far a ray runs for each step of depth."""
    return math.sqrt(1 + tan_azimuth * tan_azimuth)


@inlined
def further_by(clock: Clock, bound: Bound, distance: float) -> Bound:
    """The chord of the curve that lies some distance beyond a bound, along each ray. It is a conchoid."""
    at_first = value_at(bound, clock.first)
    at_last = value_at(bound, clock.last)
    further_at_first = at_first / (1 + at_first * distance / secant(clock.first))
    further_at_last = at_last / (1 + at_last * distance / secant(clock.last))
    return chord(clock, further_at_first, further_at_last)

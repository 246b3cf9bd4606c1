"""Exact odds, by counting every way the dice can fall."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from itertools import product


def chance(dice: int, succeeds: Callable[[int], bool]) -> Fraction:
    """The chance that the total of some six-sided dice succeeds.

    >>> chance(2, lambda total: total >= 7)
    Fraction(7, 12)
    """
    return Fraction(sum(ways for total, ways in _totals(dice).items() if succeeds(total)), 6**dice)


@cache
def _totals(dice: int) -> Counter[int]:
    return Counter(map(sum, product(range(1, 7), repeat=dice)))

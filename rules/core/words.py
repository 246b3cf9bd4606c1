"""Phrases that rulings share."""

import math
from collections.abc import Sequence

_COMPASS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")


def compass(east: float, north: float) -> str:
    """The nearest of eight directions.

    >>> compass(1, 1)
    'north-east'
    """
    return _COMPASS[round(math.atan2(east, north) / (math.pi / 4)) % 8]


def percent(share: float) -> str:
    """A share or chance, never rounded to none or all unless it is.

    >>> percent(0.375), percent(0.001), percent(1)
    ('38%', 'under 1%', '100%')
    """
    if 0 < share < 0.01:
        return "under 1%"
    return "over 99%" if 0.99 < share < 1 else f"{float(share):.0%}"


def listed(names: Sequence[str], last: str = "and") -> str:
    """
    >>> listed(["Able", "Baker", "Charlie"])
    'Able, Baker and Charlie'
    """
    return f"{', '.join(names[:-1])} {last} {names[-1]}" if len(names) > 1 else "".join(names)


def counted(number: float, noun: str) -> str:
    """
    >>> counted(1, "hex"), counted(3, "hex"), counted(2.5, "move")
    ('1 hex', '3 hexes', '2.5 moves')
    """
    return f"{figure(number)} {noun}{'' if number == 1 else 'es' if noun.endswith('x') else 's'}"


def figure(number: float) -> str:
    return f"{round(number, 2):g}"


def signed(modifier: int) -> str:
    return f"{modifier:+d}".replace("-", "−") if modifier else "0"

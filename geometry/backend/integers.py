"""Integer arithmetic wider than a machine word, in plain Python. `lowering_integers` has the compiled form."""


def cross(ax: int, ay: int, bx: int, by: int) -> int:
    """Positive when b is to the left of a. Exact in 64 bits for differences of lattice coordinates."""
    return ax * by - ay * bx


def compare_products(a: int, b: int, c: int, d: int) -> int:
    """The sign of a × b − c × d, for any 64-bit integers.

    >>> compare_products(2**62 + 1, 2**62 - 1, 2**62, 2**62)
    -1
    """
    difference = int(a) * int(b) - int(c) * int(d)
    return (difference > 0) - (difference < 0)


def wide(value: int) -> int:
    """The same number, in a type whose +, −, × and comparisons are exact to 511 bits. Keep it on the left.

    >>> import numpy as np
    >>> wide(2**40) * np.int64(2**40) * np.int64(2**40) == 2**120
    True
    """
    return _WideInteger(value)


class _WideInteger(int):
    """An `int` that stays one. A plain `int` times a numpy integer is a numpy integer, which overflows."""

    def __add__(self, other: int) -> int:
        return _WideInteger(int(self) + int(other))

    def __sub__(self, other: int) -> int:
        return _WideInteger(int(self) - int(other))

    def __mul__(self, other: int) -> int:
        return _WideInteger(int(self) * int(other))

    def __lt__(self, other: int) -> bool:
        return int(self) < int(other)

    def __le__(self, other: int) -> bool:
        return int(self) <= int(other)

    def __gt__(self, other: int) -> bool:
        return int(self) > int(other)

    def __ge__(self, other: int) -> bool:
        return int(self) >= int(other)

"""The touching rule, settled here and nowhere else.

Look along a line at a place where it touches something. Each solid there takes up an arc of the directions in which
the line could be shifted. The line is blocked if the arcs go all the way round, and clear if they leave any gap.

      ####|            ####|####          ####|
      ####o            ####o####          ####o####
      ####|            ####|####              |####      (the last in plan: both corners are at one place)
    along a wall      down a seam     between two corners
        clear           blocked             blocked
"""

from typing import NamedTuple

from crestline.geometry.backend.compiling import inner
from crestline.geometry.backend.integers import compare_products, cross
from crestline.geometry.primitives.lattice import Ints

FIRM = 1 << 32
"""The weight of an arc that blocks outright. Arcs of ±1 count the closed meshes that a shifted line is inside."""


class Line(NamedTuple):
    """From (x, y, z) to (x + ux, y + uy, z + uz), in lattice steps."""

    x: int
    y: int
    z: int
    ux: int
    uy: int
    uz: int


@inner
def end_on(line: Line, x: int, y: int, z: int) -> tuple[int, int]:
    """A direction as it looks along the line. The line's own direction becomes (0, 0)."""
    if line.ux == 0 and line.uy == 0:
        return x, y
    if abs(line.ux) >= abs(line.uy):
        return cross(line.ux, line.uy, x, y), z * line.ux - line.uz * x
    return cross(line.ux, line.uy, x, y), z * line.uy - line.uz * y


@inner
def add_arc(arcs: Ints, count: int, first: tuple[int, int], second: tuple[int, int], weight: int) -> int:
    """Add the shorter arc between two directions, if it has any width. Returns the new count."""
    turn = compare_products(first[0], second[1], first[1], second[0])
    if turn == 0:
        return count
    start, end = (first, second) if turn > 0 else (second, first)
    arcs[count, 0], arcs[count, 1], arcs[count, 2], arcs[count, 3] = start[0], start[1], end[0], end[1]
    arcs[count, 4] = weight
    return count + 1


@inner
def all_round(arcs: Ints, count: int, inside: int) -> bool:
    """Whether every direction is blocked. `inside` is a weight that all directions share."""
    for arc in range(count):
        for end in (0, 2):  # Any gap begins just past the end of some arc.
            a, b = arcs[arc, end], arcs[arc, end + 1]
            weight = inside
            for other in range(count):
                past_start = compare_products(arcs[other, 0], b, arcs[other, 1], a) >= 0
                if past_start and compare_products(a, arcs[other, 3], b, arcs[other, 2]) > 0:
                    weight += arcs[other, 4]
            if weight <= 0:
                return False
    return count > 0 or inside > 0

"""The touching rule: whether a line that touches solids is blocked by them.

Look along a line at a place where it touches something. Each solid there takes up an arc of the directions in which
the line could be shifted. The line is blocked if the arcs go all the way round, and clear if they leave any gap.

      ####|            ####|####          ####|
      ####o            ####o####          ####o####
      ####|            ####|####              |####      (the last in plan: both corners are at one place)
    along a wall      down a seam     between two corners
        clear           blocked             blocked

Directions are pairs of integers and are compared by cross products, so the verdict is exact. It costs the square of
the number of arcs at the place.
"""

from typing import TypeAlias

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.backend.integers import compare_products, cross
from crestline.geometry.primitives.lattice import Ints
from crestline.geometry.primitives.lines import Line, is_upright

Direction: TypeAlias = tuple[int, int]

ARC_START, ARC_END, WEIGHT = 0, 2, 4
"""The columns of an arc: the two directions between which it runs anticlockwise, and its weight."""
ARC_COLUMNS = 5

FIRM = 1 << 32
"""The weight of an arc that blocks outright. Arcs of ±1 count the closed meshes that a shifted line is inside."""


@inner
def end_on(line: Line, x: int, y: int, z: int) -> Direction:
    """A direction as it looks along the line. The line's own direction becomes (0, 0)."""
    if is_upright(line):
        return x, y
    across = cross(line.ux, line.uy, x, y)
    if abs(line.ux) >= abs(line.uy):
        return across, z * line.ux - line.uz * x
    return across, z * line.uy - line.uz * y


@inlined
def turn_between(first: Direction, second: Direction) -> int:
    """1 if the second direction is anticlockwise of the first, −1 if clockwise, and 0 if they are in line."""
    return compare_products(first[0], second[1], first[1], second[0])


@inner
def add_arc(arcs: Ints, count: int, first: Direction, second: Direction, weight: int) -> int:
    """Add the shorter arc between two directions, if it has any width. Returns the new count."""
    turn = turn_between(first, second)
    if turn == 0:
        return count
    start, end = (first, second) if turn > 0 else (second, first)
    arcs[count, ARC_START], arcs[count, ARC_START + 1] = start
    arcs[count, ARC_END], arcs[count, ARC_END + 1] = end
    arcs[count, WEIGHT] = weight
    return count + 1


@inner
def all_round(arcs: Ints, count: int, inside: int) -> bool:
    """Whether every direction is blocked. `inside` is a weight that all directions share."""
    for arc in range(count):
        for end in (ARC_START, ARC_END):  # Any gap begins just past an end of some arc.
            if inside + _weight_just_past(arcs, count, _direction(arcs, arc, end)) <= 0:
                return False
    return count > 0 or inside > 0


@inlined
def _weight_just_past(arcs: Ints, count: int, direction: Direction) -> int:
    weight = 0
    for arc in range(count):
        has_started = turn_between(_direction(arcs, arc, ARC_START), direction) >= 0
        if has_started and turn_between(direction, _direction(arcs, arc, ARC_END)) > 0:
            weight += arcs[arc, WEIGHT]
    return weight


@inlined
def _direction(arcs: Ints, arc: int, end: int) -> Direction:
    return arcs[arc, end], arcs[arc, end + 1]

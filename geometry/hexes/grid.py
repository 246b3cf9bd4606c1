"""A grid of hexagons in whole numbers, which are known as doubled coordinates.

Hexes stand in straight lines. A hex is at (`line`, `along`), where `along` counts half hexes, so neighbours in a line
are two apart. With x = along and y = 3 × line every centre and corner is a whole number. That picture is stretched,
but a stretch keeps straight lines straight, so what a line meets there it meets on true hexagons.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from crestline.geometry.primitives.lattice import Ints

DIRECTIONS = ((0, 2), (1, 1), (1, -1), (0, -2), (-1, -1), (-1, 1))
"""The (line, along) step across each side, in order round the hex."""

CORNERS = ((1, 1), (0, 2), (-1, 1), (-1, -1), (0, -2), (1, -1))
"""The (x, y) of each corner from the centre. Corner i lies between sides i and i + 1."""

MARGIN = 4
"""Spare cells all round, because a line between two hexes at a jagged edge can pass outside it."""


@dataclass(frozen=True)
class HexGrid:
    """Gives each place one number, its cell, so that a step in a direction is an addition."""

    lines: int
    alongs: int

    @cached_property
    def stride(self) -> int:
        """What to add to a cell to go to the next line."""
        return self.alongs + 2 * MARGIN

    @property
    def cell_count(self) -> int:
        return (self.lines + 2 * MARGIN) * self.stride

    @cached_property
    def steps(self) -> tuple[int, ...]:
        """What to add to a cell to cross each of its sides."""
        return tuple(line * self.stride + along for line, along in DIRECTIONS)

    def cell(self, line: int, along: int) -> int:
        return (line + MARGIN) * self.stride + along + MARGIN

    def side_towards(self, cell: int, other: int) -> int | None:
        """The side of a hex that it shares with another, or None if they do not touch."""
        return self.steps.index(other - cell) if other - cell in self.steps else None

    def distance(self, cell: int, other: int) -> int:
        """The fewest steps between two hexes.

        >>> grid = HexGrid(5, 10)
        >>> grid.distance(grid.cell(0, 0), grid.cell(4, 8))
        6
        """
        lines = abs(cell // self.stride - other // self.stride)
        alongs = abs(cell % self.stride - other % self.stride)
        return max(lines, (lines + alongs) // 2)

    def distances(self, cell: int, others: Ints) -> Ints:
        """The fewest steps from one hex to each of many."""
        lines = abs(cell // self.stride - others // self.stride)
        alongs = abs(cell % self.stride - others % self.stride)
        return np.maximum(lines, (lines + alongs) // 2)

    def side_ends(self, cell: int, other: int) -> Ints:
        """The (x, y) of the two corners that neighbours share."""
        side = self.steps.index(other - cell)
        return self.centres(np.array(cell)) + np.array([CORNERS[side - 1], CORNERS[side]], np.int64)

    def centres(self, cells: Ints) -> Ints:
        """The (x, y) of each hex."""
        return np.stack([cells % self.stride - MARGIN, 3 * (cells // self.stride - MARGIN)], axis=-1)

"""A board's levels and marks, and the elevation table, as the arrays that lines are traced over."""

from typing import get_args
from weakref import WeakKeyDictionary

import numpy as np

from crestline.rules.boards.elevation import ElevationArrays
from crestline.rules.boards.settings import BLOCKING_KINDS, Condition, HexSight
from crestline.terrain_models.boards.board import Board
from crestline.terrain_models.boards.internals import board_terrain
from crestline.terrain_models.boards.terrain import LEVELS, BoardTerrain

_KEPT: WeakKeyDictionary[BoardTerrain, tuple[HexSight, ElevationArrays]] = WeakKeyDictionary()


def elevation_arrays_of(board: Board) -> ElevationArrays:
    rules, kept = board.rules.section(HexSight), _KEPT.get(board_terrain(board))
    if kept is None or (kept[0] is not rules and kept[0] != rules):
        kept = _KEPT[board_terrain(board)] = rules, _arrays(board_terrain(board), rules)
    return kept[1]


def _arrays(terrain: BoardTerrain, rules: HexSight) -> ElevationArrays:
    grid = terrain.atlas.grid
    levels, implied = np.zeros(grid.cell_count, np.int64), np.zeros(grid.cell_count, np.int64)
    marks = np.zeros((grid.cell_count, 6), np.int64)
    for (first, second), kinds in terrain.sides.items():
        side = grid.steps.index(second - first)
        marks[first, side] = marks[second, side - 3] = sum(_bits(terrain, rules, kind, first, second) for kind in kinds)
    marked = np.bitwise_or.reduce(marks, axis=1)
    for cell, kinds in terrain.terrain.items():
        levels[cell] = terrain.level(cell)
        if rules.unmarked_hexes_block:
            bits = (_bits(terrain, rules, kind, cell) for kind in kinds)
            implied[cell] = sum(bit for bit in bits if not bit & marked[cell])
    conditions = np.zeros((3, 3, 4), np.int64)
    for row, blocks in rules.blocks.items():
        low, high = map(LEVELS.index, row.split("-"))
        numbers = [get_args(Condition).index(blocks.get(kind, "never")) for kind in BLOCKING_KINDS]
        conditions[low, high] = conditions[high, low] = numbers
    return ElevationArrays(grid.stride, levels, marks, implied, conditions, rules.touching_blocks)


def _bits(terrain: BoardTerrain, rules: HexSight, kind: str, *cells: int) -> int:
    """A mark as the arrays hold it. Woods or a town stand in whichever hex beside the mark has them."""
    if kind not in BLOCKING_KINDS:
        return 0
    homes = [cell for cell in cells if kind in terrain.kinds(cell)] or cells
    on_hilltop = kind in ("woods", "town") and any("hilltop" in terrain.kinds(cell) for cell in homes)
    return (0b10001 if on_hilltop and rules.hilltop_cover_blocks else 1) << BLOCKING_KINDS.index(kind)

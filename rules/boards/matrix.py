"""`matrix` on a board."""

from collections.abc import Iterable, Sequence

import numpy as np

from crestline.rules.boards.seeing import End, cover_of, end_at, end_of, hull_down_behind, seen_from, side_named
from crestline.rules.core import progress
from crestline.rules.core.questions import answers
from crestline.rules.sight.matrix import Matrix, PairArrays, tabulated
from crestline.terrain_models import limits
from crestline.terrain_models.boards.board import Board
from crestline.terrain_models.boards.internals import board_terrain
from crestline.terrain_models.errors import LimitError, QuestionError
from crestline.terrain_models.table.internals import origin_of


@answers("matrix", Board)
def matrix(
    table: Board,
    observers: Sequence[str] | None = None,
    targets: Sequence[str] | None = None,
    *,
    side: str | None = None,
) -> Matrix:
    """Who sees whom among units or hexes; all the units by default. With `side`, only what that side sees."""
    own = None if side is None else side_named(table, side)
    units = [end_at(counter) for counter in table.counters]
    lookers = _ends(table, observers, [end for end in units if own in (None, end.side)])
    looked_at = _ends(table, targets, [end for end in units if own is None or end.side != own])
    for end in lookers:
        if own not in (None, end.side):
            raise QuestionError(f"{origin_of(table).label}: observers: {end.name} is not on that side. Leave it out.")
    if len(lookers) * len(looked_at) > limits.GRID_CELLS:
        raise LimitError(f"A matrix may have {limits.GRID_CELLS:,} pairs at most. Name fewer observers or targets.")
    cells, names = np.array([end.cell for end in looked_at], np.int64), np.array([end.name for end in looked_at], str)
    visible = np.zeros((len(lookers), len(looked_at)), bool)
    cover = np.tile(np.array([cover_of(table, end.cell, False) for end in looked_at], "U4"), (len(lookers), 1))
    banked = [n for n, end in enumerate(looked_at) if end.counter and board_terrain(table).has_marked_side(end.cell)]
    for (row,) in progress.batches(np.arange(len(lookers)), 1):
        visible[row] = seen_from(table, lookers[row], cells) & (names != lookers[row].name)
        for column in banked:
            if visible[row, column] and hull_down_behind(table, lookers[row].cell, looked_at[column].counter):
                cover[row, column] = cover_of(table, looked_at[column].cell, True)
    grid = board_terrain(table).atlas.grid
    distance = np.array([grid.distances(end.cell, cells) for end in lookers], float).reshape(visible.shape)
    arrays = PairArrays(visible, visible, distance, visible * 1.0, cover, effects={})
    return tabulated([end.name for end in lookers], names.tolist(), arrays, side is not None)


def _ends(board: Board, given: Sequence[str] | None, default: list[End]) -> list[End]:
    if given is None:
        return default
    several = isinstance(given, Iterable) and not isinstance(given, str)
    return [end_of(board, name) for name in (given if several else [given])]

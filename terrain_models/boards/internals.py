"""What Crestline's other packages may read of a board or a counter, beyond its public attributes.

A cell is a hex's number on the board's grid.
"""

from collections.abc import Mapping, Sequence

from crestline.terrain_models.boards.board import Board, Flare
from crestline.terrain_models.boards.counters import Counter
from crestline.terrain_models.boards.terrain import BoardTerrain


def board_terrain(board: Board) -> BoardTerrain:
    """What does not move. Boards that differ only in their counters share it."""
    return board._layout


def counters_by_name(board: Board) -> Mapping[str, Counter]:
    return board._counters_by_name


def stacks_of(board: Board) -> Mapping[int, Sequence[Counter]]:
    """The counters in each occupied cell."""
    return board._stacks


def cell_named(board: Board, name: object) -> int:
    """The cell of a hex's name. Anything else is a `QuestionError`."""
    return board._cell(name)


def cell_under(piece: Counter | Flare) -> int:
    return piece._cell


def board_summary(board: Board) -> list[str]:
    """What is on the board, in a few lines."""
    return board._summary()

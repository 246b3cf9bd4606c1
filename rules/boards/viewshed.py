"""`viewshed` on a board."""

from dataclasses import dataclass, field

import numpy as np

from crestline.geometry.hexes.grid import MARGIN
from crestline.geometry.primitives.lattice import Bools, Ints, Shape
from crestline.rules.boards.seeing import are_enemies, end_of, seen_from
from crestline.rules.boards.words import sentences, some
from crestline.rules.core.questions import answers
from crestline.rules.core.results import Result
from crestline.rules.core.words import counted, percent
from crestline.terrain_models.boards.atlas import Atlas
from crestline.terrain_models.boards.board import Board
from crestline.terrain_models.boards.internals import board_terrain, cell_under


@dataclass(frozen=True, kw_only=True)
class HexViewshed(Result):
    """Every hex that an observer sees, its own included."""

    observer: str
    hexes: tuple[str, ...]
    units: tuple[str, ...]
    """The other units in them."""
    share: float
    """Of all the hexes."""
    visible: Bools = field(repr=False, compare=False)
    """By row and column as the board lies. Row 0 is the southernmost, as on a free table."""
    polygon: Shape = field(repr=False)


@answers("viewshed", Board)
def viewshed(table: Board, observer: str) -> HexViewshed:
    """The hexes that a unit or hex sees."""
    atlas, start = board_terrain(table).atlas, end_of(table, observer)
    cells = atlas.cells[seen_from(table, start, atlas.cells)]
    seen = set(cells.tolist())
    others = [unit for unit in table.counters if cell_under(unit) in seen and unit is not start.counter]
    watched = [unit.name for unit in others if start.counter is None or are_enemies(start.counter, unit)]
    share = len(cells) / len(atlas.cells)
    return HexViewshed(
        text=sentences(
            f"{start.name} sees {counted(len(cells), 'hex')} of {len(atlas.cells)} ({percent(share)}).",
            f"{'Units' if start.counter is None else 'Enemies'} in sight: {some(watched)}." if watched else None,
        ),
        observer=start.name,
        hexes=tuple(atlas.names[cell] for cell in cells.tolist()),
        units=tuple(unit.name for unit in others),
        share=share,
        visible=_as_it_lies(atlas, cells),
        polygon=atlas.region(cells),
    )


def _as_it_lies(atlas: Atlas, cells: Ints) -> Bools:
    lines, alongs = np.divmod(cells, atlas.grid.stride)
    grid = np.zeros((atlas.grid.lines, (atlas.grid.alongs + 1) // 2), bool)
    grid[lines - MARGIN, (alongs - MARGIN) // 2] = True
    grid.flags.writeable = False
    return (grid if atlas.pointy else grid.T)[::-1]

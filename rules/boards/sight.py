"""`sight` on a board: the verdict, the hexside that decided it, and the row of the elevation table."""

from dataclasses import dataclass

import numpy as np

from crestline.rules.boards import seeing
from crestline.rules.boards.blocking import DecidingSide, HexLine
from crestline.rules.boards.going import HexMover
from crestline.rules.boards.seeing import End
from crestline.rules.boards.settings import HexFire
from crestline.rules.boards.words import house, sentences
from crestline.rules.core.questions import answers
from crestline.rules.core.words import counted, listed
from crestline.rules.sight.result import XYZ, Sighting
from crestline.terrain_models.boards.board import Board
from crestline.terrain_models.boards.internals import board_terrain
from crestline.terrain_models.boards.terrain import LEVELS

EYE = 0.15
"""How far above its hex a line is drawn, as a share of the hex's width. No ruling depends on it."""


@dataclass(frozen=True, kw_only=True)
class HexSighting(Sighting):
    """Sight between two hexes. `range` is in hexes, and points are those of the board as a free table."""

    hexes: tuple[str, ...]
    """The hexes that the line passes through, from the observer's to the target's."""
    levels: tuple[str, str]
    """Of the observer and the target, which choose the row of the elevation table."""
    hexside: DecidingSide | None
    visibility_range: int | None
    """How far the weather and light let the observer see into that hex; None if there is no limit."""
    spotted: bool
    """False if the target is in woods or a town with no spotter next to it."""
    spotters: tuple[str, ...]
    step_hex: str | None
    """The hex that `step` is the centre of."""


@answers("sight", Board)
def sight(table: Board, observer: str, target: str, *, suggest: bool = False) -> HexSighting:
    """Whether a unit or hex sees another, by the elevation table and the weather."""
    board, atlas = table, board_terrain(table).atlas
    start, end = seeing.end_of(board, observer), seeing.end_of(board, target)
    line = HexLine(board, start, end, line_between(board, start.cell, end.cell))
    visible, seen_back = line.blocker is None, seeing.sees(board, end, start.cell)
    hiding = seeing.hiding_place(board, end.cell)
    spotters = seeing.spotters_of(board, start, end) if hiding else ()
    bank = seeing.hull_down_behind(board, start.cell, end.counter) if visible else None
    step = _nearest_view(board, start, end) if suggest and not visible else None
    text = sentences(
        f"{_named(start)} {'sees' if visible else 'cannot see'} {_named(end)}, {counted(line.range, 'hex')} away.",
        line.cause,
        line.rule,
        None if visible == seen_back else f"Sight is one-way: only {(start if visible else end).name} sees the other.",
        _spotting(end, hiding, spotters) if visible and hiding else None,
        bank and hull_down_words(board, end, bank),
        None if step is None else f"{start.name} would see it from {atlas.names[step]}.",
    )
    return HexSighting(
        text=text,
        visible=visible,
        fully_visible=visible,
        observer=start.name,
        target=end.name,
        range=line.range,
        distance=line.range,
        line=line.ends,
        seen_at=line.ends[1] if visible else None,
        blocker=line.blocker,
        rule=line.rule,
        grazing=visible and line.is_saved_by_touching(),
        exposure=float(visible),
        hull_down=bank is not None,
        cover=seeing.cover_of(board, end.cell, bank is not None),
        mutual=visible and seen_back,
        seen_back=seen_back,
        clearance=None,
        close_call=False,
        spot_chance=float(visible and (not hiding or bool(spotters))),
        step=None if step is None else atlas.centre(step),
        hexes=tuple(atlas.names[cell] for cell in line.cells() if cell in atlas.names),
        levels=(LEVELS[board_terrain(board).level(start.cell)], LEVELS[board_terrain(board).level(end.cell)]),
        hexside=line.side,
        visibility_range=None if np.isinf(line.limit) else int(line.limit),
        spotted=not hiding or bool(spotters),
        spotters=spotters,
        step_hex=None if step is None else atlas.names[step],
    )


def line_between(board: Board, start: int, end: int) -> tuple[XYZ, XYZ]:
    terrain, atlas = board_terrain(board), board_terrain(board).atlas
    first, last = ((*atlas.centre(cell), terrain.height(cell) + EYE * atlas.hex_width) for cell in (start, end))
    return first, last


def hull_down_words(board: Board, target: End, bank: tuple[str, int]) -> str:
    names, ours = board_terrain(board).atlas.names, house(board.rules.section(HexFire), "hull_down_sides")
    return f"{target.name} is hull-down behind the {bank[0]} hexside {names[bank[1]]}/{names[target.cell]}{ours}."


def _named(end: End) -> str:
    return f"{end.name} in {end.counter.at}" if end.counter else end.name


def _spotting(target: End, hiding: str, spotters: tuple[str, ...]) -> str:
    place = f"{target.name if target.counter else 'A unit there'} is in {'a town' if hiding == 'town' else hiding}"
    if spotters:
        return f"{place}, and is spotted by {listed(spotters)}."
    return f"{place}, and must be spotted by an adjacent enemy before it is fired on; none is there."


def _nearest_view(board: Board, start: End, end: End) -> int | None:
    """The cheapest hex within a move, or next door for a bare hex, from which the observer would see."""
    counter = start.counter
    if counter is not None and HexMover.is_rated(counter):
        places = list(HexMover(board, counter).search(moves=1))
    else:
        places = list(board_terrain(board).atlas.neighbours(start.cell))
    return next((cell for cell in places if seeing.sees(board, End(start.name, cell, counter), end.cell)), None)

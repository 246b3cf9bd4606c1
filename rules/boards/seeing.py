"""Who sees what on a board: the hexsides, the weather, flares and spotting. The rulings only put this into words."""

import re
from dataclasses import dataclass

import numpy as np

from crestline.geometry.primitives.lattice import Bools, Floats, Ints
from crestline.rules.boards.elevation import CLEAR, sides_on_line, stops
from crestline.rules.boards.elevation_arrays import elevation_arrays_of
from crestline.rules.boards.settings import DAYLIGHT, NIGHT, HexFire, HexSight
from crestline.rules.sight.result import Cover
from crestline.terrain_models.boards.board import Board
from crestline.terrain_models.boards.counters import Counter
from crestline.terrain_models.boards.internals import board_terrain, cell_named, cell_under, counters_by_name, stacks_of
from crestline.terrain_models.boards.names import is_hex_name
from crestline.terrain_models.document.spelling import named
from crestline.terrain_models.table.internals import unknown_name


@dataclass(frozen=True)
class End:
    """One end of a line: a counter in its hex, or a bare hex."""

    name: str
    cell: int
    counter: Counter | None = None

    @property
    def side(self) -> str | None:
        return self.counter.side if self.counter else None


def end_of(board: Board, given: object) -> End:
    """A unit's name comes before a hex's, should a unit be called `A1`."""
    if isinstance(given, str) and (named(given, counters_by_name(board)) or not _is_place(given)):
        return end_at(board.counter(given))
    cell = cell_named(board, given)
    return End(board_terrain(board).atlas.names[cell], cell)


def _is_place(text: str) -> bool:
    """Whether a word that names no unit was meant as a hex or a point, and should be refused as one."""
    return is_hex_name(text) or re.fullmatch(r"[A-Za-z]{2}-?\d+|[-+\d.,()\[\] ]+", text) is not None


def end_at(counter: Counter) -> End:
    return End(counter.name, cell_under(counter), counter)


def side_named(board: Board, side: str) -> str:
    sides = {counter.side: None for counter in board.counters if counter.side is not None}
    found = named(side, sides)
    if found is None:
        raise unknown_name(board, "no side is", side, sides)
    return found


def are_enemies(one: Counter, other: Counter) -> bool:
    """A unit with no side is nobody's friend."""
    return one is not other and (one.side is None or one.side != other.side)


def seen_from(board: Board, observer: End, cells: Ints) -> Bools:
    """Which of some hexes an observer sees."""
    seen: Bools = board_terrain(board).atlas.grid.distances(observer.cell, cells) <= limits(board, observer.side, cells)
    seen[seen] = stops(elevation_arrays_of(board), observer.cell, cells[seen])["kind"] == CLEAR
    return seen


def sees(board: Board, observer: End, cell: int) -> bool:
    return bool(seen_from(board, observer, np.array([cell], np.int64))[0])


def limits(board: Board, side: str | None, cells: Ints) -> Floats:
    """From how far away one side sees each hex. A hex that it has lit at night is seen as by day."""
    rules = board.rules.section(HexSight)
    limit = np.full(len(cells), rules.limit(rules.visibility), np.float64)
    for flare in board.flares if rules.visibility == NIGHT else ():
        if flare.side in (None, side):
            lit = board_terrain(board).atlas.grid.distances(cell_under(flare), cells) <= rules.flare_radius
            limit[lit] = max(rules.limit(DAYLIGHT), rules.limit(NIGHT))
    return limit


def hiding_place(board: Board, cell: int) -> str | None:
    """The terrain in a hex, if any, in which a unit must be spotted before it is fired on."""
    return next(
        (kind for kind in board_terrain(board).kinds(cell) if kind in board.rules.section(HexSight).spotting), None
    )


def spotters_of(board: Board, observer: End, target: End) -> tuple[str, ...]:
    """The observer and its friends, where they are next to the target and see it."""
    around = [target.cell, *board_terrain(board).atlas.neighbours(target.cell)]
    near = [counter for cell in around for counter in stacks_of(board).get(cell, ())]
    if observer.counter is not None:
        ends = [end_at(counter) for counter in near if not are_enemies(observer.counter, counter)]
    else:
        ends = [observer] if observer.cell in around else []
        ends += [end_at(counter) for counter in near if target.counter and are_enemies(target.counter, counter)]
    return tuple(end.name for end in ends if sees(board, end, target.cell))


def hull_down_behind(board: Board, start: int, target: Counter | None) -> tuple[str, int] | None:
    """The kind of side that puts a target hull-down to a line from `start`, and the hex across that side."""
    terrain, kinds = board_terrain(board), board.rules.section(HexFire).hull_down_sides
    if target is None or not kinds or not target.armoured or target.category != "vehicle":
        return None
    cell, raised = cell_under(target), terrain.level(start) or terrain.level(cell_under(target))
    entries = [b for _, _, a, b in sides_on_line(cell, start, terrain.atlas.grid.stride)[:2] if a == cell]
    covering = [
        (kind, near)
        for near in entries
        for kind in [kind for kind in terrain.marks(cell, near) if kind in kinds][:1]
        if not raised or min(terrain.level(cell), terrain.level(near))
    ]
    enough = 1 if board.rules.section(HexSight).touching_blocks else len(entries)
    return covering[0] if covering and len(covering) >= enough else None


def cover_of(board: Board, cell: int, hull_down: bool) -> Cover:
    kinds = board_terrain(board).kinds(cell)
    return "hard" if hull_down or "town" in kinds else "soft" if "woods" in kinds else "open"

"""What stops one line between two hexes, where, and under which rule."""

from dataclasses import dataclass
from typing import Literal, cast

import numpy as np

from crestline.rules.boards import elevation
from crestline.rules.boards.elevation_arrays import elevation_arrays_of
from crestline.rules.boards.seeing import End, limits
from crestline.rules.boards.settings import BLOCKING_KINDS, HexSight, Levels
from crestline.rules.boards.words import house
from crestline.rules.core.words import counted, listed
from crestline.rules.sight.result import XYZ, Blocker
from crestline.terrain_models.boards.board import Board
from crestline.terrain_models.boards.internals import board_terrain
from crestline.terrain_models.boards.terrain import LEVELS

Meeting = Literal["crosses", "runs along", "touches the end of"]

_CONDITIONS = {
    "any": "any {} side",
    "own-hex": "a {} side of the lower unit's own hex",
    "near-half": "a {} side nearer the lower unit or midway",
    "second": "more than one {} side",
}


@dataclass(frozen=True)
class DecidingSide:
    """The marked hexside that blocks a line. It is the `number`-th of the `count` hexsides from the observer."""

    kind: str
    between: tuple[str, str]
    meeting: Meeting
    number: int
    count: int
    implied: bool
    """It is not marked, but belongs to a hex that blocks as if it were."""


class HexLine:
    """The first thing that stops a line, if anything does: its `cause`, and the `rule` that applies."""

    def __init__(self, board: Board, start: End, end: End, ends: tuple[XYZ, XYZ]) -> None:
        self._board, self._start, self._end = board, start, end
        self._terrain, self._rules = board_terrain(board), board.rules.section(HexSight)
        self._targets = np.array([end.cell], np.int64)
        self.ends = ends
        self.range = self._terrain.atlas.grid.distance(start.cell, end.cell)
        self.limit = float(limits(board, start.side, self._targets)[0])
        self.blocker: Blocker | None = None
        self.side: DecidingSide | None = None
        self.cause: str | None = None
        stop = elevation.stops(elevation_arrays_of(board), start.cell, self._targets)[0]
        in_view = (self.limit + 0.5) / self.range if self.range > self.limit else 1
        if stop["kind"] != elevation.CLEAR and self._meeting(int(stop["first"]), int(stop["second"]))[1] <= in_view:
            self._stop_at_side(*stop.item())
        elif self.range > self.limit:
            self._stop_in_weather(in_view)
        else:
            self._pass()

    def cells(self) -> list[int]:
        met = elevation.sides_on_line(self._start.cell, self._end.cell, self._terrain.atlas.grid.stride)
        return list(dict.fromkeys([self._start.cell, *(entered for _, entered, _, _ in met)]))

    def is_saved_by_touching(self) -> bool:
        arrays = elevation_arrays_of(self._board)._replace(touching_blocks=True)
        return bool(elevation.stops(arrays, self._start.cell, self._targets)[0]["kind"] != elevation.CLEAR)

    def _pass(self) -> None:
        rules = self._rules
        if self.range > rules.limit(rules.visibility):
            self.cause = "A flare lights its hex."
        if self.range <= 1:
            self.rule = "Neighbours always see each other." if self.range else "They are in the same hex."
            return
        kinds: dict[str, list[str]] = {}
        for kind, condition in rules.blocks.get(self._row(), {}).items():
            kinds.setdefault(condition, []).append(kind)
        ways = [_CONDITIONS[key].format(listed(kinds[key], "or")) for key in _CONDITIONS if key in kinds]
        blocks = f"is blocked only by {'; or '.join(ways)}" if ways else "is blocked by nothing in the table"
        self.rule = f"{self._row_name()} {blocks}{house(rules, 'blocks')}."

    def _stop_in_weather(self, share: float) -> None:
        rules = self._rules
        self.blocker = Blocker(rules.visibility, "visibility", self._point(share))
        ours = house(rules, rules.visibility)
        self.rule = f"With visibility {rules.visibility}, sight reaches {counted(self.limit, 'hex')}{ours}."

    def _stop_at_side(self, index: int, condition: int, first: int, second: int, number: int) -> None:
        terrain, rules, kind = self._terrain, self._rules, BLOCKING_KINDS[index]
        meeting, share = self._meeting(first, second)
        first, second = (first, second) if meeting == "crosses" else sorted((first, second))
        one, other = (terrain.atlas.names.get(cell, "the edge") for cell in (first, second))
        implied, count = kind not in terrain.marks(first, second), len(self.cells()) - 1
        self.side = DecidingSide(kind, (one, other), meeting, number, count, implied)
        self.blocker = Blocker(f"{kind} hexside {one}/{other}", "hexside", self._point(share))
        self.cause = f"The line {meeting} the {kind} hexside {one}/{other}"
        if condition == elevation.NEAR_HALF:
            self.cause += f", number {number} of the {count} on the way"
        elif condition == elevation.SECOND:
            self.cause += f", its second {kind} side"
        self.cause += ", which counts as crossing it." if meeting != "crosses" and rules.touching_blocks else "."
        if implied:
            home, ours = self._unmarked(index, first, second), house(rules, "unmarked_hexes_block")
            self.cause += f" {terrain.atlas.names[home]} has no {kind} side marked, so the hex itself blocks{ours}."
        if condition == elevation.EVERY_LEVEL:
            self.rule = "Woods and towns on hilltops block at every level."
        else:
            way = _CONDITIONS[rules.blocks[self._row()][kind]].format(kind)
            self.rule = f"{self._row_name()} is blocked by {way}{house(rules, 'blocks')}."

    def _unmarked(self, kind: int, first: int, second: int) -> int:
        """Of the hexes beside a side, the one that acts as if it were marked: for choice, one that the line enters."""
        implied, ends, entered = (
            elevation_arrays_of(self._board).implied,
            (self._start.cell, self._end.cell),
            self.cells(),
        )
        homes = [cell for cell in (second, first) if implied[cell] >> kind & 1 and cell not in ends]
        return min(homes, key=lambda cell: cell not in entered)

    def _row(self) -> Levels:
        levels = sorted(self._terrain.level(end.cell) for end in (self._start, self._end))
        return cast(Levels, "-".join(LEVELS[level] for level in levels))

    def _row_name(self) -> str:
        return self._row().replace("-", " to ").capitalize()

    def _meeting(self, first: int, second: int) -> tuple[Meeting, float]:
        """How the line meets a side, and at what share of its length."""
        grid = self._terrain.atlas.grid
        start, end = grid.centres(np.array([self._start.cell, self._end.cell]))
        way, corners = end - start, grid.side_ends(first, second) - start
        one, other = (way[0] * corners[:, 1] - way[1] * corners[:, 0]).tolist()
        point = corners.mean(axis=0) if one == other else (corners[0] * other - corners[1] * one) / (other - one)
        meeting: Meeting = "runs along" if one == other else "crosses" if one and other else "touches the end of"
        return meeting, float(point @ way / (way @ way))

    def _point(self, share: float) -> XYZ:
        x, y, z = (round(a + (b - a) * share, 6) for a, b in zip(*self.ends, strict=True))
        return x, y, z

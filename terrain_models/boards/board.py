"""The immutable hex board."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from numbers import Real
from typing import Any, Self, cast

import numpy as np
import shapely

from crestline.terrain_models.boards import counters, painting
from crestline.terrain_models.boards.conversion import free_table
from crestline.terrain_models.boards.counters import Counter
from crestline.terrain_models.boards.schema import (
    BoardFile,
    BoardHeading,
    CounterType,
    HexTerrain,
    HexUnits,
    JoinedBoardFile,
)
from crestline.terrain_models.boards.terrain import BoardTerrain, Hex, Hexside
from crestline.terrain_models.document.documents import TERRAIN_KINDS, Document
from crestline.terrain_models.document.scale import SCALES
from crestline.terrain_models.document.spelling import meant, named
from crestline.terrain_models.document.values import validated
from crestline.terrain_models.errors import QuestionError, RulesError, TableError, located, shown
from crestline.terrain_models.table.origin import Origin
from crestline.terrain_models.table.playing import MoveOnBoard, PlannedMove
from crestline.terrain_models.table.ruleset import RuleSet, Scales
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.terrain import Terrain, named_entries
from crestline.terrain_models.table.units import Unit


@dataclass(frozen=True)
class Flare:
    """A flare that is burning. With no `side` it serves everyone."""

    name: str
    at: str
    side: str | None
    _cell: int = field(repr=False)


class Board(Table):
    """A hex board and the counters on it, for which questions take hex names in place of points.

    Its `size`, `features` and `units` are those of `to_table()`, which is built only when one of them is needed.
    """

    counters: tuple[Counter, ...]
    counter_types: Mapping[str, CounterType]
    flares: tuple[Flare, ...]
    _layout: BoardTerrain

    @classmethod
    def _schema_of(cls, document: Mapping[str, Any]) -> type[BoardFile | JoinedBoardFile]:
        for key in document:
            if meant(key, ("size", *TERRAIN_KINDS)):
                fault = "that is for a free table, and this is a hex board. Put a board's terrain under [board]."
                raise located(TableError(f"{key}: {fault}"), key)
        boards = next((value for key, value in document.items() if meant(key, ["board"])), None)
        return JoinedBoardFile if isinstance(boards, list | tuple) else BoardFile

    def _parts(self, document: Document, origin: Origin, earlier: Table | None) -> dict[str, Any]:
        scale = SCALES[document.get("units", "in")]
        file = validated(self._schema_of(document), document, scale, scale, TableError)

        def same(*keys: str) -> bool:
            return earlier is not None and all(earlier._document.get(key) == document.get(key) for key in keys)

        rules = earlier.rules if earlier and same("units", "rules", "settings") else _rules(file, origin)
        terrain, step = rules.section(HexTerrain), rules.section(Scales).contour_height
        layout = earlier._layout if isinstance(earlier, Board) and same("units", "board") else None
        if layout is None or (layout.rules, layout.contour_height) != (terrain, step):
            layout = BoardTerrain(file.board, terrain, step)
        types = counters.catalogue(rules.section(HexUnits).types, file.unit_type)
        placed = _counters(file, layout, types)
        return {
            "name": file.name or "Board",
            "size": layout.atlas.size,
            "rules": rules,
            "counters": placed,
            "counter_types": types,
            "flares": tuple(_flares(file, layout, placed)),
            "_scale": scale,
            "_layout": layout,
        }

    def __repr__(self) -> str:
        return f"<Board {self.name!r}, {len(self._layout.atlas.cells)} hexes, {len(self.counters)} units>"

    @property
    def hexes(self) -> tuple[Hex, ...]:
        """Every hex, board by board and row by row."""
        return tuple(self._layout.hexes.values())

    @property
    def hexsides(self) -> tuple[Hexside, ...]:
        """Every mark on a hexside."""
        return self._layout.hexsides

    @property
    def roads(self) -> tuple[tuple[str, ...], ...]:
        return tuple(tuple(self._layout.atlas.names[cell] for cell in road) for road in self._layout.roads)

    def hex(self, name: str) -> Hex:
        """The hex of that name."""
        return self._layout.hexes[self._cell(name)]

    def hex_at(self, x: float, y: float) -> Hex:
        """The hex that holds a point of the free table."""
        atlas = self._layout.atlas
        if isinstance(x, Real) and isinstance(y, Real):
            gaps = np.hypot(*(atlas.centres(atlas.cells) - np.array([x, y], float)).T)
            cell = int(atlas.cells[gaps.argmin()])
            if atlas.region([cell]).intersects(shapely.Point(x, y)):
                return self._layout.hexes[cell]
        raise QuestionError(f"{self._origin.label}: {shown((x, y))} is off the board. Choose a point in a hex.")

    def counter(self, name: str) -> Counter:
        """The counter of that name."""
        found = named(name, self._counters_by_name)
        if found is None:
            raise self._unknown("no unit is", name, self._counters_by_name)
        return self._counters_by_name[found]

    def to_table(self) -> Table:
        """The board as a free table under `grant`, for true 3D sight or for meshes."""
        return self._free

    def paint(self, place: str | Sequence[str], /, *kinds: str) -> Self:
        """A new board on which a hex, or the side between a pair of hexes, has just these kinds of terrain."""
        with self._origin.blamed():
            entries = painting.painted(self._document["board"], self._layout.atlas, place, kinds)
        return self._with(board=entries)

    def add_road(self, *hexes: str) -> Self:
        """A new board with a road through these hexes."""
        cells = [self._cell(name) for name in hexes]
        return self._with(board=painting.with_road(self._document["board"], self._layout.atlas, cells))

    def remove_road(self, *hexes: str) -> Self:
        """A new board with no road from each of these hexes to the next; given one hex, with no road in it."""
        cells = [self._cell(name) for name in hexes]
        return self._with(board=painting.without_road(self._document["board"], self._layout.atlas, cells))

    @property
    def units(self) -> tuple[Unit, ...]:  # type: ignore[override]
        return self._free.units

    @property
    def _terrain(self) -> Terrain:  # type: ignore[override]
        return self._free._terrain

    @cached_property
    def _free(self) -> Table:
        return free_table(self._layout, self.counters, self.name, self._scale, self.rules.section(Scales), self._origin)

    @cached_property
    def _counters_by_name(self) -> Mapping[str, Counter]:
        return {counter.name: counter for counter in self.counters}

    @cached_property
    def _stacks(self) -> Mapping[int, Sequence[Counter]]:
        """The counters in each occupied hex."""
        stacks: dict[int, list[Counter]] = {}
        for counter in self.counters:
            stacks.setdefault(counter._cell, []).append(counter)
        return stacks

    def _at_first_stop(self, move: PlannedMove) -> Self:
        way = cast(MoveOnBoard, move)  # It was asked of this kind of table.
        return self.change(way.unit, at=way.stop_hex, paid=way.paid or None)

    def _cell(self, name: object) -> int:
        return self._layout.atlas.find(name, QuestionError, self._origin.label)

    def _entry_names(self) -> Iterator[tuple[str, str, int]]:
        yield from ((counter.name, "unit", number) for number, counter in enumerate(self.counters))
        yield from ((flare.name, "flare", number) for number, flare in enumerate(self.flares))

    def _summary(self) -> list[str]:
        """What is on the board, in a few lines."""
        layout, sheets = self._layout, self._layout.atlas.sheets
        hexes = [kind for kinds in layout.terrain.values() for kind in kinds]
        sides = [kind for kinds in layout.sides.values() for kind in kinds]
        boards = f"{len(sheets)} joined boards" if len(sheets) > 1 else "a board"
        return [
            f"{self.name}: {boards} of {len(layout.atlas.cells):,} hexes, under {self.rules.name}.",
            f"Hexes: {_tally(hexes)}.",
            f"Hexsides: {_tally(sides)}.",
            f"Roads: {len(layout.roads)}. Units: {len(self.counters)}. Flares: {len(self.flares)}.",
        ]


def _tally(kinds: list[str]) -> str:
    return ", ".join(f"{kinds.count(kind)} {kind}" for kind in sorted(set(kinds))) or "none marked"


def _rules(file: BoardHeading, origin: Origin) -> RuleSet:
    # A board's own unit types are counters, not models, so the rule set is not given them.
    rules = origin.find_rules(file.model_copy(update={"unit_type": {}}), origin.folder)
    if not rules.has(HexTerrain):
        raise RulesError(f"rules: {rules.name} is not for hex boards. Choose panzerblitz or steppe-leader.")
    return rules


def _counters(file: BoardHeading, layout: BoardTerrain, types: Mapping[str, CounterType]) -> tuple[Counter, ...]:
    placed: dict[str, Counter] = {}
    for name, label, entry in named_entries(file, "unit"):
        if name in placed:
            raise located(
                TableError(f"two units are called {shown(name)}. Give each its own name."), "unit", len(placed)
            )
        placed[name] = counters.place(name, label, entry, layout.atlas, types)
    return tuple(placed.values())


def _flares(file: BoardHeading, layout: BoardTerrain, placed: Sequence[Counter]) -> Iterator[Flare]:
    sides = {counter.side for counter in placed if counter.side is not None}
    for name, label, entry in named_entries(file, "flare"):
        cell = layout.atlas.find(entry.at, TableError, label)
        yield Flare(name, layout.atlas.names[cell], named(entry.side, sides) or entry.side, cell)

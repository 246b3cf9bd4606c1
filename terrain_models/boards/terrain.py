"""Everything on a board that does not move, built once and shared by every board that has it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import TypeVar

from crestline.terrain_models.boards.atlas import XY, Atlas
from crestline.terrain_models.boards.joining import BoardSheet, sheets_of
from crestline.terrain_models.boards.schema import BoardEntry, HexTerrain
from crestline.terrain_models.errors import Keys, TableError, located

LEVELS = ("ground", "slope", "hilltop")

T = TypeVar("T")


@dataclass(frozen=True)
class Hex:
    """One hex. `terrain` is empty if it is clear. Lengths are those of the board as a free table."""

    name: str
    terrain: tuple[str, ...]
    level: str
    height: float
    centre: XY
    corners: tuple[XY, ...] = field(repr=False)


@dataclass(frozen=True)
class Hexside:
    """One mark on the side between two hexes."""

    kind: str
    between: tuple[str, str]
    ends: tuple[XY, XY]


def pair(first: int, second: int) -> tuple[int, int]:
    """The key of the side between two cells."""
    return (first, second) if first < second else (second, first)


class BoardTerrain:
    """The terrain of the hexes, the marks on their sides, and the roads, all by cell."""

    def __init__(self, boards: BoardEntry | Sequence[BoardEntry], rules: HexTerrain, contour_height: float) -> None:
        lone = isinstance(boards, BoardEntry)
        self.atlas = Atlas(sheets_of([boards] if isinstance(boards, BoardEntry) else boards), rules.hex_width)
        self.rules = rules
        self.contour_height = contour_height
        self.terrain: dict[int, tuple[str, ...]] = {}
        self.sides: dict[tuple[int, int], tuple[str, ...]] = {}
        self.roads: list[tuple[int, ...]] = []
        for sheet in self.atlas.sheets:
            self._read(sheet, ("board",) if lone else ("board", sheet.number))
        self.road_sides = frozenset(pair(*step) for road in self.roads for step in pairwise(road))
        self.road_cells = frozenset(cell for road in self.roads for cell in road)
        if rules.marsh_belt:
            for cell in self._marsh_belt():
                _mark(self.terrain, cell, "marsh")

    def kinds(self, cell: int) -> tuple[str, ...]:
        return self.terrain.get(cell, ())

    def marks(self, first: int, second: int) -> tuple[str, ...]:
        return self.sides.get(pair(first, second), ())

    def has_marked_side(self, cell: int) -> bool:
        return any(self.marks(cell, near) for near in self.atlas.neighbours(cell))

    def level(self, cell: int) -> int:
        """An index into LEVELS."""
        kinds = self.kinds(cell)
        return 2 if "hilltop" in kinds else int("slope" in kinds)

    def height(self, cell: int) -> float:
        return self.level(cell) * self.contour_height

    def having(self, *kinds: str) -> list[int]:
        return sorted(cell for cell, own in self.terrain.items() if any(kind in own for kind in kinds))

    @cached_property
    def hexes(self) -> Mapping[int, Hex]:
        atlas = self.atlas
        places = zip(atlas.names, atlas.centres(atlas.cells).tolist(), atlas.corners(atlas.cells).tolist(), strict=True)
        return {
            cell: Hex(
                atlas.names[cell],
                self.kinds(cell),
                LEVELS[self.level(cell)],
                self.height(cell),
                tuple(centre),
                tuple(map(tuple, corners[::-1] if atlas.pointy else corners)),
            )
            for cell, centre, corners in places
        }

    @cached_property
    def hexsides(self) -> tuple[Hexside, ...]:
        names = self.atlas.names
        return tuple(
            Hexside(kind, (names[first], names[second]), self.atlas.side_ends(first, second))
            for (first, second), kinds in self.sides.items()
            for kind in kinds
        )

    def _read(self, sheet: BoardSheet, keys: Keys) -> None:
        for kind, names in sheet.entry.hexes.items():
            for number, name in enumerate(names):
                (cell,) = self._chain([name], sheet, f"hexes, {kind}", (*keys, "hexes", kind, number))
                _mark(self.terrain, cell, kind)
        for mark, sides in sheet.entry.hexsides.items():
            for number, side in enumerate(sides):
                cells = self._chain(side, sheet, f"hexsides, {mark}", (*keys, "hexsides", mark, number))
                _mark(self.sides, pair(*cells), mark)
        for number, road in enumerate(sheet.entry.roads):
            self.roads.append(self._chain(road, sheet, f"road {number + 1}", (*keys, "roads", number)))

    def _chain(self, names: Sequence[str], sheet: BoardSheet, place: str, keys: Keys) -> tuple[int, ...]:
        """The cells of some hexes, each of which must touch the last."""
        where = f"{sheet.label}, {place}"
        remedy = "List every hex on the way" if "roads" in keys else "A hexside lies between neighbours"
        try:
            cells = tuple(self.atlas.find(name, TableError, where, sheet) for name in names)
            for first, second in pairwise(cells):
                self.atlas.check_touching(first, second, TableError, where, remedy)
        except TableError as error:
            raise located(error, *keys) from None
        return cells

    def _marsh_belt(self) -> Iterator[int]:
        reached = edge = set(self.having("river"))
        for _ in range(self.rules.marsh_width):
            edge = {near for cell in edge for near in self.atlas.neighbours(cell)} - reached
            reached |= edge
            yield from edge - self.road_cells


def _mark(marks: dict[T, tuple[str, ...]], key: T, kind: str) -> None:
    marks[key] = tuple(sorted({*marks.get(key, ()), kind}))

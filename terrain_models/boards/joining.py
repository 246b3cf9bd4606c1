"""Laying boards edge to edge on one grid."""

from collections.abc import Sequence
from dataclasses import dataclass

from crestline.terrain_models.boards.names import row_letters
from crestline.terrain_models.boards.schema import MOST_HEXES, MOST_LINES, BoardEntry
from crestline.terrain_models.errors import LimitError, TableError

Address = tuple[int, int, int]
"""A board's number, and a row and a column on it, all from 0."""
Place = tuple[int, int]
"""A line and a distance along it, as in `geometry.hexes`."""


@dataclass(frozen=True)
class BoardSheet:
    """One board among those joined. A lone board needs no name."""

    number: int
    name: str | None
    entry: BoardEntry

    @property
    def label(self) -> str:
        return f"board {self.name}" if self.name else "board"

    @property
    def shape(self) -> tuple[int, int]:
        """How many straight lines of hexes it has, and how many hexes are in each."""
        entry = self.entry
        return (entry.rows, entry.columns) if entry.orientation == "pointy" else (entry.columns, entry.rows)

    def has(self, row: int, column: int) -> bool:
        """Whether a hex is on the board proper, and not in a seam beside it."""
        return 0 <= row < self.entry.rows and 0 <= column < self.entry.columns

    def line(self, number: int) -> tuple[int, list[Address]]:
        """Where a line starts, and its hexes as they lie, with one more past the end in case a seam needs it."""
        lines, length = self.shape
        own = lines - 1 - number if self.entry.turned else number
        shifted = int(own % 2 == (self.entry.stagger == "even"))
        order = range(length - 1, -2, -1) if self.entry.turned else range(length + 1)
        pointy = self.entry.orientation == "pointy"
        addresses = [(self.number, own, n) if pointy else (self.number, n, own) for n in order]
        return 1 - shifted if self.entry.turned else shifted, addresses


def sheets_of(entries: Sequence[BoardEntry]) -> tuple[BoardSheet, ...]:
    """The boards with their names, once they are known to be within the limits and fit to join."""
    if sum(entry.rows * entry.columns for entry in entries) > MOST_HEXES or len(entries) > MOST_LINES:
        raise LimitError(f"board: there may be {MOST_HEXES:,} hexes and {MOST_LINES} boards at most. Crop the map.")
    sheets: dict[str | None, BoardSheet] = {}
    for number, entry in enumerate(entries):
        name = entry.name or (row_letters(number)[:8] if len(entries) > 1 else None)
        sheet = BoardSheet(number, name, entry)
        if max(entry.rows, entry.columns) > MOST_LINES:
            raise LimitError(f"{sheet.label}: it may have {MOST_LINES} rows and columns at most. Crop it.")
        if name in sheets:
            raise TableError(f"Two boards are called {name!r}. Give each its own name.")
        if entry.orientation != entries[0].orientation:
            raise TableError(f"{sheet.label}: flat hexes cannot join pointy ones. Give all boards one orientation.")
        sheets[name] = sheet
    return tuple(sheets.values())


def lay_out(sheets: Sequence[BoardSheet]) -> dict[Address, Place]:
    """The place of every hex. Gaps between two jagged edges become hexes of the earlier board."""
    places: dict[Address, Place] = {}
    first_line, parity = 0, sheets[0].line(0)[0]
    for band in _bands(sheets):
        _lay_band(band, first_line, parity, places)
        first_line += band[0].shape[0]
    least = min(along for _, along in places.values())
    return {address: (line, along - least) for address, (line, along) in places.items()}


def _bands(sheets: Sequence[BoardSheet]) -> list[list[BoardSheet]]:
    """The boards in groups whose lines of hexes run on into each other."""
    ranks: list[list[BoardSheet]] = []
    for sheet in sheets:
        if not ranks or sheet.entry.join == "south":
            ranks.append([])
        ranks[-1].append(sheet)
    if sheets[0].entry.orientation == "pointy":
        return ranks
    for rank in ranks:
        if len(rank) > len(ranks[0]):
            raise TableError(f"{rank[-1].label}: no board lies north of it. Put the longest row of boards first.")
    return [[rank[n] for rank in ranks if n < len(rank)] for n in range(len(ranks[0]))]


def _lay_band(band: Sequence[BoardSheet], first_line: int, parity: int, places: dict[Address, Place]) -> None:
    ends: list[tuple[int, Address]] = []
    for sheet in band:
        if sheet.shape[0] != band[0].shape[0]:
            key = "rows" if sheet.entry.orientation == "pointy" else "columns"
            raise TableError(f"{sheet.label}: it cannot join {band[0].label}. Give them the same number of {key}.")
        lines = [sheet.line(number) for number in range(sheet.shape[0])]
        offset = max((end - start for (end, _), (start, _) in zip(ends, lines, strict=False)), default=0)
        offset += (offset + lines[0][0] + first_line + parity) % 2
        for number, (start, addresses) in enumerate(lines):
            if ends and ends[number][0] < offset + start:
                places[ends[number][1]] = first_line + number, ends[number][0]
            for n, address in enumerate(addresses[:-1]):
                places[address] = first_line + number, offset + start + 2 * n
        ends = [(offset + start + 2 * sheet.shape[1], addresses[-1]) for start, addresses in lines]

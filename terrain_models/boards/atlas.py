"""Where each hex of a board is: by name, on the grid, and in the table's units."""

import math
from collections.abc import Iterable, Iterator, Sequence

import numpy as np
import shapely

from crestline.geometry.hexes.grid import CORNERS, HexGrid
from crestline.geometry.primitives.lattice import Floats, Ints, Shape
from crestline.terrain_models.boards.joining import BoardSheet, lay_out
from crestline.terrain_models.boards.names import hex_name, not_a_hex, parse_hex, row_letters
from crestline.terrain_models.errors import CrestlineError, nearest, shown

XY = tuple[float, float]


class Atlas:
    """Inside Crestline a hex is its cell on the grid. `cells` holds them board by board, in reading order."""

    def __init__(self, sheets: Sequence[BoardSheet], hex_width: float) -> None:
        places = dict(sorted(lay_out(sheets).items()))
        self.sheets = tuple(sheets)
        self.grid = HexGrid(*(max(values) + 1 for values in zip(*places.values(), strict=True)))
        self._cells = {address: self.grid.cell(*place) for address, place in places.items()}
        self.addresses = {cell: address for address, cell in self._cells.items()}
        self.names = {cell: hex_name(row, col, sheets[n].name) for cell, (n, row, col) in self.addresses.items()}
        self.cells: Ints = np.array(list(self.names), np.int64)
        self._example = self.names[int(self.cells[len(self.cells) // 2])]
        self.pointy = sheets[0].entry.orientation == "pointy"
        self.hex_width = hex_width
        # Rounded, so that every corner is on the lattice and neighbours share their corners exactly.
        self._stretch = np.round([hex_width / 2, hex_width / math.sqrt(12)], 3)
        along, across = np.round(self._stretch * (self.grid.alongs + 1, 3 * self.grid.lines + 1), 3).tolist()
        self.size: XY = (along, across) if self.pointy else (across, along)

    def find(self, name: object, error: type[CrestlineError], where: str, home: BoardSheet | None = None) -> int:
        """The cell of a hex's name, or an `error` that starts with `where`. A bare name is taken to be on `home`."""
        parsed = parse_hex(name) if isinstance(name, str) else None
        if parsed is None:
            raise error(f"{where}: {not_a_hex(name)} Give a hex, such as {self._example}.")
        board, row, column = parsed
        if board is not None:
            home = self.sheet(board, error, f"{where}: {name}")
        elif home is None and len(self.sheets) > 1:
            raise error(f"{where}: {name} could be on any of the boards. Name the board too, as in {self._example}.")
        home = home or self.sheets[0]
        if (home.number, row, column) not in self._cells:
            raise error(
                f"{where}: {name} is off {home.label if home.name else 'the board'}. Rows run from A to "
                f"{row_letters(home.entry.rows - 1)}, and hexes from 1 to {home.entry.columns}."
            )
        return self._cells[home.number, row, column]

    def sheet(self, name: str, error: type[CrestlineError], where: str) -> BoardSheet:
        named = {sheet.name: sheet for sheet in self.sheets if sheet.name}
        if str(name).upper() not in named:
            remedy = nearest(name, named) if named else "This board has no name, so leave that part out."
            raise error(f"{where}: there is no board {shown(name)}. {remedy}")
        return named[str(name).upper()]

    def check_touching(self, first: int, second: int, error: type[CrestlineError], where: str, remedy: str) -> None:
        if self.grid.side_towards(first, second) is None:
            touching = ", ".join(self.names[cell] for cell in sorted(self.neighbours(first))) or "nothing"
            one, other = self.names[first], self.names[second]
            raise error(f"{where}: {one} and {other} do not touch. {remedy}: {one} touches {touching}.")

    def neighbours(self, cell: int) -> Iterator[int]:
        return (cell + step for step in self.grid.steps if cell + step in self.names)

    def within(self, cell: int, reach: int) -> list[int]:
        """The hexes no further than `reach` from one, itself included."""
        return self.cells[self.grid.distances(cell, self.cells) <= reach].tolist()  # type: ignore[no-any-return]

    def centre(self, cell: int) -> XY:
        x, y = self.centres(np.array(cell)).tolist()
        return x, y

    def towards(self, cell: int, other: int, share: float) -> list[float]:
        """The point that is a share of the way from one hex's centre to another's."""
        return [round(a + (b - a) * share, 4) for a, b in zip(self.centre(cell), self.centre(other), strict=True)]

    def centres(self, cells: Ints) -> Floats:
        return self._in_plan(self.grid.centres(cells))

    def corners(self, cells: Ints) -> Floats:
        """Six for each hex. Corners i - 1 and i are the ends of side i."""
        return self._in_plan(self.grid.centres(cells)[..., None, :] + np.array(CORNERS))

    def side_ends(self, first: int, second: int) -> tuple[XY, XY]:
        one, other = self._in_plan(self.grid.side_ends(first, second)).tolist()
        return tuple(one), tuple(other)

    def region(self, cells: Iterable[int]) -> Shape:
        """Some hexes as one shape."""
        hexagons = shapely.polygons(self.corners(np.fromiter(cells, np.int64)))
        if not len(hexagons):
            return shapely.Polygon()
        return shapely.coverage_union_all(hexagons)

    def _in_plan(self, points: Ints) -> Floats:
        east_south = (points + np.array([1, 2])) * self._stretch
        east_south = east_south if self.pointy else east_south[..., ::-1]
        plan: Floats = np.round(east_south * np.array([1, -1]) + np.array([0, self.size[1]]), 3)
        return plan + 0.0

"""Tiled hex maps as boards."""

import difflib
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from crestline.terrain_models.boards.names import hex_name
from crestline.terrain_models.boards.schema import HEX_KINDS, MOST_HEXES, MOST_LINES
from crestline.terrain_models.document.reading import parse, read_text
from crestline.terrain_models.document.schema import FORMAT
from crestline.terrain_models.errors import FileError, LimitError, QuestionError, nearest
from crestline.terrain_models.formats.common.foreign import damaged, is_on
from crestline.terrain_models.formats.common.job import Document, ImportJob
from crestline.terrain_models.formats.common.vocabulary import looked_up, words_in
from crestline.terrain_models.formats.tiled.files import Layer, read_document, tile_descriptions, tile_layers

_WORDS = {
    "clear": "clear plain grass grassland meadow field desert sand open dirt steppe",
    "slope": "slope hill",
    "hilltop": "hilltop mountain peak",
    "woods": "wood woodland forest tree jungle",
    "town": "town village city house building castle",
    "swamp": "swamp bog",
    "marsh": "marsh",
    "gully": "gully ravine",
    "ford": "ford",
    "river": "river water ocean sea lake",
    "road": "road street bridge",
}
_KIND_OF = {word: kind for kind, words in _WORDS.items() for word in words.split()}
_KINDS = ("clear", *HEX_KINDS, "road")
_COVER = {"woods", "town", "swamp", "marsh", "river"}
"""A hex has one of these on top of its slope or hilltop, so each hides the others."""

Cell = tuple[int, int]
"""A row and a column."""


def read_tiled(job: ImportJob, content: bytes) -> Document:
    tiled = read_document(job.path, content, "map")
    if tiled.get("orientation") != "hexagonal":
        raise FileError(f"{job.path}: the map is {tiled.get('orientation')}, and only a hexagonal one makes a board.")
    layers = tile_layers(job, tiled)
    corner, rows, columns = _extent(job, tiled, layers)
    axis, index = tiled.get("staggeraxis", "y"), tiled.get("staggerindex", "odd")
    if axis not in ("x", "y") or index not in ("odd", "even"):
        raise damaged(job.path, f"its stagger is {axis!r} and {index!r}, where Tiled writes x or y, and odd or even")
    flat = axis == "x"
    # Tiled counts from nought and a board from one, and an infinite map may start on either kind of line.
    second_is_shifted = (index == "odd") == (corner[1 if flat else 0] % 2 == 0)
    terrain = _terrain(job, layers, tile_descriptions(job, tiled), corner)
    board: Document = {"rows": rows, "columns": columns}
    board |= {"orientation": "flat"} if flat else {}
    board |= {} if second_is_shifted else {"stagger": "odd"}
    job.assume("A1 is the top left hex. Hexes are regular, whatever the tiles' shape, and the rules are panzerblitz.")
    if empty := rows * columns - len(terrain):
        job.assume(f"The {empty:,} hexes with no tile are clear.")
    if roads := _roads(job, {cell for cell, kinds in terrain.items() if "road" in kinds}, flat, second_is_shifted):
        board["roads"] = roads
    hexes = {kind: [hex_name(*cell) for cell in sorted(terrain) if kind in terrain[cell]] for kind in HEX_KINDS}
    board["hexes"] = {kind: names for kind, names in hexes.items() if names}
    return {"format": FORMAT, "name": job.name, "rules": "panzerblitz", "board": board}


def _extent(job: ImportJob, tiled: Document, layers: Sequence[Layer]) -> tuple[Cell, int, int]:
    """The map's top left cell, and its rows and columns. An infinite map is as large as its tiles reach."""
    cells = np.concatenate([np.empty((0, 3), np.int64), *(layer.cells for layer in layers)])
    corner, rows, columns = (0, 0), int(tiled["height"]), int(tiled["width"])
    if is_on(tiled.get("infinite")) and len(cells):
        corner = (int(cells[:, 1].min()), int(cells[:, 0].min()))
        rows, columns = int(cells[:, 1].max()) - corner[0] + 1, int(cells[:, 0].max()) - corner[1] + 1
    if max(rows, columns) > MOST_LINES or rows * columns > MOST_HEXES:
        raise LimitError(
            f"{job.path}: the map is {columns:,} × {rows:,} hexes, and a board may have {MOST_LINES} a side "
            f"and {MOST_HEXES:,} in all. Crop it in Tiled."
        )
    return corner, rows, columns


def _terrain(
    job: ImportJob, layers: Sequence[Layer], described: Mapping[int, list[str]], corner: Cell
) -> dict[Cell, set[str]]:
    """The kinds in each cell that has a tile."""
    asked = _mapping(job)
    terrain: dict[Cell, set[str]] = defaultdict(set)
    unknown, used = Counter[int](), set()
    for layer in layers:
        kinds = {}
        for tile, count in Counter(layer.cells[:, 2].tolist()).most_common():
            names = [*described.get(tile, []), layer.name]
            key = next((key for key in (str(tile), *map(str.casefold, names)) if key in asked), None)
            used.add(key)
            found = asked[key] if key else _guessed(job, tile, names)
            kinds[tile] = found
            unknown[tile] += count * (found is None)
        for column, row, tile in layer.cells.tolist():
            _paint(terrain[row - corner[0], column - corner[1]], kinds[tile])
    for key in sorted(asked.keys() - used):
        job.leave_out(f"The mapping for {key!r}", "no tile on the map has that number or name")
    if +unknown:
        listed = (
            f"{' '.join([str(n), *map(repr, described.get(n, [])[:1])])} (× {count})"
            for n, count in (+unknown).most_common(30)
        )
        job.advice.append(
            f"These tiles name no terrain, and change no hex: {', '.join(listed)}. "
            f"Say what they are with --tiles {unknown.most_common(1)[0][0]}=woods, or in a file."
        )
    for kinds_here in terrain.values():
        if "hilltop" in kinds_here:
            kinds_here.discard("slope")
    return terrain


def _paint(hex_kinds: set[str], tile: list[str] | None) -> None:
    """Lay a tile over what a hex has from lower layers. A road or a ford hides nothing, nor does an unknown tile."""
    if tile is None:
        return
    painted = set(tile) - {"clear"}
    if not painted or "river" in painted:
        hex_kinds.clear()
    elif painted & _COVER:
        hex_kinds -= _COVER
    elif painted - {"road", "ford"}:
        hex_kinds.discard("river")
    hex_kinds |= painted


def _guessed(job: ImportJob, tile: int, names: list[str]) -> list[str] | None:
    for name in names:
        if kinds := list(dict.fromkeys(filter(None, map(_kind_of, words_in(name))))):
            kinds = [kind for kind in kinds if kind != "clear"]
            job.assume(f"Tile {tile}, {name!r}, is {' and '.join(kinds) or 'clear'} (--tiles).")
            return kinds
    return None


def _kind_of(word: str) -> str | None:
    """A long word may be misspelt, as artists' file names are."""
    close = difflib.get_close_matches(word[:40], _KIND_OF, n=1, cutoff=0.92) if len(word) > 5 else []
    return looked_up(word, _KIND_OF) or (_KIND_OF[close[0]] if close else None)


def _mapping(job: ImportJob) -> dict[str, list[str]]:
    """What the user says that tiles are, by number or by name."""
    given: Any = job.options.tiles or {}
    if isinstance(given, Path):
        given = parse(read_text(given), str(given))
        given = given["tiles"] if isinstance(given.get("tiles"), dict) else given
    mapping = {}
    for key, value in given.items():
        words = [str(word).strip().lower() for word in (value if isinstance(value, list) else str(value).split("+"))]
        for word in words:
            if looked_up(word, _KIND_OF) is None:
                raise QuestionError(f"--tiles {key}: a board has no terrain {word!r}. {nearest(word, _KINDS)}")
        mapping[str(key).strip().casefold()] = [str(looked_up(word, _KIND_OF)) for word in words]
    return mapping


def _roads(job: ImportJob, cells: set[Cell], flat: bool, second_is_shifted: bool) -> list[list[str]]:
    """Roads that join every pair of neighbouring road hexes."""
    if cells:
        job.assume("Road hexes that touch are joined by road.")
    links = {
        cell: [near for near in _neighbours(cell, flat, second_is_shifted) if near in cells] for cell in sorted(cells)
    }
    for cell in (cell for cell, near in links.items() if not near):
        job.leave_out(f"The road in {hex_name(*cell)}", "it leads to no other road hex")
    roads = []
    for start in sorted(links, key=lambda cell: len(links[cell]) % 2 == 0):
        while links[start]:
            road = [start]
            while links[road[-1]]:
                road.append(links[road[-1]].pop())
                links[road[-1]].remove(road[-2])
            roads.append([hex_name(*cell) for cell in road])
    return roads


def _neighbours(cell: Cell, flat: bool, second_is_shifted: bool) -> list[Cell]:
    line, along = cell[::-1] if flat else cell
    lean = 1 if (line % 2 == 1) == second_is_shifted else -1
    near = [(line, along - 1), (line, along + 1), *((line + i, along + j) for i in (-1, 1) for j in (0, lean))]
    return [(j, i) for i, j in near] if flat else near

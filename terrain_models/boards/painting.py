"""Changing the `board` key of a document: one board's keys, or a list of them."""

import copy
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from crestline.terrain_models.boards.atlas import Atlas
from crestline.terrain_models.boards.joining import BoardSheet
from crestline.terrain_models.boards.names import hex_name
from crestline.terrain_models.boards.schema import HEX_KINDS, SIDE_KINDS
from crestline.terrain_models.boards.terrain import pair
from crestline.terrain_models.document.spelling import meant
from crestline.terrain_models.errors import QuestionError, nearest, shown


def painted(boards: Any, atlas: Atlas, place: str | Sequence[str], kinds: Sequence[str]) -> Any:
    """With just these kinds on a hex, or on the side between a pair of them."""
    is_side = isinstance(place, list | tuple) and len(place) == 2 and isinstance(place[0], str)
    cells = [atlas.find(name, QuestionError, "paint") for name in (place if is_side else [place])]
    key, known = ("hexsides", SIDE_KINDS) if is_side else ("hexes", HEX_KINDS)
    boards = copy.deepcopy(boards)
    for sheet, keys in _each(boards, atlas):
        kept: dict[str, list[Any]] = {}
        for kind, places in keys.get(key, {}).items():
            for old in places:
                if set(_cells(atlas, sheet, old if is_side else [old])) != set(cells):
                    kept.setdefault(kind, []).append(old)
        if sheet.number == atlas.addresses[cells[0]][0]:
            names = _names(atlas, sheet, cells)
            for kind in kinds:
                if (found := meant(kind, known)) is None:
                    raise QuestionError(f"paint: {key} have no kind {shown(kind)}. {nearest(kind, known)}")
                kept.setdefault(found, []).append(names if is_side else names[0])
        _put(keys, key, kept)
    return boards


def with_road(boards: Any, atlas: Atlas, cells: Sequence[int]) -> Any:
    boards = copy.deepcopy(boards)
    sheet, keys = list(_each(boards, atlas))[atlas.addresses[cells[0]][0] if cells else 0]
    keys["roads"] = [*keys.get("roads", []), _names(atlas, sheet, cells)]
    return boards


def without_road(boards: Any, atlas: Atlas, cells: Sequence[int]) -> Any:
    steps = [(cells[0], near) for near in atlas.neighbours(cells[0])] if len(cells) == 1 else pairwise(cells)
    cut = {pair(*step) for step in steps}
    boards = copy.deepcopy(boards)
    for sheet, keys in _each(boards, atlas):
        pieces = []
        for road in keys.get("roads", []):
            pieces.append([road[0]])
            for name, step in zip(road[1:], pairwise(_cells(atlas, sheet, road)), strict=True):
                if pair(*step) in cut:
                    pieces.append([])
                pieces[-1].append(name)
        _put(keys, "roads", [piece for piece in pieces if len(piece) > 1])
    return boards


def _each(boards: Any, atlas: Atlas) -> Iterator[tuple[BoardSheet, dict[str, Any]]]:
    return zip(atlas.sheets, boards if isinstance(boards, list | tuple) else [boards], strict=True)


def _cells(atlas: Atlas, sheet: BoardSheet, names: Sequence[str]) -> list[int]:
    return [atlas.find(name, QuestionError, sheet.label, sheet) for name in names]


def _names(atlas: Atlas, sheet: BoardSheet, cells: Sequence[int]) -> list[str]:
    """As they are written under one board: its own hexes without its name."""
    addresses = ((cell, *atlas.addresses[cell]) for cell in cells)
    return [
        hex_name(row, column) if number == sheet.number else atlas.names[cell]
        for cell, number, row, column in addresses
    ]


def _put(keys: dict[str, Any], key: str, value: Any) -> None:
    if value:
        keys[key] = value
    else:
        keys.pop(key, None)

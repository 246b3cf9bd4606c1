"""What stands on a table or board, ready to draw."""

import secrets
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any
from weakref import WeakKeyDictionary

from crestline.rules.boards.settings import HexFire
from crestline.rules.core.results import plain
from crestline.terrain_models.boards.board import Board
from crestline.terrain_models.boards.internals import board_terrain
from crestline.terrain_models.boards.schema import SIDE_KINDS
from crestline.terrain_models.palette import sides_of
from crestline.terrain_models.table.internals import document_of, terrain_of
from crestline.terrain_models.table.ruleset import Scales
from crestline.terrain_models.table.table import Table
from crestline.viewer.web.data.features import features_data
from crestline.viewer.web.data.kinds import hex_looks
from crestline.viewer.web.data.shapes import Data, prisms_data


@dataclass(frozen=True)
class _Drawn:
    """The part of a scene that moving a unit leaves alone. A page that has its `key` is not sent it again."""

    key: str
    parts: Data


_LEAST_COUNTER = 0.32
"""A share of a hex's width."""

_DRAWN: WeakKeyDictionary[Any, dict[Any, _Drawn]] = WeakKeyDictionary()


def scene_data(table: Table, known_terrain: str | None) -> tuple[str, Data]:
    """The key of the terrain, and the scene. The terrain is left out if that key is `known_terrain`."""
    drawn = _drawn(table)
    sides = sides_of(table)
    return drawn.key, {
        "name": table.name,
        "units_of_length": table.length_unit,
        "size": table.size,
        "contour_height": table.rules.section(Scales).contour_height,
        "sides": {side: colour for side, colour in sides.items() if side is not None},
        "units": units_data(table),
        **(dict.fromkeys(drawn.parts) if drawn.key == known_terrain else drawn.parts),
    }


def units_data(table: Table, only: Collection[str] | None = None) -> list[Data]:
    colours = sides_of(table)
    counters = table.counters if isinstance(table, Board) else None
    chart = table.rules.section(HexFire).chart if table.rules.has(HexFire) else ()
    indirect_weapons = {weapon for line in chart if line.indirect for weapon in line.weapons}
    return [
        {
            "index": index,
            "name": unit.name,
            "type": counters[index].type or unit.type if counters else unit.type,
            "side": unit.side,
            "squad": unit.squad,
            "shape": unit.shape,
            "tags": unit.tags,
            "fires_indirectly": counters[index].weapon in indirect_weapons if counters else False,
            "colour": colours[unit.side],
            "category": unit.profile.category,
            "at": unit.at,
            "z": unit.z,
            "facing": unit.facing,
            "size": _counter_size(unit.size, table) if isinstance(table, Board) else unit.size,
            "eye": unit.eye,
            "prisms": prisms_data(unit.prisms),
            "hex": counters[index].at if counters else None,
            "entry": document_of(table)["unit"][index],
        }
        for index, unit in enumerate(table.units)
        if only is None or unit.name in only
    ]


def _counter_size(size: Sequence[float], board: Board) -> list[float]:
    """A square tile. A rifleman to scale would be a speck in his hex."""
    side = max(*size[:2], _LEAST_COUNTER * board_terrain(board).atlas.hex_width)
    return [side, side, size[2]]


def _drawn(table: Table) -> _Drawn:
    settings = table.rules.settings
    crest = settings["summit_height"] if settings.get("crest") == "summit" else None
    colours = sides_of(table)
    variant = crest, *(colours[zone.side] for zone in table.zones)
    variants = _DRAWN.setdefault(board_terrain(table) if isinstance(table, Board) else terrain_of(table), {})
    if variant not in variants:
        board = _board_data(table) if isinstance(table, Board) else None
        features = [] if board else features_data(table, crest)
        variants[variant] = _Drawn(secrets.token_hex(6), {"features": features, "board": board})
    return variants[variant]


def _board_data(board: Board) -> Data:
    tops = {each.name: [*each.centre, each.height] for each in board.hexes}
    return {
        "hex_size": board_terrain(board).atlas.hex_width,
        "hexes": [
            {"name": h.name, "centre": h.centre, "corners": h.corners, "terrain": h.terrain, "z": h.height}
            for h in board.hexes
        ],
        "hexsides": plain(board.hexsides),
        "roads": [{"hexes": road, "points": [tops[name] for name in road]} for road in board.roads],
        "hex_looks": hex_looks(),
        "hexside_kinds": SIDE_KINDS,
    }

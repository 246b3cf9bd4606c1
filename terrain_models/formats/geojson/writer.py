"""A table as GeoJSON, in the table's own coordinates. It imports back as the same table."""

import json
from collections.abc import Iterator
from typing import Any

import shapely

from crestline.geometry.primitives.lattice import Shape
from crestline.terrain_models.boards.board import Board
from crestline.terrain_models.formats.common import roundtrip_metadata
from crestline.terrain_models.table.internals import source_of
from crestline.terrain_models.table.ruins import RUIN
from crestline.terrain_models.table.table import Table


def encode(table: Table) -> bytes:
    """One feature to a line: outlines as polygons, roads and the like as centre lines, units and meshes as points."""
    found = _board(table) if isinstance(table, Board) else _free_table(table)
    features = ",\n".join(
        _json({"type": "Feature", "properties": keys, "geometry": shapely.orient_polygons(shape).__geo_interface__})
        for keys, shape in found
    )
    top = _json(
        {"type": "FeatureCollection", "name": table.name, roundtrip_metadata.MARK: roundtrip_metadata.heading_of(table)}
    )
    return f'{top[:-1]}, "features": [\n{features}\n]}}\n'.encode()


def _free_table(table: Table) -> Iterator[tuple[dict[str, Any], Shape]]:
    for piece in roundtrip_metadata.pieces(table):
        yield piece.keys, piece.shape
        for part in roundtrip_metadata.ruin_parts(table, piece.number) if piece.kind == RUIN else ():
            keys = {"kind": part.kind, **(source_of(part).spelled_out or {}), "part_of": piece.name}
            shape = shapely.LineString(part.path) if part.path else part.geometry
            yield keys | {roundtrip_metadata.MARK: roundtrip_metadata.DECORATION}, shape


def _board(board: Board) -> Iterator[tuple[dict[str, Any], Shape]]:
    for cell in board.hexes:
        keys = {"kind": "hex", "name": cell.name, "terrain": list(cell.terrain), "level": cell.level}
        yield keys, shapely.Polygon(cell.corners)
    for side in board.hexsides:
        yield {"kind": "hexside", "terrain": side.kind, "between": side.between}, shapely.LineString(side.ends)
    for road in board.roads:
        yield {"kind": "road", "hexes": road}, shapely.LineString([board.hex(name).centre for name in road])
    for counter in board.counters:
        centre = shapely.Point(board.hex(counter.at).centre)
        yield {"kind": "unit", "name": counter.name, "side": counter.side, "at": counter.at}, centre


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, allow_nan=False)

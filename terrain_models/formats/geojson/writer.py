"""A table as GeoJSON, in the table's own coordinates. It imports back as the same table."""

import json
from collections.abc import Iterator
from typing import Any

import shapely

from crestline.geometry.primitives.lattice import Shape
from crestline.terrain_models.boards.board import Board
from crestline.terrain_models.formats.common import roundtrip_metadata
from crestline.terrain_models.table.table import Table


def encode(table: Table) -> bytes:
    """One feature to a line: outlines as polygons, roads and the like as centre lines, units and meshes as points."""
    found = _board(table) if isinstance(table, Board) else ((p.keys, p.shape) for p in roundtrip_metadata.pieces(table))
    features = ",\n".join(
        _json({"type": "Feature", "properties": keys, "geometry": shapely.orient_polygons(shape).__geo_interface__})
        for keys, shape in found
    )
    top = _json(
        {"type": "FeatureCollection", "name": table.name, roundtrip_metadata.MARK: roundtrip_metadata.heading_of(table)}
    )
    return f'{top[:-1]}, "features": [\n{features}\n]}}\n'.encode()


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

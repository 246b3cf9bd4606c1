"""A table as a Universal VTT map: its plan as a picture, and what blocks sight as walls. A grid square is an inch."""

import base64
import json
import math
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise

import numpy as np
import shapely
from shapely.ops import substring

from crestline.geometry.index.regions import Role
from crestline.geometry.primitives.lattice import Shape
from crestline.terrain_models.table.features import Feature, Floor, Hill, Wall, standing_shape
from crestline.terrain_models.table.internals import scale_of
from crestline.terrain_models.table.kinds import kind_named
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.wall_plans import door_stretches

_PIXELS_PER_SQUARE = 70
_MOST_PIXELS = 4096
_HIGHEST_SILL_INCHES = 2

_WALLS = (Role.BLOCK, Role.DRAPED, Role.SHELL)
_OBJECTS = (Role.GROUND, Role.OBSCURANT)


def encode(table: Table, draw: Callable[[Table, list[int], int], bytes]) -> bytes:
    """The format has no heights. Woods, smoke and contours, which can be seen into or over, are its "objects".

    `draw` makes the map's picture as a PNG, from the number of squares each way and the pixels in a square.
    """
    inch = scale_of(table).from_inches(1)
    squares = [max(math.ceil(round(side / inch, 6)), 1) for side in table.size]
    pixels = min(_PIXELS_PER_SQUARE, _MOST_PIXELS // max(squares))

    def on_grid(line: Shape) -> list[dict[str, float]]:
        points = shapely.get_coordinates(line) / (inch, -inch) + (0, squares[1])
        return [{"x": x, "y": y} for x, y in np.round(points, 6).tolist()]

    def clipped(lines: Iterable[Shape]) -> list[list[dict[str, float]]]:
        return [on_grid(part) for line in lines for part in _within(line, [side * inch for side in squares])]

    def edges(is_wanted: Callable[[Feature], bool]) -> list[list[dict[str, float]]]:
        return clipped(line for feature in filter(is_wanted, table.features) for line in _edges(feature, inch))

    windows = clipped(window for feature in table.features for window in _windows(feature, inch))
    size = {"x": squares[0], "y": squares[1]}
    return json.dumps(
        {
            "format": 0.3,
            "resolution": {"map_origin": {"x": 0, "y": 0}, "map_size": size, "pixels_per_grid": pixels},
            "line_of_sight": edges(_is_wall),
            "objects_line_of_sight": edges(_is_object),
            "portals": [_portal(*ends) for window in windows for ends in pairwise(window) if ends[0] != ends[1]],
            "environment": {"baked_lighting": True, "ambient_light": "ffffffff"},
            "lights": [],
            "image": base64.b64encode(draw(table, squares, pixels)).decode(),
        }
    ).encode()


def _is_wall(feature: Feature) -> bool:
    """A floor is one only if it is solid down to the table."""
    if isinstance(feature, Floor):
        return not feature.base
    return kind_named(feature.kind).role in _WALLS and not _is_object(feature)


def _is_object(feature: Feature) -> bool:
    kind = kind_named(feature.kind)
    return kind.role in _OBJECTS or kind.is_cloud


def _within(line: Shape, size: list[float]) -> list[Shape]:
    """The parts of a line that are on the map. Foundry's importer drops a wall that has both its ends off it."""
    top = shapely.box(0, 0, *size)
    if top.covers(line):
        return [line]
    inside = shapely.MultiLineString([part for part in shapely.get_parts(line & top) if part.length])
    return list(shapely.get_parts(shapely.line_merge(inside, directed=True)))


def _window_stretches(feature: Feature, inch: float) -> list[tuple[float, float]]:
    """Those of the ground floor."""
    openings = feature.openings if isinstance(feature, Wall) else ()
    return [(each.start, each.end) for each in openings if 0 < each.sill < _HIGHEST_SILL_INCHES * inch]


def _windows(feature: Feature, inch: float) -> Iterator[Shape]:
    return (substring(shapely.LineString(feature.path), *ends) for ends in _window_stretches(feature, inch))


def _portal(start: dict[str, float], end: dict[str, float]) -> dict[str, object]:
    """A portal that is not closed lets light through, and programs take it for a window."""
    return {
        "position": {axis: round((start[axis] + end[axis]) / 2, 6) for axis in "xy"},
        "bounds": [start, end],
        "rotation": round(math.atan2(end["y"] - start["y"], end["x"] - start["x"]), 6),
        "closed": False,
        "freestanding": False,
    }


def _between_openings(wall: Feature, inch: float) -> Iterator[Shape]:
    path = shapely.LineString(wall.path)
    reached = 0.0
    for start, end in sorted(door_stretches(wall) + _window_stretches(wall, inch)):
        if reached < start:
            yield substring(path, reached, start)
        reached = max(reached, end)
    if reached < path.length:
        yield substring(path, reached, path.length) if reached else path


def _edges(feature: Feature, inch: float) -> Iterator[Shape]:
    if kind_named(feature.kind).is_barrier:
        yield from _between_openings(feature, inch)
    elif isinstance(feature, Hill):
        yield from shapely.get_rings(shapely.get_parts([contour.geometry for contour in feature.contours]))
    else:
        yield from shapely.get_rings(shapely.get_parts(standing_shape(feature)))

"""A table as a Universal VTT map: its plan as a picture, and what blocks sight as walls. A grid square is an inch."""

import base64
import json
import math
from collections.abc import Callable, Iterator
from itertools import chain, pairwise

import numpy as np
import shapely
from shapely.ops import substring

from crestline.geometry.index.regions import Role
from crestline.geometry.primitives.lattice import Shape
from crestline.terrain_models.table.features import Feature, Floor, Hill, standing_shape
from crestline.terrain_models.table.internals import scale_of
from crestline.terrain_models.table.kinds import kind_named
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.wall_plans import door_stretches

_PIXELS_PER_SQUARE = 70
_MOST_PIXELS = 4096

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

    def edges(is_wanted: Callable[[Feature], bool]) -> list[list[dict[str, float]]]:
        return [on_grid(line) for feature in filter(is_wanted, table.features) for line in _edges(feature)]

    size = {"x": squares[0], "y": squares[1]}
    return json.dumps(
        {
            "format": 0.3,
            "resolution": {"map_origin": {"x": 0, "y": 0}, "map_size": size, "pixels_per_grid": pixels},
            "line_of_sight": edges(_is_wall),
            "objects_line_of_sight": edges(_is_object),
            "portals": [_portal(*on_grid(door)) for feature in table.features for door in _doors(feature)],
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


def _doors(feature: Feature) -> Iterator[Shape]:
    """A portal is straight, so a door that turns a corner is two."""
    for start, end in door_stretches(feature):
        corners = substring(shapely.LineString(feature.path), start, end).coords
        yield from (shapely.LineString(ends) for ends in pairwise(corners) if ends[0] != ends[1])


def _portal(start: dict[str, float], end: dict[str, float]) -> dict[str, object]:
    """It is open, as the doorway is to sight."""
    return {
        "position": {axis: round((start[axis] + end[axis]) / 2, 6) for axis in "xy"},
        "bounds": [start, end],
        "rotation": round(math.atan2(end["y"] - start["y"], end["x"] - start["x"]), 6),
        "closed": False,
        "freestanding": False,
    }


def _between_doors(wall: Feature) -> Iterator[Shape]:
    path, doors = shapely.LineString(wall.path), door_stretches(wall)
    ends = [0, *chain.from_iterable(doors), path.length]
    for start, end in zip(ends[::2], ends[1::2], strict=True):
        if start < end:
            yield substring(path, start, end) if doors else path


def _edges(feature: Feature) -> Iterator[Shape]:
    if kind_named(feature.kind).is_barrier:
        yield from _between_doors(feature)
    elif isinstance(feature, Hill):
        yield from shapely.get_rings(shapely.get_parts([contour.geometry for contour in feature.contours]))
    else:
        yield from shapely.get_rings(shapely.get_parts(standing_shape(feature)))

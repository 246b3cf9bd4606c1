"""A table as a Universal VTT map: its plan as a picture, and what blocks sight as walls. A grid square is an inch."""

import base64
import json
import math
from collections.abc import Callable, Iterator

import numpy as np
import shapely

from crestline.geometry.index.regions import Role
from crestline.geometry.primitives.lattice import Shape
from crestline.terrain_models.table.features import Feature, Hill, standing_shape
from crestline.terrain_models.table.internals import scale_of
from crestline.terrain_models.table.kinds import kind_named
from crestline.terrain_models.table.table import Table

_PIXELS_PER_SQUARE = 70
_MOST_PIXELS = 4096

_WALLS = (Role.BLOCK, Role.DRAPED, Role.SHELL)
_OBJECTS = (Role.GROUND, Role.OBSCURANT)


def encode(table: Table, draw: Callable[[Table, list[int], int], bytes]) -> bytes:
    """The format has no heights. Woods and contours, which can be seen into or over, are its "objects".

    `draw` makes the map's picture as a PNG, from the number of squares each way and the pixels in a square.
    """
    inch = scale_of(table).from_inches(1)
    squares = [max(math.ceil(round(side / inch, 6)), 1) for side in table.size]
    pixels = min(_PIXELS_PER_SQUARE, _MOST_PIXELS // max(squares))

    def walls(roles: tuple[Role, ...]) -> list[list[dict[str, float]]]:
        features = [feature for feature in table.features if kind_named(feature.kind).role in roles]
        lines = (line for feature in features for line in _edges(feature))
        grid = (shapely.get_coordinates(line) / (inch, -inch) + (0, squares[1]) for line in lines)
        return [[{"x": x, "y": y} for x, y in np.round(points, 6).tolist()] for points in grid]

    size = {"x": squares[0], "y": squares[1]}
    return json.dumps(
        {
            "format": 0.3,
            "resolution": {"map_origin": {"x": 0, "y": 0}, "map_size": size, "pixels_per_grid": pixels},
            "line_of_sight": walls(_WALLS),
            "objects_line_of_sight": walls(_OBJECTS),
            "portals": [],
            "environment": {"baked_lighting": True, "ambient_light": "ffffffff"},
            "lights": [],
            "image": base64.b64encode(draw(table, squares, pixels)).decode(),
        }
    ).encode()


def _edges(feature: Feature) -> Iterator[Shape]:
    if kind_named(feature.kind).is_barrier:
        yield shapely.LineString(feature.path)
    elif isinstance(feature, Hill):
        yield from shapely.get_rings(shapely.get_parts([contour.geometry for contour in feature.contours]))
    else:
        yield from shapely.get_rings(shapely.get_parts(standing_shape(feature)))

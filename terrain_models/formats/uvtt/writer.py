"""A table as a Universal VTT map: its plan as a picture, and what blocks sight as walls. A grid square is an inch."""

import base64
import json
import math
from collections.abc import Callable, Iterator

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import Shape
from crestline.terrain_models.table.features import Feature, Hill, Wood
from crestline.terrain_models.table.table import Table

_PIXELS_PER_SQUARE = 70
_MOST_PIXELS = 4096

_WALLS = ("building", "wall", "hedge", "mesh")
_OBJECTS = ("hill", "wood")


def encode(table: Table, draw: Callable[[Table, list[int], int], bytes]) -> bytes:
    """The format has no heights. Woods and contours, which can be seen into or over, are its "objects".

    `draw` makes the map's picture as a PNG, from the number of squares each way and the pixels in a square.
    """
    inch = table._scale.from_inches(1)
    squares = [max(math.ceil(round(side / inch, 6)), 1) for side in table.size]
    pixels = min(_PIXELS_PER_SQUARE, _MOST_PIXELS // max(squares))

    def walls(kinds: tuple[str, ...]) -> list[list[dict[str, float]]]:
        lines = (line for feature in table.features if feature.kind in kinds for line in _edges(feature))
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
    if feature.kind in ("wall", "hedge"):
        yield shapely.LineString(feature.path)
    elif isinstance(feature, Hill):
        yield from shapely.get_rings(shapely.get_parts([contour.geometry for contour in feature.contours]))
    else:
        yield from shapely.get_rings(
            shapely.get_parts(feature.foliage if isinstance(feature, Wood) else feature.geometry)
        )

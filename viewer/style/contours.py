"""The index contours, which pictures draw more heavily and label with their true elevations."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import shapely

from crestline.geometry.primitives.lattice import Shape
from crestline.terrain_models.table.internals import terrain_of
from crestline.terrain_models.table.ruleset import Scales
from crestline.terrain_models.table.table import Table
from crestline.viewer.style.captions import feet

_MOST_INDEXED = 9


class ContourLine(NamedTuple):
    """`height` is above the table top. On a stepped hill it is that of the step's top."""

    line: Shape
    height: float
    words: str


def is_index(table: Table, height: float) -> bool:
    """Every contour is one, unless there are many. Then it is every second, fourth or eighth from sea level."""
    scales = table.rules.section(Scales)
    every = 2 ** math.ceil(math.log2(max(len(terrain_of(table).ground.levels) / _MOST_INDEXED, 1)))
    above_sea = round(height / scales.contour_height) + round(scales.table_top_feet / scales.contour_feet)
    return not above_sea % every


def contours_to_label(table: Table, window: Shape, shortest: float, each: int) -> Iterator[ContourLine]:
    """The longest few lines of each index contour within a window, from the highest down."""
    ground = terrain_of(table).ground
    levels = [(level.top, level.geometry) for level in ground.terraces]
    levels += [(level.bottom, level.geometry) for level in ground.sloped_levels if level.bottom]
    for height, shape in sorted(levels, key=lambda level: -level[0]):
        if is_index(table, height):
            lines = shapely.get_parts(shapely.line_merge(shapely.clip_by_rect(shape.boundary, *window.bounds)))
            for line in sorted(lines, key=lambda line: -line.length)[:each]:
                if line.length > shortest:
                    yield ContourLine(line, height, feet(table, height))

"""How much of a table a picture shows."""

import numpy as np

from crestline.geometry.primitives.lattice import Shape
from crestline.terrain_models.table.internals import scale_of
from crestline.terrain_models.table.table import Table

Window = tuple[float, float, float, float]
"""West, south, east and north."""


def window_around(table: Table, shape: Shape, aspect: float) -> Window:
    """A view of a shape and its surroundings, `aspect` times as wide as high if the table allows."""
    size = np.array(table.size)
    if shape.is_empty:
        return (0, 0, *table.size)
    low, high = np.clip(np.reshape(shape.bounds, (2, 2)), 0, size)
    span = high - low + 2 * max(scale_of(table).from_inches(5), 0.14 * max(high - low))
    width = max(span[0], span[1] * aspect)
    span = np.minimum((width, width / aspect), size)
    west, south = np.clip((low + high - span) / 2, 0, size - span)
    return west, south, west + span[0], south + span[1]

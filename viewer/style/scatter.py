"""Where decoration goes: the same places in every picture of a table."""

import math

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import Floats, Shape

_MOST_TRIED = 40_000


def scattered(shape: Shape, spacing: float) -> Floats:
    """N × 2 points in a shape, about `spacing` apart, in loosely staggered rows."""
    if shape.is_empty:
        return np.empty((0, 2))
    west, south, east, north = shape.bounds
    spacing = max(spacing, math.sqrt((east - west) * (north - south) / _MOST_TRIED))
    x, y = np.meshgrid(np.arange(west, east + spacing, spacing), np.arange(south, north + spacing, spacing * 0.87))
    x[1::2] += spacing / 2
    points = np.column_stack([x.ravel(), y.ravel()])
    points += np.random.default_rng(0).uniform(-0.22, 0.22, points.shape) * spacing
    # A copy, because the test prepares its shape and prepared shapes cannot be shared between threads.
    inside: Floats = points[shapely.contains_xy(shapely.transform(shape, np.copy), *points.T)]
    return inside


def spaced_for(area: float, spacing: float, most: int) -> float:
    """`spacing`, widened if the area would take more than `most` points."""
    return max(spacing, math.sqrt(area / most))

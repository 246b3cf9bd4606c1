"""Polygons and prisms as lists of numbers."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import shapely
from numpy.typing import ArrayLike

from crestline.geometry.primitives.lattice import Shape
from crestline.geometry.primitives.outlines import areas
from crestline.geometry.primitives.prisms import Prism

Data = dict[str, Any]

_DECIMALS = 4
"""Finer than any screen. These numbers are only drawn."""


def numbers(values: ArrayLike) -> Any:
    return np.round(np.asarray(values, dtype=np.float64), _DECIMALS).tolist()


def polygons_data(shape: Shape) -> list[list[Any]]:
    """Each polygon's rings, the outer first, without the closing corner."""
    return [
        [numbers(shapely.get_coordinates(ring)[:-1]) for ring in shapely.get_rings(polygon)]
        for polygon in shapely.get_parts(areas(shape))
        if not polygon.is_empty
    ]


def prisms_data(prisms: Iterable[Prism]) -> list[Data]:
    return [{"polygons": polygons_data(prism.geometry), "bottom": prism.bottom, "top": prism.top} for prism in prisms]

"""Polygons and prisms as lists of numbers."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import shapely
from numpy.typing import ArrayLike

from crestline.geometry.primitives.lattice import WELD, Shape
from crestline.geometry.primitives.outlines import areas
from crestline.geometry.primitives.prisms import Prism
from crestline.geometry.primitives.reliefs import Relief
from crestline.terrain_models.table.ground import TrueShape
from crestline.terrain_models.table.internals import scale_of, terrain_of
from crestline.terrain_models.table.table import Table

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


def slope_data(relief: Relief, steps: int) -> Data:
    """What makes a prism's top slope. Without a `thickness`, its underside stays level."""
    thickness = None if relief.thickness is None else relief.thickness / steps
    return {"triangles": numbers(relief.tops / steps), "rim": numbers(relief.rim / steps), "thickness": thickness}


def shape_data(shape: TrueShape, steps: int) -> list[Data]:
    """A prism for each of a shape's own, and one with a `slope` round each relief."""
    prisms = prisms_data(shape.prisms)
    for relief in (relief for relief in shape.reliefs if len(relief.tops)):
        plan = shapely.union_all(shapely.polygons(relief.tops[..., :2].astype(np.float64))).simplify(WELD)
        top = int(relief.tops[..., 2].max()) / steps
        bounds = Prism(shapely.transform(plan, lambda corners: corners / steps), int(relief.bottoms.min()) / steps, top)
        prisms += [data | {"slope": slope_data(relief, steps)} for data in prisms_data([bounds])]
    return prisms


def laid_data(table: Table, shape: Shape) -> list[Data]:
    """The same for a shape that lies on the ground."""
    return shape_data(terrain_of(table).ground.lay(shape, 0), scale_of(table).steps)

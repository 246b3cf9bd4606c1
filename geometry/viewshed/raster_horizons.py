"""Horizon maps made from the float filter's rasters, for sloping ground that the sweep cannot take.

Each cell of the polar grid takes the least and greatest heights in the box round it, so these bounds are looser than a
sweep's. The cost is a few look-ups for each cell of the map.
"""

import math

import numpy as np
from numpy.typing import NDArray

from crestline.geometry.backend.compiling import inlined, kernel
from crestline.geometry.index.filter_index import CEILING, FLOOR, HIGHEST_QUANTUM, OPAQUE, QUANTUM_SHIFT
from crestline.geometry.index.grid import Grid, column_of, row_of
from crestline.geometry.primitives.lattice import Floats
from crestline.geometry.viewshed.horizon_map import HorizonMap, bin_width

_SLACK = 2.0


@kernel
def map_rasters(
    fine: Grid, rasters: NDArray[np.uint16], eye: Floats, depth: float, lower: HorizonMap, upper: HorizonMap
) -> None:
    """Fill in both maps, which have one shape. An obscurant blocks only beyond `depth` from both ends of a line."""
    bins, rings = lower.slopes.shape
    width, angle = lower.ring_width, bin_width(lower)
    delay = math.ceil(depth / width) + 1
    behind_obscurants = np.empty(rings)
    for number in range(bins):
        easts = -math.sin(number * angle), -math.sin((number + 1) * angle)
        norths = -math.cos(number * angle), -math.cos((number + 1) * angle)
        least = most = -math.inf
        for ring in range(rings):
            near, far = max(ring * width, 1.0), (ring + 1) * width
            west, east = _extent(eye[0], easts, near, far, angle)
            south, north = _extent(eye[1], norths, near, far, angle)
            opaque = floor = HIGHEST_QUANTUM
            ceiling = 0
            for row in range(row_of(fine, south), row_of(fine, north) + 1):
                for cell in range(
                    row * fine.columns + column_of(fine, west), row * fine.columns + column_of(fine, east) + 1
                ):
                    opaque = min(opaque, int(rasters[OPAQUE, cell]))
                    floor = min(floor, int(rasters[FLOOR, cell]))
                    ceiling = max(ceiling, int(rasters[CEILING, cell]))

            most = max(most, math.inf if ceiling == HIGHEST_QUANTUM else _steepest(ceiling, eye[2], near, far))
            upper.slopes[number, ring] = most
            if ring >= delay:
                least = max(least, behind_obscurants[ring - delay])
            lower.slopes[number, ring] = least
            least = max(least, _steepest(floor, eye[2] + _SLACK, near, far))
            is_beyond_depth = near > depth + _SLACK
            behind_obscurants[ring] = _steepest(opaque, eye[2] + _SLACK, near, far) if is_beyond_depth else -math.inf


@inlined
def _extent(origin: float, sides: tuple[float, float], near: float, far: float, angle: float) -> tuple[float, float]:
    """The least and greatest of one coordinate over a cell of the map, whose far arc bulges a little."""
    play = far * angle * angle / 8 + _SLACK
    least, most = min(sides), max(sides)
    return origin + min(least * near, least * far) - play, origin + max(most * near, most * far) + play


@inlined
def _steepest(quanta: int, eye: float, near: float, far: float) -> float:
    rise = (quanta << QUANTUM_SHIFT) - eye
    return rise / near if rise > 0 else rise / far

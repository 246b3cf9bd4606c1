"""The first filter: a few probes of the height rasters, which prove most blocked lines blocked.

A probe that is under the opaque raster is in a solid or an obscurant. Probes are kept further from both ends than an
obscurant can be seen into, so whatever a probe is in blocks the line. These filters never prove a line clear.
"""

import math

import numpy as np

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.index.filter_index import OPAQUE, QUANTUM_SHIFT, FilterIndex
from crestline.geometry.index.grid import cell_of, cells_met, rows_met
from crestline.geometry.primitives.lines import Line

_PROBES = 12
_FIXED_POINT = 16
"""Places on a line are whole 65,536ths of it, so that the points probed are exact."""
_WHOLE_LINE = 1 << _FIXED_POINT
_HALF_LINE = _WHOLE_LINE // 2
_SLACK = 2
"""Steps that cover all rounding."""
_MOST_CUTS = 96


@inlined
def is_buried(index: FilterIndex, line: Line, depth: int) -> bool:
    """Whether a probe proves a line blocked. Both ends must be on the table. It has no branch to mispredict."""
    at_least_as_long = max(abs(line.ux), abs(line.uy), 1)
    inset = min(int((depth + _SLACK) * float(_WHOLE_LINE) / at_least_as_long) + 1, _HALF_LINE)
    spacing = (_WHOLE_LINE - 2 * inset) // (_PROBES - 1)
    x = (line.x << _FIXED_POINT) + inset * line.ux
    y = (line.y << _FIXED_POINT) + inset * line.uy
    z = (line.z << _FIXED_POINT) + inset * line.uz
    cell_shift = index.fine.shift + _FIXED_POINT
    opaque = index.rasters[OPAQUE]
    sign_bits = 0
    for _ in range(_PROBES):
        cell = np.uint64((y >> cell_shift) * index.fine.columns + (x >> cell_shift))
        sign_bits |= (z >> (QUANTUM_SHIFT + _FIXED_POINT)) - int(opaque[cell])
        x, y, z = x + spacing * line.ux, y + spacing * line.uy, z + spacing * line.uz
    return (sign_bits < 0) & (inset < _HALF_LINE)


@inner
def fan_is_buried(
    index: FilterIndex, eye: tuple[int, int, int], x: int, y: int, top: int, radius: float, depth: int, raster: int
) -> bool:
    """Whether one of a few cuts across all the lines from an eye to an upright cylinder is wholly under a raster."""
    eye_x, eye_y, eye_z = eye
    heights = index.rasters[raster]
    distance = math.sqrt(float(x - eye_x) ** 2 + float(y - eye_y) ** 2)
    nearest, furthest = float(depth + _SLACK), distance - radius - depth - _SLACK
    if furthest <= nearest:
        return False
    east, north = (x - eye_x) / distance, (y - eye_y) / distance
    rise = top - eye_z
    steepest = max(rise / (distance - radius), rise / (distance + radius))
    tan_half_angle = radius / math.sqrt(distance * distance - radius * radius)
    cuts = min(int(furthest - nearest) >> index.fine.shift, _MOST_CUTS) + 1
    for cut in range(cuts + 1):
        along = nearest + (furthest - nearest) * cut / cuts
        middle_x, middle_y = eye_x + along * east, eye_y + along * north
        fan_top = int(eye_z + along * steepest + _SLACK) >> QUANTUM_SHIFT
        if fan_top >= heights[cell_of(index.fine, middle_x, middle_y)]:
            continue
        half_x, half_y = -north * along * tan_half_angle, east * along * tan_half_angle
        right_x, right_y = middle_x - half_x, middle_y - half_y
        left_x, left_y = middle_x + half_x, middle_y + half_y
        is_under = True
        first_row, end_row = rows_met(index.fine, right_y, left_y, 0.0)
        for row in range(first_row, end_row):
            first_cell, end_cell = cells_met(index.fine, row, right_x, right_y, left_x, left_y, 0.0)
            for cell in range(first_cell, end_cell):
                is_under &= fan_top < heights[cell]
        if is_under:
            return True
    return False

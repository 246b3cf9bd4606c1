"""A filter that proves most hidden bodies hidden, without measuring their silhouettes.

                   #|#
           . - ' ' #|# ' ' - . +------+      In plan. Each wedge of the lines from the eye to the body has a cut
    eye  o - - - - - - - -%|%- | body |      across it that lies wholly in something: the upper one in a wall,
           ' - . . . . . .%|%. +------+      and the lower one in a wood.

A cut is in something if every cell of a height raster that it meets is higher than the wedge's top there. Cuts are kept
further from both ends than that thing can be seen into, so it blocks every line of the wedge. The whole view is tried
as one wedge first, and a wedge with no such cut is halved, a few times at most. The filter never proves a body seen.
"""

from typing import NamedTuple

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.exposure.view_axis import SLACK, ViewAxis, axis_towards, bearings_of, front_between
from crestline.geometry.index.filter_index import FLOOR, OPAQUE, QUANTUM_SHIFT, FilterIndex
from crestline.geometry.index.grid import cell_of, cells_met, rows_met
from crestline.geometry.primitives import bodies
from crestline.geometry.primitives.lattice import Ints
from crestline.geometry.primitives.lines import Line
from crestline.geometry.raycast.obscurants import Depths

_MOST_CUTS = 96
_CUT_STRIDE = 8
"""Every eighth cut is tried first, so that something broad is found soon."""
_NARROWEST_WEDGES = 16
"""The view is divided into no more wedges than this power of two."""


class _Wedge(NamedTuple):
    """The lines between two bearings that rise no more steeply than a slope."""

    right: float
    left: float
    slope: float


@inner
def body_is_buried(index: FilterIndex, to_top: Line, body: Ints, depths: Depths, only_hard: bool) -> bool:
    """Whether the rasters prove that none of a body shows to an eye at the start of a line."""
    axis = axis_towards(to_top, body)
    radius = bodies.outer_radius(body)
    if axis.distance <= radius + 2 * SLACK:
        return False
    rise = body[bodies.Z] + body[bodies.HEIGHT] - axis.z
    rightmost, leftmost = bearings_of(axis, body, bodies.LOWER)
    narrowest = (leftmost - rightmost) / _NARROWEST_WEDGES
    done = 0
    size = _NARROWEST_WEDGES
    while done < _NARROWEST_WEDGES:
        right = rightmost + done * narrowest
        left = right + size * narrowest
        front = front_between(axis, body, bodies.LOWER, right, left) - SLACK
        wedge = _Wedge(right, left, max(rise / front, rise / (axis.distance + radius + SLACK)))
        if _wedge_is_buried(index, axis, wedge, front, depths, only_hard):
            done += size
            size = done & -done  # The largest wedge that starts here.
        elif size == 1:
            return False
        else:
            size //= 2
    return True


@inlined
def _wedge_is_buried(
    index: FilterIndex, axis: ViewAxis, wedge: _Wedge, front: float, depths: Depths, only_hard: bool
) -> bool:
    """Near its ends, where an obscurant can be seen into, only a hard solid will do."""
    hard_depth = float(max(depths.enclosure, 0) + SLACK)
    soft_depth = max(float(depths.obscurant + SLACK), hard_depth)
    if only_hard or front <= 2 * soft_depth:
        return _has_buried_cut(index, FLOOR, axis, wedge, hard_depth, front - hard_depth)
    return (
        _has_buried_cut(index, OPAQUE, axis, wedge, soft_depth, front - soft_depth)
        or _has_buried_cut(index, FLOOR, axis, wedge, hard_depth, soft_depth)
        or _has_buried_cut(index, FLOOR, axis, wedge, front - soft_depth, front - hard_depth)
    )


@inner
def _has_buried_cut(
    index: FilterIndex, raster: int, axis: ViewAxis, wedge: _Wedge, nearest: float, furthest: float
) -> bool:
    """Whether one of some evenly spaced cuts across a wedge is wholly under a raster."""
    if furthest <= nearest:
        return False
    heights = index.rasters[raster]
    gaps = min(int(furthest - nearest) >> index.fine.shift, _MOST_CUTS - 1) + 1
    spacing = (furthest - nearest) / gaps
    right_east, right_north = axis.east - wedge.right * axis.north, axis.north + wedge.right * axis.east
    left_east, left_north = axis.east - wedge.left * axis.north, axis.north + wedge.left * axis.east
    for first in range(_CUT_STRIDE):
        for cut in range(first, gaps + 1, _CUT_STRIDE):
            along = nearest + cut * spacing
            top = int(axis.z + along * wedge.slope + SLACK) >> QUANTUM_SHIFT
            right_x, right_y = axis.x + along * right_east, axis.y + along * right_north
            if top >= heights[cell_of(index.fine, right_x, right_y)]:
                continue
            left_x, left_y = axis.x + along * left_east, axis.y + along * left_north
            if top >= heights[cell_of(index.fine, left_x, left_y)]:
                continue
            is_under = True
            first_row, end_row = rows_met(index.fine, right_y, left_y, SLACK)
            for row in range(first_row, end_row):
                first_cell, end_cell = cells_met(index.fine, row, right_x, right_y, left_x, left_y, SLACK)
                for cell in range(first_cell, end_cell):
                    is_under &= top < heights[cell]
            if is_under:
                return True
    return False

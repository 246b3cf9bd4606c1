"""A filter that proves most hidden bodies hidden, without measuring their silhouettes.

                   #|#
           . - ' ' #|# ' ' - . +------+      In plan. Each wedge of the lines from the eye to the body has a cut
    eye  o - - - - - - - -%|%- | body |      across it that lies wholly in something: the upper one in a wall,
           ' - . . . . . .%|%. +------+      and the lower one in a wood.

A cut is in something if every cell of a height raster that it meets is higher than the wedge's top there. Cuts are kept
further from both ends than that thing can be seen into, so it blocks every line of the wedge. The whole view is tried
as one wedge first, and a wedge with no such cut is halved, a few times at most. The filter never proves a body seen.
"""

import math
from typing import NamedTuple

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.index.filter_index import FLOOR, OPAQUE, QUANTUM_SHIFT, FilterIndex
from crestline.geometry.index.grid import cell_of, cells_met, rows_met
from crestline.geometry.primitives import bodies
from crestline.geometry.primitives.lattice import Ints
from crestline.geometry.primitives.lines import Line
from crestline.geometry.raycast.obscurants import Depths

_SLACK = 4
"""Steps that cover all rounding."""
_MOST_CUTS = 96
_CUT_STRIDE = 8
"""Every eighth cut is tried first, so that something broad is found soon."""
_NARROWEST_WEDGES = 16
"""The view is divided into no more wedges than this power of two."""


class _Axis(NamedTuple):
    """From an eye to a body's centre. Distances are measured along it, and a bearing is the tangent of its angle."""

    x: int
    y: int
    z: int
    east: float
    north: float
    distance: float


class _Wedge(NamedTuple):
    """The lines between two bearings that rise no more steeply than a slope."""

    right: float
    left: float
    slope: float


@inner
def body_is_buried(index: FilterIndex, to_top: Line, body: Ints, depths: Depths, only_hard: bool) -> bool:
    """Whether the rasters prove that none of a body shows, up to the height at which the line `to_top` ends."""
    east, north = float(body[bodies.X] - to_top.x), float(body[bodies.Y] - to_top.y)
    distance = math.sqrt(east * east + north * north)
    radius = bodies.outer_radius(body)
    if distance <= radius + 2 * _SLACK:
        return False
    axis = _Axis(to_top.x, to_top.y, to_top.z, east / distance, north / distance, distance)
    rightmost, leftmost = _bearings_of(axis, body)
    narrowest = (leftmost - rightmost) / _NARROWEST_WEDGES
    done = 0
    size = _NARROWEST_WEDGES
    while done < _NARROWEST_WEDGES:
        right = rightmost + done * narrowest
        left = right + size * narrowest
        front = _front_between(axis, body, right, left) - _SLACK
        wedge = _Wedge(right, left, max(to_top.uz / front, to_top.uz / (distance + radius + _SLACK)))
        if _wedge_is_buried(index, axis, wedge, front, depths, only_hard):
            done += size
            size = done & -done  # The largest wedge that starts here.
        elif size == 1:
            return False
        else:
            size //= 2
    return True


@inlined
def _corner_of(axis: _Axis, body: Ints, number: int) -> tuple[float, float]:
    """The distance and bearing of a corner of a body's box."""
    x, y = bodies.box_corner(body, bodies.LOWER, number)
    along = axis.distance + x * axis.east + y * axis.north
    return along, (y * axis.east - x * axis.north) / along


@inlined
def _bearings_of(axis: _Axis, body: Ints) -> tuple[float, float]:
    """The body's least and greatest bearing."""
    if bodies.is_round(body):
        radius = float(body[bodies.RADIUS])
        half = radius / math.sqrt(axis.distance * axis.distance - radius * radius)
        return -half, half
    right = left = 0.0
    for number in range(4):
        _, bearing = _corner_of(axis, body, number)
        right = min(right, bearing)
        left = max(left, bearing)
    return right, left


@inlined
def _front_between(axis: _Axis, body: Ints, right: float, left: float) -> float:
    """A distance that none of the body between two bearings is nearer than."""
    nearest = axis.distance - bodies.outer_radius(body)
    if bodies.is_round(body) or bodies.has_mesh(body):
        return nearest
    # The nearest point of a box is a corner within the wedge, or is on one of the wedge's sides.
    front = math.inf
    for number in range(4):
        along, bearing = _corner_of(axis, body, number)
        if right - _SLACK / along <= bearing <= left + _SLACK / along:
            front = min(front, along)
    eye_x, eye_y = float(axis.x - body[bodies.X]), float(axis.y - body[bodies.Y])
    for bearing in (right, left):
        # This direction goes one step along the axis, so the chord is measured along the axis too.
        east, north = axis.east - bearing * axis.north, axis.north + bearing * axis.east
        chord = bodies.chord(body, bodies.LOWER, eye_x, eye_y, east, north)
        if chord.enter <= chord.leave:
            front = min(front, chord.enter)
    return nearest if front == math.inf else front


@inlined
def _wedge_is_buried(
    index: FilterIndex, axis: _Axis, wedge: _Wedge, front: float, depths: Depths, only_hard: bool
) -> bool:
    """Near its ends, where an obscurant can be seen into, only a hard solid will do."""
    hard_depth = float(max(depths.enclosure, 0) + _SLACK)
    soft_depth = max(float(depths.obscurant + _SLACK), hard_depth)
    if only_hard or front <= 2 * soft_depth:
        return _has_buried_cut(index, FLOOR, axis, wedge, hard_depth, front - hard_depth)
    return (
        _has_buried_cut(index, OPAQUE, axis, wedge, soft_depth, front - soft_depth)
        or _has_buried_cut(index, FLOOR, axis, wedge, hard_depth, soft_depth)
        or _has_buried_cut(index, FLOOR, axis, wedge, front - soft_depth, front - hard_depth)
    )


@inner
def _has_buried_cut(
    index: FilterIndex, raster: int, axis: _Axis, wedge: _Wedge, nearest: float, furthest: float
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
            top = int(axis.z + along * wedge.slope + _SLACK) >> QUANTUM_SHIFT
            right_x, right_y = axis.x + along * right_east, axis.y + along * right_north
            if top >= heights[cell_of(index.fine, right_x, right_y)]:
                continue
            left_x, left_y = axis.x + along * left_east, axis.y + along * left_north
            if top >= heights[cell_of(index.fine, left_x, left_y)]:
                continue
            is_under = True
            first_row, end_row = rows_met(index.fine, right_y, left_y, _SLACK)
            for row in range(first_row, end_row):
                first_cell, end_cell = cells_met(index.fine, row, right_x, right_y, left_x, left_y, _SLACK)
                for cell in range(first_cell, end_cell):
                    is_under &= top < heights[cell]
            if is_under:
                return True
    return False

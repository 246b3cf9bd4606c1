"""The plan as an eye that faces a body sees it, for the filters that prove a body hidden."""

import math
from typing import NamedTuple

from crestline.geometry.backend.compiling import inlined
from crestline.geometry.primitives import bodies
from crestline.geometry.primitives.lattice import Ints
from crestline.geometry.primitives.lines import Line

SLACK = 4
"""Steps that cover all rounding."""


class ViewAxis(NamedTuple):
    """From an eye to a body's centre. Distances are measured along it, and a bearing is the tangent of its angle."""

    x: int
    y: int
    z: int
    east: float
    north: float
    distance: float


@inlined
def axis_towards(from_eye: Line, body: Ints) -> ViewAxis:
    """The eye is at the start of a line."""
    east, north = float(body[bodies.X] - from_eye.x), float(body[bodies.Y] - from_eye.y)
    distance = max(math.sqrt(east * east + north * north), 1.0)
    return ViewAxis(from_eye.x, from_eye.y, from_eye.z, east / distance, north / distance, distance)


@inlined
def on_axis(axis: ViewAxis, x: float, y: float) -> tuple[float, float]:
    """How far a place is along the axis, and how far to the left of it."""
    east, north = x - axis.x, y - axis.y
    return east * axis.east + north * axis.north, north * axis.east - east * axis.north


@inlined
def _corner_of(axis: ViewAxis, body: Ints, box: int, number: int) -> tuple[float, float]:
    """The distance and bearing of a corner of one of a body's boxes."""
    x, y = bodies.box_corner(body, box, number)
    along = axis.distance + x * axis.east + y * axis.north
    return along, (y * axis.east - x * axis.north) / along


@inlined
def bearings_of(axis: ViewAxis, body: Ints, box: int) -> tuple[float, float]:
    """The least and greatest bearing of a part of a body. The lower part bounds the whole."""
    if bodies.is_round(body):
        radius = float(body[bodies.RADIUS])
        half = radius / math.sqrt(axis.distance * axis.distance - radius * radius)
        return -half, half
    right = left = 0.0
    for number in range(4):
        _, bearing = _corner_of(axis, body, box, number)
        right = min(right, bearing)
        left = max(left, bearing)
    return right, left


@inlined
def front_between(axis: ViewAxis, body: Ints, box: int, right: float, left: float) -> float:
    """A distance that none of a part between two bearings is nearer than."""
    nearest = axis.distance - bodies.outer_radius(body)
    if bodies.is_round(body) or bodies.has_mesh(body):
        return nearest
    # The nearest point of a box is a corner within the wedge, or is on one of the wedge's sides.
    front = math.inf
    for number in range(4):
        along, bearing = _corner_of(axis, body, box, number)
        if right - SLACK / along <= bearing <= left + SLACK / along:
            front = min(front, along)
    eye_x, eye_y = float(axis.x - body[bodies.X]), float(axis.y - body[bodies.Y])
    for bearing in (right, left):
        # This direction goes one step along the axis, so the chord is measured along the axis too.
        east, north = axis.east - bearing * axis.north, axis.north + bearing * axis.east
        chord = bodies.chord(body, box, eye_x, eye_y, east, north)
        if chord.enter <= chord.leave:
            front = min(front, chord.enter)
    return nearest if front == math.inf else front

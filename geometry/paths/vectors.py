"""Points and directions in the plane, for kernels. Once compiled they cost no more than two loose floats."""

import math
from typing import NamedTuple

from crestline.geometry.backend.compiling import inlined


class Vec2(NamedTuple):
    x: float
    y: float


@inlined
def minus(a: Vec2, b: Vec2) -> Vec2:
    return Vec2(a.x - b.x, a.y - b.y)


@inlined
def point_along(start: Vec2, edge: Vec2, share: float) -> Vec2:
    """The point that lies a share of the way along an edge."""
    return Vec2(start.x + share * edge.x, start.y + share * edge.y)


@inlined
def dot(a: Vec2, b: Vec2) -> float:
    return a.x * b.x + a.y * b.y


@inlined
def cross(a: Vec2, b: Vec2) -> float:
    """Positive if `b` points to the left of `a`, and negative if it points to the right."""
    return a.x * b.y - a.y * b.x


@inlined
def norm(a: Vec2) -> float:
    """The length. This is several times quicker than `math.hypot`, and lattice coordinates cannot overflow it."""
    return math.sqrt(a.x * a.x + a.y * a.y)


@inlined
def distance(a: Vec2, b: Vec2) -> float:
    return norm(minus(a, b))

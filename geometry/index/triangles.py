"""Triangles on the lattice, and vector arithmetic whose signs are exact."""

from typing import NamedTuple, TypeAlias

import numpy as np

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.backend.integers import cross, wide
from crestline.geometry.primitives.lattice import Ints

Vector: TypeAlias = tuple[int, int, int]

_ROUNDING = 1e-14
"""More than the relative error of a sum of three float products."""


class Triangle(NamedTuple):
    a: Vector
    b: Vector
    c: Vector


@inner
def corner(triangles: Ints, triangle: int, number: int, origin: Vector) -> Vector:
    """One corner of a triangle's row, from an origin. The numbers go round: corner 3 is corner 0."""
    first = 3 * (number % 3)
    x, y, z = triangles[triangle, first], triangles[triangle, first + 1], triangles[triangle, first + 2]
    return x - origin[0], y - origin[1], z - origin[2]


@inlined
def triangle_from(triangles: Ints, triangle: int, origin: Vector) -> Triangle:
    return Triangle(
        corner(triangles, triangle, 0, origin),
        corner(triangles, triangle, 1, origin),
        corner(triangles, triangle, 2, origin),
    )


@inner
def minus(a: Vector, b: Vector) -> Vector:
    return a[0] - b[0], a[1] - b[1], a[2] - b[2]


@inner
def cross_product(a: Vector, b: Vector) -> Vector:
    return cross(a[1], a[2], b[1], b[2]), cross(a[2], a[0], b[2], b[0]), cross(a[0], a[1], b[0], b[1])


@inner
def dot_product(a: Vector, b: Vector) -> float:
    """A float whose sign is exact. Wide integers are used only when rounding could have changed it."""
    x, y, z = float(a[0]) * b[0], float(a[1]) * b[1], float(a[2]) * b[2]
    if abs(x + y + z) > _ROUNDING * (abs(x) + abs(y) + abs(z)):
        return x + y + z
    exact = wide(a[0]) * b[0] + wide(a[1]) * b[1] + wide(a[2]) * b[2]
    sign = int(exact > 0) - int(exact < 0)
    return max(abs(x + y + z), 1.0) * sign


@inner
def normal_of(triangle: Triangle) -> Vector:
    return cross_product(minus(triangle.b, triangle.a), minus(triangle.c, triangle.a))


@inner
def is_near_origin(triangle: Triangle, slack: float) -> bool:
    """Whether the origin is within `slack` of both a triangle's plane and its bounding box."""
    a, b, c = triangle
    for axis in range(3):
        if min(a[axis], b[axis], c[axis]) > slack or max(a[axis], b[axis], c[axis]) < -slack:
            return False
    normal = normal_of(triangle)
    squared_length = float(normal[0]) ** 2 + float(normal[1]) ** 2 + float(normal[2]) ** 2
    return dot_product(normal, a) ** 2 <= slack**2 * squared_length


@inner
def meets_in_plane(triangle: Triangle, way: Vector) -> bool:
    """Whether the segment from the origin to `way`, which lies in a triangle's plane, meets the triangle.

    This is the separating axis test: they meet unless a side of the triangle, or the segment itself, keeps them apart.
    """
    a, b, c = triangle
    normal = normal_of(triangle)
    corners_to_one_side = 0
    for start, end in ((a, b), (b, c), (c, a)):
        side = minus(end, start)
        origin_inward = dot_product(cross_product(start, side), normal)
        far_end_inward = dot_product(cross_product(minus(start, way), side), normal)
        if max(origin_inward, far_end_inward) < 0:
            return False
        corners_to_one_side += int(np.sign(dot_product(cross_product(way, start), normal)))
    return abs(corners_to_one_side) < 3


def twin_sides(corners: Ints) -> Ints:
    """For each side of each triangle, the side of another that runs back along it, or −1.

    `corners` is N × 3 rows, which are the same corner if they are equal. Sides are numbered three to a triangle.
    """
    if not len(corners):
        return np.zeros((0, 3), np.int64)
    starts = np.unique(corners.reshape(-1, corners.shape[2]), axis=0, return_inverse=True)[1].reshape(-1, 3)
    ends = np.roll(starts, -1, axis=1)
    forwards, backwards = (starts * starts.size + ends).ravel(), (ends * starts.size + starts).ravel()
    order = np.argsort(forwards)
    found = order[np.searchsorted(forwards, backwards, sorter=order) % len(order)]
    return np.where(forwards[found] == backwards, found, -1).reshape(-1, 3)

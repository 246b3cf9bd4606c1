"""The height of a relief over a point. It is rounded up to a whole step, so that no foot is ever buried."""

import numpy as np
from numpy.typing import NDArray

from crestline.geometry.backend.compiling import inlined, inner, kernel
from crestline.geometry.backend.integers import cross
from crestline.geometry.index.bvh import MESH_REGION, RELIEF, RELIEF_TOP, Box, box_of, visit
from crestline.geometry.index.regions import Role
from crestline.geometry.index.triangles import Triangle, dot_product, normal_of, triangle_from
from crestline.geometry.primitives.lattice import HIGHEST, LOWEST, Ints

THE_GROUND, EVERY_RELIEF = -1, -2
"""These stand for the regions of all the hills, and for all regions."""
NO_RELIEF, IN_DOUBT = -3, -4
_GROUND = int(Role.GROUND)


@inner
def relief_height(triangles: Ints, nodes: Ints, roles: Ints, region: int, x: int, y: int) -> int:
    """That of one relief, or the highest of several; or 0 if there is none. `roles` has each region's role."""
    height = 0
    node = 0
    while node < len(nodes):
        node, leaf = visit(nodes, node, _may_rise_over(box_of(nodes, node), x, y, height))
        for number in leaf:
            owner = triangles[number, MESH_REGION]
            is_wanted = roles[owner] == _GROUND if region == THE_GROUND else region in (owner, EVERY_RELIEF)
            if is_wanted and triangles[number, RELIEF] == RELIEF_TOP:
                triangle = triangle_from(triangles, number, (x, y, 0))
                if _covers_origin(triangle):
                    height = max(height, _height_over_origin(triangle))
    return height


@inner
def relief_round(triangles: Ints, nodes: Ints, x: int, y: int, z: int) -> int:
    """The region of the one relief whose top is over a point; `NO_RELIEF`; or, with two or at a top, `IN_DOUBT`."""
    found = NO_RELIEF
    node = 0
    while node < len(nodes):
        node, leaf = visit(nodes, node, _may_rise_over(box_of(nodes, node), x, y, z - 1))
        for number in leaf:
            triangle = triangle_from(triangles, number, (x, y, z))
            if triangles[number, RELIEF] != RELIEF_TOP or not _covers_origin(triangle):
                continue
            over = dot_product(normal_of(triangle), triangle.a)
            if over == 0 or (over > 0 and found not in (NO_RELIEF, triangles[number, MESH_REGION])):
                return IN_DOUBT
            if over > 0:
                found = triangles[number, MESH_REGION]
    return found


@kernel
def raise_to_triangles(heights: NDArray[np.float32], xs: Ints, ys: Ints, triangles: Ints) -> None:
    """Raise a raster to N × 3 × 3 corners of triangles, by scan conversion. Only these heights are not exact."""
    for corners in triangles:
        (ax, ay, az), (bx, by, bz), (cx, cy, cz) = corners[0], corners[1], corners[2]
        area = float(cross(bx - ax, by - ay, cx - ax, cy - ay))
        for row in range(np.searchsorted(ys, min(ay, by, cy)), np.searchsorted(ys, max(ay, by, cy) + 1)):
            y = ys[row]
            west, east = _row_across(corners, y)
            for column in range(np.searchsorted(xs, west), np.searchsorted(xs, east + 1)):
                x = xs[column]
                of_a = cross(bx - x, by - y, cx - x, cy - y)
                of_b = cross(cx - x, cy - y, ax - x, ay - y)
                of_c = cross(ax - x, ay - y, bx - x, by - y)
                if min(of_a, of_b, of_c) >= 0:
                    height = (float(of_a) * az + float(of_b) * bz + float(of_c) * cz) / area
                    heights[row, column] = max(heights[row, column], height)


@inlined
def _row_across(corners: Ints, y: int) -> tuple[int, int]:
    """The west and east ends of a triangle in one row that meets it, each a step too far."""
    west, east = HIGHEST, LOWEST
    for side in range(3):
        start, end = corners[side], corners[(side + 1) % 3]
        if start[1] != end[1] and min(start[1], end[1]) <= y <= max(start[1], end[1]):
            x = start[0] + (end[0] - start[0]) * (y - start[1]) // (end[1] - start[1])
            west, east = min(west, x - 1), max(east, x + 1)
    return west, east


@inlined
def _may_rise_over(box: Box, x: int, y: int, height: int) -> bool:
    return box.high[2] > height and box.low[0] <= x <= box.high[0] and box.low[1] <= y <= box.high[1]


@inlined
def _covers_origin(triangle: Triangle) -> bool:
    """In plan, with its outline. The triangle faces up, so its corners run anticlockwise."""
    a, b, c = triangle
    return min(cross(a[0], a[1], b[0], b[1]), cross(b[0], b[1], c[0], c[1]), cross(c[0], c[1], a[0], a[1])) >= 0


@inlined
def _height_over_origin(triangle: Triangle) -> int:
    """Floats find the nearest whole height, and an exact sign says whether the plane is above that."""
    a, b, c = triangle
    weighted = (
        float(cross(b[0], b[1], c[0], c[1])) * a[2]
        + float(cross(c[0], c[1], a[0], a[1])) * b[2]
        + float(cross(a[0], a[1], b[0], b[1])) * c[2]
    )
    normal = normal_of(triangle)
    nearest = round(weighted / normal[2])
    return nearest + int(dot_product(normal, (a[0], a[1], a[2] - nearest)) > 0)

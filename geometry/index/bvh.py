"""Triangle meshes on the lattice: their tree of boxes, and exactly where a line meets them."""

import math

import numpy as np

from crestline.geometry.backend.compiling import inner, kernel
from crestline.geometry.backend.integers import compare_products, cross, wide
from crestline.geometry.index.workspace import IGNORED
from crestline.geometry.primitives.lattice import Ints
from crestline.geometry.raycast.crossings import EDGE, ON_MESH, PART, WHOLE
from crestline.geometry.raycast.touching import Line, add_arc, end_on

MESH_REGION, CLOSED = 9, 10
"""The columns of a triangle after its three corners. The corners of a closed mesh run anticlockwise from outside."""
TRIANGLE_COLUMNS, NODE_COLUMNS = 11, 9
FIRST, END, SKIP = 6, 7, 8
"""The columns of a node after its box. Nodes are in depth-first order; `SKIP` is the one after its descendants."""
_LEAF = 4

Vector = tuple[int, int, int]


def build_tree(triangles: Ints) -> tuple[Ints, Ints]:
    """The triangles in Morton order, and the tree of boxes over them."""
    if not len(triangles):
        return triangles, np.zeros((0, NODE_COLUMNS), np.int64)
    centres = triangles[:, 0:3] + triangles[:, 3:6] + triangles[:, 6:9]
    centres -= centres.min(axis=0)
    centres >>= max(int(centres.max()).bit_length() - 20, 0)
    codes = np.zeros(len(centres), np.int64)
    for bit in range(20):
        codes |= (((centres >> bit) & 1) << np.arange(3 * bit, 3 * bit + 3)).sum(axis=1)
    order = np.argsort(codes, kind="stable")
    triangles = np.ascontiguousarray(triangles[order])
    nodes = np.zeros((2 * len(triangles), NODE_COLUMNS), np.int64)
    return triangles, nodes[: _grow(triangles, codes[order], nodes)].copy()


@kernel
def _grow(triangles: Ints, codes: Ints, nodes: Ints) -> int:
    """Split each range where its highest differing bit turns over, then fit the boxes from the leaves up."""
    waiting = np.zeros((256, 2), np.int64)
    waiting[0, 1] = len(triangles)
    depth, count = 1, 0
    while depth:
        depth -= 1
        first, end = waiting[depth, 0], waiting[depth, 1]
        nodes[count, FIRST], nodes[count, END] = first, end
        count += 1
        if end - first > _LEAF:
            middle, differing = (first + end) // 2, codes[first] ^ codes[end - 1]
            if differing:
                middle = first + 1
                while codes[middle] ^ codes[first] < codes[middle] ^ codes[end - 1]:
                    middle += 1
            waiting[depth, 0], waiting[depth + 1, 0], waiting[depth + 1, 1] = middle, first, middle
            depth += 2
    for node in range(count - 1, -1, -1):
        leaf = nodes[node, END] - nodes[node, FIRST] <= _LEAF
        second = 0 if leaf else nodes[node + 1, SKIP]
        nodes[node, SKIP] = node + 1 if leaf else nodes[second, SKIP]
        for axis in range(3):
            if leaf:
                low = high = triangles[nodes[node, FIRST], axis]
                for triangle in range(nodes[node, FIRST], nodes[node, END]):
                    for field in range(axis, 9, 3):
                        low, high = min(low, triangles[triangle, field]), max(high, triangles[triangle, field])
            else:
                low = min(nodes[node + 1, axis], nodes[second, axis])
                high = max(nodes[node + 1, axis + 3], nodes[second, axis + 3])
            nodes[node, axis], nodes[node, axis + 3] = low, high
    return count


@inner
def _meets_box(nodes: Ints, node: int, line: Line, scales: tuple[float, float, float], start: float) -> bool:
    """Whether the line, from the fraction `start` to its end, comes within a step of a node's box."""
    end = 1.0
    for axis in range(3):
        low = (nodes[node, axis] - line[axis] - 1) * scales[axis]
        high = (nodes[node, axis + 3] - line[axis] + 1) * scales[axis]
        start, end = max(start, min(low, high)), min(end, max(low, high))
    return start <= end


@inner
def corner(triangles: Ints, triangle: int, number: int, origin: Vector) -> Vector:
    field = 3 * (number % 3)
    x, y, z = triangles[triangle, field], triangles[triangle, field + 1], triangles[triangle, field + 2]
    return x - origin[0], y - origin[1], z - origin[2]


@inner
def _cross_product(a: Vector, b: Vector) -> Vector:
    return cross(a[1], a[2], b[1], b[2]), cross(a[2], a[0], b[2], b[0]), cross(a[0], a[1], b[0], b[1])


@inner
def _minus(a: Vector, b: Vector) -> Vector:
    return a[0] - b[0], a[1] - b[1], a[2] - b[2]


@inner
def _dot(a: Vector, b: Vector) -> float:
    """A dot product as a float whose sign is exact."""
    x, y, z = float(a[0]) * b[0], float(a[1]) * b[1], float(a[2]) * b[2]
    if abs(x + y + z) > 1e-14 * (abs(x) + abs(y) + abs(z)):
        return x + y + z
    exact = wide(a[0]) * b[0] + wide(a[1]) * b[1] + wide(a[2]) * b[2]
    return max(abs(x + y + z), 1.0) * (int(exact > 0) - int(exact < 0))


@inner
def beside_triangle(triangles: Ints, triangle: int, point: Vector, slack: float) -> bool:
    """Whether a point is within `slack` of both a triangle's plane and its box."""
    a, b = corner(triangles, triangle, 0, point), corner(triangles, triangle, 1, point)
    c = corner(triangles, triangle, 2, point)
    for axis in range(3):
        if min(a[axis], b[axis], c[axis]) > slack or max(a[axis], b[axis], c[axis]) < -slack:
            return False
    normal = _cross_product(_minus(b, a), _minus(c, a))
    return _dot(normal, a) ** 2 <= slack**2 * (float(normal[0]) ** 2 + float(normal[1]) ** 2 + float(normal[2]) ** 2)


@inner
def _lies_on(a: Vector, b: Vector, c: Vector, way: Vector, normal: Vector) -> bool:
    """Whether a line from the origin, in a triangle's plane, meets it: no side of either keeps them apart."""
    outside = 0
    for start, end in ((a, b), (b, c), (c, a)):
        side = _minus(end, start)
        if max(_dot(_cross_product(start, side), normal), _dot(_cross_product(_minus(start, way), side), normal)) < 0:
            return False
        outside += int(np.sign(_dot(_cross_product(way, start), normal)))
    return abs(outside) < 3


@inner
def meet_meshes(
    triangles: Ints, nodes: Ints, modes: Ints, line: Line, stops: Ints, arcs: Ints
) -> tuple[int, int, int, float, bool]:
    """Add a stop wherever a line meets a triangle's edge or corner.

    Returns the number of stops; the number of arcs, and a weight for all directions, that together count the closed
    meshes round the start; the first fraction at which the line pierces a face, or infinity; and whether it touches.
    """
    origin, way = (line.x, line.y, line.z), (line.ux, line.uy, line.uz)
    scales = (1 / (line.ux or 1e-30), 1 / (line.uy or 1e-30), 1 / (line.uz or 1e-30))
    stop_count = arc_count = inside = node = 0
    pierced, touches = math.inf, False
    while node < len(nodes):
        if not _meets_box(nodes, node, line, scales, -math.inf if node else 0.0):
            node = nodes[node, SKIP]
            continue
        for triangle in range(nodes[node, FIRST], nodes[node, END] if nodes[node, SKIP] == node + 1 else 0):
            if modes[triangles[triangle, MESH_REGION]] == IGNORED:
                continue
            a, b = corner(triangles, triangle, 0, origin), corner(triangles, triangle, 1, origin)
            c = corner(triangles, triangle, 2, origin)
            seen = (end_on(line, a[0], a[1], a[2]), end_on(line, b[0], b[1], b[2]), end_on(line, c[0], c[1], c[2]))
            least, most, on_side = 1, -1, -1
            for side in range(3):
                p, q = seen[side], seen[(side + 1) % 3]
                turn = compare_products(p[0], q[1], p[1], q[0])
                least, most, on_side = min(least, turn), max(most, turn), side if turn == 0 else on_side
            if least < 0 < most:
                continue
            normal = _cross_product(_minus(b, a), _minus(c, a))
            if least == most == 0:
                touches = touches or _lies_on(a, b, c, way, normal)
                continue
            facing = 1 if _dot(normal, way) > 0 else -1
            from_start, from_end = facing * _dot(normal, a), facing * _dot(normal, _minus(a, way))
            touches = touches or from_start >= 0 >= from_end
            weight = -facing * triangles[triangle, CLOSED]
            if from_end >= 0 or (from_start <= 0 and weight == 0):
                continue
            if on_side < 0:
                if from_start > 0:
                    pierced = min(pierced, from_start / (from_start - from_end))
                else:
                    inside += weight
                continue
            start = corner(triangles, triangle, on_side, origin)
            along = _minus(corner(triangles, triangle, on_side + 1, origin), start)
            parts, wholes = _cross_product(start, along), _cross_product(way, along)
            axis = 0 if wholes[0] else 1 if wholes[1] else 2
            for side in range(3):
                added = add_arc(arcs, arc_count, seen[side], seen[(side + 1) % 3], weight)
                if from_start <= 0:
                    arc_count = added
                elif added > arc_count:
                    stops[stop_count, PART], stops[stop_count, WHOLE] = abs(parts[axis]), abs(wholes[axis])
                    stops[stop_count, EDGE] = ON_MESH
                    for field in range(5):
                        stops[stop_count, EDGE + 1 + field] = arcs[arc_count, field]
                    stop_count += 1
        node += 1
    return stop_count, arc_count, inside, pierced, touches

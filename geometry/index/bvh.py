"""A bounding-volume hierarchy over mesh triangles, and the one way to traverse it.

The triangles are sorted by the Morton codes of their centres, and each range is split where its highest differing
bit turns over (a linear BVH). Nodes are stored depth first, each with a skip pointer past its descendants, so a
traversal needs no stack. Building takes O(n log n). A caller brings only its own test of a box:

    node = 0
    while node < len(nodes):
        node, leaf = visit(nodes, node, may_matter(box_of(nodes, node)))
        for triangle in leaf:
            ...
"""

from typing import NamedTuple

import numpy as np

from crestline.geometry.backend.compiling import inlined, inner, kernel
from crestline.geometry.index.triangles import Vector
from crestline.geometry.primitives.lattice import Ints

MESH_REGION, CLOSED, RELIEF = 9, 10, 11
"""The columns of a triangle after its three corners. The corners of a closed mesh run anticlockwise from outside."""
TRIANGLE_COLUMNS = 12
RELIEF_BENEATH, RELIEF_TOP = 1, 2
"""In the `RELIEF` column: a side or underside of a relief, and part of its top. Any other mesh has 0."""

_LOW, _HIGH, _FIRST, _END, _SKIP = 0, 3, 6, 7, 8
"""The columns of a node: two corners of its box, its range of triangles, and the node after its descendants."""
NODE_COLUMNS = 9

_LEAF_SIZE = 4
_MORTON_BITS = 20
_DEEPEST = 256


class Box(NamedTuple):
    low: Vector
    high: Vector


@inlined
def box_of(nodes: Ints, node: int) -> Box:
    low = nodes[node, _LOW], nodes[node, _LOW + 1], nodes[node, _LOW + 2]
    high = nodes[node, _HIGH], nodes[node, _HIGH + 1], nodes[node, _HIGH + 2]
    return Box(low, high)


@inlined
def visit(nodes: Ints, node: int, is_wanted: bool) -> tuple[int, range]:
    """The node to visit next, and the triangles to try first. Only a leaf whose box is wanted has any."""
    if not is_wanted:
        return nodes[node, _SKIP], range(0)
    is_leaf = nodes[node, _SKIP] == node + 1
    return node + 1, range(nodes[node, _FIRST], nodes[node, _END] if is_leaf else 0)


def build_tree(triangles: Ints) -> tuple[Ints, Ints]:
    """The triangles in Morton order, and the nodes over them."""
    if not len(triangles):
        return triangles, np.zeros((0, NODE_COLUMNS), np.int64)
    codes = _morton_codes(triangles[:, 0:3] + triangles[:, 3:6] + triangles[:, 6:9])
    order = np.argsort(codes, kind="stable")
    triangles = np.ascontiguousarray(triangles[order])
    nodes = np.zeros((2 * len(triangles), NODE_COLUMNS), np.int64)
    count = _fill_nodes(triangles, codes[order], nodes)
    return triangles, nodes[:count].copy()


def _morton_codes(points: Ints) -> Ints:
    """Each point's leading bits of x, y and z, interleaved."""
    points = points - points.min(axis=0)
    points >>= max(int(points.max()).bit_length() - _MORTON_BITS, 0)
    codes = np.zeros(len(points), np.int64)
    for bit in range(_MORTON_BITS):
        codes |= (((points >> bit) & 1) << np.arange(3 * bit, 3 * bit + 3)).sum(axis=1)
    return codes


@kernel
def _fill_nodes(triangles: Ints, codes: Ints, nodes: Ints) -> int:
    """Split the ranges from the root down, then fit the boxes from the leaves up. Returns the number of nodes."""
    waiting = np.zeros((_DEEPEST, 2), np.int64)
    waiting[0, 0], waiting[0, 1] = 0, len(triangles)
    waiting_count = 1
    count = 0
    while waiting_count:
        waiting_count -= 1
        first, end = waiting[waiting_count, 0], waiting[waiting_count, 1]
        nodes[count, _FIRST], nodes[count, _END] = first, end
        count += 1
        if end - first > _LEAF_SIZE:
            middle = _split(codes, first, end)
            waiting[waiting_count, 0], waiting[waiting_count, 1] = middle, end
            waiting[waiting_count + 1, 0], waiting[waiting_count + 1, 1] = first, middle
            waiting_count += 2
    for node in range(count - 1, -1, -1):
        if nodes[node, _END] - nodes[node, _FIRST] <= _LEAF_SIZE:
            _fit_leaf(triangles, nodes, node)
        else:
            _fit_parent(nodes, node)
    return count


@inner
def _split(codes: Ints, first: int, end: int) -> int:
    """The first triangle whose code is more like the last one's than the first one's."""
    if codes[first] == codes[end - 1]:
        return (first + end) // 2
    middle = first + 1
    while codes[middle] ^ codes[first] < codes[middle] ^ codes[end - 1]:
        middle += 1
    return middle


@inner
def _fit_leaf(triangles: Ints, nodes: Ints, node: int) -> None:
    nodes[node, _SKIP] = node + 1
    for axis in range(3):
        low = high = triangles[nodes[node, _FIRST], axis]
        for triangle in range(nodes[node, _FIRST], nodes[node, _END]):
            for corner in range(3):
                low = min(low, triangles[triangle, 3 * corner + axis])
                high = max(high, triangles[triangle, 3 * corner + axis])
        nodes[node, _LOW + axis], nodes[node, _HIGH + axis] = low, high


@inner
def _fit_parent(nodes: Ints, node: int) -> None:
    first_child = node + 1
    second_child = nodes[first_child, _SKIP]
    nodes[node, _SKIP] = nodes[second_child, _SKIP]
    for axis in range(3):
        nodes[node, _LOW + axis] = min(nodes[first_child, _LOW + axis], nodes[second_child, _LOW + axis])
        nodes[node, _HIGH + axis] = max(nodes[first_child, _HIGH + axis], nodes[second_child, _HIGH + axis])

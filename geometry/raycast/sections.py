"""A vertical cut through the scene along a ray, in floats. It measures; verdicts come from `tracing`."""

import math

from crestline.geometry.backend.compiling import inner
from crestline.geometry.backend.integers import cross
from crestline.geometry.index.bvh import END, FIRST, MESH_REGION, SKIP, corner
from crestline.geometry.index.columns import column, floats
from crestline.geometry.index.nearby import sort_pairs
from crestline.geometry.index.scene import BOTTOM, REGION, TOP, Scene, locate, toggle
from crestline.geometry.index.workspace import IGNORED, Workspace
from crestline.geometry.primitives.lattice import DOUBT, Floats, Ints
from crestline.geometry.raycast.touching import Line

NEAR, FAR, LOW, HIGH, STUFF = range(5)
"""The columns of a piece: distances along the ray, heights above the ray's start, and what it is.

A piece is a rectangle, except that a `FACET` is the segment from (NEAR, LOW) to (FAR, HIGH).
"""
HARD, SOFT_SOLID, FOLIAGE, SHELTER, FACET, TARGET_FACET = range(6)
"""A hard or soft solid, an obscurant, an enclosure, a mesh's triangle, and one of the mesh being looked at."""
DEEP = -1e12
"""The bottom of what rises from the table top."""
_AT_CORNER = 0.5
"""Added to the region of a crossing at the end of an edge."""


@inner
def add_piece(pieces: Floats, count: int, near: float, far: float, low: float, high: float, stuff: int) -> int:
    if count == len(pieces):
        raise MemoryError("too many solids overlap along one line")
    pieces[count, NEAR], pieces[count, FAR], pieces[count, LOW], pieces[count, HIGH] = near, far, low, high
    pieces[count, STUFF] = stuff
    return count + 1


@inner
def section(scene: Scene, work: Workspace, ray: Line, length: float, hand: int, thinnest: float) -> int:
    """Fill `work.pieces` for a ray shifted slightly to one `hand`, from the edges in `work.near`. Returns the count.

    A piece at a corner on the ray may be as thin as `thinnest`. Elsewhere one so thin is only where two outlines meet.
    """
    edges, regions, pieces = scene.edges, scene.regions, work.pieces
    crossings, held = work.sorting[0], work.containing_regions[0]
    stride = math.sqrt(float(ray.ux) ** 2 + float(ray.uy) ** 2)
    crossed = 0
    for place in range(1, work.near[0] + 1):
        edge = work.near[place]
        cx, cy, dx, dy = edges[edge, 0] - ray.x, edges[edge, 1] - ray.y, edges[edge, 2] - ray.x, edges[edge, 3] - ray.y
        first, second = cross(ray.ux, ray.uy, cx, cy), cross(ray.ux, ray.uy, dx, dy)
        if (hand * first > 0) != (hand * second > 0):
            distance = stride * cross(cx, cy, dx, dy) / (second - first)
            if 0 < distance < length:
                crossings[crossed, 0], crossings[crossed, 1] = (
                    distance,
                    edges[edge, REGION] + _AT_CORNER * (first == 0 or second == 0),
                )
                crossed += 1
    sort_pairs(crossings, crossed)
    locate(scene, ray.x, ray.y, ray.ux, ray.uy, hand, held)
    count, near = 0, 0.0
    for crossing in range(crossed + 1):
        far = crossings[crossing, 0] if crossing < crossed else length
        if far - near >= (thinnest if crossing < crossed and crossings[crossing, 1] % 1 else DOUBT):
            heights = column(regions, work.modes, held)
            tops = (heights.hard, heights.solid, heights.obscurant, heights.enclosure)
            for stuff in range(4):
                if stuff == HARD or tops[stuff] > heights.hard:
                    count = add_piece(pieces, count, near, far, DEEP, float(tops[stuff] - ray.z), stuff)
            for place in range(1, held[0] + 1):
                if floats(regions, work.modes, held[place]):
                    low, high = regions[held[place], BOTTOM] - ray.z, regions[held[place], TOP] - ray.z
                    count = add_piece(pieces, count, near, far, float(low), float(high), HARD)
            near = far
        if crossing < crossed:
            toggle(held, int(crossings[crossing, 1]))
    return count


@inner
def add_facets(
    triangles: Ints,
    nodes: Ints,
    work: Workspace,
    ray: Line,
    length: float,
    slopes: tuple[float, float],
    count: int,
    stuff: int,
) -> int:
    """Add the cuts through the triangles that may lie within `length` and between two slopes. Returns the new count."""
    stride = math.sqrt(float(ray.ux) ** 2 + float(ray.uy) ** 2)
    east, north, origin = ray.ux / stride, ray.uy / stride, (ray.x, ray.y, ray.z)
    node = 0
    while node < len(nodes):
        x, y = (nodes[node, 0] + nodes[node, 3]) / 2 - ray.x, (nodes[node, 1] + nodes[node, 4]) / 2 - ray.y
        half_x, half_y = (nodes[node, 3] - nodes[node, 0]) / 2 + 1, (nodes[node, 4] - nodes[node, 1]) / 2 + 1
        middle, half = x * east + y * north, half_x * abs(east) + half_y * abs(north)
        near, far = max(middle - half, 1e-9), min(middle + half, length)
        if (
            abs(y * east - x * north) > half_x * abs(north) + half_y * abs(east)
            or near > far
            or nodes[node, 5] - ray.z < min(slopes[0] * near, slopes[0] * far)
            or nodes[node, 2] - ray.z > max(slopes[1] * near, slopes[1] * far)
        ):
            node = nodes[node, SKIP]
            continue
        for triangle in range(nodes[node, FIRST], nodes[node, END] if nodes[node, SKIP] == node + 1 else 0):
            if stuff == FACET and work.modes[triangles[triangle, MESH_REGION]] == IGNORED:
                continue
            found, r0, z0, r1, z1 = False, 0.0, 0.0, 0.0, 0.0
            for side in range(3):
                p, q = corner(triangles, triangle, side, origin), corner(triangles, triangle, side + 1, origin)
                first, second = cross(ray.ux, ray.uy, p[0], p[1]), cross(ray.ux, ray.uy, q[0], q[1])
                if (first > 0) != (second > 0):
                    if first > 0:  # Neighbours must round a shared edge alike, or light would leak between them.
                        p, q, first, second = q, p, second, first
                    r0, z0, found = r1, z1, True
                    r1 = stride * cross(p[0], p[1], q[0], q[1]) / (second - first)
                    z1 = p[2] + (q[2] - p[2]) * (first / (first - second))
            if r0 > r1:
                r0, z0, r1, z1 = r1, z1, r0, z0
            if found and r1 > 0 and r0 < length:
                if r0 < 0:
                    r0, z0 = 0.0, z0 - r0 * (z1 - z0) / (r1 - r0)
                count = add_piece(work.pieces, count, r0, r1, z0, z1, stuff)
        node += 1
    return count

"""Exactly where a line meets triangle meshes.

Seen end on, the line is a point, and three orientation tests say whether it is inside a triangle, on its outline or
outside it. A line through a triangle's interior is pierced there and then. One through a side or a corner is a
crossing with an arc, for the touching rule to judge.

The line is also followed backwards from its start, adding up the faces of closed meshes that it goes in and out by.
That winding number says whether it starts inside one.

The relief of an obscurant or an enclosure does not stop a line, so going through one of its triangles is a crossing
too. Its place is an exact fraction if that fits in 64 bits, and is otherwise rounded to one part in 2**52.
"""

import math
from typing import NamedTuple

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.index.bvh import CLOSED, MESH_REGION, Box, box_of, visit
from crestline.geometry.index.scene import OBSCURANT, ROLE, Scene
from crestline.geometry.index.triangles import (
    Triangle,
    Vector,
    cross_product,
    dot_product,
    meets_in_plane,
    minus,
    normal_of,
    triangle_from,
)
from crestline.geometry.index.workspace import ENCLOSURE, IGNORED
from crestline.geometry.primitives.lattice import Ints
from crestline.geometry.primitives.lines import Line
from crestline.geometry.raycast.contact import ENCLOSURES, OBSCURANTS, SOLIDS
from crestline.geometry.raycast.crossings import EDGE, MESH_ARC, ON_MESH, PART, WHOLE, Place
from crestline.geometry.raycast.touching import ARC_COLUMNS, Direction, add_arc, end_on, turn_between

_MISSES, _EDGE_ON, _THROUGH = -3, -2, -1
"""How a line meets a triangle, when it is not on side 0, 1 or 2."""
_ALMOST_NOTHING = 1e-30
_FITS = 2.0**62
_FINEST_WHOLE = 1 << 52


class MeshContact(NamedTuple):
    crossing_count: int
    winding_arcs: int
    """The number of arcs that, with `winding`, count the closed meshes round the start in each direction."""
    winding: int
    pierced_at: float
    """The first fraction of its length at which the line goes through a face, or infinity."""
    touches: bool


@inner
def meet_meshes(scene: Scene, modes: Ints, line: Line, layer: int, crossings: Ints, arcs: Ints) -> MeshContact:
    """Fill the first rows of `crossings` and of `arcs`, for the solid meshes and those of one layer."""
    triangles, nodes = scene.triangles, scene.nodes
    origin, way = (line.x, line.y, line.z), (line.ux, line.uy, line.uz)
    inverse_way = (1 / (line.ux or _ALMOST_NOTHING), 1 / (line.uy or _ALMOST_NOTHING), 1 / (line.uz or _ALMOST_NOTHING))
    crossing_count = winding_arcs = winding = 0
    pierced_at = math.inf
    touches = False
    node = 0
    while node < len(nodes):
        # A line that misses the root's box starts in no mesh, so it need not be followed backwards.
        earliest = -math.inf if node else 0.0
        node, leaf = visit(nodes, node, _meets_box(box_of(nodes, node), origin, inverse_way, earliest))
        for number in leaf:
            region = triangles[number, MESH_REGION]
            own_layer = _layer_of(scene.regions, modes, region)
            if modes[region] == IGNORED or own_layer not in (SOLIDS, layer):
                continue
            triangle = triangle_from(triangles, number, origin)
            outline = _seen_end_on(line, triangle)
            side_met = _side_met(outline)
            if side_met == _MISSES:
                continue
            if side_met == _EDGE_ON:
                touches = touches or meets_in_plane(triangle, way)
                continue

            # How far the triangle's plane lies ahead of each end of the line, on a scale that is the same for both.
            normal = normal_of(triangle)
            facing = 1 if dot_product(normal, way) > 0 else -1
            ahead_of_start = facing * dot_product(normal, triangle.a)
            ahead_of_end = facing * dot_product(normal, minus(triangle.a, way))
            touches = touches or ahead_of_start >= 0 >= ahead_of_end
            weight = -facing * triangles[number, CLOSED]
            is_behind = ahead_of_start <= 0
            if ahead_of_end >= 0 or (is_behind and weight == 0):
                continue

            if side_met == _THROUGH and is_behind:
                winding += weight
            elif side_met == _THROUGH and own_layer == SOLIDS:
                pierced_at = min(pierced_at, ahead_of_start / (ahead_of_start - ahead_of_end))
            elif is_behind:
                for side in range(3):
                    winding_arcs = add_arc(arcs, winding_arcs, outline[side], outline[(side + 1) % 3], weight)
            else:
                if side_met == _THROUGH:
                    place = _place_in_plane(triangle, way)
                else:
                    place = _place_on_side(triangle, side_met, way)
                for side in range(3):
                    if add_arc(arcs, winding_arcs, outline[side], outline[(side + 1) % 3], weight) > winding_arcs:
                        _set_crossing(crossings[crossing_count], place, arcs[winding_arcs])
                        crossing_count += 1
    return MeshContact(crossing_count, winding_arcs, winding, pierced_at, touches)


@inlined
def _layer_of(regions: Ints, modes: Ints, region: int) -> int:
    if regions[region, ROLE] == OBSCURANT:
        return OBSCURANTS
    return ENCLOSURES if modes[region] >= ENCLOSURE else SOLIDS


@inlined
def _meets_box(box: Box, origin: Vector, inverse_way: tuple[float, float, float], earliest: float) -> bool:
    """The slab test: whether a line, from a fraction of its length to its end, comes within a step of a box."""
    latest = 1.0
    for axis in range(3):
        at_low = (box.low[axis] - origin[axis] - 1) * inverse_way[axis]
        at_high = (box.high[axis] - origin[axis] + 1) * inverse_way[axis]
        earliest = max(earliest, min(at_low, at_high))
        latest = min(latest, max(at_low, at_high))
    return earliest <= latest


@inlined
def _seen_end_on(line: Line, triangle: Triangle) -> tuple[Direction, Direction, Direction]:
    a, b, c = triangle
    return end_on(line, a[0], a[1], a[2]), end_on(line, b[0], b[1], b[2]), end_on(line, c[0], c[1], c[2])


@inlined
def _side_met(outline: tuple[Direction, Direction, Direction]) -> int:
    """The side of a triangle that the origin is on; or `_THROUGH`, `_MISSES` or `_EDGE_ON`."""
    least_turn, most_turn = 1, -1
    side_met = _THROUGH
    for side in range(3):
        turn = turn_between(outline[side], outline[(side + 1) % 3])
        least_turn, most_turn = min(least_turn, turn), max(most_turn, turn)
        if turn == 0:
            side_met = side
    if least_turn < 0 < most_turn:
        return _MISSES
    return _EDGE_ON if least_turn == most_turn == 0 else side_met


@inner
def _place_on_side(triangle: Triangle, side: int, way: Vector) -> Place:
    """Where a line from the origin meets a side that it is known to meet."""
    start = triangle[side]
    along = minus(triangle[(side + 1) % 3], start)
    parts, wholes = cross_product(start, along), cross_product(way, along)
    axis = 0 if wholes[0] else 1 if wholes[1] else 2
    return Place(abs(parts[axis]), abs(wholes[axis]))


@inner
def _place_in_plane(triangle: Triangle, way: Vector) -> Place:
    """Where a line from the origin goes through a triangle's plane, which it is known to do between its ends."""
    x, y, z = normal_of(triangle)
    common = math.gcd(math.gcd(x, y), z)
    x, y, z = x // common, y // common, z // common
    a = triangle.a
    if max(_size_of_product((x, y, z), a), _size_of_product((x, y, z), way)) < _FITS:
        return Place(abs(x * a[0] + y * a[1] + z * a[2]), abs(x * way[0] + y * way[1] + z * way[2]))
    along = dot_product((x, y, z), a) / dot_product((x, y, z), way)
    return Place(min(max(round(along * _FINEST_WHOLE), 1), _FINEST_WHOLE - 1), _FINEST_WHOLE)


@inlined
def _size_of_product(a: Vector, b: Vector) -> float:
    return abs(float(a[0]) * b[0]) + abs(float(a[1]) * b[1]) + abs(float(a[2]) * b[2])


@inner
def _set_crossing(crossing: Ints, place: Place, arc: Ints) -> None:
    crossing[PART], crossing[WHOLE] = place
    crossing[EDGE] = ON_MESH
    for field in range(ARC_COLUMNS):
        crossing[MESH_ARC + field] = arc[field]

"""A vertical section: the scene cut by the upright plane through a ray, as rectangles and segments.

One section serves every line in that plane, which is what measuring needs: a clearance, a share of a silhouette, or a
least height. Which edges the ray crosses is decided exactly. The distances are floats, so no verdict on a line
comes from here.
"""

import math
from typing import NamedTuple

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.backend.integers import cross
from crestline.geometry.index.bvh import Box, box_of, visit
from crestline.geometry.index.columns import column, is_slab
from crestline.geometry.index.counted_lists import slots, toggle
from crestline.geometry.index.nearby import KEY, VALUE, sort_pairs
from crestline.geometry.index.scene import BOTTOM, REGION, TOP, Scene, edge_from, locate
from crestline.geometry.index.triangles import Triangle, triangle_from
from crestline.geometry.index.workspace import END_BUILDING, START_BUILDING, Workspace
from crestline.geometry.primitives.lattice import DOUBT, Floats, Ints
from crestline.geometry.primitives.lines import Line

NEAR, FAR, LOW, HIGH, STUFF = range(5)
"""The columns of a piece: distances along the ray, heights above the ray's start, and what it is.

A piece is a rectangle, except that a `FACET` is the segment from (NEAR, LOW) to (FAR, HIGH), and what is `SLOPING`
is all that lies under such a segment.
"""
HARD, SOFT_SOLID, FOLIAGE, SHELTER, FACET, TARGET_FACET = range(6)
"""A hard or soft solid, an obscurant, an enclosure, a mesh's triangle, and one of the mesh being looked at."""
IN_START_BUILDING, IN_END_BUILDING = range(6, 8)
"""A piece of `SHELTER` is repeated as one of these if its building is marked as that of one end."""
SLOPING = 8
"""Added to the stuff of a trapezoid, which is one of the first four. See `relief_sections`."""
DEEP = -1e12
"""The bottom of what rises from the table top."""
_AT_CORNER = 0.5
"""Added to the region of a crossing at the end of an edge, so that one float holds both facts."""
_JUST_AHEAD = 1e-9


class _SectionPoint(NamedTuple):
    distance: float
    height: float


@inner
def add_piece(pieces: Floats, count: int, near: float, far: float, low: float, high: float, stuff: int) -> int:
    if count == len(pieces):
        raise MemoryError("too many solids overlap along one line")
    pieces[count, NEAR], pieces[count, FAR] = near, far
    pieces[count, LOW], pieces[count, HIGH] = low, high
    pieces[count, STUFF] = stuff
    return count + 1


@inner
def section(scene: Scene, work: Workspace, ray: Line, length: float, hand: int, thinnest: float) -> int:
    """Fill `work.pieces` for a ray shifted slightly to one `hand`, from the edges in `work.near`. Returns the count.

    A piece at a corner on the ray may be as thin as `thinnest`. Elsewhere one so thin is only where two outlines meet.
    """
    crossings = work.sorting[0]
    crossing_count = _find_crossings(scene.edges, work.near, ray, length, hand, crossings)
    containing = work.containing_regions[0]
    locate(scene, ray.x, ray.y, ray.ux, ray.uy, hand, containing)
    count = 0
    near = 0.0
    for crossing in range(crossing_count + 1):
        is_last = crossing == crossing_count
        far = length if is_last else crossings[crossing, KEY]
        is_at_corner = not is_last and crossings[crossing, VALUE] != int(crossings[crossing, VALUE])
        if far - near >= (thinnest if is_at_corner else DOUBT):
            count = _add_column(scene.regions, work.modes, containing, work.pieces, count, near, far, ray.z)
            near = far
        if not is_last:
            toggle(containing, int(crossings[crossing, VALUE]))
    return count


@inlined
def _plan_length(ray: Line) -> float:
    return math.sqrt(float(ray.ux) ** 2 + float(ray.uy) ** 2)


@inlined
def _find_crossings(edges: Ints, near: Ints, ray: Line, length: float, hand: int, crossings: Floats) -> int:
    """Fill `crossings` with the distance and region of each edge that the shifted ray crosses, in order."""
    ray_length = _plan_length(ray)
    count = 0
    for slot in slots(near):
        edge = near[slot]
        start_x, start_y, end_x, end_y = edge_from(edges, edge, ray.x, ray.y)
        start_offset = cross(ray.ux, ray.uy, start_x, start_y)
        end_offset = cross(ray.ux, ray.uy, end_x, end_y)
        if (hand * start_offset > 0) == (hand * end_offset > 0):
            continue
        distance = ray_length * cross(start_x, start_y, end_x, end_y) / (end_offset - start_offset)
        if 0 < distance < length:
            is_at_corner = start_offset == 0 or end_offset == 0
            crossings[count, KEY] = distance
            crossings[count, VALUE] = edges[edge, REGION] + _AT_CORNER * is_at_corner
            count += 1
    sort_pairs(crossings, count)
    return count


@inlined
def _add_column(
    regions: Ints, modes: Ints, containing: Ints, pieces: Floats, count: int, near: float, far: float, eye_z: int
) -> int:
    """Add what stands between two distances: the hard ground, whatever rises above it, and any slabs."""
    heights = column(regions, modes, containing)
    count = add_piece(pieces, count, near, far, DEEP, float(heights.hard - eye_z), HARD)
    if heights.solid > heights.hard:
        count = add_piece(pieces, count, near, far, DEEP, float(heights.solid - eye_z), SOFT_SOLID)
    if heights.obscurant > heights.hard:
        count = add_piece(pieces, count, near, far, DEEP, float(heights.obscurant - eye_z), FOLIAGE)
    if heights.enclosure > heights.hard:
        count = add_piece(pieces, count, near, far, DEEP, float(heights.enclosure - eye_z), SHELTER)
    for slot in slots(containing):
        region = containing[slot]
        if is_slab(regions, modes, region):
            low, high = regions[region, BOTTOM] - eye_z, regions[region, TOP] - eye_z
            count = add_piece(pieces, count, near, far, float(low), float(high), HARD)
        elif modes[region] in (START_BUILDING, END_BUILDING):
            building = IN_START_BUILDING if modes[region] == START_BUILDING else IN_END_BUILDING
            count = add_piece(pieces, count, near, far, DEEP, float(regions[region, TOP] - eye_z), building)
    return count


@inner
def add_target_facets(
    triangles: Ints, nodes: Ints, work: Workspace, ray: Line, length: float, slopes: tuple[float, float], count: int
) -> int:
    """Add the cuts through a body's mesh that may lie within `length` and between two slopes. Returns the new count."""
    ray_length = _plan_length(ray)
    heading = ray.ux / ray_length, ray.uy / ray_length
    node = 0
    while node < len(nodes):
        node, leaf = visit(nodes, node, box_in_view(box_of(nodes, node), ray, heading, length, slopes))
        for number in leaf:
            near, far, low, high = facet_ahead(triangles, number, ray, ray_length, length)
            if far > 0:
                count = add_piece(work.pieces, count, near, far, low, high, TARGET_FACET)
    return count


@inlined
def facet_ahead(
    triangles: Ints, number: int, ray: Line, ray_length: float, length: float
) -> tuple[float, float, float, float]:
    """The first four columns of a triangle's cut, from the ray's start on; or 0 if none begins within `length`."""
    is_cut, near, far = _cut_triangle(triangle_from(triangles, number, (ray.x, ray.y, ray.z)), ray, ray_length)
    if not is_cut or far.distance <= 0 or near.distance >= length:
        return 0.0, 0.0, 0.0, 0.0
    if near.distance < 0:
        rise_to_start = -near.distance * (far.height - near.height) / (far.distance - near.distance)
        near = _SectionPoint(0.0, near.height + rise_to_start)
    return near.distance, far.distance, near.height, far.height


@inlined
def box_in_view(box: Box, ray: Line, heading: tuple[float, float], length: float, slopes: tuple[float, float]) -> bool:
    """Whether a box, grown by a step, may meet the part of the plane that is within a length and between two slopes."""
    east, north = heading
    west_side, south_side, bottom = box.low
    east_side, north_side, top = box.high
    centre_x, centre_y = (west_side + east_side) / 2 - ray.x, (south_side + north_side) / 2 - ray.y
    half_x, half_y = (east_side - west_side) / 2 + 1, (north_side - south_side) / 2 + 1
    if abs(centre_y * east - centre_x * north) > half_x * abs(north) + half_y * abs(east):
        return False
    centre_along = centre_x * east + centre_y * north
    half_along = half_x * abs(east) + half_y * abs(north)
    near, far = max(centre_along - half_along, _JUST_AHEAD), min(centre_along + half_along, length)
    if near > far:
        return False
    least_slope, most_slope = slopes
    is_below = top - ray.z < min(least_slope * near, least_slope * far)
    is_above = bottom - ray.z > max(most_slope * near, most_slope * far)
    return not (is_below or is_above)


@inlined
def _cut_triangle(triangle: Triangle, ray: Line, ray_length: float) -> tuple[bool, _SectionPoint, _SectionPoint]:
    """Whether the plane, shifted slightly left, cuts a triangle; and the nearer and further ends of the cut."""
    is_cut = False
    first = second = _SectionPoint(0.0, 0.0)
    for side in range(3):
        right, left = triangle[side], triangle[(side + 1) % 3]
        right_offset = cross(ray.ux, ray.uy, right[0], right[1])
        left_offset = cross(ray.ux, ray.uy, left[0], left[1])
        if (right_offset > 0) == (left_offset > 0):
            continue
        if right_offset > 0:  # Neighbours must round a shared side alike, or light would leak between them.
            right, left = left, right
            right_offset, left_offset = left_offset, right_offset
        distance = ray_length * cross(right[0], right[1], left[0], left[1]) / (left_offset - right_offset)
        height = right[2] + (left[2] - right[2]) * (right_offset / (right_offset - left_offset))
        first, second = second, _SectionPoint(distance, height)
        is_cut = True
    if first.distance > second.distance:
        return is_cut, second, first
    return is_cut, first, second

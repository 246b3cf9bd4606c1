"""Naming the region that blocks a line, once the exact trace has said where and in which layer.

That place is rounded to a point, so every region within a few steps of it is a suspect. They are ranked by how
squarely the line meets them.
"""

import math

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.index.bvh import MESH_REGION, Box, box_of, visit
from crestline.geometry.index.columns import is_slab
from crestline.geometry.index.counted_lists import append, contains, slots
from crestline.geometry.index.nearby import gather
from crestline.geometry.index.scene import (
    BLOCK,
    BOTTOM,
    DRAPED,
    GROUND,
    LEFT_HAND,
    OBSCURANT,
    RIGHT_HAND,
    ROLE,
    SHELL,
    TOP,
    Scene,
    highest,
    locate,
    relief_top,
)
from crestline.geometry.index.triangles import is_near_origin, triangle_from
from crestline.geometry.index.workspace import ENCLOSURE, IGNORED, Workspace
from crestline.geometry.primitives.lattice import DOUBT, Ints
from crestline.geometry.primitives.lines import Line, is_upright
from crestline.geometry.raycast.contact import ENCLOSURES, OBSCURANTS, SOLIDS
from crestline.geometry.raycast.margins import distance_to_segment

TABLE_TOP = -1
"""Stands for a region when nothing but the table blocks."""

_BESIDE = 2.0
"""Steps within which a region counts as being at a point that was rounded."""
_NO_LAYER = -1
_ENTERED, _AT_TRIANGLE, _ALONGSIDE, _LEFT_BY_ITS_TOP, _IN_MESH_BOX, _ALONGSIDE_ITS_TOP, _UNRANKED = range(7)
"""How a line meets a suspect, from the likeliest cause to the least."""


@inner
def culprit(scene: Scene, work: Workspace, line: Line, along: float, layer: int) -> int:
    """The region of a layer that blocks a line at a fraction of its length, or `TABLE_TOP`."""
    regions = scene.regions
    suspects, ahead_on_left, ahead_on_right = (
        work.containing_regions[0],
        work.containing_regions[1],
        work.containing_regions[2],
    )
    x, y, z = line.x + along * line.ux, line.y + along * line.uy, line.z + along * line.uz
    _find_suspects(scene, work, x, y, suspects)
    ux, uy = (1, 0) if is_upright(line) else (line.ux, line.uy)
    onward = _BESIDE / math.hypot(ux, uy)
    ahead_x, ahead_y = round(x + onward * ux), round(y + onward * uy)
    locate(scene, ahead_x, ahead_y, ux, uy, LEFT_HAND, ahead_on_left)
    locate(scene, ahead_x, ahead_y, ux, uy, RIGHT_HAND, ahead_on_right)

    ground = highest(regions, suspects, GROUND)
    best, best_rank = TABLE_TOP, _UNRANKED
    for slot in slots(suspects):
        region = suspects[slot]
        role = regions[region, ROLE]
        top = regions[region, TOP] + (ground if role in (DRAPED, OBSCURANT) else 0)
        is_at_height = regions[region, BOTTOM] - _BESIDE <= z <= top + _BESIDE
        if _layer_of(regions, work.modes, region) != layer:
            continue
        is_in_relief = role != SHELL and len(scene.nodes) > 0 and _is_in_relief(scene, region, (x, y, z))
        if not (is_at_height or is_in_relief):
            continue
        is_leaving_top = z > top - DOUBT and line.uz >= 0
        if role == SHELL:
            rank = _AT_TRIANGLE if _is_at_triangle(scene, region, (x, y, z)) else _IN_MESH_BOX
        elif is_in_relief:
            rank = _ENTERED if z < relief_top(scene, region, ahead_x, ahead_y) else _AT_TRIANGLE
        elif contains(ahead_on_left, region) and contains(ahead_on_right, region):
            rank = _LEFT_BY_ITS_TOP if is_leaving_top else _ENTERED
        else:
            rank = _ALONGSIDE_ITS_TOP if is_leaving_top else _ALONGSIDE
        if rank < best_rank or (rank == best_rank and region < best):
            best, best_rank = region, rank
    return best


@inlined
def _find_suspects(scene: Scene, work: Workspace, x: float, y: float, suspects: Ints) -> None:
    """List the regions that contain a point, or have an edge beside it."""
    locate(scene, round(x), round(y), 1, 0, LEFT_HAND, suspects)
    gather(scene, work.near, work.stamps, x, y, x, y, _BESIDE)
    for slot in slots(work.near):
        start_x, start_y, end_x, end_y, region = scene.edges[work.near[slot]]
        is_beside = distance_to_segment(start_x - x, start_y - y, end_x - x, end_y - y) <= _BESIDE
        if is_beside and not contains(suspects, region):
            append(suspects, region)


@inlined
def _layer_of(regions: Ints, modes: Ints, region: int) -> int:
    role = regions[region, ROLE]
    if modes[region] == IGNORED:
        return _NO_LAYER
    if role == OBSCURANT:
        return OBSCURANTS
    if modes[region] >= ENCLOSURE:
        return ENCLOSURES
    return SOLIDS if role in (GROUND, BLOCK, DRAPED, SHELL) or is_slab(regions, modes, region) else _NO_LAYER


@inlined
def _is_in_relief(scene: Scene, region: int, point: tuple[float, float, float]) -> bool:
    x, y, z = point
    return 0 <= z < relief_top(scene, region, round(x), round(y)) or _is_at_triangle(scene, region, point)


@inner
def _is_at_triangle(scene: Scene, region: int, point: tuple[float, float, float]) -> bool:
    origin = round(point[0]), round(point[1]), round(point[2])
    node = 0
    while node < len(scene.nodes):
        node, leaf = visit(scene.nodes, node, _is_beside_box(box_of(scene.nodes, node), point))
        for number in leaf:
            is_its_own = scene.triangles[number, MESH_REGION] == region
            if is_its_own and is_near_origin(triangle_from(scene.triangles, number, origin), _BESIDE):
                return True
    return False


@inlined
def _is_beside_box(box: Box, point: tuple[float, float, float]) -> bool:
    is_beside = True
    for axis in range(3):
        is_beside = is_beside and box.low[axis] - _BESIDE <= point[axis] <= box.high[axis] + _BESIDE
    return is_beside

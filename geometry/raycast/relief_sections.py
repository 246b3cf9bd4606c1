"""The meshes and reliefs of a scene in a vertical section.

A mesh gives a facet for each triangle that is cut. A relief is filled from its top downwards, so it gives a trapezoid,
which is of the same stuff as the region that it belongs to.

           HIGH
    LOW  . ' |
     | '     |
    NEAR    FAR
"""

import math

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.index.bvh import MESH_REGION, RELIEF, RELIEF_BENEATH, RELIEF_TOP, box_of, visit
from crestline.geometry.index.scene import OBSCURANT, ROLE, SOFT, Scene
from crestline.geometry.index.workspace import ENCLOSURE, IGNORED, Workspace
from crestline.geometry.primitives.lattice import Floats, Ints
from crestline.geometry.primitives.lines import Line
from crestline.geometry.raycast.sections import (
    FACET,
    FAR,
    FOLIAGE,
    HARD,
    HIGH,
    LOW,
    NEAR,
    SHELTER,
    SLOPING,
    SOFT_SOLID,
    STUFF,
    add_piece,
    box_in_view,
    facet_ahead,
)


@inner
def add_meshes(scene: Scene, work: Workspace, ray: Line, length: float, least_slope: float, count: int) -> int:
    """Add the facets and trapezoids that may lie within `length` and above a slope. Returns the new count."""
    triangles, nodes = scene.triangles, scene.nodes
    stride = math.sqrt(float(ray.ux) ** 2 + float(ray.uy) ** 2)
    heading = ray.ux / stride, ray.uy / stride
    node = 0
    while node < len(nodes):
        is_wanted = box_in_view(box_of(nodes, node), ray, heading, length, (least_slope, math.inf))
        node, leaf = visit(nodes, node, is_wanted)
        for number in leaf:
            region = triangles[number, MESH_REGION]
            if work.modes[region] == IGNORED or triangles[number, RELIEF] == RELIEF_BENEATH:
                continue
            near, far, low, high = facet_ahead(triangles, number, ray, stride, length)
            if far <= 0:
                continue
            if triangles[number, RELIEF] != RELIEF_TOP:
                count = add_piece(work.pieces, count, near, far, low, high, FACET)
                continue
            if far > length:
                high = low + (high - low) * (length - near) / (far - near)
                far = length
            if near < far and not (low < least_slope * near and high < least_slope * far):
                stuff = SLOPING + _stuff_of(scene.regions, work.modes, region)
                count = add_piece(work.pieces, count, near, far, low, high, stuff)
    return count


@inlined
def _stuff_of(regions: Ints, modes: Ints, region: int) -> int:
    if regions[region, ROLE] == OBSCURANT:
        return FOLIAGE
    if modes[region] >= ENCLOSURE:
        return SHELTER
    return SOFT_SOLID if regions[region, SOFT] else HARD


@inlined
def top_at(piece: Floats, distance: float) -> float:
    """The height of a rectangle's top, or of the line of a trapezoid's top, at a distance."""
    if piece[STUFF] < SLOPING:
        return float(piece[HIGH])
    return float(piece[LOW] + (piece[HIGH] - piece[LOW]) * (distance - piece[NEAR]) / (piece[FAR] - piece[NEAR]))


@inlined
def slope_over(trapezoid: Floats, least_distance: float) -> float:
    """The slope of the lowest ray that passes over a trapezoid. A corner at the eye is taken to be a little ahead."""
    return float(max(trapezoid[LOW] / max(trapezoid[NEAR], least_distance), trapezoid[HIGH] / trapezoid[FAR]))


@inner
def tidy_trapezoids(pieces: Floats, first: int, count: int, body_at: float, least_distance: float) -> int:
    """Keep only the highest of the hard trapezoids before a body, and sort the rest of them. Returns the new count."""
    highest, horizon = -1, -math.inf
    for piece in range(first, count):
        if _is_hard_and_before(pieces[piece], body_at) and slope_over(pieces[piece], least_distance) > horizon:
            highest, horizon = piece, slope_over(pieces[piece], least_distance)

    kept = first
    for piece in range(first, count):
        if piece != highest and _is_hard_and_before(pieces[piece], body_at):
            continue
        near, far, low, high, stuff = pieces[piece]
        hole = kept
        while stuff >= SLOPING and hole > first and pieces[hole - 1, NEAR] > near:
            before = pieces[hole - 1]
            add_piece(pieces, hole, before[NEAR], before[FAR], before[LOW], before[HIGH], int(before[STUFF]))
            hole -= 1
        add_piece(pieces, hole, near, far, low, high, int(stuff))
        kept += 1
    return kept


@inlined
def _is_hard_and_before(piece: Floats, body_at: float) -> bool:
    return bool(piece[STUFF] == SLOPING + HARD and piece[FAR] < body_at)

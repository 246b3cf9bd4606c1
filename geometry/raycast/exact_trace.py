"""The exact verdict on one line. Everything quicker only screens out the lines whose verdict is plain."""

import math

from crestline.geometry.backend.compiling import inner
from crestline.geometry.backend.integers import compare_products, wide
from crestline.geometry.index.bvh import meet_meshes
from crestline.geometry.index.nearby import gather
from crestline.geometry.index.scene import Scene, locate
from crestline.geometry.index.workspace import Workspace
from crestline.geometry.raycast.contact import (
    ABOVE,
    BELOW,
    BOTH,
    ENCLOSURES,
    NEVER,
    OBSCURANTS,
    SOLIDS,
    Place,
    add_flank,
    add_surround,
    filled,
    pass_stops,
)
from crestline.geometry.raycast.crossings import EDGE, ON_MESH, PART, WHOLE, add_edge_stops, sort_stops
from crestline.geometry.raycast.touching import FIRM, Line, all_round

CLEAR, GRAZING, SOLID, OBSCURED, ENCLOSED = range(5)
"""Verdicts. From `SOLID` on the line is blocked: by a solid, by an obscurant, or too deep in an enclosure."""

Depths = tuple[int, int]
"""How far a line may run in an obscurant, and in an enclosure, from one of its ends. Negative when there are none
of them."""


@inner
def trace(scene: Scene, work: Workspace, line: Line, depths: Depths) -> tuple[int, float]:
    """The verdict on a line, and the fraction of its length at which it is first blocked.

    A line that only ends on a surface is `CLEAR`. One of no length is blocked if it lies inside a solid.
    """
    if line.ux == line.uy == line.uz == 0:
        for step in (1, -1):
            if _first_block(scene, work, Line(line.x, line.y, line.z, 0, 0, step), SOLIDS, -1)[0] > 0:
                return CLEAR, math.inf
        return SOLID, 0.0
    x, y = float(line.x), float(line.y)
    gather(scene, work.near, work.stamps, x, y, x + line.ux, y + line.uy, 0.0)
    first, touches = _first_block(scene, work, line, SOLIDS, -1)
    verdict = SOLID if first <= 1 else GRAZING if touches else CLEAR
    for layer in (OBSCURANTS, ENCLOSURES):
        if depths[layer - 1] >= 0:
            blocked = _first_block(scene, work, line, layer, depths[layer - 1])[0]
            if blocked < first:
                verdict, first = SOLID + layer, blocked
    return verdict, first


@inner
def _first_block(scene: Scene, work: Workspace, line: Line, layer: int, depth: int) -> tuple[float, bool]:
    """Where a layer first blocks a line, or infinity; and whether the line touches it.

    The line is walked from place to place, a place being wherever it meets an edge or the height of a top or underside.
    A stretch is a part that no shift would free. It blocks unless it touches an end and is no longer than `depth`.
    """
    stops, arcs, modes, left, right = (
        work.crossings,
        work.arcs,
        work.modes,
        work.containing_regions[0],
        work.containing_regions[1],
    )
    stop_count, kept, inside, pierced, touches = meet_meshes(scene.triangles, scene.nodes, modes, line, stops, arcs)
    stop_count = add_edge_stops(scene.edges, work.near, line, stops, stop_count)
    sort_stops(stops, stop_count)
    upright = line.ux == 0 and line.uy == 0
    if not upright:
        locate(scene, line.x, line.y, line.ux, line.uy, 1, left)
        locate(scene, line.x, line.y, line.ux, line.uy, -1, right)
    onward = ABOVE if line.uz > 0 else BELOW if line.uz < 0 else BOTH
    at, began = (0, 1), (0, 1)
    in_stretch = pinched = False
    stop = 0
    while at[0] < pierced * at[1]:
        count = kept
        if upright:
            count, change = add_surround(scene, modes, left, arcs, count, layer, line, at, onward)
        else:
            change = NEVER
            for hand in (1, -1):
                sides, ahead = filled(scene.regions, modes, left if hand > 0 else right, layer, line, at)
                change = min(change, ahead)
                if sides & onward:
                    count = add_flank(arcs, count, line, hand, sides if onward == BOTH else BOTH)
        touches = touches or count > kept
        enclosed = all_round(arcs, count, inside)
        if (enclosed or pinched) and not in_stretch:
            began, in_stretch = at, True
            if depth < 0:
                return at[0] / at[1], True
        if in_stretch and not enclosed:
            if began[0] > 0 or _longer(line, at[0], at[1], depth):
                return min(_blocked_at(line, began, depth), pierced), True
            in_stretch = False

        at = (change, abs(line.uz)) if change < abs(line.uz) else (1, 1)
        if stop < stop_count and compare_products(stops[stop, PART], at[1], at[0], stops[stop, WHOLE]) <= 0:
            at = (stops[stop, PART], stops[stop, WHOLE])
        if at[0] == at[1]:
            if in_stretch and _longer(line, began[1] - began[0], began[1], depth):
                return min(_blocked_at(line, began, depth), pierced), True
            break

        first = end = stop
        while end < stop_count and compare_products(stops[end, PART], at[1], at[0], stops[end, WHOLE]) == 0:
            end += 1
        while stop < end and stops[stop, EDGE] == ON_MESH:
            stop += 1
        count = kept + 2 * (stop - first)
        for met in range(first, stop):  # A face blocks here outright, and its winding is kept from now on.
            for field in range(5):
                arcs[kept, field] = arcs[kept + stop - first, field] = stops[met, EDGE + 1 + field]
            arcs[kept + stop - first, 4] = FIRM
            kept += 1
        if upright:
            count = add_surround(scene, modes, left, arcs, count, layer, line, at, BOTH)[0]
        else:
            count = pass_stops(scene, modes, left, stops[stop:end], arcs, count, layer, line, at, 1)
            count = pass_stops(scene, modes, right, stops[stop:end], arcs, count, layer, line, at, -1)
        touches = touches or count > kept
        pinched, stop = all_round(arcs, count, inside), end
    return pierced, touches


@inner
def _longer(line: Line, part: int, whole: int, depth: int) -> bool:
    """Whether a fraction of a line is longer in plan than `depth`."""
    return wide(part) * part * (line.ux * line.ux + line.uy * line.uy) > wide(whole) * whole * depth * depth


@inner
def _blocked_at(line: Line, began: Place, depth: int) -> float:
    """Where a stretch that blocks begins; or, if it is from the start, where the depth runs out."""
    return began[0] / began[1] if began[0] else min(depth / math.hypot(line.ux, line.uy), 1.0)


@inner
def on_surface(scene: Scene, work: Workspace, x: int, y: int, z: int) -> bool:
    """Whether a point touches a solid other than a mesh."""
    return (
        add_surround(
            scene, work.modes, work.containing_regions[0], work.arcs, 0, SOLIDS, Line(x, y, z, 0, 0, 1), (0, 1), BOTH
        )[0]
        > 0
    )

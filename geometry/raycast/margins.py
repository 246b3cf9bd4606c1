"""Explaining a verdict: by how much a line clears or falls short, and what it strikes."""

import math

from crestline.geometry.backend.compiling import inner
from crestline.geometry.index.bvh import END, FIRST, MESH_REGION, SKIP, beside_triangle
from crestline.geometry.index.columns import floats
from crestline.geometry.index.nearby import gather
from crestline.geometry.index.scene import (
    BLOCK,
    BOTTOM,
    DRAPED,
    GROUND,
    OBSCURANT,
    REGION,
    ROLE,
    SHELL,
    TOP,
    Scene,
    highest,
    locate,
)
from crestline.geometry.index.workspace import ENCLOSURE, Workspace
from crestline.geometry.primitives.lattice import DOUBT, Ints
from crestline.geometry.raycast.contact import ENCLOSURES, OBSCURANTS, SOLIDS
from crestline.geometry.raycast.sections import FACET, FAR, HIGH, LOW, NEAR, SOFT_SOLID, STUFF, add_facets, section
from crestline.geometry.raycast.touching import Line

_BESIDE = 2.0
"""Steps within which a region counts as being at a point that was rounded."""


@inner
def clearance(scene: Scene, work: Workspace, line: Line, blocked: bool) -> float:
    """A clear line's least vertical gap to a solid; or, negative, a blocked one's shortfall from the worst top."""
    length = max(math.hypot(line.ux, line.uy), DOUBT)
    ray = line if line.ux or line.uy else Line(line.x, line.y, line.z, 1, 0, 0)
    x, y = float(ray.x), float(ray.y)
    gather(scene, work.near, work.stamps, x, y, x + ray.ux, y + ray.uy, 0.0)
    pieces, spans, tops = work.pieces, work.sorting[1], work.sorting[2]
    gap = beside = in_meshes = math.inf
    in_solids, on_left = 0.0, 0
    for hand in (1, -1):
        count = section(scene, work, ray, length, hand, 0.0)
        count = add_facets(scene.triangles, scene.nodes, work, ray, length, (-math.inf, math.inf), count, FACET)
        worst = mesh_worst = 0.0
        pierced = False
        for piece in range(count):
            near, far, low, high = pieces[piece, NEAR], pieces[piece, FAR], pieces[piece, LOW], pieces[piece, HIGH]
            first, last = near * line.uz / length, min(far, length) * line.uz / length
            if pieces[piece, STUFF] == FACET:
                high = high if far <= length else low + (high - low) * (length - near) / (far - near)
                pierced = pierced or (low - first) * (high - last) <= 0
                gap = min(gap, abs(low - first), abs(high - last))
                mesh_worst = max(mesh_worst, low - first, high - last)
            elif pieces[piece, STUFF] <= SOFT_SOLID:
                apart = max(min(first, last) - high, low - max(first, last))
                gap = min(gap, apart)
                if apart <= 0:
                    worst = max(worst, high - min(first, last))
                if apart < 0 < hand:
                    spans[on_left, 0], spans[on_left, 1], tops[on_left, 0] = near, far, high
                    on_left += 1
                # What stands on only one side of the line is touched, not entered.
                for other in range(on_left if max(apart, hand) < 0 else 0):
                    start, end = max(near, spans[other, 0]), min(far, spans[other, 1])
                    if start <= end + DOUBT:
                        lowest = min(start * line.uz, end * line.uz) / length
                        in_solids = max(in_solids, min(high, tops[other, 0]) - lowest)
        in_meshes, beside = min(in_meshes, mesh_worst * pierced), min(beside, max(worst, mesh_worst))
    # A line may be blocked and enter nothing, as down a level seam or from inside a mesh.
    return 0.0 - (max(in_solids, in_meshes) or beside) if blocked else max(gap, 0.0)


@inner
def culprit(scene: Scene, work: Workspace, line: Line, along: float, layer: int) -> int:
    """The region of a layer at the fraction of its length where a line is blocked, or −1 for the table top."""
    regions, held = scene.regions, work.containing_regions[0]
    x, y, z = line.x + along * line.ux, line.y + along * line.uy, line.z + along * line.uz
    ux, uy = (line.ux, line.uy) if line.ux or line.uy else (1, 0)
    onward = _BESIDE / math.hypot(ux, uy)
    for side in (1, 2):
        locate(
            scene, round(x + onward * ux), round(y + onward * uy), ux, uy, 3 - 2 * side, work.containing_regions[side]
        )
    locate(scene, round(x), round(y), 1, 0, 1, held)
    gather(scene, work.near, work.stamps, x, y, x, y, _BESIDE)
    for place in range(1, work.near[0] + 1):
        edge = work.near[place]
        ends = scene.edges[edge]
        beside = distance_to_segment(ends[0] - x, ends[1] - y, ends[2] - x, ends[3] - y) <= _BESIDE
        if beside and not _holds(held, scene.edges[edge, REGION]):
            held[0] += 1
            held[held[0]] = scene.edges[edge, REGION]
    ground = highest(regions, held, GROUND)
    best, best_rank = -1, math.inf
    for place in range(1, held[0] + 1):
        region = held[place]
        role = regions[region, ROLE]
        top = regions[region, TOP] + (ground if role in (DRAPED, OBSCURANT) else 0)
        solid = role in (GROUND, BLOCK, DRAPED, SHELL) or floats(regions, work.modes, region)
        belongs = (
            OBSCURANTS
            if role == OBSCURANT
            else ENCLOSURES
            if work.modes[region] == ENCLOSURE
            else SOLIDS
            if solid
            else -1
        )
        if belongs == layer and regions[region, BOTTOM] - _BESIDE <= z <= top + _BESIDE:
            # What the line goes into comes before what it runs beside or lies on, and a mesh's bare box comes last.
            if role == SHELL:
                order = 1 if _on_mesh(scene, region, (x, y, z)) else 4
            else:
                entered = _holds(work.containing_regions[1], region) and _holds(work.containing_regions[2], region)
                order = 2 * (not entered) + 3 * (z > top - DOUBT and line.uz >= 0)
            rank = float(region + len(regions) * order)
            if rank < best_rank:
                best, best_rank = region, rank
    return best


@inner
def _holds(held: Ints, region: int) -> bool:
    found = False
    for place in range(1, held[0] + 1):
        found = found or held[place] == region
    return found


@inner
def _on_mesh(scene: Scene, region: int, point: tuple[float, float, float]) -> bool:
    """Whether a point is at one of a region's triangles."""
    nodes, triangles, origin = scene.nodes, scene.triangles, (round(point[0]), round(point[1]), round(point[2]))
    node = 0
    while node < len(nodes):
        outside = False
        for axis in range(3):
            outside = outside or not nodes[node, axis] - _BESIDE <= point[axis] <= nodes[node, axis + 3] + _BESIDE
        if outside:
            node = nodes[node, SKIP]
            continue
        for triangle in range(nodes[node, FIRST], nodes[node, END] if nodes[node, SKIP] == node + 1 else 0):
            if triangles[triangle, MESH_REGION] == region and beside_triangle(triangles, triangle, origin, _BESIDE):
                return True
        node += 1
    return False


@inner
def distance_to_segment(cx: float, cy: float, dx: float, dy: float) -> float:
    """From the origin to the segment from c to d."""
    ex, ey = dx - cx, dy - cy
    along = min(max(-(cx * ex + cy * ey) / (ex * ex + ey * ey), 0.0), 1.0)
    return math.sqrt((cx + along * ex) ** 2 + (cy + along * ey) ** 2)

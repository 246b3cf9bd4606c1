"""The least height at which a point over some place shows."""

import math

from crestline.geometry.backend.compiling import inner
from crestline.geometry.exposure.slices import AT_EYE, SEEN, follow
from crestline.geometry.index.nearby import gather, sort_pairs
from crestline.geometry.index.scene import Scene
from crestline.geometry.index.workspace import Workspace
from crestline.geometry.primitives.lattice import DOUBT
from crestline.geometry.raycast.exact_trace import Depths
from crestline.geometry.raycast.sections import (
    DEEP,
    FACET,
    FAR,
    HIGH,
    LOW,
    NEAR,
    SHELTER,
    SOFT_SOLID,
    STUFF,
    add_facets,
    section,
)
from crestline.geometry.raycast.touching import Line


@inner
def least_rise(scene: Scene, work: Workspace, line: Line, depths: Depths) -> float:
    """How far a line's end must be raised before the line is clear, or infinity."""
    length = max(math.sqrt(float(line.ux) ** 2 + float(line.uy) ** 2), 1.0)
    ray = line if line.ux or line.uy else Line(line.x, line.y, line.z, 1, 0, 0)
    gather(scene, work.near, work.stamps, float(ray.x), float(ray.y), float(ray.x + ray.ux), float(ray.y + ray.uy), 0.0)
    pieces, slopes = work.pieces, work.sorting[0]
    rise = math.inf
    # A line along a wall is clear if it is clear on either side.
    for hand in (1, -1):
        count, least = section(scene, work, ray, length, hand, DOUBT), line.uz / length
        for piece in range(count):
            around_end = pieces[piece, STUFF] == SHELTER and pieces[piece, FAR] == length
            if pieces[piece, LOW] == DEEP and (pieces[piece, STUFF] <= SOFT_SOLID or around_end):
                near = length if around_end else max(pieces[piece, NEAR], AT_EYE)
                least = max(least, pieces[piece, HIGH] / near, pieces[piece, HIGH] / pieces[piece, FAR])
        count = add_facets(scene.triangles, scene.nodes, work, ray, length, (least, math.inf), count, FACET)
        slopes[0, 0], tries = least, 1
        for piece in range(count):
            near, far, high = max(pieces[piece, NEAR], AT_EYE), min(pieces[piece, FAR], length), pieces[piece, HIGH]
            corner = (pieces[piece, LOW] if pieces[piece, STUFF] == FACET else high) / near
            for slope in (corner, high / far, high / (length - depths[0]), high / depths[0], high / depths[1]):
                if least < slope < math.inf and tries < len(slopes):
                    slopes[tries, 0] = slope
                    tries += 1
        sort_pairs(slopes, tries)
        for slope in slopes[:tries, 0]:
            if slope < 1e4 and follow(pieces, count, slope + 1e-11, length, length, depths) == SEEN:
                rise = min(rise, slope * length - line.uz)
                break
    return rise

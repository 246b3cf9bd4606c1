"""The least height at which a point over some place shows.

The method is a vertical section along the line, searched at its critical slopes. Raising the line's end changes its
fate only when it passes a corner of some piece, or the point where a top is at exactly the depth allowed from an end.
Those slopes are tried from the lowest up. For k pieces that is up to 5k tries of k steps each, but the first is
usually clear.

This measures in floats and gives no ruling. Each slope is tried as it is once the line's end is raised to the next
lattice step above it, since a gap may be too thin to hold any.
"""

import math

from crestline.geometry.backend.compiling import inner
from crestline.geometry.exposure.rays import AT_EYE, SEEN, follow
from crestline.geometry.index.nearby import KEY, gather, sort_pairs
from crestline.geometry.index.scene import LEFT_HAND, RIGHT_HAND, Scene
from crestline.geometry.index.workspace import Workspace
from crestline.geometry.primitives.lattice import DOUBT, Floats
from crestline.geometry.primitives.lines import Line
from crestline.geometry.raycast.obscurants import Depths
from crestline.geometry.raycast.relief_sections import add_meshes, slope_over, top_at
from crestline.geometry.raycast.sections import (
    DEEP,
    FACET,
    FAR,
    HIGH,
    LOW,
    NEAR,
    SHELTER,
    SLOPING,
    SOFT_SOLID,
    STUFF,
    section,
)

_STEEPEST = 1e4
"""A line that would have to be steeper than this counts as never clear."""


@inner
def least_rise(scene: Scene, work: Workspace, line: Line, depths: Depths) -> float:
    """How many whole steps a line's end must be raised before the line is clear, or infinity."""
    length = max(math.sqrt(float(line.ux) ** 2 + float(line.uy) ** 2), 1.0)
    is_upright = line.ux == 0 and line.uy == 0
    ray = Line(line.x, line.y, line.z, 1, 0, 0) if is_upright else line
    gather(scene, work.near, work.stamps, float(ray.x), float(ray.y), float(ray.x + ray.ux), float(ray.y + ray.uy), 0.0)

    # A line along a wall is clear if it is clear on either side.
    end = math.inf
    for hand in (LEFT_HAND, RIGHT_HAND):
        count = section(scene, work, ray, length, hand, DOUBT)
        lowest = max(line.uz / length, _slope_over_solids(work.pieces, count, length))
        if len(scene.nodes):
            count = add_meshes(scene, work, ray, length, lowest, count)
            lowest = max(lowest, _slope_over_solids(work.pieces, count, length))
        end = min(end, _lowest_clear_end(work.pieces, count, length, depths, lowest, work.sorting[0]))
    return end - line.uz


@inner
def _slope_over_solids(pieces: Floats, count: int, length: float) -> float:
    """The least slope that passes over every solid on the table top, and ends above any enclosure."""
    slope = -math.inf
    for number in range(count):
        piece = pieces[number]
        encloses_end = piece[STUFF] == SHELTER and piece[FAR] == length
        if piece[LOW] == DEEP and (piece[STUFF] <= SOFT_SOLID or encloses_end):
            near = length if encloses_end else max(piece[NEAR], AT_EYE)
            slope = max(slope, piece[HIGH] / near, piece[HIGH] / piece[FAR])
        elif SLOPING <= piece[STUFF] <= SLOPING + SOFT_SOLID:
            slope = max(slope, slope_over(piece, AT_EYE))
    return slope


@inner
def _lowest_clear_end(
    pieces: Floats, count: int, length: float, depths: Depths, lowest: float, slopes: Floats
) -> float:
    """The lowest clear end of a line steeper than `lowest`, above the eye; or infinity. `slopes` is scratch."""
    slopes[0, KEY] = lowest
    tries = 1
    for number in range(count):
        piece = pieces[number]
        top = piece[HIGH]
        near_top = piece[LOW] if piece[STUFF] == FACET or piece[STUFF] >= SLOPING else top
        tries = _add_slope(slopes, tries, lowest, near_top, max(piece[NEAR], AT_EYE))
        tries = _add_slope(slopes, tries, lowest, top, min(piece[FAR], length))
        for distance in (length - depths.obscurant, float(depths.obscurant), float(depths.enclosure)):
            tries = _add_slope(slopes, tries, lowest, top_at(piece, distance), distance)
    sort_pairs(slopes, tries)
    for slope in slopes[:tries, KEY]:
        if slope < _STEEPEST:
            end: float = math.floor(slope * length + DOUBT) + 1.0
            if follow(pieces, count, (end or DOUBT) / length, length, length, depths) == SEEN:  # It cannot be level.
                return end
    return math.inf


@inner
def _add_slope(slopes: Floats, count: int, lowest: float, height: float, distance: float) -> int:
    """Add the slope to a point of the section, if it is above `lowest` and there is room. Returns the new count."""
    if distance == 0 or height / distance <= lowest or count == len(slopes):
        return count
    slopes[count, KEY] = height / distance
    return count + 1

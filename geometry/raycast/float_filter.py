"""Whether lines are clear: a float filter first, and the exact trace whenever that is in doubt."""

import math

import numpy as np

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.backend.simd import WIDTH, at_most, greater, lesser, load, lowest_bit, spread
from crestline.geometry.index.columns import column
from crestline.geometry.index.filter_index import (
    CEILING,
    FLOOR,
    HIGHEST_QUANTUM,
    OPAQUE,
    QUANTUM_SHIFT,
    WALL_ANY,
    WALL_FLOATING,
    WALL_OBSCURANT,
    WALL_SOLID,
    FilterIndex,
)
from crestline.geometry.index.grid import cell_of, cells_met, rows_met
from crestline.geometry.index.scene import BODY, DECK, ROLE, SHELL, TOP, Scene, locate
from crestline.geometry.index.workspace import Workspace
from crestline.geometry.primitives.lattice import DOUBT, Floats, Ints
from crestline.geometry.raycast.exact_trace import SOLID, trace
from crestline.geometry.raycast.touching import Line

BLOCKED, OPEN, UNSURE, IN_OBSCURANT = range(4)
"""What the filter makes of a line, or of one of its ends."""
_PROBES = 12
_COARSE = 1024.0
"""Steps of slack for float32, which holds a coordinate to within 64."""


@inlined
def is_clear(scene: Scene, filter_index: FilterIndex, work: Workspace, line: Line, depth: int) -> bool:
    """The verdict on a line between points on the table. No region may be an enclosure, or ignored."""
    return not is_buried(filter_index, line, depth) and passes(scene, filter_index, work, line, depth)


@inlined
def passes(scene: Scene, filter_index: FilterIndex, work: Workspace, line: Line, depth: int) -> bool:
    """The same verdict, without the short cut of `is_buried`."""
    verdict = filter_line(scene, filter_index, work, line, depth)
    return verdict == OPEN or (verdict == UNSURE and trace(scene, work, line, (depth, -1))[0] < SOLID)


@inlined
def is_buried(filter_index: FilterIndex, line: Line, depth: int) -> bool:
    """Whether one of a few points of a line is surely in something, too far from its ends to be seen into.

    This settles most blocked lines without a branch or an edge. Both ends must be on the table.
    """
    # Places on the line are whole 65,536ths of it, so the points are exact. Its longer side stands in for its length.
    inset = min(int((depth + 2) * 65536.0 / max(abs(line.ux), abs(line.uy), 1)) + 1, 32768)
    share, shift, opaque = (
        (65536 - 2 * inset) // (_PROBES - 1),
        filter_index.fine.shift + 16,
        filter_index.rasters[OPAQUE],
    )
    x, y, z = (line.x << 16) + inset * line.ux, (line.y << 16) + inset * line.uy, (line.z << 16) + inset * line.uz
    below = 0
    for _ in range(_PROBES):
        below |= (z >> (QUANTUM_SHIFT + 16)) - int(
            opaque[np.uint64((y >> shift) * filter_index.fine.columns + (x >> shift))]
        )
        x, y, z = x + share * line.ux, y + share * line.uy, z + share * line.uz
    return (below < 0) & (inset < 32768)


@inlined
def filter_line(scene: Scene, filter_index: FilterIndex, work: Workspace, line: Line, depth: int) -> int:
    """BLOCKED, OPEN or UNSURE, from the columns at a line's ends and the faces that it crosses."""
    x, y, z, ux, uy, uz = float(line.x), float(line.y), float(line.z), float(line.ux), float(line.uy), float(line.uz)
    first = _end(scene, filter_index, work, line)
    last = _end(
        scene,
        filter_index,
        work,
        Line(line.x + line.ux, line.y + line.uy, line.z + line.uz, -line.ux, -line.uy, -line.uz),
    )
    if min(first, last) == BLOCKED:
        return BLOCKED
    squared = ux * ux + uy * uy
    if squared == 0 or not filter_index.complete:
        return UNSURE
    length, obscured = math.sqrt(squared), max(first, last) == IN_OBSCURANT
    inset = depth / length
    unsure = first == UNSURE or last == UNSURE or (obscured and inset > 0.49)
    way_out = way_in = -1.0

    # In the lanes, distances are along and across the line. Near an obscured end, even what it passes over matters.
    east, north, rise = spread(ux / length), spread(uy / length), spread(uz / length)
    from_x, from_y, from_z = spread(x), spread(y), spread(-math.inf if obscured else z - _COARSE * abs(uz) / length)
    zero, play, far = spread(0.0), spread(_COARSE), spread(length)
    coarse, stride = filter_index.coarse, len(filter_index.coarse) // 5
    first_row, end_row = rows_met(filter_index.grid, y, y + uy, 0.0)
    coming = _walls_met(filter_index, first_row, line)
    for row in range(first_row, end_row):
        # Looking a row ahead hides the wait for it behind this one's branches.
        (wall, end), coming = coming, _walls_met(filter_index, min(row + 1, end_row - 1), line)
        while True:
            cx, cy = load(coarse, wall) - from_x, load(coarse, wall + stride) - from_y
            dx, dy = load(coarse, wall + 2 * stride) - from_x, load(coarse, wall + 3 * stride) - from_y
            one, other, start, stop = (
                east * cy - north * cx,
                east * dy - north * dx,
                east * cx + north * cy,
                east * dx + north * dy,
            )
            aside = greater(lesser(one, other), zero - greater(one, other))
            beyond = greater(lesser(start, stop) - far, zero - greater(start, stop))
            above = from_z + lesser(start * rise, stop * rise) - load(coarse, wall + 4 * stride)
            bits = at_most(greater(greater(aside, beyond), above), play) & ((1 << min(end - wall, WIDTH)) - 1)
            while bits:
                verdict, along = _cross_wall(filter_index.walls[wall + lowest_bit(bits)], line, inset, obscured)
                if verdict == BLOCKED:
                    return BLOCKED
                if verdict == IN_OBSCURANT and along < 0.5:
                    unsure, way_out = unsure or way_out not in (-1.0, along), along
                elif verdict == IN_OBSCURANT:
                    unsure, way_in = unsure or way_in not in (-1.0, along), along
                unsure, bits = unsure or verdict == UNSURE, bits & (bits - 1)
            wall += WIDTH
            if wall >= end:
                break
    # An end in an obscurant is seen if the line has just the one way out of it, near enough.
    return (
        UNSURE
        if unsure or (first == IN_OBSCURANT) != (way_out >= 0) or (last == IN_OBSCURANT) != (way_in >= 0)
        else OPEN
    )


@inlined
def _walls_met(filter_index: FilterIndex, row: int, line: Line) -> tuple[int, int]:
    x, y = float(line.x), float(line.y)
    first, end = cells_met(filter_index.grid, row, x, y, x + line.ux, y + line.uy, 0.0)
    return filter_index.starts[np.uint64(first)], filter_index.starts[np.uint64(end)]


@inner
def _cross_wall(wall: Floats, line: Line, inset: float, obscured: bool) -> tuple[int, float]:
    """What a face does to a line, and where. IN_OBSCURANT means that it ends an obscurant within `inset` of the
    nearer end."""
    cx, cy, dx, dy = wall[0] - line.x, wall[1] - line.y, wall[2] - line.x, wall[3] - line.y
    one, other = line.ux * cy - line.uy * cx, line.ux * dy - line.uy * dx
    slack = DOUBT * (abs(line.ux) + abs(line.uy))
    if min(one, other) > slack or max(one, other) < -slack:
        return OPEN, 0.0
    if min(abs(one), abs(other)) <= slack:
        return UNSURE, 0.0
    along = (cx * (dy - cy) - cy * (dx - cx)) / (other - one)
    error = (slack + DOUBT * (abs(dx - cx) + abs(dy - cy))) / abs(other - one)
    height, play, inward = line.z + along * line.uz, error * abs(line.uz) + DOUBT, min(along, 1 - along)
    if inward < -error:
        return OPEN, along
    if height - play > wall[WALL_ANY]:
        return UNSURE if obscured and inward < inset + error else OPEN, along
    # The line's start is on the face's left when the face runs from its right to its left.
    on_left = (other > one) == (along < 0.5)
    own_obscurant, far_obscurant = wall[WALL_OBSCURANT + 1 - on_left], wall[WALL_OBSCURANT + on_left]
    blocking = max(wall[WALL_SOLID], own_obscurant, far_obscurant) if inward > inset + error else wall[WALL_SOLID]
    if inward > error and height + play < blocking:
        return BLOCKED, along
    only_obscurant = (
        height - play > max(wall[WALL_SOLID], wall[WALL_FLOATING], far_obscurant) and height + play < own_obscurant
    )
    return IN_OBSCURANT if only_obscurant and error < inward < inset - error else UNSURE, along


@inlined
def _end(scene: Scene, filter_index: FilterIndex, work: Workspace, line: Line) -> int:
    """What the start of a line is in. The rasters know, unless it is near an edge."""
    cell, height = np.uint64(cell_of(filter_index.fine, line.x, line.y)), line.z >> QUANTUM_SHIFT
    if min(height, HIGHEST_QUANTUM - 1) >= filter_index.rasters[CEILING, cell]:
        return OPEN
    return (
        BLOCKED
        if height < filter_index.rasters[FLOOR, cell]
        else _end_near_edge(scene, work.modes, work.containing_regions[0], line)
    )


@inner
def _end_near_edge(scene: Scene, modes: Ints, held: Ints, line: Line) -> int:
    if line.ux == 0 and line.uy == 0:
        return UNSURE
    locate(scene, line.x, line.y, line.ux, line.uy, 1, held)
    heights = column(scene.regions, modes, held)
    for place in range(1, held[0] + 1):
        role, top = scene.regions[held[place], ROLE], scene.regions[held[place], TOP]
        if role in (DECK, BODY, SHELL) and top > 0 and top >= min(line.z, line.z + line.uz):
            return UNSURE
    if line.z >= max(heights.solid, heights.obscurant):
        return OPEN
    return IN_OBSCURANT if line.z > heights.solid else UNSURE


@inner
def fan_is_buried(
    filter_index: FilterIndex,
    eye: tuple[int, int, int],
    x: int,
    y: int,
    top: int,
    radius: float,
    depth: int,
    raster: int,
) -> bool:
    """Whether one of a few cuts across all the lines from an eye to an upright cylinder is surely in something."""
    fine, heights = filter_index.fine, filter_index.rasters[raster]
    distance = math.sqrt(float(x - eye[0]) ** 2 + float(y - eye[1]) ** 2)
    nearest, furthest = depth + 2.0, distance - radius - depth - 2
    if furthest <= nearest:
        return False
    east, north, rise = (x - eye[0]) / distance, (y - eye[1]) / distance, top - eye[2]
    slope = max(rise / (distance - radius), rise / (distance + radius))
    spreading = radius / math.sqrt(distance * distance - radius * radius)
    cuts = min(int(furthest - nearest) >> fine.shift, 96) + 1
    for cut in range(cuts + 1):
        along = nearest + (furthest - nearest) * cut / cuts
        mx, my, height = eye[0] + along * east, eye[1] + along * north, int(eye[2] + along * slope + 2) >> QUANTUM_SHIFT
        if height >= heights[cell_of(fine, mx, my)]:
            continue
        sx, sy = -north * along * spreading, east * along * spreading
        first_row, end_row = rows_met(fine, my - sy, my + sy, 0.0)
        buried = True
        for row in range(first_row, end_row):
            first, end = cells_met(fine, row, mx - sx, my - sy, mx + sx, my + sy, 0.0)
            for cell in range(first, end):
                buried &= height < heights[cell]
        if buried:
            return True
    return False

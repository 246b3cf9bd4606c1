"""What a line touches at one place along it, as the arcs that the touching rule takes.

In plan, the edges through the place cut its surroundings into sectors. Each sector has one column, which fills the
space below the line, above it, both or neither. Seen end on, each filled half of a sector is an arc.
"""

from typing import NamedTuple

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.backend.integers import compare_products, cross
from crestline.geometry.index.columns import column, is_slab
from crestline.geometry.index.counted_lists import slots, toggle
from crestline.geometry.index.scene import ALL_AXES, BOTTOM, LEFT_HAND, REGION, TOP, Scene, locate, next_spoke
from crestline.geometry.primitives.lattice import Ints
from crestline.geometry.primitives.lines import Line
from crestline.geometry.raycast.crossings import EDGE, Place, leftward, reaches
from crestline.geometry.raycast.touching import FIRM, Direction, add_arc, end_on

SOLIDS, OBSCURANTS, ENCLOSURES = range(3)
"""A layer is what counts as filled: the solids alone, the solids and the obscurants, or the solids and enclosures."""
BELOW, ABOVE, BOTH = 1, 2, 3
"""Bits for the sides of the line's height that are filled."""
NEVER = 1 << 40
"""Further than any height."""


class Probe(NamedTuple):
    """A place on a line, and the layer that is looked for there."""

    line: Line
    at: Place
    layer: int


class Filling(NamedTuple):
    sides: int
    next_change: int
    """The rise or fall from the line's start to the next top or underside that it comes to, or `NEVER`."""


@inner
def filling(regions: Ints, modes: Ints, containing: Ints, probe: Probe) -> Filling:
    """Which sides of the line are filled by the column and the slabs over some regions."""
    heights = column(regions, modes, containing)
    top = max(heights.solid, (0, heights.obscurant, heights.enclosure)[probe.layer])
    sides, next_change = _filling_between(-NEVER, top, probe)
    for slot in slots(containing):
        region = containing[slot]
        if is_slab(regions, modes, region):
            slab = _filling_between(regions[region, BOTTOM], regions[region, TOP], probe)
            sides |= slab.sides
            next_change = min(next_change, slab.next_change)
    return Filling(sides, next_change)


@inlined
def _filling_between(bottom: int, top: int, probe: Probe) -> Filling:
    line, at = probe.line, probe.at
    over_bottom = compare_products(line.uz, at.part, bottom - line.z, at.whole)
    over_top = compare_products(line.uz, at.part, top - line.z, at.whole)
    sides = 0
    if over_bottom >= 0 and over_top <= 0:
        sides = (BELOW if over_bottom else 0) | (ABOVE if over_top else 0)
    still_ahead = -1 if line.uz > 0 else 1
    next_change = NEVER
    if over_bottom == still_ahead:
        next_change = abs(bottom - line.z)
    if over_top == still_ahead:
        next_change = min(next_change, abs(top - line.z))
    return Filling(sides, next_change)


@inner
def add_sector(arcs: Ints, count: int, line: Line, start: Direction, end: Direction, sides: int) -> int:
    """Add the arcs of a solid that fills the plan between two directions, under half a turn apart."""
    if sides == 0 or cross(start[0], start[1], end[0], end[1]) == 0:
        return count
    first = end_on(line, start[0], start[1], 0)
    second = end_on(line, end[0], end[1], 0)
    count = add_arc(arcs, count, first, second, FIRM)
    for side in (BELOW, ABOVE):
        if sides & side:
            upright = end_on(line, 0, 0, 1 if side == ABOVE else -1)
            count = add_arc(arcs, count, first, upright, FIRM)
            count = add_arc(arcs, count, second, upright, FIRM)
    return count


@inner
def add_flank(arcs: Ints, count: int, line: Line, hand: int, sides: int) -> int:
    """Add the arcs of a solid that runs along the whole of one side of the line."""
    outward = (-hand * line.uy, hand * line.ux)
    count = add_sector(arcs, count, line, (-line.ux, -line.uy), outward, sides)
    return add_sector(arcs, count, line, outward, (line.ux, line.uy), sides)


@inner
def pass_crossings(
    scene: Scene, modes: Ints, containing: Ints, crossings: Ints, arcs: Ints, count: int, probe: Probe, hand: int
) -> int:
    """Carry the regions on one hand of the line across all the crossings at one place, adding the sectors between."""
    line = probe.line
    sector_start = (-line.ux, -line.uy)
    has_crossed = False
    for number in range(len(crossings)):
        crossing = number if hand == LEFT_HAND else len(crossings) - 1 - number
        if not reaches(crossings, crossing, hand):
            continue
        east, north = leftward(crossings, crossing)
        sector_end = (hand * east, hand * north)
        sides = filling(scene.regions, modes, containing, probe).sides
        count = add_sector(arcs, count, line, sector_start, sector_end, sides)
        toggle(containing, scene.edges[crossings[crossing, EDGE], REGION])
        sector_start = sector_end
        has_crossed = True
    sides = filling(scene.regions, modes, containing, probe).sides
    if has_crossed:
        return add_sector(arcs, count, line, sector_start, (line.ux, line.uy), sides)
    return add_flank(arcs, count, line, hand, sides)


@inner
def add_surround(
    scene: Scene, modes: Ints, containing: Ints, arcs: Ints, count: int, probe: Probe, wanted_sides: int
) -> tuple[int, int]:
    """For an upright line: add the arc of each sector that fills a wanted side. Returns the count and next change."""
    x, y = probe.line.x, probe.line.y
    next_change = NEVER
    cursor, ux, uy = next_spoke(scene, x, y, ALL_AXES)
    while cursor:
        locate(scene, x, y, ux, uy, LEFT_HAND, containing)
        sector = filling(scene.regions, modes, containing, probe)
        next_change = min(next_change, sector.next_change)
        if sector.sides & wanted_sides:
            count = add_arc(arcs, count, (ux, uy), _spoke_after(scene, x, y, ux, uy), FIRM)
        cursor, ux, uy = next_spoke(scene, x, y, cursor)
    return count, next_change


@inner
def _spoke_after(scene: Scene, x: int, y: int, ux: int, uy: int) -> Direction:
    """The next spoke of a point anticlockwise from a direction, or the quarter turn if that comes sooner."""
    nearest_x, nearest_y = -uy, ux
    cursor, spoke_x, spoke_y = next_spoke(scene, x, y, ALL_AXES)
    while cursor:
        if cross(ux, uy, spoke_x, spoke_y) > 0 and cross(spoke_x, spoke_y, nearest_x, nearest_y) > 0:
            nearest_x, nearest_y = spoke_x, spoke_y
        cursor, spoke_x, spoke_y = next_spoke(scene, x, y, cursor)
    return nearest_x, nearest_y

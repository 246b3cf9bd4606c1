"""What a line touches at one place along it, as the arcs that the touching rule takes.

In plan, the edges through the place cut its surroundings into sectors. Each sector has one column, which fills the
space below the line, above it, both or neither. Seen end on, each filled half of a sector is an arc.
"""

from typing import NamedTuple

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.backend.integers import compare_products, cross
from crestline.geometry.index.columns import column, is_slab
from crestline.geometry.index.counted_lists import slots, toggle
from crestline.geometry.index.grid import cell_of
from crestline.geometry.index.scene import (
    BOTTOM,
    FIRST_EDGE,
    LEFT_HAND,
    REGION,
    TOP,
    Scene,
    edge_from,
    locate,
    on_edge,
)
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
_SPOKE_X, _SPOKE_Y, _SPOKE_REGION = range(3)
"""The columns of a spoke: its direction, and the region whose edge it is, or `_AXIS`."""
_AXIS = -1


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
    """For an upright line: add the arcs of the sectors that fill a wanted side. Returns the count and next change.

    This is one angular sweep round the line, toggling a region at each spoke. Filled sectors that adjoin within a
    quarter turn make one arc. The spokes are kept in the last rows of `arcs`, which has room for both.
    """
    x, y = probe.line.x, probe.line.y
    spokes = arcs[len(arcs) - _most_spokes(scene, x, y) :]
    spoke_count = _sorted_spokes(scene, x, y, spokes)
    locate(scene, x, y, 1, 0, LEFT_HAND, containing)
    next_change = NEVER
    arc_start = (1, 0)
    is_in_arc = False
    for spoke in range(spoke_count):
        start = _direction_of(spokes, spoke)
        end = _direction_of(spokes, (spoke + 1) % spoke_count)
        is_east = start[1] == 0 and start[0] > 0  # The sweep began just past the spokes that point east.
        if spokes[spoke, _SPOKE_REGION] != _AXIS and not is_east:
            toggle(containing, spokes[spoke, _SPOKE_REGION])
        if cross(start[0], start[1], end[0], end[1]) == 0:
            continue
        sector = filling(scene.regions, modes, containing, probe)
        next_change = min(next_change, sector.next_change)
        is_filled = sector.sides & wanted_sides != 0
        if is_filled and not is_in_arc:
            arc_start = start
        ends_at_axis = end[0] == 0 or end[1] == 0
        if is_filled and ends_at_axis:
            count = add_arc(arcs, count, arc_start, end, FIRM)
        elif is_in_arc and not is_filled:
            count = add_arc(arcs, count, arc_start, start, FIRM)
        is_in_arc = is_filled and not ends_at_axis
    return count, next_change


@inlined
def _most_spokes(scene: Scene, x: int, y: int) -> int:
    cell = cell_of(scene.grid, x, y)
    return 4 + 2 * int(scene.cells[cell + 1, FIRST_EDGE] - scene.cells[cell, FIRST_EDGE])


@inner
def _sorted_spokes(scene: Scene, x: int, y: int, spokes: Ints) -> int:
    """Fill in the four axes and each edge that leaves a point, anticlockwise from east. Returns their number."""
    count = 0
    for axis in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        count = _insert_spoke(spokes, count, axis, _AXIS)
    cell = cell_of(scene.grid, x, y)
    for slot in range(scene.cells[cell, FIRST_EDGE], scene.cells[cell + 1, FIRST_EDGE]):
        edge = scene.filed[slot]
        if on_edge(scene.edges, edge, x, y):
            start_x, start_y, end_x, end_y = edge_from(scene.edges, edge, x, y)
            for direction in ((start_x, start_y), (end_x, end_y)):
                if direction[0] != 0 or direction[1] != 0:
                    count = _insert_spoke(spokes, count, direction, scene.edges[edge, REGION])
    return count


@inner
def _insert_spoke(spokes: Ints, count: int, direction: Direction, region: int) -> int:
    hole = count
    while hole > 0 and _comes_before(direction, _direction_of(spokes, hole - 1)):
        for field in range(_SPOKE_REGION + 1):
            spokes[hole, field] = spokes[hole - 1, field]
        hole -= 1
    spokes[hole, _SPOKE_X], spokes[hole, _SPOKE_Y] = direction
    spokes[hole, _SPOKE_REGION] = region
    return count + 1


@inlined
def _direction_of(spokes: Ints, spoke: int) -> Direction:
    return spokes[spoke, _SPOKE_X], spokes[spoke, _SPOKE_Y]


@inlined
def _comes_before(one: Direction, other: Direction) -> bool:
    """Whether one direction is reached before another, turning anticlockwise from east."""
    one_is_northern = one[1] > 0 or (one[1] == 0 and one[0] > 0)
    other_is_northern = other[1] > 0 or (other[1] == 0 and other[0] > 0)
    if one_is_northern != other_is_northern:
        return one_is_northern
    return cross(one[0], one[1], other[0], other[1]) > 0

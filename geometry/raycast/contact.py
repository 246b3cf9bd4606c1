"""What a line touches at one place along it, as the arcs that the touching rule takes."""

from crestline.geometry.backend.compiling import inner
from crestline.geometry.backend.integers import compare_products, cross
from crestline.geometry.index.columns import column, floats
from crestline.geometry.index.scene import BOTTOM, REGION, TOP, Scene, locate, next_spoke, toggle
from crestline.geometry.primitives.lattice import Ints
from crestline.geometry.raycast.crossings import EDGE, HANDS, LEFT, RIGHT, WAY_X, WAY_Y
from crestline.geometry.raycast.touching import FIRM, Line, add_arc, end_on

SOLIDS, OBSCURANTS, ENCLOSURES = range(3)
"""A layer: the solids alone, with the obscurants, or with the enclosures."""
BELOW, ABOVE, BOTH = 1, 2, 3
"""Which side of a height is filled."""
NEVER = 1 << 40
"""Further than any height."""

Place = tuple[int, int]
"""A fraction of a line's length."""


@inner
def filled(regions: Ints, modes: Ints, held: Ints, layer: int, line: Line, at: Place) -> tuple[int, int]:
    """Which sides of the line a column fills at a place, and how far from the start's height that next changes."""
    heights = column(regions, modes, held)
    bottom, top = -NEVER, max(heights.solid, (0, heights.obscurant, heights.enclosure)[layer])
    sides, change = 0, NEVER
    rising = 1 if line.uz > 0 else -1
    for place in range(held[0] + 1):
        if place:
            if not floats(regions, modes, held[place]):
                continue
            bottom, top = regions[held[place], BOTTOM], regions[held[place], TOP]
        over_bottom = compare_products(line.uz, at[0], bottom - line.z, at[1])
        over_top = compare_products(line.uz, at[0], top - line.z, at[1])
        if over_bottom >= 0 and over_top <= 0:
            sides |= (BELOW if over_bottom else 0) | (ABOVE if over_top else 0)
        if over_bottom == -rising:
            change = min(change, abs(bottom - line.z))
        if over_top == -rising:
            change = min(change, abs(top - line.z))
    return sides, change


@inner
def add_sector(arcs: Ints, count: int, line: Line, start: tuple[int, int], end: tuple[int, int], sides: int) -> int:
    """Add the arcs of a solid that fills the plan between two directions, under half a turn apart."""
    if sides == 0 or cross(start[0], start[1], end[0], end[1]) == 0:
        return count
    first, second = end_on(line, start[0], start[1], 0), end_on(line, end[0], end[1], 0)
    count = add_arc(arcs, count, first, second, FIRM)
    for side in (BELOW, ABOVE):
        if sides & side:
            upright = end_on(line, 0, 0, 1 if side == ABOVE else -1)
            count = add_arc(arcs, add_arc(arcs, count, first, upright, FIRM), second, upright, FIRM)
    return count


@inner
def add_flank(arcs: Ints, count: int, line: Line, hand: int, sides: int) -> int:
    """Add the arcs of a solid that runs along the whole of one side of the line."""
    out = (-hand * line.uy, hand * line.ux)
    count = add_sector(arcs, count, line, (-line.ux, -line.uy), out, sides)
    return add_sector(arcs, count, line, out, (line.ux, line.uy), sides)


@inner
def pass_stops(
    scene: Scene,
    modes: Ints,
    held: Ints,
    stops: Ints,
    arcs: Ints,
    count: int,
    layer: int,
    line: Line,
    at: Place,
    hand: int,
) -> int:
    """Carry the regions held on one side of the line across all the stops at one place, adding the arcs between."""
    way = (-line.ux, -line.uy)
    crossed = False
    for number in range(len(stops)):
        stop = number if hand > 0 else len(stops) - 1 - number
        if stops[stop, HANDS] & (LEFT if hand > 0 else RIGHT):
            onward = (hand * stops[stop, WAY_X], hand * stops[stop, WAY_Y])
            count = add_sector(arcs, count, line, way, onward, filled(scene.regions, modes, held, layer, line, at)[0])
            toggle(held, scene.edges[stops[stop, EDGE], REGION])
            way, crossed = onward, True
    sides = filled(scene.regions, modes, held, layer, line, at)[0]
    if crossed:
        return add_sector(arcs, count, line, way, (line.ux, line.uy), sides)
    return add_flank(arcs, count, line, hand, sides)


@inner
def add_surround(
    scene: Scene, modes: Ints, held: Ints, arcs: Ints, count: int, layer: int, line: Line, at: Place, wanted: int
) -> tuple[int, int]:
    """For an upright line: add the arc of each sector that fills a `wanted` side. Also gives the next change."""
    change = NEVER
    cursor, ux, uy = next_spoke(scene, line.x, line.y, 0)
    while cursor:
        locate(scene, line.x, line.y, ux, uy, 1, held)
        sides, ahead = filled(scene.regions, modes, held, layer, line, at)
        change = min(change, ahead)
        if sides & wanted:
            end = (-uy, ux)
            other, vx, vy = next_spoke(scene, line.x, line.y, 0)
            while other:
                if cross(ux, uy, vx, vy) > 0 and cross(vx, vy, end[0], end[1]) > 0:
                    end = (vx, vy)
                other, vx, vy = next_spoke(scene, line.x, line.y, other)
            count = add_arc(arcs, count, (ux, uy), end, FIRM)
        cursor, ux, uy = next_spoke(scene, line.x, line.y, cursor)
    return count, change

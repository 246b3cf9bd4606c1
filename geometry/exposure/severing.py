"""The parts of a body that a solid cuts off from its centre. They are left out of its silhouette.

              |#|                        +--+  cut off
       +--+   |#|                     ==========  a deck
    +--+--+---|#|---+                    |  |
    |   o     |#|   |  cut off           |o |
    +---------|#|---+                    +--+

A point is reached from the centre by a level line at the top of its part of the body, so a solid that is lower than
that part cuts nothing off. Under a slab the line runs just beneath the slab instead, and then goes straight up to the
point. The point is cut off if either line is blocked. The lines are exact, but the point is rounded to the lattice.

Few bodies have a solid through them, so `severing_of` first rules that out from the edges in view.
"""

from typing import NamedTuple

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.backend.integers import cross
from crestline.geometry.index.counted_lists import slots
from crestline.geometry.index.scene import (
    BOTTOM,
    BOUNDS,
    CUT,
    DRAPED,
    LEFT_HAND,
    OBSCURANT,
    REGION,
    ROLE,
    SHELL,
    TOP,
    Scene,
    edge_from,
    locate,
)
from crestline.geometry.index.workspace import NORMAL, Workspace
from crestline.geometry.primitives import bodies
from crestline.geometry.primitives.bodies import HEIGHT, LOWER_HEIGHT, X, Y, Z
from crestline.geometry.primitives.lattice import WELD, Ints
from crestline.geometry.primitives.lines import Line, is_upright
from crestline.geometry.raycast.contact import BOTH, SOLIDS, Probe, filling
from crestline.geometry.raycast.crossings import Place
from crestline.geometry.raycast.gaps import gap_to_footprint, gap_to_point, is_on_left
from crestline.geometry.raycast.walk import walk

_PROBED_POINTS = 8
"""The first of a body's tie points, which are spread round its outline."""


class Severing(NamedTuple):
    is_possible: bool
    """If not, no point of the body is cut off."""
    ceiling: int
    """The height at which a slab passes through the body above its centre, or else that of its top."""


@inner
def severing_of(scene: Scene, work: Workspace, body: Ints, ceiling: int) -> Severing:
    """Whether any of a body may be cut off. `work.near` must hold the edges that meet its footprint."""
    is_possible = ceiling < body[Z] + body[HEIGHT] or _has_far_face_within(scene, work, body)
    if not is_possible and len(scene.nodes):
        is_possible = _has_outline_cut_off(scene, work, body, ceiling)
    if is_possible:
        # A body whose centre is itself in a solid has nothing to be cut off from.
        level = min(body[Z] + body[LOWER_HEIGHT], ceiling) - 1
        is_possible = not _is_blocked(scene, work, Line(body[X], body[Y], level, 0, 0, 1))
    return Severing(is_possible, ceiling)


@inlined
def _has_far_face_within(scene: Scene, work: Workspace, body: Ints) -> bool:
    """Whether a line from the centre could come out of a solid before it leaves the footprint."""
    radius = bodies.outer_radius(body)
    for slot in slots(work.near):
        edge = edge_from(scene.edges, work.near[slot], body[X], body[Y])
        if not is_on_left(edge, 0, 0) or gap_to_point(edge, 0, 0) > radius:
            continue
        region = scene.edges[work.near[slot], REGION]
        is_underfoot = scene.regions[region, ROLE] != DRAPED and scene.regions[region, TOP] <= body[Z]
        if not is_underfoot and _is_solid(scene.regions, work.modes, region) and gap_to_footprint(body, edge) == 0:
            return True
    return False


@inlined
def _has_outline_cut_off(scene: Scene, work: Workspace, body: Ints, ceiling: int) -> bool:
    """A mesh has no edges to go by, so points round the body are tried."""
    for number in range(_PROBED_POINTS):
        x, y = bodies.tie_point(body, bodies.LOWER, number, body[X] + 1, body[Y] + 1)
        if is_cut_off(scene, work, body, ceiling, (float(x), float(y), float(body[Z]))):
            return True
    return False


@inner
def is_cut_off(scene: Scene, work: Workspace, body: Ints, ceiling: int, point: tuple[float, float, float]) -> bool:
    """Whether a point of a body is cut off from its centre. `work.near` must hold the edges between the two."""
    east, north = _drawn_in(point[0] - body[X]), _drawn_in(point[1] - body[Y])
    z = round(point[2])
    is_in_lower = z <= body[Z] + body[LOWER_HEIGHT] and not bodies.has_mesh(body)
    level = min(body[Z] + body[LOWER_HEIGHT if is_in_lower else HEIGHT], ceiling) - 1
    outward = Line(body[X], body[Y], level, east, north, 0)
    if not is_upright(outward) and _is_blocked_on_the_level(scene, work, outward):
        return True
    return z > ceiling and _is_blocked(scene, work, Line(body[X] + east, body[Y] + north, level, 0, 0, z - level))


@inlined
def _drawn_in(offset: float) -> int:
    """An offset rounded a little towards the centre, so that a point against a wall is not rounded into it."""
    size = max(int(abs(offset)) - WELD, 0)
    return size if offset > 0 else -size


@inner
def _is_blocked_on_the_level(scene: Scene, work: Workspace, line: Line) -> bool:
    """The walk is spared if a level line goes right through the side of a solid, or comes to no edge at all."""
    needs_walk = len(scene.nodes) > 0
    for slot in slots(work.near):
        start_x, start_y, end_x, end_y = edge_from(scene.edges, work.near[slot], line.x, line.y)
        ends_of_edge = cross(line.ux, line.uy, start_x, start_y), cross(line.ux, line.uy, end_x, end_y)
        if min(ends_of_edge) > 0 or max(ends_of_edge) < 0:
            continue
        from_start = cross(start_x, start_y, end_x, end_y)
        ends_of_line = from_start, cross(start_x - line.ux, start_y - line.uy, end_x - line.ux, end_y - line.uy)
        if min(ends_of_line) > 0 or max(ends_of_line) < 0:
            continue
        goes_through = min(ends_of_edge) < 0 < max(ends_of_edge) and min(ends_of_line) < 0 < max(ends_of_line)
        if goes_through and _surely_fills(scene.regions, work.modes, scene.edges[work.near[slot], REGION], line.z):
            return True
        needs_walk = True
    if needs_walk:
        return _is_blocked(scene, work, line)
    containing = work.containing_regions[0]
    locate(scene, line.x, line.y, line.ux, line.uy, LEFT_HAND, containing)
    return filling(scene.regions, work.modes, containing, Probe(line, Place(0, 1), SOLIDS)).sides == BOTH


@inlined
def _surely_fills(regions: Ints, modes: Ints, region: int, z: int) -> bool:
    """Whether a region is solid all round a height. One that is draped on a hill reaches higher than this allows."""
    return _is_solid(regions, modes, region) and bool(regions[region, BOTTOM] < z < regions[region, TOP])


@inlined
def _is_solid(regions: Ints, modes: Ints, region: int) -> bool:
    return bool(modes[region] == NORMAL and regions[region, ROLE] not in (OBSCURANT, CUT, SHELL, BOUNDS))


@inlined
def _is_blocked(scene: Scene, work: Workspace, line: Line) -> bool:
    found = walk(scene, work, line, SOLIDS, 1)
    return found.stretch_count > 0 or found.pierced_at <= 1

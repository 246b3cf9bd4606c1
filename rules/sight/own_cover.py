"""Cover is the target's own. This finds what is the observer's instead, so that cover can be measured without it.

       o                                  o |#|              o         o     |#| o
    ########___      o                   ___|#|_________________      _______|#|_____
    his hill, to a target lower down     the wall that he leans on    but this is the target's

A thing is the observer's if it is within reach of the observer's footprint, and further from the target's. A thing that
the observer stands in is no distance away. Gaps that differ by no more than `WELD` are equal, so that turning a table
does not break a tie.
"""

import math
from typing import NamedTuple

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.index.bvh import MESH_REGION, Box, box_of, visit
from crestline.geometry.index.counted_lists import COUNT, append, contains, slots
from crestline.geometry.index.marks import ignore_thing, mark
from crestline.geometry.index.nearby import gather
from crestline.geometry.index.scene import (
    BOTTOM,
    BOUNDS,
    CUT,
    GROUND,
    LEFT_HAND,
    OWNER,
    REGION,
    ROLE,
    SHELL,
    THING,
    TOP,
    Scene,
    Segment,
    edge_from,
    locate,
)
from crestline.geometry.index.triangles import triangle_from
from crestline.geometry.index.workspace import IGNORED, Workspace
from crestline.geometry.primitives.bodies import X, Y, Z, outer_radius
from crestline.geometry.primitives.lattice import WELD, Ints
from crestline.geometry.raycast.gaps import gap_between, gap_to_footprint, gap_to_point, is_on_left
from crestline.rules.sight.shelter import NO_REGION

_AT_OBSERVER, _AT_TARGET, _NEARBY = range(3)
"""The workspace's lists: the regions that contain each end's centre, and the things that may be within reach."""


class _Gaps(NamedTuple):
    """From one thing, in plan."""

    to_observer: float
    to_target: float
    to_line: float
    """From its outline to the line between their centres."""
    has_side_at_target: bool
    """Whether that line enters it by a side that only the target is within reach of, as at a field's far wall."""


@inner
def ignore_observers_own(scene: Scene, work: Workspace, observer: Ints, target: Ints, reach: int) -> int:
    """Mark as ignored all that gives the target no cover from this observer.

    Returns a region of whichever is most squarely in the way, or `NO_REGION` if none can be.
    """
    lists = work.containing_regions
    locate(scene, observer[X], observer[Y], 1, 0, LEFT_HAND, lists[_AT_OBSERVER])
    locate(scene, target[X], target[Y], 1, 0, LEFT_HAND, lists[_AT_TARGET])
    in_the_way = NO_REGION
    if target[Z] < observer[Z]:
        in_the_way = _ignore_hills_under(scene.regions, work, observer)

    limit = float(reach + WELD)
    spread = limit + max(outer_radius(observer), outer_radius(target))
    x, y = float(observer[X]), float(observer[Y])
    gather(scene, work.near, work.stamps, x, y, float(target[X]), float(target[Y]), spread)
    _list_nearby(scene, work, observer, limit)
    least_miss = outer_radius(target)
    for slot in slots(lists[_NEARBY]):
        thing = lists[_NEARBY, slot]
        gaps = _gaps_from(scene, work, thing, observer, target, limit)
        is_observers = gaps.to_observer <= limit and gaps.to_observer + WELD < gaps.to_target
        if is_observers and not gaps.has_side_at_target:
            ignore_thing(scene.regions, work, thing)
            if gaps.to_line < least_miss:
                in_the_way = thing
                least_miss = gaps.to_line
    return in_the_way


@inlined
def _ignore_hills_under(regions: Ints, work: Workspace, observer: Ints) -> int:
    """Ignore the whole of each hill that the observer stands on, drawn or printed. Returns a region of one."""
    containing = work.containing_regions[_AT_OBSERVER]
    found = NO_REGION
    for slot in slots(containing):
        under = regions[containing[slot]]
        is_on_contour = under[ROLE] == GROUND and under[TOP] <= observer[Z]
        is_on_mesh = under[ROLE] == SHELL and under[BOTTOM] < observer[Z]
        if is_on_contour or is_on_mesh:
            found = max(found, containing[slot])
            for region in range(len(regions)):
                if regions[region, OWNER] == under[OWNER]:
                    mark(work, region, IGNORED)
    return found


@inlined
def _list_nearby(scene: Scene, work: Workspace, observer: Ints, limit: float) -> None:
    """List the things that hold the observer's centre, or have an edge that may be within a limit of its footprint."""
    containing = work.containing_regions[_AT_OBSERVER]
    work.containing_regions[_NEARBY, COUNT] = 0
    for slot in slots(containing):
        _add_nearby(scene.regions, work, containing[slot], observer[Z])
    from_centre = limit + outer_radius(observer)
    for slot in slots(work.near):
        edge = work.near[slot]
        if gap_to_point(edge_from(scene.edges, edge, observer[X], observer[Y]), 0, 0) <= from_centre:
            _add_nearby(scene.regions, work, scene.edges[edge, REGION], observer[Z])


@inner
def _add_nearby(regions: Ints, work: Workspace, region: int, feet: int) -> None:
    """A contour that rises no higher than the observer's feet is only ground, and is left to the rule for hills."""
    nearby = work.containing_regions[_NEARBY]
    is_ground = regions[region, ROLE] == GROUND and regions[region, TOP] <= feet
    hides_nothing = regions[region, ROLE] in (CUT, BOUNDS) or work.modes[region] == IGNORED
    if not (is_ground or hides_nothing or contains(nearby, regions[region, THING])):
        append(nearby, regions[region, THING])


@inlined
def _gaps_from(scene: Scene, work: Workspace, thing: int, observer: Ints, target: Ints, limit: float) -> _Gaps:
    """Gaps beyond the limit may come out as infinity."""
    lists = work.containing_regions
    if scene.regions[thing, ROLE] == SHELL:
        gap = _gap_to_mesh(scene, thing, observer, limit)
        return _Gaps(gap, _gap_to_mesh(scene, thing, target, limit), 0.0, False)

    holds_observer = _has_part_of(scene.regions, lists[_AT_OBSERVER], thing)
    to_observer = 0.0 if holds_observer else math.inf
    to_target = 0.0 if _has_part_of(scene.regions, lists[_AT_TARGET], thing) else math.inf
    to_line = math.inf
    has_side_at_target = False
    line = Segment(0, 0, target[X] - observer[X], target[Y] - observer[Y])
    for slot in slots(work.near):
        edge = work.near[slot]
        region = scene.edges[edge, REGION]
        if scene.regions[region, THING] != thing or scene.regions[region, ROLE] == SHELL:
            continue
        side = edge_from(scene.edges, edge, observer[X], observer[Y])
        side_to_observer = gap_to_footprint(observer, side)
        side_to_target = gap_to_footprint(target, edge_from(scene.edges, edge, target[X], target[Y]))
        side_to_line = gap_between(side, line)
        is_entered = side_to_line == 0 and not is_on_left(side, 0, 0)
        if is_entered and side_to_target <= limit < side_to_observer:
            has_side_at_target = not holds_observer
        to_observer = min(to_observer, side_to_observer)
        to_target = min(to_target, side_to_target)
        to_line = min(to_line, side_to_line)
    return _Gaps(to_observer, to_target, to_line, has_side_at_target)


@inner
def _has_part_of(regions: Ints, containing: Ints, thing: int) -> bool:
    found = False
    for slot in slots(containing):
        region = regions[containing[slot]]
        found = found or (region[THING] == thing and region[ROLE] != SHELL)
    return found


@inner
def _gap_to_mesh(scene: Scene, region: int, figure: Ints, limit: float) -> float:
    """From a footprint to the nearest side of a mesh's triangles that rises above the figure's feet."""
    feet = figure[X], figure[Y], figure[Z]
    from_centre = limit + outer_radius(figure)
    gap = math.inf
    node = 0
    while node < len(scene.nodes) and gap > 0:
        node, leaf = visit(scene.nodes, node, _rises_near(box_of(scene.nodes, node), feet, from_centre))
        for number in leaf:
            if scene.triangles[number, MESH_REGION] != region:
                continue
            corners = triangle_from(scene.triangles, number, feet)
            for side in range(3):
                start, end = corners[side], corners[(side + 1) % 3]
                if max(start[2], end[2]) > WELD:
                    gap = min(gap, gap_to_footprint(figure, Segment(start[0], start[1], end[0], end[1])))
    return gap


@inlined
def _rises_near(box: Box, feet: tuple[int, int, int], distance: float) -> bool:
    is_near = box.high[2] > feet[2]
    for axis in range(2):
        is_near = is_near and box.low[axis] - distance <= feet[axis] <= box.high[axis] + distance
    return is_near

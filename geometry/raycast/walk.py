"""The one exact walk along a line. It finds the stretches that lie in a layer, and judges nothing.

The line is walked from place to place. A place is wherever it crosses an edge, or reaches the height of a top or an
underside. Between two places nothing changes, so the touching rule is asked once for each run between places and once
at each place. A stretch is an unbroken part that no small shift of the line would free. It may be a single place.

                 enter           leave       enter = leave
    start o--------|===============|--------------*-------o end
                        a wood               between two corners

Places are exact fractions, so a stretch's ends are exact. The cost is that of sorting the crossings.
"""

from typing import NamedTuple

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.index.nearby import gather
from crestline.geometry.index.scene import LEFT_HAND, RIGHT_HAND, Scene, locate
from crestline.geometry.index.workspace import Workspace
from crestline.geometry.primitives.lattice import Ints
from crestline.geometry.primitives.lines import Line, is_upright
from crestline.geometry.raycast.contact import (
    ABOVE,
    BELOW,
    BOTH,
    NEVER,
    Probe,
    add_flank,
    add_surround,
    filling,
    pass_crossings,
)
from crestline.geometry.raycast.crossings import (
    EDGE,
    MESH_ARC,
    ON_MESH,
    Place,
    add_edge_crossings,
    compare_places,
    place_of,
    sort_crossings,
)
from crestline.geometry.raycast.mesh_contact import meet_meshes
from crestline.geometry.raycast.touching import ARC_COLUMNS, FIRM, WEIGHT, all_round

_ENTER, _LEAVE = 0, 2
"""The columns of a stretch in the workspace: two places."""
_LEFT_LIST, _RIGHT_LIST = 0, 1
"""The workspace's lists of the regions on each hand of the line."""


class Stretch(NamedTuple):
    enter: Place
    leave: Place


class Walk(NamedTuple):
    stretch_count: int
    pierced_at: float
    """The fraction of its length at which the line goes through a solid mesh, or infinity. The walk goes no further."""
    is_cut_short: bool
    """Whether the last stretch was still going on there, so that its `leave` means nothing."""
    touches: bool
    """Whether the line touches the layer anywhere that was walked."""


@inner
def gather_along(scene: Scene, work: Workspace, line: Line) -> None:
    """Fill `work.near` with the edges that a line could meet."""
    x, y = float(line.x), float(line.y)
    gather(scene, work.near, work.stamps, x, y, x + line.ux, y + line.uy, 0.0)


@inlined
def stretch_of(work: Workspace, number: int) -> Stretch:
    """One of the stretches that the last walk found."""
    row = work.stretches[number]
    return Stretch(Place(row[_ENTER], row[_ENTER + 1]), Place(row[_LEAVE], row[_LEAVE + 1]))


@inner
def walk(scene: Scene, work: Workspace, line: Line, layer: int, most_stretches: int) -> Walk:
    """Find the first stretches of a line that lie in a layer. Call `gather_along` first, unless the line is upright."""
    crossings, arcs = work.crossings, work.arcs
    meshes = meet_meshes(scene, work.modes, line, layer, crossings, arcs)
    crossing_count = add_edge_crossings(scene.edges, work.near, line, crossings, meshes.crossing_count)
    sort_crossings(crossings, crossing_count)
    if not is_upright(line):
        locate(scene, line.x, line.y, line.ux, line.uy, LEFT_HAND, work.containing_regions[_LEFT_LIST])
        locate(scene, line.x, line.y, line.ux, line.uy, RIGHT_HAND, work.containing_regions[_RIGHT_LIST])

    winding_arcs = meshes.winding_arcs  # These stay at the head of `arcs`, and each place adds its own after them.
    touches = meshes.touches
    at = Place(0, 1)
    passed = stretch_count = 0
    in_stretch = place_is_closed = False
    while at.part < meshes.pierced_at * at.whole:
        arc_count, next_change = _add_run(scene, work, Probe(line, at, layer), winding_arcs)
        touches = touches or arc_count > winding_arcs
        run_is_closed = all_round(arcs, arc_count, meshes.winding)
        if not in_stretch and (place_is_closed or run_is_closed):
            _set_place(work.stretches[stretch_count], _ENTER, at)
            stretch_count += 1
            in_stretch = True
        if in_stretch and not run_is_closed:
            _set_place(work.stretches[stretch_count - 1], _LEAVE, at)
            in_stretch = False
            if stretch_count == most_stretches:
                break

        at = _next_place(line, next_change, crossings[passed:crossing_count])
        if at.part == at.whole:
            if in_stretch:
                _set_place(work.stretches[stretch_count - 1], _LEAVE, at)
                in_stretch = False
            break

        first_here = passed
        while passed < crossing_count and compare_places(place_of(crossings, passed), at) == 0:
            passed += 1
        winding_arcs, arc_count = _add_place(
            scene, work, Probe(line, at, layer), crossings[first_here:passed], winding_arcs
        )
        touches = touches or arc_count > winding_arcs
        place_is_closed = all_round(arcs, arc_count, meshes.winding)
    return Walk(stretch_count, meshes.pierced_at, in_stretch, touches or stretch_count > 0)


@inlined
def _set_place(stretch: Ints, end: int, place: Place) -> None:
    stretch[end], stretch[end + 1] = place


@inlined
def _next_place(line: Line, next_change: int, crossings_ahead: Ints) -> Place:
    """The nearest of the next crossing, the next top or underside, and the line's end."""
    place = Place(next_change, abs(line.uz)) if next_change < abs(line.uz) else Place(1, 1)
    if len(crossings_ahead) and compare_places(place_of(crossings_ahead, 0), place) <= 0:
        return place_of(crossings_ahead, 0)
    return place


@inlined
def _add_run(scene: Scene, work: Workspace, probe: Probe, count: int) -> tuple[int, int]:
    """Add the arcs of what the line runs along just after a place. Returns their count, and the next change."""
    line = probe.line
    side_ahead = ABOVE if line.uz > 0 else BELOW if line.uz < 0 else BOTH
    if is_upright(line):
        return add_surround(scene, work.modes, work.containing_regions[_LEFT_LIST], work.arcs, count, probe, side_ahead)
    next_change = NEVER
    for hand in (LEFT_HAND, RIGHT_HAND):
        containing = work.containing_regions[_LEFT_LIST if hand == LEFT_HAND else _RIGHT_LIST]
        flank = filling(scene.regions, work.modes, containing, probe)
        next_change = min(next_change, flank.next_change)
        if flank.sides & side_ahead:
            # A level line may run along a top or an underside. One that slopes goes into what is ahead of it.
            count = add_flank(work.arcs, count, line, hand, flank.sides if line.uz == 0 else BOTH)
    return count, next_change


@inlined
def _add_place(scene: Scene, work: Workspace, probe: Probe, crossings: Ints, winding_arcs: int) -> tuple[int, int]:
    """Pass all the crossings at a place, adding its arcs. Returns the new number of winding arcs, and of all arcs."""
    arcs = work.arcs
    on_meshes = 0
    while on_meshes < len(crossings) and crossings[on_meshes, EDGE] == ON_MESH:
        on_meshes += 1
    # A triangle gives two arcs: one that keeps its winding from now on, and one that blocks outright at this place.
    for crossing in range(on_meshes):
        lasting = winding_arcs + crossing
        blocking = lasting + on_meshes
        for field in range(ARC_COLUMNS):
            arcs[lasting, field] = arcs[blocking, field] = crossings[crossing, MESH_ARC + field]
        arcs[blocking, WEIGHT] = FIRM
    count = winding_arcs + 2 * on_meshes

    left, right = work.containing_regions[_LEFT_LIST], work.containing_regions[_RIGHT_LIST]
    if is_upright(probe.line):
        count, _ = add_surround(scene, work.modes, left, arcs, count, probe, BOTH)
    else:
        count = pass_crossings(scene, work.modes, left, crossings[on_meshes:], arcs, count, probe, LEFT_HAND)
        count = pass_crossings(scene, work.modes, right, crossings[on_meshes:], arcs, count, probe, RIGHT_HAND)
    return winding_arcs + on_meshes, count

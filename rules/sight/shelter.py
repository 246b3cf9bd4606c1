"""What a unit stands in, and the marking of that in the workspace while a line to or from the unit is ruled on.

A solid that a unit stands in becomes an enclosure, which can be seen into. The unit's own body is ignored.
"""

from typing import NamedTuple

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.index.columns import column
from crestline.geometry.index.counted_lists import slots
from crestline.geometry.index.filter_index import CEILING, HIGHEST_QUANTUM, QUANTUM_SHIFT
from crestline.geometry.index.grid import cell_of
from crestline.geometry.index.scene import (
    BLOCK,
    CAN_ENCLOSE,
    DRAPED,
    GROUND,
    LEFT_HAND,
    ONE_AXIS,
    ROLE,
    SOFT,
    TOP,
    highest,
    locate,
    next_spoke,
)
from crestline.geometry.index.workspace import ENCLOSURE, IGNORED, NORMAL, Workspace
from crestline.geometry.primitives.bodies import HEIGHT, X, Y, Z
from crestline.geometry.primitives.lattice import Ints
from crestline.geometry.primitives.lines import Line
from crestline.geometry.raycast.exact_trace import SOLID, trace
from crestline.geometry.raycast.obscurants import ABSENT, Depths
from crestline.rules.sight.field import Field
from crestline.rules.sight.figures import OWNER, SORT, UNIT

IN_THE_OPEN, SOFT_COVER, HARD_COVER = range(3)


class Shelter(NamedTuple):
    cover: int
    is_enclosed: bool
    """Whether the unit stands in a building, wall or hedge."""


@inner
def take_places(field: Field, work: Workspace, observer: Ints, target: Ints) -> tuple[Shelter, Shelter]:
    """`take_cover` for both ends of a line. There are no enclosures when an end is buried."""
    may_enclose = not _has_buried_end(field, work, observer, target)
    observer_shelter = take_cover(field, work, observer, may_enclose)
    target_shelter = take_cover(field, work, target, may_enclose)
    _set_own_body(field.owned, work.modes, observer, IGNORED)
    _set_own_body(field.owned, work.modes, target, IGNORED)
    return observer_shelter, target_shelter


@inner
def leave_places(field: Field, work: Workspace, observer: Ints, target: Ints) -> None:
    take_cover(field, work, observer, False)
    take_cover(field, work, target, False)


@inner
def take_cover(field: Field, work: Workspace, figure: Ints, is_marked: bool) -> Shelter:
    """Mark a unit's own body as ignored and what it stands in as its enclosure, or unmark them."""
    if figure[SORT] != UNIT:
        return Shelter(IN_THE_OPEN, False)
    _set_own_body(field.owned, work.modes, figure, IGNORED if is_marked else NORMAL)
    shelter = _shelter_of(field, work, figure)
    if shelter.is_enclosed:
        _set_enclosures(field, work, figure, ENCLOSURE if is_marked else NORMAL)
    return shelter


@inlined
def _shelter_of(field: Field, work: Workspace, figure: Ints) -> Shelter:
    """The least shelter of the sectors round a unit's centre. So on an outline it stands in nothing."""
    scene, containing = field.scene, work.containing_regions[0]
    cover = HARD_COVER
    is_enclosed = True
    cursor, ux, uy = next_spoke(scene, figure[X], figure[Y], ONE_AXIS)
    while cursor:
        locate(scene, figure[X], figure[Y], ux, uy, LEFT_HAND, containing)
        heights = column(scene.regions, work.modes, containing)
        cover_on_this_side = IN_THE_OPEN
        for slot in slots(containing):
            region = scene.regions[containing[slot]]
            if _stands_in(region, heights.ground, figure[Z]):
                cover_on_this_side = max(cover_on_this_side, SOFT_COVER if region[SOFT] else HARD_COVER)
        if cover_on_this_side == IN_THE_OPEN:
            is_enclosed = False
        if figure[Z] < heights.obscurant:
            cover_on_this_side = max(cover_on_this_side, SOFT_COVER)
        cover = min(cover, cover_on_this_side)
        cursor, ux, uy = next_spoke(scene, figure[X], figure[Y], cursor)
    return Shelter(cover, is_enclosed)


@inlined
def _set_enclosures(field: Field, work: Workspace, figure: Ints, mode: int) -> None:
    scene, containing = field.scene, work.containing_regions[0]
    cursor, ux, uy = next_spoke(scene, figure[X], figure[Y], ONE_AXIS)
    while cursor:
        locate(scene, figure[X], figure[Y], ux, uy, LEFT_HAND, containing)
        ground = highest(scene.regions, containing, GROUND)
        for slot in slots(containing):
            if _stands_in(scene.regions[containing[slot]], ground, figure[Z]):
                work.modes[containing[slot]] = mode
        cursor, ux, uy = next_spoke(scene, figure[X], figure[Y], cursor)


@inlined
def _stands_in(region: Ints, ground: int, feet: int) -> bool:
    """Whether feet within a region's outline are inside its solid, and it is one that can be seen into."""
    if not region[CAN_ENCLOSE]:
        return False
    if region[ROLE] == DRAPED:
        return bool(feet < ground + region[TOP])
    return bool(region[ROLE] == BLOCK and feet < region[TOP])


@inner
def _has_buried_end(field: Field, work: Workspace, observer: Ints, target: Ints) -> bool:
    """Whether one end is a point or post inside a solid, which hides it even from a unit in the same building."""
    if (observer[SORT] == UNIT) == (target[SORT] == UNIT):
        return False
    unit, end = (observer, target) if observer[SORT] == UNIT else (target, observer)
    top = end[Z] + end[HEIGHT]
    index = field.filter_index
    ceiling = index.rasters[CEILING, cell_of(index.fine, float(end[X]), float(end[Y]))]
    if min(top >> QUANTUM_SHIFT, HIGHEST_QUANTUM) > ceiling:
        return False
    _set_own_body(field.owned, work.modes, unit, IGNORED)
    verdict = trace(field.scene, work, Line(end[X], end[Y], top, 0, 0, 0), Depths(ABSENT, ABSENT)).verdict
    _set_own_body(field.owned, work.modes, unit, NORMAL)
    return verdict == SOLID


@inner
def _set_own_body(owned: Ints, modes: Ints, unit: Ints, mode: int) -> None:
    if len(owned) and unit[OWNER] >= 0:
        for region in range(owned[unit[OWNER]], owned[unit[OWNER] + 1]):
            modes[region] = mode

"""What a unit stands in, and the marking of that in the workspace while a line to or from the unit is ruled on.

A solid that a unit stands in becomes an enclosure, which can be seen into. The unit's own body is ignored, and so is a
building that both ends stand in. Whoever marks must call `clear_marks` afterwards.
"""

from typing import NamedTuple

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.index.columns import column, is_slab
from crestline.geometry.index.counted_lists import COUNT, append, contains, slots
from crestline.geometry.index.filter_index import CEILING, HIGHEST_QUANTUM, QUANTUM_SHIFT
from crestline.geometry.index.grid import cell_of
from crestline.geometry.index.marks import clear_marks, ignore_thing, mark
from crestline.geometry.index.scene import (
    BLOCK,
    BOTTOM,
    CAN_ENCLOSE,
    DRAPED,
    LEFT_HAND,
    OBSCURANT,
    ONE_AXIS,
    ROLE,
    SOFT,
    THING,
    TOP,
    Scene,
    locate,
    next_spoke,
    relief_top,
)
from crestline.geometry.index.workspace import (
    AROUND_END,
    AROUND_START,
    ENCLOSURE,
    END_BUILDING,
    IGNORED,
    START_BUILDING,
    Workspace,
)
from crestline.geometry.primitives.bodies import HEIGHT, X, Y, Z
from crestline.geometry.primitives.lattice import HIGHEST, Ints
from crestline.geometry.primitives.lines import Line
from crestline.geometry.raycast.exact_trace import SOLID, trace
from crestline.geometry.raycast.float_filter import is_near_movable
from crestline.geometry.raycast.obscurants import ABSENT, Depths
from crestline.rules.sight.field import Field
from crestline.rules.sight.figures import OWNER, SORT, UNIT

IN_THE_OPEN, SOFT_COVER, HARD_COVER = range(3)
NO_REGION = -1


class Shelter(NamedTuple):
    cover: int
    is_enclosed: bool
    """Whether the unit stands in a building, wall or hedge."""
    ceiling: int
    """The height of its top, or of the underside of a slab that passes through it above its middle."""


class Places(NamedTuple):
    """Where the two ends of a line stand, and what follows for the line."""

    observer: Shelter
    target: Shelter
    depths: Depths
    waived: int
    """A region that the observer stands in and that is ignored, or `NO_REGION`."""
    are_neighbours: bool
    """Whether they stand in different buildings, so that a party wall may be between them."""


@inlined
def take_places(field: Field, work: Workspace, observer: Ints, target: Ints, sees_back: bool) -> Places:
    """Mark what both ends of a line stand in. An observer that `sees_back` is not hindered by what it stands in."""
    _ignore_own_body(field.owned, work, observer)
    _ignore_own_body(field.owned, work, target)
    observer_shelter = _shelter_of(field, work, observer, AROUND_START)
    target_shelter = _shelter_of(field, work, target, AROUND_END)
    if not (observer_shelter.is_enclosed or target_shelter.is_enclosed or sees_back):
        return Places(observer_shelter, target_shelter, Depths(field.wood_depth, ABSENT), NO_REGION, False)
    depths, waived, are_neighbours = _mark_shelters(field, work, observer, target, sees_back)
    return Places(observer_shelter, target_shelter, depths, waived, are_neighbours)


@inner
def _mark_shelters(
    field: Field, work: Workspace, observer: Ints, target: Ints, sees_back: bool
) -> tuple[Depths, int, bool]:
    """The last three fields of `Places`, once what each end stands in has been listed."""
    regions = field.scene.regions
    around_observer, around_target = work.containing_regions[AROUND_START], work.containing_regions[AROUND_END]
    depths = Depths(field.wood_depth, field.building_depth)
    if _has_buried_end(field, work, observer, target):
        return depths, NO_REGION, False

    shared = _shared_building(regions, around_observer, around_target)
    if shared != NO_REGION:  # Nor are they hindered by a wood that was drawn right over it.
        _ignore_all(regions, work, around_observer)
        _ignore_all(regions, work, around_target)
        return depths, shared, False

    are_neighbours = _has_building(regions, around_observer) and _has_building(regions, around_target)
    _mark_enclosures(regions, work, around_observer, START_BUILDING if are_neighbours else ENCLOSURE)
    _mark_enclosures(regions, work, around_target, END_BUILDING if are_neighbours else ENCLOSURE)
    if sees_back:
        _ignore_all(regions, work, around_observer)
        return depths, _stoutest(regions, around_observer), False
    return depths, NO_REGION, are_neighbours


@inner
def take_cover(field: Field, work: Workspace, figure: Ints, is_marked: bool) -> Shelter:
    """Mark a unit's own body as ignored and what it stands in as its enclosure, or clear those marks."""
    _ignore_own_body(field.owned, work, figure)
    shelter = _shelter_of(field, work, figure, AROUND_START)
    _mark_enclosures(field.scene.regions, work, work.containing_regions[AROUND_START], ENCLOSURE)
    if not is_marked:
        clear_marks(work)
    return shelter


@inner
def share_building(field: Field, work: Workspace, observer: Ints, target: Ints) -> bool:
    """Whether both ends are units that stand in one building. Nothing is marked."""
    if not _shelter_of(field, work, observer, AROUND_START).is_enclosed:
        return False
    _shelter_of(field, work, target, AROUND_END)
    lists = work.containing_regions
    return _shared_building(field.scene.regions, lists[AROUND_START], lists[AROUND_END]) != NO_REGION


@inlined
def may_see_back(regions: Ints, work: Workspace) -> bool:
    """Whether the observer of the last line stands in a building or wood. A wall or hedge is not enough."""
    stood_in = work.containing_regions[AROUND_START]
    found = False
    for slot in slots(stood_in):
        found = found or regions[stood_in[slot], ROLE] != DRAPED
    return found


@inlined
def _shelter_of(field: Field, work: Workspace, figure: Ints, listed_in: int) -> Shelter:
    """A figure's shelter. The regions that it stands in are put in one of the workspace's lists."""
    work.containing_regions[listed_in, COUNT] = 0
    if figure[SORT] != UNIT or _is_above_everything(field, work, figure[X], figure[Y], figure[Z]):
        return Shelter(IN_THE_OPEN, False, figure[Z] + figure[HEIGHT])
    return _least_shelter(field, work, figure, work.containing_regions[listed_in])


@inlined
def _is_above_everything(field: Field, work: Workspace, x: int, y: int, z: int) -> bool:
    """Whether the filter's data prove that nothing at a place rises above a height."""
    index = field.filter_index
    ceiling = int(index.rasters[CEILING, cell_of(index.fine, float(x), float(y))])
    if ceiling == HIGHEST_QUANTUM or z < ceiling << QUANTUM_SHIFT:
        return False
    return not is_near_movable(field.scene, index, work, Line(x, y, z, 0, 0, HIGHEST))


@inner
def _least_shelter(field: Field, work: Workspace, figure: Ints, stood_in: Ints) -> Shelter:
    """The least shelter of the sectors round a unit's centre. So on an outline it stands in nothing."""
    scene, containing = field.scene, work.containing_regions[0]
    cover = HARD_COVER
    is_enclosed = True
    ceiling = figure[Z]
    cursor, ux, uy = next_spoke(scene, figure[X], figure[Y], ONE_AXIS)
    while cursor:
        locate(scene, figure[X], figure[Y], ux, uy, LEFT_HAND, containing)
        sector = _shelter_in_sector(scene, work.modes, containing, figure, stood_in)
        cover = min(cover, sector.cover)
        is_enclosed = is_enclosed and sector.is_enclosed
        ceiling = max(ceiling, sector.ceiling)
        cursor, ux, uy = next_spoke(scene, figure[X], figure[Y], cursor)

    kept = 0
    for slot in slots(stood_in):
        is_obscurant = scene.regions[stood_in[slot], ROLE] == OBSCURANT
        if is_enclosed or (is_obscurant and cover != IN_THE_OPEN):
            kept += 1
            stood_in[kept] = stood_in[slot]
    stood_in[COUNT] = kept
    return Shelter(cover, is_enclosed, ceiling)


@inlined
def _shelter_in_sector(scene: Scene, modes: Ints, containing: Ints, figure: Ints, stood_in: Ints) -> Shelter:
    """The shelter of the regions on one side of a unit's centre. Those that it stands in are added to a list."""
    regions = scene.regions
    heights = column(regions, modes, containing)
    feet = figure[Z]
    middle = feet + figure[HEIGHT] // 2
    ceiling = feet + figure[HEIGHT]
    cover = IN_THE_OPEN
    is_enclosed = False
    for slot in slots(containing):
        region = containing[slot]
        if is_slab(regions, modes, region) and regions[region, BOTTOM] >= middle:
            ceiling = min(ceiling, regions[region, BOTTOM])
        may_have_relief = len(scene.nodes) > 0 and regions[region, ROLE] in (BLOCK, DRAPED, OBSCURANT)
        relief = relief_top(scene, region, figure[X], figure[Y]) if may_have_relief else 0
        encloses = _encloses(regions[region], heights.ground, relief, feet)
        if encloses or (regions[region, ROLE] == OBSCURANT and feet < max(heights.obscurant, relief)):
            is_enclosed = is_enclosed or encloses
            cover = max(cover, HARD_COVER if encloses and not regions[region, SOFT] else SOFT_COVER)
            if not contains(stood_in, region):
                append(stood_in, region)
    return Shelter(cover, is_enclosed, ceiling)


@inlined
def _encloses(region: Ints, ground: int, relief: int, feet: int) -> bool:
    """Whether feet within a region's outline are inside its solid, and it is one that can be seen into."""
    if not region[CAN_ENCLOSE]:
        return False
    if region[ROLE] == DRAPED:
        return bool(feet < max(ground + region[TOP], relief))
    return bool(region[ROLE] == BLOCK and feet < max(region[TOP], relief))


@inner
def _shared_building(regions: Ints, around_one: Ints, around_other: Ints) -> int:
    """A region of a building that is in both lists, or `NO_REGION`."""
    for slot in slots(around_one):
        region = around_one[slot]
        for other_slot in slots(around_other):
            is_shared = regions[region, THING] == regions[around_other[other_slot], THING]
            if is_shared and regions[region, ROLE] == BLOCK:
                return int(region)
    return NO_REGION


@inlined
def _has_building(regions: Ints, stood_in: Ints) -> bool:
    return bool(stood_in[COUNT] > 0 and regions[_stoutest(regions, stood_in), ROLE] == BLOCK)


@inner
def _stoutest(regions: Ints, stood_in: Ints) -> int:
    """A building before a wall or hedge, and either before a wood; or `NO_REGION` if the list is empty."""
    for role in (BLOCK, DRAPED, OBSCURANT):
        for slot in slots(stood_in):
            if regions[stood_in[slot], ROLE] == role:
                return int(stood_in[slot])
    return NO_REGION


@inner
def _mark_enclosures(regions: Ints, work: Workspace, stood_in: Ints, building_mode: int) -> None:
    for slot in slots(stood_in):
        role = regions[stood_in[slot], ROLE]
        if role != OBSCURANT:
            mark(work, stood_in[slot], building_mode if role == BLOCK else ENCLOSURE)


@inner
def _ignore_all(regions: Ints, work: Workspace, stood_in: Ints) -> None:
    for slot in slots(stood_in):
        ignore_thing(regions, work, stood_in[slot])


@inlined
def _has_buried_end(field: Field, work: Workspace, observer: Ints, target: Ints) -> bool:
    """Whether one end is a point or post inside a solid, which hides it even from a unit in the same building."""
    if (observer[SORT] == UNIT) == (target[SORT] == UNIT):
        return False
    end = target if observer[SORT] == UNIT else observer
    top = end[Z] + end[HEIGHT]
    if _is_above_everything(field, work, end[X], end[Y], top):
        return False
    return trace(field.scene, work, Line(end[X], end[Y], top, 0, 0, 0), Depths(ABSENT, ABSENT)).verdict == SOLID


@inlined
def _ignore_own_body(owned: Ints, work: Workspace, unit: Ints) -> None:
    if len(owned) and unit[OWNER] >= 0:
        for region in range(owned[unit[OWNER]], owned[unit[OWNER] + 1]):
            mark(work, region, IGNORED)

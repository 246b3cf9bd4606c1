"""Whether one figure sees another. Every question of sight on a free table comes down to `look`."""

from typing import NamedTuple

from crestline.geometry.backend.compiling import inner
from crestline.geometry.exposure.silhouettes import ALL, GLANCE, silhouette
from crestline.geometry.exposure.slices import Models, Shares
from crestline.geometry.index.columns import column
from crestline.geometry.index.filter_index import CEILING, FLOOR, HIGHEST_QUANTUM, OPAQUE, QUANTUM_SHIFT, FilterIndex
from crestline.geometry.index.grid import cell_of
from crestline.geometry.index.scene import (
    BLOCK,
    DRAPED,
    GROUND,
    ROLE,
    SOFT,
    TOP,
    Scene,
    highest,
    locate,
    next_spoke,
)
from crestline.geometry.index.workspace import ENCLOSURE, IGNORED, NORMAL, Workspace
from crestline.geometry.primitives import bodies
from crestline.geometry.primitives.bodies import HEIGHT, LOWER_HEIGHT, PEAK, X, Y, Z
from crestline.geometry.primitives.lattice import Ints
from crestline.geometry.raycast.exact_trace import SOLID, Depths, trace
from crestline.geometry.raycast.float_filter import OPEN, UNSURE, fan_is_buried, filter_line
from crestline.geometry.raycast.touching import Line
from crestline.rules.sight.crest import Crests, first_crest
from crestline.rules.sight.figures import EYE, OWNER, POINT, SORT, UNIT

IN_THE_OPEN, SOFT_COVER, HARD_COVER = range(3)


class Field(NamedTuple):
    """A table and its rules of sight, in lattice steps. If units block, `owned` gives each one's first region."""

    scene: Scene
    filter_index: FilterIndex
    crests: Crests
    models: Models
    owned: Ints
    wood_depth: int
    building_depth: int


class Look(NamedTuple):
    """`shares` is measured only with all effort. In a `tie`, a line reaches the body but none of its area shows."""

    visible: bool
    tie: bool
    point: tuple[float, float, float]
    shares: Shares
    shelter: int


@inner
def top_line(observer: Ints, target: Ints) -> Line:
    """From the observer's eye to the target's top."""
    x, y, z = observer[X], observer[Y], observer[Z] + observer[EYE]
    return Line(x, y, z, target[X] + target[PEAK] - x, target[Y] + target[PEAK + 1] - y, target[Z] + target[HEIGHT] - z)


@inner
def look(field: Field, work: Workspace, observer: Ints, target: Ints, effort: int) -> Look:
    line = top_line(observer, target)
    point = (float(line.x + line.ux), float(line.y + line.uy), float(line.z + line.uz))
    troops = observer[SORT] != POINT and target[SORT] != POINT
    if troops and first_crest(field.scene, field.crests, observer, target, work.containing_regions[0])[0] >= 0:
        return Look(False, False, point, Shares(1.0, 0.0, 1.0, 1.0, 0.0), IN_THE_OPEN)
    own, shelter = take_places(field, work, observer, target)
    depths = (field.wood_depth, field.building_depth if own[1] or shelter[1] else -1)
    plain = depths[1] < 0 and (len(field.owned) == 0 or max(observer[OWNER], target[OWNER]) < 0)
    visible = _reaches(field, work, line, depths, plain)
    shares, tie = Shares(1.0, 1.0 * visible, 1.0 - visible, 1.0, 1.0 * visible), False
    eye, top, radius = (line.x, line.y, line.z), line.z + line.uz, bodies.outer_radius(target)
    measure = target[SORT] == UNIT and (effort == ALL or not visible)
    if measure and not visible:
        # Cover must tell hard from soft, so when it is wanted only a hard solid may cut the work short.
        raster, depth = (FLOOR, max(depths[1], 0)) if effort == ALL else (OPAQUE, max(depths))
        measure = not fan_is_buried(field.filter_index, eye, target[X], target[Y], top, radius, depth, raster)
    if measure:
        hard_enclosure = max(own[0] * own[1], shelter[0] * shelter[1]) == HARD_COVER
        shares, seen = silhouette(field.scene, work, field.models, eye, target, depths, hard_enclosure, effort)
        if shares.seen > 0 and not visible and _starts_in_mesh(field.scene, work, line, seen):
            shares = Shares(1.0, 0.0, 1.0, 1.0, 0.0)
        if shares.seen > 0:
            visible, point = True, point if visible else seen
        elif not visible and effort != GLANCE and not bodies.has_mesh(target):
            visible, point = _tie(field, work, line, target, depths, plain)
        tie = visible and shares.seen == 0
    if not plain:
        take_cover(field, work, observer, False)
        take_cover(field, work, target, False)
    return Look(visible, tie, point, shares, shelter[0])


@inner
def _reaches(field: Field, work: Workspace, line: Line, depths: Depths, plain: bool) -> bool:
    verdict = filter_line(field.scene, field.filter_index, work, line, depths[0]) if plain else UNSURE
    return verdict == OPEN or (verdict == UNSURE and trace(field.scene, work, line, depths)[0] < SOLID)


@inner
def _starts_in_mesh(scene: Scene, work: Workspace, line: Line, seen: tuple[float, float, float]) -> bool:
    """Whether the way from the eye to a point begins in a closed mesh. Slices know a mesh only by its faces."""
    way = round((seen[0] - line.x) / 2), round((seen[1] - line.y) / 2), round((seen[2] - line.z) / 2)
    return (
        len(scene.nodes) > 0
        and trace(scene, work, Line(line.x, line.y, line.z, way[0], way[1], way[2]), (-1, -1))[1] == 0
    )


@inner
def take_places(
    field: Field, work: Workspace, observer: Ints, target: Ints
) -> tuple[tuple[int, bool], tuple[int, bool]]:
    """`take_cover` for both ends of a line. There are no enclosures when an end is buried."""
    enclosing = not _buried(field, work, observer, target)
    covers = take_cover(field, work, observer, enclosing), take_cover(field, work, target, enclosing)
    _set_own_body(field.owned, work.modes, observer, IGNORED)
    _set_own_body(field.owned, work.modes, target, IGNORED)
    return covers


@inner
def _buried(field: Field, work: Workspace, observer: Ints, target: Ints) -> bool:
    """Whether one end is a point or post inside a solid, which hides it even from a unit in the same building."""
    if (observer[SORT] == UNIT) == (target[SORT] == UNIT):
        return False
    unit, end = (observer, target) if observer[SORT] == UNIT else (target, observer)
    z = end[Z] + end[HEIGHT]
    if (
        min(z >> QUANTUM_SHIFT, HIGHEST_QUANTUM)
        > field.filter_index.rasters[CEILING, cell_of(field.filter_index.fine, float(end[X]), float(end[Y]))]
    ):
        return False
    _set_own_body(field.owned, work.modes, unit, IGNORED)
    verdict = trace(field.scene, work, Line(end[X], end[Y], z, 0, 0, 0), (-1, -1))[0]
    _set_own_body(field.owned, work.modes, unit, NORMAL)
    return verdict == SOLID


@inner
def _set_own_body(owned: Ints, modes: Ints, unit: Ints, mode: int) -> None:
    if len(owned) and unit[OWNER] >= 0:
        for region in range(owned[unit[OWNER]], owned[unit[OWNER] + 1]):
            modes[region] = mode


@inner
def _tie(
    field: Field, work: Workspace, line: Line, body: Ints, depths: Depths, plain: bool
) -> tuple[bool, tuple[float, float, float]]:
    """Whether a line just reaches the body's outline, and where: the higher the better."""
    for level in range(0 if bodies.has_upper(body) else 1, 3):
        z = body[Z] + (body[HEIGHT], body[LOWER_HEIGHT], 0)[level]
        for number in range(bodies.TIE_POINTS):
            x, y = bodies.tie_point(body, bodies.LOWER if level else bodies.UPPER, number, line.x, line.y)
            if _reaches(field, work, Line(line.x, line.y, line.z, x - line.x, y - line.y, z - line.z), depths, plain):
                return True, (float(x), float(y), float(z))
    return False, (0.0, 0.0, 0.0)


@inner
def take_cover(field: Field, work: Workspace, figure: Ints, begin: bool) -> tuple[int, bool]:
    """Mark a unit's own body as ignored, and the building, wall or hedge it stands in as its enclosure; or unmark them.

    Returns the cover of what it stands in, and whether it has an enclosure. On an outline it stands in nothing.
    """
    if figure[SORT] != UNIT:
        return IN_THE_OPEN, False
    scene, regions, held = field.scene, field.scene.regions, work.containing_regions[0]
    _set_own_body(field.owned, work.modes, figure, IGNORED if begin else NORMAL)
    cover, enclosed = HARD_COVER, True
    for marking in (False, True):
        cursor, ux, uy = next_spoke(scene, figure[X], figure[Y], 3)
        while cursor and (enclosed or not marking):
            locate(scene, figure[X], figure[Y], ux, uy, 1, held)
            ground, found = highest(regions, held, GROUND), IN_THE_OPEN
            for place in range(1, held[0] + 1):
                region = held[place]
                role = regions[region, ROLE]
                if (role in (BLOCK, DRAPED)) and figure[Z] < regions[region, TOP] + ground * (role == DRAPED):
                    found = max(found, SOFT_COVER if regions[region, SOFT] else HARD_COVER)
                    if marking:
                        work.modes[region] = ENCLOSURE if begin else NORMAL
            enclosed = enclosed and found != IN_THE_OPEN
            cover = min(cover, max(found, SOFT_COVER * int(figure[Z] < column(regions, work.modes, held).obscurant)))
            cursor, ux, uy = next_spoke(scene, figure[X], figure[Y], cursor)
    return cover, enclosed

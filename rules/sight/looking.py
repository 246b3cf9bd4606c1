"""Whether one figure sees another. Every question of sight on a free table comes down to `look`.

The cheapest test goes first: the crests; the line to the target's top; the silhouette of the whole body; and last the
few lines that could just touch the body while none of its area shows.

A unit in a building or wood may need two more looks. If it cannot see another unit, that one looks at it; and if it is
seen, it looks again with its own building or wood out of the way.
"""

import math
from typing import NamedTuple, TypeAlias

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.exposure.burial import body_is_buried
from crestline.geometry.exposure.party_walls import party_wall_along
from crestline.geometry.exposure.screening import body_is_screened
from crestline.geometry.exposure.severing import is_cut_off, severing_of
from crestline.geometry.exposure.silhouettes import ALL, GLANCE, VERDICT, silhouette
from crestline.geometry.exposure.slices import Conditions, Shares
from crestline.geometry.index.marks import clear_marks, has_marks_before
from crestline.geometry.index.nearby import gather
from crestline.geometry.index.scene import Scene
from crestline.geometry.index.workspace import Workspace
from crestline.geometry.primitives import bodies
from crestline.geometry.primitives.bodies import HEIGHT, LOWER_HEIGHT, PEAK, X, Y, Z
from crestline.geometry.primitives.lattice import Ints
from crestline.geometry.primitives.lines import Line
from crestline.geometry.raycast.exact_trace import SOLID, trace
from crestline.geometry.raycast.float_filter import filter_line, first_movable
from crestline.geometry.raycast.obscurants import ABSENT, OPEN, UNSURE, Depths
from crestline.geometry.raycast.probes import is_buried
from crestline.rules.sight.crest import first_crest
from crestline.rules.sight.field import Field
from crestline.rules.sight.figures import EYE, POINT, SORT, UNIT
from crestline.rules.sight.own_cover import ignore_observers_own
from crestline.rules.sight.shelter import (
    HARD_COVER,
    IN_THE_OPEN,
    NO_REGION,
    Places,
    Shelter,
    may_see_back,
    share_building,
    take_places,
)

SeenPoint: TypeAlias = tuple[float, float, float]


class Covering(NamedTuple):
    """The parts of a silhouette that count towards cover, as angles."""

    by_anything: float
    by_hard_things: float
    observers_own: int
    """A region of the observer's that hides more of the target and was not counted, or `NO_REGION`."""


class Outcome(NamedTuple):
    visible: bool
    tie: bool
    """Whether a line reaches the body although none of its area shows."""
    point: SeenPoint
    """The target's top, or another point that is seen if the top is not."""
    shares: Shares
    covering: Covering
    """This and the shares are measured only with all effort."""
    shelter: int
    """The cover of what the target stands in."""
    sees_back: bool
    """Whether the observer is seen in a building or wood, which was therefore ignored."""


@inner
def top_line(observer: Ints, target: Ints) -> Line:
    """From the observer's eye to the target's top."""
    eye_x, eye_y, eye_z = observer[X], observer[Y], observer[Z] + observer[EYE]
    top_x, top_y, top_z = target[X] + target[PEAK], target[Y] + target[PEAK + 1], target[Z] + target[HEIGHT]
    return Line(eye_x, eye_y, eye_z, top_x - eye_x, top_y - eye_y, top_z - eye_z)


@inlined
def line_under_ceiling(observer: Ints, target: Ints, places: Places) -> Line:
    """The line to the target's top, or to the underside of a slab that cuts its top off."""
    x, y, z, ux, uy, _ = top_line(observer, target)
    return Line(x, y, z, ux, uy, places.target.ceiling - z)


@inlined
def crest_between(field: Field, work: Workspace, observer: Ints, target: Ints) -> tuple[int, float]:
    """As `first_crest`, but there is none for a bare point, or between two units in one building."""
    if observer[SORT] == POINT or target[SORT] == POINT:
        return -1, math.inf
    crest, along = first_crest(field.scene, field.crests, observer, target, work.containing_regions[0])
    if crest >= 0 and share_building(field, work, observer, target):
        return -1, math.inf
    return crest, along


@inner
def look(field: Field, work: Workspace, observer: Ints, target: Ints, effort: int) -> Outcome:
    if crest_between(field, work, observer, target)[0] >= 0:
        shares = _all_or_nothing(False)
        return Outcome(False, False, _end_of(top_line(observer, target)), shares, _covering(shares), IN_THE_OPEN, False)

    outcome = _look_once(field, work, observer, target, effort, False)
    if outcome.visible or target[SORT] != UNIT or not may_see_back(field.scene.regions, work):
        return outcome
    if _look_once(field, work, target, observer, min(effort, VERDICT), False).visible:
        return _look_once(field, work, observer, target, effort, True)
    return outcome


@inner
def _look_once(field: Field, work: Workspace, observer: Ints, target: Ints, effort: int, sees_back: bool) -> Outcome:
    places = take_places(field, work, observer, target, sees_back)
    line = line_under_ceiling(observer, target, places)
    seen_at = _end_of(line)
    top_is_visible = _reaches(field, work, line, places)
    is_visible = top_is_visible
    is_tie = False
    shares = _all_or_nothing(top_is_visible)
    if target[SORT] == UNIT and _is_worth_measuring(field, work, line, target, places, effort, top_is_visible):
        first_seen = seen_at
        has_ties = effort != GLANCE and not bodies.has_mesh(target)
        if (
            has_ties and effort == VERDICT
        ):  # These few lines cost less than slices do, and one of them is usually clear.
            is_visible, seen_at = _find_tie(field, work, line, target, places)
        if effort == ALL or not is_visible:
            shares, first_seen = _measure(field, work, line, target, places, effort)
        if not is_visible:
            if shares.seen > 0 and _starts_in_mesh(field.scene, work, line, first_seen):
                shares = _all_or_nothing(False)
            if shares.seen > 0:
                is_visible = True
                seen_at = first_seen
            elif has_ties and effort != VERDICT:
                is_visible, seen_at = _find_tie(field, work, line, target, places)
        is_tie = is_visible and shares.seen == 0

    covering = _covering(shares)
    cover_is_in_doubt = places.target.cover != HARD_COVER and covering.by_anything > field.least_cover * shares.whole
    if effort == ALL and is_visible and cover_is_in_doubt and observer[SORT] != POINT:
        covering = _targets_own(field, work, observer, target, places, shares)
    clear_marks(work)
    return Outcome(is_visible, is_tie, seen_at, shares, covering, places.target.cover, sees_back)


@inlined
def _end_of(line: Line) -> SeenPoint:
    return float(line.x + line.ux), float(line.y + line.uy), float(line.z + line.uz)


@inlined
def _measure(
    field: Field, work: Workspace, line: Line, body: Ints, places: Places, effort: int
) -> tuple[Shares, SeenPoint]:
    """The silhouette of a body from the start of a line."""
    in_hard_enclosure = _is_hard_enclosure(places.observer) or _is_hard_enclosure(places.target)
    conditions = Conditions(places.depths, in_hard_enclosure, places.are_neighbours, places.target.ceiling)
    return silhouette(field.scene, work, field.models, (line.x, line.y, line.z), body, conditions, effort)


@inlined
def _covering(shares: Shares) -> Covering:
    """All that is hidden counts."""
    return Covering(shares.whole - shares.seen, shares.behind_hard, NO_REGION)


@inner
def _targets_own(
    field: Field, work: Workspace, observer: Ints, target: Ints, places: Places, shares: Shares
) -> Covering:
    """Measure again without what is the observer's own. What that hides still counts if something else hides it too."""
    as_seen = _covering(shares)
    region = ignore_observers_own(field.scene, work, observer, target, field.own_cover_reach)
    if region == NO_REGION:
        return as_seen
    without, _ = _measure(field, work, top_line(observer, target), target, places, ALL)
    if without.whole == 0:
        return as_seen
    to_scale = shares.whole / without.whole
    by_anything = min((without.whole - without.seen) * to_scale, as_seen.by_anything)
    by_hard_things = min(without.behind_hard * to_scale, as_seen.by_hard_things)
    enough = field.least_cover * shares.whole
    makes_a_difference = by_anything <= enough or by_hard_things <= enough < as_seen.by_hard_things
    return Covering(by_anything, by_hard_things, region if makes_a_difference else NO_REGION)


@inlined
def _all_or_nothing(is_seen: bool) -> Shares:
    """The shares of a target that is wholly seen, or wholly behind something hard."""
    seen = 1.0 if is_seen else 0.0
    return Shares(1.0, seen, 1.0 - seen, 1.0, seen)


@inlined
def _is_hard_enclosure(shelter: Shelter) -> bool:
    return shelter.is_enclosed and shelter.cover == HARD_COVER


@inner
def _reaches(field: Field, work: Workspace, line: Line, places: Places) -> bool:
    scene, index = field.scene, field.filter_index
    if not has_marks_before(work, first_movable(scene, index)):  # The filters know the terrain only as it is unmarked.
        if _ends_on_table(scene, line) and is_buried(index, line, places.depths.obscurant):
            return False
        verdict = filter_line(scene, index, work, line, places.depths.obscurant)
        if verdict != UNSURE:
            return verdict == OPEN
    if trace(scene, work, line, places.depths).verdict >= SOLID:
        return False
    return not places.are_neighbours or party_wall_along(scene, work, line) > 1


@inlined
def _ends_on_table(scene: Scene, line: Line) -> bool:
    """A body may overhang the table's edge."""
    is_within_width = min(line.x, line.x + line.ux) >= 0 and max(line.x, line.x + line.ux) <= scene.width
    return is_within_width and min(line.y, line.y + line.uy) >= 0 and max(line.y, line.y + line.uy) <= scene.height


@inlined
def _is_worth_measuring(
    field: Field, work: Workspace, line: Line, body: Ints, places: Places, effort: int, top_is_visible: bool
) -> bool:
    """Whether a body's silhouette could tell anything that is wanted and not yet known."""
    if top_is_visible:
        return effort == ALL
    if places.waived != NO_REGION:  # The rasters still hold what is ignored.
        return True
    only_hard = effort == ALL  # Cover must tell hard from soft, so only a hard solid may then cut the work short.
    if body_is_buried(field.filter_index, line, body, places.depths, only_hard):
        return False
    return only_hard or not body_is_screened(field.scene, field.filter_index, work, line, body, places.depths)


@inner
def _starts_in_mesh(scene: Scene, work: Workspace, line: Line, seen: SeenPoint) -> bool:
    """Whether the way from the eye to a point begins in a closed mesh. Slices know a mesh only by its faces."""
    if len(scene.nodes) == 0:
        return False
    ux, uy, uz = round((seen[0] - line.x) / 2), round((seen[1] - line.y) / 2), round((seen[2] - line.z) / 2)
    half_way = Line(line.x, line.y, line.z, ux, uy, uz)
    return trace(scene, work, half_way, Depths(ABSENT, ABSENT)).blocked_at == 0


@inner
def _find_tie(field: Field, work: Workspace, line: Line, body: Ints, places: Places) -> tuple[bool, SeenPoint]:
    """Whether a line just reaches the body's outline, and where. The highest outline is tried first."""
    outlines = ((bodies.UPPER, body[HEIGHT]), (bodies.LOWER, body[LOWER_HEIGHT]), (bodies.LOWER, 0))
    for outline in range(0 if bodies.has_upper(body) else 1, len(outlines)):
        box, height = outlines[outline]
        z = body[Z] + height
        for number in range(bodies.TIE_POINTS):
            x, y = bodies.tie_point(body, box, number, line.x, line.y)
            to_point = Line(line.x, line.y, line.z, x - line.x, y - line.y, z - line.z)
            point = _end_of(to_point)
            if _reaches(field, work, to_point, places) and not _is_severed(field.scene, work, body, places, point):
                return True, point
    return False, (0.0, 0.0, 0.0)


@inner
def _is_severed(scene: Scene, work: Workspace, body: Ints, places: Places, point: SeenPoint) -> bool:
    """Whether a solid cuts one point of a body off from its centre."""
    x, y = float(body[X]), float(body[Y])
    gather(scene, work.near, work.stamps, x, y, x, y, bodies.outer_radius(body))
    severing = severing_of(scene, work, body, places.target.ceiling)
    return severing.is_possible and is_cut_off(scene, work, body, severing.ceiling, point)

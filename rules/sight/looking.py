"""Whether one figure sees another. Every question of sight on a free table comes down to `look`.

The cheapest test goes first: the crests; the line to the target's top; the silhouette of the whole body; and last the
few lines that could just touch the body while none of its area shows.
"""

from typing import NamedTuple, TypeAlias

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.exposure.silhouettes import ALL, GLANCE, silhouette
from crestline.geometry.exposure.slices import Shares
from crestline.geometry.index.filter_index import FLOOR, OPAQUE
from crestline.geometry.index.scene import Scene
from crestline.geometry.index.workspace import Workspace
from crestline.geometry.primitives import bodies
from crestline.geometry.primitives.bodies import HEIGHT, LOWER_HEIGHT, PEAK, X, Y, Z
from crestline.geometry.primitives.lattice import Ints
from crestline.geometry.primitives.lines import Line
from crestline.geometry.raycast.exact_trace import SOLID, trace
from crestline.geometry.raycast.float_filter import filter_line
from crestline.geometry.raycast.obscurants import ABSENT, OPEN, UNSURE, Depths
from crestline.geometry.raycast.probes import fan_is_buried
from crestline.rules.sight.crest import first_crest
from crestline.rules.sight.field import Field
from crestline.rules.sight.figures import EYE, OWNER, POINT, SORT, UNIT
from crestline.rules.sight.shelter import (
    HARD_COVER,
    IN_THE_OPEN,
    Shelter,
    leave_places,
    take_places,
)

SeenPoint: TypeAlias = tuple[float, float, float]


class Outcome(NamedTuple):
    visible: bool
    tie: bool
    """Whether a line reaches the body although none of its area shows."""
    point: SeenPoint
    """The target's top, or another point that is seen if the top is not."""
    shares: Shares
    """Measured only with all effort."""
    shelter: int
    """The cover of what the target stands in."""


@inner
def top_line(observer: Ints, target: Ints) -> Line:
    """From the observer's eye to the target's top."""
    eye_x, eye_y, eye_z = observer[X], observer[Y], observer[Z] + observer[EYE]
    top_x, top_y, top_z = target[X] + target[PEAK], target[Y] + target[PEAK + 1], target[Z] + target[HEIGHT]
    return Line(eye_x, eye_y, eye_z, top_x - eye_x, top_y - eye_y, top_z - eye_z)


@inner
def look(field: Field, work: Workspace, observer: Ints, target: Ints, effort: int) -> Outcome:
    line = top_line(observer, target)
    seen_at = (float(line.x + line.ux), float(line.y + line.uy), float(line.z + line.uz))
    are_troops = observer[SORT] != POINT and target[SORT] != POINT
    if are_troops and first_crest(field.scene, field.crests, observer, target, work.containing_regions[0])[0] >= 0:
        return Outcome(False, False, seen_at, _all_or_nothing(False), IN_THE_OPEN)

    observer_shelter, target_shelter = take_places(field, work, observer, target)
    has_enclosure = observer_shelter.is_enclosed or target_shelter.is_enclosed
    has_own_body = len(field.owned) > 0 and max(observer[OWNER], target[OWNER]) >= 0
    is_unmarked = not (has_enclosure or has_own_body)  # The filter knows the scene only with no region marked.
    depths = Depths(field.wood_depth, field.building_depth if has_enclosure else ABSENT)

    top_is_visible = _reaches(field, work, line, depths, is_unmarked)
    is_visible = top_is_visible
    is_tie = False
    shares = _all_or_nothing(top_is_visible)
    if target[SORT] == UNIT and _is_worth_measuring(field, line, target, depths, effort, top_is_visible):
        eye = (line.x, line.y, line.z)
        in_hard_enclosure = _is_hard_enclosure(observer_shelter) or _is_hard_enclosure(target_shelter)
        shares, first_seen = silhouette(field.scene, work, field.models, eye, target, depths, in_hard_enclosure, effort)
        if not top_is_visible:
            if shares.seen > 0 and _starts_in_mesh(field.scene, work, line, first_seen):
                shares = _all_or_nothing(False)
            if shares.seen > 0:
                is_visible = True
                seen_at = first_seen
            elif effort != GLANCE and not bodies.has_mesh(target):
                is_visible, seen_at = _find_tie(field, work, line, target, depths, is_unmarked)
        is_tie = is_visible and shares.seen == 0
    if not is_unmarked:
        leave_places(field, work, observer, target)
    return Outcome(is_visible, is_tie, seen_at, shares, target_shelter.cover)


@inlined
def _all_or_nothing(is_seen: bool) -> Shares:
    """The shares of a target that is wholly seen, or wholly behind something hard."""
    seen = 1.0 if is_seen else 0.0
    return Shares(1.0, seen, 1.0 - seen, 1.0, seen)


@inlined
def _is_hard_enclosure(shelter: Shelter) -> bool:
    return shelter.is_enclosed and shelter.cover == HARD_COVER


@inner
def _reaches(field: Field, work: Workspace, line: Line, depths: Depths, may_filter: bool) -> bool:
    verdict = filter_line(field.scene, field.filter_index, work, line, depths.obscurant) if may_filter else UNSURE
    if verdict == UNSURE:
        return trace(field.scene, work, line, depths).verdict < SOLID
    return verdict == OPEN


@inlined
def _is_worth_measuring(
    field: Field, line: Line, body: Ints, depths: Depths, effort: int, top_is_visible: bool
) -> bool:
    """Whether a body's silhouette could tell anything that is wanted and not yet known."""
    if top_is_visible:
        return effort == ALL
    if effort == ALL:  # Cover must tell hard from soft, so only a hard solid may cut the work short.
        raster = FLOOR
        depth = max(depths.enclosure, 0)
    else:
        raster = OPAQUE
        depth = max(depths.obscurant, depths.enclosure)
    eye = (line.x, line.y, line.z)
    top = line.z + line.uz
    return not fan_is_buried(field.filter_index, eye, body[X], body[Y], top, bodies.outer_radius(body), depth, raster)


@inner
def _starts_in_mesh(scene: Scene, work: Workspace, line: Line, seen: SeenPoint) -> bool:
    """Whether the way from the eye to a point begins in a closed mesh. Slices know a mesh only by its faces."""
    if len(scene.nodes) == 0:
        return False
    ux, uy, uz = round((seen[0] - line.x) / 2), round((seen[1] - line.y) / 2), round((seen[2] - line.z) / 2)
    half_way = Line(line.x, line.y, line.z, ux, uy, uz)
    return trace(scene, work, half_way, Depths(ABSENT, ABSENT)).blocked_at == 0


@inner
def _find_tie(
    field: Field, work: Workspace, line: Line, body: Ints, depths: Depths, may_filter: bool
) -> tuple[bool, SeenPoint]:
    """Whether a line just reaches the body's outline, and where. The highest outline is tried first."""
    outlines = ((bodies.UPPER, body[HEIGHT]), (bodies.LOWER, body[LOWER_HEIGHT]), (bodies.LOWER, 0))
    for outline in range(0 if bodies.has_upper(body) else 1, len(outlines)):
        box, height = outlines[outline]
        z = body[Z] + height
        for number in range(bodies.TIE_POINTS):
            x, y = bodies.tie_point(body, box, number, line.x, line.y)
            to_point = Line(line.x, line.y, line.z, x - line.x, y - line.y, z - line.z)
            if _reaches(field, work, to_point, depths, may_filter):
                return True, (float(x), float(y), float(z))
    return False, (0.0, 0.0, 0.0)

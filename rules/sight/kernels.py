"""The compiled entry points for sight between figures: verdicts on many pairs, and the explanation of one."""

import math
from typing import NamedTuple

import numpy as np

from crestline.geometry.backend.compiling import kernel
from crestline.geometry.exposure.silhouettes import ANY, GLANCE
from crestline.geometry.index.workspace import Workspace
from crestline.geometry.primitives.bodies import LOWER_HEIGHT, X, Y, Z
from crestline.geometry.primitives.lattice import Floats, Ints
from crestline.geometry.raycast.exact_trace import CLEAR, GRAZING, SOLID, on_surface, trace
from crestline.geometry.raycast.margins import clearance, culprit
from crestline.rules.sight.crest import first_crest
from crestline.rules.sight.figures import FIGURE_COLUMNS, OWNER, POINT, SORT, moved
from crestline.rules.sight.looking import Field, look, take_cover, take_places, top_line

VISIBLE, TIE, SHELTER, TURRET, WHOLE, SEEN, BEHIND_HARD, HULL, HULL_SEEN, SEEN_AT = range(10)
"""The columns of an outcome; the point seen takes the last three. `TURRET` is whether any of that is seen."""
OUTCOME_COLUMNS = SEEN_AT + 3


class Explanation(NamedTuple):
    """The line to the target's top: its verdict, and where and by which region or crest it is blocked."""

    verdict: int
    along: float
    region: int
    clearance: float
    crest: int
    crest_along: float


@kernel
def look_at_pairs(
    field: Field, work: Workspace, figures: Ints, pairs: Ints, effort: int, until: int, outcomes: Floats
) -> int:
    """Fill in the outcome for each pair of an observer and a target, both given by their rows in `figures`.

    A pair may go on to give one of its ends (0 or 1), and a step east, north and up for that end to take first.
    Stops at the first pair whose visibility equals `until`, and returns its number; otherwise returns −1.
    What a glance finds is confirmed before it stops the search.
    """
    spare = np.empty(FIGURE_COLUMNS, np.int64)
    for number in range(len(pairs)):
        observer, target = figures[pairs[number, 0]], figures[pairs[number, 1]]
        if pairs.shape[1] > 2:
            mover = target if pairs[number, 2] else observer
            moved(
                field.scene,
                mover,
                mover[X] + pairs[number, 3],
                mover[Y] + pairs[number, 4],
                work.containing_regions[0],
                spare,
            )
            spare[Z] = max(spare[Z] + pairs[number, 5], min(spare[Z], 0))
            observer, target = (observer, spare) if pairs[number, 2] else (spare, target)
        seen = look(field, work, observer, target, effort)
        if effort == GLANCE and seen.visible == until:
            seen = look(field, work, observer, target, ANY)
        outcome = outcomes[number]
        above_hull = seen.point[2] > target[Z] + target[LOWER_HEIGHT]
        outcome[TURRET] = seen.visible and (above_hull or seen.shares.seen > seen.shares.lower_seen)
        outcome[VISIBLE], outcome[TIE], outcome[SHELTER] = seen.visible, seen.tie, seen.shelter
        for share in range(5):
            outcome[WHOLE + share] = seen.shares[share]
        for axis in range(3):
            outcome[SEEN_AT + axis] = seen.point[axis]
        if seen.visible == until:
            return number
    return -1


@kernel
def explain(field: Field, work: Workspace, observer: Ints, target: Ints) -> Explanation:
    scene, line = field.scene, top_line(observer, target)
    crest, crest_along = -1, math.inf
    if observer[SORT] != POINT and target[SORT] != POINT:
        crest, crest_along = first_crest(scene, field.crests, observer, target, work.containing_regions[0])
    take_places(field, work, observer, target)
    verdict, along = trace(scene, work, line, (field.wood_depth, field.building_depth))
    x, y, z = line.x + line.ux, line.y + line.uy, line.z + line.uz
    if verdict == CLEAR and (on_surface(scene, work, line.x, line.y, line.z) or on_surface(scene, work, x, y, z)):
        verdict = GRAZING
    region = culprit(scene, work, line, along, verdict - SOLID) if verdict >= SOLID else -1
    gap = 0.0 if verdict == GRAZING else clearance(scene, work, line, verdict >= SOLID)
    take_cover(field, work, observer, False)
    take_cover(field, work, target, False)
    return Explanation(verdict, along, region, gap, crest, crest_along)


@kernel
def is_plain(field: Field, work: Workspace, figure: Ints, marked: bool) -> bool:
    """Whether a figure has no enclosure and no body in the scene. Leaves those regions `marked` in `work`, or not."""
    return not take_cover(field, work, figure, marked)[1] and (len(field.owned) == 0 or figure[OWNER] < 0)

"""The compiled entry points for sight between figures: verdicts on many pairs, and the explanation of one."""

from typing import NamedTuple

import numpy as np

from crestline.geometry.backend.compiling import inlined, kernel
from crestline.geometry.exposure.party_walls import party_wall_along
from crestline.geometry.exposure.silhouettes import ANY, GLANCE
from crestline.geometry.index.marks import clear_marks
from crestline.geometry.index.workspace import Workspace
from crestline.geometry.primitives.bodies import LOWER_HEIGHT, X, Y, Z
from crestline.geometry.primitives.lattice import DOUBT, Floats, Ints
from crestline.geometry.raycast.contact import ENCLOSURES
from crestline.geometry.raycast.culprit import TABLE_TOP, culprit
from crestline.geometry.raycast.exact_trace import CLEAR, ENCLOSED, GRAZING, SOLID, on_surface, trace
from crestline.geometry.raycast.margins import clearance
from crestline.rules.sight.field import Field
from crestline.rules.sight.figures import FIGURE_COLUMNS, OWNER, moved
from crestline.rules.sight.looking import Outcome, crest_between, line_under_ceiling, look
from crestline.rules.sight.shelter import take_cover, take_places

VISIBLE, TIE, SHELTER, SEES_BACK, TURRET, WHOLE, SEEN, HULL, HULL_SEEN = range(9)
"""The first columns of an outcome. `TURRET` is whether any of that is seen."""
COVERED, BEHIND_HARD, OBSERVERS_OWN, SEEN_AT = range(9, 13)
"""Then come the fields of its `Covering`, and three columns for the point seen."""
OUTCOME_COLUMNS = SEEN_AT + 3

PARTY_WALL = ENCLOSED + 1
"""One more verdict, after those of the exact trace."""

OBSERVER, TARGET = range(2)
"""The first columns of a pair: two rows of the figures."""
MOVER, STEP_EAST, STEP_NORTH, STEP_UP = range(2, 6)
"""A pair may go on to name one of its ends, `OBSERVER` or `TARGET`, and a step for that end to take first."""


class Explanation(NamedTuple):
    """The line to the target's top: its verdict, and where and by which region or crest it is blocked."""

    verdict: int
    along: float
    region: int
    clearance: float
    crest: int
    crest_along: float
    top: int
    """The height at which the line ends."""
    waived: int
    """As in `Places`."""


@kernel
def look_at_pairs(
    field: Field, work: Workspace, figures: Ints, pairs: Ints, effort: int, until: int, outcomes: Floats
) -> int:
    """Fill in the outcome for each pair.

    Stops at the first pair whose visibility equals `until`, and returns its number; otherwise returns −1.
    What a glance finds is confirmed before it stops the search.
    """
    stepped = np.empty(FIGURE_COLUMNS, np.int64)
    for number in range(len(pairs)):
        pair = pairs[number]
        observer, target = figures[pair[OBSERVER]], figures[pair[TARGET]]
        if len(pair) > MOVER and pair[MOVER] == OBSERVER:
            _take_step(field, work, observer, pair, stepped)
            observer = stepped
        elif len(pair) > MOVER:
            _take_step(field, work, target, pair, stepped)
            target = stepped
        seen = look(field, work, observer, target, effort)
        if effort == GLANCE and seen.visible == until:
            seen = look(field, work, observer, target, ANY)
        _record(seen, target, outcomes[number])
        if seen.visible == until:
            return number
    return -1


@inlined
def _take_step(field: Field, work: Workspace, figure: Ints, pair: Ints, stepped: Ints) -> None:
    """Fill `stepped` with a figure after a pair's step. A step down stops at the table top."""
    x, y = figure[X] + pair[STEP_EAST], figure[Y] + pair[STEP_NORTH]
    moved(field.scene, figure, x, y, work.containing_regions[0], stepped)
    stepped[Z] = max(stepped[Z] + pair[STEP_UP], min(stepped[Z], 0))


@inlined
def _record(seen: Outcome, target: Ints, outcome: Floats) -> None:
    is_above_hull = seen.point[2] > target[Z] + target[LOWER_HEIGHT] + DOUBT  # A point of the deck may be rounded up.
    outcome[VISIBLE] = seen.visible
    outcome[TIE] = seen.tie
    outcome[SHELTER] = seen.shelter
    outcome[SEES_BACK] = seen.sees_back
    outcome[TURRET] = seen.visible and (is_above_hull or seen.shares.seen > seen.shares.lower_seen)
    outcome[WHOLE] = seen.shares.whole
    outcome[SEEN] = seen.shares.seen
    outcome[COVERED] = seen.covering.by_anything
    outcome[BEHIND_HARD] = seen.covering.by_hard_things
    outcome[OBSERVERS_OWN] = seen.covering.observers_own
    outcome[HULL] = seen.shares.lower
    outcome[HULL_SEEN] = seen.shares.lower_seen
    outcome[SEEN_AT], outcome[SEEN_AT + 1], outcome[SEEN_AT + 2] = seen.point


@kernel
def explain(field: Field, work: Workspace, observer: Ints, target: Ints, sees_back: bool) -> Explanation:
    """`sees_back` comes from the pair's outcome."""
    scene = field.scene
    crest, crest_along = crest_between(field, work, observer, target)
    places = take_places(field, work, observer, target, sees_back)
    line = line_under_ceiling(observer, target, places)
    verdict, along = trace(scene, work, line, places.depths)
    layer = verdict - SOLID
    if places.are_neighbours:
        party_wall_at = party_wall_along(scene, work, line)
        if party_wall_at < along:
            verdict = PARTY_WALL
            along = party_wall_at
            layer = ENCLOSURES
    if verdict == CLEAR:
        starts_on_surface = on_surface(scene, work, line.x, line.y, line.z)
        if starts_on_surface or on_surface(scene, work, line.x + line.ux, line.y + line.uy, line.z + line.uz):
            verdict = GRAZING
    is_blocked = verdict >= SOLID
    region = culprit(scene, work, line, along, layer) if is_blocked else TABLE_TOP
    gap = 0.0 if verdict == GRAZING else clearance(scene, work, line, is_blocked)
    clear_marks(work)
    return Explanation(verdict, along, region, gap, crest, crest_along, places.target.ceiling, places.waived)


@kernel
def is_plain(field: Field, work: Workspace, figure: Ints, marked: bool) -> bool:
    """Whether a figure has no enclosure and no body in the scene. Leaves those regions `marked` in `work`, or not."""
    shelter = take_cover(field, work, figure, marked)
    has_own_body = len(field.owned) > 0 and figure[OWNER] >= 0
    return not (shelter.is_enclosed or has_own_body)

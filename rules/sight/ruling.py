"""`sight`: the verdict, and everything that explains it."""

import math
from functools import cache

import numpy as np

from crestline.geometry.exposure.silhouettes import ALL, ANY, GLANCE
from crestline.geometry.index.scene import OWNER
from crestline.geometry.primitives.distances import within
from crestline.geometry.primitives.lattice import Floats, Ints
from crestline.geometry.raycast.exact_trace import GRAZING, SOLID
from crestline.rules.core.dice import chance
from crestline.rules.core.questions import question
from crestline.rules.sight import figures, kernels, wording
from crestline.rules.sight.context import End, Figure, SightContext, context_of
from crestline.rules.sight.crest import HILL, SUMMIT_Z
from crestline.rules.sight.exposure import COVERS, covers, exposures, hulls_down
from crestline.rules.sight.result import XYZ, Blocker, Cover, Sighting
from crestline.rules.sight.stepping import shortest_step
from crestline.terrain_models.errors import QuestionError
from crestline.terrain_models.table.internals import origin_of
from crestline.terrain_models.table.kinds import KINDS
from crestline.terrain_models.table.table import Table

_THERE, _BACK = np.array([[0, 1]]), np.array([[1, 0]])


@question
def sight(table: Table, observer: End, target: End, *, suggest: bool = False) -> Sighting:
    """Rule on whether an observer sees a target.

    An end is a unit's name, (x, y) for a rifleman standing there, (x, y, z) for a bare point, or
    {"at": (x, y), "height": h} for a post. With `suggest`, a blocked ruling also gives the shortest step to sight.
    """
    context = context_of(table)
    looker, seen = context.figure(observer, "observer"), context.figure(target, "target")
    if looker.row[figures.OWNER] == seen.row[figures.OWNER] >= 0:
        raise QuestionError(
            f"{origin_of(table).label}: {looker.name} is both observer and target. Name two different ends."
        )
    rows, steps = np.array([looker.row, seen.row]), context.scale.steps
    outcome = context.look(rows, _THERE, ALL)
    visible = bool(outcome[0, kernels.VISIBLE])
    seen_back = context.first(rows, _BACK, ANY, True) == 0
    line = looker.eye(context.scale), seen.top(context.scale)
    explanation = kernels.explain(context.field, context.work, looker.row, seen.row)
    in_the_way, decider = _first_in_the_way(context, explanation, line)
    east, north = (rows[1, :2] - rows[0, :2]).tolist()
    blocker = None if visible else in_the_way
    facts = {
        "visible": visible,
        "observer": looker.name,
        "target": seen.name,
        "range": math.hypot(east, north) / steps,
        "line": line,
        "seen_at": _point(outcome[0, kernels.SEEN_AT :], steps) if visible else None,
        "blocker": blocker,
        "grazing": visible and (explanation.verdict == GRAZING or bool(outcome[0, kernels.TIE])),
        "exposure": float(exposures(outcome)[0]),
        "hull_down": bool(seen.unit and seen.unit.hull_height and hulls_down(outcome, context.rules)[0]),
        "cover": COVERS[covers(outcome, context.rules)[0]] if seen.unit else _cover_behind(blocker),
        "mutual": visible and seen_back,
        "seen_back": seen_back,
        "clearance": explanation.clearance / steps if decider in ("", "solid") else None,
        "close_call": _close_call(context, rows, east, north, visible),
        "spot_chance": _spot_chance(context, looker, east, north) if visible else 0.0,
        "step": shortest_step(context, looker, seen) if suggest and not visible else None,
    }
    return wording.worded(table, facts, in_the_way, decider, seen.unit is not None, explanation.crest >= 0)


def _cover_behind(blocker: Blocker | None) -> Cover:
    """A point or post has no body to shelter, so its only cover is what hides it."""
    if blocker is None:
        return "open"
    return "soft" if blocker.kind in KINDS and KINDS[blocker.kind].soft else "hard"


def _point(steps_xyz: Floats, steps: int) -> XYZ:
    x, y, z = steps_xyz.tolist()
    return round(x) / steps, round(y) / steps, round(z) / steps


def _first_in_the_way(
    context: SightContext, found: kernels.Explanation, line: tuple[XYZ, XYZ]
) -> tuple[Blocker | None, str]:
    """The first thing on the line to the target's top, and the rule by which it blocks."""
    table, steps = context.table, context.scale.steps
    along = min(found.along, found.crest_along)
    if along > 1:
        return None, ""
    x, y, z = (round((start + along * (end - start)) * steps) / steps for start, end in zip(*line, strict=True))
    if found.crest_along < found.along:
        crest = context.field.crests.rows[found.crest]
        return Blocker(table.features[crest[HILL]].name, "crest", (x, y, int(crest[SUMMIT_Z]) / steps)), "crest"
    decider = ("solid", "wood", "building")[found.verdict - SOLID]
    if found.region < 0:
        return Blocker("the table top", "table", (x, y, z)), decider
    owner = context.field.scene.regions[found.region, OWNER]
    if owner >= len(table.features):
        return Blocker(table.units[owner - len(table.features)].name, "unit", (x, y, z)), decider
    return Blocker(table.features[owner].name, table.features[owner].kind, (x, y, z)), decider


def _close_call(context: SightContext, rows: Ints, east: int, north: int, visible: bool) -> bool:
    """Try each end a tape's error away. The directions turn with the line, so no table edge is special."""
    nudges = _nudges(*rows[:, figures.SORT].tolist())
    length, tolerance = math.hypot(east, north), context.length(context.rules.tolerance)
    x, y = (east / length * tolerance, north / length * tolerance) if length else (tolerance, 0)
    turn = np.eye(6)
    turn[3:, 3:] = (x, y, 0), (-y, x, 0), (0, 0, tolerance)
    return tolerance > 0 and context.first(rows, np.rint(nudges @ turn).astype(np.int64), GLANCE, not visible) >= 0


@cache
def _nudges(*sorts: int) -> Floats:
    """Pairs with a step of one end along, across and above the line. Points are cheap to try, so they get more."""
    ways, across = (8, 2) if sorts[1] == figures.UNIT else (32, 16)
    angles = 2 * np.pi * np.arange(ways) / ways
    flat = [(math.cos(angle), math.sin(angle), 0.0) for angle in angles]
    flat += [(0.0, sign * part / across, 0.0) for part in range(1, across) for sign in (1, -1)]
    upright = [(x, y, math.sin(a)) for a in angles for x, y in ((math.cos(a), 0.0), (0.0, math.cos(a)))]
    return np.array(
        [(0, 1, end, *step) for end, sort in enumerate(sorts) for step in flat + upright * (sort == figures.POINT)]
    )


def _spot_chance(context: SightContext, observer: Figure, east: int, north: int) -> float:
    aided = observer.unit is not None and observer.unit.profile.aided
    reaches = {band.roll: context.length(band.aided if aided else band.unaided) for band in context.rules.visibility}
    return _at_least(min((roll for roll, reach in reaches.items() if within(east, north, reach)), default=13))


@cache
def _at_least(roll: int) -> float:
    return float(chance(2, lambda total: total >= roll))

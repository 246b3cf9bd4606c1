"""`sight`: the verdict, and everything that explains it.

Squads, the search between bodies and the step are imported when first needed, so that a plain ruling starts sooner.
"""

import math
from functools import partial

import numpy as np

from crestline.geometry.exposure.silhouettes import ALL, ANY
from crestline.geometry.index.scene import OWNER
from crestline.geometry.primitives.lattice import Floats
from crestline.geometry.raycast.exact_trace import GRAZING, SOLID
from crestline.rules.core.questions import question
from crestline.rules.policies.parties import party_of
from crestline.rules.sight import figures, kernels
from crestline.rules.sight.close_calls import is_close_call
from crestline.rules.sight.context import SightContext, context_of
from crestline.rules.sight.crest import HILL, SUMMIT_Z
from crestline.rules.sight.ends import End, Figure
from crestline.rules.sight.exposure import COVERS, covers, exposures, hulls_down
from crestline.rules.sight.result import XYZ, Blocker, Cover, Sighting
from crestline.rules.sight.settings import SightRules
from crestline.rules.sight.shelter import NO_REGION
from crestline.rules.sight.spotting import spot_chance
from crestline.rules.sight.wording import Decider, Obstruction, Waivers, worded
from crestline.terrain_models.errors import QuestionError
from crestline.terrain_models.table.internals import origin_of
from crestline.terrain_models.table.kinds import KINDS
from crestline.terrain_models.table.table import Table

_THERE = np.array([[0, 1]])
_BACK = np.array([[1, 0]])
"""The one pair to look at, among the rows of the observer and the target."""
_DECIDERS: tuple[Decider, ...] = ("solid", "obscurant", "enclosure", "party wall")
"""An explanation's blocking verdicts, counted from `SOLID`."""


@question
def sight(table: Table, observer: End, target: End, *, suggest: bool = False) -> Sighting:
    """Rule on whether an observer sees a target.

    An end is a unit's or a squad's name, (x, y) for a rifleman standing there, (x, y, z) for a bare point, or
    {"at": (x, y), "height": h} for a post. With `suggest`, a blocked ruling also gives the shortest step to sight.
    """
    lookers, seen = party_of(table, observer, "observer"), party_of(table, target, "target")
    if lookers.name == seen.name and lookers.members[0].row[figures.OWNER] != figures.NO_OWNER:
        raise _both_ends(table, lookers.name)
    if not (lookers.is_squad or seen.is_squad):
        return _on_pair(table, lookers.members[0], seen.members[0], suggest)
    from crestline.rules.policies.comparison import compared
    from crestline.rules.policies.squad_ruling import squad_ruling

    if not compared(table, lookers.members, seen.members).is_pair.any():
        raise _both_ends(table, lookers.members[0].name)
    return squad_ruling(table, lookers, seen, partial(_on_pair, table), suggest)


def _both_ends(table: Table, name: str) -> QuestionError:
    return QuestionError(f"{origin_of(table).label}: {name} is both observer and target. Name two different ends.")


def _on_pair(table: Table, looker: Figure, seen: Figure, suggest: bool) -> Sighting:
    policy = table.rules.section(SightRules)
    if policy.is_bare_eye_line and not policy.effect and policy.distance == "centres":
        return _on_eye_line(table, looker, seen, suggest)
    from crestline.rules.policies.ruling import searched_ruling, with_effects

    if not policy.is_bare_eye_line:
        return searched_ruling(table, looker, seen, suggest)
    return with_effects(table, looker, seen, _on_eye_line(table, looker, seen, suggest))


def _on_eye_line(table: Table, looker: Figure, seen: Figure, suggest: bool) -> Sighting:
    context = context_of(table)
    steps = context.scale.steps
    east, north = (seen.row[figures.PLAN] - looker.row[figures.PLAN]).tolist()

    rows = np.array([looker.row, seen.row])
    outcomes = context.look(rows, _THERE, ALL)
    outcome = outcomes[0]
    visible = bool(outcome[kernels.VISIBLE])
    seen_back = context.first(rows, _BACK, ANY, True) == 0

    sees_back = bool(outcome[kernels.SEES_BACK])
    explanation = kernels.explain(context.field, context.work, looker.row, seen.row, sees_back)
    top_x, top_y, _ = seen.top(context.scale)
    line = looker.eye(context.scale), (top_x, top_y, int(explanation.top) / steps)
    obstruction = _first_in_the_way(context, explanation, line)
    blocker = None if visible else obstruction.blocker
    has_body = seen.unit is not None
    has_turret = seen.unit is not None and bool(seen.unit.hull_height)
    exposure = float(exposures(outcomes)[0])
    distance = math.hypot(east, north) / steps

    ruling = Sighting(
        text="",
        rule="",
        visible=visible,
        fully_visible=visible and exposure == 1,
        observer=looker.name,
        target=seen.name,
        range=distance,
        distance=distance,
        line=line,
        seen_at=_in_table_units(outcome[kernels.SEEN_AT :], steps) if visible else None,
        blocker=blocker,
        grazing=visible and (explanation.verdict == GRAZING or bool(outcome[kernels.TIE])),
        exposure=exposure,
        hull_down=has_turret and bool(hulls_down(outcomes, context.rules)[0]),
        cover=COVERS[covers(outcomes, context.rules)[0]] if has_body else _cover_behind(blocker),
        mutual=visible and seen_back,
        seen_back=seen_back,
        clearance=explanation.clearance / steps if obstruction.decider in (None, "solid") else None,
        close_call=is_close_call(context, rows, east, north, visible),
        spot_chance=spot_chance(table, looker, seen) if visible else 0.0,
        step=_step(context, looker, seen) if suggest and not visible else None,
    )
    waived = _name_of(context, explanation.waived)
    waivers = Waivers(
        shared_building=None if sees_back else waived,
        seen_in=waived if sees_back else None,
        observers_own=_name_of(context, int(outcome[kernels.OBSERVERS_OWN])),
    )
    return worded(table, ruling, obstruction, waivers, has_body=has_body, behind_crest=explanation.crest >= 0)


def _step(context: SightContext, looker: Figure, seen: Figure) -> tuple[float, float] | None:
    from crestline.rules.sight.stepping import shortest_step

    return shortest_step(context, looker, seen)


def _cover_behind(blocker: Blocker | None) -> Cover:
    """A point or post has no body to shelter, so its only cover is what hides it."""
    if blocker is None:
        return "open"
    return "soft" if blocker.kind in KINDS and KINDS[blocker.kind].soft else "hard"


def _in_table_units(point: Floats, steps: int) -> XYZ:
    """The lattice point nearest to a point that is given in steps."""
    x, y, z = point.tolist()
    return round(x) / steps, round(y) / steps, round(z) / steps


def _first_in_the_way(context: SightContext, found: kernels.Explanation, line: tuple[XYZ, XYZ]) -> Obstruction:
    steps = context.scale.steps
    along = min(found.along, found.crest_along)
    if along > 1:
        return Obstruction(None, None)
    x, y, z = (round((start + along * (end - start)) * steps) / steps for start, end in zip(*line, strict=True))
    if found.crest_along < found.along:
        crest = context.field.crests.rows[found.crest]
        hill = context.table.features[crest[HILL]]
        summit_height = int(crest[SUMMIT_Z]) / steps
        return Obstruction(Blocker(hill.name, "crest", (x, y, summit_height)), "crest")
    return Obstruction(_blocker_of(context, found.region, (x, y, z)), _DECIDERS[found.verdict - SOLID])


def _blocker_of(context: SightContext, region: int, at: XYZ) -> Blocker:
    """The feature or unit that owns a region. The features are numbered first, and the table top has no region."""
    if region < 0:
        return Blocker("the table top", "table", at)
    features = context.table.features
    owner = context.field.scene.regions[region, OWNER]
    if owner < len(features):
        return Blocker(features[owner].name, features[owner].kind, at)
    return Blocker(context.table.units[owner - len(features)].name, "unit", at)


def _name_of(context: SightContext, region: int) -> str | None:
    """The name of a region's owner, if there is a region."""
    return None if region == NO_REGION else _blocker_of(context, region, (0, 0, 0)).name

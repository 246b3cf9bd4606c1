"""A ruling under a policy in plain words: what decided it, what was waived and why, and what effects follow."""

import math
from collections.abc import Iterator

import shapely

from crestline.geometry.primitives.lattice import INCH
from crestline.rules.core.words import compass, listed
from crestline.rules.policies.encounters import Encounter, Finding, Value
from crestline.rules.policies.obstruction import Hindrance, also_in_the_way, hindrance_to, name_of, plan_line
from crestline.rules.policies.phrasing import Cast, described, limit_rule, line_rule, screen_rule, spoken
from crestline.rules.policies.scenery import Numbers, PlacedScreen
from crestline.rules.policies.terms import choices, quorum, tags_in
from crestline.rules.policies.vocabulary import Clause, Condition, preference
from crestline.rules.sight.result import Sighting
from crestline.terrain_models.document.spelling import folded

_MOST_NAMED = 3
_TOUCHING = INCH // 100
"""A gap that no tape could measure."""


def rule_that_decided(encounter: Encounter, hindrance: Hindrance | None) -> str:
    policy = encounter.lineup.policy
    cast = Cast(encounter.lineup.scale.name)
    if hindrance and hindrance.screen:
        return screen_rule(hindrance.screen.rule, policy, cast)
    if hindrance and hindrance.limit:
        return limit_rule(hindrance.limit, cast)
    if hindrance and hindrance.blocker.kind == "crest":
        return f"Troops see across a crest only if one is cresting it (within {cast.length(policy.crest_reach)})."
    if hindrance and hindrance.piece in encounter.lineup.scenery.filled and policy.fill_openings_to:
        height = cast.length(policy.fill_openings_to)
        return (
            f"{line_rule(policy, cast)} Doors and windows in {hindrance.blocker.name} count as filled up to {height}."
        )
    return line_rule(policy, cast)


def sentences_of(encounter: Encounter, ruling: Sighting, hindrance: Hindrance | None, suggest: bool) -> Iterator[str]:
    observer, target = ruling.observer, ruling.target
    if hindrance is None:
        yield from _seen(encounter, ruling)
    else:
        yield from _hidden(encounter, ruling, hindrance)
    if ruling.visible != ruling.seen_back:
        why = _why_not_back(encounter) if ruling.visible else ""
        yield f"Sight is one-way: {target} {'can' if ruling.seen_back else 'cannot'} see {observer}{why}."
    if ruling.close_call:
        tolerance = encounter.lineup.policy.tolerance
        yield f"It is a close call: {tolerance:g} {encounter.lineup.scale.name} of tape error could change it."
    if ruling.step is not None:
        scale, body = encounter.lineup.scale, encounter.observer.body
        east, north = ruling.step[0] - body.x / scale.steps, ruling.step[1] - body.y / scale.steps
        yield f"{observer} would see {target} from {scale.say(math.hypot(east, north))} further {compass(east, north)}."
    elif suggest and hindrance:
        yield f"No step was found, within a move, from which {observer} would see {target}."


def _why_not_back(encounter: Encounter) -> str:
    hindrance = hindrance_to(encounter.hearing.between(encounter.target, encounter.observer))
    if hindrance.limit:
        reach = _cast(encounter).length(hindrance.limit.seen_within)
        return f", which is seen only from within {reach} ({hindrance.blocker.name})"
    return f", as {'the crest of ' if hindrance.blocker.kind == 'crest' else ''}{hindrance.blocker.name} is in its way"


def effect_sentences(encounter: Encounter) -> Iterator[str]:
    for name, value in encounter.effects.items():
        reason = _reason(encounter, name, value)
        yield f"{verdict_on(name, value)}{f', as {reason}' if reason else ''}."


def verdict_on(effect: str, value: Value) -> str:
    """
    >>> verdict_on("plunging_fire", False), verdict_on("accurate", 2)
    ('Plunging fire: no', 'Accurate: 2')
    """
    answer = ("yes" if value else "no") if isinstance(value, bool) else value
    return f"{spoken(effect).capitalize()}: {answer}"


def _seen(encounter: Encounter, ruling: Sighting) -> Iterator[str]:
    lineup, target = encounter.lineup, ruling.target
    yield f"{ruling.observer} can see {target}, {lineup.scale.say(ruling.distance)} away."
    yield from _waived(encounter)
    if encounter.target.unit is not None:
        yield f"{target} is fully visible." if ruling.fully_visible else _masked(encounter)
    yield from _limit_kept(encounter)
    if ruling.picked_point is not None:
        yield _pick(encounter, ruling.picked_point)
    yield from effect_sentences(encounter)


def _waived(encounter: Encounter) -> Iterator[str]:
    """Only a screen that the proving line crosses is worth a mention."""
    if not encounter.waivers or encounter.sightline.line is None:
        return
    line = shapely.linestrings([end[:2] for end in encounter.sightline.line])
    pieces = encounter.lineup.scenery.pieces
    for screen, waived, condition in encounter.waivers:
        crossed = frozenset(number for number in waived if line.intersects(pieces[number].outline))
        # Where either end may be the one within a piece, each has its own pieces and its own sentence.
        ours = crossed & encounter.observer.within if condition and condition.either else crossed
        for some in filter(None, (ours, crossed - ours)):
            it, does = ("it", "does") if len(some) == 1 else ("them", "do")
            reason = _as_it_holds(encounter, condition, some, it) if condition else f"one can see into and out of {it}"
            verb = "block" if screen.rule.effect == "blocks" else "mask"
            yield f"{_names(encounter, some)} {does} not {verb} the line, as {reason}."


def _masked(encounter: Encounter) -> str:
    lead = f"{encounter.target.name} is not fully visible"
    if encounter.shrouds:
        return f"{lead}, as it is wholly within {_names(encounter, encounter.shrouds)}."
    names = [name_of(encounter.lineup, obstacle) for obstacle in encounter.maskers()]
    return f"{lead}: it is masked by {_some(names)}." if names else f"{lead}."


def _limit_kept(encounter: Encounter) -> Iterator[str]:
    lineup = encounter.lineup
    for name, limit in lineup.scenery.limits:
        if encounter.upholds(limit):
            spare = max(limit.seen_within - encounter.distance / lineup.scale.steps, 0)
            reach = _cast(encounter).length(limit.seen_within)
            yield f"It is within the limit of {reach} ({spoken(name)}) by {lineup.scale.say(spare)}."
            return


def _pick(encounter: Encounter, point: tuple[float, float]) -> str:
    scale, body = encounter.lineup.scale, encounter.observer.body
    x, y = point
    east, north = x - body.x / scale.steps, y - body.y / scale.steps
    part = f"{compass(east, north)} edge" if east or north else "centre"
    return f"{encounter.observer.name} picks the {part} of its base, at ({round(x, 2):g}, {round(y, 2):g})."


def _hidden(encounter: Encounter, ruling: Sighting, hindrance: Hindrance) -> Iterator[str]:
    say, observer, blocker = encounter.lineup.scale.say, ruling.observer, hindrance.blocker
    yield f"{observer} cannot see {ruling.target}, {say(ruling.distance)} away."
    if hindrance.limit and encounter.exceeded_limit:
        excess = ruling.distance - hindrance.limit.seen_within
        reach = _cast(encounter).length(hindrance.limit.seen_within)
        yield f"That is {say(excess)} beyond the limit of {reach} ({blocker.name})."
        yield f"The limit applies as {_evidence(encounter, encounter.exceeded_limit)}."
        return
    where = f"{say(math.dist(ruling.line[0][:2], blocker.at[:2]))} from {observer}"
    if blocker.kind == "crest":
        yield f"The crest of {blocker.name} is between them."
    elif blocker.at == ruling.line[0] or hindrance.piece in encounter.observer.within:
        yield f"{blocker.name} is in the way."
    else:
        yield f"{blocker.name} is in the way, {where}."
    if hindrance.screen and hindrance.piece is not None:
        yield ruling.rule
        yield from _short_of_waiver(encounter, hindrance.screen, hindrance.piece)
    elif hindrance.piece in encounter.lineup.scenery.filled and encounter.lineup.policy.fill_openings_to:
        height = _cast(encounter).length(encounter.lineup.policy.fill_openings_to)
        yield f"Its doors and windows count as filled up to {height}."
    if others := also_in_the_way(encounter, hindrance):
        yield f"The direct line is also stopped by {_some(others)}."


def _short_of_waiver(encounter: Encounter, screen: PlacedScreen, piece: int) -> Iterator[str]:
    """By how much a screen holds: the depth that the direct line crosses, or how far a base sticks out of it."""
    scale, pieces = encounter.lineup.scale, encounter.lineup.scenery.pieces
    if screen.rule.depth_in_all is not None:
        depth = sum(plan_line(encounter).intersection(pieces[number].outline).length for number in screen.pieces)
        yield f"From centre to centre there is {scale.say(depth / scale.steps)} of it."
    outline = pieces[piece].outline
    for end in (encounter.observer, encounter.target):
        if piece in end.within - end.wholly_within:
            rim = shapely.points(shapely.get_coordinates(end.body.footprint))
            overhang = scale.say(float(shapely.distance(rim, outline).max()) / scale.steps)
            yield f"{end.name} is only partly within it: its base sticks out by {overhang}."


def _reason(encounter: Encounter, effect: str, value: Value) -> str | None:
    """Why an effect applies, or why it does not although the target qualifies or the shooter wants it."""
    policy = encounter.lineup.policy
    share, finding = policy.effect[effect].target_squad, encounter.finding(effect)
    squad = encounter.with_target_squad if share else []
    if share and len(squad) > 1 and (value or finding):
        failing = [each.target.name for each in squad if not each.finding(effect)]
        count = f"{len(squad) - len(failing)} of the {len(squad)} in {encounter.target.squad} qualify"
        if not value:
            lacking = f"{_some(failing)} {'does' if len(failing) == 1 else 'do'} not"
            return f"it takes {share} of {encounter.target.squad}, and {lacking} qualify"
        if finding and quorum(share).needed(len(squad)) == 1:
            return _evidence(encounter, _in_brief(finding))
        count = count if failing else f"all of {encounter.target.squad} qualify"
        return f"{_evidence(encounter, _in_brief(finding))}; {count}" if finding else count
    if finding:
        return _evidence(encounter, _in_brief(finding))
    return _unmet(encounter, effect) if (effect, True) in map(preference, policy.shooter_prefers) else None


def _in_brief(finding: Finding) -> Finding:
    """That the target is visible goes without saying. So do its squad and any tags lacked, if there is more to say."""
    clause = finding.clause
    unsaid: dict[str, None] = {"visible": None} if clause.visible else {}
    if clause.target_alone is False and clause.terrain:
        unsaid["target_alone"] = None
    if clause.terrain or clause.also or clause.observer_up or clause.target_below:
        unsaid |= {"observer_is_not": None, "target_is_not": None}
    return finding._replace(clause=clause.model_copy(update=unsaid))


def _unmet(encounter: Encounter, effect: str) -> str:
    """What spoils each way to an effect that is one fact short of holding; or if none is so near, every way."""
    clauses = [clause for clause in encounter.lineup.policy.effect[effect].when.values() if clause.applies]
    if spoilers := [words for clause in clauses for words in _spoilers(encounter, clause)]:
        return listed(list(dict.fromkeys(spoilers)))
    ways = (described(clause.model_copy(update={"visible": None}), _cast(encounter)) for clause in clauses)
    return f"none of these holds: {'; '.join(ways)}"


def _spoilers(encounter: Encounter, clause: Clause) -> Iterator[str]:
    """What a clause forbids and is so: a tag, another effect, or an exception to a clause that otherwise holds."""
    for end, unwanted in ((encounter.observer, clause.observer_is_not), (encounter.target, clause.target_is_not)):
        if held := [tag for tag in choices(unwanted or "") if folded(tag) in end.tags]:
            yield f"{end.name} is tagged {held[0]}"
    if clause.without_effect and encounter.finding(clause.without_effect):
        yield f"{spoken(clause.without_effect)} applies"
    if clause.unless and encounter.evidence_for(clause, encounter.point):
        for exception in clause.unless:
            if evidence := encounter.evidence_for(exception, encounter.point):
                yield _as_it_holds(encounter, exception, evidence.pieces, _names(encounter, evidence.pieces))


def _evidence(encounter: Encounter, finding: Finding) -> str:
    witness, pieces = finding.evidence.witness, encounter.responsible(finding)
    reason = _as_it_holds(witness, finding.clause, pieces, _names(encounter, pieces))
    if witness.observer is not encounter.observer:
        reason += f" from {witness.observer.name}, who is in {encounter.observer.name}'s squad"
    if finding.clause.intervenes and finding.clause.near_target is not None:
        gap = min(encounter.fan.gap_to_target(number, encounter.point) for number in pieces)
        scale = encounter.lineup.scale
        reason += f" (at {scale.say(gap / scale.steps)})" if gap > _TOUCHING else " (touching its base)"
    return reason


def _as_it_holds(encounter: Encounter, condition: Condition, pieces: Numbers, terrain: str) -> str:
    """A condition that holds of some pieces, said of the very ends and tags that make it hold."""
    observer, target = encounter.observer, encounter.target
    if condition.either_is:
        is_observer = not observer.tags.isdisjoint(tags_in(condition.either_is))
    else:
        margin = encounter.lineup.length(condition.margin or 0)
        is_observer = bool(observer.standing(condition.either or "within", pieces, encounter.lineup.scenery, margin))
    tags = {observer.name: observer.tags, target.name: target.tags}
    either = observer.name if is_observer else target.name
    return described(condition, _cast(encounter)._replace(terrain=terrain or None, either=either, tags=tags))


def _cast(encounter: Encounter) -> Cast:
    return Cast(encounter.lineup.scale.name, encounter.observer.name, encounter.target.name)


def _names(encounter: Encounter, pieces: Numbers) -> str:
    return _some([encounter.lineup.scenery.pieces[number].feature.name for number in sorted(pieces)])


def _some(names: list[str], last: str = "and") -> str:
    names = list(dict.fromkeys(names))
    if len(names) > _MOST_NAMED + 1:
        names = [*names[:_MOST_NAMED], f"{len(names) - _MOST_NAMED} others"]
    return listed(names, last)

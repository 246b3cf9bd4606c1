"""A policy's own rules in plain words. They are made from its keys, so they stay true when a club changes it."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from types import MappingProxyType
from typing import NamedTuple

from crestline.rules.core.words import listed, percent
from crestline.rules.policies.terms import choices, terrain_terms
from crestline.rules.policies.vocabulary import Clause, Condition, RangeLimit, Screen
from crestline.rules.sight.settings import SightRules
from crestline.terrain_models.document.scale import SCALES
from crestline.terrain_models.document.spelling import folded

_FAN_CROSSES = "the fan of lines crosses"
_BLOCKING_MODELS = {
    False: "Models do not block.",
    True: "Every other model blocks.",
    "all but own squad": "Other models block, except the observer's squad.",
    "all but both squads": "Other models block, except those of the two squads.",
}


class Cast(NamedTuple):
    """What a sentence calls the two ends and the terrain, and the unit that its lengths are in."""

    unit: str
    observer: str = "the observer"
    target: str = "the target"
    terrain: str | None = None
    either: str = "either"
    tags: Mapping[str, frozenset[str]] = MappingProxyType({})
    """The tags of the ends, by name, so that of several that a rule offers, the sentence gives the one that counts."""

    def length(self, length: float) -> str:
        """A length as its rule would give it, which for a few whole millimetres is in those."""
        millimetres, rest = divmod(SCALES[self.unit].snap(length), SCALES["mm"].steps)
        return f"{millimetres} mm" if 0 < millimetres < 10 and not rest else f"{length:g} {self.unit}"


def spoken(name: str) -> str:
    """
    >>> spoken("plunging_fire")
    'plunging fire'
    """
    return name.replace("_", " ")


def any_terrain(phrase: str) -> str:
    """
    >>> any_terrain("ruin area or wood"), any_terrain("heavy")
    ('a ruin area or a wood', 'heavy terrain')
    """
    names = []
    for choice, term in zip(choices(phrase), terrain_terms(phrase), strict=True):
        names.append(f"{'an' if choice[0] in 'aeiou' else 'a'} {choice}" if term.kind else f"{choice} terrain")
    return listed(names, "or")


def line_rule(policy: SightRules, cast: Cast) -> str:
    width = f" {cast.length(policy.line_width)} wide" if policy.line_width else ""
    start = "the observer's eye" if policy.looks_from == "eye" else "any part of the observer"
    models = _BLOCKING_MODELS[policy.units_block]
    return f"A target is seen if a clear line{width} joins {start} to any part of it. {models}"


def screen_rule(screen: Screen, policy: SightRules, cast: Cast) -> str:
    subject = any_terrain(screen.terrain)
    if screen.depth_in_all is not None:
        rule = f"More than {cast.length(screen.depth_in_all)} of {subject} in all stops a line"
    elif screen.depth_at_ends is not None:
        depth = policy.wood_depth if screen.depth_at_ends == "wood_depth" else screen.depth_at_ends
        how_far = "at any depth" if depth == "any" else f"by {cast.length(depth)}"
        rule = f"One can see into or out of {subject} {how_far}, but not through it"
    else:
        rule = f"{subject[0].upper()}{subject[1:]} stops every line that crosses it"
    if screen.height != "own":
        rule += ", at any height" if screen.height == "any" else f", up to {cast.length(screen.height)} high"
    waivers = [described(waiver, cast._replace(terrain="it")) for waiver in screen.waived]
    return f"{rule}, unless {'; or '.join(waivers)}." if waivers else f"{rule}."


def limit_rule(limit: RangeLimit, cast: Cast) -> str:
    return f"A target is seen only from within {cast.length(limit.seen_within)} if {described(limit, cast)}."


def described(condition: Condition, cast: Cast) -> str:
    """A condition as the end of a sentence, such as "B is infantry and B is within Chapel"."""
    parts = [*_of_models(condition, cast), *_of_terrain(condition, cast), *_of_outcomes(condition, cast)]
    if isinstance(condition, Clause):
        parts += [described(other, cast._replace(terrain=None)) for other in condition.also]
        parts += [_denied(other, cast._replace(terrain=None)) for other in condition.unless]
    return listed(_without_repeated_subjects(parts, cast)) or "in every case"


def _denied(condition: Condition, cast: Cast) -> str:
    words = described(condition, cast)
    if words.startswith(_FAN_CROSSES):
        return f"{_FAN_CROSSES} no {words.removeprefix(_FAN_CROSSES).strip().removeprefix('a ').removeprefix('an ')}"
    return f"it is not so that {words}"


def _without_repeated_subjects(parts: list[str], cast: Cast) -> list[str]:
    shortened = parts[:1]
    for before, part in pairwise(parts):
        leads = (f"{name} is " for name in (cast.observer, cast.target))
        shared = next((lead for lead in leads if before.startswith(lead) and part.startswith(lead)), "")
        shortened.append(part.removeprefix(shared))
    return shortened


def _of_models(condition: Condition, cast: Cast) -> Iterator[str]:
    yield from _of_tags(cast.observer, condition.observer_is, condition.observer_is_not, cast)
    yield from _of_tags(cast.either, condition.either_is, None, cast)
    yield from _of_tags(cast.target, condition.target_is, condition.target_is_not, cast)
    if condition.target_alone is not None:
        yield f"{cast.target} is {'alone' if condition.target_alone else 'in a squad'}"
    if condition.target_on_ground is not None:
        yield f"{cast.target} is {'on' if condition.target_on_ground else 'off'} the ground"
    if condition.target_below is not None:
        yield f"{cast.target} is {cast.length(condition.target_below)} or more lower"
    if condition.observer_up is not None:
        yield f"{cast.observer} is {cast.length(condition.observer_up)} or more up"
    if condition.distance_over is not None:
        yield f"they are more than {cast.length(condition.distance_over)} apart"
    if condition.distance_up_to is not None:
        yield f"they are within {cast.length(condition.distance_up_to)}"


def _of_tags(who: str, wanted: str | None, unwanted: str | None, cast: Cast) -> Iterator[str]:
    if wanted:
        held = [tag for tag in choices(wanted) if folded(tag) in cast.tags.get(who, ())]
        yield f"{who} is tagged {listed(held[:1] or choices(wanted), 'or')}"
    if unwanted:
        yield f"{who} is not tagged {listed(choices(unwanted), 'or')}"


def _of_terrain(condition: Condition, cast: Cast) -> Iterator[str]:
    terrain = cast.terrain or any_terrain(condition.terrain or "terrain")
    margin = f" {cast.length(condition.margin)} of" if condition.margin else ""
    standing = (cast.observer, condition.observer), (cast.target, condition.target), (cast.either, condition.either)
    yield from (f"{who} is {how}{margin} {terrain}" for who, how in standing if how)
    if condition.masks:
        yield f"{cast.target} is masked by {terrain}"
    if condition.hides_over is not None:
        yield f"{cast.target} is more than {percent(condition.hides_over)} hidden by {terrain}"
    if condition.intervenes:
        near, clear = condition.near_target, condition.clear_of_both
        where = [f" within {cast.length(near)} of {cast.target}"] if near is not None else []
        where += [f" more than {cast.length(clear)} from both"] if clear is not None else []
        yield f"{_FAN_CROSSES} {terrain}{' and'.join(where)}"
    if condition.one_piece_gives:
        effects = listed([spoken(name) for name in condition.one_piece_gives])
        yield f"{effects} come from the same terrain{f', {cast.terrain}' if cast.terrain else ''}"


def _of_outcomes(condition: Condition, cast: Cast) -> Iterator[str]:
    if condition.visible is not None:
        yield f"{cast.target} is {'visible' if condition.visible else 'out of sight'}"
    if condition.with_effect:
        yield f"{spoken(condition.with_effect)} applies"
    if condition.without_effect:
        yield f"{spoken(condition.without_effect)} does not apply"

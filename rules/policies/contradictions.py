"""Refusing a policy that cannot mean what it says. Each fault carries its keys, from which its line is found."""

from collections import defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from typing import TypeAlias

from crestline.rules.policies.terms import tags_in, terrain_terms
from crestline.rules.policies.vocabulary import Condition, SightPolicy, preference
from crestline.terrain_models.document.spelling import folded
from crestline.terrain_models.errors import Keys, RulesError, located, nearest, shown
from crestline.terrain_models.table.ruleset import value_at

Faults: TypeAlias = Iterator[tuple[Keys, str]]

_OF_TERRAIN = ("except_terrain", "except_stood_on", "observer", "target", "either", "masks", "hides_over", "intervenes")
_OF_FANS = ("intervenes", "with_effect", "without_effect", "one_piece_gives")
"""Keys that may depend on the point that the shooter picks."""
_OF_EFFECTS = ("visible", *_OF_FANS)
"""Keys that are known only once sight is settled, and so cannot help to settle it."""
_NOT_IN_WAIVERS = (*_OF_EFFECTS, "masks", "hides_over")


def refuse_contradictions(policy: SightPolicy) -> None:
    for keys, fault in _faults(policy):
        place = ", ".join(key if isinstance(key, str) else f"item {key + 1}" for key in ("sight", *keys))
        raise located(RulesError(f"{place}: {fault}"), *keys)


def _faults(policy: SightPolicy) -> Faults:
    yield from _plain_faults(policy)
    yield from _screen_faults(policy)
    for keys, condition in policy.conditions():
        for key, fault in (*_misplaced(keys, condition), *_impossible(condition)):
            yield (*keys, key), fault
    yield from _effect_faults(policy)
    yield from _coherency_faults(policy)
    yield from _setting_faults(policy)


def _gives(condition: Condition, key: str) -> bool:
    return getattr(condition, key) is not Condition.model_fields[key].default and getattr(condition, key) != ()


def _plain_faults(policy: SightPolicy) -> Faults:
    if policy.fill_openings_in is not None and policy.fill_openings_to is None:
        yield ("fill_openings_in",), "it does not say how high. Add `fill_openings_to`."
    if policy.fill_openings_to is not None and policy.fill_openings_in is None:
        yield ("fill_openings_to",), "it does not say in what terrain. Add `fill_openings_in`."
    if policy.areas_take_heaviest and not policy.grades:
        yield ("areas_take_heaviest",), "nothing is heavier than anything else. List the `grades`, lightest first."
    if len(set(map(folded, policy.grades))) < len(policy.grades):
        yield ("grades",), "a grade is listed twice. Give each one place, lightest first."
    if policy.looks_from == "eye" and policy.fully_visible_from == "any part":
        yield ("fully_visible_from",), 'a model could be fully visible and yet unseen from the eye. Write "eye".'
    for name, phrase in policy.counts_as.items():
        if len(terrain_terms(phrase)) > 1:
            yield ("counts_as", name), f"{shown(phrase)} offers a choice. Say which one it counts as."


def _screen_faults(policy: SightPolicy) -> Faults:
    for name, screen in policy.screen.items():
        if screen.depth_at_ends is not None and screen.depth_in_all is not None:
            yield ("screen", name, "depth_in_all"), "the screen has `depth_at_ends` too. Keep one of them."
        if screen.height == 0:
            yield ("screen", name, "height"), "a screen of no height stops nothing. Raise it, or write applies = false."
        for number, waiver in enumerate(screen.waived):
            if not any(_gives(waiver, key) for key in Condition.model_fields):
                yield ("screen", name, "waived", number), "it always holds, so the screen never does. Say when."


def _misplaced(keys: Keys, condition: Condition) -> Iterator[tuple[str, str]]:
    """Keys that need another beside them, or that cannot be known where they are asked."""
    part = keys[0]
    for key in {"screen": _NOT_IN_WAIVERS, "range_limit": _OF_EFFECTS}.get(str(part), ()):
        if _gives(condition, key):
            yield key, "this depends on the sight that it would help to decide. Use it in an effect instead."
    if condition.terrain is None and part != "screen":
        for key in _OF_TERRAIN:
            if _gives(condition, key):
                yield key, "it does not say of what terrain. Add `terrain`."
    for key in ("near_target", "clear_of_both"):
        if _gives(condition, key) and not condition.intervenes:
            yield key, "only terrain that intervenes is measured so. Add intervenes = true."
    if condition.margin is not None and not {condition.observer, condition.target, condition.either} - {None, "on"}:
        yield "margin", 'nobody is to be within it. Add, for example, target = "within".'
    for key in ("observer_squad", "target_squad"):
        if _gives(condition, key) and part == "screen":
            yield key, "a screen is waived for one pair of models at a time. Remove it."
        if _gives(condition, key) and any(_gives(condition, other) for other in _OF_FANS):
            yield key, "a fan or another effect is asked of one pair of models. Put `target_squad` on the effect."


def _impossible(condition: Condition) -> Iterator[tuple[str, str]]:
    """Keys that can never hold together."""
    over, up_to = condition.distance_over, condition.distance_up_to
    if over is not None and up_to is not None and up_to <= over:
        yield "distance_up_to", "no distance is this short and also above `distance_over`. Change one of them."
    for end in ("observer", "target"):
        wanted, unwanted = getattr(condition, f"{end}_is"), getattr(condition, f"{end}_is_not")
        if wanted and unwanted and tags_in(wanted) <= tags_in(unwanted):
            yield f"{end}_is_not", f"`{end}_is` asks for the very tags that this rules out. Remove one of them."
    named, excepted = (set(terrain_terms(phrase or "")) for phrase in (condition.terrain, condition.except_terrain))
    if named and named <= excepted:
        yield "except_terrain", "it leaves none of the `terrain`. Remove one of them."
    if condition.with_effect is not None and condition.with_effect == condition.without_effect:
        yield "without_effect", "`with_effect` asks for the same effect. Remove one of them."


def _effect_faults(policy: SightPolicy) -> Faults:
    def unknown(name: str) -> str:
        return f"there is no effect {shown(name)}. {nearest(name, policy.effect)}"

    needs: dict[str, dict[str, Keys]] = defaultdict(dict)
    for keys, condition in policy.conditions():
        named = [("with_effect", condition.with_effect), ("without_effect", condition.without_effect)]
        for key, name in (*named, *(("one_piece_gives", name) for name in condition.one_piece_gives)):
            if name is None:
                continue
            if name not in policy.effect:
                yield (*keys, key), unknown(name)
            needs[str(keys[1])][name] = (*keys, key)
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as cycle:
        needed, needing, *_ = cycle.args[1]
        yield needs[needing][needed], f"the effect {shown(needing)} would depend on itself. Break the circle."

    for name, _ in map(preference, policy.shooter_prefers):
        if name not in policy.effect:
            yield ("shooter_prefers",), unknown(name)
    for name, effect in policy.effect.items():
        if not effect.when:
            yield ("effect", name), f"nothing gives it. Add a [sight.effect.{name}.when.NAME]."
        for clause_name, clause in effect.when.items():
            if effect.is_number and clause.value is None:
                yield ("effect", name, "when", clause_name), "the effect's other clauses have a `value`. Add one here."


def _coherency_faults(policy: SightPolicy) -> Faults:
    rule = policy.coherency
    if rule is None:
        return
    if (rule.large_squad is None) != (rule.large_squad_neighbours is None):
        yield ("coherency",), "`large_squad` and `large_squad_neighbours` go together. Give both or neither."
    if rule.all_within is not None and rule.all_within < rule.neighbour_within:
        yield ("coherency", "all_within"), "it is less than `neighbour_within`, which then means nothing. Raise it."


def _setting_faults(policy: SightPolicy) -> Faults:
    for name, places in policy.named_places().items():
        if name in type(policy).model_fields:
            yield ("settings", name), "[sight] has a key of that name already. Choose another."
        if not places:
            yield ("settings", name), 'it stands for nothing. Name a place, such as "screen.ruin.height".'
        for place in places:
            try:
                is_plain = isinstance(value_at(policy, place), str | int | float | None)
            except KeyError:
                is_plain = False
            if not is_plain:
                remedy = 'Name a number, word or switch of [sight], such as "screen.ruin.height".'
                yield ("settings", name), f"there is no plain value at {shown('.'.join(place))}. {remedy}"

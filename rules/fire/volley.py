"""Simon's volley fire: the tanks that have sight, the chance of a hit, and the test that follows."""

from collections.abc import Mapping, Sequence

from crestline.rules.core.arguments import refuse
from crestline.rules.core.questions import question
from crestline.rules.core.words import counted, listed, percent
from crestline.rules.fire.arguments import group, whole
from crestline.rules.fire.bands import is_figure
from crestline.rules.fire.results import DamageOdds, PlatoonOdds, Volley
from crestline.rules.fire.settings import VolleyRules
from crestline.rules.sight.ruling import sight
from crestline.terrain_models.errors import RulesError
from crestline.terrain_models.table.internals import origin_of
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.units import Unit

MOST_MARKERS = 100
PERCENTILE = range(1, 101)


@question
def volley(
    table: Table, firers: str | Sequence[str], target: str, *, markers: int = 0, hits: Mapping[str, int] | None = None
) -> Volley:
    """The odds of several tanks firing together, under a rule set with volley fire such as `simon`.

    `firers` are units' names, or a side. `markers` are the smoke markers that the target already has. `hits` gives, by
    name, the hits taken by any model that stands for a platoon.
    """
    if not table.rules.has(VolleyRules):
        raise RulesError(
            f"{origin_of(table).label}: the rule set {table.rules.name!r} has no volley fire. "
            "Use simon: --rules simon, or table.with_rules('simon')."
        )
    rules = table.rules.section(VolleyRules)
    units, quarry = group(table, "firers", firers), table.unit(target)
    if any(unit is quarry for unit in units):
        raise refuse(table, f"target: {quarry.name!r} is one of the firers. Choose another.")
    markers = whole(table, "markers", markers, 0, MOST_MARKERS)
    taken = _hits_taken(table, rules, hits, [*units, quarry])
    left_out = {unit.name: why for unit in units if (why := _why_not(table, unit, quarry))}
    tanks = tuple(unit.name for unit in units if unit.name not in left_out)
    lines = [
        f"Not counted ({why}): {listed([name for name in left_out if left_out[name] == why])}."
        for why in dict.fromkeys(left_out.values())
    ]
    if is_figure(quarry) or not tanks:
        reason = "The rules give no values against figures." if tanks else f"No tank has sight of {quarry.name}."
        text = "\n".join([f"No volley. {reason}", *lines])
        return Volley(text=text, possible=False, reason=reason, target=quarry.name, counted=tanks, left_out=left_out)
    to_hit = rules.lone_tank if len(tanks) == 1 else min(rules.volley_base + rules.volley_each * len(tanks), 100)
    if_hit, if_missed = _damage(rules, markers + 1), _damage(rules, markers) if markers else None
    platoons = {name: _platoon(rules, taken.get(name, 0)) for name in (*tanks, quarry.name)}
    opening = f"{counted(len(tanks), 'tank')} with sight of {quarry.name} ({listed(tanks)}): a hit on {to_hit}%."
    lines += [_damage_words("If hit", if_hit), *([_damage_words("If missed", if_missed)] if if_missed else [])]
    return Volley(
        text="\n".join([opening, *lines, _platoon_words(platoons, quarry.name)]),
        possible=True,
        reason=None,
        target=quarry.name,
        counted=tanks,
        left_out=left_out,
        hit_chance=to_hit / 100,
        if_hit=if_hit,
        if_missed=if_missed,
        kill_chance=to_hit * round(100 * if_hit.destroyed_chance) / 100**2,
        platoons=platoons,
    )


def _hits_taken(table: Table, rules: VolleyRules, hits: Mapping[str, int] | None, units: list[Unit]) -> dict[str, int]:
    if hits is None:
        return {}
    if not isinstance(hits, Mapping):
        raise refuse(table, "hits: give each unit's name and the hits it has taken, such as {'Able': 2}.")
    hits = {table.unit(name).name: taken for name, taken in hits.items()}
    for name in hits.keys() - {unit.name for unit in units}:
        raise refuse(table, f"hits: {name!r} is neither a firer nor the target. Leave it out.")
    return {name: whole(table, f"hits on {name}", taken, 0, len(rules.platoon) - 1) for name, taken in hits.items()}


def _why_not(table: Table, unit: Unit, quarry: Unit) -> str | None:
    if unit.profile.category != "tank":
        return "not a tank"
    blocker = sight(table, unit.name, quarry.name).blocker
    if blocker is None:
        return None
    return f"{'the crest of ' if blocker.kind == 'crest' else ''}{blocker.name} is in the way"


def _damage(rules: VolleyRules, markers: int) -> DamageOdds:
    number = rules.damage_base + rules.damage_each * markers
    recovered = sum(dice > number for dice in PERCENTILE)
    destroyed = sum(2 * dice < number for dice in PERCENTILE)
    return DamageOdds(
        markers=markers,
        damage_number=number,
        destroyed_chance=destroyed / 100,
        another_marker_chance=(100 - recovered - destroyed) / 100,
        recovered_chance=recovered / 100,
        markers_kept=int(markers > 1),
    )


def _platoon(rules: VolleyRules, taken: int) -> PlatoonOdds:
    line = rules.platoon[taken]
    return PlatoonOdds(
        hits_taken=taken,
        hit_chance=line.to_hit / 100,
        destroyed_chance=line.destroyed / 100,
        morale_chance=line.morale / 100,
    )


def _damage_words(case: str, odds: DamageOdds) -> str:
    return (
        f"{case} it has {counted(odds.markers, 'smoke marker')}, and D is {odds.damage_number}: "
        f"destroyed {percent(odds.destroyed_chance)}, one more marker {percent(odds.another_marker_chance)}, "
        f"recovered {percent(odds.recovered_chance)}{', keeping one' if odds.markers_kept else ''}."
    )


def _platoon_words(platoons: Mapping[str, PlatoonOdds], target: str) -> str:
    hitting = [f"{name} {percent(odds.hit_chance)}" for name, odds in platoons.items() if name != target]
    odds = platoons[target]
    return (
        f"As one-model platoons, to hit: {', '.join(hitting)}. With {counted(odds.hits_taken, 'hit')} taken, "
        f"the next destroys {target} on {percent(odds.destroyed_chance)}; its morale is {percent(odds.morale_chance)}."
    )

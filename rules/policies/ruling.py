"""The ruling on one observer and one target under a policy."""

from dataclasses import replace
from functools import partial

from crestline.rules.policies import nudging
from crestline.rules.policies.encounters import Encounter, Hearing
from crestline.rules.policies.lineup import lineup_of
from crestline.rules.policies.obstruction import hindrance_to
from crestline.rules.policies.proofs import line_of
from crestline.rules.policies.shelter import cover_of, exposure_of
from crestline.rules.policies.wording import effect_sentences, rule_that_decided, sentences_of
from crestline.rules.sight import figures
from crestline.rules.sight.ends import Figure
from crestline.rules.sight.result import Sighting
from crestline.rules.sight.spotting import spot_chance
from crestline.rules.sight.wording import capitalised
from crestline.terrain_models.table.table import Table


def searched_ruling(table: Table, observer: Figure, target: Figure, suggest: bool) -> Sighting:
    """The whole ruling, by the search between bodies."""
    encounter = _encounter(table, observer, target)
    reverse = encounter.hearing.between(encounter.target, encounter.observer)
    needs_squad = any(effect.target_squad for effect in encounter.lineup.policy.effect.values())
    Encounter.find_lines([reverse, *(encounter.with_target_squad if needs_squad else [encounter])])
    steps, visible, seen_back = encounter.lineup.scale.steps, encounter.is_visible, reverse.is_visible
    hindrance = None if visible else hindrance_to(encounter)
    line = line_of(encounter)
    ruling = Sighting(
        text="",
        rule=rule_that_decided(encounter, hindrance),
        visible=visible,
        fully_visible=encounter.is_fully_visible,
        observer=observer.name,
        target=target.name,
        range=encounter.range / steps,
        distance=encounter.distance / steps,
        effects=encounter.effects,
        picked_point=_picked_point(encounter),
        line=line,
        seen_at=line[1] if visible else None,
        blocker=hindrance.blocker if hindrance else None,
        grazing=False,
        exposure=exposure_of(encounter),
        hull_down=False,
        cover=cover_of(encounter),
        mutual=visible and seen_back,
        seen_back=seen_back,
        clearance=None,
        close_call=nudging.is_close_call(encounter),
        spot_chance=spot_chance(table, observer, target) if visible else 0.0,
        step=_shortest_step(encounter, observer) if suggest and not visible else None,
    )
    return replace(ruling, text=" ".join(map(capitalised, sentences_of(encounter, ruling, hindrance, suggest))))


def with_effects(table: Table, observer: Figure, target: Figure, ruling: Sighting) -> Sighting:
    """A ruling on a bare line from the eye, with the distance and the effects that its policy adds."""
    encounter = _encounter(table, observer, target)
    return replace(
        ruling,
        text=" ".join([ruling.text, *(effect_sentences(encounter) if ruling.visible else ())]),
        distance=encounter.distance / encounter.lineup.scale.steps,
        effects=encounter.effects,
        picked_point=_picked_point(encounter),
    )


def _encounter(table: Table, observer: Figure, target: Figure) -> Encounter:
    lineup = lineup_of(table)
    return Hearing(lineup).between(lineup.end(observer), lineup.end(target))


def _picked_point(encounter: Encounter) -> tuple[float, float] | None:
    if not encounter.lineup.scenery.fan_conditions or encounter.observer.unit is None:
        return None
    x, y = encounter.fan.points[encounter.point].round() / encounter.lineup.scale.steps
    return float(x), float(y)


def _shortest_step(encounter: Encounter, observer: Figure) -> tuple[float, float] | None:
    from crestline.rules.sight.stepping import nearest_step  # It imports all of movement, which is slow.

    keeps_height = bool(observer.row[figures.PLACED])
    first_with = partial(nudging.first_with, encounter, keeps_height)
    return nearest_step(encounter.lineup.table, observer.unit, observer.row[figures.PLAN], keeps_height, first_with)

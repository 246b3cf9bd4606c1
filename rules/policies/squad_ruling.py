"""The ruling on sight when either end is a squad: the squad's verdict, and each pair's."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import TypeAlias

import numpy as np

from crestline.geometry.primitives.lattice import Bools
from crestline.rules.core.words import listed
from crestline.rules.policies.comparison import Comparison, compared
from crestline.rules.policies.encounters import Value
from crestline.rules.policies.parties import Party
from crestline.rules.policies.phrasing import spoken
from crestline.rules.policies.terms import quorum
from crestline.rules.policies.wording import verdict_on
from crestline.rules.sight.ends import Figure
from crestline.rules.sight.result import PairSighting, Sighting
from crestline.rules.sight.wording import capitalised
from crestline.terrain_models.table.internals import scale_of
from crestline.terrain_models.table.table import Table

PairRuler: TypeAlias = Callable[[Figure, Figure, bool], Sighting]
"""Gives the whole ruling on an observer and a target, and if asked, the shortest step."""

_MOST_NAMED = 3


def squad_ruling(table: Table, observers: Party, targets: Party, rule_on: PairRuler, suggest: bool) -> Sighting:
    """What a squad has no single value for, such as `line`, is that of the nearest pair that has its verdict."""
    pairs = compared(table, observers.members, targets.members)
    enough = quorum(pairs.policy.squad.visible)
    sees_squad = pairs.visible.sum(axis=1) >= [
        max(enough.needed(size), 1) for size in pairs.is_pair.sum(axis=1).tolist()
    ]
    visible = bool(sees_squad.any())
    each_pair = tuple(_each_pair(pairs))
    fully_visible = visible and any(map(pairs.sees_whole_squad, np.flatnonzero(sees_squad).tolist()))
    deciding = pairs.is_pair & (pairs.visible & sees_squad[:, None] if visible else ~pairs.visible)
    row, column = divmod(int(np.where(deciding, pairs.distance, np.inf).argmin()), len(targets.members))
    nearest = rule_on(observers.members[row], targets.members[column], suggest)
    seen_back = nearest.seen_back if pairs.policy.squad.visible == "any" and nearest.seen_back else _sees_back(pairs)
    attacking = pairs.is_pair & (sees_squad[:, None] if visible else True)

    ruling = replace(
        nearest,
        visible=visible,
        fully_visible=fully_visible,
        observer=observers.name,
        target=targets.name,
        range=float(pairs.range[pairs.is_pair].min()),
        distance=float(pairs.distance[pairs.is_pair].min()),
        effects={name: _for_squads(pairs, name, attacking) for name in pairs.effects},
        pairs=each_pair,
        nearest_pair=(nearest.observer, nearest.target),
        mutual=visible and seen_back,
        seen_back=seen_back,
        close_call=nearest.close_call and (not visible or int(deciding.sum()) == 1),
    )
    summary = " ".join(map(capitalised, _summary(pairs, ruling, attacking)))
    return replace(
        ruling, text=f"{summary}\nThe nearest pair{' with sight' if visible else ''}: {_news(nearest, ruling)}"
    )


def _news(nearest: Sighting, ruling: Sighting) -> str:
    """The nearest pair's words, less the bare verdicts that the squads' have already given."""
    text = nearest.text
    for name, value in nearest.effects.items():
        if all(pair.effects[name] == value for pair in ruling.pairs if pair.visible):
            text = text.replace(f" {verdict_on(name, value)}.", "")
    return text


def _each_pair(pairs: Comparison) -> Iterator[PairSighting]:
    visible, fully_visible, distance = pairs.visible.tolist(), pairs.fully_visible.tolist(), pairs.distance.tolist()
    effects = {name: values.tolist() for name, values in pairs.effects.items()}
    qualifies = {name: values.tolist() for name, values in pairs.qualifies.items()}
    for row, column in np.argwhere(pairs.is_pair).tolist():
        yield PairSighting(
            observer=pairs.observers[row].name,
            target=pairs.targets[column].name,
            visible=visible[row][column],
            fully_visible=fully_visible[row][column],
            distance=distance[row][column],
            effects={name: values[row][column] for name, values in effects.items()},
            qualifies={name: values[row][column] for name, values in qualifies.items()},
        )


def _sees_back(pairs: Comparison) -> bool:
    back = compared(pairs.table, pairs.targets, pairs.observers)
    enough = quorum(pairs.policy.squad.visible)
    counts = zip(back.visible.sum(axis=1).tolist(), back.is_pair.sum(axis=1).tolist(), strict=True)
    return any(seen >= max(enough.needed(size), 1) for seen, size in counts)


def _for_squads(pairs: Comparison, name: str, attacking: Bools) -> Value:
    """An effect over the pairs whose observer sees the squad, or over them all if none does."""
    values = pairs.effects[name][attacking]
    value: Value = (values.min() if pairs.policy.effect[name].between_squads == "all" else values.max()).item()
    return value


def _summary(pairs: Comparison, ruling: Sighting, attacking: Bools) -> Iterator[str]:
    observer, target = ruling.observer, ruling.target
    away = scale_of(pairs.table).say(ruling.distance)
    yield f"{observer} {'can' if ruling.visible else 'cannot'} see {target}, {away} away at the nearest."
    if len(pairs.observers) > 1 and pairs.visible.any():
        yield f"Of {observer}, {_members(pairs.observers, pairs.visible, 'can see')}."
    if len(pairs.targets) > 1 and pairs.visible.any():
        yield f"Of {target}, {_members(pairs.targets, pairs.visible.T, 'can be seen')}."
    if not ruling.visible:
        if pairs.visible.any():
            yield f"One model must see {pairs.policy.squad.visible} of the squad."
        return
    yield f"{target} is {'' if ruling.fully_visible else 'not '}fully visible."
    for name, value in ruling.effects.items():
        applies = (pairs.effects[name] > 0) & attacking
        if not applies.any() or applies[attacking].all():
            yield f"{verdict_on(name, value)}{_how_many_qualify(pairs, name, attacking)}."
        elif isinstance(value, bool):
            yield f"{spoken(name).capitalize()}: {_where_it_applies(pairs, applies, attacking)}."
        else:
            yield f"{verdict_on(name, value)}, {_where_it_applies(pairs, applies, attacking)}."


def _members(members: Sequence[Figure], sight: Bools, verb: str) -> str:
    """Those of a squad that have any sight in their row."""
    names = [member.name for member, row in zip(members, sight, strict=True) if row.any()]
    if len(names) == len(members):
        return f"both {verb}" if len(members) == 2 else f"all {len(members)} {verb}"
    return f"{len(names)} of {len(members)} {verb}: {listed(names)}"


def _where_it_applies(pairs: Comparison, applies: Bools, attacking: Bools) -> str:
    """An effect that differs from pair to pair is told by its targets or by its observers, if either tells it all."""
    for axis, members, word in ((0, pairs.targets, "for"), (1, pairs.observers, "from")):
        some = applies.any(axis=axis, keepdims=True)
        if (applies == (some & attacking)).all():
            names = [member.name for member, has_it in zip(members, some.ravel(), strict=True) if has_it]
            return f"only {word} {listed(names)}"
    return f"only in {applies.sum()} of the {attacking.sum()} pairs"


def _how_many_qualify(pairs: Comparison, effect: str, attacking: Bools) -> str:
    """For an effect of the whole squad that only some of its models earn."""
    qualifying = (pairs.qualifies[effect] > 0) & attacking
    best = qualifying[qualifying.sum(axis=1).argmax()]
    share = pairs.policy.effect[effect].target_squad
    if share is None or best.all() or not best.any():
        return ""
    failing = [target.name for target, qualifies in zip(pairs.targets, best, strict=True) if not qualifies]
    is_missed_narrowly = (
        len(failing) <= min(_MOST_NAMED, len(best) / 3) and not (pairs.effects[effect] > 0)[attacking].any()
    )
    who = f"all but {listed(failing)}" if is_missed_narrowly else f"{best.sum()} of {len(best)}"
    return f" ({who} qualify, and it takes {share})"

"""`coherency`: whether a squad's models stand close enough together."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from crestline.geometry.intervisibility import gaps
from crestline.geometry.primitives.lattice import WELD, Bools, Floats
from crestline.rules.core.questions import question
from crestline.rules.core.results import Result
from crestline.rules.core.words import counted, listed
from crestline.rules.policies.miniatures import miniature_of
from crestline.rules.policies.squads import squad_named
from crestline.rules.policies.vocabulary import CoherencyRule
from crestline.rules.sight.settings import SightRules
from crestline.terrain_models.errors import RulesError
from crestline.terrain_models.table.internals import origin_of, scale_of
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.units import Unit

_MOST_FAULTS = 6


@dataclass(frozen=True, kw_only=True)
class Coherency(Result):
    """Whether a squad keeps together as its rule set asks, and which models do not."""

    squad: str
    coherent: bool
    stragglers: tuple[str, ...]
    """The models that break the rule, in the table's order."""
    rule: str
    """The rule, in a sentence."""


@question
def coherency(table: Table, squad: str) -> Coherency:
    """Whether a squad's models stand close enough together, and which do not. A model's name stands for its squad."""
    policy = table.rules.section(SightRules)
    if policy.coherency is None:
        raise RulesError(
            f"{origin_of(table).label}: the rule set {table.rules.name!r} has no rule of coherency. "
            "Choose one that has, or add [sight.coherency] to your own."
        )
    name, units = squad_named(table, squad)
    formation = _Formation(table, units, policy.coherency)
    faults = list(formation.faults())
    straggling = {number for numbers, _ in faults for number in numbers}
    sentences = [sentence for _, sentence in faults[:_MOST_FAULTS]]
    if len(faults) > _MOST_FAULTS:
        sentences.append(f"There are {counted(len(faults) - _MOST_FAULTS, 'more fault')}.")
    return Coherency(
        text=" ".join([f"{name} is {'out of' if faults else 'in'} coherency.", *sentences, formation.rule_in_words()]),
        squad=name,
        coherent=not faults,
        stragglers=tuple(unit.name for number, unit in enumerate(units) if number in straggling),
        rule=formation.rule_in_words(),
    )


class _Formation:
    """The gaps between a squad's models, in lattice steps. They are in plan if the rule limits height by itself."""

    def __init__(self, table: Table, units: Sequence[Unit], rule: CoherencyRule) -> None:
        self._scale = scale_of(table)
        self._rule = rule
        self._names = [unit.name for unit in units]
        bodies = [miniature_of(unit, None, 0, self._scale).body for unit in units]
        places = np.array([(body.x, body.y, body.z) for body in bodies], float)
        offsets = np.abs(places[:, None] - places)
        self._rises: Floats = offsets[..., 2]
        self._gaps: Floats = np.hypot(offsets[..., 0], offsets[..., 1])
        if table.rules.section(SightRules).distance == "bases":
            in_plan = gaps.gaps_in_plan(bodies, bodies)
            self._gaps = np.hypot(in_plan, self._rises) if rule.height_within is None else in_plan
        is_large = rule.large_squad is not None and len(units) >= rule.large_squad
        self._neighbours = (rule.large_squad_neighbours or 0) if is_large else rule.neighbours

    def faults(self) -> Iterator[tuple[list[int], str]]:
        """Each breach of the rule: the models at fault, and a sentence."""
        rule, names = self._rule, self._names
        are_close = self._are_within(rule.neighbour_within)
        needed = min(self._neighbours, len(names) - 1)
        lonely = np.flatnonzero(are_close.sum(axis=1) - 1 < needed).tolist()
        for model in lonely:
            others = np.flatnonzero(~are_close[model])
            nearest = int(others[np.hypot(self._gaps, self._rises)[model, others].argmin()])
            have = int(are_close[model].sum()) - 1
            lack = f"has only {counted(have, 'neighbour')}" if have else "has no neighbour"
            yield [model], f"{names[model]} {lack}: {names[nearest]} is {self._too_far(model, nearest)}."
        if rule.one_group:
            cut_off = [model for model in _outside_largest_group(are_close) if model not in lonely]
            if cut_off:
                verb = "is" if len(cut_off) == 1 else "are"
                yield cut_off, f"{listed([names[model] for model in cut_off])} {verb} cut off from the rest."
        if rule.all_within is not None:
            for first, second in np.argwhere(np.triu(~self._are_within(rule.all_within))).tolist():
                apart = self._too_far(first, second, rule.all_within)
                yield [first, second], f"{names[first]} and {names[second]} are {apart}."

    def rule_in_words(self) -> str:
        rule, unit = self._rule, self._scale.name
        needs = [f"have {counted(self._neighbours, 'other')} within {rule.neighbour_within:g} {unit}"]
        if rule.all_within is not None:
            needs.append(f"be within {rule.all_within:g} {unit} of all the others")
        sentence = f"Each model must {', and '.join(needs)}"
        if rule.height_within is not None:
            sentence += f", with no more than {rule.height_within:g} {unit} of height between them"
        return f"{sentence}, and the squad must be one group." if rule.one_group else f"{sentence}."

    def _are_within(self, length: float) -> Bools:
        are_within: Bools = self._gaps <= self._scale.snap(length) + WELD
        if self._rule.height_within is not None:
            are_within &= self._rises <= self._scale.snap(self._rule.height_within) + WELD
        return are_within

    def _too_far(self, first: int, second: int, limit: float | None = None) -> str:
        scale = self._scale
        excess = self._gaps[first, second] - scale.snap(self._rule.neighbour_within if limit is None else limit)
        if excess > WELD:
            return f"{scale.say(excess / scale.steps)} too far {'away' if limit is None else 'apart'}"
        excess = self._rises[first, second] - scale.snap(self._rule.height_within or 0)
        return f"{scale.say(excess / scale.steps)} too far {'off' if limit is None else 'apart'} in height"


def _outside_largest_group(are_close: Bools) -> list[int]:
    """The models that no chain of neighbours joins to the largest group. Of equal groups, the first counts."""
    joined = are_close
    while ((wider := joined @ joined) != joined).any():
        joined = wider
    outsiders: list[int] = np.flatnonzero(~joined[joined.sum(axis=1).argmax()]).tolist()
    return outsiders

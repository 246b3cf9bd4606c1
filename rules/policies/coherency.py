"""`coherency`: whether a squad's models stand close enough together."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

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
    formation = formation_of(table, squad)
    faults = list(formation.faults())
    straggling = {number for fault in faults for number in fault.models}
    sentences = [fault.sentence for fault in faults[:_MOST_FAULTS]]
    if untold := faults[_MOST_FAULTS:]:
        sentences.append(f"That leaves out {counted(len(untold), 'more fault')}.")
    verdict = f"{formation.name} is {'out of' if faults else 'in'} coherency."
    words = [verdict, *(sentences or formation.slack_in_words()), formation.rule_in_words()]
    return Coherency(
        text=" ".join(words) if len(formation.units) > 1 else f"{verdict} A single model always is.",
        squad=formation.name,
        coherent=not faults,
        stragglers=tuple(unit.name for number, unit in enumerate(formation.units) if number in straggling),
        rule=formation.rule_in_words(),
    )


def formation_of(table: Table, squad: str) -> "Formation":
    rule = table.rules.section(SightRules).coherency
    if rule is None:
        raise RulesError(
            f"{origin_of(table).label}: the rule set {table.rules.name!r} has no rule of coherency. "
            "Choose one that has, or add [sight.coherency] to your own."
        )
    return Formation(table, *squad_named(table, squad), rule)


class Breach(NamedTuple):
    """The models at fault, the two whose gap must close, and by how much in the table's units."""

    models: list[int]
    gap: tuple[int, int]
    excess: float
    sentence: str


class Formation:
    """The gaps between a squad's models, which go by their numbers in `units`.

    The gaps are in plan if the rule limits height by itself. They are kept in lattice steps.
    """

    def __init__(self, table: Table, name: str, units: Sequence[Unit], rule: CoherencyRule) -> None:
        self.name = name
        self.units = units
        self._scale = scale_of(table)
        self._rule = rule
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
        self._needed = min(self._neighbours, len(units) - 1)
        self._are_close = self._are_within(rule.neighbour_within)

    def gap(self, first: int, second: int) -> float:
        """In the table's units."""
        return float(self._gaps[first, second]) / self._scale.steps

    def links(self) -> list[list[int]]:
        """Each two models that are neighbours."""
        links: list[list[int]] = np.argwhere(np.triu(self._are_close, 1)).tolist()
        return links

    def faults(self) -> Iterator[Breach]:
        rule, are_close = self._rule, self._are_close
        names = [unit.name for unit in self.units]
        lonely = np.flatnonzero(are_close.sum(axis=1) - 1 < self._needed).tolist()
        for model in lonely:
            gap = self._shortest_gap([model], np.flatnonzero(~are_close[model]).tolist())
            have = int(are_close[model].sum()) - 1
            lack = f"has only {counted(have, 'neighbour')}" if have else "has no neighbour"
            excess, too_far = self._too_far(gap, rule.neighbour_within, "away")
            yield Breach([model], gap, excess, f"{names[model]} {lack}: {names[gap[1]]} is {too_far}.")
        outsiders = _outside_largest_group(are_close) if rule.one_group else []
        if cut_off := [model for model in outsiders if model not in lonely]:
            gap = self._shortest_gap(cut_off, [model for model in range(len(names)) if model not in outsiders])
            who = f"{listed([names[model] for model in cut_off])} {'is' if len(cut_off) == 1 else 'are'}"
            excess, too_far = self._too_far(gap, rule.neighbour_within, "apart")
            sentence = f"{who} cut off from the rest: {names[gap[0]]} and {names[gap[1]]} are {too_far}."
            yield Breach(cut_off, gap, excess, sentence)
        if rule.all_within is not None:
            spread = np.argwhere(np.triu(~self._are_within(rule.all_within))).tolist()
            for first, second in sorted(spread, key=lambda pair: -self.gap(*pair)):
                excess, too_far = self._too_far((first, second), rule.all_within, "apart")
                yield Breach(
                    [first, second], (first, second), excess, f"{names[first]} and {names[second]} are {too_far}."
                )

    def slack_in_words(self) -> Iterator[str]:
        """For a squad with no fault: how near it is to one."""
        if self._needed:
            # A model is its own nearest, and so its last needed neighbour comes at that index.
            reaches = np.sort(np.where(self._are_close, self._gaps, np.inf), axis=1)[:, self._needed]
            spare = max(self._rule.neighbour_within - float(reaches.max()) / self._scale.steps, 0)
            loosest = self.units[int(reaches.argmax())]
            yield f"{loosest.name} is the furthest from its neighbours, with {self._scale.say(spare)} to spare."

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

    def _shortest_gap(self, some: list[int], others: list[int]) -> tuple[int, int]:
        spans = np.hypot(self._gaps, self._rises)[np.ix_(some, others)]
        row, column = divmod(int(spans.argmin()), len(others))
        return some[row], others[column]

    def _too_far(self, gap: tuple[int, int], limit: float, how: str) -> tuple[float, str]:
        """By how much a gap is over its limit, or else over the limit of height; and that in words."""
        scale = self._scale
        excess = float(self._gaps[gap]) - scale.snap(limit)
        if excess <= WELD:
            excess, how = float(self._rises[gap]) - scale.snap(self._rule.height_within or 0), f"{how} in height"
        return excess / scale.steps, f"{scale.say(excess / scale.steps)} too far {how}"


def _outside_largest_group(are_close: Bools) -> list[int]:
    """The models that no chain of neighbours joins to the largest group. Of equal groups, the first counts."""
    joined = are_close
    while ((wider := joined @ joined) != joined).any():
        joined = wider
    outsiders: list[int] = np.flatnonzero(~joined[joined.sum(axis=1).argmax()]).tolist()
    return outsiders

"""Applying a policy to pairs of models: whether each sees the other, and what effects follow.

Nothing is worked out until it is asked for, and nothing twice. A clause may speak of a whole squad, so the pairs of
one question share a `Hearing`, in which each can find the others.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple, TypeAlias

from crestline.rules.policies.fans import Fan, fan_between
from crestline.rules.policies.lineup import Lineup
from crestline.rules.policies.miniatures import Miniature
from crestline.rules.policies.scenery import Numbers
from crestline.rules.policies.terms import Quorum, quorum
from crestline.rules.policies.views import View
from crestline.rules.policies.vocabulary import Clause, Condition, preference

Value: TypeAlias = bool | int
"""What an effect comes to."""

_ANY_POINT = 0
"""Stands for the shooter's point where no fan is drawn."""


class Evidence(NamedTuple):
    """A condition holds of these pieces for this pair, who may be squad-mates of the pair that was asked about."""

    pieces: Numbers
    witness: "Encounter"


class Finding(NamedTuple):
    """A named clause that holds."""

    name: str
    clause: Clause
    evidence: Evidence
    value: Value = True


class Hearing:
    """The pairs that one question looks at."""

    def __init__(self, lineup: Lineup) -> None:
        self.lineup = lineup
        self.squad_effects: dict[tuple[str, Miniature, str | Miniature], Value] = {}
        """By effect, observer and target squad, since each of the squad's models would work out the same."""
        self._encounters: dict[tuple[Miniature, Miniature], Encounter] = {}

    def between(self, observer: Miniature, target: Miniature) -> "Encounter":
        encounter = self._encounters.get((observer, target))
        if encounter is None:
            encounter = self._encounters[observer, target] = Encounter(self, observer, target)
        return encounter

    def heard(self, pairs: Iterable[tuple[Miniature, Miniature]]) -> list["Encounter"]:
        """Many pairs, with their lines found at once."""
        encounters = [self.between(*pair) for pair in pairs]
        View.find_lines(encounters)
        return encounters


class Encounter(View):
    """One observer and one target under the policy."""

    def __init__(self, hearing: Hearing, observer: Miniature, target: Miniature) -> None:
        super().__init__(hearing.lineup, observer, target)
        self.hearing = hearing
        self._evidence: dict[tuple[int, int], Evidence | None] = {}
        self._findings: dict[tuple[str, int], Finding | None] = {}

    @cached_property
    def is_visible(self) -> bool:
        return self.sightline.is_clear and self.crest is None and self.exceeded_limit is None

    @property
    def is_fully_visible(self) -> bool:
        return self.is_visible and self.is_unmasked

    @cached_property
    def crest(self) -> int | None:
        """The hill whose crest is between the two, if the policy has a crest rule."""
        return self.lineup.crest_between(self.observer, self.target)

    @cached_property
    def exceeded_limit(self) -> Finding | None:
        """The shortest range limit that applies to the pair, of those that they are beyond."""
        for name, limit in self.lineup.scenery.limits:
            if not self.is_within(limit.seen_within) and (evidence := self.upholds(limit)):
                return Finding(name, limit, evidence)
        return None

    @cached_property
    def effects(self) -> dict[str, Value]:
        """Each effect as the game gives it, which may depend on the rest of the target's squad."""
        return {name: self._effect(name) for name in self.lineup.policy.effect}

    def finding(self, effect: str) -> Finding | None:
        """The clause by which the target qualifies for an effect, whatever the rest of its squad does."""
        return self._finding(effect, self.point)

    @cached_property
    def with_target_squad(self) -> list["Encounter"]:
        """The same observer's encounters with each of the target's squad, starting with this one."""
        targets = _led_by(self.target, self.lineup.squad_of(self.target))
        return [self.hearing.between(self.observer, target) for target in targets if target is not self.observer]

    @cached_property
    def fan(self) -> Fan:
        return fan_between(self)

    @cached_property
    def point(self) -> int:
        """The number of the fan's point that is best for the shooter, and of equals the first."""
        if not self.lineup.scenery.fan_conditions:
            return _ANY_POINT
        points = self.fan.distinct_points
        if len(points) == 1:
            return points[0]
        wishes = [preference(wish) for wish in self.lineup.policy.shooter_prefers]

        def rank(point: int) -> tuple[list[int], int]:
            found = [(self._finding(effect, point), is_wanted) for effect, is_wanted in wishes]
            return [(finding.value if finding else 0) * (-1 if is_wanted else 1) for finding, is_wanted in found], point

        return min(points, key=rank)

    def upholds(self, clause: Clause, point: int = _ANY_POINT) -> Evidence | None:
        """The evidence for a whole clause, if it holds."""
        evidence = self.evidence_for(clause, point)
        if evidence is None or not all(self.evidence_for(condition, point) for condition in clause.also):
            return None
        return None if any(self.evidence_for(condition, point) for condition in clause.unless) else evidence

    def responsible(self, finding: Finding) -> Numbers:
        """The pieces that a finding rests on. Where it asks whether any of many mask, these are the ones that do."""
        pieces, witness = finding.evidence
        if not (finding.clause.masks or finding.clause.hides_over is not None):
            return pieces
        if witness.blocking_piece in pieces:
            return pieces & {witness.blocking_piece}
        owners = self.lineup.scenery.owners
        return pieces & witness.shrouds or frozenset(owners[obstacle] for obstacle in witness.maskers(pieces))

    def _effect(self, name: str) -> Value:
        effect = self.lineup.policy.effect[name]
        if effect.target_squad is None:
            finding = self.finding(name)
            return finding.value if finding else 0 if effect.is_number else False
        key = name, self.observer, self.target.squad or self.target
        if key not in self.hearing.squad_effects:
            self.hearing.squad_effects[key] = self._squad_effect(name, quorum(effect.target_squad))
        return self.hearing.squad_effects[key]

    def _squad_effect(self, name: str, enough: Quorum) -> Value:
        squad = self.with_target_squad
        findings = (each.finding(name) for each in squad)
        if not self.lineup.policy.effect[name].is_number:
            return enough.is_met(map(bool, findings), len(squad))
        values = sorted((finding.value if finding else 0 for finding in findings), reverse=True)
        return values[enough.needed(len(squad)) - 1]

    def _finding(self, effect: str, point: int) -> Finding | None:
        if (effect, point) not in self._findings:
            self._findings[effect, point] = next(self._every_finding(effect, point), None)
        return self._findings[effect, point]

    def _every_finding(self, effect: str, point: int) -> Iterator[Finding]:
        for name, clause in self.lineup.scenery.clauses[effect]:
            if evidence := self.upholds(clause, point):
                yield Finding(name, clause, evidence, clause.value or True)

    def evidence_for(self, condition: Condition, point: int) -> Evidence | None:
        """The evidence for a condition, from as many of each squad as it asks for."""
        if condition.observer_squad is None:
            return self._for_target_squad(condition, point)
        mates = _led_by(self.observer, self.lineup.squad_of(self.observer))
        observers = [mate for mate in mates if mate is not self.target]
        squad = (self.hearing.between(observer, self.target) for observer in observers)
        found = (each._for_target_squad(condition, point) for each in squad)
        return _of_enough(found, len(observers), condition.observer_squad)

    def _for_target_squad(self, condition: Condition, point: int) -> Evidence | None:
        if condition.target_squad is None:
            return self._for_pair(condition, point)
        squad = self.with_target_squad
        found = (each._for_pair(condition, point) for each in squad)
        return _of_enough(found, len(squad), condition.target_squad)

    def _for_pair(self, condition: Condition, point: int) -> Evidence | None:
        key = id(condition), point
        if key not in self._evidence:
            self._evidence[key] = self._examined(condition, point)
        return self._evidence[key]

    def _examined(self, condition: Condition, point: int) -> Evidence | None:
        if not (self.fits(condition) and self._has_outcomes(condition, point)):
            return None
        if condition.terrain is None and not condition.one_piece_gives:
            return Evidence(frozenset(), self)
        pieces = self._pieces_meeting(condition, point)
        return Evidence(pieces, self) if pieces else None

    def _has_outcomes(self, condition: Condition, point: int) -> bool:
        if condition.visible is not None and condition.visible != self.is_visible:
            return False
        if condition.with_effect and not self._finding(condition.with_effect, point):
            return False
        return not (condition.without_effect and self._finding(condition.without_effect, point))

    def _pieces_meeting(self, condition: Condition, point: int) -> Numbers:
        """The cheapest tests go first. Masking is asked of all that are left together."""
        scenery = self.lineup.scenery
        pieces = scenery.terrain_of(condition) if condition.terrain else frozenset(range(len(scenery.pieces)))
        if condition.intervenes:
            pieces &= self.fan.intervening(condition, point)
        if pieces:
            pieces = self.narrowed(condition, pieces)
        for effect in condition.one_piece_gives:
            pieces &= frozenset().union(*map(self.responsible, self._every_finding(effect, point)))
        if pieces and condition.masks and not self.is_masked_by(pieces):
            return frozenset()
        if pieces and condition.hides_over is not None and self.share_hidden(pieces) <= condition.hides_over:
            return frozenset()
        return pieces


def _led_by(first: Miniature, squad: Sequence[Miniature]) -> list[Miniature]:
    return [first, *(mate for mate in squad if mate is not first)]


def _of_enough(found: Iterable[Evidence | None], size: int, share: str) -> Evidence | None:
    """The first evidence, if enough of a squad have some."""
    kept: list[Evidence] = []

    def keep(evidence: Evidence | None) -> bool:
        kept.extend([evidence] if evidence else [])
        return evidence is not None

    return kept[0] if quorum(share).is_met(map(keep, found), size) else None

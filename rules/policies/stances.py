"""The keys of a condition that need no line: what two models are, how they stand, and what terrain they stand in."""

import math
from functools import cached_property

from crestline.geometry.intervisibility import gaps
from crestline.geometry.primitives.lattice import WELD
from crestline.rules.policies.lineup import Lineup
from crestline.rules.policies.miniatures import Miniature
from crestline.rules.policies.scenery import Numbers
from crestline.rules.policies.terms import tags_in
from crestline.rules.policies.vocabulary import Condition


class Stance:
    """An observer and a target as they stand. Lengths are in lattice steps.

    A limit includes its own value, to within `WELD`, so that turning the table cannot round a model across one.
    """

    def __init__(self, lineup: Lineup, observer: Miniature, target: Miniature) -> None:
        self.lineup = lineup
        self.observer = observer
        self.target = target

    @cached_property
    def range(self) -> float:
        """In plan, centre to centre."""
        here, there = self.observer.body, self.target.body
        return math.hypot(there.x - here.x, there.y - here.y)

    @cached_property
    def distance(self) -> float:
        """By the policy's measure."""
        if self.lineup.policy.distance == "centres":
            return self.range
        return gaps.gap(self.observer.body, self.target.body)

    def is_within(self, length: float) -> bool:
        """Whether the two are no further apart than a rule's length."""
        return self.distance <= self.lineup.length(length) + WELD

    def fits(self, condition: Condition) -> bool:
        """Whether the keys that do not speak of terrain hold."""
        return self._have_tags(condition) and self._stand_as_asked(condition)

    def narrowed(self, condition: Condition, pieces: Numbers) -> Numbers:
        """Those of some pieces in or on which the two stand as a condition asks."""
        scenery = self.lineup.scenery
        margin = self.lineup.length(condition.margin) if condition.margin else 0
        ends = self.observer, self.target
        if condition.observer:
            pieces = self.observer.standing(condition.observer, pieces, scenery, margin)
        if condition.target:
            pieces = self.target.standing(condition.target, pieces, scenery, margin)
        if condition.either:
            pieces = frozenset().union(*(end.standing(condition.either, pieces, scenery, margin) for end in ends))
        if condition.except_stood_on:
            for end in ends:
                for number in end.standing("on", scenery.named(condition.except_stood_on), scenery):
                    pieces -= scenery.joined_to(number)
        return pieces

    def _have_tags(self, condition: Condition) -> bool:
        ours, theirs = self.observer.tags, self.target.tags
        if condition.observer_is and ours.isdisjoint(tags_in(condition.observer_is)):
            return False
        if condition.target_is and theirs.isdisjoint(tags_in(condition.target_is)):
            return False
        if condition.either_is and (ours | theirs).isdisjoint(tags_in(condition.either_is)):
            return False
        if condition.observer_is_not and ours & tags_in(condition.observer_is_not):
            return False
        return not (condition.target_is_not and theirs & tags_in(condition.target_is_not))

    def _stand_as_asked(self, condition: Condition) -> bool:
        feet = self.observer.body.z
        if condition.observer_up is not None and not self._reaches(feet - self.target.ground, condition.observer_up):
            return False
        if condition.target_below is not None and not self._reaches(feet - self.target.body.z, condition.target_below):
            return False
        if condition.target_on_ground is not None and condition.target_on_ground != self.target.is_on_ground:
            return False
        if condition.target_alone is not None and condition.target_alone != self._is_target_alone():
            return False
        if condition.distance_over is not None and self.is_within(condition.distance_over):
            return False
        return condition.distance_up_to is None or self.is_within(condition.distance_up_to)

    def _reaches(self, height: int, least: float) -> bool:
        return height >= self.lineup.length(least) - WELD

    def _is_target_alone(self) -> bool:
        return len(self.lineup.squad_of(self.target)) == 1

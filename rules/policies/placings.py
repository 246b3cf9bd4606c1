"""Who sees one model at each of many places, by the search between bodies.

Ruling on each place alone costs far more in Python than its search does. But what is waived usually depends only on
how high a model stands and what it is within, so places that agree in those are searched together, on the terms of
one of them. Whatever could differ within such a group is left to the ruling on each place alone.
"""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from crestline.geometry.intervisibility import gaps, sight
from crestline.geometry.primitives.lattice import WELD, Bools, Floats, Ints
from crestline.rules.policies.encounters import Encounter, Hearing
from crestline.rules.policies.lineup import Lineup
from crestline.rules.policies.miniatures import Miniature
from crestline.rules.policies.vocabulary import Condition, RangeLimit

_KEYS_OF_A_GROUP = {
    *("observer_is", "observer_is_not", "target_is", "target_is_not", "either_is", "target_alone"),
    *("observer_up", "target_below", "target_on_ground"),
    *("terrain", "except_terrain", "observer", "target", "either"),
}
"""The keys of a condition that come out the same at every place of a group."""


class Placings:
    """A model or a post, standing on whatever is at each of some places in plan. Lengths are in lattice steps."""

    def __init__(self, lineup: Lineup, model: Miniature, places: Ints) -> None:
        self._lineup = lineup
        self._models = lineup.moved(model, places, keeps_height=False)
        self._bases = np.array([(each.body.x, each.body.y, each.body.z) for each in self._models]).reshape(-1, 3)
        groups = defaultdict(list)
        for number, each in enumerate(self._models):
            enclosures = tuple(each.enclosures(lineup.scenery)) if lineup.policy.building_depth else ()
            groups[each.body.z, each.ground, each.within, each.wholly_within, enclosures].append(number)
        self._groups = [np.array(numbers) for numbers in groups.values()]

    def seen_by(self, observer: Miniature) -> Bools:
        """The verdict of `sight` at each place."""
        if not self._can_be_grouped():
            return self._each_alone(observer, np.arange(len(self._models)))
        seen = np.zeros(len(self._models), bool)
        for group in self._groups:
            seen[group] = self._seen_in_group(observer, group)
        return seen

    def _can_be_grouped(self) -> bool:
        policy = self._lineup.policy
        waivers = (condition for screen in self._lineup.scenery.screens for condition in screen.rule.waived)
        return policy.one_line and policy.crest == "off" and all(map(_is_same_for_group, waivers))

    def _seen_in_group(self, observer: Miniature, group: Ints) -> Bools:
        lineup = self._lineup
        first = Hearing(lineup).between(observer, self._models[group[0]])
        is_too_far, may_be_too_far = self._beyond_limits(first, group)
        seen = ~is_too_far
        if seen.any():
            places = self._bases[group[seen]]
            terms = first.counts, lineup.width, first.allowances
            seen[seen] = sight.seen_places(lineup.obstacles, first.viewpoint, first.target.body, places, *terms)
        in_doubt = seen & may_be_too_far
        seen[in_doubt] = self._each_alone(observer, group[in_doubt])
        return seen

    def _beyond_limits(self, first: Encounter, group: Ints) -> tuple[Bools, Bools]:
        """The places of a group that a range limit surely hides, and those that one may."""
        surely, perhaps = np.zeros((2, len(group)), bool)
        limits = [limit for _, limit in self._lineup.scenery.limits if _may_hold(limit, first)]
        if limits:
            distances = self._distances(first.observer, [self._models[number] for number in group.tolist()])
            for limit in limits:
                is_beyond = distances > self._lineup.length(limit.seen_within) + WELD
                is_certain = _is_same_for_group(limit) and not (limit.also or limit.unless)
                (surely if is_certain else perhaps)[is_beyond] = True
        return surely, perhaps

    def _distances(self, observer: Miniature, targets: Sequence[Miniature]) -> Floats:
        here, bodies = observer.body, [target.body for target in targets]
        east, north, up = np.array([(body.x - here.x, body.y - here.y, body.z - here.z) for body in bodies], float).T
        if self._lineup.policy.distance == "centres":
            return np.asarray(np.hypot(east, north))
        return np.asarray(np.hypot(gaps.gaps_in_plan([here], bodies)[0], up))

    def _each_alone(self, observer: Miniature, numbers: Ints) -> Bools:
        pairs = ((observer, self._models[number]) for number in numbers.tolist())
        return np.array([encounter.is_visible for encounter in Hearing(self._lineup).heard(pairs)], bool)


def _is_same_for_group(condition: Condition) -> bool:
    given = {key for key, field in Condition.model_fields.items() if getattr(condition, key) != field.default}
    return given <= _KEYS_OF_A_GROUP and "on" not in (condition.observer, condition.target, condition.either)


def _may_hold(limit: RangeLimit, first: Encounter) -> bool:
    """Whether a limit could apply at any place of a group, given the first."""
    if not _is_same_for_group(limit):
        return True
    if not first.fits(limit):
        return False
    return limit.terrain is None or bool(first.narrowed(limit, first.lineup.scenery.terrain_of(limit)))

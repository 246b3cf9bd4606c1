"""The fan of lines from a point of the shooter's base to the target's, and the terrain that intervenes in it."""

import numpy as np

from crestline.geometry.intervisibility import fans
from crestline.geometry.primitives.lattice import WELD, Bools, Floats
from crestline.rules.policies.footings import clear_of_slopes
from crestline.rules.policies.scenery import Numbers
from crestline.rules.policies.stances import Stance
from crestline.rules.policies.vocabulary import Condition

_FEW_POINTS, _MANY_POINTS = 2, 48
"""How many points of the base's rim are tried, besides the two outermost. The many only if the few differ."""


class Fan:
    """The fans from each point that the shooter could pick, which are numbered as `points` are."""

    def __init__(self, stance: Stance, count: int) -> None:
        lineup = self._lineup = stance.lineup
        scenery = lineup.scenery
        shooter = clear_of_slopes(stance.observer.body, scenery.slopes, lineup.width)
        target = clear_of_slopes(stance.target.body, scenery.slopes, lineup.width)
        self.points = _candidates(stance, count)
        self._conditions = lineup.scenery.fan_conditions
        named = frozenset().union(*map(scenery.terrain_of, self._conditions))
        self._pieces = np.array(sorted(named.intersection(scenery.shapes)), np.int64)
        self._columns = [scenery.shapes[number] for number in self._pieces.tolist()]
        counts = np.zeros(len(lineup.obstacles), bool)
        counts[self._columns] = True
        is_on_slope = (shooter, target) != (stance.observer.body, stance.target.body)
        are_level = abs(shooter.z - target.z) <= WELD and not is_on_slope
        self._found = fans.fans(lineup.obstacles, shooter, target, self.points, counts, lineup.width, are_level)
        self._meeting = {id(condition): self._meets(condition) for condition in self._conditions}

    def intervening(self, condition: Condition, point: int) -> Numbers:
        """The pieces that intervene from a point, as near to or far from the two as a condition asks."""
        return frozenset(self._pieces[self._meeting[id(condition)][point]].tolist())

    def distinct_points(self) -> list[int]:
        """The first of each group of points from which the same pieces meet the same conditions."""
        rows = np.hstack(list(self._meeting.values()))
        return list({row.tobytes(): point for point, row in reversed(list(enumerate(rows)))}.values())

    def gap_to_target(self, piece: int, point: int) -> float:
        """From the target's base to the nearest part of a piece that intervenes, in lattice steps."""
        return float(self._found.to_target[point, self._lineup.scenery.shapes[piece]])

    def _meets(self, condition: Condition) -> Bools:
        found, length = self._found, self._lineup.length
        meets: Bools = found.crossed[:, self._columns]
        if condition.near_target is not None:
            meets &= found.to_target[:, self._columns] <= length(condition.near_target) + WELD
        if condition.clear_of_both is not None:
            meets &= found.from_both[:, self._columns] > length(condition.clear_of_both) + WELD
        return meets


def fan_between(stance: Stance) -> Fan:
    fan = Fan(stance, _FEW_POINTS)
    return fan if len(fan.distinct_points()) == 1 else Fan(stance, _MANY_POINTS)


def _candidates(stance: Stance, count: int) -> Floats:
    """The points to try, nearest to the target first, so that of equal points the natural one is picked."""
    shooter, target = stance.observer.body, stance.target.body
    if stance.observer.unit is None or stance.lineup.policy.shooter_picks == "centre":
        return np.array([[shooter.x, shooter.y]], float)
    points = fans.base_points(shooter, target, count)
    return points[np.argsort(np.hypot(*(points - (target.x, target.y)).T), kind="stable")]

"""The fan of lines from a point of the shooter's base to the target's, and the terrain that intervenes in it."""

from weakref import WeakKeyDictionary

import numpy as np

from crestline.geometry.intervisibility import fans
from crestline.geometry.primitives.lattice import HIGHEST, WELD, Floats
from crestline.rules.policies.footings import clear_of_slopes
from crestline.rules.policies.lineup import Lineup
from crestline.rules.policies.scenery import Numbers, Scenery
from crestline.rules.policies.stances import Stance
from crestline.rules.policies.vocabulary import Condition

_FEW_POINTS, _MANY_POINTS = 2, 48
"""How many points of the base's rim are tried, besides the two outermost. The many only if the few differ."""


_ANYWHERE_NEAR, _ANYWHERE_CLEAR = 4.0 * HIGHEST, -1.0
"""Limits that whatever is crossed meets, and nothing else does."""


class _FanTests:
    """What a policy asks of every fan on some scenery. The limits have a row for each condition."""

    def __init__(self, lineup: Lineup) -> None:
        scenery, conditions = lineup.scenery, lineup.scenery.fan_conditions
        self.rows = {id(condition): row for row, condition in enumerate(conditions)}
        named = frozenset().union(*map(scenery.terrain_of, conditions))
        self.counts = np.zeros(len(scenery.obstacles), bool)
        self.counts[[scenery.shapes[number] for number in named.intersection(scenery.shapes)]] = True
        self.pieces = np.array(scenery.owners, np.int64)

        def limit(length: float | None, otherwise: float) -> float:
            return otherwise if length is None else float(lineup.length(length) + WELD)

        near = [limit(condition.near_target, _ANYWHERE_NEAR) for condition in conditions]
        clear = [limit(condition.clear_of_both, _ANYWHERE_CLEAR) for condition in conditions]
        self.near_target = np.array(near)[:, None]
        self.clear_of_both = np.array(clear)[:, None]
        most_near = max((each for each in near if each != _ANYWHERE_NEAR), default=0.0)
        self.thresholds = fans.Thresholds(min(near), most_near, max(clear))


_tests: WeakKeyDictionary[Scenery, _FanTests] = WeakKeyDictionary()


class Fan:
    """The fans from each point that the shooter could pick, which are numbered as `points` are."""

    def __init__(self, stance: Stance, count: int) -> None:
        lineup = self._lineup = stance.lineup
        shooter = clear_of_slopes(stance.observer.body, lineup.scenery.slopes, lineup.width)
        target = clear_of_slopes(stance.target.body, lineup.scenery.slopes, lineup.width)
        self._bodies = shooter, target
        is_on_slope = self._bodies != (stance.observer.body, stance.target.body)
        self._are_level = abs(shooter.z - target.z) <= WELD and not is_on_slope
        tests = self._tests = _tests.get(lineup.scenery) or _tests.setdefault(lineup.scenery, _FanTests(lineup))
        self.points = _candidates(stance, count)
        found = self._measured(self.points, tests.thresholds)
        self._meets = (found.to_target[:, None] <= tests.near_target) & (found.from_both[:, None] > tests.clear_of_both)
        """By point, condition and obstacle."""
        firsts: dict[bytes, int] = {}
        for point in range(len(self.points)):
            firsts.setdefault(self._meets[point].tobytes(), point)
        self.distinct_points = list(firsts.values())
        """The first of each group of points from which the same pieces meet the same conditions."""

    def intervening(self, condition: Condition, point: int) -> Numbers:
        """The pieces that intervene from a point, as near to or far from the two as a condition asks."""
        return frozenset(self._tests.pieces[self._meets[point, self._tests.rows[id(condition)]]].tolist())

    def gap_to_target(self, piece: int, point: int) -> float:
        """From the target's base to the nearest part of a piece that intervenes, in lattice steps."""
        found = self._measured(self.points[point, None], fans.Thresholds())
        return float(found.to_target[0, self._lineup.scenery.shapes[piece]])

    def _measured(self, points: Floats, thresholds: fans.Thresholds) -> fans.Fans:
        lineup, (shooter, target) = self._lineup, self._bodies
        obstacles, counts = lineup.scenery.obstacles, self._tests.counts
        return fans.fans(obstacles, shooter, target, points, counts, lineup.width, self._are_level, thresholds)


def fan_between(stance: Stance) -> Fan:
    fan = Fan(stance, _FEW_POINTS)
    return fan if len(fan.distinct_points) == 1 else Fan(stance, _MANY_POINTS)


def _candidates(stance: Stance, count: int) -> Floats:
    """The points to try, nearest to the target first, so that of equal points the natural one is picked."""
    shooter, target = stance.observer.body, stance.target.body
    if stance.observer.unit is None or stance.lineup.policy.shooter_picks == "centre":
        return np.array([[shooter.x, shooter.y]], float)
    points = fans.base_points(shooter, target, count)
    distances = np.hypot(points[:, 0] - target.x, points[:, 1] - target.y)
    return points.take(distances.argsort(kind="stable"), axis=0)

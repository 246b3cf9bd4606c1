"""A quick proof that a verdict is no close call, which spares most rulings from nudging each end in turn.

Nudging an end in plan moves no point of a line by more than the tolerance. So sight is steady if there is a line that
is wider by twice that, and the lack of it is steady if there is none between bodies grown by it. Both hold only while
the nudge leaves the same obstacles in play: neither end may cross an outline, and their distance may cross no limit.
"""

from dataclasses import replace

import numpy as np
import shapely

from crestline.geometry.intervisibility import gaps, sight
from crestline.geometry.intervisibility.shapes import Upright
from crestline.rules.policies.encounters import Encounter
from crestline.rules.policies.vocabulary import Condition, RangeLimit


def is_steady(encounter: Encounter, tolerance: int) -> bool:
    """True only if no nudge could change the verdict. False means that it is not known."""
    lineup, target = encounter.lineup, encounter.target.body
    if encounter.allowances or not _is_level_and_plain(encounter):
        return False
    if not (_stay_in_place(encounter, tolerance) and _stay_in_range(encounter, tolerance)):
        return False
    if not encounter.sightline.is_clear:
        ends = _grown(encounter.viewpoint, tolerance), _grown(target, tolerance)
        return not sight.find_line(lineup.obstacles, *ends, encounter.counts, lineup.width).is_clear
    if any(_hangs_on_masking(encounter, limit) for _, limit in lineup.scenery.limits):
        return False
    if not encounter.is_visible:
        return True
    width = lineup.width + 2 * tolerance
    return sight.find_line(lineup.obstacles, encounter.viewpoint, target, encounter.counts, width).is_clear


def _is_level_and_plain(encounter: Encounter) -> bool:
    """Whether a nudge changes no height, and the policy asks nothing that the proof does not cover."""
    lineup = encounter.lineup
    policy = lineup.policy
    if lineup.scenery.is_uneven or policy.building_depth or not policy.one_line:
        return False
    if encounter.observer.body.mesh or encounter.target.body.mesh:
        return False
    return not any(map(_is_intricate, lineup.scenery.deciding_conditions))


def _is_intricate(condition: Condition) -> bool:
    is_on_something = "on" in (condition.observer, condition.target, condition.either) or condition.except_stood_on
    return bool(is_on_something or condition.margin or condition.observer_squad or condition.target_squad)


def _stay_in_place(encounter: Encounter, tolerance: int) -> bool:
    scenery = encounter.lineup.scenery
    ends = encounter.observer.body, encounter.target.body
    bodies = [body for body in ends if shapely.dwithin(scenery.place_edges, body.core, body.radius + tolerance)]
    if not bodies:
        return True
    extremes = [*(_grown(body, tolerance) for body in bodies), *(_shrunk(body, tolerance) for body in bodies)]
    within, wholly = gaps.within(extremes, scenery.place_outlines)
    has_room_to_shrink = all(_inner_radius(body) > tolerance for body in bodies)
    grown, shrunk = np.split(np.hstack([within, wholly]), 2)
    return has_room_to_shrink and np.array_equal(grown, shrunk)


def _stay_in_range(encounter: Encounter, tolerance: int) -> bool:
    lineup = encounter.lineup
    lengths: list[float | None] = [limit.seen_within for _, limit in lineup.scenery.limits]
    for condition in lineup.scenery.deciding_conditions:
        lengths += [condition.distance_over, condition.distance_up_to]
    return all(abs(encounter.distance - lineup.length(length)) > tolerance for length in lengths if length is not None)


def _hangs_on_masking(encounter: Encounter, limit: RangeLimit) -> bool:
    """Whether the pair is beyond a limit that may apply, and that turns on how much of the target shows."""
    if encounter.is_within(limit.seen_within) or not encounter.fits(limit):
        return False
    if limit.terrain and not encounter.narrowed(limit, encounter.lineup.scenery.terrain_of(limit)):
        return False
    return any(each.masks or each.hides_over is not None for each in (limit, *limit.also, *limit.unless))


def _grown(body: Upright, by: int) -> Upright:
    if not body.corners:
        return replace(body, radius=body.radius + by)
    return _scaled(body, 1 + by / _inner_radius(body))


def _shrunk(body: Upright, by: int) -> Upright:
    if not body.corners:
        return replace(body, radius=max(body.radius - by, 0))
    return _scaled(body, 1 - by / _inner_radius(body))


def _scaled(body: Upright, factor: float) -> Upright:
    return replace(body, corners=tuple((round(x * factor), round(y * factor)) for x, y in body.corners))


def _inner_radius(body: Upright) -> float:
    """From the centre to the nearest edge of the base."""
    if not body.corners:
        return body.radius
    return max(float(body.core.exterior.distance(shapely.Point(body.x, body.y))), 1)

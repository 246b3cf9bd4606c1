"""Ruling on a pair again with one end moved: for close calls, and for the shortest step to sight."""

import math

import numpy as np

from crestline.geometry.primitives.lattice import Ints
from crestline.rules.policies.encounters import Encounter, Hearing
from crestline.rules.policies.miniatures import Miniature
from crestline.rules.policies.steadiness import is_steady

_NUDGES = 8
"""The directions in which each end is nudged. They turn with the line, so that no table edge is special."""
_FIRST_BATCH, _LARGEST_BATCH = 8, 256


def is_close_call(encounter: Encounter) -> bool:
    """Whether moving either end by the rule set's tolerance reverses the verdict, in one of a few directions."""
    lineup, observer, target = encounter.lineup, encounter.observer, encounter.target
    tolerance = lineup.length(lineup.policy.tolerance)
    if tolerance <= 0 or is_steady(encounter, tolerance):
        return False
    bearing = math.atan2(target.body.y - observer.body.y, target.body.x - observer.body.x)
    angles = bearing + np.linspace(0, math.tau, _NUDGES, endpoint=False)
    steps = np.rint(tolerance * np.column_stack([np.cos(angles), np.sin(angles)])).astype(np.int64)

    def nudged(end: Miniature) -> list[Miniature]:
        return lineup.moved(end, steps + np.array([end.body.x, end.body.y]), keeps_height=not end.is_on_ground)

    pairs = [(moved, target) for moved in nudged(observer)] + [(observer, moved) for moved in nudged(target)]
    return any(each.is_visible != encounter.is_visible for each in Hearing(lineup).heard(pairs))


def first_with(encounter: Encounter, keeps_height: bool, places: Ints, visible: bool) -> int:
    """The number of the first place from which the observer's verdict would be the one given, or −1."""
    lineup = encounter.lineup
    start, size = 0, _FIRST_BATCH
    while start < len(places):
        moved = lineup.moved(encounter.observer, places[start : start + size], keeps_height)
        for number, each in enumerate(Hearing(lineup).heard((observer, encounter.target) for observer in moved)):
            if each.is_visible == visible:
                return start + number
        start += size
        size = min(2 * size, _LARGEST_BATCH)
    return -1

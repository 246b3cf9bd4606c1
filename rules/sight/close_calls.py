"""Whether a tape's error could change a verdict.

Each end in turn is nudged by the rule set's tolerance in a fixed set of directions, and the pair is ruled on again. The
directions turn with the line, so no table edge is special. They are samples: a change between two can be missed.
"""

import math
from functools import cache

import numpy as np

from crestline.geometry.exposure.silhouettes import GLANCE
from crestline.geometry.primitives.lattice import Floats, Ints
from crestline.rules.sight import figures
from crestline.rules.sight.context import SightContext

_STEP = slice(3, 6)
"""A nudged pair is the observer's row, the target's, the end that moves (0 or 1), and then these columns: its step."""


def is_close_call(context: SightContext, rows: Ints, east: int, north: int, visible: bool) -> bool:
    """Whether some nudge reverses the verdict. `rows` are the observer and the target, which is (east, north) of it."""
    tolerance = context.length(context.rules.tolerance)
    if tolerance <= 0:
        return False
    length = math.hypot(east, north)
    x, y = (east / length * tolerance, north / length * tolerance) if length else (tolerance, 0)
    along, across, up = (x, y, 0), (-y, x, 0), (0, 0, tolerance)
    to_table = np.eye(_STEP.stop)
    to_table[_STEP, _STEP] = along, across, up

    observer_sort, target_sort = rows[:, figures.SORT].tolist()
    pairs = np.rint(_nudged_pairs(observer_sort, target_sort) @ to_table).astype(np.int64)
    return context.first(rows, pairs, GLANCE, not visible) >= 0


@cache
def _nudged_pairs(observer_sort: int, target_sort: int) -> Floats:
    """The pairs to try, with each step in tolerances along, across and above the line."""
    # A target with no body is cheap to rule on, so it is tried from more places.
    directions, sidesteps = (8, 2) if target_sort == figures.UNIT else (32, 16)
    angles = 2 * np.pi * np.arange(directions) / directions
    level_steps = [(math.cos(angle), math.sin(angle), 0.0) for angle in angles]
    for part in range(1, sidesteps):
        level_steps += [(0.0, part / sidesteps, 0.0), (0.0, -part / sidesteps, 0.0)]
    upright_steps = []
    for angle in angles:
        upright_steps += [(math.cos(angle), 0.0, math.sin(angle)), (0.0, math.cos(angle), math.sin(angle))]

    pairs = []
    for end, sort in enumerate((observer_sort, target_sort)):
        # Only a bare point has a height that was measured. The others stand on the ground.
        steps = level_steps + upright_steps if sort == figures.POINT else level_steps
        pairs += [(0, 1, end, *step) for step in steps]
    return np.array(pairs)

"""Exposure, cover and hull-down, from the shares of a silhouette. Each takes the outcomes of many pairs."""

from typing import cast

import numpy as np

from crestline.geometry.primitives.lattice import Bools, Floats, Ints
from crestline.rules.sight.kernels import BEHIND_HARD, COVERED, HULL, HULL_SEEN, SEEN, SHELTER, TURRET, WHOLE
from crestline.rules.sight.result import Cover
from crestline.rules.sight.settings import SightRules
from crestline.rules.sight.shelter import HARD_COVER, SOFT_COVER

COVERS: tuple[Cover, ...] = ("open", "soft", "hard")

_SLACK = 0.002
"""Shares are sums of slices, so an exact quarter may come out this much under."""
_NOTHING = 1e-300
"""Added to a divisor, so that a silhouette with no area has no share seen."""
_LEAST_SHOWN = 1e-4


def exposures(outcomes: Floats) -> Floats:
    """The share seen, to four figures. A sliver is never rounded to nothing."""
    shares = outcomes[:, SEEN] / (outcomes[:, WHOLE] + _NOTHING)
    return cast(Floats, np.maximum(shares.round(4), (shares > 0) * _LEAST_SHOWN))


def least_cover(rules: SightRules) -> float:
    """The share of a silhouette that must be exceeded for what hides it to give cover."""
    return max(rules.cover_share - _SLACK, _SLACK)


def covers(outcomes: Floats, rules: SightRules) -> Ints:
    """Places in `COVERS`: the cover of what the target stands in, or of what hides enough of it. Hard beats soft."""
    enough = outcomes[:, WHOLE] * least_cover(rules)
    from_anything = (outcomes[:, COVERED] > enough) * SOFT_COVER
    from_hard_things = (outcomes[:, BEHIND_HARD] > enough) * HARD_COVER
    stood_in = outcomes[:, SHELTER].astype(int)
    return cast(Ints, np.maximum(np.maximum(from_anything, from_hard_things), stood_in))


def hulls_down(outcomes: Floats, rules: SightRules) -> Bools:
    """Whether each target's turret is seen, and little or none of its hull."""
    turret_seen = outcomes[:, TURRET] > 0
    return hulls_hidden(outcomes, rules) & turret_seen


def hulls_hidden(outcomes: Floats, rules: SightRules) -> Bools:
    return outcomes[:, HULL_SEEN] <= outcomes[:, HULL] * (rules.hull_down_share + _SLACK)

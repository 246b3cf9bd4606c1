"""The chance of spotting what is in sight."""

from functools import cache

from crestline.geometry.primitives.distances import within
from crestline.geometry.primitives.lattice import HIGHEST
from crestline.rules.core.dice import chance
from crestline.rules.sight import figures
from crestline.rules.sight.ends import Figure
from crestline.rules.sight.settings import SightRules
from crestline.terrain_models.table.internals import scale_of
from crestline.terrain_models.table.table import Table

_IMPOSSIBLE_ROLL = 13


def spot_chance(table: Table, observer: Figure, target: Figure) -> float:
    """The chance that the visibility dice reach the target. It is certain under a rule set that has none."""
    bands, snap = table.rules.section(SightRules).visibility, scale_of(table).snap
    if bands is None:
        return 1.0
    east, north = (target.row[figures.PLAN] - observer.row[figures.PLAN]).tolist()
    is_aided = observer.unit is not None and observer.unit.profile.aided
    reaches = {band.roll: min(snap(band.aided if is_aided else band.unaided), HIGHEST) for band in bands}
    good_rolls = (roll for roll, reach in reaches.items() if within(east, north, reach))
    return _chance_of_at_least(min(good_rolls, default=_IMPOSSIBLE_ROLL))


@cache
def _chance_of_at_least(roll: int) -> float:
    return float(chance(2, lambda total: total >= roll))

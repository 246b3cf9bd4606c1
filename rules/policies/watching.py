"""Where an observer would see a model that moves, by the search between bodies."""

from dataclasses import replace

import numpy as np

from crestline.geometry.primitives.lattice import Bools, Floats, Ints
from crestline.rules.policies.encounters import Hearing
from crestline.rules.policies.lineup import lineup_of
from crestline.rules.policies.miniatures import located, miniature_of
from crestline.terrain_models.table.internals import terrain_of
from crestline.terrain_models.table.table import Table

_PLACES_AT_ONCE = 1024


def sees_model_at(
    table: Table, observer: str, name: str, places: Ints, facings: Floats, feet: Ints | None = None
) -> Bools:
    """Whether one unit sees another at each place and facing, in lattice steps. With no `feet`, it stands there."""
    lineup, index, unit = lineup_of(table), terrain_of(table).index, table.unit(name)
    watcher, number = lineup.model(observer), lineup.model(name).number
    feet = index.standing_heights(places) if feet is None else feet
    if unit.shape == "round":
        facings = np.full(len(places), unit.facing)
    turned = {facing: miniature_of(replace(unit, facing=facing), number, 0, lineup.scale) for facing in set(facings)}
    stances = zip(places.tolist(), feet.tolist(), index.ground_heights(places).tolist(), facings, strict=True)
    models = [turned[facing].moved_to(x, y, z, ground) for (x, y), z, ground, facing in stances]
    seen = []
    for start in range(0, len(models), _PLACES_AT_ONCE):
        some = located(models[start : start + _PLACES_AT_ONCE], lineup.scenery)
        seen += [each.is_visible for each in Hearing(lineup).heard((watcher, model) for model in some)]
    return np.array(seen, bool)

"""Where the other side can see a unit as it moves."""

import math
from functools import lru_cache

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import INCH, Bools, Floats, Shape
from crestline.geometry.primitives.outlines import areas
from crestline.rules.movement.graph import MovementGraph
from crestline.rules.movement.result import FirstSight
from crestline.rules.movement.timeline import DIGITS, Timeline
from crestline.rules.sight.batch import sees_unit_at
from crestline.terrain_models.table.internals import scale_of, terrain_of
from crestline.terrain_models.table.table import Table

_LOOK_EVERY = INCH / 8
"""A glimpse that lasts for less of the path than this can be missed. Where sight begins is then found finely."""

_FIRST_LOOKS, _FINER, _NARROWINGS = 64, 16, 2
_CELL, _MOST_CELLS = INCH / 2, 60_000
"""The ground that the enemy watches is mapped at this spacing, or coarser on a vast table."""


def enemies_of(table: Table, name: str) -> list[str]:
    """The units that belong to a side, other than the unit's own."""
    own = table.unit(name).side
    return [unit.name for unit in table.units if unit.side not in (None, own)]


def watch(timeline: Timeline) -> tuple[tuple[FirstSight, ...], float]:
    """Where each enemy first sees the mover, which faces the way it is going; and the moves it spends in sight."""
    traveller = timeline.traveller
    distances = np.linspace(0, timeline.marks[-1], math.ceil(timeline.marks[-1] / _LOOK_EVERY) + 1)
    exposed, firsts = np.zeros(len(distances), bool), []
    for enemy in enemies_of(traveller.table, traveller.unit.name):
        done, first = 0, None
        while first is None and done < len(distances):
            seen = _looks(timeline, enemy, distances[done : 2 * done + _FIRST_LOOKS])
            exposed[done : done + len(seen)] |= seen
            first = done + int(seen.argmax()) if seen.any() else None
            done += len(seen)
        if first is not None:
            firsts.append(_first_sight(timeline, enemy, distances, first))
        if len(rest := done + np.flatnonzero(~exposed[done:])):
            exposed[rest] = _looks(timeline, enemy, distances[rest])
    time = np.diff(timeline.times(distances)) @ (exposed[1:] / 2 + exposed[:-1] / 2)
    return tuple(sorted(firsts, key=lambda first: first.length)), round(float(time), DIGITS)


def _looks(timeline: Timeline, enemy: str, distances: Floats) -> Bools:
    traveller, (points, facings) = timeline.traveller, timeline.places(distances)
    return sees_unit_at(traveller.table, enemy, traveller.unit.name, np.rint(points) / traveller.scale.steps, facings)


def _first_sight(timeline: Timeline, enemy: str, distances: Floats, first: int) -> FirstSight:
    for _ in range(_NARROWINGS if first else 0):
        distances = np.linspace(distances[first - 1], distances[first], _FINER + 1)
        first = 1 + int(np.append(_looks(timeline, enemy, distances[1:-1]), True).argmax())
    distance, traveller = distances[first : first + 1], timeline.traveller
    return FirstSight(
        enemy=enemy,
        at=traveller.on_table(timeline.places(distance)[0][0]),
        length=round(distance[0]) / traveller.scale.steps,
        moves=round(float(timeline.times(distance)[0]), DIGITS),
    )


def watched_ground(table: Table, name: str) -> Shape:
    """Where an enemy would see the unit, facing as it does or across that. In lattice steps."""
    from contourpy import contour_generator

    width, height = map(scale_of(table).snap, table.size)
    cell = max(_CELL, math.sqrt(width * height / _MOST_CELLS))
    x, y = np.meshgrid(*(np.rint(np.linspace(0, side, math.ceil(side / cell) + 1)) for side in (width, height)))
    places, seen = np.column_stack([x.ravel(), y.ravel()]) / scale_of(table).steps, np.zeros(x.size, bool)
    unit = table.unit(name)
    for turn in (0,) if unit.is_round else (0, 90):
        for enemy in enemies_of(table, name):
            hidden = np.flatnonzero(~seen)
            seen[hidden] = sees_unit_at(table, enemy, name, places[hidden], np.full(len(hidden), unit.facing + turn))
    # The outline is drawn close by the hidden places, because a cautious route will hug it.
    filled = contour_generator(x, y, seen.reshape(x.shape).astype(float), fill_type="OuterOffset").filled(0.05, 2)
    rings = [np.split(points, offsets[1:-1]) for points, offsets in zip(*filled, strict=True)]
    region = shapely.MultiPolygon([(outer, holes) for outer, *holes in rings])
    return areas(shapely.set_precision(shapely.make_valid(region.simplify(cell / 2)), 1))


@lru_cache(maxsize=4)
def watched_graph(table: Table, name: str, _terrain: object) -> MovementGraph:
    """The terrain is part of the key because equal tables do not share their features."""
    return MovementGraph(terrain_of(table), watched_ground(table, name))

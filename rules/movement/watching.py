"""Where the other side can see a unit as it moves."""

import math
from functools import lru_cache

import numpy as np
import shapely

from crestline.geometry.exposure.silhouettes import ANY
from crestline.geometry.primitives import bodies
from crestline.geometry.primitives.lattice import INCH, Bools, Floats, Ints, Shape
from crestline.geometry.primitives.outlines import areas
from crestline.rules.movement.crowd import enemies_of
from crestline.rules.movement.graph import MovementGraph, Overlay
from crestline.rules.movement.result import FirstSight
from crestline.rules.movement.timeline import DIGITS, Timeline
from crestline.rules.policies.watching import sees_model_at
from crestline.rules.sight import figures, kernels
from crestline.rules.sight.batch import pairs_moving_target, sees_unit_at
from crestline.rules.sight.context import context_of
from crestline.rules.sight.settings import SightRules
from crestline.terrain_models.table.internals import scale_of, terrain_of
from crestline.terrain_models.table.table import Table

_LOOK_EVERY = INCH / 8
"""A glimpse that lasts for less of the path than this can be missed. Where sight begins is then found finely."""

_FIRST_LOOKS, _FINER, _NARROWINGS = 64, 16, 2
_CELL, _MOST_CELLS = INCH / 2, 60_000
"""The ground that the enemy watches is mapped at this spacing, or coarser on a vast table."""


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
    table, name, scale = traveller.table, traveller.unit.name, traveller.scale
    places = np.rint(points).astype(np.int64)
    feet = np.rint(timeline.heights(distances) * scale.steps).astype(np.int64)
    if not table.rules.section(SightRules).is_bare_eye_line:
        return sees_model_at(table, enemy, name, places, facings, feet)
    rises = feet - terrain_of(table).index.standing_heights(places)
    seen, is_usual = np.empty(len(places), bool), rises == 0
    if is_usual.any():
        seen[is_usual] = sees_unit_at(table, enemy, name, places[is_usual] / scale.steps, facings[is_usual])
    if traveller.unit.is_round:
        facings[:] = traveller.unit.facing
    for facing in np.unique(facings[~is_usual]).tolist():
        chosen = ~is_usual & (facings == facing)
        seen[chosen] = _sees_unit_on(table, enemy, name, places[chosen], feet[chosen], facing)
    return seen


def _sees_unit_on(table: Table, enemy: str, name: str, places: Ints, feet: Ints, facing: float) -> Bools:
    """Whether an enemy sees a unit whose feet are at given heights, as on a roof or under a deck. In lattice steps."""
    turned = table if facing == table.unit(name).facing else _turned(table, name, facing)
    context = context_of(turned)
    rows = np.array([context.figure(enemy, "observer").row, context.figure(name, "unit").row])
    target = rows[1]
    target[figures.PLACED] = True
    pairs = pairs_moving_target(1, places - target[[bodies.X, bodies.Y]])
    pairs[:, kernels.STEP_UP] = feet - target[bodies.Z]
    seen: Bools = context.look(rows, pairs, ANY)[:, kernels.VISIBLE] > 0
    return seen


@lru_cache(maxsize=16)
def _turned(table: Table, name: str, facing: float) -> Table:
    """Kept, since each enemy looks at the same few facings."""
    return table.change(name, facing=facing)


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
            facings = np.full(len(hidden), unit.facing + turn)
            if table.rules.section(SightRules).is_bare_eye_line:
                seen[hidden] = sees_unit_at(table, enemy, name, places[hidden], facings)
            else:
                on_lattice = scale_of(table).snap_all(places[hidden]).astype(np.int64)
                seen[hidden] = sees_model_at(table, enemy, name, on_lattice, facings)
    # The outline is drawn close by the hidden places, because a cautious route will hug it.
    filled = contour_generator(x, y, seen.reshape(x.shape).astype(float), fill_type="OuterOffset").filled(0.05, 2)
    rings = [np.split(points, offsets[1:-1]) for points, offsets in zip(*filled, strict=True)]
    region = shapely.MultiPolygon([(outer, holes) for outer, *holes in rings])
    return areas(shapely.set_precision(shapely.make_valid(region.simplify(cell / 2)), 1))


@lru_cache(maxsize=4)
def watched_graph(graph: MovementGraph, table: Table, name: str) -> MovementGraph:
    """A graph in which the ground that the enemy watches is told apart from the rest."""
    return graph.with_overlays([Overlay(watched_ground(table, name), "watched")])

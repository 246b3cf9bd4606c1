"""The shortest step, within a move, from which a blocked observer would see.

Rings of places are tried outward from the observer, and then finer ones round the best. A place is taken only if the
model has room to stand there, and would still see if a hand set it down a little way off. A nearer pocket between
the rings can be missed. `nearest_step` takes any test of sight, so every policy shares the search.
"""

import math
from collections.abc import Callable, Iterator
from typing import TypeAlias

import numpy as np
import shapely

from crestline.geometry.exposure.silhouettes import GLANCE
from crestline.geometry.primitives.lattice import INCH, Bools, Floats, Ints, Shape
from crestline.rules.core.standing import Solids
from crestline.rules.movement.reaching import reach
from crestline.rules.sight import figures, kernels
from crestline.rules.sight.context import SightContext
from crestline.rules.sight.ends import Figure
from crestline.rules.sight.settings import SightRules
from crestline.terrain_models.errors import CrestlineError
from crestline.terrain_models.table.internals import scale_of, terrain_of, units_by_name
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.units import Unit

FirstWith: TypeAlias = Callable[[Ints, bool], int]
"""Given places for the observer in lattice steps, and a verdict: the first place with that verdict, or −1."""

HAND_ERROR = INCH // 20
"""How far from the suggested place a model may be set down, and still see."""

_RING_GAP = INCH // 10
_RING_GROWTH = 1.04
"""Rings start a tenth of an inch apart, and spread out as they widen."""
_BEARINGS = 120
_ZOOMS = 3
_PLACES_AT_ONCE = 1024
_SLIP_BEARINGS = 16


def shortest_step(context: SightContext, observer: Figure, target: Figure) -> tuple[float, float] | None:
    """The step for an observer that looks from its eye."""
    rows = np.array([observer.row, target.row])
    start = observer.row[figures.PLAN]

    def first_with(places: Ints, visible: bool) -> int:
        pairs = np.zeros((len(places), kernels.STEP_UP + 1), np.int64)
        pairs[:, kernels.TARGET] = 1
        pairs[:, kernels.MOVER] = kernels.OBSERVER
        pairs[:, kernels.STEP_EAST], pairs[:, kernels.STEP_NORTH] = (places - start).T
        return context.first(rows, pairs, GLANCE, visible)

    return nearest_step(context.table, observer.unit, start, bool(observer.row[figures.PLACED]), first_with)


def nearest_step(
    table: Table, unit: Unit | None, start: Ints, keeps_height: bool, first_with: FirstWith
) -> tuple[float, float] | None:
    """The nearest usable place with sight, in the table's units.

    With no `unit` the observer is a point or post, which can go anywhere within a rifleman's move. One that
    `keeps_height` was given its z, and stays on the surface that it stands on.
    """
    search = _Search(_Ground(table, unit, start, keeps_height), first_with)
    radii = np.array(list(_ring_radii(search.ground.furthest)))
    circle = np.linspace(0, math.tau, _BEARINGS, endpoint=False, dtype=np.float64)
    best = search.nearest(radii, circle)
    if best is None:
        return None

    turn = math.tau / _BEARINGS
    gap = max(_RING_GAP, math.dist(best, start) * (_RING_GROWTH - 1))
    for zoom in range(_ZOOMS):
        east, north = best - start
        distance = math.hypot(east, north)
        if zoom == 0:
            bearings = circle + turn / 2
        else:
            bearings = math.atan2(north, east) + np.linspace(-2, 2, 21) * turn / 4 ** (zoom - 1)
        closer = search.nearest(np.linspace(max(distance - gap / (zoom + 1), 0), distance, 9), bearings)
        if closer is not None and math.dist(closer, start) < distance:
            best = closer
    x, y = (best / scale_of(table).steps).tolist()
    return x, y


def _ring_radii(furthest: int) -> Iterator[float]:
    radius = 0.0
    while radius < furthest:
        radius = min(max(radius + _RING_GAP, radius * _RING_GROWTH), furthest)
        yield radius


def _slips() -> Ints:
    """Offsets that stand for every way of setting a model down: a polygon round `HAND_ERROR`, and a smaller one."""
    directions = np.exp(1j * np.linspace(0, math.tau, _SLIP_BEARINGS, endpoint=False))
    radius = HAND_ERROR / math.cos(math.pi / _SLIP_BEARINGS)
    offsets = np.concatenate([directions * radius, directions[::2] * radius / 2])
    slips: Ints = np.rint(np.column_stack([offsets.real, offsets.imag])).astype(np.int64)
    return slips


class _Ground:
    """The places within a move where an observer could stand. Lengths are in lattice steps."""

    def __init__(self, table: Table, unit: Unit | None, start: Ints, keeps_height: bool) -> None:
        self.table = table
        self.scale = scale_of(table)
        self.start = start
        self.furthest = _longest_move(table, unit)
        self._unit = unit
        self._keeps_height = keeps_height
        if unit is None:
            return
        x, y = unit.at
        margin = self.furthest / self.scale.steps + max(unit.size[:2])
        others = [other for other in table.units if other is not unit and math.dist(other.at, unit.at) < 2 * margin]
        self._solids = Solids(table, (x - margin, y - margin, x + margin, y + margin), others)
        self._surface = self._solids.surface_under(unit) if keeps_height else None
        self._area = _within_a_move(table, unit)
        if self._surface is not None:
            # A model that is set down a little way off must not fall from its roof.
            surface = self._surface.buffer(-HAND_ERROR / self.scale.steps)
            self._area = surface if self._area is None else surface.intersection(self._area)

    def reachable(self, places: Ints) -> Bools:
        on_table = ((places >= 0) & (places <= self.scale.snap_all(self.table.size))).all(axis=1)
        reachable: Bools = on_table & (np.hypot(*(places - self.start).T) <= self.furthest)
        if self._unit is not None and self._area is not None:
            reachable &= shapely.contains_xy(self._area, places / self.scale.steps)
        return reachable

    def have_room(self, places: Ints) -> Bools:
        if self._unit is None:
            return np.ones(len(places), bool)
        standing_heights = terrain_of(self.table).index.standing_heights
        underfoot = standing_heights(places)
        feet = np.full(len(places), self._unit.z) if self._keeps_height else underfoot / self.scale.steps
        has_room = self._solids.have_room(self._unit, places / self.scale.steps, feet)
        if self._keeps_height and self._surface is None:
            has_room &= underfoot == standing_heights(self.start[None])[0]
        return has_room


class _Search:
    def __init__(self, ground: _Ground, first_with: FirstWith) -> None:
        self.ground = ground
        self._first_with = first_with
        self._slips = _slips()
        # Places are whole hundredths of an inch or the like, so that the place reported is the place that was tried.
        self._grain = ground.scale.steps // (10 if ground.scale.name == "mm" else 100)

    def nearest(self, distances: Floats, bearings: Floats) -> Ints | None:
        """The nearest usable place, among those at each distance on each bearing."""
        places = self._places(distances, bearings)
        places = places[self.ground.reachable(places)]
        while len(places):
            first_seeing = self._first_with(places, True)
            if first_seeing < 0:
                return None
            batch, places = np.split(places[first_seeing:], [_PLACES_AT_ONCE])
            if (found := self._first_sure(batch[self.ground.have_room(batch)])) is not None:
                return found
        return None

    def _places(self, distances: Floats, bearings: Floats) -> Ints:
        """Nearest first."""
        start = complex(*self.ground.start)
        offsets = (distances[:, None] * np.exp(1j * bearings)).ravel()
        places = np.unique(np.rint((start + offsets) / self._grain)) * self._grain
        places = places[np.argsort(abs(places - start), kind="stable")]
        return np.column_stack([places.real, places.imag]).astype(np.int64)

    def _first_sure(self, places: Ints) -> Ints | None:
        """The first place that has sight, and keeps it through every slip of the hand."""
        while len(places) and (number := self._first_with(places, True)) >= 0:
            place: Ints = places[number]
            if self._first_with(place + self._slips, False) < 0:
                return place
            places = places[number + 1 :]
        return None


def _longest_move(table: Table, unit: Unit | None) -> int:
    profile = unit.profile if unit else table.rules.unit_types.get(table.rules.section(SightRules).stand_in)
    if profile is None:
        return 0
    return scale_of(table).snap(min(max(profile.road or 0, profile.cross_country or 0), math.hypot(*table.size)))


def _within_a_move(table: Table, unit: Unit) -> Shape | None:
    """None if that cannot be told: the rules have no movement, or the unit stands where it could not have come."""
    try:
        if unit.name not in units_by_name(table):
            table = table.add("unit", name=unit.name, type=unit.type, at=unit.at)
        return reach(table, unit.name).polygon
    except CrestlineError:
        return None

"""A priced path in time: its legs, and where the unit is after so many moves."""

import math
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import accumulate, groupby, pairwise

import numpy as np
import shapely

from crestline.geometry.paths.pricing import Step
from crestline.geometry.primitives.lattice import INCH, WELD, Floats, Ints
from crestline.rules.movement.going import Patch
from crestline.rules.movement.journey import Passage
from crestline.rules.movement.result import XY, Leg
from crestline.rules.movement.storeys import architecture_of
from crestline.rules.movement.surfaces import SAME_HEIGHT
from crestline.rules.movement.traveller import Traveller
from crestline.terrain_models.table.features import Feature
from crestline.terrain_models.table.internals import terrain_of
from crestline.terrain_models.table.perching import perch

DIGITS = 9
"""Moves are given to this many decimals, so that a whole number of them is whole."""

_UPRIGHT = 8 * WELD
"""A climb counts as at least this long, so that its foot and its top are at different distances along the path."""


class Timeline:
    """Points and distances are in lattice steps."""

    def __init__(self, traveller: Traveller, passage: Passage) -> None:
        self.traveller, self.steps, self._countries = traveller, passage.priced.steps, passage.countries
        steps, self._start_surface = self.steps, passage.start_surface
        self._goings = [country.goings[step.face] for step, country in zip(steps, self._countries, strict=False)]
        self.climbs, self.hurdles = passage.climbs, passage.hurdles
        lengths = [math.dist(step.start, step.end) for step in steps]
        for number in self.climbs:
            lengths[number] = max(lengths[number], _UPRIGHT)
        self.marks = np.array([0.0, *accumulate(lengths)])
        """The distance to the start of each step, and to the end of the last."""
        self.points = np.array([tuple(traveller.start), *(step.end for step in steps)])
        self.moves = steps[-1].end_cost if steps else 0.0
        self.slack = WELD * max((going.rate.pace for going in self._goings), default=0.0)
        """The time that rounding can add, as on a turned table. It never starts another move."""
        self._ends = [step.end_cost - self.slack for step in steps]

    def distance_after(self, time: float) -> float:
        """How far the unit has got. A climb or crossing that is not yet paid for keeps it at its start."""
        number = bisect_right(self._ends, time)
        if number == len(self.steps) or self.steps[number].cost - self.slack > time:
            return float(self.marks[number])
        step = self.steps[number]
        share = max((time - step.used) / (step.end_used - step.used), 0)
        return float(self.marks[number] + share * (self.marks[number + 1] - self.marks[number]))

    def paid_after(self, time: float) -> float:
        """How much of what it would cost to set out afresh, from where the unit then is, it has already paid."""
        if not self.steps:
            return self.traveller.unit.paid
        number = bisect_right(self._ends, time)
        has_arrived = number == len(self.steps)
        number -= has_arrived
        if climb := self.climbs.get(number):
            return 0.0 if has_arrived else max(climb.moves - (self.steps[number].cost - time), 0.0)
        step, going, weighted_mesh = self.steps[number], self._goings[number], self._countries[number].weighted_mesh
        point = self.places(np.array([self.distance_after(time)]))[0][0]
        if has_arrived:
            pools = weighted_mesh.cost_model.pool[weighted_mesh.subdivision.faces_near(point)]
            return going.rate.toll if (pools == going.rate.pool).all() else 0.0
        owed = max(step.cost - time, 0.0)
        if (going.surface or going.rate.is_sloping) and not owed:
            return 0.0
        return max(float(weighted_mesh.entry_sums(point, step.face).cost) - owed, 0.0)

    def climb_at(self, distance: float) -> int | None:
        """The number of the climb that a distance is part of the way through."""
        return next((n for n in self.climbs if self.marks[n] < distance < self.marks[n + 1]), None)

    def heights(self, distances: Floats) -> Floats:
        """The height of the unit's feet at some distances along the path, in the table's units."""
        traveller = self.traveller
        if not self.steps:
            return np.full(len(distances), traveller.unit.z)
        points, terrain = np.rint(self.places(distances)[0]).astype(np.int64), terrain_of(traveller.table)
        ground, steps = terrain.index.ground_heights(points), traveller.scale.steps
        heights, numbers = ground / steps, self._step_at(distances)
        models = [model.geometry for model in architecture_of(terrain).models]
        for number in np.unique(numbers).tolist():
            surface, in_step = self._goings[number].surface, np.flatnonzero(numbers == number)
            if surface and surface.is_level:
                heights[in_step] = np.maximum(heights[in_step], surface.heights(points[in_step]))
            elif models:
                for n in in_step:
                    at = traveller.on_table(points[n])
                    if shapely.intersects_xy(models, *at).any():
                        heights[n] = perch(terrain, at, int(ground[n])) / steps
        return np.where(distances > 0, heights, traveller.unit.z)

    def places(self, distances: Floats) -> tuple[Floats, Floats]:
        """The points at some distances along the path, and the facing at each."""
        points = np.column_stack([np.interp(distances, self.marks, axis) for axis in self.points.T])
        if not self.steps:
            return points, np.full(len(distances), float(self.traveller.unit.facing))
        return points, np.where(distances > 0, self._headings[self._step_at(distances)], self.traveller.unit.facing)

    @cached_property
    def _headings(self) -> Floats:
        """By step. A unit does not turn as it climbs."""
        east, north = np.diff(self.points, axis=0).T
        headings: Floats = np.degrees(np.arctan2(east, north)) % 360
        for number in sorted(self.climbs):
            headings[number] = headings[number - 1] if number else self.traveller.unit.facing
        return headings

    def times(self, distances: Floats) -> Floats:
        """The moves that it takes to get so far."""
        if not self.steps:
            return np.zeros(len(distances))
        number = self._step_at(distances)
        cost, used, end_used = np.array([(step.cost, step.used, step.end_used) for step in self.steps])[number].T
        share = (distances - self.marks[number]) / np.diff(self.marks)[number]
        return np.where(distances > 0, np.maximum(cost, used + share * (end_used - used)), 0.0)

    def runs(self) -> Iterator[tuple[Feature | None, list[Step]]]:
        """The steps, grouped by the feature that they go over."""
        for _, numbers in groupby(range(len(self.steps)), key=lambda number: id(self._goings[number].feature)):
            run = list(numbers)
            yield self._goings[run[0]].feature, [self.steps[number] for number in run]

    def legs(self) -> list[Leg]:
        steps, goings, mover = self.steps, self._goings, self.traveller.mover
        breaks = [number for number in range(len(steps)) if self._begins_leg(number)]
        legs, spent = [], 0.0
        for first, stop in pairwise([*breaks, len(steps)]):
            step, going = steps[first], goings[first]
            if first in self.climbs:
                legs += self._legs_of_climb(first, step.end_cost - spent)
                spent = step.end_cost
                continue
            if left := self._comes_down_from(first):
                legs.append(self._leg("descent", left, [step.start], 0.0))
            climb = step.levels * going.rate.rise
            if not first:
                climb = max(climb - self.traveller.unit.paid, 0.0)
            if step.levels:
                legs.append(self._leg("climb", self._patch(first).hill or going.feature, [step.start], climb))
            points = [step.start, *(step.end for step in steps[first:stop])]
            moves, spent = steps[stop - 1].end_cost - spent - climb, steps[stop - 1].end_cost
            uphill = sum(step.gain for step in steps[first:stop]) * mover.contour_height / mover.terraces
            leg = self._leg(going.kind, going.feature, points, moves, self._z(first))
            legs.append(replace(leg, uphill=round(uphill, DIGITS)) if uphill else leg)
        return legs

    def _begins_leg(self, number: int) -> bool:
        if not number or self.steps[number].levels or number in self.climbs or number - 1 in self.climbs:
            return True
        return self._goings[number].feature is not self._goings[number - 1].feature

    def _legs_of_climb(self, number: int, moves: float) -> list[Leg]:
        """A step across to a surface of the same height is no climb, and is a leg only if it has some length."""
        step, climb, going = self.steps[number], self.climbs[number], self._goings[number]
        points, rise = [step.start, step.end], round(climb.to_height - climb.from_height, DIGITS)
        if abs(rise) > SAME_HEIGHT:
            leg = self._leg("climb" if rise > 0 else "descent", climb.platform, points, moves, self._z(number))
            return [replace(leg, rise=rise)]
        if math.dist(*points) < INCH / 100:
            return []
        return [self._leg(going.kind, going.feature, points, moves, self._z(number))]

    def _z(self, number: int) -> float | None:
        surface = self._goings[number].surface
        return surface.top if surface and surface.is_level else None

    def _comes_down_from(self, number: int) -> Feature | None:
        """What the unit leaves for somewhere lower as it begins a step. The end of a bridge is no drop."""
        country = self._countries[number]
        if number:
            surface, patch = self._goings[number - 1].surface, self._patch(number - 1)
        else:
            surface, patch = self._start_surface, self._patch(0)
        if surface is None or any(bridge is surface.feature for bridge in patch.ends):
            return None
        if not surface.is_level:
            return None  # It has walked down the slope.
        feet = country.mover.feet(self._patch(number), self._goings[number])
        return surface.feature if feet < surface.top - SAME_HEIGHT else None

    def _patch(self, number: int) -> Patch:
        return self._countries[number].patches[self.steps[number].face]

    def _leg(
        self, going: str, feature: Feature | None, points: Sequence[XY], moves: float, z: float | None = None
    ) -> Leg:
        shown = tuple(map(self.traveller.on_table, points))
        length = sum(map(math.dist, points, points[1:])) / self.traveller.scale.steps
        return Leg(
            going=going,
            name=feature.name if feature else None,
            start=shown[0],
            end=shown[-1],
            points=shown,
            length=round(length, DIGITS),
            moves=round(moves, DIGITS),
            z=z,
        )

    def _step_at(self, distances: Floats) -> Ints:
        return np.searchsorted(self.marks[1:-1], distances)

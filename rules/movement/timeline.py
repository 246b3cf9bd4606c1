"""A priced path in time: its legs, and where the unit is after so many moves."""

import math
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from crestline.geometry.paths.pricing import Step
from crestline.geometry.primitives.lattice import WELD, Floats, Ints
from crestline.rules.movement.graph import Country
from crestline.rules.movement.result import XY, Leg
from crestline.rules.movement.traveller import Traveller
from crestline.terrain_models.table.features import Feature
from crestline.terrain_models.table.internals import terrain_of

DIGITS = 9
"""Moves are given to this many decimals, so that a whole number of them is whole."""


class Stop(NamedTuple):
    """The unit at the end of one move."""

    at: XY
    height: float
    facing: float
    paid: float


class Timeline:
    """Points and distances are in lattice steps."""

    def __init__(self, traveller: Traveller, country: Country, steps: Sequence[Step]) -> None:
        self.traveller, self.country, self.steps = traveller, country, steps
        self.marks = np.array([0.0, *accumulate(math.dist(step.start, step.end) for step in steps)])
        """The distance to the start of each step, and to the end of the last."""
        self.points = np.array([tuple(traveller.start), *(step.end for step in steps)])
        self.moves = steps[-1].end_cost if steps else 0.0
        self.slack = WELD * max((country.goings[step.face].rate.pace for step in steps), default=0.0)
        """The time that rounding can add, as on a turned table. It never starts another move."""

    def stops(self) -> list[Stop]:
        """Where each move ends. A climb or crossing that is not yet paid for keeps the unit at its start."""
        ends = [step.end_cost - self.slack for step in self.steps]
        distances, paid = [], []
        for move in range(1, max(math.ceil(self.moves - self.slack), 1) + 1):
            number = bisect_right(ends, move)
            distance, in_hand = self.marks[number], 0.0
            if number < len(ends):
                step = self.steps[number]
                if step.cost - self.slack > move:
                    in_hand = move - (self.steps[number - 1].end_cost if number else 0.0)
                else:
                    share = max((move - step.used) / (step.end_used - step.used), 0)
                    distance += share * (self.marks[number + 1] - distance)
            distances.append(distance)
            paid.append(round(max(in_hand, 0.0), DIGITS))
        points, facings = self.places(np.array(distances))
        heights = terrain_of(self.traveller.table).index.standing_heights(np.rint(points).astype(np.int64))
        return [
            Stop(self.traveller.on_table(point), height / self.traveller.scale.steps, round(facing, 6), in_hand)
            for point, height, facing, in_hand in zip(points, heights.tolist(), facings.tolist(), paid, strict=True)
        ]

    def places(self, distances: Floats) -> tuple[Floats, Floats]:
        """The points at some distances along the path, and the facing at each."""
        points = np.column_stack([np.interp(distances, self.marks, axis) for axis in self.points.T])
        if not self.steps:
            return points, np.full(len(distances), float(self.traveller.unit.facing))
        east, north = np.diff(self.points, axis=0)[self._step_at(distances)].T
        return points, np.where(distances > 0, np.degrees(np.arctan2(east, north)) % 360, self.traveller.unit.facing)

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
        run: list[Step] = []
        for step in self.steps:
            if run and self._feature(step) is not self._feature(run[0]):
                yield self._feature(run[0]), run
                run = []
            run.append(step)
        if run:
            yield self._feature(run[0]), run

    def legs(self) -> list[Leg]:
        legs, paid = [], 0.0
        for feature, run in self.runs():
            breaks = [number for number, step in enumerate(run) if step.levels or not number]
            for first, stop in zip(breaks, [*breaks[1:], len(run)], strict=True):
                step = run[first]
                climb = step.levels * self.country.goings[step.face].rate.rise
                if step.levels:
                    legs.append(self._leg("climb", self.country.patches[step.face].hill, [step.start], climb))
                points = [step.start, *(step.end for step in run[first:stop])]
                moves, paid = run[stop - 1].end_cost - paid - climb, run[stop - 1].end_cost
                legs.append(self._leg(feature.kind if feature else "open", feature, points, moves))
        return legs

    def _leg(self, going: str, feature: Feature | None, points: Sequence[XY], moves: float) -> Leg:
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
        )

    def _feature(self, step: Step) -> Feature | None:
        return self.country.goings[step.face].feature

    def _step_at(self, distances: Floats) -> Ints:
        return np.clip(np.searchsorted(self.marks, distances) - 1, 0, len(self.steps) - 1)

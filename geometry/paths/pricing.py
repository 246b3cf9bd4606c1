"""The cost of a given path.

A path within WELD steps of an outline is on it, so that rounding never pushes it off the cheaper side.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from crestline.geometry.paths.cost_model import TIE, entered, levels_gained
from crestline.geometry.paths.subdivision import Subdivision, lines_of
from crestline.geometry.paths.weighted_mesh import WeightedMesh
from crestline.geometry.primitives.lattice import WELD, Floats

XY = tuple[float, float]


class Stretch(NamedTuple):
    """A straight piece of a path: in one face, or along the outline between several."""

    start: XY
    end: XY
    faces: tuple[int, ...]


@dataclass(frozen=True)
class Step:
    """A stretch as it is travelled. `cost` and `used` are the sums at its start, with any rise and toll paid."""

    start: XY
    end: XY
    face: int
    levels: int
    cost: float
    used: float
    end_used: float

    @property
    def end_cost(self) -> float:
        return max(self.cost, self.end_used)


@dataclass(frozen=True)
class Priced:
    """The steps of a path, as far as it can be made, and the faces that stop it there."""

    steps: tuple[Step, ...]
    stopped_by: tuple[int, ...] = ()
    squeezed: bool = False
    """It is stopped where two of them touch at a point."""

    @property
    def cost(self) -> float:
        if self.stopped_by:
            return math.inf
        return self.steps[-1].end_cost if self.steps else 0.0


class _Trail(NamedTuple):
    step: Step
    earlier: "_Trail | None"
    pooled: int
    """How many of its steps are in pools."""


def price(chart: WeightedMesh, points: Floats) -> Priced:
    """Price the path through N × 2 points. Along an outline it takes whichever side is cheaper in the end."""
    trails: list[_Trail] = []
    level, last = chart.level_at(points[0]), None
    for stretch in _stretches(chart.plan, points):
        faces = [face for face in stretch.faces if chart.passable[face]]
        stopped_by = (_squeeze(chart, last, stretch) if last else ()) if faces else stretch.faces
        if stopped_by:
            return Priced(_cheapest(trails), stopped_by, squeezed=bool(faces))
        earlier: Sequence[_Trail | None] = trails or (None,)
        trails = [
            trail
            for face in faces
            for trail in _undominated([_extended(chart, old, level, stretch, face) for old in earlier])
        ]
        last = stretch
    return Priced(_cheapest(trails))


def _extended(chart: WeightedMesh, trail: _Trail | None, level: int, stretch: Stretch, face: int) -> _Trail:
    tariff, pool, cost, used = chart.tariff, 0, 0.0, 0.0
    pooled = bool(tariff.pool[face]) + (trail.pooled if trail else 0)
    if trail:
        level, pool = tariff.level[trail.step.face], tariff.pool[trail.step.face]
        cost, used = trail.step.end_cost, trail.step.end_used
    cost, used = map(float, entered(tariff, level, pool, face, cost, used))
    end_used = used + math.dist(stretch.start, stretch.end) * float(tariff.pace[face])
    levels = int(levels_gained(tariff, level, face))
    return _Trail(Step(stretch.start, stretch.end, face, levels, cost, used, end_used), trail, pooled)


def _undominated(trails: list[_Trail]) -> list[_Trail]:
    kept: list[_Trail] = []
    for trail in sorted(trails, key=_rank):
        if not kept or trail.step.end_used < kept[-1].step.end_used - TIE:
            kept.append(trail)
    return kept


def _rank(trail: _Trail) -> tuple[int, int, float]:
    """Among equals, the first is the one that kept out of pools, and then the one that put off its costs."""
    return round(trail.step.end_cost / TIE), trail.pooled, trail.earlier.step.end_cost if trail.earlier else 0.0


def _cheapest(trails: list[_Trail]) -> tuple[Step, ...]:
    steps, trail = [], min(trails, key=_rank, default=None)
    while trail:
        steps.append(trail.step)
        trail = trail.earlier
    return tuple(reversed(steps))


def _squeeze(chart: WeightedMesh, first: Stretch, second: Stretch) -> tuple[int, ...]:
    """The two barriers that a path passes between, if they touch where one stretch leads into the next."""
    for (x, y), barriers in chart.pinches_near(second.start):
        come, go = (math.atan2(point[1] - y, point[0] - x) for point in (first.start, second.end))
        sides = {(bearing - come) % math.tau < (go - come) % math.tau: face for bearing, face in barriers}
        if len(sides) == 2:
            return tuple(sorted(sides.values(), reverse=True))
    return ()


def _stretches(plan: Subdivision, points: Floats) -> Iterator[Stretch]:
    points = _without_stutters(points)
    if len(points) < 2:
        return
    line_of, sides = plan.borders_near(lines_of(points), WELD)
    bounds = np.searchsorted(line_of, np.arange(len(points)))
    beside = np.column_stack([plan.mesh.face[sides], plan.mesh.face[plan.mesh.twin[sides]]]).tolist()
    edges = np.column_stack([plan.starts[sides], plan.ends[sides]]).tolist()
    found = [
        stretch
        for (start, end), (first, stop) in zip(pairwise(points.tolist()), pairwise(bounds), strict=True)
        for stretch in _cut(start, end, edges[first:stop], beside[first:stop])
    ]
    middles = np.array([(stretch.start, stretch.end) for stretch in found]).mean(axis=1)
    for stretch, face in zip(found, plan.faces_at(middles).tolist(), strict=True):
        yield stretch if stretch.faces else stretch._replace(faces=(face,))


def _without_stutters(points: Floats) -> Floats:
    kept = [points[0]]
    for point in points[1:]:
        if math.dist(point, kept[-1]) > WELD:
            kept.append(point)
    return np.array(kept)


def _cut(start: XY, end: XY, edges: list[list[float]], beside: list[list[int]]) -> Iterator[Stretch]:
    """A line cut wherever it meets an edge. Only the stretches that run along an edge are given faces."""
    length = math.dist(start, end)
    east, north = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    cuts, runs = [], []
    for (ax, ay, bx, by), faces in zip(edges, beside, strict=True):
        a, b = (
            ((x - start[0]) * east + (y - start[1]) * north, (y - start[1]) * east - (x - start[0]) * north)
            for x, y in ((ax, ay), (bx, by))
        )
        touches = _touches(a, b, length)
        cuts += touches
        if len(touches) > 1:
            runs.append((min(touches), max(touches), faces))
    marks = [0.0]
    for cut in sorted(cuts):
        if marks[-1] + WELD < cut < length - WELD:
            marks.append(cut)
    places = [*((start[0] + east * mark, start[1] + north * mark) for mark in marks), (end[0], end[1])]
    for (near, far), ends in zip(pairwise([*marks, length]), pairwise(places), strict=True):
        along = {face for low, high, faces in runs if low <= (near + far) / 2 <= high for face in faces}
        yield Stretch(*ends, tuple(sorted(along, reverse=True)))


def _touches(a: XY, b: XY, length: float) -> list[float]:
    """Where the edge from a to b meets the x axis between 0 and `length`: at an end of either, or else in crossing."""
    found = [x for x, y in (a, b) if abs(y) <= WELD and -WELD <= x <= length + WELD]
    run, rise = b[0] - a[0], b[1] - a[1]
    size = math.hypot(run, rise)
    for x in (0.0, length):
        along, off = (x - a[0]) * run - a[1] * rise, (x - a[0]) * rise + a[1] * run
        if 0 <= along <= size * size and abs(off) <= WELD * size:
            found.append(x)
    if not found and a[1] * b[1] < 0:
        found.append(a[0] - a[1] * run / rise)
    return found

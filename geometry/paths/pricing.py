"""The cost of a given path.

The path is cut into stretches wherever it meets an outline. A stretch that runs along an outline may be travelled in
the face on either hand, and the better choice can depend on a climb or a toll further on. So the choice is made by
dynamic programming: for each face of the latest stretch, keep every way of getting there that no other beats in both
of its sums. Those are few, so the time is about in proportion to the number of stretches.

The price is the least over all those choices. A path within WELD steps of an outline is on it, so that rounding never
pushes it off the cheaper side.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from crestline.geometry.paths.cost_model import (
    NO_POOL,
    TIE,
    Sums,
    after_credit,
    after_entering,
    levels_gained,
)
from crestline.geometry.paths.inclines import Incline
from crestline.geometry.paths.subdivision import Subdivision, lines_of
from crestline.geometry.paths.weighted_mesh import Pinch, WeightedMesh
from crestline.geometry.primitives.lattice import WELD, Floats

XY = tuple[float, float]


class PathStretch(NamedTuple):
    """A straight piece of a path: in one face, or along the outline between several."""

    start: XY
    end: XY
    faces: tuple[int, ...]
    gain: float | None = None
    """The levels that it gains if it is on a slope. None if a slope is to be priced by its terraces."""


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
    gain: float = 0.0
    """The levels gained along it, on a slope. They are paid for on the way, and `levels` at its start."""

    @property
    def end_cost(self) -> float:
        return max(self.cost, self.end_used)


@dataclass(frozen=True)
class Priced:
    """The steps of a path, as far as it can be made, and the faces that stop it there."""

    steps: tuple[Step, ...]
    stopped_by: tuple[int, ...] = ()
    squeezed: bool = False
    """Whether it is stopped at a pinch, where two of those faces touch at a point."""

    @property
    def cost(self) -> float:
        if self.stopped_by:
            return math.inf
        return self.steps[-1].end_cost if self.steps else 0.0


class _Trail(NamedTuple):
    """One way of travelling the path so far, as a linked list from its last step."""

    step: Step
    earlier: "_Trail | None"
    steps_in_pools: int
    level: int
    pool: int
    """Those of the face that the step is in."""


class _OutlineEdge(NamedTuple):
    start: XY
    end: XY
    faces: list[int]
    """The faces on its two hands."""


class _SharedRun(NamedTuple):
    """Where a line runs along an outline, as distances from the line's start."""

    near: float
    far: float
    faces: list[int]


SheetChooser = Callable[[PathStretch], tuple[WeightedMesh, Sequence[int]]]
"""Called for each stretch in turn. It gives the costs that apply there, and the faces in which it may be travelled."""


class _Departure(NamedTuple):
    level: int
    paid: float


def price(
    weighted_mesh: WeightedMesh,
    points: Floats,
    paid: float = 0.0,
    *,
    level: int | None = None,
    choose_sheet: SheetChooser | None = None,
    slopes: tuple[Incline, float] | None = None,
) -> Priced:
    """Price the path through N × 2 points. Along an outline it takes whichever side is cheaper in the end.

    `paid` goes towards the climb or toll on setting out, from the `level` of the ground there unless one is given.
    Where surfaces lie one over another, `choose_sheet` picks among weighted meshes that share this one's subdivision.
    `slopes` is the true surface of the sloping faces, and the height of a level.
    """
    departure = _Departure(weighted_mesh.level_at(points[0]) if level is None else level, paid)
    trails: list[_Trail] = []
    previous = None
    subdivision = weighted_mesh.subdivision
    for stretch in _on_slopes(subdivision, points, *slopes) if slopes else _stretches(subdivision, points):
        sheet, faces = choose_sheet(stretch) if choose_sheet else (weighted_mesh, stretch.faces)
        open_faces = [face for face in faces if sheet.passable[face]]
        if not open_faces:
            return Priced(_cheapest_steps(trails), tuple(faces))
        if previous and (jaws := _pinched_between(sheet, previous, stretch)):
            return Priced(_cheapest_steps(trails), jaws, squeezed=True)

        earlier: Sequence[_Trail | None] = trails or (None,)
        trails = []
        for face in open_faces:
            extended = [_extended(sheet, trail, departure, stretch, face) for trail in earlier]
            trails += _undominated(extended)
        previous = stretch
    return Priced(_cheapest_steps(trails))


def _extended(
    sheet: WeightedMesh, trail: _Trail | None, departure: _Departure, stretch: PathStretch, face: int
) -> _Trail:
    """A trail with one more stretch, travelled in a given face. With no trail, the stretch is the path's first."""
    cost_model, level, gain = sheet.cost_model, trail.level if trail else departure.level, 0.0
    if stretch.gain is not None and sheet.sloping[face]:
        level, gain = level + 1, stretch.gain  # The next terrace is no step up. Anything higher is a cliff.
    if trail:
        sums = after_entering(cost_model, level, trail.pool, face, Sums(trail.step.end_cost, trail.step.end_used))
        steps_in_pools = trail.steps_in_pools
    else:
        sums = after_credit(after_entering(cost_model, level, NO_POOL, face, Sums(0.0, 0.0)), departure.paid)
        steps_in_pools = 0
    pool = int(cost_model.pool[face])
    if pool != NO_POOL:
        steps_in_pools += 1
    cost, used = map(float, sums)
    end_used = used + math.dist(stretch.start, stretch.end) * float(cost_model.pace[face])
    end_used += gain * float(cost_model.rise[face])
    levels = int(levels_gained(cost_model, level, face))
    step = Step(stretch.start, stretch.end, face, levels, cost, used, end_used, gain)
    return _Trail(step, trail, steps_in_pools, int(cost_model.level[face]), pool)


def _undominated(trails: list[_Trail]) -> list[_Trail]:
    """The Pareto front: each trail that has used less than every cheaper one."""
    kept: list[_Trail] = []
    for trail in sorted(trails, key=_rank):
        if not kept or trail.step.end_used < kept[-1].step.end_used - TIE:
            kept.append(trail)
    return kept


def _rank(trail: _Trail) -> tuple[int, int, float]:
    """The cheapest comes first. Among equals it is the one that kept out of pools, then the one that paid latest."""
    cost_before_last_step = trail.earlier.step.end_cost if trail.earlier else 0.0
    return round(trail.step.end_cost / TIE), trail.steps_in_pools, cost_before_last_step


def _cheapest_steps(trails: list[_Trail]) -> tuple[Step, ...]:
    steps = []
    trail = min(trails, key=_rank, default=None)
    while trail:
        steps.append(trail.step)
        trail = trail.earlier
    return tuple(reversed(steps))


def _pinched_between(weighted_mesh: WeightedMesh, first: PathStretch, second: PathStretch) -> tuple[int, ...]:
    """The two barriers that a path passes between, if they touch where one stretch leads into the next."""
    for pinch in weighted_mesh.pinches_near(second.start):
        way_back = _bearing(pinch, first.start)
        way_on = _bearing(pinch, second.end)
        angle_on_right = (way_on - way_back) % math.tau
        barrier_by_hand = {}
        for jaw in pinch.jaws:
            is_on_right = (jaw.bearing - way_back) % math.tau < angle_on_right
            barrier_by_hand[is_on_right] = jaw.face
        if len(barrier_by_hand) == 2:
            return tuple(sorted(barrier_by_hand.values(), reverse=True))
    return ()


def _bearing(pinch: Pinch, towards: XY) -> float:
    x, y = towards
    return math.atan2(y - pinch.y, x - pinch.x)


def _stretches(subdivision: Subdivision, points: Floats) -> Iterator[PathStretch]:
    """A path cut wherever it meets an outline."""
    points = _without_repeats(points)
    if len(points) < 2:
        return
    stretches: list[PathStretch] = []
    for (start, end), edges in zip(pairwise(points.tolist()), _edges_near_lines(subdivision, points), strict=True):
        stretches += _cut(start, end, edges)
    # A stretch that runs along no outline is in the face that its middle is in.
    middles = np.array([(stretch.start, stretch.end) for stretch in stretches]).mean(axis=1)
    for stretch, face in zip(stretches, subdivision.faces_at(middles).tolist(), strict=True):
        yield stretch if stretch.faces else stretch._replace(faces=(face,))


def _on_slopes(subdivision: Subdivision, points: Floats, incline: Incline, level_height: float) -> list[PathStretch]:
    """The same, cut also wherever the gradient changes, with the levels that each stretch gains."""
    stretches = list(_stretches(subdivision, incline.with_breaks(points)))
    ends = np.array([(stretch.start, stretch.end) for stretch in stretches]).reshape(-1, 2, 2)
    gains = incline.gains(ends[:, 0], ends[:, 1]) / level_height
    return [stretch._replace(gain=gain) for stretch, gain in zip(stretches, gains.tolist(), strict=True)]


def _without_repeats(points: Floats) -> Floats:
    """A path without the points that are within rounding of the one before."""
    kept = [points[0]]
    for point in points[1:]:
        if math.dist(point, kept[-1]) > WELD:
            kept.append(point)
    return np.array(kept)


def _edges_near_lines(subdivision: Subdivision, points: Floats) -> list[list[_OutlineEdge]]:
    """For each line of a path, the edges of outlines that come within rounding of it."""
    mesh = subdivision.mesh
    lines, sides = subdivision.borders_near(lines_of(points), WELD)
    starts = subdivision.starts[sides].tolist()
    ends = subdivision.ends[sides].tolist()
    faces = np.column_stack([mesh.face[sides], mesh.face[mesh.twin[sides]]]).tolist()
    edges_by_line: list[list[_OutlineEdge]] = [[] for _ in range(len(points) - 1)]
    for line, edge in zip(lines.tolist(), map(_OutlineEdge, starts, ends, faces), strict=True):
        edges_by_line[line].append(edge)
    return edges_by_line


def _cut(start: XY, end: XY, edges: list[_OutlineEdge]) -> Iterator[PathStretch]:
    """A line cut wherever it meets an edge. Only the stretches that run along an edge are given faces."""
    start_x, start_y = start
    end_x, end_y = end
    length = math.dist(start, end)
    east, north = (end_x - start_x) / length, (end_y - start_y) / length

    def along_and_across(x: float, y: float) -> XY:
        return (x - start_x) * east + (y - start_y) * north, (y - start_y) * east - (x - start_x) * north

    meetings = []
    runs = []
    for edge in edges:
        touches = _touches(along_and_across(*edge.start), along_and_across(*edge.end), length)
        meetings += touches
        if len(touches) > 1:
            runs.append(_SharedRun(min(touches), max(touches), edge.faces))

    cuts = [0.0]
    for meeting in sorted(meetings):
        if cuts[-1] + WELD < meeting < length - WELD:
            cuts.append(meeting)
    places = [(start_x + east * cut, start_y + north * cut) for cut in cuts]
    cuts.append(length)
    places.append((end_x, end_y))

    for (near, far), ends in zip(pairwise(cuts), pairwise(places), strict=True):
        middle = (near + far) / 2
        faces = {face for run in runs if run.near <= middle <= run.far for face in run.faces}
        yield PathStretch(*ends, tuple(sorted(faces, reverse=True)))


def _touches(a: XY, b: XY, length: float) -> list[float]:
    """Where the edge from a to b meets a line that runs along the x axis from 0 to `length`."""
    a_x, a_y = a
    b_x, b_y = b
    run, rise = b_x - a_x, b_y - a_y
    edge_length = math.hypot(run, rise)

    # An end of the edge may be on the line.
    touches = [x for x, y in (a, b) if abs(y) <= WELD and -WELD <= x <= length + WELD]

    # An end of the line may be on the edge. Both distances here are multiplied by the edge's length.
    for x in (0.0, length):
        along = (x - a_x) * run - a_y * rise
        across = (x - a_x) * rise + a_y * run
        if 0 <= along <= edge_length * edge_length and abs(across) <= WELD * edge_length:
            touches.append(x)

    # Failing those, the two may cross.
    if not touches and a_y * b_y < 0:
        touches.append(a_x - a_y * run / rise)
    return touches

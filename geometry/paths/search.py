"""Dijkstra's search, with a bound towards the goal, over corners and stations that see one another.

No graph is stored. Each label casts cones of straight lines, which run on across any outline where only the level
changes.
"""

from typing import NamedTuple

import numpy as np

from crestline.geometry.backend.compiling import kernel
from crestline.geometry.paths import cones
from crestline.geometry.paths.cone_emission import leave_corner, leave_point
from crestline.geometry.paths.cone_hits import CASTS, LIMIT, WINNER, ConeScratch, follow
from crestline.geometry.paths.cost_model import TIE, CostModel
from crestline.geometry.paths.frontier import (
    COST,
    FULL,
    KEY,
    PARENT,
    STATE,
    WAITING,
    Frontier,
    new_frontier,
    offer,
    take,
)
from crestline.geometry.paths.steiner_points import Stations
from crestline.geometry.paths.subdivision import Triangulation
from crestline.geometry.paths.weighted_mesh import WeightedMesh
from crestline.geometry.primitives.lattice import Bools, Floats


class Found(NamedTuple):
    front: Frontier
    work: ConeScratch

    @property
    def cost(self) -> float:
        return float(self.work.status[LIMIT]) if self.work.status[WINNER] >= 0 else np.inf

    def bends(self) -> Floats:
        """The points between the start and the goal."""
        labels, label = [], int(self.work.status[WINNER])
        while self.front.links[label, PARENT] >= 0:
            labels.append(label)
            label = self.front.links[label, PARENT]
        return self.front.sums[labels[::-1], :2]


def search(
    chart: WeightedMesh, stations: Stations, allowed: Bools, starts: Floats, goals: Floats, limit: float
) -> Found:
    """Spread from some footholds until one of the goals is certain, or until all within `limit` is found."""
    mesh, sides = chart.plan.mesh, len(allowed)
    states = sides + len(stations.share) + len(starts)
    aim = np.array([*goals[0, 1:3], chart.least_pace]) if len(goals) else np.zeros(3)
    room = 4 * states + 20_000
    while True:
        front = new_frontier(states, room, aim)
        work = ConeScratch(
            allowed,
            goals,
            np.array([limit, -1.0, 0.0]),
            np.empty((2 * room, 8)),
            np.empty((room, cones.COLUMNS)),
            np.full(states, np.inf),
            np.full((sides, 2), np.inf),
            np.zeros(sides, np.int64),
        )
        _run(mesh, chart.tariff, stations, front, work, starts)
        if not front.counts[FULL]:
            return Found(front, work)
        room *= 4


@kernel
def _run(
    mesh: Triangulation, tariff: CostModel, stations: Stations, front: Frontier, work: ConeScratch, starts: Floats
) -> None:
    first_start = len(work.settled) - len(starts)
    for n in range(len(starts)):
        place, none = int(starts[n, 0]), front.leader[first_start + n]
        offer(front, first_start + n, place, none, starts[n, 1], starts[n, 2], starts[n, 3], starts[n, 4])
    while front.counts[WAITING] > 0 and not front.counts[FULL]:
        label = take(front)
        state, cost = front.links[label, STATE], front.sums[label, COST]
        if front.sums[label, KEY] > work.status[LIMIT]:
            break
        if cost > work.status[LIMIT] or cost >= work.settled[state] - TIE:
            continue
        work.settled[state] = cost
        first = int(work.status[CASTS])
        if state < len(mesh.x):
            leave_corner(mesh, tariff, stations, front, work, label)
        else:
            leave_point(mesh, tariff, stations, front, work, label, state < first_start)
        for cast in range(first, int(work.status[CASTS])):
            follow(mesh, tariff, stations, front, work, cast)

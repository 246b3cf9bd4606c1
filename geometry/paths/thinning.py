"""Choosing the stations that are needed to draw a region's edge. Far from that edge, a few serve for many."""

import numpy as np

from crestline.geometry.backend.compiling import inner, kernel
from crestline.geometry.paths.cones import norm
from crestline.geometry.paths.cost_model import CostModel
from crestline.geometry.paths.frontier import LABELS, PARENT, STATE, Frontier
from crestline.geometry.paths.steiner_points import Stations
from crestline.geometry.paths.subdivision import Triangulation, after
from crestline.geometry.primitives.lattice import Bools


@kernel
def spare_states(
    mesh: Triangulation, tariff: CostModel, stations: Stations, front: Frontier, budget: float, error: float
) -> Bools:
    """By state: whether it can be left out, at the cost of no more than `error` steps of the region's edge."""
    spare, sides = np.zeros(len(front.cost), np.bool_), len(mesh.x)
    for side in range(sides):
        if tariff.pool[mesh.face[side]] == 0:
            _thin(mesh, tariff, stations, front, budget, error, side, spare)
    # The best way to a corner is kept, or a beam through a narrow gap could be lost.
    for label in range(front.counts[LABELS]):
        parent = front.links[label, PARENT]
        if front.links[label, STATE] < sides and parent >= 0:
            spare[front.links[parent, STATE]] = False
    return spare


@inner
def _thin(
    mesh: Triangulation,
    tariff: CostModel,
    stations: Stations,
    front: Frontier,
    budget: float,
    error: float,
    side: int,
    spare: Bools,
) -> None:
    """The dent left by a gap grows with its length and with how much the front turns across it."""
    length = norm(mesh.x[after(side)] - mesh.x[side], mesh.y[after(side)] - mesh.y[side])
    pace, share = tariff.pace[mesh.face[side]], stations.share
    kept, turn = stations.first[side], 0.0
    for station in range(stations.first[side] + 1, stations.first[side + 1] - 1):
        state = len(mesh.x) + station
        last, here, following = front.cost[state - 1], front.cost[state], front.cost[state + 1]
        if max(last, here, following) < budget:
            behind, ahead = share[station] - share[station - 1], share[station + 1] - share[station]
            turn += abs((following - here) / ahead - (here - last) / behind) / (length * pace)
            gap, radius = (share[station + 1] - share[kept]) * length, (budget - max(last, following)) / pace
            spare[state] = gap * (turn + gap / radius) < 4 * error
        if not spare[state]:
            kept, turn = station, 0.0

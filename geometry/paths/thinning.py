"""Choosing the Steiner points that are needed to draw a region's edge.

Each point that is reached covers a disc, whose radius is what is left of the budget. Leaving a point out dents the
edge between its neighbours' discs. Where the discs are large and the wavefront is straight the dent is slight, so a
few points serve for many. One pass along each side drops the points whose dent is estimated to be within the error.
"""

import numpy as np

from crestline.geometry.backend.compiling import inlined, kernel
from crestline.geometry.paths.cost_model import NO_POOL
from crestline.geometry.paths.frontier import NO_LABEL
from crestline.geometry.paths.search_state import SearchState, is_corner_state, state_of_steiner_point
from crestline.geometry.paths.subdivision import side_vector
from crestline.geometry.paths.vectors import norm
from crestline.geometry.primitives.lattice import Bools


@kernel
def spare_states(search: SearchState, budget: float, error: float) -> Bools:
    """By state: whether it can be left out, at the cost of no more than `error` steps of the region's edge."""
    mesh = search.mesh
    labels = search.frontier.labels
    spare = np.zeros(len(search.frontier.states), np.bool_)
    for side in range(len(mesh.x)):
        if search.cost_model.pool[mesh.face[side]] == NO_POOL:
            _thin_side(search, side, budget, error, spare)
    # The best way to a corner is kept, or a beam through a narrow gap could be lost.
    for number in range(search.frontier.counts["labels"]):
        label = labels[number]
        if is_corner_state(mesh, label["state"]) and label["parent"] != NO_LABEL:
            spare[labels[label["parent"]]["state"]] = False
    return spare


@inlined
def _thin_side(search: SearchState, side: int, budget: float, error: float, spare: Bools) -> None:
    """Mark the spare points of one side. Its first and last are always kept."""
    states = search.frontier.states
    points = search.steiner_points
    length = norm(side_vector(search.mesh, side))
    pace = search.cost_model.pace[search.mesh.face[side]]
    last_kept = points.first[side]
    turn = 0.0  # How far the wavefront has turned since the last point that was kept.
    for point in range(points.first[side] + 1, points.first[side + 1] - 1):
        state = state_of_steiner_point(search.mesh, point)
        cost_behind = states[state - 1]["cost"]
        cost_here = states[state]["cost"]
        cost_ahead = states[state + 1]["cost"]
        if max(cost_behind, cost_here, cost_ahead) < budget:
            slope_behind = (cost_here - cost_behind) / (points.share[point] - points.share[point - 1])
            slope_ahead = (cost_ahead - cost_here) / (points.share[point + 1] - points.share[point])
            turn += abs(slope_ahead - slope_behind) / (length * pace)
            gap = (points.share[point + 1] - points.share[last_kept]) * length
            radius = (budget - max(cost_behind, cost_ahead)) / pace
            dent = gap * (turn + gap / radius) / 4
            spare[state] = dent < error
        if not spare[state]:
            last_kept = point
            turn = 0.0

"""What it costs to get to each of many points: one search, where `shortest` would make one for each.

The search has no goal, and keeps every cone that it casts. Each point then takes the cheapest cone that holds it.
"""

import numpy as np

from crestline.geometry.backend.compiling import kernel
from crestline.geometry.paths.cone_hits import is_in_cone
from crestline.geometry.paths.cones import expand_cone
from crestline.geometry.paths.frontier import Records, position_of
from crestline.geometry.paths.search import run_search
from crestline.geometry.paths.search_state import SearchState, cone_of
from crestline.geometry.paths.steiner_points import Spacing, steiner_points_on
from crestline.geometry.paths.subdivision import first_corner
from crestline.geometry.paths.vectors import minus, norm
from crestline.geometry.paths.weighted_mesh import FOOTHOLD, Outset, WeightedMesh
from crestline.geometry.primitives.lattice import INCH, Floats, Ints

_SPACING = Spacing(least=INCH / 50, growth=0.05, most=INCH / 4)


def costs_to(weighted_mesh: WeightedMesh, outset: Outset, points: Floats, limit: float = np.inf) -> Floats:
    """The least cost from an outset to each of N × 2 points. It is infinite if there is no way within the limit."""
    costs = np.full(len(points), np.inf)
    starts = weighted_mesh.footholds(outset.points, outset.costs)
    owners, goals = weighted_mesh.touching(points)
    if not len(starts) or not len(goals):
        return costs
    mesh = weighted_mesh.subdivision.mesh
    steiner_points = steiner_points_on(mesh, weighted_mesh.bending, outset.points, _SPACING)
    everywhere = np.ones(len(weighted_mesh.bending), bool)
    search = run_search(weighted_mesh, steiner_points, everywhere, starts, np.empty(0, FOOTHOLD), limit)

    order = np.argsort(goals["corner"])
    owners, goals = owners[order], goals[order]
    goals["cost"] = np.inf
    _meet_goals(search, goals, np.searchsorted(goals["corner"], np.arange(len(mesh.x) + 1)), limit)
    np.minimum.at(costs, owners, goals["cost"])
    return np.where(costs <= limit, costs, np.inf)


@kernel
def _meet_goals(search: SearchState, goals: Records, first_goal: Ints, limit: float) -> None:
    """Lower each goal's cost to that of every cone that holds it. `first_goal` is by corner."""
    for number in range(search.progress["cast_count"]):
        cast = search.casts[number]
        apex = position_of(search.frontier.labels[cast["label"]])
        for piece_number in range(expand_cone(search, cast, limit)):
            piece = search.pieces[piece_number]
            corner = first_corner(piece["side"])
            pace = search.cost_model.pace[search.mesh.face[corner]]
            for goal_number in range(first_goal[corner], first_goal[corner + 1]):
                goal = goals[goal_number]
                to_goal = minus(position_of(goal), apex)
                cost = max(cast["cost"], cast["used"] + norm(to_goal) * pace) + piece["climb"]
                if cost < goal["cost"] and is_in_cone(cone_of(piece), to_goal):
                    goal["cost"] = cost

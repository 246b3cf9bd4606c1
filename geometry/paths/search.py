"""The cheapest ways across a weighted mesh, by A* over a visibility graph with Steiner points.

The problem. A cheapest path is straight within a zone. It bends only at a corner of the mesh, or where it crosses
into another zone, as light does under Snell's law. The corners are few, but a crossing can be anywhere on a side.

The method. Steiner points on those sides stand in for the crossings. The graph's nodes are the corners and the Steiner
points, and its edges are the straight lines between them within one zone. No edge is stored. When a label is taken
from the queue it casts cones (`cone_emission`), each cone is followed through the triangles (`cones`), and whatever it
meets is offered to the queue (`cone_hits`). The heuristic is the straight distance to the goal at the least pace.
With no goal this is Dijkstra's algorithm.

The cost. Each label pays for the triangles and Steiner points that its cones meet, and O(log n) for each offer. That
is quadratic in the nodes at worst, but most cones soon stop at a side to which a cheaper way is known.

The guarantee. Every path that is found can be travelled at the cost given. Where only barriers and levels matter
it is the cheapest, to within rounding. Otherwise its excess shrinks with the spacing of the Steiner points.
"""

import numpy as np

from crestline.geometry.backend.compiling import kernel
from crestline.geometry.paths.cone_emission import emit_from_corner, emit_from_start, emit_from_steiner_point
from crestline.geometry.paths.cone_hits import follow_cast
from crestline.geometry.paths.cost_model import TIE
from crestline.geometry.paths.frontier import NO_LABEL, Records, new_frontier, offer, position_of, sums_of, take
from crestline.geometry.paths.search_state import CAST, PIECE, PROGRESS, TURN, SearchState, is_corner_state
from crestline.geometry.paths.steiner_points import SteinerPoints
from crestline.geometry.paths.vectors import Vec2
from crestline.geometry.paths.weighted_mesh import WeightedMesh
from crestline.geometry.primitives.lattice import Bools, Floats


def run_search(
    weighted_mesh: WeightedMesh,
    steiner_points: SteinerPoints,
    allowed: Bools,
    starts: Records,
    goals: Records,
    limit: float,
) -> SearchState:
    """Spread from some footholds until the way to a goal is certain, or until all within `limit` has been found."""
    mesh = weighted_mesh.subdivision.mesh
    corner_count = len(mesh.x)
    state_count = corner_count + len(steiner_points.share) + len(starts)
    goal = Vec2(goals["x"].mean(), goals["y"].mean()) if len(goals) else Vec2(0.0, 0.0)
    goal_radius = float(np.hypot(goals["x"] - goal.x, goals["y"] - goal.y).max(initial=0))
    least_pace = weighted_mesh.least_pace if len(goals) else 0.0
    room = 4 * state_count + 20_000
    while True:
        search = SearchState(
            mesh=mesh,
            cost_model=weighted_mesh.cost_model,
            steiner_points=steiner_points,
            allowed=allowed,
            goals=goals,
            frontier=new_frontier(state_count, room, goal, goal_radius, least_pace),
            casts=np.empty(2 * room, CAST),
            pieces=np.empty(room, PIECE),
            turns=_untried_turns(corner_count),
            progress=_no_progress(limit),
        )
        _a_star(search, starts)
        if not search.frontier.counts["out_of_room"]:
            return search
        room *= 4  # A kernel cannot grow its arrays, so the search begins again with larger ones.


def cost_to_goal(search: SearchState) -> float:
    """The cost of the path that a finished search found. It is infinite if there was none."""
    return np.inf if search.progress["last_bend"] == NO_LABEL else float(search.progress["limit"])


def path_to_goal(search: SearchState) -> Floats:
    """That path as N × 2 lattice points: its start, its bends and its goal."""
    points = [(search.progress["goal_x"], search.progress["goal_y"])]
    number = search.progress["last_bend"]
    while number != NO_LABEL:
        label = search.frontier.labels[number]
        points.append((label["x"], label["y"]))
        number = label["parent"]
    return np.rint(np.array(points[::-1], np.float64))


def _untried_turns(corner_count: int) -> Records:
    turns = np.zeros(corner_count, TURN)
    turns["cost"] = turns["used"] = np.inf
    return turns


def _no_progress(limit: float) -> np.void:
    progress: np.void = np.zeros(1, PROGRESS)[0]
    progress["limit"] = limit
    progress["last_bend"] = NO_LABEL
    return progress


@kernel
def _a_star(search: SearchState, starts: Records) -> None:
    frontier = search.frontier
    progress = search.progress
    first_start_state = len(frontier.states) - len(starts)
    for number in range(len(starts)):
        start = starts[number]
        offer(frontier, first_start_state + number, start["corner"], NO_LABEL, position_of(start), sums_of(start))

    while frontier.counts["waiting"] > 0 and not frontier.counts["out_of_room"]:
        label = take(frontier)
        arrival = frontier.labels[label]
        if arrival["key"] > progress["limit"]:
            break  # Every label that is still waiting is dearer yet.
        state = arrival["state"]
        best = frontier.states[state]
        if arrival["cost"] > progress["limit"] or arrival["cost"] >= best["settled_cost"] - TIE:
            continue
        best["settled_cost"] = arrival["cost"]

        first_new_cast = progress["cast_count"]
        if is_corner_state(search.mesh, state):
            emit_from_corner(search, label)
        elif state < first_start_state:
            emit_from_steiner_point(search, label)
        else:
            emit_from_start(search, label)
        for cast in range(first_new_cast, progress["cast_count"]):
            follow_cast(search, search.casts[cast])

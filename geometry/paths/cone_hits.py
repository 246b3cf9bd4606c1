"""What a cone meets: corners, Steiner points and the goal. These are the edges of the graph that is searched."""

import numpy as np

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.paths.cones import expand_cone
from crestline.geometry.paths.cost_model import TIE, Sums, after_entering
from crestline.geometry.paths.frontier import improves_on, offer, position_of
from crestline.geometry.paths.search_state import SearchState, ViewCone, cone_of, state_of_steiner_point
from crestline.geometry.paths.steiner_points import first_point_from, has_points
from crestline.geometry.paths.subdivision import NO_CORNER, corner_point, first_corner, side_vector
from crestline.geometry.paths.vectors import Vec2, cross, distance, minus, norm, point_along

_EDGE_SLACK = 1e-12
"""A point this near a cone's edge is inside it, so that rounding loses nothing between two neighbouring cones.

It is an angle in radians for the goal, and a share of a side's length for a Steiner point.
"""


@inner
def follow_cast(search: SearchState, cast: np.void) -> None:
    """Offer the frontier everything that one cast meets."""
    label = cast["label"]
    piece_count = expand_cone(search, cast, search.progress["limit"])
    for number in range(piece_count):
        piece = search.pieces[number]
        side = piece["side"]
        sums = Sums(cast["cost"] + piece["climb"], cast["used"] + piece["climb"])
        if piece["new_corner"] != NO_CORNER:
            offer_corner(search, label, piece["new_corner"], sums)
        twin = search.mesh.twin[side]
        if has_points(search.steiner_points, twin):
            # The twin runs the other way, so its shares are counted from the other end.
            _offer_steiner_points(search, label, side, 1 - piece["exit_left"], 1 - piece["exit_right"], sums)
        for goal in range(len(search.goals)):
            if search.goals[goal]["corner"] == first_corner(side):
                _try_goal(search, label, piece, position_of(search.goals[goal]), sums)


@inlined
def offer_corner(search: SearchState, parent: int, corner: int, sums: Sums) -> None:
    """Offer the straight way from a label to a corner. `sums` has everything in it but the length of that way."""
    if not search.allowed[corner]:
        return
    mesh = search.mesh
    frontier = search.frontier
    at = corner_point(mesh, corner)
    length = distance(at, position_of(frontier.labels[parent]))
    arrival = _after_travel(sums, length, search.cost_model.pace[mesh.face[corner]])
    state = mesh.sector[corner]
    best = frontier.states[state]
    if improves_on(arrival, best) and arrival.cost < best["settled_cost"] - TIE:
        offer(frontier, state, corner, parent, at, arrival)


@inlined
def run_along(search: SearchState, label: int, side: int, sums: Sums) -> None:
    """Offer the ways that keep to this hand of a side, and cross it further on."""
    if has_points(search.steiner_points, search.mesh.twin[side]):
        _offer_steiner_points(search, label, side, 0.0, 1.0, sums)


@inner
def _offer_steiner_points(search: SearchState, parent: int, side: int, low: float, high: float, sums: Sums) -> None:
    """Offer the straight ways from a label out over a side, between the shares `low` and `high` of its twin."""
    mesh = search.mesh
    cost_model = search.cost_model
    frontier = search.frontier
    points = search.steiner_points
    limit = search.progress["limit"]
    origin = position_of(frontier.labels[parent])

    face = mesh.face[side]
    pace = cost_model.pace[face]
    level = cost_model.level[face]
    pool = cost_model.pool[face]

    twin = mesh.twin[side]
    beyond = mesh.face[twin]
    twin_start = corner_point(mesh, twin)
    twin_edge = side_vector(mesh, twin)

    for point in range(first_point_from(points, twin, low - _EDGE_SLACK), points.first[twin + 1]):
        share = points.share[point]
        if share > high + _EDGE_SLACK:
            break
        state = state_of_steiner_point(mesh, point)
        best = frontier.states[state]
        if sums.cost >= best["cost"] and sums.used >= best["used"]:
            continue  # It is beaten before it sets out, so the distance need not be measured.
        at = point_along(twin_start, twin_edge, share)
        arrival = _after_travel(sums, distance(at, origin), pace)
        crossed = after_entering(cost_model, level, pool, beyond, arrival)
        if crossed.cost <= limit and improves_on(crossed, best):
            offer(frontier, state, twin, parent, at, crossed)


@inlined
def _try_goal(search: SearchState, label: int, piece: np.void, goal: Vec2, sums: Sums) -> None:
    """Keep the way to a goal in a piece's triangle, if the piece holds the goal and the way is the cheapest yet."""
    to_goal = minus(goal, position_of(search.frontier.labels[label]))
    pace = search.cost_model.pace[search.mesh.face[piece["side"]]]
    arrival = _after_travel(sums, norm(to_goal), pace)
    if arrival.cost < search.progress["limit"] and is_in_cone(cone_of(piece), to_goal):
        search.progress["limit"] = arrival.cost
        search.progress["last_bend"] = label
        search.progress["goal_x"], search.progress["goal_y"] = goal


@inlined
def _after_travel(sums: Sums, length: float, pace: float) -> Sums:
    """The sums after a straight run. It costs nothing more until it has used up any toll that was paid."""
    used = sums.used + length * pace
    return Sums(max(sums.cost, used), used)


@inner
def is_in_cone(cone: ViewCone, direction: Vec2) -> bool:
    slack = _EDGE_SLACK * norm(direction)
    inside_right_edge = cross(cone.right, direction) >= -slack * norm(cone.right)
    inside_left_edge = cross(direction, cone.left) >= -slack * norm(cone.left)
    return inside_right_edge and inside_left_edge

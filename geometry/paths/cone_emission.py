r"""The cones that a label casts: the directions in which a cheapest path might go on from it.

From a start or a Steiner point a path may go any way into the triangle ahead. At a corner it must stay taut. If the
ground inside a turn is as cheap as the ground that the path is on, cutting the turn would be shorter, so no cone is
cast that way:

                       . straight ahead
          a left turn  .
          can be cut   .  a right turn wraps round
                       .  the wall, so it is cast
                corner +--------
                       ^########
                       |# wall #
                    parent

This is the pruning of a reduced visibility graph, extended to faces that differ in cost. It takes time in proportion
to the triangles round the corner, and it drops only paths that have a shortcut which is no dearer.
"""

import numpy as np

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.paths.cone_hits import offer_corner, run_along
from crestline.geometry.paths.cost_model import NO_POOL, TIE, Sums, after_entering, climb_cost
from crestline.geometry.paths.frontier import improves_on, position_of, sums_of
from crestline.geometry.paths.search_state import (
    SearchState,
    ViewCone,
    set_cone,
    state_of_steiner_point,
    steiner_point_of_state,
)
from crestline.geometry.paths.steiner_points import first_point_from
from crestline.geometry.paths.subdivision import (
    NO_CORNER,
    Triangulation,
    after,
    before,
    corner_point,
    next_round_point,
    side_vector,
)
from crestline.geometry.paths.vectors import Vec2, cross, minus, norm


@inlined
def emit_from_start(search: SearchState, label: int) -> None:
    """Cast through all three sides of the triangle that a start is in."""
    _cast_through_sides(search, label, 3)


@inlined
def emit_from_steiner_point(search: SearchState, label: int) -> None:
    """Go on from a point on a side that has just been crossed: along that side, and through the other two."""
    cost_model = search.cost_model
    arrival = search.frontier.labels[label]
    side = arrival["place"]
    face = search.mesh.face[side]
    face_behind = search.mesh.face[search.mesh.twin[side]]
    in_pool = cost_model.pool[face] != NO_POOL
    if not in_pool and _is_overtaken(search, arrival):
        return
    if in_pool or cost_model.pace[face] < cost_model.pace[face_behind]:
        run_along(search, label, side, sums_of(arrival))
    _cast_through_sides(search, label, 2)


@inlined
def emit_from_corner(search: SearchState, label: int) -> None:
    """Turn into each triangle round a corner that no barrier cuts off."""
    mesh = search.mesh
    arrival = search.frontier.labels[label]["place"]
    for anticlockwise in (True, False):
        _mark_turns(search, arrival, anticlockwise)
    for anticlockwise in (True, False):
        corner = arrival if anticlockwise else next_round_point(mesh, arrival, anticlockwise)
        while corner != NO_CORNER and search.turns[corner]["is_open"]:
            _turn_into(search, label, corner)
            _clear_marks(search.turns[corner])
            corner = next_round_point(mesh, corner, anticlockwise)


@inner
def _cast_through_sides(search: SearchState, label: int, side_count: int) -> None:
    """Cast through so many sides of a label's triangle, beginning with the side after its own."""
    arrival = search.frontier.labels[label]
    sums = sums_of(arrival)
    side = arrival["place"]
    for _ in range(side_count):
        side = after(side)
        _add_cast(search, label, side, _cone_through(search.mesh, side, position_of(arrival)), sums)
        for end in (side, after(side)):
            offer_corner(search, label, end, sums)


@inlined
def _is_overtaken(search: SearchState, arrival: np.void) -> bool:
    """Whether a way that is already in the face gets to a Steiner point for less than crossing into the face there.

    That way is known from the nearby Steiner point on the twin side, by which it leaves the face.
    """
    mesh = search.mesh
    cost_model = search.cost_model
    points = search.steiner_points
    side = arrival["place"]
    twin = mesh.twin[side]
    share_of_twin = 1 - points.share[steiner_point_of_state(mesh, arrival["state"])]
    last_on_twin = points.first[twin + 1] - 1
    nearby = min(first_point_from(points, twin, share_of_twin), last_on_twin)
    if nearby < points.first[twin]:
        return False

    face = mesh.face[side]
    rival_after_leaving = search.frontier.states[state_of_steiner_point(mesh, nearby)]["used"]
    rival = rival_after_leaving - climb_cost(cost_model, cost_model.level[face], mesh.face[twin])
    apart = abs(points.share[nearby] - share_of_twin) * norm(side_vector(mesh, side))
    return bool(rival + apart * cost_model.pace[face] < arrival["cost"] - TIE)


@inlined
def _mark_turns(search: SearchState, arrival: int, anticlockwise: bool) -> None:
    """Go one way round a point as far as a barrier, and mark each corner there as open.

    The turn into a corner can be cut on this hand if every triangle on the way round is in the zone that the path came
    by, and passing through them climbs no more than stepping straight into the corner does.
    """
    mesh = search.mesh
    cost_model = search.cost_model
    first_face = mesh.face[arrival]
    first_level = cost_model.level[first_face]
    level = first_level
    climb_round = 0.0
    in_one_zone = True
    corner = arrival
    while corner != NO_CORNER and cost_model.pace[mesh.face[corner]] < np.inf:
        face = mesh.face[corner]
        climb_round += climb_cost(cost_model, level, face)
        level = cost_model.level[face]
        in_one_zone = in_one_zone and cost_model.zone[face] == cost_model.zone[first_face]
        can_cut = in_one_zone and climb_round <= climb_cost(cost_model, first_level, face) + TIE

        turn = search.turns[corner]
        turn["is_open"] = True
        if anticlockwise:
            turn["can_cut_right"] = can_cut
        else:
            turn["can_cut_left"] = can_cut

        corner = next_round_point(mesh, corner, anticlockwise)
        if corner == arrival:
            break


@inlined
def _clear_marks(turn: np.void) -> None:
    turn["is_open"] = False
    turn["can_cut_right"] = False
    turn["can_cut_left"] = False


@inner
def _turn_into(search: SearchState, label: int, corner: int) -> None:
    """Go on from a label into one corner at the same point: along its two sides, and across its triangle."""
    mesh = search.mesh
    cost_model = search.cost_model
    arrival = search.frontier.labels[label]
    turn = search.turns[corner]
    face_behind = mesh.face[arrival["place"]]
    level = cost_model.level[face_behind]
    pool = cost_model.pool[face_behind]
    sums = after_entering(cost_model, level, pool, mesh.face[corner], sums_of(arrival))
    if sums.cost > search.progress["limit"] or not improves_on(sums, turn):
        return
    turn["cost"], turn["used"] = sums

    for neighbour in (after(corner), before(corner)):
        offer_corner(search, label, neighbour, sums)
    for side in (corner, before(corner)):
        run_along(search, label, side, sums)

    far_side = after(corner)
    at = position_of(arrival)
    ahead = minus(at, position_of(search.frontier.labels[arrival["parent"]]))
    cone = _taut_part(_cone_through(mesh, far_side, at), ahead, turn)
    _add_cast(search, label, far_side, cone, sums)


@inlined
def _taut_part(cone: ViewCone, ahead: Vec2, turn: np.void) -> ViewCone:
    """The part of a cone that is left when the turns that can be cut are taken out. It may have no width."""
    nothing = ViewCone(ahead, ahead)
    right_edge_turn = cross(ahead, cone.right)  # Each is positive for a turn to the left.
    left_edge_turn = cross(ahead, cone.left)
    if turn["can_cut_right"] and turn["can_cut_left"]:
        return nothing
    if turn["can_cut_right"]:
        if right_edge_turn <= 0 and left_edge_turn <= 0:
            return nothing
        if right_edge_turn < 0:
            return ViewCone(ahead, cone.left)
    if turn["can_cut_left"]:
        if right_edge_turn >= 0 and left_edge_turn >= 0:
            return nothing
        if left_edge_turn > 0:
            return ViewCone(cone.right, ahead)
    return cone


@inlined
def _cone_through(mesh: Triangulation, side: int, apex: Vec2) -> ViewCone:
    """The cone that just takes in a whole side."""
    return ViewCone(minus(corner_point(mesh, side), apex), minus(corner_point(mesh, after(side)), apex))


@inlined
def _add_cast(search: SearchState, label: int, side: int, cone: ViewCone, sums: Sums) -> None:
    """Record a cone for the search to follow, unless it has no width."""
    if cross(cone.right, cone.left) <= 0:
        return
    count = search.progress["cast_count"]
    if count == len(search.casts):
        search.frontier.counts["out_of_room"] = True
        return
    cast = search.casts[count]
    cast["label"] = label
    cast["side"] = side
    set_cone(cast, cone)
    cast["cost"], cast["used"] = sums
    search.progress["cast_count"] = count + 1

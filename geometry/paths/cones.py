r"""Finding all that can be reached from a point in a straight line, by triangular expansion.

A cone leaves its triangle through a window on one side. In the next triangle, the far corner lies to one hand of the
cone, which then goes on whole, or inside it, which splits it in two:

              far corner
          \      /|\      /
           \    / | \    /
            \  /  |  \  /          two pieces, which leave by different sides
             \/   |   \/
             /\   |   /\
            +--[window]-+
                \ | /
                 apex

A cone stops at the edge of its zone, since a cheapest path may bend there. It also stops where it costs too much, or
where a cheaper way is already known. Each piece takes constant time. No line is dropped that could be part of a
cheapest path within the limit.
"""

from typing import NamedTuple

import numpy as np

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.paths.cost_model import NO_POOL, TIE, climb_cost
from crestline.geometry.paths.frontier import Records, position_of
from crestline.geometry.paths.search_state import SearchState, ViewCone, cone_of, set_cone
from crestline.geometry.paths.subdivision import NO_CORNER, Triangulation, after, before, corner_point, side_vector
from crestline.geometry.paths.vectors import Vec2, cross, dot, minus, norm, point_along


class _ConeWindow(NamedTuple):
    """The stretch of a side through which a piece leaves its triangle."""

    start: Vec2
    """The start of the side, measured from the cone's apex."""
    edge: Vec2
    """From the start of the side to its end, which is from right to left as the apex sees it."""
    right: float
    left: float
    """The shares of the side's length at which the window begins and ends."""


@inner
def expand_cone(search: SearchState, cast: np.void, limit: float) -> int:
    """Fill `search.pieces` with the pieces of one cast, as far as a limit on cost, and return how many there are."""
    mesh = search.mesh
    cost_model = search.cost_model
    pieces = search.pieces
    apex = position_of(search.frontier.labels[cast["label"]])
    first_face = mesh.face[cast["side"]]
    pace = cost_model.pace[first_face]
    zone = cost_model.zone[first_face]
    in_pool = cost_model.pool[first_face] != NO_POOL
    used = cast["used"]

    _aim_piece(pieces[0], cast["side"], cone_of(cast), NO_CORNER)
    _enter_piece(pieces[0], 0.0, apex.y, apex.y)
    count = 1
    followed = 0
    while followed < count:
        piece = pieces[followed]
        followed += 1
        side = piece["side"]
        window = _window(mesh, side, apex, cone_of(piece))
        piece["exit_right"], piece["exit_left"] = window.right, window.left

        twin = mesh.twin[side]
        beyond = mesh.face[twin]
        if cost_model.zone[beyond] != zone or not search.allowed[twin]:
            continue
        climb = piece["climb"] + climb_cost(cost_model, cost_model.level[mesh.face[side]], beyond)
        if _is_out_of_reach(window, (limit - used - climb) / pace):
            continue
        if not in_pool and _has_cheaper_way(mesh, search.frontier.states, twin, window, used + climb, pace):
            continue
        if count + 2 > len(pieces):
            search.frontier.counts["out_of_room"] = True
            return 0

        first_new = count
        count = _pass_far_corner(mesh, pieces, count, twin, apex, cone_of(piece))
        start_y = apex.y + window.start.y
        right_y = start_y + window.right * window.edge.y
        left_y = start_y + window.left * window.edge.y
        for new in range(first_new, count):
            _enter_piece(pieces[new], climb, right_y, left_y)
    return count


@inlined
def _window(mesh: Triangulation, side: int, apex: Vec2, cone: ViewCone) -> _ConeWindow:
    start = minus(corner_point(mesh, side), apex)
    edge = side_vector(mesh, side)
    right = _share_met(start, edge, cone.right, 0.0)
    left = _share_met(start, edge, cone.left, 1.0)
    return _ConeWindow(start, edge, right, left)


@inlined
def _share_met(start: Vec2, edge: Vec2, ray: Vec2, if_missed: float) -> float:
    """How far along an edge a ray from the apex meets it, from 0 to 1."""
    approach = cross(ray, edge)
    if approach <= 0:
        return if_missed
    return min(max(cross(start, ray) / approach, 0.0), 1.0)


@inlined
def _is_out_of_reach(window: _ConeWindow, reach: float) -> bool:
    """Whether all of a window is further from the apex than `reach`."""
    foot_of_perpendicular = -dot(window.start, window.edge) / dot(window.edge, window.edge)
    nearest_share = min(max(foot_of_perpendicular, window.right), window.left)
    nearest = point_along(window.start, window.edge, nearest_share)
    return reach < 0 or dot(nearest, nearest) > reach * reach


@inlined
def _has_cheaper_way(
    mesh: Triangulation, states: Records, twin: int, window: _ConeWindow, paid: float, pace: float
) -> bool:
    """Whether all of a window is reached more cheaply by walking along its side from one end.

    If that is a cheaper way to the window's further edge, the triangle inequality makes it cheaper for all of it.
    """
    whole_side = norm(window.edge) * pace
    by_side_to_left = states[mesh.sector[after(twin)]]["cost"] + window.left * whole_side
    if by_side_to_left < paid - TIE + pace * norm(point_along(window.start, window.edge, window.left)):
        return True
    by_side_to_right = states[mesh.sector[twin]]["cost"] + (1 - window.right) * whole_side
    return bool(by_side_to_right < paid - TIE + pace * norm(point_along(window.start, window.edge, window.right)))


@inlined
def _pass_far_corner(mesh: Triangulation, pieces: Records, count: int, entry: int, apex: Vec2, cone: ViewCone) -> int:
    """Add the one or two pieces that a cone makes in the triangle that it enters, and return the new count."""
    far_corner = before(entry)
    right_side = after(entry)
    left_side = far_corner  # A side has the number of the corner at which it starts.
    to_corner = minus(corner_point(mesh, far_corner), apex)
    inside_right_edge = cross(cone.right, to_corner)
    inside_left_edge = cross(to_corner, cone.left)
    if inside_right_edge <= 0:
        _aim_piece(pieces[count], left_side, cone, far_corner if inside_right_edge == 0 else NO_CORNER)
        return count + 1
    if inside_left_edge <= 0:
        _aim_piece(pieces[count], right_side, cone, far_corner if inside_left_edge == 0 else NO_CORNER)
        return count + 1
    _aim_piece(pieces[count], right_side, ViewCone(cone.right, to_corner), far_corner)
    _aim_piece(pieces[count + 1], left_side, ViewCone(to_corner, cone.left), NO_CORNER)
    return count + 2


@inlined
def _aim_piece(piece: np.void, side: int, cone: ViewCone, new_corner: int) -> None:
    """Record where a piece is going."""
    piece["side"] = side
    set_cone(piece, cone)
    piece["new_corner"] = new_corner


@inlined
def _enter_piece(piece: np.void, climb: float, right_y: float, left_y: float) -> None:
    """Record how a piece came into its triangle."""
    piece["climb"] = climb
    piece["entry_right_y"], piece["entry_left_y"] = right_y, left_y

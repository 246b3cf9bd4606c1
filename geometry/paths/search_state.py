"""All that the kernels of one search read and write. They may not allocate, so it is made for them in advance."""

from typing import NamedTuple

import numpy as np

from crestline.geometry.backend.compiling import inlined
from crestline.geometry.paths.cost_model import CostModel
from crestline.geometry.paths.frontier import Frontier, Records
from crestline.geometry.paths.steiner_points import SteinerPoints
from crestline.geometry.paths.subdivision import Triangulation
from crestline.geometry.paths.vectors import Vec2
from crestline.geometry.primitives.lattice import Bools


class ViewCone(NamedTuple):
    """The straight lines from one point that lie between two directions, as they are seen from that point."""

    right: Vec2
    left: Vec2


_CONE = [("right_x", np.float64), ("right_y", np.float64), ("left_x", np.float64), ("left_y", np.float64)]

CAST = np.dtype(
    [
        ("label", np.int64),  # The label at its apex.
        ("side", np.int64),  # The side by which it leaves its first triangle.
        *_CONE,
        ("cost", np.float64),  # The sums at its apex, once its first triangle has been entered.
        ("used", np.float64),
    ],
    align=True,
)
"""A cone that a label has cast."""

PIECE = np.dtype(
    [
        ("side", np.int64),  # The side by which it leaves its triangle.
        *_CONE,
        ("climb", np.float64),  # The cost of the levels gained since the apex.
        ("new_corner", np.int64),  # The end of that side that the cone first meets in this piece, or NO_CORNER.
        ("entry_right_y", np.float64),  # How far north its two edges enter the triangle.
        ("entry_left_y", np.float64),
        ("exit_right", np.float64),  # The shares of the side's length at which its two edges leave.
        ("exit_left", np.float64),
    ],
    align=True,
)
"""The part of a cone that lies in one triangle and leaves it by one side."""

TURN = np.dtype(
    [
        ("cost", np.float64),  # The sums with which a path last turned into this corner.
        ("used", np.float64),
        ("is_open", np.bool_),  # These three are marks that `cone_emission` makes and clears for each label.
        ("can_cut_right", np.bool_),
        ("can_cut_left", np.bool_),
    ],
    align=True,
)
"""What is known about turning into one corner of a triangle."""

PROGRESS = np.dtype(
    [
        ("limit", np.float64),  # No dearer path is of interest. It falls each time that the goal is reached.
        ("last_bend", np.int64),  # The label from which the goal was reached most cheaply, or NO_LABEL.
        ("goal_x", np.float64),  # Where it was reached.
        ("goal_y", np.float64),
        ("cast_count", np.int64),
    ],
    align=True,
)


class SearchState(NamedTuple):
    """States are numbered in three runs: one for each corner, then the Steiner points, then the starts."""

    mesh: Triangulation
    cost_model: CostModel
    steiner_points: SteinerPoints
    allowed: Bools
    """By corner: whether a path may enter its triangle."""
    goals: Records
    """The goal's footholds."""
    frontier: Frontier
    casts: Records
    """Every cone cast so far. They are kept so that the ground that they cover can be drawn."""
    pieces: Records
    """The pieces of the cone that was followed last."""
    turns: Records
    """By corner."""
    progress: np.void


@inlined
def state_of_steiner_point(mesh: Triangulation, point: int) -> int:
    return len(mesh.x) + point


@inlined
def steiner_point_of_state(mesh: Triangulation, state: int) -> int:
    return state - len(mesh.x)


@inlined
def is_corner_state(mesh: Triangulation, state: int) -> bool:
    return state < len(mesh.x)


@inlined
def cone_of(record: np.void) -> ViewCone:
    """The cone of a cast or a piece."""
    return ViewCone(Vec2(record["right_x"], record["right_y"]), Vec2(record["left_x"], record["left_y"]))


@inlined
def set_cone(record: np.void, cone: ViewCone) -> None:
    record["right_x"], record["right_y"] = cone.right
    record["left_x"], record["left_y"] = cone.left

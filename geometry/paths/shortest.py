"""The cheapest path between two points, at any angle, by refining Steiner points from coarse to fine.

A first search over the whole mesh chooses the way round the obstacles. Up to three more keep to a corridor about that
path, with the Steiner points packed ever more closely at its bends. Last, the bends that gain nothing are straightened
by the Douglas-Peucker algorithm.

The first search takes most of the time on a large mesh. A later one is kept only if it is cheaper. Among barriers and
levels alone the path is the cheapest there is. Where paces differ the spacings are chosen to bring it within 0.5% of
the cheapest, which is tested against a dense graph and is not proved.
"""

import math

import numpy as np
import shapely

from crestline.geometry.paths.pricing import price
from crestline.geometry.paths.search import bends_to_goal, cost_to_goal, run_search
from crestline.geometry.paths.steiner_points import Spacing, steiner_points_on
from crestline.geometry.paths.subdivision import lines_of
from crestline.geometry.paths.weighted_mesh import WeightedMesh
from crestline.geometry.primitives.lattice import INCH, WELD, Floats

_FIRST_GAP, _FIRST_GROWTH = 0.003, 0.025
"""The first search's Steiner points are this share of the distance apart at either end, and spread out from there."""

_FINER = (1 / 2, 1 / 16, 1 / 256)
_FINE_GROWTH = 0.2
"""Each later search has this share of the first gap at each bend of the path so far."""

_TIDYING = (INCH / 20, INCH / 500, 1.0)
_TIDY_LENGTH, _TIDY_COST = 1e-3, 1e-6
"""Bends this slight are straightened, if that changes the length and the cost by no more than these shares."""


def cheapest_path(weighted_mesh: WeightedMesh, start: Floats, goal: Floats, *, rough: bool = False) -> Floats | None:
    """N × 2 lattice points from `start` to `goal`, or None if there is no way. A `rough` path is not refined."""
    starts = weighted_mesh.footholds(start)
    goals = weighted_mesh.footholds(goal)
    if not len(starts) or not len(goals):
        return None
    straight = np.array([start, goal])
    distance = math.dist(start, goal)
    if distance <= WELD:
        return straight

    subdivision = weighted_mesh.subdivision
    gap = max(distance * _FIRST_GAP, WELD)
    points = steiner_points_on(subdivision.mesh, weighted_mesh.bending, straight, Spacing(gap, _FIRST_GROWTH))
    everywhere = np.ones(len(weighted_mesh.bending), bool)
    search = run_search(weighted_mesh, points, everywhere, starts, goals, np.inf)
    cost = cost_to_goal(search)
    if cost == np.inf:
        return None
    path = np.vstack([start, bends_to_goal(search), goal])
    if rough:
        return np.asarray(np.rint(path))

    # The first search's gaps are widest halfway along the path. The corridor allows for about one and a half of those.
    corridor_width = gap + _FIRST_GROWTH * shapely.linestrings(path).length * 0.75
    corridor = subdivision.sides_near(lines_of(path), corridor_width)
    bending_in_corridor = weighted_mesh.bending & corridor
    if bending_in_corridor.any():
        for share in _FINER:
            spacing = Spacing(max(gap * share, 2 * WELD), _FINE_GROWTH)
            points = steiner_points_on(subdivision.mesh, bending_in_corridor, path, spacing)
            search = run_search(weighted_mesh, points, corridor, starts, goals, cost)
            if cost_to_goal(search) < cost:
                cost = cost_to_goal(search)
                path = np.vstack([start, bends_to_goal(search), goal])
    return _straightened(weighted_mesh, np.rint(path), cost)


def _straightened(weighted_mesh: WeightedMesh, path: Floats, cost: float) -> Floats:
    """The same path without the bends that gain nothing. The boldest simplification is tried first."""
    line = shapely.linestrings(path)
    points_last_tried = 0
    for tolerance in (np.inf, *_TIDYING):
        straighter = shapely.simplify(line, tolerance, preserve_topology=False)
        points: Floats = shapely.get_coordinates(straighter)
        is_new = points_last_tried < len(points) < len(path)
        is_slight = straighter.length > line.length * (1 - _TIDY_LENGTH)
        if is_new and is_slight and price(weighted_mesh, points).cost <= cost * (1 + _TIDY_COST):
            return points
        points_last_tried = len(points)
    return path

"""The cheapest path between two points, at any angle, by refining Steiner points from coarse to fine.

A first search over the whole mesh chooses the way round the obstacles. Up to three more keep to a corridor about that
path, with the Steiner points packed ever more closely at its bends. Last, the bends that gain nothing are straightened
by the Douglas-Peucker algorithm.

The first search takes most of the time on a large mesh. A later one is kept only if it is cheaper. Among barriers and
levels alone the path is the cheapest there is. Where paces differ the spacings are chosen to bring it within 0.5% of
the cheapest, which is tested against a dense graph and is not proved.
"""

import numpy as np
import shapely

from crestline.geometry.paths.pricing import price
from crestline.geometry.paths.search import cost_to_goal, path_to_goal, run_search
from crestline.geometry.paths.steiner_points import Spacing, steiner_points_on
from crestline.geometry.paths.subdivision import lines_of
from crestline.geometry.paths.weighted_mesh import Outset, WeightedMesh
from crestline.geometry.primitives.lattice import INCH, WELD, Floats

_FIRST_GAP, _FIRST_GROWTH = 0.003, 0.025
"""The first search's Steiner points are this share of the distance apart at either end, and spread out from there."""

_FINER = (1 / 2, 1 / 16, 1 / 256)
_FINE_GROWTH = 0.2
"""Each later search has this share of the first gap at each bend of the path so far."""

_TIDYING = (INCH / 20, INCH / 500, 1.0)
_TIDY_LENGTH, _TIDY_COST = 1e-3, 1e-6
"""Bends this slight are straightened, if that changes the length and the cost by no more than these shares."""


def cheapest_path(weighted_mesh: WeightedMesh, outset: Outset, ends: Floats, *, rough: bool = False) -> Floats | None:
    """N × 2 lattice points from an `outset` to any of some `ends`, or None if there is no way.

    A `rough` path is not refined.
    """
    ends = ends.reshape(-1, 2)
    starts = weighted_mesh.footholds(*outset)
    goals = weighted_mesh.footholds(ends)
    if not len(starts) or not len(goals):
        return None
    apart = np.linalg.norm(outset.points[:, None] - ends, axis=2)
    first, last = np.unravel_index(apart.argmin(), apart.shape)
    straight, distance = np.array([outset.points[first], ends[last]]), apart[first, last]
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
    path = path_to_goal(search)
    if rough:
        return _with_true_ends(path, outset.points, ends)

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
                path = path_to_goal(search)
    path = _with_true_ends(path, outset.points, ends)
    cost_before = np.broadcast_to(outset.costs, len(outset.points))[_nearest(outset.points, path[0])]
    return _straightened(weighted_mesh, path, cost - cost_before - outset.paid, outset.paid)


def _with_true_ends(path: Floats, starts: Floats, ends: Floats) -> Floats:
    """A path between two footholds, as one between the points that they stand for."""
    return np.vstack([starts[_nearest(starts, path[0])], path[1:-1], ends[_nearest(ends, path[-1])]])


def _nearest(points: Floats, to: Floats) -> int:
    return int(np.hypot(*(points - to).T).argmin())


def _straightened(weighted_mesh: WeightedMesh, path: Floats, cost: float, paid: float) -> Floats:
    """The same path without the bends that gain nothing. The boldest simplification is tried first."""
    line = shapely.linestrings(path)
    points_last_tried = 0
    for tolerance in (np.inf, *_TIDYING):
        straighter = shapely.simplify(line, tolerance, preserve_topology=False)
        points: Floats = shapely.get_coordinates(straighter)
        is_new = points_last_tried < len(points) < len(path)
        is_slight = straighter.length > line.length * (1 - _TIDY_LENGTH)
        if is_new and is_slight and price(weighted_mesh, points, paid).cost <= cost * (1 + _TIDY_COST):
            return points
        points_last_tried = len(points)
    return path

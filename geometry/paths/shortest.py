"""The cheapest path between two points, at any angle."""

import math

import numpy as np
import shapely

from crestline.geometry.paths.pricing import price
from crestline.geometry.paths.search import search
from crestline.geometry.paths.steiner_points import Spacing, stations_on
from crestline.geometry.paths.subdivision import lines_of
from crestline.geometry.paths.weighted_mesh import WeightedMesh
from crestline.geometry.primitives.lattice import INCH, WELD, Floats

_FIRST_GAP, _FIRST_GROWTH = 0.003, 0.025
"""The first search's stations: this share of the distance apart at either end, and further apart away from them."""

_FINER = (1 / 2, 1 / 16, 1 / 256)
_FINE_GROWTH = 0.2
"""Each later search keeps near the path so far, with this share of the first gap at each of its bends."""

_TIDYING = (INCH / 20, INCH / 500, 1.0)
_TIDY_LENGTH, _TIDY_COST = 1e-3, 1e-6
"""Bends this slight are straightened, if that changes the length and the cost by no more than these shares."""


def cheapest_path(chart: WeightedMesh, start: Floats, goal: Floats, *, rough: bool = False) -> Floats | None:
    """N × 2 lattice points from `start` to `goal`, or None if there is no way. A `rough` one comes sooner."""
    starts, goals = chart.footholds(start), chart.footholds(goal)
    if not len(starts) or not len(goals):
        return None
    path, distance = np.array([start, goal]), math.dist(start, goal)
    if distance <= WELD:
        return path
    plan, gap = chart.plan, max(distance * _FIRST_GAP, WELD)
    stations = stations_on(plan.mesh, chart.bending, path, Spacing(gap, _FIRST_GROWTH))
    found = search(chart, stations, np.ones(len(chart.bending), bool), starts, goals, np.inf)
    if found.cost == np.inf:
        return None
    cost, path = found.cost, np.vstack([start, found.bends(), goal])
    if rough:
        return np.asarray(np.rint(path))
    corridor = plan.sides_near(lines_of(path), gap + _FIRST_GROWTH * shapely.linestrings(path).length * 0.75)
    for share in _FINER if (chart.bending & corridor).any() else ():
        spacing = Spacing(max(gap * share, 2 * WELD), _FINE_GROWTH)
        stations = stations_on(plan.mesh, chart.bending & corridor, path, spacing)
        found = search(chart, stations, corridor, starts, goals, cost)
        if found.cost < cost:
            cost, path = found.cost, np.vstack([start, found.bends(), goal])
    return _tidied(chart, np.rint(path), cost)


def _tidied(chart: WeightedMesh, path: Floats, cost: float) -> Floats:
    """The same path without the bends that gain nothing."""
    line, tried = shapely.linestrings(path), 0
    for tolerance in (np.inf, *_TIDYING):
        straighter = shapely.simplify(line, tolerance, preserve_topology=False)
        simpler: Floats = shapely.get_coordinates(straighter)
        slight = straighter.length > line.length * (1 - _TIDY_LENGTH)
        if slight and tried < len(simpler) < len(path) and price(chart, simpler).cost <= cost * (1 + _TIDY_COST):
            return simpler
        tried = len(simpler)
    return path

"""The ground that can be reached from a point within a budget: an isochrone.

One search with no goal runs out to the greatest budget, and keeps every cone that it casts. The ground within a budget
is the union of those cones, each cut off where the budget runs out. A union of so many thin polygons would be slow, so
they are painted onto rows (`scan_conversion`), and one outline is traced round the result (`spans`).

Beyond the search, the cost is the number of rows that each piece of a cone crosses. The region never overlaps a
barrier. Its edge is sampled at the rows, so a crack that lies between two rows can be missed.
"""

import math
from collections.abc import Sequence

import numpy as np
import shapely

from crestline.geometry.paths.cost_model import TIE
from crestline.geometry.paths.scan_conversion import paint_reached_ground
from crestline.geometry.paths.search import run_search
from crestline.geometry.paths.search_state import SearchState
from crestline.geometry.paths.spans import Spans, outline
from crestline.geometry.paths.steiner_points import Spacing, SteinerPoints, steiner_points_on
from crestline.geometry.paths.thinning import spare_states
from crestline.geometry.paths.weighted_mesh import FOOTHOLD, Outset, WeightedMesh
from crestline.geometry.primitives.lattice import INCH, Floats, Shape
from crestline.geometry.primitives.outlines import areas

_SPACING = Spacing(least=INCH / 500, growth=0.05, most=INCH / 16)
_MOST_STEINER_POINTS = 30_000
"""Beyond this many, as on a long journey over a vast table, they are set further apart."""

_ROW_GAP = INCH / 50
_LEAST_ROWS, _MOST_ROWS = 200, 10_000
"""Rows are closer for a tiny region, and further apart for a vast one."""


def within_budgets(weighted_mesh: WeightedMesh, outset: Outset, budgets: Sequence[float]) -> list[Shape]:
    """For each budget, the region that costs no more to reach."""
    limit = max(budgets) + outset.paid + TIE
    search = run_search(
        weighted_mesh,
        _steiner_points_within(weighted_mesh, outset.points, limit),
        allowed=np.ones(len(weighted_mesh.bending), bool),
        starts=weighted_mesh.footholds(*outset),
        goals=np.empty(0, FOOTHOLD),
        limit=limit,
    )
    return [_region(weighted_mesh, search, outset.points, budget + outset.paid + TIE) for budget in budgets]


def _steiner_points_within(weighted_mesh: WeightedMesh, starts: Floats, limit: float) -> SteinerPoints:
    """Points on the sides that could be reached at the least pace."""
    subdivision = weighted_mesh.subdivision
    radius = min(limit / weighted_mesh.least_pace, math.hypot(subdivision.width, subdivision.height))
    sides = subdivision.sides_near(shapely.points(starts), radius) & weighted_mesh.bending
    edges = subdivision.ends[sides] - subdivision.starts[sides]
    total_length = np.hypot(*edges.T).sum()
    spacing = _SPACING._replace(most=max(_SPACING.most, total_length / _MOST_STEINER_POINTS))
    return steiner_points_on(subdivision.mesh, sides, starts, spacing)


def _region(weighted_mesh: WeightedMesh, search: SearchState, starts: Floats, budget: float) -> Shape:
    subdivision = weighted_mesh.subdivision
    spans = _painted_rows(weighted_mesh, search, starts[:, 1], budget)
    region = areas(outline(spans).intersection(shapely.box(0, 0, subdivision.width, subdivision.height)))
    return areas(region.difference(weighted_mesh.barred))


def _painted_rows(weighted_mesh: WeightedMesh, search: SearchState, start_ys: Floats, budget: float) -> Spans:
    """The reached ground, on rows that leave an empty one at either end."""
    north_edge = weighted_mesh.subdivision.height
    radius = budget / weighted_mesh.least_pace
    height = min(2 * radius + np.ptp(start_ys), north_edge)
    gap = max(min(_ROW_GAP, height / _LEAST_ROWS), height / _MOST_ROWS, 1.0)
    south = (max(start_ys.min() - radius, 0) // gap - 1) * gap
    north = min(start_ys.max() + radius, north_edge)
    row_count = int((north - south) / gap) + 3

    spare = spare_states(search, budget, gap / 4)
    room = 64
    while True:
        spans = Spans(south, gap, np.empty((row_count, room)), np.zeros(row_count, np.int64))
        if paint_reached_ground(search, spare, spans, budget):
            return spans
        room *= 4

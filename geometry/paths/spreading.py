"""The ground that can be reached from a point within a budget."""

import math
from collections.abc import Sequence

import numpy as np
import shapely

from crestline.geometry.backend.compiling import inner, kernel
from crestline.geometry.paths import cones
from crestline.geometry.paths.cone_hits import CASTS, ConeScratch, pieces_of
from crestline.geometry.paths.cones import norm
from crestline.geometry.paths.cost_model import TIE, CostModel
from crestline.geometry.paths.frontier import STATE, Frontier, X, Y
from crestline.geometry.paths.search import Found, search
from crestline.geometry.paths.spans import Spans, cover, outline
from crestline.geometry.paths.steiner_points import Spacing, Stations, stations_on
from crestline.geometry.paths.subdivision import Triangulation, after, before
from crestline.geometry.paths.thinning import spare_states
from crestline.geometry.paths.weighted_mesh import WeightedMesh
from crestline.geometry.primitives.lattice import INCH, Bools, Floats, Shape
from crestline.geometry.primitives.outlines import areas

_SPACING = Spacing(least=INCH / 500, growth=0.05, most=INCH / 16)
_MOST_STATIONS = 30_000
"""Beyond this many, as on a long journey over a vast table, they are set further apart."""

_ROW_GAP = INCH / 50
_LEAST_ROWS, _MOST_ROWS = 200, 10_000
"""Rows are closer for a tiny region, and further apart for a vast one."""


def within_budgets(chart: WeightedMesh, start: Floats, budgets: Sequence[float]) -> list[Shape]:
    """For each budget, the region that costs no more."""
    plan, limit = chart.plan, max(budgets) + TIE
    radius = min(limit / chart.least_pace, math.hypot(plan.width, plan.height))
    sides = plan.sides_near([shapely.points(start)], radius) & chart.bending
    length = np.hypot(*(plan.ends[sides] - plan.starts[sides]).T).sum()
    spacing = _SPACING._replace(most=max(_SPACING.most, length / _MOST_STATIONS))
    stations = stations_on(plan.mesh, sides, start[None], spacing)
    found = search(chart, stations, np.ones(len(sides), bool), chart.footholds(start), np.empty((0, 5)), limit)
    return [_region(chart, stations, found, start, budget + TIE) for budget in budgets]


def _region(chart: WeightedMesh, stations: Stations, found: Found, start: Floats, budget: float) -> Shape:
    plan, radius = chart.plan, budget / chart.least_pace
    height = min(2 * radius, plan.height)
    gap = max(min(_ROW_GAP, height / _LEAST_ROWS), height / _MOST_ROWS, 1.0)
    spare = spare_states(plan.mesh, chart.tariff, stations, found.front, budget, gap / 4)
    south = (max(start[1] - radius, 0) // gap - 1) * gap
    rows, room = int((min(start[1] + radius, plan.height) - south) / gap) + 3, 64
    while True:
        spans = Spans(south, gap, np.empty((rows, room)), np.zeros(rows, np.int64))
        if _paint(plan.mesh, chart.tariff, found.front, found.work, spare, spans, budget):
            break
        room *= 4
    region = areas(outline(spans).intersection(shapely.box(0, 0, plan.width, plan.height)))
    return areas(region.difference(chart.barred))


@kernel
def _paint(
    mesh: Triangulation,
    tariff: CostModel,
    front: Frontier,
    work: ConeScratch,
    spare: Bools,
    spans: Spans,
    budget: float,
) -> bool:
    """Cover what each cast reaches, but a triangle that is reached all over only once. False if out of room."""
    fits, pieces, whole = True, work.pieces, np.zeros(len(mesh.x), np.bool_)
    for first in range(0, len(mesh.x), 3):
        if _wholly_reached(mesh, tariff, front, first, budget):
            whole[first] = True
            fits &= _cover_piece(mesh, spans, first, 0.0, 0.0, np.inf, 0.0, 0.0, 0.0, 0.0, -np.inf, np.inf)
    for cast in range(int(work.status[CASTS])):
        label, cost, used = int(work.casts[cast, 0]), work.casts[cast, 6], work.casts[cast, 7]
        if cost > budget or spare[front.links[label, STATE]]:
            continue
        x, y = front.sums[label, X], front.sums[label, Y]
        for row in range(pieces_of(mesh, tariff, front, work, cast, budget)):
            side, climb = int(pieces[row, cones.SIDE]), pieces[row, cones.CLIMB]
            if whole[side - side % 3] or cost + climb > budget:
                continue
            radius, rise = (budget - used - climb) / tariff.pace[mesh.face[side]], mesh.y[after(side)] - mesh.y[side]
            y1, y2 = mesh.y[side] + rise * pieces[row, cones.FROM], mesh.y[side] + rise * pieces[row, cones.TO]
            y3, y4 = pieces[row, cones.ENTRY_Y1], pieces[row, cones.ENTRY_Y2]
            rx, ry = pieces[row, cones.RIGHT_X], pieces[row, cones.RIGHT_Y]
            lx, ly = pieces[row, cones.LEFT_X], pieces[row, cones.LEFT_Y]
            south, north = min(y1, y2, y3, y4), max(y1, y2, y3, y4)
            fits &= _cover_piece(mesh, spans, side, x, y, radius, rx, ry, lx, ly, south, north)
    return fits


@inner
def _wholly_reached(mesh: Triangulation, tariff: CostModel, front: Frontier, first: int, budget: float) -> bool:
    for corner in range(first, first + 3):
        x, y, state = mesh.x[corner], mesh.y[corner], mesh.sector[corner]
        one, other = after(corner), before(corner)
        span = max(norm(mesh.x[one] - x, mesh.y[one] - y), norm(mesh.x[other] - x, mesh.y[other] - y))
        if max(front.cost[state], front.used[state] + span * tariff.pace[mesh.face[corner]]) <= budget:
            return True
    return False


@inner
def _cover_piece(
    mesh: Triangulation,
    spans: Spans,
    side: int,
    x: float,
    y: float,
    radius: float,
    rx: float,
    ry: float,
    lx: float,
    ly: float,
    south: float,
    north: float,
) -> bool:
    """Cover the part of a side's triangle that is in a cone from (x, y) and within a radius, between two heights."""
    ax, ay = mesh.x[side] - x, mesh.y[side] - y
    bx, by = mesh.x[after(side)] - x, mesh.y[after(side)] - y
    cx, cy = mesh.x[before(side)] - x, mesh.y[before(side)] - y
    south, north = max(south, y - radius, y + min(ay, by, cy)), min(north, y + radius, y + max(ay, by, cy))
    edges = (
        _edge(ax, ay, bx - ax, by - ay),
        _edge(bx, by, cx - bx, cy - by),
        _edge(cx, cy, ax - cx, ay - cy),
        _edge(0.0, 0.0, rx, ry),
        _edge(0.0, 0.0, -lx, -ly),
    )
    fits = True
    first, last = (
        math.ceil((south - spans.south) / spans.gap - 0.5),
        math.floor((north - spans.south) / spans.gap - 0.5),
    )
    for row in range(max(first, 1), min(last + 1, len(spans.counts) - 1)):
        up = spans.south + (row + 0.5) * spans.gap - y
        east = math.sqrt(max(radius * radius - up * up, 0.0))
        west = -east
        for from_x, from_y, rise, slope in edges:  # The piece is on the left of each.
            if rise > 0:
                east = min(east, from_x + (up - from_y) * slope)
            elif rise < 0:
                west = max(west, from_x + (up - from_y) * slope)
        if west < east:
            fits &= cover(spans, row, x + west, x + east)
    return fits


@inner
def _edge(x: float, y: float, run: float, rise: float) -> tuple[float, float, float, float]:
    return x, y, rise, run / rise if rise else 0.0

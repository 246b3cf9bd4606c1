"""What the cones of a search meet: corners, stations and the goal."""

from typing import NamedTuple

from crestline.geometry.backend.compiling import inner
from crestline.geometry.paths import cones
from crestline.geometry.paths.cones import norm, put, sweep
from crestline.geometry.paths.cost_model import TIE, CostModel, entered
from crestline.geometry.paths.frontier import (
    FULL,
    Frontier,
    X,
    Y,
    offer,
)
from crestline.geometry.paths.steiner_points import Stations, first_from
from crestline.geometry.paths.subdivision import Triangulation, after
from crestline.geometry.primitives.lattice import Bools, Floats, Ints

LIMIT, WINNER, CASTS = range(3)


class ConeScratch(NamedTuple):
    """What one search reads and writes, besides its frontier."""

    allowed: Bools
    """By corner: whether a path may enter its triangle."""
    goals: Floats
    """Footholds, as a chart gives them."""
    status: Floats
    """The LIMIT on cost, which falls as the goal is found; the WINNER, which is the label before it; and the CASTS."""
    casts: Floats
    """Each cone cast: its label, its side, its right and left edges, and its two sums."""
    pieces: Floats
    settled: Floats
    """By state: the least cost of any label taken."""
    departed: Floats
    """By corner: the sums with which it last cast."""
    turns: Ints
    """By corner: scratch flags."""


@inner
def pieces_of(
    mesh: Triangulation, tariff: CostModel, front: Frontier, work: ConeScratch, cast: int, limit: float
) -> int:
    """Fill `work.pieces` with the pieces of one cast, and count them."""
    casts, label = work.casts, int(work.casts[cast, 0])
    put(work.pieces, 0, int(casts[cast, 1]), casts[cast, 2], casts[cast, 3], casts[cast, 4], casts[cast, 5], 0.0, 0)
    x, y = front.sums[label, X], front.sums[label, Y]
    count = sweep(mesh, tariff, work.allowed, front.cost, work.pieces, x, y, casts[cast, 7], limit)
    if count < 0:
        front.counts[FULL] = 1
    return count


@inner
def follow(
    mesh: Triangulation, tariff: CostModel, stations: Stations, front: Frontier, work: ConeScratch, cast: int
) -> None:
    """Offer everything that a cast meets."""
    pieces, label = work.pieces, int(work.casts[cast, 0])
    for row in range(pieces_of(mesh, tariff, front, work, cast, work.status[LIMIT])):
        side, fresh, climb = int(pieces[row, cones.SIDE]), int(pieces[row, cones.FRESH]), pieces[row, cones.CLIMB]
        cost, used, twin = work.casts[cast, 6] + climb, work.casts[cast, 7] + climb, mesh.twin[side]
        if fresh:
            offer_corner(mesh, tariff, front, work, label, side if fresh == 1 else after(side), cost, used)
        if twin >= 0 and stations.first[twin] < stations.first[twin + 1]:
            low, high = 1 - pieces[row, cones.TO], 1 - pieces[row, cones.FROM]
            _offer_stations(mesh, tariff, stations, front, work, label, side, low, high, cost, used)
        for goal in range(len(work.goals)):
            if work.goals[goal, 0] == side - side % 3:
                dx, dy = work.goals[goal, 1] - front.sums[label, X], work.goals[goal, 2] - front.sums[label, Y]
                total = max(cost, used + norm(dx, dy) * tariff.pace[mesh.face[side]])
                if total < work.status[LIMIT] and _within(pieces, row, dx, dy):
                    work.status[LIMIT], work.status[WINNER] = total, label


@inner
def _within(pieces: Floats, row: int, dx: float, dy: float) -> bool:
    rx, ry = pieces[row, cones.RIGHT_X], pieces[row, cones.RIGHT_Y]
    lx, ly = pieces[row, cones.LEFT_X], pieces[row, cones.LEFT_Y]
    slack = 1e-12 * norm(dx, dy)
    return bool(rx * dy - ry * dx >= -slack * norm(rx, ry) and dx * ly - dy * lx >= -slack * norm(lx, ly))


@inner
def offer_corner(
    mesh: Triangulation,
    tariff: CostModel,
    front: Frontier,
    work: ConeScratch,
    parent: int,
    corner: int,
    cost: float,
    used: float,
) -> None:
    if work.allowed[corner]:
        x, y, state = mesh.x[corner], mesh.y[corner], mesh.sector[corner]
        used += norm(x - front.sums[parent, X], y - front.sums[parent, Y]) * tariff.pace[mesh.face[corner]]
        cost = max(cost, used)
        if (cost < front.cost[state] - TIE or used < front.used[state] - TIE) and cost < work.settled[state] - TIE:
            offer(front, state, corner, parent, x, y, cost, used)


@inner
def run_along(
    mesh: Triangulation,
    tariff: CostModel,
    stations: Stations,
    front: Frontier,
    work: ConeScratch,
    label: int,
    side: int,
    cost: float,
    used: float,
) -> None:
    """Keep to one side of an outline, and cross it further on."""
    twin = mesh.twin[side]
    if twin >= 0 and stations.first[twin] < stations.first[twin + 1]:
        _offer_stations(mesh, tariff, stations, front, work, label, side, 0.0, 1.0, cost, used)


@inner
def _offer_stations(
    mesh: Triangulation,
    tariff: CostModel,
    stations: Stations,
    front: Frontier,
    work: ConeScratch,
    parent: int,
    side: int,
    low: float,
    high: float,
    cost: float,
    used: float,
) -> None:
    """Offer the stations that lead out over a side, between two shares of its twin."""
    twin, face = mesh.twin[side], mesh.face[side]
    beyond, pace = mesh.face[twin], tariff.pace[face]
    level, pool, limit = tariff.level[face], tariff.pool[face], work.status[LIMIT]
    east, north = mesh.x[side] - mesh.x[twin], mesh.y[side] - mesh.y[twin]
    from_x, from_y = front.sums[parent, X], front.sums[parent, Y]
    for station in range(first_from(stations, twin, low - 1e-12), stations.first[twin + 1]):
        share, state = stations.share[station], len(mesh.x) + station
        if share > high + 1e-12:
            break
        if cost >= front.cost[state] and used >= front.used[state]:
            continue
        x, y = mesh.x[twin] + share * east, mesh.y[twin] + share * north
        there = used + norm(x - from_x, y - from_y) * pace
        paid, there = entered(tariff, level, pool, beyond, max(cost, there), there)
        if paid <= limit and (paid < front.cost[state] - TIE or there < front.used[state] - TIE):
            offer(front, state, twin, parent, x, y, paid, there)

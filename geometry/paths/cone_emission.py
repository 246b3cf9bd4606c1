"""The cones that a label casts. A corner casts only where cutting it would not shorten the path."""

import numpy as np

from crestline.geometry.backend.compiling import inner
from crestline.geometry.paths.cone_hits import CASTS, LIMIT, ConeScratch, offer_corner, run_along
from crestline.geometry.paths.cones import norm
from crestline.geometry.paths.cost_model import TIE, CostModel, entered, levels_gained
from crestline.geometry.paths.frontier import (
    COST,
    FULL,
    PARENT,
    PLACE,
    STATE,
    USED,
    Frontier,
    X,
    Y,
)
from crestline.geometry.paths.steiner_points import Stations, first_from
from crestline.geometry.paths.subdivision import Triangulation, after, before

_REACHED, _CUT_ON_RIGHT, _CUT_ON_LEFT = 1, 2, 4
"""A turn can be cut on one side if the triangles inside it are as cheap as those that it joins."""


@inner
def leave_point(
    mesh: Triangulation,
    tariff: CostModel,
    stations: Stations,
    front: Frontier,
    work: ConeScratch,
    label: int,
    on_side: bool,
) -> None:
    """Cast every way from a start, or from a station into the triangle that it leads to."""
    x, y, cost, used = front.sums[label, X], front.sums[label, Y], front.sums[label, COST], front.sums[label, USED]
    side = front.links[label, PLACE]
    if on_side:
        face, other = mesh.face[side], mesh.face[mesh.twin[side]]
        pooled = tariff.pool[face] != 0
        if not pooled and _overtaken(mesh, tariff, stations, front, label):
            return
        if pooled or tariff.pace[face] < tariff.pace[other]:
            run_along(mesh, tariff, stations, front, work, label, side, cost, used)
    for _ in range(2 if on_side else 3):
        side = after(side)
        end = after(side)
        _cast(
            front, work, label, side, mesh.x[side] - x, mesh.y[side] - y, mesh.x[end] - x, mesh.y[end] - y, cost, used
        )
        offer_corner(mesh, tariff, front, work, label, side, cost, used)
        offer_corner(mesh, tariff, front, work, label, end, cost, used)


@inner
def _overtaken(mesh: Triangulation, tariff: CostModel, stations: Stations, front: Frontier, label: int) -> bool:
    """Whether a way that is already in the face gets to a station for less than crossing into it there."""
    side = front.links[label, PLACE]
    twin, share = mesh.twin[side], 1 - stations.share[front.links[label, STATE] - len(mesh.x)]
    opposite = min(first_from(stations, twin, share), stations.first[twin + 1] - 1)
    if opposite < stations.first[twin]:
        return False
    face, other = mesh.face[side], mesh.face[twin]
    rival = front.used[len(mesh.x) + opposite] - levels_gained(tariff, tariff.level[face], other) * tariff.rise[other]
    apart = abs(stations.share[opposite] - share) * norm(mesh.x[twin] - mesh.x[side], mesh.y[twin] - mesh.y[side])
    return bool(rival + apart * tariff.pace[face] < front.sums[label, COST] - TIE)


@inner
def leave_corner(
    mesh: Triangulation, tariff: CostModel, stations: Stations, front: Frontier, work: ConeScratch, label: int
) -> None:
    """Turn into each triangle round a corner that no barrier cuts off."""
    arrival = front.links[label, PLACE]
    face = mesh.face[arrival]
    for flag in (_CUT_ON_RIGHT, _CUT_ON_LEFT):
        corner, level, climbed, plain = arrival, tariff.level[face], 0.0, True
        while corner >= 0 and tariff.pace[mesh.face[corner]] < np.inf:
            here = mesh.face[corner]
            climbed += levels_gained(tariff, level, here) * tariff.rise[here]
            level, plain = tariff.level[here], plain and tariff.zone[here] == tariff.zone[face]
            cuttable = plain and climbed <= levels_gained(tariff, tariff.level[face], here) * tariff.rise[here] + TIE
            work.turns[corner] |= _REACHED | (flag if cuttable else 0)
            corner = _round(mesh, corner, flag == _CUT_ON_RIGHT)
            if corner == arrival:
                break
    for anticlockwise in (True, False):
        corner = arrival if anticlockwise else _round(mesh, arrival, anticlockwise)
        while corner >= 0 and work.turns[corner]:
            _turn_into(mesh, tariff, stations, front, work, label, corner)
            work.turns[corner] = 0
            corner = _round(mesh, corner, anticlockwise)


@inner
def _round(mesh: Triangulation, corner: int, anticlockwise: bool) -> int:
    """The next corner at the same point, or -1."""
    if anticlockwise:
        return int(mesh.twin[before(corner)])
    return after(mesh.twin[corner]) if mesh.twin[corner] >= 0 else -1


@inner
def _turn_into(
    mesh: Triangulation,
    tariff: CostModel,
    stations: Stations,
    front: Frontier,
    work: ConeScratch,
    label: int,
    corner: int,
) -> None:
    came, sums = mesh.face[front.links[label, PLACE]], front.sums
    level, pool = tariff.level[came], tariff.pool[came]
    cost, used = entered(tariff, level, pool, mesh.face[corner], sums[label, COST], sums[label, USED])
    if cost > work.status[LIMIT] or (cost >= work.departed[corner, 0] - TIE and used >= work.departed[corner, 1] - TIE):
        return
    work.departed[corner, 0], work.departed[corner, 1] = cost, used
    right, left = after(corner), before(corner)
    offer_corner(mesh, tariff, front, work, label, right, cost, used)
    offer_corner(mesh, tariff, front, work, label, left, cost, used)
    run_along(mesh, tariff, stations, front, work, label, corner, cost, used)
    run_along(mesh, tariff, stations, front, work, label, left, cost, used)

    x, y, parent = sums[label, X], sums[label, Y], front.links[label, PARENT]
    rx, ry, lx, ly = mesh.x[right] - x, mesh.y[right] - y, mesh.x[left] - x, mesh.y[left] - y
    ahead_x, ahead_y = x - sums[parent, X], y - sums[parent, Y]
    right_turn, left_turn = ahead_x * ry - ahead_y * rx, ahead_x * ly - ahead_y * lx
    cuts = work.turns[corner] & ~_REACHED
    if cuts == _CUT_ON_RIGHT | _CUT_ON_LEFT:
        return
    if cuts == _CUT_ON_RIGHT:
        if left_turn <= 0 and right_turn <= 0:
            return
        if right_turn < 0:
            rx, ry = ahead_x, ahead_y
    elif cuts == _CUT_ON_LEFT:
        if left_turn >= 0 and right_turn >= 0:
            return
        if left_turn > 0:
            lx, ly = ahead_x, ahead_y
    _cast(front, work, label, right, rx, ry, lx, ly, cost, used)


@inner
def _cast(
    front: Frontier,
    work: ConeScratch,
    label: int,
    side: int,
    rx: float,
    ry: float,
    lx: float,
    ly: float,
    cost: float,
    used: float,
) -> None:
    row, casts = int(work.status[CASTS]), work.casts
    if row == len(casts):
        front.counts[FULL] = 1
    elif rx * ly > ry * lx:
        casts[row, 0], casts[row, 1], casts[row, 6], casts[row, 7] = label, side, cost, used
        casts[row, 2], casts[row, 3], casts[row, 4], casts[row, 5] = rx, ry, lx, ly
        work.status[CASTS] += 1

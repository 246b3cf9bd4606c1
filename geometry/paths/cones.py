"""Following a cone of straight lines from triangle to triangle, for as long as the lines stay straight."""

import math

from crestline.geometry.backend.compiling import inner
from crestline.geometry.paths.cost_model import TIE, CostModel, levels_gained
from crestline.geometry.paths.subdivision import Triangulation, after, before
from crestline.geometry.primitives.lattice import Bools, Floats

SIDE, RIGHT_X, RIGHT_Y, LEFT_X, LEFT_Y, CLIMB, FRESH, ENTRY_Y1, ENTRY_Y2, FROM, TO, COLUMNS = range(12)
"""A piece is the part of a cone in one triangle, which it leaves between the shares FROM and TO of one SIDE.

CLIMB is the cost of the rises so far. FRESH says which of the side's ends are first met here: 1 its start, 2 its end.
"""


@inner
def put(
    pieces: Floats, row: int, side: int, rx: float, ry: float, lx: float, ly: float, climb: float, fresh: int
) -> None:
    pieces[row, SIDE], pieces[row, CLIMB], pieces[row, FRESH] = side, climb, fresh
    pieces[row, RIGHT_X], pieces[row, RIGHT_Y], pieces[row, LEFT_X], pieces[row, LEFT_Y] = rx, ry, lx, ly


@inner
def sweep(
    mesh: Triangulation,
    tariff: CostModel,
    allowed: Bools,
    best: Floats,
    pieces: Floats,
    x: float,
    y: float,
    used: float,
    limit: float,
) -> int:
    """Follow the cone in the first row of `pieces` from (x, y). Returns the number of pieces, or -1 if out of room.

    It enters only by the sides `allowed`. It stops where the cost passes `limit`, or where `best`, the costs
    known by sector, shows a cheaper way.
    """
    face = mesh.face[int(pieces[0, SIDE])]
    pace, zone, pooled = tariff.pace[face], tariff.zone[face], tariff.pool[face] != 0
    pieces[0, ENTRY_Y1] = pieces[0, ENTRY_Y2] = y
    row, count = -1, 1
    while row + 1 < count:
        row += 1
        side, climb = int(pieces[row, SIDE]), pieces[row, CLIMB]
        rx, ry, lx, ly = pieces[row, RIGHT_X], pieces[row, RIGHT_Y], pieces[row, LEFT_X], pieces[row, LEFT_Y]
        ax, ay = mesh.x[side] - x, mesh.y[side] - y
        ex, ey = mesh.x[after(side)] - mesh.x[side], mesh.y[after(side)] - mesh.y[side]
        low, high = _share(ax, ay, ex, ey, rx, ry, 0.0), _share(ax, ay, ex, ey, lx, ly, 1.0)
        pieces[row, FROM], pieces[row, TO] = low, high
        twin = mesh.twin[side]
        beyond = mesh.face[twin]
        if tariff.zone[beyond] != zone or not allowed[twin]:
            continue
        climb += levels_gained(tariff, tariff.level[mesh.face[side]], beyond) * tariff.rise[beyond]
        square = ex * ex + ey * ey
        nearest = min(max(-(ax * ex + ay * ey) / square, low), high)
        spare = (limit - used - climb) / pace
        if spare < 0 or (ax + nearest * ex) ** 2 + (ay + nearest * ey) ** 2 > spare * spare:
            continue
        if not pooled:
            # If one end of the side is a cheaper way to the cone's far edge, it is a cheaper way to all of it.
            along, paid = math.sqrt(square) * pace, used + climb - TIE
            if best[mesh.sector[after(twin)]] + high * along < paid + pace * norm(ax + high * ex, ay + high * ey):
                continue
            if best[mesh.sector[twin]] + (1 - low) * along < paid + pace * norm(ax + low * ex, ay + low * ey):
                continue
        if count + 2 > len(pieces):
            return -1
        first, apex = count, before(twin)
        cx, cy = mesh.x[apex] - x, mesh.y[apex] - y
        past_right, short_of_left = rx * cy - ry * cx, cx * ly - cy * lx
        if past_right <= 0:
            put(pieces, count, apex, rx, ry, lx, ly, climb, int(past_right == 0))
        elif short_of_left <= 0:
            put(pieces, count, after(twin), rx, ry, lx, ly, climb, 2 * int(short_of_left == 0))
        else:
            put(pieces, count, after(twin), rx, ry, cx, cy, climb, 2)
            count += 1
            put(pieces, count, apex, cx, cy, lx, ly, climb, 0)
        count += 1
        for child in range(first, count):
            pieces[child, ENTRY_Y1], pieces[child, ENTRY_Y2] = y + ay + low * ey, y + ay + high * ey
    return count


@inner
def norm(x: float, y: float) -> float:
    """Several times quicker than `math.hypot`, and lattice coordinates cannot overflow."""
    return math.sqrt(x * x + y * y)


@inner
def _share(ax: float, ay: float, ex: float, ey: float, dx: float, dy: float, otherwise: float) -> float:
    """How far along the edge from a, by e, the ray from the origin along d meets it."""
    across = dx * ey - dy * ex
    return min(max((dy * ax - dx * ay) / across, 0.0), 1.0) if across > 0 else otherwise

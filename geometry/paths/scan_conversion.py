"""Painting the ground that a finished search reached onto evenly spaced rows.

A piece of a cone covers the ground that is in its triangle, between its two edges, and within the radius that the
budget leaves. That is a disc cut by five half-planes. It is convex, so it meets each row in one span.

The functions that paint return False if a row ran out of room.
"""

import math
from typing import NamedTuple

import numpy as np

from crestline.geometry.backend.compiling import inlined, inner, kernel
from crestline.geometry.paths.cones import expand_cone
from crestline.geometry.paths.frontier import position_of
from crestline.geometry.paths.search_state import SearchState, ViewCone, cone_of
from crestline.geometry.paths.spans import Spans, add_span, row_y
from crestline.geometry.paths.subdivision import Triangulation, after, before, corner_point, first_corner, side_vector
from crestline.geometry.paths.vectors import Vec2, minus, norm
from crestline.geometry.primitives.lattice import Bools


class _DiscSector(NamedTuple):
    """The part of a disc that is in a cone from its centre. A cone whose edges are zero vectors cuts nothing off."""

    centre: Vec2
    radius: float
    cone: ViewCone


class _RowBound(NamedTuple):
    """A directed line, which has the ground to be painted on its left."""

    through: Vec2
    rise: float
    """Positive if it runs north, and so bounds the ground to the east. Negative if it bounds it to the west."""
    run_per_rise: float


@kernel
def paint_reached_ground(search: SearchState, spare: Bools, spans: Spans, budget: float) -> bool:
    """Paint all that is within a budget, leaving out the cones cast from `spare` states."""
    mesh = search.mesh
    fits = True

    # Many cones cross a triangle that is reached all over, so it is quicker to paint it once and skip their pieces.
    is_painted = np.zeros(len(mesh.x), np.bool_)
    zero = Vec2(0.0, 0.0)
    everywhere = _DiscSector(zero, np.inf, ViewCone(zero, zero))
    for first in range(0, len(mesh.x), 3):
        if _is_wholly_reached(search, first, budget):
            is_painted[first] = True
            fits &= _paint_in_triangle(mesh, spans, first, everywhere, -np.inf, np.inf)

    for number in range(search.progress["cast_count"]):
        cast = search.casts[number]
        state = search.frontier.labels[cast["label"]]["state"]
        if cast["cost"] <= budget and not spare[state]:
            fits &= _paint_cast(search, spans, cast, is_painted, budget)
    return fits


@inlined
def _is_wholly_reached(search: SearchState, first: int, budget: float) -> bool:
    """Whether some corner of a triangle is reached with enough to spare to get to both of the others."""
    mesh = search.mesh
    pace = search.cost_model.pace[mesh.face[first]]
    for corner in range(first, first + 3):
        best = search.frontier.states[mesh.sector[corner]]
        longer_side = max(norm(side_vector(mesh, corner)), norm(side_vector(mesh, before(corner))))
        if max(best["cost"], best["used"] + longer_side * pace) <= budget:
            return True
    return False


@inlined
def _paint_cast(search: SearchState, spans: Spans, cast: np.void, is_painted: Bools, budget: float) -> bool:
    mesh = search.mesh
    apex = position_of(search.frontier.labels[cast["label"]])
    fits = True
    for number in range(expand_cone(search, cast, budget)):
        piece = search.pieces[number]
        side = piece["side"]
        if is_painted[first_corner(side)] or cast["cost"] + piece["climb"] > budget:
            continue
        radius = (budget - cast["used"] - piece["climb"]) / search.cost_model.pace[mesh.face[side]]
        south, north = _extent_in_y(mesh, piece)
        fits &= _paint_in_triangle(mesh, spans, side, _DiscSector(apex, radius, cone_of(piece)), south, north)
    return fits


@inlined
def _extent_in_y(mesh: Triangulation, piece: np.void) -> tuple[float, float]:
    """How far south and north a piece goes, from the four points at which its edges enter and leave."""
    side = piece["side"]
    rise = side_vector(mesh, side).y
    exit_right_y = mesh.y[side] + rise * piece["exit_right"]
    exit_left_y = mesh.y[side] + rise * piece["exit_left"]
    south = min(exit_right_y, exit_left_y, piece["entry_right_y"], piece["entry_left_y"])
    north = max(exit_right_y, exit_left_y, piece["entry_right_y"], piece["entry_left_y"])
    return south, north


@inner
def _paint_in_triangle(
    mesh: Triangulation, spans: Spans, corner: int, sector: _DiscSector, south: float, north: float
) -> bool:
    """Paint the part of a sector that is in a corner's triangle, on the rows from `south` to `north`."""
    centre, radius, cone = sector
    # The triangle and the bounds are measured from the centre.
    a = minus(corner_point(mesh, corner), centre)
    b = minus(corner_point(mesh, after(corner)), centre)
    c = minus(corner_point(mesh, before(corner)), centre)
    zero = Vec2(0.0, 0.0)
    bounds = (
        _bound(a, minus(b, a)),
        _bound(b, minus(c, b)),
        _bound(c, minus(a, c)),
        _bound(zero, cone.right),
        _bound(zero, minus(zero, cone.left)),
    )
    south = max(south, centre.y - radius, centre.y + min(a.y, b.y, c.y))
    north = min(north, centre.y + radius, centre.y + max(a.y, b.y, c.y))

    fits = True
    first_row, stop_row = _rows_between(spans, south, north)
    for row in range(first_row, stop_row):
        y = row_y(spans, row) - centre.y
        east = math.sqrt(max(radius * radius - y * y, 0.0))
        west = -east
        for bound in bounds:
            x = bound.through.x + (y - bound.through.y) * bound.run_per_rise
            if bound.rise > 0:
                east = min(east, x)
            elif bound.rise < 0:
                west = max(west, x)
        if west < east:
            fits &= add_span(spans, row, centre.x + west, centre.x + east)
    return fits


@inlined
def _bound(through: Vec2, direction: Vec2) -> _RowBound:
    return _RowBound(through, direction.y, direction.x / direction.y if direction.y else 0.0)


@inlined
def _rows_between(spans: Spans, south: float, north: float) -> tuple[int, int]:
    """The range of rows from `south` to `north`, without the first and last of all, which must stay empty."""
    first = math.ceil((south - spans.south) / spans.gap - 0.5)
    last = math.floor((north - spans.south) / spans.gap - 0.5)
    return max(first, 1), min(last + 1, len(spans.counts) - 1)

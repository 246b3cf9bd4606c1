"""Closing the gaps of a few lattice steps that rounding opens between outlines."""

from collections.abc import Sequence

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import WELD, Floats, Ints, Shape
from crestline.geometry.primitives.outlines import areas


def weld(shapes: Sequence[Shape]) -> list[Shape]:
    """The same shapes, with corners that nearly meet made one, and edges led through corners that they nearly touch."""
    welded = np.array(shapes, dtype=object)
    near = _near_another(welded)
    if not len(near):
        return list(welded)
    polygons, shape_of = shapely.get_parts(welded[near], return_index=True)
    rings, polygon_of = shapely.get_rings(polygons, return_index=True)
    before, ring_of = shapely.get_coordinates(rings, return_index=True)
    owner = shape_of[polygon_of[ring_of]]
    corner, edge = _near_foreign_edges(before, ring_of, owner)
    corners, close = before.copy(), np.unique(corner)
    corners[close] = _merge_corners(before[close], owner[close])
    if (corners != before).any():
        corner, edge = _near_foreign_edges(corners, ring_of, owner)
    edges, added = _corners_beside_edges(corners, corner, edge)
    changed = np.union1d(owner[edges], owner[(corners != before).any(axis=1)])
    if not len(changed):
        return list(welded)
    corners = np.insert(corners, edges + 1, added, axis=0)
    rings = shapely.linearrings(corners, indices=np.insert(ring_of, edges + 1, ring_of[edges]))
    polygons = shapely.polygons(rings, indices=polygon_of)
    for index in changed:
        parts = polygons[shape_of == index]
        shape = parts[0] if len(parts) == 1 else shapely.MultiPolygon(list(parts))
        if not shape.is_valid:
            shape = shapely.set_precision(areas(shapely.make_valid(shape)), 1)
        if not shape.is_empty:  # A sliver thinner than the weld must not vanish.
            welded[near[index]] = shape
    return list(welded)


def _near_another(shapes: Shape) -> Ints:
    borders = shapely.boundary(shapes)
    first, second = shapely.STRtree(borders).query(borders, predicate="dwithin", distance=WELD)
    return np.unique(first[first != second])


def _merge_corners(corners: Floats, owner: Ints) -> Floats:
    points = shapely.points(corners)
    first, second = shapely.STRtree(points).query(points, predicate="dwithin", distance=WELD)
    later = owner[first] > owner[second]
    leader = np.arange(len(corners))
    np.minimum.at(leader, first[later], second[later])
    while (leader != leader[leader]).any():
        leader = leader[leader]
    return corners[leader]


def _near_foreign_edges(corners: Floats, ring_of: Ints, owner: Ints) -> tuple[Ints, Ints]:
    """Pairs of a corner and a nearby edge of another shape. An edge is known by its first corner."""
    starts = np.flatnonzero(ring_of[:-1] == ring_of[1:])
    lines = shapely.linestrings(np.stack([corners[starts], corners[starts + 1]], axis=1))
    corner, line = shapely.STRtree(lines).query(shapely.points(corners), predicate="dwithin", distance=WELD)
    foreign = owner[corner] != owner[starts[line]]
    return corner[foreign], starts[line[foreign]]


def _corners_beside_edges(corners: Floats, corner: Ints, edge: Ints) -> tuple[Ints, Floats]:
    """Of those pairs, each edge that passes its corner without meeting it; and that corner."""
    way = (corners[edge + 1] - corners[edge]).astype(np.int64)
    offset = (corners[corner] - corners[edge]).astype(np.int64)
    along = (way * offset).sum(axis=1)
    beside = (along > 0) & (along < (way * way).sum(axis=1))
    # Once an edge is bent, it must also be led through the corners that lay exactly on it.
    bent = edge[beside & (way[:, 0] * offset[:, 1] != way[:, 1] * offset[:, 0])]
    keep = beside & np.isin(edge, bent)
    rows = np.unique(np.column_stack([edge, along, corners[corner].astype(np.int64)])[keep], axis=0)
    return rows[:, 0], rows[:, 2:].astype(np.float64)

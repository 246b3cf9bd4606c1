r"""Closing the gaps of a few lattice steps that rounding opens between outlines.

The problem. Two walls that were drawn touching may be a step apart once their corners are rounded, and exact sight
would find the crack.

        ---+ +---        ---+---               \ /            \ /
           | |      ->      |                   +      ->   ---+---
                                             -------
        corners are merged                  an edge is led through a corner

The method is vertex snapping with a tolerance, `WELD`. First, corners of different shapes that nearly meet are merged,
onto the corner of the earliest shape. Then each edge is led through the corners of other shapes that it nearly touches.
Neighbours are found with an STR tree, so N corners cost about N log N.

The guarantee. No new coordinate is made unless a shape has to be repaired, so shapes that are welded share their
corners exactly. A shape with no neighbour within `WELD` is returned as it was, and no shape vanishes.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import WELD, Floats, Ints, Shape
from crestline.geometry.primitives.outlines import areas


class _NearMisses(NamedTuple):
    """Pairs of a corner and a nearby edge of another shape. An edge is known by the number of its first corner."""

    corner: Ints
    edge: Ints


def weld(shapes: Sequence[Shape]) -> list[Shape]:
    """The same shapes, with corners that nearly meet made one, and edges led through corners that they nearly touch."""
    welded = np.array(shapes, dtype=object)
    near = _near_another(welded)
    if not len(near):
        return list(welded)
    polygons, shape_of_polygon = shapely.get_parts(welded[near], return_index=True)
    rings, polygon_of_ring = shapely.get_rings(polygons, return_index=True)
    drawn, ring_of_corner = shapely.get_coordinates(rings, return_index=True)
    shape_of_corner = shape_of_polygon[polygon_of_ring[ring_of_corner]]

    misses = _near_misses(drawn, ring_of_corner, shape_of_corner)
    close = np.unique(misses.corner)
    corners = drawn.copy()
    corners[close] = _merge_corners(drawn[close], shape_of_corner[close])
    has_moved = (corners != drawn).any(axis=1)
    if has_moved.any():
        misses = _near_misses(corners, ring_of_corner, shape_of_corner)

    bent_edges, new_corners = _corners_to_insert(corners, misses)
    changed = np.union1d(shape_of_corner[bent_edges], shape_of_corner[has_moved])
    if not len(changed):
        return list(welded)
    corners = np.insert(corners, bent_edges + 1, new_corners, axis=0)
    ring_of_corner = np.insert(ring_of_corner, bent_edges + 1, ring_of_corner[bent_edges])

    rings = shapely.linearrings(corners, indices=ring_of_corner)
    polygons = shapely.polygons(rings, indices=polygon_of_ring)
    for number in changed:
        shape = _valid_shape(polygons[shape_of_polygon == number])
        if not shape.is_empty:  # A sliver thinner than the weld must not vanish.
            welded[near[number]] = shape
    return list(welded)


def _near_another(shapes: Shape) -> Ints:
    """The numbers of the shapes whose border comes within the weld of another's."""
    borders = shapely.boundary(shapes)
    first, second = shapely.STRtree(borders).query(borders, predicate="dwithin", distance=WELD)
    return np.unique(first[first != second])


def _near_misses(corners: Floats, ring_of_corner: Ints, shape_of_corner: Ints) -> _NearMisses:
    starts = np.flatnonzero(ring_of_corner[:-1] == ring_of_corner[1:])
    lines = shapely.linestrings(np.stack([corners[starts], corners[starts + 1]], axis=1))
    corner, line = shapely.STRtree(lines).query(shapely.points(corners), predicate="dwithin", distance=WELD)
    edge = starts[line]
    is_foreign = shape_of_corner[corner] != shape_of_corner[edge]
    return _NearMisses(corner[is_foreign], edge[is_foreign])


def _merge_corners(corners: Floats, shape_of_corner: Ints) -> Floats:
    """Move each corner onto the first that is near it in an earlier shape, or to wherever that one has moved."""
    points = shapely.points(corners)
    first, second = shapely.STRtree(points).query(points, predicate="dwithin", distance=WELD)
    is_later = shape_of_corner[first] > shape_of_corner[second]
    leader = np.arange(len(corners))
    np.minimum.at(leader, first[is_later], second[is_later])
    while (leader != leader[leader]).any():
        leader = leader[leader]
    return corners[leader]


def _corners_to_insert(corners: Floats, misses: _NearMisses) -> tuple[Ints, Floats]:
    """The edges that pass a corner without meeting it, and those corners, in order along each edge."""
    corner, edge = misses
    way = (corners[edge + 1] - corners[edge]).astype(np.int64)
    offset = (corners[corner] - corners[edge]).astype(np.int64)
    along = (way * offset).sum(axis=1)
    is_abreast = (along > 0) & (along < (way * way).sum(axis=1))
    is_off_line = way[:, 0] * offset[:, 1] != way[:, 1] * offset[:, 0]
    # Once an edge is bent, it must also be led through the corners that lay exactly on it.
    is_wanted = is_abreast & np.isin(edge, edge[is_abreast & is_off_line])

    rows = np.column_stack([edge, along, corners[corner].astype(np.int64)])
    edges, _, x, y = np.unique(rows[is_wanted], axis=0).T
    return edges, np.column_stack([x, y]).astype(np.float64)


def _valid_shape(polygons: Shape) -> Shape:
    """One shape from its welded polygons, repaired on the lattice if welding has made it cross itself."""
    shape = polygons[0] if len(polygons) == 1 else shapely.MultiPolygon(list(polygons))
    if shape.is_valid:
        return shape
    return shapely.set_precision(areas(shapely.make_valid(shape)), 1)

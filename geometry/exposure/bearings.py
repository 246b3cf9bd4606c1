"""The critical bearings of a silhouette: those of the corners in view, between which it changes smoothly.

A bearing here is in radians anticlockwise from the way to the body's centre. Points are given from the eye, in lattice
steps. Bearings are gathered in the `START` column of `ranges`. The first two rows are the body's own limits, and a
bearing outside them is dropped.
"""

import math
from typing import NamedTuple

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.backend.integers import cross
from crestline.geometry.index.counted_lists import COUNT, slots
from crestline.geometry.index.nearby import sort_pairs
from crestline.geometry.index.scene import DRAPED, OBSCURANT, REGION, ROLE, Scene, edge_from
from crestline.geometry.primitives import bodies
from crestline.geometry.primitives.lattice import Floats, Ints

START, END = range(2)
"""The columns of a range of bearings."""
MOST_SLICES = 1024
"""The most slices into which a silhouette is evenly divided. Twice as many rows are kept free for dividing ranges."""

_LEAST_ROW, _MOST_ROW = range(2)
_OUT_OF_VIEW = 2
"""An edge is dropped only if it is this many steps to one side of the view."""
_WIDEST_WEDGE = 3
"""A view of more radians than this is nearly a half turn or more, and is no longer the wedge between its two sides."""
_MOST_CROSSED = 512
"""Crossings are found by trying every pair of edges, so they are left out when this many edges are in view."""


class Outlook(NamedTuple):
    """An eye on the lattice; the unit vector in plan towards a body's centre; and how far away the body ends."""

    x: int
    y: int
    z: int
    east: float
    north: float
    reach: float


class _EdgeFromEye(NamedTuple):
    """From (x, y) to (x + ux, y + uy)."""

    x: int
    y: int
    ux: int
    uy: int


@inner
def direction_at(view: Outlook, bearing: float) -> tuple[float, float]:
    """The unit vector of a bearing, east and north."""
    cosine, sine = math.cos(bearing), math.sin(bearing)
    return view.east * cosine - view.north * sine, view.east * sine + view.north * cosine


@inner
def _bearing_of(view: Outlook, x: float, y: float) -> float:
    to_the_left = view.east * y - view.north * x
    ahead = view.east * x + view.north * y
    return math.atan2(to_the_left, ahead)


@inner
def critical_ranges(scene: Scene, near: Ints, view: Outlook, body: Ints, ranges: Floats) -> tuple[int, float]:
    """Fill `ranges` with the ranges between critical bearings, and drop the `near` edges that are out of view.

    Returns the number of ranges, and the width of the body in radians.
    """
    count = _add_body_bearings(ranges, view, body)
    least = ranges[_LEAST_ROW, START]
    most = ranges[_MOST_ROW, START]
    if most - least <= _WIDEST_WEDGE:
        _keep_edges_in_view(scene.edges, near, view, least, most)
    count = _add_corners(ranges, count, scene.edges, near, view)
    if near[COUNT] < _MOST_CROSSED:
        count = _add_crossings(ranges, count, scene, near, view)

    sort_pairs(ranges, count)
    for row in range(count - 1):
        ranges[row, END] = ranges[row + 1, START]
    return count - 1, most - least


@inlined
def _add_body_bearings(ranges: Floats, view: Outlook, body: Ints) -> int:
    """Start with the body's limits, then the bearings of its corners. Returns the count."""
    x, y = body[bodies.X] - view.x, body[bodies.Y] - view.y
    count = 2
    least = most = 0.0
    if bodies.is_round(body):
        distance = max(math.hypot(x, y), 1.0)
        most = math.asin(min(body[bodies.RADIUS] / distance, 1.0))
        least = -most
    else:
        has_two_boxes = bodies.has_upper(body) and not bodies.has_mesh(body)
        for corner in range(8 if has_two_boxes else 4):
            box = bodies.LOWER if corner < 4 else bodies.UPPER
            corner_x, corner_y = bodies.box_corner(body, box, corner)
            bearing = _bearing_of(view, float(x + corner_x), float(y + corner_y))
            least = min(least, bearing)
            most = max(most, bearing)
            ranges[count, START] = bearing
            count += 1

    behind_eye = bodies.chord(body, bodies.LOWER, float(-x), float(-y), -view.east, -view.north)
    surrounds_eye = behind_eye.enter < behind_eye.leave
    ranges[_LEAST_ROW, START] = -math.pi if surrounds_eye else least
    ranges[_MOST_ROW, START] = math.pi if surrounds_eye else most
    return count


@inlined
def _keep_edges_in_view(edges: Ints, near: Ints, view: Outlook, least: float, most: float) -> None:
    """Drop the near edges that lie wholly to the right of the least bearing, or to the left of the greatest."""
    right_side = direction_at(view, least)
    left_side = direction_at(view, most)
    kept = 0
    for slot in slots(near):
        edge = _edge_from_eye(edges, near[slot], view)
        is_off_right = max(_ends_left_of(right_side, edge)) < -_OUT_OF_VIEW
        is_off_left = min(_ends_left_of(left_side, edge)) > _OUT_OF_VIEW
        if not (is_off_right or is_off_left):
            kept += 1
            near[kept] = near[slot]
    near[COUNT] = kept


@inlined
def _ends_left_of(direction: tuple[float, float], edge: _EdgeFromEye) -> tuple[float, float]:
    """How far each end of an edge is to the left of a ray from the eye."""
    east, north = direction
    end_x, end_y = edge.x + edge.ux, edge.y + edge.uy
    return east * edge.y - north * edge.x, east * end_y - north * end_x


@inlined
def _add_corners(ranges: Floats, count: int, edges: Ints, near: Ints, view: Outlook) -> int:
    """Add the bearing of each near edge's start. Outlines are closed, so every corner starts an edge."""
    for slot in slots(near):
        edge = _edge_from_eye(edges, near[slot], view)
        count = _add_bearing(ranges, count, view, float(edge.x), float(edge.y))
    return count


@inlined
def _add_crossings(ranges: Floats, count: int, scene: Scene, near: Ints, view: Outlook) -> int:
    """Add the corners that something which follows the ground has wherever it crosses a contour or a cut."""
    for slot in slots(near):
        region = scene.edges[near[slot], REGION]
        if scene.regions[region, ROLE] not in (OBSCURANT, DRAPED):
            continue
        edge = _edge_from_eye(scene.edges, near[slot], view)
        for other_slot in slots(near):
            along = _crossed_at(edge, _edge_from_eye(scene.edges, near[other_slot], view))
            if 0 < along < 1:
                count = _add_bearing(ranges, count, view, edge.x + along * edge.ux, edge.y + along * edge.uy)
    return count


@inlined
def _crossed_at(edge: _EdgeFromEye, other: _EdgeFromEye) -> float:
    """The fraction along an edge at which another crosses its line, or infinity."""
    x, y = other.x - edge.x, other.y - edge.y
    starts_left = cross(edge.ux, edge.uy, x, y) > 0
    ends_left = cross(edge.ux, edge.uy, x + other.ux, y + other.uy) > 0
    if starts_left == ends_left:
        return math.inf
    return cross(x, y, other.ux, other.uy) / cross(edge.ux, edge.uy, other.ux, other.uy)


@inlined
def _edge_from_eye(edges: Ints, edge: int, view: Outlook) -> _EdgeFromEye:
    start_x, start_y, end_x, end_y = edge_from(edges, edge, view.x, view.y)
    return _EdgeFromEye(start_x, start_y, end_x - start_x, end_y - start_y)


@inner
def _add_bearing(ranges: Floats, count: int, view: Outlook, x: float, y: float) -> int:
    """Add a point's bearing, unless the point is beyond the body or to one side of it. Returns the new count."""
    is_beyond = x * x + y * y > view.reach * view.reach
    is_full = count >= len(ranges) - 2 * MOST_SLICES
    if is_beyond or is_full:
        return count
    bearing = _bearing_of(view, x, y)
    if ranges[_LEAST_ROW, START] < bearing < ranges[_MOST_ROW, START]:
        ranges[count, START] = bearing
        return count + 1
    return count

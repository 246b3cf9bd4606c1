"""A second filter for hidden bodies, from the outlines themselves. It finds what is too thin or too new for a raster.

                     |
           . - ' ' ' | ' ' - . +------+      In plan. A wall hides the left of the view, and another unit
    eye  o - - - - (___) - - - | body |      hides the right. Their two spans of bearing overlap.
           ' - . . (   ) . . . +------+

The method is occluder fusion. Each wall near the view, and each edge of something that moves, is clipped to the
distances at which it surely stops every line to the body. What is left covers a span of bearings. The body is hidden
if the spans leave no gap, and if each line that could just touch it is well within one of them.

The cost is that of the walls near the view. The filter never proves a body seen.
"""

import math
from typing import NamedTuple

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.exposure.view_axis import SLACK, ViewAxis, axis_towards, bearings_of, front_between, on_axis
from crestline.geometry.index.filter_index import (
    FLOOR,
    QUANTUM_SHIFT,
    WALL_END_X,
    WALL_END_Y,
    WALL_LEFT_OBSCURANT,
    WALL_RIGHT_OBSCURANT,
    WALL_SOLID,
    WALL_START_X,
    WALL_START_Y,
    FilterIndex,
)
from crestline.geometry.index.grid import cells_met, rows_met
from crestline.geometry.index.movables import CENTRE_X, CENTRE_Y, END_OWN_EDGE, FIRST_OWN_EDGE, RADIUS
from crestline.geometry.index.nearby import sort_pairs
from crestline.geometry.index.scene import BODY, BOTTOM, DRAPED, ROLE, THING, TOP, Scene, edge_from
from crestline.geometry.index.workspace import NORMAL, Workspace
from crestline.geometry.primitives import bodies
from crestline.geometry.primitives.lattice import Floats, Ints
from crestline.geometry.primitives.lines import Line
from crestline.geometry.raycast.float_filter import first_movable
from crestline.geometry.raycast.obscurants import Depths

_RIGHT, _LEFT = range(2)
"""The columns of a span of bearings."""
_NEAREST = 4096.0
"""Steps. Nothing nearer to the eye is used, so that a bearing is true to well within `_HAIR`."""
_HAIR = 1e-10
"""Spans that are this close are joined. A silhouette counts a gap a hundred times as wide as a tie."""


class _View(NamedTuple):
    """All the lines to a body: their bearings, their slopes, and a distance within which none of them meets it."""

    axis: ViewAxis
    right: float
    left: float
    least_slope: float
    most_slope: float
    front: float


class _Range(NamedTuple):
    """Of distances or of bearings. It is empty unless `least < most`."""

    least: float
    most: float


class _Edge(NamedTuple):
    """Its two ends, each as a distance along the axis and one to the left of it."""

    start_along: float
    start_aside: float
    end_along: float
    end_aside: float


@inner
def body_is_screened(
    scene: Scene, index: FilterIndex, work: Workspace, to_top: Line, body: Ints, depths: Depths
) -> bool:
    """Whether walls and movables prove that no line reaches a body. No terrain may be marked as ignored."""
    axis = axis_towards(to_top, body)
    if axis.distance <= bodies.outer_radius(body) + _NEAREST:
        return False
    # A hull is wide and a turret is tall, so each may be hidden by what would not hide the other.
    has_two_parts = bodies.has_upper(body) and not bodies.has_mesh(body)
    spans = work.sorting[0]
    for part in range(2 if has_two_parts else 1):
        box = bodies.UPPER if part else bodies.LOWER
        height = body[bodies.LOWER_HEIGHT if has_two_parts and box == bodies.LOWER else bodies.HEIGHT]
        view = _view_of(axis, body, box, height)
        count = _add_walls(spans, index, view, body, depths)
        count = _add_movables(spans, count, scene, index, work.modes, view, depths)
        sort_pairs(spans, count)
        if not (_leave_no_gap(spans, count, view) and _hold_every_tie(spans, count, axis, body, box)):
            return False
    return True


@inlined
def _view_of(axis: ViewAxis, body: Ints, box: int, height: int) -> _View:
    """The lines to one of a body's boxes, from its feet up to a height."""
    right, left = bearings_of(axis, body, box)
    front = front_between(axis, body, box, right, left) - SLACK
    back = axis.distance + bodies.outer_radius(body) + SLACK
    to_feet = body[bodies.Z] - axis.z
    to_top = to_feet + height
    return _View(axis, right, left, min(to_feet / front, to_feet / back), max(to_top / front, to_top / back), front)


@inlined
def _add_walls(spans: Floats, index: FilterIndex, view: _View, body: Ints, depths: Depths) -> int:
    """Start the spans with those of the terrain. Returns their number."""
    eye_x, eye_y = float(view.axis.x), float(view.axis.y)
    body_x, body_y = float(body[bodies.X]), float(body[bodies.Y])
    radius = bodies.outer_radius(body)
    count = 0
    first_row, end_row = rows_met(index.grid, eye_y, body_y, radius)
    for row in range(first_row, end_row):
        first_cell, end_cell = cells_met(index.grid, row, eye_x, eye_y, body_x, body_y, radius)
        for number in range(index.starts[first_cell], index.starts[end_cell]):
            wall = index.walls[number]
            edge = _edge_on_axis(view.axis, wall[WALL_START_X], wall[WALL_START_Y], wall[WALL_END_X], wall[WALL_END_Y])
            if min(edge.start_aside, edge.end_aside) > radius or max(edge.start_aside, edge.end_aside) < -radius:
                continue
            as_solid = _stopping_distances(view, -math.inf, wall[WALL_SOLID], depths.enclosure)
            count = _add_span(spans, count, view, _span_of(edge, as_solid))
            canopy = max(wall[WALL_LEFT_OBSCURANT], wall[WALL_RIGHT_OBSCURANT])
            if canopy > wall[WALL_SOLID]:
                as_obscurant = _stopping_distances(view, -math.inf, canopy, max(depths.obscurant, depths.enclosure))
                count = _add_span(spans, count, view, _span_of(edge, as_obscurant))
    return count


@inlined
def _add_movables(
    spans: Floats, count: int, scene: Scene, index: FilterIndex, modes: Ints, view: _View, depths: Depths
) -> int:
    """Add the spans of other bodies and of clouds. Returns the new count."""
    for number in range(len(index.cylinders)):
        cylinder = index.cylinders[number]
        region = first_movable(scene, index) + number
        role = scene.regions[region, ROLE]
        along, aside = on_axis(view.axis, cylinder[CENTRE_X], cylinder[CENTRE_Y])
        width_of_view = max(view.left, -view.right) * (along + cylinder[RADIUS])
        if abs(aside) - cylinder[RADIUS] > width_of_view or modes[region] != NORMAL or role not in (BODY, DRAPED):
            continue
        bottom = float(scene.regions[scene.regions[region, THING], BOTTOM])  # A turret has its hull under it.
        if role == DRAPED or _stands_on_solid(index, cylinder, bottom):
            bottom = -math.inf
        distances = _stopping_distances(view, bottom, float(scene.regions[region, TOP]), depths.enclosure)
        whole = _Range(math.inf, -math.inf)
        for own_edge in range(int(cylinder[FIRST_OWN_EDGE]), int(cylinder[END_OWN_EDGE])):
            start_x, start_y, end_x, end_y = edge_from(scene.edges, own_edge, 0, 0)
            edge = _edge_on_axis(view.axis, float(start_x), float(start_y), float(end_x), float(end_y))
            span = _span_of(edge, distances)
            if role == BODY:  # It is convex, so it fills all the bearings between those of its edges.
                whole = _Range(min(whole.least, span.least), max(whole.most, span.most))
            else:
                count = _add_span(spans, count, view, span)
        count = _add_span(spans, count, view, whole)
    return count


@inlined
def _stands_on_solid(index: FilterIndex, cylinder: Floats, bottom: float) -> bool:
    """Whether the raster proves that no line passes under a body."""
    x, y, radius = cylinder[CENTRE_X], cylinder[CENTRE_Y], cylinder[RADIUS]
    first_row, end_row = rows_met(index.fine, y, y, radius)
    for row in range(first_row, end_row):
        first_cell, end_cell = cells_met(index.fine, row, x, y, x, y, radius)
        for cell in range(first_cell, end_cell):
            if int(index.rasters[FLOOR, cell]) << QUANTUM_SHIFT < bottom:
                return False
    return True


@inlined
def _edge_on_axis(axis: ViewAxis, start_x: float, start_y: float, end_x: float, end_y: float) -> _Edge:
    start_along, start_aside = on_axis(axis, start_x, start_y)
    end_along, end_aside = on_axis(axis, end_x, end_y)
    return _Edge(start_along, start_aside, end_along, end_aside)


@inner
def _stopping_distances(view: _View, bottom: float, top: float, depth: int) -> _Range:
    """Where every line of a view is between two heights, and is further than `depth` from both of its ends."""
    inset = float(max(depth, 0) + SLACK)
    distances = _Range(max(inset, _NEAREST), view.front - inset)
    distances = _while_under(distances, view.most_slope, top - SLACK - view.axis.z)
    return _while_under(distances, -view.least_slope, view.axis.z - bottom - SLACK)


@inlined
def _while_under(distances: _Range, slope: float, limit: float) -> _Range:
    """Those of some distances at which a line from the origin is under a limit."""
    if slope > 0:
        return _Range(distances.least, min(distances.most, limit / slope))
    if slope < 0:
        return _Range(max(distances.least, limit / slope), distances.most)
    return distances if limit > 0 else _Range(0.0, 0.0)


@inner
def _span_of(edge: _Edge, distances: _Range) -> _Range:
    """The bearings of the part of an edge that is within some distances."""
    start = min(max(edge.start_along, distances.least), distances.most)
    end = min(max(edge.end_along, distances.least), distances.most)
    if distances.least >= distances.most or (start == end and (start != edge.start_along or end != edge.end_along)):
        return _Range(math.inf, -math.inf)
    start_aside = edge.start_aside if start == edge.start_along else _aside_at(edge, start)
    end_aside = edge.end_aside if end == edge.end_along else _aside_at(edge, end)
    return _Range(min(start_aside / start, end_aside / end), max(start_aside / start, end_aside / end))


@inlined
def _aside_at(edge: _Edge, along: float) -> float:
    share = (along - edge.start_along) / (edge.end_along - edge.start_along)
    return edge.start_aside + share * (edge.end_aside - edge.start_aside)


@inner
def _add_span(spans: Floats, count: int, view: _View, span: _Range) -> int:
    """Keep a span if it is in view and there is room. Returns the new count."""
    if span.most <= view.right or span.least >= view.left or count == len(spans):
        return count
    spans[count, _RIGHT], spans[count, _LEFT] = span
    return count + 1


@inlined
def _leave_no_gap(spans: Floats, count: int, view: _View) -> bool:
    """The spans must be in order."""
    covered_to = view.right
    for span in range(count):
        if spans[span, _RIGHT] > covered_to + _HAIR:
            break
        covered_to = max(covered_to, spans[span, _LEFT])
    return bool(covered_to >= view.left)


@inlined
def _hold_every_tie(spans: Floats, count: int, axis: ViewAxis, body: Ints, box: int) -> bool:
    """Where two spans only meet, a line might slip between them. That is for the exact trace to say."""
    for number in range(bodies.TIE_POINTS):
        x, y = bodies.tie_point(body, box, number, axis.x, axis.y)
        along, aside = on_axis(axis, float(x), float(y))
        bearing = aside / along
        is_held = False
        for span in range(count):
            is_held |= spans[span, _RIGHT] + _HAIR < bearing < spans[span, _LEFT] - _HAIR
        if not is_held:
            return False
    return True

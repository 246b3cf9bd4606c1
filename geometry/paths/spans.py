r"""A region as the spans that it covers on evenly spaced rows, and the polygon round them.

This is contour tracing on a run-length encoding. Take the ends of the spans on two neighbouring rows together, from
west to east. The first and second are joined by the outline, and so are the third and fourth, and so on:

    row 1       b=======c   d=======e          a joins b, c joins d, and e joins f
               /         \_/         \
    row 0     a=======================f

Every end so gets one link to the north and one to the south, and the links close into rings. Finding them takes time
in proportion to the number of ends. The outline is exact along each row, before it is simplified by a tenth of the
gap between rows. Between rows it is a straight guess.
"""

from typing import NamedTuple

import numpy as np
import shapely

from crestline.geometry.backend.compiling import inlined, inner, kernel
from crestline.geometry.primitives.lattice import WELD, Floats, Ints, Shape
from crestline.geometry.primitives.outlines import areas

_NORTH, _SOUTH = range(2)
"""The ends of all the spans are numbered in order. End n has two ports for its links: 2n + _NORTH and 2n + _SOUTH."""

_NO_PORT = -1


class Spans(NamedTuple):
    south: float
    """The first row lies half a gap north of this."""
    gap: float
    ends: Floats
    """By row: the west and east ends of its spans by turns, in order."""
    counts: Ints
    """By row: how many ends it has."""


class _LinkedEnds(NamedTuple):
    x: Floats
    y: Floats
    link: Ints
    """By port: the port that it is joined to."""


class _RingPoints(NamedTuple):
    x: Floats
    y: Floats
    ring: Ints


@inlined
def row_y(spans: Spans, row: int) -> float:
    return spans.south + (row + 0.5) * spans.gap


@inner
def add_span(spans: Spans, row: int, west: float, east: float) -> bool:
    """Add a span to a row, merged with any that it touches. Return False if the row is out of room."""
    ends = spans.ends
    count = spans.counts[row]

    # The spans that it touches have the ends from `first` up to `stop`.
    first = 0
    while first < count and ends[row, first + 1] < west - WELD:
        first += 2
    stop = first
    while stop < count and ends[row, stop] <= east + WELD:
        west = min(west, ends[row, stop])
        east = max(east, ends[row, stop + 1])
        stop += 2

    # Two ends take their place, so the ends further east must move up or close up.
    shift = first + 2 - stop
    if count + shift > ends.shape[1]:
        return False
    if shift > 0:
        for end in range(count - 1, stop - 1, -1):
            ends[row, end + shift] = ends[row, end]
    elif shift < 0:
        for end in range(stop, count):
            ends[row, end + shift] = ends[row, end]
    ends[row, first], ends[row, first + 1] = west, east
    spans.counts[row] = count + shift
    return True


def outline(spans: Spans) -> Shape:
    """The polygon through the ends of the spans. The first and last rows must be empty."""
    x, y, ring_of_point = _trace_rings(spans, int(spans.counts.sum()))
    if not len(x):
        return shapely.Polygon()
    rings = shapely.polygons(shapely.linearrings(x, y, indices=ring_of_point))
    rings = shapely.simplify(rings, spans.gap / 10, preserve_topology=False)
    region = shapely.Polygon()
    # A ring lies inside only larger ones, so from the largest down each adds or removes its own ground.
    for ring in rings[np.argsort(-shapely.area(rings))]:
        if ring.area > spans.gap**2:
            region = region.symmetric_difference(ring if ring.is_valid else areas(shapely.make_valid(ring)))
    return areas(region)


@kernel
def _trace_rings(spans: Spans, end_count: int) -> tuple[Floats, Floats, Ints]:
    """The x and y of the outline's points, in order round each ring, and the ring that each is in."""
    ends = _LinkedEnds(np.empty(end_count), np.empty(end_count), np.empty(2 * end_count, np.int64))
    first_end = 0
    for row in range(len(spans.counts) - 1):
        _link_to_next_row(spans, row, first_end, ends)
        first_end += spans.counts[row]

    room = 3 * end_count  # Each end may be followed by the two points of a cap.
    points = _RingPoints(np.empty(room), np.empty(room), np.empty(room, np.int64))
    count = 0
    ring = 0
    for end in range(end_count):
        port = 2 * end + _NORTH
        if ends.link[port] != _NO_PORT:
            first_point = count
            count = _walk_ring(ends, port, spans.gap, points, count)
            points.ring[first_point:count] = ring
            ring += 1
    return points.x[:count], points.y[:count], points.ring[:count]


@inner
def _link_to_next_row(spans: Spans, row: int, first_end: int, ends: _LinkedEnds) -> None:
    """Place the ends of a row, and pair them off with those of the row to its north, from west to east."""
    lower_count = spans.counts[row]
    upper_count = spans.counts[row + 1]
    lower = upper = 0
    unpaired = _NO_PORT
    while lower < lower_count or upper < upper_count:
        if upper == upper_count or (lower < lower_count and spans.ends[row, lower] <= spans.ends[row + 1, upper]):
            end = first_end + lower
            ends.x[end], ends.y[end] = spans.ends[row, lower], row_y(spans, row)
            port = 2 * end + _NORTH
            lower += 1
        else:
            end = first_end + lower_count + upper
            port = 2 * end + _SOUTH
            upper += 1

        if unpaired == _NO_PORT:
            unpaired = port
        else:
            ends.link[port] = unpaired
            ends.link[unpaired] = port
            unpaired = _NO_PORT


@inner
def _walk_ring(ends: _LinkedEnds, port: int, gap: float, points: _RingPoints, count: int) -> int:
    """Follow the links round from a port, using them up. Add the ring's points, and return the new count."""
    while ends.link[port] != _NO_PORT:
        next_port = ends.link[port]
        ends.link[port] = ends.link[next_port] = _NO_PORT
        end, heading = divmod(port, 2)
        next_end, next_heading = divmod(next_port, 2)
        points.x[count], points.y[count] = ends.x[end], ends.y[end]
        count += 1

        if heading == next_heading:
            # Both ends are on one row, so the outline joins them by a cap that lies midway to the next row.
            cap_y = ends.y[end] + (gap / 2 if heading == _NORTH else -gap / 2)
            third_of_width = (ends.x[next_end] - ends.x[end]) / 3
            inset = max(min(third_of_width, gap / 10), -gap / 10)
            points.x[count], points.y[count] = ends.x[end] + inset, cap_y
            points.x[count + 1], points.y[count + 1] = ends.x[next_end] - inset, cap_y
            count += 2

        port = 2 * next_end + (_SOUTH if next_heading == _NORTH else _NORTH)
    return count

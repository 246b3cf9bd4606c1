"""A region as the stretches it covers on evenly spaced rows, and the way from those to a polygon."""

from typing import NamedTuple

import numpy as np
import shapely

from crestline.geometry.backend.compiling import inner, kernel
from crestline.geometry.primitives.lattice import WELD, Floats, Ints, Shape
from crestline.geometry.primitives.outlines import areas


class Spans(NamedTuple):
    """Row r lies at `south + (r + 0.5) × gap`. `ends[r, :counts[r]]` holds west and east ends by turns, in order."""

    south: float
    gap: float
    ends: Floats
    counts: Ints


@inner
def cover(spans: Spans, row: int, west: float, east: float) -> bool:
    """Add a stretch to a row, joining what it touches. False if the row is out of room."""
    ends, count = spans.ends, spans.counts[row]
    first = 0
    while first < count and ends[row, first + 1] < west - WELD:
        first += 2
    stop = first
    while stop < count and ends[row, stop] <= east + WELD:
        west, east = min(west, ends[row, stop]), max(east, ends[row, stop + 1])
        stop += 2
    shift = first + 2 - stop
    if count + shift > ends.shape[1]:
        return False
    if shift > 0:
        for n in range(count - 1, stop - 1, -1):
            ends[row, n + shift] = ends[row, n]
    elif shift < 0:
        for n in range(stop, count):
            ends[row, n + shift] = ends[row, n]
    ends[row, first], ends[row, first + 1] = west, east
    spans.counts[row] = count + shift
    return True


def outline(spans: Spans) -> Shape:
    """The polygon through the ends of the stretches. The first and last rows must be empty."""
    points, ring_of = _rings(spans)
    if not len(points):
        return shapely.Polygon()
    rings = shapely.polygons(shapely.linearrings(points, indices=ring_of))
    rings = shapely.simplify(rings, spans.gap / 10, preserve_topology=False)
    region = shapely.Polygon()
    # A ring lies inside only larger ones, so from the largest down each adds or removes its own ground.
    for ring in rings[np.argsort(-shapely.area(rings))]:
        if ring.area > spans.gap**2:
            region = region.symmetric_difference(ring if ring.is_valid else areas(shapely.make_valid(ring)))
    return areas(region)


@kernel
def _rings(spans: Spans) -> tuple[Floats, Ints]:
    """Between two rows, their ends taken in order pair off into the links of the outline."""
    ends, counts, total = spans.ends, spans.counts, 0
    for row in range(len(counts)):
        total += counts[row]
    x, y = np.empty(total), np.empty(total)
    link = np.empty(2 * total, np.int64)  # Entry 2n is the link up from end n, and 2n + 1 the link down.
    base = 0
    for row in range(len(counts) - 1):
        low, high, waiting, above = 0, 0, -1, base + counts[row]
        while low < counts[row] or high < counts[row + 1]:
            if high == counts[row + 1] or (low < counts[row] and ends[row, low] <= ends[row + 1, high]):
                x[base + low], y[base + low] = ends[row, low], spans.south + (row + 0.5) * spans.gap
                port = 2 * (base + low)
                low += 1
            else:
                port = 2 * (above + high) + 1
                high += 1
            if waiting >= 0:
                link[port], link[waiting] = waiting, port
            waiting = port if waiting < 0 else -1
        base = above
    points, ring_of = np.empty((3 * total, 2)), np.empty(3 * total, np.int64)
    count, ring = 0, -1
    for first in range(total):
        port = 2 * first
        ring += link[port] >= 0
        while link[port] >= 0:
            here, arrival = port // 2, link[port]
            link[port] = link[arrival] = -1
            points[count, 0], points[count, 1], ring_of[count] = x[here], y[here], ring
            count += 1
            if port % 2 == arrival % 2:  # Both ends are on one row: the outline passes midway to the next.
                inset = max(min((x[arrival // 2] - x[here]) / 3, spans.gap / 10), -spans.gap / 10)
                for at in (x[here] + inset, x[arrival // 2] - inset):
                    points[count, 0], points[count, 1], ring_of[count] = (
                        at,
                        y[here] + spans.gap * (0.5 - port % 2),
                        ring,
                    )
                    count += 1
            port = arrival ^ 1
    return points[:count], ring_of[:count]

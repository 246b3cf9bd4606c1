"""The centre line of a long, thin shape, for a river or a road that was drawn by its banks."""

from collections import defaultdict

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import Floats, Shape

_LIKENESS = 0.75
"""The share of their joint area that a shape and the band along its centre line must have in common."""

_LONGEST = 2_000
"""In widths."""


def centre_line(polygon: Shape) -> tuple[Shape, float] | None:
    """A line and a width that stand for the polygon, if any do."""
    corners = shapely.get_coordinates(shapely.oriented_envelope(polygon))
    if polygon.area > 0.98 * shapely.oriented_envelope(polygon).area:
        middles = (corners[:4] + corners[1:]) / 2
        line = max(shapely.linestrings([middles[::2], middles[1::2]]), key=lambda axis: axis.length)
    elif len(polygon.interiors) == 1:
        line = polygon.exterior
        line = shapely.Polygon(line).buffer(-polygon.area / polygon.length, join_style="mitre").boundary
    else:
        line = _spine(polygon)
    if line is None or line.geom_type != "LineString" or not line.length:
        return None
    width = polygon.area / line.length
    band = line.buffer(width / 2, cap_style="flat", join_style="mitre")
    return (line, width) if band.intersection(polygon).area > _LIKENESS * band.union(polygon).area else None


def exact_centre_line(polygon: Shape, tolerance: float) -> tuple[Shape, float] | None:
    """The same for a polygon that is a band of one width with square ends, such as an L or a U, and for no other.

    >>> line, width = exact_centre_line(shapely.Polygon([(0, 0), (4, 0), (4, 1), (1, 1), (1, 3), (0, 3)]), 0.001)
    >>> line.wkt, width
    ('LINESTRING (4 0.5, 0.5 0.5, 0.5 3)', 1.0)
    """
    corners = shapely.get_coordinates(polygon.simplify(tolerance).exterior)[:-1]
    half = len(corners) // 2
    if len(corners) % 2 or polygon.interiors:
        return None
    # Each edge is tried as one end, the shortest first. From a true end, the corners face each other in pairs.
    lengths = np.hypot(*(corners - np.roll(corners, 1, axis=0)).T)
    for first in np.argsort(lengths[:half], kind="stable"):
        ring = np.roll(corners, -first, axis=0)
        line = shapely.LineString((ring[:half] + ring[: half - 1 : -1]) / 2)
        band = line.buffer(lengths[first] / 2, cap_style="flat", join_style="mitre", mitre_limit=2)
        if band.symmetric_difference(polygon).area <= tolerance * line.length:
            return line, float(lengths[first])
    return None


def _spine(polygon: Shape) -> Shape | None:
    """Through the middles of the chords that cross the polygon, by the longest way, and on to each end."""
    width = 2 * polygon.area / polygon.length
    if polygon.interiors or polygon.length > 2 * _LONGEST * width:
        return None
    even = shapely.segmentize(polygon.simplify(width / 50), width)
    triangles = shapely.get_coordinates(shapely.constrained_delaunay_triangles(even)).reshape(-1, 4, 2).tolist()
    sharing = defaultdict(list)
    for number, triangle in enumerate(triangles):
        for corner in range(3):
            sharing[tuple(sorted(map(tuple, triangle[corner : corner + 2])))].append(number)
    links = defaultdict(list)
    for chord, pair in sharing.items():
        if len(pair) == 2:
            links[pair[0]].append((pair[1], np.mean(chord, axis=0)))
            links[pair[1]].append((pair[0], np.mean(chord, axis=0)))
    _, middles = _farthest(links, _farthest(links, 0)[0])
    line = shapely.LineString(middles) if len(middles) > 1 else None
    if line is None or line.length < 3 * width:
        return None
    # The way swerves into a corner at each end, so those stretches are replaced by straight ones.
    inner = shapely.line_interpolate_point(line, np.linspace(width, line.length - width, int(line.length / width) * 2))
    points = shapely.get_coordinates(inner)
    first, last = (_run_on(polygon, points[end], points[near], 2 * width) for end, near in ((0, 2), (-1, -3)))
    return shapely.LineString([first, *points, last]).simplify(width / 20)


def _farthest(links: dict[int, list[tuple[int, Floats]]], start: int) -> tuple[int, list[Floats]]:
    """The triangle most chords away from one, and the middles of those chords."""
    came: dict[int, tuple[int, Floats] | None] = {start: None}
    queue = [start]
    for here in queue:
        for there, middle in links[here]:
            if there not in came:
                came[there] = (here, middle)
                queue.append(there)
    middles, step = [], came[queue[-1]]
    while step is not None:
        middles.append(step[1])
        step = came[step[0]]
    return queue[-1], middles


def _run_on(polygon: Shape, end: Floats, before: Floats, reach: float) -> Floats:
    ray = shapely.LineString([end, end + (end - before) / np.hypot(*(end - before)) * reach])
    stops = shapely.get_coordinates(ray.intersection(polygon.exterior))
    return min(stops, key=lambda stop: np.hypot(*(stop - end)), default=end)

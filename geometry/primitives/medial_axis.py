r"""The lines that follow the middle of a shape: its medial axis, without the spurs into corners.

    +---------------------+      The axis is the centres of the discs that touch the outline twice. It is taken from
    | \                 / |      the Voronoi diagram of points along the outline.
    |   o=============o   |
    | /            \  I   |      A spur is told by how fast its discs shrink. With every disc enlarged by the same
    +-----------+     I   |      factor, those of a spur fall inside a larger one, and those of an arm do not. This is
                |     o   |      the idea of the scale axis transform. Loose ends are trimmed while their discs are
                |   /   \ |      swallowed, so what is left stays joined.
                +---------+

The work is done in a frame that is fixed to the shape, so the lines turn with it. Every length is a share of the
shape's own thickness. The result is a construction, true to about a twentieth of that thickness, on the lattice.
"""

from collections import defaultdict
from typing import NamedTuple

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import WELD, Floats, Shape

_ENLARGEMENT = 2.7
"""This makes a spur of the way into any corner of 44° or more. A sharper one is a tapering arm."""
_SPACING, _ROUGHNESS, _TOLERANCE, _THINNEST = 0.31, 0.05, 0.03, 0.15
"""As shares of the half-width: the gap between samples, the detail that is dropped from the outline and from the
axis, and the radius at which a tapering arm ends."""
_MOST_SAMPLES = 600
"""Besides the corners. The Voronoi diagram of many points in a row is slow."""

_Point = tuple[float, float]
_Path = list[_Point]


class _Frame(NamedTuple):
    """Coordinates from one far corner of a shape, with x towards the corner furthest from it."""

    origin: Floats
    cosine: float
    sine: float

    @classmethod
    def of(cls, shape: Shape) -> "_Frame":
        corners = shapely.get_coordinates(shape)
        origin = _furthest(corners, shapely.get_coordinates(shape.centroid)[0])
        way = _furthest(corners, origin) - origin
        return cls(origin, *(way / np.hypot(*way)))

    def enter(self, points: Floats) -> Floats:
        return _turned(points - self.origin, self.cosine, -self.sine)

    def leave(self, points: Floats) -> Floats:
        return np.rint(_turned(points, self.cosine, self.sine)) + self.origin


def half_width(shape: Shape) -> float:
    """Half the width of a long strip, or the radius of a disc, and a like measure of any other shape."""
    return float(2 * shape.area / shape.length)


def middle_lines(shape: Shape) -> list[Floats]:
    """The longest line first. Each other starts on an earlier one, unless it is in a separate part of the shape."""
    frame = _Frame.of(shape)
    local = shapely.normalize(shapely.transform(shape, frame.enter))
    smooth = local.simplify(_ROUGHNESS * half_width(local))
    size = half_width(smooth)
    edges = _without_spurs(_voronoi_edges(smooth, size), smooth.boundary, size)
    chains = _without_twigs(_merged(shapely.linestrings(edges)), smooth.boundary)
    paths = [list(chain.coords) for chain in shapely.simplify(chains, _TOLERANCE * size)]
    return [frame.leave(np.array(line)) for line in _longest_lines(paths)]


def _furthest(corners: Floats, point: Floats) -> Floats:
    """A tie goes to the first corner, whichever way the rounding fell."""
    distances = np.hypot(*(corners - point).T)
    return np.asarray(corners[np.argmax(distances >= distances.max() - WELD)])


def _turned(points: Floats, cosine: float, sine: float) -> Floats:
    x, y = points.T
    return np.column_stack([x * cosine - y * sine, x * sine + y * cosine])


def _voronoi_edges(shape: Shape, size: float) -> Floats:
    """The N × 2 × 2 edges inside a shape of the Voronoi diagram of its outline."""
    spacing = max(_SPACING * size, shape.length / _MOST_SAMPLES)
    samples = np.rint(shapely.get_coordinates(shape.segmentize(spacing)))
    edges = shapely.get_parts(shapely.voronoi_polygons(shapely.multipoints(samples), only_edges=True))
    shapely.prepare(shape)
    inside = edges[shapely.contains_properly(shape, edges)]
    ends: Floats = shapely.get_coordinates(inside)
    return np.rint(ends).reshape(-1, 2, 2)


def _without_spurs(edges: Floats, outline: Shape, size: float) -> Floats:
    """Trim each loose end for as long as its disc is tiny, or is swallowed once all the discs are enlarged."""
    centres, ends = np.unique(edges[..., 0] + 1j * edges[..., 1], return_inverse=True)
    points = np.column_stack([centres.real, centres.imag])
    radii = shapely.distance(shapely.points(points), outline)
    neighbours: dict[int, set[int]] = defaultdict(set)
    for one, other in ends.reshape(-1, 2).tolist():
        if one != other:
            neighbours[one].add(other)
            neighbours[other].add(one)

    def is_on_spur(node: int) -> bool:
        is_swallowed = abs(centres - centres[node]) < _ENLARGEMENT * (radii - radii[node])
        return bool(radii[node] < _THINNEST * size or is_swallowed.any())

    loose = list(neighbours)
    while loose:
        node = loose.pop()
        if len(neighbours[node]) == 1 and is_on_spur(node):
            inward = neighbours[node].pop()
            neighbours[inward].remove(node)
            loose.append(inward)
    kept = sorted((one, other) for one, others in neighbours.items() for other in others if one < other)
    return points[np.array(kept, np.int64).reshape(-1, 2)]


def _merged(lines: Shape) -> Shape:
    """Lines joined into chains, which end at forks."""
    return shapely.get_parts(shapely.line_merge(shapely.MultiLineString(list(lines))))


def _without_twigs(chains: Shape, outline: Shape) -> Shape:
    """Drop the chains with a loose end that are too short to leave the disc at their other end."""
    chains_at = _paths_from([list(chain.coords) for chain in chains])

    def is_twig(chain: Shape) -> bool:
        ends = chain.coords[0], chain.coords[-1]
        is_loose = any(len(chains_at[end]) == 1 for end in ends)
        return is_loose and bool(chain.length < shapely.distance(shapely.points(ends), outline).max())

    return _merged([chain for chain in chains if not is_twig(chain)])


def _paths_from(paths: list[_Path]) -> dict[_Point, list[tuple[int, _Path]]]:
    """For each end, the paths that lead away from it, with their numbers."""
    leaving = defaultdict(list)
    for number, path in enumerate(paths):
        leaving[path[0]].append((number, path))
        leaving[path[-1]].append((number, path[::-1]))
    return leaving


def _longest_lines(paths: list[_Path]) -> list[_Path]:
    """Join paths into trunks and branches. In a tree, the longest way from any point ends where a trunk starts."""
    leaving = _paths_from(paths)

    def lines_from(point: _Point, taken: set[int]) -> list[_Path]:
        """The lines that start at a point, longest first, and then their branches."""
        lines, branches = [], []
        for number, path in leaving[point]:
            if number not in taken:
                taken.add(number)
                onward, *others = lines_from(path[-1], taken) or [path[-1:]]
                lines.append(path + onward[1:])
                branches += others
        return sorted(lines, key=_length, reverse=True) + branches

    taken: set[int] = set()
    pieces = []
    for number, path in enumerate(paths):
        if number not in taken:
            far_end = lines_from(path[0], set())[0][-1]
            pieces.append(lines_from(far_end, taken))
    pieces.sort(key=lambda lines: _length(lines[0]), reverse=True)
    return [line for lines in pieces for line in lines]


def _length(path: _Path) -> float:
    return float(shapely.LineString(path).length)

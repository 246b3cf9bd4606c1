"""From contour lines, open or closed, and contour areas to the area of each level."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import Shape
from crestline.geometry.primitives.outlines import areas
from crestline.terrain_models.formats.common.job import ImportJob

_NEAR_EDGE = 0.02
"""An open line that stops within this share of the map's size from its edge is led on to the edge."""


def areas_above(
    job: ImportJob, contours: Sequence[tuple[float, Shape]], border: Shape, table: Shape
) -> dict[float, Shape]:
    """For each value, the area at least so high. Beyond the map's `border`, the ground goes on as it left off."""
    world = shapely.union(border.envelope, table).envelope.buffer(job.inch, join_style="mitre")
    values = sorted({value for value, _ in contours})
    lines: dict[int, list[Shape]] = defaultdict(list)
    bands: list[list[Shape]] = [[] for _ in values]
    rank = {value: number for number, value in enumerate(values)}
    for value, shape in contours:
        if shapely.get_dimensions(shape) == 2:
            bands[rank[value]].append(shapely.make_valid(shape, method="structure", keep_collapsed=False))
        else:
            lines[rank[value]].extend(line for line in shapely.get_parts(shape) if line.length)
    whole = [(number, line) for number, parts in lines.items() for line in _whole_lines(job, parts, border, world)]
    for face, band in _faces(whole, world):
        if band > 0:
            bands[band - 1].append(face)
    above, levels = shapely.MultiPolygon(), {}
    for value, band_areas in zip(reversed(values), reversed(bands), strict=True):
        levels[value] = above = areas(shapely.union_all([above, *band_areas]))
    return dict(reversed(levels.items()))


def _whole_lines(job: ImportJob, parts: list[Shape], border: Shape, world: Shape) -> list[Shape]:
    """One height's lines joined end to end, each closed or running from the border straight out of the world."""
    near = _NEAR_EDGE * border.length / 4
    whole = []
    for line in shapely.get_parts(shapely.line_merge(shapely.MultiLineString(parts))):
        points = shapely.get_coordinates(line)
        ends = shapely.points(points[[0, -1]])
        if line.is_closed:
            whole.append(line)
        elif shapely.dwithin(ends, border.exterior, near).all():
            edge = shapely.get_coordinates(shapely.shortest_line(ends, border.exterior))[1::2]
            outward = edge - shapely.get_coordinates(border.centroid)
            beyond = edge + outward / np.hypot(*outward.T)[:, None] * world.length
            whole.append(shapely.LineString([beyond[0], edge[0], *points, edge[1], beyond[1]]))
        elif len(points) > 2 and shapely.distance(*ends) < line.length / 4:
            job.assume("A contour line that nearly closes is closed with a straight line.")
            whole.append(shapely.LineString([*points, points[0]]))
        else:
            job.leave_out("A contour line", "it stops in mid-map, so it encloses nothing")
    return whole


def _faces(lines: list[tuple[int, Shape]], border: Shape) -> list[tuple[Shape, int]]:
    """The areas between the lines, each with the number of heights that it is above."""
    if not lines:
        return []
    network = shapely.union_all([border.exterior, *(line for _, line in lines)])
    faces = [f for f in shapely.get_parts(shapely.polygonize([network])) if border.contains(f.representative_point())]
    sides = _sides(lines, faces, border.length * 1e-8)
    ranks: dict[int, set[int]] = defaultdict(set)
    neighbours = defaultdict(list)
    for rank, first, second in sides:
        for here, there in ((first, second), (second, first)):
            ranks[here].add(rank)
            neighbours[here].append((there, rank))
    # A face between two heights knows its band. Crossing a line from a known face then goes up or down by one.
    bands = {face: max(found) for face, found in ranks.items() if len(found) > 1}
    queue = list(bands)
    for seed in sorted(ranks, key=lambda face: -faces[face].exterior.intersection(border.exterior).length):
        if not queue and seed not in bands:
            bands[seed] = min(ranks[seed])
            queue.append(seed)
        while queue:
            here = queue.pop()
            for there, rank in neighbours[here]:
                if there not in bands:
                    bands[there] = rank if bands[here] > rank else rank + 1
                    queue.append(there)
    return [(faces[face], band) for face, band in bands.items()]


def _sides(lines: list[tuple[int, Shape]], faces: list[Shape], hair: float) -> list[tuple[int, int, int]]:
    """Each line's rank with a pair of faces that it parts, found by stepping off the middle of each segment."""
    tree, sides = shapely.STRtree(faces), Counter[tuple[int, int, int]]()
    for rank, line in lines:
        points = shapely.get_coordinates(shapely.remove_repeated_points(line))
        ways = np.diff(points, axis=0)
        aside = ways[:, ::-1] * (-hair, hair) / np.hypot(*ways.T)[:, None]
        middles = points[:-1] + ways / 2
        left, right = (dict(_holders(tree, faces, middles + way * aside)) for way in (1, -1))
        sides.update((rank, left[n], right[n]) for n in left if n in right and left[n] != right[n])
    return [side for side, _ in sides.most_common()]


def _holders(tree: shapely.STRtree, faces: list[Shape], points: np.ndarray) -> list[tuple[int, int]]:
    shapely.prepare(faces)
    point, face = tree.query(shapely.points(points))
    inside = shapely.contains_xy(tree.geometries[face], *points[point].T)
    return list(zip(point[inside].tolist(), face[inside].tolist(), strict=True))

"""Ground that slopes, as triangles. Everything is in lattice steps.

The search knows only level faces, so for it a slope is cut into thin terraces. A path is priced on the true surface: it
is cut wherever the gradient changes, and each straight stretch then gains one height.
"""

import numpy as np
import shapely

from crestline.geometry.paths.subdivision import lines_of
from crestline.geometry.primitives.lattice import WELD, Floats, Ints, Shape
from crestline.geometry.primitives.outlines import areas


class Incline:
    """`triangles` is N × 3 × 3 corners. They do not overlap in plan."""

    def __init__(self, triangles: Ints) -> None:
        corners = triangles.astype(np.float64)
        normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
        has_area = normals[:, 2] != 0
        self._corners = corners[has_area]
        self._gradients = -normals[has_area, :2] / normals[has_area, 2:]
        self._plans = shapely.STRtree(shapely.polygons(self._corners[..., :2]))

    def heights(self, points: Floats) -> Floats:
        """The height at each of N × 2 points, which is 0 where there is no triangle."""
        heights = np.zeros(len(points))
        point, triangle = self._plans.query(shapely.points(points), predicate="dwithin", distance=WELD)
        first = self._corners[triangle, 0]
        heights[point] = first[:, 2] + ((points[point] - first[:, :2]) * self._gradients[triangle]).sum(axis=1)
        return heights

    def gains(self, starts: Floats, ends: Floats) -> Floats:
        """The height gained along each of some lines, none of which crosses from one triangle to another."""
        gains = np.zeros(len(starts))
        middles = shapely.points((starts + ends) / 2)
        line, triangle = self._plans.query_nearest(middles, max_distance=WELD, all_matches=False)
        gains[line] = ((ends - starts)[line] * self._gradients[triangle]).sum(axis=1)
        return np.maximum(gains, 0)

    def with_breaks(self, points: Floats) -> Floats:
        """A path with one more point wherever it goes into a triangle or comes out of one."""
        if len(points) < 2:
            return points
        lines = lines_of(points)
        line, triangle = self._plans.query(lines, predicate="intersects")
        inside = shapely.intersection(lines[line], self._plans.geometries[triangle])
        breaks, pair = shapely.get_coordinates(inside, return_index=True)
        line = line[pair]
        along = np.hypot(*(breaks - points[line]).T)
        is_between = (along > 2 * WELD) & (np.hypot(*(breaks - points[line + 1]).T) > 2 * WELD)
        lines_and_distances = (
            np.append(np.zeros(len(points)), along[is_between]),
            np.append(np.arange(len(points)), line[is_between]),
        )
        return np.asarray(np.vstack([points, breaks[is_between]])[np.lexsort(lines_and_distances)])


def plan_above(triangles: Ints, height: float) -> Shape:
    """The plan of all of some triangles that is higher than a height."""
    corners = triangles[triangles[..., 2].max(axis=1) > height].astype(np.float64)
    starts, ends = corners, np.roll(corners, -1, axis=1)
    # Each side is cut from its higher end, so that the two triangles that share it get the same point.
    falls = (starts[..., 2] > ends[..., 2])[..., None]
    high, low = np.where(falls, starts, ends), np.where(falls, ends, starts)
    drops = np.maximum(high[..., 2] - low[..., 2], 1)
    cuts = high + np.clip((high[..., 2] - height) / drops, 0, 1)[..., None] * (low - high)
    peaks = corners[np.arange(len(corners)), corners[..., 2].argmax(axis=1)][:, None]
    is_kept = np.tile(high[..., 2] > height, 2)[..., None]
    points = np.rint(np.where(is_kept, np.concatenate([high, cuts], axis=1), peaks)[..., :2])
    pieces = shapely.convex_hull(shapely.linestrings(points))
    return areas(shapely.set_precision(shapely.union_all(pieces[shapely.area(pieces) > 0], grid_size=1), 0))

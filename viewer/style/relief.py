"""Light and shade on the ground, worked out on a raster of its heights, for the plan and the 3D scene.

The methods are hill shading, cast shadows and ambient occlusion. They only illustrate, so all is in floats.
"""

import math
from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from crestline.geometry.primitives.lattice import Floats
from crestline.terrain_models.table.internals import scale_of, terrain_of
from crestline.terrain_models.table.table import Table

Raster = NDArray[np.float32]
"""Rows run north, and columns east."""

_STEEP, _GENTLEST = 0.6, 0.02
"""Gradients. Ground that is gentler than the first has its shading strengthened, down to the second."""


@dataclass(frozen=True)
class Sun:
    """Its light travels `east` and `north` by whole cells at a time, and drops by `fall` for each unit that it goes."""

    east: int
    north: int
    fall: float

    @property
    def way(self) -> Floats:
        """The way that shadows point, as a unit vector."""
        return np.asarray(np.divide([self.east, self.north], math.hypot(self.east, self.north)))


class HeightMap:
    """The ground in a window of a table, with `cells` along its longer side. Lengths are in the table's units."""

    def __init__(self, table: Table, window: tuple[float, float, float, float], cells: int) -> None:
        west, south, east, north = window
        self.origin = np.array([west, south], float)
        self.cell = max(east - west, north - south) / cells
        self.shape = max(math.ceil((north - south) / self.cell), 2), max(math.ceil((east - west) / self.cell), 2)
        self.inch = scale_of(table).from_inches(1)
        self.step = terrain_of(table).contour_height
        self._has_steps = bool(terrain_of(table).ground.terraces)
        self.triangles = terrain_of(table).ground.surface(shapely.box(*window)) / scale_of(table).steps
        # The last row and column may reach past the window, so they repeat their neighbours.
        heights = np.pad(self._tops_of(self.triangles)[:-1, :-1], (1, 2), mode="edge")
        # A cell on the edge of a step counts as below it, so that no light shows along the step's foot.
        self.heights = np.minimum.reduce([heights[:-2, 1:-1], heights[2:, 1:-1], heights[1:-1, :-2], heights[1:-1, 2:]])

    @property
    def extent(self) -> tuple[float, float, float, float]:
        """West, east, south and north, as matplotlib takes them."""
        west, south = self.origin.tolist()
        return west, west + self.shape[1] * self.cell, south, south + self.shape[0] * self.cell

    def hillshade(self, sun: Sun) -> Raster:
        """From −1, where the ground leans away from the sun, to 1. A flight of steps is shaded as a slope would be."""
        northward, eastward = np.gradient(self.heights, self.cell)
        steepness = np.hypot(eastward, northward)
        sunward = eastward * float(sun.way[0]) + northward * float(sun.way[1])
        is_step = (steepness > self.step / self.cell / 4) & self._has_steps
        shade = 1.1 * self.blurred(sunward * is_step, 0.9 * self.step)
        if len(gradients := steepness[~is_step & (steepness > 0)]):
            usual = float(np.clip(np.percentile(gradients[::7], 80), _GENTLEST, _STEEP))
            # Blurring by a share of the gap between contours hides the triangles that fill it.
            smooth = self.blurred(sunward * ~is_step, min(0.1 * max(self.step, self.inch / 2) / usual, 1.5 * self.inch))
            shade += smooth * (1.5 / _STEEP * (_STEEP / usual) ** 0.7)
        return np.asarray(np.tanh(shade))

    def shadows(self, sun: Sun, casters: Floats | None = None) -> Raster:
        """From 0 in sunlight to 1 in the shadow of the ground or of N × 3 × 3 `casters`, with soft edges."""
        shadow = np.clip((self._horizon(sun) - self.heights) / (0.12 * self.inch), 0, 1)
        if casters is not None and len(casters):
            shadow = np.maximum(shadow, self._behind(casters, sun))
        return 0.55 * self.blurred(shadow, 0.05 * self.inch) + 0.45 * self.blurred(shadow, 0.22 * self.inch)

    def hollows(self) -> Raster:
        """From 0 to 1 where the ground is lower than that round it, and so sees less of the sky."""
        depth = sum(np.maximum(self.blurred(self.heights, reach * self.inch) - self.heights, 0) for reach in (0.5, 2.5))
        return np.asarray(np.tanh(depth / self.inch * 1.3))

    def blurred(self, raster: Raster, radius: float) -> Raster:
        """Nearly a Gaussian blur, at one cost for any radius: the raster is shrunk, smoothed and stretched again."""
        shrink = max(radius / self.cell, 1)
        rows, columns = self.shape
        small = resized(raster, (math.ceil(rows / shrink), math.ceil(columns / shrink)), Image.Resampling.BILINEAR)
        for _ in range(2):
            edged = np.pad(small, ((1, 1), (0, 0)), mode="edge")
            small = np.asarray((edged[:-2] + 2 * edged[1:-1] + edged[2:]) / 4, np.float32).T
        return resized(small, self.shape)

    def covered_by(self, triangles: Floats) -> Raster:
        """1 under N × 3 × 3 triangles, and 0 elsewhere."""
        return (self._numbered(triangles, self.origin, self.shape) > 0).astype(np.float32)

    def _horizon(self, sun: Sun) -> Raster:
        """The height below which the ground hides the sun. Each pass looks twice as far as the last."""
        horizon, (rows, columns) = self.heights.copy(), self.shape
        east, north = sun.east, sun.north
        while abs(east) < columns and abs(north) < rows:
            drop = math.hypot(east, north) * self.cell * sun.fall
            if drop > self.heights.max():
                break
            shaded = horizon[_shifted(north, rows), _shifted(east, columns)]
            np.maximum(shaded, horizon[_shifted(-north, rows), _shifted(-east, columns)] - drop, out=shaded)
            east, north = 2 * east, 2 * north
        return np.asarray(horizon)

    def _behind(self, casters: Floats, sun: Sun) -> Raster:
        """A shadow map: casters and ground both slide down the sun's rays to the table top, and the higher is lit."""
        slide = sun.way / sun.fall
        slid = casters.copy()
        slid[..., :2] += casters[..., 2:] * slide
        slid = slid[_normals(slid)[:, 2] > 0]
        margin = math.ceil(self.heights.max() / sun.fall / self.cell) + 1
        margin = min(margin, max(self.shape))
        shape = self.shape[0] + 2 * margin, self.shape[1] + 2 * margin
        tops = self._tops_of(slid, self.origin - margin * self.cell, shape)
        rows, columns = np.indices(self.shape, np.float32, sparse=True)
        rows = np.rint(rows + margin + self.heights * float(slide[1] / self.cell)).astype(int)
        columns = np.rint(columns + margin + self.heights * float(slide[0] / self.cell)).astype(int)
        above = tops[rows.clip(0, shape[0] - 1), columns.clip(0, shape[1] - 1)] - self.heights
        return np.asarray(above > 0.1 * self.inch, np.float32)

    def _tops_of(self, triangles: Floats, origin: Floats | None = None, shape: tuple[int, int] | None = None) -> Raster:
        """The height of anticlockwise triangles over each cell, or 0. Where they overlap, the higher one counts."""
        origin, shape = self.origin if origin is None else origin, shape or self.shape
        triangles = triangles[_normals(triangles)[:, 2] > 0]
        triangles = triangles[np.argsort(triangles[..., 2].max(axis=1))]
        normals, heights = _normals(triangles), triangles[..., 2]
        gradients = -normals[:, :2] / normals[:, 2:]
        at_origin = heights[:, 0] + np.vecdot(gradients, origin + self.cell / 2 - triangles[:, 0, :2])
        planes = np.vstack([at_origin, *(gradients.T * self.cell), heights.min(axis=1), heights.max(axis=1)])
        planes = np.pad(planes, ((0, 0), (1, 0))).astype(np.float32)
        first, eastward, northward, lowest, highest = planes.take(self._numbered(triangles, origin, shape), axis=1)
        rows, columns = np.indices(shape, np.float32, sparse=True)
        return np.asarray(np.clip(first + eastward * columns + northward * rows, lowest, highest))

    def _numbered(self, triangles: Floats, origin: Floats, shape: tuple[int, int]) -> NDArray[np.int32]:
        """The last triangle over each cell, counting from 1."""
        image = Image.new("I", shape[::-1])
        pen = ImageDraw.Draw(image)
        corners = np.floor((triangles[..., :2] - origin) / self.cell).reshape(-1, 6)
        for number, triangle in enumerate(corners.tolist(), 1):
            pen.polygon(triangle, fill=number)
        return np.asarray(image)


def resized(raster: Raster, shape: tuple[int, int], method: Image.Resampling = Image.Resampling.BICUBIC) -> Raster:
    return np.asarray(Image.fromarray(np.ascontiguousarray(raster, np.float32)).resize(shape[::-1], method))


def _normals(triangles: Floats) -> Floats:
    return np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0])


def _shifted(by: int, length: int) -> slice:
    return slice(max(by, 0), length + min(by, 0))

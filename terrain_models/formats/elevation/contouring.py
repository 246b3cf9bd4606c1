"""Tracing contours on a grid of heights, without the detail that is too small to keep."""

from typing import NamedTuple

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import Floats, Shape
from crestline.geometry.primitives.outlines import areas
from crestline.terrain_models.formats.common.job import ImportJob

_LEDGE_INCHES = 0.03
"""Each contour keeps this far inside the one below, so that rounding its corners cannot make them cross."""


class SampledGround(NamedTuple):
    """Heights in metres at a grid of places on the table. `smooth` is the narrowest detail to keep."""

    xs: Floats
    ys: Floats
    heights: Floats
    smooth: float


def traced(job: ImportJob, ground: SampledGround, heights: list[float], table: Shape) -> dict[float, Shape]:
    """The part of the table at or above each height, without what is too small to cut."""
    import contourpy

    xs, ys, surface, smooth = ground
    tracer = contourpy.contour_generator(xs, ys, surface, fill_type=contourpy.FillType.OuterOffset)
    below, ledge = None, _LEDGE_INCHES * job.inch
    levels: dict[float, Shape] = {}
    for height in heights:
        pieces = (np.split(points, starts[1:-1]) for points, starts in zip(*tracer.filled(height, np.inf), strict=True))
        shape = shapely.MultiPolygon([(outer, holes) for outer, *holes in pieces])
        shape = _cuttable(areas(shapely.make_valid(shape)), smooth)
        if below is not None:
            shape = shape.difference(below.boundary.intersection(table).buffer(ledge, quad_segs=1)).intersection(below)
        below = _without_crumbs(job, areas(shape), table, smooth)
        cut = areas(shapely.intersection(below, table, grid_size=0.1 if job.units == "mm" else 0.01))
        if cut.is_empty:
            break
        if levels or cut.area < table.area * (1 - 1e-9):
            levels[height] = cut
    return levels


def _cuttable(shape: Shape, smooth: float) -> Shape:
    """A shape without necks and notches much narrower than `smooth`, and with no more corners than it needs."""
    radius = smooth / 4
    if radius:
        shape = shape.simplify(radius / 8).buffer(radius).buffer(-2 * radius).buffer(radius)
    return areas(shapely.make_valid(shape.simplify(smooth / 12)))


def _without_crumbs(job: ImportJob, shape: Shape, table: Shape, smooth: float) -> Shape:
    kept = []
    for part in shapely.get_parts(shape):
        if (area := part.intersection(table).area) > 2 * smooth**2:
            holes = [ring for ring in part.interiors if shapely.Polygon(ring).area > 2 * smooth**2]
            kept.append(shapely.Polygon(part.exterior, holes))
        elif area:
            job.leave_out("A knoll", "too small to cut (--smooth)")
    return shapely.union_all(kept) if kept else shapely.MultiPolygon()

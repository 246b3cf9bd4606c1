"""From a grid of real heights to nested contours that one could cut from board."""

import math

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import Floats, Shape
from crestline.geometry.primitives.outlines import areas
from crestline.terrain_models.errors import FileError, QuestionError
from crestline.terrain_models.formats.common.frames import Frame, corners_of, frame_for, is_geographic
from crestline.terrain_models.formats.common.job import Document, ImportJob
from crestline.terrain_models.formats.common.options import FOOT
from crestline.terrain_models.formats.common.stacking import hills_from_levels
from crestline.terrain_models.formats.elevation import relief
from crestline.terrain_models.formats.elevation.rasters import Heights, Raster
from crestline.terrain_models.formats.elevation.steps import choose_step, cuts, feet

SMOOTH_INCHES = 1.0
"""The narrowest piece or notch that is kept, on a table of the usual size."""

_SAMPLES = 480
"""Along the table's longer side."""

_MARGIN = 12
"""Samples beyond each edge, so that contours run cleanly off the table."""

_LEDGE_INCHES = 0.03
"""Each contour keeps this far inside the one below, so that rounding its corners cannot make them cross."""


def ground_table(job: ImportJob, raster: Raster) -> Document:
    frame = frame_for(job, raster.crs, _known_corners(job, raster))
    cell = max(frame.size) / _SAMPLES
    smooth = job.options.smooth
    if smooth is None:
        smooth = round(min(SMOOTH_INCHES * job.inch, max(frame.size) / 72), 2)
        job.assume(f"Contours are smoothed, and detail under {smooth:g} {job.units} across is dropped (--smooth).")
    xs, ys = ((np.arange(-_MARGIN, math.ceil(side / cell) + _MARGIN) + 0.5) * cell for side in frame.size)
    on_table = np.ix_((ys > 0) & (ys < max(frame.size[1], cell)), (xs > 0) & (xs < max(frame.size[0], cell)))
    heights = _resampled(raster, frame, xs, ys)
    _report_gaps(job, float(np.isnan(heights[on_table]).mean()))
    surface = relief.blurred(relief.filled(heights), min(smooth / 2 / cell, _SAMPLES / 8))
    low, high = float(surface[on_table].min()), float(surface[on_table].max())
    step = choose_step(job, low, high)
    levels = _trace(job, xs, ys, surface, cuts(low, high, step), smooth, frame.size)
    if levels:
        job.assume(
            f"The ground runs from {feet(low)} to {feet(high)}. Contours are {feet(step)} apart (--step), "
            f"the first at {feet(round(min(levels) / step) * step)}."
        )
    document = frame.heading(job, located=raster.located)
    document["settings"] |= {"contour_feet": float(f"{step / FOOT:.6g}")}
    return document | {"hill": hills_from_levels(job, list(levels.values()), frame.size)}


def _known_corners(job: ImportJob, raster: Raster) -> Floats:
    """The corners of the part of the grid that has heights, in the file's coordinates."""
    known = ~np.isnan(raster.heights)
    columns, rows = np.flatnonzero(known.any(axis=0)), np.flatnonzero(known.any(axis=1))
    if not len(rows):
        raise FileError(f"{job.path}: every cell is marked as having no data. Check the export, and --nodata.")
    corners = corners_of((columns[0], rows[0], columns[-1] + 1, rows[-1] + 1))
    return corners @ raster.place[:, :2].T + raster.place[:, 2]


def _resampled(raster: Raster, frame: Frame, xs: Floats, ys: Floats) -> Heights:
    """The heights under a grid of places on the table. A finer raster is first averaged down."""
    places = frame.to_file(np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2))
    if raster.crs and is_geographic(raster.crs):  # Its longitudes may run on past 180°.
        middle = raster.place[0] @ (raster.heights.shape[1] / 2, raster.heights.shape[0] / 2, 1)
        places[:, 0] = (places[:, 0] - middle + 180) % 360 + middle - 180
    cells = ((places - raster.place[:, 2]) @ np.linalg.inv(raster.place[:, :2]).T).reshape(len(ys), len(xs), 2)
    stride = float(np.hypot(*(cells[len(ys) // 2, len(xs) // 2] - cells[len(ys) // 2, len(xs) // 2 - 1])))
    heights = raster.heights
    while stride >= 2 and min(heights.shape) > 2:
        heights, cells, stride = relief.halved(heights), cells / 2, stride / 2
    return relief.sampled(heights, cells[..., 0], cells[..., 1])


def _report_gaps(job: ImportJob, share: float) -> None:
    if share == 1:
        raise QuestionError(f"{job.path}: it has no heights for any part of the table. Check --crop and --centre.")
    if share > 0.002:
        job.assume(f"{max(share, 0.01):.0%} of the table has no data, and is filled in from the ground round it.")


def _trace(
    job: ImportJob,
    xs: Floats,
    ys: Floats,
    surface: Floats,
    heights: list[float],
    smooth: float,
    size: tuple[float, float],
) -> dict[float, Shape]:
    """The part of the table at or above each height, without what is too small to cut."""
    import contourpy

    tracer = contourpy.contour_generator(xs, ys, surface, fill_type=contourpy.FillType.OuterOffset)
    table, below, ledge = shapely.box(0, 0, *size), None, _LEDGE_INCHES * job.inch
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

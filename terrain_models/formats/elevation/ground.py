"""From a grid of real heights to nested contours that one could cut from board."""

import math

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import Floats
from crestline.terrain_models.errors import FileError, QuestionError
from crestline.terrain_models.formats.common.frames import Frame, corners_of, frame_for, is_geographic
from crestline.terrain_models.formats.common.job import Document, ImportJob
from crestline.terrain_models.formats.common.stacking import hills_from_levels
from crestline.terrain_models.formats.elevation import relief
from crestline.terrain_models.formats.elevation.contouring import SampledGround, traced
from crestline.terrain_models.formats.elevation.rasters import Heights, Raster
from crestline.terrain_models.formats.elevation.sloping import sloped_ground
from crestline.terrain_models.formats.elevation.steps import choose_step, cuts, feet, scale_settings

SMOOTH_INCHES = 1.0
"""The narrowest piece or notch that is kept, on a table of the usual size."""

_SAMPLES = 480
"""Along the table's longer side."""

_MARGIN = 12
"""Samples beyond each edge, so that contours run cleanly off the table."""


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
    ground = SampledGround(xs, ys, surface, smooth)
    if job.options.profile == "sloped":
        hills, settings = sloped_ground(job, ground, low, high, step)
    else:
        levels = traced(job, ground, cuts(low, high, step), shapely.box(0, 0, *frame.size))
        if levels:
            job.assume(
                f"The ground runs from {feet(low)} to {feet(high)}. Contours are {feet(step)} apart (--step), "
                f"the first at {feet(round(min(levels) / step) * step)}."
            )
        hills = hills_from_levels(job, list(levels.values()), frame.size)
        settings = scale_settings(step, (round(min(levels) / step) - 1) * step if levels else low)
    document = frame.heading(job, located=raster.located)
    document["settings"] |= settings
    return document | {"hill": hills}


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

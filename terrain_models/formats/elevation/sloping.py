"""Real ground as sloped hills. Heights are in metres.

A slope is only interpolated between its contours, so each step is divided among several thinner ones.
"""

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import Shape
from crestline.terrain_models.formats.common.job import Document, ImportJob
from crestline.terrain_models.formats.common.stacking import sloped_hills
from crestline.terrain_models.formats.elevation.contouring import SampledGround, traced
from crestline.terrain_models.formats.elevation.steps import LEVELS, feet, feet_of_slopes, scale_settings

_CONTOURS_TO_A_STEP = (4, 2)
_MOST_CORNERS = 8000
"""Ground that needs more is slow to open, so it gets fewer contours."""


def sloped_ground(
    job: ImportJob, ground: SampledGround, low: float, high: float, step: float
) -> tuple[list[Document], Document]:
    """The hills and their settings. They overhang the table, so that no slope ends at its edge."""
    whole = shapely.box(ground.xs[1], ground.ys[1], ground.xs[-2], ground.ys[-2])
    parts = _contours_to_a_step(ground, low, high, step) if job.base is None else 1
    interval = step / parts
    heights = feet_of_slopes(low, high, interval)
    levels = traced(job, ground, heights, whole)
    settings = scale_settings(interval, heights[0] if levels else low)
    if not levels:
        return [], settings
    if parts > 1:
        settings["contour_height"] = job.inch / parts
    job.assume(
        f"The hills are sloped. The table top stands for {feet(heights[0])}, and each inch above it for {feet(step)} "
        f"(--step). Contours are {feet(interval)} apart."
    )

    def crest_keys(top: Shape, level: int) -> Document:
        """A top rises by one more contour or not at all, whichever is nearer the truth."""
        west, south, east, north = top.bounds
        columns, rows = (ground.xs >= west) & (ground.xs <= east), (ground.ys >= south) & (ground.ys <= north)
        inside = shapely.contains_xy(top, ground.xs[columns], ground.ys[rows, None])
        peak = ground.heights[np.ix_(rows, columns)][inside].max(initial=-np.inf)
        return {} if peak > heights[level - 1] + interval / 2 else {"crest": False}

    under_all = [whole] * heights.index(min(levels))
    return sloped_hills(job, [*under_all, *levels.values()], crest_keys), settings


def _contours_to_a_step(ground: SampledGround, low: float, high: float, step: float) -> int:
    """By the coarea formula, the contours' whole length is the integral of the gradient over their interval."""
    cell = float(ground.xs[1] - ground.xs[0])
    length = float(np.hypot(*np.gradient(ground.heights)).sum()) * cell / step
    corners = length / max(ground.smooth, cell)
    fitting = (n for n in _CONTOURS_TO_A_STEP if n * corners <= _MOST_CORNERS and n * (high - low) <= LEVELS * step)
    return next(fitting, 1)

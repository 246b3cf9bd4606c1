"""Choosing the heights at which to cut contours. Heights are in metres."""

import math

from crestline.terrain_models.errors import LimitError
from crestline.terrain_models.formats.common.frames import round_up
from crestline.terrain_models.formats.common.job import ImportJob
from crestline.terrain_models.formats.common.options import FOOT

USUAL_STEP = 50 * FOOT
FEWEST, MOST = 2, 12
"""The contours that make a table worth playing on, and that one could stack."""

LEVELS = 200
"""The most that are cut, whatever the step."""

_SUGGESTED = 8
_SLACK = 1e-4
"""Of a step. Ground that stands exactly at a contour's height is on that contour."""


def choose_step(job: ImportJob, low: float, high: float, usual: float = USUAL_STEP) -> float:
    """The step asked for or the usual one, unless that is unasked and does not suit the relief."""
    step = job.options.step or usual
    count = _count(low, high, step)
    if high - low < 1e-3:
        job.advice.append("The ground is flat, so there are no contours. Check --crop and --centre.")
        return step
    if FEWEST <= count <= MOST:
        return step
    better = round_up((high - low) / FOOT / _SUGGESTED, (1, 2, 2.5, 5)) * FOOT
    fault = (
        f"The relief of {feet(high - low)} is too {'low' if count < FEWEST else 'high'} for {feet(step)} steps, "
        f"which give {count:,} contour{'s' * (count != 1)}."
    )
    if job.options.step is None and count != 1:
        job.advice.append(f"{fault} Steps of {feet(better)} are used instead; --step sets another.")
        return better
    remedy = f"Try --step {better / FOOT:g}, which gives {_count(low, high, better)}."
    if count > LEVELS:
        raise LimitError(f"{job.path}: {fault} The limit is {LEVELS}. {remedy}")
    job.advice.append(f"{fault} {remedy}")
    return step


def cuts(low: float, high: float, step: float) -> list[float]:
    """Each whole multiple of the step above `low` and up to `high`, less a hair.

    >>> [round(height) for height in cuts(100, 130, 10)]
    [110, 120, 130]
    """
    first = math.floor(low / step + _SLACK) + 1
    return [(first + number - _SLACK) * step for number in range(_count(low, high, step))]


def feet_of_slopes(low: float, high: float, step: float) -> list[float]:
    """The heights of sloped contours. The first is a round tenth of a step just above `low`, and is the table top.

    >>> [round(height) for height in feet_of_slopes(103.5, 130, 10)]
    [104, 114, 124]
    """
    first = (math.floor(10 * low / step + 0.1) + 1) * step / 10
    return [first + number * step for number in range(math.ceil((high - first) / step))]


def scale_settings(step: float, table_top: float) -> dict[str, float]:
    """The settings that say what a table's heights stand for.

    >>> scale_settings(15.24, 152.4)
    {'contour_feet': 50.0, 'table_top_feet': 500.0}
    """
    return {"contour_feet": float(f"{step / FOOT:.6g}"), "table_top_feet": round(table_top / FOOT, 2)}


def _count(low: float, high: float, step: float) -> int:
    return math.floor(high / step + _SLACK) - math.floor(low / step + _SLACK)


def feet(metres: float) -> str:
    return f"{metres / FOOT:,.0f} ft" if abs(metres) > 30 else f"{metres / FOOT:.3g} ft"

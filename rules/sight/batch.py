"""Many lines at once, on all cores."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from crestline.geometry.backend.compiling import in_parallel, thread_count
from crestline.geometry.exposure.silhouettes import ANY
from crestline.geometry.index.spatial_sort import by_place
from crestline.geometry.primitives import bodies
from crestline.geometry.primitives.lattice import Bools, Floats
from crestline.geometry.primitives.outlines import box_corners
from crestline.rules.core.questions import question
from crestline.rules.sight import batch_kernels, figures, kernels
from crestline.rules.sight.context import End, SightContext, context_of
from crestline.terrain_models.errors import QuestionError
from crestline.terrain_models.table.internals import model_of, origin_of
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.units import TURRET_LENGTH, TURRET_WIDTH

STANDARD_EYE, STANDARD_HEIGHT = 0.85, 0.9
"""Inches: a standing figure's eye and top."""

_CHUNK, _SORTED_CHUNK = 1 << 14, 1 << 19
_CACHE_BYTES = 1 << 21
"""With more terrain than this to look things up in, lines are worth sorting by place first."""


@question
def clear_lines(table: Table, starts: ArrayLike, ends: ArrayLike) -> Bools:
    """For two N × 3 arrays of bare points, whether each line is clear. The same as `sight`, line for line."""
    context = context_of(table)
    first, second = _paired(table, 3, starts=starts, ends=ends)
    clear, field, steps = np.empty(len(first), bool), context.field, float(context.scale.steps)
    sorting = len(clear) > _CHUNK and field.filter_index.rasters.nbytes + field.filter_index.walls.nbytes > _CACHE_BYTES

    def some(start: int, stop: int) -> None:
        a, b, found = first[start:stop], second[start:stop], clear[start:stop]
        if sorting:
            rows, a, b = by_place(a, b, steps, *context.size)
        bad = batch_kernels.lines_clear(
            field.scene, field.filter_index, context.work, field.wood_depth, steps, a, b, found
        )
        if bad >= 0:
            _refuse(context, start + (rows[bad] if sorting else bad), starts=first, ends=second)
        if sorting:
            found[rows] = found.copy()

    in_parallel(some, len(clear), min(-(-len(clear) // thread_count()), _SORTED_CHUNK) if sorting else _CHUNK)
    return clear


@question
def can_see(
    table: Table, observers: ArrayLike, targets: ArrayLike, eye: float | None = None, height: float | None = None
) -> Bools:
    """For two N × 2 arrays of places, whether an eye over each observer sees a post at its target, crests included.

    `eye` and `height` are above the ground, and are a standing figure's by default: 0.85 in and 0.9 in.
    """
    context = context_of(table)
    first, second = _paired(table, 2, observers=observers, targets=targets)
    looker = context.post_row(context.height(context.scale.from_inches(STANDARD_EYE) if eye is None else eye, "eye"))
    post = context.post_row(
        context.height(context.scale.from_inches(STANDARD_HEIGHT) if height is None else height, "height")
    )
    seen = np.empty(len(first), bool)

    def some(start: int, stop: int) -> None:
        rows = slice(start, stop)
        arguments = context.field, context.work, looker.copy(), post.copy(), float(context.scale.steps)
        bad = batch_kernels.posts_seen(*arguments, first[rows], second[rows], seen[rows])
        if bad >= 0:
            _refuse(context, start + bad, observers=first, targets=second)

    in_parallel(some, len(seen), _CHUNK)
    return seen


def sees_unit_at(table: Table, observer: End, unit: str, places: ArrayLike, facings: ArrayLike) -> Bools:
    """Whether an observer would see a unit standing at each of N × 2 places, with each of N facings."""
    return outcomes_at(context_of(table), observer, unit, places, facings, ANY)[:, kernels.VISIBLE] > 0


def outcomes_at(
    context: SightContext, observer: End, unit: str, places: ArrayLike, facings: ArrayLike, effort: int
) -> Floats:
    """The outcomes of looking at a unit in many places. One with a mesh keeps the facing that it has."""
    target = context.figure(unit, "unit")
    assert target.unit is not None
    steps = context.scale.snap_all(places).reshape(-1, 2).astype(np.int64)
    headings, which = np.unique(np.broadcast_to(np.asarray(facings, np.float64), len(steps)), return_inverse=True)
    rows = np.array([context.figure(observer, "observer").row, *[target.row] * len(headings)])
    rows[1:, figures.PLACED] = False
    length, width = context.scale.snap_all(target.unit.size[:2])
    for row, facing in zip(
        rows[1:], headings if not target.unit.is_round and not model_of(target.unit) else (), strict=False
    ):
        row[bodies.LOWER : bodies.UPPER] = box_corners(width, length, facing)[:2].ravel()
        row[bodies.UPPER : bodies.PEAK] = box_corners(width * TURRET_WIDTH, length * TURRET_LENGTH, facing)[:2].ravel()
    pairs = np.zeros((len(steps), 6), np.int64)
    pairs[:, 1], pairs[:, 2], pairs[:, 3:5] = which + 1, 1, steps - target.row[:2]
    return context.look(rows, pairs, effort)


def _paired(table: Table, width: int, **given: Any) -> list[Floats]:
    """Two arrays of points of the same length."""
    arrays = []
    for name, points in given.items():
        try:
            array = np.asarray(points)
        except ValueError:
            array = np.array(None)
        if array.shape == (0,):
            array = array.reshape(0, width)
        if array.dtype.kind not in "fiu" or array.ndim != 2 or array.shape[1] != width:
            found = f"its shape is {array.shape}" if array.dtype.kind in "fiu" else "it is not all rows of numbers"
            raise QuestionError(f"{origin_of(table).label}: {name}: {found}. Give N rows of {width} numbers.")
        arrays.append(np.require(array, np.float64, ["C", "A", "W"]))
    if len(arrays[0]) != len(arrays[1]):
        counts = " and ".join(f"{len(array):,} {name}" for name, array in zip(given, arrays, strict=True))
        raise QuestionError(f"{origin_of(table).label}: there are {counts}. Give as many of each.")
    return arrays


def _refuse(context: SightContext, row: int, **arrays: Floats) -> None:
    """Raise the error that `sight` would for the ends in one row."""
    for name, points in arrays.items():
        context.figure(points[row].tolist(), f"{name}[{row}]")
    raise AssertionError(f"row {row} was refused, but is sound")

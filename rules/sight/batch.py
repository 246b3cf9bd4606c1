"""Many lines at once, on all cores."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NoReturn, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from crestline.geometry.backend.compiling import in_parallel, thread_count
from crestline.geometry.exposure.silhouettes import VERDICT
from crestline.geometry.index.spatial_sort import by_place
from crestline.geometry.index.workspace import IGNORED, NORMAL
from crestline.geometry.primitives import bodies
from crestline.geometry.primitives.lattice import LOWEST, TALLEST, Bools, Floats, Ints
from crestline.geometry.primitives.outlines import box_corners
from crestline.rules.core import progress
from crestline.rules.core.arguments import refuse
from crestline.rules.core.questions import question
from crestline.rules.policies.squads import units_called
from crestline.rules.sight import batch_kernels, figures, kernels
from crestline.rules.sight.context import SightContext, context_of, look_on
from crestline.rules.sight.ends import End, Figure
from crestline.terrain_models.errors import QuestionError
from crestline.terrain_models.table.internals import model_of, origin_of
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.units import TURRET_LENGTH, TURRET_WIDTH, Unit

Heights: TypeAlias = float | Sequence[float] | Floats

STANDARD_EYE = 0.85
STANDARD_HEIGHT = 0.9
"""Inches: a standing figure's eye and top."""

_CHUNK = 1 << 14
_SORTED_CHUNK = 1 << 19
_CACHE_BYTES = 1 << 21
"""With more terrain than this to look things up in, lines are worth sorting by place first."""


@question
def clear_lines(table: Table, starts: ArrayLike, ends: ArrayLike, *, ignore: Sequence[str] | None = None) -> Bools:
    """For two N × 3 arrays of bare points, whether each line is clear. The same as `sight`, line for line.

    Where units block sight, those that are named in `ignore` do not.
    """
    context = context_of(table)
    all_starts, all_ends = _paired(table, (3,), starts=starts, ends=ends)
    ignored = _regions_of(context, () if ignore is None else ignore)
    field = context.field
    steps = float(context.scale.steps)
    clear = np.empty(len(all_starts), bool)

    def judge(some_starts: Floats, some_ends: Floats, verdicts: Bools) -> int:
        work = context.work
        try:
            work.modes[ignored] = IGNORED
            return batch_kernels.lines_clear(
                field.scene, field.filter_index, work, field.wood_depth, steps, some_starts, some_ends, verdicts
            )
        finally:
            work.modes[ignored] = NORMAL

    def judge_as_given(start: int, stop: int) -> None:
        bad_row = judge(all_starts[start:stop], all_ends[start:stop], clear[start:stop])
        if bad_row != batch_kernels.ALL_SOUND:
            _refuse(context, start + bad_row, starts=all_starts, ends=all_ends)

    def judge_by_place(start: int, stop: int) -> None:
        rows, sorted_starts, sorted_ends = by_place(all_starts[start:stop], all_ends[start:stop], steps, *context.size)
        verdicts = np.empty(len(rows), bool)
        bad_row = judge(sorted_starts, sorted_ends, verdicts)
        if bad_row != batch_kernels.ALL_SOUND:
            _refuse(context, start + rows[bad_row], starts=all_starts, ends=all_ends)
        clear[start:stop][rows] = verdicts

    terrain_bytes = field.filter_index.rasters.nbytes + field.filter_index.walls.nbytes
    if len(clear) > _CHUNK and terrain_bytes > _CACHE_BYTES:
        share_of_each_thread = math.ceil(len(clear) / thread_count())
        in_parallel(judge_by_place, len(clear), min(share_of_each_thread, _SORTED_CHUNK))
    else:
        in_parallel(judge_as_given, len(clear), _CHUNK)
    return clear


def _regions_of(context: SightContext, names: Sequence[str]) -> Ints:
    """The regions of the bodies of some units or squads. There are none unless units block."""
    if not isinstance(names, Iterable):
        raise refuse(context.table, f"ignore: {names!r} is not a list. Give the units' names.")
    units = [
        unit for name in ([names] if isinstance(names, str) else names) for unit in units_called(context.table, name)
    ]
    owned = context.field.owned
    numbers = [context.figure(unit.name, "unit").row[figures.OWNER] for unit in units] if len(owned) else []
    return np.array([region for number in numbers for region in range(owned[number], owned[number + 1])], np.int64)


@question
def can_see(
    table: Table, observers: ArrayLike, targets: ArrayLike, eye: Heights | None = None, height: Heights | None = None
) -> Bools:
    """For two N × 2 arrays of places, whether an eye over each observer sees a post at its target, crests included.

    Either array may be N × 3, with the height of the feet, which are otherwise on the ground. `eye` and `height` are
    above the feet. Each is one number or N, and is a standing figure's by default: 0.85 in and 0.9 in.
    """
    context = context_of(table)
    from_places, to_places = _paired(table, (2, 3), observers=observers, targets=targets)
    if _is_many(eye) or _is_many(height) or 3 in (from_places.shape[1], to_places.shape[1]):
        eyes = _Posts.read(context, "observers", from_places, "eye", eye, STANDARD_EYE)
        return eyes.see(_Posts.read(context, "targets", to_places, "height", height, STANDARD_HEIGHT))
    observer = standing_post(context, eye, STANDARD_EYE, "eye")
    post = standing_post(context, height, STANDARD_HEIGHT, "height")
    steps = float(context.scale.steps)
    seen = np.empty(len(from_places), bool)

    def judge(start: int, stop: int) -> None:
        rows = slice(start, stop)
        bad_row = batch_kernels.posts_seen(
            context.field,
            context.work,
            observer.copy(),
            post.copy(),
            steps,
            from_places[rows],
            to_places[rows],
            seen[rows],
        )
        if bad_row != batch_kernels.ALL_SOUND:
            _refuse(context, start + bad_row, observers=from_places, targets=to_places)

    in_parallel(judge, len(seen), _CHUNK)
    return seen


@dataclass(frozen=True)
class _Posts:
    """Posts that differ in their heights, or in those of their feet. All is in lattice steps."""

    context: SightContext
    feet: Ints
    heights: Ints

    @classmethod
    def read(
        cls, context: SightContext, role: str, places: Floats, height_role: str, heights: Heights | None, default: float
    ) -> "_Posts":
        """Check two arguments. The `default` height is in inches."""
        feet = context.scale.snap_all(places)
        width = feet.shape[1]
        is_sound = ((feet >= (0, 0, LOWEST)[:width]) & (feet <= (*context.size, TALLEST)[:width])).all(axis=1)
        if not is_sound.all():
            _refuse(context, int(is_sound.argmin()), **{role: places})
        points = feet.astype(np.int64)
        if width == 2:
            points = np.column_stack([points, context.index.ground_heights(points)])
        if _is_many(heights):
            return cls(context, points, _each_height(context, heights, height_role, len(points)))
        one = standing_post(context, heights, default, height_role)[bodies.HEIGHT]
        return cls(context, points, np.broadcast_to(one, len(points)))

    def see(self, targets: "_Posts") -> Bools:
        """Whether the top of each sees that of the target in the same row."""
        seen = np.empty(len(self.feet), bool)
        for some in progress.batches(np.arange(len(seen)), _CHUNK):
            rows = np.concatenate([self._rows(some), targets._rows(some)])
            pairs = np.arange(len(rows)).reshape(2, -1).T.copy()
            seen[some] = self.context.look(rows, pairs, VERDICT)[:, kernels.VISIBLE]
        return seen

    def _rows(self, some: Ints) -> Ints:
        rows = np.tile(figures.post_row(0), (len(some), 1))
        rows[:, bodies.X : bodies.Z + 1] = self.feet[some]
        rows[:, [bodies.HEIGHT, bodies.LOWER_HEIGHT, figures.EYE]] = self.heights[some, None]
        return rows


def _is_many(heights: object) -> bool:
    return isinstance(heights, list | tuple | range) or getattr(heights, "ndim", 0) > 0


def _each_height(context: SightContext, given: object, role: str, count: int) -> Ints:
    try:
        heights = np.asarray(given)
    except ValueError:  # The rows differ in length.
        heights = np.array(None)
    if heights.dtype.kind not in "fiu" or heights.shape != (count,):
        raise refuse(context.table, f"{role}: it is not a list of {count:,} numbers. Give one, or one for each row.")
    steps = context.scale.snap_all(heights)
    for row in np.flatnonzero(~((heights >= 0) & (steps <= TALLEST)))[:1].tolist():
        context.height(heights[row].item(), f"{role}[{row}]")
    return steps.astype(np.int64)


def standing_post(context: SightContext, height: object, default_inches: float, argument: str) -> Ints:
    """A post's row of figures. A bad `height` is refused under the name of its `argument`."""
    if height is None:
        height = context.scale.from_inches(default_inches)
    return context.post_row(context.height(height, argument))


def sees_unit_at(table: Table, observer: End, unit: str, places: ArrayLike, facings: ArrayLike) -> Bools:
    """Whether an observer would see a unit standing at each of N × 2 places, with each of N facings."""
    context = context_of(table)
    looker = context.figure(observer, "observer")
    return outcomes_at(context, looker, unit, places, facings, VERDICT)[:, kernels.VISIBLE] > 0


def outcomes_at(
    context: SightContext, observer: Figure, unit: str, places: ArrayLike, facings: ArrayLike, effort: int
) -> Floats:
    """The outcomes of looking at a unit in many places. One with a mesh keeps the facing that it has.

    They do not tell the unit's cover, which may take a second silhouette.
    """
    target = context.figure(unit, "unit")
    assert target.unit is not None
    snapped = context.scale.snap_all(places).reshape(-1, 2).astype(np.int64)
    each_facing = np.broadcast_to(np.asarray(facings, np.float64), len(snapped))
    distinct_facings, facing_numbers = np.unique(each_facing, return_inverse=True)

    # The observer comes first, and then a copy of the target for each facing.
    rows = np.array([observer.row, *[target.row] * len(distinct_facings)])
    target_rows = rows[1:]
    target_rows[:, figures.PLACED] = False
    if not target.unit.is_round and not model_of(target.unit):
        _turn_boxes(context, target.unit, target_rows, distinct_facings)
    moves = snapped - target.row[[bodies.X, bodies.Y]]
    without_cover = context.field._replace(least_cover=1.0)
    return look_on(without_cover, context.index, rows, pairs_moving_target(facing_numbers + 1, moves), effort)


def pairs_moving_target(targets: Ints | int, moves: Ints) -> Ints:
    """Pairs for `SightContext.look`, in which figure 0 looks at `targets` after each has moved east and north."""
    pairs = np.zeros((len(moves), kernels.STEP_UP + 1), np.int64)
    pairs[:, kernels.TARGET] = targets
    pairs[:, kernels.MOVER] = kernels.TARGET
    pairs[:, kernels.STEP_EAST], pairs[:, kernels.STEP_NORTH] = moves.T
    return pairs


def _turn_boxes(context: SightContext, unit: Unit, rows: Ints, facings: Floats) -> None:
    """Turn the hull and turret in each of a unit's rows to one of some facings."""
    length, width = context.scale.snap_all(unit.size[:2])
    for row, facing in zip(rows, facings, strict=True):
        hull = box_corners(width, length, facing)
        turret = box_corners(width * TURRET_WIDTH, length * TURRET_LENGTH, facing)
        row[bodies.LOWER : bodies.UPPER] = hull[:2].ravel()
        row[bodies.UPPER : bodies.PEAK] = turret[:2].ravel()


def _paired(table: Table, widths: tuple[int, ...], **given: ArrayLike) -> tuple[Floats, Floats]:
    """Two arguments as arrays of points of the same length."""
    first_name, second_name = given
    first, second = (_points(table, widths, name, points) for name, points in given.items())
    if len(first) != len(second):
        counts = f"{len(first):,} {first_name} and {len(second):,} {second_name}"
        raise QuestionError(f"{origin_of(table).label}: there are {counts}. Give as many of each.")
    return first, second


def _points(table: Table, widths: tuple[int, ...], name: str, points: ArrayLike) -> Floats:
    """One argument as rows of floats, laid out as the kernels were compiled to take them."""
    try:
        array = np.asarray(points)
    except ValueError:  # The rows differ in length.
        array = np.array(None)
    if array.shape == (0,):
        array = array.reshape(0, widths[0])
    is_numbers = array.dtype.kind in "fiu"
    if not is_numbers or array.ndim != 2 or array.shape[1] not in widths:
        fault = f"its shape is {array.shape}" if is_numbers else "it is not all rows of numbers"
        raise refuse(table, f"{name}: {fault}. Give N rows of {' or '.join(map(str, widths))} numbers.")
    return np.require(array, np.float64, ["C_CONTIGUOUS", "ALIGNED", "WRITEABLE"])


def _refuse(context: SightContext, row: int, **arrays: Floats) -> NoReturn:
    """Raise the error that `sight` would for the ends in one row."""
    for name, points in arrays.items():
        context.figure(points[row].tolist(), f"{name}[{row}]")
    raise AssertionError(f"row {row} was refused, but is sound")

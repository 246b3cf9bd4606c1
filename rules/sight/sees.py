"""`sees`: who would see whom, in each of many placings of a table's units.

With a bare line from the eye, no table is made for a placing. Each unit's row of figures is copied and moved, and the
kernels stop at the first part of a target that shows. If units block, their bodies are laid over the terrain's index.
Under any other policy the search between bodies costs more than making the table does, so that is made.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple, TypeAlias

import numpy as np

from crestline.geometry.backend.compiling import in_parallel
from crestline.geometry.exposure.silhouettes import VERDICT
from crestline.geometry.index.movables import stacked
from crestline.geometry.primitives import bodies
from crestline.geometry.primitives.lattice import Bools, Ints
from crestline.rules.core import progress
from crestline.rules.core.questions import question
from crestline.rules.policies.encounters import Hearing
from crestline.rules.policies.lineup import lineup_of
from crestline.rules.sight import figures, kernels
from crestline.rules.sight.context import SightContext, context_of, gather_models, index_with_bodies, look_on
from crestline.rules.sight.ends import MeshColumns
from crestline.rules.sight.matrix import chosen
from crestline.rules.sight.placings import Deployments, Facings, Places, Presence, read_placings
from crestline.rules.sight.settings import SightRules
from crestline.terrain_models import limits
from crestline.terrain_models.errors import LimitError
from crestline.terrain_models.table.internals import body_parts, has_own_model, movable_of, origin_of, terrain_of
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.units import Unit

Verdicts: TypeAlias = np.ndarray[tuple[int, int, int], np.dtype[np.bool_]]

_EYE_LINES_AT_ONCE = 1 << 15
_SEARCHES_AT_ONCE = 1 << 11
_FIGURES_AT_ONCE = 1 << 15
"""These keep a batch small in memory, and short enough to be interrupted."""


class _Pairs(NamedTuple):
    """For each pair, its placing and the numbers of its two units. They are in order of placing."""

    placing: Ints
    observer: Ints
    target: Ints

    def by_placing(self) -> list[tuple[int, slice]]:
        """Each placing that has any pairs, and where they are."""
        starts = np.flatnonzero(np.diff(self.placing, prepend=-1, append=-1)).tolist()
        return [(int(self.placing[start]), slice(start, stop)) for start, stop in pairwise(starts)]


@question
def sees(
    table: Table,
    at: Places,
    *,
    observers: Sequence[str] | None = None,
    targets: Sequence[str] | None = None,
    facing: Facings | None = None,
    present: Presence | None = None,
) -> Verdicts:
    """Who would see whom in each of K placings: K × observers × targets booleans, as `matrix` would give them.

    `at` is K × N × 2, a place for each of the table's N units in order; or K × N × 3, with the height of its feet.
    `facing` and `present` are K × N. A unit that is not present sees nothing, is not seen and blocks nothing.
    """
    numbers = {unit.name: number for number, unit in enumerate(table.units)}
    lookers, looked_at = (
        np.array([numbers[name] for name in names], np.int64) for names in chosen(table, observers, targets, None)
    )
    placings = read_placings(table, at, facing, present)
    each = len(lookers) * len(looked_at)
    if len(placings) * each > limits.GRID_CELLS:
        fault = f"sees can give {limits.GRID_CELLS:,} verdicts at most. Give fewer placings, observers or targets."
        raise LimitError(f"{origin_of(table).label}: {fault}")
    visible = np.zeros((len(placings), len(lookers), len(looked_at)), bool)
    if visible.size == 0:
        return visible

    is_bare = table.rules.section(SightRules).is_bare_eye_line
    judge, at_once = (_by_eye_line, _EYE_LINES_AT_ONCE) if is_bare else (_by_search, _SEARCHES_AT_ONCE)
    at_once = min(at_once, each * (_FIGURES_AT_ONCE // len(table.units)))
    for batch in progress.batches(range(visible.size), at_once):
        placing, row, column = np.unravel_index(np.arange(batch.start, batch.stop), visible.shape)
        observer, target = lookers[row], looked_at[column]
        is_pair = (observer != target) & placings.present[placing, observer] & placings.present[placing, target]
        if is_pair.any():
            first, last = placing[0], placing[-1]
            pairs = _Pairs(placing[is_pair] - first, observer[is_pair], target[is_pair])
            visible.reshape(-1)[batch.start : batch.stop][is_pair] = judge(placings[first : last + 1], pairs)
    return visible


def _by_search(placings: Deployments, pairs: _Pairs) -> Bools:
    visible = np.empty(len(pairs.placing), bool)
    for placing, some in pairs.by_placing():
        table = placings.as_table(placing)
        lineup = lineup_of(table)
        numbers = np.cumsum(placings.present[placing]) - 1
        ends = zip(numbers[pairs.observer[some]].tolist(), numbers[pairs.target[some]].tolist(), strict=True)
        heard = Hearing(lineup).heard((lineup.models[observer], lineup.models[target]) for observer, target in ends)
        visible[some] = [encounter.is_visible for encounter in heard]
    return visible


def _by_eye_line(placings: Deployments, pairs: _Pairs) -> Bools:
    context = context_of(placings.table)
    poses, unit_numbers, pose_numbers = _poses(placings, context.rules.units_block is not False)
    models, mesh_columns = gather_models(poses)
    field = context.field._replace(models=models)
    rows = _rows_of(context, poses, unit_numbers, mesh_columns)[pose_numbers]
    feet = placings.feet()
    rows[..., bodies.X : bodies.Z + 1] = feet
    count = len(placings.table.units)
    ends = np.column_stack([pairs.observer, pairs.target])
    if not context.rules.units_block:
        all_rows = rows.reshape(-1, figures.FIGURE_COLUMNS)
        outcomes = look_on(field, context.index, all_rows, ends + count * pairs.placing[:, None], VERDICT)
        return outcomes[:, kernels.VISIBLE] > 0

    visible = np.empty(len(ends), bool)
    movables = [movable_of(pose) for pose in poses]
    groups = pairs.by_placing()

    def judge(start: int, stop: int) -> None:
        for placing, some in groups[start:stop]:
            standing = np.flatnonzero(placings.present[placing])
            stack = stacked([movables[pose] for pose in pose_numbers[placing, standing].tolist()])
            index, owned = index_with_bodies(
                terrain_of(placings.table), stack, feet[placing, standing], standing, count
            )
            placed = field._replace(scene=index.scene, filter_index=index.filter_index, owned=owned)
            visible[some] = look_on(placed, index, rows[placing], ends[some], VERDICT)[:, kernels.VISIBLE] > 0

    in_parallel(judge, len(groups), 1)
    return visible


def _poses(placings: Deployments, units_block: bool) -> tuple[list[Unit], list[int], Ints]:
    """The units at each facing that they take; the number of the unit in each pose; and each placing's poses."""
    table = placings.table
    poses = list(table.units)
    unit_numbers = list(range(len(poses)))
    pose_numbers = np.tile(unit_numbers, (len(placings), 1))
    is_turned = placings.facing != [unit.facing for unit in table.units]
    for number in np.flatnonzero(is_turned.any(axis=0)).tolist():
        unit = table.units[number]
        if unit.is_round and not units_block:  # Only as an obstacle does a cylinder have corners.
            continue
        facings, which = np.unique(placings.facing[:, number], return_inverse=True)
        pose_numbers[:, number] = len(poses) + which
        poses += [_turned(table, unit, facing) for facing in facings.tolist()]
        unit_numbers += [number] * len(facings)
    return poses, unit_numbers, pose_numbers


def _turned(table: Table, unit: Unit, facing: float) -> Unit:
    """A model from a file is turned before it is rounded to the lattice, so it must be placed again."""
    return table.change(unit, facing=facing).unit(unit) if has_own_model(unit) else replace(unit, facing=facing)


def _rows_of(
    context: SightContext, poses: Sequence[Unit], unit_numbers: Sequence[int], mesh_columns: dict[int, MeshColumns]
) -> Ints:
    """A row of figures for each pose, still to be put in its place. The first poses are the table's own units."""
    units = context.table.units
    rows: Ints = np.array([context.figure(unit.name, "unit").row for unit in units])[unit_numbers]
    for row, pose in zip(rows[len(units) :], poses[len(units) :], strict=True):
        if not pose.is_round:
            for box, (corners, _, _) in zip((bodies.LOWER, bodies.UPPER), body_parts(pose), strict=False):
                row[box : box + 4] = corners[:2].ravel()
    for number, columns in mesh_columns.items():
        rows[number, bodies.PEAK : bodies.BODY_COLUMNS] = columns
    return rows

"""`matrix`: who sees whom."""

import csv
import io
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from crestline.geometry.exposure.silhouettes import ALL
from crestline.geometry.primitives.lattice import Bools, Floats
from crestline.rules.core import progress
from crestline.rules.core.questions import question
from crestline.rules.core.results import Result
from crestline.rules.core.words import listed
from crestline.rules.sight import kernels
from crestline.rules.sight.context import context_of
from crestline.rules.sight.exposure import COVERS, covers, exposures
from crestline.terrain_models import limits
from crestline.terrain_models.document.spelling import named
from crestline.terrain_models.errors import LimitError, QuestionError, nearest
from crestline.terrain_models.table.internals import origin_of
from crestline.terrain_models.table.table import Table

_PAIRS_AT_ONCE = 1 << 14
_MOST_LINES = 40
_FORMULA_STARTS = tuple("=+-@\t\r\n")


@dataclass(frozen=True, kw_only=True, eq=False)
class Matrix(Result):
    """Arrays by [observer][target]. No unit sees itself."""

    observers: tuple[str, ...]
    targets: tuple[str, ...]
    visible: Bools = field(repr=False)
    exposure: Floats = field(repr=False)
    cover: NDArray[np.str_] = field(repr=False)

    def to_csv(self) -> str:
        """One line for each pair. A name that a spreadsheet would take for a formula gets an apostrophe."""
        text = io.StringIO()
        writer = csv.writer(text)
        writer.writerow(["observer", "target", "visible", "exposure", "cover"])
        for (row, column), visible in np.ndenumerate(self.visible):
            observer, target = self.observers[row], self.targets[column]
            if observer != target:
                names = _as_spreadsheet_text(observer), _as_spreadsheet_text(target)
                writer.writerow([*names, str(visible).lower(), self.exposure[row, column], self.cover[row, column]])
        return text.getvalue()


def _as_spreadsheet_text(name: str) -> str:
    return f"'{name}" if name.lstrip(" ").startswith(_FORMULA_STARTS) else name


@question
def matrix(
    table: Table,
    observers: Sequence[str] | None = None,
    targets: Sequence[str] | None = None,
    *,
    side: str | None = None,
) -> Matrix:
    """Who sees whom, with exposure and cover; all the units by default.

    With `side`, it is that side's view only: its units look at the others, and those that none sees are left out.
    """
    context = context_of(table)
    lookers, looked_at = chosen(table, observers, targets, side)
    rows = np.array([context.figure(name, "unit").row for name in (*lookers, *looked_at)])
    shape = len(lookers), len(looked_at)
    visible = np.zeros(shape, bool)
    exposure = np.zeros(shape)
    cover = np.zeros(shape, np.int8)
    are_different = np.array(lookers, str)[:, None] != np.array(looked_at, str)
    for batch in progress.batches(np.flatnonzero(are_different), _PAIRS_AT_ONCE):
        looker, target = np.divmod(batch, len(looked_at))
        pairs = np.column_stack([looker, len(lookers) + target])
        outcomes = context.look(rows, pairs, ALL)
        visible.flat[batch] = outcomes[:, kernels.VISIBLE]
        exposure.flat[batch] = exposures(outcomes)
        cover.flat[batch] = covers(outcomes, context.rules)
    return tabulated(lookers, looked_at, visible, exposure, np.array(COVERS)[cover], side is not None)


def chosen(
    table: Table, observers: Sequence[str] | None, targets: Sequence[str] | None, side: str | None
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The names of the observers and the targets."""
    ours = theirs = [unit.name for unit in table.units]
    if side is not None:
        ours = units_of(table, side)
        friends = set(ours)
        theirs = [name for name in theirs if name not in friends]
    lookers = _names(table, observers, ours, "observers")
    looked_at = _names(table, targets, theirs, "targets")
    if outsiders := set(lookers) - set(ours):
        name = min(outsiders, key=lookers.index)
        raise QuestionError(f"{origin_of(table).label}: observers: {name} is not on the side {side!r}. Leave it out.")
    if len(lookers) * len(looked_at) > limits.GRID_CELLS:
        raise LimitError(f"A matrix may have {limits.GRID_CELLS:,} pairs at most. Name fewer observers or targets.")
    return lookers, looked_at


def units_of(table: Table, side: str) -> list[str]:
    """The names of a side's units."""
    sides = {unit.side: None for unit in table.units if unit.side is not None}
    found = named(side, sides)
    if found is None:
        raise QuestionError(f"{origin_of(table).label}: no unit is on the side {side!r}. {nearest(side, sides)}")
    return [unit.name for unit in table.units if unit.side == found]


def tabulated(
    observers: Sequence[str],
    targets: Sequence[str],
    visible: Bools,
    exposure: Floats,
    cover: NDArray[np.str_],
    secret: bool,
) -> Matrix:
    """A matrix with its text. If `secret`, it gives nothing away about what is not seen."""
    if secret:
        known = visible.any(axis=0)
        targets = [name for name, seen in zip(targets, np.atleast_1d(known), strict=True) if seen]
        visible = visible[:, known]
        exposure = exposure[:, known]
        cover = cover[:, known]
    text = _who_sees_whom(observers, targets, visible)
    return Matrix(
        text=text, observers=tuple(observers), targets=tuple(targets), visible=visible, exposure=exposure, cover=cover
    )


def _who_sees_whom(observers: Sequence[str], targets: Sequence[str], visible: Bools) -> str:
    lines = []
    for name, row in zip(observers[:_MOST_LINES], visible, strict=False):
        seen = [targets[column] for column in np.flatnonzero(row).tolist()]
        lines.append(f"{name} sees {listed(seen) or 'nobody'}.")
    if len(observers) > _MOST_LINES:
        lines.append(f"There are {len(observers) - _MOST_LINES:,} more observers.")
    return "\n".join(lines) or "There are no units to look."


def _names(table: Table, given: Iterable[str] | None, default: list[str], role: str) -> tuple[str, ...]:
    if given is None:
        return tuple(default)
    if not isinstance(given, Iterable):
        raise QuestionError(f"{origin_of(table).label}: {role}: {given!r} is not a list. Give the units' names.")
    return tuple(table.unit(name).name for name in ([given] if isinstance(given, str) else given))

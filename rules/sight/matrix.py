"""`matrix`: who sees whom."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from crestline.geometry.primitives.lattice import Bools, Floats, Ints
from crestline.rules.core import progress
from crestline.rules.core.questions import question
from crestline.rules.core.results import Result
from crestline.rules.core.words import listed
from crestline.rules.policies.comparison import Effects, compared
from crestline.rules.policies.parties import figure_of
from crestline.rules.policies.squads import units_called
from crestline.rules.sight.ends import Figure
from crestline.terrain_models import limits
from crestline.terrain_models.document.spelling import named
from crestline.terrain_models.errors import LimitError, QuestionError, nearest
from crestline.terrain_models.table.internals import origin_of
from crestline.terrain_models.table.table import Table

_PAIRS_AT_ONCE = 1 << 14
_MOST_LINES = 40
_FORMULA_STARTS = tuple("=+-@\t\r\n")


class PairArrays(NamedTuple):
    """What a matrix holds for each pair."""

    visible: Bools
    fully_visible: Bools
    distance: Floats
    exposure: Floats
    cover: NDArray[np.str_]
    effects: Effects


@dataclass(frozen=True, kw_only=True, eq=False)
class Matrix(Result):
    """Arrays by [observer][target]. No unit sees itself."""

    observers: tuple[str, ...]
    targets: tuple[str, ...]
    visible: Bools = field(repr=False)
    exposure: Floats = field(repr=False)
    cover: NDArray[np.str_] = field(repr=False)
    fully_visible: Bools = field(repr=False)
    distance: Floats = field(repr=False)
    """By the rule set's measure."""
    effects: Mapping[str, Bools | Ints] = field(repr=False)
    """An array for each effect that the rule set defines."""

    def to_csv(self) -> str:
        """One line for each pair, with further columns if the rule set has effects.

        A name that a spreadsheet would take for a formula gets an apostrophe.
        """
        text = io.StringIO()
        writer = csv.writer(text)
        effects = {f"effects.{name}": values for name, values in self.effects.items()}
        extras = {"fully_visible": self.fully_visible, "distance": self.distance.round(4), **effects} if effects else {}
        writer.writerow(["observer", "target", "visible", "exposure", "cover", *extras])
        for (row, column), visible in np.ndenumerate(self.visible):
            observer, target = self.observers[row], self.targets[column]
            if observer != target:
                names = _as_spreadsheet_text(observer), _as_spreadsheet_text(target)
                verdict = str(visible).lower(), self.exposure[row, column], self.cover[row, column]
                writer.writerow([*names, *verdict, *(str(values[row, column]).lower() for values in extras.values())])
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
    """Who sees whom, with exposure, cover and effects; all the units by default. A squad stands for its models.

    With `side`, it is that side's view only: its units look at the others, and those that none sees are left out.
    """
    lookers, looked_at = chosen(table, observers, targets, side)
    figures = [figure_of(table, name, "unit") for name in looked_at]
    rows_at_once = max(_PAIRS_AT_ONCE // max(len(looked_at), 1), 1)
    batches = progress.batches(np.arange(len(lookers)), rows_at_once) if lookers else [np.arange(0)]
    parts = [_measured(table, [lookers[row] for row in rows.tolist()], figures) for rows in batches]
    return tabulated(lookers, looked_at, _stacked(parts), side is not None)


def _measured(table: Table, lookers: Sequence[str], targets: Sequence[Figure]) -> PairArrays:
    pairs = compared(table, [figure_of(table, name, "unit") for name in lookers], targets)
    return PairArrays(pairs.visible, pairs.fully_visible, pairs.distance, pairs.exposure, pairs.cover, pairs.effects)


def _stacked(parts: Sequence[PairArrays]) -> PairArrays:
    *arrays, effects = zip(*parts, strict=True)
    visible, fully_visible, distance, exposure, cover = map(np.concatenate, arrays)
    stacked_effects = {name: np.concatenate([part[name] for part in effects]) for name in effects[0]}
    return PairArrays(visible, fully_visible, distance, exposure, cover, stacked_effects)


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


def tabulated(observers: Sequence[str], targets: Sequence[str], arrays: PairArrays, secret: bool) -> Matrix:
    """A matrix with its text. If `secret`, it gives nothing away about what is not seen."""
    known = arrays.visible.any(axis=0) if secret else np.ones(len(targets), bool)
    targets = [name for name, is_known in zip(targets, np.atleast_1d(known), strict=True) if is_known]
    return Matrix(
        text=_who_sees_whom(observers, targets, arrays.visible[:, known]),
        observers=tuple(observers),
        targets=tuple(targets),
        visible=arrays.visible[:, known],
        fully_visible=arrays.fully_visible[:, known],
        distance=arrays.distance[:, known],
        exposure=arrays.exposure[:, known],
        cover=arrays.cover[:, known],
        effects={name: values[:, known] for name, values in arrays.effects.items()},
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
    return tuple(
        unit.name for name in ([given] if isinstance(given, str) else given) for unit in units_called(table, name)
    )

"""The marks of who sees whom."""

from typing import NamedTuple

import numpy as np

from crestline.rules.core.results import asked_of
from crestline.rules.policies.proofs import lines_between
from crestline.rules.sight.matrix import Matrix, units_of
from crestline.terrain_models.boards.board import Board
from crestline.terrain_models.table.internals import document_of, units_by_name, with_keys
from crestline.terrain_models.table.table import Table
from crestline.viewer.overlays.marks import Mark, Polyline, is_searched, marks, table_shown

_MOST_LINES = 400


class _End(NamedTuple):
    side: str | None
    eye: tuple[float, float, float]
    top: tuple[float, float, float]


@marks.register
def _lines(result: Matrix) -> list[Mark]:
    """A line for each pair in sight, dashed if the sight is known to be one-way. Friends are left out, if any foes."""
    table = asked_of(result).table
    rows, columns = ({name: n for n, name in enumerate(names)} for names in (result.observers, result.targets))
    ends = {name: _end(table, name) for name in rows | columns}
    opposed = len({end.side for end in ends.values()}) > 1
    pairs: dict[frozenset[str], tuple[str, str, bool]] = {}
    for row, column in np.argwhere(result.visible):
        one, other = result.observers[row], result.targets[column]
        if len(pairs) < _MOST_LINES and not (opposed and ends[one].side == ends[other].side):
            one_way = other in rows and one in columns and not result.visible[rows[other], columns[one]]
            pairs[frozenset((one, other))] = one, other, one_way
    names = [(one, other) for one, other, _ in pairs.values()]
    lines = lines_between(table, names) if is_searched(table) else [(ends[a].eye, ends[b].top) for a, b in names]
    return [
        Polyline(line, "warning" if one_way else "clear", dashed=one_way)
        for line, (_, _, one_way) in zip(lines, pairs.values(), strict=True)
    ]


def _end(table: Table, name: str) -> _End:
    """A bare hex is a side of its own."""
    if isinstance(table, Board) and name not in units_by_name(table):
        ground = (*table.hex(name).centre, table.hex(name).height)
        return _End(name, ground, ground)
    unit = table.unit(name)
    return _End(unit.side, (*unit.at, unit.z + unit.eye), (*unit.at, unit.z + unit.size[2]))


@table_shown.register
def _one_side_s_view(result: Matrix) -> Table:
    """A side's picture must not give away the units that it cannot see."""
    table, side = asked_of(result).table, asked_of(result).arguments.get("side")
    if side is None:
        return table
    known = {*units_of(table, side), *result.targets}
    entries = zip(document_of(table).get("unit", []), table.units, strict=True)
    return with_keys(table, unit=[entry | {"name": unit.name} for entry, unit in entries if unit.name in known])

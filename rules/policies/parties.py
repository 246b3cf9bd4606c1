"""The ends of a question under any policy: one figure, or a squad's."""

from collections.abc import Sequence
from typing import NamedTuple

from crestline.rules.policies.squads import squad_called
from crestline.rules.sight.context import context_of
from crestline.rules.sight.ends import End, Figure
from crestline.rules.sight.settings import SightRules
from crestline.terrain_models.table.table import Table


class Party(NamedTuple):
    """One end of a question: a squad's models, or a single unit, post or point."""

    name: str
    members: Sequence[Figure]
    is_squad: bool


def party_of(table: Table, end: End, role: str) -> Party:
    """An end in any of its forms. `role` names it in errors."""
    if squad := squad_called(table, end):
        name, units = squad
        return Party(name, [figure_of(table, unit.name, role) for unit in units], is_squad=True)
    figure = figure_of(table, end, role)
    return Party(figure.name, [figure], is_squad=False)


def figure_of(table: Table, end: End, role: str) -> Figure:
    """An end in any of its forms, under any policy. `role` names it in errors."""
    if table.rules.section(SightRules).is_bare_eye_line:
        return context_of(table).figure(end, role)
    from crestline.rules.policies.lineup import lineup_of  # A ruling on a bare line starts sooner without it.

    return lineup_of(table).ends.figure(end, role)

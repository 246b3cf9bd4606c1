"""`hull_down`: where a tank would show its enemies only its turret.

`hull_filter` settles most cells. Each that it leaves in doubt gets the ruling that `sight` would give.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial

import numpy as np

from crestline.geometry.exposure.silhouettes import ALL, ANY
from crestline.geometry.primitives.lattice import Bools, Floats, Ints
from crestline.geometry.viewshed.outlining import outline
from crestline.rules.core import progress
from crestline.rules.core.questions import question
from crestline.rules.core.standing import Solids
from crestline.rules.core.words import percent
from crestline.rules.policies.parties import Party
from crestline.rules.sight import kernels
from crestline.rules.sight.batch import outcomes_at
from crestline.rules.sight.context import context_of
from crestline.rules.sight.ends import Figure
from crestline.rules.sight.exposure import hulls_hidden
from crestline.rules.sight.grid_regions import GridRegion, share_of
from crestline.rules.sight.grids import PostGrid
from crestline.rules.sight.hull_filter import filter_cells
from crestline.rules.sight.result import XYZ
from crestline.rules.sight.room_filter import filter_room
from crestline.rules.sight.tank_shapes import MAYBE, NO, YES, Verdicts
from crestline.rules.sight.watchers import Watchers, watchers_of
from crestline.terrain_models.document.spelling import named
from crestline.terrain_models.errors import QuestionError
from crestline.terrain_models.table.internals import model_of, origin_of, units_by_name
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.units import Unit

HULL_DOWN_CELL = 0.25
"""Inches. A cell may take a full ruling, so the grid is coarser than a viewshed's."""

_RULINGS_IN_BATCH = 1 << 15


@dataclass(frozen=True, kw_only=True, eq=False)
class HullDown(GridRegion):
    """Where a tank would show its turret to an enemy, and its hull to none."""

    unit: str
    enemy: str
    eye: XYZ
    """That of the first enemy."""
    hull_down: Bools = field(repr=False)
    enemies: tuple[str, ...] = ()
    eyes: tuple[XYZ, ...] = field(default=(), repr=False)


@question
def hull_down(table: Table, unit: str, enemy: Watchers, cell: float | None = None) -> HullDown:
    """The places where a tank, facing an enemy to the nearest degree, would be hull-down to it, in cells of 0.25 in.

    `enemy` may be a side, a squad, a zone or a list. The tank then shows its turret to one at least, and its hull to
    none, facing each in turn.
    """
    context = context_of(table)
    tank = table.unit(unit)
    if cell is None:
        cell = context.scale.from_inches(HULL_DOWN_CELL)
    grid = PostGrid.over(context, cell, 0)
    enemies = _enemies(table, enemy)
    label = origin_of(table).label
    if tank.hull_height is None:
        raise QuestionError(f"{label}: {tank.name} has no turret. Name a tank, or give it a hull_height.")
    if any(looker.unit is tank for looker in enemies.members):
        raise QuestionError(f"{label}: {tank.name} is both unit and enemy. Name two different units.")
    found = _TankGrid(grid, tank).hull_down_to(enemies.members)
    eyes = tuple(looker.eye(context.scale) for looker in enemies.members)
    return HullDown(
        text=_hull_down_text(grid, tank, enemies, found),
        unit=tank.name,
        enemy=enemies.name,
        eye=eyes[0],
        cell=grid.cell,
        share=share_of(found),
        hull_down=found,
        enemies=tuple(looker.name for looker in enemies.members),
        eyes=eyes,
        _outline=partial(outline, found, grid.cell, table.size),
    )


def _enemies(table: Table, enemy: Watchers) -> Party:
    """Here a unit comes before a side of the same name."""
    if name := named(enemy, units_by_name(table)):
        return Party(name, [context_of(table).figure(name, "enemy")], is_squad=False)
    return watchers_of(table, enemy, "enemy")


class _TankGrid:
    """A tank in each cell of a grid in turn. Cells are numbered along the rows."""

    def __init__(self, grid: PostGrid, tank: Unit) -> None:
        self._grid = grid
        self._unit = tank
        self._tank = grid.context.figure(tank.name, "unit")

    def hull_down_to(self, enemies: Sequence[Figure]) -> Bools:
        """Each enemy in turn rules out some of the cells that are left."""
        is_lone = len(enemies) == 1
        found = np.zeros(self._grid.shape, bool)
        cells = np.arange(found.size) if is_lone else self._not_ruled_out_by_filter(enemies)
        turret_shows = np.zeros(found.size, bool)
        for (enemy,) in [enemies] if is_lone else progress.batches(enemies, 1):
            showing = filter_cells(self._grid, self._tank, enemy, cells, is_lone=is_lone)
            may_do = (showing.hull != YES) & ((showing.turret != NO) | (not is_lone))
            is_safe = np.zeros(len(cells), bool)
            for batch in progress.batches(np.flatnonzero(may_do), _RULINGS_IN_BATCH):
                rows = batch[self._has_room(enemy, cells[batch])]
                turret, hull = self._shown_to(enemy, showing.turret[rows], showing.hull[rows], cells[rows])
                turret_shows[cells[rows]] |= turret
                is_safe[rows] = ~hull
            cells = cells[is_safe]
        found.flat[cells] = turret_shows[cells]
        return found

    def _not_ruled_out_by_filter(self, enemies: Sequence[Figure]) -> Ints:
        """Filtering for every enemy first leaves far fewer cells for any of them to rule on."""
        cells = np.arange(math.prod(self._grid.shape))
        turret_may_show = np.zeros(len(cells), bool)
        for enemy in enemies:
            showing = filter_cells(self._grid, self._tank, enemy, cells, is_lone=False)
            turret_may_show[cells] |= showing.turret != NO
            cells = cells[showing.hull != YES]
        return cells[turret_may_show[cells]]

    def _has_room(self, enemy: Figure, cells: Ints) -> Bools:
        """Whether the tank is in the open, and overlaps nothing when it faces an enemy."""
        grid, context = self._grid, self._grid.context
        places = grid.centres(cells)
        verdicts = filter_room(grid, self._tank, enemy, grid.snapped(places))
        has_room: Bools = verdicts == YES
        in_doubt = places[verdicts == MAYBE]
        if len(in_doubt):
            feet = context.index.standing_heights(grid.snapped(in_doubt)) / context.scale.steps
            facings = None if model_of(self._unit) else self._facings(enemy, in_doubt)
            has_room[verdicts == MAYBE] = self._solids.have_room(self._unit, in_doubt, feet, facings)
        return has_room

    def _shown_to(self, enemy: Figure, turrets: Verdicts, hulls: Verdicts, cells: Ints) -> tuple[Bools, Bools]:
        """Whether an enemy sees any of the turret in each cell, and whether it sees too much of the hull.

        `turrets` and `hulls` are what the filter made of that.
        """
        turret = turrets == YES
        hull = hulls == YES
        in_doubt = np.flatnonzero((turrets == MAYBE) | (hulls == MAYBE))

        # Finding whether anything shows costs far less than measuring it, and often is enough.
        glanced = in_doubt[~turret[in_doubt]]
        glances = self._outcomes(enemy, cells[glanced], ANY)
        turret[glanced] = glances[:, kernels.TURRET] > 0
        is_unseen = glances[:, kernels.VISIBLE] == 0
        is_hull_down = turret[glanced] & (hulls[glanced] == NO)
        in_doubt = np.setdiff1d(in_doubt, glanced[is_unseen | is_hull_down])

        outcomes = self._outcomes(enemy, cells[in_doubt], ALL)
        turret[in_doubt] = outcomes[:, kernels.TURRET] > 0
        hull[in_doubt] = ~hulls_hidden(outcomes, self._grid.context.rules)
        return turret, hull

    def _outcomes(self, enemy: Figure, cells: Ints, effort: int) -> Floats:
        places = self._grid.centres(cells)
        return outcomes_at(self._grid.context, enemy, self._unit.name, places, self._facings(enemy, places), effort)

    def _facings(self, enemy: Figure, places: Floats) -> Floats:
        east, north = (enemy.eye(self._grid.context.scale)[:2] - places).T
        facings: Floats = np.degrees(np.arctan2(east, north)).round()
        return facings

    @cached_property
    def _solids(self) -> Solids:
        table = self._grid.context.table
        width, height = table.size
        margin = max(self._unit.size[:2])
        return Solids(table, (-margin, -margin, width + margin, height + margin))


def _hull_down_text(grid: PostGrid, tank: Unit, enemies: Party, found: Bools) -> str:
    if not found.any():
        return f"There is nowhere that {tank.name} would be hull-down to {enemies.name}."
    places = grid.centres(np.flatnonzero(found))
    x, y = places[np.hypot(*(places - tank.at).T).argmin()].tolist()
    distance = grid.context.scale.say(math.dist((x, y), tank.at))
    count = len(enemies.members)
    of_many = f", showing its hull to none of {count} observers" if count > 1 else ""
    return (
        f"{tank.name} would be hull-down to {enemies.name} on {percent(share_of(found))} of the table{of_many}. "
        f"The nearest place is ({x:g}, {y:g}), {distance} away."
    )

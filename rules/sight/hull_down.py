"""`hull_down`: where a tank would show an enemy only its turret."""

import math
from dataclasses import dataclass, field
from functools import partial

import numpy as np

from crestline.geometry.exposure.silhouettes import ALL
from crestline.geometry.primitives.lattice import Bools
from crestline.geometry.viewshed.outlining import outline
from crestline.rules.core import progress
from crestline.rules.core.questions import question
from crestline.rules.core.standing import Solids
from crestline.rules.core.words import percent
from crestline.rules.sight import kernels
from crestline.rules.sight.batch import outcomes_at
from crestline.rules.sight.context import context_of
from crestline.rules.sight.ends import End, Figure
from crestline.rules.sight.exposure import hulls_down
from crestline.rules.sight.grid_regions import GridRegion, share_of
from crestline.rules.sight.grids import PostGrid
from crestline.terrain_models.errors import QuestionError
from crestline.terrain_models.table.internals import model_of, origin_of
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.units import Unit

HULL_DOWN_CELL = 0.25
"""Inches. Each cell takes a full ruling, so the grid is coarser than a viewshed's."""

_RULINGS_IN_BATCH = 1 << 15


@dataclass(frozen=True, kw_only=True, eq=False)
class HullDown(GridRegion):
    """Where a tank that faces an enemy would show it only its turret."""

    unit: str
    enemy: str
    eye: tuple[float, float, float]
    hull_down: Bools = field(repr=False)


@question
def hull_down(table: Table, unit: str, enemy: End, cell: float | None = None) -> HullDown:
    """The places where a tank, facing an enemy to the nearest degree, would be hull-down to it, in cells of 0.25 in."""
    context = context_of(table)
    tank = table.unit(unit)
    if cell is None:
        cell = context.scale.from_inches(HULL_DOWN_CELL)
    grid = PostGrid.over(context, cell, 0)
    looker = context.figure(enemy, "enemy")
    label = origin_of(table).label
    if tank.hull_height is None:
        raise QuestionError(f"{label}: {tank.name} has no turret. Name a tank, or give it a hull_height.")
    if looker.unit is tank:
        raise QuestionError(f"{label}: {tank.name} is both unit and enemy. Name two different units.")
    eye = looker.eye(context.scale)
    found = _hull_down_cells(grid, unit, enemy, eye)
    return HullDown(
        text=_hull_down_text(grid, tank, looker, found),
        unit=tank.name,
        enemy=looker.name,
        eye=eye,
        cell=grid.cell,
        share=share_of(found),
        hull_down=found,
        _outline=partial(outline, found, grid.cell, table.size),
    )


def _hull_down_cells(grid: PostGrid, unit: str, enemy: End, eye: tuple[float, float, float]) -> Bools:
    """A full ruling in each cell, with the tank turned to face the enemy's eye. It must have room to stand there."""
    context = grid.context
    tank = context.table.unit(unit)
    width, height = context.table.size
    margin = max(tank.size[:2])
    solids = Solids(context.table, (-margin, -margin, width + margin, height + margin))
    found = np.zeros(grid.shape, bool)
    for batch in progress.batches(np.arange(found.size), _RULINGS_IN_BATCH):
        places = grid.centres(batch)
        east, north = (eye[:2] - places).T
        facings = np.degrees(np.arctan2(east, north)).round()
        outcomes = outcomes_at(context, enemy, unit, places, facings, ALL)
        in_the_open = outcomes[:, kernels.SHELTER] == 0
        hidden = np.flatnonzero(hulls_down(outcomes, context.rules) & in_the_open)
        feet = context.index.standing_heights(grid.snapped(places[hidden])) / context.scale.steps
        turned_to = None if model_of(tank) else facings[hidden]
        found.flat[batch[hidden]] = solids.have_room(tank, places[hidden], feet, turned_to)
    return found


def _hull_down_text(grid: PostGrid, tank: Unit, enemy: Figure, found: Bools) -> str:
    if not found.any():
        return f"There is nowhere that {tank.name} would be hull-down to {enemy.name}."
    places = grid.centres(np.flatnonzero(found)).tolist()
    x, y = min(places, key=partial(math.dist, tank.at))
    distance = grid.context.scale.say(math.dist((x, y), tank.at))
    return (
        f"{tank.name} would be hull-down to {enemy.name} on {percent(share_of(found))} of the table. "
        f"The nearest place is ({x:g}, {y:g}), {distance} away."
    )

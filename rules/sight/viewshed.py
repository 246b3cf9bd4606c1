"""Questions about the whole table at once: what is seen, what is dead ground, and how tall a target must be.

Every grid is indexed [row, column], with row 0 to the south and a cell's centre at (column + ½, row + ½) × `cell`.
"""

from dataclasses import dataclass, field
from functools import partial

import numpy as np
from numpy.typing import NDArray

from crestline.geometry.primitives.lattice import Bools, Floats
from crestline.rules.core import progress
from crestline.rules.core.questions import question
from crestline.rules.core.results import Result
from crestline.rules.core.words import percent
from crestline.rules.policies.parties import Party, party_of
from crestline.rules.sight.context import context_of
from crestline.rules.sight.ends import End
from crestline.rules.sight.grid_regions import GridRegion, share_of
from crestline.rules.sight.grids import PostGrid
from crestline.rules.sight.height_grids import least_heights
from crestline.rules.sight.model_grids import ModelGrid, model_grid, needs_model_grid
from crestline.rules.sight.result import XYZ
from crestline.rules.sight.seen_ground import ground_dead_to, ground_seen_by
from crestline.rules.sight.watchers import Watchers, watchers_of
from crestline.rules.sight.wording import capitalised
from crestline.terrain_models.table.internals import scale_of
from crestline.terrain_models.table.table import Table


@dataclass(frozen=True, kw_only=True, eq=False)
class Viewshed(GridRegion):
    """Where a post of `target_height`, or a `model`, is seen."""

    observer: str
    eye: tuple[float, float, float]
    """For a squad, that of its first model."""
    target_height: float
    visible: Bools = field(repr=False)
    model: str | None = None
    """The type or the unit that stands in each cell. None for a post."""
    has_room: Bools | None = field(default=None, repr=False)
    """The cells in which the model can stand. It is seen in no other."""


@dataclass(frozen=True, kw_only=True, eq=False)
class DeadGround(GridRegion):
    """How many of some observers see a post or a `model` in each cell. `polygon` is the ground that none sees."""

    side: str
    observers: tuple[str, ...]
    target_height: float
    seen_by: NDArray[np.int16] = field(repr=False)
    dead: Bools = field(repr=False)
    model: str | None = None
    """The type or the unit that stands in each cell. None for a post."""
    has_room: Bools | None = field(default=None, repr=False)
    """The cells in which the model can stand. No other is seen, or dead."""
    eyes: tuple[XYZ, ...] = field(default=(), repr=False)
    """Those of the `observers`."""


@dataclass(frozen=True, kw_only=True, eq=False)
class LeastHeight(Result):
    """The shortest post that shows in each cell. It is infinite (null in JSON) where no post would."""

    observer: str
    eye: tuple[float, float, float]
    cell: float
    heights: Floats = field(repr=False)


@question
def viewshed(
    table: Table,
    observer: End,
    target_height: float | None = None,
    cell: float | None = None,
    *,
    model: str | None = None,
) -> Viewshed:
    """What an observer or a squad sees of posts of `target_height` (0.9 in), one in each `cell` (0.1 in).

    With `model`, a type or a unit's name, that stands in each cell instead. Cells are 0.5 in for a model or a squad.
    A skirmish game's target is its usual model, unless a height is given.
    """
    if needs_model_grid(table, observer, model):
        return _viewshed_on(model_grid(table, cell, target_height, model), party_of(table, observer, "observer"))
    grid = PostGrid.over(context_of(table), cell, target_height)
    looker = grid.context.figure(observer, "observer")
    visible = grid.seen_by(looker)
    share = share_of(visible)
    the_rest = "None of it" if share == 1 else "The rest"
    return Viewshed(
        text=f"{capitalised(looker.name)} sees {_target(grid)} on {percent(share)} of the table. "
        f"{the_rest} is dead ground.",
        observer=looker.name,
        eye=looker.eye(grid.context.scale),
        target_height=grid.height,
        cell=grid.cell,
        share=share,
        visible=visible,
        _outline=partial(ground_seen_by, grid, looker),
    )


@question
def dead_ground(
    table: Table,
    side: Watchers,
    target_height: float | None = None,
    cell: float | None = None,
    *,
    model: str | None = None,
) -> DeadGround:
    """A whole side's view: how many of its units see each cell, and the ground that none of them sees.

    `side` may also be a squad, a zone or a list. With `model`, a type or a unit's name, that ground is where it could
    stand unseen. The rest is as for `viewshed`.
    """
    lookers = watchers_of(table, side, "side")
    if needs_model_grid(table, side if isinstance(side, str) else (), model):
        return _dead_ground_on(model_grid(table, cell, target_height, model), lookers)
    grid = PostGrid.over(context_of(table), cell, target_height)
    seen_by = np.zeros(grid.shape, np.int16)
    for (looker,) in progress.batches(lookers.members, 1):
        seen_by += grid.seen_by(looker)
    dead = seen_by == 0
    share = share_of(dead)
    return DeadGround(
        text=f"{percent(share).capitalize()} of the table is dead ground to {lookers.name}: "
        f"{_nobody_sees(table, lookers)} {_target(grid)} there.",
        side=lookers.name,
        observers=tuple(looker.name for looker in lookers.members),
        target_height=grid.height,
        cell=grid.cell,
        share=share,
        seen_by=seen_by,
        dead=dead,
        eyes=_eyes_of(table, lookers),
        _outline=partial(ground_dead_to, grid, lookers.members),
    )


@question
def least_height(table: Table, observer: End, cell: float | None = None) -> LeastHeight:
    """The least height above the ground that shows to an observer, in each `cell` (0.1 in)."""
    grid = PostGrid.over(context_of(table), cell, 0)
    looker = grid.context.figure(observer, "observer")
    heights = least_heights(grid, looker)
    scale = scale_of(table)
    inch = scale.from_inches(1)
    return LeastHeight(
        text=f"{capitalised(looker.name)} sees the ground itself on {percent(share_of(heights == 0))} of the table, "
        f"something {scale.say(inch)} tall on {percent(share_of(heights <= inch))}, "
        f"and nothing at any height on {percent(share_of(np.isinf(heights)))}.",
        observer=looker.name,
        eye=looker.eye(scale),
        cell=grid.cell,
        heights=heights,
    )


def _target(grid: PostGrid) -> str:
    return f"a target {grid.context.scale.say(grid.height)} tall" if grid.height else "the ground"


def _viewshed_on(grid: ModelGrid, lookers: Party) -> Viewshed:
    visible = grid.seen_by(lookers.members) > 0
    share = share_of(visible)
    unseen = share_of(grid.has_room & ~visible)
    the_rest = f"It could stand unseen on {percent(unseen)}" if grid.unit else f"The other {percent(unseen)} is dead"
    return Viewshed(
        text=f"{capitalised(lookers.name)} sees {grid.target_in_words} on {percent(share)} of the table. {the_rest}.",
        observer=lookers.name,
        eye=lookers.members[0].eye(scale_of(grid.table)),
        target_height=grid.height,
        cell=grid.cell,
        share=share,
        visible=visible,
        model=grid.model,
        has_room=grid.has_room if grid.unit else None,
        _outline=partial(grid.region_seen_by, lookers.members, visible),
    )


def _dead_ground_on(grid: ModelGrid, lookers: Party) -> DeadGround:
    seen_by = grid.seen_by(lookers.members)
    dead = grid.has_room & (seen_by == 0)
    share = share_of(dead)
    text = f"{capitalised(grid.target_in_words)} is unseen by {lookers.name} on {percent(share)} of the table."
    if grid.unit:
        text += f" That leaves out the {percent(share_of(~grid.has_room))} where its base has no room."
    return DeadGround(
        text=text,
        side=lookers.name,
        observers=tuple(looker.name for looker in lookers.members),
        target_height=grid.height,
        cell=grid.cell,
        share=share,
        seen_by=seen_by,
        dead=dead,
        eyes=_eyes_of(grid.table, lookers),
        model=grid.model,
        has_room=grid.has_room if grid.unit else None,
        _outline=partial(grid.region_seen_by, lookers.members, ~dead, invert=True),
    )


def _eyes_of(table: Table, lookers: Party) -> tuple[XYZ, ...]:
    return tuple(looker.eye(scale_of(table)) for looker in lookers.members)


def _nobody_sees(table: Table, lookers: Party) -> str:
    count = len(lookers.members)
    is_a_side = all(looker.unit and looker.unit.side == lookers.name for looker in lookers.members)
    if is_a_side:
        return "its one unit does not see" if count == 1 else f"none of its {count} units sees"
    return "it does not see" if count == 1 else f"none of {count} observers sees"

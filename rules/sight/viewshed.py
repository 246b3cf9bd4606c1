"""Questions about the whole table at once: what is seen, what is dead ground, and how tall a target must be.

Every grid is indexed [row, column], with row 0 to the south and a cell's centre at (column + ½, row + ½) × `cell`.
"""

from dataclasses import dataclass, field
from functools import partial

import numpy as np
from numpy.typing import NDArray

from crestline.geometry.backend.compiling import in_parallel
from crestline.geometry.primitives.lattice import Bools, Floats, Ints
from crestline.rules.core import progress
from crestline.rules.core.questions import question
from crestline.rules.core.results import Result
from crestline.rules.core.words import percent
from crestline.rules.sight import batch_kernels
from crestline.rules.sight.context import context_of
from crestline.rules.sight.ends import End, Figure
from crestline.rules.sight.grid_regions import GridRegion, share_of
from crestline.rules.sight.grids import PostGrid
from crestline.rules.sight.matrix import units_of
from crestline.rules.sight.wording import capitalised
from crestline.terrain_models.table.internals import scale_of
from crestline.terrain_models.table.table import Table

_HEIGHTS_IN_BATCH = 1 << 16
_HEIGHTS_IN_CHUNK = 4096


@dataclass(frozen=True, kw_only=True, eq=False)
class Viewshed(GridRegion):
    """Where a post of `target_height` is seen."""

    observer: str
    eye: tuple[float, float, float]
    target_height: float
    visible: Bools = field(repr=False)


@dataclass(frozen=True, kw_only=True, eq=False)
class DeadGround(GridRegion):
    """How many of a side's units see a post in each cell. `polygon` is the ground that none sees."""

    side: str
    observers: tuple[str, ...]
    target_height: float
    seen_by: NDArray[np.int16] = field(repr=False)
    dead: Bools = field(repr=False)


@dataclass(frozen=True, kw_only=True, eq=False)
class LeastHeight(Result):
    """The shortest post that shows in each cell. It is infinite (null in JSON) where no post would."""

    observer: str
    eye: tuple[float, float, float]
    cell: float
    heights: Floats = field(repr=False)


@question
def viewshed(table: Table, observer: End, target_height: float | None = None, cell: float | None = None) -> Viewshed:
    """What an observer sees of posts of `target_height` (0.9 in), one in each `cell` (0.1 in)."""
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
        _outline=partial(grid.region_seen_by, [looker], visible),
    )


@question
def dead_ground(table: Table, side: str, target_height: float | None = None, cell: float | None = None) -> DeadGround:
    """A whole side's view: how many of its units see each cell, and the ground that none of them sees."""
    grid = PostGrid.over(context_of(table), cell, target_height)
    lookers = [grid.context.figure(name, "observer") for name in units_of(table, side)]
    seen_by = np.zeros(grid.shape, np.int16)
    for (looker,) in progress.batches(lookers, 1):
        seen_by += grid.seen_by(looker)
    dead = seen_by == 0
    share = share_of(dead)
    side = str(table.unit(lookers[0].name).side)  # As the table spells it.
    nobody_sees = "its one unit does not see" if len(lookers) == 1 else f"none of its {len(lookers)} units sees"
    return DeadGround(
        text=f"{percent(share).capitalize()} of the table is dead ground to {side}: "
        f"{nobody_sees} {_target(grid)} there.",
        side=side,
        observers=tuple(looker.name for looker in lookers),
        target_height=grid.height,
        cell=grid.cell,
        share=share,
        seen_by=seen_by,
        dead=dead,
        _outline=partial(grid.region_seen_by, lookers, ~dead, invert=True),
    )


@question
def least_height(table: Table, observer: End, cell: float | None = None) -> LeastHeight:
    """The least height above the ground that shows to an observer, in each `cell` (0.1 in)."""
    grid = PostGrid.over(context_of(table), cell, 0)
    looker = grid.context.figure(observer, "observer")
    heights = _least_heights(grid, looker)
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


def _least_heights(grid: PostGrid, observer: Figure) -> Floats:
    """The height is 0 where the ground itself shows. Each other cell is measured, and rounded up to the next step."""
    context = grid.context
    heights = np.zeros(grid.shape)

    def measure(batch: Ints, start: int, stop: int) -> None:
        cells = batch[start:stop]
        places = grid.snapped(grid.centres(cells))
        rises = batch_kernels.least_rises(context.field, context.work, observer.row, grid.post.copy(), places)
        heights.flat[cells] = (np.floor(rises) + 1) / context.scale.steps

    hidden = np.flatnonzero(~grid.seen_by(observer))
    for batch in progress.batches(hidden, _HEIGHTS_IN_BATCH):
        in_parallel(partial(measure, batch), len(batch), _HEIGHTS_IN_CHUNK)
    return heights


def _target(grid: PostGrid) -> str:
    return f"a target {grid.context.scale.say(grid.height)} tall" if grid.height else "the ground"

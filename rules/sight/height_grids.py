"""The shortest post that an observer sees in each cell of a grid.

The sweep of `geometry.viewshed.least_heights` measures nearly every cell. Each of the others gets a section of its own.
"""

from functools import partial

import numpy as np

from crestline.geometry.backend.compiling import in_parallel
from crestline.geometry.primitives.lattice import Bools, Floats, Ints
from crestline.geometry.viewshed.least_heights import HeightGrid, measure_quarter
from crestline.geometry.viewshed.quarters import Quarter, snapped_lines
from crestline.rules.core import progress
from crestline.rules.sight import batch_kernels
from crestline.rules.sight.crest_occluders import NO_EXEMPT_EDGES, exemptions_of
from crestline.rules.sight.ends import Figure
from crestline.rules.sight.grids import PostGrid
from crestline.rules.sight.sweeps import crest_occluders, marking, start_sweeps

_HEIGHTS_IN_BATCH = 1 << 16
_HEIGHTS_IN_CHUNK = 4096


def least_heights(grid: PostGrid, observer: Figure) -> Floats:
    """The height is 0 where the grid's post, which has none, shows. Any other is rounded up to the next step."""
    heights = np.zeros(grid.shape)
    is_pending = ~grid.seen_by(observer).ravel()
    if grid.can_be_swept:
        grid.share_quarters(observer, partial(_sweep, grid, observer, is_pending, heights.ravel()))
    for batch in progress.batches(np.flatnonzero(is_pending), _HEIGHTS_IN_BATCH):
        in_parallel(partial(_measure_alone, grid, observer, heights, batch), len(batch), _HEIGHTS_IN_CHUNK)
    return heights


def _sweep(grid: PostGrid, observer: Figure, is_pending: Bools, heights: Floats, quarters: list[Quarter]) -> None:
    context = grid.context
    view = grid.viewpoint(observer)
    exemptions = exemptions_of(context.field.crests)
    xs, ys = grid.snapped_axes
    occluders = [crest_occluders(context, observer, quarter, NO_EXEMPT_EDGES) for quarter in quarters]
    with marking(context, observer):
        for quarter, state in start_sweeps(context, quarters, occluders):
            cells = HeightGrid(*snapped_lines(quarter, xs, ys), float(context.scale.steps), is_pending, heights)
            measure_quarter(context.field.scene, state, view, quarter, exemptions, cells)


def _measure_alone(grid: PostGrid, observer: Figure, heights: Floats, batch: Ints, start: int, stop: int) -> None:
    context = grid.context
    cells = batch[start:stop]
    places = grid.places_of(cells)
    rises = batch_kernels.least_rises(context.field, context.work, observer.row, grid.post.copy(), places)
    heights.flat[cells] = rises / context.scale.steps

"""A grid of posts over the table, and which of them an observer sees.

The sweep of `geometry.viewshed` is a filter. Each cell that it leaves in doubt is put to the kernels that `sight`
uses, so a cell never disagrees with the same question asked alone.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from crestline.geometry.backend.compiling import in_parallel, thread_count
from crestline.geometry.exposure.silhouettes import ANY
from crestline.geometry.index.faces import distinct_columns, face_columns
from crestline.geometry.index.scene import GROUND, ROLE, TOP
from crestline.geometry.primitives import bodies
from crestline.geometry.primitives.lattice import Bools, Floats, Ints
from crestline.geometry.raycast.obscurants import UNSURE, Depths
from crestline.geometry.viewshed.canvas import SCREENED, Cells, blank_cells, cells_in_doubt
from crestline.geometry.viewshed.quarters import Quarter, quarters
from crestline.geometry.viewshed.records import Records
from crestline.geometry.viewshed.shadows import SCREEN
from crestline.geometry.viewshed.spans import Viewpoint
from crestline.geometry.viewshed.sweep import sweep
from crestline.rules.core import progress
from crestline.rules.sight import batch_kernels, figures, kernels
from crestline.rules.sight.batch import STANDARD_HEIGHT, pairs_moving_target, standing_post
from crestline.rules.sight.context import SightContext
from crestline.rules.sight.crest_shadows import screens_of
from crestline.rules.sight.ends import Figure
from crestline.rules.sight.slope_grids import paint_slopes
from crestline.rules.sight.sweeps import heeds_crests, marking
from crestline.terrain_models import limits
from crestline.terrain_models.errors import LimitError, QuestionError
from crestline.terrain_models.table.internals import origin_of

STANDARD_CELL = 0.1
"""Inches."""

_NOWHERE = np.zeros((0, 2))
_NO_SCREENS: Records = np.zeros(0, SCREEN)
_BATCH = 1 << 18
_POSTS_IN_CHUNK = 2048
_WORTH_THREADS = 1 << 18
"""Cells. On a smaller grid, waking another core costs more than it saves."""


@dataclass(frozen=True)
class PostGrid:
    """Every cell whose centre is on the table, row 0 to the south. `cell` is in the table's units."""

    context: SightContext
    cell: float
    post: Ints

    @classmethod
    def over(cls, context: SightContext, cell: float | None, height: float | None) -> "PostGrid":
        """The grid that a question's `cell` and `target_height` ask for."""
        scale = context.scale
        label = origin_of(context.table).label
        if cell is None:
            cell = scale.from_inches(STANDARD_CELL)
        context.height(cell, "cell")
        if not 0 < cell <= 2 * min(context.table.size):
            raise QuestionError(
                f"{label}: cell: {cell:g} gives no grid. Give a size above 0, and smaller than the table."
            )
        grid = cls(context, float(cell), standing_post(context, height, STANDARD_HEIGHT, "target_height"))
        least_cell = math.sqrt(math.prod(context.table.size) / limits.GRID_CELLS)
        # The first test keeps a tiny cell from overflowing the second.
        if cell < least_cell / 2 or math.prod(grid.shape) > limits.GRID_CELLS:
            raise LimitError(
                f"{label}: cells of {cell:g} {scale.name} make a grid of over {limits.GRID_CELLS:,} cells, "
                f"which is the limit. Give a `cell` of {1.06 * least_cell:.2g} or more."
            )
        return grid

    @cached_property
    def shape(self) -> tuple[int, int]:
        columns, rows = (math.floor(side / self.cell + 0.5 + 1e-9) for side in self.context.table.size)
        return rows, columns

    @property
    def height(self) -> float:
        return int(self.post[bodies.HEIGHT]) / self.context.scale.steps

    @property
    def can_be_swept(self) -> bool:
        """Whether the table is known to the sweeps, which take it as faces with a level column on each side."""
        return self.context.index.faces.complete and not self.context.index.has_slopes

    @cached_property
    def snapped_axes(self) -> tuple[Ints, Ints]:
        """The x of each column and the y of each row, on the lattice."""
        rows, columns = self.shape
        return self.snapped((np.arange(columns) + 0.5) * self.cell), self.snapped((np.arange(rows) + 0.5) * self.cell)

    def centres(self, cells: Ints) -> Floats:
        """The places of cells that are numbered along the rows."""
        places = np.empty((len(cells), 2))
        places[:, 1], places[:, 0] = np.divmod(cells, self.shape[1])
        return (places + 0.5) * self.cell

    def places_of(self, cells: Ints) -> Ints:
        """The same, on the lattice."""
        xs, ys = self.snapped_axes
        rows, columns = np.divmod(cells, len(xs))
        return np.column_stack([xs[columns], ys[rows]])

    def seen_by(self, observer: Figure) -> Bools:
        """Whether an observer sees the post in each cell."""
        count = math.prod(self.shape)
        cells = blank_cells(count)
        if self.context.index.has_slopes:
            paint_slopes(self, observer, cells)
        elif self.can_be_swept:
            self._sweep(observer, cells)
        else:
            cells[:count] = UNSURE
        for batch in progress.batches(cells_in_doubt(cells), _BATCH):
            is_screened = cells[batch] == SCREENED
            screened = batch[is_screened]
            unsure = batch[~is_screened]
            if len(screened):
                cells[screened] = self._clear_of_crests(observer, self.centres(screened))
            if len(unsure):
                cells[unsure] = self.sees(observer, self.centres(unsure))
        return cells[:count].view(np.bool_).reshape(self.shape)

    def sees(self, observer: Figure, places: Floats) -> Bools:
        """Whether an observer sees a post at each of N × 2 places."""
        context = self.context
        if observer.unit and not kernels.is_plain(context.field, context.work, observer.row, False):
            pairs = pairs_moving_target(1, self.snapped(places))
            outcomes = context.look(np.array([observer.row, self.post]), pairs, ANY)
            return outcomes[:, kernels.VISIBLE] > 0
        steps = float(context.scale.steps)
        seen = np.empty(len(places), bool)

        def judge(start: int, stop: int) -> None:
            rows = slice(start, stop)
            post = self.post.copy()
            batch_kernels.posts_seen(
                context.field, context.work, observer.row, post, steps, _NOWHERE, places[rows], seen[rows]
            )

        in_parallel(judge, len(places), _POSTS_IN_CHUNK)
        return seen

    def snapped(self, places: Floats) -> Ints:
        """Places in the table's units, as points of the lattice."""
        return self.context.scale.snap_all(places).astype(np.int64)

    def quarters_round(self, observer: Figure) -> list[Quarter]:
        x, y = int(observer.row[bodies.X]), int(observer.row[bodies.Y])
        return quarters(x, y, self.cell * self.context.scale.steps, *self.shape)

    def share_quarters(self, observer: Figure, sweep_some: Callable[[list[Quarter]], None]) -> None:
        """Have the four quarters swept, on several threads if the grid is large enough."""
        parts = self.quarters_round(observer)
        threads = thread_count() if math.prod(self.shape) > _WORTH_THREADS else 1
        in_parallel(lambda start, stop: sweep_some(parts[start:stop]), len(parts), max(len(parts) // threads, 1))

    def _clear_of_crests(self, observer: Figure, places: Floats) -> Bools:
        field = self.context.field
        containing_regions = self.context.work.containing_regions[0]
        return batch_kernels.clear_of_crests(
            field.scene, field.crests, containing_regions, observer.row, self.post.copy(), self.snapped(places)
        )

    def _sweep(self, observer: Figure, cells: Cells) -> None:
        """Paint the cells that the sweep is sure of, and leave the others unsure or screened."""
        self.share_quarters(observer, partial(self._sweep_quarters, observer, cells))

        # The observer's own cell may be in no quarter.
        rows, columns = self.shape
        x, y = observer.row[figures.PLAN].tolist()
        pitch = self.cell * self.context.scale.steps
        cells[min(int(y / pitch), rows - 1) * columns + min(int(x / pitch), columns - 1)] = UNSURE

    def _sweep_quarters(self, observer: Figure, cells: Cells, parts: list[Quarter]) -> None:
        field, work, index = self.context.field, self.context.work, self.context.index
        with marking(self.context, observer) as is_plain:
            if is_plain:
                sides, columns = index.kinds
                columns = columns.copy()  # The sweep writes to the last row.
            else:
                sides, columns = distinct_columns(face_columns(field.scene.regions, work.modes, index.faces))
            view = self.viewpoint(observer)
            for quarter in parts:
                screens = self._crest_screens(observer, quarter)
                sweep(field.scene, work, index.faces, sides, columns, screens, view, quarter, cells)

    def viewpoint(self, observer: Figure) -> Viewpoint:
        field = self.context.field
        regions = field.scene.regions
        highest_ground = float(regions[regions[:, ROLE] == GROUND, TOP].max(initial=0))
        feet = float(observer.row[bodies.Z])
        post_height = float(self.post[bodies.HEIGHT])
        return Viewpoint(
            eye=feet + float(observer.row[figures.EYE]),
            post_height=post_height,
            highest_post_top=highest_ground + post_height,
            depths=Depths(field.wood_depth, field.building_depth),
        )

    def _crest_screens(self, observer: Figure, quarter: Quarter) -> Records:
        field = self.context.field
        if not heeds_crests(self.context, observer):
            return _NO_SCREENS
        return screens_of(field.scene, field.crests, observer.row, quarter, self.context.work.containing_regions[0])

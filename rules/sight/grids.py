"""A grid of posts over the table, and which of them an observer sees."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from crestline.geometry.backend.compiling import in_parallel, thread_count
from crestline.geometry.exposure.silhouettes import ANY
from crestline.geometry.index.faces import GROUND_TOP, distinct_columns, face_columns
from crestline.geometry.primitives import bodies
from crestline.geometry.primitives.lattice import Bools, Floats, Ints, Shape
from crestline.geometry.viewshed.canvas import SCREENED, UNSURE, Cells, blank_cells, cells_in_doubt, quarters
from crestline.geometry.viewshed.outlining import outline
from crestline.geometry.viewshed.sweep import sweep
from crestline.geometry.viewshed.wedge import Posts
from crestline.rules.core import progress
from crestline.rules.sight import batch_kernels, figures, kernels
from crestline.rules.sight.batch import STANDARD_HEIGHT
from crestline.rules.sight.context import Figure, SightContext
from crestline.rules.sight.crest_shadows import screens_of
from crestline.terrain_models import limits
from crestline.terrain_models.errors import LimitError, QuestionError
from crestline.terrain_models.table.internals import origin_of

STANDARD_CELL = 0.1
"""Inches."""

_NOWHERE, _NO_SCREENS = np.zeros((0, 2)), np.zeros((0, 6))
_BATCH = 1 << 18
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
        scale, label = context.scale, origin_of(context.table).label
        cell = scale.from_inches(STANDARD_CELL) if cell is None else cell
        context.height(cell, "cell")
        if not 0 < cell <= 2 * min(context.table.size):
            raise QuestionError(
                f"{label}: cell: {cell:g} gives no grid. Give a size above 0, and smaller than the table."
            )
        post = context.post_row(
            context.height(scale.from_inches(STANDARD_HEIGHT) if height is None else height, "target_height")
        )
        grid, least = cls(context, float(cell), post), math.sqrt(math.prod(context.table.size) / limits.GRID_CELLS)
        if cell < least / 2 or math.prod(grid.shape) > limits.GRID_CELLS:
            raise LimitError(
                f"{label}: cells of {cell:g} {scale.name} make a grid of over {limits.GRID_CELLS:,} cells, "
                f"which is the limit. Give a `cell` of {1.06 * least:.2g} or more."
            )
        return grid

    @cached_property
    def shape(self) -> tuple[int, int]:
        width, height = (math.floor(side / self.cell + 0.5 + 1e-9) for side in self.context.table.size)
        return height, width

    @property
    def height(self) -> float:
        return int(self.post[bodies.HEIGHT]) / self.context.scale.steps

    def centres(self, cells: Ints) -> Floats:
        """The places of cells that are numbered along the rows."""
        places = np.empty((len(cells), 2))
        places[:, 1], places[:, 0] = np.divmod(cells, self.shape[1])
        return (places + 0.5) * self.cell

    def seen_by(self, observer: Figure) -> Bools:
        """The sweep settles nearly every cell, and the rest are put to the same kernel as `sight`."""
        count = math.prod(self.shape)
        cells = blank_cells(count)
        if self.context.index.faces.complete:
            self._sweep(observer, cells)
        else:
            cells[:count] = UNSURE
        for batch in progress.batches(cells_in_doubt(cells), _BATCH):
            screened = cells[batch] == SCREENED
            for some, test in ((batch[screened], self._clear_of_crests), (batch[~screened], self.sees)):
                if len(some):
                    cells[some] = test(observer, self.centres(some))
        return cells[:count].view(np.bool_).reshape(self.shape)

    def _clear_of_crests(self, observer: Figure, places: Floats) -> Bools:
        context = self.context
        steps = context.scale.snap_all(places).astype(np.int64)
        scene, crests, held = context.field.scene, context.field.crests, context.work.containing_regions[0]
        return batch_kernels.clear_of_crests(scene, crests, held, observer.row, self.post.copy(), steps)

    def sees(self, observer: Figure, places: Floats) -> Bools:
        """Whether an observer sees a post at each of N × 2 places."""
        context = self.context
        if not kernels.is_plain(context.field, context.work, observer.row, False):
            pairs = np.zeros((len(places), 6), np.int64)
            pairs[:, 1:3], pairs[:, 3:5] = 1, context.scale.snap_all(places)
            return context.look(np.array([observer.row, self.post]), pairs, ANY)[:, kernels.VISIBLE] > 0
        seen = np.empty(len(places), bool)

        def some(start: int, stop: int) -> None:
            arguments = (
                context.field,
                context.work,
                observer.row,
                self.post.copy(),
                float(context.scale.steps),
                _NOWHERE,
            )
            batch_kernels.posts_seen(*arguments, places[start:stop], seen[start:stop])

        in_parallel(some, len(places), 2048)
        return seen

    def region_seen_by(self, observers: list[Figure], seen: Bools, *, invert: bool = False) -> Shape:
        """The polygon of what any of some observers sees, or of what none does, given this grid of it."""
        scale = self.context.scale
        fine = max(scale.from_inches(STANDARD_CELL), math.sqrt(math.prod(self.context.table.size) / 4e6))
        grid = self
        if self.cell > fine:  # An odd number of parts keeps every one of this grid's centres.
            grid = PostGrid(self.context, self.cell / (2 * math.ceil((self.cell / fine - 1) / 2 - 0.1) + 1), self.post)
            seen = np.logical_or.reduce([grid.seen_by(observer) for observer in observers])

        def holds(places: Floats) -> Bools:
            found = grid.sees(observers[0], places)
            for observer in observers[1:]:
                found[~found] = grid.sees(observer, places[~found])
            return found ^ invert

        return outline(seen ^ invert, grid.cell, self.context.table.size, holds)

    def _sweep(self, observer: Figure, cells: Cells) -> None:
        context, row, field = self.context, observer.row, self.context.field
        x, y, feet = row[:3].tolist()
        pitch, height = self.cell * context.scale.steps, float(self.post[bodies.HEIGHT])
        parts = quarters(x, y, pitch, *self.shape)
        index = context.index
        screened = row[figures.SORT] != figures.POINT and len(field.crests.rows)

        def some(start: int, stop: int) -> None:
            work = context.work
            try:
                plain = kernels.is_plain(field, work, row, True)
                kinds, columns = (
                    index.kinds
                    if plain
                    else distinct_columns(face_columns(field.scene.regions, work.modes, index.faces))
                )
                highest, columns = columns[:, GROUND_TOP].max(), columns.copy()
                posts = Posts(
                    float(feet + row[figures.EYE]),
                    float(feet),
                    height,
                    highest + height,
                    float(field.wood_depth),
                    float(field.building_depth),
                )
                for quarter in parts[start:stop]:
                    screens = screens_of(field.scene.edges, field.crests, row, quarter) if screened else _NO_SCREENS
                    sweep(field.scene, work, index.faces, kinds, columns, screens, posts, quarter, cells)
            finally:
                kernels.is_plain(field, work, row, False)

        in_parallel(some, 4, max(4 // thread_count(), 1) if len(cells) > _WORTH_THREADS else 4)
        own_row, own_column = (
            min(int(value / pitch), side - 1) for value, side in zip((y, x), self.shape, strict=True)
        )
        cells[own_row * self.shape[1] + own_column] = UNSURE

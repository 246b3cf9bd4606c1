"""The first verdicts on a grid of posts over sloping ground, where the sweep cannot be used."""

from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

import numpy as np

from crestline.geometry.index.spatial_index import Index
from crestline.geometry.primitives import bodies
from crestline.geometry.raycast.obscurants import OPEN
from crestline.geometry.viewshed.canvas import SCREENED, Cells
from crestline.geometry.viewshed.slope_shadows import SlopeShadows
from crestline.rules.sight import figures, kernels
from crestline.rules.sight.ends import Figure
from crestline.rules.sight.sweeps import heeds_crests
from crestline.terrain_models.table.internals import terrain_of

if TYPE_CHECKING:
    from crestline.rules.sight.grids import PostGrid

_SHADOWS: WeakKeyDictionary[Index, SlopeShadows] = WeakKeyDictionary()


def paint_slopes(grid: "PostGrid", observer: Figure, cells: Cells) -> None:
    """Paint each cell as the sweep would: blocked, open, unsure, or open but for the crests of stepped hills."""
    context, row = grid.context, observer.row
    field = context.field
    index = terrain_of(context.table).fixed.index
    shadows = _SHADOWS.get(index) or _SHADOWS.setdefault(index, SlopeShadows(index))
    raster = shadows.raster(*grid.snapped_axes, grid.cell * context.scale.steps)

    movables = field.filter_index.cylinders
    if len(field.owned) and row[figures.OWNER] >= 0:
        own_body = field.owned[row[figures.OWNER] : row[figures.OWNER] + 2] - len(index.scene.regions)
        movables = np.delete(movables, slice(*own_body), axis=0)
    eye = np.array([row[bodies.X], row[bodies.Y], row[bodies.Z] + row[figures.EYE]])
    is_enclosed = not kernels.is_plain(field._replace(owned=field.owned[:0]), context.work, row, False)
    shadows.paint(raster, eye, is_enclosed, int(grid.post[bodies.HEIGHT]), field.wood_depth, movables, cells)
    if heeds_crests(context, observer):
        cells[cells == OPEN] = SCREENED

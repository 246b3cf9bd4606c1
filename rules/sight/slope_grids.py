"""What stands in for the sweeps on sloping ground: the first verdicts on a grid of posts, and horizon maps."""

from itertools import compress
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

import numpy as np
import shapely

from crestline.geometry.index.filter_index import CEILING, FLOOR, HIGHEST_QUANTUM, OPAQUE, QUANTUM_SHIFT
from crestline.geometry.index.movables import boxes_round
from crestline.geometry.index.regions import Role
from crestline.geometry.index.spatial_index import Index
from crestline.geometry.primitives import bodies
from crestline.geometry.primitives.lattice import WELD, Floats, Ints
from crestline.geometry.raycast.obscurants import OPEN
from crestline.geometry.viewshed.canvas import SCREENED, Cells
from crestline.geometry.viewshed.horizon_map import HorizonMap
from crestline.geometry.viewshed.raster_horizons import map_rasters
from crestline.geometry.viewshed.slope_shadows import SlopeShadows
from crestline.rules.sight import figures, kernels
from crestline.rules.sight.context import SightContext
from crestline.rules.sight.ends import Figure
from crestline.rules.sight.sweeps import heeds_crests
from crestline.terrain_models.table.internals import terrain_of
from crestline.terrain_models.table.kinds import kind_named

if TYPE_CHECKING:
    from crestline.rules.sight.grids import PostGrid

_SHELTERS = (Role.BLOCK, Role.DRAPED, Role.OBSCURANT)
_SHADOWS: WeakKeyDictionary[Index, SlopeShadows] = WeakKeyDictionary()


def paint_slopes(grid: "PostGrid", observer: Figure, cells: Cells) -> None:
    """Paint each cell as the sweep would: blocked, open, unsure, or open but for the crests of stepped hills."""
    context, row = grid.context, observer.row
    field = context.field
    index = terrain_of(context.table).fixed.index
    shadows = _SHADOWS.get(index) or _SHADOWS.setdefault(index, SlopeShadows(index))
    raster = shadows.raster(*grid.snapped_axes, grid.cell * context.scale.steps)

    movables = _movables_but(context, observer)
    eye = _eye_of(observer)
    is_enclosed = not kernels.is_plain(field._replace(owned=field.owned[:0]), context.work, row, False)
    enclosure = _shelter_radius(context, observer) if is_enclosed else 0.0
    shadows.paint(raster, eye, enclosure, int(grid.post[bodies.HEIGHT]), field.wood_depth, movables, cells)
    if heeds_crests(context, observer):
        cells[cells == OPEN] = SCREENED


def map_slopes(context: SightContext, enemy: Figure, tank: Figure, lower: HorizonMap, upper: HorizonMap) -> None:
    """Fill in the horizon maps round an enemy. If it stands in anything, it may see back, so nothing surely blocks."""
    index = context.field.filter_index
    rasters = index.rasters.copy()
    ceilings = rasters[CEILING].reshape(index.fine.rows, index.fine.columns)
    for box in boxes_round(_movables_but(context, enemy, tank)).astype(np.int64):
        west, south, east, north = np.maximum(box[:4] >> index.fine.shift, 0)
        covered = ceilings[south : north + 1, west : east + 1]
        np.maximum(covered, min(int(box[4] >> QUANTUM_SHIFT) + 1, HIGHEST_QUANTUM), out=covered)
    if _shelter_radius(context, enemy) > 0:
        rasters[[OPAQUE, FLOOR]] = 0
    map_rasters(index.fine, rasters, _eye_of(enemy).astype(np.float64), float(context.field.wood_depth), lower, upper)


def _shelter_radius(context: SightContext, observer: Figure) -> float:
    """That of the circle round an observer which holds every building, wall and wood that it may stand in, or 0."""
    steps = context.scale.steps
    place = observer.row[figures.PLAN] / steps
    plans = [feature.geometry for feature in context.table.features if kind_named(feature.kind).role in _SHELTERS]
    shelters = list(compress(plans, shapely.dwithin(plans, shapely.Point(place), WELD / steps)))
    return float(np.hypot(*(shapely.get_coordinates(shelters) - place).T).max(initial=0)) * steps


def _eye_of(observer: Figure) -> Ints:
    row = observer.row
    return np.array([row[bodies.X], row[bodies.Y], row[bodies.Z] + row[figures.EYE]])


def _movables_but(context: SightContext, *ends: Figure) -> Floats:
    """The cylinders round the clouds and the bodies that block, without those of some ends."""
    field = context.field
    cylinders = field.filter_index.cylinders
    regions = np.arange(len(field.scene.regions) - len(cylinders), len(field.scene.regions))
    is_kept = np.ones(len(cylinders), bool)
    for owner in (end.row[figures.OWNER] for end in ends):
        if len(field.owned) and owner >= 0:
            is_kept &= (regions < field.owned[owner]) | (regions >= field.owned[owner + 1])
    return np.compress(is_kept, cylinders, axis=0)

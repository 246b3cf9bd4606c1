"""The polygon of the ground on which an observer sees a post, and of that on which a whole side sees none.

It comes from the edges of the shadows, and so does not depend on the grid. Only where a mesh may be in the way, or on
a table whose outlines cross too often to be swept, is it traced from a grid of its own.
"""

import math
from collections.abc import Sequence

import shapely

from crestline.geometry.primitives.lattice import Shape
from crestline.geometry.viewshed.outlining import outline
from crestline.geometry.viewshed.rings import HAIR, as_polygons, region_of
from crestline.geometry.viewshed.trapezoids import seen_trapezoids
from crestline.rules.core import progress
from crestline.rules.sight.crest_occluders import exempt_edges_of
from crestline.rules.sight.ends import Figure
from crestline.rules.sight.grids import STANDARD_CELL, PostGrid
from crestline.rules.sight.sweeps import crest_occluders, marking, start_sweeps

_MOST_TRACED_CELLS = 4e6
_CRACK = 10 * HAIR
"""Steps. Two polygons that should meet along an edge may leave a crack up to twice this wide."""
_SHARPEST_MITRE = 1e4


def ground_seen_by(grid: PostGrid, observer: Figure) -> Shape:
    """Where an observer sees the grid's post."""
    index = grid.context.index
    if not grid.can_be_swept:
        return _traced(grid, observer)
    without_meshes = _swept(grid, observer, boxes_block=False)
    if len(index.scene.triangles) == 0:
        return without_meshes
    in_doubt = without_meshes - _swept(grid, observer, boxes_block=True)
    if in_doubt.area == 0:
        return without_meshes
    return _tidied(grid, without_meshes - _tidied(grid, in_doubt - _traced(grid, observer)))


def ground_dead_to(grid: PostGrid, observers: Sequence[Figure]) -> Shape:
    """Where none of some observers sees it."""
    seen = [ground_seen_by(grid, observer) for (observer,) in progress.batches(observers, 1)]
    scale = grid.context.scale
    width, height = (side / scale.steps for side in grid.context.size)
    return _tidied(grid, shapely.box(0, 0, width, height) - shapely.union_all(seen))


def _swept(grid: PostGrid, observer: Figure, *, boxes_block: bool) -> Shape:
    context = grid.context
    view = grid.viewpoint(observer)
    quarters = grid.quarters_round(observer)
    exempt_edges = exempt_edges_of(context.field.crests)
    occluders = [crest_occluders(context, observer, quarter, exempt_edges) for quarter in quarters]
    with marking(context, observer):
        parts = [
            (quarter, seen_trapezoids(context.field.scene, state, view, quarter, boxes_block))
            for quarter, state in start_sweeps(context, quarters, occluders)
        ]
    return region_of(parts, context.scale.steps)


def _traced(grid: PostGrid, observer: Figure) -> Shape:
    """From a grid of the standard cell, or of a larger one on a very large table."""
    context = grid.context
    size = context.table.size
    cell = max(context.scale.from_inches(STANDARD_CELL), math.sqrt(math.prod(size) / _MOST_TRACED_CELLS))
    fine = PostGrid(context, min(cell, *size), grid.post)
    return outline(fine.seen_by(observer), fine.cell, size, lambda places: fine.sees(observer, places))


def _tidied(grid: PostGrid, shape: Shape) -> Shape:
    """A shape without the cracks, and the corners that do not turn, which rounding leaves in an overlay."""
    crack = _CRACK / grid.context.scale.steps
    for distance in (-crack, crack):
        shape = shape.buffer(distance, join_style="mitre", mitre_limit=_SHARPEST_MITRE)
    return as_polygons(shape.simplify(crack))

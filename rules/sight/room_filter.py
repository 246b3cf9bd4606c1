"""A filter for `hull_down`: whether a tank is in the open and has room. `Solids` settles what it leaves in doubt."""

import math

import numpy as np

from crestline.geometry.backend.compiling import inlined, inner, kernel
from crestline.geometry.index.counted_lists import slots
from crestline.geometry.index.nearby import gather
from crestline.geometry.index.scene import (
    CUT,
    GROUND,
    LEFT_HAND,
    OBSCURANT,
    REGION,
    ROLE,
    TOP,
    Scene,
    edge_from,
    footing,
    locate,
)
from crestline.geometry.index.workspace import Workspace
from crestline.geometry.primitives.bodies import X, Y, Z
from crestline.geometry.primitives.lattice import INCH, Ints
from crestline.rules.sight.ends import Figure
from crestline.rules.sight.field import Field
from crestline.rules.sight.grids import PostGrid
from crestline.rules.sight.shelter import IN_THE_OPEN, take_cover
from crestline.rules.sight.tank_shapes import MAYBE, NO, PLAY, YES, TankShape, Verdicts, shape_of


def filter_room(grid: PostGrid, tank: Figure, enemy: Figure, places: Ints) -> Verdicts:
    """Whether a tank that faces an enemy at each of some places on the lattice is in the open, and has room."""
    context = grid.context
    shape = shape_of(grid, tank)
    return _filter_room(context.field, context.work, enemy.row, tank.row.copy(), shape, places)


@kernel
def _filter_room(field: Field, work: Workspace, enemy: Ints, figure: Ints, tank: TankShape, places: Ints) -> Verdicts:
    verdicts = np.empty(len(places), np.uint8)
    for row in range(len(places)):
        figure[X], figure[Y] = places[row, 0], places[row, 1]
        figure[Z] = footing(field.scene, figure[X], figure[Y], True, work.containing_regions[0])
        is_in_the_open = take_cover(field, work, figure, False).cover == IN_THE_OPEN
        verdicts[row] = _whether_it_has_room(field.scene, work, enemy, figure, tank) if is_in_the_open else NO
    return verdicts


@inner
def _whether_it_has_room(scene: Scene, work: Workspace, enemy: Ints, figure: Ints, tank: TankShape) -> int:
    """It has if nothing higher than its feet comes into its plan, and has not if a contour's edge does."""
    x, y, feet = figure[X], figure[Y], figure[Z]
    east, north = float(enemy[X] - x), float(enemy[Y] - y)
    distance = math.sqrt(east * east + north * north)
    if distance < INCH / 10 or len(scene.nodes):
        return MAYBE
    verdict = YES
    containing_regions = work.containing_regions[0]
    locate(scene, x, y, 1, 0, LEFT_HAND, containing_regions)
    for slot in slots(containing_regions):
        if _may_be_in_the_way(scene.regions[containing_regions[slot]], feet):
            verdict = MAYBE

    hull = tank.hull
    east, north = east / distance, north / distance
    radius = math.sqrt(hull.outer_length**2 + hull.outer_width**2)
    gather(scene, work.near, work.stamps, float(x), float(y), float(x), float(y), radius)
    for slot in slots(work.near):
        region = scene.regions[scene.edges[work.near[slot], REGION]]
        if not _may_be_in_the_way(region, feet):
            continue
        start_x, start_y, end_x, end_y = edge_from(scene.edges, work.near[slot], x, y)
        start = start_x * east + start_y * north, start_x * north - start_y * east
        end = end_x * east + end_y * north, end_x * north - end_y * east
        if not _meets_box(start, end, hull.outer_length, hull.outer_width):
            continue
        is_higher_ground = region[ROLE] == GROUND and region[TOP] > feet + PLAY
        if is_higher_ground and tank.is_boxes and _meets_box(start, end, hull.inner_length, hull.inner_width):
            return NO
        verdict = MAYBE
    return verdict


@inlined
def _may_be_in_the_way(region: Ints, feet: int) -> bool:
    if region[ROLE] == GROUND:
        return bool(region[TOP] > feet)
    return bool(region[ROLE] != OBSCURANT and region[ROLE] != CUT)


@inlined
def _meets_box(start: tuple[float, float], end: tuple[float, float], half_length: float, half_width: float) -> bool:
    """Whether a segment meets a box about the origin, by the three axes that could separate them."""
    start_along, start_across = start
    end_along, end_across = end
    if min(start_along, end_along) > half_length or max(start_along, end_along) < -half_length:
        return False
    if min(start_across, end_across) > half_width or max(start_across, end_across) < -half_width:
        return False
    from_centre = abs(start_along * end_across - start_across * end_along)
    return from_centre <= half_length * abs(end_across - start_across) + half_width * abs(end_along - start_along)

"""What the filters of `hull_down` know of a tank that faces an enemy to within half a degree, and how they answer."""

import math
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from crestline.geometry.primitives.bodies import HEIGHT, LOWER_HEIGHT, outer_radius
from crestline.geometry.primitives.lattice import INCH
from crestline.rules.sight.ends import Figure
from crestline.rules.sight.grids import PostGrid
from crestline.terrain_models.table.internals import model_of
from crestline.terrain_models.table.units import TURRET_LENGTH, TURRET_WIDTH

NO, MAYBE, YES = range(3)
Verdicts: TypeAlias = NDArray[np.uint8]

_ASKEW = math.sin(math.radians(0.51))
PLAY = 0.003 * INCH
"""Lengths are widened by this much, which is more than rounding or the overlap that counts as a touch."""


class PlanBox(NamedTuple):
    """Half the length and width of a part of the tank. In plan, the part lies within these, and holds the others."""

    outer_length: float
    outer_width: float
    inner_length: float
    inner_width: float


class TankShape(NamedTuple):
    """Unless it `is_boxes`, only the outer sizes of its parts hold."""

    hull: PlanBox
    turret: PlanBox
    is_boxes: bool
    hull_share: float


def shape_of(grid: PostGrid, tank: Figure) -> TankShape:
    unit = tank.unit
    assert unit is not None
    share = grid.context.rules.hull_down_share
    if unit.is_round or model_of(unit):
        radius = outer_radius(tank.row) + PLAY
        disc = PlanBox(radius, radius, 0.0, 0.0)
        return TankShape(disc, disc, False, float(share))
    length, width = (grid.context.scale.snap(side) / 2 for side in unit.size[:2])
    has_turret = tank.row[LOWER_HEIGHT] < tank.row[HEIGHT]
    return TankShape(
        _box(length, width), _box(length * TURRET_LENGTH, width * TURRET_WIDTH), bool(has_turret), float(share)
    )


def _box(half_length: float, half_width: float) -> PlanBox:
    along = half_width * _ASKEW + PLAY
    across = half_length * _ASKEW + PLAY
    return PlanBox(
        half_length + along, half_width + across, max(half_length - along, 0.0), max(half_width - across, 0.0)
    )

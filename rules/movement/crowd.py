"""The other units on the table, as they stand in a mover's way. Plans are in lattice steps."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely

from crestline.geometry.paths.clearance import PLAY, disc, grown
from crestline.geometry.primitives.lattice import Bools, Floats, Shape
from crestline.geometry.primitives.outlines import box_corners, oval_corners
from crestline.rules.movement.going import Obstacle
from crestline.rules.movement.surfaces import SAME_HEIGHT
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.units import BaseShape, Unit


class Bystander(NamedTuple):
    """All that matters of another unit, so that whatever is made from it can be kept until it moves."""

    name: str
    x: int
    y: int
    length: int
    width: int
    facing: float
    shape: BaseShape
    bottom: float
    top: float
    """These two are in the table's units."""

    @property
    def footprint(self) -> Shape:
        return zone_round(self, 0.0)

    def obstacle(self, beside: str | None = None) -> Obstacle:
        """The unit itself, or the gap between it and something that it stands beside."""
        bottom, top = self.bottom + SAME_HEIGHT, self.top - SAME_HEIGHT
        return Obstacle("gap" if beside else "unit", self.name, "unit", beside, bottom, top)

    def is_level_with(self, feet: float, height: float) -> bool:
        """Whether a mover at some height is neither wholly over nor wholly under it."""
        return feet < self.top - SAME_HEIGHT and self.bottom + SAME_HEIGHT < feet + height


class Occupied(NamedTuple):
    """Where a mover's centre may pass but not stop, because of a friend or a hurdle."""

    name: str
    kind: str
    zone: Shape
    friend: Bystander | None = None


def are_free(occupied: Sequence[Occupied], points: Floats) -> Bools:
    """Whether each point is in none of some zones."""
    are_free = np.ones(len(points), bool)
    for place in occupied:
        are_free &= ~shapely.contains_xy(place.zone, *points.T)
    return are_free


def bystander(unit: Unit, steps: int) -> Bystander:
    x, y, length, width = (round(value * steps) for value in (*unit.at, *unit.size[:2]))
    return Bystander(unit.name, x, y, length, width, unit.facing, unit.shape, unit.z, unit.z + unit.size[2])


def enemies_of(table: Table, name: str) -> list[str]:
    """The units that belong to a side, other than the unit's own."""
    own = table.unit(name).side
    return [unit.name for unit in table.units if unit.side not in (None, own)]


@lru_cache(maxsize=4096)
def zone_round(other: Bystander, radius: float) -> Shape:
    """Where the centre of a mover with some radius would be when it overlapped another unit."""
    centre = np.array([other.x, other.y], np.float64)
    if other.shape == "round":
        return disc(centre, max(other.width / 2 + radius - PLAY, PLAY), other.facing)
    corners = (box_corners if other.shape == "box" else oval_corners)(other.width, other.length, other.facing)
    return grown(shapely.polygons(centre + corners), radius)

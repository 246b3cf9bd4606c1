"""How a line of fire meets a hull that lies along a slope. To sight, every unit is still level."""

import math
from dataclasses import dataclass

import numpy as np

from crestline.geometry.primitives.lattice import WELD
from crestline.geometry.primitives.outlines import heading
from crestline.terrain_models.table.internals import scale_of, terrain_of
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.units import Unit


@dataclass(frozen=True)
class Tilt:
    """The rise of the ground under a hull for each unit east and north, and the angle up from it to the firer."""

    east: float = 0.0
    north: float = 0.0
    to_firer: float = 0.0

    @property
    def degrees(self) -> float:
        """Between the hull's deck and the level."""
        return math.degrees(math.atan(math.hypot(self.east, self.north)))

    def aspect(self, bearing: float, facing: float) -> tuple[float, float]:
        """How far a firer on a bearing is clockwise of the nose, and above the deck, as the hull's crew would say."""
        if self == LEVEL:
            return bearing - facing, 0.0
        east, north = heading(facing)
        nose = np.array([east, north, east * self.east + north * self.north])
        up = np.array([-self.east, -self.north, 1])
        nose, up = nose / np.linalg.norm(nose), up / np.linalg.norm(up)
        line = np.array([*heading(bearing), math.tan(math.radians(self.to_firer))])
        ahead, right = line @ nose, line @ np.cross(nose, up)
        return math.degrees(math.atan2(right, ahead)), math.degrees(math.atan2(line @ up, math.hypot(ahead, right)))


LEVEL = Tilt()


def tilt_of(table: Table, hull: Unit, to_firer: float) -> Tilt:
    """A hull lies along the mean gradient of the slopes under it. On a step, a roof or a bridge it is level."""
    terrain, scale = terrain_of(table), scale_of(table)
    ground = terrain.ground.surface(hull.geometry) if terrain.ground.is_sloping(hull.geometry) else None
    if ground is None or not len(ground) or abs(scale.snap(hull.z - table.ground_height(*hull.at))) > WELD:
        return Tilt(to_firer=to_firer)
    normal = np.cross(ground[:, 1] - ground[:, 0], ground[:, 2] - ground[:, 0]).sum(axis=0, dtype=np.float64)
    return Tilt(float(-normal[0] / normal[2]), float(-normal[1] / normal[2]), to_firer)

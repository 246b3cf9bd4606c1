"""Where a 3D picture is taken from."""

import math
from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import ArrayLike

from crestline.geometry.index.regions import Role
from crestline.geometry.primitives.lattice import Floats
from crestline.geometry.primitives.outlines import heading
from crestline.terrain_models.table.internals import scale_of
from crestline.terrain_models.table.kinds import kind_named
from crestline.terrain_models.table.table import Table

XYZ = tuple[float, float, float]

_FILLED = 0.96
"""The share of the picture that its subject spans."""

_DEPTH_SETTINGS: dict[Role | None, str] = {
    Role.OBSCURANT: "wood_depth",
    Role.BLOCK: "building_depth",
    Role.DRAPED: "building_depth",
}
"""The setting that says how far a unit sees out of what it stands in."""


@dataclass(frozen=True)
class Camera:
    """`angle` is the field of view from top to bottom, in degrees. It sees from `near` to `far`."""

    position: XYZ
    focus: XYZ
    up: XYZ
    angle: float
    near: float
    far: float

    def project(self, points: ArrayLike, aspect: float) -> Floats:
        """Where N × 3 points fall, from −1 to 1 rightwards and upwards. NaN for those behind the camera."""
        seen = (np.reshape(points, (-1, 3)) - self.position) @ _axes(np.subtract(self.focus, self.position), self.up).T
        depth = np.where(seen[:, 2:] > 0, seen[:, 2:], np.nan)
        return np.asarray(seen[:, :2] / depth / _spread(self.angle, aspect))


def overlooking(table: Table, points: ArrayLike, bearing: float, dip: float, aspect: float) -> Camera:
    """The nearest camera that shows all of N × 3 points, looking along a bearing and `dip` degrees down."""
    (east, north), (down, level) = heading(bearing), heading(dip)
    angle = 6.0 if dip == 90 else 24.0
    up = (east, north, 0.0) if dip == 90 else (0.0, 0.0, 1.0)
    axes = _axes(np.array([east * level, north * level, -down]), up)
    seen = np.asarray(points) @ axes.T
    spread = _spread(angle, aspect) * _FILLED
    # Each pair of opposite sides of the view is slid in until it touches; the pair that stops first sets the distance.
    high, low = (seen[:, :2] - seen[:, 2:] * spread).max(axis=0), (seen[:, :2] + seen[:, 2:] * spread).min(axis=0)
    depth = ((low - high) / (2 * spread)).min()
    position = np.array([*(high + low) / 2, depth]) @ axes
    distance = float(seen[:, 2].mean() - depth)
    focus = position + axes[2] * distance
    return Camera(_xyz(position), _xyz(focus), up, angle, distance / 4, distance + 2 * math.hypot(*table.size))


def through_eyes(table: Table, eye: XYZ, towards: XYZ) -> Camera:
    """From inside a wood or a building, what is nearer than the rules' depth is cut away."""
    depths = [
        table.rules.settings.get(setting, 0)
        for feature in table.features
        if (setting := _DEPTH_SETTINGS.get(kind_named(feature.kind).role))
        and feature.geometry.intersects(shapely.Point(eye))
        and any(prism.top > eye[2] for prism in feature.prisms)
    ]
    near = max([scale_of(table).from_inches(0.15), *depths])
    up = (0.0, 1.0, 0.0) if eye[:2] == towards[:2] else (0.0, 0.0, 1.0)
    return Camera(eye, towards, up, 34.0, near, near + 2 * math.hypot(*table.size, eye[2]))


def _axes(forward: Floats, up: XYZ) -> Floats:
    """Right, up and forward, as rows."""
    right = np.cross(forward, up)
    axes = np.array([right, np.cross(right, forward), forward])
    return np.asarray(axes / np.linalg.norm(axes, axis=1, keepdims=True))


def _spread(angle: float, aspect: float) -> Floats:
    half = math.tan(math.radians(angle / 2))
    return np.array([half * aspect, half])


def _xyz(point: Floats) -> XYZ:
    x, y, z = point.tolist()
    return x, y, z

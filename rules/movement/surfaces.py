"""What a unit can stand on above the ground: a shape in plan, at a height."""

from dataclasses import dataclass

import numpy as np

from crestline.geometry.paths.inclines import Incline
from crestline.geometry.primitives.lattice import Floats
from crestline.terrain_models.table.features import Bridge, Building, Feature, ModelFeature
from crestline.terrain_models.table.internals import ground_of, true_shape
from crestline.terrain_models.table.kinds import kind_named

SAME_HEIGHT = 1e-4
"""Heights this close, in the table's units, are the same."""


@dataclass(frozen=True)
class Surface:
    """Its plan is its feature's. It is level at `top`, unless it slopes down from there to `lowest`."""

    feature: Feature
    going: str
    """What a leg on it is called."""
    lowest: float
    top: float
    pitch: float = 0.0
    """How far a pitched roof rises above its eaves. It is priced as if it were level with them."""

    def heights(self, points: Floats) -> Floats:
        """The height of a level surface or a pitched roof at some points in lattice steps."""
        scale = ground_of(self.feature).scale
        heights = np.full(len(points), float(scale.snap(self.top)))
        for relief in true_shape(self.feature).reliefs if self.pitch else ():
            heights = np.maximum(heights, np.rint(Incline(relief.tops).heights(points)))
        return np.asarray(heights / scale.steps)

    @property
    def is_level(self) -> bool:
        return self.lowest == self.top


def is_solid(feature: Feature) -> bool:
    return kind_named(feature.kind).look.is_built and not isinstance(feature, Bridge)


def surface_of(feature: Feature) -> Surface | None:
    if isinstance(feature, Building):
        return Surface(
            feature, "roof", feature.top, feature.top, 0.0 if feature.roof == "flat" else feature.roof_height
        )
    if isinstance(feature, Bridge):
        return Surface(feature, feature.kind, feature.top, feature.top)
    if isinstance(feature, ModelFeature):
        return Surface(feature, feature.kind, feature.base, feature.top)
    return None

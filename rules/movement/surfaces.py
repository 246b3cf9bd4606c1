"""What a unit can stand on above the ground: a shape in plan, at a height."""

from dataclasses import dataclass

from crestline.terrain_models.table.features import Bridge, Building, Feature, ModelFeature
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

    @property
    def is_level(self) -> bool:
        return self.lowest == self.top


def is_solid(feature: Feature) -> bool:
    return kind_named(feature.kind).look.is_built and not isinstance(feature, Bridge)


def surface_of(feature: Feature) -> Surface | None:
    if isinstance(feature, Building):
        return Surface(feature, "roof", feature.top, feature.top)
    if isinstance(feature, Bridge):
        return Surface(feature, feature.kind, feature.top, feature.top)
    if isinstance(feature, ModelFeature):
        return Surface(feature, feature.kind, feature.base, feature.top)
    return None

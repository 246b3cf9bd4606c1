"""The surfaces that a model climbs to: floors, roofs and the floors of printed ruins.

All those of one height make a storey, which has a graph of its own. The ground, with its hills and bridges, is the
storey `None`. Plans are in lattice steps, and heights are in the table's units.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import INCH, WELD, Floats, Shape
from crestline.geometry.primitives.mesh_plans import level_faces
from crestline.geometry.primitives.outlines import areas
from crestline.rules.movement.surfaces import SAME_HEIGHT, Surface, surface_of
from crestline.terrain_models.table.features import Building, Floor, ModelFeature, Wall
from crestline.terrain_models.table.internals import feature_model, ground_of
from crestline.terrain_models.table.perching import perch
from crestline.terrain_models.table.terrain import Terrain

KERB = INCH // 4
"""Any model steps up or down this much, as onto the base of a ruin."""

_NARROWEST_FLOOR = INCH / 2
"""A printed ledge that is narrower is a sill, or the top of a wall."""


class Platform(NamedTuple):
    surface: Surface
    plan: Shape


@dataclass(frozen=True, eq=False)
class Storey:
    height: float
    platforms: tuple[Platform, ...]

    @cached_property
    def plan(self) -> Shape:
        """Cracks that rounding leaves between neighbouring platforms are closed."""
        grown = shapely.buffer([platform.plan for platform in self.platforms], WELD, join_style="mitre")
        return shapely.set_precision(shapely.union_all(grown).buffer(-WELD, join_style="mitre"), 1)

    @cached_property
    def with_edge(self) -> Shape:
        """The plan, and the points that rounding has moved off its edge."""
        return _prepared(shapely.set_precision(self.plan, 0).buffer(WELD / 2, join_style="mitre"))

    @cached_property
    def without_edge(self) -> Shape:
        return _prepared(shapely.set_precision(self.plan, 0).buffer(-2 * WELD, join_style="mitre"))

    def holds(self, point: Floats) -> bool:
        return bool(shapely.intersects_xy(self.with_edge, *point))

    @cached_property
    def pitch(self) -> float:
        return max(platform.surface.pitch for platform in self.platforms)

    def height_at(self, point: Floats) -> float:
        """The storey's own height, unless the point is on a pitched roof."""
        return float(self.surface_near(point).heights(point[None])[0]) if self.pitch else self.height

    def surface_near(self, point: Floats) -> Surface:
        gaps = shapely.distance([platform.plan for platform in self.platforms], shapely.points(point))
        return self.platforms[int(gaps.argmin())].surface


class Architecture:
    """What a terrain has that a mover goes into, under or up. Storeys are listed from the lowest."""

    def __init__(self, terrain: Terrain) -> None:
        features = terrain.features
        floors = [*_floors(terrain), *_printed_floors(terrain)]
        self.floors = _storeys(floors)
        self._platforms = floors
        self._buildings = [feature for feature in features if isinstance(feature, Building)]
        self._scale = terrain.scale
        self.models = [feature for feature in features if isinstance(feature, ModelFeature)]
        has_doors = any(isinstance(feature, Wall) and feature.openings for feature in features)
        self.varies_with_height = bool(floors or self.models or has_doors)

    @cached_property
    def floors_and_roofs(self) -> tuple[Storey, ...]:
        roofs = [
            Platform(surface, self._scale.to_lattice(building.geometry))
            for building in self._buildings
            if (surface := surface_of(building))
        ]
        return _storeys([*self._platforms, *roofs]) if roofs else self.floors


_ARCHITECTURES: WeakKeyDictionary[Terrain, Architecture] = WeakKeyDictionary()


def architecture_of(terrain: Terrain) -> Architecture:
    if terrain not in _ARCHITECTURES:
        _ARCHITECTURES[terrain] = Architecture(terrain)
    return _ARCHITECTURES[terrain]


def storey_at(storeys: Sequence[Storey], point: Floats, height: float, tolerance: float) -> Storey | None:
    """The storey that holds a point and is nearest a height, if near enough. Any height on a pitched roof will do."""
    near = [
        storey
        for storey in storeys
        if -tolerance <= height - storey.height <= storey.pitch + tolerance
        and storey.holds(point)
        and height <= storey.height + storey.surface_near(point).pitch + tolerance
    ]
    return min(near, key=lambda storey: abs(storey.height - height), default=None)


def _storeys(platforms: Sequence[Platform]) -> tuple[Storey, ...]:
    by_height: dict[float, list[Platform]] = defaultdict(list)
    height = -np.inf
    for platform in sorted(platforms, key=lambda platform: platform.surface.top):
        if platform.surface.top > height + SAME_HEIGHT:
            height = platform.surface.top
        by_height[height].append(platform)
    return tuple(Storey(height, tuple(level)) for height, level in by_height.items())


def _floors(terrain: Terrain) -> Iterator[Platform]:
    """Each floor, but for any part that is buried in a hill."""
    scale = terrain.scale
    for floor in terrain.features:
        if isinstance(floor, Floor):
            beneath = ground_of(floor).drape(floor.geometry, 0)
            buried = [piece.geometry for piece in beneath if piece.bottom > floor.top - SAME_HEIGHT]
            plan = areas(scale.to_lattice(floor.geometry - shapely.union_all(buried) if buried else floor.geometry))
            top = scale.snap(floor.top) / scale.steps
            if not plan.is_empty:
                yield Platform(Surface(floor, "floor", top, top), plan)


def _printed_floors(terrain: Terrain) -> Iterator[Platform]:
    """The broad level faces that have air beneath them. One that has none is the top of a printed hill."""
    steps = terrain.scale.steps
    for model in terrain.features:
        if not isinstance(model, ModelFeature):
            continue
        for height, plan in level_faces(feature_model(model)):
            for part in shapely.get_parts(plan):
                middle = part.buffer(-_NARROWEST_FLOOR / 2)
                if middle.is_empty:
                    continue
                x, y = middle.point_on_surface().coords[0]
                (ground,) = terrain.index.ground_heights(np.rint([[x, y]]).astype(np.int64)).tolist()
                if perch(terrain, (x / steps, y / steps), ground) < height - KERB:
                    yield Platform(Surface(model, "floor", height / steps, height / steps), part)


def _prepared(shape: Shape) -> Shape:
    shapely.prepare(shape)
    return shape

"""The sloped hills of a terrain, as the search and the pricing need them (see `geometry.paths.inclines`)."""

from collections.abc import Iterator
from functools import cached_property
from weakref import WeakKeyDictionary

import shapely

from crestline.geometry.paths.inclines import Incline, plan_above
from crestline.geometry.primitives.lattice import WELD, Shape
from crestline.geometry.primitives.outlines import areas
from crestline.terrain_models.table.ground import Contour
from crestline.terrain_models.table.slopes import Slopes
from crestline.terrain_models.table.terrain import Terrain

_MOST_TERRACES, _MOST_CORNERS = 32, 12_000
"""Each contour's height is cut into this many terraces, or fewer if they would have more corners than this in all."""


class Hillsides:
    """Levels are counted in contours. A terrace has the level of its upper edge."""

    def __init__(self, terrain: Terrain, slopes: Slopes) -> None:
        self._slopes, self._ground, self._scale = slopes, terrain.ground, terrain.scale
        self.step = terrain.scale.snap(terrain.contour_height)
        self.incline = Incline(slopes.triangles)
        self.terraces_per_contour = _MOST_TERRACES
        while self.terraces_per_contour > 1 and self.terraces_per_contour * len(slopes.triangles) > _MOST_CORNERS:
            self.terraces_per_contour //= 2

    def level_within(self, contour: Contour) -> float:
        """The level just inside the outline of a sloped hill's contour. A flat top is no higher than its outline."""
        foot = contour.level - 1
        within = self._slopes.triangles[self._slopes.levels == contour.level]
        rising = within[within[..., 2].max(axis=1) > foot * self.step]
        plan = self._scale.to_lattice(contour.geometry)
        return foot + bool(shapely.contains_xy(plan, *rising[..., :2].mean(axis=1).T).any()) / self.terraces_per_contour

    @cached_property
    def terraces(self) -> list[tuple[Shape, float]]:
        """The plan of each terrace above a contour's first, with all that is higher; and its level."""
        return [terrace for level in sorted(set(self._slopes.levels.tolist())) for terrace in self._terraces_of(level)]

    def _terraces_of(self, level: int) -> Iterator[tuple[Shape, float]]:
        count, triangles = self.terraces_per_contour, self._slopes.triangles[self._slopes.levels == level]
        if count == 1:
            return
        # Grown a little, so that rounding leaves no crack along the next contour.
        higher = [self._scale.to_lattice(each.geometry) for each in self._ground.levels if each.level == level + 1]
        grown = [shape.buffer(WELD, join_style="mitre") for shape in higher]
        for number in range(1, count):
            plan = plan_above(triangles, (level - 1 + number / count) * self.step)
            if not plan.is_empty:
                yield areas(shapely.union_all([plan, *grown]).simplify(WELD / 2)), level - 1 + (number + 1) / count


_HILLSIDES: WeakKeyDictionary[Terrain, Hillsides] = WeakKeyDictionary()


def hillsides_of(terrain: Terrain) -> Hillsides | None:
    """None if no hill slopes."""
    slopes = terrain.ground.slopes
    if slopes is not None and terrain not in _HILLSIDES:
        _HILLSIDES[terrain] = Hillsides(terrain, slopes)
    return _HILLSIDES.get(terrain)

"""`crossings`: what a line passes through, over and under. No rule of any game is applied."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from weakref import WeakKeyDictionary

import shapely

from crestline.geometry.index.regions import Region, Role
from crestline.geometry.index.spatial_index import Index
from crestline.geometry.primitives.lattice import HIGHEST, LOWEST, WELD
from crestline.geometry.primitives.lines import Line
from crestline.geometry.raycast.stretches import LinePart, divided, mesh_parts, solid_parts, united
from crestline.rules.core.arguments import refuse
from crestline.rules.core.questions import question
from crestline.rules.core.results import Result
from crestline.rules.core.words import listed
from crestline.rules.sight.ends import EndReader
from crestline.terrain_models.document.scale import Scale
from crestline.terrain_models.table.features import Bridge, Feature, Floor, ModelFeature, standing_shape
from crestline.terrain_models.table.internals import feature_model, ground_of, scale_of, terrain_of, true_shape
from crestline.terrain_models.table.kinds import MESH, Look, kind_named
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.terrain import Terrain

_MOST_SAID = 12
_SLIVER = 4 * WELD
"""Rounding may leave a stretch of so many steps between a mesh and the edge of its plan. It is not reported."""


@dataclass(frozen=True)
class Crossing:
    """A stretch of a line in a feature's plan, from `enter` to `leave`, which are distances in plan from its start.

    `through` is whether the line is inside the feature there, and not only over or under it.
    """

    name: str
    kind: str
    enter: float
    leave: float
    through: bool
    tags: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Crossings(Result):
    """All that a line crosses, in order. `range` is its length in plan."""

    range: float
    crossings: tuple[Crossing, ...]


@question
def crossings(table: Table, start: Sequence[float], end: Sequence[float]) -> Crossings:
    """The features that the line between two bare points, each (x, y, z), passes through, over or under."""
    terrain, scale = terrain_of(table), scale_of(table)
    line = _line_between(table, start, end)
    length = math.hypot(line.ux, line.uy) / scale.steps
    found = [
        Crossing(
            feature.name, feature.kind, float(part.enter) * length, float(part.leave) * length, through, feature.tags
        )
        for feature, part, through in sorted(_crossed(terrain, line), key=lambda crossed: crossed[1].enter)
    ]
    return Crossings(text=_words(found, scale), range=length, crossings=tuple(found))


def _line_between(table: Table, start: Sequence[float], end: Sequence[float]) -> Line:
    reader = EndReader(table, terrain_of(table).index, {})
    (x, y, z), (end_x, end_y, end_z) = reader.point(start, "start"), reader.point(end, "end")
    if (x, y, z) == (end_x, end_y, end_z):
        raise refuse(table, "start and end are the same point. Give two different ones.")
    return Line(x, y, z, end_x - x, end_y - y, end_z - z)


def _words(found: Sequence[Crossing], scale: Scale) -> str:
    if not found:
        return "The line crosses nothing."
    phrases = [
        f"{_verb(each)} {each.name} from {scale.say(each.enter)} to {scale.say(each.leave)}"
        for each in found[:_MOST_SAID]
    ]
    rest = [f"makes {len(found) - _MOST_SAID:,} more crossings"] if len(found) > _MOST_SAID else []
    return f"The line {listed([*phrases, *rest])}."


def _verb(crossing: Crossing) -> str:
    if crossing.through:
        return "goes through"
    kind = kind_named(crossing.kind)
    if kind.look is Look.FIELD:
        return "crosses"
    has_underside = kind.is_floor or kind.is_bridge or kind is MESH
    return "passes over or under" if has_underside else "clears"


class _FeatureScenes:
    """One feature alone, so that the walk's stretches are all its own. Each scene is built when first needed."""

    def __init__(self, feature: Feature, scale: Scale, size: tuple[float, float]) -> None:
        self._feature = feature
        self._scale = scale
        self._size = scale.snap(size[0]), scale.snap(size[1])

    @cached_property
    def plan(self) -> Index:
        """Its plan, filled to every height. It is made of the same pieces as the solid, which so never leaves it."""
        shapes = [region.shape for region in self._solids]
        if not shapes or true_shape(self._feature).reliefs:
            shapes.append(self._scale.to_lattice(standing_shape(self._feature)))
        return Index([Region(shape, Role.BODY, 0, HIGHEST, LOWEST - 1) for shape in shapes], *self._size)

    def inside(self, line: Line) -> list[LinePart]:
        if isinstance(self._feature, ModelFeature):
            return mesh_parts(feature_model(self._feature), line)
        parts = solid_parts(self._solid, line) if self._solids else []
        for relief in true_shape(self._feature).reliefs:
            parts += mesh_parts(relief.solid, line) if relief.thickness != 0 else []
        return united(parts, line) if true_shape(self._feature).reliefs else parts

    @cached_property
    def _solid(self) -> Index:
        return Index(self._solids, *self._size)

    @cached_property
    def _solids(self) -> list[Region]:
        """What stands on the ground is sunk a step into it, since no line can pass between the two."""
        feature, snap = self._feature, self._scale.snap
        regions = []
        for prism in true_shape(feature).prisms:
            if prism.bottom < prism.top and not prism.geometry.is_empty:
                ground = max((contour.top for contour in ground_of(feature).beneath(prism.geometry)), default=0.0)
                is_grounded = not isinstance(feature, Bridge | Floor) and snap(prism.bottom) <= snap(ground)
                bottom = snap(prism.bottom) - int(is_grounded or prism.bottom == 0)
                regions.append(Region(self._scale.to_lattice(prism.geometry), Role.BODY, 0, snap(prism.top), bottom))
        return regions


class _TerrainScenes:
    def __init__(self, terrain: Terrain) -> None:
        self.tree = shapely.STRtree([feature.geometry for feature in terrain.features])
        self.scenes = [_FeatureScenes(feature, terrain.scale, terrain.size) for feature in terrain.features]


_SCENES: WeakKeyDictionary[Terrain, _TerrainScenes] = WeakKeyDictionary()


def _crossed(terrain: Terrain, line: Line) -> Iterator[tuple[Feature, LinePart, bool]]:
    """Each part of a line that is in a feature's plan, and whether it is inside the feature."""
    known = _SCENES.get(terrain) or _SCENES.setdefault(terrain, _TerrainScenes(terrain))
    ends = terrain.scale.from_lattice(shapely.multipoints([(line.x, line.y), (line.x + line.ux, line.y + line.uy)]))
    sliver = _SLIVER / math.hypot(line.ux, line.uy, line.uz)
    for number in sorted(known.tree.query(ends.convex_hull, "dwithin", WELD / terrain.scale.steps)):
        scenes = known.scenes[number]
        inside = scenes.inside(line)
        for whole in solid_parts(scenes.plan, line):
            for part, through in divided(whole, inside):
                if through or part.leave - part.enter > sliver:
                    yield terrain.features[number], part, through

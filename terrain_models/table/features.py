"""The pieces of terrain on a table. Lengths and geometry are in the table's units."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from crestline.geometry.primitives.lattice import Shape
from crestline.geometry.primitives.meshes import Mesh
from crestline.geometry.primitives.prisms import Prism
from crestline.geometry.primitives.reliefs import Relief, mesh_with_reliefs
from crestline.terrain_models.document.values import copied
from crestline.terrain_models.table.ground import Contour, Ground, TrueShape
from crestline.terrain_models.table.openings import Opening, Span, WallPart, solid_spans

if TYPE_CHECKING:
    from trimesh import Trimesh

XY = tuple[float, float]


class FeatureSource(NamedTuple):
    """The entry that a feature comes from: the key of its list in the table file, and its place there, from 0."""

    key: str
    number: int
    spelled_out: dict[str, Any] | None = None
    """For a part of a ruin, the keys that it would have as an entry of its own kind."""


@dataclass(frozen=True, kw_only=True)
class Feature:
    """A piece of terrain. `geometry` is its plan; `path` and `width` are given for those drawn along a line."""

    kind: str
    name: str
    geometry: Shape = field(repr=False)
    height: float = 0.0
    path: tuple[XY, ...] | None = field(default=None, repr=False)
    width: float | None = None
    tags: tuple[str, ...] = ()
    _data: dict[str, Any] = field(default_factory=dict, repr=False, hash=False)
    _source: FeatureSource = field(repr=False, compare=False)
    _ground: Ground = field(repr=False, compare=False)

    @property
    def data(self) -> dict[str, Any]:
        """A copy of the caller's own `data`."""
        data: dict[str, Any] = copied(self._data)
        return data

    @property
    def prisms(self) -> tuple[Prism, ...]:
        """The feature as upright prisms, cut where the ground under it steps. They only bound what slopes."""
        return self._ground.prisms_round(self._true_shape)

    @property
    def mesh(self) -> "Trimesh":
        """A new trimesh: a closed solid, or a surface for what has no height."""
        return mesh_with_reliefs(*self._true_shape, self._ground.scale.steps)

    @cached_property
    def _true_shape(self) -> TrueShape:
        return self._ground.lay(standing_shape(self), self.height)


@dataclass(frozen=True, kw_only=True)
class Hill(Feature):
    """Contours, lowest first. `summit` is None when the hill has no crest. A ridge that forks gives its trunk."""

    contours: tuple[Contour, ...] = field(repr=False)
    summit: XY | None
    ridge: tuple[XY, ...] | None
    profile: str = "stepped"
    _branches: tuple[tuple[XY, ...], ...] = field(default=(), repr=False)
    _slopes: Relief | None = field(default=None, repr=False, compare=False)

    @property
    def prisms(self) -> tuple[Prism, ...]:
        return tuple(Prism(contour.geometry, contour.bottom, contour.top) for contour in self.contours)

    @cached_property
    def _true_shape(self) -> TrueShape:
        if self.profile == "stepped":
            return TrueShape(prisms=self.prisms)
        return self._ground.lay(self.geometry, 0) if self._slopes is None else TrueShape(reliefs=(self._slopes,))


@dataclass(frozen=True, kw_only=True)
class Wood(Feature):
    """`geometry` is the outline as drawn, and `foliage` what is left when the roads are cut out."""

    _roads: tuple[Shape, ...] = field(repr=False, compare=False)

    @property
    def foliage(self) -> Shape:
        foliage = self.geometry
        for road in self._roads:
            foliage = foliage.difference(road)
        return foliage


@dataclass(frozen=True, kw_only=True)
class Building(Feature):
    """Walls up to `top`, which is `height` above the highest ground beneath. A gable or hip rises from there."""

    top: float
    roof: str = "flat"
    roof_height: float = 0.0
    _roof: Relief | None = field(default=None, repr=False, compare=False)

    @property
    def prisms(self) -> tuple[Prism, ...]:
        """Its walls, without any pitched roof."""
        return self._true_shape.prisms

    @cached_property
    def _true_shape(self) -> TrueShape:
        floors = self._ground.drape(self.geometry, 0)
        if self._ground.is_sloping(self.geometry):
            floors = (Prism(self.geometry, min(floor.bottom for floor in floors), self.top),)
        walls = tuple(Prism(floor.geometry, floor.bottom, self.top) for floor in floors)
        return TrueShape(walls, () if self._roof is None else (self._roof,))


@dataclass(frozen=True, kw_only=True)
class Wall(Feature):
    """A wall or hedge. `geometry` is its whole plan, and `prisms` what is left when the `openings` are cut out."""

    openings: tuple[Opening, ...] = field(default=(), repr=False)
    _parts: tuple[WallPart, ...] = field(default=(), repr=False, compare=False)

    @property
    def prisms(self) -> tuple[Prism, ...]:
        if not self.openings:
            return super().prisms
        return tuple(self._prism_round(part, span) for part, span in solids_of(self))

    @cached_property
    def _true_shape(self) -> TrueShape:
        if not self.openings:
            return self._ground.lay(self.geometry, self.height)
        blocks = [(part, span, relief_of_block(self, part, span)) for part, span in solids_of(self)]
        level = (self._prism_round(part, span) for part, span, relief in blocks if relief is None)
        return TrueShape(tuple(level), tuple(relief for _, _, relief in blocks if relief is not None))

    def _prism_round(self, part: WallPart, span: Span) -> Prism:
        lowest = highest = part.foot
        if self._ground.is_sloping(part.geometry):
            heights = self._ground.surface(part.geometry)[..., 2] / self._ground.scale.steps
            lowest, highest = float(heights.min()), float(heights.max())
        return Prism(part.geometry, lowest + span.bottom, highest + span.top)


@dataclass(frozen=True, kw_only=True)
class Floor(Feature):
    """A slab from `base` to `top`, both above the table top. A unit stands on it when its `z` is `top`."""

    base: float
    top: float

    @cached_property
    def _true_shape(self) -> TrueShape:
        return TrueShape((Prism(self.geometry, self.base, self.top),))


@dataclass(frozen=True, kw_only=True)
class Bridge(Feature):
    """Units stand at `top`. With no `base` the deck is flush with the ground at its higher end and blocks nothing."""

    bridge_class: int
    base: float | None
    top: float

    @cached_property
    def _true_shape(self) -> TrueShape:
        return TrueShape((Prism(self.geometry, self.top if self.base is None else self.base, self.top),))


@dataclass(frozen=True, kw_only=True)
class ModelFeature(Feature):
    """A printed or scanned model, from `base` to `top`. `geometry` is its convex hull in plan."""

    base: float
    top: float
    _model: Mesh = field(repr=False, compare=False)
    _steps: int = field(repr=False)

    @cached_property
    def _true_shape(self) -> TrueShape:
        return TrueShape((Prism(self.geometry, self.base, self.top),))

    @property
    def mesh(self) -> "Trimesh":
        return self._model.trimesh(self._steps)


def solids_of(wall: Wall) -> list[tuple[WallPart, Span]]:
    """Each solid block of a wall that has openings. It follows their heights, which `replace` may have changed."""
    return [
        (part, span)
        for part in wall._parts
        for span in solid_spans(wall.height, [wall.openings[number] for number in part.openings])
    ]


def relief_of_block(wall: Wall, part: WallPart, span: Span) -> Relief | None:
    """One of those blocks as it follows a slope, or None if it is on level ground."""
    ground = wall._ground
    if not ground.is_sloping(part.geometry):
        return None
    bottom, top = map(ground.scale.snap, span)
    return Relief(ground.surface(part.geometry) + np.array([0, 0, top]), thickness=top - bottom, is_raised=bottom > 0)


def standing_shape(feature: Feature) -> Shape:
    """The plan of what is really there, which for a wood leaves out the roads through it."""
    return feature.foliage if isinstance(feature, Wood) else feature.geometry

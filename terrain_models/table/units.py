"""Troops and vehicles: their types, and each one's body on the table. Lengths are in the table's units."""

from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Annotated, Any, Literal

import shapely
from pydantic import Field, PrivateAttr, SerializerFunctionWrapHandler, model_serializer

from crestline.geometry.index.movables import Movable
from crestline.geometry.primitives.lattice import Floats, Shape
from crestline.geometry.primitives.meshes import Mesh, convex_prisms
from crestline.geometry.primitives.outlines import box_corners, oval_corners
from crestline.geometry.primitives.prisms import Prism, mesh_of
from crestline.terrain_models.document.scale import Scale
from crestline.terrain_models.document.values import Distance, Extent, Model, Tag, copied

if TYPE_CHECKING:
    from trimesh import Trimesh

TURRET_LENGTH, TURRET_WIDTH = 0.4, 0.7
"""A turret's share of its hull."""

Category = Literal["tank", "half-track", "armoured-car", "soft-skinned", "gun", "infantry", "cavalry"]
BaseShape = Literal["round", "oval", "box"]
Size = tuple[float, float, float]
Part = tuple[Floats, float, float]
"""A hull or turret: its corners in lattice steps from the centre, and its heights above the feet."""

_BODIES_KEPT = 4096


class UnitType(Model):
    """A line of the catalogue. `house` lists the keys whose values are ours and not the rules' authors'."""

    category: Category = "soft-skinned"
    size: tuple[Extent, Extent, Extent]
    shape: Literal["box", "cylinder", "round", "oval"] = "box"
    tags: tuple[Tag, ...] = ()
    hull_height: Extent | None = None
    eye: Distance | None = None
    road: Distance | None = None
    cross_country: Distance | None = None
    amphibious: Literal["small", "large"] | None = None
    bridge_class: Annotated[int, Field(ge=1, le=5)] | None = None
    defence: Annotated[int, Field(ge=0)] | None = None
    gun: str | None = None
    weapons: tuple[str, ...] = ()
    aided: bool = False
    house: tuple[str, ...] = ()
    _ancestors: tuple[str, ...] = PrivateAttr(())

    @model_serializer(mode="wrap")
    def _without_empty_tags(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        """Fingerprints are made from the dump, and those of tables with no tags must stay as they were saved."""
        return {key: value for key, value in dump(self).items() if key != "tags" or value}


def descended(profile: UnitType, ancestors: tuple[str, ...]) -> UnitType:
    """The same type, which also has as tags the names of some types that it extends."""
    child = profile.model_copy()
    child._ancestors = ancestors
    return child


def ancestors_of(profile: UnitType) -> tuple[str, ...]:
    return profile._ancestors


@dataclass(frozen=True, kw_only=True)
class Unit:
    """A unit in its place. `z` is the height of its feet; `size`, `hull_height` and `eye` are measured from there.

    `shape` is that of its base. `tags` are its type's name and tags, then its own. `paid` is the time, in moves, that
    it has already spent on a climb or a crossing.
    """

    name: str
    type: str
    side: str | None
    at: tuple[float, float]
    z: float
    facing: float
    size: tuple[float, float, float]
    hull_height: float | None
    eye: float
    profile: UnitType = field(repr=False)
    green: bool = False
    squad: str | None = None
    shape: BaseShape = "box"
    tags: tuple[str, ...] = ()
    paid: float = 0.0
    _data: dict[str, Any] = field(default_factory=dict, repr=False, hash=False)
    _keeps_height: bool = field(default=False, repr=False, compare=False)
    _scale: Scale = field(repr=False)
    _model: Mesh | None = field(default=None, repr=False, compare=False)

    @property
    def data(self) -> dict[str, Any]:
        """A copy of the caller's own `data`."""
        data: dict[str, Any] = copied(self._data)
        return data

    @property
    def is_round(self) -> bool:
        """Whether the body is an upright cylinder, which rulings treat as a true circle."""
        return self.shape == "round" and self.hull_height is None and self._model is None

    @cached_property
    def geometry(self) -> Shape:
        """The footprint."""
        return self.prisms[0].geometry

    @property
    def prisms(self) -> tuple[Prism, ...]:
        """The hull, then the turret if there is one."""
        centre, steps = self._scale.snap_all(self.at), self._scale.steps
        return tuple(
            Prism(shapely.Polygon((centre + corners) / steps), self.z + bottom, self.z + top)
            for corners, bottom, top in self._parts(self.shape)
        )

    @property
    def mesh(self) -> "Trimesh":
        """A new trimesh of the body: its model if it has one, or else a closed solid."""
        return mesh_of(self.prisms) if self._model is None else self._standing(self._model).trimesh(self._scale.steps)

    @cached_property
    def _triangles(self) -> Mesh | None:
        """The body about its feet, if it is neither a cylinder nor boxes, which are all that the kernels know."""
        if self._model is not None or self.is_round or self.shape == "box":
            return self._model
        snap = self._scale.snap
        return convex_prisms([(corners, snap(bottom), snap(top)) for corners, bottom, top in self._parts(self.shape)])

    def _standing(self, model: Mesh) -> Mesh:
        return model.moved(*map(self._scale.snap, (*self.at, self.z)))

    @cached_property
    def _movable(self) -> Movable:
        """The body about its feet, as it blocks other units' sight."""
        if self._model is not None:
            return Movable.of_region(self._model.region(0))
        return _plain_movable(self.shape, self.size, self.hull_height, self.facing, self._scale)

    def _parts(self, shape: BaseShape) -> list[Part]:
        return _parts_of(shape, self.size, self.hull_height, self.facing, self._scale)


@lru_cache(maxsize=_BODIES_KEPT)
def _parts_of(shape: BaseShape, size: Size, hull_height: float | None, facing: float, scale: Scale) -> list[Part]:
    """These are shared by all units of one shape and facing, so they must not be changed."""
    length, width = scale.snap(size[0]), scale.snap(size[1])
    hull = (box_corners if shape == "box" else oval_corners)(width, length, facing)
    if hull_height is None:
        return [(hull, 0.0, size[2])]
    turret = box_corners(width * TURRET_WIDTH, length * TURRET_LENGTH, facing)
    return [(hull, 0.0, hull_height), (turret, hull_height, size[2])]


@lru_cache(maxsize=_BODIES_KEPT)
def _plain_movable(shape: BaseShape, size: Size, hull_height: float | None, facing: float, scale: Scale) -> Movable:
    """A unit that moves without turning has the body that it had before."""
    parts = _parts_of(shape, size, hull_height, facing, scale)
    return Movable.of_prisms([(corners, scale.snap(bottom), scale.snap(top)) for corners, bottom, top in parts])

"""The table file, key by key. TOML and JSON share this one schema."""

from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from pydantic import Field, create_model, model_validator

from crestline.geometry.index.regions import Role
from crestline.terrain_models.document import held_meshes, measures
from crestline.terrain_models.document.normalise import Typed
from crestline.terrain_models.document.own_data import OwnData
from crestline.terrain_models.document.values import Bearing, Corner, Distance, Extent, FileName, Model, Point, Tag
from crestline.terrain_models.table.kinds import KINDS, Form, Kind

FORMAT = 1
MOST_STOREYS = 10

Ring = Annotated[list[Corner], Field(min_length=3)]
Path = Annotated[list[Corner], Field(min_length=2)]
Profile = Literal["stepped", "sloped"]


class Centred(Model):
    """A box or oval. `size` is west to east, then south to north, before it is turned by `facing`."""

    centre: Point
    size: tuple[Extent, Extent]
    facing: Bearing = 0
    shape: Literal["box", "oval"] = "box"


class Holed(Model):
    outer: Ring | Centred
    holes: list[Ring | Centred] = []


Outline = Ring | Centred | Holed


class Entry(Model):
    name: str | None = None


class TaggedEntry(Entry):
    """A feature or a unit. The rule set says what its `tags` mean, and its `data` is the caller's own."""

    tags: list[Tag] = []
    data: OwnData = {}


class HillEntry(TaggedEntry):
    contours: Annotated[list[Outline], Field(min_length=1)]
    level: Annotated[int, Field(ge=1)] = 1
    summit: Point | None = None
    ridge: Path | None = None
    crest: bool = True
    profile: Profile | None = None


class AreaEntry(TaggedEntry):
    outline: Outline


class TallAreaEntry(AreaEntry):
    height: Extent | None = None


class BuildingEntry(TallAreaEntry):
    """`height` is to the eaves, and `roof_height` from there to the ridge."""

    roof: Literal["flat", "gable", "hip"] = "flat"
    roof_height: Extent | None = None


class StripEntry(TaggedEntry):
    path: Path
    width: Extent | None = None


class TallStripEntry(StripEntry):
    height: Extent | None = None


class OpeningEntry(Model):
    """A door or window. `from` and `to` are along the path, and `sill` and `top` are above the wall's foot."""

    start: Annotated[Distance, Field(alias="from")]
    end: Annotated[Distance, Field(alias="to")]
    sill: Distance = 0
    top: Extent | None = None


class BarrierEntry(TallStripEntry):
    openings: Annotated[list[OpeningEntry], Field(max_length=1000)] = []


class FloorEntry(TallAreaEntry):
    base: Annotated[Distance, Field(description="the height of its underside above the table top")]


class RuinEntry(TaggedEntry):
    """An L or U of wall on its own area, with a floor between each storey and the next."""

    outline: Centred
    walls: Literal["L", "U"] = "L"
    storeys: Annotated[int, Field(ge=1, le=MOST_STOREYS)] = 2
    storey_height: Extent | None = None
    floor_depth: Extent | None = None
    windows: bool = True
    door: bool = True


class ZoneEntry(Entry):
    side: str | None = None
    outline: Outline


class ObjectiveEntry(Entry):
    at: Point


class BridgeEntry(TallStripEntry):
    bridge_class: Annotated[int, Field(ge=1, le=5, alias="class")] = 1
    base: Distance | None = None


class Body(Model):
    """A model: a file's `path`, or else `vertices` in the table's units and the `faces` that join them.

    `scale` multiplies its size, and `up` is the axis that it was drawn standing along.
    """

    path: FileName | None = None
    vertices: Annotated[list[tuple[float, float, float]], Typed(held_meshes.read_vertices)] | None = None
    faces: Annotated[list[tuple[int, int, int]], Typed(held_meshes.read_faces)] | None = None
    scale: Annotated[float, Field(gt=0)] | None = None
    up: Literal["z", "y"] | None = None

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if self.path is None and (self.vertices is None or self.faces is None):
            raise ValueError("`path` is missing. Add the model's file, or else its `vertices` and `faces`.")
        if self.path is not None and (self.vertices or self.faces):
            raise ValueError("it has both a `path` and its own `vertices` or `faces`. Remove one or the other.")
        return self


class UnitBody(Body):
    """`front` is the way that the model points as it is drawn. By default that is +z if y is up, and +y if z is."""

    front: Bearing | None = None


class MeshEntry(Body, TaggedEntry):
    at: Point
    z: Distance | None = None
    facing: Bearing = 0


class UnitEntry(TaggedEntry):
    type: str = "rifleman"
    side: str | None = None
    squad: str | None = None
    at: Point
    facing: Bearing = 0
    z: Distance | None = None
    size: tuple[Extent, Extent, Extent] | None = None
    shape: Literal["round", "oval", "box"] | None = None
    hull_height: Extent | None = None
    eye: Distance | None = None
    green: bool = False
    paid: Annotated[float, Field(ge=0, le=1e6)] = 0
    mesh: UnitBody | None = None


class Location(Model):
    """Where the table's centre is in the world, so that further maps can be imported over it."""

    longitude: Annotated[float, Field(ge=-180, le=180)] | None = None
    latitude: Annotated[float, Field(ge=-90, le=90)] | None = None
    easting: float | None = None
    northing: float | None = None


class Heading(Model):
    """The keys that free tables and hex boards share."""

    format: Literal[1]
    name: str | None = None
    units: Annotated[Literal["in", "cm", "mm"], Typed(measures.unit_name)] = "in"
    rules: FileName | dict[str, Any] = "grant"
    settings: dict[str, Any] = {}
    unit_type: dict[str, dict[str, Any]] = {}


class _TableTop(Heading):
    size: tuple[Extent, Extent]
    location: Location | None = None


def _entry_model(kind: Kind) -> type[Entry]:
    """The keys that a feature of one kind may have."""
    if kind.form is Form.CONTOURS:
        return HillEntry
    if kind.is_bridge:
        return BridgeEntry
    if kind.is_floor:
        return FloorEntry
    if kind.is_barrier:
        return BarrierEntry
    if kind.is_strip:
        return TallStripEntry if kind.height else StripEntry
    if kind.role is Role.BLOCK:
        return BuildingEntry
    return TallAreaEntry if kind.height else AreaEntry


if TYPE_CHECKING:
    _WithTerrain = _TableTop
else:
    # Each kind of terrain is a key that holds a list of entries. Read them with `table.terrain.named_entries`.
    _lists = {name: (list[_entry_model(kind)], []) for name, kind in KINDS.items()}
    _WithTerrain = create_model("_WithTerrain", __base__=_TableTop, **_lists)


class TableFile(_WithTerrain):
    ruin: list[RuinEntry] = []
    mesh: list[MeshEntry] = []
    zone: list[ZoneEntry] = []
    objective: list[ObjectiveEntry] = []
    unit: list[UnitEntry] = []

"""The records of the 40kdc format. Lengths are in inches, and y runs down from the top left of the board.

The format grows, so a record keeps any key that is not listed here, and `unknown_keys` finds them for the account.
"""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

MOST_PIECES = 2_000

_LOWER_CASE = BeforeValidator(lambda word: word.strip().lower() if isinstance(word, str) else word)

_Coordinate = Annotated[float, Field(ge=-1000, le=1000)]
_Side = Annotated[float, Field(ge=0.01, le=1000)]
_Height = Annotated[float, Field(ge=0, le=100)]
_FloorNumber = Annotated[int, Field(ge=0, le=20)]
_PieceType = Annotated[Literal["area", "feature"], _LOWER_CASE]


class Record(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        extra="allow",
        allow_inf_nan=False,
        coerce_numbers_to_str=True,
        str_strip_whitespace=True,
        defer_build=True,
    )

    UNUSED: ClassVar[tuple[str, ...]] = ()
    """Keys of the format that have no bearing on a table."""

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, keys: object) -> object:
        return {key: value for key, value in keys.items() if value is not None} if isinstance(keys, dict) else keys

    def unknown_keys(self) -> Iterator[str]:
        """Its own, and those of the records inside it."""
        yield from (key for key in self.model_extra or () if key not in self.UNUSED)
        for name in type(self).model_fields:
            value = getattr(self, name)
            for part in value if isinstance(value, list) else [value]:
                if isinstance(part, Record):
                    yield from part.unknown_keys()


class Position(Record):
    x: _Coordinate
    y: _Coordinate


class SizedFootprint(Record):
    type: Literal["rectangle", "right-triangle"]
    width: _Side
    height: _Side

    @property
    def corners(self) -> list[tuple[float, float]]:
        far_corner = [(self.width, self.height)] if self.type == "rectangle" else []
        return [(0, 0), (self.width, 0), *far_corner, (0, self.height)]


class PolygonFootprint(Record):
    type: Literal["polygon"]
    points: Annotated[list[Position], Field(min_length=3, max_length=1000)]

    @property
    def corners(self) -> list[tuple[float, float]]:
        return [(point.x, point.y) for point in self.points]


AnyFootprint = Annotated[SizedFootprint | PolygonFootprint, Field(discriminator="type")]


class ObjectiveMarker(Record):
    UNUSED = ("control_range_inches",)

    position: Position | None = None


class PieceRecord(Record):
    """A piece of a layout, or a child of a template. Its own `footprint` wins over its template's."""

    UNUSED = ("keystones",)

    id: str | None = None
    name: str | None = None
    piece_type: _PieceType | None = None
    template: str | None = None
    footprint: AnyFootprint | None = None
    position: Position
    rotation_degrees: Annotated[float, Field(ge=-3600, le=3600)] = 0
    mirror: Annotated[Literal["none", "horizontal", "vertical"], _LOWER_CASE] = "none"
    parent_area_id: str | None = None
    floor: _FloorNumber = 0
    height_inches: _Height | None = None
    link_group: str | None = None
    is_objective: bool = False
    objective_role: str | None = None
    objective: ObjectiveMarker | None = None


class UpperFloor(Record):
    footprint: AnyFootprint
    floor: Annotated[_FloorNumber, Field(ge=1)] = 1


class TemplateRecord(Record):
    UNUSED = ("source", "game_version", "default_blocking")

    id: str
    name: str | None = None
    kind: _PieceType
    footprint: AnyFootprint
    default_height_inches: _Height | None = None
    terrain_category: Annotated[str, _LOWER_CASE] | None = None
    ground_accessible: bool = True
    upper_floor: UpperFloor | None = None
    features: Annotated[list[PieceRecord], Field(max_length=50)] = []


class BoardSize(Record):
    width: _Side
    height: _Side


class LayoutRecord(Record):
    UNUSED = ("source", "game_version", "description", "mission_matchup_id", "variant")

    id: str
    name: str | None = None
    board: BoardSize | None = None
    deployment_pattern_id: str | None = None
    pieces: Annotated[list[PieceRecord], Field(max_length=MOST_PIECES)]


class ZoneRecord(Record):
    UNUSED = ("color",)

    player: str
    name: str | None = None
    shape: AnyFootprint
    position: Position | None = None


class PatternRecord(Record):
    UNUSED = ("source", "game_version", "description", "territories", "recommended_terrain_layout_ids")

    id: str
    name: str | None = None
    zones: list[ZoneRecord]
    objectives: list[Position] = []

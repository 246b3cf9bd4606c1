"""The board file, key by key, and the sections of a rule set that a board is built from."""

import re
from typing import Annotated, Any, Literal, get_args

from pydantic import Field

from crestline.terrain_models.boards.names import BOARD_NAME, hex_name, not_a_hex, parse_hex
from crestline.terrain_models.document.measures import MisreadError
from crestline.terrain_models.document.normalise import Typed
from crestline.terrain_models.document.scale import Scale
from crestline.terrain_models.document.schema import Entry, Heading
from crestline.terrain_models.document.values import Bearing, Extent, FileName, Model
from crestline.terrain_models.errors import shown
from crestline.terrain_models.table.ruleset import Section

MOST_LINES = 400
"""The most rows, and the most columns, of one board."""
MOST_HEXES = 100_000

HexKind = Literal["slope", "hilltop", "woods", "town", "swamp", "gully", "ford", "marsh", "river"]
SideKind = Literal["slope", "hilltop", "woods", "town", "pond", "dune", "ridge", "crest"]
HEX_KINDS: tuple[str, ...] = get_args(HexKind)
SIDE_KINDS: tuple[str, ...] = get_args(SideKind)

Weapon = Literal["I", "A", "H", "M", "(H)"]
Mobility = Literal["foot", "truck", "wheeled", "tracked"]
Category = Literal["infantry", "cavalry", "gun", "vehicle"]
Morale = Literal["A", "B", "C", "D"]

Factor = Annotated[float, Field(strict=True, ge=0, le=10_000)]
Count = Annotated[int, Field(strict=True, ge=0, le=10_000)]


def _hex_name(value: Any, _scale: Scale) -> str:
    """A hex's name in its one spelling. Whether it is on the board is checked later."""
    parsed = parse_hex(value) if isinstance(value, str) else None
    if parsed is None:
        raise MisreadError(f'{not_a_hex(value)} Give a row\'s letters and a number, such as "C3".')
    return hex_name(parsed[1], parsed[2], parsed[0])


HexName = Annotated[str, Typed(_hex_name)]


def _board_name(value: Any, _scale: Scale) -> str:
    if type(value) not in (str, int) or not re.fullmatch(BOARD_NAME, str(value).upper()):
        raise MisreadError(f'{shown(value)} cannot start a hex\'s name. Use up to 8 letters or digits, such as "B".')
    return str(value).upper()


class BoardEntry(Model):
    """One board. Its hexes keep their names when it is turned, and may be written without the board's name."""

    name: Annotated[str, Typed(_board_name)] | None = None
    rows: Annotated[int, Field(strict=True, ge=1)]
    columns: Annotated[int, Field(strict=True, ge=1)]
    orientation: Literal["pointy", "flat"] = "pointy"
    stagger: Literal["even", "odd"] = "even"
    turned: bool = False
    join: Literal["east", "south"] = "east"
    roads: list[Annotated[list[HexName], Field(min_length=2)]] = []
    hexes: dict[HexKind, list[HexName]] = {}
    hexsides: dict[SideKind, list[tuple[HexName, HexName]]] = {}


class CounterType(Model):
    """What is printed on a counter. A factor that is left out is asked for when a question needs it."""

    attack: Factor | None = None
    weapon: Weapon | None = None
    range: Count | None = None
    defence: Factor | None = None
    movement: Factor | None = None
    armoured: bool = False
    mobility: Mobility | None = None
    category: Category | None = None
    rifle: bool = False
    engineer: bool = False
    anti_aircraft: bool = False
    morale: Morale | None = None


class OwnCounterType(CounterType):
    extends: str | None = None


class CounterEntry(CounterType, Entry):
    type: str | None = None
    side: str | None = None
    at: HexName
    facing: Bearing = 0
    dispersed: bool = False
    paid: Count = 0


class FlareEntry(Entry):
    at: HexName
    side: str | None = None


class BoardHeading(Heading):
    rules: FileName = "panzerblitz"
    unit: list[CounterEntry] = []
    flare: list[FlareEntry] = []


class BoardFile(BoardHeading):
    board: BoardEntry


class JoinedBoardFile(BoardHeading):
    board: Annotated[list[BoardEntry], Field(min_length=1)]


class HexTerrain(Section):
    """The marsh belt, and the sizes that a board is given as a free table."""

    key = "hex_terrain"
    marsh_belt: bool
    marsh_width: Count
    hex_width: Annotated[Extent, Field(ge=0.1)]
    tree_height: Extent
    house_height: Extent


class HexUnits(Section):
    key = "hex_units"
    types: dict[str, CounterType]

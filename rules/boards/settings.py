"""The sections of a rule set that rulings on a board read."""

import re
from typing import Annotated, Literal, Self, get_args

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from crestline.terrain_models.boards.schema import Count, Factor, HexKind, Morale, SideKind, Weapon
from crestline.terrain_models.document.values import Model
from crestline.terrain_models.errors import nearest
from crestline.terrain_models.table.ruleset import Section

BlockingKind = Literal["woods", "town", "slope", "hilltop"]
BLOCKING_KINDS: tuple[BlockingKind, ...] = get_args(BlockingKind)
Condition = Literal["never", "any", "own-hex", "near-half", "second"]
Levels = Literal["ground-ground", "ground-slope", "ground-hilltop", "slope-slope", "slope-hilltop", "hilltop-hilltop"]

DAYLIGHT, NIGHT = "perfect", "night"


def _divided(value: object) -> object:
    found = re.fullmatch(r"(\d{1,4}) */ *([1-9]\d{0,3})", value) if isinstance(value, str) else None
    return int(found[1]) / int(found[2]) if found else value


Times = Annotated[float, Field(ge=0, le=100), BeforeValidator(_divided)]
"""A multiplier, which may be written as "1/3"."""
Word = Annotated[str, AfterValidator(lambda word: re.sub(r"[\s_]+", "-", word.strip().lower()))]
Modifier = Annotated[int, Field(ge=-100, le=100)]
Face = Annotated[int, Field(ge=0, le=6)]


class HexSight(Section):
    key = "hex_sight"
    visibility: Word
    touching_blocks: bool
    unmarked_hexes_block: bool
    hilltop_cover_blocks: bool
    flare_radius: Count
    spotting: tuple[HexKind, ...]
    ranges: dict[Word, Count | Literal["unlimited"]]
    blocks: dict[Levels, dict[BlockingKind, Condition]]

    @model_validator(mode="after")
    def _is_known(self) -> Self:
        if self.visibility not in self.ranges:
            raise ValueError(f"there is no visibility {self.visibility!r}. {nearest(self.visibility, self.ranges)}")
        return self

    def limit(self, visibility: str) -> float:
        """How many hexes one sees in some weather."""
        hexes = self.ranges.get(visibility, "unlimited")
        return float("inf") if hexes == "unlimited" else hexes


class HexBand(Model):
    to: Count | Literal["half"] | None = None
    times: Times
    only_against_overrun: bool = False


class FireLine(Model):
    weapons: tuple[Weapon, ...]
    indirect: bool = False
    armour: tuple[HexBand, ...]
    other: tuple[HexBand, ...]


class HexFire(Section):
    key = "hex_fire"
    chart: tuple[FireLine, ...]
    whole_hex: tuple[Weapon, ...]
    weather: dict[Word, Times]
    hull_down_sides: tuple[SideKind, ...]
    hull_down_modifier: Modifier
    die_modifiers: dict[HexKind, Modifier]
    defence_bonus: dict[HexKind, Factor]


class HexRally(Section):
    key = "hex_rally"
    rallies_on: dict[Morale, Face]
    watched_modifier: Modifier


class HexAssault(Section):
    key = "hex_assault"
    overrun_cost: Factor
    overrun_columns: Modifier
    overrun_modifier: Modifier
    overrun_armour: tuple[Weapon, ...]
    overrun_other: tuple[Weapon, ...]
    overrun_proof: tuple[HexKind, ...]
    assault_weapons: tuple[Weapon, ...]
    assault_modifier: Modifier
    engineer_modifier: Modifier


class HexSupport(Section):
    key = "hex_support"
    flak_range: Count
    flak_weapons: dict[Weapon, Times]
    flak_gun: Times
    stray_on: Face
    most_preregistered: Count


class Cost(Model):
    """Movement factors for a truck, and for any other vehicle."""

    truck: Factor
    other: Factor


class HexGoing(Model):
    truck: Times = 1
    wheeled: Times = 1
    tracked: Times = 1
    roads_are_clear: bool = False


class HexMovement(Section):
    key = "hex_movement"
    ground: Word
    grounds: dict[Word, HexGoing]
    enter: dict[Literal[HexKind, "clear", "road"], Cost]
    leave: dict[HexKind, Cost] = {}
    cross: dict[SideKind, Cost] = {}
    multiply: dict[HexKind, Times] = {}
    bogs_on: dict[HexKind, Face] = {}
    road_only: tuple[HexKind, ...]
    vehicle_road_only: tuple[HexKind, ...]
    fordable: bool
    barred_sides: tuple[SideKind, ...]
    vehicle_road_only_sides: tuple[SideKind, ...]
    quick_march_hexes: Annotated[int, Field(ge=1, le=100)]

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if self.ground not in self.grounds:
            raise ValueError(f"there is no ground {self.ground!r}. {nearest(self.ground, self.grounds)}")
        if not self.enter.keys() >= {"clear", "road"}:
            raise ValueError("enter lacks a cost for clear or for road. Give both.")
        return self


class HexStacking(Section):
    key = "hex_stacking"
    companies: Annotated[int, Field(ge=1)]
    gun_platoons: Annotated[int, Field(ge=1)]

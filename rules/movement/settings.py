"""The `[movement]` section of a rule set."""

import contextlib
import re
from fractions import Fraction
from typing import Annotated, Literal, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field

from crestline.terrain_models.document.values import Distance, Model
from crestline.terrain_models.errors import nearest
from crestline.terrain_models.table.kinds import KINDS
from crestline.terrain_models.table.ruleset import Section

T = TypeVar("T")


def _fraction(value: object) -> object:
    """TOML cannot write two thirds, so "2/3" is taken as well."""
    if isinstance(value, str) and re.fullmatch(r"\s*\d{1,9}/\d{1,9}\s*", value):
        with contextlib.suppress(ZeroDivisionError):
            return float(Fraction(value))
    return value


def _terrain(kind: str) -> str:
    known = [name for name in (*KINDS, "mesh") if name not in ("hill", "road", "ford", "bridge")]
    if kind not in known:
        raise ValueError(f"{kind!r} is not a kind of terrain that can hinder a unit. {nearest(kind, known)}")
    return kind


Amount = Annotated[float, Field(ge=0, le=1000), BeforeValidator(_fraction)]
Terrain = Annotated[str, AfterValidator(_terrain)]
Gait = Literal["infantry", "cavalry", "vehicle", "gun", "amphibian"]
Speed = Literal["cross-country", "road"]
Die = Annotated[tuple[T, ...], Field(min_length=6, max_length=6)]
Strain = Literal["no-harm", "strained", "turned-back", "collapse"]


class Overweight(Model):
    one_class: Die[Strain]
    more: Die[Strain]
    collapse: Die[Literal["crosses-late", "stays-back", "lost"]]


class MovementRules(Section):
    key = "movement"
    climb_moves: Amount
    ford_speed: Speed
    bridge_speed: Speed
    small_drift: Distance
    large_drift: Distance
    drifts_in: tuple[Terrain, ...]
    roads_cross: tuple[Terrain, ...]
    water: tuple[Terrain, ...]
    footbridge_class: Annotated[int, Field(ge=1)]
    speed: dict[Terrain, dict[Gait, Amount]]
    crossing: dict[Terrain, dict[Gait, Amount]]
    overweight: Overweight

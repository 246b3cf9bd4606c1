"""The `[fire]`, `[bridge_damage]`, `[morale]` and `[volley]` sections of a rule set."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Annotated, Literal, Self, TypeVar

from pydantic import AfterValidator, Field, model_validator

from crestline.terrain_models.document.spelling import meant
from crestline.terrain_models.document.values import Distance, Extent, Model
from crestline.terrain_models.errors import nearest
from crestline.terrain_models.table.ruleset import Section
from crestline.terrain_models.table.units import Unit

DieFace = Annotated[int, Field(strict=True, ge=1, le=6)]
Score = Annotated[int, Field(strict=True, ge=-1000, le=1000)]
Percent = Annotated[int, Field(strict=True, ge=0, le=100)]
Calibre = Annotated[float, Field(strict=True, gt=0)]
Degrees = Annotated[float, Field(strict=True, ge=0, le=90)]
Ratio = Annotated[str, Field(pattern=r"^[0-9]{1,3}(/[1-9][0-9]{0,2})?$")]
"""Such as "2/3". It is kept as text because a float would round up wrongly."""


class Band(Model):
    """Ranges beyond the band before, up to and including `up_to`."""

    up_to: Extent
    name: str | None = None


class GunBand(Band):
    to_hit: Score


class SmallArmBand(Band):
    open: DieFace | None = None
    soft: DieFace | None = None
    hard: DieFace | None = None


B = TypeVar("B", bound=Sequence[Band])


def _outwards(bands: B) -> B:
    if not bands or any(near.up_to >= far.up_to for near, far in pairwise(bands)):
        raise ValueError("list one band or more, nearest first, each with a greater up_to than the last")
    return bands


class AngleBand(Model):
    up_to: Degrees | None = None
    under: Degrees | None = None
    modifier: Score

    @model_validator(mode="after")
    def _has_one_limit(self) -> Self:
        if (self.up_to is None) == (self.under is None):
            raise ValueError("give either up_to or under")
        return self

    @property
    def limit(self) -> float:
        return self.up_to or self.under or 0

    def holds(self, angle: float) -> bool:
        return angle < self.limit or angle == self.up_to


class ArmourScale(Model):
    front: Ratio
    side: Ratio
    rear: Ratio


class Gun(Model):
    """`listed_to` is a range that the rules give the gun without giving values for all of it."""

    strike: Annotated[tuple[Score, ...], Field(min_length=1)]
    calibre: Calibre | None = None
    listed_to: Extent | None = None


class FireRules(Section):
    key = "fire"
    armour: Literal["angle", "facing", "both"]
    armour_scale: str
    green_to_hit: Score
    hull_tilt: bool = False
    bands: Annotated[tuple[GunBand, ...], AfterValidator(_outwards)]
    angles: tuple[AngleBand, ...]
    armour_scales: dict[str, ArmourScale]
    gun: dict[str, Gun]
    small_arm: dict[str, Annotated[tuple[SmallArmBand, ...], AfterValidator(_outwards)]]

    @model_validator(mode="after")
    def _scale_is_known(self) -> Self:
        if meant(self.armour_scale, self.armour_scales) is None:
            remedy = nearest(self.armour_scale, self.armour_scales)
            raise ValueError(f"there is no armour_scale {self.armour_scale!r}. {remedy}")
        return self

    @property
    def shares(self) -> ArmourScale:
        """The armour scale in force."""
        return self.armour_scales[meant(self.armour_scale, self.armour_scales) or ""]

    def gun_name(self, unit: Unit) -> str | None:
        """This section's name for a unit's gun, if it has values for it."""
        return meant(unit.profile.gun, self.gun)

    def small_arms(self, unit: Unit) -> list[str]:
        return [name for weapon in unit.profile.weapons if (name := meant(weapon, self.small_arm))]


class BridgeDamageRules(Section):
    key = "bridge_damage"
    least_calibre: Calibre
    easier_to_damage: Literal["stronger", "weaker"]
    classes_lost: Annotated[tuple[Annotated[Score, Field(ge=0)], ...], Field(min_length=6, max_length=6)]


class LossBand(Model):
    share: Ratio
    modifier: Score


class MoraleModifiers(Model):
    out_of_control: Score
    open: Score
    soft: Score
    hard: Score
    out_of_touch: Score
    transport_destroyed: Score
    commander: Score


class MoraleRules(Section):
    key = "morale"
    morale_base: Score
    morale_pass: Score
    control_distance: Distance
    green_morale: Score
    group_cover_share: Annotated[float, Field(strict=True, ge=0, lt=1)]
    losses: tuple[LossBand, ...]
    modifiers: MoraleModifiers


class PlatoonLine(Model):
    to_hit: Percent
    destroyed: Percent
    morale: Percent


class VolleyRules(Section):
    key = "volley"
    lone_tank: Percent
    volley_base: Percent
    volley_each: Percent
    damage_base: Percent
    damage_each: Percent
    platoon: Annotated[tuple[PlatoonLine, ...], Field(min_length=1)]

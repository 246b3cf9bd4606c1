"""The answers about fire. Lengths are in the table's units, angles in degrees, and chances from 0 to 1.

Where the rules give no value, a number is None.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from crestline.geometry.primitives.lattice import Shape
from crestline.rules.core.results import Result
from crestline.rules.sight.result import XYZ, Cover
from crestline.terrain_models.table.features import XY

Face = Literal["front", "left", "right", "rear"]


@dataclass(frozen=True)
class Petal:
    """What the same shot would do were the target facing anywhere clockwise from `start` to `end`."""

    start: float
    end: float
    face: Face
    kill_chance: float


@dataclass(frozen=True, kw_only=True)
class Shot(Result):
    """One shot by a gun at a vehicle, or by a small arm at a figure. With no shot, its odds are None."""

    possible: bool
    reason: str | None
    """Why there is no shot."""
    firer: str
    target: str
    weapon: str | None = None
    range: float
    """In plan, centre to centre."""
    line: tuple[XYZ, XYZ]
    """From the firer's eye to a point of the target that it sees, or else to the target's top."""
    visible: bool
    cover: Cover
    turret_only: bool
    """The target is hull-down. The built-in rules take no notice of this or of the angle of fall."""
    angle_of_fall: float
    """Of the line from the firer's feet to the target's, below the level; negative uphill."""
    spot_chance: float
    face: Face | None = None
    impact: XY | None = None
    """Where the line between the centres meets the hull."""
    angle: float | None = None
    """Between that line and the face, to a hundredth; 90 is square on."""
    on_corner: bool = False
    tilt: float | None = None
    """Of the target's hull from the level, if the `hull_tilt` setting makes the angle allow for it."""
    band: str | None = None
    angle_modifier: int | None = None
    strike: int | None = None
    defence: int | None = None
    """Of the face struck."""
    green_modifier: int = 0
    to_hit: int | None = None
    """The least score that hits, with every modifier: on two dice for a gun, and on one for a small arm."""
    to_destroy: int | None = None
    """The least score on two dice with which a hit destroys."""
    hit_chance: float | None = None
    penetrate_chance: float | None = None
    """Once hit."""
    kill_chance: float | None = None
    """To hit and penetrate, once seen."""
    overall_chance: float | None = None
    """To spot, hit and penetrate."""
    rose: tuple[Petal, ...] = field(default=(), repr=False)
    """The kill chance at every facing of the target."""
    best_facing: float | None = None
    """The target's own facing if none is safer; else the middle of the nearest of the safest petals."""


@dataclass(frozen=True)
class TemplateSection:
    """One part of a template as it lies on the table. A circle's `geometry` is a polygon; rulings use the circle."""

    name: str
    faces: tuple[int, ...]
    geometry: Shape = field(repr=False)
    units: tuple[str, ...]
    """Those it catches."""
    rolled: bool = False


@dataclass(frozen=True, kw_only=True)
class Caught:
    """A unit under a template."""

    side: str | None
    faces: tuple[int, ...]
    """The die faces that catch it: all six for a template with no die."""
    overlap: float
    """The share of its footprint under the template, or under the sections rolled."""
    band: str | None
    cover: Cover | None
    """This and the band are given for small arms."""
    loss_chance: float | None
    """For one gun, ranged in; given a roll, for one shell that fell on it."""
    immobilise_chance: float | None
    salvo_loss_chance: float | None
    """For all the guns, ranged in."""
    salvo_immobilise_chance: float | None
    """Immobilised by some gun, and destroyed by none."""


@dataclass(frozen=True, kw_only=True)
class Sheltered:
    """A figure that is under a burst, but behind something that stops it."""

    by: tuple[str, ...]
    """The walls, buildings and decks."""
    faces: tuple[int, ...]
    """The die faces that would otherwise catch it. Other faces may still."""
    bursts: tuple[XY, ...]
    """The centres of the sections that it is sheltered from."""


@dataclass(frozen=True, kw_only=True)
class BridgeDamage:
    """A bridge under a burst. The chances are to be read as those of a unit caught."""

    faces: tuple[int, ...]
    bridge_class: int
    damage_chance: float
    salvo_damage_chance: float
    ends_as: Mapping[str, float]
    """After all the guns, the chance of each class from "1" to "5", and of "out"."""


@dataclass(frozen=True, kw_only=True)
class TemplateRuling(Result):
    """A template laid on the table, and who is under it. When it cannot be fired, nobody is."""

    possible: bool
    reason: str | None
    kind: str
    firer: XY
    aim: XY | None = None
    """None only when `best_aim` finds nowhere worth aiming, or must first be told the side."""
    range: float | None = None
    guns: int
    roll: tuple[int, ...] | None = None
    """One die for each gun. Given these, only what is under the sections rolled is caught."""
    observer: str | None
    spot_chance: float | None = None
    """That the observer's visibility dice reach the aim point."""
    ranging_chance: float | None = None
    """For each attempt. No other chance includes it."""
    sections: tuple[TemplateSection, ...] = field(default=(), repr=False)
    safe_ring: Shape | None = field(default=None, repr=False)
    caught: Mapping[str, Caught] = field(default_factory=dict)
    masked: tuple[str, ...] = ()
    """Under a cone, but out of the firer's sight."""
    sheltered: Mapping[str, Sheltered] = field(default_factory=dict)
    """Empty unless the setting `burst_shelter` is on."""
    out_of_range: str | None = None
    """The unit that a cone is aimed at, if the cone falls short of it."""
    bridges: Mapping[str, BridgeDamage] = field(default_factory=dict)
    expected_losses: Mapping[str, float] = field(default_factory=dict)
    """By side, for all the guns."""
    expected_immobilised: Mapping[str, float] = field(default_factory=dict)
    expected_harm: float = 0.0
    """The enemy's expected losses less friends', with an immobilised vehicle counting for `immobilised_worth`."""
    friends: tuple[str, ...] = ()
    """Those caught who are on the firer's side."""
    warning: str | None = None


@dataclass(frozen=True)
class MoraleModifier:
    """`rule` is one of control, cover, headquarters, losses, transport, commander and green."""

    rule: str
    value: int
    reason: str


@dataclass(frozen=True, kw_only=True)
class MoraleCheck(Result):
    """The odds that a group of units holds."""

    units: tuple[str, ...]
    leader: str
    nearest: str | None
    """The member nearest the leader."""
    in_control: bool
    cover: Cover
    covers: Mapping[str, Cover]
    """Each member's."""
    headquarters: str | None
    sees_headquarters: tuple[str, ...]
    """The members who do."""
    modifiers: tuple[MoraleModifier, ...]
    modifier: int
    needs: int
    """The least die that passes: 1 when it cannot fail, and over 6 when it cannot pass."""
    pass_chance: float
    passed: bool | None
    """Given a roll."""


@dataclass(frozen=True, kw_only=True)
class DamageOdds:
    """The test of a tank that carries smoke markers, on percentile dice."""

    markers: int
    damage_number: int
    destroyed_chance: float
    another_marker_chance: float
    recovered_chance: float
    markers_kept: int
    """If it recovers."""


@dataclass(frozen=True, kw_only=True)
class PlatoonOdds:
    """The odds of one model that stands for a platoon."""

    hits_taken: int
    hit_chance: float
    destroyed_chance: float
    """By the next hit on it."""
    morale_chance: float


@dataclass(frozen=True, kw_only=True)
class Volley(Result):
    """Several tanks firing together at one target."""

    possible: bool
    reason: str | None
    target: str
    counted: tuple[str, ...]
    """The tanks that have sight."""
    left_out: Mapping[str, str]
    """The other firers, and why."""
    hit_chance: float | None = None
    if_hit: DamageOdds | None = None
    if_missed: DamageOdds | None = None
    """For a target that already carries markers."""
    kill_chance: float | None = None
    """To hit, and destroy at the test that follows."""
    platoons: Mapping[str, PlatoonOdds] = field(default_factory=dict)
    """For the target and each tank counted, where one model stands for a platoon."""

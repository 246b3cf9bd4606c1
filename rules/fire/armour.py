"""The tank stick: which face a line meets, at what angle, and what it takes to get through."""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import pairwise

from crestline.rules.core.dice import chance
from crestline.rules.fire.results import Face, Petal
from crestline.rules.fire.settings import FireRules
from crestline.rules.fire.tilt import LEVEL, Tilt
from crestline.terrain_models.table.features import XY
from crestline.terrain_models.table.units import Unit

CORNER = 0.005
"""A line this many degrees from a corner is on it, angles being read to a hundredth."""


@dataclass(frozen=True)
class Plate:
    """A face of a hull as a shot meets it. `defence` is None for a unit that has none."""

    face: Face
    angle: float
    modifier: int
    defence: int | None
    on_corner: bool

    @property
    def resistance(self) -> int:
        """What strike and dice must be more than."""
        return (self.defence or 0) - self.modifier


def plate_struck(rules: FireRules, target: Unit, off_nose: float, above_deck: float = 0.0) -> Plate:
    """The face met by a line to the centre from `off_nose` degrees clockwise of the target's facing.

    A line from above or below the deck meets that face more glancingly.
    """
    off_nose = (off_nose + 180) % 360 - 180
    off_axis = min(abs(off_nose), 180 - abs(off_nose))
    end: Face = "front" if abs(off_nose) < 90 else "rear"
    side: Face = "right" if off_nose > 0 else "left"
    past_corner = off_axis - corner_angle(target)
    on_corner = abs(past_corner) <= CORNER
    faces = [(end, 90 - off_axis)] * (past_corner <= CORNER) + [(side, off_axis)] * (past_corner >= -CORNER)
    plates = [
        _plate(rules, target, face, _in_space(90 if target.is_round else angle, above_deck), on_corner)
        for face, angle in faces
    ]
    return max(plates, key=lambda plate: (plate.resistance, -plate.angle, plate.face != "rear"))


def _in_space(angle: float, above_deck: float) -> float:
    if not above_deck:
        return angle
    return math.degrees(math.asin(math.sin(math.radians(angle)) * math.cos(math.radians(above_deck))))


def corner_angle(target: Unit) -> float:
    """Between the hull's length and its diagonal."""
    return math.degrees(math.atan2(target.size[1], target.size[0]))


def impact_point(target: Unit, bearing: float) -> XY:
    """Where a line leaving the centre on a bearing meets the hull."""
    turn = math.radians(bearing - target.facing)
    along, across = abs(math.cos(turn)) / target.size[0], abs(math.sin(turn)) / target.size[1]
    out = 0.5 / (max(along, across) if target.shape == "box" else math.hypot(along, across))
    return target.at[0] + out * math.sin(math.radians(bearing)), target.at[1] + out * math.cos(math.radians(bearing))


@cache
def two_dice(least: int) -> Fraction:
    return chance(2, lambda total: total >= least)


def to_destroy(plate: Plate, strike: int) -> int:
    """The least two dice for which strike + dice + modifier is more than the defence."""
    return plate.resistance - strike + 1


def rose(rules: FireRules, target: Unit, bearing: float, strike: int, hit: Fraction, tilt: Tilt) -> tuple[Petal, ...]:
    """The kill chance at every facing, for a firer on a bearing from the target. It starts with nose on."""
    limits = [band.limit for band in rules.angles]
    breaks = {corner_angle(target), *limits, *(90 - limit for limit in limits)}
    turns = sorted({0, 360, *(turn for at in breaks for turn in (at, 180 - at, 180 + at, 360 - at))})
    if tilt != LEVEL:
        turns = list(range(361))  # The breaks have no simple form, so they are found to the nearest degree.
    arcs: list[tuple[float, float, tuple[Face, int]]] = []
    for start, end in pairwise(turns):
        plate = plate_struck(rules, target, *tilt.aspect(bearing, bearing + (start + end) / 2))
        kind = (plate.face, plate.resistance)
        arcs.append((arcs.pop()[0] if arcs and arcs[-1][2] == kind else start, end, kind))
    if len(arcs) > 1 and arcs[0][2] == arcs[-1][2]:
        arcs[0] = (arcs.pop()[0], *arcs[0][1:])
    return tuple(
        Petal((bearing + start) % 360, (bearing + end) % 360, face, float(hit * two_dice(resistance - strike + 1)))
        for start, end, (face, resistance) in arcs
    )


def best_facing(petals: tuple[Petal, ...], facing: float, kill_chance: float) -> float:
    """The present facing if none is safer; else the middle of the nearest of the safest petals."""
    least = min(petal.kill_chance for petal in petals)
    if kill_chance <= least:
        return facing
    middles = [(p.start + (p.end - p.start) % 360 / 2) % 360 for p in petals if p.kill_chance == least]
    return round(min(middles, key=lambda middle: round(abs((middle - facing + 180) % 360 - 180), 2)), 2) % 360


def _plate(rules: FireRules, target: Unit, face: Face, angle: float, on_corner: bool) -> Plate:
    # Halves go up. The lattice can leave an angle a few hundred-thousandths short of one.
    angle = math.floor(angle * 100 + 0.505) / 100
    modifier, defence = 0, target.profile.defence
    if rules.armour != "facing":
        modifier = next((band.modifier for band in rules.angles if band.holds(angle)), 0)
    if rules.armour != "angle" and defence is not None:
        shares = rules.shares
        defence = math.ceil(defence * Fraction({"front": shares.front, "rear": shares.rear}.get(face, shares.side)))
    return Plate(face, angle, modifier, defence, on_corner)

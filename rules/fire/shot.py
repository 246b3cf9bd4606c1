"""One aimed shot: a gun at a vehicle, or a small arm at a figure."""

import math
from dataclasses import replace

from crestline.rules.core.arguments import refuse, switch
from crestline.rules.core.questions import question
from crestline.rules.core.words import percent, signed
from crestline.rules.fire import armour
from crestline.rules.fire.arguments import is_within
from crestline.rules.fire.bands import band_name, band_number, band_words, casualty, is_figure
from crestline.rules.fire.phrases import IN_COVER, say_beyond, score
from crestline.rules.fire.results import Shot
from crestline.rules.fire.settings import FireRules, VolleyRules
from crestline.rules.fire.tilt import LEVEL, Tilt, tilt_of
from crestline.rules.sight.context import context_of
from crestline.rules.sight.ends import End
from crestline.rules.sight.ruling import sight
from crestline.terrain_models.table.internals import scale_of
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.units import Unit


@question
def shot(table: Table, firer: End, target: End, *, first_shot: bool = True) -> Shot:
    """The face struck, the angle, and the exact odds of one shot; or why there is none.

    Each end is a unit's name, or (x, y) for a rifleman standing there. `first_shot` matters only to green crews.
    """
    rules = table.rules.section(FireRules)
    first_shot = switch(table, "first_shot", first_shot)
    gunner, quarry = _unit(table, "firer", firer), _unit(table, "target", target)
    if gunner.at == quarry.at:
        raise refuse(table, f"target: {quarry.name} is on the firer, so there is no line of fire. Choose another.")
    seen = sight(table, firer, target)
    ruling = Shot(
        text="",
        possible=False,
        reason=None,
        firer=gunner.name,
        target=quarry.name,
        range=seen.range,
        line=(seen.line[0], seen.seen_at or seen.line[1]),
        visible=seen.visible,
        cover=seen.cover,
        turret_only=seen.hull_down,
        angle_of_fall=round(math.degrees(math.atan2(gunner.z - quarry.z, seen.range)), 2) + 0.0,
        spot_chance=seen.spot_chance,
    )
    if is_figure(quarry):
        return _at_figure(table, rules, gunner, quarry, ruling) if seen.visible else _no_shot(ruling, seen.text)
    bearing = math.degrees(math.atan2(gunner.at[0] - quarry.at[0], gunner.at[1] - quarry.at[1]))
    tilt = tilt_of(table, quarry, ruling.angle_of_fall) if rules.hull_tilt else LEVEL
    plate = armour.plate_struck(rules, quarry, *tilt.aspect(bearing, quarry.facing))
    impact = armour.impact_point(quarry, bearing)
    ruling = replace(ruling, face=plate.face, angle=plate.angle, on_corner=plate.on_corner, impact=impact)
    if rules.hull_tilt:
        ruling = replace(ruling, tilt=round(tilt.degrees, 2))
    if reason := (_gun_fault(table, rules, gunner, quarry, seen.range) if seen.visible else seen.text):
        return _no_shot(ruling, reason)
    green = rules.green_to_hit if gunner.green and first_shot else 0
    return _at_vehicle(table, rules, gunner, quarry, plate, bearing, tilt, replace(ruling, green_modifier=green))


def _unit(table: Table, role: str, given: End) -> Unit:
    if unit := context_of(table).figure(given, role).unit:
        return unit
    raise refuse(table, f"{role}: a point in the air neither fires nor is hit. Give a unit, or (x, y) for a rifleman.")


def _no_shot(ruling: Shot, reason: str) -> Shot:
    return replace(ruling, reason=reason, text=f"No shot. {_capital(reason)}")


def _capital(text: str) -> str:
    return f"T{text[1:]}" if text.startswith("the ") else text


def _at_figure(table: Table, rules: FireRules, gunner: Unit, quarry: Unit, ruling: Shot) -> Shot:
    arms = rules.small_arms(gunner)
    if not arms:
        hint = " The rules give a gun no values against figures: lay a shell-burst." if gunner.profile.gun else ""
        return _no_shot(ruling, f"{gunner.name} has no rifle or other small arm.{hint}")
    reaching = [(arm, band_number(table, rules.small_arm[arm], gunner.at, quarry.at)) for arm in arms]
    weapon, number = next((pair for pair in reaching if pair[1] is not None), reaching[0])
    bands = rules.small_arm[weapon]
    if number is None:
        return _no_shot(replace(ruling, weapon=weapon), _too_far(table, quarry, weapon, ruling.range, bands[-1].up_to))
    needs, odds = casualty(bands[number], ruling.cover)
    outcome = (
        f"a casualty on {score(needs, 6)} with one die, {percent(float(odds))}" if needs else "no die causes a casualty"
    )
    text = (
        f"{_capital(gunner.name)} fires a {weapon} at {quarry.name}, {IN_COVER[ruling.cover]} at "
        f"{scale_of(table).say(ruling.range)} ({band_words(table, bands, number)} band): {outcome}."
    )
    return replace(
        ruling,
        text=" ".join([text, *_remarks(gunner, quarry, ruling, float(odds))]),
        possible=True,
        weapon=weapon,
        band=band_name(table, bands, number),
        to_hit=needs,
        hit_chance=float(odds),
        kill_chance=float(odds),
        overall_chance=ruling.spot_chance * float(odds),
    )


def _gun_fault(table: Table, rules: FireRules, gunner: Unit, quarry: Unit, distance: float) -> str | None:
    """Why a firer with sight of a vehicle still has no shot at it."""
    name = rules.gun_name(gunner)
    if gunner.profile.gun is None:
        hint = ", and the rules give small arms no values against vehicles or guns" if rules.small_arms(gunner) else ""
        return f"{gunner.name} has no anti-tank gun{hint}."
    if name is None:
        return f"The rule set has no values for {gunner.name}'s gun, {gunner.profile.gun!r}. Add it under [fire.gun]."
    if quarry.profile.defence is None:
        return f"The rule set gives a {quarry.type} no defence. Add one to its unit_type."
    gun = rules.gun[name]
    reach = rules.bands[: len(gun.strike)][-1].up_to
    if is_within(table, gunner.at, quarry.at, reach):
        return None
    if gun.listed_to and is_within(table, gunner.at, quarry.at, gun.listed_to):
        return (
            f"{quarry.name} is {say_beyond(table, distance, reach)} away. The {name} is listed to "
            f"{scale_of(table).say(gun.listed_to)}, but the rules give no values past {scale_of(table).say(reach)}. "
            "Your own rule set can add a band, and the gun's strike in it."
        )
    return _too_far(table, quarry, name, distance, max(reach, gun.listed_to or 0))


def _too_far(table: Table, quarry: Unit, weapon: str, distance: float, reach: float) -> str:
    away = say_beyond(table, distance, reach)
    return f"{quarry.name} is out of range: {away} away, and the {weapon} reaches {scale_of(table).say(reach)}."


def _at_vehicle(
    table: Table,
    rules: FireRules,
    gunner: Unit,
    quarry: Unit,
    plate: armour.Plate,
    bearing: float,
    tilt: Tilt,
    ruling: Shot,
) -> Shot:
    number, weapon = band_number(table, rules.bands, gunner.at, quarry.at), rules.gun_name(gunner)
    assert number is not None
    assert weapon is not None
    strike = rules.gun[weapon].strike[number]
    to_hit, to_destroy = rules.bands[number].to_hit - ruling.green_modifier, armour.to_destroy(plate, strike)
    hit, through = armour.two_dice(to_hit), armour.two_dice(to_destroy)
    kill = float(hit * through)
    petals = armour.rose(rules, quarry, bearing, strike, hit, tilt)
    ruling = replace(
        ruling,
        possible=True,
        weapon=weapon,
        band=band_name(table, rules.bands, number),
        angle_modifier=plate.modifier,
        strike=strike,
        defence=plate.defence,
        to_hit=to_hit,
        to_destroy=to_destroy,
        hit_chance=float(hit),
        penetrate_chance=float(through),
        kill_chance=kill,
        overall_chance=ruling.spot_chance * kill,
        rose=petals,
        best_facing=armour.best_facing(petals, quarry.facing, kill),
    )
    sentences = _working(table, quarry, ruling, band_words(table, rules.bands, number))
    sentences += _remarks(gunner, quarry, ruling, kill)
    if table.rules.has(VolleyRules):
        sentences.append("These are the odds of a single shot; for this rule set's volley fire, ask for a volley.")
    return replace(ruling, text=" ".join(sentences))


def _working(table: Table, quarry: Unit, ruling: Shot, band: str) -> list[str]:
    """The odds of a gun's shot, and how they come about."""
    face = f"{ruling.face} side" if ruling.face in ("left", "right") else ruling.face
    corner = " (a corner, so the face better for the target)" if ruling.on_corner else ""
    green = f", with {signed(ruling.green_modifier)} for a green crew" if ruling.green_modifier else ""
    angle = f", {signed(ruling.angle_modifier)} for the angle," if ruling.angle_modifier else ""
    thinner = f" ({quarry.profile.defence} in full)" if ruling.defence != quarry.profile.defence else ""
    return [
        f"Chance that {ruling.firer} destroys {ruling.target}: {percent(ruling.kill_chance or 0)}.",
        f"The {ruling.weapon} meets the {face} at {ruling.angle:g}°{corner}, "
        f"from {scale_of(table).say(ruling.range)} ({band} band).",
        f"It hits on {score(ruling.to_hit, 12)}{green} ({percent(ruling.hit_chance or 0)}).",
        f"Strike {ruling.strike}{angle} against defence {ruling.defence}{thinner} destroys on "
        f"{score(ruling.to_destroy, 12)} ({percent(ruling.penetrate_chance or 0)}).",
    ]


def _remarks(gunner: Unit, quarry: Unit, ruling: Shot, kill: float) -> list[str]:
    remarks = []
    if ruling.spot_chance < 1:
        overall = percent(ruling.spot_chance * kill)
        remarks.append(f"The chance of spotting it first is {percent(ruling.spot_chance)}, making {overall} in all.")
    if ruling.tilt:
        remarks.append(
            f"The angle allows for the slope, which tilts {quarry.name} by {ruling.tilt:.0f}° (a house rule)."
        )
    if ruling.turret_only:
        remarks.append("Only the turret shows, which does not change the odds.")
    if gunner.side is not None and gunner.side == quarry.side:
        remarks.append("Warning: both are on the same side.")
    return remarks

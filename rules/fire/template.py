"""Laying a template on an aim point: who is under it, and the exact odds."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import Bools, Ints
from crestline.geometry.primitives.stencils import Stencil
from crestline.rules.core.arguments import refuse
from crestline.rules.core.questions import question
from crestline.rules.core.words import counted
from crestline.rules.fire.arguments import FirePosition, is_within, spot, whole
from crestline.rules.fire.effects import Falls, Peril, bridge_damage, peril
from crestline.rules.fire.missions import Mission, mission
from crestline.rules.fire.patterns import ANY_GUN, TemplateRules
from crestline.rules.fire.phrases import say_beyond
from crestline.rules.fire.results import BridgeDamage, Caught, Sheltered, TemplateRuling, TemplateSection
from crestline.rules.fire.shapes import Lay, footprints_of
from crestline.rules.fire.shields import NO_SHIELD
from crestline.rules.fire.template_words import NO_SIDE, describe, warning
from crestline.rules.sight.ends import End
from crestline.rules.sight.result import Sighting
from crestline.rules.sight.ruling import sight
from crestline.terrain_models.table.features import Bridge
from crestline.terrain_models.table.internals import scale_of
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.units import Unit


@question
def template(
    table: Table,
    kind: str,
    firer: End,
    aim: End,
    observer: End | None = None,
    guns: int | None = None,
    roll: int | Sequence[int] | None = None,
    *,
    side: str | None = None,
    calibre: float | None = None,
) -> TemplateRuling:
    """Who is under a template, on which faces of the die, and with what chance of harm.

    `firer` and `aim` are units' names or points, and a burst's firer may be off the table. An `observer` must see the
    aim point. `roll` is the die thrown, or one for each of the `guns`. `side` says who are friends, when neither firer
    nor observer does. `calibre`, in millimetres, decides whether shells can damage a bridge.
    """
    dice = _dice(table, roll)
    plan = mission(table, kind, firer, observer, len(dice) if dice and guns is None else guns, side, calibre)
    if dice and not plan.shape.pattern.has_die:
        raise refuse(table, f"roll: no die says where a {plan.shape.kind} falls. Leave the roll out.")
    if dice and len(dice) != plan.guns:
        raise refuse(table, f"roll: {len(dice)} given for {counted(plan.guns, 'gun')}. Give one die for each gun.")
    # A cone's aim point is only a direction, so it may be off the table.
    point = spot(table, "aim", aim, on_table=not plan.shape.pattern.from_firer)
    if plan.on_firer(np.array([point.steps], dtype=np.float64))[0]:
        raise refuse(table, f"aim: {point.name} is on the firer, so there is no line of fire. Aim somewhere else.")
    return rule_on(plan, point, dice)


def rule_on(plan: Mission, aim: FirePosition, roll: tuple[int, ...] | None = None) -> TemplateRuling:
    table, shape, scale = plan.table, plan.shape, scale_of(plan.table)
    lay = shape.lay(plan.origin, np.array(aim.steps, dtype=np.float64))
    seen = None if plan.observer is None else _view(table, plan.observer, aim)
    distance = math.dist(plan.firer.steps, aim.steps) / scale.steps
    reason = _fault(plan, aim, distance, seen)
    ring, ranging = shape.pattern.safe_ring, shape.pattern.ranging
    ruling = TemplateRuling(
        text=f"No {shape.kind}. {reason}",
        possible=reason is None,
        reason=reason,
        kind=shape.kind,
        firer=plan.firer.at,
        aim=aim.at,
        range=distance,
        guns=plan.guns,
        roll=roll,
        observer=plan.observer.name if plan.observer else None,
        spot_chance=seen.spot_chance if seen else None,
        ranging_chance=len(set(ranging)) / 6 if ranging and reason is None else None,
        sections=tuple(
            TemplateSection(p.name, p.faces, lay.on_table(p.stencil, scale), (), bool(set(roll or ()) & set(p.faces)))
            for p in shape.parts
        ),
        safe_ring=lay.on_table(Stencil(shapely.Point(0, 0), scale.snap(ring) / 2), scale) if ring else None,
    )
    if reason is not None:
        return ruling
    ruling = replace(ruling, bridges=_bridges(plan, lay, roll), out_of_range=_out_of_range(plan, lay, aim))
    ruling = _with_totals(plan, _with_units(plan, lay, ruling))
    return replace(ruling, text=describe(plan, aim, ruling))


def _dice(table: Table, roll: int | Sequence[int] | None) -> tuple[int, ...] | None:
    if roll is None:
        return None
    dice = roll.tolist() if isinstance(roll, np.ndarray) else roll
    return tuple(
        whole(table, "roll", die, 1, 6) for die in (dice if dice and isinstance(dice, list | tuple) else [dice])
    )


def _view(table: Table, observer: FirePosition, aim: FirePosition) -> Sighting:
    """An observer who calls fire on himself looks at the place where he stands."""
    return sight(table, observer.end, aim.at if aim.unit and aim.unit is observer.unit else aim.end)


def _fault(plan: Mission, aim: FirePosition, distance: float, seen: Sighting | None) -> str | None:
    table, limit = plan.table, plan.shape.pattern.range
    if plan.lacks_weapon:
        return plan.lacks_weapon
    if limit and not is_within(table, plan.firer.at, aim.at, limit):
        away, most = say_beyond(table, distance, limit), scale_of(table).say(limit)
        return f"The aim point is too far: {away} from {plan.firer.name}, and a {plan.shape.kind}'s range is {most}."
    if seen is not None and not seen.visible:
        return f"The observer must see the aim point. {seen.text}"
    return None


def _out_of_range(plan: Mission, lay: Lay, aim: FirePosition) -> str | None:
    """The unit that is named as a cone's aim, or that stands on it, if the cone ends before it."""
    if not plan.shape.pattern.from_firer:
        return None
    point = shapely.Point(aim.at)
    target = aim.unit or next((unit for unit in plan.table.units if unit.geometry.intersects(point)), None)
    if target is None:
        return None
    footprint = footprints_of([target], scale_of(plan.table))
    is_beyond = math.dist(footprint.centres[0], plan.origin) >= plan.shape.length
    return target.name if is_beyond and not lay.under(footprint).any() else None


def _faces(lay: Lay, parts: Bools) -> tuple[int, ...]:
    """The faces of the die that select any of some parts."""
    return tuple((np.flatnonzero(parts @ lay.shape.faces) + 1).tolist())


def _with_units(plan: Mission, lay: Lay, ruling: TemplateRuling) -> TemplateRuling:
    table = plan.table
    footprints = footprints_of(table.units, scale_of(table))
    near = np.flatnonzero(np.hypot(*(footprints.centres - lay.origin).T) <= lay.shape.reach + footprints.radii)
    in_play = np.array([ruling.roll is None or section.rolled for section in ruling.sections])
    caught = {}
    masked = []
    sheltered = {}
    under = {}
    for row, parts in zip(near, lay.under(footprints[near]), strict=True):
        unit = table.units[row]
        if not parts.any() or plan.spares(unit):
            continue
        danger = peril(table, plan.shape, plan.firer, unit)
        if danger.masked:
            masked.append(unit.name)
            continue
        shields = _shields(plan, lay, int(row))
        exposed = parts & (shields == NO_SHIELD)
        stopped = parts & ~exposed & in_play
        under[unit.name] = exposed
        if saved_on := sorted({*_faces(lay, stopped)} - {*_faces(lay, exposed)}):
            sheltered[unit.name] = _sheltered(plan, lay, shields, stopped, saved_on)
        if (exposed & in_play).any():
            share = lay.share(footprints[np.array([row])], in_play & ~stopped)
            caught[unit.name] = _caught(unit, _faces(lay, exposed), share, danger, ruling)
    sections = tuple(
        replace(section, units=tuple(name for name, parts in under.items() if parts[number]))
        for number, section in enumerate(ruling.sections)
    )
    return replace(ruling, caught=caught, masked=tuple(masked), sheltered=sheltered, sections=sections)


def _shields(plan: Mission, lay: Lay, unit_number: int) -> Ints:
    """For each part, the shield between its burst and a unit."""
    count = len(plan.shape.parts)
    if plan.shields is None:
        return np.full(count, NO_SHIELD)
    return plan.shields.between(lay.bursts(), np.full(count, unit_number))


def _sheltered(plan: Mission, lay: Lay, shields: Ints, stopped: Bools, faces: Sequence[int]) -> Sheltered:
    assert plan.shields is not None
    names = (plan.shields.features[shield].name for shield in shields[stopped])
    bursts = (lay.bursts()[stopped] / scale_of(plan.table).steps).tolist()
    return Sheltered(by=tuple(dict.fromkeys(names)), faces=tuple(faces), bursts=tuple((x, y) for x, y in bursts))


def _caught(unit: Unit, faces: tuple[int, ...], share: float, danger: Peril, ruling: TemplateRuling) -> Caught:
    falls = Falls.of(faces, ruling.guns, ruling.roll)
    odds = [*map(float, falls.once(*danger.odds) + falls.in_all(*danger.odds))] if danger.odds else [None] * 4
    return Caught(
        side=unit.side,
        faces=faces,
        overlap=share,
        band=danger.band,
        cover=danger.cover,
        loss_chance=odds[0],
        immobilise_chance=odds[1],
        salvo_loss_chance=odds[2],
        salvo_immobilise_chance=odds[3],
    )


def _with_totals(plan: Mission, ruling: TemplateRuling) -> TemplateRuling:
    worth = plan.table.rules.section(TemplateRules).immobilised_worth
    friends = tuple(name for name in ruling.caught if plan.is_friend(plan.table.unit(name)))
    losses: dict[str, float] = defaultdict(float)
    stopped: dict[str, float] = defaultdict(float)
    harm = []
    for name, unit in ruling.caught.items():
        if unit.salvo_loss_chance is not None and unit.salvo_immobilise_chance is not None:
            losses[unit.side or NO_SIDE] += unit.salvo_loss_chance
            stopped[unit.side or NO_SIDE] += unit.salvo_immobilise_chance
            harm.append(
                (-1 if name in friends else 1) * (unit.salvo_loss_chance + worth * unit.salvo_immobilise_chance)
            )
    return replace(
        ruling,
        expected_losses=dict(losses),
        expected_immobilised=dict(stopped),
        expected_harm=math.fsum(harm),
        friends=friends,
        warning=warning(plan, ruling, friends),
    )


def _bridges(plan: Mission, lay: Lay, roll: tuple[int, ...] | None) -> dict[str, BridgeDamage]:
    """Those under a burst. Only a gun's shells can damage one."""
    table, found = plan.table, {}
    if plan.shape.pattern.from_firer:
        return {}
    for bridge in (feature for feature in table.features if isinstance(feature, Bridge)):
        faces = _faces(lay, lay.over(scale_of(table).to_lattice(bridge.geometry)))
        falls = Falls.of(faces, plan.guns, roll)
        if not (falls.chance and falls.tries):
            continue
        if plan.calibre is None and plan.shape.pattern.weapon == ANY_GUN:
            raise refuse(table, f"calibre: {bridge.name} is under the burst, and the gun has no calibre. Give one.")
        name, namesakes = bridge.name, 1
        while name in found:
            namesakes += 1
            name = f"{bridge.name} ({namesakes})"
        found[name] = bridge_damage(table, bridge.bridge_class, faces, falls, plan.calibre or 0)
    return found

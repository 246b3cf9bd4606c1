"""Grant's morale check, with control, cover and touch with headquarters read from the table."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction

import numpy as np

from crestline.geometry.exposure.silhouettes import GLANCE
from crestline.rules.core.arguments import refuse, switch
from crestline.rules.core.dice import chance
from crestline.rules.core.questions import question
from crestline.rules.core.words import listed, percent, signed
from crestline.rules.fire.arguments import group, is_within, spot, whole
from crestline.rules.fire.phrases import IN_COVER, say_beyond, score
from crestline.rules.fire.results import MoraleCheck, MoraleModifier
from crestline.rules.fire.settings import MoraleRules
from crestline.rules.sight.context import context_of
from crestline.rules.sight.ends import End
from crestline.rules.sight.exposure import COVERS
from crestline.rules.sight.kernels import SHELTER
from crestline.rules.sight.result import Cover
from crestline.rules.sight.ruling import sight
from crestline.terrain_models import limits
from crestline.terrain_models.table.internals import scale_of
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.units import Unit


@question
def morale(
    table: Table,
    units: str | Sequence[str],
    *,
    leader: str | None = None,
    headquarters: End | None = None,
    radio: bool = False,
    lost: int = 0,
    transport_destroyed: bool = False,
    commander: bool = False,
    enemy: End | None = None,
    roll: int | None = None,
) -> MoraleCheck:
    """The chance that a group passes its morale check, and each modifier's reason.

    `units` are the members still on the table, or a side or squad, and `lost` is how many more there were.
    The `leader` is by default the first officer, or else the first member.
    Cover is against the `enemy`, or else every other side's units.
    """
    rules = table.rules.section(MoraleRules)
    members = group(table, "units", units)
    chief = _leader(table, members, leader)
    nearest, in_control, control = _control(table, rules, chief, members)
    covers = _covers(table, members, enemy)
    cover = _group_cover(rules, list(covers.values()))
    base, watchers, touch = _touch(table, rules, members, headquarters, switch(table, "radio", radio))
    modifiers = (
        control,
        MoraleModifier("cover", getattr(rules.modifiers, cover), _cover_words(rules, cover, list(covers.values()))),
        *touch,
        *_losses(rules, whole(table, "lost", lost, 0, limits.UNITS), len(members)),
        *_circumstances(
            rules,
            members,
            switch(table, "transport_destroyed", transport_destroyed),
            switch(table, "commander", commander),
        ),
    )
    total = sum(modifier.value for modifier in modifiers)
    needs = max(rules.morale_pass - rules.morale_base - total, 1)
    odds = float(chance(1, lambda die: die >= needs))
    passed = None if roll is None else whole(table, "roll", roll, 1, 6) >= needs
    verdict = "" if passed is None else f" With a {roll} it {'passes' if passed else 'fails'}."
    lines = [
        f"The group led by {chief.name} passes on {score(needs, 6)} ({percent(odds)}).{verdict}",
        *(f"  {signed(modifier.value):>2}  {modifier.reason}" for modifier in modifiers),
        f"{rules.morale_base} + one die {'−' if total < 0 else '+'} {abs(total)} must reach {rules.morale_pass}.",
    ]
    return MoraleCheck(
        text="\n".join(lines),
        units=tuple(member.name for member in members),
        leader=chief.name,
        nearest=nearest,
        in_control=in_control,
        cover=cover,
        covers=covers,
        headquarters=base,
        sees_headquarters=watchers,
        modifiers=modifiers,
        modifier=total,
        needs=needs,
        pass_chance=odds,
        passed=passed,
    )


def _leader(table: Table, members: list[Unit], name: str | None) -> Unit:
    if name is None:
        return next((member for member in members if member.type == "officer"), members[0])
    chief = table.unit(name)
    if all(member is not chief for member in members):
        raise refuse(table, f"leader: {chief.name!r} is not in the group. Add it to the units, or choose one of them.")
    return chief


def _control(
    table: Table, rules: MoraleRules, chief: Unit, members: list[Unit]
) -> tuple[str | None, bool, MoraleModifier]:
    others = [member for member in members if member is not chief]
    penalty, limit = rules.modifiers.out_of_control, rules.control_distance
    if not others:
        return None, False, MoraleModifier("control", penalty, f"Out of control: {chief.name} is alone.")
    nearest = min(others, key=lambda other: math.dist(chief.at, other.at))
    gap = math.dist(chief.at, nearest.at)
    if is_within(table, chief.at, nearest.at, limit):
        reason = f"In control: {chief.name} is {scale_of(table).say(gap)} from {nearest.name}."
        return nearest.name, True, MoraleModifier("control", 0, reason)
    away, most = say_beyond(table, gap, limit), scale_of(table).say(limit)
    reason = f"Out of control: {chief.name} is {away} from {nearest.name}, over {most}."
    return nearest.name, False, MoraleModifier("control", penalty, reason)


def _covers(table: Table, members: list[Unit], enemy: End | None) -> dict[str, Cover]:
    """Each member's worst cover from the enemies who see it; if none does, from those it is hidden from."""
    own = {None, *(member.side for member in members)}
    others = [unit.name for unit in table.units if unit.side not in own] if len(own) > 1 else []
    enemies = others if enemy is None else [spot(table, "enemy", enemy).end]
    if any(isinstance(enemy, str) and member.name == enemies[0] for member in members):
        raise refuse(table, f"enemy: {enemy!r} is in the group. Name a unit of the other side, or a point.")
    covers = {}
    for member in members:
        views = [sight(table, end, member.name) for end in enemies]
        found = [view.cover for view in views if view.visible] or [view.cover for view in views]
        covers[member.name] = min(found, key=COVERS.index) if found else _shelter(table, member)
    return covers


def _shelter(table: Table, unit: Unit) -> Cover:
    """The cover of what a unit stands in, which is the same whoever looks."""
    context = context_of(table)
    own = context.figure(unit.name, "units").row
    return COVERS[int(context.look(np.array([own, own]), np.array([[0, 1]]), GLANCE)[0, SHELTER])]


def _group_cover(rules: MoraleRules, covers: list[Cover]) -> Cover:
    """The best cover that enough of the group has or betters."""
    ranks = [COVERS.index(cover) for cover in covers]
    enough = rules.group_cover_share * len(ranks)
    return COVERS[max(rank for rank in ranks if sum(other >= rank for other in ranks) > enough)]


def _cover_words(rules: MoraleRules, cover: Cover, covers: list[Cover]) -> str:
    if len(set(covers)) == 1:
        return f"{IN_COVER[cover].capitalize()}."
    counts = listed([f"{covers.count(kind)} {kind}" for kind in COVERS if kind in covers])
    house = "house rule: " if "group_cover_share" in rules.house else ""
    return f"{IN_COVER[cover].capitalize()}, of {counts} ({house}the best over {rules.group_cover_share:.0%} have)."


def _touch(
    table: Table, rules: MoraleRules, members: list[Unit], headquarters: End | None, radio: bool
) -> tuple[str | None, tuple[str, ...], list[MoraleModifier]]:
    """The headquarters' name, the members who see it, and the modifier; nothing where the scenario has none."""
    if headquarters is None:
        return None, (), []
    base = spot(table, "headquarters", headquarters)
    watchers = tuple(m.name for m in members if m is base.unit or sight(table, m.name, base.end).visible)
    if watchers:
        modifier = MoraleModifier("headquarters", 0, f"Headquarters is in sight of {listed(watchers)}.")
    elif radio:
        modifier = MoraleModifier("headquarters", 0, "Headquarters is out of sight, but in touch by radio.")
    else:
        modifier = MoraleModifier("headquarters", rules.modifiers.out_of_touch, "No sight of headquarters, nor radio.")
    return base.name, watchers, [modifier]


def _losses(rules: MoraleRules, lost: int, left: int) -> Iterator[MoraleModifier]:
    if lost:
        reached = [band for band in rules.losses if lost >= math.ceil(Fraction(band.share) * (lost + left))]
        share = f", which is {reached[-1].share} or more" if reached else ""
        yield MoraleModifier("losses", reached[-1].modifier if reached else 0, f"{lost} of {lost + left} lost{share}.")


def _circumstances(
    rules: MoraleRules, members: list[Unit], transport: bool, commander: bool
) -> Iterator[MoraleModifier]:
    if transport:
        yield MoraleModifier("transport", rules.modifiers.transport_destroyed, "Its transport is destroyed.")
    if commander:
        yield MoraleModifier("commander", rules.modifiers.commander, "A higher commander is attached.")
    if rules.green_morale and any(member.green for member in members):
        yield MoraleModifier("green", rules.green_morale, "It has green crews.")

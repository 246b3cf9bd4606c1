"""A template's ruling in plain words."""

import math
from collections.abc import Iterator

from crestline.rules.core.words import counted, listed, percent
from crestline.rules.fire.arguments import FirePosition
from crestline.rules.fire.missions import Mission
from crestline.rules.fire.patterns import ANY_GUN, TemplateRules
from crestline.rules.fire.phrases import IN_COVER, faces_words, say_beyond, shelter_words
from crestline.rules.fire.results import BridgeDamage, Caught, TemplateRuling
from crestline.rules.fire.settings import BridgeDamageRules
from crestline.terrain_models.table.internals import scale_of

NO_SIDE = "no side"

_CONTACT = {
    "overlap": "any of its base is under the template, not just touching",
    "centre": "its centre is inside the template",
    "wholly": "it is wholly inside one section",
}


def describe(plan: Mission, aim: FirePosition, ruling: TemplateRuling) -> str:
    """A sentence, then a line for each unit and bridge, then the totals and what they rest on."""
    guns = f" from {ruling.guns} guns" if ruling.guns > 1 else ""
    rolled = ""
    if ruling.roll:
        names = [section.name for section in ruling.sections if section.rolled]
        rolled = f", on a roll of {listed([*map(str, ruling.roll)])} ({listed(names) or 'a miss'}),"
    who = counted(len(ruling.caught), "unit") if ruling.caught else "nobody"
    verb = "can catch" if ruling.caught and plan.shape.pattern.has_die and not ruling.roll else "catches"
    lines = [f"The {ruling.kind}{guns} aimed at {aim.name}{rolled} {verb} {who}."]
    lines += [f"  {name}: {_unit_words(plan, unit, ruling)}." for name, unit in ruling.caught.items()]
    lines += [f"  {name}: {bridge_words(plan, bridge)}." for name, bridge in ruling.bridges.items()]
    return "\n".join([*lines, *_spared(plan, ruling), *_totals(ruling), *_conditions(plan, ruling)])


def warning(plan: Mission, ruling: TemplateRuling, friends: tuple[str, ...]) -> str | None:
    if friends:
        return f"Friends are under it: {listed(friends)}."
    sides = list(dict.fromkeys(unit.side for unit in ruling.caught.values() if unit.side))
    if plan.side is None and len(sides) > 1:
        return f"Friends may be under it: it catches units of {listed(sides)}."
    return None


def harm_words(unit: Caught) -> str:
    if unit.salvo_loss_chance is None:
        return "the rules give no values against it"
    chances = (("lost", unit.salvo_loss_chance), ("immobilised", unit.salvo_immobilise_chance))
    return ", ".join(f"{word} {percent(odds)}" for word, odds in chances if odds) or "no die harms it"


def bridge_words(plan: Mission, bridge: BridgeDamage) -> str:
    least = plan.table.rules.section(BridgeDamageRules).least_calibre
    hit = f"class {bridge.bridge_class}" + (f", hit on {faces_words(bridge.faces)}" if len(bridge.faces) < 6 else "")
    if (plan.calibre or 0) < least:
        return f"{hit}; only guns of {least:g}mm or more damage a bridge"
    ends = [
        f"{end if end == 'out' else f'class {end}'} {percent(odds)}"
        for end, odds in bridge.ends_as.items()
        if odds and end != str(bridge.bridge_class)
    ]
    return f"{hit}; damaged {percent(bridge.salvo_damage_chance)}" + (f" ({', '.join(ends)})" if ends else "")


def _unit_words(plan: Mission, unit: Caught, ruling: TemplateRuling) -> str:
    facts = [f"on {faces_words(unit.faces)}"] if plan.shape.pattern.has_die and not ruling.roll else []
    facts += [f"{percent(unit.overlap)} covered"]
    facts += [f"{unit.band} band"] if unit.band else []
    facts += [IN_COVER[unit.cover]] if unit.cover else []
    return f"{', '.join(facts)}; {harm_words(unit)}"


def _spared(plan: Mission, ruling: TemplateRuling) -> Iterator[str]:
    """Those whom a player might expect to be caught, and why they are not."""
    table, scale = plan.table, scale_of(plan.table)
    if ruling.out_of_range:
        length = plan.shape.length / scale.steps
        distance = math.dist(plan.firer.at, table.unit(ruling.out_of_range).at)
        away = say_beyond(table, distance, length)
        yield f"{ruling.out_of_range} is out of range: {away} away, and a {ruling.kind} reaches {scale.say(length)}."
    if ruling.masked:
        yield f"Under it, but out of the firer's sight: {listed(ruling.masked)}."
    alike: dict[str, list[str]] = {}
    for name in ruling.sheltered:
        alike.setdefault(shelter_words(ruling, name), []).append(name)
    for shelter, names in alike.items():
        yield f"{listed(names)} {'is' if len(names) == 1 else 'are'} sheltered by {shelter}."


def _totals(ruling: TemplateRuling) -> Iterator[str]:
    totals = [
        f"{side} {losses:.2f}"
        + (f" and {ruling.expected_immobilised[side]:.2f} immobilised" if ruling.expected_immobilised[side] else "")
        for side, losses in ruling.expected_losses.items()
    ]
    if totals:
        yield f"Expected losses: {'; '.join(totals).removeprefix(f'{NO_SIDE} ' if len(totals) == 1 else '')}."
    if ruling.warning:
        yield f"Warning. {ruling.warning}"


def _conditions(plan: Mission, ruling: TemplateRuling) -> Iterator[str]:
    pattern, rules = plan.shape.pattern, plan.table.rules.section(TemplateRules)
    if pattern.ranging and not ruling.roll:
        sight = f"{ruling.observer} sees the aim point, and must" if ruling.observer else "An observer must see it and"
        faces = faces_words(sorted(set(pattern.ranging)))
        yield f"{sight} range in on {faces} ({percent(ruling.ranging_chance or 0)}). The odds are for once ranged in."
    elif ruling.observer:
        yield f"{ruling.observer} sees the aim point."
    if house := list(_house_rules(plan, rules, ruling)):
        yield f"House {'rule' if len(house) == 1 else 'rules'}: {'; '.join(house)}."


def _house_rules(plan: Mission, rules: TemplateRules, ruling: TemplateRuling) -> Iterator[str]:
    """Those that this ruling rests on."""
    pattern, table = plan.shape.pattern, plan.table
    if "caught_by" in rules.house:
        yield f"a unit is caught when {_CONTACT[rules.caught_by]}"
    if "mortar_spread" in rules.house and any(piece.out for piece in pattern.sections):
        yield f"the outer circles are {rules.mortar_spread:g} {table.length_unit} out"
    if "shell_burst_long_side" in rules.house and ruling.kind == "shell-burst":
        yield f"the long side lies {rules.shell_burst_long_side} the line of fire"
    if "burst_shelter" in rules.house and ruling.sheltered:
        yield "walls, buildings and decks shelter figures from a burst"
    if "effect" in pattern.house and ruling.caught:
        yield "the effects are those of a shell"
    categories = {table.unit(name).profile.category for name in ruling.caught}
    for category, line in rules.effect.get(pattern.effect, {}).items():
        if line.house and category in categories:
            yield "guns count as soft-skinned" if category == "gun" else f"the effect on a {category}"
    off_table = pattern.weapon == ANY_GUN and plan.firer.unit is None and plan.calibre == rules.off_table_calibre
    if "off_table_calibre" in rules.house and ruling.bridges and off_table:
        yield f"the guns are {rules.off_table_calibre:g}mm"

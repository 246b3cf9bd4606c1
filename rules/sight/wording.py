"""A ruling on sight in plain words."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

import shapely

from crestline.rules.core.words import compass, percent
from crestline.rules.sight.result import Blocker, Sighting
from crestline.rules.sight.settings import SightRules
from crestline.terrain_models.table.features import Hill
from crestline.terrain_models.table.internals import scale_of
from crestline.terrain_models.table.table import Table

Decider = Literal["solid", "obscurant", "enclosure", "party wall", "crest"]
"""The rules by which a line can be blocked."""


class Obstruction(NamedTuple):
    """The first thing on the line to the target's top, and the rule by which it blocks. A clear line has neither."""

    blocker: Blocker | None
    decider: Decider | None


class Waivers(NamedTuple):
    """The names of the things that a rule set aside, if any."""

    shared_building: str | None
    seen_in: str | None
    """What the observer stands in and is seen in, so that it sees back."""
    observers_own: str | None
    """What would have given the target cover, were it not the observer's."""


def worded(
    table: Table, ruling: Sighting, obstruction: Obstruction, waivers: Waivers, *, has_body: bool, behind_crest: bool
) -> Sighting:
    """The same ruling, with its text and its rule filled in."""
    if ruling.visible:
        sentences = _seen(table, ruling, obstruction.blocker, waivers, has_body)
    else:
        sentences = _hidden(table, ruling, obstruction.decider, behind_crest)
    text = " ".join(map(capitalised, sentences))
    return replace(ruling, text=text, rule=_rule(table, ruling, obstruction, waivers))


def capitalised(sentence: str) -> str:
    """A sentence may start with one of our own descriptions, but a name keeps the case that its owner gave it."""
    return sentence[0].upper() + sentence[1:] if sentence.startswith(("the ", "a target ")) else sentence


def _seen(
    table: Table, ruling: Sighting, in_the_way: Blocker | None, waivers: Waivers, has_body: bool
) -> Iterator[str]:
    say = scale_of(table).say
    observer, target = ruling.observer, ruling.target
    yield f"{observer} can see {target}, {say(ruling.range)} away."
    if waivers.shared_building is not None:
        yield f"Both are in {waivers.shared_building}."
    if waivers.seen_in is not None:
        yield f"{observer} is seen in {waivers.seen_in}, and so can see back out of it."
    if has_body:
        cover = "in the open" if ruling.cover == "open" else f"in {ruling.cover} cover"
        posture = "hull-down and " if ruling.hull_down else ""
        yield f"{_share(ruling.exposure)} of {target} shows, {posture}{cover}."
    if in_the_way is not None:
        yield f"{in_the_way.name} hides its top."
    if waivers.observers_own is not None:
        yield f"{waivers.observers_own} shelters {observer}, not {target}, so it gives {target} no cover."
    if ruling.grazing:
        yield "The line only touches, and touching does not block."
    elif in_the_way is None and ruling.clearance is not None:
        line = "The line to its top" if has_body else "The line"
        yield f"{line} clears everything by {say(ruling.clearance)}."
    if not ruling.seen_back:
        yield f"Sight is one-way: {target} cannot see {observer}."
    yield from _margin(table, ruling)
    if ruling.spot_chance == 0:
        yield "It is too far to spot on any roll."
    elif ruling.spot_chance < 1:
        yield f"The chance of spotting at this range is {percent(ruling.spot_chance)}."


def _share(exposure: float) -> str:
    if exposure == 1:
        return "All"
    if exposure == 0:
        return "Only an edge"
    return percent(exposure).capitalize()


def _hidden(table: Table, ruling: Sighting, decider: Decider | None, behind_crest: bool) -> Iterator[str]:
    say = scale_of(table).say
    observer = ruling.observer
    eye, _ = ruling.line
    blocker = ruling.blocker
    assert blocker is not None
    yield f"{observer} cannot see {ruling.target}."
    where = f"{say(math.dist(eye[:2], blocker.at[:2]))} from {observer}"
    if blocker.kind == "crest":
        yield f"The crest of {blocker.name} is between them, {where}."
    elif decider == "party wall":
        yield f"The party wall of {blocker.name} is between them, {where}."
    elif blocker.at == eye and decider == "solid":
        yield f"{blocker.name} blocks the line at its very start."
    else:
        yield f"{blocker.name} is in the way, {where}."
    if ruling.clearance:
        yield f"The line is {say(-ruling.clearance)} too low."
    if behind_crest and blocker.kind != "crest":
        yield "A crest is between them as well."
    if ruling.seen_back:
        yield f"Sight is one-way: {ruling.target} can see {observer}."
    yield from _margin(table, ruling)
    if ruling.step is not None:
        east, north = ruling.step[0] - eye[0], ruling.step[1] - eye[1]
        gain = "crest it" if _crests(table, blocker, ruling.step) else f"see {ruling.target} from"
        yield f"{observer} would {gain} {say(math.hypot(east, north))} further {compass(east, north)}."


def _crests(table: Table, blocker: Blocker, step: tuple[float, float]) -> bool:
    """Whether a step ends on the top contour of the hill whose crest is in the way."""
    hills = (hill for hill in table.features if isinstance(hill, Hill) and hill.name == blocker.name)
    return blocker.kind == "crest" and any(shapely.Point(step).within(hill.contours[-1].geometry) for hill in hills)


def _margin(table: Table, ruling: Sighting) -> Iterator[str]:
    if ruling.close_call:
        tolerance = table.rules.section(SightRules).tolerance
        yield f"It is a close call: {tolerance:g} {table.length_unit} of tape error could change it."


def _rule(table: Table, ruling: Sighting, obstruction: Obstruction, waivers: Waivers) -> str:
    rules = table.rules.section(SightRules)
    blocker, decider = obstruction

    def value(setting: str) -> str:
        length = f"{getattr(rules, setting):g} {table.length_unit}"
        return f"{length}, a house rule" if setting in rules.house else length

    if ruling.visible:
        rule = "A target is seen if a line from the eye reaches any part of it. Touching does not block."
        if waivers.shared_building is not None:
            rule = "Two units in one building see each other (a house rule)."
        if waivers.seen_in is not None:
            rule = "A unit that is seen is never stopped from seeing back by what it stands in (a house rule)."
        if waivers.observers_own is not None:
            rule += (
                " Cover is the target's own: it gets none from the observer's hill if it is lower down,"
                f" or from what is nearer the observer (within {value('own_cover_reach')})."
            )
        return rule
    assert blocker is not None
    if decider == "crest":
        return (
            f"Troops see across a crest only if one is cresting it (within {value('crest_reach')}),"
            " or they are high enough to see over it."
        )
    if decider == "obscurant":
        return f"One can see into or out of {_a(blocker.kind)} (by {value('wood_depth')}), but never through it."
    if decider == "enclosure":
        return f"A unit sees and is seen only near the edge of its {blocker.kind} (within {value('building_depth')})."
    if decider == "party wall":
        return "Each building is its own, so a party wall blocks (a house rule)."
    return "A line is blocked where it passes through a solid, or down the seam between two."


def _a(kind: str) -> str:
    return f"an {kind}" if kind[0] in "aeiou" else f"a {kind}"

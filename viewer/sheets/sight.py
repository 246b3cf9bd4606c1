"""The page that settles a line of sight."""

import math

from crestline.rules.core.results import asked_of
from crestline.rules.core.words import percent
from crestline.rules.sight.result import Sighting
from crestline.terrain_models.table.internals import scale_of, units_by_name
from crestline.terrain_models.table.table import Table
from crestline.viewer.overlays.marks import Tone, is_searched
from crestline.viewer.profile.cut import profile_of
from crestline.viewer.profile.side_view import draw_profile, limits
from crestline.viewer.sheets.sheet import Box, Sheet, plain_sheet, sheet
from crestline.viewer.sheets.squads import squads_in_plan, who_sees_whom
from crestline.viewer.style.captions import shortened

SECTIONS = ("scale", "sight")
"""Those of a rule set that bear on sight."""

_MOST_EFFECTS = 5


@sheet.register
def _sighting(result: Sighting) -> Sheet:
    if type(asked_of(result).table) is not Table:
        return plain_sheet(result)
    headline = f"{shortened(result.observer)} {'can' if result.visible else 'cannot'} see {shortened(result.target)}"
    headline = (
        headline[0].upper() + headline[1:] if result.observer not in units_by_name(asked_of(result).table) else headline
    )
    tone: Tone = "clear" if result.visible else "blocked"
    table, words = asked_of(result).table, _after_headline(result, headline)
    figures = _game_figures(result) if is_searched(table) or result.pairs else _figures(result)
    note = "" if result.rule in words else f"The rule: {result.rule}"
    page = Sheet(result, headline, tone, text=words, note=note, figures=figures, sections=sections_for(table))
    if not result.pairs:
        page.plan((0, 0, 1, 0.66))
        _side_view(page, (0, 0.66, 1, 0.34), result)
    elif any(pair.visible for pair in result.pairs):
        squads_in_plan(page, (0, 0, 1, 0.64), result)
        who_sees_whom(page, (0, 0.64, 0.5, 0.36), result)
        _side_view(page, (0.5, 0.64, 0.5, 0.36), result)
    else:
        squads_in_plan(page, (0, 0, 1, 0.66), result)
        _side_view(page, (0, 0.66, 1, 0.34), result)
    return page


def sections_for(table: Table) -> tuple[str, ...]:
    """A skirmish game has no ground scale."""
    return ("sight",) if is_searched(table) else SECTIONS


def _after_headline(result: Sighting, headline: str) -> str:
    """The ruling's words, less a first sentence that the headline and the figures give."""
    distance = scale_of(asked_of(result).table).say(result.distance)
    for ending in (
        ". ",
        f", {distance} away. ",
        f", {distance} away at the nearest. ",
        f", {distance} away at the nearest.\n",
    ):
        if result.text.startswith(headline + ending):
            return result.text.removeprefix(headline + ending)
    return result.text


def _side_view(page: Sheet, box: Box, result: Sighting) -> None:
    profile = profile_of(result)
    table = asked_of(result).table
    right = 0 if is_searched(table) else 26 if table.length_unit == "in" else 36
    axes = page.panel("Side view", box, left=28, right=right, below=10)
    stretch = limits(result, profile, axes)
    scale = "true proportions" if stretch == 1 else f"heights × {stretch:g}"
    axes.set_title(f"{'the nearest pair' if result.pairs else 'along the line'}, {scale}", loc="right", size=7, pad=7)
    draw_profile(page.canvas(axes), result, profile)


def _game_figures(result: Sighting) -> list[tuple[str, str]]:
    figures = [("Distance", scale_of(asked_of(result).table).say(result.distance))]
    if result.visible:
        figures.append(("Fully visible", _answer(result.fully_visible)))
        figures += [(name.replace("_", " "), _effect(result, name)) for name in result.effects][:_MOST_EFFECTS]
    elif result.blocker:
        figures.append(
            ("Blocked by", "range limit" if result.blocker.kind == "range" else shortened(result.blocker.name))
        )
    return [*figures, ("Seen back", _answer(result.seen_back)), ("Close call", _answer(result.close_call))]


def _effect(result: Sighting, name: str) -> str:
    values = {pair.effects[name] for pair in result.pairs if pair.visible}
    return "for some" if len(values | {result.effects[name]}) > 1 else _answer(result.effects[name])


def _answer(value: bool | int) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def _figures(result: Sighting) -> list[tuple[str, str]]:
    table = asked_of(result).table
    say = scale_of(table).say
    figures = [("Range", say(result.range))]
    if result.visible:
        figures += [
            ("Target seen", "turret" if result.hull_down else percent(result.exposure)),
            ("Cover", result.cover),
            ("Chance to spot", percent(result.spot_chance)),
        ]
    elif result.blocker:
        figures += [
            ("Blocked by", result.blocker.kind),
            ("Blocked at", say(math.dist(result.line[0][:2], result.blocker.at[:2]))),
        ]
    if result.clearance is not None:
        figures.append(("Line clears by" if result.clearance >= 0 else "Line too low by", say(abs(result.clearance))))
    figures.append(("Seen back", "yes" if result.seen_back else "no"))
    return [*figures, ("Close call", "yes" if result.close_call else "no")]

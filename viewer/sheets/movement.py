"""The pages for a move, a route and a reach."""

import shapely

from crestline.rules.core.results import asked_of
from crestline.rules.movement import wording
from crestline.rules.movement.result import Move, Reach, Route, StoreyReach
from crestline.rules.policies.squads import units_called
from crestline.terrain_models.palette import AREA_TONES, TONES
from crestline.terrain_models.table.internals import scale_of
from crestline.viewer.overlays.marks import Tone, marks_of
from crestline.viewer.overlays.movement import UPSTAIRS, on_storey
from crestline.viewer.sheets.sheet import Sheet, sheet

_ROW_SHARE, _MOST_ROWS = 0.027, 12
_MOST_PANELS, _PANEL_SHARE = 3, 0.36


@sheet.register
def _move(result: Move) -> Sheet:
    if result.models:
        return _squad(result)
    scale = scale_of(asked_of(result).table)
    tone: Tone = "warning" if any(bridge.too_heavy_by for bridge in result.bridges) else "clear"
    figures = [("Length", scale.say(result.length)), ("Climbs", str(result.climbs))]
    figures.append(("First move ends", wording.stop_of(result, 0, scale)))
    if result.exposed_moves is not None:
        figures.append(("In enemy sight", wording.in_moves(result.exposed_moves)))
    if result.moves is None:
        headline = f"{result.unit} cannot {'get there' if isinstance(result, Route) else 'go that way'}"
        page = Sheet(result, headline, "blocked", text=result.reason)
    else:
        text = " ".join([result.text.partition("\n")[0], *wording.hazards(result, scale)])
        page = Sheet(result, f"{wording.in_moves(result.moves)} for {result.unit}", tone, text=text, figures=figures)

    rows = min(max(len(result.legs), len(result.seen_by)), _MOST_ROWS)
    below = 0.08 + rows * _ROW_SHARE if rows else 0
    key = [(TONES["info"], "A move ends"), *([(TONES["warning"], "First seen")] if result.seen_by else [])]
    if any(leg.going == "floor" or (leg.rise and leg.z) for leg in result.legs):
        key.append((TONES[UPSTAIRS], "Above the ground"))
    page.plan((0, 0, 1, 1 - below), key=key if result.legs else ())
    width = 0.56 if result.seen_by else 1
    if result.legs:
        legs = [(wording.going_of(leg), wording.length_of(leg, scale), f"{leg.moves:.2f}") for leg in result.legs]
        page.rows("Legs", (0, 1 - below, width, below), ("Going", "Length", "Moves"), legs)
    if result.seen_by:
        sights = [(first.enemy, wording.point(first.at), f"{first.moves:.2f}") for first in result.seen_by]
        page.rows("First seen", (width, 1 - below, 1 - width, below), ("By", "At", "After moves"), sights)
    return page


def _squad(result: Move) -> Sheet:
    scale = scale_of(asked_of(result).table)
    if result.moves is None:
        page = Sheet(result, f"{result.unit} cannot all go there", "blocked", text=result.reason)
    else:
        headline, *lines = result.text.splitlines()
        text = headline if result.coherent is None else f"{headline} {lines[-1]}"
        tone: Tone = "warning" if result.coherent is False else "clear"
        page = Sheet(result, f"{wording.in_moves(result.moves)} for {result.unit}", tone, text=text)
    below = 0.08 + min(len(result.models), _MOST_ROWS) * _ROW_SHARE
    key = [(TONES["info"], "After the first move"), (TONES["shade"], "At the end")]
    page.plan((0, 0, 1, 1 - below), key=key)
    rows = [
        (way.unit, wording.stop_of(way, 0, scale), scale.say(way.length), f"{way.moves:.2f}" if way.possible else "–")
        for way in result.models
    ]
    page.rows("Models", (0, 1 - below, 1, below), ("Model", "First move ends", "Length", "Moves"), rows)
    return page


@sheet.register
def _reach(result: Reach) -> Sheet:
    table = asked_of(result).table
    profile, say = units_called(table, result.unit)[0].profile, scale_of(table).say
    figures = [
        ("Road move", say(profile.road or 0)),
        ("Cross-country move", say(profile.cross_country or 0)),
        ("Furthest", say(result.furthest)),
        ("Area", f"{result.area:,.0f} {table.length_unit}²"),
    ]
    page = Sheet(result, f"Where {result.unit} can get to in {wording.in_moves(result.moves)}", figures=figures)
    upper = [storey for storey in result.storeys if storey.z is not None]
    if 1 < len(upper) <= _MOST_PANELS:
        _storey_by_storey(page, result, upper)
        return page
    below = 0.08 + min(len(result.storeys), _MOST_ROWS) * _ROW_SHARE if result.storeys else 0
    key = [(TONES["info"], "On the ground"), (AREA_TONES[UPSTAIRS], "Above it")] if result.storeys else []
    page.plan((0, 0, 1, 1 - below), key=key)
    if result.storeys:
        rows = [
            (", ".join(storey.names) or "The ground", say(storey.z) if storey.z else "", f"{storey.area:,.0f}")
            for storey in reversed(result.storeys)
        ]
        page.rows("Storeys", (0, 1 - below, 1, below), ("On", "Height", f"Area, {table.length_unit}²"), rows)
    return page


def _storey_by_storey(page: Sheet, result: Reach, upper: list[StoreyReach]) -> None:
    """Floors that lie one over another would hide each other, so each has a plan of its own."""
    scale = scale_of(asked_of(result).table)
    on_ground = [mark for mark in marks_of(result) if mark.tone != UPSTAIRS]
    page.plan((0, 0, 1, 1 - _PANEL_SHARE), marks=on_ground, around=result.polygon, title="On the ground")
    around = shapely.union_all([storey.rings[-1] for storey in upper])
    for number, storey in enumerate(upper):
        box = (number / len(upper), 1 - _PANEL_SHARE, 1 / len(upper), _PANEL_SHARE)
        marks = on_storey(storey, scale)
        page.plan(box, marks=marks, around=around, featured=(), title=f"At a height of {scale.say(storey.z or 0)}")

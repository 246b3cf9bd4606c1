"""The pages for a move, a route and a reach."""

from crestline.rules.core.results import asked_of
from crestline.rules.movement import wording
from crestline.rules.movement.result import Move, Reach, Route
from crestline.terrain_models.palette import TONES
from crestline.terrain_models.table.internals import scale_of
from crestline.viewer.overlays.marks import Tone
from crestline.viewer.sheets.sheet import Sheet, sheet

_ROW_SHARE, _MOST_ROWS = 0.027, 12


@sheet.register
def _move(result: Move) -> Sheet:
    scale = scale_of(asked_of(result).table)
    tone: Tone = "warning" if any(bridge.too_heavy_by for bridge in result.bridges) else "clear"
    figures = [("Length", scale.say(result.length)), ("Climbs", str(result.climbs))]
    figures.append(("First move ends", wording.point(result.stop)))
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
    page.plan((0, 0, 1, 1 - below), key=key if result.legs else ())
    width = 0.56 if result.seen_by else 1
    if result.legs:
        legs = [
            (
                wording.going_of(leg),
                "" if leg.going in wording.UPRIGHT_LEGS else scale.say(leg.length),
                f"{leg.moves:.2f}",
            )
            for leg in result.legs
        ]
        page.rows("Legs", (0, 1 - below, width, below), ("Going", "Length", "Moves"), legs)
    if result.seen_by:
        sights = [(first.enemy, wording.point(first.at), f"{first.moves:.2f}") for first in result.seen_by]
        page.rows("First seen", (width, 1 - below, 1 - width, below), ("By", "At", "After moves"), sights)
    return page


@sheet.register
def _reach(result: Reach) -> Sheet:
    table = asked_of(result).table
    profile, say = table.unit(result.unit).profile, scale_of(table).say
    figures = [
        ("Road move", say(profile.road or 0)),
        ("Cross-country move", say(profile.cross_country or 0)),
        ("Furthest", say(result.furthest)),
        ("Area", f"{result.area:,.0f} {table.length_unit}²"),
    ]
    page = Sheet(result, f"Where {result.unit} can get to in {wording.in_moves(result.moves)}", figures=figures)
    page.plan()
    return page

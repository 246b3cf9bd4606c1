"""The page that settles a line of sight."""

import math

from crestline.rules.core.results import asked_of
from crestline.rules.core.words import percent
from crestline.rules.sight.result import Sighting
from crestline.terrain_models.table.internals import scale_of, units_by_name
from crestline.terrain_models.table.table import Table
from crestline.viewer.overlays.marks import Tone
from crestline.viewer.profile.cut import profile_of
from crestline.viewer.profile.side_view import draw_profile, limits
from crestline.viewer.sheets.sheet import Sheet, plain_sheet, sheet
from crestline.viewer.style.captions import shortened

SECTIONS = ("scale", "sight")
"""Those of a rule set that bear on sight."""


@sheet.register
def _sighting(result: Sighting) -> Sheet:
    if type(asked_of(result).table) is not Table:
        return plain_sheet(result)
    headline = f"{shortened(result.observer)} {'can' if result.visible else 'cannot'} see {shortened(result.target)}"
    headline = (
        headline[0].upper() + headline[1:] if result.observer not in units_by_name(asked_of(result).table) else headline
    )
    words = result.text.removeprefix(f"{headline}. ")
    tone: Tone = "clear" if result.visible else "blocked"
    page = Sheet(
        result, headline, tone, text=words, note=f"The rule: {result.rule}", figures=_figures(result), sections=SECTIONS
    )
    page.plan((0, 0, 1, 0.66))
    profile = profile_of(result)
    axes = page.panel(
        "Side view",
        (0, 0.66, 1, 0.34),
        left=28,
        right=26 if asked_of(result).table.length_unit == "in" else 36,
        below=10,
    )
    stretch = limits(result, profile, axes)
    scale = "true proportions" if stretch == 1 else f"heights × {stretch:g}"
    axes.set_title(f"along the line, {scale}", loc="right", size=7, pad=7)
    draw_profile(page.canvas(axes), result, profile)
    return page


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

"""The pages for a morale check and a volley."""

from crestline.rules.core.words import counted, percent, signed
from crestline.rules.fire.phrases import score
from crestline.rules.fire.results import MoraleCheck, Volley
from crestline.terrain_models import palette
from crestline.viewer.overlays.fire import COVER_TONES
from crestline.viewer.overlays.marks import Tone
from crestline.viewer.sheets.sheet import Sheet, sheet


@sheet.register
def _morale(result: MoraleCheck) -> Sheet:
    tone: Tone = "clear" if result.pass_chance == 1 else "warning" if result.pass_chance else "blocked"
    headline = f"{percent(result.pass_chance)} to pass"
    if result.passed is not None:
        headline, tone = ("Passed", "clear") if result.passed else ("Failed", "blocked")
    first, *_, last = result.text.splitlines()
    figures = [
        ("Members", str(len(result.units))),
        ("Modifier", signed(result.modifier)),
        ("Needs", score(result.needs, 6)),
    ]
    page = Sheet(result, headline, tone, text=f"{first} {last}", figures=figures)
    share = 0.92 - 0.028 * len(result.modifiers)
    key = [
        (palette.AREA_TONES[tone], f"{cover} cover" if cover != "open" else cover)
        for cover, tone in COVER_TONES.items()
    ]
    key.append((palette.lighter(palette.TONES["info"], 0.7), "control"))
    page.plan((0, 0, 1, share), featured=[result.leader], key=key)
    rows = [(modifier.rule, signed(modifier.value), modifier.reason) for modifier in result.modifiers]
    page.rows("Modifiers", (0, share, 1, 1 - share), ("Rule", "Adds", "Why"), rows)
    return page


@sheet.register
def _volley(result: Volley) -> Sheet:
    if result.hit_chance is None or result.if_hit is None:
        page = Sheet(result, f"No volley at {result.target}", "blocked", text=result.text.removeprefix("No volley. "))
    else:
        figures = [
            ("With sight", counted(len(result.counted), "tank")),
            ("To hit", percent(result.hit_chance)),
            ("Then destroyed", percent(result.if_hit.destroyed_chance)),
            ("Another marker", percent(result.if_hit.another_marker_chance)),
            ("Recovered", percent(result.if_hit.recovered_chance)),
        ]
        page = Sheet(result, f"{percent(result.hit_chance)} to hit {result.target}", "clear", figures=figures)
    key = [(palette.TONES["clear"], "counts"), (palette.TONES["blocked"], "no sight")]
    page.plan(featured=[*result.counted, result.target], key=key)
    return page

"""The page for a shot: the plan, the hull under the protractor, and the rose of every facing."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
import shapely

from crestline.geometry.primitives.outlines import heading
from crestline.rules.core.results import asked_of
from crestline.rules.core.words import percent, signed
from crestline.rules.fire.bands import band_name, band_words
from crestline.rules.fire.phrases import score
from crestline.rules.fire.results import Shot
from crestline.rules.fire.settings import FireRules
from crestline.terrain_models import palette
from crestline.terrain_models.table.internals import scale_of
from crestline.terrain_models.table.units import Unit
from crestline.viewer.plan.canvas import Canvas
from crestline.viewer.sheets.instruments import arc, draw_protractor
from crestline.viewer.sheets.sheet import Box, Sheet, sheet
from crestline.viewer.style.lettering import halo

_OUTWARD = {"front": 0, "right": 90, "rear": 180, "left": 270}
_SAFE, _RISKY, _DEADLY = palette.TONES["clear"], palette.RISKY, palette.TONES["blocked"]


@sheet.register
def _shot(result: Shot) -> Sheet:
    page = _page(result)
    if result.face is not None:
        page.plan((0, 0, 1, 0.45))
        _hull(page, result, (0, 0.45, 0.5, 0.55) if result.rose else (0, 0.45, 1, 0.55))
        if result.rose:
            _rose(page, result, (0.5, 0.45, 0.5, 0.55))
    elif result.possible:
        page.plan((0, 0, 1, 0.8))
        _bands(page, result, (0, 0.8, 1, 0.2))
    else:
        page.plan()
    return page


def _page(result: Shot) -> Sheet:
    figures = [("Range", scale_of(asked_of(result).table).say(result.range))]
    if result.face is not None:
        figures += [("Face", result.face), ("Angle", f"{result.angle:g}°")]
    if result.hit_chance is None or result.kill_chance is None:
        headline = f"No shot at {result.target}"
        return Sheet(result, headline, "blocked", text=result.reason, figures=figures)
    spot = ("To spot", percent(result.spot_chance))
    if result.face is None:
        figures += [("Cover", result.cover), spot, ("Needs", score(result.to_hit, 6))]
        return Sheet(result, f"{percent(result.kill_chance)} to hit {result.target}", "clear", figures=figures)
    modifier = f" {signed(result.angle_modifier)}" if result.angle_modifier else ""
    figures += [("Strike", f"{result.strike}{modifier}"), ("Defence", str(result.defence)), spot]
    figures += [("To hit", percent(result.hit_chance)), ("If hit", percent(result.penetrate_chance or 0))]
    note = f"Angle of fall {result.angle_of_fall:g}°. " if result.angle_of_fall else ""
    if result.best_facing is not None and (least := min(p.kill_chance for p in result.rose)) < result.kill_chance:
        note += f"Turned to face {result.best_facing:.0f}°, {result.target} would be destroyed on {percent(least)}."
    headline = f"{percent(result.kill_chance)} to destroy {result.target}"
    text = result.text.partition(f"{percent(result.kill_chance)}. ")[2]
    return Sheet(result, headline, "clear", text=text, note=note, figures=figures)


def _square(
    page: Sheet, title: str, box: Box, centre: tuple[float, float], half: float, key: Sequence[tuple[str, str]] = ()
) -> Canvas:
    """A bare panel with north up, showing at least `half` each way from a centre."""
    axes = page.panel(title, box, key=key)
    across, down = half * np.array(axes.bbox.size) / min(axes.bbox.size)
    axes.set(xlim=(centre[0] - across, centre[0] + across), ylim=(centre[1] - down, centre[1] + down))
    axes.set_axis_off()
    return page.canvas(axes)


def _bearing(result: Shot, target: Unit) -> float:
    """Of the firer, from the target."""
    return math.degrees(math.atan2(result.line[0][0] - target.at[0], result.line[0][1] - target.at[1]))


def _hull(page: Sheet, result: Shot, box: Box) -> None:
    assert result.face is not None
    assert result.impact is not None
    target, impact = page.table.unit(result.target), np.array(result.impact)
    bearing, radius = _bearing(result, target), 0.8 * max(target.size[:2])
    normal = bearing if target.is_round else target.facing + _OUTWARD[result.face]
    start = impact + np.multiply(heading(bearing), 1.25 * radius)
    drawn = shapely.MultiPoint(
        [*arc(impact, radius, normal - 90, normal + 90), start, *target.geometry.exterior.coords]
    )
    low, high = np.reshape(drawn.bounds, (2, 2))
    canvas = _square(page, "Angle of impact, north up", box, tuple((low + high) / 2), 0.6 * max(high - low))
    draw_protractor(canvas, page.table.rules.section(FireRules), impact, normal, radius)
    _body(canvas, target, palette.side_colours(unit.side for unit in page.table.units)[target.side])
    arrow = {"arrowstyle": "-|>", "color": palette.INK, "lw": 1.6, "shrinkA": 0, "shrinkB": 0, "mutation_scale": 13}
    canvas.axes.annotate("", tuple(impact), tuple(start), arrowprops=arrow, zorder=9)
    canvas.line([result.impact, target.at], palette.PAPER, 0.9, ls=(0, (2, 2)), zorder=9)
    canvas.dots(target.at, palette.INK, 4, zorder=9)
    off_normal = (bearing - normal + 180) % 360 - 180
    sweep = arc(impact, 0.3 * radius, normal + off_normal, normal + math.copysign(90, off_normal))
    canvas.line(sweep, palette.INK, 1.3, zorder=9)
    canvas.keep_clear(shapely.LineString([impact, start]))
    canvas.keep_clear(shapely.Polygon(arc(impact, radius, normal - 90, normal + 90)))
    canvas.label(f"{result.angle:g}°", start, palette.INK, gap=1)


def _body(canvas: Canvas, unit: Unit, colour: str) -> None:
    hull, *turrets = unit.prisms
    canvas.fill(hull.geometry, colour, palette.darker(colour), 1, zorder=5)
    for turret in turrets:
        canvas.fill(turret.geometry, palette.lighter(colour), palette.darker(colour), zorder=6)
    for word, share in (("FRONT", 0.38), ("REAR", -0.38)):
        x, y = unit.at + np.multiply(heading(unit.facing), share * unit.size[0])
        style: dict[str, Any] = {"ha": "center", "va": "center", "rotation": (90 - unit.facing) % 180 - 90, "zorder": 7}
        canvas.axes.text(x, y, word, size=6, color=palette.PAPER, weight="bold", **style)
    canvas.keep_clear(hull.geometry)


def _rose(page: Sheet, result: Shot, box: Box) -> None:
    """A petal points the way that the target would face, and is as long as its chance of being destroyed."""
    target = page.table.unit(result.target)
    chances = sorted({petal.kill_chance for petal in result.rose})
    tones = {odds: _danger_colour(odds, chances[0], chances[-1]) for odds in chances}
    key = [(colour, percent(odds)) for odds, colour in tones.items()] if len(tones) <= 3 else []
    canvas = _square(page, "Destroyed, by facing", box, (0, 0), 1.32, key)
    for petal in result.rose:
        span = (petal.end - petal.start) % 360 or 360
        tone, length = tones[petal.kill_chance], 0.93 * petal.kill_chance / (chances[-1] or 1)
        for radius, paleness in ((1, 0.1), (0.93, 0.82), (length, 0.35)):
            wedge = shapely.Polygon([(0, 0), *arc((0, 0), radius, petal.start, petal.start + span)])
            canvas.fill(wedge, palette.lighter(tone, paleness), palette.PAPER, 0.7, zorder=2)
        if span >= 15:
            middle = petal.start + span / 2
            x, y = np.multiply(heading(middle), 0.77)
            style: dict[str, Any] = {
                "ha": "center",
                "va": "center",
                "rotation": (180 - middle) % 180 - 90 if span < 25 else 0,
            }
            canvas.axes.text(x, y, percent(petal.kill_chance), size=7, path_effects=halo(), zorder=10, **style)
    for turn, letter in enumerate("NESW"):
        x, y = np.multiply(heading(90 * turn), 1.08)
        canvas.axes.text(x, y, letter, size=7, color=palette.MUTED, ha="center", va="center")
        canvas.keep_clear(shapely.Point(x, y), 4)
    canvas.keep_clear(shapely.Point(0, 0).buffer(1))
    _pointer(canvas, target.facing, palette.INK, f"now {target.facing:g}°")
    if result.best_facing is not None and result.best_facing != target.facing:
        _pointer(canvas, result.best_facing, palette.darker(_SAFE, 0.15), f"best {result.best_facing:.0f}°")
    firer = np.array(heading(_bearing(result, target)))
    canvas.dots(firer, palette.MUTED, 7, zorder=9)
    canvas.label(result.firer, firer, palette.MUTED, "name", gap=6)


def _danger_colour(odds: float, least: float, most: float) -> str:
    danger = (odds - least) / (most - least) if most > least else 0.5
    return palette.mixed(_SAFE, _RISKY, 2 * danger) if danger < 0.5 else palette.mixed(_RISKY, _DEADLY, 2 * danger - 1)


def _pointer(canvas: Canvas, facing: float, colour: str, label: str) -> None:
    way = np.array(heading(facing))
    arrow = {"arrowstyle": "-|>", "color": colour, "lw": 1.6, "shrinkA": 0, "shrinkB": 0, "path_effects": halo(3)}
    canvas.axes.annotate("", tuple(0.62 * way), (0, 0), arrowprops=arrow, zorder=9)
    canvas.line([0.93 * way, 1.04 * way], colour, 1.6, zorder=9)
    canvas.label(label, 1.04 * way, colour, gap=2)


def _bands(page: Sheet, result: Shot, box: Box) -> None:
    bands = page.table.rules.section(FireRules).small_arm[result.weapon or ""]
    rows = []
    for number, band in enumerate(bands):
        here = result.cover if band_name(page.table, bands, number) == result.band else None
        needs = {"open": band.open, "soft": band.soft, "hard": band.hard}
        cells = [score(die, 6) + ("  ◀ this shot" if cover == here else "") for cover, die in needs.items()]
        rows.append([band_words(page.table, bands, number), *cells])
    page.rows(f"The die that a {result.weapon} needs", box, ("Band", "In the open", "Soft cover", "Hard cover"), rows)

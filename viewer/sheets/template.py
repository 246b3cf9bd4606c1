"""The page for a template: where it lies, a close view with its die faces, and who is under it."""

from collections.abc import Iterator

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import Shape
from crestline.rules.core.results import asked_of
from crestline.rules.core.words import counted, listed, percent
from crestline.rules.fire.patterns import TemplateRules
from crestline.rules.fire.phrases import faces_words
from crestline.rules.fire.results import TemplateRuling
from crestline.terrain_models import palette
from crestline.terrain_models.table.internals import scale_of, units_by_name
from crestline.viewer.overlays.fire import line_of_fire, section_tone, spared
from crestline.viewer.overlays.marks import Area, Mark, Polyline, units_named
from crestline.viewer.plan.whole import draw_plan
from crestline.viewer.sheets.instruments import clearest_spot, draw_dice
from crestline.viewer.sheets.sheet import Box, Sheet, sheet

_HEADS = ("Under it", "Side", "Die faces", "Covered", "Band", "Lost", "Immobilised")


@sheet.register
def _template(result: TemplateRuling) -> Sheet:
    page = _page(result)
    if result.aim is None:
        page.plan(whole=True)
        return page
    rows = list(_rows(result))
    share = 1 - min(0.4, 0.085 + 0.029 * len(rows)) if rows else 1
    whole = shapely.union_all([result.safe_ring, *(section.geometry for section in result.sections)])
    marks: list[Mark] = [Area(s.geometry, section_tone(result, s), strength=0.22) for s in result.sections]
    marks += [*line_of_fire(result), *([Area(result.safe_ring, "info", strength=0.06)] if result.safe_ring else [])]
    is_cone = page.table.rules.section(TemplateRules).kind[result.kind].from_firer
    _close_view(page, result, (0, 0, 1 if is_cone else 0.62, share), whole, [*marks, *spared(result)])
    if not is_cone:
        page.plan((0.62, 0, 0.38, share), marks=[*marks, *_observation(result)], title="On the table")
    if rows:
        guns = f"Odds for all {result.guns} guns" if result.guns > 1 else "Odds"
        page.rows(guns + (", as rolled" if result.roll else ""), (0, share, 1, 1 - share), _HEADS, rows)
    return page


def _page(result: TemplateRuling) -> Sheet:
    if not result.possible:
        return Sheet(result, f"No {result.kind}", "blocked", text=result.reason)
    lines = [line for line in result.text.splitlines() if not line.startswith(("  ", "Expected losses"))]
    notes = [line for line in lines if line.startswith("House rule")]
    figures = [("Range", scale_of(asked_of(result).table).say(result.range or 0))]
    figures += [("Guns", str(result.guns))] if result.guns > 1 else []
    figures += (
        [("Enemies", str(len(result.caught) - len(result.friends))), ("Friends", str(len(result.friends)))]
        if result.friends
        else []
    )
    figures += [("To range in", percent(result.ranging_chance))] if result.ranging_chance and not result.roll else []
    figures += [(f"Expected losses, {side}", f"{n:.2f}") for side, n in list(result.expected_losses.items())[:4]]
    who = counted(len(result.caught), "unit") if result.caught else "nobody"
    unharmed = len(result.sheltered.keys() - result.caught.keys())
    outcome = f"{len(result.caught)} caught, {unharmed} sheltered" if unharmed else f"{who} under it"
    return Sheet(
        result,
        f"{result.kind.capitalize()}: {outcome}",
        "warning" if result.warning else "info",
        text=" ".join(line for line in lines if line not in notes),
        note=" ".join(notes),
        figures=figures,
    )


def _observation(result: TemplateRuling) -> list[Mark]:
    observer = units_by_name(asked_of(result).table).get(result.observer or "")
    return [Polyline((observer.at, result.aim), "info", dashed=True)] if observer and result.aim else []


def _close_view(page: Sheet, result: TemplateRuling, box: Box, whole: Shape, marks: list[Mark]) -> None:
    table = page.table
    beyond = [result.out_of_range] if result.out_of_range else []
    under = [table.unit(name).geometry for name in (*result.caught, *result.masked, *result.sheltered, *beyond)]
    axes = page.panel("The template", box, left=14, below=10)
    low, high = np.reshape(shapely.GeometryCollection([whole, *under]).bounds, (2, 2))
    shape = np.array(axes.bbox.size)
    room_for_labels = scale_of(table).from_inches(3.5 if result.sheltered else 1)
    half = shape * max((high - low + room_for_labels + 0.15 * max(high - low)) / shape) / 2
    west, south, east, north = np.concatenate([(low + high) / 2 - half, (low + high) / 2 + half])
    featured = [*result.caught, *result.sheltered, *(unit.name for unit in units_named(result))]
    plan = draw_plan(axes, table, marks, window=(west, south, east, north), featured=featured)
    aim = shapely.Point(result.aim).buffer(7 * plan.point)
    for section in result.sections:
        colour = palette.darker(palette.AREA_TONES[section_tone(result, section)], 0.15)
        plan.fill(section.geometry, None, colour, 1.1, zorder=8)
        if len(section.faces) < 6:
            smaller = [s.geometry for s in result.sections if len(s.faces) > len(section.faces) and len(s.faces) < 6]
            draw_dice(
                plan, section.faces, clearest_spot(section.geometry, [aim, *smaller, *under]), 15 * plan.point, colour
            )
    plan.dots(result.aim or (), palette.INK, 9, "+", mec=palette.INK, mew=1.2, zorder=13)
    plan.finish()


def _rows(result: TemplateRuling) -> Iterator[tuple[str, ...]]:
    for name, unit in result.caught.items():
        odds = (
            "no values" if n is None else percent(n) for n in (unit.salvo_loss_chance, unit.salvo_immobilise_chance)
        )
        side = (unit.side or "") + (" (friend)" if name in result.friends else "")
        band = ", ".join(filter(None, (unit.band, unit.cover))) or "–"
        yield (name, side, faces_words(unit.faces), percent(unit.overlap), band, *odds)
    for name, figure in result.sheltered.items():
        side = asked_of(result).table.unit(name).side or ""
        yield (name, side, faces_words(figure.faces), "sheltered", f"by {listed(figure.by)}", "–", "–")
    for name, bridge in result.bridges.items():
        odds = (
            f"{words} {percent(n)}"
            for words, n in (("out", bridge.ends_as["out"]), ("damaged", bridge.salvo_damage_chance))
        )
        yield (name, f"class {bridge.bridge_class}", faces_words(bridge.faces), "–", "–", *odds)

"""The pages of questions about the whole table: a map, a key, and a few figures."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import shapely
from matplotlib.colors import to_rgba_array

from crestline.geometry.primitives.lattice import Bools, Ints
from crestline.rules.core.results import Result, asked_of
from crestline.rules.core.words import percent
from crestline.rules.sight.hull_down import HullDown
from crestline.rules.sight.viewshed import DeadGround, LeastHeight, Viewshed
from crestline.terrain_models.palette import AREA_TONES, GROUND, HIDING_RAMP, INK, MUTED, TONES, WATCHED_RAMP, mixed
from crestline.terrain_models.table.internals import scale_of, units_by_name
from crestline.terrain_models.table.table import Table
from crestline.viewer.overlays.marks import Area, Mark, marks_of, without_labels
from crestline.viewer.overlays.viewshed import DEAD, MODEL_IN_SIGHT, eye_pin, nearest_place
from crestline.viewer.plan.base import AREAS, Plan
from crestline.viewer.sheets.sheet import Box, Sheet, sheet
from crestline.viewer.sheets.sight import SECTIONS, sections_for
from crestline.viewer.style.captions import shortened

_SHADED = mixed(GROUND, TONES["shade"], DEAD)
_HEIGHT_INCHES = (0.5, 1, 1.5, 3)
_WASH = 0.58
_MANY_OBSERVERS = 16
_MODEL_NOTE = "Each place is that of the centre of its base, standing on the ground."
_NO_ROOM = "No room for its base"
_MOST_PIXELS, _MOST_PATCHES = 1500, 8


@sheet.register
def _viewshed(result: Viewshed) -> Sheet:
    if result.has_room is not None:
        return _model_viewshed(result, result.has_room)
    table = asked_of(result).table
    say = scale_of(table).say
    figures = [
        ("In sight", percent(result.share)),
        ("Dead ground", percent(1 - result.share)),
        ("Eye above the table", say(result.eye[2])),
        ("Target's height", say(result.target_height)),
        ("Cell", say(result.cell)),
    ]
    page = Sheet(result, f"What {shortened(result.observer)} sees", figures=figures, sections=SECTIONS)
    above, below = _halves(table)
    page.plan(above, marks=_unlabelled(result), whole=True, key=[(GROUND, "in sight"), (_SHADED, "dead ground")])
    others = [unit for unit in table.units if result.observer not in (unit.name, unit.squad)]
    seen = [bool(result.visible[_cell(unit.at, result.cell, result.visible.shape)]) for unit in others]
    rows = [
        (unit.name, unit.side or "", say(math.dist(unit.at, result.eye[:2])), "in sight" if shows else "dead ground")
        for unit, shows in zip(others, seen, strict=True)
    ]
    if rows:
        title = f"Where the units stand, for a target {say(result.target_height)} tall"
        page.rows(title, below, ("Unit", "Side", "Range", "Its place is"), rows)
    return page


def _model_viewshed(result: Viewshed, has_room: Bools) -> Sheet:
    table = asked_of(result).table
    headline = f"Where {shortened(result.observer)} would see {_model(result)}"
    page = Sheet(result, headline, note=_MODEL_NOTE, sections=sections_for(table))
    above, below = _halves(table)
    page.plan(above, marks=_unlabelled(result), whole=True)
    bands = np.where(has_room, ~result.visible, 2)
    _shares(
        page,
        below,
        bands,
        ("In sight", "Unseen", _NO_ROOM),
        [mixed(GROUND, AREA_TONES["clear"], MODEL_IN_SIGHT), _SHADED, GROUND],
    )
    return page


def _model(result: Viewshed | DeadGround) -> str:
    name = shortened(result.model or "")
    return name if result.model in units_by_name(asked_of(result).table) else f"the {name} model"


@sheet.register
def _dead_ground(result: DeadGround) -> Sheet:
    table = asked_of(result).table
    counts, words = _watched_bands(result)
    figures = [
        ("Dead ground", percent(result.share)),
        ("Seen by one only", percent(float((result.seen_by == 1).mean()))),
        ("Seen by more", percent(float((result.seen_by > 1).mean()))),
        ("Observers", f"{len(result.observers):,}"),
        ("Target's height", scale_of(table).say(result.target_height)),
    ]
    colours, bands = [_SHADED, *_washed(WATCHED_RAMP)], counts
    headline, note = f"Dead ground to {shortened(result.side)}", ""
    if result.has_room is not None:
        headline, note = f"Where {_model(result)} could hide from {shortened(result.side)}", _MODEL_NOTE
        bands = np.where(result.has_room, counts, len(words))
        words, colours = [*words, _NO_ROOM], [*colours, GROUND]
    note = f"{note} {_lookouts_note(table, result.observers)}".strip()
    page = Sheet(result, headline, note=note, figures=figures, sections=sections_for(table))
    above, below = _halves(table)
    _wash(page.plan(above, marks=_unlabelled(result), whole=True), counts, result.cell, WATCHED_RAMP)
    _shares(page, below, bands, words, colours)
    return page


def _watched_bands(result: DeadGround) -> tuple[Ints, list[str]]:
    """Each cell's band, and the words for each band. With many observers, such as a zone's, the bands are wider."""
    count = len(result.observers)
    firsts = [1, 2, 3, 4] if count < _MANY_OBSERVERS else [1, count // 8, count // 4, count // 2]
    spans = [f"{first}" if end == first + 1 else f"{first} to {end - 1}" for first, end in pairwise(firsts)]
    words = ["Dead ground", *(f"Seen by {span}" for span in spans), f"Seen by {firsts[-1]} or more"]
    return np.digitize(result.seen_by, firsts), words


def _lookouts_note(table: Table, observers: Sequence[str]) -> str:
    unmarked = set(observers) - units_by_name(table).keys()
    return "Dark dots mark the places that are looked from." if len(unmarked) > 1 else ""


@sheet.register
def _least_height(result: LeastHeight) -> Sheet:
    table = asked_of(result).table
    limits = [scale_of(table).from_inches(inches) for inches in _HEIGHT_INCHES]
    bands = np.digitize(result.heights, [0, *limits, np.finfo(float).max], right=True)
    page = Sheet(result, f"How tall to be seen by {shortened(result.observer)}", sections=SECTIONS)
    above, below = _halves(table)
    plan = page.plan(above, marks=eye_pin(table, result.observer, result.eye), whole=True)
    _wash(plan, bands, result.cell, HIDING_RAMP)
    heights = (f"Shows by {scale_of(table).say(limit)}" for limit in limits)
    words = ["The ground shows", *heights, "Shows if taller still", "Nothing shows"]
    _shares(page, below, bands, words, [GROUND, *_washed(HIDING_RAMP)])
    return page


@sheet.register
def _hull_down(result: HullDown) -> Sheet:
    table = asked_of(result).table
    tank, place, say = table.unit(result.unit), nearest_place(result), scale_of(table).say
    figures = [
        ("Share of the table", percent(result.share)),
        ("Nearest place", say(math.dist(place, tank.at)) if place else "none"),
        ("Hull's height", say(tank.hull_height or 0)),
        ("Turret's top", say(tank.size[2])),
        ("Cell", say(result.cell)),
    ]
    headline = f"Where {shortened(result.unit)} is hull-down to {shortened(result.enemy)}"
    note = _lookouts_note(table, result.enemies)
    page = Sheet(result, headline, "info" if place else "blocked", note=note, figures=figures, sections=SECTIONS)
    above, below = _halves(table)
    is_lone = len(result.eyes) == 1
    meaning = "its centre here, facing the enemy" if is_lone else "its centre here, facing each enemy"
    page.plan(above, whole=True, key=[(mixed(GROUND, AREA_TONES["warning"], 0.7), meaning)])
    if place:
        enemy = shortened(result.enemy) if is_lone else "the nearest enemy"
        heads = ("Near", f"From {shortened(tank.name)}", f"From {enemy}", "Area")
        page.rows("The largest patches", below, heads, _patches(result, tank.at))
    return page


def _patches(result: HullDown, start: tuple[float, float]) -> list[tuple[str, ...]]:
    scale = scale_of(asked_of(result).table)
    rows: list[tuple[str, ...]] = []
    for patch in sorted(shapely.get_parts(result.polygon), key=lambda patch: -patch.area)[:_MOST_PATCHES]:
        x, y = patch.representative_point().coords[0]
        to_enemy = min(math.dist((x, y), eye[:2]) for eye in result.eyes)
        ranges = scale.say(math.dist((x, y), start)), scale.say(to_enemy)
        rows.append((f"{x:.1f}, {y:.1f}", *ranges, f"{patch.area:,.1f} {scale.name}²"))
    return rows


def _halves(table: Table) -> tuple[Box, Box]:
    share = min(0.72, 0.06 + 0.82 * table.size[1] / table.size[0])
    return (0, 0, 1, share), (0, share, 1, 1 - share)


def _cell(at: tuple[float, float], cell: float, shape: tuple[int, ...]) -> tuple[int, int]:
    return min(int(at[1] / cell), shape[0] - 1), min(int(at[0] / cell), shape[1] - 1)


def _unlabelled(result: Result) -> list[Mark]:
    """The marks, without the labels that the key makes needless."""
    return without_labels(marks_of(result), Area)


def _washed(colours: Sequence[str]) -> list[str]:
    return [mixed(GROUND, colour, _WASH) for colour in colours]


def _shares(page: Sheet, box: Box, bands: Ints, words: Sequence[str], colours: Sequence[str]) -> None:
    """The key, as a bar for each band."""
    shares = np.bincount(bands.ravel(), minlength=len(words)) / bands.size
    axes = page.panel("Key, and share of the table", box, left=92)
    bars = axes.barh(words, shares, height=0.72, color=colours, edgecolor=MUTED, lw=0.4)
    axes.bar_label(bars, [percent(share) for share in shares], padding=4)
    axes.set(xticks=[], xlim=(0, shares.max() * 1.15), ylim=(max(len(words), 7) - 0.5, -0.5))
    axes.tick_params(length=0, labelcolor=INK)
    axes.spines[:].set_visible(False)


def _wash(plan: Plan, bands: Ints, cell: float, colours: Sequence[str]) -> None:
    """Tint each cell by its band, leaving band 0 plain. A grid finer than the page is sampled."""
    palette = (to_rgba_array(["none", *colours], _WASH) * 255).astype(np.uint8)
    skip = math.ceil(max(bands.shape) / _MOST_PIXELS)
    extent = (0, bands.shape[1] * cell, 0, bands.shape[0] * cell)
    plan.axes.imshow(palette[bands[::skip, ::skip]], origin="lower", extent=extent, zorder=AREAS - 0.1)
    plan.axes.set(xlim=plan.window[::2], ylim=plan.window[1::2])

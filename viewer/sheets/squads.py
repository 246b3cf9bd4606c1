"""The pages of squads: sight between two, and whether one keeps together."""

import numpy as np
import shapely
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba

from crestline.rules.core.results import asked_of
from crestline.rules.policies.coherency import Coherency, formation_of
from crestline.rules.policies.shelter import COVER_EFFECT
from crestline.rules.sight.result import PairSighting, Sighting
from crestline.terrain_models import palette
from crestline.terrain_models.palette import TONES, lighter
from crestline.terrain_models.table.internals import scale_of
from crestline.viewer.overlays.marks import Polyline, Tone, extent_of, marks_of, units_asked_about, without_labels
from crestline.viewer.overlays.squads import Showing, is_in_cover, showings
from crestline.viewer.sheets.pair_grids import frame_grid
from crestline.viewer.sheets.sheet import Box, Sheet, sheet
from crestline.viewer.style.captions import shortened

_MOST_FIGURED = 12
_MASKED, _FULLY_VISIBLE = 0.68, 0.12
"""How much lighter than its tone a cell is."""


def squads_in_plan(page: Sheet, box: Box, result: Sighting) -> None:
    """The key says what the rings mean, and so they need no labels."""
    marks = without_labels(marks_of(result), Polyline)
    around = shapely.GeometryCollection([extent_of(marks), *(unit.geometry for unit in units_asked_about(result))])
    present = set(showings(result).values()) if any(pair.visible for pair in result.pairs) else set()
    words = {showing: showing.value.lower() for showing in Showing}
    if COVER_EFFECT not in result.effects:
        words[Showing.OPEN] = "in sight"
    key = [(TONES[showing.tone], words[showing]) for showing in Showing if showing in present]
    page.plan(box, marks=marks, around=around, featured=(result.observer, result.target), key=key)


def who_sees_whom(page: Sheet, box: Box, result: Sighting) -> None:
    """A cell for each pair, which is coloured if there is sight and then gives the distance."""
    rows = list(dict.fromkeys(pair.observer for pair in result.pairs))
    columns = list(dict.fromkeys(pair.target for pair in result.pairs))
    key = [(lighter(palette.MUTED, _FULLY_VISIBLE), "fully visible"), (lighter(palette.MUTED, _MASKED), "partly")]
    axes = page.panel("Who sees whom", box, left=42, below=30, key=key)
    cells = np.zeros((len(rows), len(columns), 4))
    for pair in (pair for pair in result.pairs if pair.visible):
        row, column = rows.index(pair.observer), columns.index(pair.target)
        cells[row, column] = to_rgba(_colour(pair))
        if max(len(rows), len(columns)) <= _MOST_FIGURED:
            _figure(axes, row, column, pair)
    axes.imshow(cells, aspect="auto", interpolation="nearest")
    axes.set(box_aspect=np.clip(0.7 * len(rows) / len(columns), 0.1, 3), anchor="NW")
    frame_grid(axes, asked_of(result).table, rows, columns)


def _colour(pair: PairSighting) -> str:
    showing = Showing.COVER if is_in_cover(pair) else Showing.OPEN
    return lighter(TONES[showing.tone], _FULLY_VISIBLE if pair.fully_visible else _MASKED)


def _figure(axes: Axes, row: int, column: int, pair: PairSighting) -> None:
    ink = palette.PAPER if pair.fully_visible else palette.INK
    figure = f"{pair.distance:.{1 if pair.distance < 100 else 0}f}"
    axes.text(column, row, figure, ha="center", va="center_baseline", size=6, color=ink)


@sheet.register
def _coherency(result: Coherency) -> Sheet:
    table = asked_of(result).table
    formation = formation_of(table, result.squad)
    verdict = f"is {'in' if result.coherent else 'out of'} coherency"
    words = result.text.removeprefix(f"{result.squad} {verdict}. ")
    tone: Tone = "clear" if result.coherent else "blocked"
    page = Sheet(result, f"{shortened(result.squad)} {verdict}", tone, text=words, sections=("sight",))
    key = [(TONES["clear"], "neighbours"), (TONES["blocked"], "too far apart")]
    bases = shapely.GeometryCollection([unit.geometry for unit in formation.units])
    page.plan((0, 0, 1, 0.68), around=bases, featured=[result.squad], key=key[: 1 if result.coherent else 2])
    say, rows = scale_of(table).say, []
    for number, unit in enumerate(formation.units if len(formation.units) > 1 else ()):
        gaps = [(formation.gap(number, other), mate.name) for other, mate in enumerate(formation.units)]
        del gaps[number]
        neighbours = str(sum(number in link for link in formation.links()))
        ends = (f"{name}, {say(gap)}" for gap, name in (min(gaps), max(gaps)))
        rows.append((unit.name, neighbours, *ends, "no" if unit.name in result.stragglers else "yes"))
    if rows:
        page.rows("The models", (0, 0.68, 1, 0.32), ("Model", "Neighbours", "Nearest", "Furthest", "Coherent"), rows)
    return page

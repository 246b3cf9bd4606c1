"""Templates and the protractor as things to cut out, packed onto pages. Lengths are in inches."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import product
from typing import Any

import numpy as np
import shapely
from matplotlib.figure import Figure

from crestline.geometry.primitives.lattice import INCH, Shape
from crestline.rules.fire.patterns import TemplateRules
from crestline.rules.fire.phrases import score
from crestline.rules.fire.settings import FireRules
from crestline.rules.fire.shapes import TemplateShape, layout_of
from crestline.terrain_models import palette
from crestline.terrain_models.errors import LimitError
from crestline.terrain_models.table.internals import scale_of
from crestline.terrain_models.table.table import Table
from crestline.viewer.plan.canvas import Canvas
from crestline.viewer.print.paper import room_on, true_size_page, window_on
from crestline.viewer.sheets.instruments import arc, clearest_spot, draw_dice, draw_protractor
from crestline.viewer.style.captions import shortened
from crestline.viewer.style.lettering import fitted, halo

Window = tuple[float, float, float, float]

BORDER, TAB, CAPTION, GAP = 0.15, 0.35, 0.22, 0.2
"""Round a drawing; the overlap at a join; over a piece, for its name; and between pieces."""

NARROWEST = 1.3
PROTRACTOR_RADIUS = 2.75
MOST_PIECES = 100


@dataclass(frozen=True)
class Cutout:
    """The part of a drawing within `window`. Strips of one drawing overlap by a tab at each of its `joins`."""

    name: str
    window: Window
    draw: Callable[[Canvas], None]
    joins: tuple[tuple[int, float], ...] = ()
    """Each is an axis, 0 for x and 1 for y, and the place on it."""

    @property
    def size(self) -> tuple[float, float]:
        return self.window[2] - self.window[0], self.window[3] - self.window[1] + CAPTION


def pages_of(table: Table, paper: tuple[float, float]) -> list[Figure]:
    left, bottom, width, height = room_on(paper)
    pieces = [piece for whole in _cutouts(table) for piece in _in_strips(whole, width, height - CAPTION)]
    packed = _packed(pieces, width, height)
    pages = []
    for number, placed in enumerate(packed, 1):
        title = f"Templates and protractor: {table.rules.name}"
        pages.append(true_size_page(paper, title, f"Crestline  ·  page {number} of {len(packed)}"))
        for piece, x, down in placed:
            _print(pages[-1], piece, left + x, bottom + height - down - piece.size[1])
    return pages


def _cutouts(table: Table) -> Iterator[Cutout]:
    for kind in table.rules.section(TemplateRules).kind:
        layout = layout_of(table, kind)
        west, south, east, north = shapely.union_all([_ring(table, layout), *_shapes(layout)]).bounds
        spare = max(BORDER, (NARROWEST - east + west) / 2)
        window = (west - spare, south - 2 * BORDER, east + spare, north + 2 * BORDER)
        yield Cutout(kind, window, partial(_draw_template, table, layout, south))
    reach = PROTRACTOR_RADIUS + BORDER
    yield Cutout("protractor", (-reach, -0.4, reach, reach), partial(_draw_protractor, table.rules.section(FireRules)))


def _shapes(layout: TemplateShape) -> list[Shape]:
    return [shapely.transform(part.stencil.outline(), lambda corners: corners / INCH) for part in layout.parts]


def _ring(table: Table, layout: TemplateShape) -> Shape:
    return shapely.Point(0, 0).buffer(scale_of(table).to_inches(layout.pattern.safe_ring or 0) / 2, 64)


def _in_strips(whole: Cutout, width: float, height: float) -> list[Cutout]:
    """Equal pieces that fit the page, each running on by a tab under the next."""
    spans = []
    for low, high, room in zip(whole.window[:2], whole.window[2:], (width, height), strict=True):
        count = 1 if high - low <= room else math.ceil((high - low) / (room - TAB))
        spans.append([low + (high - low) * number / count for number in range(count + 1)])
    columns, rows = (len(cuts) - 1 for cuts in spans)
    if columns * rows == 1:
        return [whole]
    if columns * rows > MOST_PIECES:
        raise LimitError(
            f"The {whole.name} would take {columns * rows:,} pieces; the limit is {MOST_PIECES}. Shrink it."
        )
    joins = tuple((axis, cut) for axis, cuts in enumerate(spans) for cut in cuts[1:-1])
    xs, ys = spans
    return [
        Cutout(
            f"{whole.name} {number}/{columns * rows}",
            (xs[column], ys[row], min(xs[column + 1] + TAB, xs[-1]), min(ys[row + 1] + TAB, ys[-1])),
            whole.draw,
            joins,
        )
        for number, (row, column) in enumerate(product(range(rows), range(columns)), 1)
    ]


def _packed(pieces: list[Cutout], width: float, height: float) -> list[list[tuple[Cutout, float, float]]]:
    """For each page, its pieces and how far across and down each starts. The tallest take the first free corner."""
    pages: list[list[tuple[Cutout, float, float]]] = []
    for piece in sorted(pieces, key=lambda piece: -round(piece.size[1])):
        for placed in [*pages, []]:
            boxes = [(x, y, x + other.size[0] + GAP, y + other.size[1] + GAP) for other, x, y in placed]
            corners = sorted(product({0.0, *(box[3] for box in boxes)}, {0.0, *(box[2] for box in boxes)}))
            w, h = piece.size
            free = [
                (x, y)
                for y, x in corners
                if not placed
                or (
                    (x + w <= width and y + h <= height)
                    and all(x >= x1 or y >= y1 or x + w + GAP <= x0 or y + h + GAP <= y0 for x0, y0, x1, y1 in boxes)
                )
            ]
            if free:
                pages += [] if placed else [placed]
                placed.append((piece, *free[0]))
                break
    return pages


def _print(page: Figure, piece: Cutout, x: float, y: float) -> None:
    canvas = Canvas(window_on(page, (x, y), piece.window))
    piece.draw(canvas)
    west, south, east, north = piece.window
    name = shortened(piece.name)
    canvas.axes.text(west, north + 0.07, name, size=fitted(name, 9, 72 * (east - west), True), weight="bold")
    canvas.fill(shapely.box(*piece.window), None, palette.RULE, 0.6, clip_on=False)
    for axis, cut in piece.joins:
        ends = [(west, cut), (east, cut)] if axis else [(cut, south), (cut, north)]
        if cut == piece.window[axis]:
            canvas.line(ends, palette.INK, 0.6, ls=(0, (4, 2)), clip_on=False, zorder=16)
        elif piece.window[axis] < cut < piece.window[axis + 2]:
            tab = shapely.box(*ends[0], east, north)
            canvas.fill(tab, palette.RULE, alpha=0.8, zorder=15)
            canvas.line(ends, palette.INK, 0.6, ls=(0, (4, 2)), zorder=16)
            style: dict[str, Any] = {"ha": "center", "va": "center", "rotation": 0 if axis else 90, "zorder": 16}
            canvas.axes.text(
                tab.centroid.x, tab.centroid.y, "glue the next piece here,\nits edge on the dashes", size=6, **style
            )


def _write(canvas: Canvas, x: float, y: float, words: str, size: float = 7, **style: Any) -> None:
    canvas.axes.text(x, y, shortened(words, 90), size=size, ha="center", va="center", clip_on=True, zorder=13, **style)


def _draw_template(table: Table, layout: TemplateShape, south: float, canvas: Canvas) -> None:
    shapes, ring = _shapes(layout), _ring(table, layout)
    if not ring.is_empty:
        canvas.fill(ring, None, palette.INK, 0.8)
        _write(canvas, 0, 0.62 * ring.bounds[3], "safe", 9, color=palette.MUTED)
    for part, shape in zip(layout.parts, shapes, strict=True):
        canvas.fill(shape, palette.TONES["warning"], alpha=0.13)
        canvas.fill(shape, None, palette.INK, 0.8, zorder=2)
        if len(part.faces) < 6:
            above = [other for p, other in zip(layout.parts, shapes, strict=True) if 6 > len(p.faces) > len(part.faces)]
            x, y = clearest_spot(shape, above)
            y += 0.5 if math.hypot(x, y) < 0.3 else 0
            draw_dice(canvas, part.faces, (x, y), 0.28)
            _write(canvas, x, y - 0.25, part.name, path_effects=halo(3))
    canvas.dots((0, 0), palette.INK, 9, "+", mec=palette.INK, mew=0.7, zorder=13)
    _write(canvas, 0, south - 0.17, "the firer's centre" if layout.pattern.from_firer else "▼ towards the firer")
    if layout.pattern.from_firer:
        _draw_bands(table, layout, shapely.union_all(shapes), canvas)


def _draw_bands(table: Table, layout: TemplateShape, whole: Shape, canvas: Canvas) -> None:
    near = 0.0
    for band in table.rules.section(FireRules).small_arm.get(layout.pattern.effect, ()):
        far = scale_of(table).to_inches(band.up_to)
        if far < whole.bounds[3]:
            for part in shapely.get_parts(
                shapely.LineString(arc((0, 0), far, -90, 90)).intersection(whole.buffer(0.1))
            ):
                canvas.line(np.array(part.coords), palette.INK, 0.6)
        dice = " / ".join(score(die, 6) if die else "–" for die in (band.open, band.soft, band.hard))
        words = f"{band.name or ''} to {band.up_to:g} {table.length_unit}"
        _write(canvas, -0.56, (near + far) / 2, words.strip(), weight="bold", rotation=90)
        _write(canvas, 0.57, (near + far) / 2, f"open / soft / hard: {dice}", 6.5, rotation=90)
        near = far


def _draw_protractor(rules: FireRules, canvas: Canvas) -> None:
    draw_protractor(canvas, rules, (0, 0), 0, PROTRACTOR_RADIUS, fine=True)
    canvas.dots((0, 0), palette.INK, 5, zorder=13)
    _write(canvas, 0, -0.13, "Lay this edge along the face struck, with the dot where the line of fire meets it.")
    shares = rules.shares
    limits = [
        f"{'under ' if band.under else ''}{band.limit:g}°{'' if band.under else ' or less'}: {band.modifier:+}"
        for band in rules.angles
    ]
    notes = [] if rules.armour == "facing" else limits
    notes += (
        [] if rules.armour == "angle" else [f"defence × {shares.front} front, {shares.side} side, {shares.rear} rear"]
    )
    _write(canvas, 0, -0.28, "  ·  ".join(notes).replace("-", "−"), color=palette.MUTED)

"""One A4 page about a ruling: a headline, its words and figures, room for drawings, and how to repeat it."""

import io
from collections.abc import Iterable, Sequence
from functools import singledispatch
from typing import Any

import shapely
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle
from matplotlib.transforms import Affine2D

from crestline.geometry.primitives.lattice import Shape
from crestline.rules.core.results import Result, asked_of
from crestline.terrain_models import palette
from crestline.terrain_models.table.internals import document_of, sections_of
from crestline.terrain_models.table.table import Table
from crestline.viewer.overlays.marks import Mark, Tone, extent_of, marks_of, table_shown, units_named
from crestline.viewer.plan.base import Plan
from crestline.viewer.plan.canvas import Canvas
from crestline.viewer.plan.whole import draw_plan
from crestline.viewer.plan.windows import window_around
from crestline.viewer.sheets.command_line import UNSAVED, as_filed, repeat_command, word
from crestline.viewer.style.captions import printable, shortened
from crestline.viewer.style.lettering import MONO, SANS, families, fitted, width_of, wrapped
from crestline.viewer.subjects import Collage

Box = tuple[float, float, float, float]
"""Left, top, width and height, as shares of the room between the figures and the footer."""

WHOLE: Box = (0, 0, 1, 1)
WIDTH, HEIGHT, MARGIN = 595.0, 842.0, 36.0
"""In points, as every length on the page is. They run from the top left."""

ROW = 14.0
"""The usual height of a row in a table of words."""

_ROOM = WIDTH - 2 * MARGIN
_TITLE, _GUTTER, _LEADING = 17.0, 9.0, 1.38


class Sheet:
    """Make one, fill its body with `plan`, `panel` and `rows`, and return it from a function registered on `sheet`.

    `text` replaces the result's own words, `note` is smaller print under them, and `figures` are (caption, value).
    The footer gives the settings of the rule set's `sections` that are named, or else of all.
    """

    def __init__(
        self,
        subject: Result | Table,
        headline: str,
        tone: Tone = "info",
        *,
        text: str | None = None,
        note: str = "",
        figures: Sequence[tuple[str, str]] = (),
        sections: Sequence[str] = (),
    ) -> None:
        self.result = subject if isinstance(subject, Result) else None
        self.table = asked_of(subject).table if isinstance(subject, Result) else subject
        self.figure = Figure(figsize=(WIDTH / 72, HEIGHT / 72), dpi=72, facecolor=palette.PAPER)
        self._page = Affine2D().scale(1 / WIDTH, -1 / HEIGHT).translate(0, 1) + self.figure.transFigure
        self._canvases: list[Canvas] = []
        self._headline = shortened(headline, 160)
        words = self.result.text if text is None and self.result else text or ""
        self._top = self._figures(self._heading(palette.TONES[tone], words, note), figures)
        self._bottom = self._footer(sections)

    def plan(
        self,
        box: Box = WHOLE,
        *,
        marks: Iterable[Mark] | None = None,
        around: Shape | None = None,
        whole: bool = False,
        featured: Iterable[str] | None = None,
        title: str = "Plan",
        key: Sequence[tuple[str, str]] = (),
    ) -> Plan:
        """The table with the result's marks, zoomed to them, `around` a shape, or `whole`. `key`: (colour, words)."""
        marks = list((marks_of(self.result) if self.result else []) if marks is None else marks)
        named = units_named(self.result) if self.result else []
        if around is None:
            around = shapely.GeometryCollection([extent_of(marks), *(unit.geometry for unit in named if marks)])
        axes = self.panel(title, box, left=14, below=10, key=key)
        axes.set_anchor("N")
        window = None if whole else window_around(self.table, around, axes.bbox.width / axes.bbox.height)
        featured = [unit.name for unit in named] if featured is None else featured
        plan = draw_plan(
            axes, table_shown(self.result) if self.result else self.table, marks, window=window, featured=featured
        )
        self._canvases.append(plan)
        return plan

    def panel(
        self,
        title: str,
        box: Box,
        *,
        left: float = 0,
        right: float = 0,
        below: float = 0,
        key: Sequence[tuple[str, str]] = (),
        **options: Any,
    ) -> Axes:
        """Titled axes. `left`, `right` and `below` leave points for tick labels; `options` go to `add_axes`."""
        x, y, width, height = self._titled(title, box, key)
        place = (x + left) / WIDTH, 1 - (y + height - below) / HEIGHT
        return self.figure.add_axes((*place, (width - left - right) / WIDTH, (height - below) / HEIGHT), **options)

    def canvas(self, axes: Axes) -> Canvas:
        """A canvas on a panel, whose labels are placed when the sheet is saved."""
        self._canvases.append(Canvas(axes))
        return self._canvases[-1]

    def rows(
        self, title: str, box: Box, heads: Sequence[str], rows: Sequence[Sequence[str]], pitch: float = ROW
    ) -> None:
        """A table of words, with rows `pitch` apart. Rows that do not fit are counted in its last line."""
        x, y, width, height = self._titled(title, box)
        room = max(1, int(height / pitch) - 1)
        shown = rows if len(rows) <= room else rows[: room - 1]
        cells = [[shortened(cell, 70) for cell in row] for row in (heads, *shown)]
        widths = [max(width_of(cell, 8, True) for cell in column) + 10 for column in zip(*cells, strict=True)]
        stretch = width / sum(widths)
        size = min(8, 8 * stretch, 0.72 * pitch)
        for number, row in enumerate(cells):
            top = y + number * pitch
            if number % 2:
                self._block(x, top, width, pitch, palette.PANEL)
            for column, cell in enumerate(row):
                left, colour = x + 4 + sum(widths[:column]) * stretch, palette.INK if number else palette.MUTED
                self._write(left, top + pitch / 2 + 0.375 * size, cell, size, colour, bold=not number)
        if len(shown) < len(rows):
            self._write(
                x + 4,
                y + len(cells) * pitch + 0.75 * pitch,
                f"and {len(rows) - len(shown):,} more",
                size,
                palette.MUTED,
            )

    def height_of(self, share: float) -> float:
        """The points that are left under the title of a box of some height."""
        return share * (self._bottom - self._top + _GUTTER) - _GUTTER - _TITLE

    def finished(self) -> Figure:
        """The page, with its labels placed."""
        while self._canvases:
            self._canvases.pop(0).finish()
        return self.figure

    def to_bytes(self, form: str, dpi: float) -> bytes:
        undated = {"svg": {"Date": None}, "pdf": {"CreationDate": None}}.get(form, {})
        file = io.BytesIO()
        self.finished().savefig(file, format=form, dpi=dpi, metadata={"Title": self._headline, **undated})
        return file.getvalue()

    def _heading(self, colour: str, text: str, note: str) -> float:
        self._block(0, 0, WIDTH, 9, colour)
        asked = asked_of(self.result).question.replace("_", " ") if self.result else "table"
        self._write(MARGIN, 36, f"{shortened(self.table.name, 50)}  ·  {asked}".upper(), 8, palette.MUTED, bold=True)
        self._write(WIDTH - MARGIN, 36, "Crestline", 8, palette.MUTED, ha="right")
        size = max(15, fitted(self._headline, 27, _ROOM - 2, bold=True))
        y = self._paragraph(40, self._headline, size, colour, 2, bold=True) + 5
        y = self._paragraph(y, text, 10.5 if len(text) < 480 else 8.5, palette.INK, 10)
        return self._paragraph(y + 3, note, 8, palette.MUTED, 4) + 12

    def _figures(self, y: float, figures: Sequence[tuple[str, str]]) -> float:
        for number, (caption, value) in enumerate(figures):
            width = (_ROOM + 4) / len(figures) - 4
            x, caption = MARGIN + number * (width + 4), caption.upper()
            self._block(x, y, width, 38, palette.PANEL)
            self._write(x + 7, y + 13, caption, fitted(caption, 6, width - 14), palette.MUTED)
            self._write(x + 7, y + 29.5, value, fitted(value, 12, width - 14, bold=True), bold=True)
        return y + 48 if figures else y

    def _footer(self, sections: Sequence[str]) -> float:
        table = self.table
        size = f"{table.size[0]:g} × {table.size[1]:g} {table.length_unit}"
        settings = ", ".join(f"{key}={word(_rounded(value))}" for key, value in _settings(table, sections).items())
        about = f"Table {table.fingerprint}, {size}. Rules: {table.rules.name}. Settings: {settings}."
        lines = [(line, 6.0, palette.MUTED, SANS) for line in wrapped(about, 6, _ROOM, 6)]
        if self.result and not isinstance(self.result, Collage):
            unsaved = "" if as_filed(table) else f"  # with this table saved as {UNSAVED}"
            command = wrapped(repeat_command(self.result) + unsaved, 7, _ROOM, 5, family=MONO)
            lines = [*((line, 7.0, palette.INK, MONO) for line in command), *lines]
        top = HEIGHT - 24 - 9.5 * len(lines)
        self._block(MARGIN, top - 4, _ROOM, 0.6, palette.RULE)
        for number, (line, points, colour, family) in enumerate(lines, 1):
            self._write(MARGIN, top + 9.5 * number - 1, line, points, colour, family=families(family))
        return top - 12

    def _titled(self, title: str, box: Box, key: Sequence[tuple[str, str]] = ()) -> Box:
        """Write a panel's title and key, and give what is left of its box, in points."""
        across, down = _ROOM + _GUTTER, self._bottom - self._top + _GUTTER
        x, y = MARGIN + box[0] * across, self._top + box[1] * down
        width, height = box[2] * across - _GUTTER, box[3] * down - _GUTTER
        self._write(x, y + 10, title.upper(), fitted(title.upper(), 7.5, width, True), palette.MUTED, bold=True)
        right = x + width
        for colour, words in reversed(key):
            right -= width_of(shortened(words), 7)
            self._write(right, y + 10, shortened(words), 7)
            self._block(right - 11, y + 3.5, 8, 8, colour)
            right -= 21
        return x, y + _TITLE, width, height - _TITLE

    def _paragraph(self, y: float, text: str, size: float, colour: str, most: int, bold: bool = False) -> float:
        for line in wrapped(text, size, _ROOM, most, bold):
            y += size * _LEADING
            self._write(MARGIN, y - size * 0.3, line, size, colour, bold)
        return y

    def _write(
        self, x: float, y: float, text: str, size: float, colour: str = palette.INK, bold: bool = False, **style: Any
    ) -> None:
        weight = "bold" if bold else "normal"
        self.figure.text(x, y, printable(text), size=size, color=colour, weight=weight, transform=self._page, **style)

    def _block(self, x: float, y: float, width: float, height: float, colour: str) -> None:
        self.figure.add_artist(Rectangle((x, y), width, height, fc=colour, lw=0, transform=self._page, zorder=-1))


def _rounded(value: object) -> object:
    return round(value, 4) if isinstance(value, float) else value


def _settings(table: Table, sections: Sequence[str]) -> dict[str, Any]:
    """The table's own overrides first, so that they are never the ones cut off."""
    held = sections_of(table.rules)
    wanted = [held[key] for key in sections] if sections and held.keys() >= set(sections) else held.values()
    names = [*document_of(table).get("settings", {}), *(name for section in wanted for name, _ in section)]
    return {name: value for name in names if (value := table.rules.settings.get(name)) is not None}


@singledispatch
def sheet(subject: Result | Table) -> Sheet:
    """The page for a result or a table. Each module of `viewer.sheets` registers richer ones."""
    assert isinstance(subject, Result)
    return plain_sheet(subject)


def plain_sheet(subject: Result) -> Sheet:
    """A result's words over the plan with its marks."""
    if isinstance(subject, Collage):
        page = Sheet(subject, asked_of(subject).table.name)
        page.plan(whole=not subject.results)
        return page
    verdict = getattr(subject, "visible", getattr(subject, "possible", None))
    tone: Tone = "clear" if verdict is True else "blocked" if verdict is False else "info"
    first, _, rest = subject.text.replace(".\n", ". \n", 1).partition(". ")
    if len(first) > 90 or "\n" in first:
        first, rest = asked_of(subject).question.replace("_", " ").capitalize(), subject.text
    page = Sheet(subject, first.removesuffix("."), tone, text=rest)
    page.plan()
    return page

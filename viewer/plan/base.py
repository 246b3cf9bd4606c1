"""A window on a table, with north up: the marks drawn on it, and its scale bar and north arrow."""

import math
from collections.abc import Iterable, Sequence

import numpy as np
import shapely
from matplotlib.axes import Axes

from crestline.geometry.primitives.lattice import Floats, Shape
from crestline.geometry.primitives.outlines import areas
from crestline.terrain_models import palette
from crestline.terrain_models.table.table import Table
from crestline.viewer.overlays.marks import Area, Mark, Pin, Polyline
from crestline.viewer.plan.canvas import Canvas, along
from crestline.viewer.plan.windows import Window
from crestline.viewer.style.lettering import halo

GROUND, WATER, ROADS, WOODS, BUILT, AREAS, UNITS, LINES, PINS = range(1, 10)
"""The layers, as matplotlib's `zorder`. Fractions go between."""

_MANY_LINES = 12
"""More than this are drawn finely, and units and labels may cover them. Rings and faults stay bold."""


class Plan(Canvas):
    """`point` is one printer's point in the table's units. The units named in `featured` get tags."""

    def __init__(self, axes: Axes, table: Table, window: Window | None = None, featured: Iterable[str] = ()) -> None:
        super().__init__(axes)
        self.table, self.featured = table, frozenset(featured)
        self.window = window or (0, 0, *table.size)
        self.frame = shapely.box(*self.window)
        self.sides = palette.sides_of(table)
        axes.set(xlim=self.window[::2], ylim=self.window[1::2], aspect="equal", xticks=[], yticks=[])
        axes.apply_aspect()
        self.point = 1 / float(np.diff(self.to_points([(0, 0), (1, 0)])[:, 0])[0])

    def marks(self, marks: Iterable[Mark]) -> None:
        marks = list(marks)
        lines = sum(isinstance(mark, Polyline) and not mark.is_ring for mark in marks)
        weight = 0.45 if lines > _MANY_LINES else 1
        for mark in marks:
            if isinstance(mark, Area):
                self._area(mark)
            elif isinstance(mark, Polyline):
                self._line(mark, 1 if mark.is_ring or mark.tone == "blocked" else weight)
            else:
                self._pin(mark)

    def shadow(self, shape: Shape, layer: float, points: float = 1.1) -> None:
        shifted = shapely.transform(shape, lambda corners: corners + np.array([1, -1]) * points * self.point)
        self.fill(shifted, palette.INK, alpha=0.16, zorder=layer)

    def places_in(self, shape: Shape) -> Floats:
        """Places for a label on the part of an area that is in view, the roomiest first."""
        parts = shapely.get_parts(areas(shapely.clip_by_rect(shape, *self.window)))
        largest = max(parts, key=lambda part: part.area, default=None)
        if largest is None or not largest.area:
            return np.empty((0, 2))
        widest = shapely.maximum_inscribed_circle(largest.simplify(self.point), 2 * self.point)
        nudges = np.array([(0, 0), (0, 1), (0, -1), (1, 0), (-1, 0)]) * widest.length * 0.6
        return np.asarray(shapely.get_coordinates(widest)[0] + nudges)

    def furnish(self, coordinates: bool = True) -> None:
        """Add the north arrow, and with `coordinates` the scale bar and the figures along the edges."""
        self._north_arrow()
        if coordinates:
            self._scale_bar()
            step = round_length(max(np.subtract(self.window[2:], self.window[:2])) / 6)
            for axis, (low, high) in ((self.axes.xaxis, self.window[::2]), (self.axes.yaxis, self.window[1::2])):
                axis.set_ticks(np.arange(math.ceil(low / step), math.floor(high / step) + 1) * step)
                axis.set_major_formatter("{x:g}")
            self.axes.tick_params(labelsize=6.5, length=2, width=0.5, pad=2)
            self.axes.grid(color=palette.INK, alpha=0.07, lw=0.5)

    def _area(self, area: Area) -> None:
        colour = palette.AREA_TONES[area.tone]
        self.fill(area.geometry, colour, alpha=area.strength, zorder=AREAS)
        self.fill(area.geometry, None, colour, 0.7, alpha=min(1, 0.45 + area.strength), zorder=AREAS)
        if area.label:
            roomy = area.geometry.area > (30 * self.point) ** 2
            self.label(area.label, self.places_in(area.geometry), palette.darker(colour, 0.15), gap=0 if roomy else 6)

    def _line(self, line: Polyline, weight: float) -> None:
        if len(line.points) < 2:
            return
        colour, points = palette.TONES[line.tone], [point[:2] for point in line.points]
        layer = LINES if weight == 1 else UNITS - 0.5
        self.line(points, palette.PAPER, 3.2 * weight, alpha=0.7, zorder=layer - 0.1, solid_capstyle="butt")
        self.line(
            points, colour, (1.4 if line.dashed else 1.9) * weight, ls=(0, (3, 2)) if line.dashed else "-", zorder=layer
        )
        if weight == 1:
            self.keep_clear(shapely.LineString(points))
        self.label(line.label, along(points), colour)

    def _pin(self, pin: Pin) -> None:
        colour, stop = palette.TONES[pin.tone], pin.tone == "blocked"
        self.dots(pin.at[:2], colour, 10 if stop else 6.5, "X" if stop else "o", zorder=PINS, clip_on=False)
        self.keep_clear(shapely.Point(pin.at[:2]), 5)
        self.label(pin.label, pin.at[:2], colour, gap=9)

    def _north_arrow(self) -> None:
        x, y = self._free_corner(26, 40, [(1, 1), (0, 1), (1, 0)])
        left, right = (np.array([(0, 8), (side, -14), (0, -9)]) * self.point + (x, y) for side in (-5, 5))
        self.fill(shapely.Polygon(left), palette.INK, palette.INK, zorder=PINS)
        self.fill(shapely.Polygon(right), palette.PAPER, palette.INK, zorder=PINS)
        self.axes.text(x, y + 10 * self.point, "N", ha="center", weight="bold", path_effects=halo(), zorder=PINS)

    def _scale_bar(self) -> None:
        length = round_length(min(90 * self.point, (self.window[2] - self.window[0]) / 2))
        x, y = self._free_corner(length / self.point + 16, 28, [(0, 0), (1, 0), (0, 1)])
        for half, colour in ((-length / 2, palette.INK), (length / 2, palette.PAPER)):
            bar = shapely.box(x, y - 7 * self.point, x + half, y - 4 * self.point)
            self.fill(bar, colour, palette.INK, zorder=PINS)
        words = f"{length:g} {self.table.length_unit}"
        self.axes.text(x, y, words, ha="center", size=7, path_effects=halo(), zorder=PINS)

    def _free_corner(self, width: float, height: float, corners: Sequence[tuple[int, int]]) -> tuple[float, float]:
        """Claim a box, in points, at whichever corner hides least, and give its centre."""
        half = np.array([width, height]) * self.point / 2
        low, high = np.add(self.window[:2], half), np.subtract(self.window[2:], half)
        centres = [low + (high - low) * corner for corner in corners]
        boxes = [shapely.box(*(centre - half), *(centre + half)) for centre in centres]
        drawn = shapely.STRtree([shape for shape, _ in self._obstacles + self._figures])
        best = int(np.argmin([len(drawn.query(box, "intersects")) for box in boxes]))
        self.keep_clear(boxes[best], 0.5)
        return centres[best][0], centres[best][1]


def round_length(most: float) -> float:
    """The longest of 1, 2 or 5 times a power of ten that is no more than `most`.

    >>> round_length(37), round_length(0.6)
    (20.0, 0.5)
    """
    power = 10.0 ** math.floor(math.log10(most))
    return max(step * power for step in (0.5, 1, 2, 5) if step * power <= most)

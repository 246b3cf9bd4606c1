"""Matplotlib axes that draw shapely shapes and keep their labels apart."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
import shapely
from matplotlib.axes import Axes
from matplotlib.patches import PathPatch
from matplotlib.path import Path
from numpy.typing import ArrayLike

from crestline.geometry.primitives.lattice import Floats, Shape
from crestline.geometry.primitives.outlines import areas
from crestline.terrain_models import palette
from crestline.viewer.style.captions import shortened
from crestline.viewer.style.labels import XY, Wish, arrange
from crestline.viewer.style.lettering import halo, width_of

Style = Literal["tag", "small tag", "name", "place", "elevation"]
"""Tags are white on their colour and always shown. A unit's name, a place's and a contour's give way, in that order."""

_SIZES = {"tag": 8.0, "small tag": 6.0, "name": 7.0, "place": 7.0, "elevation": 6.5}
_PADDINGS = {"tag": 8, "small tag": 5.5}
_LABEL_LAYER = 20


@dataclass(frozen=True)
class _Label:
    text: str
    places: Floats
    colour: str
    style: Style
    gap: float


class Canvas:
    """Set the axes' limits before drawing, and call `finish` last. Widths and gaps are in points."""

    def __init__(self, axes: Axes) -> None:
        self.axes = axes
        self._labels: list[_Label] = []
        self._obstacles: list[tuple[Shape, float]] = []
        self._figures: list[tuple[Shape, float]] = []

    def fill(
        self, shape: Shape, colour: str | None, edge: str | None = None, width: float = 0.6, **style: Any
    ) -> PathPatch:
        """Draw the polygons of a shape. `style` is passed to matplotlib."""
        patch = PathPatch(path_of(shape), fc=colour or "none", ec=edge or "none", lw=width, joinstyle="round", **style)
        self.axes.add_artist(patch)
        return patch

    def line(self, points: ArrayLike, colour: str, width: float = 1.0, **style: Any) -> None:
        x, y = np.asarray(points, float)[:, :2].T
        self.axes.plot(x, y, color=colour, lw=width, scalex=False, scaley=False, **style)

    def dots(self, points: ArrayLike, colour: str, size: float, marker: Any = "o", **style: Any) -> None:
        style.setdefault("mec", palette.PAPER)
        style.setdefault("mew", 0.8)
        self.line(np.reshape(points, (-1, 2)), colour, ls="none", marker=marker, ms=size, **style)

    def label(self, text: str, at: ArrayLike, colour: str = palette.INK, style: Style = "tag", gap: float = 6) -> None:
        """Ask for a label near a point, or near any of several. With no gap it may cover the point."""
        if text:
            self._labels.append(_Label(shortened(text), np.reshape(at, (-1, 2)).astype(float), colour, style, gap))

    def keep_clear(self, shape: Shape, margin: float = 2) -> None:
        """Keep labels off a shape."""
        self._obstacles.append((shape, margin))

    def keep_visible(self, figure: Shape, margin: float = 1.5) -> None:
        """The same for a unit, which labels go further to avoid."""
        self._figures.append((figure, margin))

    def to_points(self, places: ArrayLike) -> Floats:
        """From the axes' data to points on the page."""
        return np.asarray(self.axes.transData.transform(places) * 72 / self.axes.figure.dpi)

    def finish(self) -> None:
        """Place and draw the labels."""
        frame = shapely.box(*self.to_points(self.axes.viewLim.get_points()).ravel())
        obstacles, figures = (
            [shapely.transform(shape, self.to_points).buffer(margin, 2) for shape, margin in shapes]
            for shapes in (self._obstacles, self._figures)
        )
        wishes = [
            (label, wish)
            for label in sorted(self._labels, key=lambda label: list(_SIZES).index(label.style))
            if (wish := self._wish(label, frame))
        ]
        choices = arrange([wish for _, wish in wishes], obstacles, frame, figures)
        for (label, wish), choice in zip(wishes, choices, strict=True):
            if choice:
                self._write(label, wish, *choice)
        self._labels.clear()

    def _wish(self, label: _Label, frame: Shape) -> Wish | None:
        places = self.to_points(label.places)
        places = places[shapely.dwithin(frame, shapely.points(places), 1)]
        size, padding = _SIZES[label.style], _PADDINGS.get(label.style, 3)
        width = width_of(label.text, size, label.style not in ("place", "elevation")) + padding
        needed, tolerant = label.style in _PADDINGS, label.style == "name"
        wish = Wish([(x, y) for x, y in places], width, size + padding, label.gap, needed, tolerant)
        return wish if len(places) else None

    def _write(self, label: _Label, wish: Wish, centre: XY, place: XY) -> None:
        apart = np.maximum(np.abs(np.subtract(centre, place)) - (wish.width / 2, wish.height / 2), 0)
        if (wish.needed and math.hypot(*apart) > 3) or (wish.tolerant and math.hypot(*apart) > label.gap + 3):
            self._leader(label, wish, centre, place)
        tag = {
            "color": palette.PAPER,
            "weight": "bold",
            "bbox": {"boxstyle": "round,pad=0.32", "fc": label.colour, "ec": palette.PAPER, "lw": 0.6},
        }
        styles: dict[Style, dict[str, Any]] = {
            "tag": tag,
            "small tag": tag,
            "name": {"color": label.colour, "weight": "bold", "path_effects": halo()},
            "place": {"color": label.colour, "style": "italic", "path_effects": halo(1.8, alpha=0.7)},
            "elevation": {"color": label.colour, "path_effects": halo(1.8, alpha=0.7)},
        }
        x, y = self._from_points(centre)
        text = self.axes.text(x, y, label.text, ha="center", va="center_baseline", zorder=_LABEL_LAYER)
        text.set(size=_SIZES[label.style], **styles[label.style])

    def _leader(self, label: _Label, wish: Wish, centre: XY, place: XY) -> None:
        """A line from the edge of a label to what it names."""
        half = np.array([wish.width, wish.height]) / 2 - 2
        edge = np.clip(place, centre - half, centre + half)
        ends = self._from_points(np.array([edge, place]))
        self.line(ends, label.colour, 0.7 if wish.needed else 0.5, zorder=_LABEL_LAYER - 1)

    def _from_points(self, points: ArrayLike) -> Floats:
        return np.asarray(self.axes.transData.inverted().transform(np.asarray(points) * self.axes.figure.dpi / 72))


def path_of(shape: Shape) -> Path:
    """The polygons of a shape as one path, with their holes."""
    rings = shapely.get_rings(shapely.get_parts(shapely.orient_polygons(areas(shape))))
    corners, ring_of = shapely.get_coordinates(rings, return_index=True)
    codes = np.full(len(corners), Path.LINETO)
    firsts = np.flatnonzero(np.diff(ring_of, prepend=-1))
    codes[firsts], codes[firsts - 1] = Path.MOVETO, Path.CLOSEPOLY
    return Path(corners, codes)


def along(points: Sequence[Sequence[float]], shares: Sequence[float] = (0.5, 0.35, 0.65, 0.2, 0.8)) -> Floats:
    """Places for a label on a line, the middle first."""
    line = shapely.LineString([point[:2] for point in points])
    return np.asarray(shapely.get_coordinates(shapely.line_interpolate_point(line, shares, normalized=True)))

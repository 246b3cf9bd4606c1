"""True-size patterns for cutting each contour, tiled over pages. Shapes here are in inches."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np
import shapely
from matplotlib.figure import Figure

from crestline.geometry.primitives.lattice import Shape
from crestline.geometry.primitives.outlines import areas
from crestline.terrain_models import palette
from crestline.terrain_models.errors import LimitError
from crestline.terrain_models.table.features import Hill
from crestline.terrain_models.table.internals import origin_of, scale_of
from crestline.terrain_models.table.table import Table
from crestline.viewer.plan.canvas import Canvas
from crestline.viewer.print.paper import room_on, true_size_page, window_on
from crestline.viewer.style.captions import shortened

MOST_PAGES = 500
_KEY_HEIGHT = 0.8
"""The strip above each tile that holds its place in the whole pattern."""
_SLACK = 0.1
"""The least room between a pattern and the edge of its outer tiles."""


@dataclass(frozen=True)
class CuttingPattern:
    """A contour, and the next one up as a guide for gluing. Only the tiles that a line crosses are printed."""

    title: str
    shape: Shape
    above: Shape
    tiles: dict[str, Shape]


def patterns_of(table: Table, paper: tuple[float, float]) -> list[CuttingPattern]:
    """Every contour, cut off at the table's edges. The flat top of a sloped hill needs no board of its own."""
    top, patterns, pages = shapely.box(0, 0, *table.size), [], 0
    for hill in (feature for feature in table.features if isinstance(feature, Hill)):
        shapes = [shapely.transform(areas(each.geometry & top), scale_of(table).to_inches) for each in hill.contours]
        for contour, shape, above in zip(hill.contours, shapes, [*shapes[1:], shapely.Polygon()], strict=True):
            if not shape.is_empty and hill.height > contour.bottom:
                carving = ", to be carved to a slope" if hill.profile == "sloped" else ""
                title = f"{shortened(hill.name)}, contour {contour.level}{carving}"
                patterns.append(CuttingPattern(title, shape, above, _tiles(shape, paper)))
                pages += len(patterns[-1].tiles)
            if pages > MOST_PAGES:
                raise LimitError(
                    f"{origin_of(table).label}: its cutting patterns are over the limit of {MOST_PAGES} pages. "
                    "Pass --no-patterns for the set-up sheet alone, or export fewer hills at a time."
                )
    return patterns


def page_count(patterns: Iterable[CuttingPattern]) -> int:
    return sum(len(pattern.tiles) for pattern in patterns)


def pattern_pages(table: Table, pattern: CuttingPattern, paper: tuple[float, float]) -> Iterator[Figure]:
    """Draw these inside `house_style`."""
    left, bottom, width, height = room_on(paper)
    for number, (name, tile) in enumerate(pattern.tiles.items(), 1):
        figure = true_size_page(paper, pattern.title, f"Tile {name}: {number} of {len(pattern.tiles)}")
        canvas = Canvas(window_on(figure, (left, bottom), tile.bounds))
        near = tile.buffer(1).bounds
        canvas.fill(shapely.clip_by_rect(pattern.shape, *near), None, palette.INK, 1.2)
        canvas.fill(shapely.clip_by_rect(pattern.above, *near), None, palette.CONTOUR, 0.7, ls=(0, (5, 3)))
        waste_side = shapely.clip_by_rect(pattern.shape, *near)
        canvas.fill(waste_side.buffer(0.1) - waste_side, palette.RULE, zorder=0)
        canvas.fill(tile, None, palette.MUTED, 0.4, clip_on=False)
        west, south = (f"{scale_of(table).from_inches(edge):.5g} {table.length_unit}" for edge in tile.bounds[:2])
        words = (
            "Trim to the frame and butt the tiles together, north up. Cut on the black line; grey is waste.\n"
            f"{'The next contour goes on the dashed line. ' if pattern.above.intersects(tile) else ''}"
            "Tiles that the cut does not cross are not printed.\n"
            f"This frame's bottom left corner is {west} from the west edge and {south} from the south."
        )
        base = bottom + height - _KEY_HEIGHT + 0.08
        figure.text(left / paper[0], (base + 0.1) / paper[1], words, size=7.5, color=palette.MUTED, linespacing=1.6)
        _key(figure, (left + width, base), pattern, tile)
        yield figure


def _tiles(shape: Shape, paper: tuple[float, float]) -> dict[str, Shape]:
    """The tiles that the outline crosses, named by row from the north and column from the west."""
    width, height = room_on(paper)[2], room_on(paper)[3] - _KEY_HEIGHT
    west, south, east, north = shape.bounds
    columns, rows = math.ceil((east - west + 2 * _SLACK) / width), math.ceil((north - south + 2 * _SLACK) / height)
    row, column = np.divmod(np.arange(rows * columns), columns)
    x, y = (west + east - columns * width) / 2 + column * width, (south + north + rows * height) / 2 - row * height
    tiles = shapely.box(x, y - height, x + width, y)
    crossed = np.sort(shapely.STRtree(tiles).query(shape.boundary, "intersects"))
    return {f"row {row[n] + 1}, column {column[n] + 1}": tiles[n] for n in crossed}


def _key(figure: Figure, bottom_right: tuple[float, float], pattern: CuttingPattern, tile: Shape) -> None:
    """The whole pattern in little, with this tile picked out."""
    tiles = shapely.MultiPolygon(list(pattern.tiles.values()))
    west, south, east, north = tiles.bounds
    shrink = min(1.6 / (east - west), _KEY_HEIGHT / (north - south))
    at = (bottom_right[0] - (east - west) * shrink, bottom_right[1])
    canvas = Canvas(window_on(figure, at, (0, 0, (east - west) * shrink, (north - south) * shrink)))
    canvas.axes.set(xlim=(west, east), ylim=(south, north))
    canvas.fill(pattern.shape.simplify(0.005 / shrink), palette.kind_colour("hill"), palette.CONTOUR, 0.4)
    canvas.fill(tiles, None, palette.MUTED, 0.25, clip_on=False)
    canvas.fill(tile, None, palette.TONES["blocked"], 1.1, clip_on=False)

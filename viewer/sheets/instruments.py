"""The protractor and dice, drawn alike on a ruling's page and on the printable aids."""

from collections.abc import Sequence
from itertools import pairwise, product
from typing import Any

import numpy as np
import shapely
from numpy.typing import ArrayLike

from crestline.geometry.primitives.lattice import Floats, Shape
from crestline.geometry.primitives.outlines import heading
from crestline.rules.core.words import signed
from crestline.rules.fire.settings import FireRules
from crestline.terrain_models import palette
from crestline.viewer.plan.canvas import Canvas
from crestline.viewer.style.lettering import halo

_PIPS = {1: [(0, 0)], 2: [(-1, -1), (1, 1)], 4: [(-1, -1), (1, 1), (-1, 1), (1, -1)]}
_PIPS |= {3: _PIPS[2] + _PIPS[1], 5: _PIPS[4] + _PIPS[1], 6: [*_PIPS[4], (-1, 0), (1, 0)]}
_LAYER = 12


def draw_dice(canvas: Canvas, faces: Sequence[int], at: ArrayLike, side: float, colour: str = palette.INK) -> None:
    """A row of dice centred on a point. `side` is in the axes' own units."""
    for number, face in enumerate(faces):
        centre = np.add(at, ((number - (len(faces) - 1) / 2) * side * 1.15, 0))
        body = shapely.box(*(centre - 0.34 * side), *(centre + 0.34 * side)).buffer(0.16 * side)
        canvas.fill(body, palette.PAPER, colour, 0.8, zorder=_LAYER)
        pips = shapely.MultiPoint(centre + np.array(_PIPS[face]) * side * 0.26).buffer(side * 0.095)
        canvas.fill(pips, colour, zorder=_LAYER)
        canvas.keep_clear(body, 1)


def clearest_spot(shape: Shape, others: Sequence[Shape]) -> Floats:
    """The roomiest place in a shape: away from some others, if they leave enough of it."""
    free = shape.difference(shapely.union_all(others))
    room = free if free.area > 0.1 * shape.area else shape
    widest = shapely.maximum_inscribed_circle(room, room.length / 2000)
    middle = room.centroid
    is_as_good = room.contains(middle) and room.boundary.distance(middle) > 0.8 * widest.length
    return np.asarray(shapely.get_coordinates(middle if is_as_good else widest)[0])


def arc(centre: ArrayLike, radius: float, start: float, end: float) -> Floats:
    """Points on a circle, between two bearings."""
    ways = np.array([heading(at) for at in np.linspace(start, end, 2 + int(abs(end - start)))])
    return np.asarray(np.add(centre, radius * ways))


def draw_protractor(
    canvas: Canvas, rules: FireRules, centre: ArrayLike, normal: float, radius: float, *, fine: bool = False
) -> None:
    """A half circle standing on a face whose outward bearing is `normal`, tinted by the angle's modifier."""

    def at(angle: float, hand: int, share: float) -> Floats:
        return np.add(centre, np.multiply(heading(normal + hand * (90 - angle)), radius * share))

    def write(words: str, place: Floats, size: float, colour: str, weight: str = "normal") -> None:
        style: dict[str, Any] = {
            "ha": "center",
            "va": "center",
            "zorder": 8,
            "clip_on": True,
            "path_effects": halo(1.5, alpha=0.6),
        }
        canvas.axes.text(place[0], place[1], words, size=size, color=colour, weight=weight, **style)

    bands = () if rules.armour == "facing" else rules.angles
    for low, high in pairwise(sorted({0, 90, *(band.limit for band in bands)})):
        modifier = next((band.modifier for band in bands if band.holds((low + high) / 2)), 0)
        tone = palette.TONES["info" if modifier >= 0 else "warning" if modifier == -1 else "blocked"]
        for hand in (-1, 1):
            rim = arc(centre, radius, normal + hand * (90 - low), normal + hand * (90 - high))
            canvas.fill(shapely.Polygon([centre, *rim]), palette.lighter(tone, 0.84), zorder=2)
            if high < 90:
                canvas.line([at(high, hand, 0), at(high, hand, 0.78)], palette.MUTED, 0.6, zorder=3)
            if bands:
                write(signed(modifier), at((low + high) / 2, hand, 0.6), 15 if fine else 9, tone, "bold")
    ticks: list[Floats] = []
    for hand, angle in [(1, 90), *product((-1, 1), range(0, 90, 1 if fine else 5))]:
        inner = 0.92 if angle % 10 == 0 else 0.945 if angle % 5 == 0 else 0.968
        ticks += [at(angle, hand, inner), at(angle, hand, 1), np.full(2, np.nan)]
        if angle and angle % (10 if fine else 30) == 0:
            write(f"{angle}°", at(angle, hand, 0.855 if fine else 0.84), 8 if fine else 6.5, palette.INK)
    canvas.line(ticks, palette.INK, 0.45, zorder=3)
    canvas.fill(shapely.Polygon(arc(centre, radius, normal - 90, normal + 90)), None, palette.INK, 0.8, zorder=3)

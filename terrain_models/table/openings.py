"""Doors and windows: checking them, and cutting a wall's plan into parts that each have one cross-section.

          +---+---+---+---+---+
          |   |###|   |###|   |  lintels         Seen from the side, this wall has three parts: all that is
          |   +---+   |   |   |                  solid, what has the window, and what has the door.
          |   +---+   |   |   |
          +---+---+---+   +---+  a sill

The wall's outline, those of its openings and the contours under it are snap-rounded into one planar subdivision, and
its faces are grouped. So neighbouring parts share their corners exactly, and there is no crack between them.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import INCH, WELD, Floats, Shape
from crestline.geometry.primitives.outlines import distances_along, strip_part
from crestline.terrain_models.document.scale import Scale
from crestline.terrain_models.document.schema import OpeningEntry
from crestline.terrain_models.errors import TableError, located

NEAR_CORNER = INCH // 200
"""A side of an opening that is this near a bend or an end of the path is at it. Few paths have a round length."""

_OVERCUT = 4 * WELD
"""How far an opening is cut beyond the wall's faces and ends, so that rounding leaves no film across it."""


@dataclass(frozen=True)
class Opening:
    """A gap in a wall, from `start` to `end` along its path, and from `sill` to `top` above its foot."""

    start: float
    end: float
    sill: float
    top: float


@dataclass(frozen=True)
class WallPart:
    """Some of a wall's plan. All of it stands at the height `foot`, and is pierced by the openings of these numbers."""

    geometry: Shape = field(repr=False)
    foot: float
    openings: tuple[int, ...]


class Span(NamedTuple):
    """Heights above a wall's foot between which it is solid."""

    bottom: float
    top: float


def solid_spans(height: float, openings: Sequence[Opening]) -> Iterator[Span]:
    """What is left of a wall at a place that some openings pierce, from the bottom up.

    >>> [*solid_spans(5, [Opening(0, 1, sill=3, top=4), Opening(0, 1, sill=0, top=2)])]
    [Span(bottom=2, top=3), Span(bottom=4, top=5)]
    """
    bottom = 0.0
    for opening in sorted(openings, key=lambda opening: opening.sill):
        if opening.sill >= opening.top:
            continue
        if bottom < opening.sill:
            yield Span(bottom, opening.sill)
        bottom = max(bottom, opening.top)
    if bottom < height:
        yield Span(bottom, height)


def checked_openings(
    entries: Sequence[OpeningEntry], path: Floats, height: float, scale: Scale, label: str
) -> tuple[Opening, ...]:
    """A wall's openings. One with no `top` is open to the sky. An error's keys start from the wall's entry."""
    length = float(distances_along(path)[-1]) / scale.steps
    openings = tuple(Opening(entry.start, entry.end, entry.sill, entry.top or height) for entry in entries)
    for number, opening in enumerate(openings):
        if fault := _fault(opening, length, height, scale):
            raise located(TableError(f"{label}, opening {number + 1}: {fault}"), "openings", number)
    return openings


def _fault(opening: Opening, length: float, height: float, scale: Scale) -> str | None:
    if opening.start >= opening.end:
        return f"it runs from {opening.start:g} to {opening.end:g}. Make `to` more than `from`."
    if scale.snap(opening.end - length) > NEAR_CORNER:
        return (
            f"it runs to {opening.end:g}, beyond the end of the path, which is {round(length, 3):g} {scale.name} long. "
            "Measure `from` and `to` along the path, from its first point."
        )
    if max(opening.sill, opening.top) > height:
        return (
            f"it reaches {max(opening.sill, opening.top):g}, above the `height` of {height:g} {scale.name}. "
            "Lower the opening, or give a greater height."
        )
    if opening.sill >= opening.top:
        return f"its sill, at {opening.sill:g}, is not below its top, at {opening.top:g}. Lower the sill."
    return None


def gap_shapes(openings: Sequence[Opening], path: Floats, width: float, scale: Scale) -> list[Shape]:
    """What each opening cuts out of the plan, in lattice steps."""
    corners = distances_along(path)

    def along(distance: float) -> float:
        nearest = int(np.abs(corners - distance * scale.steps).argmin())
        if abs(corners[nearest] - distance * scale.steps) > NEAR_CORNER:
            return scale.snap(distance)
        beyond_end = {0: -_OVERCUT, len(corners) - 1: _OVERCUT}.get(nearest, 0)
        return float(corners[nearest]) + beyond_end

    cut_width = scale.snap(width) + 2 * _OVERCUT
    return [strip_part(path, cut_width, along(opening.start), along(opening.end)) for opening in openings]


def wall_parts(wall: Shape, gaps: Sequence[Shape], contours: Sequence[tuple[Shape, float]]) -> list[WallPart]:
    """A wall's plan in parts, given each contour's shape and the height of its top. Shapes are in lattice steps."""
    beneath = [(shape, top) for shape, top in contours if shape.intersects(wall)]
    shapes = [wall, *gaps, *(shape for shape, _ in beneath)]
    edges = shapely.union_all(shapely.boundary([shape for shape in shapes if not shape.is_empty]), grid_size=1)
    gap_tree = shapely.STRtree(gaps)
    faces: dict[tuple[float, tuple[int, ...]], list[Shape]] = defaultdict(list)
    for face in shapely.get_parts(shapely.polygonize(shapely.get_parts(edges))):
        inside = face.point_on_surface()
        if wall.intersects(inside):
            foot = max((top for shape, top in beneath if shape.intersects(inside)), default=0.0)
            pierced_by = tuple(sorted(gap_tree.query(inside, "intersects").tolist()))
            faces[foot, pierced_by].append(face)
    return [WallPart(shapely.union_all(faces[key], grid_size=1), *key) for key in sorted(faces)]

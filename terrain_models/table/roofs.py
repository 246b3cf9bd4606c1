r"""Pitched roofs, as triangles on the lattice.

+-----------------+        +-----------------+
|                 |        | \             / |        The ridge runs along the longer side. A hip's ends
+-----------------+        |   +---------+   |        have the same pitch as its sides, so a square one
|                 |        | /             \ |        is a pyramid.
+-----------------+        +-----------------+
       gable                       hip
"""

import math

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import INCH, WELD, Floats, Shape
from crestline.geometry.primitives.reliefs import Relief
from crestline.geometry.primitives.triangulation import doubled_areas
from crestline.terrain_models.document.scale import Scale
from crestline.terrain_models.document.schema import BuildingEntry
from crestline.terrain_models.errors import TableError, located

_USUAL_HEIGHT = 1.0
"""Inches, from the eaves to the ridge."""
_MOST_ASKEW = 15
"""Degrees by which a corner may be out of square, as in an outline that was measured by hand."""
_STRAIGHT = INCH // 1000
"""A corner that is this near the line between its neighbours is only a point on a side."""


def roof_height_of(entry: BuildingEntry, scale: Scale, label: str) -> float:
    """An error's keys start from the building's entry."""
    if entry.roof != "flat":
        return entry.roof_height or scale.from_inches(_USUAL_HEIGHT)
    if entry.roof_height:
        remedy = 'Add `roof = "gable"` or `roof = "hip"`, or remove `roof_height`.'
        raise located(TableError(f"{label}: a flat roof has no `roof_height`. {remedy}"), "roof_height")
    return 0.0


def pitched_roof(outline: Shape, form: str, eaves: int, rise: int, label: str) -> Relief:
    """A gable or a hip over an outline in lattice steps. An error's keys start from the building's entry."""
    corners = _corners_of(outline)
    if fault := _fault(outline, corners):
        remedy = 'Draw it as rectangular buildings, each with its own roof, or give `roof = "flat"`.'
        raise located(TableError(f"{label}: a {form} roof needs a rectangle, and {fault}. {remedy}"), "roof")

    sides = np.hypot(*(np.roll(corners, -1, axis=0) - corners).T)
    length, width = sides[::2].mean(), sides[1::2].mean()
    if width > length + WELD:  # A square's ridge runs along its first side, so that it turns with the table.
        corners = np.roll(corners, -1, axis=0)
        length, width = width, length
    a, b, c, d = corners if shapely.is_ccw(shapely.linearrings(corners)) else corners[::-1]
    start, end = (d + a) / 2, (b + c) / 2
    if form == "hip":
        inset = (end - start) * min(width / length, 1) / 2
        start, end = (start + inset, end - inset) if length - width > WELD else ((start + end) / 2,) * 2

    vertices = np.column_stack([np.rint([a, b, c, d, start, end]), [eaves] * 4 + [eaves + rise] * 2]).astype(np.int64)
    pitches = [(0, 1, 5), (0, 5, 4), (2, 3, 4), (2, 4, 5)]
    hips = [(1, 2, 5), (3, 0, 4)] if form == "hip" else []
    tops = vertices[np.array(pitches + hips)]
    return Relief(tops[doubled_areas(tops) > 0], floor=eaves)


def _corners_of(outline: Shape) -> Floats:
    """The true corners of an outline, in the order in which they were drawn."""
    ring = shapely.get_coordinates(shapely.get_exterior_ring(shapely.get_geometry(outline, 0)))[:-1]
    kept = {tuple(corner) for corner in shapely.get_coordinates(outline.simplify(_STRAIGHT)).tolist()}
    return np.array([corner for corner in ring.tolist() if tuple(corner) in kept])


def _fault(outline: Shape, corners: Floats) -> str | None:
    if len(shapely.get_rings(shapely.get_parts(outline))) > 1:
        return "its outline has a hole"
    if len(corners) != 4:
        return f"its outline has {len(corners)} corners"
    sides = np.diff(corners @ (1, 1j), append=complex(*corners[0]))
    askew = np.abs(np.abs(np.angle(sides / np.roll(sides, 1))) - math.pi / 2).max()
    if round(math.degrees(askew), 2) > _MOST_ASKEW:
        return f"one of its corners is {math.degrees(askew):.0f}° out of square"
    return None

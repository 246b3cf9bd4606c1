"""Stacking a hill's contours, and finding its crest. Shapes are in lattice steps."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import shapely
from shapely.ops import nearest_points

from crestline.geometry.primitives.lattice import INCH, WELD, Floats, Shape
from crestline.geometry.primitives.medial_axis import half_width, middle_lines
from crestline.geometry.primitives.outlines import areas, overlap
from crestline.terrain_models.document.scale import Scale
from crestline.terrain_models.document.schema import HillEntry
from crestline.terrain_models.errors import TableError
from crestline.terrain_models.table.drafting import path_points
from crestline.terrain_models.table.features import XY, Hill

STRAY = INCH // 100
"""A contour may stray less than this outside the one below, and is trimmed to it."""

RIDGE_RATIO = 1.5
"""A top contour this many times as long as wide has a ridge."""

_DENT = 0.3
"""A bay in a top contour that is no deeper than this share of its half-width does not make it bent."""
_MOST_CORNERS_TIED = 1024
"""Shrinking a longer outline, to find the points that tie, can take seconds."""
_LEAN = 0.02 + 0.005j
"""How far a tie leans to the first corner; and aside, since that corner may be on the line of symmetry."""


def stack(hills: Sequence[tuple[str, int, list[Shape]]], scale: Scale) -> None:
    """Check that each contour rests on the one below, and trim it in place. Takes (label, first level, contours)."""
    by_level: dict[int, list[Shape]] = {}
    for label, level, contours in sorted(hills, key=lambda hill: hill[1]):
        if level > 1:
            support = [shape for shape in by_level.get(level - 1, []) if shape.intersects(contours[0])]
            fault = f"{label}: it starts at level {level}, but nothing of level {level - 1} is under it"
            contours[0] = _trimmed(contours[0], shapely.union_all(support), scale, fault, "Move it or lower its level.")
        for number in range(1, len(contours)):
            verb = "crosses" if contours[number].overlaps(contours[number - 1]) else "is not inside"
            fault = f"{label}: contour {number + 1} {verb} contour {number}"
            remedy = "List contours lowest first, each inside the last; a second peak is a second hill with a `level`."
            contours[number] = _trimmed(contours[number], contours[number - 1], scale, fault, remedy)
        for number, contour in enumerate(contours):
            by_level.setdefault(level + number, []).append(contour)


def _trimmed(contour: Shape, below: Shape, scale: Scale, fault: str, remedy: str) -> Shape:
    if below.covers(contour):
        return contour
    outside = contour.difference(below.buffer(STRAY - 0.5))
    trimmed = areas(shapely.intersection(contour, below, grid_size=1))
    if not outside.is_empty or trimmed.is_empty:
        spot = (contour if outside.is_empty else outside).representative_point()
        raise TableError(f"{fault}, at {scale.place(spot.x, spot.y)}. {remedy}")
    return trimmed


def ridges_of(hill: Hill) -> tuple[tuple[XY, ...], ...]:
    """A hill's ridge and then its branches, in the table's units. Each branch starts on a point of an earlier line."""
    return () if hill.ridge is None else (hill.ridge, *hill._branches)


def crest_shape(hill: Hill) -> Shape:
    """A hill's crest in the table's units: as much of its ridge as is on the top contour, or else its summit."""
    if hill.ridge is None:
        return shapely.Point(hill.summit)
    ridges = shapely.MultiLineString(ridges_of(hill))
    on_top = ridges.intersection(hill.contours[-1].geometry)
    return ridges if on_top.is_empty else on_top  # One that only touches the top can be lost to rounding.


def crest_of(
    entry: HillEntry, top: Shape, higher: Sequence[Shape], scale: Scale, label: str
) -> tuple[Floats | None, list[Floats]]:
    """The summit and the ridges of a top contour, trunk first, given the contours of higher levels near it."""
    placed = entry.summit is not None or entry.ridge is not None
    if placed and not entry.crest:
        raise TableError(f"{label}: `crest = false` contradicts its summit or ridge. Remove one of them.")
    if not entry.crest or (not placed and any(overlap(top, shape) for shape in higher)):
        return None, []
    ridge = None if entry.ridge is None else path_points(entry.ridge, scale, label)
    summit = _centre(top)
    if ridge is not None:
        on_top = shapely.LineString(ridge).intersection(top)
        if on_top.is_empty:
            raise TableError(f"{label}: the ridge from {scale.place(*ridge[0])} misses the top contour. Move it on.")
        summit = np.rint(nearest_points(on_top, shapely.Point(summit))[0].coords[0])
    if entry.summit is not None:
        summit = scale.snap_all(entry.summit)
        if not shapely.dwithin(top, shapely.Point(summit), WELD):
            raise TableError(f"{label}: the summit {scale.place(*summit)} is off the top contour. Move it on.")
    if ridge is not None:
        return summit, [ridge]
    ridges = _bent_ridges(top)
    if not ridges:
        return summit, _straight_ridges(top, summit)
    if entry.summit is None and top.contains(top.centroid):  # The innermost point is on the ridge already.
        summit = _nearest_on(ridges, summit)
    return summit, ridges


def _bent_ridges(top: Shape) -> list[Floats]:
    """The lines along the middle of a top that is bent or branches. There are none if it is convex, or only dented."""
    dent = _DENT * half_width(top)
    hull = top.convex_hull.simplify(dent / 100)  # Shrinking an outline of many corners is slow.
    return [] if top.covers(hull.buffer(-dent)) else middle_lines(top)


def _nearest_on(ridges: list[Floats], point: Floats) -> Floats:
    """The nearest point of some ridges. A tie goes to the first stretch, so that the choice turns with the table."""
    stretches = shapely.linestrings([stretch for ridge in ridges for stretch in pairwise(ridge)])
    place = shapely.Point(point)
    distances = shapely.distance(stretches, place)
    nearest = stretches[np.argmax(distances <= distances.min() + WELD)]
    return np.asarray(np.rint(nearest_points(nearest, place)[0].coords[0]))


def _centre(top: Shape) -> Floats:
    """The centroid, or the innermost point when the centroid is outside."""
    centre = top.centroid
    if not top.contains(centre):
        centre = _innermost(top)
    return np.array([round(centre.x), round(centre.y)], np.float64)


def _innermost(top: Shape) -> Shape:
    """The point furthest from the outline.

    Points can tie, as in a horseshoe's two corners or all round a ring. The one nearest to the centroid is taken, and
    then the one towards the outline's first corner, so that the choice turns with the table.
    """
    slack = math.sqrt(top.area) / 10_000
    circle = shapely.maximum_inscribed_circle(top, slack)
    if shapely.get_num_coordinates(top) > _MOST_CORNERS_TIED:
        return shapely.get_point(circle, 0)
    places = shapely.get_parts(top.buffer(2 * slack - circle.length, quad_segs=128))
    middle, corner = complex(*top.centroid.coords[0]), complex(*shapely.get_coordinates(top)[0])
    leaning = middle + (corner - middle) * _LEAN
    towards = shapely.Point(leaning.real, leaning.imag)
    place = min(places, key=towards.distance, default=None)
    if place is None or place.is_empty:
        return shapely.get_point(circle, 0)
    return place.centroid if place.contains(place.centroid) else nearest_points(place, towards)[0]


def _straight_ridges(top: Shape, summit: Floats) -> list[Floats]:
    """One ridge through the summit if the top is long, and otherwise none."""
    way, length, width = _smallest_rectangle(top)
    if length < RIDGE_RATIO * width - WELD:  # Turning a table must not round a ridge away.
        return []
    half = np.rint(way * (length - width) / 2)
    return [np.array([summit - half, summit + half])]


def _smallest_rectangle(shape: Shape) -> tuple[Floats, float, float]:
    """The direction, length and width of the enclosing rectangle of least area."""
    hull = shapely.get_coordinates(shape.convex_hull.simplify(WELD))
    hull -= hull[0]
    sides = np.diff(hull, axis=0)
    if len(sides) > 1024:
        sides = np.diff(shapely.get_coordinates(shapely.oriented_envelope(shape)), axis=0)
    ways = sides / np.hypot(*sides.T)[:, None]
    normals = ways[:, ::-1] * (-1, 1)
    along, across = np.ptp(hull @ ways.T, axis=0), np.ptp(hull @ normals.T, axis=0)
    lengths, widths = np.maximum(along, across), np.minimum(along, across)
    # Rectangles can tie, as on a triangle or an oval. Averaging their axes, the longest ones only,
    # gives a choice that does not depend on which edge of the table is north.
    least = lengths * widths <= (lengths * widths).min() + WELD * lengths
    tied = least & (lengths >= lengths[least].max() - WELD)
    axes = np.where((along >= across)[:, None], ways, normals)[tied]
    doubled = ((axes[:, 0] + 1j * axes[:, 1]) ** 2).mean()
    mean = np.exp(0.5j * np.angle(doubled))
    return np.array([mean.real, mean.imag]), float(lengths[tied].max()), float(widths[tied].min())

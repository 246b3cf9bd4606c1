"""The outline of one SVG shape as straight lines, in its own coordinates; and the area that such lines fill."""

import math
import re
from collections.abc import Callable
from typing import Any

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import Floats, Shape
from crestline.terrain_models.formats.svg.coordinates import ACROSS, DIAGONAL, DOWN, NUMBER
from crestline.terrain_models.formats.svg.styles import Style

SHAPES = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon")

Measure = Callable[[str, int], float | None]
"""Gives one of an element's lengths by its name and axis, or None if it is absent or `auto`."""


def lines_of(tag: str, style: Style, measure: Measure, tolerance: float) -> list[Floats]:
    """Curves are followed to within `tolerance`. A shape with no size has no lines."""

    def point(x: str, y: str) -> tuple[float, float]:
        return measure(x, ACROSS) or 0, measure(y, DOWN) or 0

    if tag in ("polyline", "polygon"):
        numbers = np.array(re.findall(NUMBER, style.get("points", "")), np.float64)
        points = numbers[: len(numbers) // 2 * 2].reshape(-1, 2)
        return [np.vstack([points, points[:1]]) if tag == "polygon" else points] if len(points) > 1 else []
    if tag == "line":
        return [np.array([point("x1", "y1"), point("x2", "y2")], np.float64)]
    if tag == "path":
        return _flattened(re.sub(r"""^path\(\s*["']|["']\s*\)$|^none$""", "", style.get("d", "")), tolerance)

    across, down = measure("rx", ACROSS), measure("ry", DOWN)
    radii = (across if across is not None else down) or 0, (down if down is not None else across) or 0
    if tag == "rect":
        corner, size = point("x", "y"), point("width", "height")
    else:
        radii = (measure("r", DIAGONAL) or 0,) * 2 if tag == "circle" else radii
        x, y = point("cx", "cy")
        corner, size = (x - radii[0], y - radii[1]), (2 * radii[0], 2 * radii[1])
    return [_rounded_box(corner, size, radii, tolerance)] if min(size) > 0 else []


def _rounded_box(
    corner: tuple[float, float], size: tuple[float, float], radii: tuple[float, float], tolerance: float
) -> Floats:
    """An ellipse is a box that is all corners."""
    radius = np.minimum(radii, np.divide(size, 2)) if min(radii) > 0 else np.zeros(2)
    # A chord that spans the angle a sags by r a² / 8.
    chords = min(math.ceil(math.pi / 2 * math.sqrt(radius.max() / (8 * tolerance))), 300)
    arcs = []
    for quarter, side in enumerate([(0, 0), (1, 0), (1, 1), (0, 1)]):
        centre = corner + radius + side * (size - 2 * radius)
        angles = np.linspace(quarter + 2, quarter + 3, chords + 1) * math.pi / 2
        arcs.append(centre + radius * np.column_stack([np.cos(angles), np.sin(angles)]).round(15))
    ring = shapely.remove_repeated_points(shapely.LinearRing(np.vstack([*arcs, arcs[0][:1]])), tolerance / 1000)
    return np.asarray(shapely.get_coordinates(ring))


def _flattened(data: str, tolerance: float) -> list[Floats]:
    import svgelements

    lines: list[list[Any]] = []
    for segment in svgelements.Path(data).segments(transformed=False):
        if isinstance(segment, svgelements.Move):
            lines.append([])
        elif isinstance(segment, svgelements.Curve):
            rough = np.hypot(*np.diff(np.asarray(segment.npoint(np.linspace(0, 1, 5))), axis=0).T).sum()
            fine = segment.npoint(np.linspace(0, 1, 3 + min(int(2 * math.sqrt(rough / tolerance)), 300)))
            lines[-1].extend(shapely.LineString(fine).simplify(tolerance, preserve_topology=False).coords[1:-1])
        lines[-1].append((segment.end.x, segment.end.y))
        if isinstance(segment, svgelements.Close):  # What follows starts from the same point, as a line of its own.
            lines.append(lines[-1][-1:])
    return [np.array(line, np.float64) for line in lines if len(line) > 1]


def inside(lines: list[Floats], even_odd: bool) -> Shape:
    """The area that SVG would fill."""
    rings = [line if (line[0] == line[-1]).all() else np.vstack([line, line[:1]]) for line in lines if len(line) > 2]
    rings = [ring for ring in rings if len(ring) > 3]
    if len(rings) == 1 and (simple := shapely.Polygon(rings[0])).is_valid:
        return simple
    faces = shapely.get_parts(shapely.polygonize([shapely.union_all([shapely.LineString(ring) for ring in rings])]))
    if not len(faces):
        return shapely.Polygon()
    starts, ends = np.vstack([ring[:-1] for ring in rings]), np.vstack([ring[1:] for ring in rings])
    windings = np.array([_winding(starts, ends, np.array(face.representative_point().coords[0])) for face in faces])
    return shapely.union_all(faces[(windings % 2 if even_odd else windings) != 0])


def _winding(starts: Floats, ends: Floats, point: Floats) -> int:
    (ax, ay), (bx, by) = (starts - point).T, (ends - point).T
    side = ax * by - ay * bx
    return int(((ay <= 0) & (by > 0) & (side > 0)).sum() - ((ay > 0) & (by <= 0) & (side < 0)).sum())

"""From the outlines and paths in a file to valid shapes on the lattice."""

import re

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import HIGHEST, INCH, LOWEST, Floats, Shape
from crestline.geometry.primitives.outlines import box_corners, oval_corners, strip
from crestline.terrain_models.document.scale import Scale
from crestline.terrain_models.document.schema import Centred, Holed, Outline, Path, Ring
from crestline.terrain_models.errors import LimitError, TableError


def outline_shape(outline: Outline, scale: Scale, label: str) -> Shape:
    """The polygon of an outline in any of its three forms. `label` names it in errors."""
    rings = [outline.outer, *outline.holes] if isinstance(outline, Holed) else [outline]
    outer, *holes = (_ring(ring, scale, label) for ring in rings)
    shape = shapely.Polygon(outer, holes)
    if not shape.is_valid:
        for points in (outer, *holes):
            if shapely.convex_hull(shapely.linestrings(points)).area == 0:
                raise _no_area(points, scale, label)
        reason = shapely.is_valid_reason(shape)
        where = re.search(r"\[(\S+) (\S+)\]", reason)
        place = scale.place(*map(float, where.groups())) if where else scale.place(*outer[0])
        if shapely.Polygon(outer).is_valid:
            raise TableError(f"{label}: a hole is crossed or not inside the outline, at {place}. Redraw the hole.")
        raise TableError(f"{label}: the outline crosses itself at {place}. List its corners in order round the edge.")
    return shape


def path_points(path: Path, scale: Scale, label: str) -> Floats:
    """A centre line without its repeated points."""
    points = _distinct(in_bounds(scale.snap_all(path), scale, label))
    if len(points) < 2:
        raise TableError(f"{label}: the path never leaves {scale.place(*points[0])}. Give two different points.")
    return points


def path_shape(path: Path, width: float, scale: Scale, label: str) -> Shape:
    shape = strip(path_points(path, scale, label), scale.snap(width))
    if shape.is_empty:
        raise TableError(f"{label}: a width of {width:g} {scale.name} is too thin to hold. Make it wider.")
    in_bounds(shapely.get_coordinates(shape), scale, label)
    return shape


def in_bounds(points: Floats, scale: Scale, label: str) -> Floats:
    """The same points, if they are near enough to the table for exact arithmetic."""
    if (outside := ((points < LOWEST) | (points > HIGHEST)).any(axis=1)).any():
        raise LimitError(
            f"{label}: {scale.place(*points[outside.argmax()])} is too far off the table. "
            f"Keep coordinates between {LOWEST // INCH:,} and {HIGHEST // INCH:,} in."
        )
    return points


def check_on_table(at: tuple[float, float], size: tuple[float, float], scale: Scale, label: str) -> None:
    """Refuse an entry's `at` unless it is on the table."""
    if not (0 <= at[0] <= size[0] and 0 <= at[1] <= size[1]):
        raise TableError(f"{label}, at: {off_table(at, size, scale.name)}")


def off_table(at: tuple[float, ...], size: tuple[float, float], units: str) -> str:
    return (
        f"({at[0]:g}, {at[1]:g}) is off the table. "
        f"Keep x between 0 and {size[0]:g} {units}, and y between 0 and {size[1]:g} {units}."
    )


def _ring(ring: Ring | Centred, scale: Scale, label: str) -> Floats:
    if isinstance(ring, Centred):
        corners = oval_corners if ring.shape == "oval" else box_corners
        points = scale.snap_all(ring.centre) + corners(scale.snap(ring.size[0]), scale.snap(ring.size[1]), ring.facing)
    else:
        points = scale.snap_all(ring)
    points = _distinct(in_bounds(points, scale, label))
    if len(points) < 3:
        raise _no_area(points, scale, label)
    return points


def _no_area(points: Floats, scale: Scale, label: str) -> TableError:
    return TableError(
        f"{label}: the outline at {scale.place(*points[0])} has no area. Give three corners that are not in line."
    )


def _distinct(points: Floats) -> Floats:
    return np.compress(np.concatenate([[True], (points[1:] != points[:-1]).any(axis=1)]), points, axis=0)

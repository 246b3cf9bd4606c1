"""The least gap between two bases, and whether a base is within an outline. A round base is a true circle."""

import math
from collections.abc import Sequence

import numpy as np
import shapely

from crestline.geometry.intervisibility.shapes import Upright
from crestline.geometry.primitives.lattice import WELD, Bools, Floats, Shape


def gap_in_plan(first: Upright, second: Upright) -> float:
    return max(float(first.core.distance(second.core)) - first.radius - second.radius, 0.0)


def gap(first: Upright, second: Upright) -> float:
    """From base to base, in three dimensions.

    >>> gap(Upright(0, 0, 0, radius=1), Upright(5, 0, 4, radius=1))
    5.0
    """
    return math.hypot(gap_in_plan(first, second), first.z - second.z)


def gaps_in_plan(firsts: Sequence[Upright], seconds: Sequence[Upright]) -> Floats:
    """A row for each of the first bodies, and a column for each of the second."""
    between_cores = shapely.distance(_cores(firsts)[:, None], _cores(seconds))
    return np.asarray(np.maximum(between_cores - _radii(firsts)[:, None] - _radii(seconds), 0), float)


def within(bodies: Sequence[Upright], shapes: Sequence[Shape]) -> tuple[Bools, Bools]:
    """Whether each base overlaps each shape, and whether the shape holds all of it. There is a row for each body.

    A base that touches an outline from outside is not within it, and one that touches from inside is wholly within.
    Touching is judged to `WELD` steps, so that turning the table changes nothing. A point on an outline is within it.
    """
    outlines = np.array(shapes, object)
    cores = _drawn_in(bodies)[:, None]
    radii = _radii(bodies)[:, None]
    is_point = np.array([not (body.radius or body.corners) for body in bodies], bool)[:, None]
    reach = np.where(is_point, WELD, np.maximum(radii - WELD, 0))
    overlaps = shapely.dwithin(cores, outlines, reach)
    is_held = overlaps & is_point
    rows, columns = np.nonzero(overlaps & ~is_point)
    cores, outlines = cores[rows, 0], outlines[columns]
    is_clear_of_edge = shapely.distance(cores, shapely.boundary(outlines)) >= reach[rows, 0]
    is_held[rows, columns] = shapely.covers(outlines, cores) & is_clear_of_edge
    return overlaps, is_held


def is_within(body: Upright, shape: Shape) -> bool:
    return bool(within([body], [shape])[0][0, 0])


def is_wholly_within(body: Upright, shape: Shape) -> bool:
    return bool(within([body], [shape])[1][0, 0])


def is_wholly_near(body: Upright, shape: Shape, distance: float) -> bool:
    """Whether every part of a base is within a distance of a shape."""
    if not shapely.dwithin(body.core, shape, distance + WELD):
        return False
    return is_wholly_within(body, shape.buffer(distance, quad_segs=256))


def _drawn_in(bodies: Sequence[Upright]) -> Shape:
    cores = shapely.points(np.reshape([(body.x, body.y) for body in bodies], (-1, 2)))
    for row, body in enumerate(bodies):
        if body.corners:
            cores[row] = body.core.buffer(-WELD)
    return cores


def _cores(bodies: Sequence[Upright]) -> Shape:
    return np.array([body.core for body in bodies], object)


def _radii(bodies: Sequence[Upright]) -> Floats:
    return np.array([body.radius for body in bodies], float)

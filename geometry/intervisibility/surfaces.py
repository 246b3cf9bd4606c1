"""A body's surface as triangles, measured from the centre of its base."""

from functools import lru_cache

import numpy as np
import shapely

from crestline.geometry.intervisibility.obstacles import corners_of_faces
from crestline.geometry.intervisibility.shapes import Upright
from crestline.geometry.intervisibility.tolerances import INSET
from crestline.geometry.primitives.lattice import Floats, Ints

_SAMPLES = 1024
_PLASTIC_NUMBER = 1.324717957244746
"""Multiples of its inverse and of that squared spread evenly over the unit square."""


def surface_of(body: Upright, width: int) -> Floats:
    """An array of triangles, corners and coordinates. The corners run anticlockwise as seen from outside."""
    return _surface(body.moved_to(0, 0, 0), width)


@lru_cache(maxsize=256)
def _surface(body: Upright, width: int) -> Floats:
    if body.mesh is not None:
        faces = corners_of_faces(body.mesh).astype(float)
        faces[:, :, 2] = np.maximum(faces[:, :, 2], INSET)
        return faces
    inset = min(INSET, body.height / 2)
    bottom, top = inset, body.height - inset
    low, high = _ring(body, INSET, bottom), _ring(body, INSET, top)
    next_low, next_high = np.roll(low, -1, axis=0), np.roll(high, -1, axis=0)
    # A wall just behind a body, once it is grown by half the width of a line, must not hide the rim of its top.
    underside, lid = _ring(body, INSET + width / 2, bottom), _ring(body, INSET + width / 2, top)
    sides = [np.stack([low, next_low, high], axis=1), np.stack([high, next_low, next_high], axis=1)]
    return np.concatenate([*sides, _filled(lid), _filled(underside[::-1])])


def _ring(body: Upright, inset: float, z: float) -> Floats:
    """The outline of the base, drawn in a little, anticlockwise at a height."""
    outline = body.core.buffer(body.radius - inset, quad_segs=16)
    corners = shapely.get_coordinates(shapely.orient_polygons(outline))[:-1] if outline.area else np.zeros((1, 2))
    return np.column_stack([corners, np.full(len(corners), z)])


def _filled(ring: Floats) -> Floats:
    centre = np.broadcast_to(ring.mean(axis=0), ring.shape)
    return np.stack([centre, ring, np.roll(ring, -1, axis=0)], axis=1)


def spread_over_silhouette(faces: Floats, eye: Floats) -> Ints:
    """Points of the triangles that face an eye, spread evenly as it sees them. There are none if no triangle does."""
    first_sides, second_sides = faces[:, 1] - faces[:, 0], faces[:, 2] - faces[:, 0]
    to_eye = eye - faces.mean(axis=1)
    facing = np.maximum((np.cross(first_sides, second_sides) * to_eye).sum(axis=1), 0)
    solid_angles = np.cumsum(facing / np.maximum(np.linalg.norm(to_eye, axis=1), 1) ** 3)
    if solid_angles[-1] == 0:
        return np.zeros((0, 3), np.int64)
    numbers = np.arange(_SAMPLES) + 0.5
    chosen = np.searchsorted(solid_angles, numbers / _SAMPLES * solid_angles[-1])
    shares = numbers[:, None] / (_PLASTIC_NUMBER, _PLASTIC_NUMBER**2) % 1
    shares = np.where(shares.sum(axis=1, keepdims=True) > 1, 1 - shares, shares)
    points = faces[chosen, 0] + shares[:, :1] * first_sides[chosen] + shares[:, 1:] * second_sides[chosen]
    return np.asarray(np.rint(points), np.int64)

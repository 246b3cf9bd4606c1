"""Small solids for scenery and figures, as N × 3 × 3 triangles."""

from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from crestline.geometry.primitives.lattice import Floats


def lofted(rings: ArrayLike) -> Floats:
    """A closed skin over convex rings, each of the same number of corners."""
    here = np.asarray(rings, float)
    here = np.concatenate([_centre(here[0]), here, _centre(here[-1])])
    beside = np.roll(here, -1, axis=1)
    return np.stack([here[:-1], beside[:-1], beside[1:], here[:-1], beside[1:], here[1:]], 2).reshape(-1, 3, 3)


def turned(outline: ArrayLike, corners: int = 10) -> Floats:
    """A solid turned about the upright axis, from (radius, height) pairs going up."""
    angles = np.linspace(0, 2 * np.pi, corners, endpoint=False)
    return lofted([[(r * np.cos(a), r * np.sin(a), z) for a in angles] for r, z in np.asarray(outline)])


def block(x: tuple[float, float], y: tuple[float, float], z: tuple[float, float], slope: float = 0) -> Floats:
    """A box between limits. Its north face leans back by `slope`."""
    return lofted(
        [
            [(x[0], y[0], height), (x[1], y[0], height), (x[1], north, height), (x[0], north, height)]
            for height, north in ((z[0], y[1]), (z[1], y[1] - slope))
        ]
    )


@cache
def ball() -> Floats:
    """A faceted ball of radius 1."""
    angles = np.linspace(-np.pi / 2, np.pi / 2, 8)[1:-1]
    return turned(np.column_stack([np.cos(angles), np.sin(angles) / np.sin(angles[-1])]), 9)


@cache
def rod(axis: int = 2) -> Floats:
    """A cylinder of radius 1 that runs from −1 to 1 along an axis."""
    return np.roll(turned([(1, -1), (1, 1)]), axis + 1, axis=-1)


def copies(solid: Floats, centres: ArrayLike, sizes: ArrayLike) -> Floats:
    """A solid stretched by each size and moved to each centre. Either may be one row for all."""
    stretched = solid * np.reshape(sizes, (-1, 1, 1, 3))
    return np.asarray(stretched + np.reshape(centres, (-1, 1, 1, 3))).reshape(-1, 3, 3)


def _centre(ring: Floats) -> Floats:
    return np.broadcast_to(ring.mean(axis=0), (1, *ring.shape))

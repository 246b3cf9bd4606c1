"""Scratch arrays for the kernels. Each thread has its own."""

from typing import NamedTuple

import numpy as np

from crestline.geometry.index.scene import Scene
from crestline.geometry.primitives.lattice import Floats, Ints

NORMAL, ENCLOSURE, IGNORED = range(3)
"""A region's mode for the line in hand. An enclosure is a solid that an end stands in, which is seen into like an
obscurant."""


class Workspace(NamedTuple):
    """Large enough for the worst line. Pages that are never touched cost nothing."""

    modes: Ints
    containing_regions: Ints
    near: Ints
    stamps: Ints
    crossings: Ints
    arcs: Ints
    pieces: Floats
    sorting: Floats


def new_workspace(scene: Scene, facets: int) -> Workspace:
    """Scratch for a scene, with room for as many more facets."""
    edges, regions, triangles = len(scene.edges), len(scene.regions), len(scene.triangles)
    deepest = int(np.diff(scene.cells[:, 2:], axis=0).sum(axis=1).max())
    pieces = min((edges + 1) * (deepest + 4), edges + (1 << 18)) + triangles + facets + 64
    return Workspace(
        modes=np.zeros(regions + 1, np.int64),
        containing_regions=np.zeros((3, regions + 1), np.int64),
        near=np.zeros(edges + 1, np.int64),
        stamps=np.zeros(edges + 1, np.int64),
        crossings=np.empty((edges + 2 * triangles + 1, 8), np.int64),
        arcs=np.empty((12 * deepest + 4 * triangles + 64, 5), np.int64),
        pieces=np.empty((pieces, 5), np.float64),
        sorting=np.empty((3, pieces + 4096, 2), np.float64),
    )

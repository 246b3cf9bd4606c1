"""Scratch arrays for the kernels, which may not allocate. Each thread has its own."""

from typing import NamedTuple

import numpy as np

from crestline.geometry.index.scene import FIRST_EDGE, Scene
from crestline.geometry.primitives.lattice import Floats, Ints

NORMAL, IGNORED, ENCLOSURE, START_BUILDING, END_BUILDING = range(5)
"""A region's mode for the line in hand. An enclosure is a solid that an end stands in, and so can be seen into.

The last two are enclosures as well. They tell the buildings apart when each end stands in one of its own.
"""
AROUND_START, AROUND_END, MARKED = range(3, 6)
"""The lists of regions that last as long as the line in hand: what each end stands in, and all that have a mode."""


class Workspace(NamedTuple):
    """Large enough for the worst line. Pages that are never touched cost nothing."""

    modes: Ints
    """Each region's mode. See `marks`."""
    containing_regions: Ints
    """Counted lists: three for `locate` to fill, and the three that are named above."""
    near: Ints
    """A counted list of the edges near the line in hand."""
    stamps: Ints
    """For each edge, the last search that found it; and then the number of the search in hand."""
    crossings: Ints
    arcs: Ints
    stretches: Ints
    """What the exact walk found. See `raycast.walk`."""
    pieces: Floats
    """A vertical section. See `raycast.sections`."""
    sorting: Floats
    """Three lists of pairs, for `sort_pairs`."""


class Capacity(NamedTuple):
    """What a workspace has room for."""

    edges: int
    regions: int
    triangles: int
    deepest: int
    """The most regions that any point is in, or has an edge of."""
    facets: int = 0
    """Those of the body that is looked at."""


def capacity_for(scene: Scene) -> Capacity:
    # No point is in more regions than a cell has edges and members together.
    deepest = int(np.diff(scene.cells[:, FIRST_EDGE:], axis=0).sum(axis=1).max())
    return Capacity(len(scene.edges), len(scene.regions), len(scene.triangles), deepest)


def new_workspace(capacity: Capacity) -> Workspace:
    edges, regions, triangles, deepest, facets = capacity
    crossings = edges + 2 * triangles + 1
    pieces = min((edges + 1) * (deepest + 4), edges + (1 << 18)) + triangles + facets + 64
    return Workspace(
        modes=np.zeros(regions + 1, np.int64),
        containing_regions=np.zeros((MARKED + 1, regions + 1), np.int64),
        near=np.zeros(edges + 1, np.int64),
        stamps=np.zeros(edges + 1, np.int64),
        crossings=np.empty((crossings, 8), np.int64),
        arcs=np.empty((12 * deepest + 4 * triangles + 64, 5), np.int64),
        stretches=np.empty((crossings + 2 * regions + 1, 4), np.int64),
        pieces=np.empty((pieces, 5), np.float64),
        sorting=np.empty((3, pieces + 4096, 2), np.float64),
    )

"""The polygon of a grid's true cells."""

from collections.abc import Callable
from typing import Any

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import Bools, Floats, Shape

_HALVINGS = 4
"""Each corner is found to within half of this many halvings of a cell: 0.003 in, for cells of 0.1 in."""


def outline(
    cells: Bools, pitch: float, size: tuple[float, float], holds: Callable[[Floats], Bools] | None = None
) -> Shape:
    """The region round the true cells' centres, out to the sides of a table of this size.

    Its border crosses between each true centre and its false neighbours: midway, or where `holds` turns false.
    """
    import contourpy

    padded = np.pad(cells, 1, mode="edge")
    xs, ys = (
        np.concatenate([[0], (np.arange(n) + 0.5) * pitch, [side]])
        for n, side in zip(cells.shape[::-1], size, strict=True)
    )
    tracer = contourpy.contour_generator(z=padded, fill_type="ChunkCombinedOffsetOffset", corner_mask=False)
    traced: Any = tracer.filled(0.5, 2)
    (corners,), (ring_starts,), (polygon_starts,) = traced
    if corners is None:
        return shapely.MultiPolygon()
    before, after = np.floor(corners + 0.25).astype(np.int64), np.ceil(corners - 0.25).astype(np.int64)
    flip = padded[after[:, 1], after[:, 0]][:, None]
    true, false = (
        np.column_stack([xs[at[:, 0]], ys[at[:, 1]]])
        for at in (np.where(flip, after, before), np.where(flip, before, after))
    )
    way, share = false - true, np.full((len(true), 1), 0.5)
    for halving in range(_HALVINGS if holds else 0):
        assert holds is not None
        share += (holds(true + share * way)[:, None] - 0.5) / 2 ** (halving + 1)
    offsets = ring_starts.astype(np.int64), polygon_starts.astype(np.int64), np.array([0, len(polygon_starts) - 1])
    region = shapely.from_ragged_array(shapely.GeometryType.MULTIPOLYGON, true + share * way, offsets)[0]
    # A last centre that is on the table's edge leaves a strip of no width.
    return region if xs[-2] < xs[-1] and ys[-2] < ys[-1] else region.buffer(0)

"""The polygon round a grid's true cells.

Marching squares, from contourpy, gives a corner between each true centre and each false neighbour. Bisection then
moves each corner to where the test itself changes. The polygon holds every true centre and no false one, but a sliver
that passes between centres can be missed.
"""

from collections.abc import Callable
from typing import NamedTuple, cast

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import Bools, Floats, Ints, Shape

_HALVINGS = 4
"""Each corner is found to within half of this many halvings of a cell: 0.003 in, for cells of 0.1 in."""


class _Rings(NamedTuple):
    """Corners as a column and a row; the first corner of each ring; and the first ring of each polygon."""

    corners: Floats
    ring_starts: Ints
    polygon_starts: Ints


def outline(
    cells: Bools, pitch: float, size: tuple[float, float], holds: Callable[[Floats], Bools] | None = None
) -> Shape:
    """The region round the true cells' centres, out to the sides of a table of this size.

    Its border crosses between each true centre and its false neighbours: midway, or where `holds` turns false.
    """
    padded = np.pad(cells, 1, mode="edge")
    rings = _march_squares(padded)
    if rings is None:
        return shapely.MultiPolygon()

    rows, columns = cells.shape
    width, height = size
    xs = _padded_centres(columns, pitch, width)
    ys = _padded_centres(rows, pitch, height)
    inside, outside = _centres_either_side(rings.corners, padded, xs, ys)
    corners = _border_between(inside, outside, holds)

    all_polygons = np.array([0, len(rings.polygon_starts) - 1])
    offsets = rings.ring_starts, rings.polygon_starts, all_polygons
    region = shapely.from_ragged_array(shapely.GeometryType.MULTIPOLYGON, corners, offsets)[0]
    # A last centre that is on the table's edge leaves a strip of no width.
    has_empty_strip = xs[-2] >= width or ys[-2] >= height
    return region.buffer(0) if has_empty_strip else region


def _march_squares(cells: Bools) -> _Rings | None:
    import contourpy

    tracer = contourpy.contour_generator(z=cells, fill_type="ChunkCombinedOffsetOffset", corner_mask=False)
    chunks = cast(tuple[list[Floats | None], list[Ints], list[Ints]], tracer.filled(0.5, 2))
    (corners,), (ring_starts,), (polygon_starts,) = chunks
    if corners is None:
        return None
    return _Rings(corners, ring_starts.astype(np.int64), polygon_starts.astype(np.int64))


def _padded_centres(count: int, pitch: float, side: float) -> Floats:
    """The cells' centres along one axis, with the table's two edges for the padding."""
    return np.concatenate([[0], (np.arange(count) + 0.5) * pitch, [side]])


def _centres_either_side(corners: Floats, cells: Bools, xs: Floats, ys: Floats) -> tuple[Floats, Floats]:
    """The true centre and the false centre that each corner is between. On the table's edge they are the same."""
    before = np.floor(corners + 0.25).astype(np.int64)
    after = np.ceil(corners - 0.25).astype(np.int64)
    after_is_true = cells[after[:, 1], after[:, 0]][:, None]

    def centres(indices: Ints) -> Floats:
        columns, rows = indices.T
        return np.column_stack([xs[columns], ys[rows]])

    return centres(np.where(after_is_true, after, before)), centres(np.where(after_is_true, before, after))


def _border_between(inside: Floats, outside: Floats, holds: Callable[[Floats], Bools] | None) -> Floats:
    outward: Floats = outside - inside
    share: Floats = np.full((len(inside), 1), 0.5)
    if holds is not None:
        step = 0.25
        for _ in range(_HALVINGS):
            still_inside = holds(inside + share * outward)
            share += np.where(still_inside, step, -step)[:, None]
            step /= 2
    return inside + share * outward

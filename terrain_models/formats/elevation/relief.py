"""Arithmetic on grids of heights: sampling one anew, filling its gaps and smoothing it. NaN is unknown."""

import numpy as np

from crestline.geometry.primitives.lattice import Floats
from crestline.terrain_models.formats.elevation.rasters import Heights


def halved(heights: Heights) -> Heights:
    """The mean of the known cells in each block of two by two."""
    rows, columns = heights.shape
    total = np.zeros(((rows + 1) // 2, (columns + 1) // 2), np.float32)
    count = np.zeros(total.shape, np.uint8)
    for row, column in np.ndindex(2, 2):
        part = heights[row::2, column::2]
        total[: part.shape[0], : part.shape[1]] += np.nan_to_num(part)
        count[: part.shape[0], : part.shape[1]] += ~np.isnan(part)
    return np.divide(total, count, out=np.full_like(total, np.nan), where=count > 0)


def sampled(heights: Heights, columns: Floats, rows: Floats) -> Heights:
    """Bilinear heights at places counted in cells from the grid's outer corner. Unknown cells carry no weight."""
    inside = (columns >= 0) & (columns <= heights.shape[1]) & (rows >= 0) & (rows <= heights.shape[0])
    across, down = np.where(inside, columns - 0.5, 0), np.where(inside, rows - 0.5, 0)
    total, weights = np.zeros(inside.shape), np.zeros(inside.shape)
    for below, beside in np.ndindex(2, 2):
        row, column = np.floor(down) + below, np.floor(across) + beside
        value = heights[row.clip(0, len(heights) - 1).astype(int), column.clip(0, heights.shape[1] - 1).astype(int)]
        weight = (1 - np.abs(down - row)) * (1 - np.abs(across - column)) * ~np.isnan(value)
        total += weight * np.nan_to_num(value)
        weights += weight
    return np.where(inside & (weights > 0), total / np.maximum(weights, 1e-30), np.nan).astype(np.float32)


def filled(heights: Heights) -> Heights:
    """Each gap closed by a smooth sheet hung from its rim, so that it is never lower than all the ground round it."""
    unknown = np.isnan(heights)
    if not unknown.any():
        return heights
    places = (np.indices(heights.shape) + 0.5) / 2
    result = np.where(unknown, sampled(filled(halved(heights)), places[1], places[0]), heights)
    for _ in range(40):
        edged = np.pad(result, 1, mode="edge")
        around = (edged[:-2, 1:-1] + edged[2:, 1:-1] + edged[1:-1, :-2] + edged[1:-1, 2:]) / 4
        np.copyto(result, around, where=unknown)
    return result


def blurred(heights: Heights, sigma: float) -> Floats:
    """A Gaussian blur, `sigma` in cells."""
    result = heights.astype(np.float64)
    if sigma > 0.1:
        reach = int(3 * sigma) + 1
        bell = np.exp(-0.5 * (np.arange(-reach, reach + 1) / sigma) ** 2)
        for _ in range(2):
            edged = np.pad(result, ((0, 0), (reach, reach)), mode="edge")
            result = np.array([np.convolve(row, bell / bell.sum(), "valid") for row in edged]).T
    return result

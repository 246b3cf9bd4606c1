"""The points along outlines at which a search may bend a path."""

from typing import NamedTuple

import numpy as np

from crestline.geometry.backend.compiling import inner, kernel
from crestline.geometry.paths.cones import norm
from crestline.geometry.paths.subdivision import Triangulation, after
from crestline.geometry.primitives.lattice import Bools, Floats, Ints


class Stations(NamedTuple):
    """Side n is entered at the shares `share[first[n]:first[n + 1]]` of its length, in order."""

    first: Ints
    share: Floats


class Spacing(NamedTuple):
    """Stations are `least` apart at a focus, and `growth` further for each step from it, up to `most`."""

    least: float
    growth: float
    most: float = np.inf


def stations_on(mesh: Triangulation, sides: Bools, foci: Floats, spacing: Spacing) -> Stations:
    return Stations(*_spread(mesh, sides, np.ascontiguousarray(foci), *map(float, spacing)))


@inner
def first_from(stations: Stations, side: int, share: float) -> int:
    """The first station on a side at or beyond a share of it."""
    first, stop = stations.first[side], stations.first[side + 1]
    while first < stop:
        middle = (first + stop) // 2
        first, stop = (middle + 1, stop) if stations.share[middle] < share else (first, middle)
    return int(first)


@kernel
def _spread(
    mesh: Triangulation, sides: Bools, foci: Floats, least: float, growth: float, most: float
) -> tuple[Ints, Floats]:
    first = np.empty(len(sides) + 1, np.int64)
    share = np.empty(0, np.float64)
    for _ in range(2):  # Count them, then place them.
        count = 0
        for side in range(len(sides)):
            first[side] = count
            if not sides[side]:
                continue
            x, y = mesh.x[side], mesh.y[side]
            east, north = mesh.x[after(side)] - x, mesh.y[after(side)] - y
            length, at = norm(east, north), 0.0
            while True:
                nearest = np.inf
                for focus in range(len(foci)):
                    nearest = min(nearest, norm(x + at * east - foci[focus, 0], y + at * north - foci[focus, 1]))
                gap = min(least + growth * nearest, most) / length
                if at + gap >= 1:
                    break
                at = min(at + gap, (at + 1) / 2)
                if count < len(share):
                    share[count] = at
                count += 1
        first[len(sides)] = count
        if len(share) < count:
            share = np.empty(count, np.float64)
    return first, share

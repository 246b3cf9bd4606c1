"""A wall as a floor plan shows it: with gaps for its doors, and its windows marked. It plays no part in a ruling."""

from collections.abc import Iterable
from typing import NamedTuple

import shapely
from shapely.ops import substring

from crestline.geometry.primitives.lattice import Shape
from crestline.terrain_models.table.features import Feature, Wall

_OVERCUT = 0.51
"""The share of a wall's width that an opening is cut to each side of its path, so that no film is left."""


class WallPlan(NamedTuple):
    """`standing` is all of a wall but its `doors`, so it includes the `windows`."""

    standing: Shape
    doors: Shape
    windows: Shape


def door_stretches(feature: Feature) -> list[tuple[float, float]]:
    """From where to where along its path a wall is open at its foot, in order. Doors that meet are one."""
    stretches: list[tuple[float, float]] = []
    openings = feature.openings if isinstance(feature, Wall) else ()
    for start, end in sorted((opening.start, opening.end) for opening in openings if not opening.sill):
        if stretches and start <= stretches[-1][1]:
            stretches[-1] = stretches[-1][0], max(end, stretches[-1][1])
        else:
            stretches.append((start, end))
    return stretches


def plan_of(feature: Feature) -> WallPlan:
    """Anything but a wall with openings is all standing."""
    if not (isinstance(feature, Wall) and feature.openings):
        return WallPlan(feature.geometry, shapely.Polygon(), shapely.Polygon())
    doors = _across(feature, door_stretches(feature))
    windows = _across(feature, {(opening.start, opening.end) for opening in feature.openings if opening.sill})
    standing = feature.geometry.difference(doors)
    return WallPlan(standing, feature.geometry.intersection(doors), standing.intersection(windows))


def _across(wall: Wall, stretches: Iterable[tuple[float, float]]) -> Shape:
    assert wall.width is not None
    path = shapely.LineString(wall.path)
    lines = [substring(path, start, end) for start, end in stretches]
    return shapely.union_all(shapely.buffer(lines, wall.width * _OVERCUT, cap_style="flat", join_style="mitre"))

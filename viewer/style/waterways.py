"""What makes water look like water and a bridge like a bridge, as shapes in plan that every picture paints."""

from typing import NamedTuple

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import Floats, Shape
from crestline.geometry.primitives.outlines import areas
from crestline.terrain_models.table.features import Feature
from crestline.terrain_models.table.kinds import Look, kind_named
from crestline.terrain_models.table.table import Table
from crestline.viewer.style.scatter import scattered, spaced_for

BANK_INCHES, RIPPLE_INCHES = 0.2, 0.9
_MOST_RIPPLES, _MOST_JOINTS = 400, 120


class BridgePlan(NamedTuple):
    """`wings` splay out from the parapets' ends, and `cutwaters` point up and down stream. Both are off the deck."""

    parapets: Shape
    joints: Shape
    wings: Shape
    cutwaters: Shape


def waters_of(table: Table) -> list[Feature]:
    return [feature for feature in table.features if kind_named(feature.kind).look is Look.WATER]


def water_under(table: Table, bridge: Feature) -> Shape:
    """The whole of each river or lake that a bridge crosses."""
    crossed = [water.geometry for water in waters_of(table) if water.geometry.intersects(bridge.geometry)]
    return shapely.union_all(crossed)


def ripples(water: Feature, size: float) -> Floats:
    """N × 5 × 2 points of wavelets about `size` long. They run with a river, and from west to east on a lake."""
    spacing = spaced_for(water.geometry.area, size, _MOST_RIPPLES)
    centres = scattered(water.geometry.buffer(-0.3 * size), spacing)
    chance = np.random.default_rng(0).uniform(size=len(centres))
    centres, lengths = centres[chance > 0.45], size * chance[chance > 0.45]
    ways = np.tile([1.0, 0.0], (len(centres), 1))
    if water.path:
        course = shapely.LineString(water.path)
        ways = _ways_along(course, shapely.line_locate_point(course, shapely.points(centres)), size)
    wave = np.array([(-0.5, 0), (-0.25, 0.045), (0, 0), (0.25, -0.045), (0.5, 0)])
    offsets = wave[:, :1] * ways[:, None] + wave[:, 1:] * _left_of(ways)[:, None]
    return np.asarray(centres[:, None] + offsets * lengths[:, None, None])


def bridge_plan(bridge: Feature) -> BridgePlan:
    assert bridge.path
    assert bridge.width
    way, width = shapely.LineString(bridge.path), bridge.width
    parapets = bridge.geometry.difference(way.buffer(0.37 * width, cap_style="square", join_style="mitre"))

    def across(distances: Floats) -> tuple[Floats, Floats, Floats]:
        """Places on the middle of the deck, with a width forwards and a width to the left at each."""
        ahead = _ways_along(way, distances, width / 10) * width
        return shapely.get_coordinates(shapely.line_interpolate_point(way, distances)), ahead, _left_of(ahead)

    def on_both_sides(distances: Floats, corners: list[tuple[float, float]]) -> Shape:
        """Copies of a shape whose corners are so many widths forwards and sideways."""
        at, ahead, left = across(distances)
        sides = [np.stack([at + ahead * on + left * out * side for on, out in corners], 1) for side in (1, -1)]
        return shapely.union_all(shapely.polygons(np.concatenate(sides)))

    joints = np.linspace(0, way.length, min(int(way.length / width * 5), _MOST_JOINTS) + 2)[1:-1]
    piers = np.linspace(0, way.length, int(np.clip(way.length / width, 2, _MOST_JOINTS)) + 3)[1:-1]
    wing = [(0, 0.37), (0, 0.5), (0.2, 0.68), (0.28, 0.58)]
    wings = [on_both_sides(np.array([way.length]), wing), on_both_sides(np.zeros(1), [(-on, out) for on, out in wing])]
    return BridgePlan(
        areas(parapets),
        areas(on_both_sides(joints, [(-0.012, 0), (0.012, 0), (0.012, 0.37), (-0.012, 0.37)]) & bridge.geometry),
        shapely.union_all(wings),
        on_both_sides(piers, [(-0.09, 0.5), (0.09, 0.5), (0.09, 0.6), (0, 0.74), (-0.09, 0.6)]),
    )


def _ways_along(line: Shape, distances: Floats, reach: float) -> Floats:
    behind, ahead = (
        shapely.get_coordinates(shapely.line_interpolate_point(line, np.maximum(distances + step, 0)))
        for step in (-reach, reach)
    )
    angles = np.arctan2(*(ahead - behind).T[::-1])
    return np.column_stack([np.cos(angles), np.sin(angles)])


def _left_of(ways: Floats) -> Floats:
    return np.asarray(ways[:, ::-1] * (-1, 1))

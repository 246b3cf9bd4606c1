"""What is built on the ground, in plan: buildings, bridges, floors, and walls with their doors and windows."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import Shape
from crestline.terrain_models import palette
from crestline.terrain_models.palette import darker, feature_colour, lighter
from crestline.terrain_models.table.features import Bridge, Feature, Floor
from crestline.terrain_models.table.kinds import kind_named
from crestline.terrain_models.table.wall_plans import plan_of
from crestline.viewer.plan.base import BUILT, Plan
from crestline.viewer.style.waterways import bridge_plan

_BOARD_POINTS = 3.2
"""The width at which a floor's boards are drawn."""


def draw_structures(plan: Plan, features: Sequence[Feature]) -> None:
    for floor in sorted((feature for feature in features if isinstance(feature, Floor)), key=lambda floor: floor.top):
        _floor(plan, floor)
    alike: dict[tuple[int, str], list[Feature]] = defaultdict(list)
    for feature in features:
        if not isinstance(feature, Floor):
            alike[kind_named(feature.kind).look.layer, feature_colour(feature)].append(feature)
    # Walls and hedges go first, so that a building or a bridge hides the ends that run into it.
    for layer, colour in sorted(alike, key=lambda group: -group[0]):
        _solids(plan, alike[layer, colour], colour)
    for bridge in features:
        if isinstance(bridge, Bridge):
            _parapets(plan, bridge)


def _parapets(plan: Plan, bridge: Bridge) -> None:
    """The sign for a bridge on a map: a heavy line down each side, splayed at the ends."""
    parts, colour = bridge_plan(bridge), feature_colour(bridge)
    plan.fill(parts.joints, darker(colour, 0.15), zorder=BUILT)
    plan.fill(parts.parapets.union(parts.wings), darker(colour, 0.55), zorder=BUILT)


def _solids(plan: Plan, features: Sequence[Feature], colour: str) -> None:
    standing, doors, windows = map(shapely.GeometryCollection, zip(*map(plan_of, features), strict=True))
    plan.shadow(standing, BUILT - 0.1)
    if not doors.is_empty:
        plan.fill(doors, palette.PANEL, lighter(colour), 0.3, zorder=BUILT)
    plan.fill(standing, colour, darker(colour), zorder=BUILT)
    if not windows.is_empty:
        plan.fill(windows, palette.GLASS, darker(palette.GLASS, 0.4), 0.4, zorder=BUILT)


def _floor(plan: Plan, floor: Floor) -> None:
    """Boards that the ground shows through; or a solid top, if there is no room beneath."""
    colour, layer = feature_colour(floor), BUILT - 0.2
    if floor.base:
        plan.fill(floor.geometry, lighter(colour, 0.3), alpha=0.6, zorder=layer)
    else:
        plan.shadow(floor.geometry, layer)
        plan.fill(floor.geometry, darker(colour, 0.15), zorder=layer)
    boards = _alternate_boards(floor.geometry.intersection(plan.frame), _BOARD_POINTS * plan.point)
    plan.fill(boards, darker(colour, 0.4), alpha=0.14, zorder=layer)
    plan.fill(floor.geometry, None, darker(colour, 0.45), 0.6, zorder=layer)


def _alternate_boards(shape: Shape, width: float) -> Shape:
    """Every other one of the stripes that run along a shape's length."""
    if not shape.area:
        return shape
    first, corner, last = shapely.get_coordinates(shapely.oriented_envelope(shape))[:3]
    across, along = sorted([first - corner, last - corner], key=lambda side: np.hypot(*side))
    shares = np.linspace(0, 1, max(round(np.hypot(*across) / width), 1) + 1)
    edges = corner + np.outer(shares, across)
    stripes = [[near, far, far + along, near + along] for near, far in zip(edges[1::2], edges[2::2], strict=False)]
    return shapely.MultiPolygon(list(map(shapely.Polygon, stripes))).intersection(shape)

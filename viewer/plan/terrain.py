"""Terrain as a map shows it."""

from collections import defaultdict
from collections.abc import Callable
from functools import singledispatch

import numpy as np
import shapely
from matplotlib.collections import EllipseCollection, LineCollection
from matplotlib.path import Path

from crestline.geometry.primitives.lattice import Shape
from crestline.terrain_models import palette
from crestline.terrain_models.palette import darker, kind_colour, lighter, mixed
from crestline.terrain_models.table.features import Feature, Floor, Hill, standing_shape
from crestline.terrain_models.table.hills import ridges_of
from crestline.terrain_models.table.internals import scale_of, terrain_of
from crestline.terrain_models.table.kinds import Look, kind_named
from crestline.terrain_models.table.table import Table
from crestline.viewer.overlays.marks import crested_hills
from crestline.viewer.plan.base import BUILT, GROUND, ROADS, WATER, WOODS, Plan
from crestline.viewer.plan.canvas import along
from crestline.viewer.plan.markers import draw_markers, name_markers
from crestline.viewer.plan.slopes import draw_roofs, shade_ground
from crestline.viewer.plan.structures import draw_structures
from crestline.viewer.style.captions import worth_naming
from crestline.viewer.style.contours import contours_to_label, is_index
from crestline.viewer.style.scatter import scattered
from crestline.viewer.style.waterways import RIPPLE_INCHES, ripples

_MOST_NAMES = 80
_TUFT = Path(
    [(-1, 0), (1, 0), (0, 0), (0, 1), (-0.3, 0), (-0.7, 0.7), (0.3, 0), (0.7, 0.7)], [Path.MOVETO, Path.LINETO] * 4
)


@singledispatch
def draw_terrain(table: Table, plan: Plan) -> None:
    """Draw the ground and all that is on it. Another kind of table registers its own way in `viewer.sheets`."""
    plan.fill(plan.frame, palette.GROUND, zorder=0)
    _hills(plan)
    # What looks alike is drawn as one, so that a river runs into a lake with no line between them.
    alike: dict[tuple[Look, str], list[Shape]] = defaultdict(list)
    built = []
    for feature in _in_view(plan):
        kind = kind_named(feature.kind)
        if kind.look.is_built:
            built.append(feature)
        elif kind.is_cloud:
            _cloud(plan, feature.geometry, kind.colour)
        elif kind.look is Look.FIELD:  # Two that touch are still two, and a ruling may turn on which one a model is in.
            _field(plan, feature.geometry, palette.feature_colour(feature))
        else:
            alike[kind.look, kind.colour].append(standing_shape(feature))
    for look, colour in sorted(alike, key=lambda group: group[0].layer):
        if look in _PAINTERS:
            _PAINTERS[look](plan, shapely.union_all(alike[look, colour]), colour)
    _ripples(plan)
    draw_structures(plan, built)
    draw_roofs(plan, built)
    draw_markers(plan)


@singledispatch
def name_terrain(table: Table, plan: Plan) -> None:
    """Add the crests, the heights and the names of places, with the north arrow and the scale."""
    for hill in crested_hills(table):
        assert hill.summit is not None
        for ridge in ridges_of(hill):
            plan.line(ridge, darker(palette.CONTOUR), 1.1, ls=(0, (5, 1.5, 1, 1.5)), zorder=BUILT + 0.1)
        plan.dots(hill.summit, darker(palette.CONTOUR), 6, "^", mew=0.4, zorder=BUILT + 0.1)
        plan.keep_clear(shapely.Point(hill.summit), 3)
    for feature in _in_view(plan):
        if kind_named(feature.kind).look.is_built and not isinstance(feature, Floor):
            plan.keep_clear(feature.geometry, 0.3)
    named = sorted(worth_naming(_in_view(plan)), key=lambda f: (not isinstance(f, Hill), -f.geometry.area))
    for feature in named[:_MOST_NAMES]:
        _name(plan, feature)
    name_markers(plan)
    for contour in contours_to_label(table, plan.frame, 110 * plan.point, each=3):
        plan.label(contour.words, along(contour.line.coords), palette.ELEVATION, "elevation", gap=0)
    plan.furnish()


def _in_view(plan: Plan) -> list[Feature]:
    features = plan.table.features
    near = shapely.STRtree([feature.geometry for feature in features]).query(plan.frame)
    return [features[number] for number in sorted(near)]


def _hills(plan: Plan) -> None:
    ground = terrain_of(plan.table).ground
    levels, terraces = ground.levels, {terrace.level for terrace in ground.terraces}
    for level in levels:
        width = 0.6 if is_index(plan.table, level.top if level.level in terraces else level.bottom) else 0.2
        plan.fill(level.geometry, palette.level_colour(level.level, len(levels)), palette.CONTOUR, width, zorder=GROUND)
    if levels:
        shade_ground(plan)


def _field(plan: Plan, shape: Shape, colour: str) -> None:
    plan.fill(shape, colour, alpha=0.75, zorder=ROADS + 0.5)
    plan.fill(shape, None, darker(colour, 0.4), 0.6, zorder=ROADS + 0.5)


def _cloud(plan: Plan, shape: Shape, colour: str) -> None:
    """Puffs, clipped to the outline that sight goes by."""
    layer = BUILT + 0.3
    outline = plan.fill(shape, colour, alpha=0.6, zorder=layer)
    spacing = max(scale_of(plan.table).from_inches(0.6), 6 * plan.point)
    centres = scattered(shape.intersection(plan.frame), spacing)
    sizes = spacing * np.random.default_rng(0).uniform(1.2, 1.9, len(centres))
    puffs = EllipseCollection(sizes, sizes, 0, units="xy", offsets=centres, offset_transform=plan.axes.transData)
    puffs.set(facecolor=palette.PAPER, edgecolor=darker(colour, 0.2), lw=0.4, alpha=0.35, zorder=layer)
    plan.axes.add_collection(puffs, autolim=False).set_clip_path(outline)
    plan.fill(shape, None, darker(colour, 0.4), 0.9, ls=(0, (1, 1.6)), zorder=layer)


def _water(plan: Plan, shape: Shape, colour: str) -> None:
    """Pale at the banks, and deeper within."""
    plan.fill(shape, lighter(colour, 0.35), zorder=WATER)
    plan.fill(shape.buffer(-1.3 * plan.point), colour, zorder=WATER)
    plan.fill(shape.buffer(-4 * plan.point), mixed(colour, palette.DEEP_WATER, 0.18), zorder=WATER)
    plan.fill(shape, None, mixed(colour, palette.DEEP_WATER, 0.8), zorder=WATER)


def _ripples(plan: Plan) -> None:
    size = max(scale_of(plan.table).from_inches(RIPPLE_INCHES), 6 * plan.point)
    waves = [ripples(feature, size) for feature in _in_view(plan) if kind_named(feature.kind).look is Look.WATER]
    if waves:
        lines = LineCollection(list(np.concatenate(waves)), colors=palette.FOAM, linewidths=0.45, zorder=WATER + 0.1)
        plan.axes.add_collection(lines, autolim=False)


def _track(plan: Plan, shape: Shape, colour: str) -> None:
    plan.fill(shape, colour, darker(colour), 0.5, zorder=ROADS)


def _shallows(plan: Plan, shape: Shape, colour: str) -> None:
    plan.fill(shape, colour, palette.MUTED, ls=(0, (2, 2)), alpha=0.85, zorder=ROADS)


def _marsh(plan: Plan, shape: Shape, colour: str) -> None:
    plan.fill(shape, colour, darker(colour, 0.2), ls=(0, (3, 2)), zorder=WATER)
    tufts = scattered(shape.intersection(plan.frame).buffer(-4 * plan.point), 13 * plan.point)
    plan.dots(tufts, colour, 6, _TUFT, mec=darker(colour, 0.45), mew=0.5, zorder=WATER)


def _trees(plan: Plan, foliage: Shape, colour: str) -> None:
    """Treetops, clipped to the outline that sight goes by. The ground shows through, for the contours' sake."""
    outline = plan.fill(foliage, colour, alpha=0.62, zorder=WOODS)
    spacing = max(scale_of(plan.table).from_inches(1.5), 8 * plan.point)
    trees = scattered(foliage.intersection(plan.frame), spacing)
    sizes = spacing * np.random.default_rng(0).uniform(0.75, 1.1, len(trees))
    tops = EllipseCollection(sizes, sizes, 0, units="xy", offsets=trees, offset_transform=plan.axes.transData)
    tops.set(facecolor=lighter(colour, 0.12), edgecolor=darker(colour, 0.25), lw=0.4, alpha=0.5, zorder=WOODS)
    plan.axes.add_collection(tops, autolim=False).set_clip_path(outline)
    plan.fill(foliage, None, darker(colour), 0.8, zorder=WOODS)


_PAINTERS: dict[Look, Callable[[Plan, Shape, str], None]] = {
    Look.MARSH: _marsh,
    Look.TREES: _trees,
    Look.WATER: _water,
    Look.TRACK: _track,
    Look.SHALLOWS: _shallows,
}
"""The looks that run together where they meet."""


def _name(plan: Plan, feature: Feature) -> None:
    colour = darker(kind_colour(feature.kind), 0.6)
    if isinstance(feature, Hill):
        plan.label(feature.name, plan.places_in(feature.contours[-1].geometry), colour, "place", gap=0)
    elif feature.path:
        parts = shapely.get_parts(shapely.clip_by_rect(shapely.LineString(feature.path), *plan.window))
        for part in sorted(parts, key=lambda part: -part.length)[:1]:
            plan.label(feature.name, along(part.coords), colour, "place", (feature.width or 0) / plan.point / 2 + 1.5)
    elif kind_named(feature.kind).look is Look.FIELD:
        plan.label(
            feature.name, np.vstack([plan.places_in(feature.geometry), _beside(plan, feature)]), colour, "place", 0
        )
    elif not kind_named(feature.kind).look.is_built:
        plan.label(feature.name, plan.places_in(feature.geometry), colour, "place", gap=0)
    else:
        west, south, east, north = feature.geometry.bounds
        x, y = (west + east) / 2, (south + north) / 2
        plan.label(feature.name, [(x, north), (x, south), (east, y), (west, y)], colour, "place", 1)


def _beside(plan: Plan, feature: Feature) -> list[tuple[float, float]]:
    """Places for a name just north and south of an area, for when it is too full."""
    west, south, east, north = feature.geometry.bounds
    return [((west + east) / 2, y) for y in (north + 7 * plan.point, south - 7 * plan.point)]

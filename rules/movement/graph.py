"""The terrain prepared for movement: cut into faces once, and given rates once for each kind of mover.

A table with very many corners is cut only within a window round the question, so that the cost follows the ground that
can matter. Windows are on a coarse grid, so that neighbouring questions share them.
"""

import math
import threading
import weakref
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple, TypeVar, cast

import numpy as np
import shapely

from crestline.geometry.paths.clearance import THIN
from crestline.geometry.paths.cost_model import Rate
from crestline.geometry.paths.subdivision import OUTSIDE, Subdivision
from crestline.geometry.paths.weighted_mesh import WeightedMesh
from crestline.geometry.primitives.lattice import INCH, Floats, Shape
from crestline.geometry.primitives.outlines import areas
from crestline.rules.movement.going import Going, Mover, Obstacle, Patch
from crestline.rules.movement.headroom import Headroom, Hurdle
from crestline.rules.movement.hillsides import hillsides_of
from crestline.rules.movement.surfaces import Surface, is_solid
from crestline.terrain_models.document.scale import Scale
from crestline.terrain_models.table.features import Bridge, Building, Feature, Hill
from crestline.terrain_models.table.internals import terrain_of
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.terrain import Terrain

T = TypeVar("T")

_MOVERS_KEPT, _WINDOWS_KEPT, _HEADROOMS_KEPT = 64, 16, 64
_END_DEPTH = INCH // 100
_MOST_CORNERS_CUT_WHOLE = 5_000
_WINDOW_GRID = 4 * INCH

_Window = tuple[float, float, float, float]
"""West, south, east and north, in lattice steps."""


@dataclass(frozen=True)
class Country:
    """The terrain as one mover finds it, by face."""

    mover: Mover
    weighted_mesh: WeightedMesh
    patches: Sequence[Patch]
    goings: Sequence[Going]

    def reweighted(self, change: Callable[[Patch, Going], Rate]) -> WeightedMesh:
        return WeightedMesh(self.weighted_mesh.subdivision, list(map(change, self.patches, self.goings)))


class Overlay(NamedTuple):
    """A shape in lattice steps, and what it stands for."""

    shape: Shape
    role: Literal["feature", "contour", "slope", "end", "rim", "obstacle", "way out", "watched", "platform", "hurdle"]
    feature: Feature | None = None
    level: float = 0
    obstacle: Obstacle | None = None
    surface: Surface | None = None


class MovementGraph:
    """A subdivision by some overlays, and what lies on each of its faces."""

    def __init__(
        self, subdivision: Subdivision, overlays: Sequence[Overlay], parent: "MovementGraph | None" = None
    ) -> None:
        """If there is a `parent`, its faces come first, and what is known of them is shared."""
        self.subdivision, self._overlays, self._parent = subdivision, overlays, parent
        shared: list[Patch] = parent.patches if parent else []
        new_faces = subdivision.members[len(shared) :]
        self.patches: list[Patch] = shared + [_patch([overlays[n] for n in sorted(members)]) for members in new_faces]
        self.hurdles: Sequence[Hurdle] = ()
        """A terrain's own graph lists these. They cut no faces."""
        self._made: dict[Hashable, object] = {}
        self._lock = threading.RLock()

    def country(self, mover: Mover) -> Country:
        return self.kept((Country, mover, mover.rules.model_dump_json()), lambda: self._new_country(mover))

    def with_overlays(self, overlays: Sequence[Overlay]) -> "MovementGraph":
        """A graph that is cut afresh, which suits overlays that reach all over the table."""
        if not overlays:
            return self
        subdivision = self.subdivision.cut_afresh([overlay.shape for overlay in overlays])
        return MovementGraph(subdivision, [*self._overlays, *overlays])

    def with_inlays(self, overlays: Sequence[Overlay]) -> "MovementGraph":
        """A graph that keeps this one's triangles, but for those under some small overlays."""
        if not overlays:
            return self
        subdivision = self.subdivision.inlaid([overlay.shape for overlay in overlays])
        keeps_faces = subdivision.members[: len(self.patches)] == self.subdivision.members
        return MovementGraph(subdivision, [*self._overlays, *overlays], self if keeps_faces else None)

    def patches_near(self, point: Floats) -> list[Patch]:
        return [self.patches[face] for face in self.subdivision.faces_near(point)]

    @cached_property
    def features(self) -> list[Feature]:
        """Those that it holds, but for the hills."""
        return [overlay.feature for overlay in self._overlays if overlay.feature and overlay.role == "feature"]

    @cached_property
    def edges_of_roofs(self) -> list[tuple[Patch, Feature]]:
        """Each patch that lies next to a building, with that building."""
        left, right = self.subdivision.faces_beside_sides()
        between_faces = (left != right) & (right != OUTSIDE)
        pairs = set(zip(left[between_faces].tolist(), right[between_faces].tolist(), strict=True))
        return [
            (self.patches[outside], feature)
            for outside, inside in sorted(pairs)
            for feature in self.patches[inside].features
            if isinstance(feature, Building) and not self.patches[outside].has(feature)
        ]

    def shape_of(self, features: Sequence[Feature]) -> Shape:
        """The plan of some of its features."""
        wanted = set(map(id, features))
        shapes = [o.shape for o in self._overlays if o.role == "feature" and id(o.feature) in wanted]
        return shapely.union_all(shapes)

    def kept(self, key: Hashable, make: Callable[[], T]) -> T:
        """Something made from this graph, which lasts as long as it does, or until many newer ones push it out."""
        with self._lock:
            if key not in self._made:
                if len(self._made) == _MOVERS_KEPT:
                    del self._made[next(iter(self._made))]
                self._made[key] = make()
            return cast(T, self._made[key])

    def _new_country(self, mover: Mover) -> Country:
        shared = self._parent.country(mover).goings if self._parent else ()
        goings = [*shared, *map(mover.going, self.patches[len(shared) :])]
        return Country(mover, WeightedMesh(self.subdivision, [going.rate for going in goings]), self.patches, goings)


class _TerrainGraphs:
    """One terrain's overlays, and the graphs that have been cut from them. It must not keep the terrain alive."""

    def __init__(self, terrain: Terrain, headroom: Headroom | None) -> None:
        self._size = terrain.scale.snap(terrain.size[0]), terrain.scale.snap(terrain.size[1])
        overlays = list(_terrain_overlays(terrain, headroom))
        self._overlays = [overlay for overlay in overlays if overlay.role != "hurdle"]
        self._hurdles = [Hurdle(o.feature, o.shape) for o in overlays if o.feature and o.role == "hurdle"]
        self._tree = shapely.STRtree([overlay.shape for overlay in self._overlays])
        self.is_vast = shapely.get_num_coordinates(self._tree.geometries).sum() > _MOST_CORNERS_CUT_WHOLE
        self.within = lru_cache(_WINDOWS_KEPT)(self._cut)

    @cached_property
    def whole(self) -> MovementGraph:
        return self._graph(self._overlays)

    def window_round(self, points: Floats, distance: float) -> _Window | None:
        """A window that holds all within a distance of some points, or None if the whole table is better cut."""
        low = np.floor((points.min(axis=0) - distance) / _WINDOW_GRID) * _WINDOW_GRID
        high = np.ceil((points.max(axis=0) + distance) / _WINDOW_GRID) * _WINDOW_GRID
        share = np.prod(np.minimum(high, self._size) - np.maximum(low, 0)) / math.prod(self._size)
        return (low[0], low[1], high[0], high[1]) if share < 1 / 2 else None

    def _cut(self, window: _Window) -> MovementGraph:
        frame = shapely.box(*window)
        near = [self._overlays[number] for number in sorted(self._tree.query(frame, predicate="intersects"))]
        clipped = [overlay._replace(shape=areas(overlay.shape & frame)) for overlay in near]
        return self._graph([overlay for overlay in clipped if not overlay.shape.is_empty])

    def _graph(self, overlays: Sequence[Overlay]) -> MovementGraph:
        graph = MovementGraph(Subdivision([overlay.shape for overlay in overlays], *self._size), overlays)
        graph.hurdles = self._hurdles
        return graph


_GRAPHS: "weakref.WeakKeyDictionary[Terrain, dict[Headroom | None, _TerrainGraphs]]" = weakref.WeakKeyDictionary()
_LOCK = threading.Lock()


def graph_of(
    table: Table, points: Floats, distance: float = math.inf, headroom: Headroom | None = None
) -> MovementGraph:
    """A graph of the terrain that is true within a distance of N × 2 points, in lattice steps.

    With no `headroom` it is of the ground, and every feature has its whole plan.
    """
    terrain = terrain_of(table)
    with _LOCK:
        kept = _GRAPHS.setdefault(terrain, {})
        if headroom not in kept:
            if len(kept) == _HEADROOMS_KEPT:
                del kept[next(iter(kept))]
            kept[headroom] = _TerrainGraphs(terrain, headroom)
        graphs = kept[headroom]
        window = graphs.window_round(points, distance) if graphs.is_vast else None
        return graphs.whole if window is None else graphs.within(window)


def _terrain_overlays(terrain: Terrain, headroom: Headroom | None) -> Iterator[Overlay]:
    storey, hillsides = headroom.storey if headroom else None, hillsides_of(terrain)
    for feature in terrain.features:
        if headroom and is_solid(feature) and id(feature) not in headroom.entered:
            barring, hurdle = headroom.split(feature, terrain.scale)
            parts = Overlay(barring, "feature", feature), Overlay(hurdle, "hurdle", feature)
            yield from (part for part in parts if not part.shape.is_empty)
        elif storey is None and hillsides and isinstance(feature, Hill) and feature.profile == "sloped":
            for contour in feature.contours:
                plan = terrain.scale.to_lattice(contour.geometry)
                yield Overlay(plan, "slope", feature, hillsides.level_within(contour))
        elif storey is None:
            yield from _overlays(feature, terrain.scale)
    if hillsides and storey is None:
        yield from (Overlay(plan, "slope", level=level) for plan, level in hillsides.terraces)
    if storey:
        # The whole storey comes last, and fills the cracks between its platforms.
        yield from (Overlay(platform.plan, "platform", surface=platform.surface) for platform in storey.platforms)
        if len(storey.platforms) > 1:
            yield Overlay(shapely.set_precision(storey.plan, 0), "platform", surface=storey.platforms[0].surface)


def _overlays(feature: Feature, scale: Scale) -> list[Overlay]:
    if isinstance(feature, Hill):
        return [Overlay(scale.to_lattice(c.geometry), "contour", feature, c.level) for c in feature.contours]
    shape = scale.to_lattice(feature.geometry)
    overlays = [Overlay(shape, "feature", feature)]
    if isinstance(feature, Bridge) and feature.top and feature.path and feature.width:
        path = scale.snap_all(feature.path)
        ends, along = path[[0, -1]], path[[1, -2]] - path[[0, -1]]
        across = along[:, ::-1] * (1, -1) / np.hypot(*along.T)[:, None] * scale.snap(feature.width) / 2
        lines = shapely.linestrings(np.stack([ends - across, ends + across], axis=1))
        overlays += [Overlay(bar, "end", feature) for bar in shapely.buffer(lines, _END_DEPTH, cap_style="square")]
        overlays.append(Overlay(shape - shape.buffer(-2 * THIN, join_style="mitre"), "rim", feature))
    return overlays


def _patch(overlays: Sequence[Overlay]) -> Patch:
    def features(role: str) -> list[Feature]:
        return [overlay.feature for overlay in overlays if overlay.feature and overlay.role == role]

    ground = [overlay for overlay in overlays if overlay.role in ("contour", "slope")]
    ground.sort(key=lambda overlay: (-overlay.level, overlay.role == "slope"))
    top = ground[0] if ground else None
    return Patch(
        features=tuple(features("feature")),
        level=top.level if top else 0,
        hill=next((overlay.feature for overlay in ground if overlay.feature), None),
        watched=any(overlay.role == "watched" for overlay in overlays),
        ends=tuple(bridge for bridge in features("end") if isinstance(bridge, Bridge)),
        rims=tuple(bridge for bridge in features("rim") if isinstance(bridge, Bridge)),
        obstacles=tuple(overlay.obstacle for overlay in overlays if overlay.obstacle),
        is_way_out=any(overlay.role == "way out" for overlay in overlays),
        platform=next((overlay.surface for overlay in overlays if overlay.surface), None),
        is_sloping=top is not None and top.role == "slope",
    )

"""The room that a mover takes, as more overlays on the terrain's graph.

The search knows only points, so whatever a disc may not do is drawn as barred ground: a margin round each solid, a gate
across each gap, and a sliver along each cliff. That is cut once for each kind of mover. Enemies are then inlaid, which
cuts only the triangles beneath them, so that moving a unit leaves the rest as it is.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

import numpy as np
import shapely

from crestline.geometry.paths.clearance import THIN, BarrierSet, Surroundings, gate_along, grown, way_out
from crestline.geometry.paths.subdivision import OUTSIDE
from crestline.geometry.primitives.lattice import WELD, Floats, Shape
from crestline.rules.movement.crowd import Bystander, zone_round
from crestline.rules.movement.going import Mover, Obstacle
from crestline.rules.movement.graph import Country, MovementGraph, Overlay
from crestline.rules.movement.surfaces import SAME_HEIGHT, is_solid, surface_of
from crestline.terrain_models.table.features import Bridge, Feature
from crestline.terrain_models.table.kinds import kind_named

_CROWDS_KEPT = 8


class Room:
    """The terrain as a mover of some width finds it. `mover` uses every bridge that will take it at all."""

    def __init__(self, terrain: MovementGraph, mover: Mover, steps: int) -> None:
        country, self._radius = terrain.country(mover), mover.radius
        self._longest_way = math.hypot(terrain.subdivision.width, terrain.subdivision.height)
        cliffs = list(_cliffs(country)) if mover.heeds_cliffs else []
        barred = list(_barred_features(country)) if mover.radius else []
        solids = [(feature, shape) for feature, shape in barred if is_solid(feature)]
        flats = [(feature, shape) for feature, shape in barred if not is_solid(feature)]

        # The solids come first.
        self._solid_count = len(solids)
        self._names = [(feature.name, feature.kind) for feature, _ in (*solids, *flats)]
        self._names += [(cliff.name, cliff.kind) for cliff, _ in cliffs]
        self._barriers = BarrierSet([shape for _, shape in (*solids, *flats, *cliffs)])
        self._flats = BarrierSet(self._barriers.shapes[self._solid_count :])

        ways = [feature for feature in terrain.features if self._names and _is_way(feature, mover)]
        self._lanes = terrain.shape_of(ways).buffer(WELD, join_style="mitre")
        shapely.prepare(self._lanes)
        gates, self._gates = self._gates_in_terrain()
        margins = self._margins(solids, shapely.union_all([self._lanes, *_approaches(ways, mover.radius, steps)]))
        overlays = [*(_barring(shape, cliff) for cliff, shape in cliffs), *gates, *margins]
        self._graph = terrain.with_overlays([overlay for overlay in overlays if not overlay.shape.is_empty])
        self._enemy_overlays = lru_cache(_CROWDS_KEPT)(self._new_enemy_overlays)
        self._among = lru_cache(_CROWDS_KEPT)(self._new_graph)

    def graph(
        self, start: Floats, enemies: tuple[Bystander, ...], level_with: Callable[[Bystander], bool]
    ) -> MovementGraph:
        """The graph with some enemies in it, and with a way out if the mover starts without room."""
        centre, reach = shapely.points(start), self._radius + THIN
        close = [
            enemy for enemy in enemies if math.dist(start, (enemy.x, enemy.y)) < reach + enemy.length + enemy.width
        ]
        is_pressed = any(level_with(enemy) and zone_round(enemy, self._radius).intersects(centre) for enemy in close)
        near = self._barriers.shapes[self._barriers.near(centre, reach)]
        is_on_lane = self._lanes.intersects(centre) and not shapely.contains(near, centre).any()
        if not is_pressed and (is_on_lane or not len(near)):
            return self._among(enemies, None)

        beside = [enemy.footprint for enemy in enemies if level_with(enemy)]
        gates = [o.shape for o in self._enemy_overlays(enemies) if o.obstacle and o.obstacle.cause == "gap"]
        solids = BarrierSet([*self._barriers.shapes[: self._solid_count], *beside])
        around = Surroundings(solids, self._flats, [*self._gates, *gates], self._lanes)
        return self._among(enemies, way_out(start, self._radius, around, self._longest_way))

    def graph_among(self, enemies: tuple[Bystander, ...]) -> MovementGraph:
        """The graph for a mover that starts on another storey."""
        return self._among(enemies, None)

    def _new_graph(self, enemies: tuple[Bystander, ...], exit_shape: Shape | None) -> MovementGraph:
        way = [] if exit_shape is None else [Overlay(exit_shape, "way out")]
        return self._graph.with_inlays([*self._enemy_overlays(enemies), *way])

    def _new_enemy_overlays(self, enemies: tuple[Bystander, ...]) -> list[Overlay]:
        """No road makes room past an enemy, so these gates have no openings."""
        overlays = []
        if enemies and self._radius and self._names:
            necks = BarrierSet([enemy.footprint for enemy in enemies]).necks_to(self._barriers, self._radius)
            for line, enemy, barrier in zip(*necks, strict=True):
                overlays.append(_barring(gate_along(line), enemies[enemy].obstacle(beside=self._names[barrier][0])))
        return overlays + [_barring(zone_round(enemy, self._radius), enemy.obstacle()) for enemy in enemies]

    def _gates_in_terrain(self) -> tuple[list[Overlay], list[Shape]]:
        """The gates to be drawn, and the shapes of all gates. One between two solids is hidden in their margins."""
        overlays, shapes = [], []
        if self._radius and self._names:
            for line, first, second in zip(*self._barriers.necks_to(self._barriers, self._radius), strict=True):
                shapes.append(gate := gate_along(line, self._lanes))
                if max(first, second) >= self._solid_count:
                    (name, kind), (other, _) = self._names[first], self._names[second]
                    overlays.append(_barring(gate, Obstacle("gap", name, kind, other)))
        return overlays, [shape for shape in shapes if not shape.is_empty]

    def _margins(self, solids: Sequence[tuple[Feature, Shape]], lanes: Shape) -> Iterator[Overlay]:
        nearby_lanes = shapely.STRtree(shapely.get_parts(lanes))
        for feature, shape in solids:
            margin = grown(shape, self._radius)
            for lane in nearby_lanes.geometries[nearby_lanes.query(margin, predicate="intersects")]:
                margin -= lane
            surface = surface_of(feature)
            top = surface.top - SAME_HEIGHT if surface else math.inf
            yield _barring(margin, Obstacle("margin", feature.name, feature.kind, top=top))


def room_for(terrain: MovementGraph, mover: Mover, steps: int) -> Room:
    """`steps` is the number of lattice steps in the table's unit of length."""
    return terrain.kept((Room, mover, mover.rules.model_dump_json()), lambda: Room(terrain, mover, steps))


def _barring(shape: Shape, obstacle: Obstacle) -> Overlay:
    return Overlay(shape, "obstacle", obstacle=obstacle)


def _is_way(feature: Feature, mover: Mover) -> bool:
    if isinstance(feature, Bridge):
        return not mover.is_refused_by(feature)
    return kind_named(feature.kind).is_road or kind_named(feature.kind).is_ford


def _approaches(ways: Sequence[Feature], length: float, steps: int) -> Iterator[Shape]:
    """Each way carried on beyond its ends, so that the margins of the last houses do not close over its mouth."""
    for way in ways:
        if way.path and way.width:
            path = np.array(way.path) * steps
            for end, before in ((path[0], path[1]), (path[-1], path[-2])):
                onward = (end - before) / math.dist(end, before)
                line = shapely.linestrings([end - onward * THIN, end + onward * length])
                yield line.buffer(way.width * steps / 2, cap_style="flat")


def _barred_features(country: Country) -> Iterator[tuple[Feature, Shape]]:
    """Each feature that bars the mover, and the ground where it does so."""
    faces_of: dict[int, list[int]] = defaultdict(list)
    features = {}
    for face, (patch, going) in enumerate(zip(country.patches, country.goings, strict=True)):
        if going.is_barred and going.feature:
            # A wall that runs through a wood is still a wall.
            solids = (f for f in patch.features if is_solid(f) and not country.mover.may_enter(f))
            feature = next(solids, going.feature)
            features[id(feature)] = feature
            faces_of[id(feature)].append(face)
    for key, faces in faces_of.items():
        yield features[key], country.weighted_mesh.subdivision.shape_of(faces)


def _cliffs(country: Country) -> Iterator[tuple[Obstacle, Shape]]:
    """A sliver along each edge that is too high. It bars only the upper side, so a mover may stand at the foot."""
    subdivision, mover = country.weighted_mesh.subdivision, country.mover
    owners, levels = [], []
    for patch, going in zip(country.patches, country.goings, strict=True):
        is_aloft = id(going.feature) in mover.aloft
        owners.append(going.feature if is_aloft else patch.hill)
        levels.append(going.rate.level / mover.terraces if is_aloft else patch.level)
    left, right = subdivision.faces_beside_sides()
    drops = np.array(levels)[left] - np.array(levels)[right]

    sides_of: dict[tuple[str, str, float], list[int]] = defaultdict(list)
    for side in np.flatnonzero((right != OUTSIDE) & (drops >= mover.rules.cliff_contours)).tolist():
        if owner := owners[left[side]]:
            sides_of[owner.name, owner.kind, levels[left[side]]].append(side)
    for (name, kind, level), sides in sides_of.items():
        edges = shapely.multilinestrings(np.stack([subdivision.starts[sides], subdivision.ends[sides]], axis=1))
        sliver = shapely.line_merge(edges).buffer(2 * THIN, cap_style="square", join_style="mitre")
        yield Obstacle("cliff", name, kind, bottom=level * mover.contour_height), sliver

"""Routes over mixed ground against the rulebook alone: a dense graph over triangles, then a convex polish."""

import math
from collections import defaultdict
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import pytest
import shapely
from random_terrain import POINT_MOVER, clear_places, mixed, with_unit
from scipy.optimize import minimize
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

import crestline

TYPES = {  # Road speed, cross-country speed, the share of it in a wood, and the moves for a stream.
    "sherman": (12, 6, 0, 4),
    "truck": (24, 6, 0, 4),
    "dukw": (24, 6, 0, 4),
    "rifleman": (3, 3, 2 / 3, 2),
    "cavalry": (10, 6, 1 / 2, 2),
}
_HAIR, _APART = 1e-12, 1e4
"""SciPy takes a weight of 0 for no link. In water, climbs are scaled up so that they can be told from length."""


class Ground(NamedTuple):
    speed: float
    level: int
    crossing: float
    deck: bool


def ground_at(table, kind, point):
    road, cross_country, in_wood, stream = TYPES[kind]
    here = {f.kind: f for f in table.features if f.geometry.contains(point)}
    hills = [f for f in table.features if f.kind == "hill"]
    level = max((c.level for hill in hills for c in hill.contours if c.geometry.contains(point)), default=0)
    water = None if "ford" in here else next((k for k in ("river", "swamp", "stream") if k in here), None)
    wooded = "wood" in here and "road" not in here
    if "building" in here and not in_wood:
        return None
    if "bridge" in here:
        return Ground(road, max(level, round(here["bridge"].top)), 0, round(here["bridge"].top) >= level)
    if (wooded and not in_wood) or (water in ("river", "swamp") and kind != "dukw"):
        return None
    if water in ("river", "stream"):
        return Ground(cross_country, level, 1 if water == "river" else stream, False)
    if water or wooded:
        return Ground(cross_country * (1 / 2 if water else in_wood), level, 0, False)
    paved = "road" in here and not here.keys() & {"river", "swamp", "stream"}
    return Ground(road if paved else cross_country, level, 0, False)


def climb(old, new):
    return 0 if new.deck else max(new.level - old.level, 0) / 2


def triangles_of(table):
    frame = shapely.box(0, 0, *table.size)
    shapes = [part.geometry for f in table.features for part in (f.contours if f.kind == "hill" else [f])]
    lines = shapely.union_all(shapely.boundary([frame, *shapes]))
    faces = shapely.get_parts(shapely.polygonize(shapely.get_parts(lines)))
    for face in faces[shapely.contains(frame, shapely.point_on_surface(faces))]:
        triangles = shapely.constrained_delaunay_triangles(face)
        yield face.point_on_surface(), shapely.get_parts(triangles)


class DenseGraph:
    """Each triangle has its own nodes round its sides, `gap` apart, and one at any of the `places` within it."""

    def __init__(self, table, kind, places, gap):
        self.nodes, self.place_nodes, links, sides = [], {}, [], defaultdict(list)
        for inside, triangles in triangles_of(table):
            ground = ground_at(table, kind, inside)
            for triangle in triangles if ground else ():
                first = len(self.nodes)
                for side in map(sorted, pairwise(triangle.exterior.coords)):
                    shares = np.linspace(0, 1, math.ceil(math.dist(*side) / gap) + 1)
                    sides[tuple(side)].append((len(self.nodes) + np.arange(len(shares)), ground))
                    self.nodes += [(*side[0], *side[1], share, ground) for share in shares]
                for place in places:
                    if shapely.intersects_xy(triangle, *place):
                        self.place_nodes[tuple(place)] = len(self.nodes)
                        self.nodes.append((*place, *place, 0, ground))
                own = np.arange(first, len(self.nodes))
                points = _points(np.array([node[:5] for node in self.nodes[first:]])) @ [1, 1j]
                times = abs(points[:, None] - points).ravel() / ground.speed + _HAIR
                links.append((bool(ground.crossing), times, own.repeat(len(own)), np.tile(own, len(own))))
        self.banks = {node for node in self.place_nodes.values() if self.nodes[node][5].crossing}
        for pair in (pair for pair in sides.values() if len(pair) == 2):
            for (starts, old), (ends, new) in (pair, pair[::-1]):
                wet = bool(old.crossing) and old.crossing == new.crossing
                time = climb(old, new) * (_APART if wet else 1) + _HAIR
                links.append((wet, np.full(len(starts), time), starts, ends))
                if new.crossing and not wet:
                    self.banks.update(ends.tolist())
        self._join(links)

    def _join(self, links):
        """A wet stretch is one link from bank to bank. It leaves from a twin node, so that it ends on dry land."""
        count, banks = len(self.nodes), np.array(sorted(self.banks), int)
        dry = [link[1:] for link in links if not link[0]]
        if len(banks):
            self.water = _matrix([link[1:] for link in links if link[0]], count)
            both = dijkstra(self.water, indices=banks)[:, banks]
            start, end = np.nonzero(np.isfinite(both))
            climbs, length = np.divmod(both[start, end], _APART / 2)
            least = np.array([self.nodes[bank][5].crossing for bank in banks])[start]
            dry = [(times, starts + count * np.isin(starts, banks), ends) for times, starts, ends in dry]
            dry.append((np.maximum(length, least) + climbs / 2, banks[start], banks[end] + count))
        self.graph = _matrix(dry, 2 * count)

    def quickest(self, start, goal):
        """The moves and the waypoints, or infinity and None. Both places must be on dry ground."""
        first, last = self.place_nodes[tuple(start)], self.place_nodes[tuple(goal)]
        count, chain = len(self.nodes), _chain(self.graph, first, last)
        if chain is None:
            return math.inf, None
        nodes = [first]
        for here, there in pairwise(chain):
            nodes += _chain(self.water, here, there - count)[1:] if there >= count else [there]
        return _polished([self.nodes[node] for node in nodes])


def _matrix(links, count):
    times, starts, ends = map(np.concatenate, zip(*links, strict=True))
    return csr_array((times, (starts.astype(np.int32), ends.astype(np.int32))), shape=(count, count))


def _chain(graph, first, last):
    before, chain = dijkstra(graph, indices=first, return_predecessors=True)[1], [last]
    while chain[-1] != first:
        if before[chain[-1]] < 0:
            return None
        chain.append(int(before[chain[-1]]))
    return chain[::-1]


def _points(rows):
    return rows[:, :2] + rows[:, 4:] * (rows[:, 2:4] - rows[:, :2])


def _polished(nodes):
    """Slide each point along its side. With the sides fixed, the time is convex."""
    kept = [nodes[0]]
    for node in nodes[1:]:
        if node != kept[-1]:
            kept.append(node)
    rows, grounds = np.array([node[:5] for node in kept]), [node[5] for node in kept]
    same = np.append(False, (rows[1:] == rows[:-1]).all(axis=1))
    climbs = sum(climb(*pair) for pair in pairwise(grounds))
    runs = np.cumsum([0, *(old.crossing != new.crossing for old, new in pairwise(grounds))])
    least = np.zeros(runs[-1] + 1)
    least[runs] = [ground.crossing for ground in grounds]
    pace, run = np.array([1 / ground.speed for ground in grounds])[~same][1:], runs[~same][1:]
    rows = rows[~same]
    spans = np.maximum(np.hypot(*(rows[:, 2:4] - rows[:, :2]).T), 1e-9)

    def time(along, blur):
        rows[:, 4] = along / spans
        steps = np.diff(_points(rows), axis=0)
        lengths = np.sqrt((steps**2).sum(axis=1) + blur**2 + _HAIR**2)
        spare = np.bincount(run, lengths * pace, len(least)) - least
        rounded = np.where(least > 0, np.hypot(spare, blur), spare) + _HAIR
        pull = steps * (pace * (1 + spare / rounded)[run] / 2 / lengths)[:, None]
        slope = -np.diff(pull, axis=0, prepend=0, append=0) * (rows[:, 2:4] - rows[:, :2])
        return climbs + (least + (spare + rounded) / 2).sum(), slope.sum(axis=1) / spans

    along, bounds = rows[:, 4] * spans, [(0, span) for span in spans]
    for blur in (1e-2, 1e-4):
        along = minimize(time, along, (blur,), "L-BFGS-B", jac=True, bounds=bounds, options={"maxiter": 150}).x
    return time(along, 0)[0], _points(rows)[1:]


@pytest.mark.parametrize(("seed", "kind"), list(enumerate(TYPES)))
def test_over_mixed_ground_a_route_is_as_quick_as_a_dense_graphs(seed, kind):
    rng = np.random.default_rng(seed)
    table = mixed(rng)
    start, *goals = places = clear_places(rng, table, 4)
    loaded = crestline.load(with_unit(table, kind, start) | POINT_MOVER)
    graph = DenseGraph(loaded, kind, places, gap=1.5)
    for goal in goals:
        moves, path = graph.quickest(start, goal)
        assert crestline.move(loaded, "U", path).moves == pytest.approx(moves, rel=1e-3)
        assert moves * 0.98 <= crestline.route(loaded, "U", goal).moves <= moves * 1.001

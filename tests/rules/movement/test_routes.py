"""Routes against answers worked out in other ways."""

import heapq
import itertools
import math

import numpy as np
import pytest
import shapely
from random_terrain import POINT_MOVER, SIDE, TYPES, blob, clear_places, mapped, mixed, turning, with_unit

import crestline


def least(points, cost):
    """Dijkstra's search from the first point to the second, over every pair."""
    best, waiting = {}, [(0.0, 0)]
    while waiting and 1 not in best:
        so_far, here = heapq.heappop(waiting)
        if here not in best and so_far < math.inf:
            best[here] = so_far
            for there in set(range(len(points))) - best.keys():
                heapq.heappush(waiting, (so_far + cost(points[here], points[there]), there))
    return best.get(1)


def corners_of(shape):
    corners = np.unique(shapely.get_coordinates(shape), axis=0)
    return corners[((corners >= 0) & (corners <= SIDE)).all(axis=1)].tolist()


@pytest.mark.parametrize("seed", range(12))
def test_among_obstacles_a_route_is_the_visibility_graphs(seed):
    rng = np.random.default_rng(seed)
    rings = [blob(rng, rng.uniform(0, SIDE, 2), 8, 5) for _ in range(14)]
    table = {"format": 1, "size": [SIDE, SIDE], "building": [{"outline": ring.tolist()} for ring in rings]}
    start, goal = clear_places(rng, table, 2)
    obstacles = shapely.union_all([shapely.Polygon(ring) for ring in rings])
    inside = obstacles.buffer(-1e-7)
    shapely.prepare(inside)
    length = least(
        [start, goal, *corners_of(obstacles)],
        lambda a, b: math.inf if inside.intersects(shapely.LineString([a, b])) else math.dist(a, b),
    )
    found = crestline.route(crestline.load(with_unit(table, "sherman", start) | POINT_MOVER), "U", goal)
    assert found.possible == (length is not None)
    if found.possible:
        assert found.length == pytest.approx(length, abs=2e-5)
    else:
        assert found.barrier.kind == "building"


@pytest.mark.parametrize("seed", range(6))
def test_over_hills_a_route_is_the_best_line_from_corner_to_corner(seed):
    rng = np.random.default_rng(seed)
    table = mixed(rng, ("hill",))
    start, goal = clear_places(rng, table, 2)
    loaded = crestline.load(with_unit(table, "rifleman", start))
    levels = [shapely.union_all([hill.contours[n].geometry for hill in loaded.features]) for n in (0, 1)]

    def cost(a, b):
        line = shapely.LineString([a, b])
        entries = (
            len(shapely.get_parts(line.intersection(level))) - level.contains(shapely.Point(a))
            for level in levels
            if line.intersects(level)
        )
        return math.dist(a, b) / 3 + sum(entries) / 2

    beside = [level.buffer(by, join_style="mitre", mitre_limit=50) for level in levels for by in (-1e-5, 1e-5)]
    best = least([start, goal, *corners_of(beside)], cost)
    assert crestline.route(loaded, "U", goal).moves == pytest.approx(best, abs=1e-4)


@pytest.mark.parametrize("degrees", [0, 17, 45, 203.7])
@pytest.mark.parametrize(("away", "along"), [(3, 40), (0.05, 1), (9, 30), (0.4, 44)])
def test_a_road_is_joined_at_the_critical_angle(away, along, degrees):
    road = {"format": 1, "size": [SIDE, SIDE], "road": [{"path": [[0, 20], [48, 20]]}]}
    turn = turning(degrees)
    table = crestline.load(mapped(with_unit(road, "truck", (2, 19 - away)), turn, size=[96, 96]))
    found = crestline.route(table, "U", turn((2 + along, 19 - away)))
    assert found.moves == pytest.approx(along / 24 + 2 * away * math.sqrt(1 / 6**2 - 1 / 24**2), rel=1e-4)
    assert [leg.going for leg in found.legs] == ["open", "road", "open"]


@pytest.mark.parametrize("north", [0, 4, 12, 30])
def test_a_stream_is_waded_for_as_far_as_its_crossing_pays_for(north):
    table = {"format": 1, "size": [SIDE, SIDE], "stream": [{"path": [[15, 48], [15, 0]]}]}
    found = crestline.route(crestline.load(with_unit(table, "rifleman", (11.5, 5))), "U", (18.5, 5 + north))
    wet = np.linspace(0, 30, 30_001)
    best = np.min(np.maximum(2, np.hypot(1, wet) / 3) + np.hypot(6, north - wet) / 3)
    assert found.moves == pytest.approx(best, rel=1e-3)


@pytest.mark.parametrize("seed", range(10))
def test_a_route_costs_the_same_as_a_move_and_no_nudge_or_detour_beats_it(seed):
    rng = np.random.default_rng(seed)
    table = mixed(rng)
    start, goal, *others = clear_places(rng, table, 5)
    loaded = crestline.load(with_unit(table, TYPES[seed % 5], start))
    found = crestline.route(loaded, "U", goal)
    best = found.moves if found.possible else math.inf
    for via in others:
        first, second = crestline.route(loaded, "U", via), crestline.route(loaded.change("U", at=via), "U", goal)
        if first.possible and second.possible:
            assert best <= crestline.move(loaded, "U", first.path + second.path).moves * 1.002
    if not found.possible:
        return
    assert crestline.move(loaded, "U", found.to_dict()["path"]).moves == found.moves
    assert sum(leg.moves for leg in found.legs) == pytest.approx(found.moves)
    for size in (0.01, 0.1, 1) * 4:
        nudged = np.clip(found.path + rng.normal(0, size, (len(found.path), 2)), 0, SIDE)
        assert (crestline.move(loaded, "U", [*nudged[:-1], goal]).moves or math.inf) >= best * 0.999


@pytest.mark.parametrize("seed", range(5))
def test_a_route_is_the_same_on_a_turned_table_and_in_other_units(seed):
    rng = np.random.default_rng(seed)
    table = mixed(rng)
    start, goal = clear_places(rng, table, 2)
    table = with_unit(table, TYPES[seed % 5], start)
    found = crestline.route(crestline.load(table), "U", goal)
    for units, factor in (("cm", 2.54), ("mm", 25.4)):
        other = mapped(table, lambda p, k=factor: [p[0] * k, p[1] * k], size=[SIDE * factor] * 2, units=units)
        again = crestline.route(crestline.load(other), "U", np.multiply(goal, factor))
        assert (again.moves, again.length / factor) == (found.moves, pytest.approx(found.length))

    if found.possible and all(0 < x < SIDE and 0 < y < SIDE for x, y in found.path):
        turn = turning(rng.uniform(0, 360))
        turned = crestline.load(mapped(table, turn, size=[96, 96]))
        assert crestline.move(turned, "U", [turn(p) for p in found.path]).moves == pytest.approx(found.moves, rel=1e-4)
        assert crestline.route(turned, "U", turn(goal)).moves <= found.moves * 1.002


@pytest.mark.parametrize("seed", range(12))
def test_among_squares_that_touch_a_route_exists_only_through_open_sides(seed):
    rng = np.random.default_rng(seed)
    kinds = rng.choice(["open", "building", "hill", "road", "stream"], (6, 6), p=[0.3, 0.33, 0.17, 0.1, 0.1])
    kinds[0, 0] = kinds[5, 5] = "open"
    table = {"format": 1, "size": [24, 24]}
    for (x, y), kind in np.ndenumerate(kinds):
        box, path = {"centre": [4 * x + 2, 4 * y + 2], "size": [4, 4]}, [[4 * x, 4 * y + 2], [4 * x + 4, 4 * y + 2]]
        entries = {"building": {"outline": box}, "hill": {"contours": [box]}}
        if kind != "open":
            table.setdefault(str(kind), []).append(entries.get(kind, {"path": path, "width": 4}))
    loaded = crestline.load(with_unit(table, "sherman", (2, 2)))
    cells = [(0, 0), (5, 5), *(cell for cell, kind in np.ndenumerate(kinds) if kind != "building")]
    for x, y in itertools.islice(cells[1:], 0, None, 5):
        joined = least([(0, 0), (x, y), *cells], lambda a, b: 0 if math.dist(a, b) <= 1 else math.inf) is not None
        found = crestline.route(loaded, "U", (4 * x + 2, 4 * y + 2))
        assert found.possible == joined
        assert (found.barrier is None) == joined

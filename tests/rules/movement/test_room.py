"""Models take up room: margins, gaps, cliffs, enemies and friends."""

import math

import numpy as np
import pytest
import shapely
from random_terrain import SIDE, blob, mapped, turning, with_unit
from scipy.sparse.csgraph import dijkstra
from worked_cases import cases, check

import crestline
from crestline.geometry.paths.subdivision import Subdivision

EMPTY = {"format": 1, "size": [SIDE, SIDE]}
RADIUS = 0.68  # A Sherman's.
LENGTHS = ("width", "z", "base", "height")


def box(west, south, east, north):
    return [[west, south], [east, south], [east, north], [west, north]]


def tank(at, others=(), **terrain):
    units = [{"name": "U", "type": "sherman", "side": "US", "at": list(at)}, *others]
    return crestline.load(EMPTY | terrain | {"unit": units})


def man(name, side, at, **keys):
    return {"name": name, "type": "rifleman", "side": side, "at": list(at), **keys}


def changed(case, change, factor=1.0, degrees=0.0, **keys):
    """A case with every point changed, and with only the expectations that have no length in them."""
    table = mapped(case["table"], change, **keys)
    for entry in (entry for value in table.values() if isinstance(value, list) for entry in value):
        if isinstance(entry, dict):
            entry |= {key: entry[key] * factor for key in LENGTHS if key in entry}
    for unit in table["unit"]:
        unit["facing"] = unit.get("facing", 0) - degrees
    question, unit, where = case["ask"]
    where = where if isinstance(where, str) else list(map(change, where)) if question == "move" else change(where)
    return case | {"table": table, "ask": [question, unit, where]}


@pytest.mark.parametrize("case", cases("movement-room.json"))
def test_a_case_in_other_units_and_turned(case):
    width, height = case["table"]["size"]
    check(changed(case, lambda p: [p[0] * 2.54, p[1] * 2.54], 2.54, units="cm", size=[width * 2.54, height * 2.54]))
    check(changed(case, lambda p: [height - p[1], p[0]], degrees=90, size=[height, width]))

    # A lake stands for the table's edge, which does not turn.
    moat = {"outline": box(-3, -3, 0, height + 3)}, {"outline": box(width, -3, width + 3, height + 3)}
    banks = {"outline": box(0, -3, width, 0)}, {"outline": box(0, height, width, height + 3)}
    moated = case | {"table": case["table"] | {"lake": [*moat, *banks]}}
    turn = turning(31.7)
    check(changed(moated, lambda p: [value + 20 for value in turn(p)], degrees=31.7, size=[150, 150]))


def shortest_with_clearance(obstacles, start, goal):
    """The visibility graph round obstacles that are grown by a fine circle."""
    barred = shapely.union_all(obstacles).buffer(RADIUS, quad_segs=12)
    corners = shapely.get_coordinates(barred)
    points = np.vstack([start, goal, corners[((corners >= 0) & (corners <= 24)).all(axis=1)]])
    first, second = np.triu_indices(len(points), 1)
    lines = shapely.linestrings(np.stack([points[first], points[second]], axis=1))
    inside = barred.buffer(-1e-6)
    shapely.prepare(inside)
    lengths = np.zeros((len(points), len(points)))
    lengths[first, second] = shapely.length(lines) * ~shapely.intersects(inside, lines)
    return dijkstra(lengths, directed=False, indices=0)[1]


@pytest.mark.parametrize("seed", range(6))
def test_among_houses_and_enemies_a_route_is_an_independent_graphs(seed):
    rng = np.random.default_rng(seed)
    houses = [{"outline": blob(rng, rng.uniform(5, 19, 2), 3.5, 5).tolist()} for _ in range(4)]
    enemies = [
        man(f"E{n}", "German", rng.uniform(5, 19, 2).tolist(), type=kind, facing=rng.uniform(0, 360))
        for n, kind in enumerate(["mk-iv", "mk-iv", "rifleman"])
    ]
    start, goal = (0.5, rng.uniform(6, 18)), (23.5, rng.uniform(6, 18))
    table = tank(start, enemies, building=houses, size=[24, 24])
    obstacles = [thing.geometry for thing in (*table.features, *table.units[1:])]
    found = crestline.route(table, "U", goal)
    assert found.length == pytest.approx(shortest_with_clearance(obstacles, start, goal), rel=0.002)
    assert shapely.distance(obstacles, shapely.LineString([start, *found.path])).min() > RADIUS - 1e-4
    assert crestline.move(table, "U", found.path).moves == found.moves


@pytest.mark.parametrize("seed", range(12))
def test_among_woods_and_lakes_there_is_a_way_only_where_a_disc_could_go(seed):
    rng = np.random.default_rng(seed)
    rings = [blob(rng, np.array([24 + rng.uniform(-1, 1), y]), 3.9) for y in (0, 6, 12)]
    rings += [np.array(box(22, 13, 26, 50)), np.array(box(22, -2, 26, 0.5))]
    outlines = [{"outline": ring.tolist()} for ring in rings]
    table = tank((10, 6), wood=outlines[::2], lake=outlines[1::2])
    free = shapely.box(0, 0, SIDE, SIDE) - shapely.union_all([f.geometry for f in table.features]).buffer(RADIUS)
    is_joined = any(part.covers(shapely.MultiPoint([(10, 6), (38, 6)])) for part in shapely.get_parts(free))
    assert crestline.route(table, "U", (38, 6)).possible == is_joined
    assert crestline.reach(table, "U", 12).polygon.contains(shapely.Point(38, 6)) == is_joined


def test_a_tank_keeps_off_a_wall_but_overhangs_a_lake():
    outline = [{"outline": box(20, 10, 30, 30)}]
    assert crestline.move(tank((10, 20), building=outline), "U", [(20, 20)]).barrier.at[0] == pytest.approx(
        19.32, abs=1e-4
    )
    assert crestline.move(tank((10, 20), lake=outline), "U", [(20, 20)]).possible


def test_a_lane_that_ends_with_its_houses_can_be_left():
    houses = [{"outline": box(20, 0, 24, 23.7)}, {"outline": box(20, 24.3, 24, SIDE)}]
    table = tank((10, 24), building=houses, road=[{"path": [[20, 24], [24, 24]], "width": 0.5}])
    assert crestline.route(table, "U", (30, 24)).length == 20


def test_one_man_holds_a_bridge_against_a_tank_but_not_from_beneath_it():
    river, bridge = [{"path": [[24, SIDE], [24, 0]]}], {"path": [[18, 24], [30, 24]]}
    held = crestline.route(tank((10, 24), [man("B", "German", (24, 24))], river=river, bridge=[bridge]), "U", (36, 24))
    assert (held.barrier.name, held.barrier.kind) == ("B", "unit")
    beneath = tank((10, 24), [man("B", "German", (21, 24), z=0)], river=river, bridge=[bridge | {"base": 2}])
    assert crestline.route(beneath, "U", (36, 24)).length == 26


@pytest.mark.parametrize("x", [19.5, 20, 20.05])
def test_a_unit_that_overlaps_a_solid_may_leave_but_not_go_through(x):
    table = tank((x, 20), building=[{"outline": box(20, 0, 30, SIDE)}])
    assert crestline.route(table, "U", (10, 20)).length == pytest.approx(x - 10)
    assert crestline.reach(table, "U").polygon.contains(shapely.Point(15, 20))
    assert crestline.route(table, "U", (35, 20)).barrier.kind == "building"


@pytest.mark.parametrize("kind", ["building", "wood"])
def test_a_unit_in_a_narrow_gap_may_leave_but_one_at_its_mouth_may_not_enter(kind):
    sides = {kind: [{"outline": box(20, 0, 30, 23.7)}, {"outline": box(20, 24.3, 30, SIDE)}]}
    assert crestline.route(tank((25, 24), **sides), "U", (10, 24)).length == 15
    assert not crestline.route(tank((19.9, 24), **sides), "U", (35, 24)).possible


def test_units_on_one_point_can_part():
    table = tank((20, 20), [man("B", "German", (20, 20), type="mk-iv"), man("C", "US", (20, 20), type="sherman")])
    assert crestline.route(table, "U", (26, 20)).moves == 1
    assert crestline.move(table, "U", []).possible


def test_no_move_ends_on_a_friend():
    table = tank((10, 20), [man("F", "US", (16, 20))])
    through = crestline.move(table, "U", [(25, 20)])
    assert through.moves == 2.5
    assert [x for x, _ in through.stops] == pytest.approx([15.07, 21.07, 25], abs=1e-3)
    assert "short of F" in through.text
    assert crestline.move(table, "U", [(16.5, 20)]).barrier.name == "F"
    assert crestline.route(table, "U", (16.5, 20)).stops[-1][0] == pytest.approx(16.93, abs=0.05)
    region = crestline.reach(table, "U", 2).polygon
    assert (region.contains(shapely.Point(16.5, 20)), region.contains(shapely.Point(18, 20))) == (False, True)


def test_a_route_goes_round_a_column_of_friends_that_is_longer_than_a_move():
    column = [man(f"F{n}", "US", (14 + 3.1 * n, 20), type="sherman", facing=90) for n in range(3)]
    table = tank((10, 20), column)
    assert not crestline.move(table, "U", [(30, 20)]).possible
    assert crestline.route(table, "U", (30, 20)).length == pytest.approx(20, abs=1)


@pytest.mark.parametrize("side", ["US", "German"])
def test_a_units_name_means_contact(side):
    table = tank((10, 17), [man("B", side, (20, 20), type="mk-iv")])
    target = table.unit("B").geometry
    quickest, straight = crestline.route(table, "U", "B"), crestline.move(table, "U", ["B"])
    assert quickest.length == pytest.approx(target.distance(shapely.Point(10, 17)) - RADIUS, abs=0.005)
    for way in (quickest, straight):
        assert way.possible
        assert target.distance(shapely.Point(way.stops[-1])) == pytest.approx(RADIUS, abs=0.005)
    there = table.change("U", at=quickest.stops[-1])
    assert crestline.route(there, "U", "B").moves == 0
    assert crestline.route(there, "U", (10, 17)).possible
    assert crestline.route(table.with_settings(units_obstruct=False), "U", "B").stops[-1] == (20, 20)


def test_a_tank_goes_round_a_cliff_both_up_and_down():
    hill = [{"name": "Bluff", "contours": [box(20, 10, 36, 30), box(20, 14, 32, 26)]}]
    for start, goal in [((16, 20), (24, 20)), ((24, 20), (16, 20))]:
        table = tank(start, hill=hill)
        assert crestline.move(table, "U", [goal]).barrier.name == "Bluff"
        assert crestline.route(table, "U", goal).length == pytest.approx(2 * math.hypot(4, 6), abs=0.01)
    assert crestline.move(tank((16, 20), hill=hill), "U", [(20, 20)]).possible


def test_moving_a_unit_does_not_cut_the_terrain_again(monkeypatch):
    table = crestline.load("abbey-ridge")
    crestline.route(table, "Baker", (74, 20))
    monkeypatch.delattr(Subdivision, "__init__")
    assert crestline.route(table.change("Anton", at=(44, 40)).change("Baker", at=(48, 30)), "Baker", (74, 20)).possible


def test_a_window_on_a_vast_table_gives_the_answers_of_the_whole():
    angles = np.linspace(0, math.tau, 6000, endpoint=False)
    shore = 24 + np.column_stack([np.cos(angles), np.sin(angles)]) * 15
    table = crestline.load(
        with_unit(EMPTY, "rifleman", (8, 20)) | {"hill": [{"contours": [shore.tolist()], "crest": False}]}
    )
    start, hill = shapely.Point(8, 20), table.features[0].geometry
    expected = (start.buffer(3, quad_segs=64) - hill) | start.buffer(1.5, quad_segs=64)
    assert crestline.reach(table, "U").polygon.symmetric_difference(expected).area < 0.1
    assert crestline.move(table, "U", [(14, 20)]).moves == pytest.approx(2.5)


def test_a_tank_on_a_lane_gets_no_favour_from_the_houses_beside_it():
    houses = [{"outline": box(20, 0, 30, 23.7)}, {"outline": box(20, 24.3, 30, SIDE)}]
    table = tank((22, 24), building=houses, road=[{"path": [[10, 24], [23, 24]], "width": 0.5}])
    assert not crestline.route(table, "U", (35, 24)).possible
    assert crestline.route(table, "U", (12, 24)).length == 10


def played(table, way):
    """The table with the unit at each stop in turn."""
    return [table.change("U", at=at, facing=facing) for at, facing in zip(way.stops, way.facings, strict=True)]


def deepest_overlap(table):
    hull = table.unit("U").geometry
    return max((hull & thing.geometry).area for thing in (*table.features, *table.units[1:]))


def test_a_tank_that_stops_at_a_house_turns_no_more_than_it_must():
    table = tank((10, 20), building=[{"outline": box(20, 10, 30, 30)}])
    way = crestline.move(table, "U", [(19, 20)])
    assert way.stops[-1] == (19, 20)
    assert deepest_overlap(played(table, way)[-1]) < 1e-4
    turn = abs(way.facings[-1] - 90)
    assert turn % 1 == 0
    assert deepest_overlap(table.change("U", at=(19, 20), facing=90 + turn - 1)) > 0


def test_a_tank_halts_short_of_a_nook_that_only_its_disc_fits():
    others = [man(f"E{n}", "German", at) for n, at in enumerate([(21, 20), (20, 21), (20, 19)])]
    table = tank((15, 20), others)
    way = crestline.move(table, "U", [(20, 20)])
    assert way.possible
    assert 19 < way.stop[0] < 20
    assert "short of E" in way.text
    assert deepest_overlap(table.after(way)) < 1e-4


@pytest.mark.parametrize("seed", range(8))
def test_no_stop_leaves_a_hull_on_a_model_or_a_house(seed):
    rng = np.random.default_rng(seed)
    houses = [{"outline": blob(rng, rng.uniform(5, 19, 2), 2.5, 5).tolist()} for _ in range(3)]
    others = [
        man(f"E{n}", side, rng.uniform(5, 19, 2).tolist(), type="mk-iv", facing=rng.uniform(0, 360))
        for n, side in enumerate(["US", "German"] * 3)
    ]
    table = tank((1.5, 12), others, building=houses, size=[24, 24])
    ways = [crestline.route(table, "U", goal) for goal in ("E0", "E1", "E2", "E3", (22.5, 12))]
    stops = [there for way in ways if way.possible for there in played(table, way)]
    assert stops
    assert max(map(deepest_overlap, stops)) < 2e-3


def test_a_winding_passage_that_only_the_disc_fits_holds_nobody_for_good():
    angles = np.linspace(0, math.pi, 40)
    bend = shapely.LineString(np.column_stack([24 + 3 * np.sin(angles), 24 + 3 * np.cos(angles)]))
    houses = shapely.box(24, 0, 40, SIDE) - bend.buffer(RADIUS + 0.02)
    table = tank((20, 27), building=[{"outline": list(part.exterior.coords)} for part in houses.geoms])
    way = crestline.move(table, "U", [*bend.coords, (20, 21)])
    assert way.stops[-1] == (20, 21)


def test_nine_stops_are_all_named():
    table = crestline.load(with_unit(EMPTY, "rifleman", (1, 1)))
    assert "(25, 1) and (28, 1)." in crestline.move(table, "U", [(28, 1)]).text
    assert "(25, 1) and 2 more places." in crestline.move(table, "U", [(31, 1)]).text


def test_a_route_to_a_friends_place_stops_as_near_as_it_can():
    table = tank((10, 20), [man("F", "US", (20, 20))])
    way = crestline.route(table, "U", (20.1, 20))
    assert (way.possible, way.to) == (True, (20.1, 20))
    assert way.path[-1][0] == pytest.approx(20 + RADIUS + table.unit("F").size[0] / 2, abs=0.2)
    assert "F is in that place, so it stops as near as it can" in way.text

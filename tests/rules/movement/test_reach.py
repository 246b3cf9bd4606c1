"""A reach against routes, and against shapes that can be written down."""

import math

import numpy as np
import pytest
import shapely
from random_terrain import POINT_MOVER, SIDE, TYPES, clear_places, mixed, with_unit

import crestline

TRUE_TO = 0.05
EMPTY = {"format": 1, "size": [SIDE, SIDE]}


def assert_same_shape(found, expected, within=0.02):
    assert found.is_valid
    assert expected.buffer(within).covers(found)
    assert found.buffer(within).covers(expected)


def disc(at, radius):
    return shapely.Point(at).buffer(radius, quad_segs=128)


def points_round(shape, rng, count):
    points = shapely.line_interpolate_point(shape.boundary, rng.uniform(0, 1, count), normalized=True)
    points = shapely.get_coordinates(points)
    return points[((points >= 0) & (points <= SIDE)).all(axis=1)]


def test_on_open_ground_there_is_a_disc_for_each_move():
    found = crestline.reach(crestline.load(with_unit(EMPTY, "sherman", (10, 20))), "U", 2.5)
    for ring, radius in zip(found.rings, (6, 12, 15), strict=True):
        assert_same_shape(ring, disc((10, 20), radius) & shapely.box(0, 0, SIDE, SIDE))
    assert found.polygon is found.rings[-1]
    assert found.furthest == pytest.approx(15, abs=0.02)


def test_it_is_short_uphill():
    hill = shapely.box(12, 0, 30, SIDE)
    table = EMPTY | {"hill": [{"contours": [[[12, 0], [30, 0], [30, 48], [12, 48]]]}]}
    found = crestline.reach(crestline.load(with_unit(table, "sherman", (10, 20))), "U")
    assert_same_shape(found.polygon, (disc((10, 20), 6) - hill) | disc((10, 20), 3))


def test_it_is_long_down_a_road():
    table = EMPTY | {"road": [{"path": [[0, 20], [48, 20]]}]}
    found = crestline.reach(crestline.load(with_unit(table, "truck", (24, 21))), "U")
    north = shapely.box(0, 21.1, SIDE, SIDE)
    spearhead = (disc((24, 21), 6) | shapely.LineString([(0, 21), (48, 21)])).convex_hull
    assert_same_shape(found.polygon & north, spearhead & north, TRUE_TO)
    assert found.furthest == pytest.approx(24, abs=0.02)


def test_it_goes_through_the_ford_and_not_across_the_river():
    table = EMPTY | {"river": [{"path": [[15, 48], [15, 0]], "width": 2}], "ford": [{"path": [[13, 20], [17, 20]]}]}
    found = crestline.reach(crestline.load(with_unit(table, "sherman", (12, 20))), "U").polygon
    assert found.contains(shapely.Point(17.9, 20))
    assert (found & shapely.box(14, 21, 16, 48)).area == 0
    assert not found.contains(shapely.Point(16.1, 23.5))


def test_no_moves_reach_nowhere():
    found = crestline.reach(crestline.load(with_unit(EMPTY, "sherman", (10, 20))), "U", 0)
    assert (found.area, found.furthest, found.text) == (0, 0, "U can get nowhere in 0 moves.")


@pytest.mark.parametrize("seed", range(10))
def test_points_just_inside_have_a_route_in_time_and_points_just_outside_do_not(seed):
    rng = np.random.default_rng(seed)
    table, moves = mixed(rng), (1, 2, 3.5, 6)[seed % 4]
    loaded = crestline.load(with_unit(table, TYPES[seed % 5], clear_places(rng, table, 1)[0]))
    region = crestline.reach(loaded, "U", moves).polygon
    assert region.is_valid
    for point in points_round(region.buffer(-TRUE_TO), rng, 12):
        assert crestline.route(loaded, "U", point).moves <= moves + 1e-5, point
    for point in points_round(region.buffer(TRUE_TO), rng, 12):
        assert (crestline.route(loaded, "U", point).moves or math.inf) > moves, point


def test_a_beam_through_a_narrow_gap_is_whole():
    walls = [{"path": path} for path in ([[0, 14], [23.95, 14]], [[24.05, 14], [48, 14]])]
    table = crestline.load(
        with_unit(EMPTY, "truck", (12, 10)) | {"road": [{"path": [[0, 10], [48, 10]]}], "wall": walls} | POINT_MOVER
    )
    at_gap = crestline.route(table, "U", (23.95, 13.9)).moves
    beyond = crestline.reach(table, "U", 3).polygon & shapely.box(0, 14.1, SIDE, SIDE)
    assert beyond.covers(disc((24, 14.1), (3 - at_gap) * 6 - 0.35) & shapely.box(0, 14.2, SIDE, SIDE))


def test_a_long_journey_over_the_largest_table():
    table = {"format": 1, "size": [2000, 2000], "road": [{"path": [[0, 0], [2000, 1900]]}]}
    assert crestline.reach(crestline.load(with_unit(table, "truck", (0, 0))), "U", 20).furthest == pytest.approx(
        480, abs=0.2
    )

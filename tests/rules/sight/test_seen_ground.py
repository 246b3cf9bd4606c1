"""The polygons of `viewshed` and `dead_ground`, against answers worked out in other ways."""

import math
import random
from itertools import pairwise

import numpy as np
import pytest
import shapely
from oracle import SIZE, Scene

import crestline
from crestline.geometry.exposure.silhouettes import ANY
from crestline.rules.sight.context import context_of

ARC_TOLERANCE = 0.005
MESH_TOLERANCE = 0.15


def table_of(size, **features):
    return crestline.load({"format": 1, "size": size, **features})


def corner_count(region):
    return sum(len(ring.coords) - 1 for ring in shapely.get_rings(shapely.get_parts(region)))


def ruled_seen(table, observer, height, places):
    """Each place through the kernel that `sight` calls."""
    context = context_of(table)
    pairs = np.zeros((len(places), 6), np.int64)
    pairs[:, 1:3], pairs[:, 3:5] = 1, context.scale.snap_all(places)
    rows = np.array([context.figure(observer, "observer").row, context.post_row(context.scale.snap(height))])
    return context.look(rows, pairs, ANY)[:, 0] > 0


def misplaced(table, observer, height, tolerance, count=1500):
    """Places, at random and just either side of each edge, on which the polygon and `sight` disagree."""
    region = crestline.viewshed(table, observer, target_height=height, cell=2).polygon
    assert region.is_valid
    corners, ring_of = shapely.get_coordinates(shapely.get_rings(shapely.get_parts(region)), return_index=True)
    is_edge = ring_of[:-1] == ring_of[1:]
    starts, ways = corners[:-1][is_edge], np.diff(corners, axis=0)[is_edge]
    aside = ways[:, ::-1] * (1, -1) / np.hypot(*ways.T)[:, None] * 1.5 * tolerance
    on_edges = starts + 0.37 * ways
    places = np.concatenate([np.random.default_rng(1).uniform(0, table.size, (count, 2)), on_edges + aside])
    places = np.concatenate([places, on_edges - aside])
    places = places[((places > 0) & (places < table.size)).all(axis=1)]
    wrong = places[ruled_seen(table, observer, height, places) != shapely.contains_xy(region, places)]
    return wrong[~shapely.dwithin(region.boundary, shapely.points(wrong), tolerance)].tolist()


def shadow_of(outline, eye, stretch):
    """A convex outline, and the ground behind it out to `stretch` times as far."""
    near = np.array(outline.exterior.coords)
    return shapely.MultiPoint([*near, *(eye + (near - eye) * stretch)]).convex_hull


def test_a_square_s_shadow_has_just_its_own_corners_whatever_the_cell():
    table = table_of([12, 12], building=[{"outline": [[4, 5], [6, 5], [6, 7], [4, 7]], "height": 3}])
    expected = shapely.Polygon([(0, 0), (12, 0), (12, 1), (4, 5), (4, 7), (12, 11), (12, 12), (0, 12)])
    for cell in (None, 0.7, 5):
        region = crestline.viewshed(table, (2, 6, 1), cell=cell).polygon
        assert region.geoms[0].normalize().equals_exact(expected.normalize(), 0)


def test_the_room_of_cgal_s_general_polygon_example_is_the_room_less_each_edge_s_shadow():
    """The eye is on a corner of the room's wall, and two pillars stand in it."""
    room = shapely.Polygon([(2, 5), (13, 6), (20, 1), (13, 9), (15, 17), (10, 8)])
    pillars = [shapely.Polygon([(9, 6), (11, 6), (9, 7)]), shapely.Polygon([(11, 9), (12, 9), (12, 10)])]
    outside = shapely.box(0, 0, 22, 18) - room
    solids = [*shapely.get_parts(shapely.constrained_delaunay_triangles(outside)), *pillars]
    walls = [{"outline": list(map(list, solid.exterior.coords[:-1])), "height": 3} for solid in solids]
    region = crestline.viewshed(table_of([22, 18], building=walls), (13, 9, 1)).polygon
    rings = [np.array(shape.exterior.coords) for shape in (room, *pillars)]
    edges = [np.array(edge) for ring in rings for edge in pairwise(ring)]
    shadows = [shapely.MultiPoint([*edge, *(edge + (edge - (13, 9)) * 100)]).convex_hull for edge in edges]
    expected = room - shapely.union_all([*pillars, *(shadow for shadow in shadows if shadow.area)])
    assert (region ^ expected).area < 1e-8
    assert (region & shapely.union_all(solids)).area < 1e-9


def test_a_slit_far_thinner_than_a_cell_is_kept():
    south, north = [[4, 0], [5, 0], [5, 6], [4, 6]], [[4, 6.001], [5, 6.001], [5, 12], [4, 12]]
    table = table_of([12, 12], building=[{"outline": south}, {"outline": north}])
    beyond = crestline.viewshed(table, (0, 6, 1)).polygon & shapely.box(5, 0, 12, 12)
    assert beyond.area == pytest.approx(7 * (0.001 + 0.0024) / 2, rel=1e-6)


@pytest.mark.parametrize("seed", range(6))
def test_areas_match_shadow_quadrilaterals(seed):
    """From 4 in up, a block 3 in tall hides a post of 1 in out to three times its own distance."""
    rng = np.random.default_rng(seed)
    blocks = [
        shapely.MultiPoint(rng.uniform(2, 38, 2).round(2) + rng.uniform(-2, 2, (4, 2)).round(2)) for _ in range(9)
    ]
    blocks = [block.convex_hull for block in blocks]
    outlines = [{"outline": list(map(list, block.exterior.coords[:-1])), "height": 3} for block in blocks]
    eye = rng.uniform(0, 40, 2).round(2)
    region = crestline.viewshed(table_of([40, 40], building=outlines), (*eye, 4), target_height=1).polygon
    expected = shapely.box(0, 0, 40, 40) - shapely.union_all([shadow_of(block, eye, 3) for block in blocks])
    assert (region ^ expected).area < 1e-8 * expected.area
    assert corner_count(region) == corner_count(expected.simplify(1e-9))


def test_an_eye_deep_in_a_wood_sees_a_disc():
    table = table_of([40, 40], wood=[{"outline": {"centre": [20, 20], "size": [30, 30]}}], settings={"wood_depth": 3})
    assert crestline.viewshed(table, (20, 20, 1)).polygon.area == pytest.approx(math.pi * 9, rel=2e-5)


def faults_on_table_of_ties(seed, folder=None):
    scene, pick = Scene(seed, unit=1, folder=folder), random.Random(seed)
    scene.table["settings"] |= {"units_block": seed % 4 == 0, "building_depth": pick.choice([0.5, 1, 2])}
    places = [[pick.randint(0, 2 * SIZE) / 2, pick.randint(0, 2 * SIZE) / 2] for _ in range(3)]
    scene.table["unit"] = [
        {"name": "Man", "at": places[0], "eye": pick.choice([0.5, 1, 2])},
        {"name": "Tank", "type": "sherman", "at": places[1], "size": [2, 1, 2], "eye": 1, "facing": 30},
    ]
    table = crestline.load(scene.table)
    tolerance = MESH_TOLERANCE if folder else ARC_TOLERANCE
    observers = ("Man", "Tank", [*places[2], pick.randint(0, 4)], {"at": places[2], "height": pick.randint(0, 2)})
    asked = [(observer, pick.choice([0, 0.5, 1, 1, 2, 3])) for observer in observers]
    found = [(seed, *question, misplaced(table, *question, tolerance, count=400)) for question in asked]
    return [fault for fault in found if fault[-1]]


def test_the_polygon_agrees_with_sight_on_tables_of_ties():
    """The later seeds have a contour's edge that points at the eye, or a level line between a wood and a deck."""
    assert [fault for seed in (*range(30), 50, 55, 57, 63, 89, 186) for fault in faults_on_table_of_ties(seed)] == []


def test_the_polygon_agrees_with_sight_among_meshes(tmp_path):
    assert [fault for seed in range(0, 20, 5) for fault in faults_on_table_of_ties(seed, tmp_path)] == []


def test_the_polygon_agrees_with_sight_for_every_unit_of_the_battlefield():
    table = crestline.load("abbey-ridge")
    for unit in table.units:
        assert misplaced(table, unit.name, 0.9, ARC_TOLERANCE) == [], unit.name


def test_two_views_that_meet_along_a_lip_leave_no_crack_of_dead_ground():
    """One sees only the top and the other only the plain, but for a block's shadow."""
    hill = {"contours": [[[0, 0], [17, 0], [23, 24], [0, 24]]], "crest": False}
    block = {"outline": [[40, 10], [42, 10], [42, 14], [40, 14]], "height": 5}
    units = [
        {"name": "High", "side": "Red", "at": [1, 12], "eye": 0.1},
        {"name": "Low", "side": "Red", "at": [36, 12], "eye": 0.5},
    ]
    table = table_of([48, 24], hill=[hill], building=[block], unit=units)
    dead = crestline.dead_ground(table, "Red", target_height=0).polygon
    assert corner_count(dead) == 4
    assert dead.area == pytest.approx(8 * (4 + 12) / 2, rel=1e-6)

"""Where summits and ridges are put."""

import numpy as np
import pytest
import shapely
from sight_tables import box, converted, table, turned

import crestline
from crestline.terrain_models.table.hills import ridges_of

HORSESHOE = [[10, 10], [12, 10], [12, 16], [16, 16], [16, 10], [18, 10], [18, 18], [10, 18]]
TEE = [[22, 10], [28, 10], [28, 30], [40, 30], [40, 36], [10, 36], [10, 30], [22, 30]]
SHAPES = {
    "horseshoe": HORSESHOE,
    "chevron": [[20, 30], [8, 10], [11, 10], [20, 26], [29, 10], [32, 10]],
    "square ring": {"outer": box(10, 10, 30, 30), "holes": [box(14, 14, 26, 26)]},
    "round ring": {
        "outer": {"centre": [20, 20], "size": [20, 20], "shape": "oval"},
        "holes": [{"centre": [20, 20], "size": [12, 12], "shape": "oval"}],
    },
    "tee": TEE,
    "rhombus": [[10, 20], [20, 15], [30, 20], [20, 25]],
    "triangle": [[10, 15], [30, 21], [10, 27]],
    "oval": {"centre": [20, 20], "size": [15, 10], "shape": "oval"},
}


def hill_with(top):
    return table(size=[72, 48], hill=[{"contours": [top]}]).features[0]


def gap(lines, others):
    return shapely.hausdorff_distance(shapely.MultiLineString(lines), shapely.MultiLineString(others), densify=0.1)


@pytest.mark.parametrize("shape", SHAPES)
def test_a_crest_is_the_same_from_any_edge_and_in_any_units(shape):
    case = {"table": {"format": 1, "size": [48, 48], "hill": [{"contours": [SHAPES[shape]]}]}, "expect": {}}
    hill = crestline.load(case["table"]).features[0]
    ridges = ridges_of(hill)
    case["ask"] = ["sight", list(hill.summit), *(list(point) for ridge in ridges for point in ridge)]
    for degrees in (90, 180, 270, 37, 211):
        moved = turned(case, degrees)
        found = crestline.load(moved["table"]).features[0]
        assert found.summit == pytest.approx(moved["ask"][1], abs=0.01), degrees
        points = iter(moved["ask"][2:])
        expected = [[next(points) for _ in ridge] for ridge in ridges]
        assert len(ridges_of(found)) == len(ridges)
        assert not ridges or gap(ridges_of(found), expected) < (0.01 if degrees % 90 else 1e-5), degrees
    in_mm = crestline.load(converted(case | {"ask": ["sight", [1, 1], [2, 2]]}, "mm")["table"]).features[0]
    assert not ridges or gap([np.array(ridge) / 25.4 for ridge in ridges_of(in_mm)], ridges) < 1e-5


def test_a_bent_top_s_ridge_follows_its_middle_and_keeps_out_of_the_corners():
    hill = hill_with([[10, 10], [50, 10], [50, 40], [45, 40], [45, 15], [10, 15]])
    bend = 5 * 2**0.5 / (1 + 2**0.5)
    middle = [(12.5, 12.5), (45, 12.5), (50 - bend, 10 + bend), (47.5, 15), (47.5, 37.5)]
    assert gap(ridges_of(hill), [middle]) < 0.2


def test_a_branching_top_has_a_trunk_and_a_branch_that_starts_on_it():
    trunk, branch = ridges_of(hill_with(TEE))
    assert branch[0] in trunk
    assert shapely.LineString(trunk).length > shapely.LineString(branch).length
    bar = [(13, 33), (22, 33), (25, 32.25), (28, 33), (37, 33)]
    assert gap([trunk, branch], [bar, [(25, 32.25), (25, 13)]]) < 0.25


@pytest.mark.parametrize("seed", range(4))
def test_a_ragged_outline_adds_no_branches(seed):
    def ragged(shape):
        corners = shapely.get_coordinates(shape.segmentize(0.6))[:-1]
        corners += np.random.default_rng(seed).uniform(-0.4, 0.4, corners.shape)
        largest = max(shapely.get_parts(shapely.Polygon(corners).buffer(0)), key=shapely.area)
        return shapely.get_coordinates(largest.exterior).tolist()

    middle = [(10, 10), (25, 20), (40, 10)]
    (ridge,) = ridges_of(hill_with(ragged(shapely.LineString(middle).buffer(4))))
    assert gap([ridge], [middle]) < 1.5
    assert hill_with(ragged(shapely.Point(20, 20).buffer(8))).ridge is None


def test_a_dent_does_not_bend_a_ridge():
    (west, east) = hill_with([[10, 10], [40, 10], [40, 18], [26, 18], [25, 17.5], [24, 18], [10, 18]]).ridge
    assert (west[1], east[0] - west[0]) == pytest.approx((east[1], 22))


def test_the_innermost_point_is_as_far_in_as_can_be():
    radius = 2 * 2**0.5 / (1 + 2**0.5)
    summit = table(hill=[{"contours": [HORSESHOE]}]).features[0].summit
    assert summit == pytest.approx((10 + radius, 18 - radius), abs=0.001)


@pytest.mark.parametrize(("length", "ridge"), [(14.99, None), (15, ((17.5, 20), (22.5, 20)))])
def test_a_ridge_begins_at_half_as_long_again(length, ridge):
    assert table(hill=[{"contours": [{"centre": [20, 20], "size": [length, 10]}]}]).features[0].ridge == ridge

"""From a file's outlines and paths to shapes and solids."""

import math
import random
from pathlib import Path

import numpy as np
import pytest
import shapely

import crestline
from crestline.geometry.primitives.outlines import strip
from crestline.terrain_models.errors import TableError

ANGLES = [0, 90, 30, 45, *(random.Random(seed).uniform(0, 360) for seed in range(12))]


def table_of(**keys):
    return crestline.load({"format": 1, "size": [200, 200], **keys})


def turned(points, degrees):
    """Clockwise about the origin, then moved to the middle of the table."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return np.array(points) @ [[cos, -sin], [sin, cos]] + 100


def box(west, south, east, north):
    return [(west, south), (east, south), (east, north), (west, north)]


def on_lattice(table, shape):
    return table._scale.to_lattice(shape)


@pytest.mark.parametrize("degrees", ANGLES)
def test_what_touches_still_touches_when_turned(degrees):
    """
    +-----+-+
    |  A  |B+--+    B meets part of A's side, C meets B at a corner only, and a wall and a box lie along A.
    |     +-+ ...
    """
    outlines = [box(0, 0, 10, 10), box(10, 3, 13, 7), box(13, 7, 15, 9)]
    centred = {"centre": turned([5, 11], degrees), "size": [4, 2], "facing": degrees}
    table = table_of(
        building=[*({"outline": turned(outline, degrees)} for outline in outlines), {"outline": centred}],
        wall=[{"path": turned([(1, -0.1), (4, -0.1), (8, -0.1)], degrees)}],
    )
    a, b, c, d, wall = (on_lattice(table, feature.geometry) for feature in table.features)
    for other, length in ((b, 4), (d, 4), (wall, 7)):
        assert a.touches(other)
        assert a.intersection(other).length / 254_000 == pytest.approx(length, abs=1e-4)
    assert b.intersection(c).geom_type == "Point"


@pytest.mark.parametrize("degrees", ANGLES)
@pytest.mark.parametrize("stray", [0, 0.00001, 0.009])
def test_a_contour_that_shares_an_edge_or_strays_is_held_inside(degrees, stray):
    contours = [box(0, 0, 30, 20), box(-stray, 4, 20, 16), box(-stray, 6, 10, 16 + stray / 3)]
    table = table_of(hill=[{"contours": [turned(contour, degrees) for contour in contours]}])
    low, middle, high = (on_lattice(table, contour.geometry) for contour in table.features[0].contours)
    assert low.covers(middle)
    assert middle.covers(high)
    assert low.boundary.intersection(high.boundary).length / 254_000 == pytest.approx(10, abs=1e-3)
    assert table.features[0].mesh.is_volume
    assert table.features[0].mesh.volume == pytest.approx(600 + 240 + 100, abs=0.01)


@pytest.mark.parametrize("degrees", ANGLES[:4])
def test_a_contour_that_strays_further_is_refused(degrees):
    with pytest.raises(TableError, match=r"contour 2 crosses contour 1, at \("):
        table_of(hill=[{"contours": [turned(box(0, 0, 30, 20), degrees), turned(box(-0.011, 4, 20, 16), degrees)]}])


@pytest.mark.parametrize(
    ("hills", "words"),
    [
        ([{"contours": [box(5, 5, 9, 9), box(0, 0, 20, 20)]}], "contour 2 is not inside contour 1"),
        ([{"contours": [box(0, 0, 9, 9), box(9, 0, 20, 9)]}], "contour 2 is not inside contour 1"),
        ([{"contours": [box(0, 0, 9, 9)], "level": 2}], "nothing of level 1"),
        ([{"contours": [box(0, 0, 9, 9)], "summit": [10, 5]}], "off the top contour"),
        ([{"contours": [[(0, 0), (5, 5), (9, 9)]]}], "no area"),
        ([{"contours": [{"outer": box(0, 0, 9, 9), "holes": [box(8, 1, 12, 2)]}]}], "a hole"),
        ([{"contours": box(0, 0, 9, 9)}], "contour 1.*square brackets"),
    ],
)
def test_impossible_hills(hills, words):
    with pytest.raises(TableError, match=words):
        table_of(hill=hills)


@pytest.mark.parametrize("degrees", ANGLES[:8])
@pytest.mark.parametrize(("bend", "mitred"), [(170, True), (90, True), (60, True), (59.9, False), (20, False)])
def test_a_bend_is_mitred_unless_sharper_than_sixty_degrees(degrees, bend, mitred):
    half = math.radians(bend / 2)
    arms = [(-40 * math.sin(half), -40 * math.cos(half)), (0, 0), (40 * math.sin(half), -40 * math.cos(half))]
    road = table_of(road=[{"path": turned(arms, degrees), "width": 2}]).features[0].geometry
    outward = (shapely.get_coordinates(road) - 100) @ (turned([0, 1], degrees) - 100)
    assert outward.max() == pytest.approx(1 / math.sin(half) if mitred else math.sin(half), abs=1e-4)


@pytest.mark.parametrize("seed", range(20))
def test_a_band_is_its_legs_and_its_bends(seed):
    """GEOS's buffers of the single legs must lie inside, and nothing may lie beyond a mitre's reach."""
    rng = np.random.default_rng(seed)
    headings = np.cumsum(rng.normal(0, rng.choice([0.1, 0.6, 2]), 40))
    legs = np.column_stack([np.sin(headings), np.cos(headings)]) * rng.uniform(2e4, 9e5, (40, 1))
    path = np.rint(np.cumsum(legs, axis=0))
    band = strip(path, 200_000)
    rectangles = shapely.buffer(shapely.linestrings(np.stack([path[:-1], path[1:]], 1)), 100_000, cap_style="flat")
    assert band.is_valid
    assert band.buffer(3).covers(shapely.union_all(rectangles))
    assert shapely.union_all([*rectangles, *shapely.buffer(shapely.points(path[1:-1]), 201_000)]).buffer(3).covers(band)


def test_square_ends_a_closed_path_and_one_that_doubles_back():
    paths = [[(5, 5), (9, 5)], [*box(10, 10, 20, 20), (10, 10)], [(5, 5), (9, 5), (7, 5)]]
    straight, closed, doubled = (road.geometry for road in table_of(road=[{"path": path} for path in paths]).features)
    assert straight.equals(shapely.box(5, 4, 9, 6))
    assert closed.equals(shapely.box(9, 9, 21, 21) - shapely.box(11, 11, 19, 19))
    assert doubled.equals(straight)


@pytest.mark.parametrize(
    "source", ["abbey-ridge", Path(__file__).parents[2] / "release/format-1/table.toml"], ids=["abbey", "keys"]
)
def test_every_feature_and_unit_has_a_closed_solid_or_a_surface(source):
    table = crestline.load(source)
    for thing in (*table.features, *table.units):
        volume = sum(prism.geometry.area * (prism.top - prism.bottom) for prism in thing.prisms)
        if volume:
            assert thing.mesh.is_volume, thing
            assert thing.mesh.volume == pytest.approx(volume, rel=1e-6), thing
        else:
            assert thing.mesh.area == pytest.approx(thing.geometry.area), thing


def test_corners_in_line_and_a_hole_that_touches_the_outline_leave_a_closed_solid():
    outline = {"outer": [(0, 0), (5, 0), (10, 0), (10, 5), (10, 10), (0, 10)], "holes": [[(5, 0), (7, 4), (3, 4)]]}
    mesh = table_of(building=[{"outline": outline}]).features[0].mesh
    assert mesh.is_volume
    assert mesh.volume == pytest.approx(184)

"""A cell of a viewshed never disagrees with the same question put to `sight`."""

import pickle
import random

import numpy as np
import pytest
import shapely
from oracle import SIZE, Scene

import crestline
from crestline.geometry.exposure.silhouettes import ANY
from crestline.rules.sight.context import context_of


def centres(shape, cell):
    rows, columns = np.indices(shape)
    return (np.column_stack([columns.ravel(), rows.ravel()]) + 0.5) * cell


def one_by_one(table, observer, height, shape, cell):
    """Every cell through the kernel that `sight` calls, with no sweep."""
    context = context_of(table)
    pairs = np.zeros((shape[0] * shape[1], 6), np.int64)
    pairs[:, 1:3], pairs[:, 3:5] = 1, context.scale.snap_all(centres(shape, cell))
    rows = np.array([context.figure(observer, "observer").row, context.post_row(context.scale.snap(height))])
    return context.look(rows, pairs, ANY)[:, 0].reshape(shape) > 0


def wrong_cells(seed, folder):
    """On a table of ties. The cells' centres include the odd whole numbers, so many lie on edges and corners."""
    scene, pick = Scene(seed, unit=1, folder=folder if seed % 5 == 0 else None), random.Random(seed)
    scene.table["settings"] |= {"units_block": seed % 4 == 0, "building_depth": pick.choice([0.5, 1, 2])}
    places = [[pick.randint(0, 2 * SIZE) / 2, pick.randint(0, 2 * SIZE) / 2] for _ in range(3)]
    scene.table["unit"] = [
        {"name": "Man", "at": places[0], "eye": pick.choice([0.5, 1, 2])},
        {
            "name": "Tank",
            "type": "sherman",
            "at": places[1],
            "size": [2, 1, 2],
            "eye": 1,
            "facing": pick.choice([0, 30]),
        },
    ]
    table, wrong = crestline.load(scene.table), []
    for observer in ("Man", "Tank", [*places[2], pick.randint(0, 4)], {"at": places[2], "height": pick.randint(0, 2)}):
        height, cell = pick.choice([0, 0.5, 1, 1, 2, 3]), pick.choice([2, 0.4, 2 / 9, 2 / 15])
        visible = crestline.viewshed(table, observer, target_height=height, cell=cell).visible
        places_wrong = centres(visible.shape, cell)[
            (visible != one_by_one(table, observer, height, visible.shape, cell)).ravel()
        ]
        wrong += (
            [(seed, observer, height, cell, len(places_wrong), places_wrong[0].tolist())] if len(places_wrong) else []
        )
    return wrong


@pytest.mark.parametrize("first", range(0, 80, 40))
def test_no_cell_disagrees_on_tables_of_ties(first, tmp_path):
    assert [fault for seed in range(first, first + 40) for fault in wrong_cells(seed, tmp_path)] == []


def test_a_post_level_with_the_top_of_the_observer_s_wall_is_seen_into(tmp_path):
    assert wrong_cells(721, tmp_path) == []


def test_a_post_at_the_foot_of_a_wooded_step_is_seen_through_the_wood(tmp_path):
    assert wrong_cells(307, tmp_path) == []


def test_no_cell_disagrees_for_any_unit_of_the_battlefield():
    table = crestline.load("abbey-ridge")
    for unit in table.units:
        visible = crestline.viewshed(table, unit.name, cell=0.4).visible
        assert (visible == one_by_one(table, unit.name, 0.9, visible.shape, 0.4)).all(), unit.name


def test_cells_agree_with_sight_and_can_see_themselves():
    table = crestline.load("abbey-ridge")
    observer = {"at": (40, 30), "height": 1.2}
    visible = crestline.viewshed(table, observer, cell=6).visible
    places = centres(visible.shape, 6)
    ruled = [crestline.sight(table, observer, {"at": place, "height": 0.9}).visible for place in places]
    assert visible.ravel().tolist() == ruled
    assert crestline.can_see(table, np.broadcast_to((40, 30), places.shape), places, eye=1.2).tolist() == ruled
    assert 0 < sum(ruled) < len(ruled)


PLATEAU = {
    "format": 1,
    "size": [48, 24],
    "hill": [{"contours": [[[0, 0], [20, 0], [20, 24], [0, 24]]], "crest": False}],
}


@pytest.mark.parametrize("cell", [None, 1, 0.7])
def test_the_polygon_leaves_out_the_dead_ground_under_a_lip(cell):
    view = crestline.viewshed(crestline.load(PLATEAU), (18, 10, 1.5), target_height=0, cell=cell)
    expected = shapely.box(0, 0, 48, 24) - shapely.box(20, 0, 24, 24)
    assert view.polygon.is_valid
    assert (view.polygon ^ expected).area < 0.2


def test_the_polygon_holds_just_the_visible_cells():
    view = crestline.viewshed(crestline.load("abbey-ridge"), "Able")
    assert view.visible.shape == (840, 1080)
    assert view.polygon.is_valid
    sample = np.random.default_rng(1).choice(view.visible.size, 50_000)
    assert (
        shapely.contains_xy(view.polygon, centres(view.visible.shape, 0.1)[sample]) == view.visible.flat[sample]
    ).all()
    assert pickle.loads(pickle.dumps(view)).polygon == view.polygon


def test_a_side_counts_its_units_views():
    table = crestline.load("abbey-ridge")
    side = crestline.dead_ground(table, "german", cell=0.5)
    views = [crestline.viewshed(table, unit.name, cell=0.5).visible for unit in table.units if unit.side == "German"]
    assert (side.seen_by == sum(views)).all()
    assert side.polygon.area / (108 * 84) == pytest.approx(side.dead.mean(), abs=0.003)


@pytest.mark.parametrize("observer", ["Able", "Anton", (50, 40, 5)])
def test_the_least_height_shows_and_a_little_less_does_not(observer):
    table = crestline.load("abbey-ridge")
    heights = crestline.least_height(table, observer, cell=4).heights
    for place, height in zip(centres(heights.shape, 4), heights.ravel(), strict=True):
        if np.isfinite(height):
            assert crestline.sight(table, observer, {"at": place, "height": height}).visible
        if height > 0:
            assert not crestline.sight(
                table, observer, {"at": place, "height": max(min(height, 50) - 0.001, 0)}
            ).visible


def test_hull_down_places_are_ruled_hull_down():
    table = crestline.load(PLATEAU).add("unit", name="Tank", type="mk-iv", at=[40, 12], facing=270)
    found = crestline.hull_down(table, "Tank", (2, 12.5, 1.05), cell=1)
    assert found.hull_down[12, 23]
    assert not found.hull_down[:, :19].any()
    for x in centres(found.hull_down.shape, 1)[:48, 0][found.hull_down[12]]:
        assert crestline.sight(table.change("Tank", at=[x, 12.5]), (2, 12.5, 1.05), "Tank").hull_down


def test_no_hull_down_place_is_left_out_where_a_tank_crests_and_a_post_does_not():
    hill = {"contours": [[[4, 4], [20, 4], [20, 20], [4, 20]]]}
    wall = {"path": [[15, 4], [15, 20]], "height": 0.85}
    table = crestline.load(PLATEAU | {"hill": [hill], "wall": [wall]}).add(
        "unit", name="Tank", type="mk-iv", at=[1, 1], facing=90
    )
    found = crestline.hull_down(table, "Tank", (18.5, 12.25), cell=0.5).hull_down[24, :28]
    ruled = [crestline.sight(table.change("Tank", at=[x / 2 + 0.25, 12.25]), (18.5, 12.25), "Tank") for x in range(28)]
    assert found.tolist() == [ruling.hull_down for ruling in ruled]
    assert found[20]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"cell": 0.003}, "100,000,000"),
        ({"cell": 1e-300}, "limit"),
        ({"cell": 0}, "cell"),
        ({"target_height": -1}, "target_height"),
    ],
)
def test_a_bad_grid_is_refused(options, words):
    with pytest.raises(crestline.CrestlineError, match=words):
        crestline.viewshed(crestline.load(PLATEAU), (1, 1), **options)

"""The suggested step is one that a hand can use."""

import math

import numpy as np
import pytest
import shapely
from sight_tables import box, table, unit

import crestline

HILL = {"name": "Hill 60", "contours": [box(10, 10, 30, 30)]}
BARN = {"name": "Barn", "outline": box(14, 10, 16, 12), "height": 3}
SLIP = 0.05


def around(centre, radius, rng, count):
    ways = radius * np.exp(2j * np.pi * rng.random(count))
    return centre + np.column_stack([ways.real, ways.imag])


def overlaps_terrain(ground, name):
    model = ground.unit(name)
    solids = [feature for feature in ground.features if feature.kind in ("hill", "building", "wall", "hedge")]
    return any(
        prism.top > model.z and prism.geometry.intersection(model.geometry).area > 0.01
        for feature in solids
        for prism in feature.prisms
    )


def is_usable(ground, observer, target, place, rng):
    slipped = (ground.change(observer, at=at) for at in [place, *around(place, SLIP, rng, 12)])
    keeps_sight = all(crestline.sight(each, observer, target).visible for each in slipped)
    return keeps_sight and not overlaps_terrain(ground.change(observer, at=place), observer)


def test_the_step_onto_a_crest_and_its_words():
    ground = table(hill=[HILL], unit=[unit("Able", "sherman", (14, 20), facing=90), unit("Anton", "mk-iv", (27, 20))])
    ruling = crestline.sight(ground, "Able", "Anton", suggest=True)
    assert math.dist(ruling.step, (14, 20)) == pytest.approx(6 - 1 - 3.03 / 2 + SLIP, abs=0.03)
    assert ruling.text.startswith("Able cannot see Anton. The crest of Hill 60 is between them, 6 in from Able.")
    assert ruling.text.endswith("Able would crest it 3.5 in further east.")
    assert crestline.sight(ground, "Able", "Anton").step is None


def test_there_is_no_step_when_seen_or_when_it_is_beyond_a_move():
    assert crestline.sight(table(), (1, 1), (5, 5), suggest=True).step is None
    assert crestline.sight(table(hill=[HILL]), (11, 20), (27, 20), suggest=True).step is None


def test_a_tank_does_not_step_into_a_lake():
    keys = {"building": [BARN], "unit": [unit("Able", "sherman", (13, 10.9))]}
    assert crestline.sight(table(**keys), "Able", (30, 11), suggest=True).step[1] < 10.9
    lake = [{"outline": box(0, 0, 20, 10.5)}]
    assert crestline.sight(table(**keys, lake=lake), "Able", (30, 11), suggest=True).step[1] > 11.5


def test_a_unit_on_a_roof_steps_to_its_edge():
    ground = table(building=[BARN], unit=[unit("Sniper", "rifleman", (15.9, 11), z=3)])
    step = crestline.sight(ground, "Sniper", (13, 11), suggest=True).step
    assert step == pytest.approx((14 + 0.85 * 1.25 / 2.1 - SLIP, 11), abs=0.03)


def test_a_step_survives_a_slip_and_no_usable_place_is_clearly_nearer():
    ground, stepped = crestline.load("abbey-ridge"), 0
    rng = np.random.default_rng(3)
    for observer in ("Able", "Rifles", "Anton", "Spandau"):
        start, ground_within = ground.unit(observer).at, crestline.reach(ground, observer).polygon
        for target in [each.name for each in ground.units if each.name != observer][::2]:
            ruling = crestline.sight(ground, observer, target, suggest=True)
            if ruling.step is not None:
                stepped += 1
                assert is_usable(ground, observer, target, ruling.step, rng)
                assert shapely.intersects_xy(ground_within, *ruling.step)
                places = around(start, max(math.dist(start, ruling.step) - 2 * SLIP, 0), rng, 12)
                for place in places[shapely.contains_xy(ground_within, places)]:
                    assert not is_usable(ground, observer, target, place, rng)
    assert stepped > 5


def test_a_ruling_prepares_no_shape_that_threads_share():
    ground = table(hill=[HILL], building=[BARN], unit=[unit("Sniper", "rifleman", (15.9, 11), z=4)])
    assert crestline.sight(ground, (17, 20), (27, 20), suggest=True).step
    assert crestline.sight(ground, "Sniper", (13, 11), suggest=True).step
    assert not shapely.is_prepared([feature.geometry for feature in ground.features]).any()


def test_a_tank_is_not_sent_to_stand_in_a_contour():
    # The nearest sight past the barn is to the south, where the tank's side would be in the hill.
    tank = unit("Able", "sherman", (12, 10.9), facing=90)
    hill = {"contours": [box(4, 2, 13.5, 9.6)], "crest": False}
    ground = table(building=[BARN], hill=[hill], unit=[tank])
    step = crestline.sight(ground, "Able", (30, 11), suggest=True).step
    assert not overlaps_terrain(ground.change("Able", at=step), "Able")


def test_a_step_does_not_end_on_another_model():
    alone = table(building=[BARN], unit=[unit("Able", "rifleman", (13, 10.9))])
    taken = crestline.sight(alone, "Able", (30, 11), suggest=True).step
    ground = alone.add("unit", name="Friend", at=taken)
    assert math.dist(crestline.sight(ground, "Able", (30, 11), suggest=True).step, taken) > 0.49

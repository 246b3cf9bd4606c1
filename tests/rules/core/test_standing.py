"""What models overlap, and where they have room."""

import numpy as np
import pytest
import shapely
from sight_tables import box, table, unit

import crestline
from crestline.rules.core.standing import overlaps_on

HOUSE = {"name": "House", "outline": box(10, 10, 16, 14)}
TERRAIN = {
    "building": [HOUSE],
    "hill": [{"name": "Knoll", "contours": [box(20, 20, 30, 30)]}],
    "bridge": [{"name": "Viaduct", "path": [[35, 5], [45, 5]], "base": 1}],
}


@pytest.mark.parametrize(
    ("models", "expected"),
    [
        ([unit("A", "sherman", (5, 5)), unit("B", "sherman", (6, 5))], [("A", "B")]),
        ([unit("A", "sherman", (5, 5)), unit("B", "sherman", (6.36, 5))], []),
        ([unit("A", "sherman", (9, 12), facing=90)], [("A", "House")]),
        ([unit("A", "sherman", (9, 12))], []),
        ([unit("A", "sherman", (13, 12), facing=90)], [("A", "House")]),
        ([unit("A", "rifleman", (13, 13.9)), unit("B", "rifleman", (13, 13.9), z=2)], []),
        ([unit("A", "rifleman", (19.9, 25)), unit("B", "rifleman", (20.1, 22))], []),
        ([unit("A", "rifleman", (38, 5), z=0), unit("B", "sherman", (42, 5), z=0)], [("B", "Viaduct")]),
    ],
)
def test_overlaps(models, expected):
    ground = table(**TERRAIN, unit=models)
    assert [(each.unit.name, each.other.name) for each in overlaps_on(ground, ground.units)] == expected


def test_a_ruling_on_a_model_that_overlaps_says_so_once():
    models = [unit("A", "sherman", (9, 12), facing=90), unit("B", "mk-iv", (2, 12)), unit("C", "mk-iv", (2, 20))]
    ground = table(**TERRAIN, unit=models)
    for ruling in (crestline.sight(ground, "B", "a"), crestline.shot(ground, "A", "B"), crestline.reach(ground, "A")):
        assert ruling.text.count("A overlaps House, so check the placing.") == 1
    assert "overlaps" not in crestline.sight(ground, "B", "C").text


def test_a_hull_down_place_has_room_for_the_tank():
    ground = crestline.load("abbey-ridge")
    found = crestline.hull_down(ground, "Baker", "Anton", cell=0.5)
    rows, columns = np.nonzero(found.hull_down)
    solids = [p for f in ground.features if f.kind in ("hill", "building", "wall", "hedge") for p in f.prisms]
    assert len(rows) > 50
    for x, y in (np.column_stack([columns, rows])[::7] + 0.5) * 0.5:
        facing = round(np.degrees(np.arctan2(found.eye[0] - x, found.eye[1] - y)))
        tank = ground.change("Baker", at=[x, y], facing=facing).unit("Baker")
        higher = [prism.geometry for prism in solids if prism.top > tank.z]
        assert shapely.area(shapely.intersection(higher, tank.geometry)).max() < 0.01


@pytest.mark.parametrize(("at", "z", "overlaps"), [((13, 12), 0, True), ((9.8, 12), 0, True), ((13, 12), 3, False)])
def test_a_figure_overlaps_a_building_that_is_solid_all_through(at, z, overlaps):
    house = HOUSE | {"roof": "gable"}
    ground = table(rules="40k-10", building=[house], unit=[unit("A", "infantry", at, z=z)])
    assert bool(overlaps_on(ground, ground.units)) is overlaps
    assert ("A overlaps House" in crestline.sight(ground, (2, 2), "A").text) is overlaps


@pytest.mark.parametrize(("z", "is_sunk"), [(0, False), (2, True), (2.9, False)])
def test_a_figure_given_the_height_of_the_eaves_is_sunk_in_a_pitched_roof(z, is_sunk):
    ground = table(building=[HOUSE | {"roof": "gable"}], unit=[unit("A", "rifleman", (13, 12), z=z)])
    assert ("A overlaps House" in crestline.sight(ground, (2, 2), "A").text) is is_sunk

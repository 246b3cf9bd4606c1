"""Roofs, decks and printed hills, and the time already paid towards a climb or a crossing."""

import math

import pytest
import shapely
import trimesh
from random_terrain import with_unit

import crestline

EMPTY = {"format": 1, "size": [48, 48]}
INN = {"name": "Inn", "outline": {"centre": [20, 20], "size": [8, 4]}}
VIADUCT = EMPTY | {"bridge": [{"name": "Viaduct", "path": [[16, 20], [32, 20]], "base": 2}]}
RIVER = {"river": [{"path": [[24, 48], [24, 0]]}]}


def goings(way):
    return [leg.going for leg in way.legs]


def test_a_man_comes_down_from_a_roof_and_stays_down():
    table = crestline.load(with_unit(EMPTY, "rifleman", (20, 20), z=2) | {"building": [INN]})
    way = crestline.move(table, "U", [(26, 20), (20, 20)])
    assert goings(way) == ["roof", "descent", "open"]
    assert (way.heights, way.facings, way.moves) == ((2, 0, 0, 0), (90, 90, 270, 270), 4)
    assert goings(crestline.route(table, "U", (28, 20))) == ["roof", "descent", "open"]


def test_a_man_on_a_roof_is_seen_there():
    wall = {"path": [[0, 26], [48, 26]], "height": 1.5}
    table = crestline.load(with_unit(EMPTY, "rifleman", (17, 20), z=2, side="US") | {"building": [INN], "wall": [wall]})
    way = crestline.move(table.add("unit", name="Foe", side="German", at=[20, 40]), "U", [(29, 20)])
    assert way.exposed_moves == pytest.approx(7 / 3, abs=0.05)


def test_a_roof_between_two_hills_as_high_is_a_way_over():
    hills = [{"contours": [{"centre": [x, 20], "size": [8, 20]}] * 2, "crest": False} for x in (12, 28)]
    table = crestline.load(with_unit(EMPTY, "rifleman", (14, 20)) | {"building": [INN], "hill": hills})
    way = crestline.route(table, "U", (26, 20))
    assert (way.moves, way.climbs, way.heights) == (4, 0, (2, 2, 2, 2))
    assert crestline.reach(table, "U", 4).polygon.contains(shapely.Point(25.9, 20))


def test_a_tank_on_a_roof_does_not_drive_off_it():
    table = crestline.load(with_unit(EMPTY, "sherman", (18, 20), z=2) | {"building": [INN]})
    assert crestline.move(table, "U", [(22, 20)]).heights == (2,)
    assert crestline.route(table, "U", (30, 20)).barrier.name == "Inn"
    assert crestline.reach(table, "U", 2).area == pytest.approx(32, abs=0.1)


@pytest.mark.parametrize(
    "ask", [lambda t: crestline.move(t, "U", [(20, 26)]), lambda t: crestline.route(t, "U", (20, 26))]
)
def test_a_tank_that_comes_from_the_side_passes_under_a_deck(ask):
    way = ask(crestline.load(with_unit(VIADUCT, "sherman", (20, 14))))
    assert (way.moves, way.heights, way.bridges) == (2, (0, 0), ())


def test_one_that_starts_under_a_deck_comes_round_and_crosses_it():
    table = crestline.load(with_unit(VIADUCT | RIVER, "sherman", (19, 20), z=0))
    way = crestline.route(table, "U", (36, 20))
    assert way.moves == pytest.approx(3 / 6 + 16 / 12 + 4 / 6, rel=0.005)
    assert way.heights == (2.25, 0, 0)
    assert [bridge.name for bridge in way.bridges] == ["Viaduct"]
    assert crestline.move(table, "U", way.path).moves == way.moves
    assert crestline.reach(table, "U", 2.55).polygon.contains(shapely.Point(36, 20))
    assert not crestline.reach(table, "U", 2.4).polygon.contains(shapely.Point(36, 20))


def test_on_a_decks_outline_a_unit_moves_at_the_height_at_which_it_is_seen():
    table = crestline.load(with_unit(VIADUCT | RIVER, "sherman", (20, 21)))
    assert crestline.move(table, "U", [(24, 21)]).heights == (table.unit("U").z,)


def test_a_unit_moves_over_a_printed_hill(tmp_path):
    trimesh.creation.cone(radius=8 * 25.4, height=2 * 25.4, sections=64).export(tmp_path / "hill.stl")
    (tmp_path / "table.toml").write_text(
        'format = 1\nsize = [48, 48]\n[[mesh]]\npath = "hill.stl"\nat = [20, 20]\n'
        '[[unit]]\nname = "U"\ntype = "sherman"\nat = [16, 20]\n'
    )
    way = crestline.move(crestline.load(tmp_path / "table.toml"), "U", [(34, 20)])
    assert way.heights == pytest.approx((1.5, 0, 0), abs=1e-3)


STREAM = {"stream": [{"path": [[15, 48], [15, 0]]}]}
HILL = {"hill": [{"contours": [[[12, 10], [30, 10], [30, 30], [12, 30]]]}]}


@pytest.mark.parametrize(
    ("terrain", "kind", "start", "goal"),
    [
        (STREAM, "jeep", (10, 20), (25, 24)),
        (STREAM, "rifleman", (15, 5), (15, 17)),
        (HILL, "sherman", (9, 20), (24, 20)),
        (HILL | STREAM, "sherman", (7, 20), (24, 22)),
    ],
)
def test_routing_afresh_after_each_move_takes_as_long_as_the_whole_route(terrain, kind, start, goal):
    table = crestline.load(with_unit(EMPTY | terrain, kind, start))
    whole = way = crestline.route(table, "U", goal)
    made = 0
    while way.moves > 1.001 and made <= math.ceil(whole.moves):
        table, made = table.after(way), made + 1
        way = crestline.route(table, "U", goal)
    assert made + way.moves == pytest.approx(whole.moves, rel=0.005)


def test_what_is_paid_counts_only_where_the_unit_stands():
    at_bank = crestline.load(with_unit(EMPTY | STREAM, "sherman", (14.5, 20), paid=3.5))
    assert crestline.move(at_bank, "U", [(18.5, 20)]).moves == 1
    assert crestline.move(at_bank, "U", [(8.5, 20)]).moves == 1
    assert crestline.move(at_bank, "U", [(11.5, 20), (18.5, 20)]).moves == 5.5
    region = crestline.reach(at_bank, "U").polygon
    assert [region.contains(shapely.Point(x, 20)) for x in (8.4, 8.6, 18.4, 18.6)] == [False, True, True, False]


def test_a_man_may_drop_off_the_side_of_a_deck_but_a_tank_may_not():
    way = crestline.move(crestline.load(with_unit(VIADUCT, "sherman", (20, 20))), "U", [(20, 26)])
    assert (way.barrier.name, way.barrier.at) == ("Viaduct", (20, 21))
    assert "only by its ends" in way.reason
    assert "descent" in goings(
        crestline.move(crestline.load(with_unit(VIADUCT, "rifleman", (20, 20))), "U", [(20, 26)])
    )

"""Worked cases, bad input, and what the enemy sees on the way."""

import math
import pickle
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import numpy as np
import pytest
import shapely
import trimesh
from random_terrain import mapped, turning, with_unit
from worked_cases import cases, check

import crestline

EMPTY = {"format": 1, "size": [48, 48]}
LAKE = EMPTY | {"lake": [{"name": "The Mere", "outline": {"centre": [20, 20], "size": [4, 4]}}]}


@pytest.mark.parametrize("case", cases("movement*.json"))
def test_worked_case(case):
    check(case)


@pytest.mark.parametrize(
    "case", [case for case in cases("movement*.json") if case.values[0]["ask"][:2] == ["move", "U"]]
)
def test_a_move_is_the_same_on_a_turned_table(case):
    path = case["ask"][2]
    straight = crestline.move(crestline.load(case["table"]), "U", path)
    if any(y == 0 for _, y in path):
        return  # It runs along the table's edge, which does not turn.
    terrain = {key: value for key, value in case["table"].items() if isinstance(value, list)}
    for turn in map(turning, (31.7, 244)):
        table = crestline.load(case["table"] | mapped(terrain, turn, size=[96, 96]))
        turned = crestline.move(table, "U", [turn(point) for point in path])
        assert (turned.possible, turned.climbs) == (straight.possible, straight.climbs)
        assert turned.moves == pytest.approx(straight.moves, abs=1e-4)
        assert np.allclose(turned.stops, [turn(stop) for stop in straight.stops], atol=1e-3)


@pytest.mark.parametrize(
    ("question", "argument", "options", "message"),
    [
        ("move", [[1, 1], [50, 2]], {}, r"waypoint 2: \(50, 2\) is off the table"),
        ("move", [[1, math.nan]], {}, "waypoint 1: .* is not a point"),
        ("move", [[1, 10**400]], {}, "waypoint 1: .* is not a point"),
        ("move", [[1, 2, 3, 4]], {}, "waypoint 1: .* is not a point"),
        ("move", [1, 2], {}, "not a list of waypoints"),
        ("move", None, {}, "not a list of waypoints"),
        ("move", ["C3"], {}, "is a hex"),
        ("move", [[1, 1]] * 10_001, {}, "10,000 waypoints"),
        ("move", [[0, 0], [48, 0]] * 600, {}, "50,000 in long"),
        ("route", (-1, 2), {}, r"to: \(-1, 2\) is off the table"),
        ("route", "Nobody", {}, "no unit is called"),
        ("route", (1, 2), {"caution": -1}, "caution"),
        ("route", (1, 2), {"weak_bridges": "no"}, "weak_bridges"),
        ("reach", -1, {}, "moves"),
        ("reach", math.nan, {}, "moves"),
        ("reach", "2", {}, "moves"),
        ("reach", 101, {}, "0 to 100"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_is_named(question, argument, options, message):
    with pytest.raises(crestline.CrestlineError, match=message):
        getattr(crestline, question)(crestline.load(with_unit(EMPTY, "sherman", (5, 5))), "U", argument, **options)


@pytest.mark.parametrize(("question", "argument"), [("move", [(1, 1)]), ("route", (1, 1)), ("reach", 1)])
def test_a_unit_standing_where_it_cannot_be_is_named(question, argument):
    with pytest.raises(crestline.CrestlineError, match=r"U stands in The Mere at \(20, 20\)"):
        getattr(crestline, question)(crestline.load(with_unit(LAKE, "sherman", (20, 20))), "U", argument)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("number", [Fraction(3, 2), np.float32(1.5)])
def test_any_kind_of_number_and_any_spelling_of_the_name_give_the_same_answer(number):
    table = crestline.load(with_unit(LAKE, "sherman", (5, 5)))

    def answers(name, n):
        moves = [crestline.move(table, name, [end]) for end in ((n, n), (20, 20))]
        routes = [crestline.route(table, name, end, caution=n) for end in ((n, n), (20, 20))]
        return [result.to_dict() for result in (*moves, *routes, crestline.reach(table, name, n))]

    assert answers("u", number) == answers("U", 1.5)


def test_a_type_with_no_speed_is_not_given_one():
    table = crestline.load(with_unit(EMPTY, "cart", (5, 5)) | {"unit_type": {"cart": {"size": [1, 1, 1]}}})
    with pytest.raises(crestline.CrestlineError, match="has no `road`"):
        crestline.reach(table, "U")


def test_a_club_can_change_the_going(tmp_path):
    rules = tmp_path / "club.toml"
    rules.write_text('extends = "grant"\n[movement.speed]\nlake = { vehicle = "1/3" }\n')
    table = crestline.load(with_unit(LAKE, "sherman", (12, 20)))
    assert not crestline.move(table, "U", [(28, 20)]).possible
    assert crestline.move(table.with_rules(rules), "U", [(28, 20)]).moves == 4
    rules.write_text('extends = "grant"\n[movement.speed]\nlaek = { vehicle = 1 }\n')
    with pytest.raises(crestline.CrestlineError, match="Did you mean 'lake'"):
        table.with_rules(rules)


def test_a_printed_model_bars_vehicles_as_a_building_does(tmp_path):
    trimesh.creation.box((101.6, 101.6, 50.8)).export(tmp_path / "bunker.stl")
    (tmp_path / "table.toml").write_text(
        'format = 1\nsize = [48, 48]\n[[mesh]]\npath = "bunker.stl"\nat = [20, 20]\n'
        '[[unit]]\nname = "U"\ntype = "sherman"\nat = [12, 20]\n'
    )
    table = crestline.load(tmp_path / "table.toml")
    assert crestline.move(table, "U", [(28, 20)]).barrier.at == pytest.approx((18 - 0.68, 20), abs=1e-4)
    assert crestline.route(table.with_settings(takes_room=False), "U", (28, 20)).length == pytest.approx(
        4 + 2 * math.hypot(6, 2)
    )
    assert crestline.move(table.change("U", type="rifleman"), "U", [(27, 20)]).moves == 5


@pytest.fixture(scope="module")
def watched():
    """A rifleman behind a long, high wall that has a gap, with an enemy to the north and a friend beside him."""
    walls = [{"path": path, "height": 5} for path in ([[0, 24], [22, 24]], [[26, 24], [48, 24]])]
    table = crestline.load(with_unit(EMPTY, "rifleman", (8, 10), side="Blue") | {"wall": walls})
    return table.add("unit", name="Foe", side="Red", at=[24, 30]).add("unit", name="Friend", side="Blue", at=[9, 9])


def test_it_says_where_each_enemy_first_sees_the_mover(watched):
    result = crestline.move(watched, "U", [(40, 10)])
    (first,) = result.seen_by
    before, after = (watched.change("U", at=[first.at[0] + by, 10]) for by in (-0.005, 0.005))
    assert first.enemy == "Foe"
    assert not crestline.sight(before, "Foe", "U").visible
    assert crestline.sight(after, "Foe", "U").visible
    assert first.moves == pytest.approx((first.at[0] - 8) / 3, abs=1e-5)
    assert result.exposed_moves == pytest.approx(2 * (24 - first.at[0]) / 3, abs=0.05)
    assert crestline.move(watched, "U", [(40, 10)], sightings=False).exposed_moves is None


def test_caution_trades_time_against_being_seen(watched):
    quick, wary, warier = (
        crestline.route(watched, "U", (40, 10), caution=caution, sightings=True) for caution in (0, 1, 20)
    )
    assert quick.moves < wary.moves < warier.moves
    assert quick.exposed_moves > wary.exposed_moves > warier.exposed_moves
    assert crestline.move(watched, "U", warier.path).moves == warier.moves


def test_threads_and_pickled_tables_give_the_same_answers():
    table = pickle.loads(pickle.dumps(crestline.load("abbey-ridge")))

    def ask(name):
        return crestline.route(table, name, (76, 60)).to_dict(), shapely.to_wkb(crestline.reach(table, name).polygon)

    names = ["Able", "Jeep", "Duck", "Rifles"] * 2
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(ask, names)) == list(map(ask, names))

"""Moving a squad together."""

from itertools import combinations

import pytest

import crestline
from crestline.rules.core.standing import overlaps_on


@pytest.fixture(scope="module")
def town():
    return crestline.load("ruined-town")


def in_line(rules="one-page-rules", kind="infantry", **terrain):
    units = [{"name": f"M{n}", "squad": "S", "type": kind, "at": [5 + 1.5 * n, 10]} for n in range(4)]
    return crestline.load({"format": 1, "size": [30, 30], "rules": rules, "unit": units} | terrain)


def test_a_squad_keeps_its_formation_even_over_its_own_ground():
    table = in_line()
    for way in (crestline.move(table, "S", [(8.25, 10)]), crestline.route(table, "S", (8.25, 10))):
        assert (way.unit, way.moves, way.coherent) == ("S", pytest.approx(1 / 6), True)
        assert [unit.at for unit in table.after(way).units] == [(6 + 1.5 * n, 10) for n in range(4)]


@pytest.mark.parametrize("length", [7, 8.5, 10, 14])
def test_a_column_may_end_where_its_leaders_only_halted(length):
    table = in_line()
    way = crestline.move(table, "S", [(7.25 + length, 10)])
    assert way.moves == pytest.approx(length / 6)
    assert [unit.at for unit in table.after(way).units] == [(11 + 1.5 * n, 10) for n in range(4)]


def test_a_squad_that_is_split_by_a_house_is_said_to_be_out_of_coherency():
    table = in_line(building=[{"outline": [[5.5, 12], [9, 12], [9, 18], [5.5, 18]], "height": 9}])
    way = crestline.route(table, "S", (7.25, 25))
    assert way.coherent is crestline.coherency(table.after(way), "S").coherent is False
    assert "out of coherency" in way.text

    straight = crestline.move(table, "S", [(7.25, 25)])
    assert (straight.possible, straight.barrier.kind) == (False, "building")
    with pytest.raises(crestline.QuestionError, match="cannot be made"):
        table.after(straight)


def test_coherency_is_left_open_where_there_is_no_rule_of_it():
    assert crestline.route(in_line("grant", "rifleman"), "S", (10, 20)).coherent is None


@pytest.mark.parametrize(
    ("squad", "goal", "z"), [("Birch", (25.2, 35), 0), ("Rook", (30, 24, 3), 3), ("Dart", "Tern", None)]
)
def test_a_squad_plays_its_way_to_a_goal_without_overlapping(town, squad, goal, z):
    for _ in range(3):
        way = crestline.route(town, squad, goal)
        if z is None:
            assert "cannot climb" in way.reason
            return
        town = town.after(way)
        assert not overlaps_on(town, [unit for unit in town.units if unit.squad == squad])
    ends = [town.change(m.unit, at=m.stops[-1], z=m.heights[-1]).unit(m.unit) for m in way.models]
    assert z in {unit.z for unit in ends}
    assert all(a.z != b.z or (a.geometry & b.geometry).area < 1e-4 for a, b in combinations(ends, 2))


def test_a_squad_as_a_goal_is_its_nearest_model(town):
    assert crestline.route(town, "Ox", "Wasp").path == crestline.route(town, "Ox", "Wasp 3").path


def test_a_squads_reach_is_that_of_all_its_models():
    table = in_line()
    whole = crestline.reach(table, "S").polygon.buffer(1e-6)
    assert all(whole.covers(crestline.reach(table, unit.name).polygon) for unit in table.units)
    assert whole.bounds[2] == pytest.approx(15.5, abs=0.05)

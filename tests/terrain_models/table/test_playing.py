"""Making the first move of a result."""

import math

import pytest

import crestline
from crestline import QuestionError

HILL = {"contours": [[[20, 10], [40, 10], [40, 30], [20, 30]]]}


def table_with(at=(5, 20), **terrain):
    units = [{"name": "Able", "type": "sherman", "at": at}, {"name": "Baker", "at": [2, 2]}]
    return crestline.load({"format": 1, "size": [60, 40], "unit": units, **terrain})


def entry(table):
    return table.to_dict()["unit"][0]


@pytest.mark.parametrize(
    "ask", [lambda t: crestline.move(t, "Able", [(50, 20)]), lambda t: crestline.route(t, "Able", (50, 20))]
)
def test_the_unit_stands_at_the_first_stop_facing_the_way_it_went(ask):
    table = table_with()
    way = ask(table)
    moved = table.after(way)
    assert (moved.unit("Able").at, moved.unit("Able").facing) == (way.stop, 90)
    assert entry(moved).keys() == {"name", "type", "at", "facing"}
    assert (table.unit("Able").at, moved.unit("Baker")) == ((5, 20), table.unit("Baker"))


def test_a_unit_on_a_hill_needs_no_z():
    table = table_with((22, 20), hill=[HILL]).change("Able", z=1)
    moved = table.after(crestline.move(table, "Able", [(24, 20)]))
    assert moved.unit("Able").z == table.ground_height(24, 20) > 0
    assert "z" not in entry(moved)


def test_a_move_that_stays_put_keeps_the_facing():
    table = table_with().change("Able", facing=200)
    assert table.after(crestline.move(table, "Able", [])) == table


def test_an_equal_table_takes_the_move_and_a_changed_one_does_not():
    way = crestline.move(table_with(), "Able", [(50, 20)])
    moved = table_with().after(way)
    for other in (moved, table_with().remove("Baker"), crestline.load("farmland")):
        with pytest.raises(QuestionError, match="Ask for it again on this table"):
            other.after(way)


def test_what_is_not_a_move_is_refused():
    table = table_with()
    way = crestline.move(table, "Able", [(6, 20)])
    for other in (None, way.to_dict(), crestline.sight(table, "Able", "Baker")):
        with pytest.raises(QuestionError, match="takes the result of move or route"):
            table.after(other)


def test_an_impossible_move_is_refused_with_its_reason():
    table = table_with(river=[{"name": "Lode", "path": [[10, 0], [10, 40]]}])
    with pytest.raises(QuestionError, match=r"cannot be made.*Lode"):
        table.after(crestline.move(table, "Able", [(20, 20)]))


def gully_board(movement):
    unit = {"name": "U", "at": "C1", "movement": movement, "mobility": "truck"}
    return crestline.load(
        {"format": 1, "board": {"rows": 6, "columns": 8, "hexes": {"gully": ["C2", "C5"]}}, "unit": [unit]}
    )


@pytest.mark.parametrize("movement", [2, 3, 4, 5.5, 11, 12, 40])
def test_a_move_at_a_time_on_a_board_takes_as_long_as_the_whole_path(movement):
    board = gully_board(movement)
    path = ["C2", "C3", "C4", "C5", "C6"]
    whole = crestline.move(board, "U", path)
    for turn in range(1, math.ceil(whole.moves) + 1):
        way = crestline.move(board, "U", path)
        assert way.moves == pytest.approx(whole.moves - turn + 1)
        board = board.after(way)
        path = [leg.hex for leg in whole.legs if leg.move > turn]
    assert (board.counter("U").at, board.counter("U").paid) == ("C6", 0)


def test_time_paid_on_a_board_is_said_and_is_lost_when_the_counter_is_put_somewhere():
    board = gully_board(4).change("U", at="C2")
    board = board.after(crestline.route(board, "U", "C3"))
    assert (board.counter("U").at, board.counter("U").paid) == ("C2", 1)
    assert "already paid 1 move towards C3" in crestline.route(board, "U", "C3").text
    assert board.change("U", dispersed=True).counter("U").paid == 1
    assert board.change("U", at="C5").counter("U").paid == 0
    assert board.change("U", at="C5", paid=2).counter("U").paid == 2

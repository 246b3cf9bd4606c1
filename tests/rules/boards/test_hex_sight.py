import numpy as np
import pytest
import shapely
import worked_cases
from slow_hex_tracer import SlowBoard
from small_boards import board, random_keys, steppe, unit

import crestline


def all_sight(table):
    return {each.name: set(crestline.viewshed(table, each.name).hexes) for each in table.hexes}


def turned(table):
    document = table.to_dict()
    return crestline.load(document | {"board": document["board"] | {"turned": True}})


@pytest.mark.parametrize("case", worked_cases.cases("hexes*.json"))
def test_worked_case(case):
    worked_cases.check(case)


@pytest.mark.parametrize("name", ["farmland", "steppe"])
def test_every_pair_on_a_bundled_board(name):
    table = crestline.load(name).with_rules("steppe-leader")  # Which sets no limit on range.
    seen, slow = all_sight(table), SlowBoard(table.to_dict()["board"])
    assert seen == all_sight(turned(table))
    assert all(one in seen[other] for one in seen for other in seen[one])
    wrong = [(a, b) for a in seen for b in seen if a < b and slow.sees(a, b) != (b in seen[a])]
    assert not wrong
    assert 0.2 < sum(map(len, seen.values())) / len(seen) ** 2 < 0.95


@pytest.mark.parametrize("seed", range(8))
def test_random_boards_agree_with_the_slow_tracer(seed):
    keys = random_keys(seed)
    seen, slow = all_sight(board(**keys)), SlowBoard(keys)
    assert seen == {one: {other for other in seen if slow.sees(one, other)} for one in seen}


@pytest.mark.parametrize("settings", [{"touching_blocks": False}, {"hilltop_cover_blocks": True}, {}])
@pytest.mark.parametrize("shape", [{}, {"stagger": "odd", "rows": 7}, {"orientation": "flat"}])
def test_sight_is_mutual_and_survives_a_half_turn_and_each_ruling_agrees(shape, settings):
    table = board(**random_keys(5, **shape), settings=settings)
    seen = all_sight(table)
    assert seen == all_sight(turned(table))
    assert all(one in seen[other] for one in seen for other in seen[one])
    for one in ("A1", "D4", "G9"):
        assert seen[one] == {other for other in seen if crestline.sight(table, one, other).visible}


def test_flat_hexes_see_as_the_mirrored_pointy_board_does():
    def swapped(name):
        return f"{chr(64 + int(name[1:]))}{ord(name[0]) - 64}"

    keys = random_keys(3, 8, 8)
    hexes = {kind: [swapped(name) for name in names] for kind, names in keys["hexes"].items()}
    sides = {kind: [list(map(swapped, pair)) for pair in pairs] for kind, pairs in keys["hexsides"].items()}
    flat = all_sight(board(rows=8, columns=8, orientation="flat", hexes=hexes, hexsides=sides))
    assert flat == {swapped(name): set(map(swapped, seen)) for name, seen in all_sight(board(**keys)).items()}


@pytest.mark.parametrize(
    ("ends", "side", "meeting"),
    [
        (("C2", "C8"), ("C4", "C5"), "crosses"),
        (("A3", "C3"), ("B2", "B3"), "runs along"),
        (("A3", "C3"), ("B2", "C3"), "touches the end of"),
        (("A1", "B5"), ("A2", "B2"), "touches the end of"),
    ],
)
def test_the_ruling_names_the_side_and_the_row(ends, side, meeting):
    table = board(hexsides={"town": [side]})
    ruling = crestline.sight(table, *ends)
    assert (ruling.hexside.between, ruling.hexside.meeting, ruling.blocker.kind) == (side, meeting, "hexside")
    assert ruling.rule == "Ground to ground is blocked by any town side."
    one, other = (table.hex(name).centre for name in side)
    assert np.hypot(*np.subtract(ruling.blocker.at[:2], one)) == pytest.approx(
        np.hypot(*np.subtract(ruling.blocker.at[:2], other)), abs=0.01
    )
    lenient = crestline.sight(table.with_settings(touching_blocks=False), *ends)
    assert lenient.visible == lenient.grazing == (meeting != "crosses")


def test_there_is_no_way_between_two_marks_even_when_touching_does_not_block():
    assert not crestline.sight(
        board(hexes={"woods": ["B2", "B3"]}, settings={"touching_blocks": False}), "A3", "C3"
    ).visible
    assert crestline.sight(board(hexes={"woods": ["B2"]}, settings={"touching_blocks": False}), "A3", "C3").visible


@pytest.mark.parametrize(
    ("sides", "visible"),
    [
        ([["B2", "C3"], ["B3", "C3"]], True),
        ([["A3", "B2"], ["B2", "B3"], ["B3", "C3"]], True),
        ([["A3", "B2"], ["B2", "C3"]], False),
    ],
)
def test_hilltop_sides_that_meet_count_once(sides, visible):
    assert crestline.sight(board(hexes={"hilltop": ["C3"]}, hexsides={"hilltop": sides}), "A3", "C3").visible == visible


def test_woods_on_a_hilltop_block_at_every_level_only_when_set():
    table = board(hexes={"hilltop": ["C2", "C5", "C8"], "woods": ["C5", "E5"]})
    assert crestline.sight(table, "C2", "C8").visible
    ruling = crestline.sight(table.with_settings(hilltop_cover_blocks=True), "C2", "C8")
    assert (ruling.visible, ruling.rule) == (False, "Woods and towns on hilltops block at every level.")


def test_a_mark_of_another_kind_does_not_clear_a_wood():
    ruling = crestline.sight(board(hexes={"woods": ["C5"]}, hexsides={"ridge": [["C5", "B5"]]}), "C2", "C8")
    assert ruling.hexside.implied
    assert "house rule" in ruling.text


@pytest.mark.parametrize(
    ("visibility", "limit"),
    [("perfect", 20), ("mist", 12), ("night", 6), ("Light Rain", 3), ("steady-rain", 1), ("heavy-rain", 0)],
)
def test_weather(visibility, limit):
    table = board(settings={"visibility": visibility})
    assert crestline.sight(table, "C1", f"C{limit + 1}").visible
    assert crestline.sight(table, "C1", f"C{limit + 2}").blocker.kind == "visibility"


def test_at_night_a_flare_serves_the_side_that_lit_it():
    units = unit("U", "C1", side="Red"), unit("V", "C9", side="Blue"), unit("W", "E1", side="Blue")
    table = steppe(*units, settings={"visibility": "night"}, flares=[{"at": "C8", "side": "red"}])
    ruling = crestline.sight(table, "U", "V")
    assert (ruling.visible, ruling.mutual) == (True, False)
    assert not crestline.sight(table, "W", "C8").visible
    assert set(crestline.viewshed(table, "U").hexes) == {
        "B1",
        "C1",
        "C2",
        "D1",
        *crestline.flare(table, "U", "C8").hexes,
    }
    assert not crestline.sight(table.paint("C5", "woods"), "U", "V").visible
    assert not crestline.sight(table.remove("flare 1"), "U", "V").visible


def test_spotting_is_reported_beside_the_verdict():
    table = board(unit("U", "C1", side="Red"), unit("V", "C5", side="Blue"), hexes={"town": ["C5"]})
    for extra, spotters in ((None, ()), ("Blue", ()), ("Red", ("W",))):
        ruling = crestline.sight(table.add("unit", **unit("W", "C6", side=extra)) if extra else table, "U", "V")
        assert (ruling.visible, ruling.spotted, ruling.spotters, ruling.cover) == (
            True,
            bool(spotters),
            spotters,
            "hard",
        )


def test_the_suggested_step_gives_sight():
    table = board(unit("U", "C2"), hexes={"woods": ["C5"]})
    ruling = crestline.sight(table, "U", "C8", suggest=True)
    assert crestline.sight(table.change("U", at=ruling.step_hex), "U", "C8").visible
    assert crestline.route(table, "U", ruling.step_hex).moves <= 1


def test_a_viewshed_says_the_same_three_ways():
    table = crestline.load("farmland")
    shed = crestline.viewshed(table, "Arrow")
    for each in table.hexes:
        row, column = ord(each.name[0]) - 65, int(each.name[1:]) - 1
        inside = shed.polygon.contains(shapely.Point(each.centre))
        assert (each.name in shed.hexes) == shed.visible[-1 - row, column] == inside
    assert shed.polygon.is_valid


def test_the_matrix_agrees_with_sight():
    table = crestline.load("steppe")
    grid = crestline.matrix(table).to_dict()
    assert grid["observers"] == grid["targets"] == [counter.name for counter in table.counters]
    for row, observer in enumerate(grid["observers"]):
        for column, target in enumerate(grid["targets"]):
            if observer != target:
                ruling = crestline.sight(table, observer, target)
                found = [grid[key][row][column] for key in ("visible", "exposure", "cover")]
                assert found == [ruling.visible, ruling.exposure, ruling.cover]


def test_preregistered_targets_are_seen_from_the_edge():
    wall = [[f"{row}{4}", f"{row}{5}"] for row in "ABCDEFGHI"]
    table = steppe(hexes={"woods": [pair[1] for pair in wall]}, columns=8)
    found = crestline.preregister(table, "west", targets=["c3", "C7"])
    assert found.edge_hexes == tuple(f"{row}1" for row in "ABCDEFGHI")
    assert set(found.hexes) == set().union(*(crestline.viewshed(table, name).hexes for name in found.edge_hexes))
    assert (found.possible, found.targets["C7"]) == (False, None)
    assert crestline.preregister(table, "west", targets=[f"{row}2" for row in "ABCDEF"]).possible
    assert not crestline.preregister(table, "west", targets=[f"{row}2" for row in "ABCDEFG"]).possible
    assert crestline.preregister(table, "north").edge_hexes == tuple(f"A{n}" for n in range(1, 9))
    assert crestline.preregister(turned(table), "north").edge_hexes == tuple(f"I{n}" for n in range(1, 9))


def test_an_option_for_free_tables_is_refused_by_name_or_by_position():
    board = crestline.load("farmland")
    with pytest.raises(crestline.QuestionError, match="It takes: observer"):
        crestline.viewshed(board, "C3", target_height=0.9)
    with pytest.raises(crestline.QuestionError, match="It takes: observer"):
        crestline.viewshed(board, "C3", 0.9)

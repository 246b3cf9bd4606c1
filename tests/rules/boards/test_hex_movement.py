import pytest
from small_boards import board, random_keys, steppe, touching, unit

import crestline

ROAD = [["C1", "C2", "C3"]]


def go(make, path=("C2",), counter=None, **keys):
    return crestline.move(make(counter or unit("U", "C1"), **keys), "U", list(path))


@pytest.mark.parametrize(
    ("make", "keys", "truck", "other"),
    [
        (board, {}, 3, 2),
        (board, {"hexes": {"ford": ["C2"]}}, 3, 2),
        (board, {"roads": ROAD, "hexes": {"swamp": ["C2"]}}, 1, 1),
        (board, {"roads": [["B2", "C2"]], "hexes": {"slope": ["C2"]}}, 6, 5),
        (board, {"hexes": {"town": ["C2"], "hilltop": ["C2"]}}, 1, 1),
        (board, {"hexes": {"woods": ["C2"], "gully": ["C2"]}}, 2, 2),
        (board, {"hexes": {"gully": ["C1"]}}, 11, 7),
        (board, {"hexes": {"gully": ["C1", "C2"]}}, 3, 2),
        (board, {"roads": ROAD, "hexsides": {"woods": [["C1", "C2"]]}}, 1, 1),
        (steppe, {}, 3, 2),
        (steppe, {"roads": ROAD, "hexes": {"river": ["C2"]}}, 1, 1),
        (steppe, {"hexes": {"town": ["C2"]}}, 2, 1),
        (steppe, {"hexes": {"woods": ["C2"]}}, 2, 2),
        (steppe, {"hexes": {"slope": ["C2"]}}, 4, 2),
        (steppe, {"hexes": {"marsh": ["C2"]}}, 6, 4),
        (steppe, {"hexes": {"marsh": ["C2"], "woods": ["C2"]}}, 4, 4),
        (steppe, {"hexsides": {"dune": [["C1", "C2"]]}}, 3, 2),
        (steppe, {"hexsides": {"crest": [["C1", "C2"]]}}, 5, 3),
    ],
)
def test_the_terrain_charts(make, keys, truck, other):
    moves = [go(make, counter=unit("U", "C1", mobility=kind), **keys) for kind in ("truck", "wheeled", "tracked")]
    assert [(move.possible, move.cost) for move in moves] == [(True, truck), (True, other), (True, other)]


@pytest.mark.parametrize(
    ("ground", "allowances", "road"),
    [
        ("dry", [10, 10, 10], 1),
        ("average-mud", [5, 5, 10], 1),
        ("average-snow", [5, 5, 5], 1),
        ("severe-mud", [2.5, 2.5, 5], 2),
        ("severe-snow", [2.5, 2.5, 5], 2),
    ],
)
def test_mud_and_snow(ground, allowances, road):
    counters = [unit("U", "C1", mobility=kind, movement=10) for kind in ("truck", "wheeled", "tracked")]
    moves = [go(board, counter=counter, roads=ROAD, settings={"ground": ground}) for counter in counters]
    assert ([move.allowance for move in moves], moves[2].cost) == (allowances, road)


@pytest.mark.parametrize(
    ("make", "keys", "on_foot"),
    [
        (board, {"hexes": {"swamp": ["C2"]}}, True),
        (board, {"hexsides": {"woods": [["C1", "C2"]]}}, True),
        (board, {"hexsides": {"pond": [["C1", "C2"]]}, "roads": ROAD}, False),
        (steppe, {"hexes": {"river": ["C2"]}}, False),
        (steppe, {"hexes": {"river": ["C2"]}, "roads": [["B2", "C2"]]}, False),
        (steppe, {"hexes": {"river": ["C1"]}, "roads": [["B1", "C1"]]}, False),
    ],
)
def test_barriers(make, keys, on_foot):
    assert not go(make, **keys).possible
    assert go(make, counter=unit("U", "C1", "soviet-mg"), **keys).possible == on_foot


@pytest.mark.parametrize(
    ("make", "kind", "keys", "moves"),
    [
        (steppe, "soviet-rifle", {}, 1),
        (steppe, "soviet-rifle", {"hexes": {"woods": ["C3"]}}, 2),
        (steppe, "soviet-rifle", {"hexes": {"woods": ["C3"]}, "roads": ROAD}, 1),
        (steppe, "soviet-mg", {"roads": ROAD}, 2),
        (steppe, "70mm-ig", {}, 2),
        (steppe, "japanese-cavalry", {"hexes": {"slope": ["C2"]}}, pytest.approx(2 / 3)),
        (board, "soviet-rifle", {"roads": ROAD}, 2),
    ],
)
def test_two_hexes_on_foot(make, kind, keys, moves):
    move = go(make, ["C2", "C3"], unit("U", "C1", kind), **keys)
    assert (move.moves, move.quick_march) == (moves, moves == 1)
    assert (move.cost <= move.allowance) == (move.moves <= 1)


def test_a_gun_with_no_movement_factor_stays():
    table = steppe(unit("U", "C1", "37mm-at"))
    assert not crestline.move(table, "U", ["C2"]).possible
    assert not crestline.route(table, "U", "C2").possible
    assert crestline.reach(table, "U").hexes == ("C1",)


def test_factors_left_over_are_lost():
    move = go(board, ["C2", "C3", "C4", "C5", "C6"], unit("U", "C1", movement=5))
    assert ([leg.move for leg in move.legs], move.stop_hex, move.moves) == ([1, 1, 2, 2, 3], "C3", 2.4)
    stuck = go(board, counter=unit("U", "C1", movement=2), hexes={"slope": ["C2"]})
    assert (stuck.moves, stuck.stop_hex, stuck.climbs) == (3, "C1", 1)


def test_terrain_without_a_figure_is_pointed_out():
    assert "no figure for marsh" in go(board, hexes={"marsh": ["C2"]}).text


def test_what_steppe_leader_borrows_is_called_a_house_rule():
    for keys in ({"hexes": {"gully": ["C1"]}}, {"settings": {"ground": "average-snow"}}):
        assert "house rule" in go(steppe, **keys).text
        assert "house rule" not in go(board, **keys).text


def test_the_marsh_belt_and_bogging():
    units = unit("U", "C5"), unit("I", "C5", "soviet-mg"), unit("G", "C5", "70mm-ig"), unit("R", "C3")
    table = steppe(*units, hexes={"river": ["C1"]}, roads=ROAD, settings={"marsh_belt": True})
    marsh = {each.name for each in table.hexes if "marsh" in each.terrain}
    assert marsh == {each.name for each in table.hexes if crestline.sight(table, "C1", each.name).range <= 4} - set(
        ROAD[0]
    )
    assert [crestline.move(table, name, ["C4"]).bog_chance for name in "UIGR"] == [1 / 3, 0, 1 / 3, 0]


@pytest.mark.parametrize(
    ("companies", "guns", "legal"),
    [(2, 0, True), (3, 0, False), (0, 4, True), (0, 5, False), (1, 2, True), (2, 1, False)],
)
def test_stacking(companies, guns, legal):
    units = [unit(f"U{n}", "C2", "70mm-ig" if n < guns else "bt-5") for n in range(companies + guns)]
    assert crestline.stacking(steppe(*units)).overstacked == (() if legal else ("C2",))
    assert crestline.move(steppe(*units).change("U0", at="C1"), "U0", ["C2"]).overstacked != legal


@pytest.mark.parametrize("seed", range(4))
def test_route_and_reach_agree_with_trying_every_path(seed):
    kinds, sides = ("woods", "slope", "gully", "marsh", "swamp"), ("ridge", "pond")
    keys = random_keys(seed, 4, 4, kinds, sides)
    table = steppe(unit("U", "B2", movement=7), **keys)
    pairs = touching(table)
    best, paths = {"B2": 0}, [["B2"]]
    for path in paths:
        for step in (b if a == path[-1] else a for a, b in pairs if path[-1] in (a, b)):
            move = None if step in path else crestline.move(table, "U", [*path, step])
            if move and move.possible and move.moves <= 2:
                best[step] = min(best.get(step, 9), move.moves)
                paths.append([*path, step])
    assert set(crestline.reach(table, "U", 2).hexes) == best.keys()
    assert set(crestline.reach(table, "U").hexes) == {name for name, moves in best.items() if moves <= 1}
    assert {name: crestline.route(table, "U", name).moves for name in best} == best


def test_the_only_way_over_the_steppe_river_is_the_bridge():
    table = crestline.load("steppe")
    assert "I7" in crestline.route(table, "Sokol", "A1").path
    cut_off = crestline.route(table.remove_road("I7"), "Sokol", "A1")
    assert (cut_off.possible, cut_off.path) == (False, ())
    assert "river" in cut_off.reason

import itertools
import math
import pickle

import pytest
import shapely
from small_boards import board, random_keys, touching, unit

import crestline
from crestline.terrain_models.boards.schema import HEX_KINDS, SIDE_KINDS


def neighbours(table, name):
    return {b if a == name else a for a, b in touching(table) if name in (a, b)}


def joined(*entries, **keys):
    return crestline.load({"format": 1, "board": [keys | entry for entry in entries]})


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({}, "B2 B3 C2 C4 D2 D3"),
        ({"turned": True}, "B2 B3 C2 C4 D2 D3"),
        ({"stagger": "odd"}, "B3 B4 C2 C4 D3 D4"),
        ({"orientation": "flat"}, "B2 C2 B3 D3 B4 C4"),
        ({"orientation": "flat", "stagger": "odd"}, "C2 D2 B3 D3 C4 D4"),
    ],
)
def test_what_c3_touches(keys, expected):
    table = board(rows=5, columns=5, **keys)
    assert neighbours(table, "C3") == set(expected.split())
    assert {each.name for each in table.hexes if crestline.sight(table, "C3", each.name).range == 1} == set(
        expected.split()
    )
    first, last = table.hex("A1").centre, table.hex("E5").centre
    assert (first[0] < last[0] and first[1] > last[1]) != keys.get("turned", False)
    assert all(shapely.LinearRing(each.corners).is_ccw and table.hex_at(*each.centre) == each for each in table.hexes)


def test_names_however_they_are_typed():
    table = board(unit("U", "gg-3"), rows=33)
    assert {table.hex(name).name for name in ("c3", "C3", "C-3", " c 3 ", "C03")} == {"C3"}
    assert table.counter("u").at == "GG3"
    assert crestline.sight(table, "Z3", "AA3").range == 1


@pytest.mark.parametrize("orientation", ["pointy", "flat"])
@pytest.mark.parametrize("size", [3, 4])
def test_joined_boards_make_one_map_without_gaps_and_keep_their_shape(orientation, size):
    keys = {"rows": size, "columns": size, "orientation": orientation}
    lone = {frozenset(pair) for pair in touching(board(**keys))}
    for turns in itertools.product([False, True], repeat=4):
        table = joined(
            *({"turned": turn, "join": "south" if n == 2 else "east"} for n, turn in enumerate(turns)), **keys
        )
        hexagons = [shapely.Polygon(each.corners) for each in table.hexes]
        whole = shapely.union_all(hexagons)
        assert whole.geom_type == "Polygon"
        assert not whole.interiors
        assert whole.area == pytest.approx(sum(hexagon.area for hexagon in hexagons))
        assert all(table.hex(each.name.lower()) == each for each in table.hexes)
        for name in "BD":
            gaps = [math.dist(*(table.hex(f"{name}-{end}").centre for end in pair)) for pair in lone]
            assert gaps == pytest.approx([4] * len(lone), abs=0.01)
        a, b, c = (table.hex(f"{name}-B-2").centre for name in "ABC")
        assert a[0] < b[0]
        assert a[1] > c[1]


def test_sight_across_a_join():
    table = joined({"hexsides": {"woods": [["C10", "B-C-1"]]}}, {}, {"turned": True}, rows=33, columns=10)
    assert crestline.sight(table, "A-C-9", "b-c2").hexside.between == ("A-C-10", "B-C-1")
    assert crestline.sight(table, "A-GG-3", "B-GG-3").range == 10
    assert crestline.sight(table, "B-A-10", "C-GG-10").range == 2  # With a hex of the seam between.


def test_joining_keeps_units_terrain_and_roads():
    farm, steppe = crestline.load("farmland"), crestline.load("steppe")
    table = crestline.join_boards([farm, steppe, farm], turned=["b"])
    assert (table.counter("Anvil").at, table.counter("Anvil C").at, table.counter("Sokol").facing) == (
        "A-I-3",
        "C-I-3",
        270,
    )
    assert all(table.hex(f"B-{each.name}").terrain == each.terrain for each in steppe.hexes)
    assert {leg.terrain for leg in crestline.route(table, "Anvil", "C-I-2").legs} <= {"road", "town"}
    river = board(rows=3, columns=2, hexes={"river": ["A1", "A2", "C1", "C2"]})
    assert crestline.join_boards([river, river], turned=["B"]).hex("A-A-3").terrain == ("river",)


def test_a_file_as_people_type_it(tmp_path):
    (tmp_path / "b.toml").write_text(
        'format = 1\nRules = "Steppe Leader"\nsettings = { Visibility = "Night" }\n[Board]\nRows = 9\ncolumns = 24\n'
        'hexes = { Wood = ["c-5"] }\n[[units]]\nname = "U"\nat = "c1"\ntype = "BT 5"\ndefense = 9\narmored = false\n'
    )
    table = crestline.load(tmp_path / "b.toml")
    counter = table.counter("U")
    assert (table.hex("C5").terrain, counter.type, counter.defence, counter.armoured) == (("woods",), "bt-5", 9, False)
    assert crestline.sight(table, "U", "E1").visibility_range == 1


def test_a_board_has_its_own_unit_types():
    document = board(unit("U", "C1", "bt-5")).to_dict() | {"unit_type": {"bt-7": {"extends": "bt-5", "movement": 12}}}
    counter = crestline.load(document).change("U", type="BT-7").counter("U")
    assert (counter.attack, counter.movement, counter.category) == (7, 12, "vehicle")


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: board(hexes={"woods": ["J1"]}), "J1 is off the board. Rows run from A to I"),
        (lambda: board(unit("U", "C25")), "unit 'U': C25 is off the board"),
        (lambda: board(unit("U", [3, 4])), r"\[3, 4\] is a point, but this is a hex board"),
        (lambda: board(hexsides={"woods": [["C3", "C5"]]}), "C3 and C5 do not touch.*B2, B3, C2, C4, D2, D3"),
        (lambda: board(roads=[["C3", "C4", "C6"]]), "road 1: C4 and C6 do not touch"),
        (lambda: board(hexes={"forest": ["C3"]}), "forest"),
        (lambda: board(unit("U", "C3", "bt-6")), "Did you mean 'bt-5'"),
        (lambda: board(unit("U", "C3"), unit("U", "C4")), "two units are called 'U'"),
        (lambda: board(unit("U", "C3", category="gun")), "contradicts"),
        (lambda: board(rules="grant"), "not for hex boards"),
        (lambda: board(settings={"visibility": "misty"}), "Did you mean 'mist'"),
        (lambda: board(settings={"ground": "mud"}), "no ground 'mud'"),
        (lambda: board(rows=401), "400 rows"),
        (lambda: board(rows=400, columns=251), "100,000 hexes"),
        (lambda: crestline.load(board().to_dict() | {"size": [9, 9]}), "size: that is for a free table"),
        (lambda: joined({"rows": 3}, {"rows": 4}, columns=3), "same number of rows"),
        (lambda: crestline.sight(joined({}, {}, rows=3, columns=3), "A1", "B-A-1"), "A1 could be on any"),
        (lambda: crestline.sight(joined({}, {}, rows=3, columns=3), "A-A-1", "Z-A-1"), "no board 'Z'"),
        (lambda: crestline.sight(board(), "C3", "C0"), "C0 is off the board"),
        (lambda: crestline.sight(board(), "C3", "AB3"), "'AB3' is not a hex"),
        (lambda: crestline.sight(board(), (1, 2), "C3"), r"\(1, 2\) is a point"),
        (lambda: crestline.sight(board(), "C3", {"at": (1, 2), "height": 1}), "is a point"),
        (lambda: crestline.sight(crestline.load("farmland"), "Anvl", "C3"), "Did you mean 'Anvil'"),
        (lambda: crestline.sight(crestline.load("abbey-ridge"), "Able", "C3"), "'C3' is a hex"),
        (lambda: crestline.move(crestline.load("abbey-ridge"), "Able", ["C3"]), "'C3' is a hex"),
        (lambda: crestline.move(board(unit("U", "C1")), "U", ["C2", "C4"]), "skips a hex: C2 and C4"),
        (lambda: crestline.move(board(unit("U", "C1")), "U", [(1, 2)]), "is a point"),
        (lambda: crestline.move(board({"name": "U", "at": "C1"}), "U", ["C2"]), "'U' has no movement"),
        (lambda: crestline.reach(board(unit("U", "C1")), "U", float("nan")), "number from 0 up"),
        (lambda: crestline.shot(board(unit("U", "C1"), unit("V", "C2")), "U", "V", against_overrun="no"), "true or"),
        (lambda: crestline.shot(board(unit("U", "C1")), "U", "C2"), "no unit in C2"),
        (lambda: crestline.stacking(crestline.load("abbey-ridge")), "cannot be asked"),
        (lambda: board().paint("C3", "ridge"), "no kind 'ridge'"),
    ],
)
def test_bad_input_is_named(make, message):
    with pytest.raises(crestline.CrestlineError, match=message):
        make()


def test_a_fault_gives_its_line(tmp_path):
    (tmp_path / "b.toml").write_text('format = 1\n[board]\nrows = 3\ncolumns = 3\n[board.hexes]\nwoods = ["Z9"]\n')
    with pytest.raises(crestline.CrestlineError, match="line 6: board, hexes, woods: Z9 is off"):
        crestline.load(tmp_path / "b.toml")


def test_editing_saving_and_pickling(tmp_path):
    start = crestline.load("farmland")
    table = (
        start.paint("a1", "Wood", "slope")
        .paint("B3")
        .paint(("A1", "A2"), "ridge")
        .add_road("A1", "B1")
        .remove_road("I5", "I6")
    )
    assert (table.hex("A1").terrain, table.hex("B3").terrain, start.hex("A1").terrain) == (("slope", "woods"), (), ())
    assert [road[-1] for road in table.roads] == ["I5", "I20", "Q13", "E15", "B1"]
    table.save(tmp_path / "b.toml")
    for copy in (crestline.load(tmp_path / "b.toml"), pickle.loads(pickle.dumps(table))):
        assert (copy, copy.hexsides, copy.counters) == (table, table.hexsides, table.counters)
        assert crestline.viewshed(copy, "Anvil").hexes == crestline.viewshed(table, "Anvil").hexes


def test_rulings_do_not_convert_the_board_and_moving_a_unit_keeps_its_terrain():
    table = crestline.load("farmland")
    (
        crestline.sight(table, "Arrow", "Boar", suggest=True),
        crestline.shot(table, "Archer", "Badger"),
        crestline.matrix(table),
    )
    assert "_free" not in vars(table)
    moved = table.change("Anvil", at="I4")
    assert moved._terrain is table._terrain
    assert moved.unit("Anvil").at == table.hex("I4").centre


@pytest.mark.parametrize("seed", range(6))
def test_any_board_converts_to_a_free_table_of_the_same_levels(seed, tmp_path):
    keys = random_keys(
        seed, 5, 6, HEX_KINDS, SIDE_KINDS, orientation=["pointy", "flat"][seed % 2], turned=seed % 3 == 0
    )
    document = board(unit("U", "C3"), unit("V", "C3", "soviet-mg"), **keys, roads=[["A1", "B1", "C1", "B1"]]).to_dict()
    table = crestline.load(document | {"units": ["in", "cm", "mm"][seed % 3]})
    free = table.to_table()
    assert type(free) is crestline.Table
    assert [free.ground_height(*each.centre) for each in table.hexes] == pytest.approx(
        [each.height for each in table.hexes]
    )
    assert all(feature.mesh.is_volume for feature in free.features if feature.kind in ("hill", "building"))
    free.save(tmp_path / "free.toml")
    assert crestline.load(tmp_path / "free.toml").units == free.units


def test_true_sight_on_the_free_table():
    free = board(
        unit("U", "C1"), unit("V", "C9"), unit("W", "G1"), unit("X", "G9"), hexes={"woods": ["C5", "G9"]}
    ).to_table()
    assert crestline.sight(free, "U", "V").blocker.name == "woods C5"
    assert crestline.sight(free, "W", "X").visible

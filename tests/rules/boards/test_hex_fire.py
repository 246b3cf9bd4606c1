import pytest
from small_boards import board, steppe, unit

import crestline


def shoot(make, weapon, distance, armoured, **keys):
    options = {key: keys.pop(key) for key in ("spotter", "against_overrun") if key in keys}
    units = unit("U", "C1", weapon=weapon, range=9), unit("V", f"C{distance + 1}", armoured=armoured), unit("S", "A1")
    return crestline.shot(make(*units, **keys), "U", "V", **options)


@pytest.mark.parametrize(
    ("weapon", "armour", "other"),
    [
        ("I", [0, 0, 0, 0, 0], [12, 12, 6, 6, 6]),
        ("A", [24, 24, 12, 12, 6], [6, 6, 3, 3, 3]),
        *((weapon, [12, 12, 6, 6, 6], [24] * 5) for weapon in ("H", "M", "(H)")),
    ],
)
def test_the_steppe_chart(weapon, armour, other):
    for armoured, attacks in ((True, armour), (False, other)):
        shots = [shoot(steppe, weapon, hexes, armoured) for hexes in (1, 2, 3, 5, 6)]
        assert [(shot.attack, shot.possible) for shot in shots] == [(attack, attack > 0) for attack in attacks]


@pytest.mark.parametrize(
    ("weapon", "attacks"), [("H", [3, 1.5, 3, 3]), ("M", [4, 2, 4, 4]), ("A", [12] * 4), ("I", [12] * 4)]
)
def test_the_panzerblitz_chart(weapon, attacks):
    shots = [shoot(board, weapon, hexes, armoured) for armoured in (True, False) for hexes in (4, 5)]
    assert [shot.attack for shot in shots] == attacks
    assert ("printed factor" in shots[0].text) == (weapon in "AI")
    assert not shoot(board, weapon, 10, False).possible


def test_infantry_fire_at_armour_only_against_an_overrun():
    assert shoot(steppe, "I", 2, True, against_overrun=True).attack == 12
    assert not shoot(steppe, "I", 3, True, against_overrun=True).possible


def test_night_halves_fire_only_in_panzerblitz():
    assert shoot(board, "A", 1, True, settings={"visibility": "night"}).attack == 6
    assert shoot(steppe, "A", 1, True, settings={"visibility": "night"}).attack == 24


def test_indirect_fire_needs_a_spotter_with_sight():
    wood = {"hexes": {"woods": ["C2"]}}
    assert not shoot(steppe, "M", 8, False, **wood).possible
    assert [shoot(steppe, "M", 8, armoured, spotter="S", **wood).attack for armoured in (True, False)] == [6, 12]
    assert not shoot(steppe, "M", 8, False, spotter="S", hexes={"woods": ["A2"]}).possible
    assert not shoot(steppe, "H", 8, False, spotter="S").possible
    assert "no figures" in shoot(board, "M", 8, False, spotter="S").reason
    with pytest.raises(crestline.CrestlineError, match="cannot spot"):
        crestline.shot(crestline.load("steppe"), "Kaminari", "Sokol", spotter="Sever")


def test_h_and_m_attack_every_unit_in_the_hex():
    table = board(unit("U", "C1"), unit("V", "C7"), unit("W", "C7", "soviet-rifle"))
    assert [(each.unit, each.attack) for each in crestline.shot(table, "U", "c7").attacks] == [("V", 1.5), ("W", 3)]
    assert [each.unit for each in crestline.shot(table.change("U", weapon="A"), "U", "W").attacks] == ["W"]


@pytest.mark.parametrize(
    ("make", "kind", "expected"), [(steppe, "woods", (1, 4)), (steppe, "town", (1, 9)), (board, "town", (0, 4))]
)
def test_woods_and_towns(make, kind, expected):
    shot = shoot(make, "A", 3, True, hexes={kind: ["C4"]})
    assert (shot.die_modifier, shot.defence) == expected
    assert (shot.possible, shot.spotted) == (True, False)


@pytest.mark.parametrize(
    ("keys", "armoured", "hull_down"),
    [
        ({"hexsides": {"dune": [["C3", "C4"]]}}, True, True),
        ({"hexsides": {"crest": [["C3", "C4"]]}}, False, False),
        ({"hexsides": {"crest": [["C4", "C5"], ["C2", "C3"], ["B3", "C4"]]}}, True, False),
        ({"hexsides": {"ridge": [["C3", "C4"]]}, "hexes": {"slope": ["C4"]}}, True, False),
    ],
)
def test_hull_down(keys, armoured, hull_down):
    shot = shoot(steppe, "A", 3, armoured, **keys)
    assert (shot.hull_down, shot.sighting.hull_down, shot.die_modifier) == (hull_down, hull_down, int(hull_down))


def test_hull_down_behind_a_raised_side_and_at_a_corner():
    assert shoot(steppe, "A", 1, True, hexsides={"ridge": [["C1", "C2"]]}, hexes={"slope": ["C1", "C2"]}).hull_down
    table = steppe(unit("U", "A3"), unit("V", "C3"), hexsides={"ridge": [["B2", "C3"]]})
    assert crestline.shot(table, "U", "V").hull_down
    assert not crestline.shot(table.with_settings(touching_blocks=False), "U", "V").hull_down


@pytest.mark.parametrize(
    ("attacker", "target", "path", "keys", "reason"),
    [
        ("bt-5", "type-89", ["C2", "C3", "C4"], {}, None),
        ("type-92", "soviet-mg", ["C2", "C3", "C4"], {}, None),
        ("type-92", "bt-5", ["C2", "C3", "C4"], {}, "cannot overrun armour"),
        ("bt-5", "type-89", ["C2", "C3"], {}, "must be adjacent"),
        ("bt-5", "type-89", ["C2", "C3", "C4"], {"hexes": {"town": ["C5"]}}, "cannot be overrun"),
        ("bt-5", "type-89", ["C2", "C3", "C4"], {"roads": [["C1", "C2"]]}, "road rate"),
        ("type-92", "soviet-mg", ["C2", "C3", "C4"], {"hexsides": {"ridge": [["C1", "C2"]]}}, "9 movement factors"),
    ],
)
def test_overrun(attacker, target, path, keys, reason):
    table = steppe(unit("U", "C1", attacker), unit("V", "C5", target), **keys)
    ruling = crestline.overrun(table, "U", "V", path=path)
    assert ruling.possible == (reason is None)
    assert reason in ruling.reason if reason else (ruling.cost, ruling.die_modifier, ruling.column_shift) == (8, -2, 1)
    if "roads" in keys:
        assert crestline.overrun(table, "U", "V", path=path, use_roads=False).cost == 8


def test_close_assault():
    table = steppe(unit("U", "C1", "japanese-rifle", side="J"), unit("V", "C2", "bt-5"))
    assert crestline.close_assault(table, "U", "V").die_modifier == -2
    helped = table.add("unit", **unit("E", "C1", "japanese-engineer", side="J"))
    assert crestline.close_assault(helped, "U", "V").die_modifier == -3
    assert crestline.close_assault(table.paint("C2", "woods"), "U", "V").die_modifier == -1
    assert not crestline.close_assault(table, "V", "U").possible
    assert not crestline.close_assault(table.change("V", at="C3"), "U", "V").possible
    assert crestline.close_assault(table.change("V", at="C3"), "U", "V", path=["C2"]).possible


def test_an_air_strike():
    enemies = [
        unit("I", "C9", "soviet-mg", side="B"),
        unit("far", "C10", "soviet-mg", side="B"),
        unit("tank", "C5", "bt-5", side="B"),
        unit("AA", "C7", "37mm-at", side="B", anti_aircraft=True),
    ]
    table = steppe(unit("U", "C4", side="A"), *enemies)
    strike = crestline.air_strike(table, "A", "C5")
    assert (strike.stray_chance, strike.friends, strike.flak) == (1 / 3, ("U",), {"I": 4, "AA": 10})
    assert crestline.air_strike(table, "A", "C6").stray_chance == 0


def test_a_flare_needs_range_but_no_sight():
    table = steppe(unit("U", "C1"), hexes={"woods": ["C2"]})
    assert set(crestline.flare(table, "U", "C3").hexes) == {"C3", "B2", "B3", "C2", "C4", "D2", "D3"}
    assert not crestline.flare(table, "U", "C10").possible


def test_rallying():
    table = board(unit("U", "C1", side="A", morale="B"), unit("V", "C9", side="B"))
    assert [crestline.rally(table, "U", morale=grade).rallies_on for grade in "ABCD"] == [4, 3, 2, 1]
    unwatched = (
        table.change("V", dispersed=True),
        table.change("V", at="C10"),
        table.change("V", side="A"),
        table.paint("C5", "town"),
    )
    assert [crestline.rally(each, "U").chance for each in (table, *unwatched)] == [1 / 2, *[2 / 3] * 4]


def test_a_rule_set_without_values_says_so():
    with pytest.raises(crestline.CrestlineError, match="panzerblitz has no values for overruns"):
        crestline.overrun(crestline.load("farmland"), "Anvil", "Boar")


def test_a_club_adds_die_modifiers(tmp_path):
    (tmp_path / "club.toml").write_text('extends = "panzerblitz"\n[hex_fire]\ndie_modifiers = { woods = 2 }\n')
    assert shoot(board, "H", 2, True, rules=str(tmp_path / "club.toml"), hexes={"woods": ["C3"]}).die_modifier == 2

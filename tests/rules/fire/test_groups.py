"""Morale and volleys, against every roll of the dice."""

from itertools import product

import pytest
from firing_range import HEADINGS, block, field, point

from crestline import CrestlineError, morale, volley

BLUE, RED = {"side": "Blue"}, {"side": "Red"}
SECTION = {"A": ("rifleman", 0, 0, 0, BLUE), "B": ("rifleman", 4, 0, 0, BLUE), "Boss": ("officer", 1.5, 0, 0, BLUE)}
NAMES = list(SECTION)


def test_morale_equals_a_count_of_the_die():
    placed = {name: (*row[:4], BLUE | {"green": True}) for name, row in SECTION.items()}
    table = field(placed | {"HQ": ("officer", 0, -20)}, rules="sheil", building=[block(-9, -11, 9, -10)])
    losses = [(0, 0), (1, -1), (2, -1), (3, -2)]
    for leader, radio, (lost, penalty), wrecked, commander in product(["Boss", "B"], (0, 1), losses, (0, 1), (0, 1)):
        total = -(leader == "B") - 1 - (not radio) + penalty - wrecked + 2 * commander - 1
        switches = {"radio": bool(radio), "transport_destroyed": bool(wrecked), "commander": bool(commander)}
        check = morale(table, "Blue", leader=leader, headquarters="HQ", lost=lost, roll=3, **switches)
        assert check.modifier == total
        assert check.pass_chance == sum(10 + die + total >= 10 for die in range(1, 7)) / 6
        assert check.passed == (13 + total >= 10)


def test_exactly_the_control_distance_is_in_control_at_every_heading():
    for heading, units in HEADINGS:
        check = morale(field(SECTION, heading, units), NAMES)
        assert (check.leader, check.nearest, check.in_control) == ("Boss", "A", True)
    assert not morale(field(SECTION | {"A": ("rifleman", -0.001, 0)}), NAMES).in_control


def test_cover_is_read_from_the_table():
    assert morale(field(SECTION, wood=[block(-1, -1, 2, 1)]), NAMES).covers == {
        "A": "soft",
        "B": "open",
        "Boss": "soft",
    }
    assert morale(field(SECTION, building=[block(-1, -1, 2, 1)]), NAMES).modifier == 1
    assert morale(field(SECTION, building=[block(-1, -1, 1, 1)]), NAMES).modifier == -1
    wall = [{"path": [point(-9, 0.6), point(9, 0.6)]}]
    table = field(SECTION | {"North": ("rifleman", 0, 9, 0, RED)}, wall=wall)
    assert morale(table, NAMES).cover == "hard"
    flanked = table.add("unit", name="South", at=point(0, -9), side="Red")
    assert (morale(flanked, NAMES).cover, morale(flanked, NAMES, enemy="North").cover) == ("open", "hard")


def test_one_member_with_sight_of_headquarters_is_enough():
    check = morale(field(SECTION, building=[block(-3, -2, 2.5, -1)]), NAMES, headquarters=point(2, -20))
    assert (check.sees_headquarters, check.modifier) == (("B",), -1)


@pytest.mark.parametrize(
    "changes",
    [{"units": []}, {"units": ["A", "A"]}, {"units": ["Z"]}, {"leader": "Boss"}, {"lost": -1}, {"radio": "no"},
     {"roll": 0}, {"enemy": "A"}, {"headquarters": (-5, 0)}],
)  # fmt: skip
def test_a_bad_morale_check_is_refused(changes):
    with pytest.raises(CrestlineError):
        morale(field(SECTION), **{"units": ["A", "B"]} | changes)


@pytest.fixture(scope="module")
def troop():
    tanks = {f"T{n}": ("sherman", 4 * n, -20, 0, BLUE) for n in range(6)}
    others = {"Blind": ("sherman", -20, 0, 0, BLUE), "Gun": ("88mm", 0, 20, 0, BLUE), "Foe": ("mk-iv", 0, 0, 0, RED)}
    return field(tanks | others, rules="simon", building=[block(-11, -5, -10, 5, name="Barn", height=4)])


@pytest.mark.parametrize(("tanks", "to_hit"), [(1, 40), (2, 70), (3, 80), (4, 90), (5, 100), (6, 100)])
def test_a_volley_equals_a_count_of_the_percentile_dice(troop, tanks, to_hit):
    markers, firers = tanks - 1, [f"T{n}" for n in range(tanks)]
    ruling = volley(troop, [*firers, "Blind", "Gun"], "Foe", markers=markers)
    number = 50 + 10 * (markers + 1)
    ends = ["recovered" if dice > number else "destroyed" if dice < number / 2 else "smoke" for dice in range(1, 101)]
    assert (ruling.counted, ruling.hit_chance) == (tuple(firers), to_hit / 100)
    assert ruling.left_out == {"Blind": "Barn is in the way", "Gun": "not a tank"}
    odds = ruling.if_hit
    assert [odds.destroyed_chance, odds.another_marker_chance, odds.recovered_chance] == [
        ends.count(end) / 100 for end in ("destroyed", "smoke", "recovered")
    ]
    assert odds.markers_kept == (markers > 0)
    assert ruling.kill_chance == sum(a <= to_hit and b == "destroyed" for a in range(1, 101) for b in ends) / 100**2
    assert ruling.if_missed == (volley(troop, "T0", "Foe", markers=markers - 1).if_hit if markers else None)


@pytest.mark.parametrize("hits", range(5))
def test_platoon_odds(troop, hits):
    platoons = volley(troop, "Blue", "Foe", hits={"T0": hits, "Foe": hits}).platoons
    assert (platoons["T0"].hit_chance, platoons["T1"].hit_chance) == ((70 - 5 * hits) / 100, 0.7)
    assert (platoons["Foe"].destroyed_chance, platoons["Foe"].morale_chance) == (
        (3 + 3 * hits) / 100,
        (80 - 5 * hits) / 100,
    )


def test_no_volley_without_a_tank_that_sees(troop):
    ruling = volley(troop, ["Blind", "Gun"], "Foe")
    assert (ruling.possible, ruling.hit_chance, ruling.reason) == (False, None, "No tank has sight of Foe.")


def test_a_bad_volley_is_refused(troop):
    for changes in [{"target": "T0"}, {"markers": -1}, {"hits": {"Foe": 5}}, {"hits": {"T3": 1}}, {"hits": [1]}]:
        with pytest.raises(CrestlineError):
            volley(troop, **{"firers": ["T0"], "target": "Foe"} | changes)
    with pytest.raises(CrestlineError, match="--rules simon"):
        volley(troop.with_rules("grant"), "Blue", "Foe")

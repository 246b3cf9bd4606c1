"""Shots, against every roll of the dice and the values as the rules print them."""

import math
from fractions import Fraction
from itertools import product

import pytest
from firing_range import HEADINGS, block, field, point
from worked_cases import cases, check

import crestline
from crestline import CrestlineError, shot

DIE = range(1, 7)
STRIKES = {
    "mk-iv": [7, 6, 5, 4],
    "76mm": [7, 6, 5, 4],
    "85mm": [11, 9, 8, 6],
    "88mm": [12, 11, 9, 7],
    "6-pdr": [5, 4, 3],
    "75mm-short": [4, 2, 1],
}


def duel(gun="88mm", distance=15, facing=0, target="sherman", firer=None, **keys):
    return field({"Gun": (gun, 0, distance, 180, firer), "Tank": (target, 0, 0, facing)}, **keys)


@pytest.mark.parametrize("case", cases("fire*.json"))
def test_worked_case(case):
    check(case)


@pytest.mark.parametrize("armour", ["angle", "facing", "both"])
@pytest.mark.parametrize("gun", STRIKES)
def test_odds_equal_a_count_of_all_four_dice(gun, armour):
    aspects = [(0, 0, 14), (28, -2, 10), (45, -1, 10), (270, 0, 10), (180, 0, 7)]
    table = duel(gun, settings={"armour": armour})
    for band, strike in enumerate(STRIKES[gun]):
        for facing, modifier, defence in aspects:
            modifier, defence = (0 if armour == "facing" else modifier), (14 if armour == "angle" else defence)
            moved = table.change("Gun", at=point(0, (10, 20, 30, 45)[band])).change("Tank", facing=facing)
            ruling = shot(moved, "Gun", "Tank")
            rolls = [(a + b >= 6 + band, strike + c + d + modifier > defence) for a, b, c, d in product(DIE, repeat=4)]
            assert (ruling.strike, ruling.defence, ruling.angle_modifier) == (strike, defence, modifier)
            assert ruling.hit_chance == sum(hit for hit, _ in rolls) / 6**4
            assert ruling.penetrate_chance == sum(through for _, through in rolls) / 6**4
            assert ruling.kill_chance == sum(hit and through for hit, through in rolls) / 6**4


def test_the_overall_chance_counts_the_visibility_dice_too():
    ruling = shot(duel(distance=32), "Gun", "Tank")
    wins = sum(a + b >= 9 and c + d >= 9 and 7 + e + f > 14 for a, b, c, d, e, f in product(DIE, repeat=6))
    assert ruling.spot_chance == pytest.approx(10 / 36)
    assert ruling.overall_chance == pytest.approx(wins / 6**6)


def test_exact_angles_corners_and_band_limits_read_the_same_at_every_heading():
    corner = math.degrees(math.atan2(1.36, 3.03))
    placed = {
        "Gun": ("88mm", 0, 0),
        "Thirty": ("sherman", 0, -10, 30),
        "Sixty": ("sherman", 0, 20, 120),
        "Corner": ("sherman", 45, 0, 270 + corner),
        "Beyond": ("sherman", -10.0001, 0, 90 + 30.01),
    }
    for heading, units in HEADINGS:
        table = field(placed, heading, units)
        rulings = [shot(table, "Gun", name) for name in list(placed)[1:]]
        assert [(r.face, r.angle, r.angle_modifier, r.band, r.on_corner) for r in rulings] == [
            ("left", 30, -2, "0-10", False),
            ("right", 60, 0, "10-20", False),
            ("left", 24.17, -2, "30-45", True),
            ("left", 30.01, -1, "10-20", False),
        ], (heading, units)


@pytest.mark.parametrize(
    ("armour", "end", "face"),
    [("angle", 0, "left"), ("facing", 0, "front"), ("both", 0, "front"), ("facing", 180, "right")],
)
def test_a_corner_counts_as_the_face_better_for_the_target(armour, end, face):
    table = duel(facing=end + math.degrees(math.atan2(1.36, 3.03)), settings={"armour": armour})
    assert shot(table, "Gun", "Tank").face == face


def test_the_point_of_impact_is_where_the_line_meets_the_hull():
    for facing in range(3, 360, 17):
        table = duel(facing=facing)
        edge = table.unit("Tank").geometry.intersection(table.unit("Gun").geometry.centroid.union(
            table.unit("Tank").geometry.centroid).convex_hull)  # fmt: skip
        assert shot(table, "Gun", "Tank").impact == pytest.approx((60, edge.bounds[3]), abs=1e-4)


@pytest.mark.parametrize("armour", ["angle", "facing", "both"])
def test_the_rose_agrees_with_turning_the_target(armour):
    table = duel("76mm", facing=5, heading=40, settings={"armour": armour})
    ruling = shot(table, "Gun", "Tank")
    assert sum((petal.end - petal.start) % 360 for petal in ruling.rose) == pytest.approx(360)
    for petal, share in product(ruling.rose, (0.02, 0.5, 0.98)):
        turned = shot(
            table.change("Tank", facing=petal.start + share * ((petal.end - petal.start) % 360)), "Gun", "Tank"
        )
        assert (turned.face, turned.kill_chance) == (petal.face, petal.kill_chance)
    safest = shot(table.change("Tank", facing=ruling.best_facing), "Gun", "Tank")
    assert safest.kill_chance == min(petal.kill_chance for petal in ruling.rose)


@pytest.mark.parametrize(("rules", "first", "needs"), [("sheil", True, 8), ("sheil", False, 7), ("grant", True, 7)])
def test_a_green_crew_is_worse_only_on_its_first_shot_under_sheil(rules, first, needs):
    ruling = shot(duel(firer={"green": True}, rules=rules), "Gun", "Tank", first_shot=first)
    assert ruling.hit_chance == sum(a + b >= needs for a, b in product(DIE, DIE)) / 36


@pytest.mark.parametrize(
    ("cover", "terrain", "needs"),
    [
        ("open", {}, [4, 5, 6]),
        ("soft", {"wood": [block(-1, -1, 1, 1)]}, [5, 6, 7]),
        ("hard", {"building": [block(-1, -1, 1, 0.5)]}, [6, 7, 7]),
    ],
)
def test_a_rifle_goes_by_band_and_cover(cover, terrain, needs):
    for distance, least in zip((3, 6, 9), needs, strict=True):
        ruling = shot(duel("rifleman", distance, target="rifleman", **terrain), "Gun", "Tank")
        assert (ruling.cover, ruling.face, ruling.band) == (cover, None, f"{distance - 3}-{distance}")
        assert ruling.hit_chance == ruling.kill_chance == float(Fraction(sum(die >= least for die in DIE), 6))


def test_a_point_is_a_rifleman_standing_there():
    assert shot(field({}), point(0, 0), point(0, 2)).kill_chance == 0.5


def test_height_and_a_hidden_hull_are_reported():
    assert shot(duel(), "Gun", "Tank").angle_of_fall == 0
    table = duel(distance=10, hill=[{"contours": [block(-2, 9, 2, 12)["outline"]], "crest": False}])
    assert shot(table, "Gun", "Tank").angle_of_fall == -shot(table, "Tank", "Gun").angle_of_fall == 5.71
    wall = {"path": [point(-5, 2), point(5, 2)], "height": 1.05}
    assert shot(duel(wall=[wall]), "Gun", "Tank").turret_only


@pytest.mark.parametrize(
    ("table", "words"),
    [
        ({"building": [block(-5, 5, 5, 6, name="Barn", height=4)]}, "Barn"),
        ({"gun": "truck"}, "no anti-tank gun"),
        ({"gun": "rifleman", "distance": 3}, "no values against vehicles"),
        ({"target": "rifleman"}, "no values against figures"),
        ({"gun": "mortar", "target": "rifleman", "distance": 2}, "no rifle"),
        ({"gun": "rifleman", "target": "cavalry", "distance": 9.001}, "out of range: 9.001 in"),
        ({"gun": "76mm", "distance": 46}, "out of range"),
        ({"distance": 46}, "no values past 45 in"),
        ({"gun": "odd", "unit_type": {"odd": {"extends": "sherman", "gun": "17-pdr"}}}, "17-pdr"),
        ({"target": "odd", "unit_type": {"odd": {"size": [1, 1, 1]}}}, "no defence"),
    ],
)
def test_no_shot_has_a_reason_and_no_odds(table, words):
    ruling = shot(duel(**table), "Gun", "Tank")
    assert words in ruling.reason
    assert (ruling.possible, ruling.hit_chance, ruling.kill_chance, ruling.strike) == (False, None, None, None)


def test_a_rule_set_can_add_a_band(tmp_path):
    bands = ", ".join(f"{{up_to = {far}, to_hit = {6 + n}}}" for n, far in enumerate((10, 20, 30, 45, 60)))
    (tmp_path / "club.toml").write_text(
        f'extends = "grant"\nfire.bands = [{bands}]\nfire.gun.88mm.strike = [12, 11, 9, 7, 5]'
    )
    ruling = shot(duel(distance=50).with_rules(tmp_path / "club.toml"), "Gun", "Tank")
    assert (ruling.band, ruling.strike, ruling.to_hit) == ("45-60", 5, 10)


@pytest.mark.parametrize("target", ["Gun", "Tnak", (1, 2, 3), (math.nan, 1), (500, 1), None, 7])
def test_a_bad_target_is_refused(target):
    with pytest.raises(CrestlineError):
        shot(duel(), "Gun", target)


def test_an_unknown_armour_scale_is_refused():
    with pytest.raises(CrestlineError, match="Did you mean 'strict'"):
        crestline.load({"format": 1, "size": [9, 9], "settings": {"armour_scale": "stirct"}})

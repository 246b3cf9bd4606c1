"""Shelter from a burst, a cone that falls short, and what `best_aim` may count."""

import random

import numpy as np
import pytest
import shapely
from firing_range import HEADINGS, block, field, point

from crestline import QuestionError, best_aim, morale, template
from crestline.viewer.overlays.marks import Pin, marks_of

ON = {"burst_shelter": True}
BATTERY = point(0, -200)
RED, BLUE = {"side": "Red"}, {"side": "Blue"}


def strip(name, *corners, heading=0, units="in", **keys):
    return {"name": name, "path": [point(*corner, heading, units) for corner in corners], **keys}


def on_centre(table, aim=(0, 0)):
    return template(table, "mortar", BATTERY, point(*aim), roll=5)


@pytest.mark.parametrize(("heading", "units"), HEADINGS[::4])
def test_a_wall_shelters_a_figure_from_a_grenade_only_under_the_house_rule(heading, units):
    placed = {"Him": ("rifleman", 0, -1.8), "Near": ("rifleman", 0.5, -0.2), "Far": ("rifleman", 0, 0.65)}
    table = field(placed, heading, units, wall=[strip("Dyke", (-3, 0.25), (3, 0.25), heading=heading, units=units)])
    aim = point(0, 0, heading, units)
    plain = template(table, "grenade", "Him", aim)
    assert (list(plain.caught), plain.sheltered) == (["Near", "Far"], {})
    ruling = template(table.with_settings(**ON), "grenade", "Him", aim)
    assert (list(ruling.caught), ruling.sections[0].units, ruling.sheltered["Far"].by) == (
        ["Near"],
        ("Near",),
        ("Dyke",),
    )
    assert "Far is sheltered by Dyke." in ruling.text
    assert Pin(table.unit("Far").at, "clear", "Sheltered by Dyke") in marks_of(ruling)


def test_hedges_shelter_nobody_and_walls_shelter_no_vehicle():
    line = [strip("Line", (-3, 0.3), (3, 0.3))]
    assert list(on_centre(field({"A": ("rifleman", 0, 0.8)}, hedge=line, settings=ON)).caught) == ["A"]
    assert list(on_centre(field({"A": ("jeep", 0, 1, 90)}, wall=line, settings=ON)).caught) == ["A"]


def test_a_burst_on_a_wall_reaches_both_sides_and_none_gets_through_a_joint():
    placed = {"A": ("rifleman", 0, -0.5), "B": ("rifleman", 0, 0.5)}
    table = field(placed, wall=[strip("West", (-3, 0), (0, 0)), strip("East", (0, 0), (3, 0))], settings=ON)
    assert list(on_centre(table, (0.5, 0)).caught) == ["A", "B"]
    assert list(on_centre(table, (0, -0.3)).caught) == ["A"]


def test_a_building_keeps_a_burst_out_or_in():
    placed = {"In": ("rifleman", 0, 0.5), "Out": ("rifleman", 0, -0.5), "Roof": ("rifleman", 0.6, 0.4, 0, {"z": 2})}
    table = field(placed, building=[block(-3, 0, 3, 4, name="Inn", height=2)], settings=ON)
    outside, inside = on_centre(table, (0, -0.2)), on_centre(table, (0, 0.2))
    assert (list(outside.caught), list(outside.sheltered)) == (["Out"], ["In", "Roof"])
    assert (list(inside.caught), list(inside.sheltered)) == (["In", "Roof"], ["Out"])


def test_a_deck_shelters_those_under_it_from_what_falls_on_it():
    below = {"z": 0}
    placed = {"On": ("rifleman", 0, 0), "Under": ("rifleman", 0, 0, 0, below), "Him": ("rifleman", 1.8, 0, 0, below)}
    table = field(placed, bridge=[strip("Viaduct", (-5, 0), (5, 0), width=1.2, base=2)], settings=ON)
    assert (list(on_centre(table).caught), on_centre(table).sheltered["Under"].by) == (["On"], ("Viaduct",))
    assert list(on_centre(table, (0, 0.9)).caught) == ["Under"]
    assert list(template(table, "grenade", "Him", point(0, 0)).caught) == ["Under"]


def test_a_shell_falls_on_the_top_floor_and_a_grenade_on_the_throwers():
    placed = {name: ("rifleman", 0, 0, 0, {"z": z}) for name, z in (("Low", 0), ("Middle", 3), ("High", 6))}
    floors = [block(-3, -1, 3, 3, name=name, base=base, height=0.2) for name, base in (("First", 2.8), ("Top", 5.8))]
    table = field(placed | {"Him": ("rifleman", 1.5, 0, 0, {"z": 3})}, floor=floors, settings=ON)
    assert {name: figure.by for name, figure in on_centre(table).sheltered.items()} == {
        "Low": ("Top",),
        "Middle": ("Top",),
    }
    assert list(template(table, "grenade", "Him", point(0, 0)).caught) == ["Middle"]
    assert list(template(table, "grenade", point(0, -1.8), point(0, 0)).caught) == ["Low"]


@pytest.mark.parametrize(("opening", "caught"), [({"top": 2}, ["A"]), ({"sill": 1, "top": 2}, [])])
def test_a_burst_gets_through_a_door_but_not_over_a_sill(opening, caught):
    wall = strip("Front", (-3, 0.3), (3, 0.3), height=4, openings=[{"from": 2.5, "to": 3.5, **opening}])
    assert list(on_centre(field({"A": ("rifleman", 0, 0.8)}, wall=[wall], settings=ON)).caught) == caught


def test_a_wall_on_a_hill_shelters_from_below_and_one_at_its_foot_does_not_from_above():
    hill = [{"contours": [block(-9, 0, 9, 9)["outline"]]}]
    above = field({"A": ("rifleman", 0, 0.7)}, hill=hill, wall=[strip("W", (-3, 0.3), (3, 0.3))], settings=ON)
    assert list(on_centre(above, (0, -0.2)).sheltered) == ["A"]
    below = field(
        {"A": ("rifleman", 0, -1)}, hill=hill, wall=[strip("W", (-3, -0.2), (3, -0.2), height=0.5)], settings=ON
    )
    assert list(on_centre(below, (0, 0.1)).caught) == ["A"]


def test_a_bridge_that_is_flush_with_the_ground_shelters_nobody():
    table = field({"A": ("rifleman", 0, 0)}, bridge=[strip("Planks", (-5, 0), (5, 0), width=1)], settings=ON)
    assert list(on_centre(table, (0, 0.9)).caught) == ["A"]


def walled(seed):
    chance = random.Random(seed)

    def somewhere():
        return chance.uniform(-2.5, 2.5), chance.uniform(-2.5, 2.5)

    placed = {f"U{n}": ("rifleman", *somewhere(), 0, BLUE if n < 2 else RED) for n in range(9)}
    return field(placed, wall=[strip(f"W{n}", somewhere(), somewhere()) for n in range(4)], settings=ON)


@pytest.mark.parametrize("seed", range(4))
def test_each_face_is_sheltered_where_a_wall_lies_between_its_section_and_the_figure(seed):
    table = walled(seed)
    ruling = template(table, "shell-burst", (7, -90), point(0.1, 0.2))
    plain = template(table.with_settings(burst_shelter=False), "shell-burst", (7, -90), point(0.1, 0.2))
    for unit in table.units:
        stopped, reached = [], []
        for section in (section for section in plain.sections if unit.name in section.units):
            burst = section.geometry.centroid
            line = shapely.LineString([burst, unit.at])
            is_stopped = any(
                wall.geometry.intersects(line) > wall.geometry.intersects(burst) for wall in table.features
            )
            (stopped if is_stopped else reached).extend(section.faces)
        assert stopped == list(ruling.sheltered[unit.name].faces if unit.name in ruling.sheltered else ())
        assert reached == list(ruling.caught[unit.name].faces if unit.name in ruling.caught else ())
    assert ruling.sheltered


@pytest.mark.parametrize(("kind", "firer"), [("shell-burst", (9, -200)), ("mortar", (0, -7)), ("grenade", (0, 0))])
def test_no_aim_beats_the_best_aim_among_walls(kind, firer):
    table, chance = walled(5), random.Random(6)

    def harm(aim):
        return template(table, kind, point(*firer), aim, side="Blue").expected_harm

    best = best_aim(table, kind, point(*firer), side="Blue")
    assert best.expected_harm == harm(best.aim) > 0
    tries = [point(chance.uniform(-2.5, 2.5), chance.uniform(-2.5, 2.5)) for _ in range(40)]
    assert max(map(harm, tries)) <= best.expected_harm + 1e-9


def test_the_best_aim_can_keep_to_enemies_that_are_seen():
    hidden = {name: ("rifleman", right, 0, 0, RED) for name, right in (("A", 0), ("B", 0.6))}
    placed = {"Eyes": ("observer", 0, -20, 0, BLUE), "Seen": ("rifleman", 25, 0, 0, RED), **hidden}
    table = field(placed, building=[block(-3, -16, 3, -15)])
    assert list(best_aim(table, "mortar", BATTERY, side="Blue").caught) == ["A", "B"]
    assert list(best_aim(table, "mortar", BATTERY, side="Blue", seen_only=True).caught) == ["Seen"]
    assert not best_aim(table.remove("Seen"), "mortar", BATTERY, observer="Eyes", seen_only=True).possible
    with pytest.raises(QuestionError, match="seen_only"):
        best_aim(table, "mortar", BATTERY, seen_only="yes")


def test_the_best_aim_asks_whose_guns_they_are_only_when_that_matters():
    table = field({"A": ("rifleman", 0, 0, 0, RED), "B": ("rifleman", 20, 0, 0, BLUE)})
    unsure = best_aim(table, "mortar", BATTERY)
    assert (unsure.possible, unsure.aim) == (False, None)
    assert "Whose guns are they? Units of Red and Blue" in unsure.reason
    assert list(best_aim(table, "mortar", BATTERY, observer="B").caught) == ["A"]
    assert list(best_aim(table, "grenade", point(0, -1.5)).caught) == ["A"]
    assert "Whose guns" in best_aim(table.remove("B"), "mortar", BATTERY, seen_only=True).reason


def test_a_cone_that_falls_short_says_so_and_still_catches_those_on_the_way():
    table = field({"Near": ("rifleman", 0, 9), "Far": ("rifleman", 0, 20)})
    for aim in ("Far", point(0, 20)):
        ruling = template(table, "machine-gun", point(0, 0), aim)
        assert (ruling.possible, list(ruling.caught), ruling.out_of_range) == (True, ["Near"], "Far")
        assert "Far is out of range: 20 in away, and a machine-gun reaches 18 in." in ruling.text
    assert template(table, "machine-gun", point(0, 1.9), "Far").out_of_range is None
    assert template(table, "machine-gun", point(0, 0), point(0, 30)).out_of_range is None


@pytest.mark.parametrize("number", [np.int8, np.uint8, np.int16, np.float16])
def test_narrow_numpy_numbers_are_numbers(number):
    table = field({"A": ("rifleman", 0, 0)}, bridge=[strip("Planks", (-5, 0), (5, 0))])

    def answers(n):
        here, there = (n(60), n(50)), (n(60), n(60))
        burst = template(table, "shell-burst", here, there, (n(55), n(55)), n(1), n(5), calibre=n(105))
        cone = template(table, "machine-gun", {"at": here, "height": n(1)}, there)
        return burst.to_dict(), cone.to_dict(), morale(table, ["A"], headquarters=here).to_dict()

    assert answers(number) == answers(int)

"""Templates, against shapes drawn independently and every roll of the dice."""

import math
import random
from collections import Counter
from itertools import product

import pytest
import shapely
from firing_range import HEADINGS, block, field, point
from shapely import affinity

from crestline import CrestlineError, best_aim, template

DIE = range(1, 7)
AIM, BATTERY = point(0, 0), point(0, -200)
EFFECTS = {
    "rifleman": ("456", ""),
    "cavalry": ("456", ""),
    "sherman": ("", "56"),
    "half-track": ("6", "45"),
    "armoured-car": ("6", "45"),
    "jeep": ("56", "34"),
    "6-pdr": ("56", "34"),
}
CLUB = """extends = "grant"
[templates.kind.rockets]
effect = "burst"
sections = [
  { faces = [1, 2], polygon = [[0, 0], [4, 0], [4, 4], [3, 4], [3, 1], [0, 1]] },
  { faces = [2, 3], rectangle = [2, 2], at = [-2, 0] },
]
[templates.kind.flame]
effect = "burst"
sections = [{ cone = { length = 3, width = 2 } }]
"""


def drawn(kind):
    """The section for each face, fired northwards at the table's middle."""
    if kind == "mortar":
        centres = [(-1.75, 0), (0, -1.75), (1.75, 0), (0, 1.75), (0, 0), (0, 0)]
        return [shapely.Point(point(*centre)).buffer(1, 200) for centre in centres]
    centres = [(0.75, -1.5), (-0.75, -1.5), (0.75, 1.5), (-0.75, 1.5), (0, 0), (0, 0)]
    return [shapely.box(*point(x - 0.75, y - 1.5), *point(x + 0.75, y + 1.5)) for x, y in centres]


def scattered(seed, count, spread=4.0):
    chance = random.Random(seed)
    kinds = ["rifleman"] * 5 + list(EFFECTS)
    return {
        f"U{n}": (
            chance.choice(kinds),
            chance.uniform(-spread, spread),
            chance.uniform(-spread, spread),
            chance.uniform(0, 360),
            {"side": "Blue" if n % 4 == 0 else "Red"},
        )
        for n in range(count)
    }


@pytest.mark.parametrize("contact", ["overlap", "centre", "wholly"])
@pytest.mark.parametrize("kind", ["mortar", "shell-burst"])
def test_faces_and_overlap_agree_with_shapes_drawn_independently(kind, contact):
    table = field(scattered(1, 120, 3.3), 33, settings={"caught_by": contact})
    ruling = template(table, kind, point(0, -200, 33), AIM)
    sections = [affinity.rotate(section, -33, AIM) for section in drawn(kind)]
    assert all(any(s.geometry.symmetric_difference(d).area < 1e-3 for d in sections) for s in ruling.sections)
    assert len(ruling.caught) > 5
    for unit in table.units:
        base = shapely.Point(unit.at).buffer(0.25, 200) if unit.is_round else unit.geometry
        test = {"overlap": base.intersects, "centre": base.centroid.within, "wholly": base.within}[contact]
        faces = tuple(face for face in DIE if test(sections[face - 1]))
        assert (ruling.caught[unit.name].faces if unit.name in ruling.caught else ()) == faces
        if faces:
            share = base.intersection(shapely.union_all(sections)).area / base.area
            assert ruling.caught[unit.name].overlap == pytest.approx(share, abs=1e-4)


@pytest.mark.parametrize("kind", EFFECTS)
def test_odds_equal_a_count_of_every_guns_dice(kind):
    table, (lost, stopped) = field({"It": (kind, 1.1, -1.7, 0, {"side": "Red"})}), EFFECTS[kind]
    ruling = template(table, "shell-burst", BATTERY, AIM, guns=3)
    unit = ruling.caught["It"]
    shells = [(f in unit.faces and str(e) in lost, f in unit.faces and str(e) in stopped) for f, e in product(DIE, DIE)]
    assert (unit.loss_chance, unit.immobilise_chance) == tuple(sum(column) / 36 for column in zip(*shells, strict=True))
    ends = Counter("lost" if a[0] or b[0] or c[0] else a[1] or b[1] or c[1] for a, b, c in product(shells, repeat=3))
    assert unit.salvo_loss_chance == ruling.expected_losses["Red"] == ends["lost"] / 36**3
    assert unit.salvo_immobilise_chance == ruling.expected_immobilised["Red"] == ends[True] / 36**3
    assert ruling.ranging_chance == sum(die >= 5 for die in DIE) / 6


@pytest.mark.parametrize(
    ("kind", "firer", "needs"),
    [
        ("machine-gun", "machine-gun", {6: (3, 4, 5), 12: (4, 5, 6), 18: (5, 6, 7), 18.2: (5, 6, 7)}),
        ("sub-machine-gun", "smg", {2: (3, 4, 5), 4: (4, 5, 6)}),
    ],
)
def test_a_cone_goes_by_band_and_cover(kind, firer, needs):
    covers = [{}, {"wood": [block(-1, -0.5, 1, 1)]}, {"building": [block(-1, -0.5, 1, 1)]}]
    for (distance, dice), number in product(needs.items(), range(3)):
        table = field({"Gun": (firer, 0, -distance), "It": ("rifleman", 0, 0)}, **covers[number])
        caught = template(table, kind, "Gun", "It").caught
        assert {name: unit.loss_chance for name, unit in caught.items()} == {
            "It": sum(die >= dice[number] for die in DIE) / 6
        }


def test_a_cone_has_no_values_against_vehicles_and_misses_the_unseen():
    placed = {"Gun": ("machine-gun", 0, 0), "Jeep": ("jeep", 0, 5), "Hidden": ("rifleman", 0, 12)}
    ruling = template(field(placed, building=[block(-3, 8, 3, 9)]), "Machine gun", point(0, 0), point(0, 100))
    assert (list(ruling.caught), ruling.caught["Jeep"].loss_chance, ruling.masked) == (["Jeep"], None, ("Hidden",))


def test_touching_is_not_caught_and_a_limit_is_within_reach_at_every_heading():
    nick = 0.0001
    for heading, units in HEADINGS:

        def caught(kind, firer, aim, placed, heading=heading, units=units):
            table = field(placed, heading, units)
            ruling = template(table, kind, point(*firer, heading, units), point(*aim, heading, units))
            return {name: unit.band or unit.faces for name, unit in ruling.caught.items()}

        placed = {
            "Side": ("rifleman", 1.75, 1),
            "Nicked": ("rifleman", -1.75 + nick, 1),
            "Seam": ("rifleman", 0.25, -2.5),
            "Corner": ("rifleman", 1.65, 3.2),
            "Hull": ("sherman", 0, 3.68, 90),
        }
        assert caught("shell-burst", (0, -50), (0, 0), placed) == {"Nicked": (4,), "Seam": (1,)}, (heading, units)
        placed = {"Rim": ("rifleman", 3, 0), "Nicked": ("rifleman", 0, 3 - nick), "Hull": ("sherman", -3.43, 0)}
        assert caught("mortar", (0, -9), (0, 0), placed) == {"Nicked": (4,)}, (heading, units)
        placed = {"Rim": ("rifleman", 0.45, 0.6), "In": ("rifleman", 0, 0)}
        assert list(caught("grenade", (0, -2), (0, 0), placed)) == ["In"], (heading, units)
        placed = {"End": ("rifleman", 0.4, 18.25), "Six": ("rifleman", 0, 6), "Past": ("rifleman", 0, 12 + nick)}
        assert caught("machine-gun", (0, 0), (0, 3), placed) == {"Six": "close", "Past": "extreme"}, (heading, units)


def test_a_roll_says_who_is_under_that_section():
    table = field({"Left": ("rifleman", -2, 0), "Between": ("rifleman", 0, -1), "Long": ("rifleman", 0, 2)})
    ruling = template(table, "mortar", BATTERY, AIM, roll=2)
    assert {name: unit.loss_chance for name, unit in ruling.caught.items()} == {"Between": 0.5}
    assert [(s.name, s.units) for s in ruling.sections if s.rolled] == [("short", ("Between",))]
    ruling = template(table, "mortar", BATTERY, AIM, roll=[2, 5, 1])
    assert {name: unit.salvo_loss_chance for name, unit in ruling.caught.items()} == {"Left": 0.5, "Between": 0.75}


def test_friends_under_it_are_a_warning():
    placed = {"Tube": ("mortar", 0, -20, 0, {"side": "Blue"}), **scattered(2, 8, 1)}
    table = field(placed)
    ruling = template(table, "mortar", "Tube", AIM)
    assert (ruling.friends, ruling.warning) == (("U0", "U4"), "Friends are under it: U0 and U4.")
    assert template(table, "mortar", BATTERY, AIM, observer="Tube").friends == ruling.friends
    assert "may be" in template(table, "mortar", BATTERY, AIM).warning
    assert template(field({"Him": ("rifleman", 0, -0.6)}), "grenade", "Him", AIM).friends == ("Him",)


@pytest.mark.parametrize(("start", "easier"), list(product(range(1, 6), ["stronger", "weaker"])))
def test_bridge_damage_equals_a_count_of_two_guns_dice(start, easier):
    bridge = {"name": "Span", "path": [point(1, 2.5), point(9, 2.5)], "width": 1, "class": start}
    table = field({}, bridge=[bridge], settings={"easier_to_damage": easier})
    span = template(table, "shell-burst", BATTERY, AIM, guns=2).bridges["Span"]

    def after(standing, section, test, result):
        harmed = section == 3 and standing < 6 and test > (standing if easier == "stronger" else 6 - standing)
        return min(6, standing + (1 if result <= 3 else 2 if result <= 5 else 6)) if harmed else standing

    shells = list(product(DIE, repeat=3))
    first = [after(start, *dice) for dice in shells]
    ends = Counter(after(standing, *dice) for standing in first for dice in shells)
    assert span.damage_chance == sum(standing != start for standing in first) / 216
    assert span.salvo_damage_chance == (216**2 - ends[start]) / 216**2
    assert list(span.ends_as.values()) == [ends[standing] / 216**2 for standing in range(1, 7)]


def test_only_heavy_guns_that_cover_a_bridge_damage_it():
    table = field({"Six": ("6-pdr", 0, -20)}, bridge=[{"name": "Span", "path": [point(1.5, 0), point(9, 0)]}])
    assert not template(table, "shell-burst", BATTERY, AIM).bridges
    for kind, firer, calibre in [("shell-burst", "Six", None), ("shell-burst", BATTERY, 57), ("mortar", BATTERY, None)]:
        assert template(table, kind, firer, point(3, 0), calibre=calibre).bridges["Span"].damage_chance == 0


def test_the_house_settings_move_the_sections():
    table = field({"It": ("rifleman", 2.8, -0.9)}, settings={"shell_burst_long_side": "across", "mortar_spread": 2.5})
    assert template(table, "shell-burst", BATTERY, AIM).caught["It"].faces == (1,)
    assert template(table, "mortar", BATTERY, AIM).sections[2].geometry.centroid.coords[0] == pytest.approx(
        point(2.5, 0)
    )


def test_a_rule_set_can_define_templates(tmp_path):
    (tmp_path / "club.toml").write_text(CLUB)
    placed = {"Notch": ("rifleman", 2, 2), "Arm": ("rifleman", 3.5, 3), "Both": ("jeep", -0.5, 0.5, 90)}
    table = field(placed, units="cm").with_rules(tmp_path / "club.toml")
    caught = template(table, "rockets", point(0, -50, units="cm"), point(0, 0, units="cm")).caught
    assert {name: unit.faces for name, unit in caught.items()} == {"Arm": (1, 2), "Both": (1, 2, 3)}
    assert template(table, "flame", "Notch", "Arm").caught["Arm"].loss_chance == 0.5


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("rectangle = [2, 2]", "rectangle = [2, 2], circle = 1", "exactly one"),
        ("[4, 0], [4, 4]", "[4, 4], [4, 0]", "crosses itself"),
        ("[2, 3]", "[2, 7]", "faces"),
        ('"burst"', '"blast"', "no effect 'blast'"),
    ],
)
def test_a_faulty_template_is_refused(tmp_path, old, new, words):
    (tmp_path / "club.toml").write_text(CLUB.replace(old, new))
    with pytest.raises(CrestlineError, match=words):
        template(field({}).with_rules(tmp_path / "club.toml"), "rockets", BATTERY, AIM)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("mortar", "Him", AIM), "Him has no mortar"),
        (("shell-burst", "Him", AIM), "Him has no gun"),
        (("grenade", "Him", point(0, -7.99)), "too far: 2.01 in"),
        (("shell-burst", BATTERY, AIM, "Him"), "Barn"),
    ],
)
def test_what_cannot_be_fired_has_a_reason_and_catches_nobody(arguments, words):
    table = field({"Him": ("rifleman", 0, -10), "It": ("rifleman", 0, 0)}, building=[block(-3, -6, 3, -5, name="Barn")])
    ruling = template(table, *arguments)
    assert words in ruling.reason
    assert (ruling.possible, ruling.caught, ruling.expected_losses) == (False, {}, {})


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"kind": "morter"}, "Did you mean 'mortar'"),
        ({"kind": None}, "no template"),
        ({"aim": "Tube"}, "on the firer"),
        ({"aim": point(0.1, -10)}, "on the firer"),
        ({"firer": AIM}, "on the firer"),
        ({"aim": (-1, 5)}, "off the table"),
        ({"aim": (math.inf, 5)}, "aim"),
        ({"firer": (math.nan, 5)}, "firer"),
        ({"firer": (10**400, 5)}, "firer"),
        ({"aim": {"at": AIM}}, "aim"),
        ({"guns": 0}, "guns"),
        ({"guns": 1.5}, "guns"),
        ({"guns": True}, "guns"),
        ({"roll": 7}, "roll"),
        ({"roll": []}, "roll"),
        ({"roll": 3, "guns": 2}, "one die for each gun"),
        ({"kind": "grenade", "roll": 3}, "no die"),
        ({"kind": "machine-gun", "observer": "Tube"}, "observer"),
        ({"side": "Mauve"}, "side"),
        ({"calibre": 81}, "calibre"),
    ],
)
def test_bad_input_is_refused(changes, words):
    with pytest.raises(CrestlineError, match=words):
        template(field({"Tube": ("mortar", 0, -10)}), **{"kind": "mortar", "firer": "Tube", "aim": AIM} | changes)


@pytest.mark.parametrize("contact", ["overlap", "centre", "wholly"])
@pytest.mark.parametrize(
    ("kind", "firer"), [("shell-burst", (9, -200)), ("mortar", (0, -7)), ("grenade", (0, 0)), ("machine-gun", (0, -15))]
)
def test_no_aim_beats_the_best_aim(kind, firer, contact):
    table, chance = field(scattered(3, 9, 2.5), settings={"caught_by": contact}), random.Random(4)

    def harm(aim):
        return template(table, kind, point(*firer), aim, side="Blue").expected_harm

    best = best_aim(table, kind, point(*firer), side="Blue")
    assert best.possible
    assert best.expected_harm == harm(best.aim) > 0
    tries = [point(chance.uniform(-2.5, 2.5), chance.uniform(-2.5, 2.5)) for _ in range(20)]
    assert max(map(harm, tries + [unit.at for unit in table.units])) <= best.expected_harm + 1e-9


def test_the_best_aim_finds_a_narrow_chance_of_two():
    table = field({"Him": ("rifleman", 0, -1.7), "A": ("rifleman", -0.743, 0.013), "B": ("rifleman", 0.743, 0.013)})
    assert list(best_aim(table, "grenade", "Him").caught) == ["A", "B"]


def test_the_best_aim_is_one_the_observer_sees():
    placed = {"Eyes": ("observer", 0, -20), "Seen": ("rifleman", 25, 0), **dict.fromkeys("ABC", ("rifleman", 0, 0))}
    table = field(placed, building=[block(-3, -16, 3, -15)])
    assert list(best_aim(table, "mortar", BATTERY).caught) == ["A", "B", "C"]
    assert list(best_aim(table, "mortar", BATTERY, observer="Eyes").caught) == ["Seen"]
    nowhere = best_aim(table.remove("Seen"), "mortar", BATTERY, observer="Eyes")
    assert (nowhere.possible, nowhere.aim) == (False, None)

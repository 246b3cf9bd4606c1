"""Laws that rulings under a policy keep, in the bundled town, and what the rulings say."""

import itertools
import json

import numpy as np
import pytest
import shapely
from sight_tables import box, table, unit

import crestline
from crestline.rules.policies import nudging
from crestline.rules.policies.encounters import Hearing
from crestline.rules.policies.lineup import lineup_of
from crestline.rules.policies.steadiness import is_steady

GAMES = ["40k-10", "40k-11", "kill-team", "one-page-rules"]
RUIN = {"name": "Mill", "outline": box(20, 19, 32, 25), "tags": ["ruin"]}


@pytest.fixture(scope="module")
def town():
    return crestline.load("ruined-town")


@pytest.mark.parametrize("rules", GAMES)
def test_matrix_squads_and_single_rulings_agree(town, rules):
    town = town.with_rules(rules)
    grid, squads = crestline.matrix(town, ["Cedar"], ["Rook"]), crestline.sight(town, "Cedar", "Rook")
    assert grid.visible.shape == (3, 10)
    assert squads.visible == grid.visible.any()
    for place, pair in zip(np.ndindex(3, 10), squads.pairs, strict=True):
        single = crestline.sight(town, pair.observer, pair.target)
        verdict = single.visible, single.fully_visible, single.distance, single.effects
        assert verdict == (pair.visible, pair.fully_visible, pair.distance, pair.effects)
        effects = {name: values[place] for name, values in grid.effects.items()}
        assert verdict == (grid.visible[place], grid.fully_visible[place], grid.distance[place], effects)
        assert (single.exposure, single.cover) == (grid.exposure[place], grid.cover[place])


@pytest.mark.parametrize("rules", GAMES)
def test_a_verdict_that_is_proved_steady_survives_every_nudge(town, rules, monkeypatch):
    table = town.with_rules(rules).with_settings(tolerance=0.4)
    lineup = lineup_of(table)
    pairs = Hearing(lineup).heard(list(itertools.permutations(lineup.models, 2))[::19])
    steady = [pair for pair in pairs if is_steady(pair, lineup.length(0.4))]
    assert len(steady) > 10
    monkeypatch.setattr(nudging, "is_steady", lambda *_: False)
    assert not any(map(nudging.is_close_call, steady))


def test_the_line_proves_the_ruling():
    ends = [unit("A", "infantry", (10, 24.4)), unit("B", "infantry", (40, 24.4))]
    ruling = crestline.sight(table(rules="40k-10", area=[RUIN], unit=ends), "A", "B")
    assert not shapely.LineString(ruling.line).intersects(shapely.Polygon(RUIN["outline"]))
    for (x, y, z), end in zip(ruling.line, ends, strict=True):
        assert np.hypot(x - end["at"][0], y - end["at"][1]) <= 16.001 / 25.4
        assert 0 <= z <= 1.5
    assert ruling.close_call


def test_a_ruling_says_what_was_waived_what_was_not_and_the_step():
    mill = table(rules="40k-10", area=[RUIN], unit=[unit("A", "infantry", (20, 22)), unit("B", "infantry", (40, 22))])
    assert "Mill does not block the line, as A is within it." in crestline.sight(mill, "B", "A").text
    ruling = crestline.sight(mill, "A", "B", suggest=True)
    assert "A is only partly within it: its base sticks out by 0.63 in." in ruling.text
    assert ruling.rule.startswith("A ruin area stops every line")
    assert ruling.step == pytest.approx((20.68, 22), abs=0.05)
    assert crestline.sight(mill.change("A", at=ruling.step), "A", "B").visible


def test_the_shooter_picks_a_point_of_its_rim_that_sees_round_the_wall():
    wall = {"path": [[13.8, 0], [13.8, 10.45]], "height": 1, "tags": ["light"]}
    ends = [unit("A", "infantry", (5, 11)), unit("B", "infantry", (15, 11), tags=["conceal"])]
    yard = table(rules="kill-team", wall=[wall], unit=ends)
    ruling = crestline.sight(yard, "A", "B")
    x, y = ruling.picked_point
    assert np.hypot(x - 5, y - 11) == pytest.approx(16 / 25.4, abs=0.001)
    assert y > 11
    assert "A picks the north" in ruling.text
    centred = crestline.sight(yard.with_settings(shooter_picks="centre"), "A", "B")
    assert (centred.picked_point, centred.effects["valid_target"]) == ((5, 11), False)


def test_a_model_and_its_own_squad(town):
    assert len(crestline.sight(town, "Ash 1", "ash").pairs) == 9
    with pytest.raises(crestline.QuestionError, match="Ash is both observer and target"):
        crestline.sight(town, "Ash", "ash")
    with pytest.raises(crestline.QuestionError, match="Did you mean 'Rook'"):
        crestline.sight(town, "Ash", "Rok")


def test_a_question_with_no_values_says_so(town):
    with pytest.raises(crestline.RulesError, match=r"no \[fire\] section"):
        crestline.shot(town, "Ox", "Heron")
    with pytest.raises(crestline.RulesError, match="no rule of coherency"):
        crestline.coherency(town.with_rules("kill-team"), "Ash")
    with pytest.raises(crestline.RulesError, match="does not see that way"):
        crestline.hull_down(town, "Ox", "Heron")


def test_the_commands(run):
    assert json.loads(run("coherency", "ruined-town", "Ash 3", "--json"))["squad"] == "Ash"
    printed = run("matrix", "ruined-town", "--observers", "Cedar", "--targets", "Rook", "--csv", "-").splitlines()
    assert printed[0].endswith("fully_visible,distance,effects.cover,effects.plunging_fire")
    assert len(printed) == 31


def test_a_move_is_watched_under_the_policy():
    ends = [unit("A", "infantry", (10, 22), side="Blue"), unit("B", "infantry", (40, 22), side="Red")]
    mill = table(rules="40k-10", area=[RUIN], unit=ends)
    (first,) = crestline.move(mill, "A", [(10, 34)]).seen_by
    x, y = first.at
    assert crestline.sight(mill.change("A", at=(x, y + 0.02)), "B", "A").visible
    assert not crestline.sight(mill.change("A", at=(x, y - 0.02)), "B", "A").visible

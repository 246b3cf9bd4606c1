"""`crestline new`, `check` and `rules`."""

import json
from pathlib import Path

import pytest

import crestline


@pytest.mark.parametrize("words", [(), ("--units", "MM"), ("--size", "1ft,1ft"), ("--size", "300x90", "--units", "cm")])
def test_the_starter_is_valid_at_any_size(run, words):
    run("new", *words)
    summary = run("check", "table.toml")
    assert "1 hill, 1 wood, 1 building" in summary
    assert "US: Able (sherman)" in summary
    assert "Note" not in summary


def test_the_starters_commented_keys_work(run):
    run("new", "t.toml")
    Path("t.toml").write_text(Path("t.toml").read_text().replace("# settings", "settings").replace("# crest", "crest"))
    table = crestline.load("t.toml")
    assert (table.rules.settings["wood_depth"], table.feature("Hill 60").summit) == (3, None)


def test_new_replaces_nothing_without_force(run):
    Path("t.json").write_text("mine")
    assert "--force" in run("new", "t.json", status=2)
    assert Path("t.json").read_text() == "mine"
    run("new", "-o", "t.json", "--force")
    assert json.loads(run("check", "t.json", "--json"))["units"] == ["Able", "Anton"]


def test_check_gives_one_message_for_a_fault(run):
    Path("t.toml").write_text("format = 1\nsize = [9, 9]\n[[unit]]\nat = [10, 1]")
    assert run("check", "t.toml", status=2).startswith("Error: t.toml, line 4: unit 1, at: (10, 1) is off the table.")


def test_check_notes_likely_slips(run):
    Path("t.toml").write_text("format = 1\nsize = [9, 9]\nwall = [{ path = [[20, 1], [30, 1]] }]")
    assert "Note: wholly off the table: wall 1." in run("check", "t.toml")
    plateau = "hill = [{ contours = [[[1, 1], [8, 1], [4, 8]]], crest = false }]"
    Path("t.toml").write_text(f"format = 1\nsize = [9, 9]\n{plateau}")
    assert "Note" not in run("check", "t.toml")
    assert "Note: no height at all: hill 1." in run("check", "t.toml", "--set", "hill_profile=sloped")


def test_check_lists_squads_and_notes_overlaps(run):
    units = 'unit = [{ name = "A", at = [1, 1], squad = "First" }, { name = "B", at = [1.2, 1], squad = "First" }]'
    Path("t.toml").write_text(f"format = 1\nsize = [9, 9]\n{units}")
    assert run("check", "t.toml").endswith("Squads: First (2 models)\nNote: A overlaps B.\n")


def test_check_notes_a_figure_astride_a_building(run):
    house = 'building = [{ name = "Inn", outline = [[2, 2], [6, 2], [6, 6], [2, 6]] }]'
    units = 'unit = [{ name = "A", at = [2.1, 4] }, { name = "B", at = [4, 4] }, { name = "C", at = [6, 3], z = 2 }]'
    Path("t.toml").write_text(f"format = 1\nsize = [9, 9]\n{house}\n{units}")
    assert run("check", "t.toml").endswith("\nNote: A is partly in Inn. A figure is inside if its centre is.\n")


def test_check_mentions_tags_that_the_rule_set_does_not_use(run):
    area = 'area = [{ outline = [[0, 0], [5, 0], [5, 5]], tags = ["Ruin", "crator"] }]'
    Path("t.toml").write_text(f"format = 1\nsize = [9, 9]\n{area}")
    assert "uses no tags, so these change nothing: 'Ruin' and 'crator'." in run("check", "t.toml")
    notes = json.loads(run("check", "t.toml", "--rules", "40k-10", "--json"))["notes"]
    assert notes == ["40k-10 does not use the tag 'crator'. Did you mean 'crater'?"]


def test_crossings_are_told_and_given_as_json(run):
    Path("t.toml").write_text("format = 1\nsize = [9, 9]\nwall = [{ path = [[5, 0], [5, 9]] }]")
    assert run("crossings", "t.toml", "1,1,0.2", "8,1,0.2") == "The line goes through wall 1 from 3.9 in to 4.1 in.\n"
    assert json.loads(run("crossings", "t.toml", "1,1,2", "8,1,2", "--json"))["crossings"][0]["through"] is False


def test_a_rule_set_is_listed_copied_and_used(run):
    assert "Charles Grant" in run("rules")
    run("rules", "Grant", "-o", "club.toml")
    assert Path("club.toml").read_text() == run("rules", "grant")
    assert "Rules: club, with wood_depth = 1" in run(
        "check", "abbey-ridge", "--rules", "club.toml", "--set", "wood_depth=1"
    )
    assert "--force" in run("rules", "grant", "-o", "club.toml", status=2)
    assert "Did you mean 'sheil'" in run("rules", "shiel", status=2)

"""`dead_ground` and `hull_down` against a zone, or a list of enemies."""

import json

import numpy as np
import pytest
import shapely
from typer.testing import CliRunner

import crestline
from crestline.cli.app import build_app
from crestline.viewer.sheets.command_line import command_words

RIDGE = {
    "format": 1,
    "size": [40, 20],
    "building": [{"outline": [[18, 6], [20, 6], [20, 14], [18, 14]], "height": 4}],
    "wall": [{"path": [[24, 0], [24, 20]], "height": 0.95}],
    "zone": [
        {"name": "West", "side": "Red", "outline": [[-2, 0], [4, 0], [4, 20], [-2, 20]]},
        {"side": "Blue", "outline": [[36, 0], [40, 0], [40, 20], [36, 20]]},
    ],
    "unit": [
        {"name": "North", "side": "Red", "at": [2, 18]},
        {"name": "South", "side": "Red", "at": [2, 2]},
        {"name": "Tank", "side": "Green", "type": "sherman", "at": [34, 10]},
    ],
}


@pytest.fixture(scope="module")
def table():
    return crestline.load(RIDGE)


def test_a_list_is_seen_by_each_of_its_entries_once(table):
    listed = crestline.dead_ground(table, ["North", (30, 5, 2), "north"], cell=0.5)
    views = [crestline.viewshed(table, each, cell=0.5).visible for each in ("North", (30, 5, 2))]
    assert (listed.seen_by == sum(views)).all()
    assert listed.side == "North and the point (30, 5, 2)"


def test_a_side_means_its_units_unless_its_zone_is_asked_for(table):
    assert crestline.dead_ground(table, "Red", cell=2).observers == ("North", "South")
    by_side, by_name = (crestline.dead_ground(table, each, cell=2) for each in ({"zone": "red"}, "West"))
    assert by_side.eyes == by_name.eyes
    assert (by_side.side, by_name.side) == ("the Red zone", "West")


def test_zones_that_mirror_each_other_on_the_table_are_manned_alike(table):
    west, east = (np.array(crestline.dead_ground(table, each, cell=2).eyes) for each in ("West", "Blue"))
    assert len(west) > 20
    assert {(round(40 - x, 4), y) for x, y, _ in west.tolist()} == {(round(x, 4), y) for x, y, _ in east.tolist()}


def test_a_zone_leaves_dead_only_what_is_hidden_from_both_its_ends(table):
    """The lines from the lookouts at (3.75, 0.25) and (3.75, 19.75) meet behind the building."""
    dead = crestline.dead_ground(table, "West", target_height=2, cell=2).polygon
    meeting = 20 + 4 * (20 - 3.75) / (6 - 0.25)
    expected = shapely.Polygon([(18, 6), (20, 6), (meeting, 10), (20, 14), (18, 14)])
    assert (dead ^ expected).area < 1e-5


def test_one_enemy_that_sees_the_hull_spoils_a_place(table):
    from_the_west = crestline.hull_down(table, "Tank", "Red", cell=1)
    flanked = crestline.hull_down(table, "Tank", ["Red", (39, 1)], cell=1)
    assert from_the_west.enemies == ("North", "South")
    assert from_the_west.hull_down[:, 26:].any()
    assert not flanked.hull_down[:, 24:].any()


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ([], "the list is empty"),
        ("Wets", "Did you mean 'West'"),
        ({"zone": "Green"}, "no zone has the name or the side 'Green'"),
        (["North", (99, 1)], r"side\[1\]"),
        (["North", None], r"side\[1\]"),
        (7, "not a place"),
    ],
)
def test_bad_watchers_are_refused(table, given, words):
    with pytest.raises(crestline.QuestionError, match=words):
        crestline.dead_ground(table, given)


def test_a_page_gives_the_command_that_asks_again(table):
    result = crestline.hull_down(table, "Tank", [{"zone": "Red"}, "North", (3, 10)], cell=4)
    assert command_words(result)[:4] == ["Tank", "zone:Red", "North", "3,10"]


def test_the_commands_take_a_zone_and_a_list(table, tmp_path):
    file = tmp_path / "ridge.toml"
    table.save(file)

    def run(command, *arguments):
        result = CliRunner().invoke(build_app(), [command, str(file), *arguments, "--cell", "2", "--json"])
        return json.loads(result.stdout)

    assert run("dead-ground", "zone:Red")["side"] == "the Red zone"
    assert run("hull-down", "Tank", "North", "3,10")["enemies"] == ["North", "the rifleman at (3, 10)"]

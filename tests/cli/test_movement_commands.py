"""The commands, and the pictures that they draw."""

import json
import shlex

import pytest
from typer.testing import CliRunner

import crestline
from crestline.cli.app import build_app
from crestline.viewer.overlays.marks import Area, Pin, marks_of
from crestline.viewer.sheets.command_line import repeat_command


@pytest.fixture(scope="module")
def table():
    return crestline.load("abbey-ridge")


def answer(words):
    run = CliRunner().invoke(build_app(words[0]), [*words, "--json"])
    assert run.exit_code == 0, run.output
    return json.loads(run.stdout)


@pytest.mark.parametrize(
    ("question", "arguments", "options"),
    [
        ("move", ("Baker", [(54, 38), (66, 38)]), {}),
        ("move", ("Baker", [(70, 31)]), {"sightings": False}),
        ("route", ("Baker", "Bruno"), {"weak_bridges": True, "sightings": True}),
        ("route", ("Baker", (98, 17)), {}),
        ("reach", ("Baker", 1.5), {}),
    ],
)
def test_the_command_on_a_sheet_gives_the_same_answer(table, question, arguments, options):
    result = getattr(crestline, question)(table, *arguments, **options)
    assert answer(shlex.split(repeat_command(result))[1:]) == json.loads(json.dumps(result.to_dict()))


def test_moves_may_follow_the_unit():
    assert len(answer(["reach", "abbey-ridge", "Rifles", "2"])["rings"]) == 2


def test_the_same_commands_serve_a_hex_board():
    unit = crestline.load("farmland").units[0].name
    assert answer(["reach", "farmland", unit])["text"] == crestline.reach(crestline.load("farmland"), unit).text


def test_a_reach_is_drawn_with_a_ring_for_each_move(table, tmp_path):
    result = crestline.reach(table, "Baker", 3)
    assert [mark.geometry for mark in marks_of(result) if isinstance(mark, Area)] == list(result.rings[::-1])
    crestline.picture(result, tmp_path / "reach.svg")
    assert "Where Baker can get to in 3 moves" in (tmp_path / "reach.svg").read_text()


def test_a_blocked_path_is_drawn_up_to_its_barrier(table, tmp_path):
    result = crestline.move(table, "Duck", [(58, 24), (66, 27), (90, 24)])
    assert Pin(result.barrier.at, "blocked", "Monks' Wood") in marks_of(result)
    crestline.picture(result, tmp_path / "move.svg")
    assert "Duck cannot go that way" in (tmp_path / "move.svg").read_text()


def test_a_squad_is_sent_upstairs_drawn_and_saved(tmp_path):
    file = tmp_path / "town.toml"
    crestline.load("ruined-town").save(file)
    way = answer(["route", str(file), "Cedar", "20.5,10,3", "--apply", "--picture", str(tmp_path / "way.png")])
    saved = crestline.load(file)
    assert [saved.unit(model["unit"]).z for model in way["models"]] == [model["heights"][0] for model in way["models"]]
    assert {model["heights"][-1] for model in way["models"]} == {3}


def test_a_reach_is_drawn_at_the_height_of_each_floor():
    region = crestline.reach(crestline.load("ruined-town"), "Tern 5", 2)
    assert {mark.z for mark in marks_of(region) if isinstance(mark, Area)} == {None, 3, 6}

"""`--apply`, `place`, `turn` and `remove`."""

import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

import crestline
from crestline.cli.app import build_app

GAME = """# Tuesday's game
format = 1
size = ["6ft", "4ft"]

[[building]]
name = "Inn"
outline = { centre = [40, 40], size = [6, 4] }

[[unit]]
name = "Able"
type = "sherman"
at = [10, 10]  # by the gate

[[unit]]
name = "Sniper"
at = [40, 40]
z = 2
paid = 0.5
"""
BOARD = """format = 1
board = { rows = 6, columns = 8, hexes = { gully = ["C2"] } }

[[unit]]  # the lorry
name = "U"
at = "C2"
movement = 4
mobility = "truck"
"""


@pytest.fixture(autouse=True)
def files(run):
    Path("game.toml").write_text(GAME)
    Path("board.toml").write_text(BOARD)


def unit(name):
    return crestline.load("game.toml").unit(name)


@pytest.mark.parametrize("command", ["move", "route"])
def test_apply_saves_the_first_move_with_the_comments_and_without_the_overrides(run, command):
    said = run(command, "game.toml", "able", "60,10", "--apply", "--set", "wood_depth=3", "--rules", "sheil")
    assert "Able is now at (16, 10), facing 90°. Saved game.toml." in said
    assert Path("game.toml").read_text() == GAME.replace(
        "[10, 10]  # by the gate\n", "[16, 10]  # by the gate\nfacing = 90\n"
    )


def test_apply_leaves_json_alone_on_the_output():
    done = CliRunner().invoke(build_app("move"), ["move", "game.toml", "Able", "60,10", "--apply", "--json"])
    assert tuple(json.loads(done.stdout)["stop"]) == unit("Able").at


@pytest.mark.parametrize(
    ("words", "remedy"),
    [
        (("move", "game.toml", "Able", "40,40", "--apply"), "cannot be made"),
        (("place", "game.toml", "Able", "100,10"), "off the table"),
        (("place", "game.toml", "Able", "C3"), "Write it as 12,30"),
        (("place", "game.toml", "Able", "1,1", "--type", "jeep"), "two units are called"),
        (("turn", "game.toml", "Able", "sideways"), "compass point"),
        (("turn", "game.toml", "Able", "--towards", "Able"), "somewhere else"),
        (("turn", "game.toml", "Able"), "either a facing or --towards"),
        (("remove", "game.toml", "Able", "Inn"), "no unit is called 'Inn'"),
    ],
)
def test_what_cannot_be_done_leaves_the_file_as_it_was(run, words, remedy):
    assert remedy in run(*words, status=2)
    assert Path("game.toml").read_text() == GAME


def test_a_bundled_example_is_refused_with_a_remedy_that_works(run):
    refusal = run("move", "abbey-ridge", "Baker", "54,38", "--apply", status=2)
    run(*refusal.partition("copy: crestline ")[2].split())
    assert "Removed Baker." in run("remove", "abbey-ridge.toml", "Baker")


def test_place_clears_the_height_and_the_time_paid_and_turn_keeps_them(run):
    run("turn", "game.toml", "Sniper", "--towards", "Able")
    assert (unit("Sniper").facing, unit("Sniper").z, unit("Sniper").paid) == (225, 2, 0.5)
    run("place", "game.toml", "Sniper", "2ft,5", "--facing", "W")
    assert (unit("Sniper").at, unit("Sniper").facing, unit("Sniper").z, unit("Sniper").paid) == ((24, 5), 270, 0, 0)
    assert "2 in above the table top" in run("place", "game.toml", "Sniper", "41,40,2")


def test_units_come_on_and_go_off(run):
    run("place", "game.toml", "Dog", "2,30", "--type", "jeep", "--side", "US")
    run("remove", "game.toml", "Sniper", "able")
    assert [(each.name, each.type, each.side) for each in crestline.load("game.toml").units] == [("Dog", "jeep", "US")]
    assert Path("game.toml").read_text().startswith("# Tuesday's game")


def test_a_turn_on_a_board(run):
    assert "U is now in C2. It has paid 1 move" in run("route", "board.toml", "U", "C3", "--apply")
    assert "paid 2 moves" in run("move", "board.toml", "U", "C3", "--apply")
    assert "U is now in C3. Saved" in run("move", "board.toml", "U", "C3", "--apply")
    run("place", "board.toml", "U", "c2")
    assert Path("board.toml").read_text() == BOARD
    assert "U now faces 90°" in run("turn", "board.toml", "U", "E")
    run("remove", "board.toml", "U")
    assert crestline.load("board.toml").counters == ()


def test_a_squad_takes_a_morale_check_and_is_removed(run):
    for name, at in (("One", "20,20"), ("Two", "21,20")):
        run("place", "game.toml", name, at, "--type", "rifleman", "--squad", "First")
    assert json.loads(run("morale", "game.toml", "First", "--json"))["units"] == ["One", "Two"]
    assert run("remove", "game.toml", "First").startswith("Removed One and Two.")

"""A save keeps each comment and spelling with its own feature and corner."""

from pathlib import Path

import pytest

import crestline

FILE = Path(__file__).with_name("commented.toml")
TEXT = FILE.read_text()
COPSE = "# The small copse\n[[Woods]]\noutline = [[44, 4], [54, 4], [54, 14], [44, 14]]  # copse\n"
FOREST = "[[50, 26], [68, 26], [68, 44], [50, 44]]"
SOUTH_EAST = '    ["3ft", 10],   # SE\n'


@pytest.fixture
def saved(tmp_path):
    def text_of(table):
        table.save(tmp_path / "saved.toml")
        assert crestline.load(tmp_path / "saved.toml") == table
        return (tmp_path / "saved.toml").read_text()

    return text_of


@pytest.mark.parametrize(
    "outline", [[[50, 26], [69, 25], [68, 44], [50, 44]], [[40, 2], [58, 2], [58, 20], [40, 20]]], ids=["bent", "slid"]
)
def test_a_changed_wood_keeps_its_comments_when_the_one_before_it_goes(saved, outline):
    table = crestline.load(FILE).remove("wood 1").change("wood 1", outline=outline)
    assert saved(table) == TEXT.replace(COPSE, "").replace(FOREST, str(outline))


@pytest.mark.parametrize(
    ("corners", "lines"),
    [
        ([[20, 8], [36, 10]], f"    [20, 8],\n{SOUTH_EAST}"),
        ([[20, 8], [36, 11]], '    [20, 8],\n    ["3ft", 11],   # SE\n'),
        ([[36, 10], [38, 20]], f"{SOUTH_EAST}    [38, 20],\n"),
    ],
)
def test_corners_keep_their_comments_and_spellings_when_one_is_added(saved, corners, lines):
    table = crestline.load(FILE)
    contours = table.to_dict()["hill"][0]["contours"]
    contours[0][1:2] = corners
    assert saved(table.change("Hill 60", contours=contours)) == TEXT.replace(SOUTH_EAST, lines)


def test_a_new_unit_does_not_inherit_from_one_that_has_gone(saved):
    table = crestline.load(FILE).remove("Anton").add("unit", name="Bruno", type="mk-iv", side="German", at=[4, 40])
    assert "borrowed" not in saved(table)


@pytest.mark.parametrize(
    ("typed", "path", "written"),
    [
        ('[["1ft", 1], [5, 5], [9, 9]]', [[12, 1], [5, 5]], '[["1ft", 1], [5, 5]]'),
        ('[["1ft", 1], [5, 5]]', [[0, 0], [12, 1], [7, 7], [5, 5]], '[[0, 0], ["1ft", 1], [7, 7], [5, 5]]'),
        ("[\n [1, 1], # a\n [5, 5] # b\n]", [[1, 1], [5, 5], [9, 9]], "[\n [1, 1], # a\n [5, 5], # b\n [9, 9],\n]"),
        ("[\n # a\n [1, 1],\n # b\n [5, 5],\n [9, 9],\n]", [[5, 5], [9, 9]], "[\n # b\n [5, 5],\n [9, 9],\n]"),
        ("[[1, 1], [3, 3], # a\n [5, 5]]", [[1, 1], [5, 5]], "[[1, 1], # a\n [5, 5]]"),
    ],
)
def test_a_list_keeps_its_layout_as_points_come_and_go(saved, tmp_path, typed, path, written):
    head = "format = 1\nsize = [20, 20]\n[[road]]\npath = "
    (tmp_path / "road.toml").write_text(f"{head}{typed}\n")
    assert saved(crestline.load(tmp_path / "road.toml").change("road 1", path=path)) == f"{head}{written}\n"

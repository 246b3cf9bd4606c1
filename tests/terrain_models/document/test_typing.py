"""A file gives the same table however it was typed or saved, or a message with the line and the cause."""

import codecs
import json
import unicodedata

import numpy as np
import pytest
import shapely

import crestline
from crestline.terrain_models.errors import FileError, QuestionError

CLEAN = """\
format = 1
name = "Crête d'Élan 高地"
units = "in"
size = [72, 48]
rules = "grant"
settings = { wood_depth = 3, crest = "off" }

[[hill]]
name = "Knoll"
contours = [
  [[10, 10], [40, 10], [40, 34], [10, 34]],
  { centre = [25, 22], size = [16, 10], shape = "oval" },
]

[[wood]]
outline = [[50, 10], [70, 10], [70, 30], [50, 30]]
height = 3.5

[[bridge]]
path = [[5, 40], [9, 40]]
class = 2

[[unit]]
name = "Zoë"
type = "mk-iv"
side = "Red"
at = [20, 5]
facing = 45

[[unit]]
name = "Anton"
type = "scout"
side = "Red"
at = [30, 5]

[unit_type.scout]
extends = "armoured-car"
defence = 9
"""


@pytest.fixture
def opened(tmp_path):
    def open_(content, name="t.toml"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return crestline.load(tmp_path / name)

    return open_


def retyped(old, new):
    assert old in CLEAN
    return CLEAN.replace(old, new, 1)


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_any_unicode_encoding_and_line_end(opened, encoding, ending):
    clean = opened(CLEAN)
    assert opened(CLEAN.replace("\n", ending).encode(encoding)) == clean
    as_json = json.dumps(clean.to_dict(), indent=1, ensure_ascii=False)
    assert opened(as_json.replace("\n", ending).encode(encoding), "t.json") == clean


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("[[wood]]", "[[woods]]"),
        ("[[wood]]", "[Wood]"),
        ("format = 1", 'Format = "1"'),
        ('units = "in"', 'Units = "Inches"'),
        ('units = "in"', 'unit_ = "IN"'),
        ('"grant"', '"GRANT"'),
        ('"mk-iv"', '"Mk IV"'),
        ('"mk-iv"', '"MK. IV"'),
        ("centre", "center"),
        ("defence", "Defense"),
        ('"oval"', '"Oval"'),
        ("wood_depth = 3", 'Wood-Depth = "76.2mm"'),
        ('"off"', "false"),
        ("[72, 48]", '["6ft", "4\'"]'),
        ("[72, 48]", '["5\' 12\\"", "121.92 CM"]'),
        ("[72, 48]", '[72.0, "1.2192m"]'),
        ("3.5", "'3 1/2\"'"),
        ("3.5", '"3½”"'),
        ("3.5", '"3-1/2 in."'),
        ("3.5", '"3.5"'),
        ("3.5", "\u00a03.5"),
        ("[50, 10]", '["127cm", "10in"]'),
        ("facing = 45", 'facing = "NE"'),
        ("facing = 45", 'facing = "north-east"'),
        ("facing = 45", 'facing = "45°"'),
        ("class = 2", "bridge_class = 2.0"),
        ('side = "Red"\nat = [30', 'side = "red"\nat = [30'),
        ('side = "Red"\nat = [30', 'side = "Red."\nat = [30'),
        ("[unit_type.scout]", "[Unit-Types.scout]"),
    ],
)
def test_other_spellings_give_the_same_document(opened, old, new):
    assert opened(retyped(old, new)).to_dict() == opened(CLEAN).to_dict()


def test_units_may_name_the_troops(opened):
    text = CLEAN.replace('units = "in"\n', "")
    assert opened(text.replace("[[unit]]", "[[units]]")) == opened(text)


@pytest.mark.parametrize(
    "ring",
    [
        "[[50, 10], [70, 10], [70, 30], [50, 30], [50, 10]]",
        "[[50, 30], [70, 30], [70, 10], [50, 10]]",
        "[[50, 10], [50, 10], [70, 10], [70, 30], [70, 30], [50, 30], [50, 10], [50, 10]]",
        "{ center = [60, 20], size = [20, 20] }",
        "{ outer = [[50, 10], [70, 10], [70, 30], [50, 30]] }",
    ],
)
def test_rings_in_any_form(opened, ring):
    table = opened(retyped("[[50, 10], [70, 10], [70, 30], [50, 30]]", ring))
    assert table.feature("wood 1").geometry.equals(shapely.box(50, 10, 70, 30))


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("3.5", "3,5", 17, "decimal comma"),
        ("3.5", '"3,5"', 17, "wood 1, height: '3,5' has a comma"),
        ("[20, 5]", "[20,5, 5]", 27, "unit 'Zoë', at: .*decimal comma"),
        ('"Knoll"', "“Knoll”", 9, "curly quotes"),
        ("3.5", "6ft", 17, "needs quotes"),
        ("3.5", '3 1/2"', 17, "needs quotes"),
        ("3.5", '"3 1/2""', 17, "needs quotes"),
        ("3.5", ".5", 17, "0.5"),
        ("3.5", "\u200b3.5", 17, "zero width space"),
        ("format = 1", "```toml", 1, "fence"),
        ("class = 2", 'rules = "sheil"', 21, "top of the file"),
        ("[20, 5]", '"C3"', 27, "hex"),
        ("facing = 45", "facing = NE", 28, "needs quotes"),
        ("facing = 45", "facing = −45", 28, "minus"),
        ("facing = 45", 'facing = "up"', 28, "compass point"),
        ('"grant"', '"C:\\rules\\x.toml"', 5, "backslash"),
        ("3.5", "nan", 17, "wood 1, height: NaN"),
        ("[70, 30]", "[70, inf]", 16, "wood 1, outline, point 3: .*finite"),
        ("3.5", "true", 17, "true is not a number"),
        ("3.5", '"tall"', 17, "'tall' cannot be read"),
        ("3.5", '"3 cubits"', 17, "unknown unit"),
        ("3.5", '"1/0"', 17, "cannot be read"),
        ("3.5", "0", 17, "more than 0"),
        ("3.5", "1e-9", 17, "more than 0"),
        ("3.5", "2024-01-02", 17, "a date is not a number"),
        ("height", "hieght", 17, "wood 1, hieght: .*Did you mean 'height'"),
        ("height = 3.5", "height = 3.5\nHeight = 2", 18, "given twice"),
        ("height = 3.5", "height = 3.5\nheight = 2", 18, "given twice"),
        ("[[bridge]]", "[[woods]]\noutline = [[1, 1], [2, 1], [2, 2]]\n[[bridge]]", 19, "`wood` is given twice"),
        ("[[wood]]", "[[wod]]", 15, "Did you mean 'wood'"),
        ("[16, 10]", "[16, -1]", 12, "hill 'Knoll', contour 2, size: -1 is too small"),
        ("centre = [25, 22], ", "", 12, "contour 2: `centre` is missing"),
        ("[25, 22]", "[39, 22]", 12, "hill 'Knoll': contour 2 crosses contour 1"),
        ("[70, 10], [70, 30]", "[70, 30], [70, 10]", 15, r"wood 1: .*crosses itself at \(60, 20\)"),
        (", [70, 30], [50, 30]", "", 16, "at least 3"),
        ('"oval"', '"ovl"', 12, "Did you mean 'oval'"),
        ('"mk-iv"', '"shermen"', 25, "unit 'Zoë', type: .*Did you mean 'sherman'"),
        ("[20, 5]", "[200, 5]", 27, r"unit 'Zoë', at: \(200, 5\) is off the table"),
        ('"Anton"', '"Zoe\u0308"', 31, "two units"),
        ('"Anton"', '"\\u001b[2J"', 31, "U\\+001B"),
        ("class = 2", "class = 2.5", 21, "whole number"),
        ("class = 2", "class = 6", 21, "5 or less"),
        ("format = 1", "format = 2\nweather = 1", 1, "newer"),
        ("format = 1", "format = true", 1, "format = 1"),
        ("format = 1", "", None, "`format` is missing"),
        ("size = [72, 48]", "", None, "`size` is missing"),
        ('"in"', '"ft"', 3, '"in", "cm" or "mm"'),
        ('"grant"', '"panzerblitz"', 5, "for hex boards"),
        ("[[wood]]", "[[forest]]", 15, "Did you mean 'wood'"),
        ('"grant"', '"grnt"', 5, "Did you mean 'grant'"),
        ("wood_depth", "wood_dept", 6, "Did you mean 'wood_depth'"),
        ("wood_depth = 3", "wood_depth = -3", 6, "settings, wood_depth: -3 is too small"),
        ("wood_depth = 3", "wood_depth = 3, WoodDepth = 2", 6, "given twice"),
        ("defence = 9", "defence = -9", 38, "unit_type 'scout', defence"),
        ('"armoured-car"', '"armoured-cat"', 37, "Did you mean 'armoured-car'"),
    ],
)
def test_a_fault_is_named_with_its_line(opened, old, new, line, words):
    with pytest.raises(crestline.CrestlineError, match=words) as caught:
        opened(retyped(old, new))
    assert caught.value.line == line
    assert (f"t.toml, line {line}: " if line else "t.toml: ") in str(caught.value)
    assert "\n" not in str(caught.value)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"format": 1,\n"size": [9, 9],\n"size": [8, 8]}', 'line 3: the key "size" is given twice'),
        ('{"format": 1,\n"size": [9, NaN]}', "line 2: size: NaN"),
        ('{"format": 1,\n"size": [9, 9],\n}', "no comma before"),
        ('{"format": 1,\n"size": [9, 9,]}', "no comma before"),
        ('{"format": 1, "size": [9, 9], "unit": [\n{"at": [1, 1]},\n{"at": [1, null]}]}', "line 3: unit 2, at: null"),
        ('{"format": 1, "size": [9, 9', "cut short"),
        ('{"format": 1, "size": [9, 1' + "0" * 400 + "]}", "infinite"),
        ('{"format": 1, "size": [9, 1' + "0" * 9000 + "]}", "thousands of digits"),
        ('{"format": 1, "size": [9, 9], "name": "\\ud800"}', "U\\+D800"),
        ('{"size": ' + "[" * 100_000, "nested too deeply"),
        ("[1, 2]", "one object"),
        ('{"type": "FeatureCollection"}', "crestline import"),
        ("", "empty"),
    ],
    ids=range(13),
)
def test_faults_in_json(opened, text, words):
    with pytest.raises(crestline.CrestlineError, match=words):
        opened(text, "t.json")


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        ('format = 1\nname = "Crête"'.encode("cp1252"), "line 2: .* is not UTF-8"),
        (codecs.BOM_UTF16_LE + b"f\0o", "it is damaged. Save it again"),
    ],
)
def test_what_is_not_text(opened, content, words):
    with pytest.raises(FileError, match=words):
        opened(content)


def test_a_missing_file_suggests_the_nearest(opened, tmp_path):
    opened(CLEAN, "battle.toml")
    with pytest.raises(FileError, match=r"Did you mean .*battle\.toml"):
        crestline.load(tmp_path / "batle.toml")
    with pytest.raises(FileError, match="Did you mean 'abbey-ridge'"):
        crestline.load("abey-ridge")
    assert crestline.load("Abbey Ridge") == crestline.load("abbey-ridge")


@pytest.mark.parametrize("source", [None, 3, "", "a\0b", "x" * 5000, "x" * 5000 + "/y", ".", b"t.toml"], ids=range(8))
def test_what_is_no_file_at_all(source):
    with pytest.raises(FileError):
        crestline.load(source)


def test_names_are_found_in_any_case_and_encoding(opened):
    table = opened(CLEAN)
    assert table.unit(unicodedata.normalize("NFD", "ZOË")).name == "Zoë"
    assert table.feature("knoll").name == "Knoll"
    twins = table.add("unit", name="ANTON", at=(1, 1))
    assert twins.unit("ANTON").at == (1, 1)
    with pytest.raises(QuestionError, match="no unit is called 'anton'"):
        twins.unit("anton")


def test_python_values_become_plain_data():
    holed = shapely.box(0, 0, 9, 9).difference(shapely.box(3, 3, 6, 6))
    typed = {
        "format": np.int64(1),
        "size": np.array([48.0, 36.0]),
        "wood": ({"outline": holed, "height": np.float32(2.5), "name": None},),
        "road": [{"path": shapely.LineString([(0, 1), (9, 1.5)])}],
        "unit": [{"at": shapely.Point(20, 20), "name": np.str_("A")}],
    }
    table = crestline.load(typed)
    assert table.feature("wood 1").geometry.equals(holed)
    assert json.loads(json.dumps(table.to_dict())) == table.to_dict()
    assert table.to_dict()["road"] == [{"path": [[0, 1], [9, 1.5]]}]
    assert crestline.load(table.to_dict()) == table


def test_a_long_file_reads_as_a_short_one(opened):
    """Long files have their lists of points set aside for a quicker parser, but never those in text."""
    text = retyped('"Knoll"', '"[[1, 2], [3, 4]]" # it\'s [[5, 6], [7, 8]]')
    assert opened(text + "#" * 30_000) == opened(text)
    with pytest.raises(FileError, match="line 19"):
        opened(text.replace("[70, 10], ", "[70, 10],\n\n").replace("3.5", "3,5") + "#" * 30_000)


def test_a_hex_board_is_read_the_same_way(opened):
    clean = """format = 1
rules = "steppe-leader"
[board]
rows = 5
columns = 5
hexes = { woods = ["C3"] }
[[unit]]
type = "bt-5"
at = "B2"
defence = 3
"""
    typed = clean.replace("[board]", "[Board]").replace("woods", "Wood").replace("bt-5", "BT 5")
    board = opened(typed.replace("defence", "defense").replace("steppe-leader", "Steppe Leader"))
    assert (board.hexes, board.counters) == (opened(clean).hexes, opened(clean).counters)
    with pytest.raises(crestline.CrestlineError, match=r"line 6: .*Did you mean 'woods'"):
        opened(clean.replace("woods", "wods"))

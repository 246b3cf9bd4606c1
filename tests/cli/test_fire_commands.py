"""The commands, their pages, and the printable aids."""

import json
import re
import shlex

import pytest
from pypdf import PdfReader

import crestline
from crestline.cli.app import main
from crestline.viewer.drawing import picture_bytes
from crestline.viewer.sheets.command_line import repeat_command

QUESTIONS = [
    ("shot", ["Baker", "Bruno"], {"first_shot": False}, "to destroy Bruno"),
    ("shot", ["Able", "Anton"], {}, "No shot at Anton"),
    ("shot", [(52, 22), "Rifles"], {}, "this shot"),
    ("template", ["shell-burst", (-10, -100), (65, 35), "Baker"], {"roll": [4, 5]}, "Town Bridge"),
    ("template", ["grenade", "Rifles", (60, 20)], {}, "too far"),
    ("best_aim", ["machine-gun", "Spandau"], {}, "No machine-gun"),
    ("morale", [["Rifles", "Mortar"]], {"headquarters": "Captain", "lost": 2, "radio": True}, "Headquarters"),
    ("volley", [["Anton", "Bruno"], "Baker"], {"markers": 1, "hits": {"Bruno": 2}}, "to hit Baker"),
]


@pytest.fixture(scope="module")
def table():
    return crestline.load("abbey-ridge").with_rules("simon")


def run(*arguments):
    with pytest.raises(SystemExit) as stop:
        main(arguments)
    return stop.value.code


@pytest.mark.parametrize(("name", "arguments", "options", "words"), QUESTIONS)
def test_a_ruling_has_a_page_and_a_command_that_repeats_it(table, capsys, name, arguments, options, words):
    result = getattr(crestline, name)(table, *arguments, **options)
    assert words in picture_bytes(result, "svg").decode()
    assert run(*shlex.split(repeat_command(result))[1:], "--json") == 0
    assert json.loads(capsys.readouterr().out) == result.to_dict()


@pytest.mark.parametrize(
    "command",
    ["template abbey-ridge napalm 1,1 5,5", "template abbey-ridge mortar Mortar 5,5 --roll x",
     "volley abbey-ridge US Anton --rules simon --hits 2", "aids -o aids.png", "aids --paper a9"],
)  # fmt: skip
def test_bad_input_exits_with_two(capsys, command):
    assert run(*command.split()) == 2
    assert capsys.readouterr().err.startswith("Error: ")


@pytest.mark.parametrize(("paper", "size"), [("A4", (595.28, 841.89)), ("letter", (612, 792))])
def test_the_aids_are_true_to_size(tmp_path, paper, size):
    table, path = tmp_path / "table.toml", tmp_path / "aids.pdf"
    table.write_text('format = 1\nsize = [900, 900]\nunits = "mm"')
    assert run("aids", *([str(table)] if paper == "A4" else []), "-o", str(path), "--paper", paper) == 0
    pages = PdfReader(path).pages
    assert all(tuple(page.mediabox[2:]) == pytest.approx(size, abs=0.01) for page in pages)
    spans = set()
    for page in pages:
        for path in re.findall(r"(?:\S+ \S+ [ml]\s+)+", page.get_contents().get_data().decode("latin-1")):
            xs, ys = ([float(number) for number in path.split()[axis::3]] for axis in (0, 1))
            spans.add((round((max(xs) - min(xs)) / 72, 2), round((max(ys) - min(ys)) / 72, 2)))
    assert {(1.5, 3), (2, 2), (1, 1), (4, 4), (1, 4), (1, 18), (1, 0.07)} <= spans
    text = " ".join(page.extract_text() for page in pages)
    assert all(words in text for words in ("machine-gun 1/", "machine-gun 2/", "glue the next piece", "protractor"))


def test_the_aids_command_keeps_an_existing_file(tmp_path):
    path = tmp_path / "aids.pdf"
    path.write_text("mine")
    assert (run("aids", "-o", str(path)), path.read_text()) == (2, "mine")

import json
import shlex

import pytest
import serving
from small_boards import board, unit

import crestline
from crestline.cli.app import main
from crestline.viewer.drawing import picture_bytes
from crestline.viewer.overlays.marks import Polyline, marks_of
from crestline.viewer.sheets.command_line import repeat_command

QUESTIONS = [
    ("sight", "farmland", ("Arrow", "m-13"), {"suggest": True}),
    ("viewshed", "farmland", ("e14",), {}),
    ("matrix", "steppe", (), {}),
    ("shot", "steppe", ("Kaminari", "Sokol"), {"spotter": "Kumo"}),
    ("shot", "steppe", ("Kumo", "Sokol"), {"against_overrun": True}),
    ("move", "farmland", ("Arrow", ["F5", "F4", "E4"]), {}),
    ("route", "steppe", ("Strela", "C18"), {}),
    ("reach", "farmland", ("Anvil", 2), {}),
    ("overrun", "steppe", ("Sapsan", "Kumo"), {"path": ["I10", "I11"], "use_roads": False}),
    ("close_assault", "steppe", ("Kumo", "Sever"), {}),
    ("air_strike", "steppe", ("Soviet", "H12"), {}),
    ("flare", "steppe", ("Kiri", "H11"), {}),
    ("preregister", "steppe", ("east",), {"targets": ["I7", "C3"]}),
    ("rally", "farmland", ("Ash",), {"morale": "A"}),
    ("stacking", "steppe", (), {}),
]


def run(capsys, *words):
    with pytest.raises(SystemExit) as stop:
        main([str(word) for word in words])
    return stop.value.code, *capsys.readouterr()


def answer(name, table, arguments, options):
    return getattr(crestline, name)(crestline.load(table), *arguments, **options)


@pytest.mark.parametrize("question", QUESTIONS, ids=lambda question: question[0])
def test_the_command_under_a_ruling_repeats_it(question, capsys):
    result = answer(*question)
    status, out, _ = run(capsys, *shlex.split(repeat_command(result))[1:], "--json")
    assert (status, json.loads(out)) == (0, json.loads(json.dumps(result.to_dict())))
    assert question[0] == "matrix" or marks_of(result)


@pytest.mark.parametrize("number", [0, 1, 3, 5])
def test_a_page_names_its_hexes_and_its_ruling(number):
    page = picture_bytes(answer(*QUESTIONS[number]), "svg").decode()
    assert "woods" in page
    assert f"crestline {QUESTIONS[number][0]}" in page


def test_the_deciding_side_is_marked():
    table = board(unit("$U$", "A3"), hexsides={"woods": [["B2", "B3"]]})
    lines = [set(mark.points) for mark in marks_of(crestline.sight(table, "$U$", "C3")) if isinstance(mark, Polyline)]
    assert set(table.hexsides[0].ends) in lines


def test_join_and_convert(tmp_path, capsys):
    both, free = tmp_path / "both.toml", tmp_path / "free.toml"
    assert run(capsys, "join", "steppe", "farmland", "--turned", "B", "-o", both)[0] == 0
    assert run(capsys, "join", "steppe", "-o", both)[0] == 2
    assert crestline.load(both).counter("Anvil").at == "B-I-3"
    assert run(capsys, "to-table", both, "-o", free)[0] == 0
    assert crestline.load(free).unit("Anvil").at == crestline.load(both).hex("B-I-3").centre


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("sight farmland 12,30 C3", "is a point, but this is a hex board"),
        ("move farmland Anvil 12,30", "is a point, but this is a hex board"),
        ("route abbey-ridge Able c3", "is a hex"),
        ("viewshed farmland Z99", "off the board"),
        ("stacking abbey-ridge", "for hex boards"),
    ],
)
def test_bad_input_exits_2(words, message, capsys):
    status, _, error = run(capsys, *words.split())
    assert status == 2
    assert message in error


@pytest.mark.parametrize("table", ["farmland", "steppe"])
def test_http_gives_the_same_answers(table):
    client = serving.client_of(table)
    for question in QUESTIONS:
        if question[1] == table:
            result = answer(*question)
            reply = client.post(f"/api/v1/{question[0]}", json=dict(result._asked.arguments))
            assert reply.json() == json.loads(json.dumps(result.to_dict())), question

"""The public routes give what the library gives."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from http_fuzzing import Fuzzer
from jsonschema import Draft202012Validator
from serving import DUEL, client_of, compile_kernels

import crestline
from crestline.rules.core.questions import ANSWERS
from crestline.rules.core.results import plain
from crestline.server import bounds, posted

JSON = {"Content-Type": "application/json"}
QUESTIONS = [
    ("sight", {"observer": "Able", "target": "Anton", "suggest": True}),
    ("sight", {"observer": {"at": [2, 2], "height": 5}, "target": [40, 22, 1]}),
    ("clear_lines", {"starts": [[10, 10, 0.5], [10, 10, 9]], "ends": [[38, 10, 0.5], [38, 10, 9]]}),
    ("can_see", {"observers": [[10, 10], [10, 20]], "targets": [[38, 10], [38, 20]], "eye": 1}),
    ("can_see", {"observers": [[10, 10, 9], [10, 20, 0]], "targets": [[38, 10], [38, 20]], "height": [1, 2]}),
    ("sees", {"at": [[[5, 5], [9, 9], [38, 20]]], "observers": ["Able"], "present": [[True, False, True]]}),
    ("viewshed", {"observer": "Able", "cell": 2}),
    ("crossings", {"start": [10, 10, 0.5], "end": [38, 10, 0.5]}),
    ("matrix", {}),
    ("shot", {"firer": "Able", "target": "Anton"}),
    ("template", {"kind": "mortar", "firer": "Baker", "aim": [38, 10]}),
    ("move", {"unit": "Able", "path": [[24, 10], [24, 20]]}),
    ("route", {"unit": "Able", "to": [40, 30]}),
    ("reach", {"unit": "Able"}),
    ("best_aim", {"kind": "mortar", "firer": "Baker"}),
    ("morale", {"units": ["Baker"]}),
    ("volley", {"firers": ["Baker"], "target": "Anton"}),
    ("dead_ground", {"side": "US", "cell": 2}),
    ("dead_ground", {"side": ["Able", [40, 30, 3]], "cell": 2}),
    ("least_height", {"observer": "Able", "cell": 2}),
    ("hull_down", {"unit": "Able", "enemy": "Anton", "cell": 2}),
]
SKIRMISH_QUESTIONS = [
    ("sight", {"observer": "Cedar", "target": "Rook"}),
    ("matrix", {"observers": ["Cedar"], "targets": ["Rook", "Heron"]}),
    ("coherency", {"squad": "Ash"}),
    ("appraise", {}),
]
BOARD_QUESTIONS = [
    ("sight", {"observer": "Sever", "target": "G15"}),
    ("viewshed", {"observer": "Sever"}),
    ("matrix", {}),
    ("shot", {"firer": "Sokol", "target": "Kumo"}),
    ("move", {"unit": "Sokol", "path": ["I11", "I10"]}),
    ("route", {"unit": "Sokol", "to": "M14"}),
    ("reach", {"unit": "Sokol"}),
    ("stacking", {}),
    ("overrun", {"unit": "Sokol", "target": "Kumo"}),
    ("close_assault", {"unit": "Sever", "target": "Kumo"}),
    ("rally", {"unit": "Kumo", "morale": "B"}),
    ("air_strike", {"side": "Soviet", "aim": "H12"}),
    ("flare", {"firer": "Kiri", "aim": "G13"}),
    ("preregister", {"edge": "west"}),
]


def fits(description, schema, value):
    Draft202012Validator(schema["content"]["application/json"]["schema"] | description).validate(value)
    return True


@pytest.mark.parametrize("kind", ["table", "skirmish", "board"])
def test_every_answer_is_the_library_s_and_is_as_described(duel, kind):
    duel.write_text(DUEL.replace("format = 1", 'format = 1\nrules = "simon"'))
    sources = {"table": (duel, QUESTIONS), "skirmish": ("ruined-town", SKIRMISH_QUESTIONS)}
    source, questions = sources.get(kind, ("steppe", BOARD_QUESTIONS))
    covered = questions if kind == "board" else QUESTIONS + SKIRMISH_QUESTIONS
    table, client = crestline.load(source), client_of(source)
    assert {name for name, _ in covered} == {name for name, kinds in ANSWERS.items() if type(table) in kinds}
    description = client.get("/openapi.json").json()
    for question, arguments in questions:
        answer = plain(getattr(crestline, question)(table, **arguments))
        with_table = arguments | {"table": table.to_dict()}
        for body in (arguments, with_table):
            assert client.post(f"/api/v1/{question}", json=body).json() == answer, question
        operation = description["paths"][f"/api/v1/{question}"]["post"]
        assert fits(description, operation["requestBody"], with_table)
        assert fits(description, operation["responses"]["200"], answer)


def test_every_question_is_described_and_nothing_else(client):
    description = client.get("/openapi.json").json()
    assert set(description["paths"]) == {f"/api/v1/{question}" for question in ANSWERS}
    assert description["components"]["schemas"]["Sighting"]["properties"]["visible"]["type"] == "boolean"


def test_a_posted_board_is_asked_and_leaves_the_served_table_alone(client):
    board = {"format": 1, "board": {"rows": 5, "columns": 5, "hexes": {"woods": ["C3"]}}}
    assert not client.post("/api/v1/sight", json={"table": board, "observer": "C1", "target": "C5"}).json()["visible"]
    assert client.post("/api/v1/sight", json={"observer": "Anton", "target": "Baker"}).json()["visible"]


def test_an_error_is_the_library_s(client, duel):
    with pytest.raises(crestline.CrestlineError) as raised:
        crestline.sight(crestline.load(duel), "Abel", "Anton")
    response = client.post("/api/v1/sight", json={"observer": "Abel", "target": "Anton"})
    assert (response.status_code, response.json()) == (422, {"error": str(raised.value), "kind": "QuestionError"})


@pytest.mark.parametrize(
    ("body", "said"),
    [
        (b'{"observer": "Able"', "not JSON"),
        (b"\xff\xfe\xfd", "not JSON"),
        (b"[1, 2]", "JSON object"),
        (b'{"observer": "Able"}', "needs target"),
        (b'{"observer": "Able", "targt": "Anton"}', "Did you mean 'target'"),
        (b'{"observer": "Able", "target": [NaN, 1]}', "not a finite number"),
        (b'{"observer": "Able", "target": [1e999, 1]}', "not a finite number"),
        (b'{"observer": "Able", "target": [1' + b"0" * 5000 + b", 1]}", "not a finite number"),
        (b'{"observer": "Able", "target": "\\ud800"}', "half a character"),
        (b'{"observer": "Able", "target": "Anton", "target": "Baker"}', "twice"),
        (b'{"observer": "Able", "target": "Anton", "suggest": "no"}', "suggest"),
        (b'{"observer": "Able", "target": ' + b"[" * 40 + b"]" * 40 + b"}", "nested"),
        (b"[" * 100_000, "nested"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_bad_body_is_explained(client, body, said):
    response = client.post("/api/v1/sight", content=body, headers=JSON)
    assert response.status_code in (400, 422)
    assert said in response.json()["error"]


def test_a_wrong_address_or_method_is_explained(client):
    assert "'/api/v1/clear_lines'" in client.post("/api/v1/clear-lines", json={}).json()["error"]
    assert client.get("/api/v1/sight").status_code == 405


@pytest.mark.parametrize(
    ("question", "arguments"),
    [
        ("viewshed", {"observer": "Able", "cell": 0.02}),
        ("viewshed", {"observer": "Able", "cell": 1e-320}),
        ("viewshed", {"observer": [1, 1], "table": {"format": 1, "size": [900, 900]}}),
        ("matrix", {"observers": ["Able"] * 501, "targets": ["Anton"] * 500}),
        ("move", {"unit": "Able", "path": [[1, 1]] * 1001}),
    ],
)
def test_too_much_work_is_refused(client, question, arguments):
    assert client.post(f"/api/v1/{question}", json=arguments).json()["kind"] == "LimitError"


@pytest.mark.parametrize("size", [(108, 84), (2000, 2000), (2000, 1), (0.5, 0.5)])
def test_the_cell_that_a_refusal_suggests_is_accepted(size):
    table = crestline.load({"format": 1, "size": size})
    cell = bounds.finest_cell(table)
    bounds.check_work("viewshed", table, ["cell"], {"cell": cell})
    with pytest.raises(crestline.CrestlineError, match=f"{cell:g} in or more"):
        bounds.check_work("viewshed", table, ["cell"], {"cell": cell * 0.8})


def test_a_large_posted_table_is_asked_apart_and_stopped_when_its_time_is_up(client, monkeypatch):
    def ovals(count):
        return [{"contours": [{"centre": [9, 9], "size": [8, 6], "shape": "oval", "facing": n}]} for n in range(count)]

    compile_kernels()
    monkeypatch.setattr(posted, "SMALL_VERTICES", 0)
    table, ends = {"format": 1, "size": [20, 20], "hill": ovals(1)}, {"observer": [1, 1], "target": [19, 19]}
    answer = client.post("/api/v1/sight", json=ends | {"table": table}).json()
    assert answer == crestline.sight(crestline.load(table), **ends).to_dict()
    monkeypatch.setattr(posted, "SECONDS", 0.01)
    assert (
        client.post("/api/v1/sight", json=ends | {"table": table | {"hill": ovals(90)}}).json()["kind"] == "LimitError"
    )


def test_slow_questions_hold_up_neither_rulings_nor_edits(client, monkeypatch):
    compile_kernels()
    started, finish = threading.Semaphore(0), threading.Event()

    def endless(table: crestline.Table, unit: str) -> bool:
        started.release()
        return finish.wait(600)

    monkeypatch.setitem(ANSWERS["reach"], crestline.Table, endless)
    with ThreadPoolExecutor(12) as pool:
        slow = [pool.submit(client.post, "/api/v1/reach", json={"unit": "Able"}) for _ in range(12)]
        assert all(started.acquire(timeout=180) for _ in range(4))
        quick = client.post("/api/v1/sight", json={"observer": "Able", "target": "Anton"})
        edit = client.post("/page/edit", json={"revision": 1, "keys": {"wood": None}})
        waiting = not any(job.done() for job in slow)
        finish.set()
    assert (quick.status_code, edit.status_code, waiting) == (200, 200, True)
    assert all(json.loads(job.result().text) for job in slow)


def test_fuzzing_finds_nothing(tmp_path):
    fuzzer = Fuzzer(1, tmp_path, sources=("duel", "farmland"))
    for _ in range(100):
        fuzzer.step()
    assert not fuzzer.finds, "\n\n".join(fuzzer.finds.values())
    assert min(fuzzer.statuses[200], fuzzer.statuses[422]) > 10

"""Hidden movement. A side's replies are the same whether or not there is a hidden unit, and wherever it stands.

+-------------------+
|  Able    Anton    |      The Americans see Anton.
|         #  .      |      Ghost stands at one of the dots, behind the wall, or is not there at all.
|  Baker  #     .   |
+-------------------+
"""

import random
import re
import threading

import pytest
from http_fuzzing import Questioner

import crestline
from crestline.rules.core.questions import ANSWERS
from crestline.server.hosting import limits
from crestline.terrain_models.document.serialise import toml_text

TABLE = {
    "format": 1,
    "rules": "simon",
    "size": [30, 20],
    "building": [{"outline": [[12, 0], [13, 0], [13, 14], [12, 14]], "height": 6}],
    "unit": [
        {"name": "Able", "type": "sherman", "side": "US", "at": [4, 12], "facing": 90},
        {"name": "Anton", "type": "mk-iv", "side": "German", "at": [17, 18.5]},
        {"name": "Baker", "side": "US", "squad": "First", "at": [4, 4]},
        {"side": "US", "squad": "First", "at": [6, 4]},
    ],
}
BOARD = {
    "format": 1,
    "rules": "panzerblitz",
    "board": {"rows": 5, "columns": 9, "hexes": {"woods": ["B4", "C4", "D4", "E4"]}},
    "unit": [
        {"name": "Able", "type": "bt-5", "side": "US", "at": "C2"},
        {"name": "Anton", "type": "t-26b", "side": "German", "at": "A2"},
        {"name": "Baker", "side": "US", "at": "D2"},
    ],
}
WORLDS = {"table": (TABLE, [16, 10], [24, 4]), "board": (BOARD, "C5", "D8")}

_RANDOM = re.compile(
    r"token=[\w-]+|data:image/svg\+xml;[^\"]+|(?<![\w.])[0-9a-f]{12}(?:[0-9a-f]{4})?\b|-[0-9a-f]{6}\.toml"
)
"""Links, their QR codes, identities and the file's name, which are all drawn at random."""


@pytest.fixture(autouse=True)
def _no_quotas(monkeypatch):
    monkeypatch.setattr(limits.Quota, "take", lambda *_: None)


def with_ghost(table, at):
    """It comes first, so that it would change the others' numbers, and the file has a comment about it."""
    if at is None:
        return toml_text(table)
    ghost = {"name": "Ghost", "side": "German", "at": at}
    return "# An ambush\n" + toml_text(table | {"unit": [ghost, *table["unit"]]})


def change(client, name, **keys):
    return client.post("/api/v1/change", json={"name": name, "keys": keys})


def units(client):
    return {unit.get("name"): unit for unit in client.get("/api/v1/table").json()["unit"]}


def likely_questions(near, far):
    """Those whose answers would be changed most by a unit at either place."""
    return {
        "sight": {"observer": "Able", "target": near},
        "shot": {"firer": "Able", "target": "Anton"},
        "matrix": {},
        "move": {"unit": "Able", "path": [near] if isinstance(near, list) else ["C3", "C4", near]},
        "route": {"unit": "Able", "to": far},
        "reach": {"unit": "Able"},
        "template": {"kind": "mortar", "firer": "Able", "aim": near},
        "dead_ground": {"side": "German", "cell": 2},
    }


def bodies_by_route(world):
    """What to post to each route. Those for questions are made from their signatures, so a new one is covered."""
    table, near, far = WORLDS[world]
    seen = crestline.load(table)
    questioner = Questioner(random.Random(1))
    bodies = {}
    for question in ANSWERS:
        tries = [questioner.arguments(seen, question) for _ in range(2)] if type(seen) in ANSWERS[question] else [{}]
        for key, value in tries[0].items():
            guesses = ["Ghost", near] if isinstance(value, str) else [["Ghost"]]
            tries += [tries[0] | {key: guess} for guess in guesses if key != "cell"]
        bodies[f"/api/v1/{question}"] = tries
        bodies[f"ask/{question}"] = [{"arguments": each} for each in tries[:1]]
    for question, arguments in likely_questions(near, far).items():
        bodies[f"/api/v1/{question}"].append(arguments)
        bodies[f"ask/{question}"].append({"arguments": arguments})
    sight = {"observer": "Able", "target": "Anton"}
    bodies["ask/sight"] += [{"arguments": sight, "moved": {name: {"at": near}}} for name in ("Able", "Ghost")]
    step = {"question": "move", "arguments": {"unit": "Able", "path": [[5, 12] if world == "table" else "C1"]}}
    changes = [("Ghost", {"facing": 60}), ("Ghos", {}), ("Anton", {"at": far}), ("Able", {"side": "German"})]
    changes += [("Baker", {"squad": "Ghost"}), ("Baker", {"at": "nowhere"}), ("Baker", {"name": "Ghost"})]
    twin = {"kind": "unit", "after": {"name": "ghost", "side": "US", "at": table["unit"][0]["at"]}}
    return bodies | {
        "/api/v1/tables": [{}],
        "/api/v1/tokens": [{"side": "German"}],
        "/api/v1/change": [{"name": name, "keys": keys} for name, keys in changes],
        "/api/v1/after": [step],
        "apply": [
            {"differences": [twin]},
            {"differences": [twin | {"after": twin["after"] | {"name": "C"}}], "operation": "add"},
        ],
        "undo": [{"undone": "add"}, {"undone": "the umpire's"}],
        "edit": [{"revision": None, "keys": keys} for keys in ({"size": [19, 20]}, {"rules": "none"}, {})],
        "paint": [{"revision": None, "strokes": [{"paint": "C4", "kinds": []}]}],
        "move": [{"revision": None} | step],
        "save": [{"revision": None}],
        "reopen": [{"revision": None}],
        **{route: [{}] for route in ("convert/units", "convert/rules", "kit/read", "kit/write", "layouts", "layout")},
    }


def transcript(host, world, bodies, at):
    """Every reply to the Americans, from every route of the app. The umpire keeps turning Ghost meanwhile."""
    seats = host.start(text=with_ghost(WORLDS[world][0], at), hidden=True)
    client, replies, numbers = seats["US"], [], {}
    for turn, route in enumerate(host.app.routes):
        if at is not None and turn % 10 == 0:
            turned = {
                "name": "Ghost",
                "keys": {"facing": turn // 10 % 6 * 60},
                "operation": "the umpire's" if turn == 0 else None,
            }
            assert seats["umpire"].post("/api/v1/change", json=turned).status_code == 200
        address = route.path.replace("/t/{seat}/", client.page.removesuffix("page"))
        for method in sorted(route.methods - {"HEAD"}):
            for body in bodies[route.path.removeprefix("/t/{seat}/page/")] if method == "POST" else [None]:
                if body and "revision" in body:
                    body = body | {"revision": client.get(f"{client.page}/changes").json()["revision"]}
                reply = client.request(method, address, json=body)
                text = _RANDOM.sub(lambda found: f"#{numbers.setdefault(found[0], len(numbers))}", reply.text)
                replies.append((route.path, body, reply.status_code, text))
    assert at is None or units(seats["umpire"])["Ghost"]["at"] == at
    return replies


@pytest.mark.parametrize("world", WORLDS)
def test_no_route_gives_a_hidden_unit_away(host, world):
    table, *places = WORLDS[world]
    bodies = bodies_by_route(world)
    without = transcript(host, world, bodies, None)
    for at in places:
        for expected, found in zip(without, transcript(host, world, bodies, at), strict=True):
            assert found == expected
    answered = {path.removeprefix("/api/v1/") for path, _, status, _ in without if status == 200}
    asked = {question for question, kinds in ANSWERS.items() if type(crestline.load(table)) in kinds}
    assert asked & set(likely_questions(*places)) <= answered
    assert {"change", "after", "table.toml", "/t/{seat}/page/download/battle.html", "/t/{seat}/page/undo"} <= answered


def test_a_side_sees_its_own_units_and_those_that_they_see(host):
    umpire, german, american = host.start(text=with_ghost(TABLE, [24, 4]), hidden=True).values()
    assert set(units(umpire)) == {"Ghost", "Able", "Anton", "Baker", None}
    assert set(units(german)) == {"Ghost", "Anton", "Able"}
    assert "Ghost" not in units(american)
    change(german, "Ghost", at=[8, 8])
    assert "Ghost" in units(american)
    change(german, "Ghost", at=[24, 4])
    assert "Ghost" not in units(american)


def test_a_side_changes_only_its_own_units(host):
    umpire, _, american = host.start(text=with_ghost(TABLE, [24, 4]), hidden=True).values()
    before = umpire.get("/api/v1/table").json()
    assert change(american, "Anton", at=[8, 8]).status_code == 403
    assert change(american, "building 1", height=0.1).status_code == 403
    assert umpire.get("/api/v1/table").json() == before


def test_a_waiting_phone_is_not_woken_by_a_hidden_move(host, monkeypatch):
    monkeypatch.setattr("crestline.server.page_table._WAIT_SECONDS", 0.5)
    _, german, american = host.start(text=with_ghost(TABLE, [24, 4]), hidden=True).values()
    before = american.get(f"{american.page}/changes").json()
    mover = threading.Timer(0.1, change, (german, "Ghost"), {"at": [22, 4]})
    mover.start()
    waited = american.get(f"{american.page}/changes", params={"revision": before["revision"], "saved": "true"})
    mover.join()
    assert waited.json() == before
    assert waited.elapsed.total_seconds() >= 0.5


@pytest.mark.parametrize("ghost", [[14.5, 10], None])
def test_a_move_that_runs_into_a_hidden_unit_stops_there(host, ghost):
    smoke = {"outline": [[12.5, 0], [18, 0], [18, 20], [12.5, 20]], "height": 6}
    able = {"name": "Able", "type": "sherman", "side": "US", "at": [10, 10], "facing": 90}
    table = {"format": 1, "size": [30, 20], "smoke": [smoke], "unit": [able]}
    seats = host.start(text=with_ghost(table, ghost), hidden=True)
    move = {"unit": "Able", "path": [[15, 10]]}
    assert list(units(seats["US"])) == ["Able"]
    assert seats["US"].post("/api/v1/move", json=move).json()["possible"]
    seats["US"].post("/api/v1/after", json={"question": "move", "arguments": move})
    x, y = units(seats["umpire"])["Able"]["at"]
    assert y == 10
    assert 10 < x < 14 if ghost else x == 15


def test_only_that_model_of_a_squad_stops_which_runs_into_a_hidden_unit(host):
    smoke = {"outline": [[8.5, 0], [18, 0], [18, 20], [8.5, 20]], "height": 6}
    squad = [{"name": name, "side": "US", "squad": "First", "at": [8, y]} for name, y in {"A": 10, "B": 12}.items()]
    table = {"format": 1, "size": [30, 20], "smoke": [smoke], "unit": squad}
    ends = {}
    for is_there in (False, True):
        seats = host.start(text=with_ghost(table, [10.8, 10] if is_there else None), hidden=True)
        assert list(units(seats["US"])) == ["A", "B"]
        move = {"question": "move", "arguments": {"unit": "First", "path": [[12, 11]]}}
        assert seats["US"].post("/api/v1/after", json=move).status_code == 200
        ends[is_there] = units(seats["US"])
    assert 8 < ends[True]["A"]["at"][0] < ends[False]["A"]["at"][0]
    assert ends[True]["B"] == ends[False]["B"]


@pytest.mark.parametrize(("ghost", "stop"), [("C5", "C4"), (None, "C5")])
def test_a_counter_stops_before_a_hidden_enemy_s_hex(host, ghost, stop):
    board = BOARD | {
        "board": {"rows": 5, "columns": 9, "hexes": {"town": ["C4"]}},
        "unit": [BOARD["unit"][0] | {"at": "C3"}],
    }
    seats = host.start(text=with_ghost(board, ghost), hidden=True)
    assert list(units(seats["US"])) == ["Able"]
    move = {"question": "move", "arguments": {"unit": "Able", "path": ["C4", "C5"]}}
    assert seats["US"].post("/api/v1/after", json=move).status_code == 200
    assert units(seats["umpire"])["Able"]["at"] == stop

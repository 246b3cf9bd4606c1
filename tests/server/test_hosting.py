"""`crestline host`: its tables, tokens, limits and store."""

import json
import sqlite3
import tomllib
from contextlib import closing
from pathlib import Path

import pytest
from http_fuzzing import Fuzzer
from serving import DUEL, Host

import crestline
from crestline.rules.core.loading import example_names
from crestline.server.hosting import limits
from crestline.server.refusals import RequestError

SIGHT = {"observer": "Able", "target": "Anton"}
FIRST_STORE = Path(__file__).parents[1] / "release" / "store-1.sql"


def token_of(client):
    return client.headers["Authorization"].removeprefix("Bearer ")


def change(client, name, **keys):
    return client.post("/api/v1/change", json={"name": name, "keys": keys})


def test_a_token_picks_its_table_and_answers_are_the_library_s(host, duel):
    table = crestline.load(duel)
    first, second = host.start(table=table.to_dict()), host.start(table=table.to_dict())
    assert list(first) == ["umpire", "US", "German"]
    moved = table.change("Able", at=[10, 20])
    assert change(first["German"], "Able", at=[10, 20]).json() == moved.to_dict()
    assert second["US"].get("/api/v1/table").json() == table.to_dict()
    for question, arguments in {"sight": SIGHT, "route": {"unit": "Able", "to": [30, 20]}}.items():
        answer = first["US"].post(f"/api/v1/{question}", json=arguments).json()
        assert answer == getattr(crestline, question)(moved, **arguments).to_dict()


@pytest.mark.parametrize("example", example_names())
def test_each_example_can_be_hosted(host, example):
    keys = host.start(example=example, hidden=True)["umpire"].get("/api/v1/table").json()
    assert keys == crestline.load(example).to_dict()


def test_a_table_from_a_json_file_is_downloaded_as_toml(host):
    table = crestline.load("farmland").to_dict()
    assert tomllib.loads(host.start(text=json.dumps(table))["umpire"].get("/api/v1/table.toml").text) == table


def test_starting_a_table_needs_the_key(tmp_path):
    host = Host(tmp_path, is_open=False)
    key = (tmp_path / "host-key").read_text().strip()
    made = host.client(key).post("/api/v1/tables", json={"text": DUEL}).json()
    for wrong in (None, key[:-1], made["umpire"]):
        assert host.client(wrong).post("/api/v1/tables", json={"text": DUEL}).status_code == 401
    assert host.client(key).get("/api/v1/table").status_code == 401


def test_every_route_of_a_table_needs_a_token(host):
    paths = [route.path for route in host.app.routes if "/api/" in route.path or "/page/" in route.path]
    paths.remove("/api/v1/tables")
    assert {host.client("wrong").post(path.replace("{seat}", "a"), json={}).status_code for path in paths} == {401}


def test_every_public_route_is_described(host):
    public = {route.path for route in host.app.routes if route.path.startswith("/api/")} - {"/api/v1/link"}
    assert set(host.client().get("/openapi.json").json()["paths"]) == public


def test_tables_and_tokens_outlast_a_restart_and_no_token_is_stored(tmp_path):
    seats = Host(tmp_path).start(text=DUEL, hidden=True)
    change(seats["US"], "Able", at=[5, 6])
    again = Host(tmp_path)
    for client in seats.values():
        before, after = (each.get(f"{client.page}/state").json() for each in (client, again.client(token_of(client))))
        assert after | {"terrain_key": None} == before | {"terrain_key": None}
        assert not any(token_of(client).encode() in file.read_bytes() for file in tmp_path.iterdir())
    file = again.client(token_of(seats["umpire"])).get("/api/v1/table.toml")
    assert file.text == DUEL.replace("at = [10, 10]", "at = [5, 6]")


def test_a_store_of_version_1_keeps_opening(tmp_path):
    with closing(sqlite3.connect(tmp_path / "tables.sqlite")) as store:
        store.executescript(FIRST_STORE.read_text())
    host = Host(tmp_path)
    umpire, american = host.client("the-umpire"), host.client("the-americans")
    assert [unit["name"] for unit in american.get("/api/v1/table").json()["unit"]] == ["Able"]
    assert "at = [9, 10]" in umpire.get("/api/v1/table.toml").text
    assert american.post(f"{american.page}/undo", json={"undone": "first"}).status_code == 200
    assert "at = [10, 10]  # by the road" in umpire.get("/api/v1/table.toml").text


def test_only_the_umpire_replaces_a_token_or_deletes_the_table(host):
    umpire, american, _ = host.start(text=DUEL, hidden=True).values()
    assert american.post("/api/v1/tokens", json={"side": "German"}).status_code == 403
    assert american.delete("/api/v1/table").status_code == 403
    seen = american.get("/api/v1/table").json()
    replaced = host.client(umpire.post("/api/v1/tokens", json={"side": "us"}).json()["token"])
    assert american.get("/api/v1/table").status_code == 401
    assert replaced.get("/api/v1/table").json() == seen
    assert umpire.delete("/api/v1/table").status_code == 200
    assert replaced.get("/api/v1/table").status_code == 401


@pytest.mark.parametrize("keys", [{"rules": "FOLDER/rules.toml"}, {"mesh": [{"path": "FOLDER/a.stl", "at": [5, 5]}]}])
def test_a_guest_cannot_name_a_file(host, tmp_path, keys):
    (tmp_path / "rules.toml").write_text('extends = "simon"')
    keys = json.loads(json.dumps(keys).replace("FOLDER", tmp_path.as_posix()))
    table = {"format": 1, "size": [20, 20]}
    assert host.client().post("/api/v1/tables", json={"table": table | keys}).status_code == 422
    assert host.client().post("/api/v1/tables", json={"example": str(tmp_path / "rules")}).status_code == 422
    umpire = host.start(table=table)["umpire"]
    assert umpire.post(f"{umpire.page}/edit", json={"revision": 1, "keys": keys}).status_code == 422


def test_a_table_has_a_limit_of_size(host):
    crowd = {"format": 1, "size": [99, 99], "unit": [{"at": [5, 5]}] * (limits.UNITS + 1)}
    umpire = host.start(text=DUEL)["umpire"]
    started = host.client().post("/api/v1/tables", json={"table": crowd})
    edited = umpire.post(f"{umpire.page}/edit", json={"revision": 1, "document": crowd})
    assert started.json()["kind"] == edited.json()["kind"] == "LimitError"
    assert change(umpire, "a" * limits.BODY_BYTES).status_code == 413


def test_a_quota_runs_out_and_fills_again():
    now = 0
    quota = limits.Quota(2, 0.5, "Too many.", lambda: now)
    quota.take(2)
    with pytest.raises(RequestError, match="Ask again in 2 s"):
        quota.take(1)
    now = 2
    quota.take(1)


def test_a_table_that_has_had_its_time_holds_up_no_other_and_can_still_be_downloaded(host):
    greedy, other = host.start(text=DUEL)["umpire"], host.start(text=DUEL)["umpire"]
    seconds = host.club.session(host.club.grant(token_of(greedy)).table).lanes.seconds
    for _ in range(4):
        seconds.charge(limits.QUESTION_SECONDS)
    assert greedy.post("/api/v1/sight", json=SIGHT).status_code == 429
    assert other.post("/api/v1/sight", json=SIGHT).status_code == 200
    assert greedy.get("/api/v1/table.toml").text == DUEL


def test_a_question_is_stopped_when_its_time_is_up(host, monkeypatch):
    umpire = host.start(example="abbey-ridge")["umpire"]
    with monkeypatch.context() as patch:
        patch.setattr(limits, "QUESTION_SECONDS", 0.001)
        stopped = umpire.post("/api/v1/viewshed", json={"observer": "Able"})
    assert "That was stopped" in stopped.json()["error"]
    assert umpire.post("/api/v1/crossings", json={"start": [1, 1, 1], "end": [9, 9, 1]}).status_code == 200


def test_fuzzing_a_host_finds_nothing(host, tmp_path):
    fuzzer = Fuzzer(1, tmp_path, sources=["duel"], host=host)
    for _ in range(80):
        fuzzer.step()
    assert fuzzer.finds == {}
    assert fuzzer.statuses[200] > 10

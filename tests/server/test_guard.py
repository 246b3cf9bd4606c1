"""Who may ask, and what a request may reach."""

import json
from itertools import product

import pytest
import trimesh
from serving import DUEL, client_of

from crestline.server.bodies import BODY_BYTES

SIGHT = {"observer": "Able", "target": "Anton"}
JSON = {"Content-Type": "application/json"}
SMALL = {"format": 1, "size": [20, 20]}


def test_nothing_answers_without_the_token(duel):
    client = client_of(duel, token="secret")
    addresses = [route.path for route in client.app.routes] + ["/nowhere"]
    assert {"/", "/openapi.json", "/api/v1/sight", "/page/save"} <= set(addresses)
    with client:
        for address, method in product(addresses, ("GET", "POST")):
            assert client.request(method, address, json={}).status_code == 401
        for wrong in ("", "secre", "secrets", "é"):
            assert client.get(f"/?token={wrong}").status_code == 401


def test_the_token_may_be_a_header_or_the_cookie_that_the_address_sets(duel):
    client = client_of(duel, token="secret")
    assert client.get("/page/state", headers={"Authorization": "Bearer secret"}).status_code == 200
    assert client.get("/page/state").status_code == 401
    assert "HttpOnly" in client.get("/?token=secret").headers["set-cookie"]
    assert client.get("/page/state").status_code == 200
    assert client.get("/page/state", headers={"Origin": "http://other.example"}).status_code == 403


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://other.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:9"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
        {"Host": "rebound.example", "Origin": "http://rebound.example"},
        {"Host": "127.0.0.1.rebound.example"},
        {"Host": "localhost.rebound.example"},
    ],
    ids=str,
)
def test_other_sites_are_refused(client, headers):
    assert client.get("/page/state", headers=headers).status_code == 403
    assert client.post("/page/edit", json={"revision": 1, "keys": {"unit": []}}, headers=headers).status_code == 403
    assert client.get("/page/state").json()["revision"] == 1


def test_the_page_itself_and_links_to_it_are_let_in(client):
    own = {"Host": "localhost:8000", "Origin": "http://localhost:8000", "Sec-Fetch-Site": "same-origin"}
    assert client.post("/api/v1/sight", json=SIGHT, headers=own).status_code == 200
    page = client.get("/", headers={"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "navigate"})
    assert page.status_code == 200
    assert "frame-ancestors 'none'" in page.headers["content-security-policy"]


@pytest.mark.parametrize("kind", ["text/plain", "application/x-www-form-urlencoded", "text/plain; application/json"])
def test_what_a_form_can_send_is_refused(client, kind):
    assert client.post("/page/save", content='{"revision": 1}', headers={"Content-Type": kind}).status_code == 415


@pytest.mark.parametrize("address", ["/docs", "/redoc", "/static/..%2foffline.py", "/static/%00", "/static/"])
def test_only_the_page_s_own_files_are_served(client, address):
    assert client.get(address).status_code == 404


def test_the_limit_on_a_body_from_both_sides(client):
    body = json.dumps(SIGHT).encode().ljust(BODY_BYTES)
    assert client.post("/api/v1/sight", content=body, headers=JSON).status_code == 200
    assert client.post("/api/v1/sight", content=body + b" ", headers=JSON).status_code == 413
    assert client.post("/api/v1/sight", content=iter([body, b" "]), headers=JSON).status_code == 413


@pytest.fixture
def club(tmp_path, monkeypatch):
    """A table that names a rule set and a model, beside another of each that it does not name."""
    monkeypatch.chdir(tmp_path)
    for name in ("club", "other"):
        (tmp_path / f"{name}.toml").write_text('extends = "grant"\n')
        trimesh.creation.box((2, 2, 2)).export(tmp_path / f"{name}.stl")
    text = DUEL.replace("format = 1", 'format = 1\nrules = "club.toml"') + '[[mesh]]\npath = "club.stl"\nat = [5, 25]\n'
    (tmp_path / "game.toml").write_text(text)
    return client_of(tmp_path / "game.toml")


NAMING = [
    {"rules": "other.toml"},
    {"Rules": "other.toml"},
    {"mesh": [{"path": "other.stl", "at": [5, 5]}]},
    {"Mesh": [{"PATH": "other.stl", "at": [5, 5]}]},
    {"unit": [{"at": [5, 5], "mesh": {"path": "other.stl"}}]},
]


@pytest.mark.parametrize("keys", NAMING, ids=str)
def test_a_request_cannot_name_a_file(club, keys):
    posted = club.post("/api/v1/sight", json={"table": SMALL | keys, "observer": [1, 1], "target": [2, 2]})
    edit = club.post("/page/edit", json={"revision": 1, "document": SMALL | keys})
    for response in (posted, edit):
        assert response.status_code == 422
        assert "may not name" in response.json()["error"]


@pytest.mark.parametrize("table", ["game.toml", "abbey-ridge", SMALL | {"unit_type": {"x": {"extends": "club.toml"}}}])
def test_a_posted_table_is_never_a_file(club, table):
    assert club.post("/api/v1/sight", json={"table": table, "observer": [1, 1], "target": [2, 2]}).status_code == 422


def test_an_edit_may_keep_the_table_s_files_and_undo_may_bring_them_back(club):
    before = club.get("/page/state").json()
    assert club.post("/page/edit", json={"revision": 1, "keys": {"wood": None}}).status_code == 200
    assert club.post("/page/edit", json={"revision": 2, "keys": {"rules": "sheil", "mesh": None}}).status_code == 200
    undone = club.post("/page/edit", json={"revision": 3, "document": before["document"]}).json()
    assert undone["fingerprint"] == before["fingerprint"]
    assert len(undone["scene"]["features"][-1]["mesh"]["faces"]) == 36

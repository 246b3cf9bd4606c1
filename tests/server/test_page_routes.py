"""Editing, saving and drawing, as the page does them."""

import tomllib
from concurrent.futures import ThreadPoolExecutor

import pytest
from serving import DUEL, client_of

import crestline
from crestline.server.keeping.served_file import open_session

SIGHT = {"observer": "Able", "target": "Anton"}


def state(client):
    return client.get("/page/state").json()


def move_able(client, to, **more):
    now = state(client)
    now["document"]["unit"][0]["at"] = to
    return client.post("/page/edit", json={"revision": now["revision"], "document": now["document"]} | more)


def save(client, **more):
    return client.post("/page/save", json={"revision": state(client)["revision"]} | more)


def test_the_scene_has_each_thing_at_its_height(client):
    scene = state(client)["scene"]
    hill, wood = scene["features"]
    assert [(prism["bottom"], prism["top"]) for prism in hill["prisms"]] == [(0, 1), (1, 2)]
    assert sorted(hill["prisms"][1]["polygons"][0][0]) == [[21, 7], [21, 13], [27, 7], [27, 13]]
    assert hill["crest"]["summit"] == [24, 10, 3]
    assert (wood["name"], wood["index"], wood["label_at"][2]) == ("wood 1", 0, 3)
    assert [unit["colour"] for unit in scene["units"]] == [scene["sides"][side] for side in ("US", "German", "US")]


@pytest.mark.parametrize("example", ["abbey-ridge", "steppe"])
def test_every_setting_in_words_has_choices_that_can_be_set(example):
    client = client_of(example)
    now = state(client)
    last = {form["name"]: form["choices"][-1] for form in now["setting_forms"] if form["choices"]}
    assert set(last) == {name for name, value in now["settings"].items() if isinstance(value, str | bool)}
    edited = client.post("/page/edit", json={"revision": 1, "keys": {"settings": last}}).json()
    assert last.items() <= edited["settings"].items()


def test_a_ruling_follows_a_drag_that_changes_nothing(client):
    blocked = client.post("/page/ask/sight", json={"arguments": SIGHT}).json()
    dragged = client.post("/page/ask/sight", json={"arguments": SIGHT, "moved": {"Able": {"at": [26.5, 10]}}}).json()
    assert blocked["result"] == client.post("/api/v1/sight", json=SIGHT).json()
    assert (blocked["profile"]["blocker"]["name"], blocked["profile"]["length"]) == ("Knoll", 28)
    assert blocked["command"].startswith("crestline sight duel.toml Able Anton")
    assert (dragged["result"]["visible"], dragged["moved"][0]["z"]) == (True, 2)
    assert state(client)["fingerprint"] == blocked["fingerprint"] != dragged["fingerprint"]


def test_a_path_steps_up_where_it_crosses_a_contour(client):
    marks = client.post("/page/ask/move", json={"arguments": {"unit": "Baker", "path": [[24, 16], [24, 10]]}}).json()
    points = [point for mark in marks["marks"] if mark["type"] == "line" for point in mark["points"]]
    assert all(step in points for step in ([24, 15, 0], [24, 15, 1], [24, 13, 1], [24, 13, 2]))


def test_a_grid_comes_as_marks_at_a_cell_that_suits_the_table(client):
    client.post("/page/edit", json={"revision": 1, "keys": {"size": [900, 900]}})
    ruling = client.post("/page/ask/viewshed", json={"arguments": {"observer": "Able"}}).json()
    assert not ruling["result"].keys() & {"visible", "polygon"}
    assert any(mark["type"] == "area" and mark["prisms"] for mark in ruling["marks"])


def test_terrain_is_sent_again_only_when_it_changes(client):
    key = state(client)["terrain_key"]
    assert move_able(client, [5, 5], terrain=key).json()["scene"]["features"] is None
    crestless = client.post("/page/edit", json={"revision": 2, "keys": {"settings": {"crest": "off"}}, "terrain": key})
    assert crestless.json()["scene"]["features"][0]["crest"] is None


def test_an_invalid_edit_is_explained_and_leaves_the_last_good_table(client):
    before, refused = state(client), move_able(client, [500, 5])
    assert (refused.status_code, "off the table" in refused.json()["error"]) == (422, True)
    assert state(client) == before


def test_of_edits_made_at_once_one_wins_and_the_rest_are_stale(client):
    def rename(name):
        return client.post("/page/edit", json={"revision": 1, "keys": {"name": name}}).status_code

    with ThreadPoolExecutor(6) as pool:
        statuses = dict(zip("abcdef", pool.map(rename, "abcdef"), strict=True))
    assert sorted(statuses.values()) == [200, 409, 409, 409, 409, 409]
    assert statuses[state(client)["document"]["name"]] == 200
    assert client.post("/page/save", json={"revision": 1}).json()["kind"] == "StaleError"


def test_another_phone_hears_of_an_edit_and_of_a_save(client):
    with ThreadPoolExecutor(1) as pool:
        heard = pool.submit(client.get, "/page/changes?revision=1&saved=true")
        move_able(client, [5, 5])
        assert heard.result().json()["revision"] == 2
        heard = pool.submit(client.get, "/page/changes?revision=2&saved=false")
        save(client)
        assert heard.result().json()["saved"]


def test_saving_changes_only_what_was_edited(client, duel):
    for to in ([5, 5], [6, 7]):
        move_able(client, to)
        assert save(client).json()["saved"]
    assert duel.read_text() == DUEL.replace("at = [10, 10]", "at = [6, 7]")
    assert client.get("/page/download/table.toml").text == duel.read_text()


@pytest.mark.parametrize(("conflict", "written"), [("overwrite", "duel.toml"), ("copy", "duel-2.toml")])
def test_a_file_changed_meanwhile_is_not_silently_overwritten(client, duel, conflict, written):
    theirs = DUEL.replace("Duel", "Dual")
    duel.write_text(theirs)
    move_able(client, [5, 5])
    assert (save(client).json()["kind"], duel.read_text()) == ("ChangedOnDiskError", theirs)
    assert save(client, conflict=conflict).json()["file"] == str(duel.with_name(written))
    assert crestline.load(duel.with_name(written)).unit("Able").at == (5, 5)
    assert (duel.read_text() == theirs) == (conflict == "copy")


def test_reopening_takes_the_file_unless_it_is_missing_or_broken(client, duel):
    duel.unlink()
    assert "no duel.toml to go back to" in client.post("/page/reopen", json={"revision": 1}).json()["error"]
    duel.write_text("size = [")
    assert client.post("/page/reopen", json={"revision": 1}).status_code == 422
    duel.write_text(DUEL.replace("Duel", "Dual"))
    assert client.post("/page/reopen", json={"revision": 1}).json()["scene"]["name"] == "Dual"
    assert save(client).status_code == 200


@pytest.mark.parametrize(
    ("source", "written"), [(None, "table-2.toml"), ("steppe", "steppe.toml"), ("new.toml", "new.toml")]
)
def test_the_server_chooses_where_a_table_with_no_file_is_saved(tmp_path, monkeypatch, source, written):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "table.toml").write_text("# precious")
    client = client_of(source)
    assert save(client, file="chosen.toml").status_code == 422
    assert save(client).json()["fingerprint"] == crestline.load(written).fingerprint
    assert {file.name for file in tmp_path.iterdir()} == {"table.toml", written}
    assert (tmp_path / "table.toml").read_text() == "# precious"


@pytest.mark.parametrize("source", ["abbey-rige", "nowhere/new.toml", "."])
def test_a_name_that_could_not_be_saved_is_refused_at_the_start(tmp_path, monkeypatch, source):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(crestline.CrestlineError, match="abbey-ridge"):
        open_session(source)


def test_a_table_becomes_a_board_that_is_painted_and_saved(client, duel):
    board = {"format": 1, "board": {"rows": 3, "columns": 4}, "unit": [{"name": "A", "at": "b2"}]}
    client.post("/page/edit", json={"revision": 1, "document": board})
    strokes = [{"paint": "A1", "kinds": ["woods"]}, {"paint": ["A1", "A2"], "kinds": ["pond"]}, {"road": ["B1", "B2"]}]
    painted = client.post("/page/paint", json={"revision": 2, "strokes": strokes}).json()
    drawn = painted["scene"]["board"]
    assert (len(drawn["hexes"]), drawn["hexes"][0]["terrain"], drawn["hexsides"][0]["kind"]) == (12, ["woods"], "pond")
    assert (drawn["roads"][0]["hexes"], painted["scene"]["units"][0]["hex"]) == (["B1", "B2"], "B2")
    assert painted["rule_sets"] == ["panzerblitz", "steppe-leader"]
    save(client)
    assert tomllib.loads(duel.read_text()) == painted["document"]


def test_one_move_is_made_as_the_library_makes_it(client):
    table = crestline.load(state(client)["document"])
    body = {"revision": 1, "question": "move", "arguments": {"unit": "Baker", "path": [[24, 16], [24, 10]]}}
    moved = client.post("/page/move", json=body).json()
    assert crestline.load(moved["document"]) == table.after(crestline.move(table, **body["arguments"])) != table
    assert client.post("/page/move", json=body).status_code == 409

"""No acknowledged edit is lost, and several phones can edit at once."""

import httpx2
import pytest
from serving import DUEL, client_of, served

import crestline
from crestline.server.keeping.store import MIGRATIONS, Store, StoreError


@pytest.fixture
def start(duel, tmp_path):
    """Starts a server of the same file and store, as after a restart."""
    return lambda source=duel: client_of(source, store=Store(tmp_path / "state" / "served.sqlite"))


def state(client):
    return client.get("/page/state").json()


def places(client):
    return {unit["name"]: unit["at"] for unit in state(client)["document"]["unit"]}


def difference(client, name, **keys):
    """One that changes those keys of a unit as it is now, or with none removes it."""
    now = state(client)
    units = zip(now["ids"]["unit"], now["document"]["unit"], strict=True)
    piece, entry = next(each for each in units if each[1]["name"] == name)
    return {
        "kind": "unit",
        "id": piece,
        "before": {key: entry.get(key) for key in keys or entry},
        "after": keys or None,
    }


def apply(client, change, operation=None):
    return client.post("/page/apply", json={"differences": [change], "operation": operation})


def undo(client, undone, operation=None):
    return client.post("/page/undo", json={"undone": undone, "operation": operation})


def save(client):
    return client.post("/page/save", json={"revision": state(client)["revision"]})


def test_an_edit_outlasts_a_kill(duel):
    with served(duel) as (process, address), httpx2.Client(base_url=address, timeout=180) as client:
        before = apply(client, difference(client, "Able", at=[5, 6])).json()
        process.kill()
    with served(duel) as (_, address), httpx2.Client(base_url=address, timeout=180) as client:
        after = state(client)
    assert after["document"]["unit"][0]["at"] == [5, 6]
    assert (after["ids"], after["revision"], after["saved"]) == (before["ids"], before["revision"], False)
    assert "not saved to duel.toml has been brought back" in after["notice"]
    assert duel.read_text() == DUEL


def test_work_that_is_brought_back_is_saved_with_its_comments(start, duel):
    first = start()
    apply(first, difference(first, "Able", at=[5, 6]))
    assert save(start()).status_code == 200
    assert duel.read_text() == DUEL.replace("at = [10, 10]", "at = [5, 6]")
    assert (state(start())["saved"], state(start())["notice"]) == (True, "")


def test_work_that_is_brought_back_does_not_overwrite_a_file_changed_meanwhile(start, duel):
    first = start()
    apply(first, difference(first, "Able", at=[5, 6]))
    duel.write_text(DUEL.replace("Knoll", "Mound"))
    second = start()
    assert places(second)["Able"] == [5, 6]
    assert save(second).json()["kind"] == "ChangedOnDiskError"


def test_an_edited_example_comes_back_until_it_is_dropped(start, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    start("steppe").post("/page/edit", json={"revision": 1, "keys": {"name": "Ours"}})
    second = start("steppe")
    assert state(second)["document"]["name"] == "Ours"
    second.post("/page/reopen", json={"revision": 2})
    assert state(start("steppe"))["document"] == crestline.load("steppe").to_dict()


@pytest.mark.parametrize("fault", ["max_page_count = 1", "query_only = ON"], ids=["full", "read-only"])
def test_an_edit_that_cannot_be_kept_is_refused_and_earlier_ones_stay(start, duel, tmp_path, fault):
    store = Store(tmp_path / "state" / "served.sqlite")
    client = client_of(duel, store=store)
    apply(client, difference(client, "Able", at=[5, 6]))
    store._connection.execute(f"PRAGMA {fault}")
    wood = {"kind": "wood", "after": {"outline": [[1, 1], [4, 1], [4, 4]]}}
    refused = client.post("/page/apply", json={"differences": [wood] * 200, "operation": "woods"})
    assert refused.status_code == 507
    assert "Earlier work is safe" in refused.json()["error"]
    for each in (client, start()):
        assert (places(each)["Able"], len(state(each)["document"]["wood"])) == ([5, 6], 1)


def test_a_save_that_fails_leaves_the_work_in_the_store(start, tmp_path):
    folder = tmp_path / "stick"
    folder.mkdir()
    client = start(folder / "new.toml")
    client.post("/page/edit", json={"revision": 1, "keys": {"name": "Ours"}})
    folder.rmdir()
    assert "still kept by the server" in save(client).json()["error"]
    folder.mkdir()
    assert state(start(folder / "new.toml"))["document"]["name"] == "Ours"


def test_an_edit_sent_twice_counts_once_even_across_a_restart(start):
    added = {"kind": "unit", "after": {"name": "Charlie", "at": [3, 3]}}
    first = start()
    replies = [apply(first, added, "once").json() for _ in range(2)]
    replies.append(apply(start(), added, "once").json())
    assert [(reply["revision"], len(reply["ids"]["unit"])) for reply in replies] == [(2, 4)] * 3


def test_an_edit_from_before_a_restart_never_overwrites_newer_work(start):
    first = start()
    old, whole = difference(first, "Able", at=[1, 1]), state(first)
    apply(first, difference(first, "Able", at=[5, 6]))
    second = start()
    assert apply(second, old).status_code == 409
    assert second.post("/page/edit", json={"revision": 1, "document": whole["document"]}).status_code == 409
    assert places(second)["Able"] == [5, 6]


def test_edits_of_different_things_do_not_clash(client):
    changes = [difference(client, "Able", at=[5, 6]), difference(client, "Able", facing=90)]
    changes += [difference(client, "Anton"), difference(client, "Baker", at=[7, 8])]
    assert [apply(client, change).status_code for change in changes] == [200] * 4
    assert places(client) == {"Able": [5, 6], "Baker": [7, 8]}


def test_a_deletion_is_undone_after_another_phone_moves_a_unit(client):
    before = state(client)
    apply(client, difference(client, "Anton"), "delete")
    apply(client, difference(client, "Baker", at=[7, 8]))
    assert undo(client, "delete", "undo").json()["ids"] == before["ids"]
    assert places(client) == {"Able": [10, 10], "Anton": [38, 10], "Baker": [7, 8]}
    undo(client, "undo")
    assert list(places(client)) == ["Able", "Baker"]


def test_undo_is_refused_if_that_same_thing_has_changed(client):
    apply(client, difference(client, "Able", at=[5, 6]), "mine")
    apply(client, difference(client, "Able", at=[7, 8]))
    assert undo(client, "mine").status_code == 409
    assert places(client)["Able"] == [7, 8]


def test_sides_keep_their_colours(start):
    client = start()
    apply(client, {"kind": "unit", "after": {"name": "Third", "side": "Allies", "at": [3, 3]}})
    colours = state(client)["scene"]["sides"]
    apply(client, difference(client, "Able"))
    apply(client, difference(client, "Baker"))
    assert len(set(colours.values())) == 3
    assert state(start())["scene"]["sides"] == {side: colours[side] for side in ("German", "Allies")}


def test_a_second_server_of_one_file_cannot_overwrite_the_first_s_work(start):
    first, second = start(), start()
    apply(first, difference(first, "Able", at=[5, 6]))
    assert "another server" in apply(second, difference(second, "Able", at=[1, 1])).json()["error"]


def test_a_store_is_upgraded_whole_or_not_at_all_and_a_newer_one_is_refused(start, tmp_path):
    start()
    file, step = tmp_path / "state" / "served.sqlite", "CREATE TABLE notes (text TEXT)"
    with pytest.raises(StoreError):
        Store(file, [*MIGRATIONS, [step, "not SQL"]]).tokens()
    assert Store(file, [*MIGRATIONS, [step]]).tokens() == {}
    with pytest.raises(crestline.SetupError, match="Upgrade Crestline"):
        start()

"""Two phones at one table, with a server that is killed and replies that are lost."""

from urllib.parse import urlsplit

import httpx2
from playwright.sync_api import expect
from serving import DUEL, served

THREE = {"size": [48, 36], "unit": [{"at": [10, 10]}, {"at": [24, 18]}, {"at": [38, 26]}]}


def test_undo_and_selections_follow_their_own_units(serve, visit):
    server = serve(THREE)
    first, second = visit("phone", *server), visit("phone", *server)
    first.press("Edit")
    second.press("Plan")
    second.tap((24, 18), (38, 26))
    expect(second.verdict).to_be_visible()
    first.tap((10, 10))
    with first.editing():
        first.press("Delete")
    second.catch_up()
    expect(second.verdict).to_have_count(0)  # "unit 2" is now another unit.

    second.press("Edit")
    with second.editing():
        second.drag((24, 18), (24, 8))
    first.catch_up()
    with first.editing():
        first.press("Undo")
    second.catch_up()
    with second.editing():
        second.press("Delete")
    assert [list(unit.at) for unit in first.table.units] == [[10, 10], [38, 26]]

    first.catch_up()
    first.press("Menu", "Go back to the saved file", "Keep it")
    assert len(first.table.units) == 2
    with first.editing():
        first.press("Go back to the saved file", "Drop it")
    assert len(first.table.units) == 3


def test_an_edit_whose_reply_is_lost_counts_once_and_quick_edits_do_not_clash(serve, visit):
    player = visit("phone", *serve(THREE))
    player.press("Edit", "Unit")
    player.page.route("**/page/apply", lambda route: (route.fetch(), route.abort()))
    player.tap((10, 26))
    expect(player.page.locator(".bar")).to_contain_text("Not kept yet")
    player.press("Select")
    player.tap((24, 18))
    for name in ("Able", "Baker"):
        player.page.get_by_label("Name", exact=True).fill(name)
        player.page.get_by_label("Name", exact=True).press("Enter")
    player.page.unroute_all(behavior="wait")
    expect(player.label("Baker")).to_be_visible()
    player.catch_up()
    assert (len(player.table.units), player.session.now.revision) == (4, 4)
    expect(player.page.locator(".bar .lost, .notice")).to_have_count(0)


def test_work_outlasts_a_killed_server_and_the_page_says_so(file, visit):
    file.write_text(DUEL)
    with served(file) as (_, address):
        player = visit("phone", address)
        player.press("Edit")
        player.tap("Able")
        player.page.get_by_label("Name", exact=True).fill("Charlie")
        player.page.get_by_label("Name", exact=True).press("Enter")
        expect(player.label("Charlie")).to_be_visible()
    expect(player.page.locator(".bar")).to_contain_text("No server")
    with served(file, port=urlsplit(address).port):
        expect(player.notice).to_contain_text("has been brought back")
        expect(player.page.get_by_role("button", name="Save", exact=True)).to_be_visible()
        player.press("Undo")
        expect(player.label("Able")).to_be_visible()
        assert httpx2.get(f"{address}page/download/table.toml").text == DUEL

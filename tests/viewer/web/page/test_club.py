"""A host's front page, and hidden movement between phones."""

import pytest
from PIL import Image
from player import PATIENCE_MS, SCREENS
from playwright.sync_api import expect
from serving import DUEL, served


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    """The host's address and its key."""
    folder = tmp_path_factory.mktemp("club")
    with served(folder, command="host") as (_, address):
        yield address, (folder / "host-key").read_text()


@pytest.fixture
def front(browser, club):
    with browser.new_context(**SCREENS["phone"]) as context:
        page = context.new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(club[0])
        page.get_by_label("The host's key").fill(club[1])
        yield page


def link_for(front, side):
    front.get_by_role("button", name=side, exact=True).tap()
    expect(front.get_by_alt_text(f"QR code for {side}")).to_be_visible()
    return front.get_by_label(f"Link for {side}").input_value()


def test_a_hidden_game_is_started_from_a_file_and_joined_by_links(front, visit, file):
    file.write_text(DUEL.replace("at = [38, 16]", "at = [10, 12]"))
    front.get_by_label("Hidden movement").check()
    front.get_by_label("From a file").set_input_files(file)
    american, german = (visit("phone", link_for(front, side)) for side in ("US", "German"))
    expect(american.page.locator(".label.unit")).to_have_text(["Able", "Baker"])
    expect(german.page.locator(".label.unit")).to_have_text(["Anton"])

    german.press("Edit")
    expect(german.page.get_by_role("toolbar").get_by_role("button")).to_have_text(["Select", "Unit"])
    south_west, _, north_east, _ = german.corners()
    in_the_open = south_west + (north_east - south_west) * [0.2, 0.7]
    german.hold([german.middle_of(german.label("Anton")), in_the_open])
    german.let_go()
    expect(american.label("Anton")).to_be_visible()
    german.press("Undo")
    expect(american.label("Anton")).to_have_count(0)

    front.get_by_role("button", name="New link for German").tap()
    expect(german.page.locator(".bar")).to_contain_text("Ask the umpire for a new link")
    american.press("Menu")
    american.page.get_by_role("button", name="All my tables").tap()
    american.page.get_by_role("button", name="Duel US · hidden").tap()
    expect(american.label("Able")).to_be_visible()


def test_a_table_is_started_from_a_photo(front, tmp_path):
    Image.new("RGB", (400, 300), "green").save(tmp_path / "table.png")
    front.get_by_label("From a photo").set_input_files(tmp_path / "table.png")
    expect(front.locator("dialog.wizard")).to_be_visible()


def test_a_wrong_key_is_explained_and_the_page_can_be_installed(front):
    front.get_by_label("The host's key").fill("wrong")
    front.get_by_role("button", name="Farmland").tap()
    expect(front.get_by_role("alert")).to_contain_text("needs the host's key")
    browser = front.context.new_cdp_session(front)
    assert "standalone" in browser.send("Page.getAppManifest")["data"]
    faults = browser.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}

"""Setting pieces down from a kit, and keeping and sharing one, on a phone."""

import numpy as np
import pytest
from playwright.sync_api import expect

import crestline


def set_down(player, name, at, towards):
    player.press(name)
    player.tap(at)
    with player.editing():
        player.tap(towards)


def load_kit(player, name, content):
    player.page.get_by_label("Load a kit").set_input_files({"name": name, "mimeType": "", "buffer": content})


def test_two_taps_set_a_piece_down_as_an_ordinary_entry(serve, visit, file):
    player = visit("phone", *serve({"size": (180, 120), "units": "cm"}))
    player.press("Kit")
    set_down(player, "Barn", (40, 30), (80, 31))
    set_down(player, "Barn", (90, 30), (90, 30))
    set_down(player, "Ruined hall", (130, 80), (100, 50))
    set_down(player, "Long ridge", (50, 85), (50, 110))
    player.save()

    table = crestline.load(file)
    assert table.feature("Barn").geometry.bounds == pytest.approx((34.92, 21.11, 45.08, 38.89), abs=0.6)
    assert table.feature("Barn 2").geometry.bounds == pytest.approx((81.11, 24.92, 98.89, 35.08), abs=0.6)
    assert table.feature("Barn").height == pytest.approx(7.62)
    assert table.to_dict()["ruin"][0]["outline"]["facing"] == pytest.approx(225, abs=1)
    assert table.ground_height(50, 85) == pytest.approx(5.08)


def test_a_kept_piece_survives_a_reload_and_reaches_another_phone_as_a_file(serve, visit):
    mill = {"name": "<b>Mill</b>", "outline": {"centre": (20, 20), "size": (9, 6), "facing": 30}, "height": 5}
    chapel = {"name": "Chapel", "outline": {"centre": (50, 20), "size": (12, 8)}, "storeys": 1}
    served = serve({"size": (72, 48), "building": [mill], "ruin": [chapel]})
    player = visit("phone", *served)
    player.press("Edit")
    for place in [(20, 20), (50, 21)]:
        player.tap(place)
        player.press("Keep in my kit")
    player.reload()
    player.press("Edit", "Kit")
    with player.page.expect_download() as download:
        player.press("Download mine")
    content = download.value.path().read_bytes()

    friend = visit("phone", *served)
    friend.press("Edit", "Kit")
    load_kit(friend, "club.toml", content.replace(b"height = 5", b"height = -5"))
    expect(friend.notice).to_contain_text("club.toml, line")
    load_kit(friend, "club.toml", content)
    expect(friend.notice).to_contain_text("Added 2 pieces")
    set_down(friend, "<b>Mill</b>", (36, 36), (36, 46))
    copy = friend.table.feature("<b>Mill</b> 2")
    assert np.ptp(copy.geometry.exterior.coords, axis=0) == pytest.approx((9, 6))
    assert copy.height == 5
    friend.press("Remove from my kit")
    expect(friend.page.get_by_role("button", name="<b>Mill</b>", exact=True)).to_have_count(0)
    expect(friend.page.get_by_role("button", name="Chapel", exact=True)).to_have_count(1)

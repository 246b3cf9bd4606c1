"""Rulings on the page, and the journey from an empty table to a saved one."""

import io

import numpy as np
import pytest
from PIL import Image
from player import SCREENS
from playwright.sync_api import expect

import crestline

HOSTILE = "<img src=x onerror=alert(1)>"
FIELD = {
    "size": [72, 48],
    "wood": [{"name": "Copse", "outline": {"centre": [36, 36], "size": [10, 12]}}],
    "unit": [
        {"name": "Able", "type": "sherman", "side": "US", "at": [24, 12], "facing": 90},
        {"name": "Anton", "type": "mk-iv", "side": "German", "at": [42, 12], "facing": 270},
        {"name": "Bruno", "type": "mk-iv", "side": "German", "at": [50, 36]},
        {"name": "Mortar", "type": "mortar", "side": "US", "at": [14, 36]},
    ],
}


@pytest.mark.parametrize("screen", SCREENS)
def test_from_an_empty_table_to_a_saved_ruling(screen, serve, visit, file):
    player = visit(screen, *serve())
    expect(player.sheet).to_contain_text("Start from a photo")

    player.press("Hill")
    player.tap((38, 24), (70, 24), (70, 60), (38, 60))
    with player.editing():
        player.press("Finish")
    with player.editing():
        player.drag((45, 32), (63, 32), (63, 52), (45, 52), (45, 33))
    assert len(player.table.feature("hill 1").contours) == 2

    player.press("Unit")
    for kind, side, place in (("sherman", "Blue", (24, 42)), ("mk-iv", "Red", (84, 42))):
        player.choose("Add a", kind)
        player.press(side)
        with player.editing():
            player.tap(place)
    player.enter("Name", HOSTILE)

    player.press("Sight")
    player.tap("Sherman 1", HOSTILE)
    expect(player.verdict).to_have_text("Blocked")
    expect(player.page.locator(".verdict p")).to_contain_text(f"Sherman 1 → {HOSTILE}")
    expect(player.page.locator(".profile .blocker").first).to_be_attached()

    player.hold(player.pixels((84, 42), (70, 72), (30, 72)))
    expect(player.verdict).to_have_text("In sight")
    assert player.table.unit(HOSTILE).at == pytest.approx((84, 42), abs=0.3), "the table waits until it is put down"
    with player.editing():
        player.let_go()

    player.reload()
    expect(player.label(HOSTILE)).to_be_visible()
    assert not file.exists()
    player.save()
    assert crestline.load(file).unit(HOSTILE).at == pytest.approx((30, 72), abs=0.5)

    again = visit(screen, *serve())
    again.press("Sherman 1", HOSTILE)
    expect(again.verdict).to_have_text("In sight")


def test_the_shot_follows_a_turning_tank_and_outlasts_a_lost_connection(serve, visit):
    player = visit("phone", *serve(FIELD))
    player.press("Plan")
    player.tap((24, 12), (42, 12))
    expect(player.sheet.locator(".facts")).to_contain_text("Front face90°")
    with player.editing():
        player.hold([player.middle_of(player.page.locator(".grip.turn").last), *player.pixels((36, 18), (36, 22.4))])
        player.let_go()
    assert player.table.unit("Anton").facing == pytest.approx(330, abs=1)
    shot = crestline.shot(player.table, "Able", "Anton")
    expect(player.sheet.locator(".facts")).to_contain_text(f"Left face{shot.angle:.0f}°")
    expect(player.sheet.locator(".facts")).to_contain_text(f"To kill{shot.kill_chance:.0%}")
    expect(player.sheet.locator("details")).to_contain_text(player.table.fingerprint)

    player.press("Eye view")
    across = player.middle_of(player.label("Anton"))[0]
    assert across == pytest.approx(SCREENS["phone"]["viewport"]["width"] / 2, abs=2)
    player.press("Back to the table")
    expect(player.label("Able")).to_be_visible()

    player.page.context.set_offline(True)
    player.session.save(player.session.now.revision)  # This ends the page's wait for news.
    expect(player.page.locator(".bar")).to_contain_text("No server")
    player.press("Swap")
    expect(player.sheet).to_contain_text("cannot be reached")
    player.page.context.set_offline(False)
    expect(player.page.locator(".verdict p")).to_contain_text("Anton → Able")


def test_dead_ground_moves_templates_and_the_tape(serve, visit):
    table = crestline.load({"format": 1, **FIELD}).change("Bruno", name=HOSTILE)
    player = visit("phone", *serve(table.to_dict()), sharp=True)
    player.press("Plan", "Mortar", "Dead ground")
    expect(player.sheet).to_contain_text("Mortar sees")
    screen = Image.open(io.BytesIO(player.page.screenshot())).convert("L")
    behind_the_copse, in_the_open = (
        screen.getpixel(tuple(pixel)) for pixel in player.pixels((62, 32), (10, 6)).astype(int)
    )
    assert behind_the_copse < 0.8 * in_the_open

    player.press("Mortar", "Move", "Able")
    expect(player.sheet).to_contain_text(crestline.reach(player.table, "Able").text)
    player.drag((24, 12), (24, 24), (24, 36), (36, 36))
    expect(player.verdict).to_have_text("No way")
    expect(player.sheet).to_contain_text("Copse")
    player.tap((12, 12))
    expect(player.verdict).to_have_text("2 moves")
    with player.editing():
        player.press("Make one move")
    assert (player.table.unit("Able").at, player.table.unit("Able").facing) == ((18, 12), 270)

    player.press("Template")
    whole = player.corners()
    player.tap("Mortar", HOSTILE)
    expect(player.verdict).to_have_text("1 caught")
    expect(player.sheet.locator(".caught")).to_contain_text(HOSTILE)
    assert np.ptp(player.corners()) > 2 * np.ptp(whole), "the camera goes in on a template too small to read"
    player.drag((50, 36), (55, 31))
    expect(player.verdict).to_have_text("Nobody caught")

    player.press("Measure")
    assert player.corners() == pytest.approx(whole, abs=1)
    player.tap("Able", "Anton")
    expect(player.verdict).to_have_text("24 in")
    assert player.page.locator("img").count() == 0


def test_a_template_shows_who_is_sheltered(serve, visit):
    units = [{"name": name, "at": at} for name, at in (("Anton", [12, 12.8]), ("Bruno", [11.6, 11.8]))]
    wall = {"name": "Yard Wall", "path": [[8, 12.3], [16, 12.3]]}
    mortar = {"name": "Tube", "type": "mortar", "at": [12, 3]}
    keys = {"size": [24, 24], "settings": {"burst_shelter": True}, "wall": [wall], "unit": [*units, mortar]}
    player = visit("phone", *serve(keys), sharp=True)
    player.press("Plan", "Template")
    player.tap("Tube", "Bruno")
    expect(player.sheet.locator(".caught")).to_contain_text("Sheltered by Yard Wall")


def test_fingers_on_a_small_phone(serve, visit):
    player = visit("phone", *serve(FIELD), viewport={"width": 375, "height": 550})
    player.press("Plan")
    buttons, (_, _, north_east, _) = player.page.locator(".views").bounding_box(), player.corners()
    assert north_east[0] < buttons["x"] or north_east[1] > buttons["y"] + buttons["height"]

    for mode in ("Move", "Measure", "Sight", "Edit"):
        player.drag((4, 4), (30, 4), (66, 4))
        player.press(mode)
        assert player.sheet.get_attribute("aria-label") == mode, "the tap after a quick swipe is not lost"
    assert player.page.locator(".page.middle").count() == 1, "a swipe beside the sheet's grip is not on it"

    player.press("Whole table", "Wood")
    before, middle, spread = player.corners(), player.pixels((36, 24))[0], np.array([40, 0])
    player.touch("touchStart", middle - spread, middle + spread)
    for stretch in (1.5, 2):
        player.touch("touchMove", middle - stretch * spread, middle + stretch * spread)
    player.let_go()
    assert player.corners() == pytest.approx(middle + 2 * (before - middle), abs=3)
    assert player.session.now.revision == 1, "two fingers never draw"

    player.hold(player.middle_of(player.sheet.locator(".prompt")) + np.array([(-150, 0), (0, 0), (180, 0)]))
    player.let_go()
    assert player.sheet.is_visible(), "a swipe across the sheet does not mean Back"


def test_the_exported_file_rules_with_no_server(browser, visit, tmp_path):
    table = crestline.load({"format": 1, **FIELD, "name": HOSTILE}).change("Bruno", name=f"</script>{HOSTILE}")
    crestline.export(table.change("Copse", name=HOSTILE), tmp_path / "battle.html")
    player = visit("phone", (tmp_path / "battle.html").as_uri(), viewport={"width": 375, "height": 480})
    expect(player.page.locator("h1")).to_have_text(HOSTILE)
    expect(player.page.locator(".modes button")).to_have_text(["Sight", "Measure"])
    player.press("Mortar", f"</script>{HOSTILE}")
    expect(player.verdict).to_have_text("Blocked")
    expect(player.page.locator(".verdict p")).to_have_text(f"Mortar → </script>{HOSTILE} · 36 in · {HOSTILE}")
    player.press("Able", "Anton")
    expect(player.verdict).to_be_in_viewport(ratio=1)
    expect(player.sheet.locator(".facts")).to_contain_text("To kill")
    expect(player.sheet.locator("details")).to_contain_text("crestline sight")
    assert player.page.locator("img").count() == 0

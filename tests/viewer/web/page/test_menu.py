"""The menu on a phone: units, sizes, rule sets and their settings."""

import pytest
from playwright.sync_api import expect

import crestline

TANK = {"name": "Able", "type": "sherman", "at": (24, 12)}


def choose(player, label, value):
    with player.editing():
        player.choose(label, value)


def test_units_settings_and_rule_sets(serve, visit, file):
    player = visit("phone", *serve({"size": (72, 48), "unit": [TANK]}))
    player.press("Menu")
    player.page.get_by_text("The rule set's settings").tap()
    expect(player.page.locator("dialog")).to_contain_text("How far one sees into or out of a wood.")
    player.enter("Sight into a wood, in", "20cm")
    player.enter("Tape error, in", "1/4")
    choose(player, "Armour goes by", "Both")
    with player.editing():
        player.press("Reset Armour goes by")
    player.press("Close")
    player.save()
    assert 'settings = { wood_depth = "20cm", tolerance = 0.25 }' in file.read_text()

    player.press("Menu")
    choose(player, "Units", "cm")
    assert player.table.unit("Able").at == (60.96, 30.48)
    assert player.table.to_dict()["settings"] == {"wood_depth": 20, "tolerance": 0.635}

    tank = player.table.unit("Able")
    choose(player, "Rule set", "kill-team")
    expect(player.notice.last).to_contain_text("has no use for: Sight into a wood.")
    assert player.table.to_dict()["settings"] == {"tolerance": 0.635}
    assert player.table.unit("Able").size == tank.size
    player.press("Close")
    with player.editing():
        player.press("Undo")
    assert (player.table.rules.name, player.table.rules.settings["wood_depth"]) == ("grant", 20)


def test_a_new_table_takes_feet_and_a_board_can_be_resized(serve, visit):
    player = visit("phone", *serve())
    player.press("Menu", "New table or board")
    for label, typed in [("Depth", "deep"), ("Width", "5ft")]:
        player.page.get_by_label(label, exact=True).fill(typed)
        player.page.keyboard.press("Enter")
    expect(player.page.locator("dialog")).to_contain_text("“deep” is not a length")
    player.choose("Units", "cm")
    with player.editing():
        player.press("Create")
    assert player.table.size == pytest.approx((152.4, 121.92))

    player.press("Menu", "New table or board", "Hex board")
    with player.editing():
        player.press("Create")
    player.press("Menu")
    player.enter("Columns", "5")
    player.enter("Rows", "4")
    assert player.table.hexes == crestline.load({"format": 1, "board": {"rows": 4, "columns": 5}}).hexes

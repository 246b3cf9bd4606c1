"""Ruins, squads and storeys on a phone, and the way from a tournament's files to a ruling."""

import layout_files
import pytest
from playwright.sync_api import expect

import crestline


def test_from_layout_files_to_a_ruling_on_squads(serve, visit):
    player = visit("phone", *serve())
    player.press("Open a layout")
    picker = player.page.locator("dialog input[type=file]")
    picker.set_input_files({"name": "notes.json", "mimeType": "application/json", "buffer": b"{"})
    expect(player.notice).to_contain_text("notes.json")
    files = layout_files.contents().items()
    picker.set_input_files([{"name": name, "mimeType": "application/json", "buffer": data} for name, data in files])
    with player.editing():
        player.press("Old Mill")
    player.press("Add squads")
    for side, place in (("Defender", (30, 36)), ("Attacker", (32, 8))):
        player.press(side)
        with player.editing():
            player.tap(place)

    player.press("Sight")
    player.tap("Alpha", "Bravo")
    ruling = crestline.sight(player.table, "Alpha", "Bravo")
    expect(player.verdict).to_have_text("In sight")
    expect(player.sheet.locator(".facts")).to_contain_text(f"Cover{'Yes' if ruling.effects['cover'] else 'No'}")
    squares = player.sheet.locator(".pairs button")
    assert squares.count() == 25
    assert player.sheet.locator(".pairs button.blocked").count() == sum(not pair.visible for pair in ruling.pairs)
    squares.nth(1).tap()
    expect(player.page.locator(".verdict p")).to_contain_text("Alpha 1 → Bravo 2")


def test_a_skirmish_table_is_drawn_and_a_squad_climbs_a_storey(serve, visit):
    squad = [{"name": f"Ash {n}", "squad": "Ash", "type": "infantry", "at": [20 + 1.5 * n, 4]} for n in (1, 2)]
    player = visit("phone", *serve({"size": [30, 22], "rules": "40k-11", "unit": squad}))
    player.press("Edit")
    strokes = {
        "Ruin": [(2, 2), (12, 10)],
        "Wall": [(16, 12), (28, 12)],
        "Area": [(16, 15), (22, 15), (22, 20), (16, 20), (16, 15.2)],
        "Floor": [(24, 15), (28, 20)],
        "Smoke": [(9, 14), (13, 18)],
        "Zone": [(1, 13), (6, 21)],
    }
    for tool, stroke in strokes.items():
        player.press(tool)
        with player.editing():
            player.drag(*stroke)
    player.press("Objective")
    with player.editing():
        player.tap((15, 7))
    assert {tool.lower() for tool in [*strokes, "Objective"]} <= set(player.table.to_dict())

    player.press("Select")
    player.tap((22, 12))
    player.press("Door")
    with player.editing():
        player.tap((19, 12))
    with player.editing():
        player.press("Dense")
    (wall,) = player.table.to_dict()["wall"]
    assert (wall["openings"][0]["from"], wall["openings"][0]["to"]) == pytest.approx((2, 4), abs=0.2)
    assert wall["tags"] == ["dense"]

    name = player.middle_of(player.label("Ash"))
    start, end = player.pixels((22.25, 4), (5, 3.5))
    with player.editing():
        player.hold([name, name + end - start])
        player.let_go()
    first, second = player.table.units
    assert second.at[0] - first.at[0] == pytest.approx(1.5), "the squad keeps its formation"
    with player.editing():
        player.press("↑ 3 in")
    assert [unit.z for unit in player.table.units] == [3, 3]

    player.press("Move", "Ash")
    player.tap((26, 17))
    expect(player.page.locator(".verdict p")).to_contain_text("Ash, by the quickest way")
    player.press("↑ 3 in")
    expect(player.sheet).to_contain_text(", 3)")
    before = player.table.units
    with player.editing():
        player.press("Make one move")
    assert all(now.at != then.at for now, then in zip(player.table.units, before, strict=True))


def test_labels_hide_no_figure_of_a_large_game_and_the_list_has_them_all(serve, visit):
    table = crestline.load("ruined-town")
    assert len(table.units) >= 40
    player = visit("phone", *serve(table.to_dict()))
    player.press("Plan")
    feet = player.pixels(*(unit.at for unit in table.units))
    for label in player.page.locator(".label.unit").all():
        box = label.bounding_box()
        corner, size = (box["x"], box["y"]), (box["width"], box["height"])
        assert not ((feet > corner) & (feet - size < corner)).all(axis=1).any(), label.inner_text()

    listed = player.sheet.locator(".roster button")
    assert set(listed.all_inner_texts()) == {unit.squad or unit.name for unit in table.units}
    player.press("Ash")
    assert {unit.name for unit in table.units if unit.squad == "Ash"} <= set(listed.all_inner_texts())

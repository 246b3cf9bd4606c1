"""Drawing, reshaping and painting, and keeping several people's work safe."""

import pytest
from playwright.sync_api import expect

from crestline.terrain_models.table.kinds import KINDS

TYPED = """\
# Tuesday's game
format = 1
size = [72, 48]

[[wood]]  # by the lane
name = "Copse"
outline = [[10, 10], [30, 10], [30, 30], [10, 30]]

[[unit]]
name = "Able"
type = "sherman"
at = [50, 10]

[[unit]]
name = "Anton"
type = "mk-iv"
at = [50, 38]
"""


def test_every_kind_of_terrain_can_be_drawn(serve, visit):
    player = visit("phone", *serve({"size": [72, 48]}))
    for number, kind in enumerate(KINDS):
        x, y = 2 + 14 * (number % 5), 2 + 11 * (number // 5)
        player.press(kind.capitalize(), *([] if KINDS[kind].width else ["Oval"]))
        with player.editing():
            player.drag((x, y), (x + 12, y + 10))
        assert player.table.feature(f"{kind} 1").geometry.centroid.coords[0] == pytest.approx((x + 6, y + 5), abs=0.3)


def test_a_hill_is_sloped_and_a_roof_is_pitched(serve, visit):
    hill = {"name": "Knoll", "contours": [{"centre": [20, 24], "size": [24, 20], "shape": "oval"}]}
    barn = {"name": "Barn", "outline": {"centre": [52, 24], "size": [12, 8]}}
    player = visit("phone", *serve({"size": [72, 48], "hill": [hill], "building": [barn]}))
    player.press("Edit")
    player.tap((20, 24))
    with player.editing():
        player.choose("Profile", "sloped")
    assert player.table.feature("Knoll").profile == "sloped"

    player.tap((52, 24))
    with player.editing():
        player.choose("Roof", "hip")
    player.enter("Roof height", "2.5")
    assert (player.table.feature("Barn").roof, player.table.feature("Barn").roof_height) == ("hip", 2.5)
    with player.editing():
        player.choose("Roof", "flat")
    assert player.table.to_dict()["building"][0].keys() == barn.keys()


def test_reshaping_undoing_and_saving_keep_the_file_as_typed(serve, visit, file):
    player = visit("phone", *serve(TYPED))

    def copse():
        return player.table.feature("Copse").geometry

    player.press("Edit")
    player.tap((20, 20))
    with player.editing():
        player.drag((30, 30), (36, 36))
    with player.editing():
        player.drag((20, 20), (25, 20))
    assert copse().bounds == pytest.approx((15, 10, 41, 36), abs=0.3)

    good = player.table
    with player.editing(status=422):
        player.drag((35, 10), (6, 20))
    expect(player.notice).to_contain_text("Copse")
    assert player.table is good

    player.page.get_by_label("Height", exact=True).fill('2 1/2"')
    with player.editing():
        player.tap((25, 20))  # Going back to the table enters what was typed.
    assert player.table.feature("Copse").height == 2.5
    player.press("Cut a hole", "Box")
    with player.editing():
        player.drag((20, 15), (28, 24))
    assert len(copse().interiors) == 1

    player.tap((18, 27))
    with player.editing():
        player.press("Delete")
    assert not player.table.features
    for step in ("Undo", "Undo", "Undo", "Redo"):
        with player.editing():
            player.press(step)
    assert (player.table.feature("Copse").height, len(copse().interiors)) == (2.5, 0)

    player.press("Menu")
    with player.editing():
        player.choose("Rule set", "sheil")
    player.page.get_by_text("The rule set's settings").tap()
    with player.editing():
        player.choose("Crest rule", "Off")
    player.press("Close")
    player.save()
    assert player.table.rules.settings["crest"] == "off"
    assert all(line in file.read_text() for line in ("# Tuesday's game", "# by the lane", 'rules = "sheil"'))

    player.press("Lake")
    player.tap((56, 18), (68, 18), (62, 30))
    player.reload()
    with player.editing():
        player.press("Finish")
    assert player.table.feature("lake 1").geometry.area == pytest.approx(72, rel=0.05)


def test_two_phones_share_a_table_and_never_write_over_each_other(serve, visit, file):
    served = serve(TYPED)
    one, other = visit("phone", *served), visit("phone", *served)
    one.press("Edit")
    other.press("Edit")

    def at(name):
        return pytest.approx(one.table.unit(name).at, abs=0.3)

    one.hold(one.pixels((50, 10), (40, 10)))
    with other.editing():
        other.drag((50, 10), (64, 10))
    one.catch_up()
    one.let_go()
    expect(one.notice).to_contain_text("Someone else changed the table first")
    assert at("Able") == (64, 10)

    with one.editing():
        one.drag((50, 38), (40, 38))
    expect(one.notice).to_have_count(0)
    other.catch_up()
    with other.editing():
        other.press("Undo")
    assert [at("Able"), at("Anton")] == [(50, 10), (40, 38)], "undo takes back only one's own edit"

    file.write_text(TYPED + "# edited at the laptop\n")
    other.save("Save this table as a copy")
    assert file.read_text().endswith("laptop\n")
    assert other.session.now.file != file


def test_a_board_is_painted_and_ruled_on(serve, visit):
    player = visit("phone", *serve())
    player.press("Menu", "New table or board", "Hex board")
    with player.editing():
        player.press("Create")

    def centres(*names):
        return [player.table.hex(name).centre for name in names]

    player.press("Hexes", "Woods")
    with player.editing():
        player.drag(*centres("C5", "C7"))
    assert [each.name for each in player.table.hexes if "woods" in each.terrain] == ["C5", "C6", "C7"]
    player.press("Hexsides", "Town")
    with player.editing():
        player.tap_pixel(player.pixels(*centres("G5", "G6")).mean(axis=0))
    assert [(side.kind, side.between) for side in player.table.hexsides] == [("town", ("G5", "G6"))]
    player.press("Roads")
    with player.editing():
        player.drag(*centres("K3", "K6"))
    assert player.table.roads == (("K3", "K4", "K5", "K6"),)
    player.press("Unit")
    with player.editing():
        player.tap(*centres("G3"))

    player.press("Sight")
    player.tap(*centres("G3", "G9"))
    expect(player.verdict).to_have_text("Blocked")
    with player.editing():
        player.drag(*centres("G3", "K9"))
    expect(player.verdict).to_have_text("In sight")
    assert player.table.counters[0].at == "K9"

"""A finger does what was meant, on a phone that shows the whole of a large table."""

import math

import numpy as np
import pytest
from playwright.sync_api import expect

import crestline

SIZE = [108, 84]
CUT_SHORT = "elements => elements.filter(each => each.scrollWidth > each.clientWidth).map(each => each.textContent)"


def unit(name, kind, side, at, **keys):
    return {"name": name, "type": kind, "side": side, "at": at, **keys}


def test_small_things_are_drawn_moved_and_placed(serve, visit):
    player = visit("phone", *serve({"size": SIZE}))
    for west, manner in ((20, "Box"), (40, "Outline")):
        player.press("Building", manner)
        player.tap((west, 20), (west + 4, 20), (west + 4, 23), (west, 23))
        with player.editing():
            player.press("Finish")
    assert [each.geometry.area for each in player.table.features] == pytest.approx([12, 12], abs=2)

    player.press("Select")
    player.tap((42, 21.5))
    with player.editing():
        player.drag((42.3, 21.7), (42.3, 41.7))
    assert player.table.feature("building 2").geometry.bounds == pytest.approx((40, 40, 44, 43), abs=0.4)

    with player.editing(status=422):
        player.drag((44.5, 43.5), (34, 41.5))
    expect(player.notice).to_contain_text("Building 2: the outline crosses itself")
    expect(player.notice).not_to_contain_text("toml")
    notice, panel, table = (player.page.locator(part).bounding_box() for part in (".notice", ".panel", ".table"))
    assert table["y"] + table["height"] <= notice["y"] <= panel["y"] - notice["height"], "it covers nothing"

    player.press("Unit")
    with player.editing():
        player.double_tap((70, 30))
    under_its_name = player.middle_of(player.page.locator(".label.unit"))
    with player.editing():
        player.tap_pixel(under_its_name)
    assert player.pixels(*(each.at for each in player.table.units)) == pytest.approx(
        np.array([player.pixels((70, 30))[0], under_its_name]), abs=1.5
    )


def test_the_step_is_taken_and_each_knob_turns_its_own_tank(serve, visit):
    house = {"outline": {"centre": [50, 42], "size": [4, 7]}, "height": 5}
    lake = {"name": "Millpond by the Town Bridge", "outline": {"centre": [50, 28], "size": [6, 3]}}
    tanks = [unit("Able", "sherman", "US", [38, 40], facing=90), unit("Anton", "mk-iv", "German", [62, 40], facing=270)]
    names = [unit("Second Platoon headquarters", "jeep", "US", [30, 70])]
    player = visit(
        "phone",
        *serve(
            {"name": "The Road to Nijmegen", "size": SIZE, "building": [house], "lake": [lake], "unit": tanks + names}
        ),
    )
    player.press("Plan")
    player.tap((38, 40), (62, 40))
    expect(player.verdict).to_have_text("Blocked")
    step = crestline.sight(player.table, "Able", "Anton", suggest=True).step
    with player.editing():
        player.press("Take the step")
    assert player.table.unit("Able").at == pytest.approx(step, abs=0.001)
    expect(player.verdict).not_to_have_text("Blocked")

    with player.editing():
        player.press("Undo")
    expect(player.verdict).to_have_text("Blocked")
    with player.editing():
        player.drag((38, 40), (38, 28), np.add(step, (0.5, 1)))
    assert player.table.unit("Able").at == pytest.approx(step, abs=0.001), "a model dropped near the step is on it"

    knobs = [player.middle_of(knob) for knob in player.page.locator(".grip.turn circle").all()]
    assert math.dist(*knobs) >= 44
    centre = player.pixels(step)[0]
    across, down = knobs[0] - centre
    with player.editing():
        player.hold([knobs[0], centre + np.array([-down, across])])
        player.let_go()
    assert [each.facing for each in player.table.units[:2]] == pytest.approx([180, 270], abs=3)

    player.press("Close up")
    expect(player.page.locator(".label.feature")).to_have_text(lake["name"])
    assert player.page.locator(".label, .roster span, h1").evaluate_all(CUT_SHORT) == []


def test_a_template_is_dragged_by_its_circles_and_its_options_go_with_the_firer(serve, visit):
    units = [
        unit("Tube", "mortar", "US", [30, 40]),
        unit("Browning", "machine-gun", "US", [40, 30]),
        unit("Anton", "mk-iv", "German", [52, 42.5]),
        unit("Fritz", "rifleman", "German", [52, 40]),
    ]
    player = visit("phone", *serve({"size": SIZE, "unit": units}))
    player.press("Plan", "Template", "Tube")
    player.choose("Guns", "3")
    player.choose("Observer", "Browning")
    player.tap((52, 40))
    caught = crestline.template(player.table, "mortar", "Tube", (52, 40), "Browning", 3).caught
    assert caught["Fritz"].salvo_loss_chance > caught["Fritz"].loss_chance
    expect(player.sheet.locator("tr", has_text="Fritz")).to_contain_text(f"{caught['Fritz'].salvo_loss_chance:.0%}")

    assert "Anton" in caught
    player.drag((52, 42.5), (47, 48))
    expect(player.verdict).to_have_text("Nobody caught")
    assert player.session.now.revision == 1, "the tank under it stays where it was"

    player.press("New firer", "Browning")
    expect(player.page.get_by_label("Guns")).to_have_value("1")
    expect(player.page.get_by_label("Observer")).to_have_count(0)
    player.tap((46, 35))
    expect(player.page.locator(".verdict p")).to_contain_text("fired from Browning")


def test_a_route_waits_for_its_answer_and_may_risk_a_weak_bridge(serve, visit):
    keys = {
        "size": SIZE,
        "river": [{"path": [[50, 0], [50, 84]], "width": 4}],
        "bridge": [
            {"path": [[44, 40], [56, 40]], "class": 3},
            {"path": [[70, 60], [90, 60]], "base": 2, "height": 0.5},
        ],
        "unit": [unit("Able", "sherman", "US", [36, 40])],
    }
    player = visit("phone", *serve(keys))
    player.press("Plan", "Move", "Able")
    player.tap((66, 40))
    expect(player.verdict).to_have_text("No way")
    player.press("Allow weak bridges")
    expect(player.verdict).to_contain_text("moves")

    held = []
    player.page.route("**/ask/route", lambda route: held.append(route))
    go = player.page.get_by_role("button", name="Make one move")
    player.drag((66, 40), (66, 20))
    expect(go).to_be_disabled()
    player.tap((36, 10))
    expect(go).to_have_count(0)
    while len(held) < 2:
        player.settle()
    for request in held:
        request.continue_()
    with player.editing():
        go.tap()
    assert player.table.unit("Able").at == pytest.approx((36, 34), abs=0.2)

    player.press("Measure")
    player.tap((80, 40), (80, 60))
    expect(player.sheet.locator(".facts")).to_contain_text("Rise2.5 in")


def test_on_a_board_the_next_hex_is_tapped_and_fire_is_spotted(serve, visit):
    board = crestline.load("steppe")
    player = visit("phone", *serve(board.to_dict()))
    player.press("Plan", "Move", "Koma")
    for goal in ("O12", "O14", "N13", "O10"):
        player.tap(board.hex(goal).centre)
        route = crestline.route(board, "Koma", goal)
        expect(player.sheet).to_contain_text(route.text)
        assert f" in {player.verdict.inner_text()}" in route.text

    player.press("Sight", "Kaminari", "Sapsan")
    player.choose("Spotter", "Kumo")
    shot = crestline.shot(board, "Kaminari", "Sapsan", spotter="Kumo")
    expect(player.verdict).to_have_text("Indirect fire")
    expect(player.sheet).to_contain_text(shot.text)

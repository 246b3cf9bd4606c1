"""The exported page on a phone, with no server."""

import shlex

import numpy as np
import pytest
from playwright.sync_api import expect

import crestline

BARN = {"outline": {"centre": (24, 18), "size": (4, 4)}}
TANKS = [{"name": "Able", "type": "sherman", "at": (10, 30)}, {"name": "Anton", "type": "mk-iv", "at": (38, 18)}]


def exported(visit, table, folder):
    crestline.export(table, folder / "battle.html")
    player = visit("phone", (folder / "battle.html").as_uri())
    player.press("Plan")
    return player


def test_it_gives_the_step_and_hands_out_the_table_that_its_command_reads(visit, file, tmp_path):
    crestline.load({"format": 1, "size": (48, 36), "building": [BARN], "unit": TANKS}).save(file)
    assert crestline.sight(crestline.load(file), "Able", "Anton").visible
    unsaved = crestline.load(file).change("Able", at=(10, 18))
    blocked = crestline.sight(unsaved, "Able", "Anton", suggest=True)

    player = exported(visit, unsaved, tmp_path)
    player.press("Able", "Anton")
    expect(player.verdict).to_have_text("Blocked")
    expect(player.sheet).to_contain_text(blocked.text.splitlines()[-1])
    expect(player.page.locator(".label", has_text="Step")).to_be_visible()

    player.page.get_by_text("Repeat this ruling").tap()
    with player.page.expect_download() as download:
        player.page.get_by_text("Download the table").tap()
    _, _, cited, *ends = shlex.split(player.sheet.locator("code").inner_text())
    assert cited == download.value.suggested_filename != file.name
    download.value.save_as(tmp_path / cited)
    assert crestline.load(tmp_path / cited) == unsaved
    assert ends == ["Able", "Anton"]


@pytest.mark.parametrize("orientation", ["pointy", "flat"])
def test_the_tape_counts_hexes_across_joined_boards(orientation, visit, tmp_path):
    sheet = {"rows": 5, "columns": 4, "orientation": orientation}
    board = crestline.load({"format": 1, "board": [sheet | {"name": "1"}, sheet | {"name": "2", "turned": True}]})
    player = exported(visit, board, tmp_path)
    player.press("Measure")
    south_west, _, north_east, _ = player.corners()
    for numbers in np.random.default_rng(1).permutation(len(board.hexes))[:10].reshape(-1, 2):
        ends = [board.hexes[number] for number in numbers]
        for end in ends:
            player.tap_pixel(south_west + np.divide(end.centre, board.size) * (north_east - south_west))
        count = crestline.sight(board, *(end.name for end in ends)).range
        expect(player.verdict).to_have_text("1 hex" if count == 1 else f"{count} hexes")
        player.press("Clear")

"""A kind of terrain that the page was built without."""

import io
import os
import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect
from serving import served

TRIAL_KINDS = Path(__file__).parents[3] / "support/trial_kinds.py"
CROPS_COLOUR = "#d8b838"
FIELD = """\
format = 1
size = [48, 48]
unit = [{ name = "West", at = [6, 24] }, { name = "East", at = [42, 24] }]
"""


@pytest.fixture
def address(file, tmp_path, monkeypatch):
    """Of a server in a process of its own, whose `kinds.py` has the trial entries."""
    shutil.copy(TRIAL_KINDS, tmp_path / "sitecustomize.py")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    file.write_text(FIELD, encoding="utf-8")
    with served(file) as (_, address):
        yield address


def is_yellow(player, pixel):
    picture = Image.open(io.BytesIO(player.page.screenshot(scale="css"))).convert("RGB")
    red, green, blue = picture.getpixel(tuple(pixel.astype(int)))
    return red > green > 2 * blue


def test_it_has_a_tool_an_inspector_and_a_place_on_the_stage_and_in_the_side_view(address, visit):
    player = visit("phone", address)
    player.press("Edit")
    middle = player.corners().mean(axis=0)
    assert not is_yellow(player, middle)

    player.press("Crops", "Box")
    expect(player.sheet).to_contain_text("Drag across the crops")
    player.hold(np.array([middle - 50, middle + 50]))
    player.let_go()
    player.page.wait_for_selector(".bar[data-revision='2']")
    assert is_yellow(player, middle)

    player.press("Select")
    player.tap_pixel(middle)
    expect(player.page.get_by_label("Crops's name")).to_have_value("crops 1")
    expect(player.page.get_by_label("Height", exact=True)).to_have_attribute("placeholder", "1.5")

    player.press("Sight")
    player.tap("West", "East")
    expect(player.verdict).to_have_text("Blocked")
    expect(player.page.locator(".profile .blocker")).to_have_attribute("fill", CROPS_COLOUR)

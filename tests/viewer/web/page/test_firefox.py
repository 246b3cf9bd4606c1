"""A short game in a second browser engine. Playwright cannot drive Debian's Firefox, so Marionette does."""

import io
import subprocess

import numpy as np
import pytest
from machine import program
from marionette_driver import By, Wait
from marionette_driver.errors import NoSuchElementException, StaleElementException
from marionette_driver.marionette import Marionette
from PIL import Image
from player import PATIENCE_MS
from serving import compile_kernels

import crestline

SIZE = (48, 36)
TANKS = [{"name": "Able", "type": "sherman", "at": (8, 18)}, {"name": "Anton", "type": "mk-iv", "at": (40, 18)}]
CORNERS = """const edge = document.querySelector(".edge");
             return [...edge.points].map(point => point.matrixTransform(edge.getScreenCTM())).map(({x, y}) => [x, y])"""


@pytest.fixture
def screen(monkeypatch):
    """Headless, Firefox has no WebGL. The X server picks a free display, and prints its number when it is ready."""
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "800x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        monkeypatch.setenv("DISPLAY", f":{server.stdout.readline().strip()}")
        monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
        yield
        server.terminate()


@pytest.fixture
def firefox(screen, tmp_path):
    compile_kernels()
    options = {"prefs": {"webgl.force-enabled": True}, "gecko_log": str(tmp_path / "firefox.log")}
    browser = Marionette(bin=program("firefox-esr", "firefox"), port=0, **options)
    try:
        browser.start_session()
        browser.set_window_rect(width=500, height=930)  # It will go no narrower.
        yield browser
    finally:
        browser.cleanup()


def until(firefox, condition):
    passing = (NoSuchElementException, StaleElementException)
    return Wait(firefox, PATIENCE_MS / 1000, 0.05, passing).until(lambda _: condition())


def settle(firefox):
    firefox.execute_async_script("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))")


def press(firefox, *labels):
    for label in labels:
        path = f"//button[@aria-label='{label}' or normalize-space()='{label}']"
        until(firefox, lambda path=path: firefox.find_element(By.XPATH, path)).click()
        settle(firefox)


def pixel(firefox, point):
    south_west, _, north_east, _ = np.array(firefox.execute_script(CORNERS))
    return np.rint(south_west + np.divide(point, SIZE) * (north_east - south_west)).astype(int).tolist()


def click(firefox, *points):
    for point in points:
        mouse = firefox.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(*pixel(firefox, point)).click().perform()
        settle(firefox)


def wait_for_verdict(firefox, words):
    until(firefox, lambda: firefox.find_element(By.CSS_SELECTOR, ".verdict[aria-busy=false] h2").text == words)


def test_a_ruling_an_edit_and_a_save(firefox, serve, file):
    address, _ = serve({"size": SIZE, "unit": TANKS})
    firefox.navigate(address)
    press(firefox, "Able", "Anton")
    wait_for_verdict(firefox, "In sight")

    press(firefox, "Edit", "Kit", "Barn")
    click(firefox, (24, 18), (24, 30))
    until(firefox, lambda: firefox.find_element(By.CSS_SELECTOR, ".bar[data-revision='2']"))
    press(firefox, "Save", "Sight")
    wait_for_verdict(firefox, "Blocked")
    until(firefox, lambda: crestline.load(file).features)
    assert crestline.load(file).feature("Barn").geometry.bounds == pytest.approx((20.5, 16, 27.5, 20), abs=0.3)

    picture = Image.open(io.BytesIO(firefox.screenshot(format="binary", full=False))).convert("RGB")
    red, green, blue = picture.getpixel(tuple(pixel(firefox, (16, 10))))
    assert green > max(red, blue) + 10, "WebGL has not drawn the grass."

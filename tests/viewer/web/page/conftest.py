from contextlib import ExitStack

import pytest
from machine import chromium
from player import CHROMIUM_FLAGS, Player, serving
from playwright.sync_api import sync_playwright
from serving import compile_kernels

import crestline


@pytest.fixture(scope="module")
def browser():
    """Playwright runs an event loop while it is open, so it is closed before other tests start theirs."""
    program = chromium()
    compile_kernels()
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=CHROMIUM_FLAGS)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "table.toml"


@pytest.fixture
def serve(file):
    """Serves `file`, first writing to it the text or keys given."""
    with ExitStack() as servers:

        def start(table=None):
            if isinstance(table, str):
                file.write_text(table, encoding="utf-8")
            elif table is not None:
                crestline.load({"format": 1, **table}).save(file)
            return servers.enter_context(serving(file))

        yield start


@pytest.fixture
def visit(browser, serve):
    """Opens a page. The test fails if anything went wrong in it."""
    players = []

    def open_page(screen, address, session=None, sharp=False, **options):
        # The table is drawn in software, so a test that does not look at it has a quarter of the pixels.
        players.append(Player(browser, screen, address, session, device_scale_factor=1 if sharp else 0.5, **options))
        return players[-1]

    yield open_page
    for player in players:
        player.page.context.close()
    assert [fault for player in players for fault in player.faults] == []

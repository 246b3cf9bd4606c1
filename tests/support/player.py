"""Someone using the page: by touch on a phone, or by mouse on a laptop. They act only on what is on the screen."""

import socket
import threading
import time
from contextlib import contextmanager
from itertools import pairwise

import numpy as np
import uvicorn
from playwright.sync_api import expect

from crestline.server.app import create_app
from crestline.server.keeping.served_file import open_session

SCREENS = {
    "phone": {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True},
    "desktop": {"viewport": {"width": 1280, "height": 800}},
}
CHROMIUM_FLAGS = [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-quic",
    # These two save most of the time: only the table goes through software GL, and no address bar is built.
    "--disable-gpu-compositing",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,Translate,MediaRouter,OptimizationHints,PaintHolding",
]
PATIENCE_MS = 180_000
"""Only a failing test waits this long."""

expect.set_options(timeout=PATIENCE_MS)


@contextmanager
def serving(table):
    """The address of a server on loopback, and its session."""
    session = open_session(str(table))
    server = uvicorn.Server(uvicorn.Config(create_app(session), log_level="warning", ws="none", lifespan="off"))
    with socket.socket(proto=socket.IPPROTO_TCP) as listener:
        listener.bind(("127.0.0.1", 0))
        listener.listen()
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}/", session
        finally:
            session.closing = server.should_exit = True
            thread.join()


class Player:
    """`faults` gathers script errors, pop-ups, breaches of the content policy and requests to other places."""

    def __init__(self, browser, screen, address, session=None, **options):
        self.session = session
        self.faults = []
        self.page = page = browser.new_context(**SCREENS[screen] | options).new_page()
        self._fingers = page.context.new_cdp_session(page) if screen == "phone" else None
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: self._fault(error.stack))
        page.on("dialog", lambda dialog: (self._fault(f"pop-up: {dialog.message}"), dialog.dismiss()))
        page.on("console", self._heard)
        site = address.partition("#")[0]
        page.on("request", lambda sent: sent.url.startswith((site, "blob:")) or self._fault(sent.url))
        page.goto(address)
        self.verdict = page.locator(".verdict[aria-busy=false] h2")
        self.sheet = page.locator(".sheet")
        self.notice = page.locator(".notice")
        self.wait_for_table()

    def _fault(self, words):
        print(words)
        self.faults.append(words)

    def _heard(self, message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            self._fault(message.text)

    @property
    def table(self):
        return self.session.now.table

    def wait_for_table(self):
        self.page.wait_for_selector(".views")
        self.settle()

    def reload(self):
        self.page.reload()
        self.wait_for_table()

    def settle(self):
        self.page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")

    @contextmanager
    def editing(self, status=200):
        """Wait for the server's answer to the edit made inside, and for the page to show it."""
        edits = ("/page/apply", "/page/undo", "/page/edit", "/page/paint", "/page/move", "/page/reopen")
        with self.page.expect_response(lambda answer: answer.url.endswith(edits)) as reply:
            yield
        assert reply.value.status == status, reply.value.text()
        self.catch_up()

    def catch_up(self):
        """Wait until the page shows the table as the server has it."""
        self.settle()
        self.page.wait_for_selector(f".bar[data-revision='{self.session.now.revision}']")

    def save(self, *labels):
        self.press("Save", *labels)
        self.page.get_by_role("button", name="Saved", exact=True).wait_for()

    def press(self, *labels):
        for label in labels:
            button = self.page.get_by_role("button", name=label, exact=True)
            (button.tap if self._fingers else button.click)()
            self.settle()

    def enter(self, label, text, status=200):
        """Type in a field, which makes an edit."""
        field = self.page.get_by_label(label, exact=True)
        with self.editing(status):
            field.fill(text)
            field.press("Enter")

    def choose(self, label, value):
        self.page.get_by_label(label, exact=True).select_option(value)
        self.settle()

    def corners(self):
        """The pixels of the table's corners, anticlockwise from the south-west."""
        script = """edge => [...edge.points].map(point => point.matrixTransform(edge.getScreenCTM()))
                                            .map(({x, y}) => [x, y])"""
        return np.array(self.page.locator(".edge").evaluate(script))

    def pixels(self, *points):
        """Where points of the table are on the plan."""
        south_west, _, north_east, _ = self.corners()
        return south_west + np.array(points) / self.table.size * (north_east - south_west)

    def middle_of(self, locator):
        box = locator.bounding_box()
        return np.array([box["x"] + box["width"] / 2, box["y"] + box["height"] / 2])

    def label(self, name):
        return self.page.locator(".label.unit").get_by_text(name, exact=True)

    def tap(self, *places):
        """Tap points on the plan, or units by their labels."""
        for place in places:
            self.tap_pixel(self.middle_of(self.label(place)) if isinstance(place, str) else self.pixels(place)[0])

    def tap_pixel(self, pixel):
        (self.page.touchscreen.tap if self._fingers else self.page.mouse.click)(*map(float, pixel))
        self.settle()

    def double_tap(self, point):
        """The taps are stamped a tenth of a second apart, however slowly they are sent."""
        pixel, start = self.pixels(point)[0], time.time()
        for number in range(2):
            self.touch("touchStart", pixel + 4 * number, timestamp=start + number / 10)
            self.touch("touchEnd", timestamp=start + number / 10 + 0.05)
        self.settle()

    def drag(self, *points):
        self.hold(self.pixels(*points))
        self.let_go()

    def hold(self, pixels):
        """Press at the first pixel and go through the rest, without letting go."""
        path = [b for a, end in pairwise(pixels) for b in ((a + end) / 2, end)]
        if self._fingers:
            self.touch("touchStart", pixels[0])
            for pixel in path:
                self.touch("touchMove", pixel)
        else:
            self.page.mouse.move(*map(float, pixels[0]))
            self.page.mouse.down()
            for pixel in path:
                self.page.mouse.move(*map(float, pixel))

    def let_go(self):
        if self._fingers:
            self.touch("touchEnd")
        else:
            self.page.mouse.up()
        self.settle()

    def touch(self, event, *pixels, **stamp):
        fingers = [{"x": float(x), "y": float(y), "id": n} for n, (x, y) in enumerate(pixels)]
        self._fingers.send("Input.dispatchTouchEvent", {"type": event, "touchPoints": fingers, **stamp})

"""Servers for tests: in this process, or as `crestline serve` on a free loopback port."""

import contextlib
import functools
import re
import subprocess
import sys

from fastapi.testclient import TestClient

import crestline
from crestline.server.app import create_app
from crestline.server.hosting.admission import page_of
from crestline.server.hosting.app import create_host_app
from crestline.server.hosting.club import Club
from crestline.server.keeping.served_file import open_session
from crestline.server.warming import rehearse

DUEL = """\
# Tuesday's game
format = 1
name = "Duel"
size = [48, 36]  # the kitchen table

[[hill]]
name = "Knoll"
contours = [{ centre = [24, 10], size = [10, 10] }, { centre = [24, 10], size = [6, 6] }]

[[wood]]
outline = { centre = [24, 30], size = [8, 6] }

# Ours
[[unit]]
name = "Able"
type = "sherman"
side = "US"
at = [10, 10]

[[unit]]
name = "Anton"
type = "mk-iv"
side = "German"
at = [38, 10]
facing = 270

[[unit]]
name = "Baker"
side = "US"
at = [38, 16]
"""


@functools.cache
def compile_kernels():
    """On a new machine this takes minutes, which must not be spent inside a wait that has a time limit."""
    rehearse(crestline.load("farmland"))


def client_of(source=None, token=None, store=None):
    client = TestClient(create_app(open_session(source, store), token), base_url="http://127.0.0.1")
    client.page = "/page"
    return client


class Host:
    """`crestline host`, in this process."""

    def __init__(self, folder, is_open=True):
        self.club = Club(folder, is_open=is_open)
        self.app = create_host_app(self.club)

    def client(self, token=None):
        """With a token, its `page` is where the routes of that token's page are."""
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        client = TestClient(self.app, base_url="http://127.0.0.1", headers=headers)
        client.page = f"{page_of(token or '')}page"
        return client

    def start(self, **asked):
        """A client for the umpire of a new table, and for each side by its name."""
        reply = self.client().post("/api/v1/tables", json=asked)
        assert reply.status_code == 200, reply.text
        tokens = {"umpire": reply.json()["umpire"], **reply.json()["sides"]}
        return {holder: self.client(token) for holder, token in tokens.items()}


@contextlib.contextmanager
def served(*arguments, cwd=None, command="serve", port=0, stderr=None):
    """The process and the address that it printed."""
    compile_kernels()
    words = [sys.executable, "-m", "crestline", command, *map(str, arguments), "--port", str(port)]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=stderr, encoding="utf-8", cwd=cwd) as process:
        try:
            yield process, re.search(r"http://\S+", process.stdout.readline()).group()
        finally:
            process.kill()

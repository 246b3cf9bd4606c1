"""Servers for tests: in this process, or as `crestline serve` on a free loopback port."""

import contextlib
import functools
import re
import subprocess
import sys

from fastapi.testclient import TestClient

import crestline
from crestline.server.app import create_app
from crestline.server.session import open_session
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


def client_of(source=None, token=None):
    return TestClient(create_app(open_session(source), token), base_url="http://127.0.0.1")


@contextlib.contextmanager
def served(*arguments, cwd=None):
    """The process and the address that it printed."""
    compile_kernels()
    command = [sys.executable, "-m", "crestline", "serve", *map(str, arguments), "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", cwd=cwd) as process:
        try:
            yield process, re.search(r"http://\S+", process.stdout.readline()).group()
        finally:
            process.kill()

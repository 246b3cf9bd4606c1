"""What a test may need from the machine."""

import os
import shutil
import tempfile
from functools import cache
from pathlib import Path

import pytest

import crestline


def lacking(what):
    """Skip the test and say why. CI installs everything, so there a lack is a failure."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"this machine lacks {what}")


def chromium():
    """The program's path."""
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    return program or lacking("Chromium on the PATH")


def need_opengl():
    if not _has_opengl():
        lacking("OpenGL")


@cache
def _has_opengl():
    with tempfile.TemporaryDirectory() as folder:
        try:
            crestline.render(crestline.load({"format": 1, "size": [9, 9]}), Path(folder, "a.png"), size=(100, 100))
        except crestline.SetupError:
            return False
    return True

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


def program(*names):
    """The path of the first of these that is installed."""
    return next(filter(None, map(shutil.which, names)), None) or lacking(f"{names[0]} on the PATH")


def chromium():
    return program("chromium", "chromium-browser", "google-chrome")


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

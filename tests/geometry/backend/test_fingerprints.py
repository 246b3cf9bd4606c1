"""What a kernel's fingerprint follows, beyond its callees."""

import sys
from types import ModuleType

import pytest

from crestline.geometry.backend.fingerprints import fingerprint

SOURCE = """
from typing import NamedTuple
import numpy as np

STEPS = np.array([1, 2])

class Size(NamedTuple):
    width: int
    depth: int

class Box(NamedTuple):
    size: Size

def measure(box: Box, margin: int = 1) -> int:
    return sum(box.size.width + step for step in STEPS) + margin + sample.SPARE  # A comment.

SPARE = 7
"""


def fingerprint_of(source, monkeypatch):
    module = ModuleType("sample")
    module.sample = module
    monkeypatch.setitem(sys.modules, "sample", module)
    exec(source, vars(module))
    return fingerprint(module.measure)


@pytest.mark.parametrize(
    ("old", "new"),
    [("width: int\n    depth: int", "depth: int\n    width: int"), ("[1, 2]", "[1, 3]"), ("= 1)", "= 2)"), ("7", "8")],
)
def test_a_change_that_reaches_the_machine_code_changes_it(old, new, monkeypatch):
    assert fingerprint_of(SOURCE.replace(old, new), monkeypatch) != fingerprint_of(SOURCE, monkeypatch)


def test_a_comment_does_not(monkeypatch):
    assert fingerprint_of(SOURCE.replace("A comment", "Another"), monkeypatch) == fingerprint_of(SOURCE, monkeypatch)

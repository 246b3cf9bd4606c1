"""The compile cache and the choice of tier, tried on small kernels in processes of their own."""

import os
import subprocess
import sys

import pytest

CALLEE = """
from crestline.geometry.backend.compiling import inner

FACTOR = 2

@inner
def scaled(value):
    return value * FACTOR

def never_called():
    return "anything"
"""

PROGRAM = """
import sys
from callee import scaled
from crestline.geometry.backend import background, tiers
from crestline.geometry.backend.cache import on_compile
from crestline.geometry.backend.compiling import in_parallel, kernel

@kernel
def doubled(value):
    return scaled(value)

@kernel
def doubled_twice(value):
    return doubled(doubled(value))

on_compile.append(lambda: print("compiling", end=" "))
exec(sys.argv[1])
"""


@pytest.fixture
def at_once(tmp_path):
    """Run some scripts after PROGRAM, each in its own process, and return what they print."""
    (tmp_path / "program.py").write_text(PROGRAM)
    (tmp_path / "callee.py").write_text(CALLEE)

    def run(*scripts, compile="wait", cache=tmp_path / "cache"):
        settings = {"CRESTLINE_CACHE": str(cache), "CRESTLINE_COMPILE": compile, "CRESTLINE_BACKGROUND": ""}
        options = {"cwd": tmp_path, "env": os.environ | settings, "stdout": subprocess.PIPE, "text": True}
        processes = [subprocess.Popen([sys.executable, "-B", "program.py", script], **options) for script in scripts]
        return [process.communicate()[0].strip() for process in processes]

    return run


def test_processes_fill_one_cold_cache_at_once_and_a_spoilt_file_is_compiled_again(at_once, tmp_path):
    assert at_once("print(doubled(2))", "print(doubled(1.25))") == ["compiling 4", "compiling 2.5"]
    spoilt, _ = tmp_path.rglob("*.nbc")
    spoilt.write_bytes(spoilt.read_bytes()[:100])
    printed = at_once("print(doubled(3))", "print(doubled(0.25))")
    assert printed in (["compiling 6", "0.5"], ["6", "compiling 0.5"])


def test_a_cache_that_cannot_be_written_is_done_without(at_once, tmp_path):
    assert at_once("print(doubled(2))", cache=tmp_path / "program.py" / "cache") == ["compiling 4"]


def test_a_new_kernel_can_call_one_from_the_cache(at_once):
    assert at_once("print(doubled(2))") == ["compiling 4"]
    assert at_once("print(doubled_twice(3))") == ["compiling 12"]
    assert at_once("print(doubled_twice(4))") == ["16"]


def test_editing_a_callee_or_its_constant_recompiles_the_caller_and_other_edits_do_not(at_once, tmp_path):
    def after_editing(old, new):
        (tmp_path / "callee.py").write_text(CALLEE.replace(old, new))
        return at_once("print(doubled(5))")

    assert at_once("print(doubled(5))") == ["compiling 10"]
    assert after_editing("anything", "something else") == ["10"]
    assert after_editing("value * FACTOR", "value + FACTOR") == ["compiling 7"]
    assert after_editing("FACTOR = 2", "FACTOR = 3") == ["compiling 15"]


def test_without_one_of_numba_s_internals_its_public_cache_is_used(at_once, tmp_path):
    script = "import numba.core.caching; del numba.core.caching._CacheLocator; print(doubled(5))"
    assert at_once(script) == ["compiling 10"]
    assert len(list((tmp_path / "cache").rglob("*.nbi"))) == 1  # Only the public cache keeps an index.
    assert at_once(script) == ["10"]
    (tmp_path / "callee.py").write_text(CALLEE.replace("FACTOR = 2", "FACTOR = 3"))
    assert at_once(script) == ["compiling 15"]


def test_a_first_call_neither_compiles_nor_imports_numba_and_a_later_process_uses_the_cache(at_once):
    script = "print(doubled(2), 'numba' in sys.modules, tiers.has_missed_the_cache())"
    assert at_once(script, compile="") == ["4 False True"]
    batch = "in_parallel(lambda start, stop: doubled(start), 5000, 1000)"
    assert at_once(batch, compile="") == ["compiling"]
    assert at_once(script, compile="") == ["4 True False"]


def test_a_program_that_asks_for_long_ends_up_compiled_unless_another_process_is_compiling(at_once):
    script = """
tiers.PATIENCE_SECONDS = 0.001
with background.turn_to_compile(wait=True):
    while tiers.KERNELS[0].seconds_in_python <= tiers.PATIENCE_SECONDS:
        doubled(1)
    print(doubled(2), end=" ")
print(doubled(3))"""
    assert at_once(script, compile="") == ["4 compiling 6"]


def test_no_background_process_is_started_while_one_runs_or_when_it_is_turned_off(at_once):
    script = """
import os
background.subprocess.Popen = lambda command, **options: print("starting", command[-1], end=" ")
print(background.start("first"), end=" ")
with background.turn_to_compile(wait=True):
    print(background.start("second"), end=" ")
os.environ["CRESTLINE_BACKGROUND"] = "off"
print(background.start("third"))"""
    assert at_once(script, compile="") == ["starting first True True False"]

"""The compile cache, tried on a small kernel in processes of their own."""

import os
import subprocess
import sys

PROGRAM = """
import sys
from crestline.geometry.backend.cache import on_compile
from crestline.geometry.backend.compiling import kernel

@kernel
def doubled(value):
    return value * 2

@kernel
def doubled_twice(value):
    return doubled(doubled(value))

on_compile.append(lambda: print("compiling", end=" "))
print(doubled(eval(sys.argv[1])))
"""


def at_once(folder, cache, *values):
    (folder / "program.py").write_text(PROGRAM)
    options = {"cwd": folder, "env": os.environ | {"CRESTLINE_CACHE": str(cache)}, "stdout": subprocess.PIPE}
    processes = [subprocess.Popen([sys.executable, "program.py", value], **options) for value in values]
    return [process.communicate()[0].decode().strip() for process in processes]


def test_processes_fill_one_cold_cache_at_once_and_a_spoilt_file_is_compiled_again(tmp_path):
    cache = tmp_path / "cache"
    assert at_once(tmp_path, cache, "2", "1.25") == ["compiling 4", "compiling 2.5"]
    spoilt, _ = cache.rglob("*.nbc")
    spoilt.write_bytes(spoilt.read_bytes()[:100])
    assert at_once(tmp_path, cache, "3", "0.25") in (["compiling 6", "0.5"], ["6", "compiling 0.5"])


def test_a_cache_that_cannot_be_written_is_done_without(tmp_path):
    assert at_once(tmp_path, tmp_path / "program.py" / "cache", "2") == ["4"]


def test_a_new_kernel_can_call_one_from_the_cache(tmp_path):
    cache = tmp_path / "cache"
    assert at_once(tmp_path, cache, "2") == ["compiling 4"]
    assert at_once(tmp_path, cache, "doubled_twice(3)") == ["compiling 24"]
    assert at_once(tmp_path, cache, "doubled_twice(4)") == ["32"]

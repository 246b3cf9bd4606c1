"""What a command loads, what it does with an empty cache, and the list of commands."""

import inspect
import os
import subprocess
import sys

import typer.main

from crestline.cli.app import build_app, command_modules
from crestline.cli.grouping import PURPOSES


def printed_by(script, **settings):
    command = [sys.executable, "-c", script]
    return subprocess.run(command, env=os.environ | settings, capture_output=True, text=True, check=True).stdout


def test_help_gives_every_command_one_place_and_its_whole_summary(run):
    assert sorted(name for names in PURPOSES.values() for name in names) == sorted(command_modules())
    listing = " ".join(run("--help").split())
    for name, command in typer.main.get_command(build_app()).commands.items():
        summary = inspect.cleandoc(command.help).partition("\n\n")[0]
        assert " ".join([name, *summary.split()]) in listing


def test_with_an_empty_cache_sight_answers_uncompiled_and_then_starts_the_compiler(run, tmp_path):
    script = """
import atexit, sys
from crestline.cli.app import main
from crestline.geometry.backend import background
background.start = lambda module: print("starting", module)
heavy = {"crestline.geometry.backend.compiler", "rich", "fastapi"}
atexit.register(lambda: print(heavy & sys.modules.keys() or "light"))
sys.argv[1:] = ["sight", "abbey-ridge", "Able", "Anton"]
main()"""
    printed = printed_by(script, CRESTLINE_CACHE=str(tmp_path), CRESTLINE_COMPILE="")
    assert printed == run("sight", "abbey-ridge", "Able", "Anton") + "starting crestline.server.warming\nlight\n"


def test_prepare_leaves_no_kernel_uncompiled():
    script = """
import contextlib
from crestline.cli.app import main
from crestline.geometry.backend.tiers import KERNELS
from crestline.rules.core.questions import ANSWERS
with contextlib.suppress(SystemExit):
    main(["prepare"])
list(ANSWERS)  # This imports every kernel.
callees = {name for kernel in KERNELS for name in kernel.function.__code__.co_names}
print({kernel.function.__name__ for kernel in KERNELS if not kernel.is_compiled} - callees)"""
    assert printed_by(script).splitlines()[-1] == "set()", "Have compile_everything ask a question that calls these."


def test_a_table_loads_with_all_its_settings_whatever_has_been_imported():
    listing = "print(list(load('abbey-ridge').rules.settings), list(load('farmland').rules.settings))"
    alone = printed_by(f"from crestline.rules.core.loading import load; {listing}")
    everything = "from crestline.rules.core.questions import ANSWERS; list(ANSWERS); from crestline import load"
    assert alone == printed_by(f"{everything}; {listing}")


def test_a_plain_ruling_imports_neither_the_search_nor_routes_nor_model_readers():
    script = """
import contextlib, sys
from crestline.cli.app import main
with contextlib.suppress(SystemExit):
    main(["sight", "abbey-ridge", "Able", "Anton", "--no-suggest"])
print(*sys.modules)
"""
    imported = printed_by(script, CRESTLINE_COMPILE="never").split()
    assert "crestline.rules.sight.ruling" in imported
    assert not [name for name in imported if name.endswith((".intervisibility", "geometry.paths", ".gltf_reader"))]

"""Every example in the README, the docs and `--help` is run, a page at a time in a scratch folder.

A block of `toml title="x"` is written to that file, `python` is executed and `pycon` is a doctest. In `console`, each
`$ crestline` line is run and its output matched, with `...` for anything. `sh` installs, serves or opens a window.
The `nginx` block is run by the test of the proxy.
"""

import doctest
import importlib
import pkgutil
import re
import shlex
import textwrap
from pathlib import Path

import pytest
import typer.main
from machine import need_opengl

import crestline
from crestline.cli.app import build_app, main

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
COMMANDS = typer.main.get_command(build_app()).commands
LOOSELY = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE

_BLOCK = re.compile(r'^ *```(\w+)(?: title="(.+?)")?\n(.*?)^ *```$', re.MULTILINE | re.DOTALL)
_LINK = re.compile(r'(?:\]\(|src=")(?!\w+:)([^)"#]*)(?:#([^)"]+))?')


def run(line, capsys):
    """A command's exit status and all that it printed."""
    program, *arguments = shlex.split(line, comments=True)
    assert program == "crestline"
    if "render" in arguments or "--render" in arguments:
        need_opengl()
    capsys.readouterr()
    with pytest.raises(SystemExit) as stop:
        main(arguments)
    printed = capsys.readouterr()
    return stop.value.code, re.sub("Compiling the geometry.*\n", "", printed.out + printed.err)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_on_a_page_do_what_it_says(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    names, runner = {}, doctest.DocTestRunner(optionflags=LOOSELY)
    for kind, title, indented in _BLOCK.findall(page.read_text(encoding="utf-8")):
        text = textwrap.dedent(indented)
        if title:
            Path(title).write_text(text, encoding="utf-8")
        elif kind == "python":
            exec(text, names)
        elif kind == "pycon":
            example = doctest.DocTestParser().get_doctest(text, names, page.name, str(page), 0)
            assert runner.run(example, clear_globs=False).failed == 0, capsys.readouterr().out
            names = example.globs
        elif kind == "console":
            for line, expected in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", text, re.MULTILINE):
                status, printed = run(line, capsys)
                assert doctest.OutputChecker().check_output(expected, printed, LOOSELY), f"{line}\n{printed}"
                assert status == (2 if expected.startswith("Error") else 0), f"{line}\n{printed}"
        else:
            assert kind in ("sh", "json", "text", "nginx"), f"a {kind} block with no title is never run"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in _LINK.findall(_BLOCK.sub("", page.read_text(encoding="utf-8"))):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings], path


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in PAGES[0].read_text(encoding="utf-8")] == []


@pytest.mark.parametrize("name", COMMANDS)
def test_help_shows_an_example_that_the_command_takes(name, capsys):
    status, printed = run(f"crestline {name} --help", capsys)
    examples = re.findall(rf"^ +crestline {name}\b(.*)", printed.partition("Example")[2], re.MULTILINE)
    assert (status, bool(examples)) == (0, True)
    for example in examples:
        COMMANDS[name].make_context(name, shlex.split(example.partition(" > ")[0], comments=True))


def test_the_examples_in_docstrings():
    names = [module.name for module in pkgutil.walk_packages(crestline.__path__, "crestline.")]
    tried = [doctest.testmod(importlib.import_module(name)) for name in names if not name.endswith("__main__")]
    assert sum(result.failed for result in tried) == 0 < sum(result.attempted for result in tried)

"""Asking the common questions before anyone else does, so that their kernels are compiled and loaded.

Run as a program, this is the background process that fills the cache.
"""

import contextlib
import tempfile
import threading
from pathlib import Path
from typing import Any

import numpy as np

from crestline.geometry.backend import background, tiers
from crestline.rules.core.loading import load, load_untrusted
from crestline.rules.core.questions import ask
from crestline.rules.core.results import Result
from crestline.terrain_models.errors import CrestlineError
from crestline.terrain_models.table.table import Table
from crestline.viewer.web.data.ruling import ruling_data
from crestline.viewer.web.data.state import state_data

_PATIENCE_SECONDS = 8
"""Enough to load cached kernels."""

_TABLE = {
    "format": 1,
    "size": [24, 12],
    "hill": [{"contours": [{"centre": [12, 6], "size": [4, 4]}]}],
    "wood": [{"outline": {"centre": [18, 10], "size": [3, 3]}}],
    "floor": [{"outline": {"centre": [4, 10], "size": [3, 3]}, "base": 2.8}],
    "unit": [{"name": "A", "type": "sherman", "at": [3, 6]}, {"name": "B", "type": "mk-iv", "at": [21, 6]}],
}
_QUESTIONS: list[tuple[Any, ...]] = [
    ("sight", "A", "B"),
    ("shot", "A", "B"),
    ("viewshed", "A"),
    ("move", "A", [(12, 6)]),
    ("reach", "A"),
    ("route", "A", (22, 2)),
    ("template", "mortar", "A", "B"),
    ("clear_lines", [(1, 1, 1)], [(20, 8, 1)]),
    ("can_see", [(1, 1)], [(20, 8)]),
]
_RARER_QUESTIONS: list[tuple[Any, ...]] = [
    ("least_height", "A"),
    ("route", "A", (4, 10, 3)),
    ("crossings", (1, 10, 1), (22, 10, 1)),
    ("hull_down", "A", "B"),
    ("matrix",),
]
_TETRAHEDRON = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 2 3 4\nf 3 1 4\n"
_MANY_LINES = 50_000


def warm(served: Table) -> None:
    """Get ready to serve a table. With an empty cache this returns at once, and the first rulings run as Python."""
    is_cached = tiers.is_all_cached()
    if not is_cached and compile_in_background():
        return
    thread = threading.Thread(target=rehearse, args=(served,), daemon=True)
    thread.start()
    if is_cached:
        thread.join(_PATIENCE_SECONDS)


def rehearse(served: Table) -> None:
    state_data(served)
    with tiers.batch():
        _ask_each(load_untrusted(_TABLE), _QUESTIONS)
        if len(served.units) > 1:
            with contextlib.suppress(CrestlineError):
                _ask_each(served, [("sight", served.units[0].name, served.units[-1].name)])


def compile_everything() -> None:
    """Ask enough to call every kernel, with each kind of argument that it is given."""
    with tiers.batch():
        _ask_each(load_untrusted(_TABLE), _QUESTIONS + _RARER_QUESTIONS)
        _ask_each(load_untrusted(_TABLE).with_settings(units_block=True), [("sees", [[(3, 2), (21, 2)]])])
        _ask_each(load_untrusted(_TABLE).with_settings(hill_profile="sloped"), [*_QUESTIONS, ("hull_down", "A", "B")])
        _ask_each(load("pump-yard"), [("sight", "Flint", "Cobra"), ("matrix",)])
        board = load("farmland")
        first, last = board.units[0].name, board.units[-1].name
        _ask_each(board, [("sight", first, last), ("viewshed", first)])
        # A model needs a tree of its triangles, and many lines on a large table are sorted by place first.
        with tempfile.TemporaryDirectory() as folder:
            model = Path(folder) / "rock.obj"
            model.write_text(_TETRAHEDRON, encoding="utf-8")
            large = load(_TABLE | {"size": [300, 300], "mesh": [{"path": str(model), "at": [50, 50]}]})
            many = np.ones((_MANY_LINES, 3))
            _ask_each(large, [("sight", "A", "B"), ("clear_lines", many, many + 1)])


def compile_in_background() -> bool:
    """Have another process compile everything. Returns whether one is doing so."""
    return background.start("crestline.server.warming")


def _ask_each(table: Table, questions: list[tuple[Any, ...]]) -> None:
    for question, *arguments in questions:
        result = ask(question, table, *arguments)
        if isinstance(result, Result):
            ruling_data(result)


if __name__ == "__main__":
    with background.turn_to_compile(wait=False) as is_ours:
        if is_ours:
            compile_everything()

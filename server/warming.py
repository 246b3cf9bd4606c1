"""Asking the common questions before anyone else does, so that their kernels are compiled and loaded."""

import contextlib
import threading
from typing import Any

from crestline.rules.core.loading import load_untrusted
from crestline.rules.core.questions import ANSWERS, ask
from crestline.rules.core.results import Result
from crestline.terrain_models.errors import CrestlineError
from crestline.terrain_models.table.table import Table
from crestline.viewer.web.data.ruling import ruling_data
from crestline.viewer.web.data.state import state_data

_PATIENCE_SECONDS = 8
"""Enough to load cached kernels. On a first run the page opens after this, while they are still being compiled."""

_TABLE = {
    "format": 1,
    "size": [24, 12],
    "hill": [{"contours": [{"centre": [12, 6], "size": [4, 4]}]}],
    "wood": [{"outline": {"centre": [18, 10], "size": [3, 3]}}],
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


def warm(served: Table) -> None:
    thread = threading.Thread(target=rehearse, args=(served,), daemon=True)
    thread.start()
    thread.join(_PATIENCE_SECONDS)


def rehearse(served: Table) -> None:
    state_data(served)
    table = load_untrusted(_TABLE)
    for question, *arguments in _QUESTIONS:
        if Table in ANSWERS.get(question, ()) and isinstance(result := ask(question, table, *arguments), Result):
            ruling_data(result)
    if len(served.units) > 1:
        with contextlib.suppress(CrestlineError):
            ruling_data(ask("sight", served, served.units[0].name, served.units[-1].name))

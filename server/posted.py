"""Questions about a table that comes in the request.

Outlines can be tangled enough to take many minutes, and a thread cannot be stopped. So a table that is not
small is built and asked in a process of its own, which ends itself when its time is up.
"""

import faulthandler
import json
import pickle
import subprocess
import sys
from collections.abc import Mapping
from functools import partial
from typing import Any

from crestline.geometry.backend.cache import on_compile
from crestline.rules.core.loading import load_untrusted
from crestline.rules.core.results import plain
from crestline.rules.core.rulesets import find_rules
from crestline.server.asking import put
from crestline.server.editing import cleaned
from crestline.terrain_models.document.documents import vertex_count
from crestline.terrain_models.errors import CrestlineError, LimitError, TableError
from crestline.terrain_models.table.origin import Origin

SMALL_VERTICES = 4_000
SECONDS = 60.0


def answer_posted(question: str, document: Any, arguments: Mapping[str, Any]) -> Any:
    """The answer, as plain data."""
    if not isinstance(document, dict):
        raise TableError("table: give the table itself, as a JSON object. A request may not name a file.")
    with Origin("table", None, find_rules).blamed():
        clean = cleaned(document, {})
    if vertex_count(clean) <= SMALL_VERTICES:
        return _answer(question, clean, arguments)
    command = [sys.executable, "-P", "-m", __name__, str(SECONDS)]
    child = subprocess.run(command, input=json.dumps([question, clean, arguments]).encode(), capture_output=True)
    if child.returncode == 0:
        outcome = pickle.loads(child.stdout)
        if isinstance(outcome, CrestlineError):
            raise outcome
        return outcome
    if b"Timeout (" in child.stderr:
        raise LimitError(f"table: a posted table may take {SECONDS:g} s at most. Simplify its outlines, or serve it.")
    raise RuntimeError(child.stderr.decode(errors="replace"))


def _answer(question: str, document: Mapping[str, Any], arguments: Mapping[str, Any]) -> Any:
    return plain(put(question, load_untrusted(document), arguments))


def _answer_apart(seconds: float) -> None:
    # This clock runs outside the interpreter, so nothing can hold it up. Compiling a kernel starts it afresh.
    start_clock = partial(faulthandler.dump_traceback_later, seconds, exit=True)
    on_compile.append(start_clock)
    start_clock()
    try:
        outcome = _answer(*json.load(sys.stdin.buffer))
    except CrestlineError as error:
        outcome = error
    faulthandler.cancel_dump_traceback_later()
    pickle.dump(outcome, sys.stdout.buffer)


if __name__ == "__main__":
    _answer_apart(float(sys.argv[1]))

"""From the command to its answer, with an empty cache and a full one, beside importing numpy and shapely."""

import os
import subprocess
import sys
import tempfile
from functools import partial

from benchmarks.timing import heading, race, row

_IMPORTS = ("-c", "import numpy, shapely")
_SIGHT = ("-m", "crestline", "sight", "abbey-ridge", "Able", "Anton")
_LIBRARY = ("-c", "import crestline; crestline.sight(crestline.load('abbey-ridge'), 'Able', 'Anton')")
_DEMO = ("-m", "crestline", "demo")


def _run(arguments: tuple[str, ...], *, is_cold: bool = False) -> None:
    """As a user would, except that no compiler is left running to slow the next round."""
    with tempfile.TemporaryDirectory() as folder:
        settings = {"CRESTLINE_COMPILE": "", "CRESTLINE_BACKGROUND": "off"}
        settings["PYTHONDONTWRITEBYTECODE"] = ""  # An install has its bytecode.
        if is_cold:
            settings["CRESTLINE_CACHE"] = folder
        command = [sys.executable, *arguments]
        subprocess.run(command, cwd=folder, env=os.environ | settings, capture_output=True, check=True)


def main() -> None:
    _run(("-m", "crestline", "prepare"))
    rivals = {
        "`import numpy, shapely`": partial(_run, _IMPORTS),
        "`crestline sight`, full cache": partial(_run, _SIGHT),
        "`crestline sight`, empty cache": partial(_run, _SIGHT, is_cold=True),
        "One library `sight`, empty cache": partial(_run, _LIBRARY, is_cold=True),
        "`crestline demo`, empty cache": partial(_run, _DEMO, is_cold=True),
    }
    times = race(*rivals.values(), rounds=3)
    heading("Whole process", "Seconds", "Times the import")
    for name, seconds in zip(rivals, times, strict=True):
        row(name, f"{seconds:.2f}", f"{seconds / times[0]:.1f}")

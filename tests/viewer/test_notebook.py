"""The example notebook runs in a real kernel, and shows its pictures."""

from pathlib import Path

import nbformat
from machine import need_opengl
from nbclient import NotebookClient

NOTEBOOK = Path(__file__).parents[2] / "examples" / "battlefield.ipynb"


def test_the_notebook_shows_a_ruling_the_table_in_3d_and_a_plan():
    need_opengl()
    ran = NotebookClient(nbformat.read(NOTEBOOK, as_version=4), timeout=300).execute()
    outputs = [output for cell in ran.cells for output in cell.get("outputs", [])]
    assert sum("image/png" in output.get("data", {}) for output in outputs) == 3
    assert any("of it is watched" in output.get("text", "") for output in outputs)

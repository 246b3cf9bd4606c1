"""The printable templates and protractor. Matplotlib is loaded only when they are drawn."""

import os
from pathlib import Path

from crestline.terrain_models.document.writing import write_whole
from crestline.terrain_models.errors import FileError, QuestionError
from crestline.terrain_models.table.table import Table


def aids(table: Table, path: str | os.PathLike[str], *, paper: str = "a4", force: bool = False) -> int:
    """Write a PDF of the table's templates and the protractor at true size, and give its number of pages.

    `paper` is "a4" or "letter". What is too long for a page comes in strips to join.
    """
    if not isinstance(table, Table):
        raise QuestionError(f"aids takes a table first, not {type(table).__name__}. Open one with crestline.load.")
    if not isinstance(path, str | os.PathLike) or Path(path).suffix.lower() != ".pdf":
        raise FileError(f"{path}: only a PDF keeps its true size. End the name in .pdf.")
    from crestline.viewer.print.cutouts import pages_of
    from crestline.viewer.print.paper import paper_size, pdf_of
    from crestline.viewer.style.lettering import house_style

    with house_style():
        pages = pages_of(table, paper_size(paper))
        content = pdf_of(pages, f"Templates and protractor: {table.rules.name}")
    write_whole(Path(path), content, force=force)
    return len(pages)

"""A table as a PDF to build it from: the set-up sheet, then the cutting patterns."""

from itertools import chain

from crestline.terrain_models.table.table import Table
from crestline.viewer.print.cutting import pattern_pages, patterns_of
from crestline.viewer.print.paper import paper_size, pdf_of
from crestline.viewer.print.setup_sheet import setup_pages
from crestline.viewer.style.lettering import house_style


def encode(table: Table, paper: str, patterns: bool) -> bytes:
    size = paper_size(paper)
    cutting = [pattern_pages(table, pattern, size) for pattern in patterns_of(table, size)] if patterns else []
    with house_style():
        return pdf_of(chain(setup_pages(table, size), *cutting), table.name)

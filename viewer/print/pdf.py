"""A table as a PDF to build it from: the set-up sheet, then the cutting patterns."""

from itertools import chain

from crestline.terrain_models.boards.board import Board
from crestline.terrain_models.table.table import Table
from crestline.viewer.print.cutting import page_count, pattern_pages, patterns_of
from crestline.viewer.print.paper import paper_size, pdf_of
from crestline.viewer.print.setup_sheet import setup_pages
from crestline.viewer.style.lettering import house_style


def pattern_page_count(table: Table, paper: str) -> int:
    """How many pages the cutting patterns take. This draws nothing, so it is quick."""
    return page_count(patterns_of(table.to_table() if isinstance(table, Board) else table, paper_size(paper)))


def encode(table: Table, paper: str, patterns: bool) -> bytes:
    size = paper_size(paper)
    cut_out = patterns_of(table, size) if patterns else []
    cutting = [pattern_pages(table, pattern, size) for pattern in cut_out]
    with house_style():
        return pdf_of(chain(setup_pages(table, size, page_count(cut_out)), *cutting), table.name)

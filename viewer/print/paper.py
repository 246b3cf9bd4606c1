"""Pages drawn at true size. Lengths are in inches from the bottom left. Use these inside `house_style`."""

import io
from collections.abc import Iterable

from matplotlib.axes import Axes
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from crestline.terrain_models import palette
from crestline.terrain_models.errors import QuestionError, nearest
from crestline.viewer.style.captions import shortened

PAPERS = {"a4": (210 / 25.4, 297 / 25.4), "letter": (8.5, 11.0)}
MARGIN, HEAD, FOOT = 0.5, 0.3, 0.7
"""The unprintable edge, and the room within it that the title and the scale bars take."""


def paper_size(paper: str) -> tuple[float, float]:
    if not isinstance(paper, str) or paper.strip().lower() not in PAPERS:
        raise QuestionError(f"paper: there is no size {paper!r}. {nearest(paper, PAPERS)}")
    return PAPERS[paper.strip().lower()]


def room_on(size: tuple[float, float]) -> tuple[float, float, float, float]:
    """The left, bottom, width and height of what is left to draw in."""
    return MARGIN, MARGIN + FOOT, size[0] - 2 * MARGIN, size[1] - 2 * MARGIN - HEAD - FOOT


def true_size_page(size: tuple[float, float], title: str, folio: str) -> Figure:
    """A page with its title, and scale bars by which to check the printer."""
    figure = Figure(figsize=size, dpi=72)
    axes = window_on(figure, (0, 0), (0, 0, *size))
    top = size[1] - MARGIN - 0.1
    axes.text(MARGIN, top, shortened(title, 70), size=9, weight="bold")
    axes.text(size[0] - MARGIN, top, folio, size=8, color=palette.MUTED, ha="right")
    for bottom, count, length, unit in ((MARGIN + 0.3, 4, 1, "in"), (MARGIN, 10, 1 / 2.54, "cm")):
        for number in range(count):
            colour = palette.PAPER if number % 2 else palette.INK
            axes.add_artist(
                Rectangle((MARGIN + number * length, bottom), length, 0.07, fc=colour, ec=palette.INK, lw=0.4)
            )
        for number in range(count + 1):
            words = f"{number} {unit}" if number == count else str(number)
            axes.text(MARGIN + number * length, bottom + 0.11, words, size=6.5, ha="center")
    advice = 'Print at 100% ("actual size").\nCheck these bars with a ruler.'
    axes.text(size[0] - MARGIN, MARGIN, advice, size=8, color=palette.MUTED, ha="right", linespacing=1.5)
    return figure


def window_on(figure: Figure, at: tuple[float, float], window: tuple[float, float, float, float]) -> Axes:
    """Bare axes that show a window (west, south, east, north) at true size, with its bottom left `at` a place."""
    width, height = figure.get_size_inches()
    west, south, east, north = window
    axes = figure.add_axes((at[0] / width, at[1] / height, (east - west) / width, (north - south) / height))
    axes.set(xlim=(west, east), ylim=(south, north))
    axes.set_axis_off()
    return axes


def pdf_of(pages: Iterable[Figure], title: str) -> bytes:
    file = io.BytesIO()
    with PdfPages(file, metadata={"Title": title, "CreationDate": None}) as pdf:
        for page in pages:
            pdf.savefig(page)
    return file.getvalue()

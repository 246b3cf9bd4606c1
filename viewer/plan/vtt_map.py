"""The plan as the picture of a Universal VTT map."""

import io
import math

from matplotlib.figure import Figure

from crestline.terrain_models.formats.uvtt import writer
from crestline.terrain_models.table.internals import scale_of
from crestline.terrain_models.table.table import Table
from crestline.viewer.plan.whole import draw_plan
from crestline.viewer.style.lettering import house_style

_PAGE_INCHES = 14
"""The size that the plan is laid out for, which sets the weight of its lines and trees."""


def encode(table: Table) -> bytes:
    return writer.encode(table, _picture)


def _picture(table: Table, squares: list[int], pixels: int) -> bytes:
    dpi = 2 ** round(math.log2(max(max(squares) * pixels / _PAGE_INCHES, 64)))  # A power of two divides exactly.
    inch = scale_of(table).from_inches(1)
    file = io.BytesIO()
    with house_style():
        figure = Figure(figsize=(squares[0] * pixels / dpi, squares[1] * pixels / dpi), dpi=dpi)
        axes = figure.add_axes((0, 0, 1, 1), frameon=False)
        draw_plan(axes, table, window=(0, 0, squares[0] * inch, squares[1] * inch), units=False, labels=False)
        figure.savefig(file, format="png")
    return file.getvalue()

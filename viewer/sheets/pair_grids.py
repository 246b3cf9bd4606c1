"""The frame of a grid that has a row for each observer and a column for each target."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes

from crestline.terrain_models import palette
from crestline.terrain_models.table.internals import units_by_name
from crestline.terrain_models.table.table import Table
from crestline.viewer.style.captions import shortened

_MOST_NAMED, _MOST_IN_LARGE_TYPE = 40, 22


def frame_grid(axes: Axes, table: Table, observers: Sequence[str], targets: Sequence[str]) -> None:
    """Rule the cells of an image, and name its rows and columns in their sides' colours."""
    is_small = max(len(observers), len(targets)) <= _MOST_IN_LARGE_TYPE
    axes.set(facecolor=palette.PANEL, xticks=[], yticks=[])
    axes.spines[:].set_visible(False)
    axes.tick_params(which="both", length=0, labelsize=7 if is_small else 4.5)
    sides = palette.side_colours(unit.side for unit in table.units)
    for axis, names in ((axes.yaxis, observers), (axes.xaxis, targets)):
        if len(names) <= _MOST_NAMED:
            axis.set_ticks(range(len(names)), [shortened(name, 13) for name in names])
            axis.set_ticks(np.arange(len(names) - 1) + 0.5, minor=True)
            for label, name in zip(axis.get_ticklabels(), names, strict=True):
                unit = units_by_name(table).get(name)
                label.set(color=sides[unit.side] if unit else palette.INK, weight="bold")
    for label in axes.get_xticklabels():
        label.set(rotation=35, ha="right", rotation_mode="anchor")
    axes.grid(which="minor", color=palette.PAPER, lw=1.2)

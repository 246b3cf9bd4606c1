"""The page of who sees whom: a grid, over a plan of the lines."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap

from crestline.rules.core.results import asked_of
from crestline.rules.sight.matrix import Matrix
from crestline.terrain_models import palette
from crestline.terrain_models.palette import TONES, lighter
from crestline.terrain_models.table.internals import units_by_name
from crestline.viewer.sheets.sheet import Sheet, sheet
from crestline.viewer.sheets.sight import SECTIONS
from crestline.viewer.style.captions import shortened

_MOST_NAMED, _MOST_FIGURED = 40, 22
_COVER_SIGNS = {"soft": " s", "hard": " h"}


@sheet.register
def _matrix(result: Matrix) -> Sheet:
    side = asked_of(result).arguments.get("side")
    words = f"There is sight in {int(result.visible.sum()):,} of the pairs. Each row looks at each column."
    if side is not None:
        words = f"Enemies in sight: {len(result.targets):,}. Any others are left off this page."
    note = "A figure is the percentage of the target that shows; s is soft cover, and h hard."
    headline = "Who sees whom" if side is None else f"What {side} sees"
    page = Sheet(result, headline, text=words, note=note, sections=SECTIONS)
    share = min(0.45, 0.13 + 0.024 * len(result.observers)) if result.visible.size else 0
    if share:
        _grid(page.panel("", (0, 0, 1, share), left=66, below=40), result)
    key = [(TONES["clear"], "in sight"), (TONES["warning"], "one way only")]
    page.plan((0, share, 1, 1 - share), whole=True, key=key)
    return page


def _grid(axes: Axes, result: Matrix) -> None:
    greens = LinearSegmentedColormap.from_list("seen", [lighter(TONES["clear"], 0.78), lighter(TONES["clear"], 0.1)])
    shown = np.ma.masked_where(~result.visible, result.exposure)
    axes.imshow(shown, cmap=greens, vmin=0, vmax=1, aspect="auto", interpolation="nearest")
    axes.set(facecolor=palette.PANEL, xticks=[], yticks=[])
    axes.spines[:].set_visible(False)
    axes.tick_params(which="both", length=0, labelsize=7 if max(shown.shape) <= _MOST_FIGURED else 4.5)
    table = asked_of(result).table
    sides = palette.side_colours(unit.side for unit in table.units)
    for axis, names in ((axes.yaxis, result.observers), (axes.xaxis, result.targets)):
        if len(names) <= _MOST_NAMED:
            axis.set_ticks(range(len(names)), [shortened(name, 13) for name in names])
            axis.set_ticks(np.arange(len(names) - 1) + 0.5, minor=True)
            for label, name in zip(axis.get_ticklabels(), names, strict=True):
                unit = units_by_name(table).get(name)
                label.set(color=sides[unit.side] if unit else palette.INK, weight="bold")
    for label in axes.get_xticklabels():
        label.set(rotation=35, ha="right", rotation_mode="anchor")
    axes.grid(which="minor", color=palette.PAPER, lw=1.2)
    for row, column in np.argwhere(result.visible) if max(shown.shape) <= _MOST_FIGURED else ():
        share = result.exposure[row, column]
        figure = f"{max(1, round(100 * share))}{_COVER_SIGNS.get(result.cover[row, column], '')}"
        ink = palette.PAPER if share > 0.6 else palette.INK
        axes.text(column, row, figure, ha="center", va="center_baseline", size=6.5, color=ink)

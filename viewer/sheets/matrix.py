"""The page of who sees whom: a grid, over a plan of the lines."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap

from crestline.rules.core.results import asked_of
from crestline.rules.policies.shelter import COVER_EFFECT
from crestline.rules.sight.matrix import Matrix
from crestline.terrain_models import palette
from crestline.terrain_models.palette import TONES, lighter
from crestline.viewer.sheets.pair_grids import frame_grid
from crestline.viewer.sheets.sheet import Sheet, sheet
from crestline.viewer.sheets.sight import sections_for

_MOST_FIGURED = 22
_COVER_SIGNS = {"soft": " s", "hard": " h"}


@sheet.register
def _matrix(result: Matrix) -> Sheet:
    side = asked_of(result).arguments.get("side")
    words = f"There is sight in {int(result.visible.sum()):,} of the pairs. Each row looks at each column."
    if side is not None:
        words = f"Enemies in sight: {len(result.targets):,}. Any others are left off this page."
    note = "A figure is the percentage of the target that shows; s is soft cover, and h hard."
    if COVER_EFFECT in result.effects:
        note = "A figure is the percentage of the target that shows, and c is cover."
    headline = "Who sees whom" if side is None else f"What {side} sees"
    page = Sheet(result, headline, text=words, note=note, sections=sections_for(asked_of(result).table))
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
    frame_grid(axes, asked_of(result).table, result.observers, result.targets)
    signs = dict.fromkeys(_COVER_SIGNS, " c") if COVER_EFFECT in result.effects else _COVER_SIGNS
    for row, column in np.argwhere(result.visible) if max(shown.shape) <= _MOST_FIGURED else ():
        share = result.exposure[row, column]
        figure = f"{max(1, round(100 * share))}{signs.get(result.cover[row, column], '')}"
        ink = palette.PAPER if share > 0.6 else palette.INK
        axes.text(column, row, figure, ha="center", va="center_baseline", size=6.5, color=ink)

"""The page of an appraisal: a heat map of how much each spot sees, and each side's figures."""

import numpy as np
from matplotlib.colors import LinearSegmentedColormap

from crestline.rules.appraisal.result import Appraisal, SideAppraisal
from crestline.rules.core.results import asked_of
from crestline.rules.core.words import percent
from crestline.terrain_models.palette import GROUND, VIEW_RAMP, mixed
from crestline.viewer.plan.base import AREAS
from crestline.viewer.sheets.sheet import Sheet, sheet
from crestline.viewer.style.captions import shortened

_WASH = 0.62


@sheet.register
def _appraisal(result: Appraisal) -> Sheet:
    table = asked_of(result).table
    headline = f"The table favours {shortened(result.favours)}" if result.favours else "The table favours no side"
    note = f"Figures are for the type {result.model}. In brackets: the moves by the most covered way, if it is slower."
    page = Sheet(result, headline, "warning" if result.favours else "clear", text=result.balance, note=note)
    share = min(0.68, 0.06 + 0.82 * table.size[1] / table.size[0])

    shares = result.view_shares
    usable = shares[np.isfinite(shares)]
    least, most = (usable.min(), usable.max()) if usable.size else (0.0, 1.0)
    levels = np.linspace(least, most, len(VIEW_RAMP))
    key = [(mixed(GROUND, colour, _WASH), percent(level)) for colour, level in zip(VIEW_RAMP, levels, strict=True)]
    plan = page.plan((0, 0, 1, share), whole=True, title="How much of the table each spot sees", key=key)
    plan.axes.imshow(
        np.nan_to_num(shares, nan=least),
        cmap=LinearSegmentedColormap.from_list("view", VIEW_RAMP),
        alpha=_WASH,
        interpolation="bilinear",
        origin="lower",
        extent=(0, table.size[0], 0, table.size[1]),
        zorder=AREAS - 0.1,
    )
    plan.axes.set(xlim=plan.window[::2], ylim=plan.window[1::2])

    sides = list(result.sides.values())
    rows = [
        ("Zone seen by the enemy", *(percent(side.exposed_share) for side in sides)),
        ("Table seen from the zone", *(percent(side.seen_share) for side in sides)),
        *((f"Moves to {goal}", *(_moves(side, goal) for side in sides)) for goal in sides[0].moves),
    ]
    page.rows("The sides", (0, share, 1, 1 - share), ("", *result.sides), rows)
    return page


def _moves(side: SideAppraisal, goal: str) -> str:
    quickest, covered = side.moves[goal], side.covered_moves[goal]
    if quickest is None or covered is None:
        return "out of reach"
    return f"{quickest:.1f} ({covered:.1f})" if round(covered, 1) > round(quickest, 1) else f"{quickest:.1f}"

"""A table's own page: its plan, and a list of its units."""

import math

from crestline.terrain_models import palette
from crestline.terrain_models.table.table import Table
from crestline.viewer.sheets.sheet import ROW, Sheet, sheet

_SMALLEST_PLAN, _MOST_COLUMNS, _SMALLEST_ROW = 0.42, 3, 7.5
"""How far the page gives way to a long list: the plan's share of it, the columns, and a row's height in points."""

_COMFORTABLE_ROW = 9.0
"""Another column is opened before rows get smaller than this."""


@sheet.register
def table_sheet(table: Table) -> Sheet:
    page = Sheet(table, table.name)
    sides = palette.sides_of(table)
    key = [(colour, side) for side, colour in sides.items() if side is not None][:4]
    if not table.units:
        page.plan(whole=True, key=key)
        return page
    share = min(0.66, 0.06 + 0.74 * table.size[1] / table.size[0])
    count = len(table.units)
    columns = 1
    while columns < _MOST_COLUMNS and _row_height(page, share, count, columns) < _COMFORTABLE_ROW:
        columns += 1
    while share > _SMALLEST_PLAN and _row_height(page, share, count, columns) < _SMALLEST_ROW:
        share -= 0.02
    page.plan((0, 0, 1, share), whole=True, key=key)

    heads = ("Name", "Type", "Side", f"At, {table.length_unit}", "Facing")
    rows = [(u.name, u.type, u.side or "", f"{u.at[0]:g}, {u.at[1]:g}", f"{u.facing:g}°") for u in table.units]
    row = min(max(_row_height(page, share, count, columns), _SMALLEST_ROW), ROW)
    each = min(math.ceil(count / columns), int(page.height_of(1 - share) / row) - 1)
    for column in range(columns):
        own = rows[column * each :] if column == columns - 1 else rows[column * each : (column + 1) * each]
        page.rows("" if column else "Units", (column / columns, share, 1 / columns, 1 - share), heads, own, row)
    return page


def _row_height(page: Sheet, plan_share: float, count: int, columns: int) -> float:
    """What is left for each row, with one for the heads and a half to spare."""
    return page.height_of(1 - plan_share) / (math.ceil(count / columns) + 1.5)

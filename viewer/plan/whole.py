"""A complete plan, on any axes."""

from collections.abc import Iterable

from matplotlib.axes import Axes

from crestline.terrain_models.table.table import Table
from crestline.viewer.overlays.marks import Mark, import_all
from crestline.viewer.plan.base import Plan
from crestline.viewer.plan.terrain import draw_terrain, name_terrain
from crestline.viewer.plan.units import draw_units
from crestline.viewer.plan.windows import Window


def draw_plan(
    axes: Axes,
    table: Table,
    marks: Iterable[Mark] = (),
    *,
    window: Window | None = None,
    featured: Iterable[str] = (),
    units: bool = True,
    labels: bool = True,
) -> Plan:
    """Draw a table, inside `house_style`. Add what you like to the plan, then `finish` it to place its labels."""
    import_all("crestline.viewer.sheets")
    plan = Plan(axes, table, window, featured)
    draw_terrain(table, plan)
    if units:
        draw_units(table, plan)
    plan.marks(marks)
    if labels:
        name_terrain(table, plan)
    return plan

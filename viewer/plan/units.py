"""Units in plan: their true footprints, in their sides' colours."""

from functools import singledispatch

import numpy as np
import shapely

from crestline.geometry.primitives.outlines import heading
from crestline.terrain_models import palette
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.units import Unit
from crestline.viewer.plan.base import UNITS, Plan

_SMALLEST = 5.5
"""Points. A unit that would be drawn smaller becomes a dot of this size."""

_MOST_IN_DETAIL = 300


@singledispatch
def draw_units(table: Table, plan: Plan) -> None:
    """Draw the units and ask for their names. Another kind of table may register its own way."""
    west, south, east, north = plan.window
    units = [unit for unit in table.units if west <= unit.at[0] <= east and south <= unit.at[1] <= north]
    units.sort(key=lambda unit: unit.name not in plan.featured)
    for unit in units[:_MOST_IN_DETAIL]:
        draw_unit(plan, unit)
    for side, colour in plan.sides.items():
        if crowd := [unit.at for unit in units[_MOST_IN_DETAIL:] if unit.side == side]:
            plan.dots(crowd, colour, _SMALLEST, zorder=UNITS)


def draw_unit(plan: Plan, unit: Unit) -> None:
    colour = plan.sides[unit.side]
    if max(unit.size[:2]) < _SMALLEST * plan.point:
        plan.dots(unit.at, colour, _SMALLEST, zorder=UNITS)
    else:
        _body(plan, unit, colour)
    plan.keep_clear(unit.geometry, 2.5)
    gap = max(max(unit.size[:2]) / plan.point / 2, _SMALLEST / 2) + 3
    plan.label(unit.name, unit.at, colour, "tag" if unit.name in plan.featured else "name", gap)


def _body(plan: Plan, unit: Unit, colour: str) -> None:
    hull, *turrets = unit.prisms
    plan.fill(hull.geometry, colour, palette.darker(colour), zorder=UNITS)
    ahead = np.array(heading(unit.facing)) * unit.size[0]
    across = np.array(heading(unit.facing + 90)) * unit.size[1]
    if unit.profile.gun:
        width = max(0.9, unit.size[1] / plan.point / 9)
        plan.line([unit.at, unit.at + ahead * 0.7], palette.darker(colour, 0.6), width, zorder=UNITS + 0.1)
    elif not unit.is_round:
        nose = unit.at + np.array([ahead * 0.42, ahead * 0.15 + across * 0.3, ahead * 0.15 - across * 0.3])
        plan.fill(shapely.Polygon(nose), palette.lighter(colour, 0.7), zorder=UNITS)
    for turret in turrets:
        plan.fill(turret.geometry, palette.lighter(colour), palette.darker(colour), zorder=UNITS + 0.2)

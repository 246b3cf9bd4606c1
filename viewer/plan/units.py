"""Units in plan: their true footprints, in their sides' colours."""

from collections import defaultdict
from collections.abc import Sequence
from functools import singledispatch

import numpy as np
import shapely
from matplotlib.patheffects import withStroke

from crestline.geometry.primitives.outlines import heading
from crestline.terrain_models import palette
from crestline.terrain_models.document.spelling import caseless
from crestline.terrain_models.table.features import Floor
from crestline.terrain_models.table.internals import scale_of
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.units import Unit
from crestline.viewer.plan.base import LINES, UNITS, Plan
from crestline.viewer.plan.canvas import Style
from crestline.viewer.style.captions import number_in_squad

_SMALLEST = 5.5
"""Points. A unit that would be drawn smaller becomes a dot of this size."""

_MOST_IN_DETAIL = 300

_SQUAD_REACH, _SQUAD_MARGIN = 1.2, 0.25
"""Inches. The patch under a squad bridges gaps of up to twice the first, and shows the second round each base."""


@singledispatch
def draw_units(table: Table, plan: Plan) -> None:
    """Draw the units and ask for their names. Another kind of table may register its own way."""
    west, south, east, north = plan.window
    units = [unit for unit in table.units if west <= unit.at[0] <= east and south <= unit.at[1] <= north]
    units.sort(key=lambda unit: unit.name not in plan.featured)
    for unit in units[:_MOST_IN_DETAIL]:
        draw_unit(plan, unit)
    squads: dict[str, list[Unit]] = defaultdict(list)
    for unit in units[:_MOST_IN_DETAIL]:
        if unit.squad:
            squads[caseless(unit.squad)].append(unit)
    for models in squads.values():
        _squad(plan, models)
    for side, colour in plan.sides.items():
        if crowd := [unit.at for unit in units[_MOST_IN_DETAIL:] if unit.side == side]:
            plan.dots(crowd, colour, _SMALLEST, zorder=UNITS)


def draw_unit(plan: Plan, unit: Unit) -> None:
    colour, is_upstairs = plan.sides[unit.side], _is_upstairs(plan.table, unit)
    # Of two models in one place, the higher is drawn on top.
    layer = UNITS + (0.3 + 0.3 * unit.z / (unit.z + unit.size[2]) if is_upstairs else 0)
    if max(unit.size[:2]) < _SMALLEST * plan.point:
        plan.dots(unit.at, colour, _SMALLEST, zorder=layer)
    else:
        _body(plan, unit, colour, layer)
        if is_upstairs:
            _ring(plan, unit, layer)
    plan.keep_visible(unit.geometry, 2.5)
    gap = max(max(unit.size[:2]) / plan.point / 2, _SMALLEST / 2) + 3
    if unit.name in plan.featured or not number_in_squad(unit):
        name = unit.name + _height_of(plan, [unit])
        plan.label(name, unit.at, colour, "tag" if unit.name in plan.featured else "name", gap)


def _is_upstairs(table: Table, unit: Unit) -> bool:
    floors = (feature for feature in table.features if isinstance(feature, Floor))
    return unit.z > 0 and any(floor.top == unit.z and floor.geometry.intersects(unit.geometry) for floor in floors)


def _height_of(plan: Plan, models: Sequence[Unit]) -> str:
    """What is added to a name to say how high up its models stand, if any is on a floor."""
    heights = sorted({round(model.z, 2) for model in models if _is_upstairs(plan.table, model)})
    return f" ↑{', '.join(f'{height:g}' for height in heights)} {plan.table.length_unit}" if heights else ""


def _ring(plan: Plan, unit: Unit, layer: float) -> None:
    rim = unit.geometry.buffer(1.3 * plan.point)
    plan.shadow(rim, layer - 0.01, 1.6)
    plan.fill(rim, palette.PAPER, palette.INK, 0.4, zorder=layer - 0.01)


def _squad(plan: Plan, models: Sequence[Unit]) -> None:
    """A patch of the side's colour that joins the bases, and one name for them all."""
    inch, colour = scale_of(plan.table).from_inches(1), plan.sides[models[0].side]
    grown = shapely.union_all(shapely.buffer([model.geometry for model in models], _SQUAD_REACH * inch))
    patch = grown.buffer((_SQUAD_MARGIN - _SQUAD_REACH) * inch)
    plan.fill(patch, colour, alpha=0.16, zorder=UNITS - 0.6)
    if any(number_in_squad(model) and model.name not in plan.featured for model in models):
        west, south, east, north = patch.bounds
        x, y = (west + east) / 2, (south + north) / 2
        sides = shapely.points([(x, north), (x, south), (west, y), (east, y)])
        places = shapely.get_coordinates(shapely.shortest_line(patch, sides))[::2]
        style: Style = "tag" if models[0].squad in plan.featured else "name"
        plan.label(f"{models[0].squad}{_height_of(plan, models)}", places, colour, style, 2)


def _body(plan: Plan, unit: Unit, colour: str, layer: float) -> None:
    hull, *turrets = unit.prisms
    plan.fill(hull.geometry, colour, palette.darker(colour), zorder=layer)
    ahead = np.array(heading(unit.facing)) * unit.size[0]
    across = np.array(heading(unit.facing + 90)) * unit.size[1]
    number = number_in_squad(unit)
    if unit.profile.gun:
        width = max(0.9, unit.size[1] / plan.point / 9)
        plan.line([unit.at, unit.at + ahead * 0.7], palette.darker(colour, 0.6), width, zorder=layer + 0.1)
    elif not unit.is_round:
        back, half = (0.15, 0.3) if unit.shape == "box" and not number else (0.26, 0.2)
        nose = unit.at + np.array([ahead * 0.42, ahead * back + across * half, ahead * back - across * half])
        plan.fill(shapely.Polygon(nose), palette.lighter(colour, 0.7), zorder=layer)
    for turret in turrets:
        plan.fill(turret.geometry, palette.lighter(colour), palette.darker(colour), zorder=layer + 0.2)
    if number:
        size = min(0.55 * min(unit.size[:2]) / plan.point, 9)
        # A line of sight would strike the number out, so it goes on top, unless another model stands over this one.
        is_covered = any(other.z > unit.z and other.geometry.intersects(hull.geometry) for other in plan.table.units)
        layer = layer + 0.21 if is_covered else LINES + 0.1
        text = plan.axes.text(*unit.at, number, ha="center", va="center_baseline", clip_on=True, zorder=layer)
        text.set(
            size=size, color=palette.PAPER, weight="bold", path_effects=[withStroke(linewidth=2, foreground=colour)]
        )

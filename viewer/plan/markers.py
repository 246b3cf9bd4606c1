"""Deployment zones and objectives in plan. They change no ruling, so they are drawn quietly."""

import shapely

from crestline.terrain_models import palette
from crestline.viewer.plan.base import BUILT, WATER, Plan
from crestline.viewer.style.captions import is_default_name, zone_caption

_OBJECTIVE_POINTS = 10


def draw_markers(plan: Plan) -> None:
    for zone in plan.table.zones:
        colour = plan.sides[zone.side]
        plan.fill(zone.geometry, colour, alpha=0.1, zorder=WATER - 0.5)
        plan.fill(zone.geometry, None, colour, 0.8, ls=(0, (5, 3)), alpha=0.7, zorder=BUILT - 0.3)
    if places := [objective.at for objective in plan.table.objectives]:
        plan.dots(places, palette.OBJECTIVE, _OBJECTIVE_POINTS, mec=palette.INK, mew=0.6, zorder=BUILT + 0.2)
        plan.dots(places, palette.INK, 0.75 * _OBJECTIVE_POINTS, "*", mew=0, zorder=BUILT + 0.2)
        plan.keep_clear(shapely.MultiPoint(places), _OBJECTIVE_POINTS / 2)


def name_markers(plan: Plan) -> None:
    for objective in plan.table.objectives:
        if not is_default_name(objective.name, "objective"):
            colour = palette.darker(palette.OBJECTIVE, 0.55)
            plan.label(objective.name, objective.at, colour, "place", _OBJECTIVE_POINTS / 2 + 2)
    for zone in plan.table.zones:
        taken = [feature.geometry for feature in plan.table.features] + [unit.geometry for unit in plan.table.units]
        open_ground = zone.geometry.difference(shapely.union_all(taken))
        plan.label(zone_caption(zone), plan.places_in(open_ground), plan.sides[zone.side], "place", gap=0)

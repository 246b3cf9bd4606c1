"""Where a unit can get to."""

import math

import numpy as np
import shapely

from crestline.geometry.paths.reachable import within_budgets
from crestline.rules.core.arguments import is_number
from crestline.rules.core.questions import question
from crestline.rules.movement import wording
from crestline.rules.movement.result import Reach
from crestline.rules.movement.traveller import Traveller
from crestline.terrain_models.table.table import Table

MOST_MOVES = 100


@question
def reach(table: Table, unit: str, moves: float = 1, *, weak_bridges: bool = False) -> Reach:
    """The ground that a unit can get to in so many moves, with a ring for each.

    `weak_bridges` allows bridges that the unit is too heavy for.
    """
    traveller = Traveller(table, unit)
    traveller.check_switches(weak_bridges=weak_bridges)
    if not is_number(moves) or not 0 <= moves <= MOST_MOVES:
        raise traveller.fault(f"moves: {moves!r:.80} is out of range. Give a number from 0 to {MOST_MOVES}.")
    unit, moves = traveller.unit.name, float(moves)
    budgets = [*map(float, range(1, math.ceil(moves))), moves]
    regions = within_budgets(traveller.country(weak_bridges).weighted_mesh, traveller.start, budgets)
    scale, start = traveller.scale, traveller.on_table(traveller.start)
    rings = tuple(map(scale.from_lattice, regions))
    offsets = np.vstack([start, shapely.get_coordinates(rings[-1])]) - start
    furthest = offsets[np.hypot(*offsets.T).argmax()]
    text = f"{unit} can get nowhere in {wording.in_moves(moves)}.{_wading(traveller)}"
    if furthest.any():
        text = (
            f"{unit} can get to {rings[-1].area:,.0f} {scale.name}² of ground within {wording.in_moves(moves)}. "
            f"The furthest point is {scale.say(math.hypot(*furthest))} away."
        )
    return Reach(
        text=text,
        unit=unit,
        start=start,
        moves=moves,
        polygon=rings[-1],
        rings=rings,
        area=rings[-1].area,
        furthest=math.hypot(*furthest),
    )


def _wading(traveller: Traveller) -> str:
    country = traveller.country(weak_bridges=False)
    going = country.goings[country.weighted_mesh.subdivision.faces_near(traveller.start)[0]]
    if not going.feature or not going.rate.toll:
        return ""
    return f" It stands in {going.feature.name}, which takes {wording.in_moves(going.rate.toll)} to get out of."

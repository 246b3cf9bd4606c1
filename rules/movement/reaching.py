"""Where a unit can get to."""

import math
from collections.abc import Sequence

import numpy as np
import shapely

from crestline.geometry.paths.reachable import within_budgets
from crestline.geometry.primitives.lattice import Shape
from crestline.geometry.primitives.outlines import areas
from crestline.rules.core.arguments import is_number
from crestline.rules.core.questions import question
from crestline.rules.movement import wording
from crestline.rules.movement.crowd import zone_round
from crestline.rules.movement.going import Mover
from crestline.rules.movement.graph import Country
from crestline.rules.movement.journey import Journey
from crestline.rules.movement.result import Reach
from crestline.rules.movement.sheets import Scope, sheets_for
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
    journey = Journey(traveller, distance=(moves + traveller.unit.paid) * traveller.mover.top_speed)
    regions = _regions(journey, journey.daring() if weak_bridges else journey.mover, budgets)
    scale, start = traveller.scale, traveller.on_table(traveller.start)
    rings = tuple(map(scale.from_lattice, regions))
    offsets = np.vstack([start, shapely.get_coordinates(rings[-1])]) - start
    furthest = offsets[np.hypot(*offsets.T).argmax()]
    text = f"{unit} can get nowhere in {wording.in_moves(moves)}.{_wading(journey)}"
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


def _regions(journey: Journey, mover: Mover, budgets: Sequence[float]) -> list[Shape]:
    """For each budget, where a move may end, on any surface."""
    by_sheet = []
    there_and_back = 2 * (max(budgets) + journey.traveller.unit.paid) * mover.top_speed
    for sheet in sheets_for(journey, mover, Scope(journey.traveller.start, there_and_back)):
        country = journey.graph.country(sheet.mover)
        regions = within_budgets(country.weighted_mesh, sheet.outset, budgets)
        taken = _taken_by_friends(journey.traveller, country, regions[-1])
        by_sheet.append([region - taken for region in regions] if taken else regions)
    return [areas(shapely.union_all(same)) if len(same) > 1 else areas(same[0]) for same in zip(*by_sheet, strict=True)]


def _taken_by_friends(traveller: Traveller, country: Country, region: Shape) -> Shape:
    mover, zones = country.mover, []
    for friend in traveller.friends:
        zone = zone_round(friend, mover.radius)
        if zone.intersects(region):
            faces = country.weighted_mesh.subdivision.faces_near(np.array([friend.x, friend.y], np.float64))
            heights = (mover.feet(country.patches[face], country.goings[face]) for face in faces)
            if any(friend.is_level_with(feet, mover.height) for feet in heights):
                zones.append(zone)
    return shapely.union_all(zones)


def _wading(journey: Journey) -> str:
    traveller, country = journey.traveller, journey.graph.country(journey.mover)
    going = country.goings[country.weighted_mesh.subdivision.faces_near(traveller.start)[0]]
    if not going.feature or not going.rate.toll:
        return ""
    owed = wording.in_moves(max(going.rate.toll - traveller.unit.paid, 0))
    return f" It stands in {going.feature.name}, which takes {owed} to get out of."

"""Where a unit can get to."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np
import shapely

from crestline.geometry.paths.reachable import within_budgets
from crestline.geometry.primitives.lattice import Shape
from crestline.geometry.primitives.outlines import areas
from crestline.rules.core.arguments import is_number
from crestline.rules.core.questions import question
from crestline.rules.movement import wording
from crestline.rules.movement.climbing import Site
from crestline.rules.movement.going import Mover
from crestline.rules.movement.journey import Journey
from crestline.rules.movement.result import Reach, StoreyReach
from crestline.rules.movement.sheets import Scope, SheetSearch, sheets_for
from crestline.rules.movement.storeys import Storey
from crestline.rules.movement.traveller import Traveller
from crestline.rules.movement.upstairs import Spread, parts_within
from crestline.rules.policies.squads import squad_called
from crestline.terrain_models.document.scale import Scale
from crestline.terrain_models.table.table import Table

MOST_MOVES = 100


@question
def reach(table: Table, unit: str, moves: float = 1, *, weak_bridges: bool = False) -> Reach:
    """The ground that a unit can get to in so many moves, with a ring for each.

    `weak_bridges` allows bridges that the unit is too heavy for. A squad's reach is all that any of its models has.
    """
    name, models = squad_called(table, unit) or (table.unit(unit).name, (table.unit(unit),))
    travellers = [Traveller(table, model.name) for model in models]
    first, scale = travellers[0], travellers[0].scale
    first.check_switches(weak_bridges=weak_bridges)
    if not is_number(moves) or not 0 <= moves <= MOST_MOVES:
        raise first.fault(f"moves: {moves!r:.80} is out of range. Give a number from 0 to {MOST_MOVES}.")
    moves = float(moves)
    budgets = [*map(float, range(1, math.ceil(moves))), moves]
    sites = [Site(each, distance=(moves + each.unit.paid) * each.mover.top_speed) for each in travellers]
    found: dict[Storey | None, list[list[Shape]]] = defaultdict(list)
    for site in sites:
        for storey, regions in _regions(site, budgets, weak_bridges).items():
            found[storey].append(regions)
    by_storey = {storey: _united(regions) for storey, regions in found.items()}
    rings, storeys = tuple(map(scale.from_lattice, _united(by_storey.values()))), _storeys(by_storey, scale)

    start = first.on_table(np.mean([traveller.start for traveller in travellers], axis=0))
    furthest = float(np.hypot(*(shapely.get_coordinates(rings[-1]) - start).T).max(initial=0))
    text = f"{name} can get nowhere in {wording.in_moves(moves)}.{_wading(sites[0].home)}"
    if furthest:
        text = (
            f"{name} can get to {rings[-1].area:,.0f} {scale.name}² of ground within {wording.in_moves(moves)}. "
            f"The furthest point is {scale.say(furthest)} away.{wording.storeys_reached(storeys, scale)}"
        )
    return Reach(
        text=text,
        unit=name,
        start=start,
        moves=moves,
        polygon=rings[-1],
        rings=rings,
        area=rings[-1].area,
        furthest=furthest,
        storeys=storeys,
    )


def _regions(site: Site, budgets: Sequence[float], weak_bridges: bool) -> dict[Storey | None, list[Shape]]:
    """For each storey that it gets to, and each budget: where a move may end."""

    def mover_on(storey: Storey | None) -> Mover:
        return site.on(storey).daring() if weak_bridges else site.on(storey).mover

    traveller, home = site.traveller, site.home
    there_and_back = 2 * (max(budgets) + traveller.unit.paid) * traveller.mover.top_speed
    sheets = sheets_for(home, mover_on(home.storey), Scope(traveller.start, there_and_back))
    searches: dict[Storey | None, list[SheetSearch]] = {home.storey: list(sheets)}
    if parts := parts_within(site, max(budgets)):
        spread = Spread(
            site, parts, max(budgets), ground=lambda: site.on(None).graph.country(mover_on(None)).weighted_mesh
        )
        for storey in spread.entered():
            searches.setdefault(storey, []).append(SheetSearch(mover_on(storey), spread.landings(storey)))
    return {storey: _on_any_sheet(site.on(storey), sheets, budgets) for storey, sheets in searches.items()}


def _on_any_sheet(journey: Journey, sheets: Sequence[SheetSearch], budgets: Sequence[float]) -> list[Shape]:
    by_sheet = []
    for sheet in sheets:
        regions = within_budgets(journey.graph.country(sheet.mover).weighted_mesh, sheet.outset, budgets)
        zones = [place.zone for place in journey.occupied(sheet.mover) if place.zone.intersects(regions[-1])]
        by_sheet.append([region - shapely.union_all(zones) for region in regions] if zones else regions)
    return _united(by_sheet)


def _united(ring_sets: Iterable[Sequence[Shape]]) -> list[Shape]:
    """Several sets of rings as one."""
    return [areas(shapely.union_all(same) if len(same) > 1 else same[0]) for same in zip(*ring_sets, strict=True)]


def _storeys(regions: dict[Storey | None, list[Shape]], scale: Scale) -> tuple[StoreyReach, ...]:
    storeys = []
    for storey in sorted(regions, key=lambda storey: storey.height if storey else -math.inf):
        whole, rings = regions[storey][-1], tuple(map(scale.from_lattice, regions[storey]))
        platforms = [each for each in storey.platforms if each.plan.intersects(whole)] if storey else []
        names = tuple(dict.fromkeys(platform.surface.feature.name for platform in platforms))
        if not whole.is_empty:
            z = storey.height if storey else None
            storeys.append(StoreyReach(z=z, names=names, rings=rings, area=rings[-1].area))
    return tuple(storeys) if any(storey.names for storey in storeys) else ()


def _wading(journey: Journey) -> str:
    traveller, country = journey.traveller, journey.graph.country(journey.mover)
    going = country.goings[country.weighted_mesh.subdivision.faces_near(traveller.start)[0]]
    if not going.feature or not going.rate.toll:
        return ""
    owed = wording.in_moves(max(going.rate.toll - traveller.unit.paid, 0))
    return f" It stands in {going.feature.name}, which takes {owed} to get out of."

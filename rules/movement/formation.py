"""Where each model of a squad is to stand at the end of a route. Points are in lattice steps.

A squad that has room to keeps its formation. Otherwise it gathers: each model in turn takes the free place that is the
shortest walk from the goal. When a floor is full, the rest stand on the storeys below it.
"""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import shapely

from crestline.geometry.paths.arrivals import costs_to
from crestline.geometry.paths.clearance import PLAY
from crestline.geometry.paths.weighted_mesh import Outset
from crestline.geometry.primitives.lattice import INCH, Floats
from crestline.rules.movement.climbing import Site
from crestline.rules.movement.contact import Contact
from crestline.rules.movement.crowd import Bystander, are_free, bystander, zone_round
from crestline.rules.movement.journey import Journey
from crestline.rules.movement.result import Move
from crestline.rules.movement.settling import storey_of_goal
from crestline.rules.movement.traveller import Traveller, Waypoint
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.units import Unit

_PLACE_GAP, _MOST_ACROSS = INCH / 4, 60
_OWN_SIDE = 0.2
"""A place is worth this much walk from the goal for each step that it is nearer to the model."""


def middle_of(models: Sequence[Unit]) -> Floats:
    """In the table's units."""
    return np.asarray(np.mean([model.at for model in models], axis=0))


class Muster:
    """The places at one goal. `may_keep` is false for a squad whose present formation is not worth keeping."""

    def __init__(self, table: Table, models: Sequence[Unit], to: object, may_keep: bool) -> None:
        middle = middle_of(models)
        central = Traveller(table, min(models, key=lambda model: math.dist(model.at, middle)).name, [to])
        self._to = central.meant(to)
        self.goal = central.waypoint(self._to, "to")
        self._target = central.to_be_touched(self._to)
        self._names = {model.name for model in models}
        self._shift = self.goal.point - central.scale.snap_all(middle)
        self._spread = central.scale.snap(max(model.size[0] for model in models)) * (1 + math.sqrt(len(models)))
        self._taken: list[Bystander] = []
        site = Site(central)
        self._storey = storey_of_goal(site, self.goal)
        self.is_kept = may_keep and self._target is None and self._fits(site.on(self._storey), models)

    def place_for(self, table: Table, name: str) -> object:
        """The next model's goal, as `route` takes it. With no room anywhere near, that is the squad's own goal."""
        traveller = Traveller(table, name, [self._to])
        site = Site(traveller)
        if self._storey and self._storey not in traveller.storeys:
            return self._to
        for storey in (self._storey, *(site.below(self._storey) if self._storey else ())):
            journey = site.on(storey)
            places = self._free_places(journey)
            costs = self._costs(journey, places)
            if np.isfinite(costs).any():
                has_height = bool(traveller.storeys) and (storey is not None or traveller.storey is not None)
                return traveller.as_given(Waypoint(places[costs.argmin()], storey, has_height))
        return self._to

    def take(self, unit: Unit, way: Move, steps: int) -> None:
        """Keep the place at which a model's route ends."""
        self._taken.append(bystander(replace(unit, at=way.stops[-1], z=way.heights[-1], facing=way.facings[-1]), steps))

    def _fits(self, journey: Journey, models: Sequence[Unit]) -> bool:
        traveller = journey.traveller
        places = traveller.scale.snap_all([model.at for model in models]) + self._shift
        others = [place for place in journey.occupied() if not place.friend or place.name not in self._names]
        is_level = len({traveller.storey_under(model) for model in models}) == 1
        return is_level and bool((journey.weighted_mesh.are_open(places) & are_free(others, places)).all())

    def _free_places(self, journey: Journey) -> Floats:
        traveller, centre = journey.traveller, self._centre(journey)
        half = self._spread + (self._target.length if self._target else 0)
        count = min(math.ceil(half / _PLACE_GAP), _MOST_ACROSS // 2)
        east, north = np.meshgrid(*[np.arange(-count, count + 1) * half / count] * 2)
        touching = [Contact(traveller, self._target).places(())] if self._target else []
        places = np.rint(np.vstack([centre + np.column_stack([east.ravel(), north.ravel()]), *touching]))
        places = places[are_free(journey.occupied(), places)]
        # A long base may end at any facing, so it keeps half its length from those that have their places.
        sweep = traveller.scale.snap(max(traveller.unit.size[:2])) / 2 + 2 * PLAY
        feet = journey.storey.height if journey.storey else traveller.table.ground_height(*traveller.on_table(centre))
        for other in self._taken:
            if other.is_level_with(feet, traveller.mover.height):
                places = places[~shapely.contains_xy(zone_round(other, sweep), *places.T)]
        return np.asarray(places[journey.weighted_mesh.are_open(places)])

    def _centre(self, journey: Journey) -> Floats:
        return journey.traveller.start + self._shift if self.is_kept else self.goal.point

    def _costs(self, journey: Journey, places: Floats) -> Floats:
        """The least is the best. It is infinite for a place that is shut off from the goal."""
        traveller, gaps = journey.traveller, np.hypot(*(places - self._centre(journey)).T)
        if self.is_kept or not len(places):
            return np.asarray(gaps)
        if self._target:
            gaps = shapely.distance(self._target.footprint, shapely.points(places))
        else:
            is_open = journey.weighted_mesh.are_open(self.goal.point)[0]
            source = self.goal.point if is_open else places[gaps.argmin()]
            pace = 1 / max(traveller.mover.cross_country, 1)
            gaps = costs_to(journey.weighted_mesh, Outset(source[None]), places, 4 * self._spread * pace) / pace
        return np.asarray(gaps + _OWN_SIDE * np.hypot(*(places - traveller.start).T))

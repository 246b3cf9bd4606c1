"""An even grid of spots over a table with no units on it, and which of them see which.

The grid is centred on the table, so it has every symmetry that the table has. Every pair of spots is ruled on, so
the number of spots is fixed, and their spacing grows with the table.
"""

import math
from collections.abc import Sequence

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import Bools, Floats, Shape
from crestline.rules.core import progress
from crestline.rules.core.standing import Solids
from crestline.rules.policies.lineup import lineup_of
from crestline.rules.policies.placings import Placings
from crestline.rules.sight.batch import can_see
from crestline.rules.sight.settings import SightRules
from crestline.terrain_models.table.internals import scale_of, terrain_of
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.units import Unit

_SPOTS_FOR_LINES = 2400
_SPOTS_FOR_BODIES = 520
"""A search between two bodies costs some twenty times as much as a line."""
_OBSERVERS_AT_ONCE = 200


class Spots:
    """`places` holds the grid row by row from the south, and then a spot for each zone that is too small to have one.

    `table` has one unit, `model`, which stands at every spot in turn.
    """

    def __init__(self, table: Table, model: Unit, zones: Sequence[Shape]) -> None:
        by_lines = table.rules.section(SightRules).is_bare_eye_line
        spacing = math.sqrt(math.prod(table.size) / (_SPOTS_FOR_LINES if by_lines else _SPOTS_FOR_BODIES))
        columns, rows = (max(round(side / spacing), 1) for side in table.size)
        self.shape = rows, columns
        self.count = rows * columns
        self.spacing = max(table.size[0] / columns, table.size[1] / rows)
        north, east = (np.indices(self.shape).reshape(2, -1) + 0.5) / np.array([[rows], [columns]])
        grid = np.column_stack([east, north]) * table.size
        strays = [zone.representative_point() for zone in zones if not shapely.intersects_xy(zone, *grid.T).any()]
        self.places: Floats = np.concatenate([grid, shapely.get_coordinates(strays)])
        self.has_room = np.ones(len(self.places), bool) if by_lines else _has_room(table, model, self.places)

        self.sees = np.zeros((len(self.places), len(self.places)), bool)
        """Observers by targets."""
        pairs = _by_lines if by_lines else _by_bodies
        self.sees[np.ix_(self.has_room, self.has_room)] = pairs(table, model, self.places[self.has_room])

    def within(self, zone: Shape) -> Bools:
        inside: Bools = shapely.intersects_xy(zone, *self.places.T) & self.has_room
        return inside

    def share_of_table(self, chosen: Bools) -> Floats:
        """The share of the grid's usable spots that are chosen, along the last axis."""
        usable = max(int(self.has_room[: self.count].sum()), 1)
        return np.asarray(chosen[..., : self.count].sum(axis=-1) / usable)

    def interpolated(self, values: Floats, points: Floats) -> Floats:
        """The spots' values at any points, by bilinear interpolation."""
        rows, columns = self.shape
        grid = np.pad(values[: self.count].reshape(self.shape), ((0, 1), (0, 1)), mode="edge")
        cell = 2 * self.places[0]
        corners, shares = np.divmod(np.clip(points / cell - 0.5, 0, (columns - 1, rows - 1)), 1)
        column, row = corners.astype(int).T
        east, north = shares.T
        southern = (1 - east) * grid[row, column] + east * grid[row, column + 1]
        northern = (1 - east) * grid[row + 1, column] + east * grid[row + 1, column + 1]
        return np.asarray((1 - north) * southern + north * northern)


def _has_room(table: Table, model: Unit, places: Floats) -> Bools:
    """A base astride a wall would see both sides of it, so such spots are left out."""
    scale = scale_of(table)
    feet = terrain_of(table).index.standing_heights(scale.snap_all(places).astype(np.int64)) / scale.steps
    return Solids(table, (0, 0, *table.size)).have_room(model, places, feet)


def _by_lines(table: Table, model: Unit, places: Floats) -> Bools:
    table = table.remove(model.name)
    rows = []
    for observers in progress.batches(places, _OBSERVERS_AT_ONCE):
        starts = np.repeat(observers, len(places), axis=0)
        ends = np.tile(places, (len(observers), 1))
        rows.append(can_see(table, starts, ends, model.eye, model.size[2]).reshape(len(observers), -1))
    return np.concatenate(rows)


def _by_bodies(table: Table, model: Unit, places: Floats) -> Bools:
    table = table.add("unit", name=f"{model.name}'s target", type=model.type, at=model.at)
    lineup = lineup_of(table)
    observer, target = lineup.models
    snapped = scale_of(table).snap_all(places).astype(np.int64)
    targets = Placings(lineup, target, snapped)
    observers = lineup.moved(observer, snapped, keeps_height=False)
    rows = [targets.seen_by(each) for (each,) in progress.batches(observers, 1)]
    sees = np.array(rows, bool).reshape(len(places), len(places))
    np.fill_diagonal(sees, True)
    return sees

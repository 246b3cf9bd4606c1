"""Setting a model down at a stop. The path is a disc's, but a hull is longer than it is wide, so it may have to turn.

########          ########
  +--+            +------+        The disc touches the house. The hull fits only when it is turned side on.
  |()|            |  ()  |
  |  |            +------+
"""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import Floats
from crestline.rules.core.standing import Solids, footprints_of
from crestline.rules.movement.traveller import Traveller
from crestline.terrain_models.table.features import Feature
from crestline.terrain_models.table.units import Unit

_TOUCHING = 0.0005
"""Inches. It is less than `standing` forgives, so that what fits here is never called an overlap there."""

_FACING_DIGITS = 6
_TURNS = np.arange(-90, 91)
"""Whole degrees. A half turn more would cover the same ground."""


class Berth(NamedTuple):
    """How a model stands at one place."""

    facing: float
    in_the_way: Feature | Unit | None
    """What it overlaps, if no facing fits."""


class Parking:
    """The room for one unit's true footprint. Points are in lattice steps, and heights in the table's units."""

    def __init__(self, traveller: Traveller) -> None:
        self._traveller = traveller
        self._touching = traveller.scale.from_inches(_TOUCHING)
        self._sweep = _half_diagonal(traveller.unit)
        self._core = min(traveller.unit.size[:2]) / 2 - 2 * self._touching
        """The unit covers all within this distance of its centre, however it faces."""
        others = {other.name for other in (*traveller.enemies, *traveller.friends)}
        self._others = [(unit, _half_diagonal(unit)) for unit in traveller.table.units if unit.name in others]

    def berth(self, point: Floats, heading: float, height_there: Callable[[], float]) -> Berth:
        """The facing nearest to a heading at which the unit overlaps nothing. It is a whole degree if that fits."""
        traveller = self._traveller
        whole = float(round(heading) % 360)
        if not traveller.mover.radius or traveller.unit.is_round:
            return Berth(whole, None)
        x, y = at = traveller.on_table(point)
        near = [unit for unit, sweep in self._others if math.dist(unit.at, at) < sweep + self._sweep]
        solids = Solids(traveller.table, (x - self._sweep, y - self._sweep, x + self._sweep, y + self._sweep), near)
        if not any(isinstance(owner, Unit) or not traveller.mover.may_enter(owner) for owner in solids.owners):
            return Berth(whole, None)

        feet = height_there()
        heeded = self._heeded(solids, at, feet)
        straight_on = self._overlapped(solids, heeded, at, feet, np.array([whole]))
        if not straight_on:
            return Berth(whole, None)
        if isinstance(straight_on[0], Unit) and straight_on[0].geometry.distance(shapely.Point(at)) < self._core:
            return Berth(whole, straight_on[0])
        facings = _facings_to_try(heading, near)
        overlapped = self._overlapped(solids, heeded, at, feet, facings)
        for number, facing in enumerate(facings.tolist()):
            if number not in overlapped:
                return Berth(round(facing, _FACING_DIGITS) % 360, None)
        return Berth(whole, straight_on[0])

    def _heeded(self, solids: Solids, at: tuple[float, float], feet: float) -> set[int]:
        """The pieces to keep off. A solid that even the disc overlaps is beside a lane, or is being left."""
        unit, mover = self._traveller.unit, self._traveller.mover
        units = {number for number, owner in enumerate(solids.owners) if isinstance(owner, Unit)}
        barred = {
            number
            for number, owner in enumerate(solids.owners)
            if isinstance(owner, Feature) and not mover.may_enter(owner)
        }
        if not barred:
            return units
        disc = shapely.buffer(shapely.points([at]), unit.size[1] / 2 - self._touching)
        _, pieces = solids.overlaps(disc, np.array([feet]), np.array([mover.height]), False)
        excused = {id(solids.owners[piece]) for piece in pieces}
        return units | {number for number in barred if id(solids.owners[number]) not in excused}

    def _overlapped(
        self, solids: Solids, heeded: set[int], at: tuple[float, float], feet: float, facings: Floats
    ) -> dict[int, Feature | Unit]:
        """By the number of each facing that does not fit: something that is in the way."""
        unit, count = self._traveller.unit, len(facings)
        footprints = footprints_of(unit, np.tile(at, (count, 1)), facings, self._touching)
        bodies, pieces = solids.overlaps(footprints, np.full(count, feet), np.full(count, unit.size[2]), False)
        pairs = zip(bodies.tolist(), pieces.tolist(), strict=True)
        return {body: solids.owners[piece] for body, piece in pairs if piece in heeded}


def _facings_to_try(heading: float, near: list[Unit]) -> Floats:
    """Whole degrees, the nearest first. Then come the exact fits: along the path, and alongside each neighbour."""
    whole = round(heading) + _TURNS
    alongside = [unit.facing + quarter for unit in near for quarter in (0, 90, 180, 270)]
    exact = np.array([heading, *alongside])
    turns = np.abs((np.concatenate([whole, exact]) - heading + 180) % 360 - 180)
    turns[len(whole) :] += 1  # A whole degree is worth a degree more of turning.
    return np.asarray(np.concatenate([whole, exact])[np.argsort(turns, kind="stable")])


def _half_diagonal(unit: Unit) -> float:
    return math.hypot(*unit.size[:2]) / 2

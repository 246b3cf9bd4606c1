"""Moving into contact with a unit. Points are in lattice steps."""

from collections.abc import Sequence

import numpy as np
import shapely

from crestline.geometry.paths.clearance import PLAY
from crestline.geometry.primitives.lattice import INCH, Floats, Shape
from crestline.rules.movement.crowd import Bystander, Occupied, are_free, zone_round
from crestline.rules.movement.traveller import Traveller

_PLACE_GAP = INCH / 4


class Contact:
    """The line on which a mover's centre is when it touches another unit."""

    def __init__(self, traveller: Traveller, other: Bystander) -> None:
        self._traveller, self._other = traveller, other
        self._zone = zone_round(other, traveller.mover.radius).buffer(PLAY, join_style="mitre")

    def is_made_at(self, point: Floats) -> bool:
        return bool(shapely.dwithin(self._zone, shapely.points(point), PLAY))

    def heading_from(self, point: Floats) -> Floats:
        """Where a mover that goes straight for the unit's centre touches it."""
        if self.is_made_at(point):
            return point
        line = shapely.linestrings([point, (self._other.x, self._other.y)])
        return _nearest(line & self._zone, point)

    def nearest_to(self, point: Floats) -> Floats:
        return _nearest(self._zone.exterior, point)

    def places(self, hurdles: Sequence[Occupied]) -> Floats:
        """Points all round the unit, but for those that are taken by the mover's friends or by hurdles."""
        traveller = self._traveller
        points = shapely.get_coordinates(self._zone.exterior.segmentize(_PLACE_GAP))[1:]
        points = np.rint(np.vstack([points, self.nearest_to(traveller.start)]))
        is_free = are_free(hurdles, points)
        for friend in traveller.friends:
            if friend.is_level_with(self._other.bottom, traveller.mover.height):
                is_free &= ~shapely.contains_xy(zone_round(friend, traveller.mover.radius), *points.T)
        return points[is_free] if is_free.any() else points


def _nearest(shape: Shape, point: Floats) -> Floats:
    nearest: Floats = np.rint(shapely.get_coordinates(shapely.shortest_line(shape, shapely.points(point)))[0])
    return nearest

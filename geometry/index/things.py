"""Which regions make one thing, such as a wall with openings, or a wood that was drawn in two parts."""

from collections.abc import Sequence

import numpy as np
import shapely

from crestline.geometry.index.regions import Region, Role
from crestline.geometry.primitives.lattice import Ints


def things_of(regions: Sequence[Region]) -> Ints:
    """For each region, the first region of the thing that it is part of.

    The regions of one owner are one thing, and so are obscurants that touch. Each contour is a thing of its own.
    """
    first_of_owner: dict[int, int] = {}
    things = np.arange(len(regions))
    for number, region in enumerate(regions):
        if region.role not in (Role.GROUND, Role.BOUNDS):
            things[number] = first_of_owner.setdefault(region.owner, number)

    obscurants = np.flatnonzero([region.role is Role.OBSCURANT for region in regions])
    if len(obscurants) > 1:
        shapes = [regions[number].shape for number in obscurants.tolist()]
        ones, others = obscurants[shapely.STRtree(shapes).query(shapes, "intersects")]
        # Each takes the lowest number among its neighbours, until all that are connected agree.
        while (things[ones] != things[others]).any():
            np.minimum.at(things, ones, things[others])
    return things

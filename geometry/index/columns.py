"""What stands at each height over a point, given the regions that contain it."""

from typing import NamedTuple

from crestline.geometry.backend.compiling import inner
from crestline.geometry.index.counted_lists import slots
from crestline.geometry.index.scene import (
    BLOCK,
    BODY,
    BOTTOM,
    CUT,
    DECK,
    DRAPED,
    GROUND,
    OBSCURANT,
    ROLE,
    SOFT,
    TOP,
    highest,
)
from crestline.geometry.index.workspace import ENCLOSURE, IGNORED
from crestline.geometry.primitives.lattice import Ints


class Column(NamedTuple):
    """The heights up to which things rise from the table top; 0 for none. `hard` leaves out soft solids."""

    ground: int
    hard: int
    solid: int
    obscurant: int
    enclosure: int


@inner
def column(regions: Ints, modes: Ints, containing: Ints) -> Column:
    """Ground that is ignored blocks nothing, but still carries what stands on it."""
    ground = highest(regions, containing, GROUND)
    hard = solid = obscurant = enclosure = 0
    is_cut = False
    for slot in slots(containing):
        region = containing[slot]
        role = regions[region, ROLE]
        top = regions[region, TOP]
        if modes[region] == IGNORED:
            continue
        if role == CUT:
            is_cut = True
        elif role == OBSCURANT:
            obscurant = max(obscurant, ground + top)
        elif role in (GROUND, BLOCK, DRAPED):
            if role == DRAPED:
                top += ground
            if modes[region] >= ENCLOSURE:
                enclosure = max(enclosure, top)
                continue
            solid = max(solid, top)
            if not regions[region, SOFT]:
                hard = max(hard, top)
    return Column(ground, hard, solid, 0 if is_cut else obscurant, enclosure)


@inner
def is_slab(regions: Ints, modes: Ints, region: int) -> bool:
    """Whether a region is a solid with an underside of its own, which a column leaves out."""
    has_underside = regions[region, ROLE] in (DECK, BODY)
    return bool(has_underside and modes[region] != IGNORED and regions[region, BOTTOM] < regions[region, TOP])

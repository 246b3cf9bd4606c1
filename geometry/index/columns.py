"""What stands at each height over a point, given the regions that hold it."""

from typing import NamedTuple

from crestline.geometry.backend.compiling import inner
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
def column(regions: Ints, modes: Ints, held: Ints) -> Column:
    ground = hard = solid = highest(regions, held, GROUND)
    obscurant = enclosure = 0
    cut = False
    for place in range(1, held[0] + 1):
        region = held[place]
        role, top = regions[region, ROLE], regions[region, TOP]
        if role == CUT:
            cut = True
        elif role == OBSCURANT:
            obscurant = max(obscurant, ground + top)
        elif role in (BLOCK, DRAPED):
            top += ground if role == DRAPED else 0
            if modes[region] == ENCLOSURE:
                enclosure = max(enclosure, top)
            else:
                solid = max(solid, top)
                hard = hard if regions[region, SOFT] else max(hard, top)
    return Column(ground, hard, solid, 0 if cut else obscurant, enclosure)


@inner
def floats(regions: Ints, modes: Ints, region: int) -> bool:
    """Whether a region is a slab with its own underside, which a column leaves out."""
    role = regions[region, ROLE]
    return bool((role in (DECK, BODY)) and modes[region] != IGNORED and regions[region, BOTTOM] < regions[region, TOP])

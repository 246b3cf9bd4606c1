"""Everything that the kernels of sight need to know of one table."""

from typing import NamedTuple

from crestline.geometry.exposure.slices import Models
from crestline.geometry.index.filter_index import FilterIndex
from crestline.geometry.index.scene import Scene
from crestline.geometry.primitives.lattice import Ints
from crestline.rules.sight.crest import Crests


class Field(NamedTuple):
    """A table and its rules of sight, in lattice steps."""

    scene: Scene
    filter_index: FilterIndex
    crests: Crests
    models: Models
    owned: Ints
    """Each unit's first region in the scene, then the end of the last one's. It is empty unless units block."""
    wood_depth: int
    building_depth: int
    own_cover_reach: int
    least_cover: float
    """More than this share of a unit must be hidden for it to have cover."""

"""A terrain's crests, as the kernels hold them."""

import math
from collections.abc import Callable
from weakref import WeakKeyDictionary

import numpy as np

from crestline.geometry.index.scene import OWNER, REGION
from crestline.geometry.primitives.lattice import INCH
from crestline.rules.sight import crest
from crestline.rules.sight.crest import Crests
from crestline.rules.sight.settings import SightRules
from crestline.terrain_models.table.features import Hill
from crestline.terrain_models.table.terrain import Terrain

_CRESTS: WeakKeyDictionary[Terrain, Crests] = WeakKeyDictionary()


def crests_of(terrain: Terrain, rules: SightRules, to_steps: Callable[[float], int]) -> Crests:
    """The terrain's crests under some rules."""
    if terrain not in _CRESTS:
        _CRESTS[terrain] = _bare_crests(terrain)
    bare = _CRESTS[terrain]
    count = 0 if rules.crest == "off" else len(bare.rows)
    rows = bare.rows[:count].copy()
    rows[:, crest.SUMMIT_Z] += to_steps(rules.summit_height)
    return Crests(rows, bare.ridges, to_steps(rules.crest_reach))


def _bare_crests(terrain: Terrain) -> Crests:
    """The crests before any rule set applies: with no reach, and each summit at the height of its top contour."""
    scene, snap = terrain.index.scene, terrain.scale.snap
    rows = []
    ridges: list[tuple[int, int]] = []
    for number, hill in enumerate(terrain.features):
        if not isinstance(hill, Hill) or hill.summit is None:
            continue
        top_contour = np.searchsorted(scene.regions[:, OWNER], number, side="right") - 1
        first_edge, end_edge = np.searchsorted(scene.edges[:, REGION], [top_contour, top_contour + 1])
        summit = snap(hill.summit[0]), snap(hill.summit[1])
        corners = scene.edges[first_edge:end_edge, :2]

        row = np.zeros(crest.CREST_COLUMNS, np.int64)
        row[crest.HILL] = number
        row[crest.SUMMIT_X], row[crest.SUMMIT_Y] = summit
        row[crest.SUMMIT_Z] = row[crest.PLATEAU] = snap(hill.height)
        row[crest.EXTENT] = math.ceil(np.hypot(*(corners - summit).T).max()) + INCH // 1000
        row[crest.FIRST_EDGE], row[crest.END_EDGE] = first_edge, end_edge
        row[crest.FIRST_RIDGE] = len(ridges)
        ridges += [(snap(x), snap(y)) for x, y in hill.ridge or ()]
        row[crest.END_RIDGE] = len(ridges)
        rows.append(row)
    return Crests(
        np.array(rows, np.int64).reshape(-1, crest.CREST_COLUMNS), np.array(ridges, np.int64).reshape(-1, 2), 0
    )

"""A terrain's crests, as the kernels hold them."""

import math
from collections.abc import Callable
from itertools import pairwise
from weakref import WeakKeyDictionary

import numpy as np
import shapely

from crestline.geometry.index.scene import OWNER, REGION
from crestline.geometry.primitives.lattice import INCH
from crestline.rules.sight import crest
from crestline.rules.sight.crest import Crests
from crestline.rules.sight.settings import SightRules
from crestline.terrain_models.table.features import Hill
from crestline.terrain_models.table.hills import crest_shape, ridges_of
from crestline.terrain_models.table.terrain import Terrain

_Point = tuple[int, int]

_CRESTS: WeakKeyDictionary[Terrain, Crests] = WeakKeyDictionary()


def crests_of(terrain: Terrain, rules: SightRules, to_steps: Callable[[float], int]) -> Crests:
    """The terrain's crests under some rules."""
    terrain = terrain.fixed
    if terrain not in _CRESTS:
        _CRESTS[terrain] = _bare_crests(terrain)
    bare = _CRESTS[terrain]
    count = 0 if rules.crest == "off" else len(bare.rows)
    rows = bare.rows[:count].copy()
    rows[:, crest.SUMMIT_Z] += to_steps(rules.summit_height)
    return bare._replace(rows=rows, reach=to_steps(rules.crest_reach))


def _bare_crests(terrain: Terrain) -> Crests:
    """The crests before any rule set applies: with no reach, and each summit at the height of its top contour."""
    scene, snap = terrain.index.scene, terrain.scale.snap
    rows = []
    stops: list[tuple[int, int, bool]] = []
    corners: list[_Point] = []
    for number, hill in enumerate(terrain.features):
        if not isinstance(hill, Hill) or hill.summit is None or hill.profile == "sloped":
            continue
        top_contour = np.searchsorted(scene.regions[:, OWNER], number, side="right") - 1
        first_edge, end_edge = np.searchsorted(scene.edges[:, REGION], [top_contour, top_contour + 1])
        summit = snap(hill.summit[0]), snap(hill.summit[1])
        outline = scene.edges[first_edge:end_edge, :2]

        row = np.zeros(crest.CREST_COLUMNS, np.int64)
        row[crest.HILL] = number
        row[crest.SUMMIT_X], row[crest.SUMMIT_Y] = summit
        row[crest.SUMMIT_Z] = row[crest.PLATEAU] = snap(hill.height)
        row[crest.EXTENT] = math.ceil(np.hypot(*(outline - summit).T).max()) + INCH // 1000
        row[crest.FIRST_EDGE], row[crest.END_EDGE] = first_edge, end_edge

        ridges = [[(snap(x), snap(y)) for x, y in ridge] for ridge in ridges_of(hill)]
        row[crest.FIRST_STOP] = len(stops)
        for walk in _walks(ridges) or [[summit]]:
            stops += [(x, y, place > 0) for place, (x, y) in enumerate(walk)]
        row[crest.END_STOP] = len(stops)

        row[crest.FIRST_CORNER] = len(corners)
        corners += {(snap(x), snap(y)) for x, y in shapely.get_coordinates(crest_shape(hill).convex_hull).tolist()}
        row[crest.END_CORNER] = len(corners)
        rows.append(row)
    return Crests(
        rows=np.array(rows, np.int64).reshape(-1, crest.CREST_COLUMNS),
        walks=np.array(stops, np.int64).reshape(-1, 3),
        corners=np.array(corners, np.int64).reshape(-1, 2),
        reach=0,
    )


def _walks(ridges: list[list[_Point]]) -> list[list[_Point]]:
    """For each connected piece of a ridge, a walk that goes out and back along every branch."""
    walks: list[list[_Point]] = []
    for ridge in ridges:
        walk = next((walk for walk in walks if ridge[0] in walk), None)
        if walk is None:
            walk = [ridge[0]]
            walks.append(walk)
        # A loop is walked one stop past where it closes, or a line through that point would find a gap.
        onward = [end for start, end in (*pairwise(walk), *pairwise(ridge)) if start == ridge[-1]]
        outward = ridge + onward[:1]
        fork = walk.index(ridge[0])
        walk[fork:fork] = outward + outward[-2:0:-1]
    return walks

r"""What lifts a unit above the ground that the index knows of: a printed hill, or the very edge of a bridge.

     o                 +-------+                 #  o  #
   __|__               |   o   |                 #  |  #        A model's solid lifts a unit only if it rises
 /       \             |   |   |                 #  |  #        from the unit's feet, and is broad enough to
on a hill            under an arch              in a ruin       stand on. A wall is not.
"""

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import INCH, WELD, Floats, Ints
from crestline.geometry.primitives.lines import Line
from crestline.geometry.primitives.meshes import Mesh
from crestline.geometry.primitives.outlines import heading
from crestline.terrain_models.table.features import Bridge, ModelFeature
from crestline.terrain_models.table.terrain import Terrain

_UNEVEN_UNDERSIDE = INCH // 20
"""A solid that begins no further than this above a unit's feet rises from them."""
_BREADTH = INCH // 2
_BEARINGS = 16
_LEAST_BEARINGS = 4
"""A solid is broad if it also lies `_BREADTH` away on this many bearings in a row, as at the corner of a plateau."""


def perch(terrain: Terrain, at: tuple[float, float], ground: int) -> int:
    """The height of the feet of a unit whose centre is at a place, given that of the ground. Both are in steps."""
    if len(terrain.perches) == 0:
        return ground
    scale = terrain.scale
    near = terrain.perches.query(shapely.Point(at), "dwithin", WELD / scale.steps)
    features = [terrain.features[number] for number in near]
    feet = max([ground, *(scale.snap(feature.top) for feature in features if isinstance(feature, Bridge))])
    x, y = map(scale.snap, at)
    for model in sorted((each for each in features if isinstance(each, ModelFeature)), key=lambda each: each.base):
        mesh = model._model
        if not mesh.is_closed and mesh.rim_height > feet + _UNEVEN_UNDERSIDE:
            continue  # Only a skin that comes down to the ground all round is a hill. Any other may be a roof.
        nearby = mesh.around(x, y, _BREADTH + WELD)
        top = _top_above(nearby, x, y, feet)
        if top > feet and _is_broad(nearby, x, y, feet):
            feet = top
    return feet


def footholds(terrain: Terrain, places: Floats) -> Ints:
    """The height of the feet of a unit at each of N × 2 places in the table's units, in steps."""
    scale = terrain.scale
    feet = terrain.index.standing_heights(scale.snap_all(places).astype(np.int64))
    if len(terrain.perches):
        near, _ = terrain.perches.query(shapely.points(places), "dwithin", WELD / scale.steps)
        for row in np.unique(near).tolist():
            x, y = places[row].tolist()
            feet[row] = perch(terrain, (x, y), int(feet[row]))
    return feet


def _top_above(mesh: Mesh, x: int, y: int, feet: int) -> int:
    """The top of the solid that rises from a point, or the point's own height if none does."""
    for depth_of_top, depth_of_bottom in mesh.spans(Line(x, y, feet, 0, 0, -1)):
        if depth_of_top < 0 and -depth_of_bottom <= _UNEVEN_UNDERSIDE:
            return feet - round(depth_of_top)
    return feet


def _is_broad(mesh: Mesh, x: int, y: int, feet: int) -> bool:
    ways = np.array([heading(360 * number / _BEARINGS) for number in range(_BEARINGS)])
    around = np.rint((x, y) + _BREADTH * ways).astype(np.int64).tolist()
    is_solid = np.array([_top_above(mesh, east, north, feet) > feet for east, north in around])
    return bool(np.all([np.roll(is_solid, turn) for turn in range(_LEAST_BEARINGS)], axis=0).any())

"""The two ends of a line of sight, as the kernels hold them: a body's row, with four more columns."""

from crestline.geometry.backend.compiling import inner
from crestline.geometry.index.scene import Scene, footing
from crestline.geometry.primitives.bodies import BODY_COLUMNS, X, Y, Z
from crestline.geometry.primitives.lattice import Ints

EYE, SORT, OWNER, PLACED = range(BODY_COLUMNS, BODY_COLUMNS + 4)
"""The eye above the feet; what sort of end it is; its number among the owners of regions; whether its z was given."""
FIGURE_COLUMNS = BODY_COLUMNS + 4
POINT, POST, UNIT = range(3)


@inner
def moved(scene: Scene, figure: Ints, x: int, y: int, held: Ints, copy: Ints) -> None:
    """Fill `copy` with a figure standing somewhere else, no further than the table's edge."""
    for field in range(FIGURE_COLUMNS):
        copy[field] = figure[field]
    copy[X], copy[Y] = min(max(x, 0), scene.width), min(max(y, 0), scene.height)
    if not figure[PLACED]:
        copy[Z] = footing(scene, copy[X], copy[Y], figure[SORT] == UNIT, held)

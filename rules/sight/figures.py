"""An end of a line of sight, as the kernels hold it: a body's row, with four more columns."""

import numpy as np

from crestline.geometry.backend.compiling import inner
from crestline.geometry.index.scene import Scene, footing
from crestline.geometry.primitives.bodies import BODY_COLUMNS, HEIGHT, LOWER_HEIGHT, X, Y, Z
from crestline.geometry.primitives.lattice import Ints

EYE = BODY_COLUMNS
"""The height of its eye above its feet."""
SORT = BODY_COLUMNS + 1
"""`POINT`, `POST` or `UNIT`."""
OWNER = BODY_COLUMNS + 2
"""Its number among the table's units, or `NO_OWNER`."""
PLACED = BODY_COLUMNS + 3
"""Whether its z was given. If not, it stands on whatever is under it."""
FIGURE_COLUMNS = BODY_COLUMNS + 4
PLAN = slice(X, Y + 1)
"""The two columns of its place in plan."""

POINT, POST, UNIT = range(3)
NO_OWNER = -1


def post_row(height: int) -> Ints:
    """A post at the origin, with its eye at its top. Every other figure starts as one."""
    row = np.zeros(FIGURE_COLUMNS, np.int64)
    row[HEIGHT] = row[LOWER_HEIGHT] = row[EYE] = height
    row[SORT] = POST
    row[OWNER] = NO_OWNER
    return row


@inner
def moved(scene: Scene, figure: Ints, x: int, y: int, containing_regions: Ints, copy: Ints) -> None:
    """Fill `copy` with a figure standing somewhere else, no further than the table's edge."""
    for column in range(FIGURE_COLUMNS):
        copy[column] = figure[column]
    copy[X] = min(max(x, 0), scene.width)
    copy[Y] = min(max(y, 0), scene.height)
    if not figure[PLACED]:
        stands_on_decks = figure[SORT] == UNIT
        copy[Z] = footing(scene, copy[X], copy[Y], stands_on_decks, containing_regions)

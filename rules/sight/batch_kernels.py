"""The compiled loops over many points. Those that take floats snap them, and return the first bad row or −1."""

import numpy as np

from crestline.geometry.backend.compiling import inlined, inner, kernel
from crestline.geometry.index.filter_index import FilterIndex
from crestline.geometry.index.scene import Scene, footing
from crestline.geometry.index.workspace import Workspace
from crestline.geometry.primitives.bodies import X, Y, Z
from crestline.geometry.primitives.lattice import LOWEST, TALLEST, Bools, Floats, Ints
from crestline.geometry.raycast.float_filter import is_buried, is_clear, passes
from crestline.geometry.raycast.touching import Line
from crestline.geometry.viewshed.heights import least_rise
from crestline.rules.sight.crest import Crests, first_crest
from crestline.rules.sight.figures import POINT, SORT
from crestline.rules.sight.looking import Field, take_cover, top_line

_BLOCK = 256


@inner
def _on_table(scene: Scene, x: float, y: float) -> bool:
    return (x >= 0) & (x <= scene.width) & (y >= 0) & (y <= scene.height)


@inlined
def _snapped(points: Floats, row: int, steps: float) -> tuple[float, float, float]:
    point = points[np.uint64(row)]
    return np.rint(point[0] * steps), np.rint(point[1] * steps), np.rint(point[2] * steps)


@inlined
def _in_bounds(scene: Scene, point: tuple[float, float, float]) -> bool:
    return _on_table(scene, point[0], point[1]) & (point[2] >= LOWEST) & (point[2] <= TALLEST)


@kernel
def lines_clear(
    scene: Scene,
    filter_index: FilterIndex,
    work: Workspace,
    depth: int,
    steps: float,
    starts: Floats,
    ends: Floats,
    clear: Bools,
) -> int:
    """A block of lines is probed before any is followed, so that the probing has no branch to mispredict."""
    left = np.empty((_BLOCK, 7), np.int64)
    for first in range(0, len(clear), _BLOCK):
        count = 0
        for row in range(first, min(first + _BLOCK, len(clear))):
            a, b = _snapped(starts, row, steps), _snapped(ends, row, steps)
            if not (_in_bounds(scene, a) and _in_bounds(scene, b)):
                return row
            line = Line(int(a[0]), int(a[1]), int(a[2]), int(b[0] - a[0]), int(b[1] - a[1]), int(b[2] - a[2]))
            kept, clear[row] = left[np.uint64(count)], False
            kept[0], kept[1], kept[2], kept[3], kept[4], kept[5] = line
            kept[6] = row
            count += not is_buried(filter_index, line, depth)
        for place in range(count):
            x, y, z, ux, uy, uz, number = left[place]
            clear[number] = passes(scene, filter_index, work, Line(x, y, z, ux, uy, uz), depth)
    return -1


@kernel
def posts_seen(
    field: Field,
    work: Workspace,
    observer: Ints,
    post: Ints,
    steps: float,
    observers: Floats,
    targets: Floats,
    seen: Bools,
) -> int:
    """The two figures are moved from place to place. With no `observers`, the observer stays where it is."""
    scene, held = field.scene, work.containing_regions[0]
    for row in range(len(seen)):
        for end in range(0 if len(observers) else 1, 2):
            figure, places = (post, targets) if end else (observer, observers)
            x, y = np.rint(places[row, 0] * steps), np.rint(places[row, 1] * steps)
            if not _on_table(scene, x, y):
                return row
            figure[X], figure[Y], figure[Z] = x, y, footing(scene, int(x), int(y), False, held)
        clear = is_clear(scene, field.filter_index, work, top_line(observer, post), field.wood_depth)
        seen[row] = clear and (observer[SORT] == POINT or first_crest(scene, field.crests, observer, post, held)[0] < 0)
    return -1


@kernel
def clear_of_crests(scene: Scene, crests: Crests, held: Ints, observer: Ints, post: Ints, places: Ints) -> Bools:
    clear = np.empty(len(places), np.bool_)
    for row in range(len(places)):
        x, y = places[row, 0], places[row, 1]
        post[X], post[Y], post[Z] = x, y, footing(scene, x, y, False, held)
        clear[row] = first_crest(scene, crests, observer, post, held)[0] < 0
    return clear


@kernel
def least_rises(field: Field, work: Workspace, observer: Ints, post: Ints, places: Ints) -> Floats:
    """How tall a post must be to show at each place, in steps. A crest hides one of any height."""
    scene, held, rises = field.scene, work.containing_regions[1], np.empty(len(places))
    take_cover(field, work, observer, True)
    for row in range(len(places)):
        post[X], post[Y], post[Z] = (
            places[row, 0],
            places[row, 1],
            footing(scene, places[row, 0], places[row, 1], False, held),
        )
        if observer[SORT] != POINT and first_crest(scene, field.crests, observer, post, held)[0] >= 0:
            rises[row] = np.inf
        else:
            rises[row] = least_rise(scene, work, top_line(observer, post), (field.wood_depth, field.building_depth))
    take_cover(field, work, observer, False)
    return rises

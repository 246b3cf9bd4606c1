"""The compiled loops over many lines or places.

Those that take points in the table's units snap them to the lattice, at `steps` to the unit. They stop at the first
point that is out of bounds and return its row, or else return `ALL_SOUND`.
"""

from typing import NamedTuple

import numpy as np

from crestline.geometry.backend.compiling import inlined, inner, kernel
from crestline.geometry.index.filter_index import FilterIndex
from crestline.geometry.index.scene import Scene, footing
from crestline.geometry.index.workspace import Workspace
from crestline.geometry.primitives.bodies import X, Y, Z
from crestline.geometry.primitives.lattice import LOWEST, TALLEST, Bools, Floats, Ints
from crestline.geometry.primitives.lines import Line
from crestline.geometry.raycast.float_filter import is_clear, passes
from crestline.geometry.raycast.obscurants import Depths
from crestline.geometry.raycast.probes import is_buried
from crestline.geometry.viewshed.heights import least_rise
from crestline.rules.sight.crest import Crests, first_crest, rise_over_crests
from crestline.rules.sight.field import Field
from crestline.rules.sight.figures import POINT, SORT
from crestline.rules.sight.looking import top_line
from crestline.rules.sight.shelter import take_cover

ALL_SOUND = -1

_LINES_IN_BLOCK = 256
_LINE_FIELDS = len(Line._fields)


class _Snapped(NamedTuple):
    """A point in whole lattice steps. It is still in floats, since it may be far out of bounds or not a number."""

    x: float
    y: float
    z: float


@kernel
def lines_clear(
    scene: Scene,
    filter_index: FilterIndex,
    work: Workspace,
    obscurant_depth: int,
    steps: float,
    starts: Floats,
    ends: Floats,
    clear: Bools,
) -> int:
    """Fill `clear` with the verdict on each line between bare points.

    A block of lines is probed before any is followed, so that the probing has no branch to mispredict.
    """
    waiting_lines = np.empty((_LINES_IN_BLOCK, _LINE_FIELDS), np.int64)
    waiting_rows = np.empty(_LINES_IN_BLOCK, np.int64)
    for first_row in range(0, len(clear), _LINES_IN_BLOCK):
        waiting = 0
        for row in range(first_row, min(first_row + _LINES_IN_BLOCK, len(clear))):
            start = _snapped(starts, row, steps)
            end = _snapped(ends, row, steps)
            if not (_in_bounds(scene, start) and _in_bounds(scene, end)):
                return row
            line = _line_between(start, end)
            clear[row] = False
            # Every line is stored, and a buried one is overwritten by the next.
            _store_line(waiting_lines[np.uint64(waiting)], line)
            waiting_rows[np.uint64(waiting)] = row
            waiting += not is_buried(filter_index, line, obscurant_depth)
        for place in range(waiting):
            line = _stored_line(waiting_lines[place])
            clear[waiting_rows[place]] = passes(scene, filter_index, work, line, obscurant_depth)
    return ALL_SOUND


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
    """Fill `seen` with whether an observer at each of some places sees a post at each of some others.

    The two figures are moved from place to place. With no `observers`, the observer stays where it is.
    """
    scene = field.scene
    containing_regions = work.containing_regions[0]
    for row in range(len(seen)):
        if len(observers) and not _stand_if_on_table(scene, observer, observers[row], steps, containing_regions):
            return row
        if not _stand_if_on_table(scene, post, targets[row], steps, containing_regions):
            return row
        line_is_clear = is_clear(scene, field.filter_index, work, top_line(observer, post), field.wood_depth)
        seen[row] = line_is_clear and not _is_behind_crest(scene, field.crests, observer, post, containing_regions)
    return ALL_SOUND


@kernel
def clear_of_crests(
    scene: Scene, crests: Crests, containing_regions: Ints, observer: Ints, post: Ints, places: Ints
) -> Bools:
    """Whether the crest rule alone lets an observer see a post at each of some places on the lattice."""
    clear = np.empty(len(places), np.bool_)
    for row in range(len(places)):
        _stand(scene, post, places[row, 0], places[row, 1], containing_regions)
        clear[row] = not _is_behind_crest(scene, crests, observer, post, containing_regions)
    return clear


@kernel
def least_rises(field: Field, work: Workspace, observer: Ints, post: Ints, places: Ints) -> Floats:
    """How tall a post must be to show at each place on the lattice, in steps. `post` has no height."""
    scene = field.scene
    containing_regions = work.containing_regions[1]
    depths = Depths(field.wood_depth, field.building_depth)
    rises = np.empty(len(places))
    take_cover(field, work, observer, True)
    for row in range(len(places)):
        _stand(scene, post, places[row, 0], places[row, 1], containing_regions)
        over_crests = 0.0
        if observer[SORT] != POINT:
            over_crests = np.ceil(rise_over_crests(scene, field.crests, observer, post, containing_regions))
        if over_crests >= TALLEST:
            rises[row] = np.inf
            continue
        # A shorter post might show through a gap, but a crest hides it, so the search starts from this height.
        post[Z] += int(over_crests)
        rises[row] = over_crests + least_rise(scene, work, top_line(observer, post), depths)
    take_cover(field, work, observer, False)
    return rises


@inlined
def _is_behind_crest(scene: Scene, crests: Crests, observer: Ints, post: Ints, containing_regions: Ints) -> bool:
    """The crest rule does not apply to a bare point."""
    if observer[SORT] == POINT:
        return False
    crest, _ = first_crest(scene, crests, observer, post, containing_regions)
    return crest >= 0


@inlined
def _stand(scene: Scene, figure: Ints, x: int, y: int, containing_regions: Ints) -> None:
    """Move a figure to the ground at a place."""
    figure[X], figure[Y] = x, y
    figure[Z] = footing(scene, x, y, False, containing_regions)


@inlined
def _stand_if_on_table(scene: Scene, figure: Ints, place: Floats, steps: float, containing_regions: Ints) -> bool:
    x, y = np.rint(place[0] * steps), np.rint(place[1] * steps)
    if not _on_table(scene, x, y):
        return False
    _stand(scene, figure, int(x), int(y), containing_regions)
    return True


@inner
def _on_table(scene: Scene, x: float, y: float) -> bool:
    return (x >= 0) & (x <= scene.width) & (y >= 0) & (y <= scene.height)


@inlined
def _in_bounds(scene: Scene, point: _Snapped) -> bool:
    return _on_table(scene, point.x, point.y) & (point.z >= LOWEST) & (point.z <= TALLEST)


@inlined
def _snapped(points: Floats, row: int, steps: float) -> _Snapped:
    point = points[np.uint64(row)]
    return _Snapped(np.rint(point[0] * steps), np.rint(point[1] * steps), np.rint(point[2] * steps))


@inlined
def _line_between(start: _Snapped, end: _Snapped) -> Line:
    x, y, z = start
    return Line(int(x), int(y), int(z), int(end.x - x), int(end.y - y), int(end.z - z))


@inlined
def _store_line(row: Ints, line: Line) -> None:
    row[0], row[1], row[2], row[3], row[4], row[5] = line


@inlined
def _stored_line(row: Ints) -> Line:
    x, y, z, ux, uy, uz = row
    return Line(x, y, z, ux, uy, uz)

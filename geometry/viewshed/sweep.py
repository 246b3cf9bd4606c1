"""Sweeping a quarter of the grid from one side to the other, a wedge at a time."""

import math

import numpy as np

from crestline.geometry.backend.compiling import inner, kernel
from crestline.geometry.backend.integers import cross
from crestline.geometry.index.faces import Faces, describe
from crestline.geometry.index.nearby import sort_pairs
from crestline.geometry.index.scene import Scene, locate
from crestline.geometry.index.workspace import Workspace
from crestline.geometry.primitives.lattice import Floats, Ints
from crestline.geometry.viewshed.canvas import (
    WIDEST_LEAN,
    Cells,
    Quarter,
    add_run,
    compass,
    doubt_ray,
    facing,
    leans_of,
    lines_between,
    repaint,
)
from crestline.geometry.viewshed.posts import settle_wedge
from crestline.geometry.viewshed.wedge import (
    AT_EYE,
    AT_ZERO,
    BEST,
    BLUR,
    COLUMN,
    FIRST_LEAN,
    GROWTH,
    LAST_LEAN,
    LEAST,
    MOST,
    WORST,
    Posts,
    Wedge,
    survey_wedge,
)

_SAME_LEAN = 1e-9
"""Corners whose leans are this close are taken to be on one ray, whose cells go to the exact kernel."""
_WORTH_SPLITTING = 16.0
"""A wedge is halved when it would leave more cells than this unsure, since those cost more than another wedge."""
_NARROWEST = 1 / 4096

FAR_ROW, NEAR_ROW, ENDS_AT = COLUMN, COLUMN + 1, COLUMN + 2
"""A face in view starts like the span behind it. Then come the column before it, and its last lean."""


@kernel
def sweep(
    scene: Scene,
    work: Workspace,
    faces: Faces,
    kinds: Ints,
    columns: Floats,
    screens: Floats,
    posts: Posts,
    quarter: Quarter,
    cells: Cells,
) -> None:
    """Paint one quarter of a grid of posts. `kinds` gives the rows of `columns` on the left and right of each face.

    The last row of `columns` is spare, and takes the column at the eye.
    """
    views, events = np.empty((len(kinds), 6)), np.empty((2 * (len(kinds) + len(screens)) + 1, 2))
    seen, at_eye = _faces_in_view(scene.edges, faces, kinds, quarter, views, events)
    count = 2 * seen
    for screen in range(len(screens)):
        count = _add_events(events, count, screens[screen, FIRST_LEAN], screens[screen, LAST_LEAN], seen + screen)
    events = _by_lean(events, count)

    room = seen + len(screens) + 2
    runs, painted = np.zeros((2, quarter.lines + 4), np.int64), np.zeros(quarter.lines + 4, np.int64)
    spans, holes = np.empty((room, 6)), np.empty((room, 2), np.int64)
    wedge = Wedge(spans, columns, np.empty((len(screens), 6)), np.empty((room, 4)), holes, runs)
    state, active = np.zeros((quarter.lines, 2), np.int64), np.empty((seen + 1, 2))
    own = len(columns) - 1
    event = faces_here = screens_here = 0
    start, width, span_count = -WIDEST_LEAN, 2.0, 0
    while start < WIDEST_LEAN:
        met, ray = 0, start
        while events[event, 0] <= ray + _SAME_LEAN:
            start, thing = max(start, events[event, 0]), int(events[event, 1])
            if 0 <= thing < seen:
                active[faces_here, 1] = thing
                faces_here += 1
            elif thing >= seen:
                for field in range(6):
                    wedge.screens[screens_here, field] = screens[thing - seen, field]
                screens_here += 1
            event, met = event + 1, met + 1
        # On the ray through one plain corner, a cell is seen if it is on either side. Other rays need a closer look.
        if (met != 0 and met != 2) or ray == -WIDEST_LEAN:
            doubt_ray(quarter, cells, state, ray)
        end = min(events[event, 0], WIDEST_LEAN)
        if met or ray == -WIDEST_LEAN:
            faces_here = _in_order(views, active, faces_here, start, (start + end) / 2)
            screens_here = _still_here(wedge.screens, screens_here, start)
            if at_eye or ray == -WIDEST_LEAN:
                east, north = compass(quarter, (start + end) / 2 * 2**29, 2.0**29)
                locate(scene, quarter.x, quarter.y, round(east), round(north), 1, work.containing_regions[0])
                describe(scene.regions, work.modes, work.containing_regions[0], columns[own])
            span_count = _chain(views, active, faces_here, columns, own, spans)
        stop = start
        while start < end:
            stop = end if start + 1.5 * width > end else start + width
            limit = _lines_on_table(quarter, start, stop)
            if span_count:
                _place_faces(spans, span_count, start, stop)
                survey_wedge(quarter, posts, wedge, span_count, screens_here, (start, stop), limit)
            else:
                runs[BEST, 0] = runs[WORST, 0] = 0
                add_run(runs[BEST], 0, limit)
            unsure = (_area(quarter, runs[BEST]) - _area(quarter, runs[WORST])) * (stop - start)
            width = max((stop - start) * math.sqrt(_WORTH_SPLITTING / (unsure + 1e-9)), _NARROWEST)
            if unsure < 4 * _WORTH_SPLITTING or stop - start <= 1.5 * _NARROWEST:
                break
        repaint(quarter, cells, state, painted, runs[WORST], ray)
        settle_wedge(quarter, posts, wedge, span_count, screens_here, (ray, stop), cells)
        start = stop if start < end else WIDEST_LEAN
    runs[WORST, 0] = 0
    doubt_ray(quarter, cells, state, WIDEST_LEAN)
    repaint(quarter, cells, state, painted, runs[WORST], WIDEST_LEAN)


@inner
def _add_events(events: Floats, count: int, first: float, last: float, thing: int) -> int:
    events[count, 0], events[count, 1], events[count + 1, 0], events[count + 1, 1] = first, thing, last, -1
    return count + 2


@kernel
def _by_lean(events: Floats, count: int) -> Floats:
    """The events in order, and one more that never comes. Dealing them into bins first leaves little to sort."""
    starts, ordered = np.zeros(count + 3, np.int64), np.empty((count + 1, 2))
    for event in range(count):
        starts[int((events[event, 0] / WIDEST_LEAN + 1) / 2 * count) + 2] += 1
    for place in range(1, len(starts)):
        starts[place] += starts[place - 1]
    for event in range(count):
        place = int((events[event, 0] / WIDEST_LEAN + 1) / 2 * count) + 1
        ordered[starts[place], 0], ordered[starts[place], 1] = events[event, 0], events[event, 1]
        starts[place] += 1
    for place in range(count + 1):
        if starts[place + 1] - starts[place] > 1:
            sort_pairs(ordered[starts[place] :], starts[place + 1] - starts[place])
    ordered[count, 0] = math.inf
    return ordered


@inner
def _faces_in_view(
    edges: Ints, faces: Faces, kinds: Ints, quarter: Quarter, views: Floats, events: Floats
) -> tuple[int, bool]:
    """Fill `views`, with two events for each. Returns their number, and whether an edge may pass through the eye."""
    seen, at_eye = 0, False
    for face in range(len(kinds)):
        if kinds[face, 0] == kinds[face, 1]:
            continue
        edge, ends = faces.edges[face], faces.ends[face]
        cx, cy, dx, dy = (
            edges[edge, 0] - quarter.x,
            edges[edge, 1] - quarter.y,
            edges[edge, 2] - quarter.x,
            edges[edge, 3] - quarter.y,
        )
        turn = cross(cx, cy, dx, dy)
        if turn == 0:
            at_eye = at_eye or cx * dx + cy * dy <= 0
            continue
        v0, u0 = facing(quarter, ends[0] - quarter.x, ends[1] - quarter.y)
        v1, u1 = facing(quarter, ends[2] - quarter.x, ends[3] - quarter.y)
        first, last = leans_of(v0, u0, v1, u1)
        if first < WIDEST_LEAN:
            per_offset, per_depth = facing(quarter, (dy - cy) / turn, (cx - dx) / turn)
            view = views[seen]
            view[AT_ZERO], view[GROWTH], view[BLUR] = per_depth, per_offset, 1e-13 * (abs(per_depth) + abs(per_offset))
            view[NEAR_ROW], view[FAR_ROW], view[ENDS_AT] = kinds[face, int(turn < 0)], kinds[face, int(turn > 0)], last
            _add_events(events, 2 * seen, first, last, seen)
            seen += 1
    return seen, at_eye


@inner
def _in_order(views: Floats, active: Floats, count: int, start: float, middle: float) -> int:
    """Drop the faces that have ended, and sort the rest, nearest first. They are nearly in order already."""
    kept = 0
    for place in range(count):
        face = int(active[place, 1])
        if views[face, ENDS_AT] > start:
            inverse_depth, spot = views[face, AT_ZERO] + views[face, GROWTH] * middle, kept
            while spot and active[spot - 1, 0] < inverse_depth:
                active[spot, 0], active[spot, 1] = active[spot - 1, 0], active[spot - 1, 1]
                spot -= 1
            active[spot, 0], active[spot, 1] = inverse_depth, face
            kept += 1
    return kept


@inner
def _still_here(screens: Floats, count: int, start: float) -> int:
    kept = 0
    for screen in range(count):
        if screens[screen, LAST_LEAN] > start:
            for field in range(6):
                screens[kept, field] = screens[screen, field]
            kept += 1
    return kept


@inner
def _chain(views: Floats, active: Floats, count: int, columns: Floats, own: int, spans: Floats) -> int:
    """Give each span its face and column. Returns their number; or 0 if rounding has put two faces out of order."""
    spans[0, LEAST], spans[0, MOST], spans[0, COLUMN] = AT_EYE, AT_EYE, own
    for place in range(count):
        view = views[int(active[place, 1])]
        if place and view[NEAR_ROW] != spans[place, COLUMN]:
            return 0
        for field in range(0 if place else columns.shape[1]):
            if columns[int(view[NEAR_ROW]), field] != columns[own, field]:
                return 0
        for field in range(COLUMN + 1):
            spans[place + 1, field] = view[field]
    spans[count + 1, LEAST] = spans[count + 1, MOST] = 1 / AT_EYE**2
    return count + 1


@inner
def _place_faces(spans: Floats, count: int, start: float, stop: float) -> None:
    for place in range(1, count):
        span = spans[place]
        one, other = span[AT_ZERO] + span[GROWTH] * start, span[AT_ZERO] + span[GROWTH] * stop
        span[LEAST], span[MOST] = max(min(one, other) - span[BLUR], 1e-18), max(one, other) + span[BLUR]


@inner
def _lines_on_table(quarter: Quarter, start: float, stop: float) -> int:
    """How many lines a wedge crosses before it has left by the side of the grid."""
    depth = math.inf
    if start > 0:
        depth = (quarter.first_offset + quarter.places * quarter.pitch) / start
    elif stop < 0:
        depth = (quarter.first_offset - quarter.pitch) / stop
    return lines_between(quarter, 0.0, depth, quarter.lines)[1]


@inner
def _area(quarter: Quarter, runs: Ints) -> float:
    """The cells in some runs, for each unit of lean."""
    area, offset = 0.0, 2 * quarter.first_depth * quarter.per_step
    for place in range(1, runs[0], 2):
        area += (runs[place + 1] - runs[place]) * (runs[place + 1] + runs[place] + offset) / 2
    return area

r"""Which posts of a grid one eye sees, by an angular plane sweep that filters for the exact trace.

A ray turns across a quarter of the grid, keeping the chains of faces that it crosses in order of depth. They change
only at an event, so the rays between two events form a wedge that can be judged as a whole.

       \      |   +--|---+  /
        \     |   | /    | /        1. `wedge` settles the lines of cells that are seen, or hidden, right across it.
         \    |   +/-----+/         2. `posts` takes the cells of the other lines one at a time.
          \   |   /     ·           3. Near-ties are painted unsure, and the caller gives them to the exact trace.
             eye

A wedge that would leave too many cells to step 2 is narrowed, since its bounds tighten as it does.

For n faces the cost is a sort of 2n events, then for each wedge a step for each face in it, and one write for
each cell that is seen. The guarantee is that a cell painted open or blocked has the exact trace's verdict.
"""

import math
from typing import NamedTuple

import numpy as np

from crestline.geometry.backend.compiling import inlined, inner, kernel
from crestline.geometry.index.faces import Faces, describe
from crestline.geometry.index.scene import LEFT_HAND, Scene, locate
from crestline.geometry.index.workspace import Workspace
from crestline.geometry.primitives.lattice import Floats, Ints
from crestline.geometry.viewshed.canvas import BRUSH, Cells, QuarterCanvas, doubt_ray, repaint
from crestline.geometry.viewshed.chains import link_chains
from crestline.geometry.viewshed.events import (
    ARRIVAL,
    FACE_IN_VIEW,
    TAN_AZIMUTH,
    events_in_order,
    find_faces_in_view,
)
from crestline.geometry.viewshed.posts import settle_wedge
from crestline.geometry.viewshed.quarters import LONG_STEP, WIDEST_TAN_AZIMUTH, Quarter, compass, lines_between
from crestline.geometry.viewshed.records import Records
from crestline.geometry.viewshed.runs import LineRun, add_run, clear_runs, run_at, run_count
from crestline.geometry.viewshed.shadows import BAND, HOLE, SCREEN, drop_ended_screens
from crestline.geometry.viewshed.spans import (
    ACTIVE_FACE,
    OUT_OF_ORDER,
    SPAN,
    Viewpoint,
    Wedge,
    WedgeArrays,
    bound_chains,
    make_spans,
    sort_active_chains,
)
from crestline.geometry.viewshed.wedge import survey_wedge

_SAME_RAY = 1e-9
"""Corners this close in `tan_azimuth` are taken to be on one ray, whose cells go to the exact trace."""
_CELLS_WORTH_A_WEDGE = 16.0
"""About this many cells, taken one at a time, cost as much as surveying another wedge."""
_NARROWEST = 1 / 4096


class _Status(NamedTuple):
    """The sweep's next event, and the numbers of faces, screens and spans across its ray."""

    next_event: int
    face_count: int
    screen_count: int
    span_count: int


@kernel
def sweep(
    scene: Scene,
    work: Workspace,
    faces: Faces,
    sides: Ints,
    columns: Floats,
    screens: Records,
    view: Viewpoint,
    quarter: Quarter,
    cells: Cells,
) -> None:
    """Paint one quarter of a grid of posts. `sides` gives the rows of `columns` on the left and right of each face.

    The last row of `columns` is spare, and is overwritten with the column at the eye.
    """
    in_view = np.empty(len(sides), FACE_IN_VIEW)
    count_in_view, eye_is_on_edge = find_faces_in_view(scene.edges, faces, sides, quarter, in_view)
    in_view = in_view[:count_in_view]
    events = events_in_order(in_view, screens)
    link_chains(in_view, events, _SAME_RAY)

    room = count_in_view + len(screens) + 2
    room_for_runs = quarter.lines + 4
    active = np.empty(room, ACTIVE_FACE)
    arrays = WedgeArrays(
        faces=in_view,
        columns=columns,
        spans=np.empty(room, SPAN),
        screens=np.empty(len(screens), SCREEN),
        bands=np.empty(room, BAND),
        holes=np.empty(room + len(screens), HOLE),
        maybe_seen=np.zeros(room_for_runs, np.int64),
        surely_seen=np.zeros(room_for_runs, np.int64),
    )
    canvas = QuarterCanvas(cells, np.zeros(quarter.lines, BRUSH), np.zeros(room_for_runs, np.int64))
    _turn(scene, work, view, quarter, screens, events, eye_is_on_edge, active, arrays, canvas)


@inner
def _turn(
    scene: Scene,
    work: Workspace,
    view: Viewpoint,
    quarter: Quarter,
    screens: Records,
    events: Floats,
    eye_is_on_edge: bool,
    active: Records,
    arrays: WedgeArrays,
    canvas: QuarterCanvas,
) -> None:
    """Turn the ray from one side of the quarter to the other, painting a wedge at each step."""
    status = _Status(0, 0, 0, OUT_OF_ORDER)
    ray = -WIDEST_TAN_AZIMUTH
    width = 2.0
    while ray < WIDEST_TAN_AZIMUTH:
        is_first_ray = ray == -WIDEST_TAN_AZIMUTH
        first_event = status.next_event
        status, start = _take_events(status, events, ray, len(arrays.faces), active, screens, arrays.screens)
        events_on_ray = status.next_event - first_event

        # On the ray through one plain corner, a cell is seen if it is on either side. Other rays need a closer look.
        if is_first_ray or events_on_ray not in (0, 2):
            doubt_ray(quarter, canvas, ray)
        next_corner = min(events[status.next_event, TAN_AZIMUTH], WIDEST_TAN_AZIMUTH)
        if start >= next_corner:
            break

        if is_first_ray or events_on_ray:
            middle = (start + next_corner) / 2
            if is_first_ray or eye_is_on_edge:
                _describe_eye_column(scene, work, quarter, middle, arrays.columns)
            status = _rebuild_spans(status, active, arrays, start, middle)
        stop, width = _survey_next_wedge(quarter, view, status, arrays, start, next_corner, width)

        repaint(quarter, canvas, arrays.surely_seen, ray)
        whole_wedge = Wedge(ray, stop, status.span_count, status.screen_count, quarter.lines)
        settle_wedge(quarter, view, whole_wedge, arrays, canvas.cells)
        ray = stop

    doubt_ray(quarter, canvas, WIDEST_TAN_AZIMUTH)
    clear_runs(arrays.surely_seen)
    repaint(quarter, canvas, arrays.surely_seen, WIDEST_TAN_AZIMUTH)


@inlined
def _take_events(
    status: _Status,
    events: Floats,
    ray: float,
    count_in_view: int,
    active_faces: Records,
    screens: Records,
    active_screens: Records,
) -> tuple[_Status, float]:
    """Add the faces and screens that arrive on a ray. Returns the new status, and the last event's `tan_azimuth`."""
    event, face_count, screen_count, span_count = status
    last = ray
    while events[event, TAN_AZIMUTH] <= ray + _SAME_RAY:
        last = max(last, events[event, TAN_AZIMUTH])
        arrival = int(events[event, ARRIVAL])
        if arrival >= count_in_view:
            active_screens[screen_count] = screens[arrival - count_in_view]
            screen_count += 1
        elif arrival >= 0:
            active_faces[face_count].face = arrival
            face_count += 1
        event += 1
    return _Status(event, face_count, screen_count, span_count), last


@inlined
def _describe_eye_column(scene: Scene, work: Workspace, quarter: Quarter, tan_azimuth: float, columns: Floats) -> None:
    """Fill the last row of `columns` with the column that a ray is in as it leaves the eye."""
    east, north = compass(quarter, tan_azimuth * LONG_STEP, LONG_STEP)
    containing_regions = work.containing_regions[0]
    locate(scene, quarter.x, quarter.y, round(east), round(north), LEFT_HAND, containing_regions)
    describe(scene.regions, work.modes, containing_regions, columns[len(columns) - 1])


@inlined
def _rebuild_spans(status: _Status, active: Records, arrays: WedgeArrays, start: float, middle: float) -> _Status:
    """Drop what has ended by the ray `start`, and put the other chains in the order that `middle` meets them."""
    face_count = sort_active_chains(arrays.faces, active, status.face_count, start, middle)
    screen_count = drop_ended_screens(arrays.screens, status.screen_count, start)
    span_count = make_spans(arrays.faces, active, face_count, arrays.columns, arrays.spans)
    return _Status(status.next_event, face_count, screen_count, span_count)


@inlined
def _survey_next_wedge(
    quarter: Quarter, view: Viewpoint, status: _Status, arrays: WedgeArrays, start: float, corner: float, width: float
) -> tuple[float, float]:
    """Survey a wedge from `start` towards the next corner, trying `width` first and then narrower ones.

    Returns where the wedge stops, and the width to try for the next.
    """
    while True:
        stop = corner if start + 1.5 * width > corner else start + width
        wedge = Wedge(start, stop, status.span_count, status.screen_count, _lines_on_table(quarter, start, stop))
        if wedge.span_count == OUT_OF_ORDER:
            clear_runs(arrays.surely_seen)
            clear_runs(arrays.maybe_seen)
            add_run(arrays.maybe_seen, LineRun(0, wedge.line_count))
        else:
            bound_chains(arrays.faces, arrays.spans, wedge)
            survey_wedge(quarter, view, wedge, arrays)

        # The lines in doubt and the cells in each both grow with the width, so the cells in doubt go as its square.
        tried = stop - start
        in_doubt = (_area(quarter, arrays.maybe_seen) - _area(quarter, arrays.surely_seen)) * tried
        width = max(tried * math.sqrt(_CELLS_WORTH_A_WEDGE / (in_doubt + 1e-9)), _NARROWEST)
        if in_doubt < 4 * _CELLS_WORTH_A_WEDGE or tried <= 1.5 * _NARROWEST:
            return stop, width


@inner
def _lines_on_table(quarter: Quarter, start: float, stop: float) -> int:
    """How many lines a wedge crosses before it has left by the side of the grid."""
    depth = math.inf
    if start > 0:
        depth = (quarter.first_offset + quarter.places * quarter.pitch) / start
    elif stop < 0:
        depth = (quarter.first_offset - quarter.pitch) / stop
    return lines_between(quarter, 0.0, depth, quarter.lines).end


@inner
def _area(quarter: Quarter, runs: Ints) -> float:
    """About how many cells some runs of lines hold, for each unit of `tan_azimuth`."""
    first_depth_in_cells = quarter.first_depth * quarter.cells_per_step
    area = 0.0
    for number in range(run_count(runs)):
        first, end = run_at(runs, number)
        middle_depth_in_cells = first_depth_in_cells + (first + end) / 2
        area += (end - first) * middle_depth_in_cells
    return area

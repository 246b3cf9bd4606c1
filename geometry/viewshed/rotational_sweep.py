"""Turning a ray across a quarter from corner to corner, for the sweeps that measure: outlines and least heights.

Unlike the filter in `sweep`, these keep every face, and know all the regions over each span. A ray runs from −1 to 1
in `tan_azimuth`, so the four quarters meet without overlapping.
"""

from typing import NamedTuple

import numpy as np

from crestline.geometry.backend.compiling import inlined, inner, kernel
from crestline.geometry.index.columns import is_slab
from crestline.geometry.index.counted_lists import slots
from crestline.geometry.index.faces import (
    ENCLOSURE_TOP,
    GROUND_TOP,
    LOOSE_BOTTOM,
    LOOSE_TOP,
    OBSCURANT_TOP,
    SOLID_TOP,
    Faces,
    describe,
)
from crestline.geometry.index.scene import BOTTOM, LEFT_HAND, Scene, locate
from crestline.geometry.primitives.lattice import Floats, Ints
from crestline.geometry.viewshed.chains import inverse_depth_at
from crestline.geometry.viewshed.events import (
    ARRIVAL,
    FACE_IN_VIEW,
    TAN_AZIMUTH,
    events_in_order,
    find_faces_in_view,
)
from crestline.geometry.viewshed.kinetic import SAME_RAY, Bound
from crestline.geometry.viewshed.quarters import LONG_STEP, Quarter, compass
from crestline.geometry.viewshed.records import Record, Records, record_type
from crestline.geometry.viewshed.spans import ACTIVE_FACE, insert_by_depth

_SPAN = record_type(
    ahead=float,
    growth=float,
    ground=float,
    solid=float,
    obscurant=float,
    enclosure=float,
    something_floats=int,
    floats_from=float,
    floats_to=float,
    regions_at=int,
)
"""A span: the face where it starts, the tops of what stands in it, and where its list is in `region_lists`."""

INTO_SLAB = 0.5
"""An obscurant that rises just to a slab is taken this far into it, since a line along the seam is inside."""

_PROGRESS = record_type(next_event=int, faces=int, occluders=int, must_locate_eye=int)
_AT_EYE = 1e12
"""The inverse depth that stands for the eye itself."""


class SweepState(NamedTuple):
    """A sweep of one quarter. A face's side is known by the number 2 × face + side, and the eye's comes last."""

    regions: Ints
    modes: Ints
    region_lists: Ints
    lists_at: Ints
    columns: Floats
    faces: Records
    occluders: Records
    events: Floats
    eye_is_on_edge: bool
    active_faces: Records
    active_occluders: Records
    spans: Records
    progress: Records


@kernel
def start_sweep(
    scene: Scene, modes: Ints, faces: Faces, columns: Floats, occluders: Records, quarter: Quarter
) -> SweepState:
    """`columns` has a row for each side of each face, and a spare one for the eye."""
    count = len(faces.edges)
    in_view = np.empty(count, FACE_IN_VIEW)
    sides = np.arange(2 * count).reshape(count, 2)
    count_in_view, eye_is_on_edge = find_faces_in_view(scene.edges, faces, sides, quarter, in_view)
    in_view = in_view[:count_in_view]
    progress = np.zeros(1, _PROGRESS)
    progress[0].must_locate_eye = True
    return SweepState(
        regions=scene.regions,
        modes=modes,
        region_lists=np.concatenate((faces.region_lists, np.zeros(len(scene.regions) + 1, np.int64))),
        lists_at=np.append(faces.sides, len(faces.region_lists)),
        columns=columns,
        faces=in_view,
        occluders=occluders,
        events=events_in_order(in_view, occluders),
        eye_is_on_edge=eye_is_on_edge,
        active_faces=np.empty(count_in_view, ACTIVE_FACE),
        active_occluders=np.empty(len(occluders), ACTIVE_FACE),
        spans=np.empty(count_in_view + 2, _SPAN),
        progress=progress,
    )


@inner
def enter_wedge(scene: Scene, quarter: Quarter, state: SweepState, ray: float) -> float:
    """Fill in the spans and the active occluders just after a ray. Returns the ray of the next corner."""
    progress = state.progress[0]
    while state.events[progress.next_event, TAN_AZIMUTH] <= ray + SAME_RAY:
        arrival = int(state.events[progress.next_event, ARRIVAL])
        if arrival >= len(state.faces):
            state.active_occluders[progress.occluders].face = arrival - len(state.faces)
            progress.occluders += 1
        elif arrival >= 0:
            state.active_faces[progress.faces].face = arrival
            progress.faces += 1
        progress.next_event += 1
    corner = min(float(state.events[progress.next_event, TAN_AZIMUTH]), 1.0)
    middle = (ray + corner) / 2
    progress.faces = _sort_active(state.faces, state.active_faces, progress.faces, ray + SAME_RAY, middle)
    progress.occluders = _sort_active(
        state.occluders, state.active_occluders, progress.occluders, ray + SAME_RAY, middle
    )

    if progress.faces:
        first_side = state.faces[state.active_faces[0].face].near_column
    else:
        first_side = len(state.columns) - 1
        if progress.must_locate_eye:
            _locate_eye(scene, quarter, state, middle)
            progress.must_locate_eye = state.eye_is_on_edge
    _set_span(state, state.spans[0], Bound(_AT_EYE, 0.0), first_side)
    for place in range(progress.faces):
        face = state.faces[state.active_faces[place].face]
        _set_span(state, state.spans[place + 1], Bound(face.ahead, face.growth), face.far_column)
    at_infinity = state.spans[progress.faces + 1]
    at_infinity.ahead = at_infinity.growth = 0.0
    return corner


@inner
def _sort_active(faces: Records, active: Records, count: int, start: float, middle: float) -> int:
    """Drop the faces or occluders that end by the ray `start`, and sort the rest along `middle`. Returns the count."""
    kept = 0
    for place in range(count):
        face = active[place].face
        if faces[face].last_tan_azimuth > start:
            insert_by_depth(active, kept, face, inverse_depth_at(faces[face], middle))
            kept += 1
    return kept


@inlined
def _locate_eye(scene: Scene, quarter: Quarter, state: SweepState, tan_azimuth: float) -> None:
    east, north = compass(quarter, tan_azimuth * LONG_STEP, LONG_STEP)
    side = len(state.columns) - 1
    containing_regions = state.region_lists[state.lists_at[side] :]
    locate(scene, quarter.x, quarter.y, round(east), round(north), LEFT_HAND, containing_regions)
    describe(state.regions, state.modes, containing_regions, state.columns[side])


@inlined
def _set_span(state: SweepState, span: Record, near: Bound, side: int) -> None:
    column = state.columns[side]
    span.ahead = near.ahead
    span.growth = near.growth
    span.ground = column[GROUND_TOP]
    span.solid = column[SOLID_TOP]
    span.obscurant = column[OBSCURANT_TOP]
    span.enclosure = column[ENCLOSURE_TOP]
    span.something_floats = column[LOOSE_TOP] > 0
    span.floats_from = column[LOOSE_BOTTOM]
    span.floats_to = column[LOOSE_TOP]
    span.regions_at = state.lists_at[side]
    if span.something_floats and span.obscurant > span.solid and has_slab(state, span, BOTTOM, span.obscurant):
        span.obscurant += INTO_SLAB


@inner
def has_slab(state: SweepState, span: Record, surface: int, height: float) -> bool:
    """Whether a slab over a span has its `BOTTOM` or `TOP` at just some height."""
    listed = state.region_lists[span.regions_at :]
    found = False
    for slot in slots(listed):
        region = listed[slot]
        found = found or (is_slab(state.regions, state.modes, region) and state.regions[region, surface] == height)
    return found


@inlined
def span_count(state: SweepState) -> int:
    return int(state.progress[0].faces) + 1


@inlined
def occluder_count(state: SweepState) -> int:
    return int(state.progress[0].occluders)


@inlined
def active_occluder(state: SweepState, number: int) -> Record:
    """The straight ones are in order from the eye outward."""
    occluder: Record = state.occluders[state.active_occluders[number].face]
    return occluder


@inlined
def near_face(spans: Records, span: int) -> Bound:
    return Bound(spans[span].ahead, spans[span].growth)


@inlined
def far_face(spans: Records, span: int) -> Bound:
    return near_face(spans, span + 1)

"""Monotone chains: faces that follow one another across the view, with the same two columns on either side.

A curved outline has many corners, but nothing changes at most of them: one face ends where the next begins. Such a
corner need not end a wedge, so it is taken out of the events and the two faces are linked. The sweep then keeps one
face of each chain, and moves along the chain as the ray turns. Events remain where an outline turns back, where
outlines meet, and where two corners are on one ray.
"""

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.primitives.lattice import Floats
from crestline.geometry.viewshed.events import ARRIVAL, END_OF_CHAIN, TAN_AZIMUTH, departing
from crestline.geometry.viewshed.records import Record, Records


@inner
def link_chains(faces: Records, events: Floats, same_ray: float) -> None:
    """Link the faces at each plain corner, and close up the events that are left. The last is at infinity."""
    kept = 0
    event = 0
    previous_ray = -2.0
    while event < len(events):
        ray = events[event, TAN_AZIMUTH]
        is_lone_pair = (
            event + 2 < len(events)
            and events[event + 1, TAN_AZIMUTH] == ray
            and previous_ray + same_ray < ray < events[event + 2, TAN_AZIMUTH] - same_ray
        )
        previous_ray = ray
        if is_lone_pair and _link(faces, int(events[event, ARRIVAL]), int(events[event + 1, ARRIVAL]), ray):
            event += 2
        else:
            events[kept, TAN_AZIMUTH] = ray
            events[kept, ARRIVAL] = events[event, ARRIVAL]
            kept += 1
            event += 1


@inlined
def _link(faces: Records, one: int, other: int, ray: float) -> bool:
    """Link the faces of two events, if one carries on from the other. Returns whether it does."""
    ending = departing(min(one, other))
    starting = max(one, other)
    if ending == starting or not (0 <= ending < len(faces) and 0 <= starting < len(faces)):
        return False
    before, after = faces[ending], faces[starting]
    has_same_columns = before.near_column == after.near_column and before.far_column == after.far_column
    gap = abs(inverse_depth_at(after, ray) - inverse_depth_at(before, ray))
    if not has_same_columns or gap > min(before.error, after.error):
        return False
    before.next = starting
    return True


@inlined
def inverse_depth_at(face: Record, tan_azimuth: float) -> float:
    """Where a ray meets the line of a face."""
    return float(face.ahead + face.growth * tan_azimuth)


@inlined
def face_at(faces: Records, face: int, tan_azimuth: float) -> int:
    """The face of a chain that is just past a ray, or its last face. The search starts from an earlier one."""
    while faces[face].last_tan_azimuth <= tan_azimuth and faces[face].next != END_OF_CHAIN:
        face = faces[face].next
    return face

"""The fate of one ray within a vertical slice.

A slice is a plane with the eye at its origin. A distance is measured level from the eye and a height above the eye,
both in lattice steps, so a ray is known by its slope. The terrain is the pieces that `raycast.sections` cuts:
rectangles in order of distance, then the facets of meshes and the trapezoids of reliefs. Following a ray takes a few
passes over them.
"""

import math
from typing import NamedTuple

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.primitives.bodies import Chord
from crestline.geometry.primitives.lattice import DOUBT, Floats
from crestline.geometry.raycast.obscurants import ABSENT, Depths, stretch_blocks
from crestline.geometry.raycast.sections import (
    FACET,
    FAR,
    FOLIAGE,
    HARD,
    HIGH,
    LOW,
    NEAR,
    SHELTER,
    SLOPING,
    SOFT_SOLID,
    STUFF,
    TARGET_FACET,
)

SEEN, BEHIND_HARD, BEHIND_SOFT, DEEP_IN_ENCLOSURE, BURIED = range(5)
"""The fates of a ray. A `BURIED` ray meets the body only inside a solid, so it is no part of the silhouette."""

AT_EYE = 1e-6
"""Stands in for a distance of zero, so that a point straight above or below the eye has a slope."""
THINNEST = 1e-10
"""A range of slopes narrower than this is a tie, which is left to the exact trace."""
_PAST_DEPTH = 1e-5
"""How far a stretch must exceed the depth allowed, in steps.

Beside a stretch of just that depth, lengths grow so slowly with the slope that `DOUBT` would let a wide fan through.
"""
_NO_STRETCH = -1.0


class Rectangle(NamedTuple):
    """Two distances and two heights in a slice. It is empty unless `near` is less than `far`."""

    near: float
    far: float
    low: float
    high: float


@inner
def rectangle_of(pieces: Floats, piece: int) -> Rectangle:
    """A piece's extent. A facet is the segment from (near, low) to (far, high), and may slope either way."""
    return Rectangle(pieces[piece, NEAR], pieces[piece, FAR], pieces[piece, LOW], pieces[piece, HIGH])


@inner
def follow(pieces: Floats, count: int, slope: float, enter: float, leave: float, depths: Depths) -> int:
    """The fate of a ray that is in the body from the distance `enter` to the distance `leave`."""
    obscurant_depth, enclosure_depth = depths
    doubt = DOUBT / (1 + abs(slope))  # A steep ray covers little distance for each step of its length.
    behind_hard = False
    behind_solid = False
    emerges = enter  # Where the ray is first both in the body and out of the solids.
    for piece in range(count):
        stuff = pieces[piece, STUFF]
        if stuff == FACET:
            behind_hard = behind_hard or _distance_to_facet(pieces, piece, slope) < enter - doubt
        elif stuff <= SOFT_SOLID or SLOPING <= stuff <= SLOPING + SOFT_SOLID:
            solid = _through_piece(pieces, piece, slope)
            if solid.enter < solid.leave and solid.enter <= emerges + doubt and solid.enter < leave - doubt:
                emerges = max(emerges, solid.leave)
                behind_solid = True
                behind_hard = behind_hard or stuff in (HARD, SLOPING + HARD)

    if emerges > enter and emerges >= leave - doubt:
        return BURIED
    if behind_hard:
        return BEHIND_HARD
    if enclosure_depth != ABSENT and _layer_blocks(pieces, count, slope, enter, SHELTER, enclosure_depth, doubt):
        return DEEP_IN_ENCLOSURE
    if behind_solid or _layer_blocks(pieces, count, slope, enter, FOLIAGE, obscurant_depth, doubt):
        return BEHIND_SOFT
    return SEEN


@inner
def _layer_blocks(
    pieces: Floats, count: int, slope: float, body_at: float, stuff: int, depth: int, doubt: float
) -> bool:
    """Whether the obscurants, or the enclosures, stop a ray before the body. Pieces that meet make one stretch."""
    began = ended = _NO_STRETCH
    for piece in range(count - 1, -1, -1):
        if pieces[piece, STUFF] == SLOPING + stuff:
            return _overlapping_layer_blocks(pieces, count, slope, body_at, stuff, depth, doubt)
        if pieces[piece, STUFF] < FACET:  # The trapezoids all come after the rectangles.
            break
    for piece in range(count):
        if pieces[piece, STUFF] != stuff:
            continue
        inside = through_rectangle(rectangle_of(pieces, piece), slope)
        if inside.enter < min(inside.leave, body_at - doubt):
            follows_a_gap = inside.enter > ended + doubt
            if follows_a_gap:
                if _blocks(began, ended, body_at, depth, doubt):
                    return True
                began = inside.enter
            ended = min(inside.leave, body_at)
    return _blocks(began, ended, body_at, depth, doubt)


@inner
def _overlapping_layer_blocks(
    pieces: Floats, count: int, slope: float, body_at: float, stuff: int, depth: int, doubt: float
) -> bool:
    """The same, for pieces in any order. The stretch at each end is grown until no piece adds to it."""
    first_ends = 0.0
    last_begins = body_at
    while not (_blocks(0.0, first_ends, body_at, depth, doubt) or _blocks(last_begins, body_at, body_at, depth, doubt)):
        has_grown = has_another = False
        for piece in range(count):
            if pieces[piece, STUFF] not in (stuff, SLOPING + stuff):
                continue
            enter, leave = _through_piece(pieces, piece, slope)
            leave = min(leave, body_at)
            if enter >= min(leave, body_at - doubt):
                continue
            joins_first = enter <= first_ends + doubt
            joins_last = leave >= last_begins - doubt
            if joins_first and leave > first_ends:
                first_ends = leave
                has_grown = True
            if joins_last and enter < last_begins:
                last_begins = enter
                has_grown = True
            has_another = has_another or not (joins_first or joins_last)
        if not has_grown:
            return has_another
    return True


@inlined
def _through_piece(pieces: Floats, piece: int, slope: float) -> Chord:
    """Where a ray is inside a rectangle or a trapezoid."""
    box = rectangle_of(pieces, piece)
    if pieces[piece, STUFF] < SLOPING:
        return through_rectangle(box, slope)
    crossing = _distance_to_facet(pieces, piece, slope)
    if box.low > slope * box.near:
        return Chord(box.near, min(crossing, box.far))
    return Chord(crossing, box.far)


@inlined
def _blocks(began: float, ended: float, body_at: float, depth: int, doubt: float) -> bool:
    """Put one finished stretch, if there is one, to the rule."""
    if began == _NO_STRETCH:
        return False
    touches_an_end = began <= doubt or ended >= body_at - doubt
    is_too_long = ended - began > depth + _PAST_DEPTH
    return stretch_blocks(touches_an_end, is_too_long)


@inner
def through_boxes(lower: Rectangle, upper: Rectangle, slope: float) -> Chord:
    """Where a ray first enters and last leaves a body of two parts."""
    in_lower = through_rectangle(lower, slope)
    in_upper = through_rectangle(upper, slope)
    if in_upper.enter > in_upper.leave:
        return in_lower
    if in_lower.enter > in_lower.leave:
        return in_upper
    return Chord(min(in_lower.enter, in_upper.enter), max(in_lower.leave, in_upper.leave))


@inner
def through_mesh(pieces: Floats, count: int, slope: float) -> Chord:
    """Where a ray first and last meets the facets of the body's own mesh."""
    enter = math.inf
    leave = 0.0
    for piece in range(count):
        if pieces[piece, STUFF] == TARGET_FACET:
            distance = _distance_to_facet(pieces, piece, slope)
            if distance < math.inf:
                enter = min(enter, distance)
                leave = max(leave, distance)
    return Chord(enter, leave)


@inner
def through_rectangle(box: Rectangle, slope: float) -> Chord:
    """The slab method: a ray is inside where it is between both the distances and the heights. It must not be level."""
    at_low = box.low / slope
    at_high = box.high / slope
    return Chord(max(box.near, min(at_low, at_high)), min(box.far, max(at_low, at_high)))


@inner
def _distance_to_facet(pieces: Floats, piece: int, slope: float) -> float:
    """The distance at which a ray crosses a facet, or infinity."""
    facet = rectangle_of(pieces, piece)
    near_end_above = facet.low - slope * facet.near
    far_end_above = facet.high - slope * facet.far
    if (near_end_above > 0) == (far_end_above > 0):
        return math.inf
    return facet.near + (facet.far - facet.near) * near_end_above / (near_end_above - far_end_above)

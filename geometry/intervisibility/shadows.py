"""The rising lines in an upright plane that each piece stops.

A rising line meets a rectangle if it passes above the lower far corner and below the upper near one:

              high +------+
                   |      |            The same holds for a whole bundle of planes, if "near" is the last place at
                   +------+ low        which any of them enters, and "far" the first at which any leaves.

Falling lines are rising lines in a mirror, so every height here is multiplied by a window's `up`, which is 1 or −1.
"""

import math
from typing import NamedTuple

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.intervisibility.pieces import (
    EDGE,
    HEIGHT,
    PRISM,
    SLOPE,
    PlanLine,
    Record,
    chord_of,
    corner_at,
    in_line_terms,
    next_row,
)
from crestline.geometry.intervisibility.screens import place_at_depth
from crestline.geometry.intervisibility.shafts import OPAQUE, Shaft, grown_radius, set_cut
from crestline.geometry.intervisibility.tolerances import MARGIN, ROUNDING
from crestline.geometry.primitives.lattice import Ints

NO_EDGE = -1


class Bundle(NamedTuple):
    """The lines in plan that lie between two, which may be the same. A place is a distance along the frame's axis."""

    left: PlanLine
    right: PlanLine
    stretch: float
    """The least length that any of them has for each step along the axis."""


class BodySection(NamedTuple):
    """Bounds on where the lines of a bundle enter and leave a body's base, and the body's heights."""

    first_enter: float
    last_enter: float
    first_leave: float
    last_leave: float
    bottom: float
    top: float


class PlaneWindow(NamedTuple):
    """The part of the plane in which the lines have left the observer and not yet reached the target."""

    start: float
    end: float
    bottom: float
    top: float
    up: float
    near: BodySection
    far: BodySection


class PlanePoint(NamedTuple):
    place: float
    z: float
    edge: int


@inner
def cut_prisms(shaft: Shaft, count: int, bundle: Bundle) -> int:
    """List the prisms that both sides of a bundle cross. They are convex, so every line between crosses them too."""
    cuts = 0
    for number in shaft.nearby[:count]:
        piece = shaft.pieces[number]
        if piece["kind"] != PRISM:
            continue
        radius = grown_radius(shaft, piece)
        left = chord_of(shaft.corners, piece, radius, bundle.left)
        right = left if bundle.left == bundle.right else chord_of(shaft.corners, piece, radius, bundle.right)
        if left.enter <= left.leave and right.enter <= right.leave:
            enter, leave = max(left.enter, right.enter), min(left.leave, right.leave)
            cut = shaft.cuts[cuts]
            set_cut(cut, enter, leave, piece, shaft.roles[piece["owner"]])
            cut["left_enter"], cut["left_leave"] = left
            cut["right_enter"], cut["right_leave"] = right
            cuts += 1
    if bundle.left != bundle.right:
        for first in shaft.cuts[:cuts]:
            for second in shaft.cuts[:cuts]:
                if _runs_on_into(first, second):
                    first["enter"] = min(first["enter"], second["enter"])
                    first["leave"] = max(first["leave"], second["leave"])
    return cuts


@inlined
def _runs_on_into(first: Record, second: Record) -> bool:
    """Whether every line passes from one cut into another as thick with no gap, as it does across a floor's seam."""
    if first["role"] != second["role"] or second["bottom"] > first["bottom"] or second["top"] < first["top"]:
        return False
    gap_on_left = max(first["left_enter"], second["left_enter"]) - min(first["left_leave"], second["left_leave"])
    gap_on_right = max(first["right_enter"], second["right_enter"]) - min(first["right_leave"], second["right_leave"])
    return bool(max(gap_on_left, gap_on_right) <= ROUNDING)


@inner
def cast_shadows(shaft: Shaft, count: int, cuts: int, bundle: Bundle, window: PlaneWindow) -> int:
    """List the shadows of the opaque pieces in a window. Returns how many there are."""
    shadows = 0
    for cut in shaft.cuts[:cuts]:
        if cut["role"] == OPAQUE:
            shadows = _add_rectangle(shaft, shadows, window, cut["enter"], cut["leave"], cut["bottom"], cut["top"])
    for number in shaft.nearby[:count]:
        piece = shaft.pieces[number]
        if piece["kind"] != PRISM and shaft.roles[piece["owner"]] == OPAQUE:
            for side in range(-1, 2):
                if side == 0 or shaft.half_width > 0:
                    shadows = _add_triangle(shaft, shadows, bundle, window, piece, side)
    return shadows


@inner
def cast_screens(shaft: Shaft, shadows: int, cuts: int, bundle: Bundle, window: PlaneWindow) -> int:
    """Add the lines that are still below some screens' top when, going uphill, they have used up their allowance."""
    start, end = window.near.last_leave, window.far.first_enter
    if start >= end:
        return shadows
    lower_end, higher_end = (start, end) if window.up > 0 else (end, start)
    any_height = PlaneWindow(start, end, -math.inf, math.inf, window.up, window.near, window.far)
    for cut in shaft.cuts[:cuts]:
        if cut["role"] != OPAQUE:
            depth = (shaft.allowances[cut["role"]] + ROUNDING) / bundle.stretch
            place = place_at_depth(shaft, cuts, cut["role"], cut["top"], lower_end, higher_end, depth)
            if not math.isnan(place):
                shadows = _add_rectangle(shaft, shadows, any_height, place, place, cut["bottom"], cut["top"])
    return shadows


@inner
def _add_rectangle(
    shaft: Shaft, shadows: int, window: PlaneWindow, enter: float, leave: float, bottom: float, top: float
) -> int:
    low = max(min(window.up * bottom, window.up * top) - MARGIN, window.bottom)
    high = min(max(window.up * bottom, window.up * top) + MARGIN, window.top)
    near, far = window.near, window.far
    reached = _widened(window, low, high)
    if leave < reached.start or enter > reached.end or low > high:
        return shadows
    far_corner = PlanePoint(min(leave, far.last_leave if low <= far.bottom else window.end), low, NO_EDGE)
    near_corner = PlanePoint(max(enter, near.first_enter if high >= near.top else window.start), high, NO_EDGE)
    _set_shadow(shaft.shadows[shadows], far_corner, near_corner)
    return shadows + 1


@inner
def _widened(window: PlaneWindow, low: float, high: float) -> PlaneWindow:
    """The window for something between two heights.

    A rising line that is above the observer has left it, and one that is below the target has not reached it.
    """
    start = window.near.first_enter if low > window.near.top else window.start
    end = window.far.last_leave if high < window.far.bottom else window.end
    return PlaneWindow(start, end, window.bottom, window.top, window.up, window.near, window.far)


@inlined
def _set_shadow(shadow: Record, low: PlanePoint, high: PlanePoint) -> None:
    shadow["low_place"], shadow["low_z"], shadow["low_edge"] = low
    shadow["high_place"], shadow["high_z"], shadow["high_edge"] = high


@inner
def _add_triangle(shaft: Shaft, shadows: int, bundle: Bundle, window: PlaneWindow, piece: Record, side: int) -> int:
    """Join the ends of a triangle's sections on the two sides of a bundle. Every line between crosses both joins."""
    shift = float(side * (shaft.half_width + MARGIN))
    left = _section(shaft.corners, piece, bundle.left, shift)
    right = _section(shaft.corners, piece, bundle.right, shift)
    if left[1].edge == NO_EDGE or right[1].edge == NO_EDGE:
        return shadows

    if piece["kind"] == SLOPE:
        any_height = PlaneWindow(window.start, window.end, -math.inf, math.inf, 1.0, window.near, window.far)
        left_part, right_part = _clipped(left[0], left[1], any_height), _clipped(right[0], right[1], any_height)
        for end in range(2):
            on_left, on_right = left_part[end], right_part[end]
            if not math.isnan(on_left.z + on_right.z):
                enter, leave = max(on_left.place, on_right.place), min(on_left.place, on_right.place)
                top = min(on_left.z, on_right.z)
                shadows = _add_rectangle(shaft, shadows, window, enter, leave, float(piece["bottom"]), top)

    heights = (left[0].z * window.up, left[1].z * window.up, right[0].z * window.up, right[1].z * window.up)
    window = _widened(window, min(heights), max(heights))
    left, right = _clipped(left[0], left[1], window), _clipped(right[0], right[1], window)
    if math.isnan(left[0].z + right[0].z):
        return shadows
    for end in range(2):
        low = _bound(left[end], right[end], piece["owner"], side, True)
        high = _bound(left[1 - end], right[1 - end], piece["owner"], side, False)
        _set_shadow(shaft.shadows[shadows + end], low, high)
    return shadows + 2


@inner
def _bound(left: PlanePoint, right: PlanePoint, owner: int, side: int, is_low: bool) -> PlanePoint:
    """The point that a rising line must pass above, or below, to be sure of passing a join on the same side."""
    is_one_edge = left.edge == right.edge and left.edge != NO_EDGE
    edge = (owner << 34) + 3 * left.edge + side + 1 if is_one_edge else NO_EDGE
    if is_low:
        return PlanePoint(min(left.place, right.place) + MARGIN, max(left.z, right.z) - MARGIN, edge)
    return PlanePoint(max(left.place, right.place) - MARGIN, min(left.z, right.z) + MARGIN, edge)


@inner
def _section(corners: Ints, piece: Record, line: PlanLine, shift: float) -> tuple[PlanePoint, PlanePoint]:
    """Where two of a triangle's edges cross the plane of a line, moved to the left. They have no edge if none does."""
    scale = math.hypot(line.east, line.north)
    first = second = PlanePoint(0.0, 0.0, NO_EDGE)
    for row in range(piece["first"], piece["end"]):
        following = next_row(piece, row)
        x, y = corner_at(corners, piece, row)
        next_x, next_y = corner_at(corners, piece, following)
        along, left = in_line_terms(line, x, y)
        next_along, next_left = in_line_terms(line, next_x, next_y)
        if (left > shift * scale) == (next_left > shift * scale):
            continue
        share = (shift * scale - left) / (next_left - left)
        place = (along + share * (next_along - along)) / scale**2
        z = corners[row, HEIGHT] + share * (corners[following, HEIGHT] - corners[row, HEIGHT])
        if left > next_left:
            first = PlanePoint(place, z, corners[row, EDGE])
        else:
            second = PlanePoint(place, z, corners[row, EDGE])
    return first, second


@inner
def _clipped(first: PlanePoint, second: PlanePoint, window: PlaneWindow) -> tuple[PlanePoint, PlanePoint]:
    """The part of a section that is in a window, mirrored as the window is. Its heights are NaN if there is none."""
    z = first.z * window.up
    run, rise = second.place - first.place, second.z * window.up - z
    enter, leave = shares_between(first.place, run, window.start, window.end, 0.0, 1.0)
    enter, leave = shares_between(z, rise, window.bottom, window.top, enter, leave)
    if enter > leave:
        nowhere = PlanePoint(math.nan, math.nan, NO_EDGE)
        return nowhere, nowhere
    return (
        PlanePoint(first.place + enter * run, z + enter * rise, first.edge if enter == 0 else NO_EDGE),
        PlanePoint(first.place + leave * run, z + leave * rise, second.edge if leave == 1 else NO_EDGE),
    )


@inner
def shares_between(
    start: float, change: float, least: float, most: float, enter: float, leave: float
) -> tuple[float, float]:
    """Narrow a range of t to where start + t × change is between two limits. It is backwards if nothing is left."""
    if change > 0:
        return max(enter, (least - start) / change), min(leave, (most - start) / change)
    if change < 0:
        return max(enter, (most - start) / change), min(leave, (least - start) / change)
    return (enter, leave) if least <= start <= most else (1.0, 0.0)

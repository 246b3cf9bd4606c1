"""How much of a body's silhouette an eye sees.

The problem. Exposure is a share of a solid angle. `slices` measures one vertical slice of it, so what remains is an
integral over the bearing.

                        ##### wall
                    . '      ' . +------+       In plan. The ranges of bearing meet at the wall's
        eye  o  :  -  -  -  -  - | body |       corner and at each of the body's.
                    ' .  .  .  . +------+

The method is adaptive Simpson quadrature with breakpoints. The share seen jumps only at the bearing of a corner, so the
integral is first broken at every corner in view. Each range is then estimated from three slices, and is halved if the
middle one is far from the mean of the other two. A mesh has too many corners to break at, so with a mesh in view the
ranges are divided evenly instead, and each is judged by its middle: the midpoint rule.

The cost is three slices for each range. A body in the open takes a few dozen slices, each corner in view adds a range,
and no range is halved once it is 1/400 of the body's width. With a mesh it is 128 to about 1,000 slices.

The guarantee. A slit between two corners is a range of its own, so it is found if it is wider than `_NARROWEST`. Among
meshes a slit of 0.01 in is found, for a body up to about 9 in across. The shares are estimates. A `GLANCE` guarantees
only that what it finds is seen. `ANY` takes the same slices as `ALL` until one is seen, so the two never disagree.
"""

import math
from typing import NamedTuple, TypeAlias

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.exposure.bearings import END, MOST_SLICES, START, Outlook, critical_ranges, direction_at
from crestline.geometry.exposure.severing import Severing, severing_of
from crestline.geometry.exposure.slices import NO_SHARES, Conditions, Models, Shares, view_slice
from crestline.geometry.index.counted_lists import COUNT, slots
from crestline.geometry.index.nearby import gather
from crestline.geometry.index.scene import BODY, BOUNDS, LEFT_HAND, REGION, ROLE, SHELL, Scene, locate
from crestline.geometry.index.workspace import IGNORED, Workspace
from crestline.geometry.primitives import bodies
from crestline.geometry.primitives.lattice import INCH, Floats, Ints
from crestline.geometry.primitives.lines import Line

GLANCE, VERDICT, ANY, ALL = range(4)
"""Effort. `GLANCE` tries a few slices and `ANY` every one, until some part is seen. `ALL` measures everything.

`VERDICT` is `ANY` for a caller that does not ask which part that is, or whether it is only a tie.
"""

_RANGES = 1
"""The array of `Workspace.sorting` that holds the stack of ranges still to be measured."""
_STRIDE = 1 << 29
"""The length of a slice's direction, which makes bearings true to about two billionths of a radian."""
_NARROWEST = 1e-8
"""A range of fewer radians than this is a tie, which is left to the exact trace."""
_MESH_SPACING = 0.009 * INCH
"""The gap between even slices at the far side of the body: close enough to find a slit of 0.01 in."""
_FINEST_SHARE = 1 / 400
"""A range is not halved once it is this share of the body's width."""
_ROUNDING = 1.001
"""A range that was divided to fit a limit may exceed it by this factor."""
_UNEVEN = 0.01
"""A range is halved while the share seen in its middle is this far from the mean of its ends."""
_BULGING = 4 * _UNEVEN
"""It is also halved while the silhouette's height in its middle is this share away from theirs."""
_HARD_WEIGHT = 0.3
"""How much the share behind hard cover counts towards unevenness, beside the share seen."""

_SIDES = (0, -1, 1)
_SIMPSON_WEIGHTS = (2 / 3, 1 / 6, 1 / 6)
_BEND_WEIGHTS = (1.0, -0.5, -0.5)
"""For a range's three slices: its middle, start and end. The bend is the middle less the mean of the ends."""

SeenPoint: TypeAlias = tuple[float, float, float]


class _RangeLimits(NamedTuple):
    """In radians. A range is divided unseen if it is wider than `widest`, and gets one slice if within `narrow`."""

    widest: float
    narrow: float
    divides_evenly: bool


class _WeightedSlice(NamedTuple):
    """A slice's shares, the radians that it stands for, and a point of the body that is seen in it."""

    shares: Shares
    weight: float
    point: SeenPoint


@inner
def silhouette(
    scene: Scene,
    work: Workspace,
    models: Models,
    eye: tuple[int, int, int],
    body: Ints,
    conditions: Conditions,
    effort: int,
) -> tuple[Shares, SeenPoint]:
    """The shares of a body's silhouette, as solid angles, and a point of it that is seen if any is.

    With less than `ALL` effort the shares only tell whether anything is seen.
    """
    view = _face_body(scene, work, eye, body)
    ranges = work.sorting[_RANGES]
    waiting, width = critical_ranges(scene, work.near, view, body, ranges)
    limits = _range_limits(scene, work, view, body, width, effort)
    severing = severing_of(scene, work, body, conditions.ceiling)

    total = NO_SHARES
    best = _WeightedSlice(NO_SHARES, 0.0, (0.0, 0.0, 0.0))
    while waiting:
        waiting -= 1
        start, end = ranges[waiting, START], ranges[waiting, END]
        span = end - start
        if span < _NARROWEST:
            continue
        if span > limits.widest * _ROUNDING:
            waiting = _push_divided(ranges, waiting, start, end, limits)
            continue

        is_narrow = span <= limits.narrow
        total_with_range = total
        unevenness = bulge = tallest = 0.0
        for sample in range(1 if is_narrow else 3):
            bearing = _sample_bearing(start, end, sample)
            shares, point = _slice_at(scene, work, models, view, bearing, body, conditions, severing)
            weight = span if is_narrow else span * _SIMPSON_WEIGHTS[sample]
            if shares.seen * weight > best.shares.seen * best.weight:
                if effort != ALL:
                    return shares, point
                best = _WeightedSlice(shares, weight, point)
            total_with_range = _add_shares(total_with_range, shares, weight)
            unevenness += _unevenness_from(shares, sample)
            bulge += _BEND_WEIGHTS[sample] * shares.whole
            tallest = max(tallest, shares.whole)

        is_rough = abs(unevenness) > _UNEVEN or abs(bulge) > _BULGING * tallest
        if is_rough and not is_narrow and effort != GLANCE:
            waiting = _push_divided(ranges, waiting, start, end, limits)
        else:
            total = total_with_range
    return _with_sliver(total, best), best.point


@inlined
def _face_body(scene: Scene, work: Workspace, eye: tuple[int, int, int], body: Ints) -> Outlook:
    """Turn towards a body, and gather the edges on the way to it in `work.near`."""
    x, y, z = eye
    body_x, body_y = body[bodies.X], body[bodies.Y]
    radius = bodies.outer_radius(body)
    gather(scene, work.near, work.stamps, float(x), float(y), float(body_x), float(body_y), radius)
    _drop_ignored_bodies(scene, work)

    distance = math.hypot(body_x - x, body_y - y)
    if distance == 0:
        return Outlook(x, y, z, 1.0, 0.0, radius)
    return Outlook(x, y, z, (body_x - x) / distance, (body_y - y) / distance, distance + radius)


@inlined
def _drop_ignored_bodies(scene: Scene, work: Workspace) -> None:
    """Where units block, the two ends' own bodies are in view, and a round one has dozens of corners."""
    kept = 0
    for slot in slots(work.near):
        region = scene.edges[work.near[slot], REGION]
        if work.modes[region] != IGNORED or scene.regions[region, ROLE] != BODY:
            kept += 1
            work.near[kept] = work.near[slot]
    work.near[COUNT] = kept


@inlined
def _range_limits(scene: Scene, work: Workspace, view: Outlook, body: Ints, width: float, effort: int) -> _RangeLimits:
    """How finely to slice a body that is `width` radians wide."""
    if bodies.has_mesh(body) or (len(scene.nodes) > 0 and _mesh_in_view(scene, work, view)):
        if effort == GLANCE:
            spacing = width / 16
        else:
            spacing = max(_MESH_SPACING / view.reach, width / MOST_SLICES)
            spacing = min(spacing, width / 128)
        return _RangeLimits(spacing, spacing * _ROUNDING, True)

    # The outline of a cylinder is curved, and so is that of a box seen from close by.
    is_curved = bodies.is_round(body) or width > 1
    widest = width / (8 if is_curved else 3)
    narrow = widest / 2 if effort == GLANCE else width * _FINEST_SHARE * _ROUNDING
    return _RangeLimits(widest, narrow, False)


@inner
def _mesh_in_view(scene: Scene, work: Workspace, view: Outlook) -> bool:
    """Whether the box round some mesh holds the eye, or has an edge in view."""
    containing_regions = work.containing_regions[0]
    locate(scene, view.x, view.y, 1, 0, LEFT_HAND, containing_regions)
    for slot in slots(containing_regions):
        if scene.regions[containing_regions[slot], ROLE] in (SHELL, BOUNDS):
            return True
    for slot in slots(work.near):
        region = scene.edges[work.near[slot], REGION]
        if scene.regions[region, ROLE] in (SHELL, BOUNDS):
            return True
    return False


@inlined
def _push_divided(ranges: Floats, waiting: int, start: float, end: float, limits: _RangeLimits) -> int:
    """Put a range back on the stack in two: its halves, or one even part and the rest. Returns the number waiting."""
    span = end - start
    if limits.divides_evenly:
        parts = math.ceil(span / limits.widest)
        divide = end - span / parts
    else:
        divide = start + span / 2
    ranges[waiting, START], ranges[waiting, END] = start, divide
    ranges[waiting + 1, START], ranges[waiting + 1, END] = divide, end
    return waiting + 2


@inlined
def _sample_bearing(start: float, end: float, sample: int) -> float:
    """The middle of a range, or just inside one end. The end itself may be a corner, where the share seen jumps."""
    span = end - start
    inset = max(span / 4096, _NARROWEST / 2)
    return (start + end) / 2 + _SIDES[sample] * (span / 2 - inset)


@inlined
def _slice_at(
    scene: Scene,
    work: Workspace,
    models: Models,
    view: Outlook,
    bearing: float,
    body: Ints,
    conditions: Conditions,
    severing: Severing,
) -> tuple[Shares, SeenPoint]:
    """The shares of the slice at a bearing, and the point seen in it, in the table's coordinates."""
    east, north = direction_at(view, bearing)
    ray = Line(view.x, view.y, view.z, round(east * _STRIDE), round(north * _STRIDE), 0)
    found = view_slice(scene, work, models, ray, body, conditions, severing)
    point = (view.x + found.distance * east, view.y + found.distance * north, view.z + found.height)
    return found.shares, point


@inlined
def _add_shares(total: Shares, shares: Shares, weight: float) -> Shares:
    return Shares(
        total.whole + weight * shares.whole,
        total.seen + weight * shares.seen,
        total.behind_hard + weight * shares.behind_hard,
        total.lower + weight * shares.lower,
        total.lower_seen + weight * shares.lower_seen,
    )


@inlined
def _unevenness_from(shares: Shares, sample: int) -> float:
    """One slice's term in how far the middle of a range differs from the mean of its ends."""
    if shares.whole == 0:
        return 0.0
    return _BEND_WEIGHTS[sample] * (shares.seen + _HARD_WEIGHT * shares.behind_hard) / shares.whole


@inlined
def _with_sliver(total: Shares, best: _WeightedSlice) -> Shares:
    """Keep a trace of a sliver that one slice saw, if it then slipped between the finer slices that replaced it."""
    if total.seen != 0:
        return total
    seen = best.shares.seen * best.weight * _FINEST_SHARE**2
    lower_seen = best.shares.lower_seen * best.weight * _FINEST_SHARE**2
    return Shares(total.whole, seen, total.behind_hard, total.lower, lower_seen)

"""How much of a body shows in one vertical slice through the eye.

The problem. In the slice, the terrain is a list of rectangles, facets and trapezoids, and the body is two rectangles or
the facets of its mesh. We want the angle of the body that is seen, and the angle that something hard hides.

                              .  +-----+
                  .    '   seen  |     |
        eye  o  -  -  -  +--+ -  | - - |      a cut at the wall's top corner
                  '    . |##| hidden   |
             ------------+--+----+-----+---
                         wall     body

The method is an angular sweep. A ray's fate can change only at a critical slope, such as that of a corner, so the
slice is cut at all of those. One ray then speaks for the whole fan between two neighbouring cuts.

The cost. P pieces give O(P) cuts, and each ray is tried against each piece, so a slice takes O(P²). P is small, since
the pieces out of view are dropped and the facets in front of the body are merged.

The guarantee. Slopes are not sampled, so a gap of any height is found, down to `THINNEST`. A thinner fan is a tie, and
counts for nothing here. Where a facet passes through the body there is no cut, so that fan is judged by its middle.
"""

import math
from typing import NamedTuple

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.exposure.facets import merge_near_facets, slope_spans
from crestline.geometry.exposure.party_walls import distance_to_party_wall
from crestline.geometry.exposure.rays import (
    AT_EYE,
    BEHIND_HARD,
    BURIED,
    DEEP_IN_ENCLOSURE,
    SEEN,
    THINNEST,
    Rectangle,
    follow,
    rectangle_of,
    through_boxes,
    through_mesh,
)
from crestline.geometry.exposure.severing import Severing, is_cut_off
from crestline.geometry.exposure.slopes import SLOPE, cut_at_part, cut_at_piece, cut_at_spans, start_cuts
from crestline.geometry.index.nearby import sort_pairs
from crestline.geometry.index.scene import LEFT_HAND, Scene
from crestline.geometry.index.workspace import Workspace
from crestline.geometry.primitives import bodies
from crestline.geometry.primitives.lattice import DOUBT, Floats, Ints
from crestline.geometry.primitives.lines import Line
from crestline.geometry.raycast.obscurants import Depths
from crestline.geometry.raycast.relief_sections import add_meshes, tidy_trapezoids
from crestline.geometry.raycast.sections import STUFF, add_piece, add_target_facets, section

_CUTS, _SPANS = 0, 2
"""The arrays of `Workspace.sorting` that a slice uses. The one between them holds the silhouette's bearings."""
_STEPS_THROUGH_BODY = 8
"""A ray that meets a part which is cut off is tried at this many more places, for one that is not."""


class Models(NamedTuple):
    """The meshes that bodies refer to."""

    triangles: Ints
    nodes: Ints


class Shares(NamedTuple):
    """Parts of a silhouette, as angles. `lower` is the part where the lower box is in front."""

    whole: float
    seen: float
    behind_hard: float
    lower: float
    lower_seen: float


NO_SHARES = Shares(0.0, 0.0, 0.0, 0.0, 0.0)


class Conditions(NamedTuple):
    """What the caller knows of the places where the eye and the body stand."""

    depths: Depths
    hard_enclosure: bool
    """Whether what an enclosure hides is behind hard cover."""
    are_neighbours: bool
    """Whether they are in different buildings, which are marked as such."""
    ceiling: int
    """See `Severing`."""


class SliceView(NamedTuple):
    """The shares of one slice, and the point of the body in the middle of the widest fan that is seen."""

    shares: Shares
    distance: float
    height: float


class _BodyInSlice(NamedTuple):
    """A body's two parts, the height of the deck between them, and the least and greatest slopes that meet it.

    With a mesh, `lower` bounds the whole body and `upper` is empty.
    """

    lower: Rectangle
    upper: Rectangle
    deck: float
    least: float
    most: float
    has_mesh: bool


class _Fan(NamedTuple):
    """The rays between two neighbouring cuts: the slope of the middle one, and the angle they cover.

    The angle is a difference of sines, so that multiplying it by a range of bearings gives a solid angle.
    """

    slope: float
    angle: float


@inlined
def view_slice(
    scene: Scene, work: Workspace, models: Models, ray: Line, body: Ints, conditions: Conditions, severing: Severing
) -> SliceView:
    """Measure the slice along a level ray from the eye. `work.near` must hold the edges that the ray can cross."""
    target = _cut_body(body, ray)
    if target.lower.near >= target.lower.far:
        return SliceView(NO_SHARES, 0.0, 0.0)
    pieces = work.pieces
    piece_count = _cut_terrain(scene, work, ray, target)

    cuts = work.sorting[_CUTS]
    cut_count = start_cuts(cuts, target.least, target.most)
    cut_count = cut_at_part(cuts, cut_count, target.lower, target.deck)
    cut_count = cut_at_part(cuts, cut_count, target.upper, target.deck)
    for piece in range(piece_count):
        cut_count = cut_at_piece(cuts, cut_count, pieces, piece, target.lower, target.upper, conditions.depths)
    if target.has_mesh:
        first_facet = piece_count
        piece_count = _add_own_facets(work, models, ray, body, target, piece_count)
        spans = work.sorting[_SPANS]
        span_count = slope_spans(pieces, first_facet, piece_count, spans)
        cut_count = cut_at_spans(cuts, cut_count, spans, span_count)
    sort_pairs(cuts, cut_count)

    return _sweep(scene, work, ray, body, target, cut_count, piece_count, conditions, severing)


@inlined
def _cut_body(body: Ints, ray: Line) -> _BodyInSlice:
    """The body as it lies in the slice. Its lower part is empty if the slice misses it."""
    stride = math.sqrt(float(ray.ux) ** 2 + float(ray.uy) ** 2)
    east, north = ray.ux / stride, ray.uy / stride
    x, y = float(ray.x - body[bodies.X]), float(ray.y - body[bodies.Y])
    base = float(body[bodies.Z] - ray.z)
    deck = base + body[bodies.LOWER_HEIGHT]
    top = base + body[bodies.HEIGHT]
    has_mesh = bodies.has_mesh(body)

    plan = bodies.chord(body, bodies.LOWER, x, y, east, north)
    lower = Rectangle(max(plan.enter, AT_EYE), plan.leave, base, top if has_mesh else deck)
    upper = Rectangle(lower.near, 0.0, deck, top)
    if lower.near >= lower.far:
        return _BodyInSlice(lower, upper, deck, 0.0, 0.0, has_mesh)

    least = min(lower.low / lower.near, lower.low / lower.far)
    most = _greatest_slope(lower)
    if bodies.has_upper(body) and not has_mesh:
        plan = bodies.chord(body, bodies.UPPER, x, y, east, north)
        upper = Rectangle(max(plan.enter, lower.near), min(plan.leave, lower.far), deck, top)
        if upper.near < upper.far:
            most = max(most, _greatest_slope(upper))
    return _BodyInSlice(lower, upper, deck, least, most, has_mesh)


@inlined
def _greatest_slope(part: Rectangle) -> float:
    return max(part.high / part.near, part.high / part.far)


@inlined
def _cut_terrain(scene: Scene, work: Workspace, ray: Line, target: _BodyInSlice) -> int:
    """Fill `work.pieces` with what could hide the body. Returns their number.

    A slice that runs exactly along an edge is taken just to the left of it.
    """
    length = target.lower.far
    count = section(scene, work, ray, length, LEFT_HAND, DOUBT)
    count = _keep_in_view(work.pieces, count, target.least, target.most)
    if len(scene.nodes):
        first_cut = count
        count = add_meshes(scene, work, ray, length, target.least, count)
        count = tidy_trapezoids(work.pieces, first_cut, count, target.lower.near - DOUBT, AT_EYE)
        count = merge_near_facets(work.pieces, count, target.lower.near, work.sorting[_SPANS])
    return count


@inner
def _keep_in_view(pieces: Floats, count: int, least: float, most: float) -> int:
    """Drop the rectangles that are wholly below or above the rays to the body. Returns the new count."""
    kept = 0
    for piece in range(count):
        box = rectangle_of(pieces, piece)
        lowest_ray = min(least * box.near, least * box.far)
        highest_ray = max(most * box.near, most * box.far)
        if box.high > lowest_ray + DOUBT and box.low < highest_ray:
            kept = add_piece(pieces, kept, box.near, box.far, box.low, box.high, int(pieces[piece, STUFF]))
    return kept


@inlined
def _add_own_facets(work: Workspace, models: Models, ray: Line, body: Ints, target: _BodyInSlice, count: int) -> int:
    """Add the facets of the body's mesh to the pieces. Returns the new count."""
    triangles = models.triangles[body[bodies.FIRST_TRIANGLE] : body[bodies.END_TRIANGLE]]
    nodes = models.nodes[body[bodies.FIRST_NODE] : body[bodies.END_NODE]]
    # The mesh is stored about the centre of its base, so the ray is moved to it.
    own_ray = Line(ray.x - body[bodies.X], ray.y - body[bodies.Y], ray.z - body[bodies.Z], ray.ux, ray.uy, 0)
    length = target.lower.far + 1
    return add_target_facets(triangles, nodes, work, own_ray, length, (target.least, target.most), count)


@inlined
def _sweep(
    scene: Scene,
    work: Workspace,
    ray: Line,
    body: Ints,
    target: _BodyInSlice,
    cut_count: int,
    piece_count: int,
    conditions: Conditions,
    severing: Severing,
) -> SliceView:
    """Follow one ray through each fan between the sorted cuts, and add the fan's angle to the shares of its fate."""
    cuts, pieces = work.sorting[_CUTS], work.pieces
    whole = seen = behind_hard = lower = lower_seen = 0.0
    widest_seen = seen_distance = seen_height = 0.0
    for cut in range(1, cut_count):
        below = cuts[cut - 1, SLOPE]
        above = cuts[cut, SLOPE]
        if above - below <= THINNEST * (1 + abs(above)):
            continue
        fan = _fan_between(below, above)
        if target.has_mesh:
            in_body = through_mesh(pieces, piece_count, fan.slope)
        else:
            in_body = through_boxes(target.lower, target.upper, fan.slope)
        if severing.is_possible and in_body.enter <= in_body.leave:
            in_body = _past_severed_part(scene, work, ray, body, severing.ceiling, fan.slope, in_body)
        if in_body.enter > in_body.leave:
            continue
        fate = follow(pieces, piece_count, fan.slope, in_body.enter, in_body.leave, conditions.depths)
        if fate == BURIED:
            continue
        if (
            conditions.are_neighbours
            and distance_to_party_wall(pieces, piece_count, fan.slope, in_body.enter) < math.inf
        ):
            fate = BEHIND_HARD

        height = fan.slope * in_body.enter
        meets_lower = height <= target.deck + DOUBT
        whole += fan.angle
        if meets_lower:
            lower += fan.angle
        if fate == BEHIND_HARD or (fate == DEEP_IN_ENCLOSURE and conditions.hard_enclosure):
            behind_hard += fan.angle
        if fate == SEEN:
            seen += fan.angle
            if meets_lower:
                lower_seen += fan.angle
            if fan.angle > widest_seen:
                widest_seen = fan.angle
                seen_distance, seen_height = in_body.enter, height
    return SliceView(Shares(whole, seen, behind_hard, lower, lower_seen), seen_distance, seen_height)


@inner
def _past_severed_part(
    scene: Scene, work: Workspace, ray: Line, body: Ints, ceiling: int, slope: float, in_body: bodies.Chord
) -> bodies.Chord:
    """A ray's way through the body, from the first place that is not cut off. It is a miss if there is none."""
    stride = math.hypot(ray.ux, ray.uy)
    step = (in_body.leave - in_body.enter) / _STEPS_THROUGH_BODY
    for number in range(_STEPS_THROUGH_BODY + 1):
        distance = min(in_body.enter + number * step, in_body.leave)
        point = ray.x + distance * ray.ux / stride, ray.y + distance * ray.uy / stride, ray.z + distance * slope
        if not is_cut_off(scene, work, body, ceiling, point):
            return bodies.Chord(distance, in_body.leave)
    return bodies.Chord(math.inf, in_body.leave)


@inlined
def _fan_between(below: float, above: float) -> _Fan:
    cosine_below = 1 / math.sqrt(1 + below * below)
    cosine_above = 1 / math.sqrt(1 + above * above)
    sine_below = below * cosine_below
    sine_above = above * cosine_above
    # This ray halves the angle. The mean of the slopes would be almost upright whenever one of them is.
    slope = (sine_below + sine_above) / (cosine_below + cosine_above)
    if slope == 0:  # Heights are divided by the slope.
        slope = THINNEST / 4
    return _Fan(slope, max(sine_above - sine_below, 0.0))

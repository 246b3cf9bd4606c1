"""How much of a body shows in one vertical slice through the eye.

The slice is cut at every slope where something could change, and one ray is followed through each part.
"""

import math
from typing import NamedTuple

from crestline.geometry.backend.compiling import inner
from crestline.geometry.index.nearby import sort_pairs
from crestline.geometry.index.scene import Scene
from crestline.geometry.index.workspace import Workspace
from crestline.geometry.primitives import bodies
from crestline.geometry.primitives.lattice import DOUBT, Floats, Ints
from crestline.geometry.raycast.exact_trace import Depths
from crestline.geometry.raycast.sections import (
    FACET,
    FAR,
    FOLIAGE,
    HARD,
    HIGH,
    LOW,
    NEAR,
    SHELTER,
    SOFT_SOLID,
    STUFF,
    TARGET_FACET,
    add_facets,
    add_piece,
    section,
)
from crestline.geometry.raycast.touching import Line

_THINNEST = 1e-10
"""A range of slopes narrower than this is a tie, which is left to the exact kernel."""
AT_EYE = 1e-6
"""Stands in for a distance of nothing."""
_PAST_DEPTH = 1e-5
"""Steps. Beside a stretch of just the depth allowed, lengths grow so slowly that `DOUBT` would let a wide fan by."""

SEEN, BEHIND_HARD, BEHIND_SOFT, DEEP_IN_ENCLOSURE, BURIED = range(5)
Rectangle = tuple[float, float, float, float]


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


@inner
def slice_shares(
    scene: Scene, work: Workspace, models: Models, ray: Line, body: Ints, depths: Depths, hard_enclosure: bool
) -> tuple[Shares, float, float]:
    """The shares in the slice along a ray from the eye; and the distance and height of a point that is seen."""
    stride = math.sqrt(float(ray.ux) ** 2 + float(ray.uy) ** 2)
    x, y, east, north = float(ray.x - body[bodies.X]), float(ray.y - body[bodies.Y]), ray.ux / stride, ray.uy / stride
    base = float(body[bodies.Z] - ray.z)
    deck, top = base + body[bodies.LOWER_HEIGHT], base + body[bodies.HEIGHT]
    near, far = bodies.chord(body, bodies.LOWER, x, y, east, north)
    near = max(near, AT_EYE)
    if near >= far:
        return Shares(0.0, 0.0, 0.0, 0.0, 0.0), 0.0, 0.0
    meshed = bodies.has_mesh(body)
    lower, upper = (near, far, base, top if meshed else deck), (near, 0.0, deck, top)
    least, most = _slopes(lower)
    if bodies.has_upper(body) and not meshed:
        upper_near, upper_far = bodies.chord(body, bodies.UPPER, x, y, east, north)
        upper = (max(upper_near, near), min(upper_far, far), deck, top)
        most = max(most, _slopes(upper)[1]) if upper[0] < upper[1] else most

    pieces, cuts = work.pieces, work.sorting[0]
    count = _keep_in_view(pieces, section(scene, work, ray, far, 1, DOUBT), least, most)
    if len(scene.nodes):
        count = add_facets(scene.triangles, scene.nodes, work, ray, far, (least, most), count, FACET)
        count = _merge_facets(pieces, count, near, work.sorting[2])
    cuts[0, 0], cuts[1, 0] = least, most
    cut = 2
    for part in (lower, upper):
        for height in (part[2], deck, part[3]):
            cut = _add_cut(cuts, _add_cut(cuts, cut, height / part[0]), height / part[1])
    for piece in range(count):
        cut = _add_piece_cuts(cuts, cut, pieces, piece, lower, upper, depths)
    if meshed:
        own = Line(int(x), int(y), -int(base), ray.ux, ray.uy, 0)
        triangles = models.triangles[body[bodies.FIRST_TRIANGLE] : body[bodies.END_TRIANGLE]]
        nodes = models.nodes[body[bodies.FIRST_NODE] : body[bodies.END_NODE]]
        first, count = count, add_facets(triangles, nodes, work, own, far + 1, (least, most), count, TARGET_FACET)
        for span in range(_slope_spans(pieces, first, count, work.sorting[2])):
            cut = _add_cut(cuts, _add_cut(cuts, cut, work.sorting[2, span, 0]), work.sorting[2, span, 1])
    sort_pairs(cuts, cut)

    whole = seen = behind_hard = in_lower = lower_seen = widest = distance = height = 0.0
    for number in range(1, cut):
        below, above = cuts[number - 1, 0], cuts[number, 0]
        if above - below <= _THINNEST * (1 + abs(above)):
            continue
        # The ray that halves the angle. A mean of slopes would be all but upright when one of them is.
        run_below, run_above = 1 / math.sqrt(1 + below * below), 1 / math.sqrt(1 + above * above)
        slope = (below * run_below + above * run_above) / (run_below + run_above) or _THINNEST / 4
        enter, leave = _meet_mesh(pieces, count, slope) if meshed else _meet_boxes(lower, upper, slope)
        fate = follow(pieces, count, slope, enter, leave, depths) if enter <= leave else BURIED
        if fate == BURIED:
            continue
        angle = max(above * run_above - below * run_below, 0.0)
        is_lower = slope * enter <= deck + DOUBT
        whole += angle
        in_lower += angle * is_lower
        behind_hard += angle * (fate == BEHIND_HARD or (fate == DEEP_IN_ENCLOSURE and hard_enclosure))
        if fate == SEEN:
            seen += angle
            lower_seen += angle * is_lower
            if angle > widest:
                widest, distance, height = angle, enter, slope * enter
    return Shares(whole, seen, behind_hard, in_lower, lower_seen), distance, height


@inner
def _slopes(box: Rectangle) -> tuple[float, float]:
    near = max(box[0], AT_EYE)
    return min(box[2] / near, box[2] / box[1]), max(box[3] / near, box[3] / box[1])


@inner
def _rectangle(pieces: Floats, piece: int) -> Rectangle:
    return pieces[piece, NEAR], pieces[piece, FAR], pieces[piece, LOW], pieces[piece, HIGH]


@inner
def _keep_in_view(pieces: Floats, count: int, least: float, most: float) -> int:
    kept = 0
    for piece in range(count):
        near, far, low, high = _rectangle(pieces, piece)
        if high > min(least * near, least * far) + DOUBT and low < max(most * near, most * far):
            kept = add_piece(pieces, kept, near, far, low, high, int(pieces[piece, STUFF]))
    return kept


@inner
def _add_cut(cuts: Floats, count: int, slope: float) -> int:
    if cuts[0, 0] < slope < cuts[1, 0] and count < len(cuts):
        cuts[count, 0] = slope
        return count + 1
    return count


@inner
def _add_piece_cuts(
    cuts: Floats, count: int, pieces: Floats, piece: int, lower: Rectangle, upper: Rectangle, depths: Depths
) -> int:
    """A piece's corners; where it crosses the body's outline; and, for an obscurant or enclosure, where its depth
    runs out."""
    near, far, low, high = _rectangle(pieces, piece)
    stuff = pieces[piece, STUFF]
    count = _add_cut(cuts, _add_cut(cuts, count, low / near), high / far)
    if stuff == FACET:
        return count
    count = _add_cut(cuts, _add_cut(cuts, count, high / near), low / far)
    depth = depths[0] if stuff == FOLIAGE else depths[1] if stuff == SHELTER else 0
    if depth > 0:
        count = _add_cut(cuts, count, high / depth)
    for part in (lower, upper):
        if far + depth >= part[0] and part[0] < part[1]:
            for end in (part[0], part[1]):
                count = _add_cut(cuts, _add_cut(cuts, count, high / end), low / end)
                if depth > 0:
                    count = _add_cut(cuts, count, high / (end - depth))
            for level in (part[2], part[3]):
                count = _add_cut(cuts, _add_cut(cuts, count, level / near), level / far)
                if depth > 0:
                    count = _add_cut(cuts, _add_cut(cuts, count, level / (near + depth)), (level - high) / depth)
    return count


@inner
def _slope_spans(pieces: Floats, first: int, end: int, spans: Floats) -> int:
    """Fill `spans` with the separate ranges of slope that some facets cover. Returns their number."""
    for piece in range(first, end):
        one, other = pieces[piece, LOW] / max(pieces[piece, NEAR], AT_EYE), pieces[piece, HIGH] / pieces[piece, FAR]
        spans[piece - first, 0], spans[piece - first, 1] = min(one, other), max(one, other)
    sort_pairs(spans, end - first)
    count = 0
    for span in range(end - first):
        if count and spans[span, 0] <= spans[count - 1, 1] + _THINNEST:
            spans[count - 1, 1] = max(spans[count - 1, 1], spans[span, 1])
        else:
            spans[count, 0], spans[count, 1] = spans[span, 0], spans[span, 1]
            count += 1
    return count


@inner
def _merge_facets(pieces: Floats, count: int, before: float, spans: Floats) -> int:
    """Replace the facets wholly nearer than the body by a few that hide the same slopes."""
    kept = 0
    for piece in range(count):
        if pieces[piece, STUFF] != FACET or pieces[piece, FAR] >= before - DOUBT:
            for field in range(5):
                pieces[kept, field], pieces[piece, field] = pieces[piece, field], pieces[kept, field]
            kept += 1
    for span in range(_slope_spans(pieces, kept, count, spans)):
        kept = add_piece(
            pieces, kept, before / 2, before / 2, spans[span, 0] * before / 2, spans[span, 1] * before / 2, FACET
        )
    return kept


@inner
def _through(box: Rectangle, slope: float) -> tuple[float, float]:
    """The distances at which a ray enters and leaves a rectangle. Backwards if it misses."""
    one, other = box[2] / slope, box[3] / slope
    return max(box[0], min(one, other)), min(box[1], max(one, other))


@inner
def _meet_boxes(lower: Rectangle, upper: Rectangle, slope: float) -> tuple[float, float]:
    first, second = _through(lower, slope), _through(upper, slope)
    if second[0] > second[1]:
        return first
    return second if first[0] > first[1] else (min(first[0], second[0]), max(first[1], second[1]))


@inner
def _meet_facet(pieces: Floats, piece: int, slope: float) -> float:
    near, far, low, high = _rectangle(pieces, piece)
    first, last = low - slope * near, high - slope * far
    return near + (far - near) * first / (first - last) if (first > 0) != (last > 0) else math.inf


@inner
def _meet_mesh(pieces: Floats, count: int, slope: float) -> tuple[float, float]:
    enter, leave = math.inf, 0.0
    for piece in range(count):
        distance = _meet_facet(pieces, piece, slope) if pieces[piece, STUFF] == TARGET_FACET else math.inf
        if distance < math.inf:
            enter, leave = min(enter, distance), max(leave, distance)
    return enter, leave


@inner
def follow(pieces: Floats, count: int, slope: float, enter: float, leave: float, depths: Depths) -> int:
    """The fate of a ray that is in the body from `enter` to `leave`. What is inside a solid is no part of it."""
    hard = soft = False
    clear_from, doubt = enter, DOUBT / (1 + abs(slope))
    for piece in range(count):
        if pieces[piece, STUFF] == FACET:
            hard = hard or _meet_facet(pieces, piece, slope) < enter - doubt
        elif pieces[piece, STUFF] <= SOFT_SOLID:
            start, end = _through(_rectangle(pieces, piece), slope)
            if start < end and start <= clear_from + doubt and start < leave - doubt:
                clear_from = max(clear_from, end)
                hard, soft = hard or pieces[piece, STUFF] == HARD, True
    if clear_from > enter and clear_from >= leave - doubt:
        return BURIED
    if hard:
        return BEHIND_HARD
    if depths[1] >= 0 and _too_deep(pieces, count, slope, enter, SHELTER, depths[1], doubt):
        return DEEP_IN_ENCLOSURE
    return BEHIND_SOFT if soft or _too_deep(pieces, count, slope, enter, FOLIAGE, depths[0], doubt) else SEEN


@inner
def _too_deep(pieces: Floats, count: int, slope: float, enter: float, stuff: int, depth: int, doubt: float) -> bool:
    """Whether a stretch of one stuff, before the body, touches neither end or is longer than `depth`."""
    began = ended = -1.0
    for piece in range(count):
        if pieces[piece, STUFF] == stuff:
            start, end = _through(_rectangle(pieces, piece), slope)
            if start < min(end, enter - doubt):
                if start > ended + doubt:
                    if began > doubt:
                        return True
                    began = start
                ended = min(end, enter)
                if ended - began > depth + _PAST_DEPTH:
                    return True
    return began > doubt and ended < enter - doubt

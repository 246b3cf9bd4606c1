"""A horizon map: bounds on the horizon round one eye, on a polar grid of bearings and distances.

The horizon at a place is the steepest slope to anything on the way there. Slopes are per step of distance.

- A line that is under the *lower* bound is blocked before it gets there, wherever it ends.
- A line that is over the *upper* bound meets nothing that could block it, if it ends there and is not in a solid.

Each bound holds for every ray of its bin and every distance in its ring. So a few look-ups tell how much of a whole
body can show, where a viewshed tells of one line to each cell.

For n faces and b bins, a map costs a step for each ring in each of about n + b wedges.
"""

import math
from typing import NamedTuple

import numpy as np

from crestline.geometry.backend.compiling import inlined, inner, kernel
from crestline.geometry.index.faces import Faces
from crestline.geometry.index.scene import Scene
from crestline.geometry.primitives.lattice import Floats
from crestline.geometry.viewshed.kinetic import SAME_RAY, secant, value_at
from crestline.geometry.viewshed.obscurant_shadows import ObscurantLayer, first_span_of_thicket, holds, top_of
from crestline.geometry.viewshed.quarters import Quarter, compass
from crestline.geometry.viewshed.records import Records
from crestline.geometry.viewshed.rotational_sweep import SweepState, enter_wedge, near_face, span_count
from crestline.geometry.viewshed.spans import Interval, Viewpoint, slopes_to

_FEWEST_BINS, _MOST_BINS = 256, 8192
_MOST_RINGS = 512
_BINS_TO_A_RING = 2
"""A ring is as wide as this many of the outermost bins."""
_ROUNDING = 1e-7
"""The share by which bounds on an inverse distance are widened."""
_SAME_BEARING = 1e-8
_FAR_AWAY = 1e-18


class HorizonMap(NamedTuple):
    """One bound, indexed [bin, ring]. Bins run clockwise from the south, so that a quarter holds a whole number."""

    slopes: Floats
    ring_width: float
    is_upper: bool


class _Piece(NamedTuple):
    """The rays of one wedge that are in one bin, and the depth that each of the two sides covers in a step."""

    first: float
    last: float
    first_cosine: float
    last_cosine: float
    bulge: float
    """A face is nearer in the middle of the piece than at both its sides by this factor at most."""


def blank_map(reach: float, detail: float, *, is_upper: bool) -> HorizonMap:
    """A map out to `reach`, whose outermost bins are about `detail` across, unless that would take too many."""
    bins = min(max(8 * math.ceil(math.tau * reach / detail / 8), _FEWEST_BINS), _MOST_BINS)
    rings = min(math.ceil(reach / detail / _BINS_TO_A_RING), _MOST_RINGS) + 1
    slopes = np.full((bins, rings), -math.inf if is_upper else math.inf)
    return HorizonMap(slopes, reach / (rings - 1), is_upper)


@inlined
def bin_width(horizons: HorizonMap) -> float:
    """In radians."""
    return 2 * math.pi / len(horizons.slopes)


@inlined
def bin_place(horizons: HorizonMap, east: float, north: float) -> float:
    """A direction's bearing, counted in bins."""
    return (math.atan2(east, north) + math.pi) / bin_width(horizons)


@inlined
def ring_at(horizons: HorizonMap, distance: float) -> int:
    return int(min(distance / horizons.ring_width, horizons.slopes.shape[1] - 1))


@inlined
def horizon_at(horizons: HorizonMap, bin_number: int, ring: int) -> float:
    """Bins are counted round and round, for one turn either way."""
    count = len(horizons.slopes)
    return float(horizons.slopes[bin_number - count if bin_number >= count else bin_number, ring])


def open_slits(lower: HorizonMap, faces: Faces, x: int, y: int) -> None:
    """Give up the lower bound where two corners are on one ray, since a lone line may pass between them."""
    corners = faces.ends.reshape(-1, 2) - (x, y)
    bearings = np.arctan2(*corners.T) + math.pi
    order = np.argsort(bearings)
    bearings = bearings[order]
    distances = np.hypot(*corners[order].T)
    is_slit = (np.diff(bearings) < _SAME_BEARING) & (abs(np.diff(distances)) > 1)
    for side in (-_SAME_BEARING, _SAME_BEARING):
        bins = np.floor((bearings[1:][is_slit] + side) / bin_width(lower)).astype(np.int64)
        lower.slopes[bins % len(lower.slopes)] = -math.inf


@kernel
def map_quarter(scene: Scene, state: SweepState, view: Viewpoint, quarter: Quarter, horizons: HorizonMap) -> None:
    """Fill in the bins of one quarter."""
    bins = len(horizons.slopes) // 4
    rises = np.full(horizons.slopes.shape[1], -math.inf)
    ray = corner = -1.0
    for number in range(bins):
        bin_end = 1.0 if number == bins - 1 else math.tan((number + 1) * bin_width(horizons) - math.pi / 4)
        east, north = compass(quarter, (ray + bin_end) / 2, 1.0)
        rings = horizons.slopes[int(bin_place(horizons, east, north))]
        while ray + SAME_RAY < bin_end:
            if ray + SAME_RAY >= corner:
                corner = enter_wedge(scene, quarter, state, ray)
            stop = min(corner, bin_end)
            piece = _Piece(ray, stop, 1 / secant(ray), 1 / secant(stop), 1 + (stop - ray) ** 2)
            if horizons.is_upper:
                _raise_upper_bound(state, view, piece, horizons, rings)
            else:
                _drop_lower_bound(state, view, piece, horizons, rings, rises)
            ray = stop


@inlined
def _inverse_distance(spans: Records, span: int, piece: _Piece) -> Interval:
    """Of the face at which a span starts."""
    face = near_face(spans, span)
    rounding = _ROUNDING * (abs(face.ahead) + abs(face.growth))
    at_first = value_at(face, piece.first) * piece.first_cosine
    at_last = value_at(face, piece.last) * piece.last_cosine
    least = min(at_first, at_last) - rounding
    most = max(at_first, at_last) * piece.bulge + rounding
    return Interval(max(least, _FAR_AWAY), max(most, _FAR_AWAY))


@inner
def _raise_upper_bound(state: SweepState, view: Viewpoint, piece: _Piece, horizons: HorizonMap, rings: Floats) -> None:
    """Whatever is not solid counts in full from its near face on, as if it were solid from the table up."""
    spans = state.spans
    obscurants_seen_out_of = _spans_seen_out_of(
        ObscurantLayer(spans, False, float(view.depths.obscurant), view.eye), piece
    )
    enclosures_seen_out_of = _spans_seen_out_of(
        ObscurantLayer(spans, True, float(view.depths.enclosure), view.eye), piece
    )
    horizon = -math.inf
    ring = 0
    far = _inverse_distance(spans, 0, piece)
    for number in range(span_count(state)):
        span = spans[number]
        near = far
        far = _inverse_distance(spans, number + 1, piece)
        horizon = max(horizon, slopes_to(span.solid - view.eye, near).most)
        top = span.floats_to
        if number >= obscurants_seen_out_of:
            top = max(top, span.obscurant)
        if number >= enclosures_seen_out_of:
            top = max(top, span.enclosure)
        if top > span.solid:
            horizon = max(horizon, slopes_to(top - view.eye, near).most, slopes_to(top - view.eye, far).most)
        is_last = number == span_count(state) - 1
        end_ring = len(rings) if is_last else max(ring_at(horizons, 1 / far.most), ring)
        reached = rings[ring:end_ring]
        for place in range(len(reached)):
            reached[place] = max(reached[place], horizon)
        ring = end_ring
        horizon = max(horizon, slopes_to(span.solid - view.eye, far).most)


@inlined
def _spans_seen_out_of(layer: ObscurantLayer, piece: _Piece) -> int:
    """How many spans the thicket round the eye has, if it is level and ends within the depth allowed. Otherwise 0."""
    if not holds(layer, 0) or top_of(layer, 0) <= layer.eye:
        return 0
    count = 1
    while _inverse_distance(layer.spans, count, piece).least * layer.depth_allowed > 1:
        if not holds(layer, count):
            return count
        if top_of(layer, count) != top_of(layer, 0):
            return 0
        count += 1
    return 0


@inner
def _drop_lower_bound(
    state: SweepState, view: Viewpoint, piece: _Piece, horizons: HorizonMap, rings: Floats, rises: Floats
) -> None:
    """Only solids and obscurants count. `rises` is scratch, for the slopes that are first blocked in each ring."""
    spans = state.spans
    obscurants = ObscurantLayer(spans, False, float(view.depths.obscurant), view.eye)
    for number in range(1, span_count(state)):
        face = _inverse_distance(spans, number, piece)
        solid = max(spans[number - 1].solid, spans[number].solid)
        _block_beyond(horizons, rises, 1 / face.least, slopes_to(solid - view.eye, face).least)
        if holds(obscurants, number - 1) and not holds(obscurants, number):
            _block_by_thicket(obscurants, number - 1, piece, horizons, rises)

    horizon = -math.inf
    for ring in range(len(rings)):
        if rises[ring] > -math.inf:
            horizon = max(horizon, rises[ring])
            rises[ring] = -math.inf
        rings[ring] = min(rings[ring], horizon)


@inlined
def _block_beyond(horizons: HorizonMap, rises: Floats, distance: float, slope: float) -> None:
    ring = ring_at(horizons, distance) + 1
    if ring < len(rises):
        rises[ring] = max(rises[ring], slope)


@inner
def _block_by_thicket(layer: ObscurantLayer, last: int, piece: _Piece, horizons: HorizonMap, rises: Floats) -> None:
    """A point in a thicket blocks the lines that go on past the thicket, or for more than the depth allowed."""
    first = first_span_of_thicket(layer, last)
    allowed = layer.depth_allowed + 1
    thicket_end = 1 / _inverse_distance(layer.spans, last + 1, piece).least
    for span in range(first, last + 1):
        near = _inverse_distance(layer.spans, span, piece)
        far = _inverse_distance(layer.spans, span + 1, piece)
        if first == 0:  # Round the eye, only the part beyond the depth allowed blocks.
            if far.most * allowed >= 1:
                continue
            near = Interval(min(near.least, 1 / allowed), min(near.most, 1 / allowed))
        rise = top_of(layer, span) - layer.eye
        for corner in (near, far):
            _block_beyond(horizons, rises, min(1 / corner.least + allowed, thicket_end), slopes_to(rise, corner).least)

        # From above, each point of the top hides more than the last. Only those near the far side matter outside.
        inside = max(1 / near.least, 1 / far.most - 2 * allowed)
        while rise < 0 and inside * far.most < 1:
            _block_beyond(horizons, rises, inside + allowed, rise / inside)
            inside += horizons.ring_width

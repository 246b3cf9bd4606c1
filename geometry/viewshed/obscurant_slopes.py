"""The least slope at which one line obeys the rule of `raycast.obscurants` in the thickets round its two ends.

Thickets and their corners are those of `obscurant_shadows`. A point of the line that is inside a thicket blocks it
unless it belongs to the stretch at one end. It belongs to the eye's if no corner before it is outside, and it is within
the depth allowed of the eye; and likewise for the post's. Raising the line never brings a corner back inside, so a
point that blocks goes on blocking until the line is over it. The line is raised to that slope, and looked at again.
"""

import math
from typing import NamedTuple

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.viewshed.kinetic import secant, value_at
from crestline.geometry.viewshed.obscurant_shadows import ObscurantLayer, first_span_of_thicket, holds, top_of
from crestline.geometry.viewshed.records import Records
from crestline.geometry.viewshed.rotational_sweep import near_face
from crestline.geometry.viewshed.spans import Viewpoint

_LEAST_DEPTH = 1e-9


class CellRay(NamedTuple):
    """The ray to a cell, the cell's inverse depth, and the span that it is in."""

    tan_azimuth: float
    inverse_depth: float
    span: int


@inner
def over_end_thickets(spans: Records, view: Viewpoint, cell: CellRay, slope: float) -> float:
    """The least slope, from `slope` up, that neither the obscurants nor the enclosures at a line's ends block."""
    obscurants = ObscurantLayer(spans, False, float(view.depths.obscurant), view.eye)
    enclosures = ObscurantLayer(spans, True, float(view.depths.enclosure), view.eye)
    while True:
        raised = _raised_in_layer(enclosures, cell, _raised_in_layer(obscurants, cell, slope))
        if raised == slope:
            return slope
        slope = raised


@inlined
def _raised_in_layer(layer: ObscurantLayer, cell: CellRay, slope: float) -> float:
    last_round_eye = -1
    while last_round_eye < cell.span and holds(layer, last_round_eye + 1):
        last_round_eye += 1
    if last_round_eye >= 0:
        slope = _raised_in_thicket(layer, 0, last_round_eye, cell, slope)
    if last_round_eye < cell.span and holds(layer, cell.span):
        slope = _raised_in_thicket(layer, first_span_of_thicket(layer, cell.span), cell.span, cell, slope)
    return slope


@inlined
def _inverse_depth_of(layer: ObscurantLayer, cell: CellRay, corner: int) -> float:
    """Corner 2n is the near one of span n. The cell takes the place of the far corner of its span."""
    return max(value_at(near_face(layer.spans, (corner + 1) >> 1), cell.tan_azimuth), cell.inverse_depth)


@inner
def _raised_in_thicket(layer: ObscurantLayer, first: int, last: int, cell: CellRay, slope: float) -> float:
    """A slope raised over every point that now blocks it, in the spans from `first` to `last`."""
    end_corner = 2 * last + 2
    first_outside = end_corner if first == 0 else -1
    last_outside = -1 if last == cell.span else end_corner
    lowest = math.inf
    for corner in range(2 * first, end_corner):
        to_corner = (top_of(layer, corner >> 1) - layer.eye) * _inverse_depth_of(layer, cell, corner)
        lowest = min(lowest, to_corner)
        if to_corner <= slope + cell.inverse_depth:  # The answer will be rounded up, by a step at most.
            first_outside = min(first_outside, corner)
            last_outside = max(last_outside, corner)

    allowed = max(layer.depth_allowed / secant(cell.tan_azimuth), _LEAST_DEPTH)
    beyond_allowed = 1 / cell.inverse_depth - allowed
    is_one_stretch = first_outside == end_corner and last_outside == -1
    if is_one_stretch:
        return lowest if beyond_allowed > 0 else slope

    for span in range(first, last + 1):
        near = _inverse_depth_of(layer, cell, 2 * span)
        far = _inverse_depth_of(layer, cell, 2 * span + 1)
        if 2 * span < first_outside:
            near = min(near, 1 / allowed)
        if 2 * span + 1 > last_outside:
            far = max(far, 1 / max(beyond_allowed, _LEAST_DEPTH))
        if far < near:
            rise = top_of(layer, span) - layer.eye
            slope = max(slope, rise * near, rise * far)
    return slope

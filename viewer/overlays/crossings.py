"""The marks of what a line crosses."""

from itertools import pairwise

import numpy as np

from crestline.rules.core.results import asked_of
from crestline.rules.sight.crossings import Crossings
from crestline.viewer.overlays.marks import Mark, Pin, Polyline, marks

_MOST_NAMED = 8


@marks.register
def _crossings(result: Crossings) -> list[Mark]:
    """The line is red where it is inside something, and a pin names each place where it goes in."""
    start, end = (np.array(asked_of(result).arguments[role], float) for role in ("start", "end"))

    def at(distance: float) -> list[float]:
        point: list[float] = (start + (end - start) * distance / result.range).tolist()
        return point

    pins = [Pin(start.tolist(), "shade", "Start"), Pin(end.tolist(), "shade", "End")]
    if not result.range:
        return [Polyline((start.tolist(), end.tolist()), "info"), *pins]
    inside = [crossing for crossing in result.crossings if crossing.through]
    stops = sorted({0.0, result.range, *(stop for each in inside for stop in (each.enter, each.leave))})
    stretches = [
        Polyline((at(near), at(far)), "blocked" if any(c.enter <= near < c.leave for c in inside) else "info")
        for near, far in pairwise(stops)
    ]
    return [*stretches, *pins, *(Pin(at(each.enter), "blocked", each.name) for each in inside[:_MOST_NAMED])]

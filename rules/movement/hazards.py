"""What the dice may do on the way: a bridge that is too weak, and a river's current."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import Shape
from crestline.rules.movement.result import XY, BridgeCrossing, Drift
from crestline.rules.movement.settings import Overweight
from crestline.rules.movement.timeline import Timeline
from crestline.terrain_models.table.features import Bridge, Feature

_CROSSES = ("no-harm", "strained", "crosses-late")


def bridge_crossings(timeline: Timeline) -> Iterator[BridgeCrossing]:
    traveller = timeline.traveller
    for bridge, steps in timeline.runs():
        if isinstance(bridge, Bridge):
            excess, table = traveller.mover.too_heavy_by(bridge), traveller.rules.overweight
            odds = _odds(table, excess)
            yield BridgeCrossing(
                name=bridge.name,
                at=traveller.on_table(steps[0].start),
                bridge_class=bridge.bridge_class,
                too_heavy_by=excess,
                cross_chance=float(sum(odds.get(outcome, 0) for outcome in _CROSSES)),
                collapse_chance=float(sum(odds.get(outcome, 0) for outcome in set(table.collapse))),
                loss_chance=float(odds.get("lost", 0)),
                odds={outcome: float(chance) for outcome, chance in odds.items()},
            )


def _odds(table: Overweight, excess: int) -> dict[str, Fraction]:
    if not excess:
        return {"no-harm": Fraction(1)}
    faces = table.one_class if excess == 1 else table.more
    throws = Counter(second if first == "collapse" else first for first in faces for second in table.collapse)
    return {outcome: Fraction(ways, throws.total()) for outcome, ways in throws.items()}


def drifts(timeline: Timeline) -> Iterator[Drift]:
    traveller = timeline.traveller
    size, rules = traveller.unit.profile.amphibious, traveller.rules
    pip = rules.small_drift if size == "small" else rules.large_drift
    for river, steps in timeline.runs():
        if size and river and river.kind in rules.drifts_in and river.path:
            at, distances = traveller.on_table(steps[-1].end), tuple(round(pip * face, 9) for face in range(1, 7))
            course = _course(river, at)
            carried = shapely.line_interpolate_point(course, course.project(shapely.Point(at)) + np.array(distances))
            places = np.clip(shapely.get_coordinates(carried), 0, traveller.table.size)
            landings = tuple(map(traveller.on_table, traveller.scale.snap_all(places)))
            yield Drift(name=river.name, at=at, distances=distances, landings=landings)


def _course(river: Feature, at: XY) -> Shape:
    """The line down a river that passes through a point."""
    centre, point = shapely.LineString(river.path), shapely.Point(at)
    offset = min(centre.distance(point), (river.width or 0) / 2)
    beside = shapely.get_parts([centre.offset_curve(side * offset, join_style="mitre") for side in (1, -1)])
    return min((line for line in beside if not line.is_empty), key=point.distance, default=centre)

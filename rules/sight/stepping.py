"""The shortest step, within a move, from which a blocked observer would see."""

from collections.abc import Callable

import numpy as np
import shapely

from crestline.geometry.exposure.silhouettes import GLANCE
from crestline.geometry.primitives.lattice import INCH, Bools, Floats, Shape
from crestline.rules.movement.reaching import reach
from crestline.rules.sight import figures
from crestline.rules.sight.context import SightContext
from crestline.rules.sight.ends import STANDARD_FIGURE, Figure
from crestline.terrain_models.errors import CrestlineError
from crestline.terrain_models.table.features import Building

_RING_GAP, _RING_GROWTH = INCH // 10, 1.04
"""Rings of places to try start a tenth of an inch apart, and spread out as they widen."""
_BEARINGS = 120
_ZOOMS = 3


def shortest_step(context: SightContext, observer: Figure, target: Figure) -> tuple[float, float] | None:
    """Try rings of places outward from the observer, then close in on the best."""
    types = context.table.rules.unit_types
    profile = observer.unit.profile if observer.unit else types.get(STANDARD_FIGURE)
    furthest = context.length(max(profile.road or 0, profile.cross_country or 0)) if profile else 0
    radii = [0.0]
    while radii[-1] < furthest:
        radii.append(min(max(radii[-1] + _RING_GAP, radii[-1] * _RING_GROWTH), furthest))
    allowed = _allowed(context, observer)
    rows = np.array([observer.row, target.row])
    start = observer.row[figures.PLAN]
    # Steps are whole hundredths of an inch or the like, so that the place reported is the place that was tried.
    grain = context.scale.steps // (10 if context.scale.name == "mm" else 100)

    def nearest(distances: Floats, bearings: Floats) -> Floats | None:
        """The shortest step that gives sight, among those of each distance on each bearing."""
        offsets = (distances[:, None] * np.exp(1j * bearings)).ravel()
        places = np.unique(np.rint((complex(*start) + offsets) / grain)) * grain
        places = places[np.argsort(abs(places - complex(*start)), kind="stable")].view(np.float64).reshape(-1, 2)
        within = (np.hypot(*(places - start).T) <= furthest) & (places >= 0).all(1) & (places <= context.size).all(1)
        places = places[within][allowed(places[within])]
        pairs = np.zeros((len(places), 6), np.int64)
        pairs[:, 1], pairs[:, 3:5] = 1, places - start
        found = context.first(rows, pairs, GLANCE, True)
        return None if found < 0 else places[found] - start

    turn = 2 * np.pi / _BEARINGS
    circle = np.linspace(0, 2 * np.pi, _BEARINGS, endpoint=False, dtype=np.float64)
    best = nearest(np.array(radii[1:]), circle)
    if best is None:
        return None
    gap = max(_RING_GAP, float(np.hypot(*best)) * (_RING_GROWTH - 1))
    for zoom in range(_ZOOMS):
        distance, bearing = np.hypot(*best), np.arctan2(best[1], best[0])
        bearings = bearing + np.linspace(-2, 2, 21) * turn / 4 ** (zoom - 1) if zoom else circle + turn / 2
        closer = nearest(np.linspace(max(distance - gap / (zoom + 1), 0), distance, 9), bearings)
        best = closer if closer is not None and np.hypot(*closer) < distance else best
    x, y = ((start + best) / context.scale.steps).tolist()
    return x, y


def _allowed(context: SightContext, observer: Figure) -> Callable[[Floats], Bools]:
    """A test of which places the observer could get to. A point or post can go anywhere."""
    area = _ground_within_a_move(context, observer)
    level = context.index.standing_heights(observer.row[None, figures.PLAN])[0]

    def allowed(places: Floats) -> Bools:
        inside: Bools = np.ones(len(places), bool)
        if area is not None:
            inside = shapely.contains_xy(area, places / context.scale.steps)
        if observer.unit and observer.row[figures.PLACED]:
            inside &= context.index.standing_heights(places.astype(np.int64)) == level
        return inside

    return allowed


def _ground_within_a_move(context: SightContext, observer: Figure) -> Shape | None:
    table, unit = context.table, observer.unit
    if unit is None:
        return None
    for roof in table.features:
        if isinstance(roof, Building) and unit.z >= roof.top and shapely.Point(unit.at).intersects(roof.geometry):
            return shapely.from_wkb(roof.geometry.wkb)  # A copy, since testing many points prepares it.
    try:
        if observer.row[figures.OWNER] == figures.NO_OWNER:
            table = table.add("unit", name=unit.name, type=unit.type, at=unit.at)
        return reach(table, unit.name).polygon
    except CrestlineError:  # It stands where it could not have moved to, or the rules have no movement.
        return None

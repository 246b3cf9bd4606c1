"""Bands: the parts of a wedge between two bounds of inverse depth, and the list of those that are hidden in a span."""

from typing import NamedTuple

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.viewshed.kinetic import Bound, Clock, greater, is_less, lesser, scaled, value_at
from crestline.geometry.viewshed.records import Records, record_type

HIDDEN_BAND = record_type(near_ahead=float, near_growth=float, far_ahead=float, far_growth=float)

ENDLESS = 1e30
"""Stands for an infinite slope or inverse depth, and can still be multiplied."""


class DepthBand(NamedTuple):
    """It is empty unless `far` is the lesser inverse depth."""

    near: Bound
    far: Bound


@inlined
def straight_up() -> Bound:
    return Bound(ENDLESS, 0.0)


@inlined
def straight_down() -> Bound:
    return Bound(-ENDLESS, 0.0)


@inlined
def is_empty(clock: Clock, band: DepthBand) -> bool:
    return not is_less(clock, band.far, band.near)


@inlined
def beyond(clock: Clock, band: DepthBand, bound: Bound) -> DepthBand:
    return DepthBand(lesser(clock, band.near, bound), band.far)


@inlined
def before(clock: Clock, band: DepthBand, bound: Bound) -> DepthBand:
    return DepthBand(band.near, greater(clock, band.far, bound))


@inlined
def under(clock: Clock, band: DepthBand, rise: float, slope: Bound) -> DepthBand:
    """The part of a band in which a point that is `rise` above the eye is strictly under a slope."""
    if rise > 0:
        return beyond(clock, band, scaled(slope, 1 / rise))
    if rise < 0:
        return before(clock, band, scaled(slope, 1 / rise))
    return band if _sign_holder(clock, slope) > 0 else DepthBand(band.far, band.far)


@inlined
def over(clock: Clock, band: DepthBand, rise: float, slope: Bound) -> DepthBand:
    """The part in which it is strictly over the slope."""
    return under(clock, band, -rise, scaled(slope, -1.0))


@inlined
def not_under(clock: Clock, band: DepthBand, rise: float, slope: Bound) -> DepthBand:
    """The part in which it is on the slope or over it. That differs from `over` only for level lines."""
    if rise == 0 and _sign_holder(clock, slope) == 0:
        return band
    return over(clock, band, rise, slope)


@inlined
def _sign_holder(clock: Clock, slope: Bound) -> float:
    """A slope is a height times an inverse depth, so it has one sign right across the wedge."""
    return value_at(slope, (clock.first + clock.last) / 2)


@inner
def hide(clock: Clock, hidden: Records, count: int, band: DepthBand) -> int:
    """Add a band to a list, unless it is empty. Returns the new count."""
    if is_empty(clock, band):
        return count
    if count == len(hidden):
        raise MemoryError("too many shadows overlap along one line")
    row = hidden[count]
    row.near_ahead, row.near_growth = band.near
    row.far_ahead, row.far_growth = band.far
    return count + 1


@inner
def first_seen(clock: Clock, band: DepthBand, hidden: Records, count: int) -> DepthBand:
    """The nearest part of a band that is in none of the hidden ones. They may overlap, and are in no order."""
    near = band.near
    far = band.far
    number = 0
    while number < count:
        row = hidden[number]
        shadow = DepthBand(Bound(row.near_ahead, row.near_growth), Bound(row.far_ahead, row.far_growth))
        number += 1
        if is_less(clock, shadow.near, near):
            far = greater(clock, far, shadow.near)
        elif is_less(clock, shadow.far, near):
            near = shadow.far
            far = band.far
            number = 0
    return DepthBand(near, far)

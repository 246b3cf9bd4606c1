"""What one of a grid's values stands for. Heights need not be in the unit of the coordinates."""

import re
from typing import NamedTuple

from crestline.terrain_models.formats.common.job import ImportJob
from crestline.terrain_models.formats.common.options import FOOT


class HeightUnit(NamedTuple):
    """`metres` is negative if the values are depths."""

    name: str
    metres: float


METRES, FEET = HeightUnit("metres", 1), HeightUnit("feet", FOOT)

_SPELLINGS = {
    r"f(oo|ee)?t(us)?": FEET,
    r"mm|millimet(er|re)s?": HeightUnit("millimetres", 0.001),
    r"cm|centimet(er|re)s?": HeightUnit("centimetres", 0.01),
    r"dm|decimet(er|re)s?": HeightUnit("decimetres", 0.1),
    r"km|kilomet(er|re)s?": HeightUnit("kilometres", 1000),
    r"inch(es)?|^in$": HeightUnit("inches", FOOT / 12),
    r"yd|yards?": HeightUnit("yards", 3 * FOOT),
    r"fathoms?": HeightUnit("fathoms", 6 * FOOT),
    r"m|met(er|re)s?|masl": METRES,
}


def unit_named(text: str) -> HeightUnit | None:
    """
    >>> [unit and unit.name for unit in map(unit_named, ("US survey foot", "Foot_US", "cm", "height in m", "DN"))]
    ['feet', 'feet', 'centimetres', 'metres', None]
    """
    words = " ".join(re.findall("[a-z]+", text.lower()))
    return next((unit for spelling, unit in _SPELLINGS.items() if re.search(rf"\b({spelling})\b", words)), None)


def height_unit(job: ImportJob, stated: str | None, crs: str | None) -> HeightUnit:
    """The first that is known of: the option, the unit `stated` for the values, the vertical axis, the level axes."""
    if job.options.height_unit:
        return FEET if job.options.height_unit == "ft" else METRES
    level, vertical = _axis_units(crs)
    named = unit_named(stated or "")
    if stated and named is None:
        job.advice.append(f"Its values are in {stated[:40]!r}, which is no length. Check that they are heights.")
    if named is not None:
        is_depth = vertical is not None and vertical.metres < 0
        unit, reason = named._replace(metres=-named.metres) if is_depth else named, f", as it says {stated!r}"
    elif vertical is not None:
        unit, reason = vertical, ", as its vertical coordinate system says"
    elif level == FEET:
        unit, reason = FEET, ", like its coordinates"
    else:
        unit, reason = METRES, ""
    job.assume(f"Its {'heights' if unit.metres > 0 else 'depths'} are in {unit.name}{reason} (--height-unit).")
    return unit


def _axis_units(crs: str | None) -> tuple[HeightUnit | None, HeightUnit | None]:
    """The units of a coordinate system's level axes, and of its vertical axis if it has one."""
    if crs is None or "[" not in crs:
        return None, None
    from pyproj import CRS

    axes = CRS(crs).axis_info
    vertical = None
    for axis in axes:
        if axis.direction in ("up", "down"):
            name = (unit_named(axis.unit_name) or HeightUnit(axis.unit_name, 1)).name
            vertical = HeightUnit(name, axis.unit_conversion_factor * (1 if axis.direction == "up" else -1))
    return unit_named(axes[0].unit_name) if axes else None, vertical

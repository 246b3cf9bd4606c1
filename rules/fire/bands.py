"""Range bands, and what a small arm does in each."""

from collections.abc import Sequence
from fractions import Fraction

from crestline.rules.core.dice import chance
from crestline.rules.fire.arguments import is_within
from crestline.rules.fire.settings import Band, SmallArmBand
from crestline.rules.sight.result import Cover
from crestline.terrain_models.table.features import XY
from crestline.terrain_models.table.internals import scale_of
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.units import Unit


def is_figure(unit: Unit) -> bool:
    return unit.profile.category in ("infantry", "cavalry")


def band_number(table: Table, bands: Sequence[Band], start: XY, end: XY) -> int | None:
    """Which band a range falls in, or None beyond the last. A band includes its upper limit."""
    return next((number for number, band in enumerate(bands) if is_within(table, start, end, band.up_to)), None)


def band_name(table: Table, bands: Sequence[Band], number: int) -> str:
    """Its own name, or its limits as the rules print them, which is in inches on any table."""
    near, far = (round(scale_of(table).to_inches(limit), 4) for limit in _limits(bands, number))
    return bands[number].name or f"{near:g}-{far:g}"


def band_words(table: Table, bands: Sequence[Band], number: int) -> str:
    near, far = _limits(bands, number)
    return bands[number].name or f"{round(near, 2):g}-{round(far, 2):g} {table.length_unit}"


def casualty(band: SmallArmBand, cover: Cover) -> tuple[int | None, Fraction]:
    """The least die that causes a casualty, if any does, and the chance of it."""
    needs: int | None = getattr(band, cover)
    return needs, chance(1, lambda die: needs is not None and die >= needs)


def _limits(bands: Sequence[Band], number: int) -> tuple[float, float]:
    return bands[number - 1].up_to if number else 0.0, bands[number].up_to

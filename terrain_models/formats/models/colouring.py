"""The one colour of a feature or unit, for formats that give each a material."""

from collections.abc import Callable

from crestline.terrain_models import palette
from crestline.terrain_models.table.features import Feature
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.units import Unit


def colourer(table: Table) -> Callable[[Feature | Unit | None], str]:
    """Gives "#rrggbb" for anything on a table, and for None the colour of the table top."""
    sides = palette.sides_of(table)

    def colour(thing: Feature | Unit | None) -> str:
        if thing is None:
            return palette.GROUND
        return sides[thing.side] if isinstance(thing, Unit) else palette.feature_colour(thing)

    return colour

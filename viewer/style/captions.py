"""Names and phrases as pictures show them."""

import re
import unicodedata
from collections.abc import Sequence

import shapely

from crestline.terrain_models.table.features import Feature, Floor, Wall
from crestline.terrain_models.table.internals import source_of
from crestline.terrain_models.table.kinds import Look, kind_named
from crestline.terrain_models.table.markers import Zone
from crestline.terrain_models.table.ruins import RUIN
from crestline.terrain_models.table.ruleset import Scales
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.units import Unit

LONGEST_LABEL = 36


def printable(text: str) -> str:
    """Text on one line, without the control characters that fonts and XML cannot hold."""
    return "".join(" " if unicodedata.category(c) in ("Cc", "Cs", "Cn", "Zl", "Zp") else c for c in text)


def shortened(text: str, longest: int = LONGEST_LABEL) -> str:
    """
    >>> shortened("Little Round Top", 10)
    'Little Ro…'
    """
    return printable(text if len(text) <= longest else text[: longest - 1] + "…")


def is_named(feature: Feature) -> bool:
    """Whether the table's author named it. The others go by kind and number, which is clutter on a map."""
    return not is_default_name(feature.name, feature.kind)


def is_default_name(name: str, kind: str) -> bool:
    return bool(re.fullmatch(rf"{re.escape(kind)} \d+", name))


def worth_naming(features: Sequence[Feature]) -> list[Feature]:
    """Those that have a name, less the walls and floors of a ruin or a named area, whose own name stands for them."""
    return [
        feature
        for feature, area in zip(features, areas_beneath(features), strict=True)
        if is_named(feature) and (area is None or (source_of(feature).key != RUIN and not is_named(area)))
    ]


def areas_beneath(features: Sequence[Feature]) -> list[Feature | None]:
    """For each wall or floor the area that it stands on, if there is one, and None for any other feature."""
    areas = [feature for feature in features if kind_named(feature.kind).look is Look.FIELD]
    tree = shapely.STRtree([area.geometry for area in areas])

    def beneath(part: Feature) -> Feature | None:
        # Ruins come last, so the last area is a ruin's own if it stands on another.
        found = tree.query(part.geometry.point_on_surface(), "within")
        return areas[found.max()] if len(found) else None

    return [beneath(feature) if isinstance(feature, Wall | Floor) else None for feature in features]


def zone_caption(zone: Zone) -> str:
    if not is_default_name(zone.name, "zone"):
        return zone.name
    return f"{zone.side} zone" if zone.side else ""


def number_in_squad(unit: Unit) -> str | None:
    """The 3 of a model named "First 3" in the squad "First". Pictures name such a squad once, and not each model."""
    found = unit.squad and re.fullmatch(rf"{re.escape(unit.squad)}\W*(\w{{1,2}})", unit.name, re.IGNORECASE)
    return found[1] if found else None


def feet(table: Table, height: float) -> str:
    """The true elevation that a height above the table top stands for."""
    scales = table.rules.section(Scales)
    elevation = scales.table_top_feet + height / scales.contour_height * scales.contour_feet
    return f"{round(elevation, 1 if scales.contour_feet < 10 else 0):,g} ft"

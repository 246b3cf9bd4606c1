"""Names and phrases as pictures show them."""

import re
import unicodedata

from crestline.terrain_models.table.features import Feature
from crestline.terrain_models.table.ruleset import Scales
from crestline.terrain_models.table.table import Table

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
    return not re.fullmatch(rf"{re.escape(feature.kind)} \d+", feature.name)


def feet(table: Table, height: float) -> str:
    """What a height on the table stands for."""
    scales = table.rules.section(Scales)
    return f"{round(height / scales.contour_height * scales.contour_feet, 1):,g} ft"

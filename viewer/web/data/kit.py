"""A kit of terrain pieces. Its file is an ordinary table file, in which each named feature is a piece."""

from collections import Counter
from functools import cache
from pathlib import Path

from crestline.rules.core.loading import load
from crestline.terrain_models.errors import TableError, shown
from crestline.terrain_models.table.internals import document_of, origin_of
from crestline.terrain_models.table.kinds import KINDS
from crestline.terrain_models.table.ruins import RUIN
from crestline.terrain_models.table.table import Table
from crestline.viewer.web.data.shapes import Data

COMMON_KIT = Path(__file__).with_name("common-kit.toml")


def pieces_data(kit: Table) -> list[Data]:
    """Each named entry of terrain, as it stands in the file. The page centres it and converts its lengths."""
    pieces = [
        {"name": entry["name"], "kind": kind, "unit": kit.length_unit, "entry": entry}
        for kind, entries in document_of(kit).items()
        if kind in KINDS or kind == RUIN
        for entry in entries
        if entry.get("name")
    ]
    with origin_of(kit).blamed():
        if not pieces:
            raise TableError("it has no pieces. A kit is a free table in which each piece of terrain has a `name`.")
        name, count = Counter(piece["name"].lower() for piece in pieces).most_common(1)[0]
        if count > 1:
            raise TableError(f"{count} pieces are named {shown(name)}. Give each a name of its own.")
    return pieces


@cache
def common_pieces() -> list[Data]:
    return pieces_data(load(COMMON_KIT))

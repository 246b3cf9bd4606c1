"""What an exported drawing carries beside its shapes, so that it imports back as the same table.

The drawing carries a heading, which is the top of the table file. Each shape carries its entry and its `kind`.
A hill is a shape for each contour: `part_of` numbers the hill, and the top contour has the crest's keys.
A ruin is its box, whose first corner tells which way it faces.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, get_args

import shapely

from crestline.geometry.primitives.lattice import Shape
from crestline.terrain_models.document.documents import files_named
from crestline.terrain_models.document.scale import Scale
from crestline.terrain_models.document.schema import AreaEntry, TableFile
from crestline.terrain_models.document.values import checked
from crestline.terrain_models.errors import TableError
from crestline.terrain_models.table.drafting import outline_shape
from crestline.terrain_models.table.features import Feature
from crestline.terrain_models.table.internals import document_of, origin_of, scale_of, source_of
from crestline.terrain_models.table.kinds import KINDS
from crestline.terrain_models.table.ruins import RUIN
from crestline.terrain_models.table.table import Table

MARK = "crestline"
ATTRIBUTE = f"data-{MARK}"
"""The GeoJSON member that holds the heading, and the SVG attribute that holds it or an entry."""

DECORATION = "decoration"
"""What an SVG element carries, or a GeoJSON feature has as its `MARK` property, if it is only there to be looked at."""

PLACED = ("mesh", "objective", "unit")
"""The kinds that are a place, rather than an outline or a path."""

LISTS = (*KINDS, RUIN, "zone", *PLACED)
CREST_KEYS = ("summit", "ridge", "crest")


@dataclass(frozen=True)
class ExportedShape:
    """One shape of a drawing. `number` is its entry's place in the table file's list of that kind."""

    kind: str
    number: int
    name: str
    keys: dict[str, Any]
    shape: Shape


def is_board(document: Mapping[str, Any]) -> bool:
    return "board" in document


def heading_of(table: Table) -> dict[str, Any]:
    """A board is carried whole. `folder` is given only if the table names other files, whose paths start there."""
    document = table.to_dict()
    heading = {key: value for key, value in document.items() if is_board(document) or key not in LISTS}
    if document.get("hill"):
        heading["contours"] = sum(len(hill["contours"]) for hill in document["hill"])
    folder = origin_of(table).folder
    if folder is not None and files_named(document):
        heading["folder"] = folder.as_posix()
    return heading


def pieces(table: Table) -> Iterator[ExportedShape]:
    """Everything on a free table, in the order of its file."""
    document = document_of(table)
    for kind in LISTS:
        for number, entry in enumerate(document.get(kind, [])):
            name = entry.get("name") or f"{kind} {number + 1}"
            for keys in _contours(entry, number) if kind == "hill" else [entry]:
                yield ExportedShape(kind, number, name, {"kind": kind} | keys, drawn(keys, kind, scale_of(table)))


def _contours(hill: dict[str, Any], number: int) -> Iterator[dict[str, Any]]:
    for step, outline in enumerate(hill["contours"]):
        on_top = step == len(hill["contours"]) - 1
        shared = {key: value for key, value in hill.items() if on_top or key not in CREST_KEYS}
        yield shared | {"level": hill.get("level", 1) + step, "contours": [outline], "part_of": number + 1}


def known_keys(kind: str) -> set[str]:
    """The keys that a shape of this kind carries. An editor may have added others of its own."""
    (entry,) = get_args(TableFile.model_fields[kind].annotation)
    return {"kind", "part_of", *(field.alias or name for name, field in entry.model_fields.items())}


def is_strip(kind: str) -> bool:
    """Whether the entries of one of the `LISTS` follow a path."""
    return kind in KINDS and KINDS[kind].is_strip


def drawn(keys: Mapping[str, Any], kind: str, scale: Scale) -> Shape:
    """The shape that stands for an entry: its place, its centre line or its outline."""
    if kind in PLACED:
        return shapely.Point(keys["at"])
    if is_strip(kind):
        return shapely.LineString(keys["path"])
    outline = keys["contours"][0] if kind == "hill" else keys["outline"]
    entry = checked(AreaEntry, {"outline": outline}, scale, scale, TableError)
    shape = scale.from_lattice(outline_shape(entry.outline, scale, kind))
    return shapely.orient_polygons(shape) if kind == RUIN else shape


def ruin_parts(table: Table, number: int) -> list[Feature]:
    """The area, wall and floors that one ruin is spelled out as. A drawing shows them, and imports only the ruin."""
    return [feature for feature in table.features if source_of(feature)[:2] == (RUIN, number)]

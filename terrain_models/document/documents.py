"""A table as plain data, in its one clean form: what `to_dict` gives, and what every table is built from.

Documents share their unchanged parts, so none is ever changed in place.
"""

import os
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any, TypeAlias

from crestline.geometry.primitives.lattice import INCH
from crestline.geometry.primitives.outlines import OVAL_CORNERS
from crestline.terrain_models import limits
from crestline.terrain_models.document import measures
from crestline.terrain_models.document.normalise import Tidier
from crestline.terrain_models.document.scale import SCALES, Scale
from crestline.terrain_models.document.schema import FORMAT, MOST_STOREYS, Heading
from crestline.terrain_models.document.spelling import caseless, meant, stem
from crestline.terrain_models.document.squads import check_squads
from crestline.terrain_models.document.values import FileName, tidied
from crestline.terrain_models.document.values import copied as copied
from crestline.terrain_models.errors import LimitError, TableError, located, shown
from crestline.terrain_models.table.kinds import KINDS, MESH
from crestline.terrain_models.table.ruleset import RuleSet, names_file

Document: TypeAlias = dict[str, Any]

TERRAIN_KINDS = (*KINDS, "ruin", MESH.name, "zone", "objective")
"""The keys of all the lists of things that do not move."""

_RUIN_STOREY_VERTICES = 64
"""About what the wall and floor of one storey come to."""


def clean_document(typed: Mapping[str, Any], schema: type[Heading], earlier: Document) -> Document:
    """The clean form of a table as it was typed. Parts shared with an earlier document are not read again."""
    typed = {key: value for key, value in typed.items() if key != "$schema"}
    _check_format(typed)
    for key, entries in typed.items():  # Counted before any is read, which would be slow.
        if isinstance(key, str) and stem(key) == "unit" and isinstance(entries, list | tuple):
            check_unit_count(len(entries))
    shared = {id(value) for value in earlier.values() if isinstance(value, list | dict)}
    for key, entries in earlier.items():
        if typed.get(key) is not entries and key in (*TERRAIN_KINDS, "unit"):
            shared.update(map(id, entries))
    document: Document = tidied(schema, typed, Tidier(_scale_of(typed), clean=shared), TableError)
    _check_limits(document)
    if isinstance(document.get("rules"), dict):
        document["rules"] = _with_clean_extends(document["rules"])
    if "unit" not in document:
        return document
    count = len(document["unit"])
    sided = _with_spelling_agreed([*document["unit"], *document.get("zone", [])], "side")
    units = _with_spelling_agreed(sided[:count], "squad")
    check_squads(units)
    return document | {"unit": units} | ({"zone": sided[count:]} if "zone" in document else {})


def _with_clean_extends(rules: Document) -> Document:
    """Rules that are given in place are read later, but any file that they name must be known before that."""
    typed = next((key for key in rules if stem(key) == stem("extends")), None)
    if typed is None:
        return rules
    name = tidied(FileName, rules[typed], Tidier(SCALES["in"]), TableError, "rules, extends")
    others = {key: value for key, value in rules.items() if key != typed}
    if any(stem(key) == stem(typed) for key in others):
        raise located(TableError("rules: `extends` is given twice, spelled in two ways. Keep one."), "rules")
    return {"extends": name} | others


def as_ruled(document: Document, rules: RuleSet) -> Document:
    """A document with the words that only its rule set knows spelled as the rule set spells them."""
    ruled = document | {key: value for key, value in rules._asked.items() if value and key in document}
    typed = {entry["type"] for entry in document.get("unit", []) if "type" in entry} - rules.unit_types.keys()
    if types := {name: known for name in typed if (known := meant(name, rules.unit_types))}:
        ruled["unit"] = [
            entry | {"type": types[entry["type"]]} if entry.get("type") in types else entry
            for entry in document["unit"]
        ]
    return ruled


def files_named(document: Document) -> set[str]:
    """The other files that a table needs."""
    return {*models_named(document), *filter(names_file, [_rules_named(document)])}


def _rules_named(document: Document) -> str:
    """The rule set that a table names. If it gives its rules in place, this is the one that they extend."""
    rules = document.get("rules", "")
    return rules if isinstance(rules, str) else str(rules.get("extends", ""))


def _with_rules_named(document: Document, name: str) -> Document:
    rules = document["rules"]
    return document | {"rules": name if isinstance(rules, str) else rules | {"extends": name}}


def models_named(document: Document) -> list[str]:
    """The file of each mesh, and of each unit that has one for its body."""
    return [body["path"] for body in _bodies(document) if "path" in body]


def triangles_held(document: Document) -> int:
    """The faces of the models that a table holds itself, and not in files."""
    return sum(len(body.get("faces", ())) for body in _bodies(document))


def _bodies(document: Document) -> list[Document]:
    return [*document.get("mesh", []), *(unit["mesh"] for unit in document.get("unit", []) if "mesh" in unit)]


def moved(document: Document, old: Path, new: Path) -> Document:
    """The document for a file in the folder `new`, naming the same files as it did from `old`."""

    def from_new(name: str) -> str:
        if Path(name).is_absolute():
            return Path(name).relative_to(new).as_posix() if Path(name).is_relative_to(new) else name
        try:
            return name if old == new else Path(os.path.relpath((old / name).resolve(), new)).as_posix()
        except ValueError:  # No relative path leads to another drive.
            return (old / name).as_posix()

    result = _with_files(document, from_new)
    if names_file(_rules_named(document)) and not names_file(_rules_named(result)):
        return _with_rules_named(result, f"./{_rules_named(result)}")
    return result


def without_file_names(document: Document) -> Document:
    return _with_files(document, lambda _: "")


def _with_files(document: Document, renamed: Callable[[str], str]) -> Document:
    def body(entry: Document) -> Document:
        return entry | {"path": renamed(entry["path"])} if "path" in entry else entry

    result = dict(document)
    if names_file(_rules_named(document)):
        result = _with_rules_named(result, renamed(_rules_named(document)))
    if "mesh" in document:
        result["mesh"] = [body(entry) for entry in document["mesh"]]
    if "unit" in document:
        result["unit"] = [unit | {"mesh": body(unit["mesh"])} if "mesh" in unit else unit for unit in document["unit"]]
    return result


def _check_format(typed: Mapping[str, Any]) -> None:
    """This comes first, because the keys of a newer format would be reported as mistakes."""
    key = meant("format", [key for key in typed if isinstance(key, str)])
    if key is None and typed.keys() & {"extends", "scale"}:
        raise TableError("this is a rule set, not a table. Name it in a table's `rules`, or pass it with --rules.")
    if key is None:
        raise TableError(
            f"`format` is missing. Start a table with format = {FORMAT}, above any [[section]]. "
            "To bring in another kind of map, use `crestline import`."
        )
    try:
        number = measures.number(typed[key])
    except measures.MisreadError:
        number = 0
    if number > FORMAT:
        fault = f"format {number:g} is newer than this Crestline, which reads format {FORMAT}. Upgrade Crestline."
        raise located(TableError(fault), key)
    if number != FORMAT:
        raise located(TableError(f"format: {shown(typed[key])} is not a format. Write format = {FORMAT}."), key)


def _scale_of(typed: Mapping[str, Any]) -> Scale:
    for key, value in typed.items():
        if isinstance(key, str) and stem(key) == "unit" and isinstance(value, str):
            heading = tidied(Heading, {key: value}, Tidier(SCALES["in"], partial=True), TableError)
            return SCALES[heading["units"]]
    return SCALES["in"]


def _check_limits(document: Document) -> None:
    scale = SCALES[document.get("units", "in")]
    side = max(document.get("size", [0]))
    if side * scale.steps > limits.SIDE_INCHES * INCH + 0.5:
        raise LimitError(
            f"size: {side:,.10g} {scale.name} is over the limit of {limits.SIDE_INCHES:,} in a side. "
            "Check the units, or crop the table."
        )
    check_unit_count(len(document.get("unit", [])))
    check_vertex_count(vertex_count(document))


def check_vertex_count(vertices: int) -> None:
    if vertices > limits.VERTICES:
        raise LimitError(
            f"the table has {vertices:,} vertices, over the limit of {limits.VERTICES:,}. Simplify its outlines."
        )


def check_unit_count(count: int) -> None:
    if count > limits.UNITS:
        raise LimitError(f"the table has {count:,} units, over the limit of {limits.UNITS:,}. Remove some.")


def vertex_count(document: Document) -> int:
    """The corners of every outline and path. A ring's last point is not counted when it repeats the first."""
    drawn = sum(count for kind in (*KINDS, "zone") for entry in document.get(kind, []) for count in _counts(entry))
    storeys = sum(min(ruin.get("storeys", 2), MOST_STOREYS) for ruin in document.get("ruin", []))
    return drawn + _RUIN_STOREY_VERTICES * storeys


def _counts(entry: Document) -> Iterator[int]:
    yield len(entry.get("path", ())) + len(entry.get("ridge", ())) + 4 * len(entry.get("openings", ()))
    for outline in entry.get("contours", [entry["outline"]] if "outline" in entry else []):
        holed = isinstance(outline, dict) and "outer" in outline
        for ring in [outline["outer"], *outline.get("holes", [])] if holed else [outline]:
            if isinstance(ring, dict):
                yield OVAL_CORNERS if ring.get("shape") == "oval" else 4
            else:
                yield len(ring) - (len(ring) > 1 and ring[0] == ring[-1])


def _with_spelling_agreed(units: list[Document], key: str) -> list[Document]:
    """`Red`, `red` and `Red.` are one side or squad, spelled as it first was."""
    first: dict[str, str] = {}
    names = dict.fromkeys(unit[key] for unit in units if key in unit)
    agreed = {name: first.setdefault(caseless(name).rstrip("."), name) for name in names}
    others = {name: spelling for name, spelling in agreed.items() if spelling != name}
    if not others:
        return units
    return [unit | {key: others[unit[key]]} if unit.get(key) in others else unit for unit in units]

"""The immutable table."""

import difflib
import hashlib
import json
import os
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property, reduce
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeVar, cast, get_args, overload

import numpy as np
from numpy.typing import ArrayLike

from crestline.geometry.primitives.lattice import Floats
from crestline.terrain_models.boards.names import HEX_ON_TABLE, is_hex_name
from crestline.terrain_models.document import documents, measures
from crestline.terrain_models.document.documents import TERRAIN_KINDS, Document
from crestline.terrain_models.document.lengths import with_metric_spellings
from crestline.terrain_models.document.normalise import Tidier
from crestline.terrain_models.document.scale import SCALES, Scale
from crestline.terrain_models.document.schema import Heading, TableFile, UnitEntry
from crestline.terrain_models.document.spelling import meant, named, stem
from crestline.terrain_models.document.values import tidied, validated
from crestline.terrain_models.document.writing import as_path, table_text, write_whole
from crestline.terrain_models.errors import (
    CrestlineError,
    FileError,
    QuestionError,
    TableError,
    located,
    nearest,
    shown,
)
from crestline.terrain_models.table.features import Feature
from crestline.terrain_models.table.kinds import CLOUDS
from crestline.terrain_models.table.markers import Objective, Zone
from crestline.terrain_models.table.modelling import check_triangles
from crestline.terrain_models.table.origin import Origin as Origin
from crestline.terrain_models.table.placing import off_table, place
from crestline.terrain_models.table.playing import MoveOnTable, PlannedMove, why_not_made
from crestline.terrain_models.table.ruins import RUIN
from crestline.terrain_models.table.ruleset import RuleSet, Scales, length_settings, names_file
from crestline.terrain_models.table.terrain import Terrain, named_entries
from crestline.terrain_models.table.units import Unit

if TYPE_CHECKING:
    import pyvista
    import trimesh

T = TypeVar("T")

_ENTRY_KINDS = (*TERRAIN_KINDS, "unit")
_FIXED_KINDS = tuple(kind for kind in TERRAIN_KINDS if kind not in CLOUDS)
_OWN_KEYS = frozenset({"at", "z", "facing", "paid", "green", "data"})
"""The keys of a unit that bear on nothing else in its table, so that a change to them need not read it all again."""
_MADE_ONCE = ("name", "size", "rules", "units", "_document", "_as_read", "_origin", "_file", "_scale", "_terrain")


class Table:
    """A battlefield and the units on it. It never changes, pickles, and is safe to share between threads.

    Make one with `crestline.load`. Crestline's own packages read more of it through `internals`.
    """

    name: str
    size: tuple[float, float]
    rules: RuleSet
    units: tuple[Unit, ...]
    _document: Document
    _as_read: Document
    """The document of the table that was first read from the origin, before any change."""
    _origin: Origin
    _file: TableFile
    _scale: Scale
    _terrain: Terrain

    def __init__(self, document: Mapping[str, Any], origin: Origin, earlier: "Table | None" = None) -> None:
        with origin.blamed(document, as_read=earlier is None):
            clean = documents.clean_document(document, self._schema_of(document), earlier._document if earlier else {})
        with origin.blamed(clean, as_read=earlier is None):
            if origin.folder is None and (files := documents.files_named(clean)):
                raise TableError(f"this table may not name a file, as it does with {shown(min(files))}. Leave it out.")
            parts = self._parts(clean, origin, earlier)
        clean = documents.as_ruled(clean, parts["rules"])
        vars(self).update(parts, _document=clean, _origin=origin, _as_read=earlier._as_read if earlier else clean)

    @classmethod
    def _schema_of(cls, document: Mapping[str, Any]) -> type[Heading]:
        """The model whose keys a document is read by. It may refuse a document that is for another kind of table."""
        return TableFile

    def _parts(self, document: Document, origin: Origin, earlier: "Table | None") -> dict[str, Any]:
        """The attributes that a clean document gives. Whatever it shares with the earlier table is not made again."""

        def same(*keys: str) -> bool:
            return earlier is not None and all(_part(earlier._document, key) == _part(document, key) for key in keys)

        scale = SCALES[document.get("units", "in")]
        known = earlier._checked_entries(document) if earlier and same("units") else {}
        file = validated(TableFile, document | known, scale, scale, TableError)
        if earlier and same("units", "rules", "settings", "unit_type"):
            rules = earlier.rules
        else:
            rules = origin.find_rules(file, origin.folder)
        models = documents.models_named(document)
        held = documents.triangles_held(document)
        if held or (models and not (earlier and models == documents.models_named(earlier._document))):
            check_triangles([origin.folder / name for name in models] if origin.folder else [], held)
        hills = rules.section(Scales).contour_height, rules.section(Scales).hill_profile
        same_hills = earlier is not None and (earlier._terrain.contour_height, earlier._terrain.hill_profile) == hills
        if earlier and same_hills and same("units", "size", *_FIXED_KINDS):
            terrain = earlier._terrain.with_clouds(file)
        else:
            terrain = Terrain(file, *hills, origin.folder).with_clouds(file)
        standing = {}
        if earlier and earlier._terrain.fixed is terrain.fixed and earlier.rules is rules:
            standing = {(id(e), unit.name): unit for e, unit in zip(earlier._file.unit, earlier.units, strict=True)}
        units = tuple(
            standing.get((id(entry), name)) or place(name, label, entry, terrain, rules, origin.folder)
            for name, label, entry in named_entries(file, "unit")
        )
        _refuse_namesakes(units)
        parts = {"name": file.name or "Table", "size": file.size, "rules": rules, "units": units}
        return parts | {"_file": file, "_scale": scale, "_terrain": terrain}

    def _checked_entries(self, document: Document) -> Document:
        """Another document's entries, with each that this table also has in its checked form."""
        result = {}
        for kind in self._document.keys() & document.keys() & set(_ENTRY_KINDS):
            ours, checked = self._document[kind], getattr(self._file, kind)
            by_id = dict(zip(map(id, ours), checked, strict=True))
            result[kind] = [
                by_id.get(id(entry)) or (checked[n] if ours[n : n + 1] == [entry] else entry)
                for n, entry in enumerate(document[kind])
            ]
        return result

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("A Table cannot be changed. Its add, change and remove give a new one.")

    def __delattr__(self, name: str) -> None:
        self.__setattr__(name, None)

    def __repr__(self) -> str:
        size = f"{self.size[0]:g} × {self.size[1]:g} {self.length_unit}"
        return f"<{type(self).__name__} {self.name!r}, {size}, {len(self.features)} features, {len(self.units)} units>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Table) and self.fingerprint == other.fingerprint

    def __hash__(self) -> int:
        return hash(self.fingerprint)

    @property
    def length_unit(self) -> str:
        """The file's `units`: "in", "cm" or "mm"."""
        return self._scale.name

    @property
    def features(self) -> tuple[Feature, ...]:
        return self._terrain.features

    @property
    def zones(self) -> tuple[Zone, ...]:
        return self._terrain.zones

    @property
    def objectives(self) -> tuple[Objective, ...]:
        return self._terrain.objectives

    @cached_property
    def fingerprint(self) -> str:
        """Twelve hex digits that change with anything on the table, in its models or in its rules.

        They do not depend on where the table or those files are kept.
        """
        sections = {key: section.model_dump() for key, section in self.rules._sections.items()}
        types = {key: profile.model_dump() for key, profile in self.rules.unit_types.items()}
        text = json.dumps([documents.without_file_names(self._document), sections, types], sort_keys=True, default=str)
        digest = hashlib.sha256(text.encode())
        for thing in (*self.features, *self.units):
            if (model := getattr(thing, "_model", None)) is not None:
                digest.update(model.vertices.astype("<i8").tobytes())
                digest.update(model.faces.astype("<i8").tobytes())
        return digest.hexdigest()[:12]

    @cached_property
    def _units_by_name(self) -> Mapping[str, Unit]:
        return {unit.name: unit for unit in self.units}

    @cached_property
    def _unit_numbers(self) -> Mapping[str, int]:
        return {unit.name: number for number, unit in enumerate(self.units)}

    @cached_property
    def _vertex_count(self) -> int:
        return documents.vertex_count(self._document)

    def unit(self, name: str | Unit) -> Unit:
        """The unit of that name. Letter case is forgiven, unless it is all that tells two units apart."""
        name = name_of(name)
        found = named(name, self._units_by_name)
        if found is None:
            if models := [self.units[number].name for number in self._squad_members(name)]:
                fault = f"{shown(name)} is a squad, and one model is wanted here. {nearest('', models)}"
                raise QuestionError(f"{self._origin.label}: {fault}")
            error = self._unknown("no unit is", name, self._units_by_name)
            if type(self) is Table and _is_hex(name, self._units_by_name):
                raise QuestionError(f"{error} {HEX_ON_TABLE.format(name)}")
            raise error
        return self._units_by_name[found]

    def feature(self, name: str) -> Feature:
        """The first feature of that name."""
        features = {feature.name: feature for feature in reversed(self.features)}
        found = named(name, features)
        if found is None:
            raise self._unknown("no feature is", name, dict(reversed(features.items())))
        return features[found]

    @overload
    def ground_height(self, x: float, y: float) -> float: ...
    @overload
    def ground_height(self, x: ArrayLike, y: ArrayLike) -> Floats: ...

    def ground_height(self, x: Any, y: Any) -> float | Floats:
        """The height of the ground above the table top. A point on a contour's outline is at its foot.

        Arrays of x and y are broadcast together, and give an array of that shape.
        """
        if any(isinstance(each, list | tuple | range) or getattr(each, "ndim", 0) for each in (x, y)):
            return self._ground_heights(x, y)
        try:
            x, y = measures.length(x, self._scale), measures.length(y, self._scale)
        except measures.MisreadError as fault:
            raise QuestionError(f"{self._origin.label}: ground_height: {fault}") from None
        if not (0 <= x <= self.size[0] and 0 <= y <= self.size[1]):
            raise QuestionError(f"{self._origin.label}: {off_table((x, y), self.size, self.length_unit)}")
        point = self._scale.snap_all([(x, y)]).astype(np.int64)
        return int(self._terrain.index.ground_heights(point)[0]) / self._scale.steps

    def _ground_heights(self, x: ArrayLike, y: ArrayLike) -> Floats:
        try:
            places = np.stack(np.broadcast_arrays(x, y), axis=-1).astype(np.float64, casting="same_kind")
        except (TypeError, ValueError):
            fault = "ground_height: x and y are not arrays of numbers that fit together. Give both the same shape."
            raise QuestionError(f"{self._origin.label}: {fault}") from None
        rows = places.reshape(-1, 2)
        is_on_table = ((rows >= 0) & (rows <= self.size)).all(axis=1)
        if not is_on_table.all():
            fault = off_table(tuple(rows[is_on_table.argmin()]), self.size, self.length_unit)
            raise QuestionError(f"{self._origin.label}: {fault}")
        heights = self._terrain.index.ground_heights(self._scale.snap_all(rows).astype(np.int64))
        return heights.reshape(places.shape[:-1]) / self._scale.steps

    def add(self, kind: str, /, **keys: Any) -> Self:
        """A new table with one more feature or unit, given by the file's keys. Write `class` as `class_`."""
        if kind in CLOUDS and type(self) is Table:
            with suppress(CrestlineError):  # Reading the whole table gives the same fault, and says where it is.
                return self._with_cloud(kind, _overlaid({}, keys))
        kinds = [key for key, field in self._schema_of(self._document).model_fields.items() if field.default == []]
        found = meant(kind, kinds)
        if found is None:
            raise TableError(f"{self._origin.label}: a {shown(kind)} cannot be added. {nearest(kind, kinds)}")
        return self._with(**{found: [*self._document.get(found, []), _overlaid({}, keys)]})

    def change(self, name: str | Unit, /, **keys: Any) -> Self:
        """A new table with some keys of a unit, a feature or all a squad's models replaced. None removes a key.

        A unit that is given an `at` loses the time that it had `paid` where it was.
        """
        return self._changed([(name, keys)])

    def change_many(self, changes: Mapping[str, Mapping[str, Any]], /) -> Self:
        """A new table with many changes made at once: for each name, the keys that `change` would take."""
        if not isinstance(changes, Mapping) or not all(map(_is_keys, changes.values())):
            example = '{"Able": {"at": (10, 12)}}'
            raise TableError(f"{self._origin.label}: change_many takes the keys for each name. Write {example}.")
        return self._changed(changes.items())

    def _changed(self, changes: Iterable[tuple[str | Unit, Mapping[str, Any]]]) -> Self:
        found: dict[tuple[str, int], Mapping[str, Any]] = {}
        for name, keys in changes:
            kind, numbers = self._find(name)
            spelled = set(map(stem, keys))
            if len(numbers) > 1 and not spelled.isdisjoint(("at", "name")):
                fault = f"the models of {shown(name)} cannot share an `at` or a `name`. Change each by its own name."
                raise TableError(f"{self._origin.label}: {fault}")
            if any((kind, number) in found for number in numbers):
                raise TableError(f"{self._origin.label}: {shown(name_of(name))} is named twice. Give its keys once.")
            loses_time = kind == "unit" and "at" in spelled and "paid" not in spelled
            for number in numbers:
                found[kind, number] = {"paid": None, **keys} if loses_time else keys
        is_simple = all(kind == "unit" and keys.keys() <= _OWN_KEYS for (kind, _), keys in found.items())
        if found and is_simple and type(self) is Table:
            with suppress(CrestlineError):  # Reading the whole table gives the same fault, and says where it is.
                return self._with_units_changed({number: keys for (_, number), keys in found.items()})
        lists = {kind: list(self._document[kind]) for kind, _ in found}
        for (kind, number), keys in found.items():
            lists[kind][number] = _overlaid(lists[kind][number], keys)
        return self._with(**lists)

    def after(self, move: PlannedMove, /) -> Self:
        """A new table on which the first move of a result of `move` or `route` has been made.

        The result must be possible, and must have been asked of this table or of an equal one.
        """
        if fault := why_not_made(move, self):
            raise QuestionError(f"{self._origin.label}: {fault}")
        return self._at_first_stop(move)

    def _at_first_stop(self, move: PlannedMove) -> Self:
        way = cast(MoveOnTable, move)  # It was asked of this kind of table.
        if models := getattr(way, "models", ()):  # It is a squad's.
            return reduce(type(self)._at_first_stop, models, self)
        turn = {} if way.facings[0] == self.unit(way.unit).facing else {"facing": way.facings[0]}
        moved = self.change(way.unit, at=way.stop, z=None, paid=way.paid or None, **turn)
        is_standing = self._scale.snap(moved.unit(way.unit).z) == self._scale.snap(way.heights[0])
        return moved if is_standing else moved.change(way.unit, z=way.heights[0])

    def remove(self, name: str | Unit, /) -> Self:
        """A new table without one unit, feature or squad."""
        kind, numbers = self._find(name)
        return self._with(**{kind: [entry for n, entry in enumerate(self._document[kind]) if n not in numbers] or None})

    def with_rules(self, rules: str | os.PathLike[str] | Mapping[str, Any]) -> Self:
        """The same table under another rule set.

        That is a built-in name, a path from here or from the table's file, or a mapping with a rule set's keys.
        """
        if isinstance(rules, Mapping):
            return self._with(rules=rules)
        path = as_path(rules)
        is_file = isinstance(rules, os.PathLike) or names_file(str(rules))
        nearby = is_file and self._origin.folder is not None and os.path.isfile(path)  # noqa: PTH113 (never raises)
        return self._with(rules=path.resolve() if nearby else rules)

    def with_settings(self, /, **settings: Any) -> Self:
        """The same table with some of its rule set's settings overridden. None gives the rule set's own value."""
        return self._with(settings=_overlaid(self._document.get("settings", {}), settings) or None)

    def to_dict(self) -> dict[str, Any]:
        """The table as a clean file would hold it: our spelling of each key, and lengths as numbers in its units."""
        document: Document = documents.copied(self._document)
        return document

    def to_trimesh(self) -> "trimesh.Scene":
        """A new scene with a named, coloured mesh for each unit and feature, in the table's units, with z up."""
        from crestline.terrain_models.formats.models.objects import as_trimesh

        return as_trimesh(self)

    def to_pyvista(self) -> "pyvista.MultiBlock":
        """The same as named blocks. Each block's `user_dict` has its `kind` and `colour`."""
        from crestline.terrain_models.formats.models.objects import as_pyvista

        return as_pyvista(self)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the table as TOML or JSON, by the extension, keeping the comments of the file that it came from.

        The file is replaced whole or not at all.
        """
        write_whole(as_path(path), self._text(as_path(path)).encode())

    def _text(self, path: Path) -> str:
        """What `save` would write to a path."""
        if path.suffix.lower() not in (".toml", ".json"):
            raise FileError(f"{path}: a table is saved as .toml or .json. For other formats, use export.")
        folder = self._origin.folder
        document = documents.moved(self._document, folder, path.resolve().parent) if folder else self._document
        as_json = path.suffix.lower() == ".json"
        if not as_json:
            document = with_metric_spellings(document, self._schema_of(document), length_settings(self.rules))
        return table_text(document, as_json, self._origin.text, self._as_read)

    def _with(self, **keys: Any) -> Self:
        document = {key: value for key, value in (self._document | keys).items() if value is not None}
        return type(self)(document, self._origin, self)

    def _with_units_changed(self, changes: Mapping[int, Mapping[str, Any]]) -> Self:
        """The table with `_OWN_KEYS` changed in some units, given by their numbers. Nothing else is read again."""
        entries, checked, units = list(self._document["unit"]), list(self._file.unit), list(self.units)
        tidier = Tidier(self._scale, partial=True)
        for number, keys in changes.items():
            given = {key: value for key, value in keys.items() if value is not None}
            clean = {**keys, **tidied(UnitEntry, given, tidier, TableError)}
            entries[number] = {key: value for key, value in (entries[number] | clean).items() if value is not None}
            checked[number] = validated(UnitEntry, entries[number], self._scale, self._scale, TableError)
            name = units[number].name
            units[number] = place(name, name, checked[number], self._terrain, self.rules, self._origin.folder)
        file = self._file.model_copy(update={"unit": checked})
        document = self._document | {"unit": entries}
        return self._copy(_document=document, _file=file, units=tuple(units), _vertex_count=self._vertex_count)

    def _with_cloud(self, kind: str, keys: Document) -> Self:
        """The table with one more cloud. Nothing else is read again."""
        (model,) = get_args(TableFile.model_fields[kind].annotation)
        entry = tidied(model, keys, Tidier(self._scale), TableError)
        document = self._document | {kind: [*self._document.get(kind, []), entry]}
        vertices = self._vertex_count + documents.vertex_count({kind: [entry]})
        documents.check_vertex_count(vertices)
        checked = validated(model, entry, self._scale, self._scale, TableError)
        file = self._file.model_copy(update={kind: [*getattr(self._file, kind), checked]})
        return self._copy(
            _document=document, _file=file, _terrain=self._terrain.with_clouds(file), _vertex_count=vertices
        )

    def _copy(self, **replaced: object) -> Self:
        """A copy with the same names, and without the rest of what has been worked out from this table."""
        table = object.__new__(type(self))
        vars(table).update(
            {name: vars(self)[name] for name in _MADE_ONCE}, _unit_numbers=self._unit_numbers, **replaced
        )
        return table

    def _find(self, name: str | Unit) -> tuple[str, list[int]]:
        """The kind and the number of the unit of that name, or else of the first feature, or of a squad's models."""
        name = name_of(name)
        if type(self) is Table and isinstance(name, str) and name in self._unit_numbers:
            return "unit", [self._unit_numbers[name]]
        places: dict[str, tuple[str, list[int]]] = {}
        for each, kind, number in self._entry_names():
            if each == name:
                return kind, [number]
            places.setdefault(each, (kind, [number]))
        if found := named(name, places):
            return places[found]
        if members := self._squad_members(name):
            return "unit", members
        if type(self) is Table and (part := named(name, {feature.name for feature in self.features})):
            ruins = [each for each, (kind, _) in places.items() if kind == RUIN]
            fault = f"{shown(part)} is part of a ruin, which is changed as a whole. {nearest(part, ruins)}"
            raise QuestionError(f"{self._origin.label}: {fault}")
        raise self._unknown("nothing is", name, places)

    def _squad_members(self, name: object) -> list[int]:
        """The numbers of the models in the squad of that name, if there is one."""
        squads = [entry.get("squad") for entry in self._document.get("unit", [])]
        squad = named(name, set(filter(None, squads)))
        return [number for number, each in enumerate(squads) if squad and each == squad]

    def _entry_names(self) -> Iterator[tuple[str, str, int]]:
        for kind in ("unit", *TERRAIN_KINDS):
            for number, entry in enumerate(self._document.get(kind, [])):
                yield entry.get("name") or f"{kind} {number + 1}", kind, number

    def _unknown(self, lead: str, name: object, known: Mapping[str, object]) -> QuestionError:
        return QuestionError(f"{self._origin.label}: {lead} called {shown(name)}. {nearest(name, known)}")


def name_of(given: T | Unit) -> T | str:
    """A unit stands for its name, even if it comes from an earlier table. Anything else stands for itself."""
    return given.name if isinstance(given, Unit) else given


def _part(document: Document, key: str) -> Any:
    """One key of a document, in a form that is equal whether its default is written out or not."""
    value = document.get(key)
    return value if value and value != TableFile.model_fields[key].default else None


def _is_keys(given: object) -> bool:
    return isinstance(given, Mapping) and all(isinstance(key, str) for key in given)


def _overlaid(entry: Document, keys: Mapping[str, Any]) -> Document:
    """An entry with some keys replaced, however they are spelled, and those given as None removed."""
    spelled = {stem(key): key for key in entry}
    replaced = {spelled.get(stem(key).replace("bridgeclass", "class"), key): value for key, value in keys.items()}
    return {key: value for key, value in (entry | replaced).items() if value is not None}


def _refuse_namesakes(units: tuple[Unit, ...]) -> None:
    seen = set()
    for number, unit in enumerate(units):
        name = unicodedata.normalize("NFC", unit.name)
        if name in seen:
            raise located(
                TableError(f"two units are called {shown(name)}. Give each its own name."), "unit", number, "name"
            )
        seen.add(name)


def _is_hex(name: object, units: Mapping[str, Unit]) -> bool:
    """Whether an unknown name is a hex, and not a slip for a unit called something like `A1`."""
    return isinstance(name, str) and is_hex_name(name) and not difflib.get_close_matches(name, units)

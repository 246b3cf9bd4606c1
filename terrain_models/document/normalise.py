"""From data as people type it to its one clean form, guided by the annotations of the model that it should fit.

The clean form has the model's own keys and words, plain lists and dicts, and lengths as bare numbers.
"""

import re
from collections import abc
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

import numpy as np
import shapely
from pydantic import BaseModel, BeforeValidator, PlainValidator, WrapValidator

from crestline.terrain_models.boards.names import is_hex_name
from crestline.terrain_models.document import measures
from crestline.terrain_models.document.held_meshes import with_mesh_spelled_out
from crestline.terrain_models.document.measures import MisreadError
from crestline.terrain_models.document.scale import Scale
from crestline.terrain_models.document.spelling import meant, stem
from crestline.terrain_models.errors import Keys, nearest, shown

_LISTS = (list, tuple, set, frozenset, abc.Sequence)
_MAPPINGS = (dict, abc.Mapping)
_DEEPEST = 32
_TOP_KEYS = ("units", "rules", "settings", "extends")
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Typed:
    """Annotates a type with the function that reads it as typed, such as `measures.length`."""

    read: Callable[[Any, Scale], Any]


class UntidyError(Exception):
    """What is wrong, and the way to it in the data as it was typed."""

    def __init__(self, fault: str, keys: Keys) -> None:
        super().__init__(fault)
        self.keys = keys


@dataclass(frozen=True)
class Tidier:
    """`scale` is the unit of bare numbers. With `partial`, keys may be missing. `clean` holds ids to pass over."""

    scale: Scale
    partial: bool = False
    clean: Collection[int] = ()

    def tidy(self, kind: Any, value: Any, keys: Keys = ()) -> Any:
        if id(value) in self.clean:
            return value
        try:
            if len(keys) > _DEEPEST:
                raise MisreadError("it is nested too deeply. Remove the extra brackets.")
            return self._as(kind, _plain(value), keys)
        except MisreadError as fault:
            raise UntidyError(str(fault), keys) from None

    def _as(self, kind: Any, value: Any, keys: Keys) -> Any:
        origin, arguments = get_origin(kind) or kind, get_args(kind)
        if origin is Annotated:
            return self._annotated(arguments[0], arguments[1:], value, keys)
        if origin in (Union, UnionType):
            return self._either(arguments, value, keys)
        if origin is Literal:
            return _choice(value, arguments)
        if origin in _LISTS:
            return self._list(origin, arguments, value, keys)
        if origin in _MAPPINGS:
            return self._mapping(arguments or (str, Any), value, keys)
        if _is_model(origin):
            return self._model(origin, value, keys)
        if origin in _SCALARS:
            return _SCALARS[origin](value)
        if isinstance(value, Mapping):
            return self._mapping((str, Any), value, keys)
        return self._list(list, (), value, keys) if isinstance(value, list) else value

    def _annotated(self, kind: Any, notes: tuple[Any, ...], value: Any, keys: Keys) -> Any:
        for note in notes:
            if isinstance(note, Typed):
                return note.read(value, self.scale)
        try:
            return self._as(kind, value, keys)
        except (MisreadError, UntidyError):
            if not any(isinstance(note, BeforeValidator | PlainValidator | WrapValidator) for note in notes):
                raise
            return self._as(Any, value, keys)  # The model reads more forms than its type shows.

    def _either(self, kinds: tuple[Any, ...], value: Any, keys: Keys) -> Any:
        if value is None and NoneType in kinds:
            return None
        faults = []
        for kind in sorted((kind for kind in kinds if kind is not NoneType), key=lambda kind: -_fit(kind, value)):
            try:
                return self._as(kind, value, keys)
            except (MisreadError, UntidyError) as fault:
                faults.append(fault)
        raise faults[0]

    def _list(self, origin: Any, kinds: tuple[Any, ...], value: Any, keys: Keys) -> list[Any]:
        if origin is tuple and kinds and kinds[-1] is not ...:
            if not isinstance(value, list) or len(value) != len(kinds):
                raise MisreadError(_wrong_count(value, len(kinds)))
            return [self.tidy(kind, value[n], (*keys, n)) for n, kind in enumerate(kinds)]
        kind = kinds[0] if kinds else Any
        if isinstance(value, Mapping) and _is_model(kind):
            return [self._as(kind, value, keys)]  # [wood] for [[wood]]
        if not isinstance(value, list):
            raise MisreadError(f"{shown(value)} is not a list. Write one in square brackets{_example(kind)}.")
        if _is_point(kind) and (points := self._points(value)) is not None:
            return points
        return [self.tidy(kind, item, (*keys, n)) for n, item in enumerate(value)]

    def _points(self, value: list[Any]) -> list[list[float]] | None:
        return _bare_points(value)

    def _mapping(self, kinds: tuple[Any, ...], value: Any, keys: Keys) -> dict[Any, Any]:
        result: dict[Any, Any] = {}
        for typed, item in _keyed(value).items():
            here = (*keys, typed if isinstance(typed, str) else shown(typed))
            key = self.tidy(kinds[0], typed, here)
            _refuse_twice(key, result, here)
            result[key] = self.tidy(kinds[1], item, here)
        return result

    def _model(self, model: type[BaseModel], value: Any, keys: Keys) -> Any:
        fields = fields_of(model)
        if "faces" in fields and "vertices" in fields:
            value = with_mesh_spelled_out(value)
        if not isinstance(value, Mapping) and _reads_other_forms(model):
            return self._as(Any, value, keys)
        result: dict[str, Any] = {}
        for typed, item in _keyed(value, fields).items():
            here = (*keys, typed if isinstance(typed, str) else shown(typed))
            key = _key(typed, item, model)
            if key is None:
                remedy = nearest(here[-1], fields, taken=value)
                if keys and typed in _TOP_KEYS:
                    remedy = "It belongs at the top of the file, so move it above the first [section]."
                raise UntidyError(f"there is no such key{' here' if keys else ''}. {remedy}", here)
            _refuse_twice(key, result, here)
            result[key] = self.tidy(fields[key].kind, item, here)
        if self.partial:
            return result
        for key, field in fields.items():
            if field.required and key not in result:
                remedy = f": {field.meaning}" if field.meaning else _example(field.kind, f"{key} = ")
                raise MisreadError(f"`{key}` is missing. Add it{remedy}.")
        return {key: item for key, item in result.items() if item is not None or not fields[key].none_by_default}


@dataclass(frozen=True)
class _Field:
    name: str
    kind: Any
    required: bool
    none_by_default: bool
    meaning: str | None


@cache
def fields_of(model: type[BaseModel]) -> dict[str, _Field]:
    """A model's fields, by their keys in a file."""
    validators = model.__pydantic_decorators__.field_validators.values()
    early = {name: each.func for each in validators if each.info.mode != "after" for name in each.info.fields}
    fields = {}
    for name, field in model.model_fields.items():
        kind = field.rebuild_annotation()
        if name in early:
            kind = Annotated[kind, BeforeValidator(early[name])]
        fields[field.alias or name] = _Field(name, kind, field.is_required(), field.default is None, field.description)
    return fields


def _reads_other_forms(model: type[BaseModel]) -> bool:
    return any(each.info.mode != "after" for each in model.__pydantic_decorators__.model_validators.values())


def _key(typed: object, value: Any, model: type[BaseModel]) -> str | None:
    fields = fields_of(model)
    if not isinstance(typed, str):
        return None
    if typed not in fields or f"{typed}s" in fields or typed[:-1] in fields:
        # Only their values tell `units = "in"` from `[[units]]`.
        alike = [key for key, field in fields.items() if stem(typed) in (stem(key), stem(field.name))]
        exact = meant(typed, alike)
        return max(alike, key=lambda key: (_fit(fields[key].kind, _plain(value)) > 0, key == exact), default=None)
    return typed


def _refuse_twice(key: object, seen: Collection[object], keys: Keys) -> None:
    if key in seen:
        raise UntidyError(f"`{key}` is given twice, spelled in two ways. Use one spelling throughout.", keys)


def _keyed(value: Any, fields: Collection[str] = ()) -> Mapping[Any, Any]:
    if not isinstance(value, Mapping):
        such_as = f", such as {', '.join(list(fields)[:4])}" if fields else ""
        raise MisreadError(f"{shown(value)} has no keys. Write {{ key = value, ... }} with keys{such_as}.")
    return value


def _plain(value: Any) -> Any:
    """Python's other containers and shapes, as a file would hold them."""
    if type(value) in (int, float, str, list, dict):
        return value
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, tuple | range):
        return list(value)
    if isinstance(value, shapely.Geometry):
        return _drawn(value)
    return value


def _drawn(shape: Any) -> Any:
    parts = shapely.get_parts(shape)
    if len(parts) != 1 or shape.is_empty:
        raise MisreadError(f"this {shape.geom_type} is not in one piece. Give each piece an entry of its own.")
    if parts[0].geom_type != "Polygon":
        points = shapely.get_coordinates(shape).tolist()
        return points[0] if len(points) == 1 else points
    outer, *holes = (shapely.get_coordinates(ring)[:-1].tolist() for ring in shapely.get_rings(parts[0]))
    return {"outer": outer, "holes": holes} if holes else outer


def _bare_points(value: list[Any]) -> list[list[float]] | None:
    """The quick way through a long outline: None unless it is all pairs of finite numbers."""
    if set(map(type, value)) - {list, tuple} or set(map(len, value)) != {2}:
        return None
    if {type(number) for point in value for number in point} - {int, float}:
        return None
    points = [[x if x % 1 else int(x), y if y % 1 else int(y)] for x, y in value if abs(x) < 1e9 and abs(y) < 1e9]
    return points if len(points) == len(value) else None


def _bare(kind: Any) -> Any:
    return get_args(kind)[0] if get_origin(kind) is Annotated else kind


def _is_model(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, BaseModel)


def _is_point(kind: Any) -> bool:
    return get_origin(kind) is tuple and [_bare(each) for each in get_args(kind)] == [float, float]


def _fit(kind: Any, value: Any) -> int:
    """How much a value looks like a kind, from 0. It chooses among the forms that a key allows."""
    kind = _bare(kind)
    origin = get_origin(kind) or kind
    if origin in (Union, UnionType):
        return max(_fit(each, value) for each in get_args(kind))
    if isinstance(value, Mapping):
        if _is_model(origin):
            return 1 + sum(meant(key, fields_of(origin)) is not None for key in list(value)[:20])
        return int(origin in _MAPPINGS or (origin is list and _is_model(get_args(kind)[0])))
    if origin is Literal:
        return int(type(value) in map(type, get_args(kind)))
    return int(origin in _LISTS if isinstance(value, list) else origin is type(value))


def _example(kind: Any, lead: str = "") -> str:
    """The end of a remedy, showing how a kind of value is written."""
    kind = _bare(kind)
    if get_origin(kind) in (Union, UnionType):
        return _example(get_args(kind)[0], lead)
    if _is_point(kind):
        return f", such as {lead}[48, 36]" if lead else ", such as [[10, 10], [20, 10], [20, 18]]"
    if lead and get_origin(kind) is list and _is_point(get_args(kind)[0]):
        return f", such as {lead}[[10, 10], [20, 10], [20, 18]]"
    return ""


def _wrong_count(value: Any, count: int) -> str:
    fault = f"{shown(value)} is not a list of {count} values."
    if isinstance(value, str) and is_hex_name(value):
        return f"{shown(value)} is one hex, where a pair is wanted: two hexes on a [board], or else a point [x, y]."
    if isinstance(value, int | float):
        return f"{fault} Add the square brackets that are missing: round its numbers, or round the whole list."
    if isinstance(value, list) and len(value) > count and all(isinstance(item, int | float) for item in value):
        return f"{fault} Remove the extra ones; if one is a decimal comma, write 1.5 for 1,5."
    return f"{fault} Write {count} in square brackets{', as in [x, y]' if count == 2 else ''}."


def _choice(value: Any, choices: tuple[Any, ...]) -> Any:
    for choice in choices:
        if (
            isinstance(value, int | float | None)
            and value == choice
            and isinstance(value, bool) == (type(choice) is bool)
        ):
            return choice
    words = {str(choice): choice for choice in choices}
    word = meant("off" if value is False else value, words)
    if word is None:
        remedy = nearest(value if isinstance(value, str) else "", words)
        raise MisreadError(f"{shown(value)} is not one of the choices. {remedy}")
    return words[word]


def _switch(value: Any) -> bool:
    words = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
    if isinstance(value, str) and value.strip().lower() in words:
        return words[value.strip().lower()]
    if not isinstance(value, bool):
        raise MisreadError(f"{shown(value)} is neither true nor false. Write one of those.")
    return value


def _text(value: Any) -> str:
    if type(value) is int and abs(value) < 10**15:
        return str(value)
    if not isinstance(value, str):
        raise MisreadError(f"{shown(value)} is not text. Write it in quotes.")
    if found := _UNPRINTABLE.search(value):
        raise MisreadError(f"{shown(value)} holds the unprintable character U+{ord(found[0]):04X}. Remove it.")
    return str(value)


_SCALARS: dict[Any, Callable[[Any], Any]] = {
    float: measures.number,
    int: measures.whole_number,
    bool: _switch,
    str: _text,
}

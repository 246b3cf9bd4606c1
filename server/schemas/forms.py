"""The form that a Python annotation takes in JSON, as a type that pydantic can check and describe."""

import ast
import inspect
import operator
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields, is_dataclass
from fractions import Fraction
from functools import cache, reduce
from itertools import pairwise
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

import numpy as np
from numpy.typing import ArrayLike, NDArray
from pydantic import BaseModel, Field, StrictBool, StrictFloat, StrictInt, StrictStr, create_model

from crestline.geometry.primitives.lattice import Shape

_SCALARS: dict[Any, Any] = {
    bool: StrictBool,
    int: StrictInt,
    float: StrictFloat,
    Fraction: StrictFloat,
    str: StrictStr,
    NoneType: NoneType,
}
_CELLS = {np.bool_: bool, np.int64: int, np.str_: str}
_ARRAY_LIKES = set(get_args(ArrayLike)) or {ArrayLike}
"""What `ArrayLike` adds to a union: its members, or itself where NumPy declares it with a `type` statement."""
_LIST: Any = list
_DICT: Any = dict


class Geometry(BaseModel):
    """A GeoJSON geometry, in the table's units."""

    type: str
    coordinates: list[Any] = []


def argument_form(annotation: Any) -> Any:
    """What a request may give for an argument. Kinds that JSON cannot hold, such as paths, are left out."""
    origin, parts = get_origin(annotation), get_args(annotation)
    if annotation == ArrayLike or _is_array(annotation):
        return list[list[StrictFloat]]
    if origin is Literal and all(isinstance(part, str) for part in parts):
        # Any word passes, since the library knows its other spellings and can suggest the nearest.
        return Annotated[StrictStr, Field(json_schema_extra={"enum": list(parts)})]
    if origin in (Union, UnionType) and set(parts) >= _ARRAY_LIKES:
        return either([argument_form(ArrayLike), *([NoneType] if NoneType in parts else [])])
    if origin in (Union, UnionType) and any(get_origin(part) is Sequence for part in parts):
        # The lists say what shape the array has.
        return either(argument_form(part) for part in parts if not _is_array(part))
    return _common_form(annotation, argument_form)


def result_form(annotation: Any) -> Any:
    """What `to_dict` makes of a value."""
    if annotation is Shape:
        return Geometry
    if _is_array(annotation):
        cell = _cell_form(annotation)
        is_cube = tuple[int, int, int] in get_args(annotation)
        return _LIST[_LIST[_LIST[cell]]] if is_cube else _LIST[cell] | _LIST[_LIST[cell]]
    if isinstance(annotation, type) and is_dataclass(annotation):
        return _model_of(annotation)
    return _common_form(annotation, result_form) or Any


def either(forms: Iterable[Any]) -> Any:
    """The union of some forms, or None if there are none."""
    kept = [form for form in forms if form is not None]
    return reduce(operator.or_, kept) if kept else None


def _common_form(annotation: Any, form_of: Any) -> Any:
    origin, parts = get_origin(annotation) or annotation, get_args(annotation)
    if annotation is Any or origin is Literal:
        return annotation
    if annotation is object:
        return Any
    if origin in _SCALARS:
        return _SCALARS[origin]
    if origin is Annotated:
        return form_of(parts[0])
    if origin in (Union, UnionType):
        return either(map(form_of, parts))
    if not isinstance(origin, type) or not issubclass(origin, Iterable):
        return None
    if issubclass(origin, Mapping):
        return _DICT[str, form_of(parts[1]) or Any if parts else Any]
    if origin is tuple and parts and parts[-1] is not ...:
        return tuple.__class_getitem__(tuple(form_of(part) or Any for part in parts))
    return _LIST[form_of(parts[0]) or Any if parts else Any]


def _is_array(annotation: Any) -> bool:
    return (get_origin(annotation) or annotation) in (np.ndarray, NDArray)


def _cell_form(array: Any) -> Any:
    kinds = [kind for part in get_args(array) for kind in get_args(part) or [part]]
    return next((form for kind, form in _CELLS.items() if kind in kinds), float | None)


@cache
def _model_of(kind: type) -> type[BaseModel]:
    hints, notes = get_type_hints(kind), _notes(kind)
    public = [item.name for item in fields(kind) if not item.name.startswith("_")]
    keys: dict[str, Any] = {name: (result_form(hints[name]), Field(description=notes.get(name))) for name in public}
    written = None if (kind.__doc__ or "").startswith(f"{kind.__name__}(") else inspect.getdoc(kind)
    return create_model(kind.__name__, __doc__=written, __module__=kind.__module__, **keys)


def _notes(kind: type) -> dict[str, str]:
    """The string written under each field of a dataclass."""
    notes = {}
    for base in filter(is_dataclass, reversed(kind.__mro__)):
        definition: Any = ast.parse(textwrap.dedent(inspect.getsource(base))).body[0]
        for pair in pairwise(definition.body):
            match pair:
                case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(note))):
                    notes[name] = inspect.cleandoc(note)
    return notes

"""The kinds of value that table files and rule sets hold, and the checking of a file against its model."""

from collections.abc import Mapping
from typing import Annotated, Any, TypeVar, get_args

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, ValidationInfo

from crestline.terrain_models.document import measures
from crestline.terrain_models.document.normalise import Tidier, Typed, UntidyError
from crestline.terrain_models.document.scale import Scale
from crestline.terrain_models.document.spelling import stem
from crestline.terrain_models.errors import CrestlineError, Keys, located, shown


class Model(BaseModel):
    """Part of a file: immutable, with no unknown keys and no NaN."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)


def _to_table_units(value: float, info: ValidationInfo) -> float:
    if info.context is None:
        return value
    written, wanted = info.context
    return float(written.snap(value) / wanted.steps)


AS_LENGTH = Typed(measures.length)
_Written = Annotated[float, Field(strict=True, ge=-1e6, le=1e6), AS_LENGTH]

Length = Annotated[_Written, AfterValidator(_to_table_units)]
"""Written in the units of its file (inches in a rule set), and held in the table's units, on the lattice."""

Extent = Annotated[Length, Field(gt=0)]
Distance = Annotated[Length, Field(ge=0)]
Point = tuple[Length, Length]
Corner = tuple[_Written, _Written]
"""A point of an outline or path. These come by the million, so they are snapped later and all at once."""

Bearing = Annotated[float, Typed(measures.bearing)]
Tag = Annotated[str, Field(min_length=1)]
FileName = Annotated[str, Typed(measures.file_name)]


def holds_length(kind: Any) -> bool:
    """Whether a type is a length, or may be one."""
    return kind == AS_LENGTH or any(map(holds_length, get_args(kind)))


def copied(value: Any) -> Any:
    """A deep copy of plain data, several times quicker than the general one."""
    if isinstance(value, dict):
        return {key: copied(item) for key, item in value.items()}
    return [copied(item) if isinstance(item, list | dict) else item for item in value] if type(value) is list else value


M = TypeVar("M", bound=BaseModel)

_FAULTS = {
    "greater_than": "{value} is too small. Make it more than {gt:,.10g}.",
    "greater_than_equal": "{value} is too small. Make it {ge:,.10g} or more.",
    "less_than": "{value} is too large. Make it less than {lt:,.10g}.",
    "less_than_equal": "{value} is too large. Make it {le:,.10g} or less.",
    "too_short": "{value} is too short. List at least {min_length}.",
    "too_long": "{value} is too long. Give at most {max_length}.",
    "string_too_short": "{value} is too short. Write at least {min_length} characters.",
    "string_too_long": "{value} is too long. Write at most {max_length} characters.",
    "value_error": "{error}",
}


def checked(
    model: type[M], data: Any, written: Scale, wanted: Scale, error: type[CrestlineError], where: str = ""
) -> M:
    """`data`, however it was typed, as a `model` with its lengths converted; or an `error` about its first fault."""
    return validated(model, tidied(model, data, Tidier(written), error, where), written, wanted, error, where)


def tidied(kind: Any, data: Any, tidier: Tidier, error: type[CrestlineError], where: str = "") -> Any:
    """The first half of `checked`: the clean form of `data`, still as plain data."""
    try:
        return tidier.tidy(kind, data)
    except UntidyError as fault:
        raise _placed(error, str(fault), data, fault.keys, where) from None


def validated(
    model: type[M], data: Any, written: Scale, wanted: Scale, error: type[CrestlineError], where: str = ""
) -> M:
    """The second half of `checked`, for data that is clean already."""
    try:
        return model.model_validate(data, context=(written, wanted))
    except ValidationError as caught:
        faults = caught.errors()
    # Tidying has settled the form of each value, so a complaint about form is about a form that was not meant.
    fault = next((fault for fault in faults if fault["type"] in _FAULTS), faults[0])
    wording = _FAULTS.get(fault["type"], "{value} will not do. {message}.")
    text = wording.format(value=shown(fault["input"]), message=fault["msg"], **fault.get("ctx", {}))
    keys: Keys = ()
    for key in fault["loc"]:
        if _found(data, (*keys, key)) is not None:
            keys = (*keys, key)
    raise _placed(error, text if text.endswith((".", "?")) else f"{text}.", data, keys, where)


def _placed(error: type[CrestlineError], fault: str, data: Any, keys: Keys, where: str) -> CrestlineError:
    place = ", ".join(filter(None, [where, *_place_words(data, keys)]))
    return located(error(f"{place}: {fault}" if place else fault), *keys)


def _place_words(data: Any, keys: Keys) -> list[str]:
    """The way to a value as a person would say it: `hill 'Knoll'`, `contour 2`, `point 5`."""
    words: list[str] = []
    for depth, key in enumerate(keys):
        item, last = _found(data, keys[: depth + 1]), keys[depth - 1] if depth else 0
        if isinstance(key, str):
            words.append(key if key.isprintable() and 0 < len(key) < 60 else shown(key))
        elif (
            isinstance(last, str)
            and (depth == 1 or stem(last) in ("contour", "hole", "opening"))
            and _is_entry(item, last)
        ):
            name = _name_of(item)
            words[-1] = f"{stem(last)} {shown(name) if name else key + 1}"
        elif isinstance(item, list | tuple | Mapping):
            is_point = not isinstance(item, Mapping) and any(isinstance(part, int | float) for part in item)
            words.append(f"{'point' if is_point else 'item'} {key + 1}")
    return words


def _is_entry(item: Any, key: str) -> bool:
    return isinstance(item, Mapping) or stem(key) in ("contour", "hole")


def _name_of(item: Any) -> Any:
    names = (value for key, value in item.items() if str(key).lower() == "name") if isinstance(item, Mapping) else ()
    return next((name for name in names if isinstance(name, str)), None)


def _found(data: Any, keys: Keys) -> Any:
    for key in keys:
        if isinstance(data, Mapping):
            data = data.get(key)
        elif isinstance(data, list | tuple) and isinstance(key, int) and key < len(data):
            data = data[key]
        else:
            return None
    return data

"""The `data` of a unit or feature, which is the caller's own. It is checked only for being possible to save."""

import math
import re
from collections.abc import Mapping
from typing import Annotated, Any, TypeAlias

import numpy as np

from crestline.terrain_models.document.measures import MisreadError
from crestline.terrain_models.document.normalise import Typed
from crestline.terrain_models.document.scale import Scale
from crestline.terrain_models.errors import shown

_DEEPEST = 24
_HALF_A_CHARACTER = re.compile(r"[\ud800-\udfff]")


def _own_data(value: object, _scale: Scale) -> object:
    if not isinstance(value, Mapping):
        raise MisreadError(f"{shown(value)} has no keys. Write {{ key = value, ... }} with any keys that you like.")
    return _savable(value, 0)


def _savable(value: object, depth: int) -> object:
    """A copy of a value, if both TOML and JSON can hold it exactly."""
    if depth > _DEEPEST:
        raise MisreadError("it is nested too deeply. Remove the extra brackets.")
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, Mapping):
        return {_key(key): _savable(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_savable(item, depth + 1) for item in value]
    is_number = isinstance(value, int) or (isinstance(value, float) and math.isfinite(value))
    if is_number or _is_text(value):
        return value
    raise MisreadError(
        f"{shown(value)} cannot be saved in both TOML and JSON. "
        "Use text in quotes, a finite number, true or false, or a list or table of those; or leave the key out."
    )


def _key(key: object) -> object:
    if not _is_text(key):
        raise MisreadError(f"the key {shown(key)} is not text. Write it in quotes.")
    return key


def _is_text(value: object) -> bool:
    return isinstance(value, str) and not _HALF_A_CHARACTER.search(value)


OwnData: TypeAlias = Annotated[dict[str, Any], Typed(_own_data)]

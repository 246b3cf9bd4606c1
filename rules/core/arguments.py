"""Checks of an argument that questions of every kind share."""

import math
from numbers import Real
from typing import Any

import numpy as np

from crestline.terrain_models.errors import QuestionError, shown
from crestline.terrain_models.table.internals import origin_of
from crestline.terrain_models.table.table import Table


def refuse(table: Table, message: str) -> QuestionError:
    return QuestionError(f"{origin_of(table).label}: {message}")


def switch(table: Table, role: str, given: object) -> bool:
    if not isinstance(given, bool | np.bool_):
        raise refuse(table, f"{role}: {shown(given)} will not do. Give true or false.")
    return bool(given)


def is_number(value: Any) -> bool:
    try:
        return isinstance(value, Real) and not isinstance(value, bool) and math.isfinite(value)
    except OverflowError:
        return False

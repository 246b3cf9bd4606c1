"""What a user may say about an import. Whatever is left as None is chosen by the reader, which says what it chose."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, ValidationError

from crestline.terrain_models.document import measures
from crestline.terrain_models.document.scale import SCALES
from crestline.terrain_models.document.values import Model
from crestline.terrain_models.errors import QuestionError

FOOT = 0.3048
"""In metres."""

_METRES = {"m": 1.0, "km": 1000.0, "ft": FOOT, "'": FOOT, "yd": 3 * FOOT, "mi": 5280 * FOOT}


def _metres(bare: str) -> BeforeValidator:
    """Reads a real length such as "20m" or "50 ft". A bare number is in `bare`."""

    def convert(value: Any) -> float:
        found = re.fullmatch(r"([-+]?[\d.]+(?:e[-+]?\d+)?)\s*(k?m|ft|'|yd|mi)?", str(value).strip().lower())
        if not found:
            raise ValueError(f"{value!r} is not a length such as 50ft, 20m or 3km")
        return float(found[1]) * _METRES[found[2] or bare]

    return BeforeValidator(convert)


_ANY_CASE = BeforeValidator(lambda word: str(word).strip().lower().replace("gray", "grey").replace("meters", "metres"))
_Positive = Annotated[float, Field(ge=1e-6, le=1e8)]
_Height = Annotated[float, Field(ge=-1e5, le=1e5), _metres("m")]


class Options(Model):
    """`step`, `ground_width` and `heights` are held in metres."""

    size: tuple[Annotated[float, Field(ge=1, le=1e5)], Annotated[float, Field(ge=1, le=1e5)]] | None = None
    units: Annotated[str, BeforeValidator(lambda word: measures.unit_name(word))] | None = None
    scale: _Positive | None = None
    feet_per_inch: _Positive | None = None
    centre: tuple[float, float] | None = None
    crop: tuple[float, float, float, float] | None = None
    step: Annotated[_Positive, _metres("ft")] | None = None
    smooth: Annotated[float, Field(ge=0, le=1e3)] | None = None
    profile: Annotated[Literal["stepped", "sloped"], _ANY_CASE] | None = None
    ground_width: Annotated[_Positive, _metres("m")] | None = None
    heights: tuple[_Height, _Height] | None = None
    height_unit: Annotated[Literal["m", "ft"], _ANY_CASE] | None = None
    nodata: float | None = None
    encoding: Annotated[Literal["grey", "terrarium", "terrain-rgb"], _ANY_CASE] | None = None
    tile: Annotated[str, Field(pattern=r"^\d{1,2}/\d{1,8}/\d{1,8}$")] | None = None
    coordinates: Annotated[Literal["table", "geographic", "metres"], _ANY_CASE] | None = None
    level_key: str | None = None
    tiles: dict[str | int, str | list[str]] | Path | None = None
    up: Annotated[Literal["y", "z"], _ANY_CASE] | None = None
    as_unit: str | None = None
    layout: str | None = None


def options_from(given: dict[str, Any]) -> Options:
    try:
        return Options.model_validate(given | _typed_size(given))
    except ValidationError as faults:
        fault = faults.errors()[0]
        reason = fault["msg"].removeprefix("Value error, ").rstrip(".")
        name = str(fault["loc"][0])
        raise QuestionError(f"{flag(name)} {given[name]!r}: {reason}. See `crestline import --help`.") from None


def _typed_size(given: dict[str, Any]) -> dict[str, Any]:
    """A size such as 6ft by 4ft as numbers, with the units that it implies unless others are given."""
    size = given.get("size")
    if not isinstance(size, list | tuple) or not any(re.search("[^\\d. ]", s) for s in size if isinstance(s, str)):
        return {}
    metric = re.search("[cm]?m", str(size).lower())
    implied = "in" if not metric else "mm" if metric[0] == "mm" else "cm"
    units = Options(units=given.get("units") or implied).units
    try:
        return {"units": units, "size": [measures.length(side, SCALES[str(units)]) for side in size]}
    except measures.MisreadError as fault:
        raise QuestionError(f"--size: {fault}") from None


def flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"

"""Numbers, lengths and facings as people type them. Each reader gives a plain number, or raises `MisreadError`."""

import math
import numbers
import re
import unicodedata
from decimal import Decimal
from fractions import Fraction

from crestline.geometry.primitives.lattice import INCH
from crestline.terrain_models.document.scale import SCALES, Scale
from crestline.terrain_models.document.spelling import folded
from crestline.terrain_models.errors import shown

_UNIT_WORDS = {
    "in": ("in", "ins", "inch", "inches", '"', "”", "“", "''", "’’", "′′"),
    "ft": ("ft", "foot", "feet", "'", "’", "′"),
    "mm": ("mm", "millimetre", "millimetres"),
    "cm": ("cm", "cms", "centimetre", "centimetres"),
    "m": ("m", "metre", "metres"),
}
_UNITS = {word: unit for unit, words in _UNIT_WORDS.items() for word in words}
_STEPS = {name: scale.steps for name, scale in SCALES.items()} | {"ft": 12 * INCH, "m": 100 * SCALES["cm"].steps}

_AMOUNT = r"(?:[0-9]+[ -]+)?[0-9]+ ?/ ?[0-9]+|(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[+-]?[0-9]{1,2})?"
_UNIT = r"[^0-9\s.,/+-]+"
_MEASURE = re.compile(rf"([+-]?) ?({_AMOUNT}) ?(?:({_UNIT})\.?(?:[ -]*({_AMOUNT}) ?({_UNIT})?\.?)?)?")
_COMPASS = ("n", "nne", "ne", "ene", "e", "ese", "se", "sse", "s", "ssw", "sw", "wsw", "w", "wnw", "nw", "nnw")
_LARGEST = 1e15


class MisreadError(ValueError):
    """A value that means nothing, or more than one thing. The message gives the cause and the remedy."""


def number(value: object, _: Scale | None = None) -> float:
    """A finite number, as an int if it is whole.

    >>> number(3.0), number("3 1/2")
    (3, 3.5)
    """
    if isinstance(value, str):
        amount, unit = _measure(value, "a number, such as 2 or 0.5")
        if unit:
            raise MisreadError(f"{shown(value)} is not a plain number. Leave the unit out.")
        value = amount
    if isinstance(value, bool) or not isinstance(value, float | int | numbers.Real | Decimal):
        raise MisreadError(f"{shown(value)} is not a number. Write one, such as 2 or 0.5.")
    try:
        result = float(value)
    except (OverflowError, ValueError):
        result = math.inf
    if not math.isfinite(result):
        word = "NaN is not a number" if math.isnan(result) else "it is infinite"
        raise MisreadError(f"{word}. Write a finite number.")
    return int(result) if result.is_integer() and abs(result) < _LARGEST else result


def whole_number(value: object, _: Scale | None = None) -> int:
    result = number(value)
    if not isinstance(result, int):
        fault = "is too large" if abs(result) >= _LARGEST else "is not a whole number"
        raise MisreadError(f"{shown(value)} {fault}. Write one such as 1 or 2.")
    return result


def length(value: object, scale: Scale) -> float:
    """A length in the units of `scale`, which are also those of a bare number.

    >>> [length(typed, SCALES["in"]) for typed in ("6ft", '3 1/2"', "5' 6", "127 mm", "1½")]
    [72, 3.5, 66, 5, 1.5]
    """
    if not isinstance(value, str):
        return number(value)
    amount, unit = _measure(value, 'a length, such as 3.5, "6ft", "3 1/2 in" or "120cm"')
    return number(amount * _STEPS[unit] / scale.steps if unit else amount)


def bearing(value: object, _: Scale | None = None) -> float:
    """Degrees clockwise from north.

    >>> bearing("NE"), bearing("south-west"), bearing("30°")
    (45, 225, 30)
    """
    if not isinstance(value, str):
        return number(value)
    point = re.sub("north|south|east|west", lambda word: word[0][0], folded(value))
    if point in _COMPASS:
        return number(_COMPASS.index(point) * 360 / len(_COMPASS))
    degrees = re.sub(r"(?i)(°|º|deg|degrees?)$", "", value.strip())
    amount, unit = _measure(degrees, 'a facing: degrees clockwise from north, or a compass point such as "NE"')
    if unit:
        raise MisreadError(f'{shown(value)} is a length. Write degrees, or a compass point such as "NE".')
    return number(amount)


def unit_name(value: object, _: Scale | None = None) -> str:
    """A table's `units`."""
    unit = _UNITS.get(folded(value)) if isinstance(value, str) else None
    if unit not in SCALES:
        raise MisreadError(
            f'{shown(value)} is not a unit that tables use. Choose "in", "cm" or "mm"; a length may still be "6ft".'
        )
    return unit


def file_name(value: object, _: Scale | None = None) -> str:
    """A path, with the slashes that work on every system."""
    name = value.__fspath__() if hasattr(value, "__fspath__") else value
    if not isinstance(name, str) or not name.strip() or re.search(r"[\x00-\x1f\ud800-\udfff]", name):
        raise MisreadError(f"{shown(value)} is not a name. Write one in quotes, with / between any folders.")
    return name.strip().replace("\\", "/")


def _measure(typed: str, wanted: str) -> tuple[Fraction, str | None]:
    """The amount in some text, and its unit if it has one."""
    text = unicodedata.normalize("NFKC", re.sub("(?=[¼-¾⅐-⅞])", " ", typed[:100]))
    text = " ".join(text.replace("⁄", "/").replace("−", "-").lower().split())
    if re.search(r"\d,\d", text):
        raise MisreadError(
            f"{shown(typed)} has a comma, which could be a decimal comma or mark thousands. Write 1.5, or 1500."
        )
    found = _MEASURE.fullmatch(text) if len(typed) <= 100 else None
    if found is None or re.search(r"/ ?0+(?![0-9])", text):
        raise MisreadError(f"{shown(typed)} cannot be read. Write {wanted}.")
    sign, first, word, second, second_word = found.groups()
    amount, unit = _amount(first), word and _UNITS.get(folded(word))
    if word and not unit:
        raise MisreadError(f"{shown(typed)} has an unknown unit. Write {wanted}.")
    if second:
        if unit != "ft" or _UNITS.get(folded(second_word or "in")) != "in":
            raise MisreadError(f"{shown(typed)} holds two amounts. Write {wanted}.")
        amount += _amount(second) / 12
    return -amount if sign == "-" else amount, unit


def _amount(text: str) -> Fraction:
    parts = re.split("[ -]+", re.sub(" ?/ ?", "/", text)) if "/" in text else [text]
    return sum(map(Fraction, parts), Fraction())

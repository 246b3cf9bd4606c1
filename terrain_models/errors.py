"""Every error that bad input can raise."""

import difflib
import reprlib
from collections.abc import Container, Iterable, Mapping
from typing import TypeAlias, TypeVar

Keys: TypeAlias = tuple[str | int, ...]
"""The way to a value in a file's data, such as `("unit", 2, "at")`."""

_MOST_CHOICES = 100
_OTHER_WORDS = {
    "wood": ("forest", "tree"),
    "building": ("house", "ruin"),
    "swamp": ("marsh", "bog"),
    "lake": ("pond",),
    "at": ("position", "location"),
    "facing": ("heading", "rotation", "angle"),
    "contours": ("outline",),
    "outline": ("point", "polygon", "corner"),
}
"""Words that people use for ours, which no likeness of spelling would find."""


class CrestlineError(Exception):
    """Bad input. The message names the file, the place and the remedy.

    For a fault in a table or rule set, `keys` leads to it in the data, and `line` is its line in the file.
    """

    keys: Keys = ()
    line: int | None = None


AnyError = TypeVar("AnyError", bound=CrestlineError)


def located(error: AnyError, *keys: str | int) -> AnyError:
    """The same error, with its place in the data noted."""
    error.keys = keys
    return error


class FileError(CrestlineError):
    """A file cannot be read or written: missing, truncated, mislabelled or not well formed."""


class TableError(CrestlineError):
    """A table can be read, but describes something impossible or unknown."""


class RulesError(CrestlineError):
    """A rule set or setting is unknown or wrong, or lacks a value that the question needs."""


class QuestionError(CrestlineError):
    """A question cannot be put to this table."""


class LimitError(CrestlineError):
    """The input is beyond a stated limit."""


class SetupError(CrestlineError):
    """This machine lacks something, such as a display or an optional package."""


def nearest(word: object, known: Iterable[str], taken: Container[str] = ()) -> str:
    """The remedy for an unknown name: the nearest known one, or else the choices.

    A name that is `taken` is among the choices, but cannot be what was meant.

    >>> nearest("shermen", ["jeep", "sherman"])
    "Did you mean 'sherman'?"
    """
    names = {name.casefold(): name for name in known}
    typed = str(word)[:100].casefold()
    free = [folded for folded, name in names.items() if name not in taken]
    alike = [ours for ours, others in _OTHER_WORDS.items() if ours in free and typed.removesuffix("s") in others]
    if close := alike or difflib.get_close_matches(typed, free, n=1):
        return f"Did you mean {names[close[0]]!r}?"
    if not names:
        return "There are none to choose from."
    listed = list(names.values())
    more = f", and {len(listed) - _MOST_CHOICES:,} more" if len(listed) > _MOST_CHOICES else ""
    return f"Choose from: {', '.join(listed[:_MOST_CHOICES])}{more}."


def shown(value: object) -> str:
    """A value from a file as a message quotes it: briefly, and in the file's words.

    >>> shown(True), shown("6 ft"), shown([1.5, 2]), shown({"a": 1})
    ('true', "'6 ft'", '[1.5, 2]', 'a set of keys')
    >>> len(shown([[[1000] * 9] * 9] * 9))
    121
    """
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    if isinstance(value, Mapping):
        return "a set of keys"
    if isinstance(value, str):
        return repr(value if len(value) <= 60 else f"{value[:60]}…")
    try:
        text = reprlib.repr(value) if isinstance(value, list | tuple | int | float) else f"a {type(value).__name__}"
    except ValueError:  # Python will not print a number of thousands of digits.
        return "a huge number"
    return text if len(text) <= 120 else f"{text[:120]}…"

"""The shell command that repeats a ruling."""

import inspect
import shlex
from collections.abc import Iterator, Mapping
from functools import singledispatch
from numbers import Real
from typing import Any

from crestline.rules.core.questions import ANSWERS
from crestline.rules.core.results import Result, asked_of, plain
from crestline.terrain_models.table.internals import document_as_read, document_of, origin_of
from crestline.terrain_models.table.table import Table
from crestline.viewer.overlays.marks import import_all

UNSAVED = "table.toml"
"""What the command calls a table that is in no file."""


def repeat_command(result: Result, file: str | None = None) -> str:
    """The command, quoted for a shell. `file` names a file that holds the table just as it is."""
    import_all("crestline.viewer.overlays")
    table = asked_of(result).table
    filed = None if file else as_filed(table)
    source = file or (UNSAVED if filed is None else origin_of(table).label)
    overrides = () if filed is None else _overrides(document_of(table), filed)
    question = asked_of(result).question.replace("_", "-")
    return shlex.join(["crestline", question, source, *command_words(result), *overrides])


def as_filed(table: Table) -> Mapping[str, Any] | None:
    """The document in the table's file; None if there is no file, or more than the rules have changed since."""
    if origin_of(table).text is None:
        return None
    filed = document_as_read(table)
    keys = (filed.keys() | document_of(table).keys()) - {"settings"}
    if isinstance(document_of(table).get("rules", ""), str):  # `--rules` takes only a name.
        keys.discard("rules")
    return filed if all(filed.get(key) == document_of(table).get(key) for key in keys) else None


@singledispatch
def command_words(result: Result) -> list[str]:
    """The words after the table: required arguments in order, then options. Register a command that differs."""
    asked = asked_of(result)
    words: list[str] = []
    for name, parameter in inspect.signature(ANSWERS[asked.question][type(asked.table)]).parameters.items():
        value, flag = plain(asked.arguments.get(name)), name.replace("_", "-")
        if value is None or value == parameter.default:
            continue
        if isinstance(value, bool):
            words.append(f"--{flag}" if value else f"--no-{flag}")
        elif parameter.default is parameter.empty:
            words += _words(value)
        else:
            words += [part for text in _words(value) for part in (f"--{flag}", text)]
    return words


def word(value: Any) -> str:
    """A name, number, point or post as the command line takes it.

    >>> word([12.0, 30.5]), word({"at": [1, 2], "height": 3})
    ('12,30.5', '1,2+3')
    """
    if isinstance(value, Mapping) and "zone" in value:
        return f"zone:{value['zone']}"
    if isinstance(value, Mapping):
        return f"{word(value['at'])}+{word(value['height'])}"
    if isinstance(value, list | tuple):
        return ",".join(map(word, value))
    if isinstance(value, bool):
        return str(value).lower()
    return repr(value).removesuffix(".0") if isinstance(value, float) else str(value)


def _words(value: Any) -> list[str]:
    several = isinstance(value, list) and not (value and all(isinstance(item, Real) for item in value))
    return [word(item) for item in value] if several else [word(value)]


def _overrides(document: Mapping[str, Any], filed: Mapping[str, Any]) -> Iterator[str]:
    if document.get("rules") != filed.get("rules"):
        yield from ("--rules", str(document["rules"]))
    for key, value in document.get("settings", {}).items():
        if filed.get("settings", {}).get(key) != value:
            yield from ("--set", f"{key}={word(value)}")

"""From a TOML or JSON file, saved by any editor, to plain data."""

import json
import re
import secrets
import tomllib
from pathlib import Path
from typing import Any

from crestline.terrain_models import limits
from crestline.terrain_models.document.decoding import NOT_TEXT, UNREAD, decoded
from crestline.terrain_models.document.source_map import POINTS, STRING, SourceMap, line_at
from crestline.terrain_models.document.syntax_hints import explain
from crestline.terrain_models.errors import FileError, LimitError, shown

_LONG_TEXT = 20_000
_PROSE = rf"""{STRING}|#[^\n]*|["'][\s\S]*"""
"""A string or a comment. A quote that is never closed takes the rest, so that no text is searched twice."""

NEXT_POINT = r"\]\s*,\s*\[\s*[-+]?\d"
"""Found once for each point in a list but the first, so that a ring's closing point is never counted."""

_KEY_END = r""""?\s*[=:]\s*\["""
_VERTICES = rf'(?P<point>{NEXT_POINT}|"?path{_KEY_END})|(?P<box>"?cent(?:re|er){_KEY_END})|{_PROSE}'


def read_text(path: Path) -> str:
    """The text of a file that is within the limit of size."""
    try:
        with path.open("rb") as file:
            too_large = path.stat().st_size > limits.FILE_BYTES
            content = b"" if too_large else file.read(limits.FILE_BYTES + 1)
    except FileNotFoundError:
        raise FileError(f"{path}: there is no such file. Check the name and the folder.") from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or "not a file's name"
        raise FileError(f"{path}: cannot be read ({cause}). Name a file that you may open.") from None
    if too_large or len(content) > limits.FILE_BYTES:
        raise LimitError(
            f"{path}: the file is over the limit of {limits.FILE_BYTES // 10**6} MB. Simplify its outlines."
        )
    text = decode(content, str(path))
    if "\xa0" not in text:
        return text
    # Text pasted from a web page has no-break spaces, which outside quotes can only be meant as spaces.
    return re.sub(rf"({_PROSE})|\xa0", lambda found: found[1] or " ", text)


def decode(content: bytes, label: str) -> str:
    """The text in `content`, with old Macintosh line ends made plain. `label` names it in errors.

    Code pages cannot be told apart, and a wrong guess would be saved back over the user's names, so none is allowed.
    """
    text = decoded(content, code_page=None)
    if NOT_TEXT in text:
        raise FileError(
            f"{label}: this is not a text file, or it is damaged. Save it again with the encoding UTF-8. "
            "To bring in a map or a model, use `crestline import`."
        )
    if unread := UNREAD.search(text):
        last_words = shown(text[: unread.start()].rpartition("\n")[2][-20:])
        fault = f"the text after {last_words} is not UTF-8. Save the file again with the encoding UTF-8."
        raise _on_line(label, line_at(text, unread.start()), fault)
    return re.sub(r"\r(?!\n)", "\n", text.lstrip("\ufeff"))


def is_json(text: str) -> bool:
    return re.match(r"\s*\{", text) is not None


def parse(text: str, label: str) -> dict[str, Any]:
    """The data in TOML or JSON text. `label` names it in errors."""
    if not text.strip():
        raise FileError(f"{label}: the file is empty. `crestline new` writes a table to start from.")
    _refuse_excess(text, label)
    try:
        if is_json(text):
            return _json(text, label)
        if label.lower().endswith(".json") and re.match(r"\s*(\[\s*[\[{\]0-9]*\s*[{\]0-9]|//|/\*)", text):
            raise FileError(f"{label}: it does not start with {{. A JSON file holds one object, with no comments.")
        return _toml(text)
    except json.JSONDecodeError as error:
        raise _on_line(label, error.lineno, explain(text, error.lineno, error.colno, error.msg, "JSON")) from None
    except tomllib.TOMLDecodeError as error:
        cause, _, where = str(error).rpartition(" (at ")
        line, column = map(int, re.findall(r"\d+", where) or (text.rstrip().count("\n") + 1, 0))
        raise _on_line(label, line, explain(text, line, column, cause, "TOML")) from None
    except RecursionError:
        raise FileError(f"{label}: its brackets are nested too deeply. Remove the extra ones.") from None
    except ValueError:
        raise FileError(f"{label}: a number in it has thousands of digits. Shorten it.") from None


def _refuse_excess(text: str, label: str) -> None:
    """Count the vertices that are sure to be there, because parsing millions of them would take minutes."""
    if 4 * text.count("[") <= limits.VERTICES:
        return
    vertices = 0
    for found in re.finditer(_VERTICES, text):
        if found.lastgroup and (vertices := vertices + (4 if found.lastgroup == "box" else 1)) > limits.VERTICES:
            raise LimitError(f"{label}: it is over the limit of {limits.VERTICES:,} vertices. Simplify its outlines.")


def _json(text: str, label: str) -> dict[str, Any]:
    repeats = []

    def noting_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        keyed = dict(pairs)
        if len(keyed) < len(pairs):
            repeats.append(pairs)
        return keyed

    data: dict[str, Any] = json.loads(text, object_pairs_hook=noting_repeats)
    if repeats:
        spot = min(SourceMap(text).repeated, key=lambda spot: spot.start)
        key = text[spot.start : spot.value].strip().rstrip(":").strip()[:60]
        raise _on_line(label, line_at(text, spot.start), f"the key {key} is given twice. Keep one, or join the two.")
    return data


def _toml(text: str) -> dict[str, Any]:
    """Lists of points are also JSON, whose parser is far quicker, so in a long file they are set aside for it."""
    if len(text) < _LONG_TEXT:
        return tomllib.loads(text)
    mark = secrets.token_hex(8)
    aside: dict[str, Any] = {}

    def set_aside(found: re.Match[str]) -> str:
        if found[1] is None:
            return found[0]
        token = f"{mark}{len(aside)}"
        aside[token] = json.loads(found[1][:-1].rstrip().removesuffix(",") + "]")
        return f'["{token}"' + "\n" * found[1].count("\n") + "]"

    def restored(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: restored(item) for key, item in value.items()}
        if not isinstance(value, list):
            return value
        return aside[value[0]] if value and isinstance(value[0], str) and value[0] in aside else [*map(restored, value)]

    return dict(restored(tomllib.loads(re.sub(rf"{_PROSE}|({POINTS})", set_aside, text))))


def _on_line(label: str, line: int, fault: str) -> FileError:
    error = FileError(f"{label}, line {line}: {fault}")
    error.line = line
    return error

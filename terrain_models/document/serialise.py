"""Plain data as TOML or JSON that a person can read and edit."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

_WIDTH = 110
_INDENT = "  "


def toml_text(document: Mapping[str, Any]) -> str:
    """A whole file: the plain keys, then a section for each large group of keys and for each feature and unit."""
    return "\n".join(_sections(document, "")).lstrip("\n")


def toml_entry(name: str, entry: Mapping[str, Any]) -> str:
    """One `[[name]]`, with its keys."""
    return f"[[{name}]]\n{_statements(entry)}"


def toml_key(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else _scalar(key)


def toml_value(value: Any, indent: str = "") -> str:
    """A value that starts on a line with the given indent."""
    if isinstance(value, Mapping):
        pairs = ", ".join(f"{toml_key(key)} = {toml_value(item, indent)}" for key, item in _given(value))
        return f"{{ {pairs} }}" if pairs else "{}"
    return _list(value, indent, toml_value, ",") if isinstance(value, list | tuple) else _scalar(value)


def json_text(document: Mapping[str, Any]) -> str:
    return f"{_json_object(document, '')}\n"


def is_entries(value: Any) -> bool:
    """Whether a value can be written as `[[sections]]`."""
    return isinstance(value, list | tuple) and bool(value) and all(isinstance(item, Mapping) for item in value)


def _sections(group: Mapping[str, Any], name: str) -> Iterator[str]:
    large = {
        key: value
        for key, value in group.items()
        if (not name and is_entries(value)) or (isinstance(value, Mapping) and _is_large(value))
    }
    plain = _statements({key: value for key, value in group.items() if key not in large})
    if plain or not large:
        yield f"[{name}]\n{plain}" if name else plain
    for key, value in large.items():
        if isinstance(value, Mapping):
            yield from _sections(value, f"{name}.{toml_key(key)}" if name else toml_key(key))
        else:
            yield from (toml_entry(toml_key(key), entry) for entry in value)


def _is_large(group: Mapping[str, Any]) -> bool:
    return any(isinstance(value, Mapping) for value in group.values()) or len(toml_value(group)) > _WIDTH - 30


def _statements(group: Mapping[str, Any]) -> str:
    return "".join(f"{toml_key(key)} = {toml_value(value)}\n" for key, value in _given(group))


def _given(group: Mapping[str, Any]) -> Iterable[tuple[str, Any]]:
    return ((key, value) for key, value in group.items() if value is not None)


def _json_value(value: Any, indent: str) -> str:
    if isinstance(value, Mapping):
        line = json.dumps(value, ensure_ascii=False)
        return line if len(indent + line) <= _WIDTH else _json_object(value, indent)
    return _list(value, indent, _json_value, "") if isinstance(value, list | tuple) else _scalar(value)


def _json_object(group: Mapping[str, Any], indent: str) -> str:
    inner = indent + _INDENT
    pairs = ",\n".join(f"{inner}{_scalar(key)}: {_json_value(item, inner)}" for key, item in group.items())
    return f"{{\n{pairs}\n{indent}}}"


def _list(items: Any, indent: str, write: Callable[[Any, str], str], last_comma: str) -> str:
    """On one line if it fits. Otherwise points and words fill lines, and larger things take a line each."""
    inner = indent + _INDENT
    small = all(map(_is_small, items))
    texts = [_small(item) if small else write(item, inner) for item in items]
    if (small or len(texts) == 1) and sum(map(len, texts)) + 2 * len(texts) + len(indent) <= _WIDTH - 14:
        return f"[{', '.join(texts)}]"
    lines = _filled(texts, _WIDTH - len(inner)) if small else texts
    return f"[\n{inner}" + f",\n{inner}".join(lines) + f"{last_comma}\n{indent}]"


def _is_small(item: Any) -> bool:
    if isinstance(item, list | tuple):
        return len(item) <= 3 and not any(isinstance(part, list | tuple | dict) for part in item)
    return not isinstance(item, Mapping)


def _small(item: Any) -> str:
    return f"[{', '.join(map(_scalar, item))}]" if isinstance(item, list | tuple) else _scalar(item)


def _filled(texts: list[str], width: int) -> list[str]:
    lines = [texts[0]]
    for text in texts[1:]:
        if len(lines[-1]) + len(text) + 3 > width:
            lines.append(text)
        else:
            lines[-1] += f", {text}"
    return lines


def _scalar(value: Any) -> str:
    """JSON's strings, numbers and switches are also TOML's, once the delete character is escaped."""
    if type(value) in (int, float):
        return repr(value)
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")

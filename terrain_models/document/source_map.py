"""Where each key and value lies in the text of a TOML or JSON file, which the parsers do not say."""

import json
import re
import tomllib
from collections import Counter
from dataclasses import dataclass
from typing import Literal

from crestline.terrain_models.document.spelling import stem
from crestline.terrain_models.errors import Keys

STRING = r'''"""(?:[^\\"]++|\\[\s\S]|"(?!""))*+"{3,5}|"(?:[^\\"\n]++|\\.)*+"''' + r"""|'''[\s\S]*?'{3,5}|'[^'\n]*+'"""
_NUMBER = r"-?(?:0|[1-9][0-9]*+)(?:\.[0-9]++)?(?:[eE][+-]?[0-9]++)?"
_POINT = rf"\[[ \t\r\n]*+{_NUMBER}[ \t]*+,[ \t\r\n]*+{_NUMBER}[ \t\r\n]*+\][ \t\r\n]*+"
POINTS = rf"\[[ \t\r\n]*+{_POINT}(?:,[ \t\r\n]*+{_POINT})++(?:,[ \t\r\n]*+)?\]"
"""A list of bare points, which is most of any large file."""

_POINTS = re.compile(POINTS)
_SCALAR = re.compile(rf"{STRING}|[^,\]}}#\r\n]*[^,\]}}#\s]")
_KEY = re.compile(rf"[ \t]*({STRING}|[\w-]+)\s*(\.?)")
_GAP = re.compile(r"(?:[\s,]++|#[^\n]*+)*+")


@dataclass(frozen=True)
class SourceSpan:
    """Offsets in the text: of the key, of the value, and past its end. A header is its own value."""

    form: Literal["header", "statement", "inline"]
    start: int
    value: int
    end: int


class SourceMap:
    """The spots of a text that has already parsed. Lists of points are entered only on the way to `within`."""

    def __init__(self, text: str, within: Keys = ()) -> None:
        self.text = text
        self.spots: dict[Keys, SourceSpan] = {}
        self.ends: dict[Keys, int] = {}
        """For the top of the file and each header, where its last statement ends."""
        self.repeated: list[SourceSpan] = []
        self._within = _loose(within)
        start = self._skip(0)
        if text.startswith("{", start):
            self._value((), start, start, "inline")
        else:
            self._statements(start)

    def _statements(self, at: int) -> None:
        section: Keys = ()
        counts: Counter[Keys] = Counter()
        while at < len(self.text):
            if self.text[at] == "[":
                brackets = 2 if self.text.startswith("[[", at) else 1
                names, end = self._key(at + brackets)
                section = ()
                for number, name in enumerate(names, 1):
                    section = (*section, name)
                    counts[section] += brackets == 2 and number == len(names)
                    section = (*section, counts[section] - 1) if counts[section] else section
                end += brackets
                self.spots[section] = SourceSpan("header", at, at, end)
            else:
                names, end = self._key(at)
                end = self._value((*section, *names), at, self._skip(end + 1), "statement")
            self.ends[section] = end
            at = self._skip(end)

    def _value(self, keys: Keys, start: int, value: int, form: Literal["statement", "inline"]) -> int:
        opening = self.text[value]
        points = _POINTS.match(self.text, value) if opening == "[" else None
        if points and _loose(keys) != self._within[: len(keys)]:
            end = points.end()
        elif opening in "[{":
            at, count = self._skip(value + 1), 0
            while self.text[at] not in "]}":
                if opening == "[":
                    at = self._value((*keys, count), at, at, "inline")
                else:
                    names, after = self._key(at)
                    at = self._value((*keys, *names), at, self._skip(after + 1), "inline")
                at, count = self._skip(at), count + 1
            end = at + 1
        else:
            end = self._match(_SCALAR, value).end()
        if keys in self.spots:
            self.repeated.append(SourceSpan(form, start, value, end))
        self.spots[keys] = SourceSpan(form, start, value, end)
        return end

    def _key(self, at: int) -> tuple[tuple[str, ...], int]:
        names = []
        while True:
            found = self._match(_KEY, at)
            names.append(_unquoted(found[1]))
            at = found.end()
            if not found[2]:
                return tuple(names), at

    def _skip(self, at: int) -> int:
        return self._match(_GAP, at).end()

    def _match(self, pattern: re.Pattern[str], at: int) -> re.Match[str]:
        found = pattern.match(self.text, at)
        if found is None:
            raise ValueError(f"unexpected text at offset {at}")
        return found


def line_of(text: str, keys: Keys) -> int | None:
    """The line of a value, however its keys are spelled in the text; or of the nearest thing that holds it."""
    try:
        spots = SourceMap(text, keys).spots
    except (ValueError, IndexError, RecursionError):
        return None
    wanted = _loose(keys)

    def nearness(found: Keys) -> tuple[int, bool, int]:
        shared = next(
            (n for n, pair in enumerate(zip(_loose(found), wanted, strict=False)) if pair[0] != pair[1]), None
        )
        shared = min(len(found), len(wanted)) if shared is None else shared
        return shared, found[:shared] == keys[:shared], -spots[found].start

    best = max(spots, key=nearness, default=())
    return line_at(text, spots[best].start) if best and nearness(best)[0] else None


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def _loose(keys: Keys) -> Keys:
    return tuple(stem(key) if isinstance(key, str) else key for key in keys)


def _unquoted(key: str) -> str:
    if "\\" not in key or key[0] != '"':
        return key[1:-1] if key[0] in "\"'" else key
    try:
        return str(json.loads(key))
    except ValueError:
        return str(tomllib.loads(f"key = {key}")["key"])

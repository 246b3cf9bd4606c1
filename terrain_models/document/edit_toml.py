"""Changing the values in a TOML text while leaving its comments, order and layout alone."""

import re
from collections.abc import Iterator
from typing import Any

from crestline.terrain_models.document.alignment import Sources, aligned
from crestline.terrain_models.document.serialise import is_entries, toml_entry, toml_key, toml_value
from crestline.terrain_models.document.source_map import SourceMap, SourceSpan
from crestline.terrain_models.errors import Keys

_BANNER = re.compile(r"#\s*[-=#*~_]{2}")
"""A comment such as `# ---- Woods`, which heads a part of the file and belongs to no one feature."""

_COMMA = re.compile(r"[ \t]*,[ \t]*")


class _Respelled(list[Any]):
    """A list that remembers where its items came from, which is hard to tell once they are spelled as typed."""

    def __init__(self, items: list[Any], sources: Sources) -> None:
        super().__init__(items)
        self.sources = sources


def respelled(typed: Any, old: Any, new: Any) -> Any:
    """`new`, with all that it shares with `old` as it was `typed`. `old` is the clean form of `typed`."""
    if old == new:
        return typed
    if isinstance(typed, dict) and isinstance(old, list) and isinstance(new, list):  # [wood] for [[wood]]
        entries = respelled([typed], old, new)
        return entries[0] if len(entries) == 1 else entries
    if isinstance(typed, dict) and isinstance(old, dict) and isinstance(new, dict):
        given = [key for key, value in typed.items() if value is not None and key != "$schema"]
        if len(given) != len(old):
            return new
        kept = {key: value for key, value in typed.items() if key == "$schema"}
        for spelled, key in zip(given, old, strict=True):
            if key in new:
                kept[spelled] = respelled(typed[spelled], old[key], new[key])
        added = {key: value for key, value in new.items() if key not in old}
        return new if kept.keys() & added.keys() else kept | added
    if isinstance(typed, list) and isinstance(old, list) and isinstance(new, list) and len(typed) == len(old):
        sources = aligned(old, new)
        pairs = zip(sources, new, strict=True)
        items = [item if was is None else respelled(typed[was], old[was], item) for was, item in pairs]
        return _Respelled(items, sources)
    return new


def revised(text: str, old: dict[str, Any], new: dict[str, Any]) -> str:
    """A text that holds `old`, changed to hold `new`."""
    lines = text.replace("\r\n", "\n")
    revision = _Revision(lines if lines.endswith("\n") else f"{lines}\n")
    revision.change((), old, new)
    return revision.result().replace("\n", "\r\n") if "\r\n" in text else revision.result()


def _sources(old: list[Any], new: list[Any]) -> Sources:
    return new.sources if isinstance(new, _Respelled) else aligned(old, new)


class _Revision:
    def __init__(self, text: str) -> None:
        self.text = text
        self.layout = SourceMap(text)
        self.spots = self.layout.spots
        self.edits: list[tuple[int, int, str]] = []
        self.appended: list[str] = []

    def result(self) -> str:
        pieces, done = [], 0
        for start, end, text in sorted(self.edits, key=lambda edit: (edit[0], edit[1], edit[2].startswith("\n"))):
            pieces += [self.text[done:start], text]
            done = max(done, end)
        return "".join([*pieces, self.text[done:], *self.appended])

    def change(self, keys: Keys, old: Any, new: Any) -> None:
        if old == new:
            return
        if keys in self.spots and self.spots[keys].form != "header":
            self._change_value(keys, old, new)
        elif isinstance(old, dict) and isinstance(new, dict):
            for key in old.keys() - new.keys():
                self._remove((*keys, key), old[key])
            for key, value in new.items():
                if key in old:
                    self.change((*keys, key), old[key], value)
                else:
                    self._add((*keys, key), value)
        elif isinstance(old, list) and is_entries(new):
            self._change_items(keys, old, new)
        else:
            self._remove(keys, old)
            self._add(keys, new)

    def _change_value(self, keys: Keys, old: Any, new: Any) -> None:
        """Go as far into a value as its shape is the same, so that the comments inside it stay."""
        parts = [key for key, _ in _items(old)]
        is_entered = bool(parts) and all((*keys, part) in self.spots for part in parts)
        are_lists = is_entered and isinstance(old, list) and isinstance(new, list)
        sources = _sources(old, new) if are_lists else []
        are_alike = is_entered and isinstance(old, dict) and isinstance(new, dict) and parts == list(new)
        if are_alike or (are_lists and sources == parts):
            for part in parts:
                self.change((*keys, part), old[part], new[part])
        elif are_lists and all(self._has_own_lines((*keys, part)) for part in parts):
            self._end_with_comma((*keys, parts[-1]), is_kept=parts[-1] in sources)
            self._change_items(keys, old, new)
        elif are_lists and any(was is not None for was in sources):
            self._change_items_in_line(keys, old, new)
        else:
            spot = self.spots[keys]
            self.edits.append((spot.value, spot.end, toml_value(new, self._indent(spot.start))))

    def _change_items(self, keys: Keys, old: list[Any], new: list[Any]) -> None:
        """The sections of one kind, or the items of a list that each have their own lines."""
        matches = _sources(old, new)
        for number in set(range(len(old))) - set(matches):
            self._remove((*keys, number), old[number])
        first = self.spots[(*keys, 0)]
        at = self._lead(first.start) if first.form == "header" else self._lead_of_item(first)
        indent = self._indent(first.start)
        for was, item in zip(matches, new, strict=True):
            if was is not None:
                self.change((*keys, was), old[was], item)
                at = self._line_end(max(self.spots[each].end for each in self._pieces((*keys, was), old[was])))
            elif first.form == "header":
                self.edits.append((at, at, f"\n{toml_entry(_dotted(keys), item)}"))
            else:
                self.edits.append((at, at, f"{indent}{toml_value(item, indent)},\n"))

    def _end_with_comma(self, keys: Keys, *, is_kept: bool) -> None:
        end = self.spots[keys].end
        if is_kept and not _COMMA.match(self.text, end):
            self.edits.append((end, end, ","))

    def _change_items_in_line(self, keys: Keys, old: list[Any], new: list[Any]) -> None:
        """The items of a list that share their lines."""
        sources = _sources(old, new)
        last_kept = max(was for was in sources if was is not None)
        for number in set(range(len(old))) - set(sources):
            spot = self.spots[(*keys, number)]
            comma = _COMMA.match(self.text, spot.end)
            self.edits.append((spot.start, comma.end() if comma else spot.end, ""))
        if last_kept < len(old) - 1 and (comma := _COMMA.match(self.text, self.spots[(*keys, last_kept)].end)):
            is_same_line = comma.end() == self.spots[(*keys, last_kept + 1)].start
            if is_same_line and not _COMMA.match(self.text, self.spots[(*keys, len(old) - 1)].end):
                self.edits.append((comma.start(), comma.end(), ""))
        at, form = self.spots[(*keys, 0)].start, "{}, "
        for was, item in zip(sources, new, strict=True):
            if was is None:
                self.edits.append((at, at, form.format(toml_value(item))))
            else:
                self.change((*keys, was), old[was], item)
                at, form = self.spots[(*keys, was)].end, ", {}"

    def _remove(self, keys: Keys, old: Any) -> None:
        for each in self._pieces(keys, old):
            spot = self.spots[each]
            if spot.form == "header":
                self.edits.append((self._lead(spot.start), self._line_end(self.layout.ends[each]), ""))
            else:
                self.edits.append((self._lead_of_item(spot), self._line_end(spot.end), ""))

    def _add(self, keys: Keys, value: Any) -> None:
        if len(keys) == 1 and is_entries(value):
            self.appended += [f"\n{toml_entry(_dotted(keys), entry)}" for entry in value]
            return
        depth = next(depth for depth in reversed(range(len(keys))) if keys[:depth] in self.layout.ends)
        end = self.layout.ends[keys[:depth]]
        at = self._line_end(end)
        self.edits.append((at, at, f"{_dotted(keys[depth:])} = {toml_value(value)}\n"))

    def _pieces(self, keys: Keys, value: Any) -> Iterator[Keys]:
        """The headers and statements that a value is written in."""
        if keys in self.spots:
            yield keys
        if keys not in self.spots or self.spots[keys].form == "header":
            for key, item in _items(value):
                yield from self._pieces((*keys, key), item)

    def _has_own_lines(self, keys: Keys) -> bool:
        spot = self.spots[keys]
        before, after = (
            self.text[self._line_start(spot.start) : spot.start],
            self.text[spot.end : self._line_end(spot.end)],
        )
        return not before.strip() and re.fullmatch(r"\s*,?\s*(#.*)?\n", after) is not None

    def _lead(self, offset: int) -> int:
        """Where a header starts, with the comments that sit on it and the blank line above those."""
        start = self._line_start(offset)
        while start:
            above = self._line_start(start - 1)
            line = self.text[above:start].strip()
            if not line:
                return above
            if _BANNER.match(line):
                return start
            if not line.startswith("#"):
                return self._line_start(offset)  # Comments that also touch the section above may be about that.
            start = above
        return start

    def _lead_of_item(self, spot: SourceSpan) -> int:
        """Where a line starts; for an item of a list, with the comments that sit on it."""
        start = self._line_start(spot.start)
        while spot.form == "inline" and self.text[self._line_start(start - 1) : start].lstrip().startswith("#"):
            start = self._line_start(start - 1)
        return start

    def _indent(self, offset: int) -> str:
        line = self.text[self._line_start(offset) : offset]
        return line[: len(line) - len(line.lstrip())]

    def _line_start(self, offset: int) -> int:
        return self.text.rfind("\n", 0, offset) + 1

    def _line_end(self, offset: int) -> int:
        return self.text.index("\n", offset) + 1


def _items(value: Any) -> list[tuple[Any, Any]]:
    return list(value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ())


def _dotted(keys: Keys) -> str:
    return ".".join(toml_key(key) for key in keys if isinstance(key, str))

"""Where a table came from, and the naming of that file and line in errors."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from crestline.terrain_models.document.source_map import line_of
from crestline.terrain_models.errors import CrestlineError, Keys, located
from crestline.terrain_models.table.ruleset import RuleFinder


@dataclass(frozen=True)
class Origin:
    """Where a table came from. With no `folder` it is not trusted, and may name no other file."""

    label: str
    folder: Path | None
    find_rules: RuleFinder
    text: str | None = None

    @contextmanager
    def blamed(self, document: Mapping[str, Any] | None = None, *, as_read: bool = False) -> Iterator[None]:
        """Put the file's name at the front of any error of ours; and its line, if `document` is `as_read` from it."""
        try:
            yield
        except CrestlineError as error:
            keys = error.keys or _keys_named(str(error), document or {})
            raise blame(error, self.label, self.text if as_read else None, keys) from None


def blame(error: CrestlineError, label: str, text: str | None, keys: Keys) -> CrestlineError:
    """The same error, led by a file's name and the line of its text that `keys` lead to."""
    line = line_of(text, keys) if text and keys else None
    blamed = located(type(error)(f"{label}, line {line}: {error}" if line else f"{label}: {error}"), *keys)
    blamed.line = line
    return blamed


def _keys_named(message: str, document: Mapping[str, Any]) -> Keys:
    """The keys of the place that a message starts with, such as `hill 'Knoll', contour 2: `."""
    kind = re.split("[ :,]", message, maxsplit=1)[0]
    entries = document.get(kind)
    for number, entry in enumerate(entries if isinstance(entries, list) else []):
        name = entry.get("name") if isinstance(entry, Mapping) else None
        label = f"{kind} {repr(name) if name else number + 1}"
        if message.startswith((f"{label}:", f"{label},")):
            part = re.match(r"[,:] contour (\d+)|, (\w+):", message[len(label) :])
            if part is None:
                return (kind, number)
            return (kind, number, "contours", int(part[1]) - 1) if part[1] else (kind, number, part[2])
    return (kind,) if kind in document else ()

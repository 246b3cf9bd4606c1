"""The served table: its revisions, and its way to and from the disk."""

import hashlib
import re
import secrets
import threading
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import Any, Literal

from crestline.rules.core.loading import example_names, load, load_untrusted
from crestline.server.editing import edited
from crestline.terrain_models.document.spelling import meant
from crestline.terrain_models.errors import CrestlineError, FileError
from crestline.terrain_models.table.table import Table

EMPTY = {"format": 1, "name": "New table", "units": "in", "size": [108, 84]}

Conflict = Literal["overwrite", "copy"] | None
"""What to do when the file is no longer the one that was opened. With None, nothing is written."""


class StaleError(CrestlineError):
    """Someone else has changed the table since this was asked for."""

    status = 409


class ChangedOnDiskError(CrestlineError):
    """Something else has written the table's file."""

    status = 409


@dataclass(frozen=True)
class Version:
    """The served table at one moment. `file` is where saving puts it."""

    table: Table
    file: Path
    revision: int = 1
    saved: bool = False


class Session:
    """One table that several people edit. `now` is replaced whole, so readers need no lock."""

    def __init__(self, table: Table, file: Path, on_disk: bytes | None = None) -> None:
        self.name = secrets.token_hex(8)
        self.now = Version(table, file, saved=on_disk is not None)
        self.closing = False
        self._on_disk = on_disk
        self._opened = table
        self._lock = threading.Lock()

    def edit(self, base: int, document: Mapping[str, Any]) -> Version:
        """Replace the table. If the document is bad, the table stays as it was."""
        table = edited(self.at(base).table, document, self._opened)
        with self._lock:
            self.now = replace(self.at(base), table=table, revision=base + 1, saved=False)
            return self.now

    def save(self, base: int, conflict: Conflict = None) -> Version:
        with self._lock:
            version = self.at(base)
            file = _unused(version.file) if conflict == "copy" else version.file
            if conflict is None and _digest(file) not in (self._on_disk, None):
                raise ChangedOnDiskError(
                    f"{file.name} has been changed by something else. Reopen it, save a copy, or overwrite it."
                )
            version.table.save(file)
            self._on_disk = _digest(file)
            self.now = replace(version, file=file, saved=True)
            return self.now

    def reopen(self, base: int) -> Version:
        """Take the table from its file again."""
        with self._lock:
            file = self.at(base).file
            on_disk = _digest(file)
            if on_disk is None:
                raise FileError(f"There is no {file.name} to go back to. Save the table, or use Undo.")
            table = load(file)
            self._on_disk, self._opened = on_disk, table
            self.now = Version(table, file, base + 1, saved=True)
            return self.now

    def keep_unsaved(self) -> Path | None:
        """Keep any unsaved edits in a new file beside the table's own, and say where."""
        with self._lock:
            version = self.now
            if version.saved or version.revision == 1:
                return None
            file = _unused(version.file.with_stem(f"{version.file.stem}-unsaved"))
            version.table.save(file)
            return file

    def at(self, base: int) -> Version:
        """The present version, if it is the one that the caller last saw."""
        version = self.now
        if base != version.revision:
            raise StaleError("Someone else has changed the table since you last saw it. Look again, then repeat yours.")
        return version


def open_session(source: str | Path | None = None) -> Session:
    """Serve a file; or a bundled example or an empty table, which are saved in the working folder."""
    if source is None:
        return Session(load_untrusted(EMPTY), _unused(Path.cwd() / "table.toml"))
    file = Path(source).absolute()
    on_disk = _digest(file)
    if on_disk is not None:
        return Session(load(source), file.resolve(), on_disk)
    if not file.suffix and (example := meant(str(source), example_names())):
        return Session(load(example), _unused(Path.cwd() / f"{example}.toml"))
    if file.suffix.lower() not in (".toml", ".json") or not file.parent.is_dir():
        raise FileError(
            f"{source}: there is no such file. Name a new .toml file in a folder that exists, "
            f"or an example: {', '.join(example_names())}."
        )
    name = re.sub(r"[-_\s]+", " ", file.stem).strip().capitalize()
    return Session(load_untrusted(EMPTY | {"name": name}), file)


def _digest(file: Path) -> bytes | None:
    """A digest of a file, or None if there is none."""
    try:
        if not file.is_file():
            return None
        with file.open("rb") as stream:
            return hashlib.file_digest(stream, "sha256").digest()
    except OSError as error:
        raise FileError(f"{file}: cannot be read ({error.strerror}). Check its permissions.") from None


def _unused(file: Path) -> Path:
    """That name, or the first numbered one like it that no file has."""
    numbered = (file.with_stem(f"{file.stem}-{number}") for number in count(2))
    return next(name for name in numbered if not name.exists()) if file.exists() else file

"""The table of `crestline serve`: kept in the user's store as it is edited, and written to its file when it is saved.

The store is not beside the file, so work is kept even when that folder is full or read-only.
"""

import contextlib
import hashlib
import os
import re
import secrets
from dataclasses import replace
from itertools import count
from pathlib import Path

import platformdirs

from crestline.rules.core.loading import example_names, load, load_untrusted
from crestline.server.editing import edited
from crestline.server.keeping.differences import differences
from crestline.server.keeping.identities import TableDraft, identified
from crestline.server.keeping.session import UMPIRE, Conflict, Session, Version, first_version, stored_version
from crestline.server.keeping.store import Operation, Store, StoredTable, StoreError
from crestline.terrain_models.document.serialise import toml_text
from crestline.terrain_models.document.spelling import meant
from crestline.terrain_models.document.writing import write_whole
from crestline.terrain_models.errors import CrestlineError, FileError, SetupError
from crestline.terrain_models.table.internals import document_of
from crestline.terrain_models.table.table import Table

EMPTY = {"format": 1, "name": "New table", "units": "in", "size": [108, 84]}


class ChangedOnDiskError(CrestlineError):
    """Something else has written the table's file."""

    status = 409


class FileSession(Session):
    """It carries on from where the last server of the same file stopped, however it stopped."""

    def __init__(self, table: Table, file: Path, on_disk: str | None, opened_as: str, store: Store) -> None:
        super().__init__(secrets.token_hex(8), first_version(table, file, saved=on_disk is not None), table, store)
        self._on_disk = on_disk
        self._opened_as = opened_as
        try:
            stored = store.served_table(str(file), opened_as)
        except StoreError as error:
            raise SetupError(f"{store.path}: {error}") from None
        if stored is not None:
            self._resume(stored)
        self._first_revision = self.now.revision
        try:
            self._keep(self.now, None)
        except StoreError:
            self.notice += " No edit can be made until the server can write to its store."
        self.notice = self.notice.strip()

    def save(self, base: int, conflict: Conflict = None) -> None:
        with self._lock:
            version = self.now
            version.check_current(base)
            file = _unused(version.file) if conflict == "copy" else version.file
            if conflict is None and _digest(file) not in (self._on_disk, None):
                raise ChangedOnDiskError(
                    f"{file.name} has been changed by something else. Reopen it, save a copy, or overwrite it."
                )
            try:
                version.table.save(file)
            except FileError as error:
                raise FileError(f"{error} Your work is still kept by the server, and can be downloaded.") from None
            self._on_disk = _digest(file)
            self.now = replace(version, file=file, saved=True)
            self.notice = ""
            with contextlib.suppress(StoreError):  # The file has the work, and the next start will see that it does.
                self._keep(self.now, None)
            self.tell_watchers()

    def reopen(self, base: int, operation: str | None = None) -> None:
        """A table that has never had a file goes back to the example, or the empty table, that it began as."""
        with self._lock:
            if operation and self._store.operation(self.name, UMPIRE, operation):
                return
            self.now.check_current(base)
            file, known = self.now.file, self._on_disk
            on_disk = _digest(file)
            if on_disk is None and known is not None:
                raise FileError(f"There is no {file.name} to go back to. Save the table, or use Undo.")
            table = self._opened if on_disk is None else load(file)
            version = replace(self.now.followed_by(table, {}), saved=on_disk is not None)
            made = Operation(UMPIRE, operation, differences(self.now.draft, version.draft)) if operation else None
            self._on_disk = on_disk
            try:
                self._commit(version, made)
            except StoreError:
                self._on_disk = known
                raise
            self._opened = table

    def keep_unsaved(self) -> Path | None:
        """Copy this run's unsaved edits to a new file beside the table's own, if that can be done, and say where."""
        with self._lock, contextlib.suppress(FileError):
            if not self.now.saved and self.now.revision != self._first_revision:
                file = _beside(self.now.file)
                self.now.table.save(file)
                return file
        return None

    def _whole(self, holder: str, seen: Version, wanted: Version) -> Version:
        return replace(wanted, saved=False)

    def _stored(self, version: Version) -> StoredTable:
        """An example that nobody has edited is not work to come back to."""
        is_untouched = self._on_disk is None and version.table is self._opened
        stored = super()._stored(version)
        return replace(stored, opened_as=self._opened_as, on_disk=self._on_disk, saved=version.saved or is_untouched)

    def _resume(self, stored: StoredTable) -> None:
        self.name = stored.name
        is_same = stored.document == document_of(self._opened)
        if not (stored.saved or is_same) and self._restore(stored):
            return
        ids = identified(TableDraft(document_of(self._opened)), TableDraft(stored.document, stored.ids))
        colours = stored.colours if is_same else self.now.colours
        self.now = replace(self.now, ids=ids, colours=colours, revision=stored.revision + (not is_same))

    def _restore(self, stored: StoredTable) -> bool:
        """Bring back unsaved work. If it no longer makes a table, as when a model has gone, put it in a file."""
        try:
            table = edited(self._opened, stored.document, self._opened)
        except CrestlineError as error:
            file = _beside(Path(stored.file).with_suffix(".toml"))
            write_whole(file, toml_text(stored.document).encode())
            self.notice = f"Unsaved work could not be brought back, and is in {file.name}. {error}"
            return False
        self.now = stored_version(table, stored)
        self._on_disk = stored.on_disk
        self.notice = f"Work that was not saved to {self.now.file.name} has been brought back."
        return True


def user_store() -> Store:
    """The one store for all the tables that this user serves."""
    folder = os.environ.get("CRESTLINE_STATE") or platformdirs.user_state_dir("crestline")
    return Store(Path(folder) / "served.sqlite")


def open_session(source: str | Path | None = None, store: Store | None = None) -> FileSession:
    """Serve a file; or a bundled example or an empty table, which are saved in the working folder."""
    store = store or Store(None)
    if source is None:
        return FileSession(load_untrusted(EMPTY), _unused(Path.cwd() / "table.toml"), None, str(Path.cwd()), store)
    file = Path(source).absolute()
    on_disk = _digest(file)
    if on_disk is not None:
        return FileSession(load(source), file.resolve(), on_disk, str(file.resolve()), store)
    if not file.suffix and (example := meant(str(source), example_names())):
        opened_as = Path.cwd() / example
        return FileSession(load(example), _unused(opened_as.with_suffix(".toml")), None, str(opened_as), store)
    if file.suffix.lower() not in (".toml", ".json") or not file.parent.is_dir():
        raise FileError(
            f"{source}: there is no such file. Name a new .toml file in a folder that exists, "
            f"or an example: {', '.join(example_names())}."
        )
    name = re.sub(r"[-_\s]+", " ", file.stem).strip().capitalize()
    return FileSession(load_untrusted(EMPTY | {"name": name}), file.resolve(), None, str(file.resolve()), store)


def _beside(file: Path) -> Path:
    return _unused(file.with_stem(f"{file.stem}-unsaved"))


def _digest(file: Path) -> str | None:
    """A digest of a file, or None if there is none."""
    try:
        if not file.is_file():
            return None
        with file.open("rb") as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest()
    except OSError as error:
        raise FileError(f"{file}: cannot be read ({error.strerror}). Check its permissions.") from None


def _unused(file: Path) -> Path:
    """That name, or the first numbered one like it that no file has."""
    numbered = (file.with_stem(f"{file.stem}-{number}") for number in count(2))
    return next(name for name in numbered if not name.exists()) if file.exists() else file

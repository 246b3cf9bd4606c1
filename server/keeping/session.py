"""One table that several people edit: its revisions, and the operations that make them."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from crestline.server.editing import edited
from crestline.server.keeping.differences import StaleError, applied, differences
from crestline.server.keeping.identities import Ids, TableDraft, identified, lasting_colours, sides_in
from crestline.server.keeping.store import Operation, Store, StoredTable
from crestline.terrain_models.table.internals import document_of
from crestline.terrain_models.table.table import Table

UMPIRE = ""
"""The holder of the whole table, as opposed to one side. Everyone at a served table is this."""

Conflict = Literal["overwrite", "copy"] | None
"""What to do when the file is no longer the one that was opened. With None, nothing is written."""


@dataclass(frozen=True, kw_only=True)
class Version:
    """A table at one moment, as one holder sees it. `file` is where saving puts it."""

    table: Table
    ids: Ids
    colours: dict[str, str]
    file: Path
    revision: int = 1
    saved: bool = False

    @property
    def draft(self) -> TableDraft:
        return TableDraft(document_of(self.table), self.ids)

    def followed_by(self, table: Table, ids: Ids) -> "Version":
        """The next revision. Pieces whose identities are not given are recognised."""
        document = document_of(table)
        known = identified(TableDraft(document, ids), self.draft)
        colours = lasting_colours(sides_in(document), self.colours)
        return replace(self, table=table, ids=known, colours=colours, revision=self.revision + 1)

    def check_current(self, revision: int) -> None:
        if revision != self.revision:
            raise StaleError("Someone else has changed the table since you last saw it. Look again, then repeat yours.")


Plan = Callable[[Version], TableDraft]
"""An edit: given the table as its author sees it now, the table that they want."""


def first_version(table: Table, file: Path, *, saved: bool) -> Version:
    document = document_of(table)
    ids, colours = identified(TableDraft(document), TableDraft({})), lasting_colours(sides_in(document), {})
    return Version(table=table, ids=ids, colours=colours, file=file, saved=saved)


def stored_version(table: Table, stored: StoredTable) -> Version:
    file, revision = Path(stored.file), stored.revision
    return Version(
        table=table, ids=stored.ids, colours=stored.colours, file=file, revision=revision, saved=stored.saved
    )


class Session(ABC):
    """`now` is replaced whole, and only once the store has it, so readers need no lock and see nothing unkept."""

    def __init__(self, name: str, now: Version, opened: Table, store: Store) -> None:
        self.name = name
        self.now = now
        self.notice = ""
        """What the page should say about the keeping of this table, if anything."""
        self._opened = opened
        self._store = store
        self._lock = threading.RLock()
        self._watchers: set[Callable[[], object]] = set()
        self._closing = False

    def view(self, holder: str) -> Version:
        """The table as one holder may see it."""
        return self.now

    def perform(self, holder: str, operation: str | None, plan: Plan) -> Version:
        """Make an edit, unless that operation has been made already. If it fails, the table stays as it was."""
        with self._lock:
            if operation is None or self._store.operation(self.name, holder, operation) is None:
                seen = self.view(holder)
                wanted = self._built(holder, seen, plan(seen))
                made = Operation(holder, operation, differences(seen.draft, wanted.draft)) if operation else None
                self._commit(self._whole(holder, seen, wanted), made)
            return self.view(holder)

    def undo(self, holder: str, operation: str | None, undone: str) -> Version:
        """Take back one of the holder's own operations. To redo it, undo the undoing."""

        def plan(seen: Version) -> TableDraft:
            made = self._store.operation(self.name, holder, undone)
            if made is None:
                raise StaleError("That edit is too far back to be undone.")
            return applied(seen.draft, [change.inverse() for change in made.differences])

        return self.perform(holder, operation, plan)

    @abstractmethod
    def save(self, base: int, conflict: Conflict = None) -> None:
        """Write the table to its file."""

    @abstractmethod
    def reopen(self, base: int, operation: str | None = None) -> None:
        """Drop the edits that are not in the table's file."""

    @property
    def closing(self) -> bool:
        """Whether the server is stopping, so that nobody should wait for a change."""
        return self._closing

    @closing.setter
    def closing(self, closing: bool) -> None:
        self._closing = closing
        self.tell_watchers()

    @contextmanager
    def watched(self, wake: Callable[[], object]) -> Iterator[None]:
        """Have `wake` called after each change, from whichever thread made it."""
        self._watchers.add(wake)
        try:
            yield
        finally:
            self._watchers.discard(wake)

    def _built(self, holder: str, seen: Version, draft: TableDraft) -> Version:
        return seen.followed_by(edited(seen.table, draft.document, self._opened), draft.ids)

    def _whole(self, holder: str, seen: Version, wanted: Version) -> Version:
        """The whole table, once what a holder has `seen` is as they have `wanted`."""
        return wanted

    def _commit(self, version: Version, operation: Operation | None = None) -> None:
        self._keep(version, operation)
        self.now = version
        self.notice = ""
        self.tell_watchers()

    def _keep(self, version: Version, operation: Operation | None) -> None:
        self._store.put(self._stored(version), self.now.revision, operation)

    def _stored(self, version: Version) -> StoredTable:
        return StoredTable(
            name=self.name,
            revision=version.revision,
            file=str(version.file),
            saved=version.saved,
            document=document_of(version.table),
            ids=version.ids,
            colours=version.colours,
        )

    def tell_watchers(self) -> None:
        for wake in self._watchers.copy():
            wake()

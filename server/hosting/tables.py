"""One hosted table, and what each side sees of it."""

import hashlib
import json
from dataclasses import replace
from typing import NamedTuple

from crestline.server.editing import cleaned, edited, kind_of
from crestline.server.hosting import hiding, limits
from crestline.server.keeping.identities import TableDraft, sides_in
from crestline.server.keeping.session import UMPIRE, Conflict, Session, Version
from crestline.server.keeping.store import Operation, Store, StoredTable
from crestline.server.refusals import RequestError
from crestline.terrain_models.errors import CrestlineError
from crestline.terrain_models.table.internals import document_of, origin_of
from crestline.terrain_models.table.table import Table


class _SideView(NamedTuple):
    """Its revision counts only the changes that the side can see, which are those that change the digest."""

    version: Version
    digest: str


class HostedSession(Session):
    """The store is its only file, so it is always saved. `opened` is the table as it was first sent."""

    def __init__(self, name: str, now: Version, opened: Table, store: Store, *, hidden: bool) -> None:
        super().__init__(name, now, opened, store)
        self.hidden = hidden
        self.lanes = limits.TableLanes()
        self._views: dict[str, _SideView] = {}

    def seat_sides(self, revisions: dict[str, tuple[int, str]]) -> None:
        """Work out the views of these sides, each of which was last at that revision and digest."""
        if self.hidden:
            with self._lock:
                self._views |= {side: self._side_view(side, self.now, *last) for side, last in revisions.items()}

    def is_hidden_from(self, holder: str) -> bool:
        return self.hidden and holder != UMPIRE

    def view(self, holder: str) -> Version:
        return self._views[holder].version if self.is_hidden_from(holder) else self.now

    def stored(self) -> StoredTable:
        return self._with_views(self.now, self._views)

    def add_side(self, side: str) -> None:
        with self._lock:
            if self.hidden and side not in self._views:
                self.seat_sides({side: (0, "")})
                self._store.put(self.stored(), self.now.revision)

    def save(self, base: int, conflict: Conflict = None) -> None:
        """Every edit has been kept already."""

    def reopen(self, base: int, operation: str | None = None) -> None:
        raise RequestError("A hosted table has no file to go back to. Use Undo, or start another table.")

    def _built(self, holder: str, seen: Version, draft: TableDraft) -> Version:
        with origin_of(seen.table).blamed():
            is_same_kind = kind_of(draft.document) is type(seen.table)
            clean = cleaned(draft.document, document_of(seen.table) if is_same_kind else {})
        # A side is judged on its own view, or a refusal would tell it how many enemies there are.
        limits.check_size(clean, document_of(seen.table))
        return super()._built(holder, seen, draft)

    def _whole(self, holder: str, seen: Version, wanted: Version) -> Version:
        if not self.is_hidden_from(holder):
            return wanted
        draft = hiding.carried_back(holder, seen.draft, wanted.draft, self.now.draft)
        try:
            return self.now.followed_by(edited(self.now.table, draft.document, self._opened), draft.ids)
        except CrestlineError:  # The library's own words could name a hidden unit.
            raise RequestError("That edit cannot be made. Ask the umpire.") from None

    def _keep(self, version: Version, operation: Operation | None) -> None:
        views = {
            side: self._side_view(side, version, view.version.revision, view.digest)
            for side, view in self._views.items()
        }
        self._store.put(self._with_views(version, views), self.now.revision, operation)
        self._views = views

    def _with_views(self, version: Version, views: dict[str, _SideView]) -> StoredTable:
        revisions = {side: (view.version.revision, view.digest) for side, view in views.items()}
        return replace(self._stored(version), text=origin_of(self._opened).text, hidden=self.hidden, views=revisions)

    def _side_view(self, side: str, whole: Version, revision: int, digest: str) -> _SideView:
        known = hiding.known_to(side, whole.draft, whole.table, hiding.seen_by(whole.table, side))
        new_digest = hashlib.sha256(json.dumps([known.document, known.ids], sort_keys=True).encode()).hexdigest()
        if new_digest == digest and side in self._views:
            return self._views[side]
        table = hiding.table_of(known, whole.table)
        colours = {each: whole.colours[each] for each in sides_in(document_of(table))}
        revision += new_digest != digest
        return _SideView(replace(whole, table=table, ids=known.ids, colours=colours, revision=revision), new_digest)

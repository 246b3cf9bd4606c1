"""An edit as a list of differences, each to one piece or to the table's own keys.

A difference says what it expects to find as well as what to put there. So it can be applied to a table that others
have edited since, and is refused only if they changed the same thing. Its inverse is the same with the two swapped.
"""

from collections.abc import Iterable
from typing import Any

from crestline.server.keeping.identities import PIECE_KINDS, TableDraft, new_id, pieces_of
from crestline.terrain_models.document.documents import Document
from crestline.terrain_models.document.values import Model
from crestline.terrain_models.errors import CrestlineError, TableError, nearest, shown

FIRST = ""
"""What the first piece of a list follows."""


class StaleError(CrestlineError):
    """Someone else has changed the same thing since this was asked for."""

    status = 409


class Difference(Model):
    """With no `kind`, this is to the table's own keys. Keys that are in neither `before` nor `after` are left alone.

    A piece with no `before` is added, behind the one that it `follows` or else last. One with no `after` is removed.
    """

    kind: str | None = None
    id: str | None = None
    before: dict[str, Any] | None = None
    after: dict[str, Any] | None = None
    follows: str | None = None

    def inverse(self) -> "Difference":
        return self.model_copy(update={"before": self.after, "after": self.before})


def differences(old: TableDraft, new: TableDraft) -> list[Difference]:
    """What turns one table into another. Both must have all their identities."""
    found = []
    if _own_keys(old) != _own_keys(new):
        found.append(_change(None, None, _own_keys(old), _own_keys(new)))
    for kind in PIECE_KINDS:
        before, after = pieces_of(old, kind), pieces_of(new, kind)
        for follows, (piece, entry) in zip([FIRST, *before], before.items(), strict=False):
            if piece not in after:
                found.append(Difference(kind=kind, id=piece, before=entry, follows=follows))
            elif entry != after[piece]:
                found.append(_change(kind, piece, entry, after[piece]))
        for follows, (piece, entry) in zip([FIRST, *after], after.items(), strict=False):
            if piece not in before:
                found.append(Difference(kind=kind, id=piece, after=entry, follows=follows))
    return found


def applied(draft: TableDraft, changes: Iterable[Difference]) -> TableDraft:
    """The table with all the differences made, or a `StaleError` if any finds something that it did not expect."""
    document, ids = dict(draft.document), dict(draft.ids)
    for change in changes:
        if change.kind is None:
            _refuse_lists(change)
            document = _merged(document, change.before or {}, change.after or {})
            continue
        if change.kind not in PIECE_KINDS:
            raise TableError(f"{shown(change.kind)} is no kind of piece. {nearest(change.kind, PIECE_KINDS)}")
        pieces = _with_change(pieces_of(TableDraft(document, ids), change.kind), change)
        document[change.kind], ids[change.kind] = list(pieces.values()), list(pieces)
        if not pieces:
            del document[change.kind]
    return TableDraft(document, ids)


def _refuse_lists(change: Difference) -> None:
    for kind in PIECE_KINDS:
        if kind in (change.before or {}) or kind in (change.after or {}):
            raise TableError(f"{kind}: change each piece by its identity, and not the whole list.")


def _with_change(pieces: dict[str, Document], change: Difference) -> dict[str, Document]:
    if change.before is None:
        return _with_added(pieces, change)
    if change.id is None or change.id not in pieces:
        raise _overtaken()
    if change.after is not None:
        return pieces | {change.id: _merged(pieces[change.id], change.before, change.after)}
    if pieces[change.id] != change.before:
        raise _overtaken()
    return {piece: entry for piece, entry in pieces.items() if piece != change.id}


def _with_added(pieces: dict[str, Document], change: Difference) -> dict[str, Document]:
    if change.id in pieces or change.after is None:
        raise _overtaken()
    order = [FIRST, *pieces]
    place = order.index(change.follows) if change.follows in order else len(pieces)
    listed = list(pieces.items())
    listed.insert(place, (change.id or new_id(), change.after))
    return dict(listed)


def _merged(now: Document, before: Document, after: Document) -> Document:
    """A three-way merge, key by key. None is the same as no key."""
    merged = dict(now)
    for key in before | after:
        found, expected, wanted = now.get(key), before.get(key), after.get(key)
        if expected == wanted:
            continue
        if found == expected:
            merged[key] = wanted
        elif isinstance(found, dict) and isinstance(expected, dict | None) and isinstance(wanted, dict | None):
            merged[key] = _merged(found, expected or {}, wanted or {}) or None
        else:
            raise _overtaken()
    return {key: value for key, value in merged.items() if value is not None}


def _change(kind: str | None, piece: str | None, old: Document, new: Document) -> Difference:
    changed = {key for key in old | new if old.get(key) != new.get(key)}
    before, after = ({key: value for key, value in each.items() if key in changed} for each in (old, new))
    return Difference(kind=kind, id=piece, before=before, after=after)


def _own_keys(draft: TableDraft) -> Document:
    return {key: value for key, value in draft.document.items() if key not in PIECE_KINDS}


def _overtaken() -> StaleError:
    return StaleError("Someone else has changed that since, so it was left as it is.")

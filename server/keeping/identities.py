"""Identities for features and units, which last through edits and restarts and are never put in a user's file."""

import secrets
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from crestline.terrain_models.document.alignment import aligned
from crestline.terrain_models.document.documents import TERRAIN_KINDS, Document
from crestline.terrain_models.palette import side_colours

PIECE_KINDS = (*TERRAIN_KINDS, "unit", "flare")
"""The keys of a document that hold lists of pieces."""

Ids = dict[str, list[str]]
"""For each kind of piece, an identity for each entry of its list."""

_SIDE_COLOURS = [colour for side, colour in side_colours("12345678").items() if side is not None]


@dataclass(frozen=True)
class TableDraft:
    """A document that is not yet known to make a table, with the identities of as many lists as are known."""

    document: Document
    ids: Ids = field(default_factory=dict)


def new_id() -> str:
    """It is random, so that it says nothing of how many pieces there are."""
    return secrets.token_hex(6)


def identified(draft: TableDraft, earlier: TableDraft) -> Ids:
    """Identities for all of a draft's pieces. Those that it does not give are recognised from an earlier one's."""
    ids = {}
    for kind in PIECE_KINDS:
        entries = draft.document.get(kind, [])
        if len(draft.ids.get(kind, [])) == len(entries):
            ids[kind] = draft.ids.get(kind, [])
        else:
            sources = aligned(earlier.document.get(kind, []), entries)
            ids[kind] = [new_id() if was is None else earlier.ids[kind][was] for was in sources]
    return {kind: each for kind, each in ids.items() if each}


def pieces_of(draft: TableDraft, kind: str) -> dict[str, Document]:
    """The entries of one kind, in order, by their identities."""
    return dict(zip(draft.ids.get(kind, []), draft.document.get(kind, []), strict=True))


def sides_in(document: Document) -> Iterator[str]:
    """Each side that has a unit or a zone, once."""
    entries = [*document.get("unit", []), *document.get("zone", [])]
    return iter(dict.fromkeys(entry["side"] for entry in entries if entry.get("side")))


def lasting_colours(sides: Iterable[str], earlier: dict[str, str]) -> dict[str, str]:
    """A colour for each side. One that has had a colour keeps it, even while it has no units."""
    present = list(sides)
    usual = side_colours(present)
    colours = dict(earlier)
    for side in present:
        if side not in colours:
            free = (colour for colour in (usual[side], *_SIDE_COLOURS) if colour not in colours.values())
            colours[side] = next(free, usual[side])
    return colours

"""Hidden movement: the table as one side knows it.

Nothing is ever filtered out of an answer. A side is given a table of its own, built from the terrain, its units and
the enemies that they see, and every question, picture and error comes from that. It has none of the file's comments.
Its own units come first, so that the names of unnamed ones depend on no enemy.

Names must be unique on the whole table, and refusing one would give away the enemy that has it. So a name that is
taken is stored as "Anton (US)", and shown as "Anton" wherever that is free.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile
from typing import Any

from crestline.rules.core.questions import ask
from crestline.server.keeping.differences import FIRST, Difference, applied, differences
from crestline.server.keeping.identities import TableDraft, pieces_of
from crestline.server.refusals import RequestError
from crestline.terrain_models.boards.board import Board
from crestline.terrain_models.document.documents import Document
from crestline.terrain_models.document.spelling import caseless
from crestline.terrain_models.table.internals import document_of, origin_of
from crestline.terrain_models.table.table import Table

_AUTOMATIC_NAME = re.compile(r"unit \d+")


def unit_names(table: Table) -> list[str]:
    return [each.name for each in (table.counters if isinstance(table, Board) else table.units)]


def seen_by(table: Table, side: str) -> set[str]:
    """The names of the other units that any of a side's units sees."""
    sides = {entry.get("side") for entry in document_of(table).get("unit", [])}
    return set(ask("matrix", table, side=side).targets) if side in sides and len(sides) > 1 else set()


def known_to(side: str, whole: TableDraft, table: Table, seen: set[str]) -> TableDraft:
    """The document and identities of a side's view, given the names of the enemies that it has `seen`."""
    units = pieces_of(whole, "unit")
    names = dict(zip(units, unit_names(table), strict=True))
    ours = {piece: entry for piece, entry in units.items() if entry.get("side") == side}
    theirs = {piece: entry for piece, entry in units.items() if names[piece] in seen}
    known = ours | theirs
    document = {key: value for key, value in whole.document.items() if key != "unit"}
    ids = {kind: each for kind, each in whole.ids.items() if kind != "unit"}
    if not known:
        return TableDraft(document, ids)
    return TableDraft(document | {"unit": list(_as_shown(list(known.values())))}, ids | {"unit": list(known)})


def table_of(known: TableDraft, whole: Table) -> Table:
    """A side's own table. It shares the terrain of the whole one."""
    return type(whole)(known.document, replace(origin_of(whole), text=None), whole)


def carried_back(side: str, seen: TableDraft, wanted: TableDraft, whole: TableDraft) -> TableDraft:
    """The whole table, with the edit that a side made to its view. It may change only its own units."""
    before, after = pieces_of(seen, "unit"), pieces_of(wanted, "unit")
    for change in differences(seen, wanted):
        entries = [each[change.id] for each in (before, after) if change.id in each]
        if change.kind != "unit" or any(entry.get("side") != side for entry in entries):
            raise RequestError(f"On a hidden table, {side} may change only its own units. Ask the umpire.", 403)
        _check_words(change.after or {}, side, before)
        whole = applied(whole, [_on_whole(change, side, whole)])
    return whole


def clear_hexes(path: list[str], seen: TableDraft, whole: TableDraft) -> list[str]:
    """A path as far as the first hex that holds a unit which is not `seen`."""
    held = {entry["at"] for piece, entry in pieces_of(whole, "unit").items() if piece not in seen.ids["unit"]}
    return list(takewhile(lambda name: name not in held, path))


def first_stop(table: Table, unit: str, path: list[Any]) -> Document | None:
    """The keys that put a unit as far along a path as it gets in one move; or None if its plan can stand."""
    move = ask("move", table, unit, path, sightings=False)
    if move.possible:  # It may still halt short, where there is no room for it.
        stopped = table.after(move)
    elif move.barrier is None or move.barrier.kind != "unit":
        return None
    else:
        stopped = table.change(unit, at=move.stop, z=None, paid=move.paid or None)
        if move.facings:
            stopped = stopped.change(unit, facing=move.facings[0])
        if move.heights and stopped.unit(unit).z != move.heights[0]:
            stopped = stopped.change(unit, z=move.heights[0])
    entry = document_of(stopped)["unit"][unit_names(table).index(unit)]
    return {key: entry.get(key) for key in ("at", "z", "facing", "paid")}


def _as_shown(units: list[Document]) -> Iterator[Document]:
    taken = {caseless(entry["squad"]) for entry in units if entry.get("squad")}
    for number, entry in enumerate(units, 1):
        automatic = f"unit {number}"
        plain = re.sub(f"({re.escape(_suffix(entry))})+$", "", entry.get("name", "")) or automatic
        name = _free_name(plain, entry, taken)
        taken.add(caseless(name))
        yield entry if name == (entry.get("name") or automatic) else entry | {"name": name}


def _on_whole(change: Difference, side: str, whole: TableDraft) -> Difference:
    """The same change, in the names and the order of the whole table."""
    units = pieces_of(whole, "unit")
    stored = units.get(change.id or "", {})
    before, after = change.before, change.after
    if before is not None and (after is None or "name" in before | after):
        before = before | {"name": stored.get("name")} if after is not None else stored
    if after is not None and after.get("name"):
        others = [entry for entry in units.values() if entry is not stored]
        taken = {caseless(entry[key]) for entry in others for key in ("name", "squad") if entry.get(key)}
        after = after | {"name": _free_name(after["name"], {"side": side}, taken)}
    follows_ours = change.follows == FIRST or units.get(change.follows or "", {}).get("side") == side
    follows = change.follows if follows_ours else None
    return Difference(kind="unit", id=change.id, before=before, after=after, follows=follows)


def _check_words(keys: Document, side: str, known: dict[str, Document]) -> None:
    """Refuse, whatever is hidden, the words whose acceptance would depend on it."""
    name = keys.get("name", "")
    if name.endswith(f" ({side})") or _AUTOMATIC_NAME.fullmatch(caseless(name)):
        raise RequestError(f"name: on a hidden table, names like {name!r} are the server's to give. Choose another.")
    squads = {entry.get("squad") for entry in known.values() if entry.get("side") == side}
    if keys.get("squad") and keys["squad"] not in squads:
        raise RequestError("squad: on a hidden table, only the umpire can start a squad. Ask the umpire.", 403)


def _free_name(name: str, entry: Document, taken: set[str]) -> str:
    while caseless(name) in taken:
        name += _suffix(entry)
    return name


def _suffix(entry: Document) -> str:
    return f" ({entry.get('side') or 'no side'})"

"""The folder of hosted tables: the host's key, the tables, and whose each token is."""

import hashlib
import os
import re
import secrets
import threading
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from crestline.rules.core.rulesets import find_rules
from crestline.server.editing import cleaned, edited, kind_of
from crestline.server.hosting import limits
from crestline.server.hosting.tables import HostedSession
from crestline.server.hosting.workers import Workers
from crestline.server.keeping.identities import lasting_colours, sides_in
from crestline.server.keeping.session import UMPIRE, first_version, stored_version
from crestline.server.keeping.store import Store, StoreError
from crestline.server.refusals import RequestError
from crestline.terrain_models.document.reading import parse
from crestline.terrain_models.document.spelling import caseless
from crestline.terrain_models.errors import LimitError, SetupError
from crestline.terrain_models.table.internals import document_of
from crestline.terrain_models.table.origin import Origin
from crestline.terrain_models.table.table import Table

STORE_FILE, KEY_FILE = "tables.sqlite", "host-key"

_TOKEN_BYTES = 24


class Grant(NamedTuple):
    """What one token is for, and how often it may still be used."""

    table: str
    holder: str
    requests: limits.Quota


class Club:
    """With `is_open`, anyone may start a table. A table is read from the store when it is first asked for."""

    def __init__(self, folder: Path, *, is_open: bool = False) -> None:
        self.folder = folder
        self.workers = Workers()
        self._store = Store(folder / STORE_FILE)
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._key = None if is_open else _key_in(folder / KEY_FILE)
            tokens = self._store.tokens()
        except (OSError, StoreError) as error:
            cause = f"{error.strerror}. Name a folder that can be written." if isinstance(error, OSError) else error
            raise SetupError(f"{folder}: {cause}") from None
        self._grants = {digest: Grant(*owner, limits.requests_quota()) for digest, owner in tokens.items()}
        self._sessions: dict[str, HostedSession] = {}
        self._new_tables = limits.new_tables_quota()
        self._lock = threading.Lock()

    @property
    def is_open(self) -> bool:
        return self._key is None

    def check_key(self, offered: str) -> None:
        if self._key is not None and not secrets.compare_digest(digest_of(offered), digest_of(self._key)):
            raise RequestError("Starting a table needs the host's key. Ask whoever runs this host.", 401)

    def grant(self, token: str) -> Grant | None:
        return self._grants.get(digest_of(token))

    def opened(self, name: str) -> HostedSession | None:
        """The table, if it is in memory."""
        return self._sessions.get(name)

    def session(self, name: str) -> HostedSession:
        """The table. Two threads may both read it from the store, but both are given the same one."""
        return self._sessions.get(name) or self._sessions.setdefault(name, self._read(name))

    def start(self, source: Mapping[str, Any] | str, *, hidden: bool, more_sides: Iterable[str] = ()) -> dict[str, str]:
        """Keep a new table, from its keys or the text of its file. Returns each holder's token."""
        self._new_tables.take(1)
        if sum(grant.holder == UMPIRE for grant in self._grants.values()) >= limits.TABLES:
            raise LimitError(f"This host has its limit of {limits.TABLES:,} tables. An umpire must delete one first.")
        table, name = _built(source), secrets.token_hex(8)
        sides: dict[str, str] = {}
        for side in [*sides_in(document_of(table)), *more_sides]:
            sides.setdefault(caseless(side), side)
        _check_sides(len(sides))
        # The page files its photos under this name, so no two tables may have the same.
        stem = re.sub(r"[\W_]+", "-", table.name).strip("-").lower()[:40] or "table"
        version = first_version(table, Path(f"{stem}-{name[:6]}.toml"), saved=True)
        if hidden:  # Colours go by the order of the file, which would tell whether a hidden unit comes first.
            version = replace(version, colours=lasting_colours(sorted(sides.values()), {}))
        session = HostedSession(name, version, table, self._store, hidden=hidden)
        session.seat_sides(dict.fromkeys(sides.values(), (0, "")))
        tokens = {holder: secrets.token_urlsafe(_TOKEN_BYTES) for holder in [UMPIRE, *sides.values()]}
        digests = {holder: digest_of(token) for holder, token in tokens.items()}
        with self._lock:
            self._store.add(session.stored(), digests)
            self._sessions[name] = session
            self._grants = self._grants | {
                digest: Grant(name, holder, limits.requests_quota()) for holder, digest in digests.items()
            }
        return tokens

    def sides(self, session: HostedSession) -> list[str]:
        """Those that have a token, and those on the table that could be given one."""
        holders = [grant.holder for grant in self._grants.values() if grant.table == session.name]
        return [side for side in dict.fromkeys([*session.now.colours, *holders]) if side != UMPIRE]

    def replace_token(self, session: HostedSession, holder: str) -> str:
        """A new token for the umpire or a side. Any that it had stops working."""
        if holder != UMPIRE:
            others = {grant.holder for grant in self._grants.values() if grant.table == session.name} - {UMPIRE}
            _check_sides(len(others | {holder}))
            session.add_side(holder)
        token = secrets.token_urlsafe(_TOKEN_BYTES)
        with self._lock:
            self._store.put_token(session.name, holder, digest_of(token))
            kept = {
                key: each for key, each in self._grants.items() if (each.table, each.holder) != (session.name, holder)
            }
            self._grants = kept | {digest_of(token): Grant(session.name, holder, limits.requests_quota())}
        session.tell_watchers()
        return token

    def delete(self, session: HostedSession) -> None:
        with self._lock:
            self._store.remove(session.name)
            self._grants = {key: each for key, each in self._grants.items() if each.table != session.name}
            self._sessions.pop(session.name, None)
        session.closing = True

    def close(self) -> None:
        """Let go of the phones that are waiting for a change, and stop the workers."""
        for session in list(self._sessions.values()):
            session.closing = True
        self.workers.close()

    def _read(self, name: str) -> HostedSession:
        stored = self._store.table(name)
        if stored is None:
            raise RequestError("This table has been deleted.", 401)
        opened = _built(stored.text or stored.document, is_new=False)
        version = stored_version(edited(opened, stored.document, opened), stored)
        session = HostedSession(name, version, opened, self._store, hidden=stored.hidden)
        session.seat_sides(stored.views)
        return session


def digest_of(token: str) -> str:
    """Tokens are long and random, so a fast hash with no salt is enough."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def _built(source: Mapping[str, Any] | str, *, is_new: bool = True) -> Table:
    """A stranger's table. With no folder in its origin, it can name no file."""
    origin = Origin("table", None, find_rules, source if isinstance(source, str) else None)
    document = parse(source, origin.label) if isinstance(source, str) else source
    if is_new:
        with origin.blamed(document, as_read=True):
            limits.check_size(cleaned(document, {}), {})
    return kind_of(document)(document, origin)


def _check_sides(count: int) -> None:
    if count > limits.SIDES:
        raise LimitError(f"A hosted table may have {limits.SIDES} sides at most. Join some of them.")


def _key_in(file: Path) -> str:
    """The key in a file that only its owner can read, which is made if it is missing or empty."""
    key = file.read_text(encoding="utf-8").strip() if file.exists() else ""
    if not key:
        key = secrets.token_urlsafe(_TOKEN_BYTES)
        with open(file, "w", encoding="utf-8", opener=lambda path, flags: os.open(path, flags, 0o600)) as stream:
            stream.write(f"{key}\n")
    return key

"""The SQLite file that holds tables, their recent operations and the hashes of their tokens.

Each write is one transaction, synced to the disk before it returns. The journal is SQLite's rollback journal and not
its write-ahead log, since then a store on a full or read-only disk can still be read.
"""

import json
import sqlite3
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from crestline.server.keeping.differences import Difference
from crestline.server.keeping.identities import Ids
from crestline.terrain_models.document.documents import Document
from crestline.terrain_models.errors import CrestlineError

MIGRATIONS: Sequence[Sequence[str]] = (
    (
        """CREATE TABLE tables (
            name TEXT PRIMARY KEY, revision INTEGER NOT NULL, written REAL NOT NULL,
            file TEXT NOT NULL, opened_as TEXT, saved INTEGER NOT NULL, contents TEXT NOT NULL)""",
        """CREATE TABLE operations (
            table_name TEXT NOT NULL REFERENCES tables ON DELETE CASCADE, author TEXT NOT NULL, id TEXT NOT NULL,
            differences TEXT NOT NULL, UNIQUE (table_name, author, id))""",
        """CREATE TABLE tokens (
            digest TEXT PRIMARY KEY, table_name TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
            holder TEXT NOT NULL, UNIQUE (table_name, holder))""",
    ),
)
"""The statements that bring a store from each version to the next. Add a step; never change a released one."""

KEPT_OPERATIONS = 500
"""For each author at each table: how far back an edit can be undone, or is known if it is sent again."""


class StoreError(CrestlineError):
    """The store cannot be read or written."""

    status = 507


@dataclass(frozen=True, kw_only=True)
class StoredTable:
    """A table as it is kept. The fields after `saved` are one JSON object, so a new one needs only a default."""

    name: str
    revision: int
    file: str
    opened_as: str | None = None
    """The file or example that `crestline serve` was started with."""
    saved: bool
    document: Document
    ids: Ids
    colours: dict[str, str]
    on_disk: str | None = None
    """A digest of the served file, as it was last read or written."""
    text: str | None = None
    """The file that a hosted table was made from, for its comments."""
    hidden: bool = False
    views: dict[str, tuple[int, str]] = field(default_factory=dict)
    """For each side of a hidden table, the revision of what it sees, and a digest of that."""


@dataclass(frozen=True)
class Operation:
    """An edit that has been made. Its `id` was chosen by its author's client."""

    author: str
    id: str
    differences: list[Difference]


class Store:
    """Safe to share between threads. The file is made at the first write. With no `path`, nothing outlasts it."""

    def __init__(self, path: Path | None, migrations: Sequence[Sequence[str]] = MIGRATIONS) -> None:
        self.path = path
        self._migrations = migrations
        self._connection: sqlite3.Connection | None = None
        self._lock = threading.Lock()

    def table(self, name: str) -> StoredTable | None:
        return self._first_table("WHERE name = ?", name)

    def served_table(self, file: str, opened_as: str) -> StoredTable | None:
        """Unsaved work that was begun in the same way, or else the latest table to have that file."""
        clause = "WHERE file = ? OR (opened_as = ? AND NOT saved) ORDER BY saved, written DESC"
        return self._first_table(clause, file, opened_as)

    def operation(self, table: str, author: str, id: str) -> Operation | None:
        query = "SELECT differences FROM operations WHERE table_name = ? AND author = ? AND id = ?"
        for row in self._rows(query, table, author, id):
            return Operation(author, id, [Difference(**each) for each in json.loads(row["differences"])])
        return None

    def tokens(self) -> dict[str, tuple[str, str]]:
        """The table and the holder of each token, by its digest."""
        return {row["digest"]: (row["table_name"], row["holder"]) for row in self._rows("SELECT * FROM tokens")}

    def add(self, table: StoredTable, digests: Mapping[str, str]) -> None:
        """A new table, with the digest of each holder's token."""
        with self._writing() as connection:
            _put_table(connection, table, table.revision)
            for holder, digest in digests.items():
                _put_token(connection, table.name, holder, digest)

    def put(self, table: StoredTable, replacing: int, operation: Operation | None = None) -> None:
        """Write a table, unless another process has taken it past the revision that this one is `replacing`."""
        with self._writing() as connection:
            _put_table(connection, table, replacing)
            if operation is not None:
                _put_operation(connection, table.name, operation)

    def put_token(self, table: str, holder: str, digest: str) -> None:
        with self._writing() as connection:
            _put_token(connection, table, holder, digest)

    def remove(self, table: str) -> None:
        with self._writing() as connection:
            connection.execute("DELETE FROM tables WHERE name = ?", (table,))

    def _first_table(self, clause: str, *values: str) -> StoredTable | None:
        for row in self._rows(f"SELECT * FROM tables {clause} LIMIT 1", *values):
            columns = {key: row[key] for key in ("name", "revision", "file", "opened_as")}
            return StoredTable(**columns, saved=bool(row["saved"]), **json.loads(row["contents"]))
        return None

    def _rows(self, query: str, *values: str) -> list[sqlite3.Row]:
        try:
            with self._lock:
                if self._connection is None and not (self.path and self.path.exists() and self.path.stat().st_size):
                    return []
                return self._connected().execute(query, values).fetchall()
        except (sqlite3.Error, OSError) as error:
            fault = f"The store of tables cannot be read ({_cause(error)})."
            raise StoreError(f"{fault} Check its permissions, or restore it from a copy.") from None

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._lock, self._connected() as connection:
                connection.execute("BEGIN IMMEDIATE")
                yield connection
        except (sqlite3.Error, OSError) as error:
            raise StoreError(
                f"That was not done, because the server cannot keep it ({_cause(error)}). Earlier work is safe. "
                "Make room on the server's disk, or let it write to its store, and try again."
            ) from None

    def _connected(self) -> sqlite3.Connection:
        if self._connection is None:
            if self.path:
                self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            connection = sqlite3.connect(self.path or ":memory:", isolation_level=None, check_same_thread=False)
            connection.row_factory = sqlite3.Row
            connection.execute("PRAGMA foreign_keys = ON")
            connection.execute("PRAGMA synchronous = EXTRA")  # FULL does not sync the removal of the journal.
            self._migrate(connection)
            self._connection = connection
        return self._connection

    def _migrate(self, connection: sqlite3.Connection) -> None:
        """Take all the steps that the store lacks, or none of them."""
        latest = len(self._migrations)
        if _version(connection) == latest:
            return
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            version = _version(connection)
            if version > latest:
                raise StoreError(
                    f"The store of tables is version {version}, and this Crestline reads up to version {latest}. "
                    "Upgrade Crestline."
                )
            for step in self._migrations[version:]:
                for statement in step:
                    connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {latest}")


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _put_table(connection: sqlite3.Connection, table: StoredTable, replacing: int) -> None:
    contents = dict(vars(table))
    columns = {key: contents.pop(key) for key in ("name", "revision", "file", "opened_as", "saved")}
    statement = """
        INSERT INTO tables (name, revision, written, file, opened_as, saved, contents)
        VALUES (:name, :revision, :written, :file, :opened_as, :saved, :contents)
        ON CONFLICT (name) DO UPDATE SET revision = :revision, written = :written, file = :file,
            opened_as = :opened_as, saved = :saved, contents = :contents
        WHERE revision <= :replacing"""
    values = columns | {"written": time.time(), "contents": json.dumps(contents), "replacing": replacing}
    if connection.execute(statement, values).rowcount == 0:
        raise StoreError("That was not done, because another server has edited this table. Use that one, or restart.")


def _put_operation(connection: sqlite3.Connection, table: str, operation: Operation) -> None:
    changes = json.dumps([change.model_dump() for change in operation.differences])
    values = {"table": table, "author": operation.author, "id": operation.id, "changes": changes}
    connection.execute(
        "INSERT INTO operations (table_name, author, id, differences) VALUES (:table, :author, :id, :changes)", values
    )
    connection.execute(
        """DELETE FROM operations WHERE rowid IN (
            SELECT rowid FROM operations WHERE table_name = :table AND author = :author
            ORDER BY rowid DESC LIMIT -1 OFFSET :kept)""",
        values | {"kept": KEPT_OPERATIONS},
    )


def _put_token(connection: sqlite3.Connection, table: str, holder: str, digest: str) -> None:
    statement = "INSERT OR REPLACE INTO tokens (digest, table_name, holder) VALUES (?, ?, ?)"
    connection.execute(statement, (digest, table, holder))


def _cause(error: Exception) -> str:
    """Without the path, which is no business of a guest's."""
    return getattr(error, "strerror", None) or str(error)

"""A token's seat at a hosted table."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Concatenate

from crestline.server.asking import put
from crestline.server.hosting import hiding
from crestline.server.hosting.tables import HostedSession
from crestline.server.hosting.workers import Workers
from crestline.server.keeping.identities import TableDraft
from crestline.server.keeping.session import Version
from crestline.server.refusals import RequestError
from crestline.server.seats import Arguments, Outcome, Seat
from crestline.terrain_models.boards.board import Board
from crestline.terrain_models.document.documents import Document
from crestline.terrain_models.table.internals import document_of
from crestline.terrain_models.table.table import Table

_DONE_HERE = frozenset({"sight", "shot"})
"""Between units or small squads, these are too quick to be worth sending to a worker."""

_SMALL_SQUAD = 10

Paths = dict[int, list[Any]]
"""The path of each unit that moves, by its number on the side's own table."""


@dataclass(frozen=True, kw_only=True)
class GuestSeat(Seat):
    session: HostedSession
    workers: Workers

    @property
    def standing(self) -> dict[str, Any]:
        return {"seat": {"side": self.holder or None, "hidden": self.session.hidden}}

    def compute(
        self,
        task: str,
        work: Callable[Concatenate[Table, Arguments], Outcome],
        table: Table,
        /,
        *arguments: Arguments.args,
        **keywords: Arguments.kwargs,
    ) -> Outcome:
        if task in _DONE_HERE and _largest_squad(table) <= _SMALL_SQUAD:
            return work(table, *arguments, **keywords)
        job = partial(_with_arguments, work, arguments, keywords)
        with self.session.lanes.worker_turn:
            return self.workers.run(job, table, self.session.lanes.seconds.charge)

    def answer_posted(self, question: str, document: object, arguments: dict[str, Any]) -> object:
        raise RequestError("table: a host answers only about the token's own table. Leave it out.")

    def after(self, seen: Version, question: str, arguments: dict[str, Any]) -> TableDraft:
        """A side plans its move on what it sees. The move is then made on the whole table, and may be cut short."""
        if not self.session.is_hidden_from(self.holder):
            return super().after(seen, question, arguments)
        paths, planned = self.compute(question, _planned, seen.table, question, arguments)
        stopped = self._stopped_on_board if isinstance(seen.table, Board) else self._stopped_on_table
        return stopped(seen, paths, TableDraft(planned, seen.ids))

    def _stopped_on_board(self, seen: Version, paths: Paths, planned: TableDraft) -> TableDraft:
        """A board's rules let a counter into an enemy's hex, so its path is cut before one that it did not know of."""
        for number, path in paths.items():
            clear = hiding.clear_hexes(path, seen.draft, self.session.now.draft)
            if clear != path:
                shorter = {"unit": hiding.unit_names(seen.table)[number], "path": clear}
                return super().after(seen, "move", shorter) if clear else seen.draft
        return planned

    def _stopped_on_table(self, seen: Version, paths: Paths, planned: TableDraft) -> TableDraft:
        whole, units = self.session.now, list(planned.document["unit"])
        for number, path in paths.items():
            name = hiding.unit_names(whole.table)[whole.ids["unit"].index(seen.ids["unit"][number])]
            stop = self.compute("move", hiding.first_stop, whole.table, name, path)
            # The same path on the side's own table shows whether anything hidden made a difference.
            known_name = hiding.unit_names(seen.table)[number]
            if stop and stop != self.compute("move", hiding.first_stop, seen.table, known_name, path):
                units[number] = {key: value for key, value in (units[number] | stop).items() if value is not None}
        return TableDraft(planned.document | {"unit": units}, seen.ids)


def _largest_squad(table: Table) -> int:
    sizes = Counter(entry["squad"] for entry in document_of(table).get("unit", []) if entry.get("squad"))
    return max(sizes.values(), default=0)


def _with_arguments(
    work: Callable[..., Outcome], arguments: tuple[object, ...], keywords: dict[str, object], table: Table
) -> Outcome:
    return work(table, *arguments, **keywords)


def _planned(table: Table, question: str, arguments: dict[str, Any]) -> tuple[Paths, Document]:
    """The paths of the units that move, and the table after the first move."""
    move, names = put(question, table, arguments), hiding.unit_names(table)
    after = document_of(table.after(move))
    movers = getattr(move, "models", ()) or [move]
    return {names.index(each.unit): list(each.path) for each in movers if each.path}, after

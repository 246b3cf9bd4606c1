"""A seat: all that a request may reach, once the guard has let it in."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from fastapi import Request

from crestline.server.asking import put
from crestline.server.bodies import BODY_BYTES, read_body
from crestline.server.keeping.identities import TableDraft
from crestline.server.keeping.session import UMPIRE, Session, Version
from crestline.server.posted import answer_posted
from crestline.server.worker_pools import Lanes
from crestline.terrain_models.document.documents import Document
from crestline.terrain_models.table.internals import document_of
from crestline.terrain_models.table.table import Table

Arguments = ParamSpec("Arguments")
Outcome = TypeVar("Outcome")


@dataclass(frozen=True)
class Seat:
    """Routes read the table only through `now`, so they cannot give away what this holder may not see."""

    session: Session
    lanes: Lanes
    holder: str = UMPIRE
    body_bytes: int = BODY_BYTES
    is_held: Callable[[], bool] = lambda: True
    """Whether its token is still good, for a request that waits."""

    @property
    def now(self) -> Version:
        return self.session.view(self.holder)

    @property
    def standing(self) -> dict[str, Any]:
        """What the page is told of this seat."""
        return {"seat": None}

    async def body_of(self, request: Request) -> bytes:
        return await read_body(request, self.body_bytes)

    def compute(
        self,
        task: str,
        work: Callable[Concatenate[Table, Arguments], Outcome],
        table: Table,
        /,
        *arguments: Arguments.args,
        **keywords: Arguments.kwargs,
    ) -> Outcome:
        """Do the work for a question or other `task`. A hosted seat may send it to another process, so it pickles."""
        return work(table, *arguments, **keywords)

    def answer_posted(self, question: str, document: object, arguments: dict[str, Any]) -> object:
        return answer_posted(question, document, arguments)

    def after(self, seen: Version, question: str, arguments: dict[str, Any]) -> TableDraft:
        """The table once the first move of the answer to `move` or `route` has been made."""
        return TableDraft(self.compute(question, _after, seen.table, question, arguments), seen.ids)


def seat_of(request: Request) -> Seat:
    return cast(Seat, request.state.seat)


def _after(table: Table, question: str, arguments: dict[str, Any]) -> Document:
    return document_of(table.after(put(question, table, arguments)))

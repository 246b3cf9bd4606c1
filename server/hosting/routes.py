"""The public routes that only a host has: making a table, reading and changing it, and its tokens and links."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Annotated, Any, Literal, TypeVar, cast

import segno
from fastapi import FastAPI, Request, Response
from pydantic import StrictBool, StringConstraints

from crestline.rules.core.loading import EXAMPLES, example_names
from crestline.server.bodies import read_body, read_model
from crestline.server.hosting import limits
from crestline.server.hosting.admission import COOKIE, page_of, token_of
from crestline.server.hosting.club import Club
from crestline.server.hosting.guests import GuestSeat
from crestline.server.keeping.identities import TableDraft
from crestline.server.keeping.session import UMPIRE, Version
from crestline.server.openapi import PREFIX
from crestline.server.page import download_table
from crestline.server.page_table import OperationId
from crestline.server.refusals import RequestError, json_response
from crestline.server.seats import seat_of
from crestline.server.worker_pools import Lane
from crestline.terrain_models.document.spelling import named
from crestline.terrain_models.document.values import Model
from crestline.terrain_models.errors import nearest, shown
from crestline.terrain_models.table.internals import document_of

_COOKIE_SECONDS = 400 * 24 * 60 * 60
"""The longest that browsers keep one."""

SideName = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=60)]
M = TypeVar("M", bound=Model)


class NewTable(Model):
    """One of a table's keys, the text of its file, or a bundled example's name; and any sides with no units yet."""

    table: dict[str, Any] | None = None
    text: str | None = None
    example: str | None = None
    hidden: StrictBool = False
    sides: list[SideName] = []


class NamedChange(Model):
    name: str
    keys: dict[str, Any]
    operation: OperationId | None = None


class FirstMove(Model):
    question: Literal["move", "route"]
    arguments: dict[str, Any]
    operation: OperationId | None = None


class NewToken(Model):
    """A `side` of null is the umpire. It has no default, so that nobody replaces their own token by a slip."""

    side: SideName | None


class HostRoutes:
    """`url` is the address that links begin with. By default it is the one that the request was sent to."""

    def __init__(self, club: Club, url: str | None) -> None:
        self._club, self._url = club, url
        self._starting = Lane(threads=2, queue=60)

    def add_to(self, app: FastAPI) -> None:
        app.add_route(f"{PREFIX}/tables", self._tables, ["POST"])
        app.add_route(f"{PREFIX}/table", self._table, ["GET", "DELETE"])
        app.add_route(f"{PREFIX}/table.toml", download_table, ["GET"])
        app.add_route(f"{PREFIX}/change", _posted(NamedChange, _change), ["POST"])
        app.add_route(f"{PREFIX}/after", _posted(FirstMove, _after), ["POST"])
        app.add_route(f"{PREFIX}/tokens", _posted(NewToken, self._replace_token), ["POST"])
        app.add_route(f"{PREFIX}/link", self._link, ["GET"])

    async def _tables(self, request: Request) -> Response:
        return await self._starting.run(partial(self._start, request, await read_body(request, limits.BODY_BYTES)))

    def _start(self, request: Request, body: bytes) -> Response:
        asked = read_model(NewTable, body)
        sides = self._club.start(_source_of(asked), hidden=asked.hidden, more_sides=asked.sides)
        umpire = sides.pop(UMPIRE)
        links = {side: self._link_to(request, token) for side, token in sides.items()}
        both = {"umpire": self._link_to(request, umpire), "sides": links}
        return json_response({"umpire": umpire, "sides": sides, "links": both})

    async def _table(self, request: Request) -> Response:
        seat = _guest(request)
        if request.method == "DELETE":
            return await seat.lanes.table.run(partial(self._delete, seat))
        return json_response(document_of(seat.now.table))

    def _delete(self, seat: GuestSeat) -> Response:
        _check_umpire(seat, "delete the table")
        self._club.delete(seat.session)
        return json_response({"deleted": True})

    def _replace_token(self, request: Request, asked: NewToken) -> Response:
        seat = _guest(request)
        _check_umpire(seat, "replace a token")
        side = asked.side and (named(asked.side, self._club.sides(seat.session)) or asked.side)
        token = self._club.replace_token(seat.session, side or UMPIRE)
        return json_response({"side": side, "token": token, "link": self._link_to(request, token)})

    async def _link(self, request: Request) -> Response:
        """The token's own link and QR code. This also gives a browser the cookie that the table's page needs."""
        return await _guest(request).lanes.table.run(partial(self._described, request))

    def _described(self, request: Request) -> Response:
        seat, token = _guest(request), token_of(request)
        link, page = self._link_to(request, token), page_of(token)
        described = {
            "table": seat.session.name,
            "name": seat.now.table.name,
            "hidden": seat.session.hidden,
            "side": seat.holder or None,
            "sides": self._club.sides(seat.session) if seat.holder == UMPIRE else [seat.holder],
            "link": link,
            "qr": segno.make_qr(link).svg_data_uri(border=4, light="#fff", omitsize=True),
            "page": page,
        }
        response = json_response(described)
        response.set_cookie(COOKIE, token, _COOKIE_SECONDS, path=page, secure=link.startswith("https:"), httponly=True)
        return response

    def _link_to(self, request: Request, token: str) -> str:
        base = self._url or f"http://{request.headers.get('host', '')[:260]}"
        return f"{base}/#token={token}"


def _guest(request: Request) -> GuestSeat:
    return cast(GuestSeat, seat_of(request))


def _posted(model: type[M], work: Callable[[Request, M], Response]) -> Callable[[Request], Awaitable[Response]]:
    async def respond(request: Request) -> Response:
        seat = seat_of(request)
        body = await seat.body_of(request)
        return await seat.lanes.table.run(lambda: work(request, read_model(model, body)))

    return respond


def _change(request: Request, asked: NamedChange) -> Response:
    def plan(seen: Version) -> TableDraft:
        return TableDraft(document_of(seen.table.change(asked.name, **asked.keys)), seen.ids)

    seat = _guest(request)
    limits.check_keys(asked.keys)
    return json_response(document_of(seat.session.perform(seat.holder, asked.operation, plan).table))


def _after(request: Request, asked: FirstMove) -> Response:
    seat = _guest(request)
    plan = partial(seat.after, question=asked.question, arguments=asked.arguments)
    return json_response(document_of(seat.session.perform(seat.holder, asked.operation, plan).table))


def _check_umpire(seat: GuestSeat, deed: str) -> None:
    if seat.holder != UMPIRE:
        raise RequestError(f"Only the umpire can {deed}.", 403)


def _source_of(asked: NewTable) -> dict[str, Any] | str:
    given = [source for source in (asked.table, asked.text, asked.example) if source is not None]
    if len(given) != 1:
        raise RequestError("Give one of `table`, with the file's keys; `text`, with the file; or `example`, a name.")
    if asked.example is None:
        return given[0]
    files = {name: EXAMPLES / f"{name}.toml" for name in example_names()}
    if asked.example not in files:
        raise RequestError(f"example: there is no {shown(asked.example)}. {nearest(asked.example, files)}")
    return files[asked.example].read_text(encoding="utf-8")

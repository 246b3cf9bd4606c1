"""The page's routes that read, follow and change the table.

Each change may carry an `operation`, an id of the page's choosing. One that is sent again counts once.
"""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Annotated, Any, Literal, TypeVar

from fastapi import FastAPI, Request, Response
from pydantic import Field, StrictInt

from crestline.server.bodies import read_model
from crestline.server.keeping.differences import Difference, StaleError, applied
from crestline.server.keeping.identities import TableDraft
from crestline.server.keeping.session import Conflict, Version
from crestline.server.refusals import RequestError, json_response
from crestline.server.seats import Seat, seat_of
from crestline.terrain_models.boards.board import Board
from crestline.terrain_models.document.values import Model
from crestline.terrain_models.table.internals import document_of
from crestline.viewer.web.data.state import state_data

_WAIT_SECONDS = 25

OperationId = Annotated[str, Field(min_length=1, max_length=64)]


class Change(Model):
    """`terrain` is the key of the terrain that the page has, and `session` the name of the table that it shows."""

    operation: OperationId | None = None
    terrain: str | None = None
    session: str | None = None


class Differences(Change):
    differences: Annotated[list[Difference], Field(max_length=1000)]


class Undo(Change):
    undone: OperationId


class ChangeOfAll(Change):
    """It depends on the whole table, so it is refused unless `revision`, which the page last saw, is the latest."""

    revision: StrictInt


class Edit(ChangeOfAll):
    """A whole new document, or top-level keys to replace, of which None removes one."""

    document: dict[str, Any] | None = None
    keys: dict[str, Any] = {}


class PaintStroke(Model):
    paint: str | tuple[str, str] | None = None
    kinds: list[str] = []
    road: list[str] | None = None
    unroad: list[str] | None = None


class Paint(ChangeOfAll):
    strokes: list[PaintStroke]


class MakeMove(ChangeOfAll):
    """The question whose first move is to be made."""

    question: Literal["move", "route"]
    arguments: dict[str, Any]


class Save(ChangeOfAll):
    conflict: Conflict = None


C = TypeVar("C", bound=Change)
A = TypeVar("A", bound=ChangeOfAll)


def add_table_routes(app: FastAPI, prefix: str) -> None:
    app.add_route(f"{prefix}/state", _state, ["GET"])
    app.add_route(f"{prefix}/changes", _changes, ["GET"])
    changes = {
        "apply": _changing(Differences, _apply),
        "undo": _changing(Undo, lambda seat, undo: seat.session.undo(seat.holder, undo.operation, undo.undone)),
        "edit": _changing_all(Edit, _edited),
        "paint": _changing_all(Paint, _painted),
        "move": _changing_all(MakeMove, lambda seat, seen, move: seat.after(seen, move.question, move.arguments)),
        "save": _changing(Save, lambda seat, save: seat.session.save(save.revision, save.conflict)),
        "reopen": _changing(ChangeOfAll, lambda seat, asked: seat.session.reopen(asked.revision, asked.operation)),
    }
    for name, respond in changes.items():
        app.add_route(f"{prefix}/{name}", respond, ["POST"])


async def _state(request: Request) -> Response:
    seat = seat_of(request)
    return await seat.lanes.table.run(partial(_state_of, seat, request.query_params.get("terrain")))


async def _changes(request: Request) -> Response:
    """Wait, for a while, until the table is no longer as the page last saw it."""
    seat = seat_of(request)
    seen = request.query_params.get("revision"), request.query_params.get("saved")
    woken = asyncio.Event()
    wake = partial(asyncio.get_running_loop().call_soon_threadsafe, woken.set)
    with seat.session.watched(wake), contextlib.suppress(TimeoutError):
        async with asyncio.timeout(_WAIT_SECONDS):
            while seen == _as_seen(seat.now) and seat.is_held() and not seat.session.closing:
                await woken.wait()
                woken.clear()
    if not seat.is_held():
        raise RequestError("This link has been replaced. Ask the table's umpire for a new one.", 401)
    return json_response(_standing(seat, seat.now))


def _changing(model: type[C], change: Callable[[Seat, C], object]) -> Callable[[Request], Awaitable[Response]]:
    def work(seat: Seat, body: bytes) -> Response:
        asked = read_model(model, body)
        if asked.session not in (None, seat.session.name):
            raise StaleError("The server has another table now. Look again, then repeat your edit.")
        change(seat, asked)
        return _state_of(seat, asked.terrain)

    async def respond(request: Request) -> Response:
        seat = seat_of(request)
        return await seat.lanes.table.run(partial(work, seat, await seat.body_of(request)))

    return respond


def _changing_all(
    model: type[A], drafted: Callable[[Seat, Version, A], TableDraft]
) -> Callable[[Request], Awaitable[Response]]:
    def change(seat: Seat, asked: A) -> Version:
        def plan(seen: Version) -> TableDraft:
            seen.check_current(asked.revision)
            return drafted(seat, seen, asked)

        return seat.session.perform(seat.holder, asked.operation, plan)

    return _changing(model, change)


def _apply(seat: Seat, asked: Differences) -> Version:
    # The server chooses the identity of a new piece, so that a guest cannot take one that it may not see.
    changes = [each.model_copy(update={"id": None}) if each.before is None else each for each in asked.differences]
    return seat.session.perform(seat.holder, asked.operation, lambda seen: applied(seen.draft, changes))


def _edited(_: Seat, seen: Version, edit: Edit) -> TableDraft:
    document = document_of(seen.table) if edit.document is None else edit.document
    return TableDraft({key: value for key, value in (document | edit.keys).items() if value is not None})


def _painted(_: Seat, seen: Version, paint: Paint) -> TableDraft:
    board = seen.table
    if not isinstance(board, Board):
        raise RequestError("Only a hex board can be painted. Draw this table's terrain instead.")
    for stroke in paint.strokes:
        board = board if stroke.paint is None else board.paint(stroke.paint, *stroke.kinds)
        board = board if stroke.road is None else board.add_road(*stroke.road)
        board = board if stroke.unroad is None else board.remove_road(*stroke.unroad)
    return TableDraft(document_of(board), seen.ids)


def _state_of(seat: Seat, terrain: str | None) -> Response:
    version = seat.now
    state = state_data(version.table, terrain)
    scene = state["scene"]
    scene["sides"] = {side: version.colours.get(side, colour) for side, colour in scene["sides"].items()}
    for unit in scene["units"]:
        unit["colour"] = scene["sides"].get(unit["side"], unit["colour"])
    if scene["features"]:
        scene["features"] = [_in_side_colour(feature, scene["sides"]) for feature in scene["features"]]
    keeping = {"file": str(version.file), "ids": version.ids, "notice": seat.session.notice}
    return json_response(state | _standing(seat, version) | keeping | seat.standing)


def _in_side_colour(feature: dict[str, Any], colours: dict[str, str]) -> dict[str, Any]:
    side = feature["entry"].get("side")
    return feature | {"tint": colours[side]} if side in colours else feature


def _standing(seat: Seat, version: Version) -> dict[str, Any]:
    return {"session": seat.session.name, "revision": version.revision, "saved": version.saved}


def _as_seen(version: Version) -> tuple[str, str]:
    return str(version.revision), str(version.saved).lower()

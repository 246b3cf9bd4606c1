"""The routes that the page uses. They are private: they change with the page, and are in no description."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import Any, Literal, TypeVar
from urllib.parse import quote

from fastapi import FastAPI, Request, Response
from pydantic import StrictInt, ValidationError

from crestline.rules.core.questions import ANSWERS
from crestline.rules.core.results import Result
from crestline.server.asking import put
from crestline.server.bodies import parse_body, read_body
from crestline.server.bounds import default_cell, finest_cell
from crestline.server.converting import OtherRules, OtherUnits, in_other_units, under_other_rules
from crestline.server.kits import KitDocument, KitFile, read_kit, write_kit
from crestline.server.layouts import LayoutFiles, list_layouts, read_layout
from crestline.server.refusals import RequestError, json_response
from crestline.server.schemas.signatures import parameters
from crestline.server.session import Conflict, Session, Version
from crestline.server.worker_pools import Lanes
from crestline.terrain_models.boards.board import Board
from crestline.terrain_models.document.values import Model
from crestline.terrain_models.table.internals import document_of, saved_text, with_keys
from crestline.terrain_models.table.table import Table
from crestline.viewer.web.data.kit import common_pieces
from crestline.viewer.web.data.ruling import ruling_data
from crestline.viewer.web.data.scene import units_data
from crestline.viewer.web.data.state import state_data
from crestline.viewer.web.offline import offline_page

_WAIT_SECONDS, _LOOK_SECONDS = 25, 0.05
_SCREEN_CELLS = 1_000_000


class UnitPlace(Model):
    at: Any = None
    facing: Any = None
    z: Any = None


class Ask(Model):
    """`moved` gives units places for this question only, as while one is dragged."""

    arguments: dict[str, Any] = {}
    moved: dict[str, UnitPlace] = {}


class Change(Model):
    """`revision` is the one that the page last saw, and `terrain` the key of the terrain that it has."""

    revision: StrictInt
    terrain: str | None = None


class Edit(Change):
    """A whole new document, or top-level keys to replace, of which None removes one."""

    document: dict[str, Any] | None = None
    keys: dict[str, Any] = {}


class PaintStroke(Model):
    paint: str | tuple[str, str] | None = None
    kinds: list[str] = []
    road: list[str] | None = None
    unroad: list[str] | None = None


class Paint(Change):
    strokes: list[PaintStroke]


class MakeMove(Change):
    """The question whose first move is to be made."""

    question: Literal["move", "route"]
    arguments: dict[str, Any]


class Save(Change):
    conflict: Conflict = None


M = TypeVar("M", bound=Model)
C = TypeVar("C", bound=Change)


class PageRoutes:
    def __init__(self, session: Session, lanes: Lanes) -> None:
        self._session, self._lanes = session, lanes

    def add_to(self, app: FastAPI) -> None:
        session = self._session
        for question in ANSWERS:
            app.add_route(f"/page/ask/{question}", partial(self._ask, question), ["POST"], question)
        app.add_route("/page/state", self._state, ["GET"])
        app.add_route("/page/changes", self._changes, ["GET"])
        app.add_route("/page/edit", self._changing(Edit, self._edit), ["POST"])
        app.add_route("/page/paint", self._changing(Paint, self._paint), ["POST"])
        app.add_route("/page/move", self._changing(MakeMove, self._move), ["POST"])
        app.add_route("/page/save", self._changing(Save, lambda s: session.save(s.revision, s.conflict)), ["POST"])
        app.add_route("/page/reopen", self._changing(Change, lambda c: session.reopen(c.revision)), ["POST"])
        app.add_route("/page/convert/units", self._posted(OtherUnits, in_other_units), ["POST"])
        app.add_route("/page/convert/rules", self._posted(OtherRules, under_other_rules), ["POST"])
        app.add_route("/page/kit", lambda _: json_response({"pieces": common_pieces()}), ["GET"])
        app.add_route("/page/kit/read", self._posted(KitFile, read_kit), ["POST"])
        app.add_route("/page/kit/write", self._posted(KitDocument, write_kit), ["POST"])
        app.add_route("/page/layouts", self._posted(LayoutFiles, list_layouts), ["POST"])
        app.add_route("/page/layout", self._posted(LayoutFiles, read_layout), ["POST"])
        app.add_route("/page/download/table.toml", self._download("toml", _table_file), ["GET"])
        app.add_route("/page/download/battle.html", self._download("html", offline_page), ["GET"])

    async def _ask(self, question: str, request: Request) -> Response:
        body = await read_body(request)
        return await self._lanes.for_question(question, body).run(partial(self._ruling, question, body))

    def _ruling(self, question: str, body: bytes) -> Response:
        asked, version = _read(Ask, body), self._session.now
        table = _with_moved(version.table, asked.moved)
        result = put(question, table, _screen_grid(question, table) | asked.arguments)
        if not isinstance(result, Result):
            raise RequestError(f"{question} has nothing to draw. Ask it at /api/v1/{question}.")
        moved = units_data(table, asked.moved) if asked.moved else []
        return json_response(ruling_data(result, version.file.name) | {"revision": version.revision, "moved": moved})

    async def _state(self, request: Request) -> Response:
        terrain = request.query_params.get("terrain")
        return await self._lanes.table.run(lambda: self._state_of(self._session.now, terrain))

    async def _changes(self, request: Request) -> Response:
        """Wait, for a while, until the table is no longer as the page last saw it."""
        seen = request.query_params.get("revision"), request.query_params.get("saved")
        end = time.monotonic() + _WAIT_SECONDS
        while seen == _as_seen(self._session.now) and time.monotonic() < end and not self._session.closing:
            await asyncio.sleep(_LOOK_SECONDS)
        return json_response(self._standing(self._session.now))

    def _changing(self, model: type[C], change: Callable[[C], Version]) -> Callable[[Request], Awaitable[Response]]:
        def work(body: bytes) -> Response:
            asked = _read(model, body)
            return self._state_of(change(asked), asked.terrain)

        async def respond(request: Request) -> Response:
            return await self._lanes.table.run(partial(work, await read_body(request)))

        return respond

    def _posted(self, model: type[M], answer: Callable[[M], Any]) -> Callable[[Request], Awaitable[Response]]:
        """A route that has nothing to do with the served table."""

        async def respond(request: Request) -> Response:
            body = await read_body(request)
            return await self._lanes.posted.run(lambda: json_response(answer(_read(model, body))))

        return respond

    def _edit(self, edit: Edit) -> Version:
        document = document_of(self._session.at(edit.revision).table) if edit.document is None else edit.document
        return self._session.edit(edit.revision, {k: v for k, v in (document | edit.keys).items() if v is not None})

    def _paint(self, paint: Paint) -> Version:
        board = self._session.at(paint.revision).table
        if not isinstance(board, Board):
            raise RequestError("Only a hex board can be painted. Draw this table's terrain instead.")
        for stroke in paint.strokes:
            board = board if stroke.paint is None else board.paint(stroke.paint, *stroke.kinds)
            board = board if stroke.road is None else board.add_road(*stroke.road)
            board = board if stroke.unroad is None else board.remove_road(*stroke.unroad)
        return self._session.edit(paint.revision, document_of(board))

    def _move(self, move: MakeMove) -> Version:
        table = self._session.at(move.revision).table
        moved = table.after(put(move.question, table, move.arguments))
        return self._session.edit(move.revision, document_of(moved))

    def _download(self, suffix: str, content: Callable[[Table], bytes]) -> Callable[[Request], Awaitable[Response]]:
        def work() -> Response:
            version = self._session.now
            name = quote(f"{version.file.stem}.{suffix}", errors="replace")
            headers = {"Content-Disposition": f"attachment; filename*=utf-8''{name}"}
            return Response(content(version.table), headers=headers, media_type="application/octet-stream")

        async def respond(_: Request) -> Response:
            return await self._lanes.slow.run(work)

        return respond

    def _state_of(self, version: Version, terrain: str | None) -> Response:
        return json_response(state_data(version.table, terrain) | self._standing(version) | {"file": str(version.file)})

    def _standing(self, version: Version) -> dict[str, Any]:
        return {"session": self._session.name, "revision": version.revision, "saved": version.saved}


def _read(model: type[M], body: bytes) -> M:
    try:
        return model.model_validate(parse_body(body))
    except ValidationError as faults:
        fault = faults.errors()[0]
        raise RequestError(f"{'.'.join(map(str, fault['loc']))[:80]}: {fault['msg']}.") from None


def _with_moved(table: Table, moved: dict[str, UnitPlace]) -> Table:
    """The table with units in other places. It is built once, however many there are. A `z` of None is the ground."""
    if not moved:
        return table
    changes = {table.unit(name).name: place.model_dump(exclude_unset=True) for name, place in moved.items()}
    entries = list(document_of(table)["unit"])
    for number, unit in enumerate(table.units):
        if keys := changes.get(unit.name):
            entry = entries[number] | keys | ({"paid": None} if "at" in keys else {})
            entries[number] = {key: value for key, value in entry.items() if value is not None}
    return with_keys(table, unit=entries)


def _as_seen(version: Version) -> tuple[str, str]:
    return str(version.revision), str(version.saved).lower()


def _screen_grid(question: str, table: Table) -> dict[str, float]:
    """On a large table, a cell that is coarser than the default and as fine as a screen can show."""
    answer = ANSWERS[question].get(type(table))
    if answer is None or "cell" not in parameters(answer):
        return {}
    cell = finest_cell(table, _SCREEN_CELLS)
    return {"cell": cell} if cell > default_cell(table) else {}


def _table_file(table: Table) -> bytes:
    return saved_text(table, Path("table.toml")).encode()

"""The public routes: `POST /api/v1/NAME` for every question."""

from functools import partial
from typing import Any

from fastapi import FastAPI, Request, Response

from crestline.rules.core.results import plain
from crestline.server.asking import put
from crestline.server.bodies import parse_body
from crestline.server.openapi import PREFIX
from crestline.server.refusals import json_response
from crestline.server.schemas.signatures import public_questions
from crestline.server.seats import Seat, seat_of
from crestline.terrain_models.table.table import Table


def add_api(app: FastAPI) -> None:
    for question in public_questions():
        app.add_route(f"{PREFIX}/{question}", partial(_respond, question), ["POST"], question)


async def _respond(question: str, request: Request) -> Response:
    seat = seat_of(request)
    body = await seat.body_of(request)
    return await seat.lanes.for_question(question, body).run(partial(_answer, seat, question, body))


def _answer(seat: Seat, question: str, body: bytes) -> Response:
    arguments = parse_body(body)
    document = arguments.pop("table", None)
    if document is not None:
        return json_response(seat.answer_posted(question, document, arguments))
    return seat.compute(question, _answer_on, seat.now.table, question, arguments)


def _answer_on(table: Table, question: str, arguments: dict[str, Any]) -> Response:
    return json_response(plain(put(question, table, arguments)))

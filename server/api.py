"""The public routes: `POST /api/v1/NAME` for every question, and their description."""

from collections.abc import Awaitable, Callable
from functools import partial

from fastapi import FastAPI, Request, Response

from crestline.rules.core.results import plain
from crestline.server.asking import put
from crestline.server.bodies import parse_body, read_body
from crestline.server.openapi import PREFIX, openapi
from crestline.server.posted import answer_posted
from crestline.server.refusals import json_response
from crestline.server.schemas.signatures import public_questions
from crestline.server.session import Session
from crestline.server.worker_pools import Lanes


def add_api(app: FastAPI, session: Session, lanes: Lanes) -> None:
    def route(question: str) -> Callable[[Request], Awaitable[Response]]:
        async def respond(request: Request) -> Response:
            body = await read_body(request)
            return await lanes.for_question(question, body).run(partial(_answer, session, question, body))

        return respond

    for question in public_questions():
        app.add_route(f"{PREFIX}/{question}", route(question), ["POST"])
    app.add_route("/openapi.json", lambda _: json_response(openapi()), ["GET"])


def _answer(session: Session, question: str, body: bytes) -> Response:
    arguments = parse_body(body)
    document = arguments.pop("table", None)
    if document is not None:
        return json_response(answer_posted(question, document, arguments))
    return json_response(plain(put(question, session.now.table, arguments)))

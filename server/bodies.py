"""From the bytes of a request to plain data that the library can safely be handed."""

import json
import math
import re
from collections import Counter
from typing import Any, TypeVar

from fastapi import Request
from pydantic import BaseModel, ValidationError
from starlette.requests import ClientDisconnect

from crestline.server.refusals import RequestError

BODY_BYTES = 20_000_000
"""Room for a table with the most vertices allowed."""

DEPTH = 32
"""Several times the nesting of any table."""

M = TypeVar("M", bound=BaseModel)

_SURROGATE = re.compile("[\ud800-\udfff]")
_TOO_DEEP = f"The body is nested more than {DEPTH} deep. No table or question needs that."


async def read_body(request: Request, most: int = BODY_BYTES) -> bytes:
    """The body, given up on as soon as it is known to be too long."""
    # A page of another site can send a form or plain text without asking first, but not JSON.
    if request.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
        raise RequestError("Send the body as JSON, with the header Content-Type: application/json.", 415)
    if request.headers.get("content-encoding", "identity").lower() != "identity":
        raise RequestError("The body is compressed. Send it as it is.", 415)
    declared = request.headers.get("content-length", "")
    _check_length(float(declared) if declared.isdecimal() else 0, most)
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            _check_length(len(body), most)
    except ClientDisconnect:
        raise RequestError("The body was cut short. Send it again.", 400) from None
    return bytes(body)


def parse_body(body: bytes) -> dict[str, Any]:
    """A JSON object with finite numbers, well-formed text and no repeated keys."""
    try:
        data = json.loads(
            body or b"{}", parse_constant=_finite, parse_float=_finite, parse_int=_whole, object_pairs_hook=_object
        )
    except RecursionError:
        raise RequestError(_TOO_DEEP) from None
    except ValueError as error:
        raise RequestError(f"The body is not JSON: {error}.", 400) from None
    if not isinstance(data, dict):
        raise RequestError('The body must be a JSON object, such as {"observer": "Able", "target": [40, 22]}.')
    _check_contents(data, 1)
    return data


def read_model(model: type[M], body: bytes) -> M:
    try:
        return model.model_validate(parse_body(body))
    except ValidationError as faults:
        fault = faults.errors()[0]
        raise RequestError(f"{'.'.join(map(str, fault['loc']))[:80]}: {fault['msg']}.") from None


def _check_length(length: float, most: int) -> None:
    if length > most:
        raise RequestError(f"A request may be {most // 10**6} MB at most. Send it in parts.", 413)


def _finite(text: str) -> float:
    number = float(text)
    if not math.isfinite(number):
        raise RequestError(f"The body holds {text[:20]}, which is not a finite number. Give an ordinary number.")
    return number


def _whole(text: str) -> int | float:
    """Beyond 64 bits, which is all that arrays hold, a whole number is read as a float."""
    return int(text) if len(text) < 19 else _finite(text)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data = dict(pairs)
    if len(data) < len(pairs):
        repeated = Counter(key for key, _ in pairs).most_common(1)[0][0]
        raise RequestError(f"The body gives {repeated[:60]!r} twice. Keep one.")
    return data


def _check_contents(value: dict[str, Any] | list[Any], depth: int) -> None:
    if depth > DEPTH:
        raise RequestError(_TOO_DEEP)
    for item in [*value, *value.values()] if isinstance(value, dict) else value:
        if isinstance(item, dict | list):
            _check_contents(item, depth + 1)
        elif isinstance(item, str) and _SURROGATE.search(item):
            raise RequestError(f"The text {item[:60]!a} holds half a character. Send well-formed Unicode.")

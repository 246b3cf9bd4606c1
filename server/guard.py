"""Who may ask: the token, and the checks that keep other sites' pages from driving the server."""

import hashlib
import re
import secrets
from collections.abc import Awaitable, Callable

from fastapi import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from crestline.server.refusals import RequestError, refusal
from crestline.server.seats import Seat
from crestline.terrain_models.errors import CrestlineError

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; "
    "connect-src 'self'; manifest-src 'self'; font-src data:; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"cache-control", b"no-cache, private"),
]
_LOOPBACK = re.compile(r"(localhost|127(\.\d{1,3}){3}|\[::1\])(:\d+)?", re.IGNORECASE)
_PAGES = re.compile(r"/(t/\w+/)?")

Headers = list[tuple[bytes, bytes]]
Admit = Callable[[Request], Awaitable[Headers]]
"""Refuses a request, or gives it its seat. It returns any headers to add to the response."""


class Guard:
    """Stands before every route."""

    def __init__(self, app: ASGIApp, admit: Admit) -> None:
        self._app = app
        self._admit = admit

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        headers = list(_HEADERS)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *headers]
            await send(message)

        request = Request(scope)
        try:
            admitted = await self._admit(request)
            _check_site(request)
        except CrestlineError as error:
            await refusal(error)(scope, receive, send_guarded)
            return
        headers += admitted
        await self._app(scope, receive, send_guarded)


class SharedToken:
    """One seat for all who have the token. With no token, only requests addressed to this machine's loopback pass."""

    def __init__(self, seat: Seat, token: str | None) -> None:
        self._seat = seat
        self._token = token
        # Browsers share cookies between ports, so two servers on one machine need different names.
        self._cookie = f"crestline-{hashlib.sha256(str(token).encode()).hexdigest()[:8]}"

    async def admit(self, request: Request) -> Headers:
        if self._token is None:
            check_loopback(request, "start it with --lan")
        else:
            self._check_token(request, self._token)
        request.state.seat = self._seat
        if self._token and request.scope["path"] == "/":
            return [(b"set-cookie", f"{self._cookie}={self._token}; Path=/; HttpOnly; SameSite=Lax".encode())]
        return []

    def _check_token(self, request: Request, token: str) -> None:
        offered = (request.query_params.get("token", ""), request.cookies.get(self._cookie, ""), bearer_of(request))
        if not any(secrets.compare_digest(each.encode(errors="replace"), token.encode()) for each in offered):
            raise RequestError(
                "This needs the token. Scan the server's QR code, or use the whole address above it.", 401
            )


def bearer_of(request: Request) -> str:
    scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
    return bearer if scheme.lower() == "bearer" else ""


def check_loopback(request: Request, remedy: str) -> None:
    """A site that points its own name at this machine has neither a loopback Host nor a token."""
    if not _LOOPBACK.fullmatch(request.headers.get("host", "")):
        raise RequestError(f"This server answers only at localhost. To share it, {remedy}.", 403)


def _check_site(request: Request) -> None:
    """Another site may link to the page, and do nothing else."""
    headers = request.headers
    origin = headers.get("origin")
    foreign_origin = origin is not None and origin.lower().partition("://")[2] != headers.get("host", "").lower()
    foreign_fetch = headers.get("sec-fetch-site") in ("cross-site", "same-site")
    is_page = request.method == "GET" and _PAGES.fullmatch(request.scope["path"]) is not None
    link = is_page and headers.get("sec-fetch-mode") == "navigate"
    if foreign_origin or (foreign_fetch and not link):
        raise RequestError("Pages from other sites may not use this server. Open its own page instead.", 403)

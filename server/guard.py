"""Who may ask: the token, and the checks that keep other sites' pages from driving the server."""

import hashlib
import re
import secrets

from fastapi import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from crestline.server.refusals import RequestError, refusal

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; "
    "connect-src 'self'; font-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"cache-control", b"no-cache, private"),
]
_LOOPBACK = re.compile(r"(localhost|127(\.\d{1,3}){3}|\[::1\])(:\d+)?", re.IGNORECASE)


class Guard:
    """Stands before every route. With no token, only requests addressed to this machine's loopback pass."""

    def __init__(self, app: ASGIApp, token: str | None) -> None:
        self._app = app
        self._token = token
        # Browsers share cookies between ports, so two servers on one machine need different names.
        self._cookie = f"crestline-{hashlib.sha256(str(token).encode()).hexdigest()[:8]}"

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
            self._admit(request)
            _check_site(request)
        except RequestError as error:
            await refusal(error)(scope, receive, send_guarded)
            return
        if self._token and scope["path"] == "/":
            headers.append((b"set-cookie", f"{self._cookie}={self._token}; Path=/; HttpOnly; SameSite=Lax".encode()))
        await self._app(scope, receive, send_guarded)

    def _admit(self, request: Request) -> None:
        """A site that points its own name at this machine has neither a loopback Host nor the token."""
        if self._token is None:
            if not _LOOPBACK.fullmatch(request.headers.get("host", "")):
                raise RequestError("This server answers only at localhost. To share it, start it with --lan.", 403)
            return
        scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
        offered = (
            request.query_params.get("token", ""),
            request.cookies.get(self._cookie, ""),
            bearer if scheme.lower() == "bearer" else "",
        )
        if not any(secrets.compare_digest(token.encode(errors="replace"), self._token.encode()) for token in offered):
            raise RequestError(
                "This needs the token. Scan the server's QR code, or use the whole address above it.", 401
            )


def _check_site(request: Request) -> None:
    """Another site may link to the page, and do nothing else."""
    headers = request.headers
    origin = headers.get("origin")
    foreign_origin = origin is not None and origin.lower().partition("://")[2] != headers.get("host", "").lower()
    foreign_fetch = headers.get("sec-fetch-site") in ("cross-site", "same-site")
    link = request.method == "GET" and request.scope["path"] == "/" and headers.get("sec-fetch-mode") == "navigate"
    if foreign_origin or (foreign_fetch and not link):
        raise RequestError("Pages from other sites may not use this server. Open its own page instead.", 403)

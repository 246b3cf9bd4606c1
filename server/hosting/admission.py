"""From a request's token or key to its seat.

A link carries its token after a `#`, which browsers never send, so no proxy can log it. The front page exchanges it
for a cookie that is sent only to `/t/SEAT/`. SEAT is no secret, and lets one phone hold several seats at once.
"""

import re

from fastapi import Request
from starlette.concurrency import run_in_threadpool

from crestline.server.guard import Headers, bearer_of, check_loopback
from crestline.server.hosting import limits
from crestline.server.hosting.club import Club, digest_of
from crestline.server.hosting.guests import GuestSeat
from crestline.server.openapi import PREFIX
from crestline.server.refusals import RequestError

COOKIE = "crestline-seat"

_PAGE_ROUTE = re.compile(r"/t/[^/]*/page/")


def page_of(token: str) -> str:
    """Where a token's table is shown."""
    return f"/t/{digest_of(token)[:12]}/"


def token_of(request: Request) -> str:
    return bearer_of(request) or request.query_params.get("token") or request.cookies.get(COOKIE, "")


async def admit(club: Club, request: Request, *, loopback_only: bool) -> Headers:
    """The pages' own files are for anyone. All else needs the host's key, or a token."""
    if loopback_only:
        check_loopback(request, "start it with --lan, or give its proxy's address as --url")
    path = request.scope["path"]
    if path == f"{PREFIX}/tables":
        club.check_key(token_of(request))
    elif path.startswith(f"{PREFIX}/") or _PAGE_ROUTE.match(path):
        grant = club.grant(token_of(request))
        if grant is None:
            raise RequestError("This link is wrong or has been replaced. Ask the table's umpire for a new one.", 401)
        grant.requests.take(1)
        session = club.opened(grant.table) or await run_in_threadpool(club.session, grant.table)
        request.state.seat = GuestSeat(
            session=session,
            lanes=session.lanes,
            holder=grant.holder,
            body_bytes=limits.BODY_BYTES,
            is_held=lambda: club.grant(token_of(request)) is not None,
            workers=club.workers,
        )
    return []

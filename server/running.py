"""Listening for requests, and telling people where."""

import contextlib
import io
import os
import secrets
import signal
import socket
import sys
from collections.abc import Callable
from ipaddress import IPv4Address

import ifaddr
import segno
import uvicorn

from crestline.server.app import create_app
from crestline.server.session import Session
from crestline.server.warming import warm
from crestline.terrain_models.errors import SetupError

USUAL_PORT = 8000

_LOOPBACK, _EVERYWHERE = "127.0.0.1", "0.0.0.0"
_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "tun", "utun", "tailscale", "bridge")
_SWITCH_SECONDS = 0.001
"""Python's usual 5 ms is paid at every step of a quick request while a slow one runs."""

Say = Callable[[str], object]


class _Server(uvicorn.Server):
    def __init__(self, session: Session, token: str | None, say: Say) -> None:
        # No access log: it would record the token.
        options = {"log_level": "warning", "access_log": False, "proxy_headers": False, "server_header": False}
        app = create_app(session, token)
        super().__init__(uvicorn.Config(app, ws="none", lifespan="off", timeout_graceful_shutdown=3, **options))  # type: ignore[arg-type]
        self._session, self._say = session, say

    def stop_on_hangup(self) -> None:
        """Closing the terminal keeps unsaved work, as Ctrl-C does. Under nohup the signal stays ignored."""
        if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
            signal.signal(signal.SIGHUP, lambda *_: setattr(self, "should_exit", True))

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._session.closing = True
        await super().shutdown(sockets)
        if kept := self._session.keep_unsaved():
            self._say(f"Your unsaved changes are in {kept}")
        if self.server_state.tasks:  # A slow question is still running, and Python would wait for its thread.
            os._exit(0)


def serve(session: Session, say: Say, *, port: int | None, lan: bool, address: str | None = None) -> None:
    """Run until interrupted. Only with `lan` can other machines connect, and then only with the token."""
    token = secrets.token_urlsafe(16) if lan else None
    with _bound((address or _EVERYWHERE) if lan else _LOOPBACK, port) as listener:
        warm(session.now.table)
        server = _Server(session, token, say)
        server.stop_on_hangup()
        sys.setswitchinterval(_SWITCH_SECONDS)
        listener.listen(server.config.backlog)
        host, chosen = listener.getsockname()
        say(_greeting(session, host, chosen, token))
        with contextlib.suppress(KeyboardInterrupt):
            server.run([listener])


def room_addresses() -> list[str]:
    """This machine's addresses, with the one that a phone in the room most likely reaches first."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL_ADAPTERS), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    ranked = sorted(found, key=lambda pair: (pair[0], not pair[1].is_private, pair[1].packed[0] != 192))
    return [str(ip) for _, ip in ranked if not (ip.is_loopback or ip.is_link_local)] or [_LOOPBACK]


def _bound(host: str, port: int | None) -> socket.socket:
    # asyncio turns off Nagle's algorithm, worth 40 ms a request, only on sockets that name their protocol.
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    if os.name == "posix":
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((str(IPv4Address(host)), USUAL_PORT if port is None else port))
    except (OSError, ValueError) as error:
        listener.close()
        if port is None:
            return _bound(host, 0)
        reason = getattr(error, "strerror", None) or "that is not an IPv4 address"
        raise SetupError(f"Cannot listen on {host}, port {port}: {reason}. Try another --port or --address.") from None
    return listener


def _greeting(session: Session, host: str, port: int, token: str | None) -> str:
    hosts = room_addresses() if host == _EVERYWHERE else [host]
    first, *others = (f"http://{each}:{port}/{f'?token={token}' if token else ''}" for each in hosts)
    lines = [f"Crestline is at {first}"]
    if token:
        lines += [_qr_code(first), "Anyone who has that address can see and change the table."]
        lines += [f"If a phone cannot reach it, try {other}" for other in others]
    else:
        lines.append("To use it from a phone, start it with --lan.")
    return "\n".join([*lines, f"Saving writes {session.now.file}", "Stop with Ctrl-C."])


def _qr_code(address: str) -> str:
    """In half-height blocks, or in coloured spaces where the terminal has no such characters."""
    drawn = io.StringIO()
    segno.make_qr(address).terminal(drawn, border=2, compact="utf" in (sys.stdout.encoding or "").lower())
    return drawn.getvalue()

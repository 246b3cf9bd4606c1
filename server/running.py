"""Listening for requests, and telling people where."""

import contextlib
import io
import os
import re
import secrets
import signal
import socket
import sys
from collections.abc import Callable
from ipaddress import IPv4Address
from pathlib import Path

import ifaddr
import segno
import uvicorn
from fastapi import FastAPI

from crestline.rules.core.loading import load_untrusted
from crestline.server.app import create_app
from crestline.server.hosting.app import create_host_app
from crestline.server.hosting.club import KEY_FILE, Club
from crestline.server.keeping.served_file import EMPTY, FileSession
from crestline.server.warming import warm
from crestline.terrain_models.errors import SetupError

USUAL_PORT = 8000

_LOOPBACK, _EVERYWHERE = "127.0.0.1", "0.0.0.0"
_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "tun", "utun", "tailscale", "bridge")
_SWITCH_SECONDS = 0.001
"""Python's usual 5 ms is paid at every step of a quick request while a slow one runs."""

Say = Callable[[str], object]


class _Server(uvicorn.Server):
    """It calls `closing` before it waits for the requests in hand, and `closed` after."""

    def __init__(self, app: FastAPI, closing: Callable[[], object], closed: Callable[[], object]) -> None:
        # No access log: it would record the token.
        options = {"log_level": "warning", "access_log": False, "proxy_headers": False, "server_header": False}
        super().__init__(uvicorn.Config(app, ws="none", lifespan="off", timeout_graceful_shutdown=3, **options))  # type: ignore[arg-type]
        self._closing, self._closed = closing, closed

    def stop_on_hangup(self) -> None:
        """Closing the terminal keeps unsaved work, as Ctrl-C does. Under nohup the signal stays ignored."""
        if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
            signal.signal(signal.SIGHUP, lambda *_: setattr(self, "should_exit", True))

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._closing()
        await super().shutdown(sockets)
        self._closed()
        if self.server_state.tasks:  # A slow question is still running, and Python would wait for its thread.
            os._exit(0)

    def run_on(self, listener: socket.socket, greet: Callable[[], object]) -> None:
        self.stop_on_hangup()
        sys.setswitchinterval(_SWITCH_SECONDS)
        listener.listen(self.config.backlog)
        greet()
        with contextlib.suppress(KeyboardInterrupt):
            self.run([listener])


def serve(session: FileSession, say: Say, *, port: int | None, lan: bool, address: str | None = None) -> None:
    """Run until interrupted. Only with `lan` can other machines connect, and then only with the token."""

    def keep_unsaved() -> None:
        if kept := session.keep_unsaved():
            say(f"Your unsaved changes are in {kept}")

    token = secrets.token_urlsafe(16) if lan else None
    with _bound((address or _EVERYWHERE) if lan else _LOOPBACK, port) as listener:
        warm(session.now.table)
        server = _Server(create_app(session, token), lambda: setattr(session, "closing", True), keep_unsaved)
        server.run_on(listener, lambda: say(_greeting(session, _addresses(listener), token)))


def host(
    folder: Path, say: Say, *, port: int | None, lan: bool, address: str | None, url: str | None, is_open: bool
) -> None:
    """Keep the tables in a folder until interrupted. `url` is the address of the proxy in front, if there is one."""
    if url is not None and not re.fullmatch(r"https?://[^/?#@\s]+/?", url):
        raise SetupError(f"--url: {url!r} is not the address of a site. Give one like https://tables.example.org.")
    url = url and url.rstrip("/")
    # A proxy sends to one port, so any other is no use.
    with _bound(
        (address or _EVERYWHERE) if lan else _LOOPBACK, USUAL_PORT if url and port is None else port
    ) as listener:
        club = Club(folder, is_open=is_open)
        warm(load_untrusted(EMPTY))
        server = _Server(create_host_app(club, url, lan=lan), club.close, club.workers.close)
        server.run_on(listener, lambda: say(_host_greeting(club, _addresses(listener), url, lan)))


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


def _addresses(listener: socket.socket) -> list[str]:
    bound, port = listener.getsockname()
    return [f"http://{each}:{port}/" for each in (room_addresses() if bound == _EVERYWHERE else [bound])]


def _host_greeting(club: Club, addresses: list[str], url: str | None, lan: bool) -> str:
    """It holds no secret, since a service's output goes to a log."""
    lines = [f"Crestline is hosting at {addresses[0]}" + (f" for {url}/" if url else "")]
    if lan and not url:
        lines += [_qr_code(addresses[0]), *(f"If a phone cannot reach it, try {other}" for other in addresses[1:])]
    elif not url:
        lines.append("To use it from a phone, start it with --lan, or put it behind a proxy and give --url.")
    key = f"Starting a table needs the key in {club.folder / KEY_FILE}"
    return "\n".join(
        [*lines, "Anyone who can reach it can start a table." if club.is_open else key, "Stop with Ctrl-C."]
    )


def _greeting(session: FileSession, addresses: list[str], token: str | None) -> str:
    first, *others = (f"{each}?token={token}" if token else each for each in addresses)
    lines = [f"Crestline is at {first}"]
    if token:
        lines += [_qr_code(first), "Anyone who has that address can see and change the table."]
        lines += [f"If a phone cannot reach it, try {other}" for other in others]
    else:
        lines.append("To use it from a phone, start it with --lan.")
    if session.notice:
        lines.append(session.notice)
    return "\n".join([*lines, f"Saving writes {session.now.file}", "Stop with Ctrl-C."])


def _qr_code(address: str) -> str:
    """In half-height blocks, or in coloured spaces where the terminal has no such characters."""
    drawn = io.StringIO()
    segno.make_qr(address).terminal(drawn, border=2, compact="utf" in (sys.stdout.encoding or "").lower())
    return drawn.getvalue()

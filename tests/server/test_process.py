"""`crestline serve` as a process, on loopback."""

import contextlib
import io
import json
import os
import signal
import socket
import subprocess
import sys
import threading
from http.client import HTTPException
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, Request, build_opener

import ifaddr
import pytest
import segno
from machine import lacking
from serving import DUEL, served

import crestline
from crestline.server.keeping.served_file import open_session
from crestline.server.running import room_addresses, serve

EXAMPLES = Path(__file__).parents[2] / "examples"


def post(address, route, **body):
    request = Request(address + route, json.dumps(body).encode(), {"Content-Type": "application/json"})
    with build_opener(ProxyHandler({})).open(request) as response:
        return json.load(response)


def status_line(address, request):
    with socket.create_connection(("127.0.0.1", urlsplit(address).port), timeout=180) as connection:
        connection.sendall(request)
        return connection.recv(12)


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    """A server with --lan that only this machine can reach: its process, its address and its folder."""
    folder = tmp_path_factory.mktemp("room")
    with served("abbey-ridge", "--lan", "--address", "127.0.0.1", cwd=folder) as (process, address):
        yield process, address, folder


def test_a_stranger_and_a_huge_body_are_refused_before_the_body_is_sent(room):
    address = room[1]
    head = "POST /api/v1/sight?{} HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\nContent-Length: {}\r\n\r\n"
    assert status_line(address, head.format("", 2).encode()) == b"HTTP/1.1 401"
    assert status_line(address, head.format(urlsplit(address).query, 10**12).encode()) == b"HTTP/1.1 413"


def test_the_example_client(room):
    printed = subprocess.check_output([sys.executable, EXAMPLES / "http_client.py", room[1]], encoding="utf-8")
    table = crestline.load("abbey-ridge")
    first, *_, last = table.units
    assert crestline.sight(table, first.name, last.name).text in printed
    assert "Over the wall: [False, True]" in printed
    assert "Refused:" in printed


def test_it_shows_a_qr_code_and_keeps_unsaved_work_when_its_terminal_is_closed(room):
    if os.name != "posix":
        lacking("signals")
    process, address, folder = room
    post(address.replace("?", "page/edit?"), "", revision=1, keys={"name": "Unsaved"})
    under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
    process.send_signal(signal.SIGINT if under_nohup else signal.SIGHUP)
    printed, code = process.stdout.read(), io.StringIO()
    segno.make_qr(address).terminal(code, border=2, compact=True)
    assert code.getvalue() in printed
    assert "abbey-ridge-unsaved.toml" in printed
    assert process.wait() == 0
    assert [crestline.load(file).name for file in folder.iterdir()] == ["Unsaved"]


def test_killing_the_server_in_the_middle_of_saves_loses_no_table(duel):
    saved, enough = [], threading.Event()

    def keep_saving(address):
        with contextlib.suppress(OSError, HTTPException):
            for revision in range(1, 10_000):
                post(address, "page/edit", revision=revision, keys={"name": str(revision)})
                post(address, "page/save", revision=revision + 1)
                saved.append(revision)
                enough.set()

    with served(duel) as (process, address):
        saver = threading.Thread(target=keep_saving, args=(address,))
        saver.start()
        assert enough.wait(180)
        # Whatever can be read from the file at any moment is what a kill at that moment would leave.
        while len(saved) < 10 and saver.is_alive():
            assert duel.read_text().endswith(DUEL[-200:])
        # The kill comes while a draft is on the disk, if one can be caught.
        while len(saved) < 30 and saver.is_alive() and len(os.listdir(duel.parent)) == 1:  # noqa: PTH208
            pass
        process.kill()
        saver.join()
    table = crestline.load(duel)
    assert (int(table.name) - saved[-1] in (0, 1), len(table.units)) == (True, 3)


def test_a_port_in_use_is_named(duel):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(crestline.CrestlineError, match="--port"):
        serve(open_session(duel), print, port=taken.getsockname()[1], lan=False)


def test_the_room_s_network_is_offered_before_virtual_ones(monkeypatch):
    machine = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.3.4", "wlan0": "10.0.0.7"}
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in machine.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert room_addresses() == ["10.0.0.7", "172.17.0.1"]

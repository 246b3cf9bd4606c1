"""A host behind nginx on loopback, with TLS, configured as docs/hosting.md says."""

import re
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager
from pathlib import Path

import httpx2
from machine import lacking
from serving import DUEL, served

MANUAL = Path(__file__).parents[2] / "docs" / "hosting.md"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def nginx(folder, port, host_address):
    """The TLS context of a client that trusts it."""
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not (program and shutil.which("openssl")):
        lacking("nginx and openssl")
    certify = "req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem -subj /CN=club"
    command = ["openssl", *certify.split(), "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    site = re.search(r"```nginx\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1]
    site = site.replace("443", f"127.0.0.1:{port}").replace("/etc/ssl/tables", str(folder))
    site = site.replace("http://127.0.0.1:8000", host_address.rstrip("/"))
    scratch = "".join(f"{use}_temp_path {use};" for use in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    process = "daemon off; master_process off; pid nginx.pid; events {}"
    (folder / "nginx.conf").write_text(f"{process} http {{ access_log access.log; {scratch} {site} }}")
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "error.log"]) as proxy:
        try:
            yield ssl.create_default_context(cafile=folder / "fullchain.pem")
        finally:
            proxy.terminate()


def test_a_game_is_played_through_the_proxy_and_no_log_has_a_secret(tmp_path):
    port = free_port()
    site = f"https://127.0.0.1:{port}"
    hosting = served(tmp_path / "club", "--url", site, command="host", stderr=subprocess.STDOUT)
    with hosting as (host, address), nginx(tmp_path, port, address) as trust:
        key = (tmp_path / "club" / "host-key").read_text().strip()
        transport = httpx2.HTTPTransport(verify=trust, retries=8)
        with httpx2.Client(base_url=site, transport=transport, headers={"Origin": site}, timeout=180) as phone:
            asked = {"text": DUEL, "hidden": True}
            made = phone.post("/api/v1/tables", json=asked, headers={"Authorization": f"Bearer {key}"}).json()
            token = made["sides"]["US"]
            assert made["links"]["sides"]["US"] == f"{site}/#token={token}"
            joined = phone.get("/api/v1/link", headers={"Authorization": f"Bearer {token}"})
            assert {"Secure", "HttpOnly"} <= set(joined.headers["set-cookie"].split("; "))

            page = f"{joined.json()['page']}page"
            added = {"differences": [{"kind": "unit", "after": {"side": "US", "at": [3, 3]}}]}
            assert phone.post(f"{page}/apply", json=added, headers={"Origin": "https://other.test"}).status_code == 403
            assert phone.post(f"{page}/apply", json=added).status_code == 200
            assert phone.get(f"{page}/changes?revision=1&saved=true").json()["revision"] == 2
        host.terminate()
        logs = host.stdout.read() + "".join(file.read_text() for file in tmp_path.glob("*.log"))
    assert "/page/apply" in logs
    assert not any(secret in logs for secret in (key, token, made["umpire"]))
